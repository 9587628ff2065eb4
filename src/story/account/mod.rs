//! The one account of what each step shows, reads, writes and leads to.
//!
//! The checker, saves, the route map and translation all work from it. It comes from one `match` in `reporter`, which
//! has no catch-all, so a new step cannot be left out of any of them.

mod reporter;

use reporter::StepReporter;

use super::{Condition, Step, StepKind, Tables};
use crate::base::diagnostic::Span;
use crate::base::id::{BackgroundId, BlockId, CharacterId, EndingId, EventId, ItemId, PlaceId, StepId, TextId, VarId};
use crate::rules::expr::{Assignment, Expr, Read};
use crate::rules::games::{GameCommand, Outcome};
use crate::rules::world::Figure;

/// Something that a story defines, and a step can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is named after its section")]
pub enum NamedThing {
    Variable(VarId),
    Character(CharacterId),
    Item(ItemId),
    Background(BackgroundId),
}

/// Why the story takes a branch of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BranchCause {
    /// A condition or the dice decide, at once.
    Story,
    /// The player picks the option with this text.
    Option(TextId),
    /// The player is too slow.
    Timeout,
    /// The player picks an item that has no case.
    OtherItem,
    /// The player backs out of a `pick`, or has nothing to pick.
    Cancel,
    /// No option is left.
    NothingLeft,
    /// The game ends with this outcome.
    Outcome(Outcome),
    /// An entry of `during` fires.
    During,
    /// An encounter comes on a map.
    Encounter,
}

/// Where control can go from a step.
#[derive(Clone, Copy, Debug)]
pub enum Successor<'a> {
    /// Into one of the step's own blocks, if `condition` holds.
    Branch {
        /// The steps.
        block: BlockId,
        /// What takes the story there.
        cause: BranchCause,
        /// What must hold first.
        condition: Option<&'a Condition>,
    },
    /// To the next step, for this reason.
    Below(BranchCause),
    /// To an event, a label or an option.
    Jump(PlaceId),
    /// Back to a repeating menu.
    Reopen(StepId),
    /// Into an event, which returns afterwards.
    Call(EventId),
    /// Back to whatever started the enclosing event, cheat, item or `during`.
    Return,
    /// To an ending.
    End(EndingId),
}

/// One entry in the account of a step.
#[derive(Clone, Copy, Debug)]
pub enum Aspect<'a> {
    /// The step shows this text.
    Shows(TextId),
    /// The step evaluates this expression.
    Reads(&'a Expr),
    /// The step carries out this statement, which is written at this span.
    Assigns(&'a Assignment, Span),
    /// The step can change this part of the state. Stats and visits are not accounted for.
    Writes(Read),
    /// The step gives, takes or rolls, and so must neither run twice nor be passed over.
    Changes,
    /// The step gives the running game this command.
    Commands(GameCommand),
    /// The step names this thing.
    Names(NamedThing),
    /// The step stops for a menu or a game, whose branches the player decides.
    Forks,
    /// The step stops for a typed answer.
    Asks,
    /// The step can pass control on in this way.
    Leads(Successor<'a>),
}

impl Step {
    /// Calls `note` with all that the step does, its guard included.
    pub fn account<'a>(&'a self, mut note: impl FnMut(Aspect<'a>)) {
        if let Some(guard) = &self.guard {
            note(Aspect::Reads(&guard.expr));
        }
        self.kind.account(&mut note);
    }
}

impl Tables {
    /// The step that `lead` goes to from `step`. A return has none, since that depends on the caller, nor has an
    /// ending.
    pub fn step_after(&self, step: &Step, lead: Successor) -> Option<StepId> {
        match lead {
            Successor::Branch { block, .. } => Some(self.blocks[block].entry),
            Successor::Below(_) => Some(step.next),
            Successor::Jump(place) => Some(self.entry(place)),
            Successor::Reopen(menu) => Some(menu),
            Successor::Call(event) => Some(self.blocks[self.events[event].body].entry),
            Successor::Return | Successor::End(_) => None,
        }
    }

    /// The steps of a list, and of all its branches.
    pub fn steps_within(&self, block: BlockId) -> Vec<&Step> {
        let mut pending = vec![block];
        let mut steps = Vec::new();
        while let Some(block) = pending.pop() {
            for &id in &self.blocks[block].steps {
                let step = &self.steps[id];
                pending.extend(step.kind.branches());
                steps.push(step);
            }
        }
        steps
    }

    /// Whether a list of steps only says or shows things, so that nothing which a condition can read is changed by it.
    pub fn only_speaks(&self, block: BlockId) -> bool {
        self.steps_within(block).iter().all(|step| step.kind.only_speaks())
    }

    /// The author's own rules: those of `always`, and the condition of each `assert`.
    pub fn assertions(&self) -> Vec<&Condition> {
        let mut all: Vec<&Condition> = self.invariants.iter().map(|(_, condition)| condition).collect();
        for (_, step) in self.steps.iter() {
            if let StepKind::Assert(condition) = &step.kind {
                all.push(condition);
            }
        }
        all
    }

    /// The figure of every meter and of every row of a screen, with the text that stands beside it.
    pub fn figures(&self) -> Vec<(TextId, &Figure)> {
        let meters = self.catalog.meters.iter();
        let mut figures: Vec<_> = meters.map(|(_, meter)| (meter.title, &meter.figure)).collect();
        for row in self.catalog.screens.iter().flat_map(|(_, screen)| &screen.rows) {
            if let Some(figure) = &row.figure {
                figures.push((row.text, figure));
            }
        }
        figures
    }

    /// Every expression: of steps, cheats, definitions, `always`, tactics, meters and screens, and inside the author's own texts.
    pub fn expressions(&self) -> Vec<&Expr> {
        let mut all = Vec::new();
        for (_, step) in self.steps.iter() {
            step.account(|aspect| {
                if let Aspect::Reads(expr) = aspect {
                    all.push(expr);
                }
            });
        }
        for (_, cheat) in self.cheats.iter() {
            if let Some(condition) = &cheat.condition {
                all.push(&condition.expr);
            }
        }
        for (_, definition) in self.definitions.iter() {
            if let Some((expr, _)) = &definition.meaning {
                all.push(expr);
            }
        }
        all.extend(self.invariants.iter().map(|(_, condition)| &condition.expr));
        for tactic in self.catalog.enemies.iter().flat_map(|(_, enemy)| &enemy.tactics) {
            if let Some((condition, _)) = &tactic.condition {
                all.push(condition);
            }
        }
        for (_, meter) in self.catalog.meters.iter() {
            all.extend(&meter.condition);
        }
        for (_, screen) in self.catalog.screens.iter() {
            all.extend(&screen.condition);
            all.extend(screen.rows.iter().filter_map(|row| row.condition.as_ref()));
        }
        for (_, figure) in self.figures() {
            all.push(&figure.value);
            all.extend(&figure.max);
        }
        for (_, map) in self.maps.iter() {
            all.extend(map.light.as_ref().map(|light| &light.expr));
        }
        for (_, text) in self.catalog.texts.iter() {
            all.extend(text.expressions());
        }
        all
    }
}

impl StepKind {
    /// Calls `note` with all that the step does when it runs. Branches come in the order that saves count them in.
    pub fn account<'a>(&'a self, note: &mut impl FnMut(Aspect<'a>)) {
        StepReporter { note }.step(self);
    }

    /// Every way in which control can leave the step.
    pub fn leads(&self) -> Vec<Successor<'_>> {
        let mut leads = Vec::new();
        self.account(&mut |aspect| {
            if let Aspect::Leads(lead) = aspect {
                leads.push(lead);
            }
        });
        leads
    }

    /// The blocks directly inside the step.
    pub fn branches(&self) -> Vec<BlockId> {
        let mut branches = Vec::new();
        self.account(&mut |aspect| {
            if let Aspect::Leads(Successor::Branch { block, .. }) = aspect {
                branches.push(block);
            }
        });
        branches
    }

    /// Whether any entry in the step's account satisfies `is_wanted`.
    pub fn has(&self, is_wanted: impl Fn(Aspect) -> bool) -> bool {
        let mut found = false;
        self.account(&mut |aspect| found |= is_wanted(aspect));
        found
    }

    /// Whether the step rolls the story's dice. The rolls inside a game do not count.
    pub fn rolls_dice(&self) -> bool {
        matches!(self, Self::Random(_)) || self.has(|aspect| matches!(aspect, Aspect::Reads(expr) if expr.rolls()))
    }
}

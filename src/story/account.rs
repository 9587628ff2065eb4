//! The one account of what each step shows, reads, writes and leads to. The checker, saves, the route map and
//! translation all work from it, and its `match` has no catch-all, so a new step cannot be left out of any of them.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Argument, Condition, Seconds, Step, StepKind, Tables};
use crate::base::diagnostic::Span;
use crate::base::id::{BackgroundId, BlockId, CharacterId, EndingId, EventId, ItemId, PlaceId, StepId, TextId, VarId};
use crate::rules::expr::{Assignment, Expr, Read, Target};
use crate::rules::games::{Given, Outcome};

/// Something that a story defines, and a step can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is named after its section")]
pub enum Thing {
    Variable(VarId),
    Character(CharacterId),
    Item(ItemId),
    Background(BackgroundId),
}

/// Why the story takes a branch of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A condition or the dice decide, at once.
    Story,
    /// The player picks the option with this text.
    Option(TextId),
    /// The player is too slow.
    Timeout,
    /// No option is left.
    NothingLeft,
    /// The game ends so.
    Outcome(Outcome),
    /// An entry of `during` fires.
    During,
}

/// Where a step can lead.
#[derive(Clone, Copy, Debug)]
pub enum Lead<'a> {
    /// Into a list of its own steps, if `condition` holds.
    Branch {
        /// The steps.
        block: BlockId,
        /// What takes the story there.
        cause: Cause,
        /// What must hold first.
        condition: Option<&'a Condition>,
    },
    /// To the step below it.
    Below(Cause),
    /// To an event, a label or an option.
    Jump(PlaceId),
    /// Back to a repeating menu.
    Reopen(StepId),
    /// Into an event, which comes back.
    Call(EventId),
    /// Back to whatever ran its list of steps.
    Return,
    /// To an ending.
    End(EndingId),
}

/// One entry in the account of a step.
#[derive(Clone, Copy, Debug)]
pub enum Aspect<'a> {
    /// It shows this text.
    Shows(TextId),
    /// It works out this expression, written there.
    Reads(&'a Expr, Span),
    /// It carries out this statement, written there.
    Assigns(&'a Assignment, Span),
    /// It can change the answer to this question. Stats and visits are not accounted for.
    Writes(Read),
    /// It gives, takes or rolls, and so must neither run twice nor be passed over.
    Changes,
    /// It gives the running game this command.
    Commands(crate::rules::games::GameCommand),
    /// It names this.
    Names(Thing),
    /// It stops for a menu or a game, whose branches the player decides.
    Forks,
    /// It stops for an answer.
    Asks,
    /// It can lead there.
    Leads(Lead<'a>),
}

impl Step {
    /// Calls `note` with all that the step does, its guard included.
    pub fn account<'a>(&'a self, mut note: impl FnMut(Aspect<'a>)) {
        if let Some(guard) = &self.guard {
            note(Aspect::Reads(&guard.expr, guard.span));
        }
        self.kind.account(&mut note);
    }
}

impl Tables {
    /// The step that a lead of `step` goes to, unless that hangs on who called it or there is none.
    pub fn step_after(&self, step: &Step, lead: Lead) -> Option<StepId> {
        match lead {
            Lead::Branch { block, .. } => Some(self.blocks[block].entry),
            Lead::Below(_) => Some(step.next),
            Lead::Jump(place) => Some(self.entry(place)),
            Lead::Reopen(menu) => Some(menu),
            Lead::Call(event) => Some(self.blocks[self.events[event].body].entry),
            Lead::Return | Lead::End(_) => None,
        }
    }

    /// Every expression: of steps, cheats, definitions, tactics and meters, and inside the author's own texts.
    pub fn expressions(&self) -> Vec<&Expr> {
        let mut all = Vec::new();
        for (_, step) in self.steps.iter() {
            step.account(|aspect| {
                if let Aspect::Reads(expr, _) = aspect {
                    all.push(expr);
                }
            });
        }
        all.extend(
            self.cheats
                .iter()
                .flat_map(|(_, cheat)| &cheat.condition)
                .map(|condition| &condition.expr),
        );
        all.extend(
            self.definitions
                .iter()
                .flat_map(|(_, definition)| &definition.meaning)
                .map(|(expr, _)| expr),
        );
        let tactics = self.catalog.enemies.iter().flat_map(|(_, enemy)| &enemy.tactics);
        all.extend(tactics.flat_map(|tactic| &tactic.condition).map(|(expr, _)| expr));
        for (_, meter) in self.catalog.meters.iter() {
            all.extend([&meter.value].into_iter().chain(&meter.max).chain(&meter.condition));
        }
        all.extend(self.catalog.texts.iter().flat_map(|(_, text)| text.expressions()));
        all
    }
}

impl StepKind {
    /// Calls `note` with all that the step does when it runs. Branches come in the order that saves count them in.
    pub fn account<'a>(&'a self, note: &mut impl FnMut(Aspect<'a>)) {
        use Aspect::{Asks, Assigns, Changes, Commands, Forks, Leads, Names, Reads, Shows, Writes};
        let below = Leads(Lead::Below(Cause::Story));
        let branch = |block, cause, condition| {
            Leads(Lead::Branch {
                block,
                cause,
                condition,
            })
        };
        let reads = |condition: &'a Condition| Reads(&condition.expr, condition.span);
        let offers = |option: &'a super::Opt| {
            let condition = option.condition.as_ref();
            let taken = branch(option.body, Cause::Option(option.text), condition);
            [
                Some(Shows(option.text)),
                option.locked.map(Shows),
                condition.map(reads),
                Some(taken),
            ]
        };
        let names = |who: Option<CharacterId>| who.map(|who| Names(Thing::Character(who)));
        let handles = |item| [Some(Names(Thing::Item(item))), Some(Writes(Read::Count(item)))];
        let mut all = |aspects: &[Option<Aspect<'a>>]| {
            for &aspect in aspects.iter().flatten() {
                note(aspect);
            }
        };
        match *self {
            Self::Say { speaker, text, .. } => all(&[names(speaker), Some(Shows(text)), Some(below)]),
            Self::Choice(ref choice) => {
                all(&[
                    Some(Forks),
                    choice.timeout.as_ref().and_then(Seconds::amount).map(reads),
                ]);
                for option in &choice.options {
                    all(&offers(option));
                }
                let cause = if choice.timeout.is_some() {
                    Cause::Timeout
                } else {
                    Cause::NothingLeft
                };
                let can_run_out = choice.ends_when_empty() && !choice.options.iter().any(super::Opt::is_always_open);
                let goes_below = (choice.timeout.is_some() || can_run_out).then_some(Leads(Lead::Below(cause)));
                all(&[choice.otherwise.map(|block| branch(block, cause, None)).or(goes_below)]);
            }
            Self::Reopen(menu) => all(&[Some(Leads(Lead::Reopen(menu)))]),
            Self::Ask { variable, prompt, .. } => {
                all(&[prompt.map(Shows), Some(Asks), Some(Names(Thing::Variable(variable)))]);
                all(&[Some(Writes(Read::Var(variable))), Some(below)]);
            }
            Self::Set(ref statements) => {
                for (assignment, span) in statements {
                    let target = match assignment.target {
                        Target::Var(variable) => Some(Names(Thing::Variable(variable))),
                        Target::Stat(who, _) => names(who),
                        Target::Gold | Target::Game(_) => None,
                    };
                    all(&[
                        Some(Reads(&assignment.value, *span)),
                        Some(Assigns(assignment, *span)),
                        target,
                    ]);
                    all(&[assignment.target.read().map(Writes)]);
                }
                all(&[Some(Changes), Some(below)]);
            }
            Self::When { ref arms, otherwise } => {
                for (condition, block) in arms {
                    all(&[
                        Some(reads(condition)),
                        Some(branch(*block, Cause::Story, Some(condition))),
                    ]);
                }
                all(&[Some(otherwise.map_or(below, |block| branch(block, Cause::Story, None)))]);
            }
            Self::Random(ref arms) => {
                for &(_, block) in arms {
                    all(&[Some(branch(block, Cause::Story, None))]);
                }
                all(&[Some(Changes)]);
            }
            Self::Goto(place) => all(&[Some(Leads(Lead::Jump(place)))]),
            Self::Call(ref call) => {
                for (input, argument) in &call.with {
                    match argument {
                        Argument::Value(given, span) => {
                            all(&[Some(Reads(&given.value, *span)), Some(Assigns(given, *span))])
                        }
                        Argument::Text(text) => all(&[Some(Shows(*text))]),
                    }
                    all(&[Some(Writes(Read::Var(*input)))]);
                }
                all(&[Some(Changes), Some(Leads(Lead::Call(call.event))), Some(below)]);
            }
            Self::Walk(walk) if walk.crosses => all(&[Some(Leads(Lead::Jump(walk.event.1)))]),
            Self::Walk(walk) => all(&[Some(Changes), Some(Leads(Lead::Call(walk.event.0))), Some(below)]),
            Self::Return | Self::Finish => all(&[Some(Leads(Lead::Return))]),
            Self::End(ending) => all(&[Some(Writes(Read::Reached(ending))), Some(Leads(Lead::End(ending)))]),
            Self::Background(background, _) => all(&[Some(Names(Thing::Background(background))), Some(below)]),
            Self::Show { who, .. } => all(&[names(Some(who)), Some(below)]),
            Self::Hide(who) => all(&[names(who), Some(below)]),
            Self::Give { item, ref count, .. } => {
                all(&handles(item));
                all(&[Some(reads(count)), Some(Changes), Some(below)]);
            }
            Self::Equip { item, who } => {
                all(&handles(item));
                all(&[names(who), Some(Changes), Some(below)]);
            }
            Self::Party { who, .. } => all(&[
                names(Some(who)),
                Some(Writes(Read::InParty(who))),
                Some(Changes),
                Some(below),
            ]),
            Self::Heal(who) => all(&[names(who), Some(Changes), Some(below)]),
            Self::Quest(quest, _) => all(&[Some(Writes(Read::Quest(quest))), Some(Changes), Some(below)]),
            Self::Wait(ref seconds) => all(&[seconds.amount().map(reads), Some(below)]),
            Self::Chapter(title) => all(&[Some(Shows(title)), Some(below)]),
            Self::Label(_)
            | Self::Effect(_)
            | Self::Achieve(_)
            | Self::Checkpoint
            | Self::Music(_)
            | Self::Sound(_) => {
                all(&[Some(below)]);
            }
            Self::Command(command) => all(&[Some(Commands(command)), Some(Changes), Some(below)]),
            Self::Play(ref play) => {
                all(&[Some(Forks), Some(Changes)]);
                for (_, given) in &play.with {
                    match given {
                        Given::Numbers(numbers) => all(&Vec::from_iter(numbers.iter().map(|n| Some(reads(n))))),
                        &Given::Text(text) => all(&[Some(Shows(text))]),
                        Given::Person(person) => all(&[names(person.who)]),
                        Given::Wares(wares) => {
                            all(&Vec::from_iter(wares.iter().copied().flat_map(handles)));
                        }
                        Given::Flag(_) | Given::Word(_) | Given::Map(_) | Given::Enemies(_) | Given::Unknown => {}
                    }
                }
                for entry in &play.during {
                    let condition = entry.condition.as_ref();
                    all(&[condition.map(reads), Some(branch(entry.body, Cause::During, condition))]);
                }
                for action in &play.actions {
                    all(&offers(&action.option));
                }
                for &(outcome, block) in &play.branches {
                    all(&[Some(branch(block, Cause::Outcome(outcome), None))]);
                }
                for outcome in play.outcomes() {
                    let goes_below = play.branch(outcome).is_none() && !play.is_fatal(outcome);
                    all(&[goes_below.then_some(Leads(Lead::Below(Cause::Outcome(outcome))))]);
                }
            }
        }
    }

    /// Everywhere that it can lead.
    pub fn leads(&self) -> Vec<Lead<'_>> {
        let mut leads = Vec::new();
        self.account(&mut |aspect| {
            if let Aspect::Leads(lead) = aspect {
                leads.push(lead);
            }
        });
        leads
    }

    /// The lists of steps inside it.
    pub fn branches(&self) -> Vec<BlockId> {
        let mut branches = Vec::new();
        self.account(&mut |aspect| {
            if let Aspect::Leads(Lead::Branch { block, .. }) = aspect {
                branches.push(block);
            }
        });
        branches
    }

    /// Whether its account has an aspect of some kind.
    pub fn has(&self, is_wanted: impl Fn(Aspect) -> bool) -> bool {
        let mut found = false;
        self.account(&mut |aspect| found |= is_wanted(aspect));
        found
    }

    /// Whether it throws the story's dice, outside a game.
    pub fn throws(&self) -> bool {
        matches!(self, Self::Random(_)) || self.has(|aspect| matches!(aspect, Aspect::Reads(expr, _) if expr.rolls()))
    }
}

//! What is said of the parts of a story that real play has not come to: a warning if they are proven unreachable, and
//! otherwise a note.

use super::cut_offs::{CutOff, CutOffPart, merge_cut_offs};
use super::judged::{TextFork, text_forks};
use super::missed_steps::{WayIn, missed_step};
use super::missed_things::{ThingAccess, access_to_things, missed_thing};
use crate::base::diagnostic::{Code, Diagnostic, Span, excerpt};
use crate::base::id::{BlockId, EventId, MapId, StepId, TextId};
use crate::check::explore::Explorer;
use crate::check::explore::answer::{GoalStatus, UnknownReason};
use crate::check::explore::findings::Property;
use crate::check::model::Goal;
use crate::rules::expr::{Expr, Read};
use crate::story::{Aspect, BranchCause, Condition, Mover, Piece, Step, StepKind, Story, Successor};

const NOT_EXAMINED: GoalStatus = GoalStatus::Unknown(UnknownReason::NotExamined);

/// A part of the story of which it is not known whether it can be reached.
struct UndecidedPart {
    reason: UnknownReason,
    span: Span,
    message: String,
}

/// Goes through a story in the order in which it is written, and collects what is to be said of each part.
struct PartReporter<'e, 'a> {
    story: &'a Story,
    explorer: &'e Explorer<'a>,
    cut_offs: Vec<CutOff>,
    undecided: Vec<UndecidedPart>,
}

impl Explorer<'_> {
    pub(in crate::check::explore) fn report_unreachable_parts(&mut self) {
        let mut reporter = PartReporter {
            story: self.story,
            explorer: self,
            cut_offs: Vec::new(),
            undecided: Vec::new(),
        };
        reporter.visit_story();
        let PartReporter {
            cut_offs, undecided, ..
        } = reporter;

        // The steps that the loader adds are not judged, and must not keep a cut-off from extending past them. That only
        // decides which proven warnings are merged.
        let is_dead = |step| matches!(self.status(Goal::Arrive(step)), GoalStatus::Unreachable | NOT_EXAMINED);
        let warnings = merge_cut_offs(self.story, &cut_offs, is_dead);
        self.findings.faults.extend(warnings);

        for part in undecided {
            self.findings
                .note(Property::NoUnreachablePart, part.reason, part.span, part.message);
        }
        let is_behind_unknown = |&goal: &Goal| self.status(goal) == GoalStatus::BehindUnknown;
        if self.statuses.keys().any(is_behind_unknown) {
            self.findings
                .leave_unproven(Property::NoUnreachablePart, UnknownReason::Imprecision);
        }
    }
}

impl<'a> PartReporter<'_, 'a> {
    fn is_met(&self, goal: Goal) -> bool {
        self.explorer.status(goal) == GoalStatus::Met
    }

    fn visit_story(&mut self) {
        let story = self.story;
        for event in story.events.ids() {
            if story.header.opening != Some(event) {
                self.visit_event(event);
            }
        }
        for (_, cheat) in story.cheats.iter() {
            self.visit_block(cheat.body, Some(WayIn::Cheat));
        }
        for (id, item) in story.catalog.items.iter() {
            if let Some(body) = item.steps {
                self.visit_block(body, Some(WayIn::Item(Read::Count(id))));
            }
        }
        for (id, character) in story.catalog.characters.iter() {
            if let Some(body) = character.talk {
                self.visit_block(body, Some(WayIn::Talk(Read::InParty(id))));
            }
        }
        for (id, ending) in story.catalog.endings.iter() {
            let status = self.explorer.status(Goal::End(id));
            let name = format!("the ending `{}`", story.catalog.endings.name(id));
            let hint = "lead to it with an `end` step, and see that the conditions on the way can hold together";
            self.report_named_part(status, CutOffPart::Ending(id), ending.span, &name, hint);
        }
    }

    fn visit_event(&mut self, id: EventId) {
        let event = &self.story.events[id];
        let status = self.status_of_block(event.body);
        if status != GoalStatus::Met {
            let way_in = if event.map.is_some() {
                "a `walk`"
            } else {
                "a `goto` or a `call`"
            };
            let hint = format!("lead to it with {way_in}, or remove it");
            let name = self.story.event_phrase(id);
            self.report_named_part(status, CutOffPart::Event(id), event.span, &name, &hint);
            return;
        }
        self.visit_block(event.body, Some(WayIn::Top));
    }

    /// Whether any step of a list, or of its branches, can be come to. If none is met and not all are unreachable, the
    /// first that is open gives the status.
    fn status_of_block(&self, block: BlockId) -> GoalStatus {
        let mut result = GoalStatus::Unreachable;
        for &step in &self.story.blocks[block].steps {
            let own = self.explorer.status(Goal::Arrive(step));
            if own == GoalStatus::Met {
                return own;
            }
            if result == GoalStatus::Unreachable && self.explorer.judged.contains(Goal::Arrive(step)) {
                result = own;
            }
            for branch in self.story.steps[step].kind.branches() {
                let inner = self.status_of_block(branch);
                if inner == GoalStatus::Met {
                    return inner;
                }
                if result == GoalStatus::Unreachable {
                    result = inner;
                }
            }
        }
        result
    }

    /// Visits a list of steps. `way_in` says why the story would come to the first, unless something around the list
    /// has been reported already. Of steps that are all missed, only the first is named.
    fn visit_block(&mut self, block: BlockId, mut way_in: Option<WayIn<'a>>) {
        let story = self.story;
        for &id in &story.blocks[block].steps {
            let step = &story.steps[id];
            if matches!(step.kind, StepKind::Finish | StepKind::Reopen(_)) {
                continue;
            }
            let status = self.explorer.status(Goal::Arrive(id));
            if let Some(way_in) = way_in {
                self.report(status, "this step can be reached", || missed_step(story, id, way_in));
            }
            let mut has_run = status == GoalStatus::Met;
            way_in = has_run.then_some(WayIn::Below(step));
            if has_run && let Some(guard) = &step.guard {
                self.report_condition(
                    Goal::Run(id),
                    guard,
                    CutOffPart::SkippedStep(id),
                    "the step is always skipped",
                );
                has_run = self.is_met(Goal::Run(id));
            }
            match story.choice(id).and_then(|choice| choice.map) {
                Some(map) if has_run => {
                    self.visit_things(map);
                    self.visit_encounters(map);
                }
                Some(_) => {}
                None => self.visit_contents(id, has_run),
            }
        }
    }

    /// Visits the texts and the branches of a step. Even if it has not run, a `goto` may lead into a branch.
    fn visit_contents(&mut self, id: StepId, has_run: bool) {
        let story = self.story;
        let step = &story.steps[id];
        step.account(|aspect| match aspect {
            Aspect::Shows(text) if has_run => self.visit_text(text),
            Aspect::Leads(Successor::Branch {
                block,
                cause,
                condition,
            }) => {
                let mut is_open = has_run;
                if has_run && let Some(condition) = condition {
                    let is_pick = story.choice(id).is_some_and(|choice| choice.pick.is_some());
                    let consequence = match cause {
                        BranchCause::Option(_) if is_pick => {
                            "the item can never be picked: the party never has it here"
                        }
                        BranchCause::Option(_) => "the option can never be picked",
                        BranchCause::During => "the entry never fires",
                        _ => "its steps never run",
                    };
                    let part = CutOffPart::Step(story.blocks[block].entry);
                    self.report_condition(Goal::Take(block), condition, part, consequence);
                    is_open = self.is_met(Goal::Take(block));
                }
                self.visit_block(block, is_open.then_some(WayIn::Branch(step, cause)));
            }
            _ => {}
        });
    }

    /// Whether an area of a map is not proven unreachable.
    fn may_enter(&self, map: MapId, area: usize) -> bool {
        self.explorer.status(Goal::Enter(map, area)) != GoalStatus::Unreachable
    }

    /// Visits the things of a map. Each is out of reach, or else its condition never holds while it is in reach, or
    /// else it is used.
    fn visit_things(&mut self, map: MapId) {
        let story = self.story;
        let accesses = access_to_things(&story.maps[map], |area| self.may_enter(map, area));
        for (index, (thing, access)) in story.things(map).iter().zip(accesses).enumerate() {
            let goal = Goal::Take(thing.body);
            if !self.is_met(goal) && is_only_an_actor(story, map, index) {
                continue;
            }
            let name = story.thing_name(map, index);
            if access == ThingAccess::Open
                && let Some(condition) = &thing.condition
            {
                let part = CutOffPart::Step(story.blocks[thing.body].entry);
                self.report_condition(goal, condition, part, &format!("`{name}` can never be used"));
            } else {
                let question = format!("the thing `{name}` can be reached");
                self.report(self.explorer.status(goal), &question, || {
                    missed_thing(story, map, index, access)
                });
            }
            let is_used = self.is_met(goal);
            if is_used {
                self.visit_text(thing.text);
                if let Some(locked) = thing.locked {
                    self.visit_text(locked);
                }
            }
            self.visit_block(thing.body, is_used.then_some(WayIn::Top));
        }
    }

    /// Visits the encounters of a map. Each is out of reach, or else its condition never holds, or else it comes.
    fn visit_encounters(&mut self, map: MapId) {
        let story = self.story;
        for (index, encounter) in story.encounters(map).iter().enumerate() {
            let goal = Goal::Take(encounter.body);
            let part = CutOffPart::Step(story.blocks[encounter.body].entry);
            let has_it = |piece: &Piece| piece.encounters.iter().any(|&(known, _)| known == index);
            let mut pieces = story.maps[map].grid.pieces.iter();
            let is_in_reach = pieces.any(|piece| has_it(piece) && self.may_enter(map, piece.area));
            if is_in_reach && let Some(condition) = &encounter.condition {
                self.report_condition(goal, condition, part, "the encounter never comes");
            } else {
                let name = format!("the encounter of `{}`", encounter.tile);
                let hint = "put that tile on floor that the player can walk to, with no thing on it";
                self.report_named_part(self.explorer.status(goal), part, encounter.span, &name, hint);
            }
            self.visit_block(encounter.body, self.is_met(goal).then_some(WayIn::Top));
        }
    }

    /// Reports each side of a text's forks that is not shown, though the other side is.
    fn visit_text(&mut self, text: TextId) {
        let span = self.story.origins[text].span;
        for (nth, fork) in text_forks(self.story, text).iter().enumerate() {
            let goal = |side| Goal::Show { text, nth, side };
            for holds in [true, false] {
                if !self.is_met(goal(!holds)) {
                    continue;
                }
                let Some(shown) = fork.judged_side(holds) else { continue };
                let side = name_of_side(fork, holds, shown);
                let question = format!("{side} is ever shown");
                let status = self.explorer.status(goal(holds));
                self.report(status, &question, || missed_side(fork, holds, &side, span));
            }
        }
    }

    /// Records a part's cut-off if it is unreachable, or a note of the `question` if that is unknown.
    fn report(&mut self, status: GoalStatus, question: &str, cut_off: impl FnOnce() -> CutOff) {
        match status {
            GoalStatus::Unreachable => self.cut_offs.push(cut_off()),
            GoalStatus::Unknown(reason) => self.undecided.push(UndecidedPart {
                reason,
                span: cut_off().warning.span,
                message: format!("it is not known whether {question}"),
            }),
            GoalStatus::Met | GoalStatus::BehindUnknown => {}
        }
    }

    fn report_named_part(&mut self, status: GoalStatus, part: CutOffPart, span: Span, name: &str, hint: &str) {
        self.report(status, &format!("{name} can be reached"), || CutOff {
            warning: Diagnostic::new(Code::Unreachable, span, format!("no route reaches {name}")).hint(hint),
            part,
            reads: Vec::new(),
        });
    }

    /// Reports a condition, if the `goal` that is met when it holds has not been.
    fn report_condition(&mut self, goal: Goal, condition: &Condition, part: CutOffPart, consequence: &str) {
        self.report(self.explorer.status(goal), "this condition ever holds", || CutOff {
            warning: never_true(
                condition.span,
                format!("this condition never holds here, so {consequence}"),
            ),
            part,
            reads: condition.expr.reads(),
        });
    }
}

/// Whether a thing is there to be moved in a scene, and has no steps that a player could miss.
fn is_only_an_actor(story: &Story, map: MapId, thing: usize) -> bool {
    let option = &story.things(map)[thing];
    let moves_it = |(id, step): (StepId, &Step)| {
        matches!(&step.kind, StepKind::Move(figure_move) if figure_move.who == Mover::Thing(thing))
            && story.map_around(id) == Some(map)
    };
    !option.leaves && story.blocks[option.body].steps.is_empty() && story.steps.iter().any(moves_it)
}

/// What a message calls the side of a fork that is `shown` when its condition `holds` or not.
fn name_of_side(fork: &TextFork, holds: bool, shown: &Expr) -> String {
    if fork.is_tag {
        let name = if holds { "its text" } else { "its `<else>`" };
        return name.to_owned();
    }
    if let Expr::Value(value) = shown {
        return format!("“{}”", excerpt(&value.to_string()));
    }
    format!("its {} value", if holds { "first" } else { "second" })
}

/// The warning for the `side` of a fork that would be shown when its condition `holds` or not, and never is.
fn missed_side(fork: &TextFork, holds: bool, side: &str, span: Span) -> CutOff {
    let syntax = if fork.is_tag { "<if>" } else { "if(…)" };
    let how_often = if holds { "never" } else { "always" };
    let message = format!("the condition of this `{syntax}` {how_often} holds here, so {side} is never shown");
    CutOff {
        warning: never_true(span, message),
        part: CutOffPart::Text,
        reads: fork.condition.reads(),
    }
}

fn never_true(span: Span, message: String) -> Diagnostic {
    Diagnostic::new(Code::NeverTrue, span, message)
        .hint("see what sets the values that it asks about, and whether that can come first")
}

//! What each kind of step does, as a list of aspects.

#![deny(clippy::wildcard_enum_match_arm)]

use super::{Aspect, BranchCause, NamedThing, Successor};
use crate::base::diagnostic::Span;
use crate::base::id::{BlockId, CharacterId, ItemId};
use crate::rules::expr::{Assignment, Read, Target};
use crate::rules::games::Given;
use crate::story::{Argument, Call, Choice, ChoiceOption, Condition, Mover, PickRules, Play, Seconds, StepKind, Walk};

/// Passes the aspects of a step to a callback, one by one.
pub(super) struct StepReporter<F> {
    pub note: F,
}

impl<'a, F: FnMut(Aspect<'a>)> StepReporter<F> {
    /// Reports all that a step does when it runs. Branches come in the order that saves count them in.
    pub fn step(&mut self, step: &'a StepKind) {
        match step {
            StepKind::Say { speaker, text, .. } => {
                self.names_character(*speaker);
                self.report(Aspect::Shows(*text));
                self.falls_through();
            }
            StepKind::Choice(choice) => self.choice(choice),
            StepKind::Reopen(menu) => self.leads(Successor::Reopen(*menu)),
            StepKind::Ask { variable, prompt, .. } => {
                if let Some(prompt) = *prompt {
                    self.report(Aspect::Shows(prompt));
                }
                self.report(Aspect::Asks);
                self.report(Aspect::Names(NamedThing::Variable(*variable)));
                self.report(Aspect::Writes(Read::Var(*variable)));
                self.falls_through();
            }
            StepKind::Set(statements) => {
                for (assignment, span) in statements {
                    self.statement(assignment, *span);
                }
                self.changes_and_falls_through();
            }
            StepKind::When { arms, otherwise } => {
                for (condition, block) in arms {
                    self.branch(*block, BranchCause::Story, Some(condition));
                }
                match otherwise {
                    Some(block) => self.branch(*block, BranchCause::Story, None),
                    None => self.falls_through(),
                }
            }
            StepKind::Random(arms) => {
                for (_, block) in arms {
                    self.branch(*block, BranchCause::Story, None);
                }
                self.report(Aspect::Changes);
            }
            StepKind::Goto(place) => self.leads(Successor::Jump(*place)),
            StepKind::Call(call) => self.call(call),
            StepKind::Walk(walk) => self.walk(walk),
            StepKind::Move(figure_move) => {
                if let Mover::Character(who) = figure_move.who {
                    self.names_character(Some(who));
                }
                self.falls_through();
            }
            StepKind::Return | StepKind::Finish => self.leads(Successor::Return),
            StepKind::End(ending) => {
                self.report(Aspect::Writes(Read::Reached(*ending)));
                self.leads(Successor::End(*ending));
            }
            StepKind::Background(background, _) => {
                self.report(Aspect::Names(NamedThing::Background(*background)));
                self.falls_through();
            }
            StepKind::Show { who, .. } => {
                self.names_character(Some(*who));
                self.falls_through();
            }
            StepKind::Hide(who) => {
                self.names_character(*who);
                self.falls_through();
            }
            StepKind::Give { item, count, .. } => {
                self.handles_item(*item);
                self.reads(count);
                self.changes_and_falls_through();
            }
            StepKind::Equip { item, who } => {
                self.handles_item(*item);
                self.names_character(*who);
                self.changes_and_falls_through();
            }
            StepKind::Party { who, .. } => {
                self.names_character(Some(*who));
                self.report(Aspect::Writes(Read::InParty(*who)));
                self.changes_and_falls_through();
            }
            StepKind::Heal(who) => {
                self.names_character(*who);
                self.changes_and_falls_through();
            }
            StepKind::Quest(quest, _) => {
                self.report(Aspect::Writes(Read::Quest(*quest)));
                self.changes_and_falls_through();
            }
            StepKind::Wait(seconds) => {
                self.duration(seconds);
                self.falls_through();
            }
            StepKind::Chapter(title) => {
                self.report(Aspect::Shows(*title));
                self.falls_through();
            }
            StepKind::Assert(condition) => {
                self.reads(condition);
                self.falls_through();
            }
            StepKind::Label(_)
            | StepKind::Effect(_)
            | StepKind::Achieve(_)
            | StepKind::Checkpoint
            | StepKind::Music(_)
            | StepKind::Sound(_) => self.falls_through(),
            StepKind::Command(command) => {
                self.report(Aspect::Commands(*command));
                self.changes_and_falls_through();
            }
            StepKind::Play(play) => self.play(play),
        }
    }

    fn choice(&mut self, choice: &'a Choice) {
        self.report(Aspect::Forks);
        if let Some(timeout) = &choice.timeout {
            self.duration(timeout);
        }
        match &choice.pick {
            Some(pick) => self.pick(pick, &choice.options),
            None => {
                for option in &choice.options {
                    self.option(option);
                }
            }
        }
        for encounter in &choice.encounters {
            self.branch(encounter.body, BranchCause::Encounter, encounter.condition.as_ref());
        }
        let is_timed = choice.timeout.is_some();
        let can_run_out = choice.ends_when_empty() && !choice.options.iter().any(ChoiceOption::is_always_open);
        let cause = if is_timed {
            BranchCause::Timeout
        } else if choice.can_be_cancelled() {
            BranchCause::Cancel
        } else {
            BranchCause::NothingLeft
        };
        if let Some(otherwise) = choice.otherwise {
            self.branch(otherwise, cause, None);
        } else if is_timed || can_run_out {
            self.leads(Successor::Below(cause));
        }
    }

    /// The options that have no case share one branch, which is reported once.
    fn pick(&mut self, pick: &PickRules, options: &'a [ChoiceOption]) {
        if let Some(prompt) = pick.prompt {
            self.report(Aspect::Shows(prompt));
        }
        for option in options {
            if option.body != pick.other_items {
                self.option(option);
                continue;
            }
            self.report(Aspect::Shows(option.text));
            if let Some(condition) = &option.condition {
                self.reads(condition);
            }
        }
        self.branch(pick.other_items, BranchCause::OtherItem, None);
    }

    fn option(&mut self, option: &'a ChoiceOption) {
        self.report(Aspect::Shows(option.text));
        if let Some(reason) = option.locked {
            self.report(Aspect::Shows(reason));
        }
        self.branch(option.body, BranchCause::Option(option.text), option.condition.as_ref());
    }

    fn statement(&mut self, assignment: &'a Assignment, span: Span) {
        self.assigns(assignment, span);
        match assignment.target {
            Target::Var(variable) => self.report(Aspect::Names(NamedThing::Variable(variable))),
            Target::Stat(who, _) => self.names_character(who),
            Target::Gold | Target::Game(_) => {}
        }
        if let Some(written) = assignment.target.read() {
            self.report(Aspect::Writes(written));
        }
    }

    fn call(&mut self, call: &'a Call) {
        for (input, argument) in &call.with {
            match argument {
                Argument::Value(assignment, span) => self.assigns(assignment, *span),
                Argument::Text(text) => self.report(Aspect::Shows(*text)),
            }
            self.report(Aspect::Writes(Read::Var(*input)));
        }
        self.report(Aspect::Changes);
        self.leads(Successor::Call(call.event));
        self.falls_through();
    }

    /// A walk is a call of the map's event, or a jump to it if it replaces a walk that is under way.
    fn walk(&mut self, walk: &Walk) {
        let Walk { event, place, .. } = *walk;
        if walk.crosses {
            self.leads(Successor::Jump(place));
        } else {
            self.report(Aspect::Changes);
            self.leads(Successor::Call(event));
            self.falls_through();
        }
    }

    fn play(&mut self, play: &'a Play) {
        self.report(Aspect::Forks);
        self.report(Aspect::Changes);
        for (_, setting) in &play.with {
            self.game_setting(setting);
        }
        for (_, strength) in &play.strengths {
            self.reads(strength);
        }
        for entry in &play.during {
            self.branch(entry.body, BranchCause::During, entry.condition.as_ref());
        }
        for action in &play.actions {
            self.option(&action.option);
        }
        for &(outcome, block) in &play.branches {
            self.branch(block, BranchCause::Outcome(outcome), None);
        }
        for outcome in play.outcomes() {
            if play.branch(outcome).is_none() && !play.is_fatal(outcome) {
                self.leads(Successor::Below(BranchCause::Outcome(outcome)));
            }
        }
    }

    fn game_setting(&mut self, setting: &'a Given<Condition>) {
        for number in setting.numbers() {
            self.reads(number);
        }
        match setting {
            Given::Stock(stock) => {
                for &(_, variable) in stock {
                    self.report(Aspect::Names(NamedThing::Variable(variable)));
                    self.report(Aspect::Writes(Read::Var(variable)));
                }
            }
            Given::Text(text) => self.report(Aspect::Shows(*text)),
            Given::Person(person) => self.names_character(person.who),
            Given::Wares(wares) => {
                for &item in wares {
                    self.handles_item(item);
                }
            }
            Given::Numbers(_)
            | Given::Prices(_)
            | Given::Flag(_)
            | Given::Word(_)
            | Given::Map(_)
            | Given::Enemies(_)
            | Given::Unknown => {}
        }
    }

    fn report(&mut self, aspect: Aspect<'a>) {
        (self.note)(aspect);
    }

    fn leads(&mut self, lead: Successor<'a>) {
        self.report(Aspect::Leads(lead));
    }

    fn falls_through(&mut self) {
        self.leads(Successor::Below(BranchCause::Story));
    }

    fn changes_and_falls_through(&mut self) {
        self.report(Aspect::Changes);
        self.falls_through();
    }

    /// Reports that the step evaluates `condition`, if there is one, and can then enter `block`.
    fn branch(&mut self, block: BlockId, cause: BranchCause, condition: Option<&'a Condition>) {
        if let Some(condition) = condition {
            self.reads(condition);
        }
        self.leads(Successor::Branch {
            block,
            cause,
            condition,
        });
    }

    fn reads(&mut self, written: &'a Condition) {
        self.report(Aspect::Reads(&written.expr));
    }

    fn duration(&mut self, seconds: &'a Seconds) {
        if let Some(amount) = seconds.amount() {
            self.reads(amount);
        }
    }

    fn assigns(&mut self, assignment: &'a Assignment, span: Span) {
        self.report(Aspect::Reads(&assignment.value));
        self.report(Aspect::Assigns(assignment, span));
    }

    fn names_character(&mut self, who: Option<CharacterId>) {
        if let Some(who) = who {
            self.report(Aspect::Names(NamedThing::Character(who)));
        }
    }

    /// Reports that the step names `item` and can change how many the party has.
    fn handles_item(&mut self, item: ItemId) {
        self.report(Aspect::Names(NamedThing::Item(item)));
        self.report(Aspect::Writes(Read::Count(item)));
    }
}

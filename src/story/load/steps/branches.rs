//! The steps that branch: `choice`, `if`, `when` and `random`.

use std::slice;

use super::shape::KeyedStep;
use super::{StepCompiler, StepSite, fingerprints};
use crate::base::diagnostic::{Code, Span};
use crate::base::id::{BlockId, Fingerprint, MapId, PlaceId, StepId, TextId};
use crate::base::yaml::{MapEntry, Node};
use crate::story::format::{Record, StepName, option, random, step_keys, when};
use crate::story::load::read::nodes::{entry_at, has, items_at};
use crate::story::{Choice, ChoiceOption, Condition, Place, PlaceKind, StepKind};

/// What options, actions and things have in common, but for their steps.
pub struct OptionHead {
    /// Where its text is written.
    pub span: Span,
    /// Its text, unless that is missing.
    text: Option<TextId>,
    text_fingerprint: Fingerprint,
    condition: Option<Condition>,
    locked: Option<TextId>,
    pub once: Option<bool>,
    leaves: bool,
}

impl OptionHead {
    /// What saves know its branch by: its `id`, or else its text.
    pub fn fingerprint(&self, id: Option<&str>) -> Fingerprint {
        id.map_or(self.text_fingerprint, Fingerprint::of)
    }

    /// The whole option, unless it has no text.
    pub fn with_steps(self, body: BlockId, place: Option<PlaceId>) -> Option<ChoiceOption> {
        Some(ChoiceOption {
            span: self.span,
            text: self.text?,
            condition: self.condition,
            locked: self.locked,
            once: self.once.unwrap_or(false),
            place,
            body,
            leaves: self.leaves,
        })
    }
}

impl StepCompiler<'_, '_> {
    pub(super) fn add_choice(&mut self, site: StepSite, step: KeyedStep) -> StepId {
        let node = step.node;
        let id = self.add_empty_menu(site, None);
        let mut again = None;
        if self.report.is_set(node, step_keys::REPEAT) {
            again = Some(self.add_reopening(site, id));
        }
        let once_by_default = self.report.is_set(node, step_keys::ONCE);
        let mut options = Vec::new();
        for option in self.nonempty_items(step.main, "options") {
            options.extend(self.option(id, option, once_by_default));
        }
        let timeout = node
            .get(step_keys::TIMEOUT.name)
            .and_then(|timeout| self.reader().seconds(timeout));
        let otherwise = self.branch_at(id, node, step_keys::ELSE);
        if let StepKind::Choice(choice) = &mut self.tables.steps[id].kind {
            choice.options = options;
            choice.again = again;
            choice.timeout = timeout;
            choice.otherwise = otherwise;
        }
        id
    }

    /// Adds a menu that has no options yet. They are the things of `map`, if one is given.
    pub(super) fn add_empty_menu(&mut self, site: StepSite, map: Option<MapId>) -> StepId {
        let choice = Choice {
            options: Vec::new(),
            again: None,
            timeout: None,
            otherwise: None,
            map,
            encounters: Vec::new(),
            pick: None,
        };
        self.add_step(site, StepKind::Choice(Box::new(choice)))
    }

    /// Adds the hidden step that brings back the repeating `menu`, which was added at `site`.
    pub(super) fn add_reopening(&mut self, site: StepSite, menu: StepId) -> StepId {
        let fingerprint = Fingerprint::default();
        self.add_unlisted_step(StepSite { fingerprint, ..site }, StepKind::Reopen(menu))
    }

    fn option(&mut self, menu: StepId, node: &Node, once_by_default: bool) -> Option<ChoiceOption> {
        let id = self.check_option(node, &option::RECORD);
        let mut head = self.option_head(node);
        let once = *head.once.get_or_insert(once_by_default);
        let body = self.new_block(Some(menu), head.fingerprint(id));
        self.add_option_steps(body, node);
        let place = match id {
            Some(id) => self.lead_place_to(id, body),
            // Whether it has been picked is kept as a count of visits.
            None if once => Some(self.tables.places.push(Place {
                span: head.span,
                owner: self.owner,
                name: None,
                was: Vec::new(),
                kind: PlaceKind::Opt(body),
            })),
            None => None,
        };
        head.with_steps(body, place)
    }

    /// Checks the keys of an option or an action, and gives its `id`. Either may be written as just its text.
    pub(super) fn check_option<'n>(&mut self, node: &'n Node, record: &Record) -> Option<&'n str> {
        if !node.is_map() {
            return None;
        }
        self.report.check_record(node, record, node.span);
        if has(node, option::WAS) {
            let noun = format!("{} with `was`", record.noun);
            self.report.require(node, option::ID.name, &noun, node.span);
        }
        self.report.expect_scalar(node.get(option::ID.name)?, "an id")
    }

    pub(super) fn option_head(&mut self, node: &Node) -> OptionHead {
        let text = if node.is_map() {
            node.get(option::TEXT.name)
        } else {
            Some(node)
        };
        let mut reader = self.reader();
        OptionHead {
            span: text.unwrap_or(node).span,
            text: text.map(|text| reader.text(text)),
            text_fingerprint: text
                .map(|text| text.fingerprint(Fingerprint::default()))
                .unwrap_or_default(),
            condition: reader.condition_at(node, option::IF),
            locked: reader.text_at(node, option::LOCKED),
            once: reader.report.flag_at(node, option::ONCE),
            leaves: reader.report.is_set(node, option::LEAVE),
        }
    }

    /// Adds an option's `then`, followed by its `goto`.
    pub(super) fn add_option_steps(&mut self, body: BlockId, node: &Node) {
        self.add_steps(body, items_at(node, option::THEN));
        if let Some(goto) = entry_at(node, option::GOTO)
            && let Some(place) = self.reader().place_named(&goto.node)
        {
            let site = StepSite::new(body, goto.node.span, fingerprints::of_entry(goto));
            let step = self.add_step(site, StepKind::Goto(place));
            self.keep_former_fingerprints(step, StepName::Goto, slice::from_ref(goto));
        }
    }

    /// Makes the place that was declared for an option's `id` lead to the option's steps.
    pub(super) fn lead_place_to(&mut self, id: &str, body: BlockId) -> Option<PlaceId> {
        let place = self.tables.local(self.owner, id)?;
        self.tables.places[place].kind = PlaceKind::Opt(body);
        Some(place)
    }

    /// Adds an `if` that branches, which is a `when` whose one arm is the step's own map.
    pub(super) fn add_if(&mut self, site: StepSite, step: KeyedStep) -> StepId {
        if !has(step.node, step_keys::ELSE) {
            let noun = "an `if` that guards no step";
            self.report
                .require(step.node, step_keys::THEN.name, noun, step.main.span);
        }
        self.add_arms(site, step.node, std::slice::from_ref(step.node))
    }

    pub(super) fn add_when(&mut self, site: StepSite, step: KeyedStep) -> StepId {
        let arms = self.nonempty_items(step.main, "branches");
        for arm in arms {
            self.report.check_record(arm, &when::RECORD, arm.span);
        }
        self.add_arms(site, step.node, arms)
    }

    /// Adds a step that runs the first of some arms whose `if` holds, or else the `else` of `node`.
    fn add_arms(&mut self, site: StepSite, node: &Node, written_arms: &[Node]) -> StepId {
        let without_arms = StepKind::When {
            arms: Box::default(),
            otherwise: None,
        };
        let id = self.add_step(site, without_arms);
        let mut arms = Vec::with_capacity(written_arms.len());
        for arm in written_arms {
            let condition = self.reader().condition_at(arm, when::IF);
            let body = self.branch(
                Some(id),
                fingerprints::of_value_at(arm, when::IF),
                items_at(arm, when::THEN),
            );
            if let Some(condition) = condition {
                arms.push((condition, body));
            }
        }
        self.tables.steps[id].kind = StepKind::When {
            arms: arms.into(),
            otherwise: self.branch_at(id, node, step_keys::ELSE),
        };
        id
    }

    pub(super) fn add_random(&mut self, site: StepSite, step: KeyedStep) -> StepId {
        let id = self.add_step(site, StepKind::Random(Box::default()));
        let mut arms = Vec::new();
        for arm in self.nonempty_items(step.main, "branches") {
            self.report.check_record(arm, &random::RECORD, arm.span);
            let weight = self.report.number_or_default(arm, random::WEIGHT);
            let fingerprint = fingerprints::of_value_at(arm, random::THEN);
            arms.push((weight, self.branch(Some(id), fingerprint, items_at(arm, random::THEN))));
        }
        if !arms.is_empty() && arms.iter().all(|&(weight, _)| weight == 0) {
            let hint = "give one branch a weight of 1 or more";
            self.report
                .fault(Code::Type, step.main.span, "every weight of this `random` is 0", hint);
        }
        self.tables.steps[id].kind = StepKind::Random(arms.into());
        id
    }

    /// The items of a step's main list, which is reported if it has none.
    fn nonempty_items<'n>(&mut self, main: &'n MapEntry, noun: &str) -> &'n [Node] {
        if main.node.items().is_empty() {
            let message = format!("this `{}` has no {noun}", main.key);
            self.report
                .fault(Code::Missing, main.span, message, "add one, or remove the step");
        }
        main.node.items()
    }
}

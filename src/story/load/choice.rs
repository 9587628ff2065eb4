//! The steps that branch: `choice`, `if`, `when` and `random`.

use super::{Loader, keys};
use crate::base::diagnostic::Code;
use crate::base::id::{BlockId, Fingerprint, StepId};
use crate::base::yaml::{self, MapEntry, Node};
use crate::story::{Choice, Opt, Place, PlaceKind, StepKind};

/// The fingerprint of a branch that is known by the value of one of its keys.
pub(super) fn known_by(node: &Node, key: &str) -> Fingerprint {
    node.get(key)
        .map_or(Fingerprint::default(), |value| value.fingerprint(Fingerprint::of(key)))
}

impl Loader<'_> {
    /// The items of a list that must have some.
    fn arms<'n>(&mut self, main: &'n MapEntry, what: &str) -> &'n [Node] {
        if main.node.items().is_empty() {
            self.fault(
                Code::Missing,
                main.span,
                format!("this `{}` has no {what}", main.key),
                "add one, or remove the step",
            );
        }
        main.node.items()
    }

    pub(super) fn choice(&mut self, id: StepId, node: &Node, main: &MapEntry) -> Option<StepKind> {
        let (block, span) = (self.tables.steps[id].block, self.tables.steps[id].span);
        let again = self
            .flag_at(node, "repeat")
            .then(|| self.loose_step(block, span, Fingerprint::default(), StepKind::Reopen(id)));
        let (once, options) = (self.flag_at(node, "once"), self.arms(main, "options"));
        let option = |node| {
            self.option(node, ("an option", keys::OPTION), once, |loader, print| {
                let body = loader.branch(id, print, None);
                loader.add_option_steps(body, node);
                body
            })
        };
        let options = options.iter().filter_map(option).collect();
        let timeout = node.get("timeout").and_then(|timeout| self.seconds(timeout));
        Some(StepKind::Choice(Box::new(Choice {
            options,
            again,
            timeout,
            otherwise: self.branch_at(id, node, "else"),
            map: None,
        })))
    }

    /// An option's `then`, followed by its `goto`.
    pub(super) fn add_option_steps(&mut self, body: BlockId, node: &Node) {
        self.add_steps(body, node.get("then"));
        if let Some(goto) = node.entries().iter().find(|entry| &*entry.key == "goto") {
            let print = yaml::fingerprint_entries([goto].into_iter(), Fingerprint::of("goto"));
            self.add_step(body, goto.node.span, print, |loader, _| {
                loader.place_named(&goto.node).map(StepKind::Goto)
            });
        }
    }

    /// An option or an action. `read_steps` is given the fingerprint of its branch.
    pub(super) fn option(
        &mut self,
        node: &Node,
        (what, keys): (&str, &[&str]),
        once: bool,
        read_steps: impl FnOnce(&mut Self, Fingerprint) -> BlockId,
    ) -> Option<Opt> {
        // An option that only says something may be written as just its text.
        let text = if node.is_map() {
            self.fields(node, what, keys);
            self.required(node, "text", what, node.span)
        } else {
            Some(node)
        };
        let (span, print) = text.map_or((node.span, Fingerprint::default()), |text| {
            (text.span, text.fingerprint(Fingerprint::default()))
        });
        let text = text.map(|text| self.text(text, None));
        let (condition, locked) = (self.condition(node), self.text_at(node, "locked"));
        let (once, leaves) = (
            node.get("once").and_then(|flag| self.flag(flag)).unwrap_or(once),
            self.flag_at(node, "leave"),
        );
        let has_ids = keys.contains(&"id");
        let name = node
            .get("id")
            .filter(|_| has_ids)
            .and_then(|name| self.scalar(name, "an id"));
        let body = read_steps(self, name.map_or(print, Fingerprint::of));
        let (owner, kind) = (self.tables.blocks[body].owner, PlaceKind::Opt(body));
        let place = match name {
            Some(name) => self
                .local(owner, name)
                .inspect(|&place| self.tables.places[place].kind = kind),
            // An action is spent only for one game, which keeps count of that itself.
            None => (once && has_ids && self.tables.blocks[body].root != body).then(|| {
                self.tables.places.push(Place {
                    span,
                    owner,
                    name: None,
                    was: Vec::new(),
                    kind,
                })
            }),
        };
        if has_ids && node.get("was").is_some() {
            self.required(node, "id", &format!("{what} with `was`"), node.span);
        }
        if let Some(place) = place {
            self.rename_of_place(place, node);
        }
        Some(Opt {
            span,
            text: text?,
            condition,
            locked,
            once,
            place,
            body,
            leaves,
        })
    }

    /// `if` is a `when` with one arm.
    pub(super) fn when(&mut self, id: StepId, node: &Node, main: &MapEntry) -> StepKind {
        let is_list = &*main.key == "when";
        let mut arms = Vec::new();
        for arm in if is_list {
            self.arms(main, "branches")
        } else {
            std::slice::from_ref(node)
        } {
            if is_list {
                self.fields(arm, "a branch of `when`", keys::WHEN);
                self.required(arm, "if", "a branch of `when`", arm.span);
            } else if node.get("else").is_none() {
                self.required(arm, "then", "an `if` that guards no step", main.span);
            }
            let condition = self.condition(arm);
            let body = self.branch(id, known_by(arm, "if"), arm.get("then"));
            arms.extend(condition.map(|condition| (condition, body)));
        }
        StepKind::When {
            arms: arms.into(),
            otherwise: self.branch_at(id, node, "else"),
        }
    }

    pub(super) fn random(&mut self, id: StepId, main: &MapEntry) -> Option<StepKind> {
        let mut arms = Vec::new();
        for arm in self.arms(main, "branches") {
            self.fields(arm, "a branch of `random`", keys::RANDOM);
            let weight = self.number_at(arm, "weight", 0..=1_000_000_000).unwrap_or(1);
            arms.push((weight, self.branch(id, known_by(arm, "then"), arm.get("then"))));
        }
        if !arms.is_empty() && arms.iter().all(|&(weight, _)| weight == 0) {
            return self.fail(
                Code::Type,
                main.span,
                "every weight of this `random` is 0",
                "give one branch a weight of 1 or more",
            );
        }
        Some(StepKind::Random(arms.into()))
    }
}

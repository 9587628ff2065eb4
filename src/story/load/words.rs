//! An author's own words: definitions, events' inputs, meters and terms.

use std::collections::{BTreeSet, HashMap};

use super::{Loader, keys};
use crate::base::diagnostic::{Code, Span, did_you_mean};
use crate::base::id::{EventId, TextId};
use crate::base::text::{Lexicon, MAX_TEXT, TERMS};
use crate::base::yaml::{MapEntry, Node};
use crate::rules::expr::{self, Assignment, Expr, Target, Type};
use crate::rules::template::Template;
use crate::rules::world::Meter;
use crate::story::{Argument, Aspect, Call, Definition, StepKind};

/// The most values and operators in a definition, with those that it uses written out.
const MAX_DEFINITION: usize = 1000;
const MAX_METERS: usize = 32;

impl Loader<'_> {
    /// Whether a name is free for a definition or an input; if not, that is reported.
    pub(super) fn is_free(&mut self, entry: &MapEntry, what: &str) -> bool {
        let (vars, definitions) = (&self.tables.vars, &self.tables.definitions);
        let taken = vars.find(&entry.key).map(|variable| vars[variable].span);
        if let Some(first) = taken.or_else(|| {
            definitions
                .find(&entry.key)
                .map(|definition| definitions[definition].span)
        }) {
            self.duplicate(&entry.key, entry.span, first);
            return false;
        }
        if expr::is_reserved(&entry.key) {
            let message = format!("`{}` is built in, so it cannot be {what}", entry.key);
            self.fault(Code::Duplicate, entry.span, message, "give it another name");
        }
        !expr::is_reserved(&entry.key)
    }

    pub(super) fn declare_definitions(&mut self, entries: &[MapEntry]) {
        for entry in entries {
            if self.is_free(entry, "a definition") {
                self.tables.definitions.add(
                    &entry.key,
                    Definition {
                        span: entry.span,
                        meaning: None,
                        is_used: false.into(),
                    },
                );
            }
        }
    }

    /// Reads each definition after those that it uses.
    pub(super) fn define(&mut self, entries: &[MapEntry]) {
        let places: HashMap<&str, usize> = entries.iter().map(|entry| &*entry.key).zip(0..).collect();
        let uses = |at: usize| {
            expr::names_in(entries[at].node.text().unwrap_or(""))
                .into_iter()
                .filter_map(|name| places.get(name).copied())
                .collect()
        };
        let (mut is_begun, mut is_done) = (vec![false; entries.len()], vec![false; entries.len()]);
        let mut path: Vec<(Option<usize>, Vec<usize>)> = vec![(None, (0..entries.len()).rev().collect())];
        while let Some((at, pending)) = path.last_mut() {
            match (pending.pop(), *at) {
                (Some(next), _) if is_done[next] => {}
                (Some(next), _) if is_begun[next] => {
                    let mut circle = path.iter().filter_map(|(at, _)| *at).skip_while(|&at| at != next);
                    let name = |at: usize| format!("`{}`", entries[at].key);
                    let mut names: Vec<String> = circle.by_ref().take(8).map(name).collect();
                    names.extend(circle.next().map(|_| "…".into()).into_iter().chain([name(next)]));
                    let message = format!("this definition goes round in a circle: {}", names.join(" uses "));
                    self.fault(
                        Code::Expression,
                        entries[next].span,
                        message,
                        "a value that hangs on its own past is a variable; use `set`",
                    );
                }
                (Some(next), _) => {
                    is_begun[next] = true;
                    path.push((Some(next), uses(next)));
                }
                (None, at) => {
                    path.pop();
                    if let Some(at) = at {
                        is_done[at] = true;
                        self.definition(&entries[at]);
                    }
                }
            }
        }
    }

    fn definition(&mut self, entry: &MapEntry) -> Option<()> {
        let (id, text) = (
            self.tables.definitions.find(&entry.key)?,
            self.scalar(&entry.node, "an expression")?,
        );
        let (expr, kind) =
            expr::parse_typed(text, &self.names()).map_or_else(|flaw| self.flaw(flaw, entry.node.span, text), Some)?;
        let mut size = 0;
        expr.walk(&mut |_| size += 1);
        if size > MAX_DEFINITION {
            let message =
                "with the definitions that it uses written out, this has more than 1,000 parts, which is the limit";
            return self.fail(Code::Limit, entry.span, message, "keep a part of it in a variable");
        }
        self.note_gold(&expr);
        self.tables.definitions[id].meaning = Some((expr, kind));
        Some(())
    }

    /// An input is a variable called `event.input`, which no expression outside its event can name.
    pub(super) fn declare_inputs(&mut self, event: EventId, node: &Node) {
        let inputs = node.get("inputs").filter(|_| node.get("steps").is_some());
        let mut declared = Vec::new();
        for entry in inputs.map_or(&[][..], |inputs| self.map(inputs, "`inputs`, as in {price: 10}")) {
            if self.check_id(&entry.key, entry.span) && self.is_free(entry, "an input") {
                let variable = self.add_variable(&format!("{}.{}", self.tables.events.name(event), entry.key), entry);
                self.tables.events[event].inputs.push(variable);
                declared.push((variable, entry));
            }
        }
        for (input, entry) in declared {
            self.rename_of_input(event, input, entry);
        }
    }

    pub(super) fn call(&mut self, node: &Node, value: &Node) -> Option<StepKind> {
        let (event, mut with) = (self.event_named(value)?, Vec::new());
        for entry in node
            .get("with")
            .map_or(&[][..], |with| self.map(with, "`with`, as in {price: 10}"))
        {
            let Some(input) = self.tables.input(event, &entry.key) else {
                let names = self.tables.events[event]
                    .inputs
                    .iter()
                    .map(|&input| self.tables.variable_name(input));
                let hint = did_you_mean(
                    &entry.key,
                    names,
                    "list it under that event's `inputs`, with its usual value",
                );
                self.fault(
                    Code::UnknownKey,
                    entry.span,
                    format!("`{}` has no input `{}`", self.tables.events.name(event), entry.key),
                    hint,
                );
                continue;
            };
            let given = |value| {
                Argument::Value(
                    Assignment {
                        target: Target::Var(input),
                        op: None,
                        value,
                    },
                    entry.node.span,
                )
            };
            let argument = match self.tables.vars[input].value.kind() {
                Type::Text => Some(
                    self.bare_argument(&entry.node)
                        .map_or_else(|| Argument::Text(self.text(&entry.node, None)), given),
                ),
                kind => self.expression(&entry.node, kind).map(|value| given(value.expr)),
            };
            with.extend(argument.map(|argument| (input, argument)));
        }
        Some(StepKind::Call(Box::new(Call { event, with })))
    }

    /// Plain words, or a text passed on as it is, stay in the author's language like any other value.
    fn bare_argument(&self, node: &Node) -> Option<Expr> {
        let written = node.text()?.trim_end_matches('\n');
        match written.strip_prefix("${").and_then(|rest| rest.strip_suffix('}')) {
            Some(inside) => expr::parse(inside, &self.names(), Some(Type::Text)).ok(),
            None => (!written.contains(['<', '$']) && written.len() <= MAX_TEXT)
                .then(|| Expr::Value(expr::Value::Text(written.into()))),
        }
    }

    pub(super) fn meters(&mut self, entries: &[MapEntry]) {
        if let Some(extra) = entries.get(MAX_METERS) {
            let message = "the story has more than 32 meters, which is the limit";
            self.fault(
                Code::Limit,
                extra.span,
                message,
                "the top row has room for about three at a time",
            );
        }
        for entry in entries {
            if let Some(meter) = self.meter(entry) {
                self.tables.catalog.meters.add(&entry.key, meter);
            }
        }
    }

    fn meter(&mut self, entry: &MapEntry) -> Option<Meter> {
        let node = &entry.node;
        self.fields(node, "a meter", keys::METER);
        let title = self
            .text_at(node, "title")
            .unwrap_or_else(|| self.template(&entry.key, entry.span, None));
        let max = node
            .get("max")
            .and_then(|max| self.expression(max, Type::Number))
            .map(|max| max.expr);
        let (condition, value) = (
            self.condition(node).map(|condition| condition.expr),
            self.required(node, "value", "a meter", entry.span)?,
        );
        Some(Meter {
            title,
            value: self.expression(value, Type::Number)?.expr,
            max,
            condition,
        })
    }

    pub(super) fn terms(&mut self, node: &Node) {
        self.fields(node, "`terms`", &TERMS);
        for (term, word) in TERMS.into_iter().filter_map(|term| Some((term, node.get(term)?))) {
            if let Some(words) = self.scalar(word, "text") {
                let text = self.bare_text(&crate::base::text::typed(words.trim()), word.span);
                self.tables.catalog.terms.push((term, text));
            }
        }
        self.tables.catalog.lexicon = self.tables.lexicon(&Default::default(), Default::default());
    }

    /// Finds the step of each text with alternatives. A name or a title is shown at no time that could be counted.
    pub(super) fn gather_varying(&mut self) {
        let texts = &self.tables.catalog.texts;
        let mut homeless: BTreeSet<TextId> = texts
            .ids()
            .filter(|&text| texts[text].alternatives().next().is_some())
            .collect();
        if homeless.is_empty() {
            return;
        }
        for (id, step) in self.tables.steps.iter() {
            step.account(|aspect| {
                if let Aspect::Shows(text) = aspect
                    && homeless.remove(&text)
                {
                    self.tables.varying.insert(text, id);
                }
            });
        }
        for text in homeless {
            let message = "`<sequence>`, `<cycle>` and `<shuffle>` work only in narration, dialogue and options";
            self.fault(Code::Markup, self.tables.origins[text].span, message, "use `<if>` here");
        }
    }
}

impl crate::story::Tables {
    /// What a translation's texts and phrases make of the engine's words.
    pub(super) fn lexicon(
        &self,
        texts: &foldhash::HashMap<TextId, (Template, Span)>,
        phrases: Lexicon,
    ) -> Option<std::sync::Arc<Lexicon>> {
        let catalog = &self.catalog;
        let word = |text| {
            texts
                .get(&text)
                .map_or(&catalog.texts[text], |(translated, _)| translated)
                .source()
                .to_owned()
        };
        Lexicon {
            terms: catalog.terms.iter().map(|&(term, text)| (term, word(text))).collect(),
            ..phrases
        }
        .shared()
    }
}

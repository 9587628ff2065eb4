//! Steps that are written as a map: the one `match` over all of them, and the readers of those without branches.

use super::shape::{self, KeyedStep, StepShape};
use super::{StepCompiler, StepSite, fingerprints};
use crate::base::diagnostic::{Code, Span, did_you_mean};
use crate::base::id::{BlockId, EventId, StepId, VarId};
use crate::base::text::MAX_TEXT;
use crate::base::yaml::{MapEntry, Node};
use crate::rules::expr::{self, Assignment, Expr, Target, Type, Value};
use crate::rules::games::GameCommand;
use crate::rules::world::Face;
use crate::story::format::{EFFECTS, QUEST_STATUSES, SIDES, StepName, TRANSITIONS, step_keys};
use crate::story::load::read::nodes::is_empty;
use crate::story::scope::{ACHIEVEMENTS, BACKGROUNDS, CHARACTERS, ENDINGS, ITEMS, QUESTS};
use crate::story::{Argument, Call, Condition, Delivery, PlaceKind, StepKind, Symbol};

/// The most bytes after its main key that a step's span takes in.
const MAX_SPAN_AFTER_KEY: usize = 200;

impl StepCompiler<'_, '_> {
    pub(super) fn add_keyed_step(&mut self, block: BlockId, node: &Node) {
        let Some(step) = shape::identify(self.tables, self.report, node) else {
            return;
        };
        shape::check_keys_beside(self.tables, self.report, step);
        let site = StepSite::new(
            block,
            self.first_line_of(step.main),
            fingerprints::of_keyed_step(self.tables, step),
        );
        let added = match step.shape {
            StepShape::Dialogue(who) => Some(self.add_dialogue(site, step, who)),
            StepShape::Named(name) => self.add_named_step(site, step, name),
        };
        if let (Some(id), StepShape::Named(name)) = (added, step.shape) {
            self.keep_former_fingerprints(id, name, node.entries());
        }
        if let Some(guard) = step.beside(step_keys::IF.name) {
            let guard = self.reader().expression(guard, Type::Flag);
            if let Some(id) = added {
                self.tables.steps[id].guard = guard.map(Box::new);
            }
        }
    }

    pub(super) fn keep_former_fingerprints(&mut self, id: StepId, name: StepName, entries: &[MapEntry]) {
        let former = fingerprints::under_former_ids(entries, name, self.former_ids);
        if !former.is_empty() {
            self.tables.former_fingerprints.insert(id, former);
        }
    }

    /// The span of an entry's key, and of as much of its value as stands on the same line.
    fn first_line_of(&self, entry: &MapEntry) -> Span {
        let key = entry.span.range();
        let after_key = &self.report.sources.text(entry.span.file).as_bytes()[key.end..];
        let after_key = &after_key[..after_key.len().min(MAX_SPAN_AFTER_KEY)];
        let line_end = key.end + memchr::memchr(b'\n', after_key).unwrap_or(after_key.len());
        let end = entry.node.span.range().end.clamp(key.end, line_end);
        Span::new(entry.span.file, key.start..end)
    }

    /// Adds a step of the format, unless it is too faulty to be understood.
    fn add_named_step(&mut self, site: StepSite, step: KeyedStep, name: StepName) -> Option<StepId> {
        let node = step.node;
        let value = &step.main.node;
        let kind = match name {
            StepName::Choice => return Some(self.add_choice(site, step)),
            StepName::Pick => return Some(self.add_pick(site, step)),
            StepName::If => return Some(self.add_if(site, step)),
            StepName::When => return Some(self.add_when(site, step)),
            StepName::Random => return Some(self.add_random(site, step)),
            StepName::Play => return self.add_play(site, step),

            StepName::Say => StepKind::Say {
                speaker: None,
                delivery: self.delivery(Face::default(), Some(step)),
                text: self.reader().text(value),
            },
            StepName::Credits => StepKind::Say {
                speaker: None,
                delivery: Some(Box::new(Delivery {
                    is_credits: true,
                    ..Delivery::default()
                })),
                text: self.reader().text(value),
            },
            StepName::Ask => self.ask(node, value)?,
            StepName::Set => self.set(value),
            StepName::Label => self.label(value)?,
            StepName::Goto => StepKind::Goto(self.reader().place_named(value)?),
            StepName::Call => self.call(node, value)?,
            StepName::Return => self.without_value(step.main, StepKind::Return)?,
            StepName::Checkpoint => self.without_value(step.main, StepKind::Checkpoint)?,
            StepName::Assert => StepKind::Assert(Box::new(self.reader().expression(value, Type::Flag)?)),
            StepName::Chapter => StepKind::Chapter(self.reader().text(value)),
            StepName::End => StepKind::End(self.reader().named(value, &ENDINGS)?),
            StepName::Background => {
                let transition = self.report.word_at(node, step_keys::TRANSITION, &TRANSITIONS);
                StepKind::Background(
                    self.reader().named(value, &BACKGROUNDS)?,
                    transition.unwrap_or_default(),
                )
            }
            StepName::Show => self.show(node, value)?,
            StepName::Hide if self.means_everyone(value) => StepKind::Hide(None),
            StepName::Hide => StepKind::Hide(Some(self.reader().named(value, &CHARACTERS)?)),
            StepName::Effect => StepKind::Effect(self.report.expect_word(value, "effect", &EFFECTS)?),
            StepName::Wait => StepKind::Wait(self.reader().seconds(value)?),
            StepName::Music => StepKind::Music(self.reader().sound_or_none(value)?),
            StepName::Sound => StepKind::Sound(self.reader().sound_or_none(value)?),
            StepName::Give | StepName::Take => {
                let count = self.count(node, value);
                StepKind::Give {
                    item: self.reader().named(value, &ITEMS)?,
                    count: Box::new(count?),
                    takes: name == StepName::Take,
                }
            }
            StepName::Equip => StepKind::Equip {
                who: self.reader().fighter_at(node, step_keys::FOR),
                item: self.reader().equipment_named(value)?,
            },
            StepName::Join | StepName::Dismiss => StepKind::Party {
                who: self.reader().named(value, &CHARACTERS)?,
                joins: name == StepName::Join,
            },
            StepName::Heal if self.means_everyone(value) => StepKind::Heal(None),
            StepName::Heal => StepKind::Heal(Some(self.reader().fighter_named(value)?)),
            StepName::Quest => {
                let status = self.report.word_at(node, step_keys::STATUS, &QUEST_STATUSES);
                StepKind::Quest(self.reader().named(value, &QUESTS)?, status?)
            }
            StepName::Achieve => StepKind::Achieve(self.reader().named(value, &ACHIEVEMENTS)?),
            StepName::Become => StepKind::Command(GameCommand::Become(self.enemy_of_command(step.main)?)),
            StepName::Summon => StepKind::Command(GameCommand::Summon(self.enemy_of_command(step.main)?)),
            StepName::Walk => self.walk(node, value)?,
            StepName::Move => self.figure_move(step)?,
        };
        Some(self.add_step(site, kind))
    }

    /// Whether a value is `all`, in any letter case, and no character has that id.
    fn means_everyone(&self, value: &Node) -> bool {
        let characters = &self.tables.catalog.characters;
        value
            .text()
            .is_some_and(|word| word.eq_ignore_ascii_case("all") && characters.find(word).is_none())
    }

    /// Gives `kind` if its entry has no value, or has `true`, which is how it is written beside a guard.
    fn without_value(&mut self, main: &MapEntry, kind: StepKind) -> Option<StepKind> {
        let value = &main.node;
        if is_empty(value) || value.text().and_then(expr::parse_flag) == Some(true) {
            return Some(kind);
        }
        let key = &main.key;
        let hint = format!("write just `- {key}`; with a condition, `- {{{key}: true, if: …}}`");
        self.report
            .fail(Code::Type, value.span, format!("`{key}` takes no value"), hint)
    }

    fn label(&mut self, value: &Node) -> Option<StepKind> {
        let name = self.report.expect_scalar(value, "an id")?;
        let place = self.tables.local(self.owner, name)?;
        self.tables.places[place].kind = PlaceKind::Label(self.next_step_id());
        Some(StepKind::Label(place))
    }

    fn show(&mut self, node: &Node, value: &Node) -> Option<StepKind> {
        let at = self.report.word_at(node, step_keys::SIDE, &SIDES);
        let who = self.reader().named(value, &CHARACTERS)?;
        let face = node
            .get(step_keys::FACE.name)
            .map(|face| self.reader().face_named(face, who));
        let face = Box::new(face.unwrap_or_default());
        Some(StepKind::Show { who, at, face })
    }

    /// How many of the item named by `value` are given or taken.
    fn count(&mut self, node: &Node, value: &Node) -> Option<Condition> {
        match node.get(step_keys::COUNT.name) {
            Some(count) => self.reader().amount(count, step_keys::COUNT.range()),
            None => Some(Condition {
                expr: Expr::Value(Value::Number(step_keys::COUNT.default_number())),
                span: value.span,
            }),
        }
    }

    fn ask(&mut self, node: &Node, value: &Node) -> Option<StepKind> {
        let prompt = self.reader().text_at(node, step_keys::PROMPT);
        let max = self.report.number_or_default(node, step_keys::MAX) as usize;
        if value.text().is_some_and(expr::is_reserved) {
            let message = "`ask` fills a variable, and this is built in";
            let hint = "ask for a variable of your own, and then use `set`";
            return self.report.fail(Code::UnknownName, value.span, message, hint);
        }
        let variable = self.reader().variable_named(value)?;
        if self.tables.vars[variable].value.kind() == Type::Flag {
            let message = "`ask` takes text or a number, but this is true or false";
            return self
                .report
                .fail(Code::Type, value.span, message, "use a `choice` for yes or no");
        }
        Some(StepKind::Ask { variable, prompt, max })
    }

    fn set(&mut self, value: &Node) -> StepKind {
        let mut statements = Vec::with_capacity(value.items().len());
        for node in value.items() {
            if let Some(assignment) = self.reader().assignment(node) {
                statements.push((assignment, node.span));
            }
        }
        StepKind::Set(statements.into())
    }

    fn call(&mut self, node: &Node, value: &Node) -> Option<StepKind> {
        let event = self.reader().event_named(value)?;
        let mut with = Vec::new();
        for entry in self.report.map_at(node, step_keys::INPUTS, "`with`, as in {price: 10}") {
            if let Some(input) = self.input_named(event, entry)
                && let Some(argument) = self.argument(input, &entry.node)
            {
                with.push((input, argument));
            }
        }
        Some(StepKind::Call(Box::new(Call { event, with })))
    }

    /// The input of an event that is the key of `entry`.
    fn input_named(&mut self, event: EventId, entry: &MapEntry) -> Option<VarId> {
        let tables = &*self.tables;
        if let Some(input) = tables.input(event, &entry.key) {
            self.report.note_use(Symbol::Variable(input), entry.span);
            return Some(input);
        }
        let known = tables.events[event]
            .inputs
            .iter()
            .map(|&input| tables.variable_name(input));
        let hint = did_you_mean(
            &entry.key,
            known,
            "list it under that event's `inputs`, with its usual value",
        );
        let message = format!("`{}` has no input `{}`", tables.events.name(event), entry.key);
        self.report.fail(Code::UnknownKey, entry.span, message, hint)
    }

    fn argument(&mut self, input: VarId, node: &Node) -> Option<Argument> {
        let kind = self.tables.vars[input].value.kind();
        let value = if kind != Type::Text {
            self.reader().expression(node, kind)?.expr
        } else if let Some(value) = self.text_as_value(node) {
            value
        } else {
            return Some(Argument::Text(self.reader().text(node)));
        };
        let assignment = Assignment {
            target: Target::Var(input),
            op: None,
            value,
        };
        Some(Argument::Value(assignment, node.span))
    }

    /// Plain words, or a text passed on as it is, as in `${name}`. These stay in the author's language like any other
    /// value, where an argument with markup is a text to be translated.
    fn text_as_value(&mut self, node: &Node) -> Option<Expr> {
        let written = node.text()?.trim_end_matches('\n');
        if let Some(inside) = written.strip_prefix("${").and_then(|rest| rest.strip_suffix('}')) {
            let mut reader = self.reader();
            let value = expr::parse(inside, &reader.names(), Some(Type::Text)).ok()?;
            reader.index_markup(written, node.span);
            return Some(value);
        }
        if written.contains(['<', '$']) || written.len() > MAX_TEXT {
            return None;
        }
        Some(Expr::Value(Value::Text(written.into())))
    }
}

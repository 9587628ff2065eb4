//! Lists of steps, and the links between them.

use super::prose::speaker_cue;
use super::{Loader, keys};
use crate::base::diagnostic::{Code, Span, did_you_mean, excerpt, nearest};
use crate::rules::expr::{self, Expr, Target, Type, Value};

use crate::base::id::{BlockId, CharacterId, EventId, Fingerprint, Id, StepId};
use crate::base::yaml::{self, MapEntry, Node, NodeValue as Yaml, Notation};
use crate::rules::world::QuestState;
use crate::story::{Block, Condition, Event, Owner, PlaceKind, Step, StepKind};

/// The characters that `ask` takes unless told otherwise.
const ANSWER_LENGTH: i64 = 24;
/// The keys that hold other steps, or that an author may retouch without making it another step.
const UNPRINTED: [&str; 12] = [
    "if", "then", "else", "choice", "when", "random", "prompt", "max", "timeout", "repeat", "once", "was",
];

/// The fingerprint of the step `label: id`, by which it is found in a save's outline of its event.
pub fn label_fingerprint(id: &str) -> u32 {
    let node = Node {
        span: Span::default(),
        value: Yaml::Scalar(id.into(), Notation::Plain),
    };
    let entry = MapEntry {
        key: "label".into(),
        span: Span::default(),
        node,
    };
    yaml::fingerprint_entries([&entry].into_iter(), Fingerprint::of("label")).short()
}

impl Loader<'_> {
    pub(super) fn event(&mut self, id: EventId, entry: &MapEntry) {
        let (node, owner) = (&entry.node, Owner::Event(id));
        let is_event_key = |entry: &MapEntry| {
            keys::EVENT.contains(&&*entry.key) && self.tables.catalog.characters.find(&entry.key).is_none()
        };
        // A map that looks nothing like an event is a list of one step.
        let is_step = node.get("steps").is_none()
            && !node.entries().iter().any(is_event_key)
            && node.entries().iter().any(|entry| self.is_step_key(&entry.key));
        if !node.is_map() || is_step {
            self.tables.events[id].body = self.script_of(owner, entry.span, Some(node));
            return;
        }
        self.fields(node, "an event", keys::EVENT);
        let steps = self.required(node, "steps", "an event", entry.span);
        self.tables.events[id] = Event {
            title: self.text_at(node, "title"),
            background: node
                .get("background")
                .and_then(|background| self.background_named(background)),
            body: self.script_of(owner, entry.span, steps),
            ..self.tables.events[id].clone()
        };
    }

    /// The steps of an event, cheat or item, linked and ready to run.
    pub(super) fn script_of(&mut self, owner: Owner, span: Span, steps: Option<&Node>) -> BlockId {
        self.script_with(owner, span, |loader, body| loader.add_steps(body, steps))
    }

    /// The same with the steps that `fill` adds.
    pub(super) fn script_with(&mut self, owner: Owner, span: Span, fill: impl FnOnce(&mut Self, BlockId)) -> BlockId {
        let body = self.root_block(owner, None, Fingerprint::default(), span, fill);
        self.link(body, StepId::default());
        body
    }

    /// A list that runs by itself, and so ends in a step that finishes it.
    pub(super) fn root_block(
        &mut self,
        owner: Owner,
        parent: Option<StepId>,
        print: Fingerprint,
        span: Span,
        fill: impl FnOnce(&mut Self, BlockId),
    ) -> BlockId {
        let outer = self.within.replace((owner, BlockId::at(self.tables.blocks.len())));
        let block = self.new_block(parent, print);
        fill(self, block);
        self.add_step(block, span, Fingerprint::of("finish"), |_, _| Some(StepKind::Finish));
        self.within = outer;
        block
    }

    /// A branch of a step.
    pub(super) fn branch(&mut self, parent: StepId, print: Fingerprint, steps: Option<&Node>) -> BlockId {
        let block = self.new_block(Some(parent), print);
        self.add_steps(block, steps);
        block
    }

    /// The branch under an optional key.
    pub(super) fn branch_at(&mut self, parent: StepId, node: &Node, key: &str) -> Option<BlockId> {
        node.get(key)
            .map(|steps| self.branch(parent, Fingerprint::of(key), Some(steps)))
    }

    fn new_block(&mut self, parent: Option<StepId>, print: Fingerprint) -> BlockId {
        let (owner, root) = self.within.unwrap_or((Owner::Event(Id::at(0)), Id::at(0)));
        self.tables.blocks.push(Block {
            steps: Vec::new(),
            entry: StepId::default(),
            parent,
            root,
            owner,
            fingerprint: print.short(),
        })
    }

    pub(super) fn add_steps(&mut self, block: BlockId, steps: Option<&Node>) {
        for step in steps.map_or(&[][..], Node::items) {
            self.step(block, step);
        }
    }

    /// Adds a step. It has its id before `kind` is read, so that its branches come after it and can name it.
    pub(super) fn add_step(
        &mut self,
        block: BlockId,
        span: Span,
        print: Fingerprint,
        kind: impl FnOnce(&mut Self, StepId) -> Option<StepKind>,
    ) -> StepId {
        let id = self.loose_step(block, span, print, StepKind::Return);
        self.tables.blocks[block].steps.push(id);
        self.tables.steps[id].kind = kind(self, id).unwrap_or(StepKind::Return);
        id
    }

    /// Adds a step that nothing falls through to.
    pub(super) fn loose_step(&mut self, block: BlockId, span: Span, print: Fingerprint, kind: StepKind) -> StepId {
        self.tables.steps.push(Step {
            kind,
            span,
            guard: None,
            next: StepId::default(),
            block,
            fingerprint: print.short(),
        })
    }

    /// Tells each step of a list which one follows it.
    fn link(&mut self, block: BlockId, after: StepId) {
        let mut next = after;
        for id in self.tables.blocks[block].steps.clone().into_iter().rev() {
            self.tables.steps[id].next = next;
            for (nth, branch) in self.tables.steps[id].kind.branches().into_iter().enumerate() {
                let stays =
                    |choice: &&crate::story::Choice| choice.options.get(nth).is_some_and(|option| !option.leaves);
                self.link(
                    branch,
                    self.tables
                        .choice(id)
                        .filter(stays)
                        .and_then(|choice| choice.again)
                        .unwrap_or(next),
                );
            }
            next = id;
        }
        self.tables.blocks[block].entry = next;
    }

    fn step(&mut self, block: BlockId, node: &Node) {
        match &node.value {
            Yaml::Scalar(text, Notation::Literal) => self.script_block(block, node, text),
            Yaml::Scalar(text, Notation::Plain) if matches!(&**text, "return" | "checkpoint") => {
                let kind = if &**text == "return" {
                    StepKind::Return
                } else {
                    StepKind::Checkpoint
                };
                self.add_step(block, node.span, Fingerprint::of(text), |_, _| Some(kind));
            }
            Yaml::Scalar(text, Notation::Folded) => self.narration(block, text.trim_end(), node.span, false),
            Yaml::Scalar(text, Notation::Plain) => {
                self.warn_if_meant_as_step(text, node.span);
                self.narration(block, text, node.span, true);
            }
            Yaml::Scalar(text, Notation::Quoted) => self.narration(block, text, node.span, false),
            // An alias can put a list inside a list. Words in brackets were meant as text.
            Yaml::List(steps) if !self.sources.slice(node.span).starts_with('[') || steps.iter().any(Node::is_map) => {
                for step in steps.iter() {
                    self.step(block, step);
                }
            }
            Yaml::Map(_) => self.keyed_step(block, node),
            _ => _ = self.mismatch::<()>(node, "a step: text, or a key such as `goto`"),
        }
    }

    /// The character that a key such as `mira` or `mira (angry)` gives a line to.
    fn speaker<'k>(&self, key: &'k str) -> Option<(CharacterId, Option<&'k str>)> {
        let (id, face, rest) = speaker_cue(key);
        Some((
            self.tables
                .catalog
                .characters
                .find(id)
                .filter(|_| rest.is_empty() && !keys::is_forbidden_id(id))?,
            face,
        ))
    }

    fn is_step_key(&self, key: &str) -> bool {
        keys::beside(key).is_some() || self.speaker(key).is_some()
    }

    /// The keys that may stand beside `main`. A character wins over a step of the same name.
    fn keys_beside(&self, main: &MapEntry) -> Vec<String> {
        let of_step = keys::beside(&main.key).filter(|_| self.speaker(&main.key).is_none());
        let mut known: Vec<String> = of_step
            .unwrap_or(keys::DIALOGUE)
            .iter()
            .map(|&key| key.to_owned())
            .collect();
        if &*main.key == "play" {
            let game = main.node.text().and_then(|name| self.tables.games.find(name));
            known.extend(
                self.outcomes_of(game.map(|game| &*self.tables.games[game]))
                    .into_iter()
                    .map(|(name, _)| name),
            );
        }
        known
    }

    fn keyed_step(&mut self, block: BlockId, node: &Node) {
        // Beside `play`, `choice` or `label`, that step's own keys win over steps and characters.
        let fork = ["play", "choice", "label"]
            .into_iter()
            .find_map(|key| node.entries().iter().find(|entry| &*entry.key == key));
        let claimed = fork
            .filter(|_| node.entries().len() > 1)
            .map(|fork| self.keys_beside(fork))
            .unwrap_or_default();
        let only_speaker = if let [only] = node.entries() {
            self.speaker(&only.key)
        } else {
            None
        };
        let is_main = |key: &str| {
            key != "if"
                && !claimed.iter().any(|claimed| claimed == key)
                && (only_speaker.is_some() || self.is_step_key(key))
        };
        let mut mains = node.entries().iter().filter(|entry| is_main(&entry.key));
        let mains = [mains.next(), mains.next()];
        let branching = node.entries().iter().find(|entry| &*entry.key == "if");
        let is_stray = |entry: &&MapEntry| !keys::is_step_word(&entry.key);
        let may_stray = mains[0].is_none() && (node.get("then").or(node.get("else")).is_none() || branching.is_none());
        let stray = node.entries().iter().filter(|_| may_stray).find(is_stray);
        let main = match (mains, stray, branching) {
            ([Some(main), None], ..) => main,
            ([Some(first), Some(second)], ..) => {
                return self.clash(
                    first,
                    second,
                    &format!(
                        "each is a step of its own; start the second with a dash: `- {}: …`",
                        second.key
                    ),
                );
            }
            (_, None, Some(branching)) => branching,
            (_, stray, _) => return self.unknown_step(node, stray.or(node.entries().first())),
        };
        let guard = branching.filter(|_| &*main.key != "if");
        self.check_step_keys(node, main, guard.is_some());
        let speaker = only_speaker.or_else(|| self.speaker(&main.key));
        let print = match main.node.text() {
            Some(text) if speaker.is_some() || &*main.key == "say" => {
                self.line_print(speaker.map(|(who, _)| who), text)
            }
            _ => yaml::fingerprint_entries(
                node.entries().iter().filter(|entry| match &*main.key {
                    "play" => matches!(&*entry.key, "play" | "with"),
                    _ => !UNPRINTED.contains(&&*entry.key),
                }),
                Fingerprint::of(&main.key),
            ),
        };
        let span = Span::new(
            main.span.file,
            main.span.range().start
                ..main
                    .node
                    .span
                    .range()
                    .end
                    .min(self.end_of_line(main.span))
                    .max(main.span.range().end),
        );
        let id = self.add_step(block, span, print, |loader, id| match speaker {
            Some((who, face)) => {
                let face = face
                    .and_then(|face| loader.face(who, face, main.span))
                    .or_else(|| loader.face_at(node, who));
                Some(StepKind::Say {
                    speaker: Some(who),
                    face,
                    text: loader.text(&main.node, Some(who)),
                })
            }
            None => loader.step_kind(id, node, main),
        });
        self.tables.steps[id].guard = guard.and_then(|_| self.condition(node)).map(Box::new);
    }

    fn end_of_line(&self, span: Span) -> usize {
        let rest = &self.sources.text(span.file).as_bytes()[span.range().end..];
        let rest = &rest[..rest.len().min(200)];
        span.range().end + memchr::memchr(b'\n', rest).unwrap_or(rest.len())
    }

    fn check_step_keys(&mut self, node: &Node, main: &MapEntry, is_guarded: bool) {
        if node.entries().len() == 1 {
            return;
        }
        // Any key may be an outcome of a game that could not be read.
        if self.unread && &*main.key == "play" && main.node.text().and_then(|id| self.tables.games.find(id)).is_none() {
            return;
        }
        let beside = self.keys_beside(main);
        let known: Vec<&str> = beside.iter().map(String::as_str).chain(["if"]).collect();
        for entry in node.entries().iter().filter(|entry| entry.key != main.key) {
            if is_guarded && matches!(&*entry.key, "then" | "else") && !known.contains(&&*entry.key) {
                let hint = format!(
                    "to branch, make `if` a step of its own, and move `{}` under its `then`",
                    main.key
                );
                self.fault(
                    Code::UnknownKey,
                    entry.span,
                    format!(
                        "beside `{}`, `if` is only a guard, and takes no `{}`",
                        main.key, entry.key
                    ),
                    hint,
                );
            } else if !known.contains(&&*entry.key) {
                self.unknown_key(entry, &format!("the step `{}`", main.key), &known);
            }
        }
    }

    fn unknown_step(&mut self, node: &Node, entry: Option<&MapEntry>) {
        let Some(entry) = entry.filter(|entry| {
            !matches!(entry.node.value, Yaml::Empty) || !self.sources.slice(node.span).starts_with('{')
        }) else {
            let hint = yaml::quoting_hint(self.sources.text(node.span.file), node.span.range().start);
            return self.fault(
                Code::Yaml,
                node.span,
                "text cannot start with `{` unless it is in quotes",
                format!("{hint}\nto insert a value, write `${{name}}`"),
            );
        };
        let (characters, key) = (&self.tables.catalog.characters, speaker_cue(&entry.key));
        let word = if key.2.is_empty() { key.0 } else { &entry.key };
        let steps = keys::STEPS.iter().map(|(step, _)| *step);
        let line = self.sources.text(entry.span.file)[entry.span.range().start..]
            .lines()
            .next()
            .unwrap_or("")
            .trim_end();
        let as_text = format!(
            "if this is narration, write: - {}\nor put it under `- |`, where every line is read exactly as typed",
            yaml::quoted(line)
        );
        let (code, hint) = match nearest(word, steps.clone().chain(characters.nearest(word))) {
            _ if keys::is_step_word(word) => (
                Code::UnknownKey,
                format!("`{word}` belongs to another step: remove its dash, and line it up under that step's key"),
            ),
            Some(likely) if self.speaker(likely).is_some() => (Code::UnknownName, format!("did you mean `{likely}`?")),
            Some(likely) => (Code::UnknownKey, format!("did you mean `{likely}`?")),
            None if entry.node.text().is_none() && !matches!(entry.node.value, Yaml::Empty) => (
                Code::UnknownKey,
                did_you_mean(word, steps, "the steps are listed in the reference"),
            ),
            None if word.contains(' ') => (Code::UnknownKey, as_text),
            None => (
                Code::UnknownKey,
                format!("if it is a speaker, add it to `characters`\n{as_text}"),
            ),
        };
        if !self.unread || code == Code::UnknownKey && word.contains(' ') {
            self.fault(
                code,
                entry.span,
                format!("`{}` is neither a step nor a character", excerpt(word)),
                hint,
            );
        }
    }

    fn step_kind(&mut self, id: StepId, node: &Node, main: &MapEntry) -> Option<StepKind> {
        let (key, value) = (&*main.key, &main.node);
        let is_all =
            |word: &str| word.eq_ignore_ascii_case("all") && self.tables.catalog.characters.find(word).is_none();
        let everyone = value.text().is_some_and(|word| word == "all" || is_all(word));
        Some(match key {
            "say" => StepKind::Say {
                speaker: None,
                face: None,
                text: self.text(value, None),
            },
            "choice" => self.choice(id, node, main)?,
            "ask" => self.ask(node, value)?,
            "set" => self.set(value),
            "if" | "when" => self.when(id, node, main),
            "random" => self.random(id, main)?,
            "label" => {
                let name = self.scalar(value, "an id")?;
                let place = self.local(self.tables.owner(id), name)?;
                self.tables.places[place].kind = PlaceKind::Label(id);
                self.rename_of_place(place, node);
                StepKind::Label(place)
            }
            "goto" => StepKind::Goto(self.place_named(value)?),
            "call" => self.call(node, value)?,
            "return" | "checkpoint"
                if !matches!(value.value, Yaml::Empty) && value.text().and_then(expr::flag) != Some(true) =>
            {
                return self.fail(
                    Code::Type,
                    value.span,
                    format!("`{key}` takes no value"),
                    format!("write just `- {key}`; with a condition, `- {{{key}: true, if: …}}`"),
                );
            }
            "return" => StepKind::Return,
            "checkpoint" => StepKind::Checkpoint,
            "chapter" => StepKind::Chapter(self.text(value, None)),
            "music" => StepKind::Music(self.music(value)?),
            "sound" => StepKind::Sound(self.sound(value, "a sound file's path")?),
            "end" => StepKind::End(self.ending_named(value)?),
            "background" => {
                let transition = self.word_at(node, "transition", &keys::TRANSITIONS).unwrap_or_default();
                StepKind::Background(self.background_named(value)?, transition)
            }
            "show" => {
                let (at, who) = (self.word_at(node, "at", &keys::SIDES), self.character_named(value)?);
                StepKind::Show {
                    who,
                    at,
                    face: self.face_at(node, who),
                }
            }
            "hide" => StepKind::Hide(if everyone {
                None
            } else {
                Some(self.character_named(value)?)
            }),
            "effect" => StepKind::Effect(self.word(value, "effect", &keys::EFFECTS)?),
            "wait" => StepKind::Wait(self.seconds(value)?),
            "give" | "take" => {
                let one = || {
                    Some(Condition {
                        expr: Expr::Value(Value::Number(1)),
                        span: value.span,
                    })
                };
                let count = node
                    .get("count")
                    .map_or_else(one, |count| self.amount(count, 0..=i64::MAX));
                StepKind::Give {
                    item: self.item_named(value)?,
                    count: Box::new(count?),
                    takes: key == "take",
                }
            }
            "equip" => {
                let who = node.get("for").and_then(|who| self.fighter_named(who));
                StepKind::Equip {
                    item: self.equipment_named(value)?,
                    who,
                }
            }
            "join" | "dismiss" => StepKind::Party {
                who: self.character_named(value)?,
                joins: key == "join",
            },
            "heal" => StepKind::Heal(if everyone {
                None
            } else {
                Some(self.fighter_named(value)?)
            }),
            "quest" => {
                let status = self
                    .word_at(node, "status", &keys::QUEST_STATUSES)
                    .unwrap_or(QuestState::Active);
                StepKind::Quest(
                    self.named(value, "quest", "quests", |tables| &tables.catalog.quests)?,
                    status,
                )
            }
            "achieve" => StepKind::Achieve(self.named(value, "achievement", "achievements", |tables| {
                &tables.catalog.achievements
            })?),
            "play" => self.play(id, node, main)?,
            "become" | "summon" => self.command(main)?,
            "walk" => self.walk(id, node, value)?,
            _ => {
                return self.fail(
                    Code::UnknownKey,
                    main.span,
                    format!("there is no step `{key}`"),
                    "remove it",
                );
            }
        })
    }

    fn ask(&mut self, node: &Node, value: &Node) -> Option<StepKind> {
        let (prompt, max) = (
            self.text_at(node, "prompt"),
            self.number_at(node, "max", 1..=65_536).unwrap_or(ANSWER_LENGTH),
        );
        if value.text().is_some_and(expr::is_reserved) {
            return self.fail(
                Code::UnknownName,
                value.span,
                "`ask` fills a variable, and this is built in",
                "ask for a variable of your own, and then use `set`",
            );
        }
        let variable = self.variable_named(value)?;
        if self.tables.vars[variable].value.kind() == Type::Flag {
            return self.fail(
                Code::Type,
                value.span,
                "`ask` takes text or a number, but this is true or false",
                "use a `choice` for yes or no",
            );
        }
        Some(StepKind::Ask {
            variable,
            prompt,
            max: max as usize,
        })
    }

    fn set(&mut self, value: &Node) -> StepKind {
        let statement = |node: &Node| {
            let text = self.scalar(node, "a statement such as `trust += 1`")?;
            let assignment = expr::parse_assignment(text, &self.names())
                .map_or_else(|flaw| self.flaw(flaw, node.span, text), Some)?;
            self.note_gold(&assignment.value);
            self.tables.uses_gold |= assignment.target == Target::Gold;
            Some((assignment, node.span))
        };
        StepKind::Set(value.items().iter().filter_map(statement).collect())
    }
}

//! The `games` section: a story's own games.

use std::sync::Arc;

use super::{Loader, keys};
use crate::base::diagnostic::{Code, Span, excerpt};
use crate::base::text;
use crate::base::yaml::{MapEntry, Node, Notation};
use crate::keys::Key;
use crate::rules::games::script::{self, OwnMove, Program, Script};
use crate::rules::games::{ENGINE_MOVES, Label, Outcome, OwnText};

/// The most moves, texts, pictures, settings or outcomes of one game.
const MAX_PARTS: usize = 1000;
/// The keys that do something else during any game.
const TAKEN_KEYS: [Key; 5] = [Key::Char('t'), Key::Char('/'), Key::Char('?'), Key::Tab, Key::PageUp];

impl Loader<'_> {
    pub(super) fn own_game(&mut self, MapEntry { key: id, span, node }: &MapEntry) {
        if self.tables.games.find(id).is_some() {
            return self.fault(
                Code::Duplicate,
                *span,
                format!("`{id}` is a built-in game"),
                "give yours another id",
            );
        }
        self.fields(node, "a game", keys::GAME);
        let title = node.get("title").map(|title| self.own_text(title, false));
        let title = title.unwrap_or_else(|| self.keep_text(id, *span));
        let rules = node
            .get("rules")
            .map(|rules| self.own_text(rules, false))
            .unwrap_or_default();
        let Some(script) = self.script_at(node, *span).map(Arc::new) else {
            self.unread = true;
            return;
        };
        // The story can be played up to a game that cannot start, unless it asks for the facts that this would have told.
        let facts = script.facts().unwrap_or_else(|fault| {
            self.failed_starts.push(fault);
            Vec::new()
        });
        self.tables
            .add_game(Arc::new(script.kind(id, [title, rules].map(Label::Own), facts)));
    }

    /// The entries of one of a game's maps that have sound ids.
    fn parts<'n>(&mut self, node: &'n Node, key: &str) -> Vec<&'n MapEntry> {
        let entries = node
            .get(key)
            .map_or(&[][..], |parts| self.map(parts, &format!("`{key}`")));
        if let Some(extra) = entries.get(MAX_PARTS) {
            self.fault(
                Code::Limit,
                extra.span,
                format!("this game has more than 1,000 `{key}`, which is the limit"),
                "use fewer",
            );
        }
        entries
            .iter()
            .take(MAX_PARTS)
            .filter(|entry| self.check_id(&entry.key, entry.span))
            .collect()
    }

    fn script_at(&mut self, node: &Node, span: Span) -> Option<Script> {
        let settings = self
            .parts(node, "settings")
            .into_iter()
            .map(|entry| (entry.key.to_string(), self.starting_value(entry)))
            .collect();
        self.required(node, "moves", "a game", span);
        let moves = self
            .parts(node, "moves")
            .into_iter()
            .filter_map(|entry| self.own_move(entry))
            .collect();
        let texts = self
            .parts(node, "texts")
            .into_iter()
            .map(|entry| (entry.key.to_string(), self.own_text(&entry.node, true)))
            .collect();
        let pictures: Vec<_> = self
            .parts(node, "pictures")
            .into_iter()
            .map(|entry| (entry.key.to_string(), self.art(&entry.node)))
            .collect();
        let pictures = pictures
            .into_iter()
            .map(|(id, art)| (id, self.tables.catalog.art[art].clone()))
            .collect();
        let (outcomes, pace) = (
            self.own_outcomes(node),
            self.number_at(node, "pace", 1..=60).map(|pace| pace as u32),
        );
        let size = node.get("size").and_then(|size| {
            let sides: Vec<_> = self.pair(size)?.iter().map(|side| self.number(side, 1..=200)).collect();
            Some((sides[0]? as i32, sides[1]? as i32))
        });
        let path = self.required(node, "script", "a game", span)?;
        let (written, path) = (
            path.span,
            self.scalar(path, "a file's path")
                .and_then(|text| self.path_inside(text, path.span))?,
        );
        let bytes = self
            .bytes(&path)
            .map_or_else(|(code, message, hint)| self.fail(code, written, message, hint), Some)?;
        let file = self.source_of(&path, Ok(bytes), text::decode)?;
        let compiled = Program::compile(self.sources.text(file), file, node.get("pace").is_some());
        let (program, constants) = compiled.map_err(|faults| self.faults.extend(faults)).ok()?;
        Some(Script {
            program,
            constants,
            settings,
            outcomes,
            moves,
            texts,
            pictures,
            pace,
            size: size.unwrap_or(script::USUAL_SIZE),
        })
    }

    fn own_outcomes(&mut self, node: &Node) -> Vec<(String, Outcome)> {
        let Some(list) = node.get("outcomes") else {
            return vec![("win".into(), Outcome::Win), ("lose".into(), Outcome::Lose)];
        };
        let mut outcomes = Vec::new();
        for (nth, item) in list.items().iter().enumerate().take(MAX_PARTS + 1) {
            let Some(name) = self.scalar(item, "an id").filter(|name| self.check_id(name, item.span)) else {
                continue;
            };
            let is_key = matches!(name, "play" | "if") || keys::beside("play").is_some_and(|keys| keys.contains(&name));
            match Outcome::named(name) {
                _ if nth == MAX_PARTS => self.fault(
                    Code::Limit,
                    item.span,
                    "this game has more than 1,000 outcomes, which is the limit",
                    "use fewer",
                ),
                _ if is_key => self.fault(
                    Code::Duplicate,
                    item.span,
                    format!("`{name}` is a key of `play`"),
                    "call the outcome something else",
                ),
                _ if outcomes.iter().any(|(known, _)| known == name) => self.fault(
                    Code::Duplicate,
                    item.span,
                    format!("`{name}` is here twice"),
                    "remove one",
                ),
                outcome => outcomes.push((name.to_owned(), outcome)),
            }
        }
        if list.items().is_empty() {
            self.fault(
                Code::Missing,
                list.span,
                "this game has no outcomes",
                "name at least one, such as `win`",
            );
        }
        outcomes
    }

    fn own_move(&mut self, MapEntry { key: id, span, node }: &MapEntry) -> Option<OwnMove> {
        if &**id == script::WAIT || ENGINE_MOVES.contains(&&**id) {
            return self.fail(
                Code::Duplicate,
                *span,
                format!("`{id}` is one of the engine's own moves"),
                "give yours another id",
            );
        }
        let text = if node.is_map() {
            self.fields(node, "a move", keys::GAME_MOVE);
            self.required(node, "text", "a move", *span)?
        } else {
            node
        };
        let keys = self.list_at(node, "key", Self::move_key);
        Some(OwnMove {
            id: id.to_string(),
            text: self.own_text(text, false),
            keys,
        })
    }

    fn move_key(&mut self, node: &Node) -> Option<Key> {
        let (key, name) = self.key(node)?;
        match key.strokes()[..] {
            [key] if !TAKEN_KEYS.contains(&key) => Some(key),
            [_] => self.fail(
                Code::Duplicate,
                node.span,
                format!("the key `{name}` does something else in every game"),
                "pick another",
            ),
            _ => self.fail(
                Code::Type,
                node.span,
                format!("`{}` takes more than one key to type", excerpt(&name)),
                "pick one letter",
            ),
        }
    }

    fn own_text(&mut self, node: &Node, takes_values: bool) -> Arc<OwnText> {
        let words = self.scalar(node, "text").unwrap_or("");
        let words = if matches!(node.style(), Some(Notation::Literal | Notation::Folded)) {
            words.trim_end()
        } else {
            words
        };
        match OwnText::parse(words, if takes_values { words } else { "" }) {
            _ if words.len() > text::MAX_TEXT => self.fault(
                Code::Limit,
                node.span,
                "this text is longer than 64 KiB, which is the limit",
                "shorten it",
            ),
            Err(flaws) => flaws
                .into_iter()
                .for_each(|flaw| _ = self.flaw::<()>(flaw, node.span, words)),
            Ok(template) if template.alternatives().next().is_some() => {
                self.fault(
                    Code::Markup,
                    node.span,
                    "a game's texts cannot have alternatives",
                    "write several texts, and let the script pick one",
                );
            }
            Ok(_) => {}
        }
        self.keep_text(words, node.span)
    }

    /// Makes some words one of the story's texts too, which is how they come to be translated.
    fn keep_text(&mut self, words: &str, span: Span) -> Arc<OwnText> {
        let (id, text) = (
            self.bare_text(words, span),
            Arc::new(OwnText {
                source: words.into(),
                ..OwnText::default()
            }),
        );
        self.tables.game_texts.insert(id, text.clone());
        text
    }
}

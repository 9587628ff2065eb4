//! Narration and dialogue, and the script blocks in which every line is taken as typed.

use super::{Loader, keys};
use crate::base::diagnostic::{Code, Span, nearest};
use crate::base::id::{BlockId, CharacterId, Fingerprint};
use crate::base::yaml::Node;
use crate::rules::expr::is_name_char;
use crate::story::StepKind;

/// Splits `mira (angry)` off the start of a line: the id, the face, and the rest.
pub(super) fn speaker_cue(line: &str) -> (&str, Option<&str>, &str) {
    let (id, rest) = line.split_at(line.len() - line.trim_start_matches(is_name_char).len());
    match rest
        .trim_start_matches(' ')
        .strip_prefix('(')
        .and_then(|rest| rest.split_once(')'))
    {
        Some((face, rest)) => (id, Some(face.trim()), rest),
        None => (id, None, rest),
    }
}

impl Loader<'_> {
    /// Adds a step for each line of a `|` block.
    pub(super) fn script_block(&mut self, block: BlockId, node: &Node, text: &str) {
        let mut from = node.span.range().start;
        for line in text.lines().map(str::trim_end).filter(|line| !line.is_empty()) {
            let words = line.trim_start();
            let start = self
                .sources
                .text(node.span.file)
                .get(from..)
                .and_then(|rest| {
                    rest.trim_start()
                        .starts_with(words)
                        .then(|| rest.len() - rest.trim_start().len())
                        .or_else(|| rest.find(words))
                })
                .map_or(from, |at| from + at);
            from = start + words.len();
            let span = Span::new(node.span.file, start..from);
            let (id, face, rest) = speaker_cue(words);
            match (self.tables.catalog.characters.find(id), rest.strip_prefix(": ")) {
                (Some(who), Some(speech)) => {
                    let face = face.and_then(|face| {
                        self.face(
                            who,
                            face,
                            self.sources.place_in(span, words, id.len()..words.len() - rest.len()),
                        )
                    });
                    let speech = speech.trim_start();
                    let text = self.template(speech, Span::new(span.file, from - speech.len()..from), Some(who));
                    self.add_step(block, span, self.line_print(Some(who), speech), |_, _| {
                        Some(StepKind::Say {
                            speaker: Some(who),
                            face,
                            text,
                        })
                    });
                }
                _ => self.narration(block, line, span, true),
            }
        }
    }

    /// A line is known by who says what, however it is written and whatever the face.
    pub(super) fn line_print(&self, speaker: Option<CharacterId>, text: &str) -> Fingerprint {
        Fingerprint::of(speaker.map_or("", |who| self.tables.catalog.characters.name(who))).and(text.trim())
    }

    /// Adds narration. If it is `bare`, not in quotes, it may be dialogue gone wrong.
    pub(super) fn narration(&mut self, block: BlockId, line: &str, span: Span, bare: bool) {
        if bare {
            self.warn_if_meant_as_dialogue(line.trim_start(), span);
        }
        let text = self.template(line, span, None);
        self.add_step(block, span, self.line_print(None, line), |_, _| {
            Some(StepKind::Say {
                speaker: None,
                face: None,
                text,
            })
        });
    }

    /// A bare step such as `goto dock` or `retrun` is narration to YAML.
    pub(super) fn warn_if_meant_as_step(&mut self, line: &str, span: Span) {
        let tables = &self.tables;
        let is_key = |word: &str| keys::STEPS.iter().any(|(key, _)| *key == word);
        let mended = match line.split_once([' ', ':', '：']) {
            Some(("walk", map))
                if tables
                    .events
                    .find(map)
                    .is_some_and(|event| tables.events[event].map.is_some()) =>
            {
                Some(format!("walk: {map}"))
            }
            Some((key @ ("goto" | "call"), event)) if tables.events.find(event).is_some() => {
                Some(format!("{key}: {event}"))
            }
            Some(("end", ending)) if tables.catalog.endings.find(ending).is_some() => Some(format!("end: {ending}")),
            // What follows the colon is no plain space, or YAML would have seen a key.
            Some((key, value)) if !line[key.len()..].starts_with(' ') && is_key(key) => {
                Some(format!("{key}: {}", value.trim()))
            }
            None if line.len() < 14 && line.bytes().all(|byte| byte.is_ascii_lowercase()) => {
                nearest(line, ["return", "checkpoint"]).map(str::to_owned)
            }
            None => ["return", "checkpoint"]
                .into_iter()
                .find(|step| step.eq_ignore_ascii_case(line))
                .map(str::to_owned),
            _ => None,
        };
        if let Some(mended) = mended {
            let hint = format!("write: - {mended}\nif it is narration, put it in quotes");
            self.fault(
                Code::LostText,
                span,
                "this looks like a step, but would be shown to the player as narration",
                hint,
            );
        }
    }

    fn warn_if_meant_as_dialogue(&mut self, line: &str, span: Span) {
        let (id, face, rest) = speaker_cue(line);
        let Some(speech) = rest
            .trim_start_matches(' ')
            .strip_prefix([':', '：'])
            .filter(|_| !id.is_empty())
        else {
            return;
        };
        let catalog = &self.tables.catalog;
        let by_name = || {
            catalog
                .characters
                .iter()
                .find(|(_, who)| catalog.texts[who.name].source() == id)
                .map(|(who, _)| catalog.characters.name(who))
        };
        if let Some(likely) = catalog.characters.nearest(id).or_else(by_name) {
            let why = if likely == id {
                "dialogue needs `: `, a plain colon and a space".into()
            } else {
                format!("there is no character `{id}`")
            };
            let face = face.map(|face| format!(" ({face})")).unwrap_or_default();
            let hint = format!(
                "write: {likely}{face}: {}\nif it is narration, make it a step of its own with `say:`",
                speech.trim_start()
            );
            self.fault(
                Code::LostText,
                span,
                format!("this line is given to nobody: {why}"),
                hint,
            );
        }
    }
}

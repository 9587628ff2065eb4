//! Narration and dialogue, and the script blocks in which every line is taken as typed.

use std::ops::Range;

use super::shape::KeyedStep;
use super::{StepCompiler, StepSite, fingerprints};
use crate::base::diagnostic::{Code, Span, nearest};
use crate::base::id::{BlockId, CharacterId, StepId};
use crate::base::yaml::Node;
use crate::rules::expr::is_name_char;
use crate::rules::world::Face;
use crate::story::format::{StepName, step_keys};
use crate::story::load::read::FaceNames;
use crate::story::load::read::nodes::block_lines;
use crate::story::{Delivery, StepKind, Symbol, Tables};

/// A plain colon, and the wide one that East Asian input methods type.
const COLONS: [char; 2] = [':', '：'];
/// No line of this many bytes or more is a misspelt `return` or `checkpoint`.
const MAX_MISSPELT_STEP: usize = 14;

/// The start of a line such as `mira (angry): Out!`, taken apart. Whether `id` is a character's is not yet known.
pub struct SpeakerCue<'t> {
    /// The letters and digits that the line starts with.
    pub id: &'t str,
    /// What stands in brackets after those.
    pub face: Option<&'t str>,
    /// Where in the line the face starts.
    face_offset: usize,
    /// All that follows, with its colon.
    pub rest: &'t str,
}

impl<'t> SpeakerCue<'t> {
    pub fn of(line: &'t str) -> Self {
        let after_id = line.trim_start_matches(is_name_char);
        let mut cue = Self {
            id: &line[..line.len() - after_id.len()],
            face: None,
            face_offset: 0,
            rest: after_id,
        };
        if let Some(after_bracket) = after_id.trim_start_matches(' ').strip_prefix('(')
            && let Some((face, rest)) = after_bracket.split_once(')')
        {
            cue.face = Some(face.trim());
            cue.face_offset = line.len() - after_bracket.trim_start().len();
            cue.rest = rest;
        }
        cue
    }

    fn face_range(&self) -> Range<usize> {
        self.face_offset..self.face_offset + self.face.map_or(0, str::len)
    }
}

impl StepCompiler<'_, '_> {
    pub(super) fn add_narration(&mut self, block: BlockId, line: &str, span: Span) {
        let kind = StepKind::Say {
            speaker: None,
            delivery: None,
            text: self.reader().markup(line, span, None),
        };
        let fingerprint = fingerprints::of_line(self.tables, None, line);
        self.add_step(StepSite::new(block, span, fingerprint), kind);
    }

    /// Adds a step such as `mira (angry): Out!`.
    pub(super) fn add_dialogue(&mut self, site: StepSite, step: KeyedStep, who: CharacterId) -> StepId {
        let key = &*step.main.key;
        let cue = SpeakerCue::of(key);
        let mut face = self.read_cue(&cue, who, key, step.main.span, step.main.span);
        if let Some(names) = step.beside(step_keys::FACE.name) {
            face = face.over(self.reader().face_named(names, who));
        }
        let speaker = Some(who);
        let delivery = self.delivery(face, Some(step));
        let text = self.reader().speech(&step.main.node, speaker);
        let kind = StepKind::Say {
            speaker,
            delivery,
            text,
        };
        self.add_step(site, kind)
    }

    /// How a line with some face is said. Only a `step` that is written as a map can have a voice.
    pub(super) fn delivery(&mut self, face: Face, step: Option<KeyedStep>) -> Option<Box<Delivery>> {
        let file = step.and_then(|step| step.beside(step_keys::VOICE.name));
        let voice = file.and_then(|file| self.reader().sound(file, "a sound file's path"));
        let delivery = Delivery {
            face,
            voice,
            is_credits: false,
        };
        (delivery != Delivery::default()).then(|| Box::new(delivery))
    }

    /// Adds a step for each line of a `|` block.
    pub(super) fn add_script_block(&mut self, block: BlockId, node: &Node, text: &str) {
        for (line, line_span) in block_lines(&self.report.sources, node, text) {
            let words = line.trim_start();
            if words.is_empty() {
                continue;
            }
            let span = last_bytes(line_span, words.len());
            let cue = SpeakerCue::of(words);
            if let Some(speech) = cue.rest.strip_prefix(": ")
                && let Some(who) = self.tables.catalog.characters.find(cue.id)
            {
                let speech = speech.trim_start();
                let speaker = Some(who);
                let start = span.range().start;
                let brackets = Span::new(span.file, start + cue.id.len()..start + words.len() - cue.rest.len());
                let face = self.read_cue(&cue, who, words, span, brackets);
                let kind = StepKind::Say {
                    speaker,
                    delivery: self.delivery(face, None),
                    text: self.reader().markup(speech, last_bytes(span, speech.len()), speaker),
                };
                let fingerprint = fingerprints::of_line(self.tables, speaker, speech);
                self.add_step(StepSite::new(block, span, fingerprint), kind);
            } else {
                self.warn_if_meant_as_dialogue(words, span);
                self.add_narration(block, line, span);
            }
        }
    }

    /// The face in the cue at the start of `text`, which is written at `span`. A fault in it is `blamed` on that place.
    fn read_cue(&mut self, cue: &SpeakerCue, who: CharacterId, text: &str, span: Span, blamed: Span) -> Face {
        self.report
            .note_use_within(Symbol::Character(who), span, text, 0..cue.id.len());
        let mut face = Face::default();
        if cue.face.is_some() {
            let range = cue.face_range();
            let names = FaceNames {
                text,
                range,
                span,
                blamed,
            };
            self.reader().add_to_face(&mut face, who, &names);
        }
        face
    }

    /// Warns of a line such as `goto dock` or `retrun`, which is narration to YAML.
    pub(super) fn warn_if_meant_as_step(&mut self, line: &str, span: Span) {
        if let Some(step) = step_meant_by(self.tables, line) {
            let message = "this looks like a step, but would be shown to the player as narration";
            let hint = format!("write: - {step}\nif it is narration, put it in quotes");
            self.report.fault(Code::LostText, span, message, hint);
        }
    }

    /// Warns of narration that starts like dialogue, with a misspelt id or the wrong colon.
    pub(super) fn warn_if_meant_as_dialogue(&mut self, line: &str, span: Span) {
        let cue = SpeakerCue::of(line.trim_start());
        let Some(speech) = cue.rest.trim_start_matches(' ').strip_prefix(COLONS) else {
            return;
        };
        let Some(likely) = speaker_meant_by(self.tables, cue.id) else {
            return;
        };
        let reason = if likely == cue.id {
            "dialogue needs `: `, a plain colon and a space".into()
        } else {
            format!("there is no character `{}`", cue.id)
        };
        let face = cue.face.map(|face| format!(" ({face})")).unwrap_or_default();
        let hint = format!(
            "write: {likely}{face}: {}\nif it is narration, make it a step of its own with `say:`",
            speech.trim_start()
        );
        self.report.fault(
            Code::LostText,
            span,
            format!("this line is given to nobody: {reason}"),
            hint,
        );
    }
}

/// The last `length` bytes of a span.
fn last_bytes(span: Span, length: usize) -> Span {
    let end = span.range().end;
    Span::new(span.file, end.saturating_sub(length)..end)
}

/// The id of the character whose id `word` misspells, or whose name it is.
fn speaker_meant_by<'t>(tables: &'t Tables, word: &str) -> Option<&'t str> {
    if word.is_empty() {
        return None;
    }
    let catalog = &tables.catalog;
    if let Some(id) = catalog.characters.nearest(word) {
        return Some(id);
    }
    let (who, _) = catalog
        .characters
        .iter()
        .find(|(_, who)| catalog.texts[who.name].source() == word)?;
    Some(catalog.characters.name(who))
}

/// The step that a bare line was probably meant to be, as it should be written.
fn step_meant_by(tables: &Tables, line: &str) -> Option<String> {
    let Some((word, value)) = line.split_once(|c| c == ' ' || COLONS.contains(&c)) else {
        return bare_step_meant_by(line).map(str::to_owned);
    };
    let step = StepName::named(word)?;
    let names_its_target = match step {
        StepName::Goto | StepName::Call => tables.events.find(value).is_some(),
        StepName::Walk => tables
            .events
            .find(value)
            .is_some_and(|event| tables.events[event].map.is_some()),
        StepName::End => tables.catalog.endings.find(value).is_some(),
        _ => false,
    };
    // After such a colon there is no plain space, or YAML would have seen a key.
    let has_colon = line[word.len()..].starts_with(COLONS);
    if names_its_target || has_colon {
        return Some(format!("{word}: {}", value.trim()));
    }
    None
}

/// The step without a value that a single word misspells.
fn bare_step_meant_by(word: &str) -> Option<&'static str> {
    let steps = [StepName::Return.word(), StepName::Checkpoint.word()];
    if word.len() < MAX_MISSPELT_STEP && word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return nearest(word, steps);
    }
    steps.into_iter().find(|step| step.eq_ignore_ascii_case(word))
}

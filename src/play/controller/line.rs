//! Text that has been shown, kept in a form that can be put into any language.

use std::borrow::Cow;

use crate::base::audio::Clip;
use crate::base::id::{CharacterId, StepId, TextId};
use crate::base::text::Styled;
use crate::rules::expr::Value;
use crate::rules::template::LineWriter;
use crate::rules::world::{Face, Presenter};
use crate::story::{StepKind, Story};

/// Text with the values it had when it was shown. It is put into words only for display, so the language can change.
#[derive(Clone, Debug, PartialEq)]
pub struct Filled {
    /// Which of the author's texts it is.
    pub text: TextId,
    /// The values that the text inserts.
    pub values: Box<[Value]>,
}

impl Filled {
    /// The text in words, with its colours.
    pub fn render(&self, presenter: Presenter) -> Styled {
        presenter.render(self.text, &self.values)
    }

    /// The text in words, without colours.
    pub fn plain<'a>(&self, presenter: Presenter<'a>) -> Cow<'a, str> {
        presenter.plain(self.text, &self.values)
    }
}

/// One line of narration or dialogue.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// Who says it, and their name at that time.
    pub speaker: Option<(CharacterId, Filled)>,
    /// Whether it is said beside a game, which does not wait for it.
    pub is_aside: bool,
    /// Its steps and their texts: more than one if they were joined.
    pub pieces: Vec<(StepId, Filled)>,
}

impl Line {
    /// What changes in the speaker's look while the line is up. The first piece that has a speaker decides.
    pub fn face(&self, story: &Story) -> Face {
        let mut kinds = self.pieces.iter().map(|&(step, _)| &story.steps[step].kind);
        let spoken = kinds.find(|kind| matches!(kind, StepKind::Say { speaker: Some(_), .. }));
        spoken.map(|kind| kind.delivery().face).unwrap_or_default()
    }

    /// Whether the line is `credits`.
    pub fn is_credits(&self, story: &Story) -> bool {
        let mut kinds = self.pieces.iter().map(|&(step, _)| &story.steps[step].kind);
        kinds.any(|kind| kind.delivery().is_credits)
    }

    /// The recordings of its pieces, in order.
    pub fn voices<'a>(&'a self, story: &'a Story) -> impl Iterator<Item = &'a Clip> {
        let voices = self
            .pieces
            .iter()
            .filter_map(|&(step, _)| story.steps[step].kind.delivery().voice);
        voices.map(|voice| &story.sounds[voice])
    }

    /// What is said.
    pub fn text(&self, presenter: Presenter) -> Styled {
        let mut writer = LineWriter::default();
        for (_, piece) in &self.pieces {
            presenter.write(piece.text, &piece.values, &mut writer);
        }
        writer.finish()
    }

    /// The speaker's name, unless there is no speaker or the name is empty.
    pub fn name(&self, presenter: Presenter) -> Option<String> {
        let (_, name) = self.speaker.as_ref()?;
        let name = name.plain(presenter);
        if name.is_empty() { None } else { Some(name.into_owned()) }
    }

    /// The line as plain play prints it.
    pub fn plain(&self, presenter: Presenter) -> String {
        let mut plain = String::new();
        self.write_plain(presenter, &mut plain);
        plain
    }

    /// Adds the line to `out`, as plain play prints it.
    pub fn write_plain(&self, presenter: Presenter, out: &mut String) {
        const SEPARATOR: &str = ": ";
        let name = match &self.speaker {
            Some((_, name)) => name.plain(presenter),
            None => Cow::Borrowed(""),
        };
        let text = match &self.pieces[..] {
            [(_, only)] => only.plain(presenter),
            _ => self.text(presenter).into_text().into(),
        };
        out.reserve(name.len() + SEPARATOR.len() + text.len());
        if !name.is_empty() {
            out.push_str(&name);
            out.push_str(SEPARATOR);
        }
        out.push_str(&text);
    }
}

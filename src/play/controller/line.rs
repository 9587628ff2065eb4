//! Text that has been shown, kept in a form that can be put into any language.

use std::borrow::Cow;

use crate::base::id::{ArtId, CharacterId, StepId, TextId};
use crate::base::text::Styled;
use crate::rules::expr::Value;
use crate::rules::template::LineWriter;
use crate::rules::world::Presenter;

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
    /// The face that the speaker makes.
    pub face: Option<ArtId>,
    /// Whether it is said beside a game, which does not wait for it.
    pub is_aside: bool,
    /// Its steps and their texts: more than one if they were joined.
    pub pieces: Vec<(StepId, Filled)>,
}

impl Line {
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

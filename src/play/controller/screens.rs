//! The author's own pages. Looking at one is no action, since it changes nothing.

use super::meters::shows;
use super::{FigureReading, SceneController, State};
use crate::base::id::{ArtId, ScreenId};
use crate::base::text::Styled;

/// A row of a screen, as it stands just now.
pub struct RowReading {
    /// What the row says.
    pub text: Styled,
    /// Its description, which may be empty.
    pub about: String,
    /// Its picture.
    pub art: Option<ArtId>,
    /// Its value, if it has one that can be worked out.
    pub figure: Option<FigureReading>,
}

impl SceneController<'_> {
    /// The screens that can be opened just now.
    pub fn screens(&self, state: &State) -> Vec<ScreenId> {
        let env = self.env(state);
        let screens = &self.story.catalog.screens;
        screens
            .ids()
            .filter(|&id| shows(screens[id].condition.as_ref(), &env))
            .collect()
    }

    /// The rows of a screen that show just now.
    pub fn screen_rows(&self, state: &State, screen: ScreenId) -> Vec<RowReading> {
        let env = self.env(state);
        let presenter = self.presenter(&state.now.world);
        let mut readings = Vec::new();
        for row in &self.story.catalog.screens[screen].rows {
            if shows(row.condition.as_ref(), &env) {
                readings.push(RowReading {
                    text: presenter.render(row.text, &presenter.capture(row.text)),
                    about: presenter.about(row.about).trim_start().to_owned(),
                    art: row.art,
                    figure: row.figure.as_ref().and_then(|figure| FigureReading::of(figure, &env)),
                });
            }
        }
        readings
    }

    /// A screen as lines of plain text, its title first.
    pub fn screen_lines(&self, state: &State, screen: ScreenId) -> Vec<String> {
        let presenter = self.presenter(&state.now.world);
        let title = presenter.name(self.story.catalog.screens[screen].title);
        let mut lines = vec![format!("[{title}]")];
        for row in self.screen_rows(state, screen) {
            let mut line = row.text.into_text();
            if let Some(figure) = row.figure {
                line = format!("{line} {}", figure.words(presenter));
            }
            if !row.about.is_empty() {
                line = format!("{line} - {}", row.about);
            }
            lines.push(line);
        }
        lines
    }
}

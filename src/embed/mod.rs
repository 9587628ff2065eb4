//! The interface for hosts other than a terminal, such as the web page in `web/`.
//!
//! A host gives an [`EmbeddedGame`] a packed story and a [`Store`] for its saves. It then passes on each [`Input`] with its
//! time, paints the rows that have changed, and asks for sound as it needs it. Unlike the rest of this crate's face, this
//! module may change from one release to the next.

mod cells;
mod grid;
mod packed_story;
mod pictures;
mod saves;

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use self::cells::ShownCells;
pub use self::cells::{ChangedRow, ColoredCell, HostBitmap, PlacedPicture, Repaint};
pub use self::grid::{HostGrid, HostScreen};
pub use self::packed_story::PackedStory;
#[cfg(not(target_family = "wasm"))]
pub(crate) use self::packed_story::{LATE_LIST, LateFile};
pub use self::pictures::{Frame, TextField};
pub use self::saves::ListedSave;
use crate::base::audio::Mixer;
pub use crate::keys::{Input, Key};
use crate::play::progress::Mode;
pub use crate::play::progress::{Store, StoreFlaw};
pub use crate::story::MAX_FILE;
pub use crate::ui::Gesture;
pub use crate::ui::browser::HostRequest;
use crate::ui::plain::Plain;
pub use crate::ui::plain::{TextButton, TextPrompt};
use crate::ui::{App, Context, Launch, Start, USUAL_SIZE, browser};

/// What a host knows of the player.
#[derive(Default)]
pub struct HostOptions {
    /// The dice of every new game, if they are fixed.
    pub seed: Option<u64>,
    /// Where the dice come from otherwise.
    pub entropy: u64,
    /// A language that was asked for by name.
    pub language: Option<String>,
    /// The languages that the player's system asks for, the best first.
    pub locales: Vec<String>,
}

/// The two ways to play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presentation {
    /// On a grid of cells, as in a terminal.
    Pictures,
    /// In lines of text, as in plain play.
    Text,
}

enum FrontEnd {
    Pictures(Box<App>),
    Text(Box<Plain>),
}

/// A story being played in a host.
pub struct EmbeddedGame {
    /// `None` only while one gives way to the other.
    front_end: Option<FrontEnd>,
    /// `None` until the host has told its size.
    screen: Option<HostScreen>,
    /// What the host is showing; `None` if it is to start afresh.
    shown: Option<(HostGrid, ShownCells)>,
    mixer: Option<Mixer>,
}

impl EmbeddedGame {
    /// Opens a story at its title, with pictures.
    pub fn new(story: PackedStory, store: Rc<dyn Store>, options: HostOptions) -> Self {
        let launch = Launch {
            seed: options.seed,
            language: options.language,
            locales: options.locales,
            entropy: options.entropy,
            stays_open: true,
            ..Launch::default()
        };
        let cx = Context::new(Arc::new(story.0), store, launch);
        Self {
            front_end: Some(FrontEnd::Pictures(Box::new(App::new(cx, Start::Opening, USUAL_SIZE)))),
            screen: None,
            shown: None,
            mixer: None,
        }
    }

    fn cx(&mut self) -> &mut Context {
        match self
            .front_end
            .as_mut()
            .expect("a front end is put back as soon as it is taken")
        {
            FrontEnd::Pictures(app) => &mut app.cx,
            FrontEnd::Text(plain) => &mut plain.cx,
        }
    }

    fn app(&mut self) -> Option<&mut App> {
        match &mut self.front_end {
            Some(FrontEnd::Pictures(app)) => Some(app),
            _ => None,
        }
    }

    fn plain(&mut self) -> Option<&mut Plain> {
        match &mut self.front_end {
            Some(FrontEnd::Text(plain)) => Some(plain),
            _ => None,
        }
    }

    /// Where the player is. After a fault, that is the title.
    fn place(&mut self) -> Start {
        if self.cx().fault.is_some() {
            return Start::Title;
        }
        match &self.front_end {
            Some(FrontEnd::Pictures(app)) => app.place(),
            Some(FrontEnd::Text(plain)) => plain.place(),
            None => Start::Title,
        }
    }

    fn go_to(&mut self, place: Start, presentation: Presentation) {
        let mut cx = match self.front_end.take() {
            Some(FrontEnd::Pictures(app)) => app.cx,
            Some(FrontEnd::Text(plain)) => plain.cx,
            None => return,
        };
        if matches!(place, Start::Title) {
            cx.fault = None;
            cx.leave_game();
        }
        self.shown = None;
        self.front_end = Some(match presentation {
            Presentation::Text => FrontEnd::Text(Box::new(Plain::new(cx, place))),
            Presentation::Pictures => FrontEnd::Pictures(Box::new(App::new(cx, place, USUAL_SIZE))),
        });
    }

    /// Shows the place where the player is, in one way or the other.
    pub fn show(&mut self, presentation: Presentation) {
        let place = self.place();
        self.go_to(place, presentation);
    }

    /// Goes to the title, as text.
    pub fn show_title_as_text(&mut self) {
        self.go_to(Start::Title, Presentation::Text);
    }

    /// Starts a new game as text, as `--plain` does, and tells whether it has. It does not if there is any save.
    pub fn begin_as_text(&mut self) -> bool {
        let cx = self.cx();
        let is_playing = cx.session.as_ref().is_some_and(|session| session.mode != Mode::Opening);
        let is_first_visit = !is_playing && cx.files.slots().is_empty();
        if is_first_visit {
            self.go_to(Start::Opening, Presentation::Text);
        }
        is_first_visit
    }

    /// The game of the arcade that is under way, if one is, as a text to keep over a reload.
    pub fn sitting(&mut self) -> Option<String> {
        let place = self.place();
        browser::arcade_session_text(self.cx(), &place)
    }

    /// Goes on with the game that [`EmbeddedGame::sitting`] gave.
    pub fn resume_sitting(&mut self, text: String) {
        if let Some(place) = browser::resume_arcade_session(self.cx(), text) {
            self.go_to(place, Presentation::Pictures);
        }
    }

    /// The host's own words in the player's language, each with its name.
    pub fn labels(&mut self) -> Vec<(&'static str, String)> {
        browser::labels(self.cx())
    }

    /// The fault in the story that has ended play, if one has, and what the player can do about it.
    pub fn fault(&mut self) -> Option<String> {
        let cx = self.cx();
        let report = cx.fault.as_ref()?.render(&cx.story.sources, false);
        Some(match cx.advice_on_fault() {
            Some(advice) => format!("{report}\n\n{advice}"),
            None => report,
        })
    }

    /// Pauses and saves, since the host is out of sight and may be closed without another word.
    pub fn hide(&mut self) {
        if let Some(app) = self.app() {
            app.interrupt();
            app.pause();
        }
        if let Some(session) = &mut self.cx().session {
            session.autosave();
        }
    }

    /// The next left and right samples at some rate; none while it is silent.
    pub fn sound(&mut self, rate: u32, frames: usize) -> Vec<[f32; 2]> {
        let orders = self.cx().take_sounds();
        let mixer = self.mixer.get_or_insert_with(|| Mixer::new(rate));
        for order in orders {
            mixer.apply(order);
        }
        if mixer.is_silent() {
            Vec::new()
        } else {
            mixer.mix(frames)
        }
    }

    /// As text: takes a line that the player has typed after so long.
    pub fn line(&mut self, text: &str, waited: Duration) {
        let Some(plain) = self.plain() else { return };
        if let Some(session) = &mut plain.cx.session {
            session.add_time(waited);
        }
        plain.input(text);
    }

    /// As text: saves, and gives what there is to print.
    pub fn output(&mut self) -> String {
        let Some(plain) = self.plain() else {
            return String::new();
        };
        plain.autosave();
        plain.take_output()
    }

    /// As text: what can be answered now.
    pub fn prompt(&mut self) -> TextPrompt {
        self.plain().map(|plain| plain.prompt()).unwrap_or_default()
    }

    /// As text: whether the story has ended, or has broken.
    pub fn is_over(&mut self) -> bool {
        self.plain().is_some_and(|plain| plain.is_over())
    }
}

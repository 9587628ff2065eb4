//! The terminal as a place to paint frames: what is on it, how it shows pictures, and whether it is keeping up.

use std::io;
use std::time::{Duration, Instant};

use super::answers::{self, OwedAnswers, TerminalAbilities, TerminalAnswer, WindowSize};
use super::environment;
use super::terminal::{self, Terminal};
use crate::play::progress::PictureMode;
use crate::screen::{BEGIN_FRAME, Depth, END_FRAME, Graphics, Look, Screen};
use crate::ui::App;

/// After a frame of so many bytes, the terminal is asked a question, and its answer says that the frame has arrived.
/// Otherwise megabytes of frames could queue up in an SSH link, and the picture would run on after the keys had stopped.
const LARGE_FRAME: usize = 8 << 10;
/// How many large frames may be on their way. With two, a long round trip alone does not slow the picture down.
const FRAMES_IN_FLIGHT: usize = 2;
/// After this long, an answer is taken to be lost.
const LOST_AFTER: Duration = Duration::from_secs(10);
/// How long leaving waits for a terminal that has never answered.
const FIRST_ANSWER_WAIT: Duration = Duration::from_secs(1);

/// The terminal, and what is known of it.
pub struct Display {
    /// `None` while it has been given back.
    terminal: Option<Terminal>,
    size: WindowSize,
    /// `None` when nothing is known to be on the terminal, so that the next frame is sent whole.
    shown: Option<ShownScreen>,
    abilities: TerminalAbilities,
    /// The size that the terminal had when it was last asked about itself, and the time of the latest question of any kind.
    asked: Option<(WindowSize, Instant)>,
    pub owed: OwedAnswers,
}

/// A screen, with the ways of drawing that it was made for.
struct ShownScreen {
    screen: Screen,
    ways: (Look, Option<Graphics>),
}

impl Display {
    /// Takes the terminal over.
    pub fn open(size: WindowSize) -> io::Result<Self> {
        Ok(Self {
            terminal: Some(Terminal::take()?),
            size,
            shown: None,
            abilities: TerminalAbilities::default(),
            asked: None,
            owed: OwedAnswers::default(),
        })
    }

    /// Gives the terminal back, once it has said all that it was asked. A later answer would be typed into the shell.
    pub fn close(&mut self) {
        if let Some((_, asked_at)) = self.asked {
            let patience = if self.abilities.has_answered {
                LOST_AFTER
            } else {
                FIRST_ANSWER_WAIT
            };
            while self.owed.count() > 0 && asked_at.elapsed() < patience {
                std::thread::sleep(Duration::from_millis(2));
            }
        }
        self.terminal = None;
        self.shown = None;
    }

    /// Takes the terminal over again.
    pub fn reopen(&mut self) -> io::Result<()> {
        self.terminal = Some(Terminal::take()?);
        Ok(())
    }

    /// Takes note that anything may be on the terminal.
    pub fn forget_screen(&mut self) {
        self.shown = None;
    }

    pub fn hear(&mut self, answer: TerminalAnswer) {
        self.abilities.hear(answer, self.size);
    }

    /// Whether earlier frames are still on their way, so that this one had better be dropped.
    pub fn is_behind(&self) -> bool {
        let Some((_, asked_at)) = self.asked else { return false };
        if !self.abilities.has_answered || self.owed.count() < FRAMES_IN_FLIGHT {
            return false;
        }
        if asked_at.elapsed() < LOST_AFTER {
            return true;
        }
        self.owed.take_one();
        false
    }

    /// Sends a frame, and gives the time at which the write began. A key from before that time is stale; one from after it
    /// may not be, since the player can answer before the write returns.
    pub fn paint(&mut self, app: &mut App) -> io::Result<Instant> {
        let mut look = environment::look(app.cx.is_ascii());
        let can_show_pictures = !look.ascii && look.depth != Depth::None;
        let mode = if can_show_pictures {
            app.cx.picture_mode()
        } else {
            PictureMode::Blocks
        };
        if mode != PictureMode::Blocks {
            self.ask_about_terminal()?;
        }
        let graphics = self.abilities.graphics(mode, self.size);
        if graphics.is_some() {
            // Such a terminal has full colour too, though `TERM` may not say so.
            look.depth = Depth::True;
        }
        let ways = (look, graphics);
        self.shown.take_if(|shown| shown.ways != ways);

        let Some(terminal) = &mut self.terminal else {
            return Err(io::ErrorKind::NotConnected.into());
        };
        let mut wipe: &[u8] = &[];
        if self.shown.is_none() {
            wipe = terminal.start_afresh(graphics.map(|graphics| graphics.protocol));
        }
        let shown = self.shown.get_or_insert_with(|| ShownScreen {
            screen: Screen::with_graphics(self.size.columns, self.size.rows, ways.0, graphics),
            ways,
        });
        let frame = shown.screen.frame(|canvas| app.draw(canvas));
        let mut bytes = if wipe.is_empty() {
            frame.to_vec()
        } else {
            [BEGIN_FRAME, wipe, frame, END_FRAME].concat()
        };
        if bytes.len() >= LARGE_FRAME && self.abilities.has_answered {
            bytes.extend(answers::ASK_ATTRIBUTES);
            self.owed.add_one();
            self.asked = self.asked.map(|(size, _)| (size, Instant::now()));
        }
        let began = Instant::now();
        terminal.set_mouse(app.cx.settings.mouse)?;
        terminal.write(&bytes)?;
        Ok(began)
    }

    /// Asks the terminal what it can do, the first time; and how large its cells are, whenever that may have changed.
    fn ask_about_terminal(&mut self) -> io::Result<()> {
        let first_questions = match self.asked {
            None if environment::may_ask_terminal() => answers::ASK_ABILITIES,
            Some((size, _)) if size != self.size && self.abilities.has_answered => b"",
            _ => return Ok(()),
        };
        let Some(terminal) = &mut self.terminal else {
            return Ok(());
        };
        self.asked = Some((self.size, Instant::now()));
        self.owed.add_one();
        // Some terminals print a question that they do not know, so a whole frame follows.
        self.shown = None;
        terminal.write(&[first_questions, answers::ASK_SIZES, answers::ASK_ATTRIBUTES].concat())
    }

    pub fn follow_size(&mut self, app: &mut App, now: Duration) {
        let size = terminal::size();
        if size != self.size {
            self.size = size;
            self.shown = None;
        }
        if self.shown.is_none() {
            app.resize((size.columns.into(), size.rows.into()), now);
        }
    }
}

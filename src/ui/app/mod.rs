//! The full-screen game: a stack of pages, and the clock that drives the one on top.

mod codes;
mod draw;
mod input;
mod restore_point;
mod stack;

use std::time::Duration;

use self::codes::CodeTyping;
use super::Context;
use super::page::{Navigation, Page, Start};
use crate::base::text::theme;
use crate::keys::{EscapeJoiner, Key, PromptGate};
use crate::play::progress::Mode;
use crate::screen::Rect;
use crate::screen::widgets::Press;
use crate::story::Story;

/// The least columns and rows that the game is played in.
pub const MIN_SIZE: (i32, i32) = (80, 24);

/// Tells one thing that the player is asked from the next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct QuestionKey {
    open_pages: usize,
    /// The top page's [`Page::question_number`].
    number: u64,
}

/// The whole full-screen game, as a function of inputs and time.
pub struct App {
    /// What its pages share.
    pub cx: Context,
    /// The open pages, the bottom one first.
    pages: Vec<Box<dyn Page>>,
    escape: EscapeJoiner,
    gate: PromptGate,
    typing: CodeTyping,
    /// The question that the gate was last closed for.
    question: QuestionKey,
    /// What could be clicked in the last frame.
    click_targets: Vec<(Rect, Press)>,
    /// The target that the mouse button went down on.
    pressed_target: Option<(Rect, Press)>,
    /// When something that moves needs its next frame.
    next_frame: Option<Duration>,
    /// The terminal's columns and rows.
    size: (i32, i32),
}

impl App {
    /// The game on a terminal whose `size` is in columns and rows.
    pub fn new(cx: Context, start: Start, size: (i32, i32)) -> Self {
        let pages = stack::first_pages(start, &cx);
        let mut app = Self {
            cx,
            pages,
            escape: EscapeJoiner::default(),
            gate: PromptGate::default(),
            typing: CodeTyping::default(),
            question: QuestionKey::default(),
            click_targets: Vec::new(),
            pressed_target: None,
            next_frame: None,
            size,
        };
        app.resize(size, Duration::ZERO);
        app
    }

    /// Whether the player has left, or the story has broken.
    pub fn is_over(&self) -> bool {
        self.pages.is_empty() || self.cx.fault.is_some()
    }

    /// Where the player is.
    pub fn place(&self) -> Start {
        self.pages
            .iter()
            .rev()
            .find_map(|page| page.place())
            .unwrap_or(Start::Title)
    }

    fn is_too_small(&self) -> bool {
        self.size.0 < MIN_SIZE.0 || self.size.1 < MIN_SIZE.1
    }

    /// Follows the terminal's size. While it is too small, everything waits.
    pub fn resize(&mut self, size: (i32, i32), now: Duration) {
        self.set_clock(now);
        self.size = size;
        let columns = size.0.max(MIN_SIZE.0);
        let rows_above_hints = size.1.max(MIN_SIZE.1) - 1;
        self.cx.area = Rect::new(0, 0, columns, rows_above_hints);
        if self.is_too_small() {
            self.pause();
        } else {
            self.sync_top_page();
        }
    }

    /// Takes in a story that its author has saved again, or shows what is wrong with it over the last good one.
    pub fn reload(&mut self, story: Result<Story, String>) {
        self.stop_typing_code();
        let is_in_arcade = self
            .cx
            .session
            .as_ref()
            .is_some_and(|session| session.mode == Mode::Arcade);
        let Some(messages) = self.cx.reload(story) else { return };
        if is_in_arcade {
            return;
        }
        self.cx.toasts.clear();
        for message in messages {
            self.cx.toast(message, theme::MAGIC);
        }
        let start = if self.cx.session.is_some() {
            Start::Game(Vec::new())
        } else {
            Start::Title
        };
        self.navigate(Navigation::Reset(start));
    }

    /// Stops the clocks until the next input or tick, as before the program is suspended.
    pub fn pause(&mut self) {
        for page in &mut self.pages {
            page.pause(self.cx.now);
        }
        self.gate.close();
    }

    /// Moves the clock on, never back, and counts the time as play time.
    fn set_clock(&mut self, now: Duration) {
        let passed = now.saturating_sub(self.cx.now);
        self.cx.now += passed;
        if let Some(session) = &mut self.cx.session {
            session.add_time(passed);
        }
    }

    fn are_clocks_running(&self) -> bool {
        !self.is_too_small() && !self.typing.is_certain()
    }

    /// When [`App::tick`] or a new frame is next due. A still screen has no deadline.
    pub fn deadline(&self) -> Option<Duration> {
        let page_deadline = match self.pages.last() {
            Some(page) if self.are_clocks_running() => page.deadline(&self.cx),
            _ => None,
        };
        let deadlines = [
            self.escape.deadline(),
            self.gate.deadline(),
            self.typing.deadline(),
            self.next_frame,
            page_deadline,
        ];
        deadlines.into_iter().flatten().min()
    }

    /// Does whatever is due.
    pub fn tick(&mut self, now: Duration) {
        self.set_clock(now);
        for (key, at) in self.escape.expire(now) {
            self.handle_key(key, at);
        }
        if self.gate.release(now) {
            self.press(Press::Key(Key::Enter));
        }
        self.expire_code(now);
        if self.are_clocks_running() {
            self.with_top_page(|page, cx| {
                if page.deadline(cx).is_some_and(|deadline| deadline <= cx.now) {
                    page.tick(cx);
                }
                Navigation::Stay
            });
        }
    }

    /// Called when the frame has reached the terminal. Slow work that no frame should wait for is done now.
    pub fn painted(&mut self, now: Duration) {
        if !self.is_too_small() {
            self.gate.painted(now);
        }
        let warning_before = self.cx.warning().map(str::to_owned);
        if !self.typing.may_be_undone()
            && let Some(session) = &mut self.cx.session
        {
            session.autosave_if_due();
        }
        let had_problems = self.announce_problems();
        if had_problems || self.cx.warning() != warning_before.as_deref() {
            self.next_frame = Some(now);
        }
    }

    /// Shows a notice for each new problem with the player's files, and tells whether there was any.
    fn announce_problems(&mut self) -> bool {
        let problems = self.cx.take_problems();
        let has_problems = !problems.is_empty();
        for problem in problems {
            self.cx.toast(problem, theme::BAD);
        }
        has_problems
    }
}

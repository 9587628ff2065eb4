//! The full-screen game: a stack of pages, and the clock that drives the one on top.

mod codes;
mod draw;
mod input;
mod notices;
mod pointer;
mod restore_point;
mod stack;

use std::time::Duration;

use self::codes::CodeTyping;
pub use self::pointer::Gesture;
use self::pointer::Pointer;
use super::page::{Navigation, Page, Start};
use super::{Context, Viewport};
use crate::base::text::theme;
use crate::keys::{EscapeJoiner, Key, PromptGate};
use crate::play::progress::Mode;
use crate::screen::widgets::Press;
use crate::story::Story;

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
    pointer: Pointer,
    /// The time of the last input.
    last_input: Duration,
    /// When something that moves needs its next frame.
    next_frame: Option<Duration>,
    viewport: Viewport,
    /// Whether the host keeps Esc for itself, as a browser does in full screen. F10 then stands in for it.
    pub lacks_escape: bool,
}

impl App {
    /// The game on a terminal whose `size` is in columns and rows.
    pub fn new(mut cx: Context, start: Start, size: (i32, i32)) -> Self {
        let pages = stack::first_pages(start, &mut cx);
        let mut app = Self {
            cx,
            pages,
            escape: EscapeJoiner::default(),
            gate: PromptGate::default(),
            typing: CodeTyping::default(),
            question: QuestionKey::default(),
            pointer: Pointer::default(),
            last_input: Duration::ZERO,
            next_frame: None,
            viewport: Viewport::default(),
            lacks_escape: false,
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
        if let Some(session) = &self.cx.session
            && session.mode == Mode::Opening
        {
            return Start::Title;
        }
        self.pages
            .iter()
            .rev()
            .find_map(|page| page.place())
            .unwrap_or(Start::Title)
    }

    fn is_too_small(&self) -> bool {
        self.viewport.is_too_small()
    }

    /// Follows the terminal's size.
    pub fn resize(&mut self, size: (i32, i32), now: Duration) {
        self.set_viewport(Viewport::terminal(size), now);
    }

    /// Follows the screen. While it is too small, everything waits.
    pub fn set_viewport(&mut self, viewport: Viewport, now: Duration) {
        self.set_clock(now);
        self.viewport = viewport;
        (self.cx.area, _) = viewport.split();
        self.cx.tap = viewport.tap;
        self.pointer.forget_places();
        if self.is_too_small() {
            self.pause();
        } else {
            self.sync_top_page();
        }
    }

    /// Takes in a story that its author has saved again, or shows what is wrong with it over the last good one.
    pub fn reload(&mut self, story: Result<Story, String>) {
        self.stop_typing_code();
        let mode = self.cx.session.as_ref().map(|session| session.mode);
        let Some(messages) = self.cx.reload(story) else { return };
        if mode == Some(Mode::Arcade) {
            return;
        }
        self.cx.toasts.clear();
        for message in messages {
            self.cx.toast(message, theme::MAGIC);
        }
        let start = match mode {
            Some(Mode::Opening) => Start::Opening,
            Some(_) => Start::Game(Vec::new()),
            None => Start::Title,
        };
        self.navigate(Navigation::Reset(start));
    }

    /// The columns and rows that the screen at hand needs beside the hint bar, if it cannot make do with any size.
    pub fn least_area(&self) -> Option<(i32, i32)> {
        self.pages[self.top_screen_index()?].least_area(&self.cx)
    }

    /// Opens the menu over a game that runs in real time, since the player has looked away.
    pub fn interrupt(&mut self) {
        if self.pages.last().is_some_and(|page| page.runs_in_real_time(&self.cx)) {
            self.press(Press::Key(Key::Esc));
        }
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

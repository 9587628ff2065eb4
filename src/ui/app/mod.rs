//! The full-screen game: a stack of pages, and the way from an input to the one on top.

mod codes;
mod restore_point;

use std::time::Duration;

use self::codes::CodeTyping;
use super::page::{Guard, Next, Page, Start};
use super::reader::Reader;
use super::{Context, pages, words};
use crate::base::text::{self, theme};
use crate::keys::{self, ANY_KEY, ANY_TEXT, Binding, Command, EscapeJoiner, Gate, Input, Key, Verdict};
use crate::play::progress::Mode;
use crate::screen::widgets::{self, Paint, Press};
use crate::screen::{Canvas, Rect};

/// The least columns and rows that the game is played in.
pub const MIN_SIZE: (i32, i32) = (80, 24);
/// The most notices on screen at once.
const TOASTS_SHOWN: usize = 5;
/// The most that wait their turn.
const TOASTS_KEPT: usize = 15;

/// The whole full-screen game, as a function of inputs and time.
pub struct App {
    /// What its pages share.
    pub cx: Context,
    pages: Vec<Box<dyn Page>>,
    escape: EscapeJoiner,
    gate: Gate,
    typing: CodeTyping,
    /// The page and question that the gate was last closed for.
    asked: (usize, u64),
    /// What could be clicked in the last frame, and what the button went down on.
    spots: Vec<(Rect, Press)>,
    pressed: Option<(Rect, Press)>,
    wake: Option<Duration>,
    size: (i32, i32),
}

impl App {
    /// The game on a terminal of that size.
    pub fn new(cx: Context, start: Start, size: (i32, i32)) -> Self {
        let pages = first_pages(start, &cx);
        let mut app = Self {
            cx,
            pages,
            escape: EscapeJoiner::default(),
            gate: Gate::default(),
            typing: CodeTyping::default(),
            asked: (0, 0),
            spots: Vec::new(),
            pressed: None,
            wake: None,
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
        self.cx.area = Rect::new(0, 0, size.0.max(MIN_SIZE.0), size.1.max(MIN_SIZE.1) - 1);
        if self.is_too_small() {
            self.pause()
        } else {
            self.go(Next::Stay)
        }
    }

    /// Takes in a story that its author has saved again, or shows what is wrong with it over the last good one.
    pub fn reload(&mut self, story: Result<crate::story::Story, String>) {
        self.stop_typing_code();
        let in_arcade = self
            .cx
            .session
            .as_ref()
            .is_some_and(|session| session.mode == Mode::Arcade);
        let Some(news) = self.cx.reload(story).filter(|_| !in_arcade) else {
            return;
        };
        self.cx.toasts.clear();
        for news in news {
            self.cx.toast(news, theme::MAGIC);
        }
        self.go(Next::Reset(if self.cx.session.is_some() {
            Start::Game(Vec::new())
        } else {
            Start::Title
        }));
    }

    /// Stops the clocks until the next input or tick, as before the program is suspended.
    pub fn pause(&mut self) {
        for page in &mut self.pages {
            page.pause(self.cx.now);
        }
        self.gate.close();
    }

    fn set_clock(&mut self, now: Duration) {
        let passed = now.saturating_sub(self.cx.now);
        self.cx.now += passed;
        if let Some(session) = &mut self.cx.session {
            session.add_time(passed);
        }
    }

    /// Takes an input that was made `at` that time.
    pub fn input(&mut self, input: Input, at: Duration) {
        self.set_clock(at);
        if !matches!(input, Input::Key(_)) {
            self.stop_typing_code();
        }
        match input {
            Input::Key(key) => {
                for (key, at) in self.escape.push(key, at) {
                    self.key(key, at);
                }
            }
            _ if self.is_too_small() || self.gate.is_stale(at) && self.guard() != Guard::Open => {}
            Input::Paste(text) => {
                if let Some(field) = self.field() {
                    field.insert(&text);
                }
            }
            Input::Press(x, y) => {
                self.pressed = self.spots.iter().rev().find(|(place, _)| place.contains(x, y)).copied()
            }
            Input::Release(x, y) => {
                if let Some((_, press)) = self.pressed.take().filter(|(place, _)| place.contains(x, y)) {
                    self.press(if matches!(press, Press::At(..)) {
                        Press::At(x, y)
                    } else {
                        press
                    });
                }
            }
            Input::Wheel(by) => self.on_top(|page, cx| page.wheel(by, cx)),
        }
    }

    /// The line that is being typed, if one is.
    pub fn field(&mut self) -> Option<&mut widgets::Field> {
        self.pages.last_mut()?.field()
    }

    fn guard(&self) -> Guard {
        self.pages.last().map_or(Guard::Open, |page| page.guard(&self.cx))
    }

    fn key(&mut self, key: Key, at: Duration) {
        if key == Key::Ctrl('c') {
            return self.go(Next::Quit);
        }
        let Some(page) = self.pages.last().filter(|_| !self.is_too_small()) else {
            return;
        };
        let takes_text = page
            .bindings(&self.cx)
            .iter()
            .any(|binding| binding.keys.contains(&ANY_TEXT));
        let confirms = key == Key::Enter || key.confirms() && !takes_text || self.heard(key) == [Key::Enter];
        let verdict = confirms.then(|| self.gate.confirm(at));
        if verdict.is_none() && self.gate.other_key() {
            self.press(Press::Key(Key::Enter));
        }
        if self.is_taken_by_code(key, at) {
            return;
        }
        let heard = self.heard(key);
        let never_harms = matches!(heard[..], [Key::Esc | Key::Command(Command::Cheat | Command::Mute)]);
        match (self.guard(), verdict) {
            (Guard::Open, _) => {}
            _ if self.gate.is_stale(at) && !never_harms => return,
            (Guard::Deliberate, Some(Verdict::Held)) => return,
            (Guard::Deliberate, Some(Verdict::Unsure)) => return self.gate.hold_back(at),
            _ => {}
        }
        let depth = self.pages.len();
        for key in heard {
            // The rest of a Hangul syllable was not meant for a page that its first key has opened.
            if self.pages.len() == depth {
                self.press(Press::Key(key));
            }
        }
    }

    /// What the top page hears of a key.
    fn heard(&self, key: Key) -> Vec<Key> {
        keys::takes(&self.bindings(), &self.cx.settings.keys, key)
    }

    /// The keys that do something just now.
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = self
            .pages
            .last()
            .map(|page| page.bindings(&self.cx))
            .unwrap_or_default();
        if !bindings.iter().any(|binding| binding.keys.contains(&ANY_KEY)) {
            bindings.push(Binding::command(Command::Mute, None));
        }
        bindings
    }

    /// Whether a key would keep the game waiting for the disk.
    pub fn waits_for_disk(&self, key: Key) -> bool {
        matches!(
            self.heard(key)[..],
            [Key::Command(Command::QuickSave | Command::QuickLoad | Command::Mute)]
        )
    }

    fn press(&mut self, press: Press) {
        if press == Press::Key(Key::Command(Command::Mute)) {
            let news = self.cx.toggle_mute();
            return self.cx.toast(news, theme::SOFT);
        }
        self.on_top(|page, cx| page.press(press, cx));
    }

    fn on_top(&mut self, act: impl FnOnce(&mut dyn Page, &mut Context) -> Next) {
        if let Some(page) = self.pages.last_mut().filter(|_| self.cx.fault.is_none()) {
            let next = act(&mut **page, &mut self.cx);
            self.go(next);
        }
    }

    /// Changes pages, and lets the one that ends up on top catch up.
    fn go(&mut self, mut next: Next) {
        loop {
            if !matches!(next, Next::Stay) {
                self.pause();
                (self.spots, self.pressed) = (Vec::new(), None);
            }
            match next {
                Next::Stay => {}
                Next::Open(page) => {
                    // Notices that have been seen would only cover it.
                    self.cx.toasts.retain(|toast| toast.until.is_none());
                    self.pages.push(page);
                }
                Next::Close => _ = self.pages.pop(),
                Next::Swap(page) => _ = self.pages.splice(self.pages.len().saturating_sub(1).., [page]),
                Next::Resume => while self.pages.pop_if(|page| !page.is_screen()).is_some() {},
                Next::Play(game) => {
                    self.cx.toasts.retain(|toast| toast.until.is_none());
                    self.pages.push(Box::new(Reader::new(Some(game))));
                }
                Next::Reset(start) => self.pages = first_pages(start, &self.cx),
                Next::Quit => self.pages.clear(),
            }
            let Some(page) = self.pages.last_mut().filter(|_| self.cx.fault.is_none()) else {
                return;
            };
            next = page.sync(&mut self.cx);
            if matches!(next, Next::Stay) {
                break;
            }
        }
        let asked = (self.pages.len(), self.pages.last().map_or(0, |page| page.question()));
        if std::mem::replace(&mut self.asked, asked) != asked {
            self.gate.close();
            self.pressed = None;
        }
        self.announce_problems();
    }

    fn announce_problems(&mut self) -> bool {
        let problems = self.cx.take_problems();
        for problem in &problems {
            self.cx.toast(problem.clone(), theme::BAD);
        }
        !problems.is_empty()
    }

    fn are_clocks_running(&self) -> bool {
        !self.is_too_small() && !self.typing.is_certain()
    }

    /// When [`App::tick`] or a new frame is next due. A still screen has no deadline.
    pub fn deadline(&self) -> Option<Duration> {
        let page = if self.are_clocks_running() {
            self.pages.last().and_then(|page| page.deadline(&self.cx))
        } else {
            None
        };
        [
            self.escape.deadline(),
            self.gate.deadline(),
            self.typing.deadline(),
            self.wake,
            page,
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Does whatever is due.
    pub fn tick(&mut self, now: Duration) {
        self.set_clock(now);
        for (key, at) in self.escape.expire(now) {
            self.key(key, at);
        }
        if self.gate.release(now) {
            self.press(Press::Key(Key::Enter));
        }
        if self.typing.deadline().is_some_and(|deadline| deadline <= now) {
            self.stop_typing_code();
        }
        if self.are_clocks_running() {
            self.on_top(|page, cx| {
                if page.deadline(cx).is_some_and(|deadline| deadline <= cx.now) {
                    page.tick(cx);
                }
                Next::Stay
            });
        }
    }

    /// Draws the frame for the time of the last input or tick.
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let story = self.cx.story.clone();
        let canvas = &mut canvas.themed(story.header.palette.as_ref());
        let mut paint = Paint {
            keys: self.cx.settings.keys,
            now: self.cx.now,
            language: self.cx.language().into(),
            calm: self.cx.settings.reduced_motion,
            ..Paint::default()
        };
        canvas.fill(canvas.area(), theme::NIGHT);
        if self.is_too_small() {
            let message = self.cx.fill(words::TOO_SMALL, &[&self.size.0, &self.size.1]);
            let place = canvas
                .area()
                .centered(44, widgets::height(&message, canvas.area().w.min(44)));
            widgets::paragraph(canvas, place, &message.into(), theme::ACCENT);
        } else {
            let first = self.pages.iter().rposition(|page| page.is_screen()).unwrap_or(0);
            // The screen, and the one box on top; boxes in between would only be clutter.
            let top = self.pages.len().saturating_sub(first + 1);
            for (depth, page) in self.pages[first..]
                .iter_mut()
                .enumerate()
                .filter(|&(depth, _)| depth == 0 || depth == top)
            {
                // Only the top page is clicked, typed in or animated.
                (paint.spots, paint.wake) = (Vec::new(), None);
                canvas.caret(None);
                if depth > 0 && canvas.has_shades() {
                    canvas.tint(self.cx.area, theme::NIGHT, 55);
                }
                page.draw(&mut canvas.within(self.cx.area), &self.cx, &mut paint);
            }
            let bindings = self
                .pages
                .last()
                .map(|page| page.bindings(&self.cx))
                .unwrap_or_default();
            widgets::hint_bar(canvas, canvas.area().split_bottom(1).1, &bindings, &mut paint);
            self.draw_toasts(canvas, &mut paint);
            self.draw_warning(canvas);
            super::workshop::draw_complaint(canvas, &self.cx);
        }
        (self.spots, self.wake) = (paint.spots, paint.wake);
    }

    /// Draws the warning that progress is not being saved, at the left of the top row.
    fn draw_warning(&self, canvas: &mut Canvas) {
        let Some(warning) = self.cx.warning() else { return };
        let place = self.cx.area.row(0).split_left(text::width(warning) + 3).0;
        canvas.fill(place, theme::PANEL);
        canvas.repeat(place.split_left(1).0, '▌', theme::BAD);
        widgets::paragraph(canvas, place.split_left(2).1, &warning.into(), theme::BAD.bold());
    }

    fn draw_toasts(&mut self, canvas: &mut Canvas, paint: &mut Paint) {
        let mut room = self
            .pages
            .last()
            .map(|page| page.notice_area(&self.cx))
            .unwrap_or_default();
        let toasts = &mut self.cx.toasts;
        toasts.retain(|toast| toast.until.is_none_or(|until| until > paint.now));
        toasts.drain(..toasts.len().saturating_sub(TOASTS_KEPT));
        for toast in toasts.iter_mut().take(TOASTS_SHOWN) {
            let columns = text::width(&toast.text);
            paint.wake_at(
                *toast
                    .until
                    .get_or_insert(paint.now + Duration::from_millis(2200 + 35 * columns as u64)),
            );
            let columns = columns.min(room.w - 3).min(60);
            let (rows, rest) = room.split_top(widgets::height(&toast.text, columns));
            let place = rows.split_right(columns + 3).1;
            canvas.fill(place, theme::PANEL);
            canvas.repeat(place.split_left(1).0, '▌', toast.style);
            widgets::paragraph(
                canvas,
                place.split_left(2).1.split_right(1).0,
                &toast.text.as_str().into(),
                toast.style,
            );
            room = rest;
        }
    }

    /// The frame has reached the terminal. Slow work that no frame should wait for is done now.
    pub fn painted(&mut self, now: Duration) {
        if !self.is_too_small() {
            self.gate.painted(now);
        }
        let warning = self.cx.warning().map(str::to_owned);
        if !self.typing.may_be_undone()
            && let Some(session) = &mut self.cx.session
        {
            session.autosave_if_due();
        }
        if self.announce_problems() || self.cx.warning() != warning.as_deref() {
            self.wake = Some(now);
        }
    }
}

/// The pages of a fresh start, the bottom one first. A save that did not fit the story exactly gets a note on top.
fn first_pages(start: Start, cx: &Context) -> Vec<Box<dyn Page>> {
    match start {
        Start::Title => vec![Box::new(pages::Title::default())],
        // With nothing to quit to, the arcade is left for the title screen.
        Start::Arcade(game) if cx.launch.stays_open => {
            let mut stack: Vec<Box<dyn Page>> = vec![Box::new(pages::Title::new(cx)), Box::new(pages::arcade())];
            if let Some(game) = game {
                stack.push(Box::new(pages::arcade_game(game)));
            }
            stack
        }
        Start::Arcade(game) => vec![Box::new(
            game.map_or_else(pages::arcade, pages::arcade_game).into_screen(),
        )],
        Start::Sitting(game) => {
            let mut stack = first_pages(Start::Arcade(Some(game.clone())), cx);
            stack.push(Box::new(Reader::new(Some(game))));
            stack
        }
        Start::Game(caveats) if caveats.is_empty() => vec![Box::new(Reader::new(None))],
        Start::Game(caveats) => {
            let text: Vec<String> = caveats.iter().map(|caveat| caveat.words(cx.language())).collect();
            vec![
                Box::new(Reader::new(None)),
                Box::new(pages::Note::new(cx.say(words::LOAD), text.join("\n"))),
            ]
        }
    }
}

//! The full-screen game with a made-up clock and no terminal.

use std::rc::Rc;
use std::time::Duration;

use madang::base::text::width;
use madang::keys::{Input, Key};
use madang::play::progress::{Memory, Session};
use madang::screen::{Look, Screen};
use madang::ui::{App, Context, Start, Viewport};

/// Plays the full-screen game by keys and clicks, and looks at its screen.
pub struct Player {
    pub app: App,
    pub screen: Screen,
    pub now: Duration,
    /// What the last frame sent.
    pub sent: Vec<u8>,
}

impl Player {
    /// Opens the game on a screen of 80×24, and draws its first frame.
    pub fn open(cx: Context, start: Start, look: Look) -> Self {
        let mut player = Self {
            app: App::new(cx, start, (80, 24)),
            screen: Screen::new(80, 24, look),
            now: Duration::ZERO,
            sent: Vec::new(),
        };
        player.paint();
        player
    }

    /// A new game, with its first line typed out.
    pub fn begin(mut cx: Context, look: Look) -> Self {
        cx.new_game(None);
        let mut player = Self::open(cx, Start::Game(Vec::new()), look);
        player.wait(1000);
        player
    }

    /// A new game of a story of one file, with its saves in `store`.
    pub fn on(store: &Rc<Memory>, yaml: &str) -> Self {
        Self::begin(super::context(super::story(yaml), store.clone()), Look::default())
    }

    /// A new game of a story of one file, for a player who has no saves.
    pub fn new(yaml: &str) -> Self {
        Self::on(&Rc::default(), yaml)
    }

    pub fn paint(&mut self) {
        self.sent = self.screen.frame(|canvas| self.app.draw(canvas)).to_vec();
        self.app.painted(self.now);
    }

    /// Lets time pass. All that is due is done on time, though no more than ten frames a second are drawn.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(millis);
        let mut painted_at = self.now;
        while self.now < end {
            let due = self
                .app
                .deadline()
                .map_or(end, |due| due.max(self.now + Duration::from_millis(5)));
            self.now = due.min(end);
            self.app.tick(self.now);
            if self.now == end || self.now >= painted_at + Duration::from_millis(100) {
                self.paint();
                painted_at = self.now;
            }
        }
        self
    }

    /// Makes an input, and draws the next frame without letting time pass.
    pub fn input(&mut self, input: Input) -> &mut Self {
        self.app.input(input, self.now);
        self.app.tick(self.now);
        self.paint();
        self
    }

    /// Presses a key, and draws the next frame without letting time pass.
    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.input(Input::Key(key))
    }

    /// Presses keys as a calm player does, a second apart.
    pub fn press(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.tap(key).wait(1000);
        }
        self
    }

    /// Types a text quickly.
    pub fn write(&mut self, text: &str) -> &mut Self {
        for c in text.chars() {
            self.tap(Key::Char(c)).wait(20);
        }
        self
    }

    /// Presses Enter until `text` shows.
    #[track_caller]
    pub fn read_until(&mut self, text: &str) -> &mut Self {
        for _ in 0..60 {
            if !self.text().contains(text) {
                self.press(&[Key::Enter]);
            }
        }
        self.sees(&[text])
    }

    /// The column and row of `text`, on the lowest row that has it.
    #[track_caller]
    pub fn find(&self, text: &str) -> (i32, i32) {
        for (y, row) in self.screen.rows().iter().enumerate().rev() {
            if let Some((before, _)) = row.split_once(text) {
                return (width(before), y as i32);
            }
        }
        panic!("`{text}` is not on screen:\n{}", self.text());
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        self.click_at(self.find(text)).wait(1000)
    }

    /// Clicks on a column and row, without letting time pass.
    pub fn click_at(&mut self, (x, y): (i32, i32)) -> &mut Self {
        self.input(Input::Press(x, y)).input(Input::Release(x, y))
    }

    /// Opens the Esc menu and picks from it, all by mouse.
    #[track_caller]
    pub fn menu(&mut self, entry: &str) -> &mut Self {
        self.click("Esc Menu").click(entry)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.set_viewport(Viewport::terminal((columns.into(), rows.into())))
    }

    pub fn set_viewport(&mut self, viewport: Viewport) -> &mut Self {
        self.screen = Screen::new(viewport.columns as u16, viewport.rows as u16, self.screen.look());
        self.app.set_viewport(viewport, self.now);
        self.paint();
        self
    }

    pub fn text(&self) -> String {
        self.screen.rows().join("\n")
    }

    /// Asserts that each of `parts` is on screen.
    #[track_caller]
    pub fn sees(&mut self, parts: &[&str]) -> &mut Self {
        for part in parts {
            super::assert_has(&self.text(), &[part]);
        }
        self
    }

    /// Asserts that `text` is not on screen.
    #[track_caller]
    pub fn misses(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "`{text}` is on screen:\n{}", self.text());
        self
    }

    pub fn session(&self) -> &Session {
        self.app.cx.session.as_ref().unwrap()
    }
}

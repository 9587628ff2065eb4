//! The fishing example, with a player who taps now and then until the sun is low.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use madang::host::Folder;
use madang::keys::{Input, Key};
use madang::play::progress::Memory;
use madang::screen::{Look, Screen};
use madang::ui::{App, Context, Launch, Start};

/// How many ticks are timed. The day in the game has more.
const TICKS: usize = 400;
/// The longest that the game waits between ticks.
const TICK: Duration = Duration::from_millis(170);
const TICKS_PER_TAP: usize = 8;
/// More steps than it takes to get through the story's opening.
const OPENING_STEPS: usize = 20;

struct Angler {
    app: App,
    screen: Screen,
    now: Duration,
}

impl Angler {
    fn new(columns: u16, rows: u16) -> Self {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/fishing");
        let folder = Folder::open(&path).expect("the example is there");
        let story = madang::story::load(&folder).expect("the example is sound");
        let mut cx = Context::new(Arc::new(story), Rc::new(Memory::default()), Launch::default());
        cx.new_game(None);
        Self {
            app: App::new(cx, Start::Game(Vec::new()), (columns.into(), rows.into())),
            screen: Screen::new(columns, rows, Look::default()),
            now: Duration::ZERO,
        }
    }

    fn sees(&self, text: &str) -> bool {
        self.screen.rows().concat().contains(text)
    }

    /// Lets some game time pass, presses a key or else ticks, and draws. Gives the real time that this took.
    fn step(&mut self, wait: Duration, key: Option<Key>) -> Duration {
        self.now += wait;
        let start = Instant::now();
        match key {
            Some(key) => self.app.input(Input::Key(key), self.now),
            None => self.app.tick(self.now),
        }
        self.screen.frame(|canvas| self.app.draw(canvas));
        self.app.painted(self.now);
        start.elapsed()
    }
}

/// The time from each tick of the script to the bytes of its frame.
pub fn tick_times(columns: u16, rows: u16) -> Vec<Duration> {
    let mut angler = Angler::new(columns, rows);
    for _ in 0..OPENING_STEPS {
        let key = if angler.sees("sits still") {
            None
        } else {
            Some(Key::Enter)
        };
        angler.step(Duration::from_secs(1), key);
    }
    let mut times = Vec::new();
    for tick in 0..TICKS {
        if tick.is_multiple_of(TICKS_PER_TAP) {
            angler.step(Duration::ZERO, Some(Key::Enter));
        }
        times.push(angler.step(TICK, None));
        assert!(
            angler.sees("Bowls"),
            "the fishing is over:\n{}",
            angler.screen.rows().join("\n")
        );
    }
    times
}

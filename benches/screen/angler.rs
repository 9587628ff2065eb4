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

/// Fewer than the day has.
const TICKS: usize = 400;
/// The longest that the game waits between ticks.
const TICK: Duration = Duration::from_millis(170);

/// The time from each tick of the script to the bytes of its frame.
pub fn ticks(columns: u16, rows: u16) -> Vec<Duration> {
    let folder = Folder::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/fishing"));
    let story = madang::story::load(&folder.expect("the example is there")).expect("the example is sound");
    let mut cx = Context::new(Arc::new(story), Rc::new(Memory::default()), Launch::default());
    cx.new_game(None);
    let mut app = App::new(cx, Start::Game(Vec::new()), (columns.into(), rows.into()));
    let (mut screen, mut now) = (Screen::new(columns, rows, Look::default()), Duration::ZERO);
    let mut step = |screen: &mut Screen, wait: Duration, key: Option<Key>| {
        now += wait;
        let start = Instant::now();
        match key {
            Some(key) => app.input(Input::Key(key), now),
            None => app.tick(now),
        }
        screen.frame(|canvas| app.draw(canvas));
        app.painted(now);
        start.elapsed()
    };
    let is_fishing = |screen: &Screen| screen.rows().concat().contains("Bowls");
    for _ in 0..20 {
        let key = (!screen.rows().concat().contains("sits still")).then_some(Key::Enter);
        step(&mut screen, Duration::from_secs(1), key);
    }
    let tick = |nth: usize| {
        if nth.is_multiple_of(8) {
            step(&mut screen, Duration::ZERO, Some(Key::Enter));
        }
        let time = step(&mut screen, TICK, None);
        assert!(is_fishing(&screen), "{}", screen.rows().join("\n"));
        time
    };
    (0..TICKS).map(tick).collect()
}

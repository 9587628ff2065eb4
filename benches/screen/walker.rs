//! The real game, with a player who walks on a map.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use madang::keys::{Input, Key};
use madang::play::progress::Memory;
use madang::rules::world::Dice;
use madang::screen::{Look, Screen};
use madang::story::Bundle;
use madang::ui::{App, Context, Launch, Start};

pub struct Walker {
    app: App,
    pub screen: Screen,
    now: Duration,
}

/// A square map with walls, water and a thing to every 66 cells, and a clear row and column through its middle.
fn story(side: usize, is_painted: bool) -> Bundle {
    let (mut dice, mut things, mut glyphs) = (Dice::seeded(1), String::new(), '가'..);
    let mut cell = |x: usize, y: usize| match (x == side / 2, y == side / 2) {
        (true, true) => '@',
        (true, _) | (_, true) => '.',
        _ if (y * side + x).is_multiple_of(66) => glyphs
            .next()
            .inspect(|glyph| things += &format!("{glyph}: {{at: {glyph}, text: {glyph}}},"))
            .unwrap_or('.'),
        _ => dice.pick(&['#', '~', '.', '.', '.', '.', '.', '.']).unwrap_or('.'),
    };
    let grid: String = (0..side)
        .map(|y| format!("      {}\n", String::from_iter((0..side).map(|x| cell(x, y)))))
        .collect();
    let art = if is_painted { "art: ground.png" } else { "" };
    Bundle::of(&format!(
        "story: {{title: Walk, start: start}}\nevents: {{start: [walk: land]}}\nmaps:\n  land:\n    {art}\n    grid: |\n{grid}    \
        tiles: {{'~': {{wall: yes, color: blue}}}}\n    things: {{{things}}}"
    ))
    .with("ground.png", &include_bytes!("../../scenes/art/market_1.png")[..])
}

impl Walker {
    pub fn new(side: usize, is_painted: bool, (columns, rows): (u16, u16)) -> Self {
        let story = madang::story::load(&story(side, is_painted)).unwrap_or_else(|rejected| panic!("{rejected}"));
        let mut cx = Context::new(Arc::new(story), Rc::new(Memory::default()), Launch::default());
        cx.new_game(None);
        let app = App::new(cx, Start::Game(Vec::new()), (columns.into(), rows.into()));
        let mut walker = Self {
            app,
            screen: Screen::new(columns, rows, Look::default()),
            now: Duration::ZERO,
        };
        walker.press(Key::Home);
        walker
    }

    /// All that a key takes, up to the bytes of its frame.
    pub fn press(&mut self, key: Key) {
        self.now += Duration::from_millis(200);
        self.app.input(Input::Key(key), self.now);
        self.screen.frame(|canvas| self.app.draw(canvas));
        self.app.painted(self.now);
    }
}

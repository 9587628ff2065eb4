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

/// A map has a thing in every so many cells.
const CELLS_PER_THING: usize = 66;
/// The tiles that the other cells are picked from: a wall, water, and mostly floor.
const TILES: [char; 8] = ['#', '~', '.', '.', '.', '.', '.', '.'];

/// The game, with the screen that it draws on.
pub struct Walker {
    app: App,
    pub screen: Screen,
    now: Duration,
}

/// A square map with walls, water and things, and a clear row and column through its middle, where the player starts.
fn story(side: usize, ground: Option<&[u8]>) -> Bundle {
    let middle = side / 2;
    let mut dice = Dice::seeded(1);
    let mut thing_glyphs = '가'..;
    let mut things = String::new();
    let mut grid = String::new();
    for y in 0..side {
        let mut row = String::new();
        for x in 0..side {
            if x == middle && y == middle {
                row.push('@');
            } else if x == middle || y == middle {
                row.push('.');
            } else if (y * side + x).is_multiple_of(CELLS_PER_THING) {
                let glyph = thing_glyphs.next().expect("there are syllables enough");
                things += &format!("{glyph}: {{at: {glyph}, text: {glyph}}},");
                row.push(glyph);
            } else {
                row.push(dice.pick(&TILES).expect("there are tiles"));
            }
        }
        grid += &format!("      {row}\n");
    }
    let art = if ground.is_some() { "art: ground.png" } else { "" };
    let yaml = format!(
        "\
story: {{title: Walk, start: start}}
events: {{start: [walk: land]}}
maps:
  land:
    {art}
    grid: |
{grid}    tiles: {{'~': {{wall: yes, color: blue}}}}
    things: {{{things}}}"
    );
    Bundle::of(&yaml).with("ground.png", ground.unwrap_or_default())
}

impl Walker {
    /// A player in the middle of a map of `side` cells each way, on a screen of `columns` and `rows`. The map is drawn
    /// with the image `ground`, or else with the characters of its grid.
    pub fn new(side: usize, ground: Option<&[u8]>, columns: u16, rows: u16) -> Self {
        let story = madang::story::load(&story(side, ground)).unwrap_or_else(|rejected| panic!("{rejected}"));
        let mut cx = Context::new(Arc::new(story), Rc::new(Memory::default()), Launch::default());
        cx.new_game(None);
        let app = App::new(cx, Start::Game(Vec::new()), (columns.into(), rows.into()));
        let mut walker = Self {
            app,
            screen: Screen::new(columns, rows, Look::default()),
            now: Duration::ZERO,
        };
        // This key does nothing but get the first frame drawn.
        walker.press(Key::Home);
        walker
    }

    /// Does all that a key takes, up to the bytes of its frame, and gives how many those are.
    pub fn press(&mut self, key: Key) -> usize {
        self.now += Duration::from_millis(200);
        self.app.input(Input::Key(key), self.now);
        let bytes = self.screen.frame(|canvas| self.app.draw(canvas)).len();
        self.app.painted(self.now);
        bytes
    }
}

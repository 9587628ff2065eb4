//! What a game draws, frame after frame, as strokes that any renderer can follow.

use std::time::Duration;

use madang::base::art::Anchor;
use madang::base::text::{Color, Style, theme, wrap};
use madang::keys::Key;
use madang::rules::world::Dice;
use madang::screen::{Look, Rect, Screen};
use madang::story::Story;

use super::walker::Walker;

/// The rows of the dialogue box.
const BOX_ROWS: i32 = 7;
/// How many frames set the scene before those that are measured.
pub const OPENING_FRAMES: usize = 2;
const BLACK: Color = Color::hex(0x000000);
const GREEN: Color = Color::indexed(2);
const YELLOW: Color = Color::indexed(3);

const ENGLISH: &str = "The last bus leaves at eight minutes to twelve, and you have an excellent view of it doing so. \
    Across the road a paper lantern clears its throat and sets off uphill, though no one is carrying it.";
const HANGUL: &str = "막차는 열두 시 팔 분 전에 떠나고, 당신은 그 뒷모습을 아주 잘 보이는 자리에서 구경한다. \
    길 건너에서 종이 등 하나가 헛기침을 하더니 드는 사람도 없이 언덕을 오르기 시작한다.";

/// One call to a renderer.
#[derive(Clone)]
pub enum Stroke {
    Text { x: i32, y: i32, text: String, style: Style },
    Border(Rect),
}

/// All that is drawn in one frame, from blank.
pub type Frame = Vec<Stroke>;

/// A kind of change from one frame to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    /// Nothing changes.
    Still,
    /// The typewriter adds one letter.
    Letter,
    /// A snake moves by one cell.
    SnakeStep,
    /// One picture of random text art gives way to another.
    Picture,
    /// A page of text scrolls by one row.
    Backlog,
    /// A picture of text art gets a little darker.
    Fade,
    /// The places of the campaign, one after another, in half blocks of any colour.
    CampaignPicture,
    /// One of the campaign's places gets a little darker.
    CampaignFade,
    /// A step to and fro on a bare grid, which leaves the view where it is.
    MapStep,
    /// Steps across a bare grid, each of which moves the view.
    MapAcross,
    /// Steps down a bare grid, each of which moves the view.
    MapDown,
    /// Steps across a painted map.
    PaintedAcross,
}

/// A screen's size and language.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub columns: u16,
    pub rows: u16,
    pub is_hangul: bool,
}

impl Setting {
    pub fn all() -> impl Iterator<Item = Self> {
        let english = |columns, rows| Self {
            columns,
            rows,
            is_hangul: false,
        };
        let hangul = |columns, rows| Self {
            columns,
            rows,
            is_hangul: true,
        };
        [english(80, 24), hangul(80, 24), english(200, 60), hangul(200, 60)].into_iter()
    }

    fn area(self) -> Rect {
        Rect::new(0, 0, self.columns.into(), self.rows.into())
    }

    /// The area above the dialogue box.
    fn stage(self) -> Rect {
        let (stage, _) = self.area().split_bottom(BOX_ROWS);
        stage
    }

    fn prose(self) -> &'static str {
        if self.is_hangul { HANGUL } else { ENGLISH }
    }
}

impl Workload {
    pub const ALL: [Self; 12] = [
        Self::Still,
        Self::Letter,
        Self::SnakeStep,
        Self::Picture,
        Self::Backlog,
        Self::Fade,
        Self::CampaignPicture,
        Self::CampaignFade,
        Self::MapStep,
        Self::MapAcross,
        Self::MapDown,
        Self::PaintedAcross,
    ];

    /// The opening frames, and then `count` more, which may be up to 28.
    pub fn frames(self, setting: Setting, campaign: &Story, count: usize) -> Vec<Frame> {
        let prose = setting.prose();
        let colored = |index| Style::ink(Color::indexed(index));
        let faded_percent = |n: usize| 2 * n as i32 + 1;
        let mut walker = None;
        let mut frames = Vec::new();
        for n in 0..OPENING_FRAMES + count {
            frames.push(match self {
                Self::Still => dialogue(setting, text_art(setting, 0, colored), prose),
                Self::Letter => dialogue(setting, text_art(setting, 0, colored), first_letters(prose, n + 1)),
                Self::SnakeStep => snake(setting, n),
                Self::Picture => dialogue(setting, text_art(setting, n as u64, colored), prose),
                Self::Backlog => backlog(setting, n),
                Self::Fade => {
                    // The game's own fade takes ink and paper to black together.
                    let faded = |color: Color| color.toward(BLACK, faded_percent(n));
                    let style = |index| Style::ink(faded(Color::indexed(index + 8))).on(faded(theme::GLOW));
                    dialogue(setting, text_art(setting, 0, style), prose)
                }
                Self::CampaignPicture => dialogue(setting, background(setting, campaign, n, 0), prose),
                Self::CampaignFade => dialogue(setting, background(setting, campaign, 1, faded_percent(n)), prose),
                Self::MapStep | Self::MapAcross | Self::MapDown | Self::PaintedAcross => {
                    let walker = walker.get_or_insert_with(|| self.walker(setting));
                    walker.press(self.key(n));
                    strokes_of(&walker.screen, setting.area())
                }
            });
        }
        frames
    }

    /// The key that is pressed for a step on a map.
    fn key(self, step: usize) -> Key {
        match self {
            Self::MapDown => Key::Down,
            Self::MapStep if step % 2 == 1 => Key::Left,
            _ => Key::Right,
        }
    }

    /// A player who has walked far enough for the view to follow, if it is to.
    fn walker(self, setting: Setting) -> Walker {
        let is_painted = self == Self::PaintedAcross;
        let ground = is_painted.then_some(&include_bytes!("../../scenes/art/market_1.png")[..]);
        let side = if is_painted { 128 } else { 200 };
        let steps = if is_painted { 8 } else { 18 };
        let mut walker = Walker::new(side, ground, setting.columns, setting.rows);
        for step in 0..steps {
            walker.press(self.key(step));
        }
        walker
    }
}

fn text(x: i32, y: i32, text: &str, style: Style) -> Stroke {
    Stroke::Text {
        x,
        y,
        text: text.into(),
        style,
    }
}

/// The start of `prose`, up to so many letters. Spaces do not count.
fn first_letters(prose: &str, count: usize) -> &str {
    let last = prose.char_indices().filter(|&(_, c)| c != ' ').take(count).last();
    &prose[..last.map_or(0, |(offset, c)| offset + c.len_utf8())]
}

/// Runs of 3 to 12 cells, three in ten of them blank, in the eight styles that `style_of` gives.
fn text_art(setting: Setting, seed: u64, style_of: impl Fn(u8) -> Style) -> Frame {
    let area = setting.stage();
    let mut dice = Dice::seeded(seed);
    let mut strokes = Vec::new();
    for y in 0..area.h {
        let mut x = 0;
        while x < area.w {
            let length = (dice.between(3, 12) as i32).min(area.w - x);
            let glyph = dice
                .pick(&["#", "%", "*", "+", "=", "~", ".", ":"])
                .expect("there are glyphs");
            let style = style_of(dice.between(0, 7) as u8);
            if dice.chance(30) {
                strokes.push(text(x, y, &" ".repeat(length as usize), Style::PLAIN.on(style.paper)));
            } else {
                strokes.push(text(x, y, &glyph.repeat(length as usize), style));
            }
            x += length;
        }
    }
    strokes
}

/// The `nth` picture of a place as the game draws it, `percent` of the way to black.
fn background(setting: Setting, story: &Story, nth: usize, percent: i32) -> Frame {
    let area = setting.stage();
    let pictures: Vec<_> = story.backgrounds.iter().filter_map(|(_, place)| place.art).collect();
    let art = &story.catalog.art[pictures[nth % pictures.len()]];
    let mut screen = Screen::new(setting.columns, setting.rows, Look::default());
    screen.frame(|canvas| {
        canvas.fill(area, theme::NIGHT);
        art.draw(canvas, area, Anchor::Center, Duration::ZERO);
        canvas.tint(area, BLACK, percent);
    });
    strokes_of(&screen, area)
}

/// What a screen shows, as runs of like cells.
fn strokes_of(screen: &Screen, area: Rect) -> Frame {
    let mut strokes = Vec::new();
    for y in 0..area.h {
        // The later columns of a wide glyph have no text.
        let columns: Vec<i32> = (0..area.w).filter(|&x| !screen.cell(x, y).0.is_empty()).collect();
        for run in columns.chunk_by(|&x, &next_x| screen.cell(x, y) == screen.cell(next_x, y)) {
            let (glyph, style) = screen.cell(run[0], y);
            strokes.push(text(run[0], y, &glyph.repeat(run.len()), style));
        }
    }
    strokes
}

/// A picture's `strokes`, with a dialogue box below that shows `line`.
fn dialogue(setting: Setting, mut strokes: Frame, line: &str) -> Frame {
    let (_, place) = setting.area().split_bottom(BOX_ROWS);
    let inside = place.inset(2, 1);
    strokes.push(Stroke::Border(place));
    for (y, row) in (inside.y..).zip(wrap(line, inside.w)) {
        strokes.push(text(inside.x, y, &line[row], Style::PLAIN));
    }
    strokes
}

/// A snake that has run some steps round a rectangle. Its cells are two columns wide.
fn snake(setting: Setting, step: usize) -> Frame {
    const LENGTH: i32 = 12;
    let (header, board) = setting.area().split_top(1);
    let score = if setting.is_hangul {
        "길이 12   별 9/20"
    } else {
        "Length 12   Stars 9/20"
    };
    let star = text(30, 9, "*", Style::ink(YELLOW));
    let mut strokes = vec![text(1, header.y, score, Style::PLAIN), Stroke::Border(board), star];
    for segment in 0..LENGTH {
        let (x, y) = along_rectangle(step as i32 + segment);
        let color = if segment == LENGTH - 1 { YELLOW } else { GREEN };
        strokes.push(text(8 + 2 * x, 5 + y, "██", Style::ink(color)));
    }
    strokes
}

/// The cell that lies so far along the edge of a rectangle, clockwise from its top left corner.
fn along_rectangle(distance: i32) -> (i32, i32) {
    const WIDTH: i32 = 20;
    const HEIGHT: i32 = 10;
    match distance % (2 * (WIDTH + HEIGHT)) {
        n if n < WIDTH => (n, 0),
        n if n < WIDTH + HEIGHT => (WIDTH, n - WIDTH),
        n if n < 2 * WIDTH + HEIGHT => (2 * WIDTH + HEIGHT - n, HEIGHT),
        n => (0, 2 * (WIDTH + HEIGHT) - n),
    }
}

/// A full screen of lines under a heading, scrolled by some rows.
fn backlog(setting: Setting, scrolled: usize) -> Frame {
    let mut strokes = Vec::new();
    for y in 1..setting.area().h - 1 {
        strokes.push(text(
            2,
            y,
            &random_line(setting, scrolled as u64 + y as u64),
            Style::PLAIN,
        ));
    }
    let heading = if setting.is_hangul { "지난 대사" } else { "Backlog" };
    strokes.push(text(2, 0, heading, Style::ink(YELLOW)));
    strokes
}

/// Random words of the prose that fill from half of a row to nearly all of it.
fn random_line(setting: Setting, seed: u64) -> String {
    let columns = i64::from(setting.columns);
    let vocabulary: Vec<&str> = setting.prose().split(' ').collect();
    let mut dice = Dice::seeded(seed);
    let mut words = Vec::new();
    for _ in 0..columns {
        words.push(dice.pick(&vocabulary).expect("the prose has words"));
    }
    let long_line = words.join(" ");
    let width = dice.between(columns / 2, columns - 4) as i32;
    let first_row = wrap(&long_line, width).swap_remove(0);
    long_line[first_row].to_owned()
}

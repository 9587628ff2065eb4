//! What a game draws, frame after frame, as strokes that any renderer can follow.

use madang::base::art::Anchor;
use madang::base::text::{Color, Style, theme, wrap};
use madang::keys::Key;
use madang::rules::world::Dice;
use madang::screen::{Look, Rect, Screen};
use madang::story::Story;

use super::walker::Walker;

/// The rows of the dialogue box.
const BOX: i32 = 7;

const ENGLISH: &str = "The last bus leaves at eight minutes to twelve, and you have an excellent view of it doing so. \
    Across the road a paper lantern clears its throat and sets off uphill, though no one is carrying it.";
const HANGUL: &str = "막차는 열두 시 팔 분 전에 떠나고, 당신은 그 뒷모습을 아주 잘 보이는 자리에서 구경한다. \
    길 건너에서 종이 등 하나가 헛기침을 하더니 드는 사람도 없이 언덕을 오르기 시작한다.";

#[derive(Clone)]
pub enum Stroke {
    Text { x: i32, y: i32, text: String, style: Style },
    Border(Rect),
}

pub type Frame = Vec<Stroke>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    Still,
    Letter,
    SnakeStep,
    Picture,
    Backlog,
    Fade,
    /// The places of the campaign, one after another, in half blocks of any colour.
    CampaignPicture,
    CampaignFade,
    /// A step to and fro on a bare grid, which leaves the view where it is.
    MapStep,
    /// Steps across it, and down it, that each move the view.
    MapAcross,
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
        let both = |(columns, rows)| {
            [false, true].map(|is_hangul| Self {
                columns,
                rows,
                is_hangul,
            })
        };
        [(80, 24), (200, 60)].into_iter().flat_map(both)
    }

    fn area(self) -> Rect {
        Rect::new(0, 0, self.columns.into(), self.rows.into())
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

    /// Two frames that set the scene, and then up to 28 that count.
    pub fn frames(self, setting: Setting, campaign: &Story, count: usize) -> Vec<Frame> {
        let (prose, indexed) = (setting.prose(), |index| Style::ink(Color::indexed(index)));
        let mut walker = None;
        let frame = |n: usize| match self {
            Self::MapStep | Self::MapAcross | Self::MapDown | Self::PaintedAcross => {
                let walker = walker.get_or_insert_with(|| self.walker(setting));
                walker.press(self.key(n));
                strokes_of(&walker.screen, setting.area())
            }
            Self::Still => dialogue(setting, picture(setting, 0, indexed), prose),
            Self::Letter => {
                let letters = prose.char_indices().filter(|(_, c)| *c != ' ');
                let end = letters.map(|(at, c)| at + c.len_utf8()).nth(n);
                dialogue(setting, picture(setting, 0, indexed), &prose[..end.unwrap_or(0)])
            }
            Self::SnakeStep => snake(setting, n),
            Self::Picture => dialogue(setting, picture(setting, n as u64, indexed), prose),
            Self::Backlog => backlog(setting, n),
            Self::Fade => {
                // The game's own fade takes ink and paper to black together.
                let dimmed = |color: Color| color.toward(Color::hex(0), 2 * n as i32 + 1);
                let style = |index| Style::ink(dimmed(Color::indexed(index + 8))).on(dimmed(theme::GLOW));
                dialogue(setting, picture(setting, 0, style), prose)
            }
            Self::CampaignPicture => dialogue(setting, place(setting, campaign, n, 0), prose),
            Self::CampaignFade => dialogue(setting, place(setting, campaign, 1, 2 * n as i32 + 1), prose),
        };
        (0..count + 2).map(frame).collect()
    }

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
        let mut walker = Walker::new(
            if is_painted { 128 } else { 200 },
            is_painted,
            (setting.columns, setting.rows),
        );
        for step in 0..if is_painted { 8 } else { 18 } {
            walker.press(self.key(step));
        }
        walker
    }
}

fn text(x: i32, y: i32, text: &str, ink: Color) -> Stroke {
    Stroke::Text {
        x,
        y,
        text: text.into(),
        style: Style::ink(ink),
    }
}

/// Runs of 3 to 12 cells, three in ten of them blank, in eight colours.
fn picture(setting: Setting, seed: u64, style: impl Fn(u8) -> Style) -> Frame {
    let (area, mut dice, mut strokes) = (setting.area().split_bottom(BOX).0, Dice::seeded(seed), Vec::new());
    for y in 0..area.h {
        let mut x = 0;
        while x < area.w {
            let length = (dice.between(3, 12) as i32).min(area.w - x);
            let (glyph, index) = (
                dice.pick(&["#", "%", "*", "+", "=", "~", ".", ":"]),
                dice.between(0, 7) as u8,
            );
            let (glyph, style) = match glyph.filter(|_| !dice.chance(30)) {
                Some(glyph) => (glyph, style(index)),
                None => (" ", Style::PLAIN.on(style(index).paper)),
            };
            strokes.push(Stroke::Text {
                x,
                y,
                text: glyph.repeat(length as usize),
                style,
            });
            x += length;
        }
    }
    strokes
}

/// The `nth` picture of a place as the game draws it, `percent` of the way to black.
fn place(setting: Setting, story: &Story, nth: usize, percent: i32) -> Frame {
    let (area, mut screen) = (
        setting.area().split_bottom(BOX).0,
        Screen::new(setting.columns, setting.rows, Look::default()),
    );
    let art = story
        .backgrounds
        .iter()
        .filter_map(|(_, place)| place.art)
        .collect::<Vec<_>>();
    screen.frame(|canvas| {
        canvas.fill(area, theme::NIGHT);
        story.catalog.art[art[nth % art.len()]].draw(canvas, area, Anchor::Center, Default::default());
        canvas.tint(area, Color::hex(0), percent);
    });
    strokes_of(&screen, area)
}

/// What a screen shows, as runs of like cells.
fn strokes_of(screen: &Screen, area: Rect) -> Frame {
    let mut strokes = Vec::new();
    for y in 0..area.h {
        let cells: Vec<_> = (0..area.w)
            .map(|x| (x, screen.cell(x, y)))
            .filter(|(_, (glyph, _))| !glyph.is_empty())
            .collect();
        for run in cells.chunk_by(|one, next| one.1 == next.1) {
            let (x, (glyph, style)) = &run[0];
            strokes.push(Stroke::Text {
                x: *x,
                y,
                text: glyph.repeat(run.len()),
                style: *style,
            });
        }
    }
    strokes
}

fn dialogue(setting: Setting, mut strokes: Frame, line: &str) -> Frame {
    let place = setting.area().split_bottom(BOX).1;
    let inside = place.inset(2, 1);
    strokes.push(Stroke::Border(place));
    strokes.extend(
        (inside.y..)
            .zip(wrap(line, inside.w))
            .map(|(y, row)| text(inside.x, y, &line[row], Color::NONE)),
    );
    strokes
}

/// A snake of twelve that runs round a rectangle, its cells two columns wide.
fn snake(setting: Setting, step: usize) -> Frame {
    let (header, board) = setting.area().split_top(1);
    let (wide, tall) = (20, 10);
    let cell = |n: i32| match n % (2 * (wide + tall)) {
        n if n < wide => (n, 0),
        n if n < wide + tall => (wide, n - wide),
        n if n < 2 * wide + tall => (2 * wide + tall - n, tall),
        n => (0, 2 * (wide + tall) - n),
    };
    let score = if setting.is_hangul {
        "길이 12   별 9/20"
    } else {
        "Length 12   Stars 9/20"
    };
    let mut strokes = vec![
        text(1, header.y, score, Color::NONE),
        Stroke::Border(board),
        text(30, 9, "*", Color::indexed(3)),
    ];
    for n in 0..12 {
        let (x, y) = cell(step as i32 + n);
        strokes.push(text(
            8 + 2 * x,
            5 + y,
            "██",
            Color::indexed(if n == 11 { 3 } else { 2 }),
        ));
    }
    strokes
}

/// A full screen of lines under a heading, each in its own words.
fn backlog(setting: Setting, first: usize) -> Frame {
    let (area, words) = (setting.area(), setting.prose().split(' ').collect::<Vec<_>>());
    let line = |n: usize| {
        let mut dice = Dice::seeded(n as u64);
        let line = (0..area.w)
            .filter_map(|_| dice.pick(&words))
            .collect::<Vec<_>>()
            .join(" ");
        line[wrap(&line, dice.between(i64::from(area.w / 2), i64::from(area.w - 4)) as i32).swap_remove(0)].to_owned()
    };
    let heading = text(
        2,
        0,
        if setting.is_hangul { "지난 대사" } else { "Backlog" },
        Color::indexed(3),
    );
    (1..area.h - 1)
        .map(|y| text(2, y, &line(first + y as usize), Color::NONE))
        .chain([heading])
        .collect()
}

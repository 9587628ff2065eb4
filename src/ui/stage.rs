//! A place and the people who stand in it, drawn in any room: the story's screen, a save's picture, the gallery.

use crate::base::art::{Anchor, Art};
use crate::base::id::BackgroundId;
use crate::base::text::theme;
use crate::play::controller::{Portrait, Stage};
use crate::screen::widgets::Paint;
use crate::screen::{Canvas, Rect};
use crate::story::{Side, Story};

/// A stage of no more rows than this has none to spare, and a figure in front is drawn as tall as it.
const SMALL_STAGE: i32 = 16;

/// What a figure is doing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// Somebody else is speaking.
    Listening,
    /// Nobody is.
    Standing,
    Speaking,
}

/// Somebody on stage, or on their way on or off.
#[derive(Clone, Copy)]
pub struct Figure {
    pub portrait: Portrait,
    pub side: Side,
    pub part: Part,
    /// How far off stage they are, in percent.
    pub away: i32,
}

impl Figure {
    /// Everybody on a stage, standing still.
    pub fn all(stage: Stage) -> Vec<Self> {
        let sides = [Side::Left, Side::Center, Side::Right].into_iter().zip(stage.portraits);
        sides
            .filter_map(|(side, portrait)| {
                Some(Self {
                    portrait: portrait?,
                    side,
                    part: Part::Standing,
                    away: 0,
                })
            })
            .collect()
    }

    /// Its cells. `floor` is what can be seen of a stage that has `height` rows when no menu covers it.
    fn place(self, art: &Art, floor: Rect, height: i32, is_near: bool) -> Rect {
        let tallest = height.min(SMALL_STAGE).max(height * 4 / 5);
        let rows = if is_near { tallest } else { (tallest * 2 + 1) / 3 };
        // Feet may go behind the box, but a figure shrinks before its face would.
        let headroom = (floor.h + 4) / 8;
        let rows = rows.min((floor.h - headroom) * 4 / 3);
        let room = Rect {
            w: (floor.w / 3).max(rows * 13 / 8),
            h: rows,
            ..floor
        };
        let (columns, rows) = art.fixed_size().unwrap_or_else(|| {
            let size = art.place(room, Anchor::Bottom);
            (size.w, size.h)
        });
        let third = floor.column(self.side as i32, 3);
        let x = (third.x + (third.w - columns) / 2)
            .min(floor.right() - columns)
            .max(floor.x);
        let y = (floor.bottom() - rows).max(floor.y + if art.fixed_size().is_none() { headroom } else { 0 });
        let (across, down) = match self.side {
            Side::Left => (floor.x - x - columns, 0),
            Side::Center => (0, floor.bottom() - y),
            Side::Right => (floor.right() - x, 0),
        };
        let eased = self.away * self.away / 100;
        Rect::new(x + across * eased / 100, y + down * eased / 100, columns, rows)
    }
}

/// Draws a background in `room`, and gives the part of that in which people stand.
pub fn draw_place(
    canvas: &mut Canvas,
    story: &Story,
    background: Option<BackgroundId>,
    room: Rect,
    paint: &mut Paint,
) -> Rect {
    let Some(art) = background.and_then(|background| story.backgrounds[background].art) else {
        return room;
    };
    let art = &story.catalog.art[art];
    let is_image = art.fixed_size().is_none();
    let anchor = if is_image { Anchor::Cover } else { Anchor::Center };
    paint.art(canvas, art, room, anchor);
    let shown = art.place(room, anchor).meet(room);
    if is_image && shown.w * 4 >= room.w * 3 && shown.h * 4 >= room.h * 3 {
        shown
    } else {
        room
    }
}

/// Draws people on `floor`, which is what can be seen of a stage of `height` rows. Whoever speaks is lit and in front.
/// The others stand back, so that the place shows between them.
pub fn draw_cast(
    canvas: &mut Canvas,
    story: &Story,
    mut cast: Vec<Figure>,
    floor: Rect,
    height: i32,
    paint: &mut Paint,
) {
    let (catalog, is_alone) = (&story.catalog, cast.len() == 1);
    cast.sort_by_key(|figure| figure.part);
    let canvas = &mut canvas.within(floor);
    for figure @ Figure {
        portrait: Portrait { who, face },
        part,
        ..
    } in cast
    {
        let Some(art) = face.or(catalog.characters[who].portrait()).map(|art| &catalog.art[art]) else {
            continue;
        };
        let place = figure.place(art, floor, height, is_alone || part == Part::Speaking);
        // Without colour, nothing else would tell the figure from what is behind it.
        if !canvas.has_color() && art.fixed_size().is_none() {
            canvas.fill(place.inset(-2, 0), theme::NIGHT);
        }
        paint.art(
            &mut canvas.shaded(if part == Part::Listening { 38 } else { 0 }),
            art,
            place,
            Anchor::Fill,
        );
    }
}

/// Draws a whole stage, still.
pub fn draw_still(canvas: &mut Canvas, story: &Story, stage: Stage, room: Rect) {
    let paint = &mut Paint {
        calm: true,
        ..Paint::default()
    };
    let floor = draw_place(canvas, story, stage.background, room, paint);
    draw_cast(canvas, story, Figure::all(stage), floor, floor.h, paint);
}

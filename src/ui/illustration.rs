//! Drawing a background and the portraits in front of it, at any size: on the story's screen, in a save's preview, and
//! in the gallery.

use crate::base::art::{Anchor, Art};
use crate::base::id::BackgroundId;
use crate::base::text::theme;
use crate::play::controller::{Portrait, Stage};
use crate::screen::widgets::Paint;
use crate::screen::{Canvas, PictureEffect, Rect};
use crate::story::{Fit, Layout, Side, Story};
use crate::ui::viewport::is_narrow;

/// A stage of no more rows than this has none to spare, and a figure in front is drawn as tall as it.
const SMALL_STAGE_ROWS: i32 = 16;
/// How much darker a listener is drawn, in percent.
const LISTENER_SHADE: i32 = 38;

/// A figure's part in the line that is showing. Figures are drawn in this order, so the speaker is in front.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum SpeechRole {
    /// Somebody else is speaking.
    Listening,
    /// Nobody is speaking.
    Standing,
    Speaking,
}

/// Somebody on stage, or on their way on or off.
#[derive(Clone, Copy)]
pub struct StageFigure {
    pub portrait: Portrait,
    pub side: Side,
    pub role: SpeechRole,
    /// How far off stage they have slid.
    pub percent_away: i32,
}

impl StageFigure {
    /// Everybody on a stage, standing still.
    pub fn all(stage: Stage) -> Vec<Self> {
        let mut figures = Vec::new();
        for (side, portrait) in [Side::Left, Side::Center, Side::Right].into_iter().zip(stage.portraits) {
            if let Some(portrait) = portrait {
                figures.push(Self {
                    portrait,
                    side,
                    role: SpeechRole::Standing,
                    percent_away: 0,
                });
            }
        }
        figures
    }

    /// The cells of a figure that stands still on `floor`. An image is scaled to about `wanted_rows`.
    fn resting_place(self, canvas: &Canvas, art: &Art, floor: Rect, wanted_rows: i32) -> Rect {
        let headroom = (floor.h + 4) / 8;
        let (columns, rows) = art.fixed_size().unwrap_or_else(|| {
            // Feet may go behind the box, but a figure shrinks before its face would.
            let rows = wanted_rows.min((floor.h - headroom) * 4 / 3);
            let room = Rect {
                w: (floor.w / 3).max(rows * 13 / 8),
                h: rows,
                ..floor
            };
            let scaled = art.place(canvas, room, Anchor::Bottom);
            (scaled.w, scaled.h)
        });
        let third = floor.column(self.side as i32, 3);
        let centered_x = third.x + (third.w - columns) / 2;
        let x = centered_x.min(floor.right() - columns).max(floor.x);
        let highest_y = if is_image(art) { floor.y + headroom } else { floor.y };
        let y = (floor.bottom() - rows).max(highest_y);
        Rect::new(x, y, columns, rows)
    }

    /// Moves a figure from its resting place towards the nearest edge of `floor`, as far as it has slid.
    fn slid_from(self, place: Rect, floor: Rect) -> Rect {
        let (across, down) = match self.side {
            Side::Left => (floor.x - place.right(), 0),
            Side::Center => (0, floor.bottom() - place.y),
            Side::Right => (floor.right() - place.x, 0),
        };
        let eased = self.percent_away * self.percent_away / 100;
        place.moved(across * eased / 100, down * eased / 100)
    }
}

/// Whether some art is an image, which can be scaled, and not made of characters.
pub fn is_image(art: &Art) -> bool {
    art.fixed_size().is_none()
}

/// A background's picture, if there is a background and it has one.
pub fn background_art(story: &Story, background: Option<BackgroundId>) -> Option<&Art> {
    let art = story.backgrounds[background?].art?;
    Some(&story.catalog.art[art])
}

/// Draws a background in `room`, and returns the part of that in which people stand.
pub fn draw_background(
    canvas: &mut Canvas,
    story: &Story,
    background: Option<BackgroundId>,
    room: Rect,
    paint: &mut Paint,
) -> Rect {
    let Some(id) = background else { return room };
    let Some(art) = background_art(story, background) else {
        return room;
    };
    let background = &story.backgrounds[id];
    let is_upright = is_narrow(room) || 2 * room.w <= 5 * room.h;
    let anchor = match background.fit {
        _ if !is_image(art) => Anchor::Center,
        Fit::Contain => Anchor::Center,
        Fit::Cover => Anchor::Crop,
        // In the middle panel or on an upright screen, an image fills the height and loses its sides. An illustration
        // is there to be seen whole.
        Fit::Automatic if background.layout == Layout::Full && is_upright => Anchor::Center,
        Fit::Automatic if background.layout == Layout::Panels || is_upright => Anchor::Crop,
        Fit::Automatic => Anchor::Cover,
    };
    paint.art(canvas, art, room, anchor);
    let shown = art.place(canvas, room, anchor).intersection(room);
    let fills_most_of_room = shown.w * 4 >= room.w * 3 && shown.h * 4 >= room.h * 3;
    if is_image(art) && fills_most_of_room {
        shown
    } else {
        room
    }
}

/// Draws people on `floor`, which is what a menu leaves visible of a stage of `stage_rows` rows. Whoever speaks is lit
/// and in front. The others stand back, so that the place shows between them.
pub fn draw_cast(
    canvas: &mut Canvas,
    story: &Story,
    mut cast: Vec<StageFigure>,
    floor: Rect,
    stage_rows: i32,
    paint: &mut Paint,
) {
    let catalog = &story.catalog;
    let is_alone = cast.len() == 1;
    let front_rows = stage_rows.min(SMALL_STAGE_ROWS).max(stage_rows * 4 / 5);
    let back_rows = (front_rows * 2 + 1) / 3;
    cast.sort_by_key(|figure| figure.role);
    let canvas = &mut canvas.within(floor);
    for figure in cast {
        let Portrait { who, face } = figure.portrait;
        let Some(art) = &catalog.portrait(who, face) else {
            continue;
        };
        let is_in_front = is_alone || figure.role == SpeechRole::Speaking;
        let rows = if is_in_front { front_rows } else { back_rows };
        let place = figure.slid_from(figure.resting_place(canvas, art, floor, rows), floor);
        // Without colour, nothing else would tell the figure from what is behind it.
        if !canvas.has_color() && is_image(art) {
            canvas.fill(place.inset(-2, 0), theme::NIGHT);
        }
        let shade = if figure.role == SpeechRole::Listening && canvas.has_shades() {
            LISTENER_SHADE
        } else {
            0
        };
        let effect = PictureEffect::tinted(theme::NIGHT, shade);
        paint.art(&mut canvas.with_effect(effect), art, place, Anchor::Bottom);
    }
}

/// Draws a whole stage, with nothing moving.
pub fn draw_still(canvas: &mut Canvas, story: &Story, stage: Stage, room: Rect) {
    let paint = &mut Paint {
        reduces_motion: true,
        ..Paint::default()
    };
    let floor = draw_background(canvas, story, stage.background, room, paint);
    draw_cast(canvas, story, StageFigure::all(stage), floor, floor.h, paint);
}

//! The seat: the place beside a board where the opponent is shown, and with them whoever speaks during the game.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use super::ViewContext;
use crate::base::art::{Anchor, Art};
use crate::base::id::CharacterId;
use crate::base::text::{self, Style, Styled, theme};
use crate::play::controller::Line;
use crate::rules::games::Person;
use crate::rules::world::Face;
use crate::screen::widgets::{self, Paint};
use crate::screen::{Canvas, Rect};

/// How long another speaker keeps the opponent's seat after their line has been read.
const GUEST_STAY: Duration = Duration::from_secs(8);
/// Portraits are drawn for this many rows, and stay sharp at multiples of it.
const PORTRAIT_ROWS: i32 = 16;
/// The rows of a box with one line in it.
const MIN_BOX_ROWS: i32 = 3;

/// One line that is said beside a game.
#[derive(Clone, Debug)]
pub struct SpokenLine {
    /// Who says it, if a character does.
    pub who: Option<CharacterId>,
    /// The face that they make.
    pub face: Face,
    /// The story's line, unless these are a game's own words.
    pub line: Option<Arc<Line>>,
    /// How long its voice plays.
    pub voice_length: Duration,
    /// The speaker's name, which is empty for narration.
    pub name: String,
    /// How that name looks.
    pub name_style: Style,
    /// What is said.
    pub text: Styled,
    /// When it first shows.
    pub since: Duration,
}

impl SpokenLine {
    /// How long the line takes to read, or to hear.
    pub fn reading_time(&self) -> Duration {
        let columns = text::width(self.text.text()).min(2000);
        Duration::from_millis(1200 + 45 * columns as u64).max(self.voice_length)
    }
}

/// The seat of one game, as it is in one frame.
pub(super) struct Seat<'a> {
    cx: &'a ViewContext<'a>,
    /// The character whose seat it is when nobody else speaks.
    owner: Option<CharacterId>,
}

impl<'a> Seat<'a> {
    pub fn new(cx: &'a ViewContext<'a>, opponent: Option<Person>) -> Self {
        let owner = opponent.and_then(|person| person.who);
        Self { cx, owner }
    }

    /// Whether anything will ever be seen in the seat.
    pub fn is_needed(&self) -> bool {
        self.cx.speech.is_some() || self.portrait_of(self.owner, Face::default()).is_some()
    }

    fn portrait_of(&self, who: Option<CharacterId>, face: Face) -> Option<Cow<'a, Art>> {
        let who = who?;
        self.cx
            .presenter
            .catalog
            .portrait(who, face.over(self.cx.wardrobe.face(who)))
    }

    /// The line that shows now: the latest, until the owner takes the seat back from another speaker.
    fn current_line(&self, paint: &mut Paint) -> Option<&'a SpokenLine> {
        let speech = self.cx.speech?;
        let (past, coming) = speech.split_at(speech.partition_point(|line| line.since <= paint.now));
        if let Some(next) = coming.first() {
            paint.wake_at(next.since);
        }
        let latest = past.last()?;
        let is_by_guest = self.owner.is_some() && latest.who.is_some() && latest.who != self.owner;
        if !is_by_guest {
            return Some(latest);
        }
        let guest_leaves = latest.since + latest.reading_time() + GUEST_STAY;
        if paint.now < guest_leaves {
            paint.wake_at(guest_leaves);
            return Some(latest);
        }
        past.iter().rfind(|line| line.who == self.owner)
    }

    /// The face of whoever is speaking, or else of the seat's owner.
    pub fn face(&self, paint: &mut Paint) -> Option<Cow<'a, Art>> {
        let speaker_face = self
            .current_line(paint)
            .and_then(|line| self.portrait_of(line.who, line.face));
        speaker_face.or_else(|| self.portrait_of(self.owner, Face::default()))
    }

    /// Draws the face in the seat, standing on the bottom of an area.
    pub fn draw_face(&self, canvas: &mut Canvas, area: Rect, paint: &mut Paint) {
        let Some(art) = self.face(paint) else {
            return;
        };
        paint.art(canvas, &art, area, Anchor::Bottom);
    }

    /// Draws the current line in a box that fills an area, or bare if there is no room for a border. A long line is shown
    /// a page at a time.
    pub fn draw_speech(&self, canvas: &mut Canvas, area: Rect, paint: &mut Paint) {
        let Some(line) = self.current_line(paint) else {
            return;
        };
        let inside = draw_speech_frame(canvas, area, line);
        let rows = text::wrap(line.text.text(), inside.w);
        let pages: Vec<_> = rows.chunks(inside.h.max(1) as usize).collect();
        let time_per_page = line.reading_time() / pages.len().max(1) as u32;
        let pages_read = ((paint.now - line.since).as_micros() / time_per_page.as_micros().max(1)) as usize;
        if pages_read + 1 < pages.len() {
            paint.wake_at(line.since + time_per_page * (pages_read as u32 + 1));
        }
        let Some(&page) = pages.get(pages_read).or(pages.last()) else {
            return;
        };
        let canvas = &mut canvas.within(inside);
        for (y, row) in (inside.y..).zip(page) {
            canvas.print_styled(inside.x, y, &line.text, row.clone(), theme::TEXT);
        }
    }

    /// Draws the face, with the current line under its chin.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, paint: &mut Paint) {
        let Some(line) = self.current_line(paint) else {
            self.draw_face(canvas, area, paint);
            return;
        };
        // The rows that a portrait at a sharp size leaves over.
        let spare_rows = if area.h > PORTRAIT_ROWS {
            (area.h % PORTRAIT_ROWS).min(5)
        } else {
            0
        };
        let min_box_rows = spare_rows.max(MIN_BOX_ROWS);
        let max_box_rows = (area.h / 2).max(min_box_rows);
        let wanted_box_rows = widgets::height(line.text.text(), area.w - 4) + 2;
        let box_rows = wanted_box_rows.clamp(min_box_rows, max_box_rows);

        // A portrait keeps its size, and the box covers its chest. A small figure stands on the box.
        let rows_below_face = match self.face(paint).and_then(|art| art.fixed_size()) {
            Some((_, figure_rows)) => box_rows.min(area.h - figure_rows),
            None => spare_rows,
        };
        self.draw_face(canvas, area.split_bottom(rows_below_face).0, paint);
        self.draw_speech(canvas, area.split_bottom(box_rows).1, paint);
    }
}

/// Draws the background of a line with its speaker's name, and returns the room for its words.
fn draw_speech_frame(canvas: &mut Canvas, area: Rect, line: &SpokenLine) -> Rect {
    if area.h >= MIN_BOX_ROWS {
        widgets::outline(canvas, area, theme::EDGE);
        widgets::plate(canvas, area, &line.name, line.name_style);
        return area.inset(2, 1);
    }
    canvas.fill(area, theme::PANEL);
    let first_quarter = area.inset(1, 0).column(0, 4);
    let name_end = canvas.left(first_quarter, &line.name, line.name_style);
    area.split_left(name_end + 1 - area.x).1
}

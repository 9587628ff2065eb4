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
use crate::screen::widgets::{self, BOX_MARGINS, Paint};
use crate::screen::{Canvas, Rect};

/// How long a line stays after it has been read, if it is another speaker's in the opponent's seat.
const GUEST_STAY: Duration = Duration::from_secs(8);
/// How long an outdated line stays after it has been read. The player may have been looking at the board.
const OUTDATED_STAY: Duration = Duration::from_secs(2);
/// Portraits are drawn for this many rows, and stay sharp at multiples of it.
const PORTRAIT_ROWS: i32 = 16;
/// The rows of a box with one line in it.
const MIN_BOX_ROWS: i32 = 3;
/// The least columns of a box beside a face.
const MIN_BOX_COLUMNS: i32 = 24;
/// The least rows in which a face can be made out.
const MIN_FACE_ROWS: i32 = 5;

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
    /// Whether the game has moved on since, so that it may no longer be true.
    pub is_outdated: bool,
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

    /// The line that shows now: the latest, until it has been read and is outdated, or the owner takes the seat back.
    fn current_line(&self, paint: &mut Paint) -> Option<&'a SpokenLine> {
        let speech = self.cx.speech?;
        let (past, coming) = speech.split_at(speech.partition_point(|line| line.since <= paint.now));
        if let Some(next) = coming.first() {
            paint.wake_at(next.since);
        }
        let latest = past.last()?;
        let is_by_guest = self.owner.is_some() && latest.who.is_some() && latest.who != self.owner;
        let stay = match (latest.is_outdated, is_by_guest) {
            (true, _) => OUTDATED_STAY,
            (false, true) => GUEST_STAY,
            (false, false) => return Some(latest),
        };
        let leaves = latest.since + latest.reading_time() + stay;
        if paint.now < leaves {
            paint.wake_at(leaves);
            return Some(latest);
        }
        past.iter()
            .rfind(|line| line.who == self.owner)
            .filter(|line| !line.is_outdated)
    }

    pub fn is_speaking(&self, paint: &mut Paint) -> bool {
        self.current_line(paint).is_some()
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
        let (inside, words) = draw_speech_frame(canvas, area, line);
        let rows = text::wrap(words.text(), inside.w);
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
            canvas.print_styled(inside.x, y, &words, row.clone(), theme::TEXT);
        }
    }

    /// Draws as much as a place has room for. With no room at all, a line covers the game's heading until it has been
    /// read, since nothing may cover a board in play.
    pub fn draw(&self, canvas: &mut Canvas, place: Rect, paint: &mut Paint) {
        if !self.is_speaking(paint) {
            paint.notice_room = Some(place);
        }
        let face_columns = place.h * 13 / 8;
        let has_face = self.face(paint).is_some();
        let has_room_beside_face = place.w - face_columns >= MIN_BOX_COLUMNS;
        let is_low = (MIN_FACE_ROWS..PORTRAIT_ROWS).contains(&place.h);
        if place.is_empty() {
            self.draw_over_heading(canvas, paint);
        } else if has_face && is_low && has_room_beside_face {
            let (face, beside_face) = place.split_left(face_columns);
            self.draw_face(canvas, face, paint);
            self.draw_speech(canvas, beside_face, paint);
        } else if place.h > MIN_FACE_ROWS + MIN_BOX_ROWS {
            self.draw_face_over_speech(canvas, place, paint);
        } else if self.is_speaking(paint) {
            self.draw_speech(canvas, place, paint);
        } else if place.h >= MIN_FACE_ROWS {
            self.draw_face(canvas, place, paint);
        }
    }

    fn draw_over_heading(&self, canvas: &mut Canvas, paint: &mut Paint) {
        let Some(line) = self.current_line(paint) else {
            return;
        };
        let leaves = line.since + line.reading_time();
        if paint.now < leaves {
            paint.wake_at(leaves);
            self.draw_speech(canvas, self.cx.area.row(0), paint);
        }
    }

    fn draw_face_over_speech(&self, canvas: &mut Canvas, area: Rect, paint: &mut Paint) {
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
        let wanted_box_rows = widgets::height(line.text.text(), area.w - BOX_MARGINS) + 2;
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

/// Draws the background of a line, and returns the room for its words, with the words. They start with the speaker's
/// name if no border holds that.
fn draw_speech_frame(canvas: &mut Canvas, area: Rect, line: &SpokenLine) -> (Rect, Styled) {
    let has_border = area.h >= MIN_BOX_ROWS;
    if has_border {
        widgets::outline(canvas, area, theme::EDGE);
    } else {
        canvas.fill(area, theme::PANEL);
    }
    let inside = if has_border { area.inset(2, 1) } else { area.inset(1, 0) };
    if line.name.is_empty() || (has_border && widgets::fits_on_border(&line.name, area.w)) {
        widgets::plate(canvas, area, &line.name, line.name_style);
        return (inside, line.text.clone());
    }
    let mut words = Styled::new(&format!("{}: ", line.name), line.name_style);
    words.append(&line.text);
    (inside, words)
}

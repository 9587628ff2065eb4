//! The place beside a board where the opponent sits, and where whoever speaks during the game is seen and read.

use std::time::Duration;

use super::{Person, ViewContext};
use crate::base::art::{Anchor, Art};
use crate::base::id::{ArtId, CharacterId};
use crate::base::text::{self, Style, Styled, theme};
use crate::screen::widgets::{self, Paint};
use crate::screen::{Canvas, Rect};

/// How long somebody else keeps the opponent's seat after they have been read.
const VISIT: Duration = Duration::from_secs(8);

/// One line said beside a game.
#[derive(Clone, Debug)]
pub struct Remark {
    /// Who says it, if a character does.
    pub who: Option<CharacterId>,
    /// The face that they make, if not their usual one.
    pub face: Option<ArtId>,
    /// Their name, and how it looks. Narration has an empty one.
    pub name: (String, Style),
    pub text: Styled,
    /// When it first shows.
    pub since: Duration,
}

impl Remark {
    /// How long it takes to read.
    pub fn length(&self) -> Duration {
        Duration::from_millis(1200 + 45 * text::width(self.text.text()).min(2000) as u64)
    }
}

impl ViewContext<'_> {
    fn portrait(&self, who: Option<CharacterId>) -> Option<ArtId> {
        self.presenter.catalog.characters[who?].portrait()
    }

    /// Whether anything will ever be seen in the seat.
    pub fn needs_seat(&self, opponent: Option<Person>) -> bool {
        self.remarks.is_some() || self.portrait(opponent.and_then(|person| person.who)).is_some()
    }

    /// The remark that shows now: the latest, until an opponent takes their seat back from a visitor.
    fn remark(&self, opponent: Option<Person>, paint: &mut Paint) -> Option<&Remark> {
        let (remarks, host) = (self.remarks?, opponent.and_then(|person| person.who));
        let (past, coming) = remarks.split_at(remarks.partition_point(|remark| remark.since <= paint.now));
        if let Some(next) = coming.first() {
            paint.wake_at(next.since);
        }
        let latest = past.last()?;
        let leaves = latest.since + latest.length() + VISIT;
        if host.is_none() || latest.who.is_none() || latest.who == host {
            Some(latest)
        } else if paint.now < leaves {
            paint.wake_at(leaves);
            Some(latest)
        } else {
            past.iter().rfind(|remark| remark.who == host)
        }
    }

    /// The face of whoever is speaking, or else of the opponent.
    pub fn face(&self, opponent: Option<Person>, paint: &mut Paint) -> Option<&Art> {
        let speaker = self
            .remark(opponent, paint)
            .and_then(|remark| remark.face.or(self.portrait(remark.who)));
        Some(&self.presenter.catalog.art[speaker.or(self.portrait(opponent.and_then(|person| person.who)))?])
    }

    /// Draws that face, standing on the bottom of an area.
    pub fn draw_face(&self, canvas: &mut Canvas, area: Rect, opponent: Option<Person>, paint: &mut Paint) {
        if let Some(art) = self.face(opponent, paint) {
            // Portraits are drawn for 16 rows, and stay sharp at multiples of that.
            let rows = if art.fixed_size().is_some() || area.h < 16 {
                area.h
            } else {
                area.h / 16 * 16
            };
            paint.art(canvas, art, area.split_bottom(rows).1, Anchor::Bottom);
        }
    }

    /// Draws the remark in a box that fills an area, or bare if that is one row. A long one is shown a page at a time.
    pub fn draw_speech(&self, canvas: &mut Canvas, area: Rect, opponent: Option<Person>, paint: &mut Paint) {
        let Some(remark) = self.remark(opponent, paint) else {
            return;
        };
        let (name, style) = &remark.name;
        let inside = if area.h >= 3 {
            widgets::outline(canvas, area, theme::EDGE);
            widgets::plate(canvas, area, name, *style);
            area.inset(2, 1)
        } else {
            canvas.fill(area, theme::PANEL);
            area.split_left(canvas.left(area.inset(1, 0).column(0, 4), name, *style) + 1 - area.x)
                .1
        };
        let rows = text::wrap(remark.text.text(), inside.w);
        let pages: Vec<_> = rows.chunks(inside.h.max(1) as usize).collect();
        let pace = remark.length() / pages.len().max(1) as u32;
        let page = ((paint.now - remark.since).as_micros() / pace.as_micros().max(1)) as usize;
        if page + 1 < pages.len() {
            paint.wake_at(remark.since + pace * (page as u32 + 1));
        }
        for (y, row) in (inside.y..).zip(pages.get(page).or(pages.last()).copied().unwrap_or_default()) {
            canvas
                .within(inside)
                .print_styled(inside.x, y, &remark.text, row.clone(), theme::TEXT);
        }
    }

    /// Draws the face with the remark under its chin.
    pub fn draw_seat(&self, canvas: &mut Canvas, area: Rect, opponent: Option<Person>, paint: &mut Paint) {
        let spare = if self.remarks.is_some() {
            (area.h % 16).min(5) * i32::from(area.h > 16)
        } else {
            0
        };
        let rows = self
            .remark(opponent, paint)
            .map_or(0, |remark| widgets::height(remark.text.text(), area.w - 4) + 2);
        let rows = rows.clamp(spare.max(3), (area.h / 2).max(spare).max(3));
        // A portrait keeps its size, and the box covers its chest. A small figure stands on the box.
        let height = self
            .face(opponent, paint)
            .and_then(Art::fixed_size)
            .map(|(_, rows)| rows);
        let lift = height.map_or(spare, |height| rows.min(area.h - height));
        let lift = if self.remark(opponent, paint).is_some() {
            lift
        } else {
            0
        };
        self.draw_face(canvas, area.split_bottom(lift).0, opponent, paint);
        self.draw_speech(canvas, area.split_bottom(rows).1, opponent, paint);
    }
}

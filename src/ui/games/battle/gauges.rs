//! The gauges in a battle's side boxes: each fighter's name, bars and notes.

use super::hits::HitFrame;
use crate::base::text::{self, Style, Styled, theme};
use crate::rules::games::battle::{Battle, BattleSide, Fighter, SkillWarning};
use crate::rules::world::Presenter;
use crate::screen::widgets::{self, Gauge};
use crate::screen::{Canvas, Rect};

/// One fighter's gauge, with its place on the screen.
pub struct FighterGauge {
    pub fighter: Fighter,
    pub place: Rect,
    /// The rows of its name and bars, without its notes.
    bar_rows: i32,
    /// What is upon the fighter, and what has been found out about them.
    notes: Styled,
}

impl FighterGauge {
    /// The gauges of one side: evenly spaced if that leaves room for their notes, and otherwise as each needs.
    pub fn lay_out(side: BattleSide, area: Rect, game: &Battle, presenter: Presenter) -> Vec<Self> {
        let warnings = game.warnings(presenter);
        let mut gauges = Vec::new();
        for fighter in game.fighters(side, presenter) {
            let shows_mp = !fighter.is_foe() && game.base_stats(&fighter, presenter).mp > 0;
            gauges.push(Self {
                place: area,
                bar_rows: if shows_mp { 3 } else { 2 },
                notes: notes_on(&fighter, game, &warnings, presenter),
                fighter,
            });
        }

        let needed_rows: Vec<i32> = gauges.iter().map(|gauge| gauge.needed_rows(area.w)).collect();
        let even_rows = (area.h / gauges.len().max(1) as i32).clamp(1, 5);
        let is_uneven = needed_rows.iter().any(|&rows| rows > even_rows) && needed_rows.iter().sum::<i32>() <= area.h;
        let mut free = area;
        for (gauge, needed) in gauges.iter_mut().zip(needed_rows) {
            let (place, below) = free.split_top(if is_uneven { needed } else { even_rows });
            gauge.place = place;
            free = below;
        }
        gauges
    }

    fn needed_rows(&self, columns: i32) -> i32 {
        match self.notes.text() {
            "" => self.bar_rows,
            notes => self.bar_rows + widgets::height(notes, columns),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, hit: HitFrame, game: &Battle, presenter: Presenter) {
        let (bars, below_bars) = self.place.split_top(self.bar_rows);
        widgets::paragraph(canvas, below_bars, &self.notes, theme::TEXT);

        // With no row of their own, the notes stand beside the name.
        let note_columns = if below_bars.h == 0 { self.place.w * 2 / 3 } else { 0 };
        let short_notes = text::shorten(self.notes.text(), note_columns).into_owned();
        let note = hit.label().unwrap_or((short_notes, theme::MAGIC));
        let max_hp = game.base_stats(&self.fighter, presenter).hp;
        let mut gauge = match self.fighter.character(presenter) {
            Some(who) => Gauge {
                note,
                ..Gauge::of(presenter, who)
            },
            None => Gauge {
                name: game.name(&self.fighter, presenter),
                style: theme::TEXT.bold(),
                note,
                hp: (0, max_hp),
                mp: (0, 0),
            },
        };
        gauge.hp.0 = hit.shown_hp.min(max_hp);

        // A foe's picture shakes in place of its gauge.
        let shake = if self.fighter.is_foe() { 0 } else { hit.shake().max(0) };
        gauge.draw(canvas, bars.moved(shake, 0), presenter);
        if hit.flashes() {
            canvas.tint(bars, theme::BAD.ink, 40);
        }
    }
}

/// A sign if the fighter has warned of a skill, then their statuses, then their known weaknesses.
fn notes_on(fighter: &Fighter, game: &Battle, warnings: &[SkillWarning], presenter: Presenter) -> Styled {
    let mut notes = Styled::default();
    if warnings.iter().any(|warning| warning.user == *fighter) {
        notes = with_note(notes, "!", theme::BAD.bold());
    }
    for status in game.statuses(fighter, presenter.catalog) {
        let words = format!("{}\u{a0}{}", presenter.status(status.id), status.turns_left);
        notes = with_note(notes, &words, theme::MAGIC);
    }
    if let Some(weaknesses) = game.weaknesses_in_words(fighter, presenter)
        && game.is_standing(fighter, presenter)
    {
        notes = with_note(notes, &weaknesses, theme::GOLD);
    }
    notes
}

fn with_note(notes: Styled, words: &str, style: Style) -> Styled {
    let gap = if notes.text().is_empty() { "" } else { " " };
    notes.and(&format!("{gap}{words}"), style)
}

//! The gauges of a battle's sides: each fighter's name, bars and notes. Short of room, a gauge is one row.

use super::hits::HitFrame;
use crate::base::text::{self, Style, Styled, theme};
use crate::rules::games::battle::{Battle, BattleSide, Fighter, SkillWarning, words};
use crate::rules::world::{MP, Presenter};
use crate::screen::widgets::{self, Gauge};
use crate::screen::{Canvas, Rect};

/// The most rows that a gauge is spread over, where there are rows to spare.
const MAX_SPACED_ROWS: i32 = 5;
/// The least and the most columns of the bar in a slim gauge.
const SLIM_BAR_COLUMNS: (i32, i32) = (4, 10);

/// One fighter's gauge.
pub struct FighterGauge {
    pub fighter: Fighter,
    gauge: Gauge,
    /// The magic points as a slim gauge words them; empty if the fighter has none.
    slim_mp: String,
    /// What is upon the fighter, and what has been found out about them.
    notes: Styled,
}

/// The gauges of one side.
pub struct SideGauges {
    pub gauges: Vec<FighterGauge>,
    /// Whether each has its name, its bar and its figures on one row.
    is_slim: bool,
}

/// The columns of the parts of a slim gauge. All the gauges of a side have the same, so that they line up.
#[derive(Clone, Copy)]
struct SlimColumns {
    /// A longer name stands above its bar.
    name: i32,
    bar: i32,
    hp: i32,
    mp: i32,
}

impl SideGauges {
    pub fn slim(side: BattleSide, game: &Battle, presenter: Presenter) -> Self {
        let warnings = game.warnings(presenter);
        let fighters = game.fighters(side, presenter).into_iter();
        Self {
            gauges: fighters
                .map(|fighter| FighterGauge::of(fighter, game, &warnings, presenter))
                .collect(),
            is_slim: true,
        }
    }

    /// These gauges at full size if that fits a room, and otherwise slim.
    pub fn fitted_to(self, room: Rect) -> Self {
        let full = Self { is_slim: false, ..self };
        let is_slim = full.rows(room.w) > room.h;
        Self { is_slim, ..full }
    }

    /// How a slim gauge's row of so many columns is divided.
    fn slim_columns(&self, columns: i32) -> SlimColumns {
        let widest = |width: &dyn Fn(&FighterGauge) -> i32| self.gauges.iter().map(width).max().unwrap_or(0);
        let hp = widest(&|own| text::width(&own.hp_figure(own.gauge.hp.1)));
        let mp = widest(&|own| text::width(&own.slim_mp));
        let name_and_bar = columns - hp - mp - 2;
        let (least_bar, most_bar) = SLIM_BAR_COLUMNS;
        let name = widest(&|own| {
            let name = text::width(&own.gauge.name);
            if name + least_bar <= name_and_bar { name } else { 0 }
        });
        let bar = (name_and_bar - name).min(most_bar);
        SlimColumns { name, bar, hp, mp }
    }

    fn rows_of(&self, gauge: &FighterGauge, columns: i32) -> i32 {
        let bar_rows = if !self.is_slim {
            gauge.gauge.rows(columns)
        } else if gauge.has_name_beside_bar(self.slim_columns(columns)) {
            1
        } else {
            widgets::height(&gauge.gauge.name, columns) + 1
        };
        match gauge.notes.text() {
            "" => bar_rows,
            notes => bar_rows + widgets::height(notes, columns),
        }
    }

    pub fn rows(&self, columns: i32) -> i32 {
        self.gauges.iter().map(|gauge| self.rows_of(gauge, columns)).sum()
    }

    /// A place for each gauge: evenly spaced if that leaves each its rows, and otherwise as each needs.
    pub fn places(&self, area: Rect) -> Vec<Rect> {
        let even_rows = (area.h / self.gauges.len().max(1) as i32).min(MAX_SPACED_ROWS);
        let is_even = !self.is_slim && self.gauges.iter().all(|gauge| self.rows_of(gauge, area.w) <= even_rows);
        let mut places = Vec::new();
        let mut free = area;
        for gauge in &self.gauges {
            let (place, below) = free.split_top(if is_even {
                even_rows
            } else {
                self.rows_of(gauge, area.w)
            });
            places.push(place);
            free = below;
        }
        places
    }

    pub fn draw_one(&self, canvas: &mut Canvas, place: Rect, index: usize, hit: HitFrame, presenter: Presenter) {
        let own = &self.gauges[index];
        let mut gauge = own.gauge.clone();
        gauge.hp.0 = hit.shown_hp.min(gauge.hp.1);
        // A foe's picture shakes in place of its gauge.
        let shake = if own.fighter.is_foe() { 0 } else { hit.shake().min(0) };
        let shaken = place.moved(shake, 0);
        let columns = self.slim_columns(place.w);
        let bar_rows = if self.is_slim {
            own.draw_slim(canvas, shaken, &gauge, columns)
        } else {
            gauge.draw(canvas, shaken, presenter);
            gauge.rows(place.w)
        };
        let (bars, below_bars) = place.split_top(bar_rows);
        widgets::paragraph(canvas, below_bars, &own.notes, theme::TEXT);
        if let Some((label, style)) = hit.label() {
            let figure_columns = if self.is_slim { columns.hp + columns.mp + 1 } else { 0 };
            canvas.right(bars.row(0).split_right(figure_columns).0, &format!(" {label}"), style);
        }
        if hit.flashes() {
            canvas.tint(bars, theme::BAD.ink, 40);
        }
    }
}

impl FighterGauge {
    fn of(fighter: Fighter, game: &Battle, warnings: &[SkillWarning], presenter: Presenter) -> Self {
        let gauge = match fighter.character(presenter) {
            Some(who) => Gauge {
                note: Default::default(),
                ..Gauge::of(presenter, who)
            },
            None => Gauge {
                name: game.name(&fighter, presenter),
                style: theme::TEXT.bold(),
                note: Default::default(),
                hp: (0, game.base_stats(&fighter, presenter).hp),
                mp: (0, 0),
            },
        };
        let (mp, most_mp) = gauge.mp;
        let digits = most_mp.to_string().len();
        Self {
            slim_mp: if most_mp > 0 {
                format!(" {} {mp:<digits$}", presenter.say(MP))
            } else {
                String::new()
            },
            gauge,
            notes: notes_on(&fighter, game, warnings, presenter),
            fighter,
        }
    }

    fn hp_figure(&self, hp: i64) -> String {
        let (_, most_hp) = self.gauge.hp;
        format!("{hp}/{most_hp}")
    }

    fn has_name_beside_bar(&self, columns: SlimColumns) -> bool {
        text::width(&self.gauge.name) <= columns.name
    }

    /// Draws the name, the bar and the figures of `gauge`, and returns the rows that they take.
    fn draw_slim(&self, canvas: &mut Canvas, place: Rect, gauge: &Gauge, columns: SlimColumns) -> i32 {
        let below_name = widgets::paragraph(canvas, place, &gauge.name.as_str().into(), gauge.name_style());
        let row = if self.has_name_beside_bar(columns) {
            place.row(0)
        } else {
            below_name.row(0)
        };
        let (before_mp, mp_place) = row.split_right(columns.mp);
        let (before_hp, hp_place) = before_mp.split_right(columns.hp);
        let (_, bar) = before_hp.inset(1, 0).split_right(columns.bar);
        let (hp, most_hp) = gauge.hp;
        canvas.left(mp_place, &self.slim_mp, theme::TEXT);
        canvas.right(hp_place, &self.hp_figure(hp), theme::TEXT);
        widgets::bar(canvas, bar, hp, most_hp, gauge.hp_style());
        row.bottom() - place.y
    }
}

/// A note if the fighter has warned of a skill, then their statuses, then their known weaknesses.
fn notes_on(fighter: &Fighter, game: &Battle, warnings: &[SkillWarning], presenter: Presenter) -> Styled {
    let mut notes = Styled::default();
    if warnings.iter().any(|warning| warning.user == *fighter) {
        notes = with_note(notes, &presenter.say(words::GETTING_READY), theme::BAD.bold());
    }
    for status in game.statuses(fighter, presenter) {
        let mut words = presenter.status(status.id);
        if let Some(turns) = status.turns_left {
            words += &format!("\u{a0}{turns}");
        }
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

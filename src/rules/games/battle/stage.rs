//! The foes in the middle of a battle's screen, and how a blow shows on them.

use std::time::Duration;

use super::Battle;
use super::fighters::Fighter;
use crate::base::art::{Anchor, Art};
use crate::base::id::EnemyId;
use crate::base::text::{self, Color, Style, theme};
use crate::rules::games::ViewContext;
use crate::screen::widgets::{self, Paint};
use crate::screen::{Canvas, Rect};

/// How long a blow shows.
const HIT: Duration = Duration::from_millis(700);

/// A fighter's last change of hit points.
#[derive(Clone)]
struct Hit {
    /// A foe that turns into another is a new one.
    fighter: (Fighter, Option<EnemyId>),
    from: i64,
    to: i64,
    at: Duration,
}

/// The latest of each fighter.
#[derive(Clone, Default)]
pub struct Hits(Vec<Hit>);

/// A hit as one frame shows it.
#[derive(Clone, Copy)]
pub struct Flinch {
    /// The hit points that the bar has drained to.
    pub hp: i64,
    /// The change, while its number shows.
    change: Option<i64>,
    /// How far along it is, in percent.
    percent: i32,
}

impl Flinch {
    pub fn flashes(self) -> bool {
        self.percent < 20 && self.change.is_some_and(|change| change < 0)
    }

    /// The columns by which it has knocked its target aside.
    pub fn jolt(self) -> i32 {
        [1, -1, 1, -1]
            .get(self.percent as usize / 10)
            .filter(|_| self.change.is_some_and(|change| change < 0))
            .copied()
            .unwrap_or(0)
    }

    pub fn label(self) -> Option<(String, Style)> {
        self.change.map(|change| {
            (
                format!("{change:+}"),
                if change < 0 { theme::BAD } else { theme::GOOD }.bold(),
            )
        })
    }
}

impl Hits {
    /// Cuts short all that is showing.
    pub fn finish(&mut self) {
        for hit in &mut self.0 {
            hit.from = hit.to;
        }
    }

    pub fn flinch(&mut self, game: &Battle, fighter: &Fighter, cx: &ViewContext, paint: &mut Paint) -> Flinch {
        let hp = if game.fight.fallen.contains(fighter) {
            0
        } else {
            game.points(fighter, cx.presenter).0
        };
        let fighter = (
            fighter.clone(),
            if let Fighter::Foe(n) = fighter {
                Some(game.enemies[*n])
            } else {
                None
            },
        );
        self.0
            .retain(|hit| hit.fighter.0 != fighter.0 || hit.fighter == fighter);
        let at = self.0.iter().position(|hit| hit.fighter == fighter).unwrap_or_else(|| {
            self.0.push(Hit {
                fighter,
                from: hp,
                to: hp,
                at: paint.now,
            });
            self.0.len() - 1
        });
        let hit = &mut self.0[at];
        if hit.to != hp {
            (hit.from, hit.to, hit.at) = (hit.to, hp, paint.now);
        }
        match (hit.from != hit.to && !paint.calm)
            .then(|| paint.animate(hit.at, HIT))
            .flatten()
        {
            Some(percent) => Flinch {
                hp: hit.from + (hit.to - hit.from) * i64::from(2 * percent).min(100) / 100,
                change: Some(hit.to - hit.from),
                percent,
            },
            None => Flinch {
                hp,
                change: None,
                percent: 100,
            },
        }
    }
}

fn art_of<'a>(enemy: EnemyId, cx: &ViewContext<'a>) -> Option<&'a Art> {
    let catalog = cx.presenter.catalog;
    Some(&catalog.art[catalog.enemies[enemy].art?])
}

/// The cells that a foe covers in its place. One without a picture is a sign with its name.
fn figure(art: Option<&Art>, place: Rect) -> Rect {
    art.map_or(place.centered(16, 3), |art| {
        art.place(place, Anchor::Center).meet(place)
    })
}

/// A place for each foe, no two with a cell in common: in one row or in two, whichever shows more of them.
pub fn foe_places(stage: Rect, game: &Battle, cx: &ViewContext) -> Vec<Rect> {
    let count = game.enemies.len() as i32;
    let (back, front) = stage.split_top(stage.h / 2);
    let in_two = |n| {
        if n < 2 {
            back.column(n, 2)
        } else {
            front.column(n - 2, count - 2)
        }
    };
    let in_one: Vec<Rect> = (0..count).map(|n| stage.column(n, count)).collect();
    let shown = |places: &Vec<Rect>| {
        let figures = places
            .iter()
            .zip(&game.enemies)
            .map(|(&place, &enemy)| figure(art_of(enemy, cx), place));
        figures.map(|figure| figure.w * figure.h).sum::<i32>()
    };
    Some((0..count).map(in_two).collect())
        .filter(|places| count > 2 && shown(places) > shown(&in_one))
        .unwrap_or(in_one)
}

pub fn draw_foe(
    canvas: &mut Canvas,
    place: Rect,
    game: &Battle,
    n: usize,
    flinch: Flinch,
    cx: &ViewContext,
    paint: &mut Paint,
) {
    let (canvas, art, stand) = (
        &mut canvas.within(place),
        art_of(game.enemies[n], cx),
        place.moved(flinch.jolt(), 0),
    );
    let (figure, has_fallen) = (figure(art, stand).meet(canvas.area()), game.fight.foes[n].hp == 0);
    if !has_fallen || flinch.change.is_some() {
        let cells = (figure.y..figure.bottom()).flat_map(|y| (figure.x..figure.right()).map(move |x| (x, y)));
        let is_gone =
            |&(x, y): &(i32, i32)| has_fallen && 30 + (x * 37 + y * 61 + x * y * 11).rem_euclid(70) < flinch.percent;
        let behind: Vec<_> = cells.clone().map(|(x, y)| canvas.halves(x, y)).collect();
        match art {
            Some(art) => paint.art(canvas, art, stand, Anchor::Center),
            None => {
                widgets::outline(canvas, figure, theme::BAD);
                let name = text::shorten_name(&game.name(&Fighter::Foe(n), cx.presenter), figure.w - 2);
                canvas.center(figure.inset(1, 1), &name, theme::TEXT);
            }
        }
        for ((x, y), (upper, lower)) in cells.zip(behind) {
            // The fallen dissolve into what was behind them, and a flash lights only the foe itself.
            if is_gone(&(x, y)) {
                canvas.put(
                    x,
                    y,
                    if upper == lower { ' ' } else { '▀' },
                    Style::ink(upper).on(lower),
                );
            } else if flinch.flashes()
                && (canvas.halves(x, y) != (upper, lower) || art.is_none_or(|art| art.fixed_size().is_some()))
            {
                canvas.tint(Rect::new(x, y, 1, 1), Color::hex(0xffffff), 55);
            }
        }
    }
    if let Some((label, style)) = flinch.label() {
        let from = (figure.y + figure.h / 2 - 1 - place.y).max(0);
        canvas.center(
            place.row(from - from.min(4) * flinch.percent / 100),
            &format!(" {label} "),
            style.on(theme::NIGHT),
        );
    }
}

//! The battle on the screen, in the `panels` layout.

use std::time::Duration;

use super::commands::Page;
use super::fighters::Fighter;
use super::{Battle, words};
use crate::art::Anchor;
use crate::games::{GO_BACK, Move, Offer, View, ViewContext};
use crate::keys::{Binding, Key};
use crate::screen::{Canvas, Rect};
use crate::text::{self, Color, Style, theme};
use crate::widgets::words::BACK;
use crate::widgets::{self, Entry, Gauge, Menu, Paint, Panels, Press};

/// How long a bar drains, and a damage number stays.
const HIT: Duration = Duration::from_millis(700);

/// A fighter's last change of hit points.
struct Hit {
    fighter: Fighter,
    from: i64,
    to: i64,
    at: Duration,
}

/// A hit as one frame shows it.
#[derive(Clone, Copy)]
struct Flinch {
    /// The hit points that the bar has drained to.
    hp: i64,
    /// The change, while its number shows.
    change: Option<i64>,
    flashes: bool,
}

pub struct BattleView {
    menu: Menu,
    hits: Vec<Hit>,
}

impl Default for BattleView {
    fn default() -> Self {
        Self { menu: Menu::numbered().browsing().across(3), hits: Vec::new() }
    }
}

fn entries(cx: &ViewContext) -> Vec<Entry> {
    cx.prompt.offers.iter().map(Offer::entry).collect()
}

fn change_label(change: i64) -> (String, Style) {
    (format!("{change:+}"), if change < 0 { theme::BAD } else { theme::GOOD }.bold())
}

impl View for BattleView {
    type Game = Battle;

    fn bindings(&self, game: &Battle, _: &ViewContext) -> Vec<Binding> {
        let back = (!game.fight.picked.is_empty()).then_some(Binding::shown(&[Key::Backspace], "Bksp", BACK));
        Menu::GRID_KEYS.into_iter().chain(back).collect()
    }

    fn press(&mut self, press: Press, _: &Battle, cx: &ViewContext) -> Option<Move> {
        let chosen = match press {
            Press::Key(Key::Backspace) => Move::Pick(GO_BACK.into()),
            _ => cx.prompt.offers[self.menu.press(press, &entries(cx))?].pick(),
        };
        self.menu.cursor = 0;
        Some(chosen)
    }

    fn pace(&self, game: &Battle, cx: &ViewContext) -> Option<Duration> {
        cx.prompt.allows(&Move::Go).then_some(Duration::from_millis(if game.fight.round == 0 { 1 } else { 800 }))
    }

    /// Only Attack repeats, so that a held key never spends an item.
    fn repeats(&self, game: &Battle) -> bool {
        self.menu.cursor == 0 && game.fight.picked.iter().all(|picked| picked == "attack")
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Battle, cx: &ViewContext, paint: &mut Paint) {
        let (presenter, panels) = (cx.presenter, Panels::of(area));
        draw_log(canvas, panels.narration, game, cx);
        let aiming = game.commander(presenter).is_some_and(|who| matches!(game.page(who, presenter), Page::Targets(_)));
        let pointed = cx.prompt.offers.get(self.menu.cursor);
        let is_marked = |fighter: &Fighter| match pointed.filter(|_| aiming) {
            Some(offer) => offer.id == fighter.id(),
            None => cx.result.is_none() && game.fight.queue.first() == Some(fighter),
        };

        cx.draw_scenery(canvas, panels.picture);
        let mut pictures = game.enemies.iter().map(|&enemy| presenter.catalog.enemies[enemy].art);
        let are_images = pictures.all(|art| art.is_some_and(|art| presenter.catalog.art[art].fixed_size().is_none()));
        let boxes =
            [panels.party_box(canvas, presenter), widgets::boxed(canvas, panels.side, &presenter.say(words::FOES))];
        for (foes, inside) in [false, true].into_iter().zip(boxes) {
            let side = game.side(foes, presenter);
            for (n, fighter) in side.iter().enumerate() {
                let flinch = self.flinch(
                    fighter,
                    if game.fight.fallen.contains(fighter) { 0 } else { game.points(fighter, presenter).0 },
                    paint,
                );
                let place = Panels::gauge_place(inside, n, side.len());
                draw_gauge(canvas, place, game, fighter, flinch, cx);
                if is_marked(fighter) {
                    canvas.within(inside.inset(-1, 0)).put(place.x - 1, place.y, '▶', theme::ACCENT);
                }
                if foes {
                    let stand = foe_place(panels.picture, n as i32, side.len() as i32, are_images);
                    draw_foe(canvas, stand, game, n, flinch, cx, paint);
                    if aiming && is_marked(fighter) {
                        canvas.center(stand.row(0), "▼", theme::ACCENT.bold());
                    }
                }
            }
        }

        let question = if cx.prompt.offers.is_empty() { String::new() } else { game.question(presenter) };
        let inside = widgets::boxed(canvas, panels.commands, &question);
        self.menu.draw(canvas, inside, &entries(cx), paint);
        match pointed {
            Some(Offer { locked: Some(reason), .. }) => widgets::footnote(canvas, panels.commands, reason, theme::BAD),
            Some(offer) => widgets::footnote(canvas, panels.commands, &offer.about, theme::SOFT),
            None => {}
        }
        // The card keeps clear of the panels, unless it is too long to.
        let is_short = cx.result.is_some_and(|(_, card)| {
            card.iter().map(|line| widgets::height(line, panels.picture.w - 6)).sum::<i32>() <= panels.picture.h - 2
        });
        cx.draw_result(canvas, if is_short { panels.picture } else { area });
    }
}

impl BattleView {
    fn flinch(&mut self, fighter: &Fighter, hp: i64, paint: &mut Paint) -> Flinch {
        let at = self.hits.iter().position(|hit| hit.fighter == *fighter).unwrap_or_else(|| {
            self.hits.push(Hit { fighter: fighter.clone(), from: hp, to: hp, at: paint.now });
            self.hits.len() - 1
        });
        let hit = &mut self.hits[at];
        if hit.to != hp {
            (hit.from, hit.to, hit.at) = (hit.to, hp, paint.now);
        }
        match (hit.from != hit.to).then(|| paint.animate(hit.at, HIT)).flatten() {
            Some(percent) => Flinch {
                hp: hit.from + (hit.to - hit.from) * i64::from(2 * percent).min(100) / 100,
                change: Some(hit.to - hit.from),
                flashes: percent < 20 && hit.to < hit.from && !paint.calm,
            },
            None => Flinch { hp, change: None, flashes: false },
        }
    }
}

fn draw_log(canvas: &mut Canvas, area: Rect, game: &Battle, cx: &ViewContext) {
    let inside = widgets::boxed(canvas, area, &cx.presenter.fill(words::ROUND, &[&game.fight.round.max(1)]));
    let newest_first = cx.log.iter().rev().enumerate();
    let rows = newest_first
        .flat_map(|(age, line)| text::wrap(line, inside.w).into_iter().rev().map(move |row| (age, &line[row])));
    let rows: Vec<(usize, &str)> = rows.take(inside.h as usize).collect();
    for (y, (age, row)) in (0..).zip(rows.into_iter().rev()) {
        canvas.left(inside.row(y), row, if age == 0 { theme::TEXT } else { theme::SOFT });
    }
}

fn draw_gauge(canvas: &mut Canvas, place: Rect, game: &Battle, fighter: &Fighter, flinch: Flinch, cx: &ViewContext) {
    let (presenter, nothing) = (cx.presenter, (String::new(), theme::SOFT));
    let statuses = (game.statuses(fighter, presenter).join(" "), theme::MAGIC);
    let most = game.stats(fighter, presenter).hp;
    let mut gauge = match fighter.character(presenter) {
        Some(who) => Gauge { note: statuses, ..Gauge::of(presenter, who) },
        None => {
            canvas.left(place.row(2), &statuses.0, statuses.1);
            Gauge {
                name: game.name(fighter, presenter),
                style: theme::TEXT.bold(),
                note: nothing,
                hp: (0, most),
                mp: (0, 0),
            }
        }
    };
    gauge.hp.0 = flinch.hp.min(most);
    gauge.note = flinch.change.map_or(gauge.note, change_label);
    gauge.draw(canvas, place, presenter);
    if flinch.flashes {
        canvas.tint(place, theme::BAD.ink, 40);
    }
}

/// One or two foes stand side by side, and three or four in two rows. Images, whose corners are mostly empty, may stand
/// closer than characters can: one fills the stage, and of three the middle one steps forward.
fn foe_place(stage: Rect, n: i32, count: i32, are_images: bool) -> Rect {
    let (back, front) = stage.split_top(stage.h / 2);
    match (count, n) {
        (1, _) if are_images => stage,
        (3, _) if are_images => {
            let (w, h) = (stage.w * 2 / 5, stage.h * 2 / 3);
            Rect::new(stage.x + (stage.w - w) * n / 2, if n == 1 { stage.bottom() - h } else { stage.y + 1 }, w, h)
        }
        (..=2, _) => stage.inset(0, 1).column(n, count),
        (_, ..2) => back.column(n, 2),
        _ => front.column(n - 2, count - 2),
    }
}

fn draw_foe(
    canvas: &mut Canvas,
    place: Rect,
    game: &Battle,
    n: usize,
    flinch: Flinch,
    cx: &ViewContext,
    paint: &mut Paint,
) {
    let catalog = cx.presenter.catalog;
    if flinch.hp > 0 {
        let figure = match catalog.enemies[game.enemies[n]].art.map(|art| &catalog.art[art]) {
            Some(art) => {
                paint.art(canvas, art, place, Anchor::Center);
                art.place(place, Anchor::Center).meet(place)
            }
            None => {
                let sign = place.centered(16, 3);
                widgets::outline(canvas, sign, theme::BAD);
                canvas.center(
                    sign.inset(1, 1),
                    &text::shorten_name(&game.name(&Fighter::Foe(n), cx.presenter), sign.w - 2),
                    theme::TEXT,
                );
                sign
            }
        };
        if flinch.flashes {
            canvas.tint(figure, Color::hex(0xffffff), 45);
        }
    }
    if let Some((label, style)) = flinch.change.map(change_label) {
        canvas.center(place.row(place.h / 3), &format!(" {label} "), style.on(theme::NIGHT));
    }
}

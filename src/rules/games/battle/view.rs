//! The battle on the screen, in the `panels` layout.

use std::time::Duration;

use super::commands::Page;
use super::fighters::Fighter;
use super::stage::{Flinch, Hits, draw_foe, foe_places};
use super::{Battle, words};
use crate::base::art::Anchor;
use crate::base::text::{self, Color, Styled, theme};
use crate::keys::{Binding, Key};
use crate::rules::games::{GO_BACK, Move, Offer, View, ViewContext};
use crate::rules::world::Presenter;
use crate::screen::widgets::words::BACK;
use crate::screen::widgets::{self, Gauge, Menu, MenuEntry, Paint, Panels, Press};
use crate::screen::{Canvas, Rect};

/// Behind a warning.
const ALARM: Color = Color::hex(0x7a1f2b);

#[derive(Clone)]
pub struct BattleView {
    menu: Menu,
    hits: Hits,
}

impl Default for BattleView {
    fn default() -> Self {
        Self {
            menu: Menu::numbered().browsing().across(3),
            hits: Hits::default(),
        }
    }
}

fn entries(cx: &ViewContext) -> Vec<MenuEntry> {
    cx.prompt.offers.iter().map(Offer::entry).collect()
}

impl View for BattleView {
    type Game = Battle;

    fn bindings(&self, game: &Battle, _: &ViewContext) -> Vec<Binding> {
        let back = (!game.fight.picked.is_empty()).then_some(Binding::shown(&[Key::Backspace], "Bksp", BACK));
        Menu::GRID_KEYS.into_iter().chain(back).collect()
    }

    fn press(&mut self, press: Press, _: &Battle, cx: &ViewContext) -> Option<Move> {
        self.hits.finish();
        let chosen = match press {
            Press::Key(Key::Backspace) => Move::Pick(GO_BACK.into()),
            _ => cx.prompt.offers[self.menu.press(press, &entries(cx))?].pick(),
        };
        self.menu.cursor = 0;
        Some(chosen)
    }

    fn pace(&self, game: &Battle, cx: &ViewContext) -> Option<Duration> {
        cx.prompt
            .allows(&Move::Go)
            .then_some(Duration::from_millis(if game.fight.round == 0 { 1 } else { 800 }))
    }

    /// Only Attack repeats, so that a held key never spends an item.
    fn repeats(&self, game: &Battle) -> bool {
        self.menu.cursor == 0 && game.fight.picked.iter().all(|picked| picked == "attack")
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Battle, cx: &ViewContext, paint: &mut Paint) {
        let presenter = cx.presenter;
        let panels = if cx.remarks.is_some() {
            Panels::with_speaker(area, presenter)
        } else {
            Panels::of(area)
        };
        let log = draw_speaker(canvas, panels.narration, cx, paint);
        draw_log(canvas, log, game, cx);
        let aiming = game
            .commander(presenter)
            .is_some_and(|who| matches!(game.page(who, presenter), Page::Targets(_)));
        let pointed = cx.prompt.offers.get(self.menu.cursor);
        let is_marked = |fighter: &Fighter| match pointed.filter(|_| aiming) {
            Some(offer) => offer.id == fighter.id(),
            None => cx.result.is_none() && game.fight.queue.first() == Some(fighter),
        };

        cx.draw_scenery(canvas, panels.picture);
        let (warnings, stands) = (game.warnings(presenter), foe_places(panels.picture, game, cx));
        let boxes = [
            panels.party_box(canvas, presenter),
            widgets::boxed(canvas, panels.side, &presenter.say(words::FOES)),
        ];
        for (foes, inside) in [false, true].into_iter().zip(boxes) {
            let side = game.side(foes, presenter);
            let notes: Vec<Styled> = side
                .iter()
                .map(|fighter| notes(game, fighter, &warnings, presenter))
                .collect();
            for (n, (fighter, place)) in side
                .iter()
                .zip(gauge_places(inside, &side, &notes, game, presenter))
                .enumerate()
            {
                let flinch = self.hits.flinch(game, fighter, cx, paint);
                draw_gauge(canvas, place, game, fighter, flinch, &notes[n], cx);
                if is_marked(fighter) {
                    canvas
                        .within(inside.inset(-1, 0))
                        .put(place.x - 1, place.y, '▶', theme::ACCENT);
                }
                if foes {
                    let stand = stands[n];
                    draw_foe(canvas, stand, game, n, flinch, cx, paint);
                    if aiming && is_marked(fighter) {
                        canvas.center(stand.row(0), "▼", theme::ACCENT.bold());
                    }
                }
            }
        }

        draw_warnings(
            canvas,
            panels.picture,
            if cx.result.is_none() { &warnings } else { &[] },
        );
        let question = if cx.prompt.offers.is_empty() {
            String::new()
        } else {
            game.question(presenter)
        };
        let inside = widgets::boxed(canvas, panels.commands, &question);
        self.menu.draw(canvas, inside, &entries(cx), paint);
        match pointed {
            Some(Offer {
                locked: Some(reason), ..
            }) => widgets::footnote(canvas, panels.commands, reason, theme::BAD),
            Some(offer) => widgets::footnote(canvas, panels.commands, &offer.about, theme::SOFT),
            None => {}
        }
        // The card keeps clear of the panels, unless it is too long to.
        let is_short = cx.result.is_some_and(|(_, card)| {
            card.iter()
                .map(|line| widgets::height(line, panels.picture.w - 6))
                .sum::<i32>()
                <= panels.picture.h - 2
        });
        cx.draw_result(canvas, if is_short { panels.picture } else { area });
    }
}

/// Once anybody has spoken, they share the top panel with the log. Gives the log's part.
fn draw_speaker(canvas: &mut Canvas, top: Rect, cx: &ViewContext, paint: &mut Paint) -> Rect {
    if cx.remarks.is_none_or(<[_]>::is_empty) {
        return top;
    }
    let ((log, seat), wanted) = (top.split_left(top.w / 2), top.h.max(Panels::FACE_ROWS));
    let face = cx.face(None, paint);
    let columns = face.map_or(0, |art| {
        art.fixed_size()
            .map_or(wanted * 13 / 8, |(columns, _)| columns.min(seat.w / 2))
    });
    let (head, speech) = seat.split_left(columns);
    if let Some(art) = face {
        // Short of rows, it is the head that shows.
        paint.art(
            &mut canvas.within(head),
            art,
            Rect { h: wanted, ..head },
            Anchor::Center,
        );
    }
    cx.draw_speech(canvas, speech, None, paint);
    log
}

/// A warning stands at the foot of the picture until it lands.
fn draw_warnings(canvas: &mut Canvas, mut picture: Rect, warnings: &[(Fighter, String)]) {
    for (_, words) in warnings {
        let (above, banner) = picture.split_bottom(widgets::height(words, picture.w - 4).min(3));
        canvas.fill(banner, ALARM);
        canvas
            .within(banner)
            .put(banner.x + 1, banner.y, '!', theme::GOLD.bold());
        widgets::paragraph(
            canvas,
            banner.split_left(3).1.split_right(1).0,
            &words.as_str().into(),
            theme::TEXT.bold(),
        );
        picture = above;
    }
}

fn draw_log(canvas: &mut Canvas, area: Rect, game: &Battle, cx: &ViewContext) {
    let inside = widgets::boxed(
        canvas,
        area,
        &cx.presenter.fill(words::ROUND, &[&game.fight.round.max(1)]),
    );
    let newest_first = cx.log.iter().rev().enumerate();
    let rows = newest_first.flat_map(|(age, line)| {
        text::wrap(line, inside.w)
            .into_iter()
            .rev()
            .map(move |row| (age, &line[row]))
    });
    let rows: Vec<(usize, &str)> = rows.take(inside.h as usize).collect();
    for (y, (age, row)) in (0..).zip(rows.into_iter().rev()) {
        canvas.left(inside.row(y), row, if age == 0 { theme::TEXT } else { theme::SOFT });
    }
}

/// What is upon a fighter, and what has been found out about them.
fn notes(game: &Battle, fighter: &Fighter, warnings: &[(Fighter, String)], presenter: Presenter) -> Styled {
    let statuses = game
        .statuses(fighter, presenter)
        .into_iter()
        .map(|(name, turns)| (format!("{name}\u{a0}{turns}"), theme::MAGIC));
    let is_coming = warnings
        .iter()
        .any(|(who, _)| who == fighter)
        .then(|| ("!".to_owned(), theme::BAD.bold()));
    let weak = game
        .weaknesses(fighter, presenter)
        .filter(|_| game.is_standing(fighter, presenter))
        .map(|words| (words, theme::GOLD));
    is_coming
        .into_iter()
        .chain(statuses)
        .chain(weak)
        .fold(Styled::default(), |notes, (words, style)| {
            let gap = if notes.text().is_empty() { "" } else { " " };
            notes.and(&format!("{gap}{words}"), style)
        })
}

/// The rows of a gauge without its notes.
fn bar_rows(game: &Battle, fighter: &Fighter, presenter: Presenter) -> i32 {
    2 + i32::from(!fighter.is_foe() && game.base_stats(fighter, presenter).mp > 0)
}

/// The rows for each gauge of a side: evenly spaced if that leaves room for their notes, and else as each needs.
fn gauge_places(inside: Rect, side: &[Fighter], notes: &[Styled], game: &Battle, presenter: Presenter) -> Vec<Rect> {
    let note_rows = |notes: &Styled| {
        if notes.text().is_empty() {
            0
        } else {
            widgets::height(notes.text(), inside.w)
        }
    };
    let needs: Vec<i32> = side
        .iter()
        .zip(notes)
        .map(|(fighter, notes)| bar_rows(game, fighter, presenter) + note_rows(notes))
        .collect();
    let (even, mut rest) = ((inside.h / side.len().max(1) as i32).clamp(1, 5), inside);
    let is_uneven = needs.iter().any(|&rows| rows > even) && needs.iter().sum::<i32>() <= inside.h;
    let mut take = |rows| {
        let (place, below) = rest.split_top(if is_uneven { rows } else { even });
        rest = below;
        place
    };
    needs.iter().map(|&rows| take(rows)).collect()
}

fn draw_gauge(
    canvas: &mut Canvas,
    place: Rect,
    game: &Battle,
    fighter: &Fighter,
    flinch: Flinch,
    notes: &Styled,
    cx: &ViewContext,
) {
    let (presenter, most) = (cx.presenter, game.base_stats(fighter, cx.presenter).hp);
    let (bars, below) = place.split_top(bar_rows(game, fighter, presenter));
    widgets::paragraph(canvas, below, notes, theme::TEXT);
    // With no row of their own, the notes stand beside the name.
    let note = (
        text::shorten(notes.text(), if below.h == 0 { place.w * 2 / 3 } else { 0 }).into_owned(),
        theme::MAGIC,
    );
    let mut gauge = match fighter.character(presenter) {
        Some(who) => Gauge {
            note,
            ..Gauge::of(presenter, who)
        },
        None => Gauge {
            name: game.name(fighter, presenter),
            style: theme::TEXT.bold(),
            note,
            hp: (0, most),
            mp: (0, 0),
        },
    };
    gauge.hp.0 = flinch.hp.min(most);
    gauge.note = flinch.label().unwrap_or(gauge.note);
    gauge.draw(
        canvas,
        bars.moved(if fighter.is_foe() { 0 } else { flinch.jolt().max(0) }, 0),
        presenter,
    );
    if flinch.flashes() {
        canvas.tint(bars, theme::BAD.ink, 40);
    }
}

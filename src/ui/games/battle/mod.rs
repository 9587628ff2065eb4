//! The battle on the screen, in the `panels` layout.

mod foes;
mod formation;
mod gauges;
mod hits;

use std::time::Duration;

use self::foes::draw_foe;
use self::formation::foe_places;
use self::gauges::FighterGauge;
use self::hits::HitAnimations;
use super::seat::Seat;
use super::{GameView, ViewContext, menu_entry};
use crate::base::art::Anchor;
use crate::base::text::{self, Color, theme};
use crate::keys::{Binding, Key};
use crate::rules::games::battle::{Battle, BattleSide, Fighter, SkillWarning, words};
use crate::rules::games::{GO_BACK, Move, Offer};
use crate::screen::widgets::{self, Menu, MenuEntry, Paint, Panels, Press};
use crate::screen::{Canvas, Rect};

const WARNING_BACKGROUND: Color = Color::hex(0x7a1f2b);
/// The rows that the box of foes keeps, however large a speaker's face is.
const MIN_FOES_BOX_ROWS: i32 = 11;
const MAX_FACE_ROWS: i32 = 16;

#[derive(Clone)]
pub struct BattleView {
    menu: Menu,
    hits: HitAnimations,
}

impl Default for BattleView {
    fn default() -> Self {
        Self {
            menu: Menu::numbered().browsing().across(3),
            hits: HitAnimations::default(),
        }
    }
}

impl GameView for BattleView {
    type Game = Battle;

    fn bindings(&self, game: &Battle, _: &ViewContext) -> Vec<Binding> {
        let mut bindings = Menu::GRID_KEYS.to_vec();
        if game.is_in_submenu() {
            bindings.push(Binding::shown(&[Key::Backspace], "Bksp", widgets::words::BACK));
        }
        bindings
    }

    fn press(&mut self, press: Press, _: &Battle, cx: &ViewContext) -> Option<Move> {
        self.hits.finish();
        let chosen = if press == Press::Key(Key::Backspace) {
            Move::Pick(GO_BACK.into())
        } else {
            let picked = self.menu.press(press, &entries(cx))?;
            cx.prompt.offers[picked].pick()
        };
        self.menu.cursor = 0;
        Some(chosen)
    }

    fn tick_interval(&self, game: &Battle, cx: &ViewContext) -> Option<Duration> {
        if !cx.prompt.allows(&Move::Go) {
            return None;
        }
        // The foes appear at once.
        let millis = if game.round() == 0 { 1 } else { 800 };
        Some(Duration::from_millis(millis))
    }

    /// Only Attack repeats, so that a held key never spends an item.
    fn allows_held_key(&self, game: &Battle) -> bool {
        self.menu.cursor == 0 && !game.has_picked_skill_or_item()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Battle, cx: &ViewContext, paint: &mut Paint) {
        let mut panels = Panels::of(area);
        let log_area = draw_speaker(canvas, &mut panels, cx, paint);
        draw_log(canvas, log_area, game, cx);
        cx.draw_scenery(canvas, panels.picture);
        self.draw_fighters(canvas, panels, game, cx, paint);
        if cx.result.is_none() {
            draw_warnings(canvas, panels.picture, &game.warnings(cx.presenter));
        }
        self.draw_commands(canvas, panels.commands, game, cx, paint);

        if let Some((_, card)) = cx.result {
            // The card keeps clear of the panels, unless it is too long to.
            let picture = panels.picture;
            let card_rows: i32 = card.iter().map(|line| widgets::height(line, picture.w - 6)).sum();
            cx.draw_result(canvas, if card_rows <= picture.h - 2 { picture } else { area });
        }
    }
}

impl BattleView {
    fn selected_offer<'a>(&self, cx: &ViewContext<'a>) -> Option<&'a Offer> {
        cx.prompt.offers.get(self.menu.cursor)
    }

    /// Whether a fighter has the pointer: the selected target while one is being picked, and else whoever's turn it is.
    fn has_pointer(&self, fighter: &Fighter, game: &Battle, cx: &ViewContext) -> bool {
        match self.selected_offer(cx) {
            Some(offer) if game.is_picking_target(cx.presenter) => offer.id == fighter.move_id(),
            _ => cx.result.is_none() && game.actor() == Some(fighter),
        }
    }

    /// Draws the gauges of both sides in their boxes, and the foes in the picture between them.
    fn draw_fighters(
        &mut self,
        canvas: &mut Canvas,
        panels: Panels,
        game: &Battle,
        cx: &ViewContext,
        paint: &mut Paint,
    ) {
        let presenter = cx.presenter;
        let party_box = panels.party_box(canvas, presenter);
        let foes_box = widgets::boxed(canvas, panels.side, &presenter.say(words::FOES));
        let foe_places = foe_places(canvas, panels.picture, game, presenter.catalog);
        for &(index, place) in &foe_places {
            let hit = self.hits.frame(game, &Fighter::Foe(index), presenter, paint);
            draw_foe(
                &mut canvas.within(panels.picture),
                place,
                game,
                index,
                hit,
                presenter,
                paint,
            );
        }
        for &(index, place) in &foe_places {
            if game.is_picking_target(presenter) && self.has_pointer(&Fighter::Foe(index), game, cx) {
                canvas.center(place.row(0), "▼", theme::ACCENT.bold());
            }
        }
        for (side, inside) in [(BattleSide::Party, party_box), (BattleSide::Foes, foes_box)] {
            for gauge in FighterGauge::lay_out(side, inside, game, presenter) {
                let hit = self.hits.frame(game, &gauge.fighter, presenter, paint);
                gauge.draw(canvas, hit, game, presenter);
                if self.has_pointer(&gauge.fighter, game, cx) {
                    let with_margin = &mut canvas.within(inside.inset(-1, 0));
                    with_margin.put(gauge.place.x - 1, gauge.place.y, '▶', theme::ACCENT);
                }
            }
        }
    }

    /// Draws the open menu, with a note on the selected entry.
    fn draw_commands(&mut self, canvas: &mut Canvas, area: Rect, game: &Battle, cx: &ViewContext, paint: &mut Paint) {
        let selected = self.selected_offer(cx);
        let title = if cx.prompt.offers.is_empty() {
            String::new()
        } else {
            game.menu_title(cx.presenter)
        };
        let inside = widgets::boxed(canvas, area, &title);
        self.menu.draw(canvas, inside, &entries(cx), paint);
        if let Some(offer) = selected {
            match &offer.locked {
                Some(reason) => widgets::footnote(canvas, area, reason, theme::BAD),
                None => widgets::footnote(canvas, area, &offer.about, theme::SOFT),
            }
        }
    }
}

fn entries(cx: &ViewContext) -> Vec<MenuEntry> {
    cx.prompt.offers.iter().map(menu_entry).collect()
}

/// Once anybody has spoken, they share the top panel with the log. Their face reaches down into the foes' box, and never
/// into the picture. Returns the log's part.
fn draw_speaker(canvas: &mut Canvas, panels: &mut Panels, cx: &ViewContext, paint: &mut Paint) -> Rect {
    let top = panels.narration;
    if cx.speech.unwrap_or_default().is_empty() {
        return top;
    }
    let (log_area, seat_area) = top.split_left(top.w * 9 / 20);
    let seat = Seat::new(cx, None);
    let Some(face) = seat.face(paint) else {
        seat.draw_speech(canvas, seat_area, paint);
        return log_area;
    };
    let spare_rows = (panels.side.h - MIN_FOES_BOX_ROWS).max(0);
    let most_rows = (top.h + spare_rows).min(MAX_FACE_ROWS);
    // Pixel art is sharp at its own size, and at half of that.
    let (columns, rows) = match face.fixed_size() {
        Some((columns, rows)) => (columns, rows.clamp(top.h, most_rows.max(top.h))),
        None if most_rows == MAX_FACE_ROWS => (MAX_FACE_ROWS * 13 / 8, MAX_FACE_ROWS),
        None => (MAX_FACE_ROWS * 13 / 16, (MAX_FACE_ROWS / 2).max(top.h)),
    };
    let (speech_area, face_column) = seat_area.split_right(columns.min(panels.side.w));
    paint.art(canvas, &face, Rect { h: rows, ..face_column }, Anchor::Center);
    panels.side = panels.side.split_top(rows - top.h).1;
    seat.draw_speech(canvas, speech_area, paint);
    log_area
}

/// Draws each warning at the foot of the picture, where it stands until its skill lands.
fn draw_warnings(canvas: &mut Canvas, picture: Rect, warnings: &[SkillWarning]) {
    let mut free = picture;
    for warning in warnings {
        let rows = widgets::height(&warning.text, free.w - 4).min(3);
        let (above, banner) = free.split_bottom(rows);
        canvas.fill(banner, WARNING_BACKGROUND);
        canvas
            .within(banner)
            .put(banner.x + 1, banner.y, '!', theme::GOLD.bold());
        let beside_sign = banner.split_left(3).1.split_right(1).0;
        widgets::paragraph(canvas, beside_sign, &warning.text.as_str().into(), theme::TEXT.bold());
        free = above;
    }
}

/// Draws as much of the end of the log as fits, with its newest line brighter than the rest.
fn draw_log(canvas: &mut Canvas, area: Rect, game: &Battle, cx: &ViewContext) {
    let title = cx.presenter.fill(words::ROUND, &[&game.round().max(1)]);
    let inside = widgets::boxed(canvas, area, &title);
    let room = inside.h as usize;
    let mut rows_from_bottom = Vec::new();
    for (age, line) in cx.log.iter().rev().enumerate() {
        if rows_from_bottom.len() >= room {
            break;
        }
        let style = if age == 0 { theme::TEXT } else { theme::SOFT };
        for row in text::wrap(line, inside.w).into_iter().rev() {
            rows_from_bottom.push((&line[row], style));
        }
    }
    rows_from_bottom.truncate(room);
    for (y, (row, style)) in (0..).zip(rows_from_bottom.into_iter().rev()) {
        canvas.left(inside.row(y), row, style);
    }
}

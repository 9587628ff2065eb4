//! The battle on the screen.

mod commands;
mod foes;
mod formation;
mod gauges;
mod hits;
mod layout;
mod log;

use std::time::Duration;

use self::foes::{art_of, covered_area, draw_foe};
use self::formation::foe_places;
use self::gauges::SideGauges;
use self::hits::HitAnimations;
use self::layout::{BattleContents, BattleLayout};
use self::log::{LogWindow, ROW_TIME};
use super::{BACK_KEY, GameView, ViewContext};
use crate::base::text::{Color, theme};
use crate::keys::{Binding, Key};
use crate::rules::games::battle::{Battle, BattleSide, Fighter, SkillWarning, words};
use crate::rules::games::{GO_BACK, Move, Numbering, Offer};
use crate::screen::widgets::{self, Menu, Paint, Press};
use crate::screen::{Canvas, Rect};

const WARNING_BACKGROUND: Color = Color::hex(0x7a1f2b);
/// Clicks on foes are numbered from here, clear of the menu's rows.
const FIRST_FOE_CLICK: usize = 1 << 16;
/// The interval of a tick that the player is not to wait for.
const AT_ONCE: Duration = Duration::from_millis(1);

#[derive(Clone)]
pub struct BattleView {
    menu: Menu,
    /// Whether a move has been made, and the cursor has yet to be placed in the menu that follows it.
    is_menu_new: bool,
    hits: HitAnimations,
    log: LogWindow,
    /// The foe whose click has picked Attack, and who is to be its target.
    clicked_foe: Option<Fighter>,
}

impl Default for BattleView {
    fn default() -> Self {
        Self {
            menu: Menu::numbered(Numbering::AllRows).browsing().across(3),
            is_menu_new: false,
            hits: HitAnimations::default(),
            log: LogWindow::default(),
            clicked_foe: None,
        }
    }
}

impl GameView for BattleView {
    type Game = Battle;

    fn bindings(&self, game: &Battle, _: &ViewContext) -> Vec<Binding> {
        let mut bindings = Menu::GRID_KEYS.to_vec();
        if game.is_in_submenu() {
            bindings.push(BACK_KEY);
        }
        bindings
    }

    fn press(&mut self, press: Press, game: &Battle, cx: &ViewContext) -> Option<Move> {
        self.place_cursor(cx);
        self.hits.finish();
        self.clicked_foe = None;
        let chosen = match press {
            Press::Key(Key::Backspace) => Move::Pick(GO_BACK.into()),
            Press::Click(number) if number >= FIRST_FOE_CLICK => {
                self.clicked_foe = Some(Fighter::Foe(number - FIRST_FOE_CLICK));
                let attack = cx.prompt.offers.first()?;
                attack.pick()
            }
            _ => cx.prompt.offers[self.menu.press(press, &commands::entries(cx))?].pick(),
        };
        if !game.is_in_submenu() || game.is_picking_target(cx.presenter) {
            self.log.catch_up(cx);
        }
        self.menu.cursor = 0;
        self.is_menu_new = true;
        Some(chosen)
    }

    fn tick_interval(&self, game: &Battle, cx: &ViewContext) -> Option<Duration> {
        if self.clicked_foe.is_some() && game.is_picking_target(cx.presenter) {
            return Some(AT_ONCE);
        }
        if !cx.prompt.allows(&Move::Go) {
            return None;
        }
        let have_foes_appeared = game.round() > 0;
        Some(if have_foes_appeared {
            ROW_TIME * self.log.pages_behind(cx)
        } else {
            AT_ONCE
        })
    }

    fn tick(&mut self, game: &Battle) -> Move {
        match self.clicked_foe.take() {
            Some(foe) if game.is_in_submenu() => Move::Pick(foe.move_id()),
            _ => Move::Go,
        }
    }

    /// Only Attack repeats, so that a held key never spends an item.
    fn allows_held_key(&self, game: &Battle) -> bool {
        self.menu.cursor == 0 && !game.has_picked_skill_or_item()
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Battle, cx: &ViewContext, paint: &mut Paint) {
        self.place_cursor(cx);
        let party = SideGauges::slim(BattleSide::Party, game, cx.presenter);
        let foes = SideGauges::slim(BattleSide::Foes, game, cx.presenter);
        let contents = BattleContents {
            round: cx.presenter.fill(words::ROUND, &[&game.round().max(1)]),
            party: &party,
            foes: &foes,
            command_rows: &|columns| commands::wanted_rows(&self.menu, columns, game, cx),
        };
        let layout = BattleLayout::draw(canvas, &contents, cx, paint);
        let warnings = if cx.result.is_none() {
            game.warnings(cx.presenter)
        } else {
            Vec::new()
        };
        self.log.on_banner = warnings.iter().map(|warning| warning.text.clone()).collect();
        self.log.draw(canvas, layout.log, cx, paint);
        let covered = layout.picture.intersection(layout.commands);
        let (visible_picture, _) = layout
            .picture
            .split_bottom(if covered.is_empty() { 0 } else { covered.h });
        cx.cover_with_scenery(canvas, layout.picture);
        self.draw_foes(&mut canvas.within(visible_picture), layout.picture, game, cx, paint);
        self.draw_gauges(canvas, layout.party, party, game, cx, paint);
        self.draw_gauges(canvas, layout.foes, foes, game, cx, paint);
        commands::draw(canvas, layout.commands, &mut self.menu, game, cx, paint);

        let Some((_, card)) = cx.result else {
            // With no picture to stand in, warnings cover the log.
            let room = if visible_picture.h > 0 {
                visible_picture
            } else {
                layout.log
            };
            let above_warnings = draw_warnings(canvas, room, &warnings, paint);
            paint.notice_room = Some(above_warnings.intersection(visible_picture));
            return;
        };
        // The card keeps clear of the panels, unless it is too long to.
        let room = if widgets::card_rows(card, visible_picture.w) <= visible_picture.h {
            visible_picture
        } else {
            area
        };
        cx.draw_result(canvas, room, paint);
    }
}

impl BattleView {
    /// Starts a new menu on its first row that can be picked. If that is only the way back, the cursor stays at the top,
    /// where it shows why the row is locked.
    fn place_cursor(&mut self, cx: &ViewContext) {
        if !self.is_menu_new {
            return;
        }
        self.is_menu_new = false;
        let is_open = |offer: &Offer| offer.locked.is_none() && offer.id != GO_BACK;
        self.menu.cursor = cx.prompt.offers.iter().position(is_open).unwrap_or(0);
    }

    /// Whether a fighter has the pointer: the selected target while one is being picked, and else whoever's turn it is.
    fn has_pointer(&self, fighter: &Fighter, game: &Battle, cx: &ViewContext) -> bool {
        match cx.prompt.offers.get(self.menu.cursor) {
            Some(offer) if game.is_picking_target(cx.presenter) => offer.id == fighter.move_id(),
            _ => cx.result.is_none() && game.actor() == Some(fighter),
        }
    }

    fn draw_foes(&mut self, canvas: &mut Canvas, picture: Rect, game: &Battle, cx: &ViewContext, paint: &mut Paint) {
        if picture.is_empty() {
            return;
        }
        let presenter = cx.presenter;
        let places = foe_places(canvas, picture, game, presenter.catalog);
        for &(index, place) in &places {
            let hit = self.hits.frame(game, &Fighter::Foe(index), presenter, paint);
            draw_foe(canvas, place, game, index, hit, presenter, paint);
            let covered = covered_area(canvas, art_of(game.foes()[index].enemy, presenter.catalog), place);
            make_clickable(
                covered.intersection(canvas.area()),
                &Fighter::Foe(index),
                game,
                cx,
                paint,
            );
        }
        for &(index, place) in &places {
            if game.is_picking_target(presenter) && self.has_pointer(&Fighter::Foe(index), game, cx) {
                canvas.center(place.row(0), "▼", theme::ACCENT.bold());
            }
        }
    }

    fn draw_gauges(
        &mut self,
        canvas: &mut Canvas,
        room: Rect,
        side: SideGauges,
        game: &Battle,
        cx: &ViewContext,
        paint: &mut Paint,
    ) {
        let side = side.fitted_to(room);
        // The margin at the left holds the pointer.
        let with_margin = Rect::new(room.x - 1, room.y, room.w + 1, room.h);
        widgets::in_turns(canvas, with_margin, side.rows(room.w), paint, |canvas, whole, paint| {
            for (index, place) in side.places(whole.split_left(1).1).into_iter().enumerate() {
                let fighter = &side.gauges[index].fighter;
                let hit = self.hits.frame(game, fighter, cx.presenter, paint);
                side.draw_one(canvas, place, index, hit, cx.presenter);
                if self.has_pointer(fighter, game, cx) {
                    canvas.put(whole.x, place.y, '▶', theme::ACCENT);
                }
                make_clickable(place.intersection(room), fighter, game, cx, paint);
            }
        });
    }
}

/// Lets a click on a fighter pick them as the target, or at the start of a turn, attack them.
fn make_clickable(place: Rect, fighter: &Fighter, game: &Battle, cx: &ViewContext, paint: &mut Paint) {
    if place.w < cx.tap.columns || place.h < cx.tap.rows || cx.prompt.offers.is_empty() {
        return;
    }
    let number = match fighter {
        _ if game.is_picking_target(cx.presenter) => {
            cx.prompt.offers.iter().position(|offer| offer.id == fighter.move_id())
        }
        Fighter::Foe(index) if !game.is_in_submenu() && game.is_standing(fighter, cx.presenter) => {
            Some(FIRST_FOE_CLICK + index)
        }
        _ => None,
    };
    if let Some(number) = number {
        paint.click_areas.push((place, Press::Click(number)));
    }
}

/// Draws the warnings at the foot of a room, where they stand until their skills land. Returns the room above them.
fn draw_warnings(canvas: &mut Canvas, room: Rect, warnings: &[SkillWarning], paint: &mut Paint) -> Rect {
    if warnings.is_empty() {
        return room;
    }
    let texts: Vec<&str> = warnings.iter().map(|warning| warning.text.as_str()).collect();
    let text = texts.join("\n");
    let (above, banner) = room.split_bottom(widgets::height(&text, room.w - 4));
    canvas.fill(banner, WARNING_BACKGROUND);
    canvas
        .within(banner)
        .put(banner.x + 1, banner.y, '!', theme::GOLD.bold());
    let beside_sign = banner.split_left(3).1.split_right(1).0;
    widgets::paragraph_in_turns(canvas, beside_sign, &text.into(), theme::TEXT.bold(), paint);
    above
}

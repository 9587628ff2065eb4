//! Blackjack on the screen: the table, and under it the menu of plays or the bet that is being chosen.

mod betting;
mod cards;
mod small_table;
mod table;

use std::time::Duration;

use self::betting::BetPicker;
use super::context::draw_heading;
use super::layout::{GameLayout, GameNeeds};
use super::seat::Seat;
use super::{GameView, ViewContext};
use crate::base::text::theme;
use crate::keys::{Binding, Key};
use crate::rules::games::blackjack::round::{HandPlay, RoundPhase};
use crate::rules::games::blackjack::{ASK_COACH, Blackjack, words};
use crate::rules::games::{Game, Move};
use crate::screen::widgets::{self, BOX_MARGINS, Menu, MenuEntry, Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::ui::viewport::{is_narrow, is_short};

/// A letter that makes a move without the menu.
struct MoveShortcut {
    move_id: &'static str,
    keys: &'static [Key],
    /// How the menu writes the key.
    label: &'static str,
}

const fn shortcut(move_id: &'static str, keys: &'static [Key], label: &'static str) -> MoveShortcut {
    MoveShortcut { move_id, keys, label }
}

const COACH_KEYS: &[Key] = &[Key::Char('c')];
const SHORTCUTS: [MoveShortcut; 8] = [
    shortcut(HandPlay::Hit.id(), &[Key::Char('h')], "H"),
    shortcut(HandPlay::Stand.id(), &[Key::Char('s')], "S"),
    shortcut(HandPlay::Double.id(), &[Key::Char('d')], "D"),
    shortcut(HandPlay::Split.id(), &[Key::Char('p')], "P"),
    shortcut(HandPlay::Surrender.id(), &[Key::Char('r')], "R"),
    shortcut(HandPlay::Decline.id(), &[Key::Char('n')], "N"),
    shortcut(HandPlay::Insure.id(), &[Key::Char('y')], "Y"),
    shortcut(ASK_COACH, COACH_KEYS, "C"),
];

#[derive(Clone, Default)]
pub struct BlackjackView {
    plays: Menu,
    bet: BetPicker,
}

impl GameView for BlackjackView {
    type Game = Blackjack;

    fn bindings(&self, _: &Blackjack, cx: &ViewContext) -> Vec<Binding> {
        if cx.prompt.amount.is_some() {
            return BetPicker::bindings();
        }
        let mut bindings = Menu::GRID_KEYS.to_vec();
        bindings.push(Binding::shown(COACH_KEYS, "C", words::COACH));
        bindings.extend(SHORTCUTS.iter().map(|shortcut| Binding::quiet(shortcut.keys)));
        bindings
    }

    fn press(&mut self, press: Press, game: &Blackjack, cx: &ViewContext) -> Option<Move> {
        if let Some(range) = &cx.prompt.amount {
            let Press::Key(key) = press else { return None };
            return self.bet.press(key, game, range, cx);
        }
        let offers = &cx.prompt.offers;
        let pressed_shortcut = SHORTCUTS.iter().find(|shortcut| press == Press::Key(shortcut.keys[0]));
        let picked = match pressed_shortcut {
            Some(shortcut) => offers.iter().find(|offer| offer.id == shortcut.move_id)?,
            None => &offers[self.plays.press(press, &play_entries(cx))?],
        };
        self.plays.cursor = 0;
        Some(picked.pick())
    }

    fn tick_interval(&self, game: &Blackjack, cx: &ViewContext) -> Option<Duration> {
        if !cx.prompt.allows(&Move::Go) {
            return None;
        }
        let millis = match game.open_round().map(|round| round.phase) {
            Some(RoundPhase::Peek) => 120,
            Some(RoundPhase::Dealing | RoundPhase::SecondCard) => 260,
            _ => 600,
        };
        Some(Duration::from_millis(millis))
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Blackjack, cx: &ViewContext, paint: &mut Paint) {
        let presenter = cx.presenter;
        let net_style = if game.score() < 0 { theme::BAD } else { theme::GOOD };
        let figures = [
            (game.hand_number_in_words(presenter), theme::TEXT),
            (game.net_in_words(presenter), net_style),
            (game.funds_in_words(presenter), theme::GOLD.bold()),
        ];
        let below_heading = draw_heading(canvas, area, &presenter.say(words::TITLE), &figures);
        cx.draw_scenery(canvas, below_heading);

        let seat = Seat::new(cx, game.dealer());
        let entries = play_entries(cx);
        self.plays.set_most_across(entries.len());
        let needs = GameNeeds {
            board: if is_narrow(area) || is_short(area) {
                small_table::SIZE
            } else {
                table::SIZE
            },
            least_board: small_table::LEAST_SIZE,
            control_rows: &|columns| self.control_rows(columns, &entries, game, cx),
            has_seat: seat.is_needed() || game.has_coach(),
        };
        // On a large screen the table keeps its size.
        let max_columns = if needs.has_seat { 156 } else { 110 };
        let layout = GameLayout::of(below_heading.centered(max_columns, 40), &needs, cx);
        seat.draw(canvas, layout.seat, paint);
        if layout.holds(table::SIZE) {
            table::draw_table(canvas, layout.table.split_bottom(20).1, game, presenter);
        } else {
            small_table::draw_table(canvas, layout.table, game, presenter, paint);
        }

        if cx.result.is_some() {
            cx.draw_result(canvas, layout.controls, paint);
            return;
        }
        let inside = widgets::boxed(canvas, layout.controls, "");
        match &cx.prompt.amount {
            Some(range) => self.bet.draw(canvas, inside, game, range, cx, paint),
            None => self.draw_plays(canvas, inside, &entries, game, cx, paint),
        }
    }
}

impl BlackjackView {
    /// The rows of the box of plays or of the bet. Its least is kept while cards are dealt, so that the table lies still.
    fn control_rows(&self, box_columns: i32, entries: &[MenuEntry], game: &Blackjack, cx: &ViewContext) -> i32 {
        let columns = box_columns - BOX_MARGINS;
        let needed = match &cx.prompt.amount {
            Some(range) => widgets::height(&range.question, columns) + cx.tap.rows,
            None => widgets::height(&message(game, cx), columns) + self.plays.height(entries, columns, cx.tap),
        };
        let usual = if is_narrow(cx.area) || is_short(cx.area) {
            1 + 2 * cx.tap.rows
        } else {
            1 + cx.tap.rows
        };
        2 + needed.max(usual)
    }

    fn draw_plays(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        entries: &[MenuEntry],
        game: &Blackjack,
        cx: &ViewContext,
        paint: &mut Paint,
    ) {
        let below_message = widgets::centered_paragraph(canvas, area, &message(game, cx), theme::TEXT);
        let entry_columns = (self.plays.width(entries) - 1).max(14);
        let place = below_message.centered(entries.len() as i32 * entry_columns, below_message.h);
        self.plays.draw(canvas, place, entries, paint);
    }
}

/// The news, or else the offer of insurance.
fn message(game: &Blackjack, cx: &ViewContext) -> String {
    match game.insurance_question(cx.presenter) {
        Some(question) if cx.news.is_empty() => question,
        _ => cx.news.to_owned(),
    }
}

/// The menu of plays. The coach, who is always the last offer, is in the hint bar instead, so that five plays have room.
fn play_entries(cx: &ViewContext) -> Vec<MenuEntry> {
    let mut entries = Vec::new();
    for offer in cx.prompt.offers.iter().filter(|offer| offer.id != ASK_COACH) {
        let shortcut = SHORTCUTS.iter().find(|shortcut| shortcut.move_id == offer.id);
        entries.push(MenuEntry::new(match shortcut {
            Some(shortcut) if !cx.tap.is_finger => format!("{} {}", shortcut.label, offer.text),
            _ => offer.text.clone(),
        }));
    }
    entries
}

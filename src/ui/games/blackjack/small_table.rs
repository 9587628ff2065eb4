//! The card table on a small screen: one hand under the other, with cards as words where pictures would not fit.

use super::cards::{CARD_ROWS, cards_as_text, draw_cards};
use super::table::{FELT, FELT_LETTERING, ShownHand, house_rules, insurance};
use crate::base::text::{Styled, theme};
use crate::rules::games::blackjack::{Blackjack, words};
use crate::rules::world::Presenter;
use crate::screen::widgets::{self, Paint};
use crate::screen::{Canvas, Rect};

/// The columns and rows in which two hands have pictures of their cards.
pub const SIZE: (i32, i32) = (30, 2 * (1 + CARD_ROWS));
/// The columns and rows in which three hands can be read.
pub const LEAST_SIZE: (i32, i32) = (30, 6);

pub fn draw_table(canvas: &mut Canvas, table: Rect, game: &Blackjack, presenter: Presenter, paint: &mut Paint) {
    canvas.fill(table, FELT);
    let felt = table.inset(1, 0);
    let mut dealer = ShownHand::of_dealer(game, presenter);
    dealer.stake = (insurance(game, presenter).unwrap_or_default(), theme::GOLD);
    let mut hands = vec![dealer];
    hands.extend(ShownHand::all_of_player(game, presenter));

    let heading_rows: i32 = hands
        .iter()
        .map(|hand| widgets::height(heading(hand).text(), felt.w))
        .sum();
    // Before the deal, room is kept for the player's hand.
    let picture_rows = heading_rows.max(2) + hands.len().max(2) as i32 * CARD_ROWS;
    let has_pictures = picture_rows <= felt.h;
    let word_rows = |hand: &ShownHand| widgets::height(cards_as_text(&hand.cards).text(), felt.w);
    let rows = if has_pictures {
        picture_rows
    } else {
        heading_rows + hands.iter().map(word_rows).sum::<i32>()
    };
    let gap = if rows + hands.len() as i32 <= felt.h { 1 } else { 0 };

    widgets::in_turns(canvas, felt, rows, paint, |canvas, mut free, _| {
        for hand in &hands {
            free = widgets::paragraph(canvas, free, &heading(hand), theme::TEXT);
            if has_pictures {
                let (place, below) = free.split_top(CARD_ROWS);
                draw_cards(canvas, place, &hand.cards);
                free = below;
            } else {
                free = widgets::paragraph(canvas, free, &cards_as_text(&hand.cards), theme::TEXT);
            }
            free = free.split_top(gap).1;
        }
        let cards_left = presenter.fill(words::SHOE, &[&game.cards_left()]);
        let lettering = format!("{}\n{cards_left}", house_rules(game, presenter));
        let lettering_rows = widgets::height(&lettering, free.w);
        if lettering_rows <= free.h {
            widgets::centered_paragraph(canvas, free.split_bottom(lettering_rows).1, &lettering, FELT_LETTERING);
        }
    });
}

fn heading(hand: &ShownHand) -> Styled {
    let (label, label_style) = &hand.label;
    let (stake, stake_style) = &hand.stake;
    Styled::new(label, *label_style).and(&format!("  {stake}"), *stake_style)
}

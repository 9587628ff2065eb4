//! Drawing playing cards.

use crate::base::text::{Color, Style, Styled, theme};
use crate::rules::games::blackjack::cards::{Card, Suit};
use crate::screen::{Canvas, Rect, widgets};

const CARD_FACE: Color = Color::hex(0xf4eedd);
const CARD_EDGE: Style = Style::ink(Color::hex(0x8d8778));
const CARD_BACK: Style = Style::ink(Color::hex(0xf0b070)).on(Color::hex(0x8c2f39));
const BLACK_SUIT: Color = Color::hex(0x1c1c2c);
const RED_SUIT: Color = Color::hex(0xc8202c);

const CARD_COLUMNS: i32 = 7;
pub const CARD_ROWS: i32 = 5;
/// The columns of a covered card that still show: its rank and suit.
const CORNER_COLUMNS: i32 = 3;
/// How far below one fan of cards the next one lies.
const FAN_ROWS: i32 = 2;

/// A card on the table; `None` if it lies face down.
pub type ShownCard = Option<Card>;

/// Draws cards side by side, or fanned, or in several fans, or as a list: whichever fits. Returns the rows used.
pub fn draw_cards(canvas: &mut Canvas, area: Rect, cards: &[ShownCard]) -> i32 {
    let spare_columns = area.w - CARD_COLUMNS;
    let max_per_fan = (spare_columns / CORNER_COLUMNS + 1).max(1) as usize;
    let fans = cards.len().div_ceil(max_per_fan).max(1) as i32;
    let rows = CARD_ROWS + FAN_ROWS * (fans - 1);
    if rows > area.h {
        widgets::paragraph(canvas, area, &cards_as_text(cards), theme::TEXT);
        return area.h;
    }
    let per_fan = cards.len().min(max_per_fan) as i32;
    let step = (spare_columns / (per_fan - 1).max(1)).min(CARD_COLUMNS + 1);
    let left = area.x + (spare_columns - step * (per_fan - 1)) / 2;
    for (index, &card) in (0..).zip(cards) {
        let x = left + index % per_fan * step;
        let y = area.y + index / per_fan * FAN_ROWS;
        draw_card(canvas, Rect::new(x, y, CARD_COLUMNS, CARD_ROWS), card);
    }
    rows
}

fn draw_card(canvas: &mut Canvas, place: Rect, card: ShownCard) {
    let Some(card) = card else {
        canvas.repeat(place, '▒', CARD_BACK);
        widgets::border(canvas, place, CARD_BACK);
        return;
    };
    let (symbol, ink) = suit_mark(card);
    canvas.fill(place, CARD_FACE);
    widgets::border(canvas, place, CARD_EDGE);
    canvas.print(place.x + 1, place.y + 1, card.rank(), ink);
    canvas.put(place.x + 1, place.y + 2, symbol, ink);
    canvas.right(place.inset(1, 0).row(3), &format!("{symbol}{}", card.rank()), ink);
}

fn suit_mark(card: Card) -> (char, Style) {
    let (symbol, color) = match card.suit() {
        Suit::Spades => ('♠', BLACK_SUIT),
        Suit::Hearts => ('♥', RED_SUIT),
        Suit::Diamonds => ('♦', RED_SUIT),
        Suit::Clubs => ('♣', BLACK_SUIT),
    };
    (symbol, Style::ink(color).bold())
}

/// Cards as words, each on a card's own paper.
pub fn cards_as_text(cards: &[ShownCard]) -> Styled {
    let mut text = Styled::default();
    for card in cards {
        text = match card {
            Some(card) => {
                let (symbol, ink) = suit_mark(*card);
                text.and(&format!("{}{symbol}", card.rank()), ink.on(CARD_FACE))
            }
            None => text.and("▒▒", CARD_BACK),
        };
        text = text.and(" ", theme::TEXT);
    }
    text
}

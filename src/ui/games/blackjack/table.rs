//! Draws the card table: the felt, the dealer's cards and the player's hands.

use std::cmp::Ordering;

use crate::base::text::{Color, Style, theme};
use crate::rules::games::blackjack::cards::{Card, Suit};
use crate::rules::games::blackjack::round::{BlackjackRound, RoundPhase};
use crate::rules::games::blackjack::{Blackjack, result_in_words, total_in_words, words};
use crate::rules::world::Presenter;
use crate::screen::{Canvas, Rect, widgets};

const FELT: Color = Color::hex(0x123c34);
const FELT_LETTERING: Style = Style::ink(Color::hex(0x62a58c));
const CARD_FACE: Color = Color::hex(0xf4eedd);
const CARD_EDGE: Style = Style::ink(Color::hex(0x8d8778));
const CARD_BACK: Style = Style::ink(Color::hex(0xf0b070)).on(Color::hex(0x8c2f39));
const BLACK_SUIT: Color = Color::hex(0x1c1c2c);
const RED_SUIT: Color = Color::hex(0xc8202c);

const CARD_COLUMNS: i32 = 7;
const CARD_ROWS: i32 = 5;
/// The columns of a covered card that still show: its rank and suit.
const CORNER_COLUMNS: i32 = 3;
/// How far below one fan of cards the next one lies.
const FAN_ROWS: i32 = 2;
/// The most columns that one of the player's hands takes.
const HAND_COLUMNS: i32 = 36;

/// A card on the table; `None` if it lies face down.
type ShownCard = Option<Card>;

pub fn draw_table(canvas: &mut Canvas, table: Rect, game: &Blackjack, presenter: Presenter) {
    canvas.fill(table, FELT);
    let felt = table.centered(table.w - 2, 18);
    let cards_left = presenter.fill(words::SHOE, &[&game.cards_left()]);
    canvas.right(felt.row(0), &cards_left, FELT_LETTERING);
    let house_rules = if game.hits_soft_17() {
        words::FELT_HITS
    } else {
        words::FELT
    };
    canvas.center(felt.row(7), &presenter.say(house_rules), FELT_LETTERING);

    let canvas = &mut canvas.within(table);
    let dealer_name = game.dealer_name(presenter);
    let Some(round) = game.latest_round() else {
        canvas.center(felt.row(0), &dealer_name, theme::TEXT.bold());
        let two_face_down: [ShownCard; 2] = [None, None];
        draw_cards(canvas, felt.split_top(1).1, &two_face_down);
        return;
    };
    draw_dealer(canvas, felt, round, &dealer_name, presenter);

    let hand_count = round.hands.len() as i32;
    let hands_area = felt.centered(hand_count * HAND_COLUMNS, felt.h).split_top(9).1;
    for index in 0..round.hands.len() {
        let place = hands_area.column(index as i32, hand_count);
        draw_hand(canvas, place, round, index, presenter);
    }
    if round.insurance > 0 {
        let amount = if round.phase == RoundPhase::Done {
            format!("{:+}", round.insurance_winnings())
        } else {
            round.insurance.to_string()
        };
        canvas.left(felt.row(0), &presenter.fill(words::INSURED, &[&amount]), theme::GOLD);
    }
}

/// A name, followed by what its cards count once there are any.
fn with_total(name: &str, cards: &[Card], presenter: Presenter) -> String {
    if cards.is_empty() {
        return name.to_owned();
    }
    format!("{name}: {}", total_in_words(cards, presenter))
}

fn draw_dealer(canvas: &mut Canvas, felt: Rect, round: &BlackjackRound, name: &str, presenter: Presenter) {
    let face_up = round.dealer_face_up();
    let label = with_total(name, face_up, presenter);
    canvas.center(felt.row(0).inset(16, 0), &label, theme::TEXT.bold());
    let mut cards: Vec<ShownCard> = face_up.iter().copied().map(Some).collect();
    cards.resize(round.dealer.len(), None);
    draw_cards(canvas, Rect::new(felt.x, felt.y + 1, felt.w, CARD_ROWS), &cards);
}

/// Draws one of the player's hands: its total, its cards, and its bet or what became of that.
fn draw_hand(canvas: &mut Canvas, place: Rect, round: &BlackjackRound, index: usize, presenter: Presenter) {
    let hand = &round.hands[index];
    let label = with_total(&presenter.say(words::YOU), &hand.cards, presenter);
    let is_being_played = index == round.active && matches!(round.phase, RoundPhase::Playing | RoundPhase::SecondCard);
    if is_being_played && round.hands.len() > 1 {
        canvas.center(place.row(0), &format!("▶ {label}"), theme::ACCENT.bold());
    } else {
        canvas.center(place.row(0), &label, theme::TEXT.bold());
    }

    let cards: Vec<ShownCard> = hand.cards.iter().copied().map(Some).collect();
    let card_rows = draw_cards(canvas, place.inset(0, 1).split_right(1).0, &cards);
    let stake_row = place.row(1 + card_rows);
    if round.phase != RoundPhase::Done {
        canvas.center(stake_row, &presenter.fill(words::BET, &[&hand.bet]), theme::GOLD);
        return;
    }
    let style = match round.winnings(hand).cmp(&0) {
        Ordering::Less => theme::BAD,
        Ordering::Equal => theme::TEXT,
        Ordering::Greater => theme::GOOD,
    };
    canvas.center(stake_row, &result_in_words(round, hand, presenter), style.bold());
}

/// Draws cards side by side, or fanned, or in several fans, or as a list: whichever fits. Returns the rows used.
fn draw_cards(canvas: &mut Canvas, area: Rect, cards: &[ShownCard]) -> i32 {
    let spare_columns = area.w - CARD_COLUMNS;
    let max_per_fan = (spare_columns / CORNER_COLUMNS + 1).max(1) as usize;
    let fans = cards.len().div_ceil(max_per_fan).max(1) as i32;
    let rows = CARD_ROWS + FAN_ROWS * (fans - 1);
    if rows > area.h {
        let ranks: Vec<&str> = cards.iter().map(|card| card.map_or("?", Card::rank)).collect();
        widgets::paragraph(canvas, area, &ranks.join(" ").into(), theme::TEXT.bold());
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
    let (symbol, color) = match card.suit() {
        Suit::Spades => ('♠', BLACK_SUIT),
        Suit::Hearts => ('♥', RED_SUIT),
        Suit::Diamonds => ('♦', RED_SUIT),
        Suit::Clubs => ('♣', BLACK_SUIT),
    };
    let ink = Style::ink(color).bold();
    canvas.fill(place, CARD_FACE);
    widgets::border(canvas, place, CARD_EDGE);
    canvas.print(place.x + 1, place.y + 1, card.rank(), ink);
    canvas.put(place.x + 1, place.y + 2, symbol, ink);
    canvas.right(place.inset(1, 0).row(3), &format!("{symbol}{}", card.rank()), ink);
}

//! Draws the card table: the felt, the dealer's cards and the player's hands.

use std::cmp::Ordering;

use super::cards::{CARD_ROWS, ShownCard, draw_cards};
use crate::base::text::{self, Color, Style, theme};
use crate::rules::games::blackjack::cards::Card;
use crate::rules::games::blackjack::round::{BlackjackRound, RoundPhase};
use crate::rules::games::blackjack::{Blackjack, result_in_words, total_in_words, words};
use crate::rules::world::Presenter;
use crate::screen::{Canvas, Rect, widgets};

pub const FELT: Color = Color::hex(0x123c34);
pub const FELT_LETTERING: Style = Style::ink(Color::hex(0x62a58c));
/// The least columns and rows of this table.
pub const SIZE: (i32, i32) = (54, 18);
/// The most columns that one of the player's hands takes.
const HAND_COLUMNS: i32 = 36;

/// One hand, as either size of table shows it.
pub struct ShownHand {
    /// Whose it is, and what it counts.
    pub label: (String, Style),
    pub cards: Vec<ShownCard>,
    /// The bet, or what became of it. The dealer's is empty.
    pub stake: (String, Style),
}

impl ShownHand {
    pub fn of_dealer(game: &Blackjack, presenter: Presenter) -> Self {
        let round = game.latest_round();
        let face_up = round.map_or(&[][..], |round| round.dealer_face_up());
        let mut cards: Vec<ShownCard> = face_up.iter().copied().map(Some).collect();
        cards.resize(round.map_or(2, |round| round.dealer.len()), None);
        Self {
            label: (
                with_total(&game.dealer_name(presenter), face_up, presenter),
                theme::TEXT.bold(),
            ),
            cards,
            stake: Default::default(),
        }
    }

    pub fn all_of_player(game: &Blackjack, presenter: Presenter) -> Vec<Self> {
        let Some(round) = game.latest_round() else {
            return Vec::new();
        };
        (0..round.hands.len())
            .map(|index| Self::of_player(round, index, presenter))
            .collect()
    }

    fn of_player(round: &BlackjackRound, index: usize, presenter: Presenter) -> Self {
        let hand = &round.hands[index];
        let total = with_total(&presenter.say(words::YOU), &hand.cards, presenter);
        let is_being_played =
            index == round.active && matches!(round.phase, RoundPhase::Playing | RoundPhase::SecondCard);
        let label = if is_being_played && round.hands.len() > 1 {
            (format!("▶ {total}"), theme::ACCENT.bold())
        } else {
            (total, theme::TEXT.bold())
        };
        let stake = if round.phase == RoundPhase::Done {
            let style = match round.winnings(hand).cmp(&0) {
                Ordering::Less => theme::BAD,
                Ordering::Equal => theme::TEXT,
                Ordering::Greater => theme::GOOD,
            };
            (result_in_words(round, hand, presenter), style.bold())
        } else {
            (presenter.fill(words::BET, &[&hand.bet]), theme::GOLD)
        };
        Self {
            label,
            cards: hand.cards.iter().copied().map(Some).collect(),
            stake,
        }
    }
}

/// A name, followed by what its cards count once there are any.
fn with_total(name: &str, cards: &[Card], presenter: Presenter) -> String {
    if cards.is_empty() {
        return name.to_owned();
    }
    format!("{name}: {}", total_in_words(cards, presenter))
}

/// What is printed on the felt.
pub fn house_rules(game: &Blackjack, presenter: Presenter) -> String {
    presenter.say(if game.hits_soft_17() {
        words::FELT_HITS
    } else {
        words::FELT
    })
}

/// The insurance that has been taken, or what became of it.
pub fn insurance(game: &Blackjack, presenter: Presenter) -> Option<String> {
    let round = game.latest_round().filter(|round| round.insurance > 0)?;
    let amount = if round.phase == RoundPhase::Done {
        format!("{:+}", round.insurance_winnings())
    } else {
        round.insurance.to_string()
    };
    Some(presenter.fill(words::INSURED, &[&amount]))
}

pub fn draw_table(canvas: &mut Canvas, table: Rect, game: &Blackjack, presenter: Presenter) {
    let canvas = &mut canvas.within(table);
    canvas.fill(table, FELT);
    let felt = table.centered(table.w - 2, SIZE.1);
    let dealer = ShownHand::of_dealer(game, presenter);
    let (label, label_style) = &dealer.label;
    let cards_left = presenter.fill(words::SHOE, &[&game.cards_left()]);
    let crowds_corners = text::width(label) + 2 * 16 > felt.w;
    let corners = felt.row(if crowds_corners { 6 } else { 0 });
    canvas.right(corners, &cards_left, FELT_LETTERING);
    canvas.left(corners, &insurance(game, presenter).unwrap_or_default(), theme::GOLD);
    canvas.center(felt.row(0), label, *label_style);
    draw_cards(canvas, Rect::new(felt.x, felt.y + 1, felt.w, CARD_ROWS), &dealer.cards);
    widgets::centered_paragraph(
        canvas,
        felt.split_top(7).1,
        &house_rules(game, presenter),
        FELT_LETTERING,
    );

    let hands = ShownHand::all_of_player(game, presenter);
    let hand_count = hands.len() as i32;
    let hands_area = felt.centered(hand_count * HAND_COLUMNS, felt.h).split_top(9).1;
    for (index, hand) in (0..).zip(&hands) {
        let place = hands_area.column(index, hand_count);
        let below_label = widgets::centered_paragraph(canvas, place, &hand.label.0, hand.label.1);
        let (stake, stake_style) = &hand.stake;
        let (card_room, _) = below_label.split_bottom(widgets::height(stake, place.w));
        let card_rows = draw_cards(canvas, card_room.split_right(1).0, &hand.cards);
        widgets::centered_paragraph(canvas, below_label.split_top(card_rows).1, stake, *stake_style);
    }
}

//! The card table on the screen.

use std::time::Duration;

use super::cards::Card;
use super::round::{Phase, Play, Round};
use super::{Blackjack, fate_in_words, total_in_words, words};
use crate::base::text::{self, Color, Style, theme};
use crate::keys::{Binding, CONFIRM, DIGITS, Key};
use crate::rules::games::{Amount, Move, View, ViewContext};
use crate::screen::widgets::words::LEAVE;
use crate::screen::widgets::{self, Menu, MenuEntry, Paint, Press};
use crate::screen::{Canvas, Rect};

const FELT: Color = Color::hex(0x123c34);
const PRINT: Style = Style::ink(Color::hex(0x62a58c));
const FACE: Color = Color::hex(0xf4eedd);
const BACK: Style = Style::ink(Color::hex(0xf0b070)).on(Color::hex(0x8c2f39));
const SUITS: [(char, u32); 4] = [('♠', 0x1c1c2c), ('♥', 0xc8202c), ('♦', 0xc8202c), ('♣', 0x1c1c2c)];
const CARD: (i32, i32) = (7, 5);
/// How much of a covered card shows: its rank and suit.
const CORNER: i32 = 3;
/// Each move's letter, as its binding shows it.
const HOT_KEYS: [(&str, &[Key], &str); 8] = [
    ("hit", &[Key::Char('h')], "H"),
    ("stand", &[Key::Char('s')], "S"),
    ("double", &[Key::Char('d')], "D"),
    ("split", &[Key::Char('p')], "P"),
    ("surrender", &[Key::Char('r')], "R"),
    ("no_insurance", &[Key::Char('n')], "N"),
    ("insurance", &[Key::Char('y')], "Y"),
    ("coach", &[Key::Char('c')], "C"),
];

#[derive(Clone, Default)]
pub struct TableView {
    menu: Menu,
    /// The bet being chosen, and whether digits are being typed into it.
    bet: Option<(i64, bool)>,
    /// Whether the last bet tried was not allowed.
    refused: bool,
}

impl TableView {
    fn bet(&self, game: &Blackjack, amount: &Amount) -> i64 {
        self.bet
            .map_or(game.sitting.last_bet.clamp(amount.low, amount.high), |(bet, _)| bet)
    }

    fn press_betting(&mut self, key: Key, game: &Blackjack, amount: &Amount, cx: &ViewContext) -> Option<Move> {
        let bet = self.bet(game, amount);
        let typed = self
            .bet
            .filter(|&(_, typing)| typing && !self.refused)
            .map_or(0, |(bet, _)| bet);
        let nudged = |by: i64| ((bet - bet % 2 + by).clamp(amount.low, amount.high), false);
        self.refused = key.confirms() && !cx.prompt.allows(&Move::Number(bet));
        self.bet = Some(match key {
            Key::Left => nudged(-2),
            Key::Right => nudged(2),
            Key::Down => nudged(-10),
            Key::Up => nudged(10),
            Key::Backspace => (bet / 10, true),
            Key::Char(digit @ '0'..='9') => ((typed * 10 + digit as i64 - '0' as i64).min(10 * amount.high), true),
            Key::Char('l') => return Some(Move::Pick("leave".into())),
            _ if self.refused => (bet, true),
            _ => {
                self.bet = None;
                return Some(Move::Number(bet));
            }
        });
        None
    }

    fn entries(cx: &ViewContext) -> Vec<MenuEntry> {
        let letter = |id: &str| {
            HOT_KEYS
                .iter()
                .find(|(known, ..)| *known == id)
                .map_or("", |(.., cap)| cap)
        };
        // The coach, always last, is in the hint bar, so that five plays have room.
        cx.prompt
            .offers
            .iter()
            .filter(|offer| offer.id != "coach")
            .map(|offer| MenuEntry::new(format!("{} {}", letter(&offer.id), offer.text)))
            .collect()
    }

    fn draw_commands(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        game: &Blackjack,
        cx: &ViewContext,
        paint: &mut Paint,
    ) {
        let (presenter, inside) = (cx.presenter, widgets::boxed(canvas, area, ""));
        let latest = cx.news.to_owned();
        let Some(amount) = &cx.prompt.amount else {
            let insuring = game
                .open_round()
                .filter(|round| round.phase == Phase::Insurance && latest.is_empty());
            let question = insuring.map(|round| presenter.fill(words::ASK_INSURANCE, &[&round.cost(Play::Insure)]));
            canvas.center(inside.row(0), &question.unwrap_or(latest), theme::TEXT);
            let entries = Self::entries(cx);
            self.menu = std::mem::take(&mut self.menu).across(entries.len());
            let row = inside
                .row(1)
                .centered(entries.len() as i32 * (self.menu.width(&entries) - 1).max(14), 1);
            return self.menu.draw(canvas, row, &entries, paint);
        };
        canvas.center(
            inside.row(0),
            &amount.question,
            if self.refused { theme::BAD } else { theme::SOFT },
        );
        let label = presenter.fill(words::BET, &[&self.bet(game, amount)]);
        let dial = inside.row(1).centered(text::width(&label).max(12) + 8, 1);
        let ((less, rest), (_, more)) = (dial.split_left(3), dial.split_right(3));
        let middle = rest.split_right(3).0;
        canvas.fill(middle, theme::GLOW);
        for (place, text, key) in [
            (less, "◀", Key::Left),
            (middle, &*label, Key::Enter),
            (more, "▶", Key::Right),
        ] {
            canvas.center(place, text, theme::ACCENT.bold());
            paint.spots.push((place, Press::Key(key)));
        }
    }
}

impl View for TableView {
    type Game = Blackjack;

    fn bindings(&self, _: &Blackjack, cx: &ViewContext) -> Vec<Binding> {
        if cx.prompt.amount.is_some() {
            return vec![
                Binding::shown(
                    &[Key::Left, Key::Right, Key::Up, Key::Down],
                    "←→ 0–9",
                    words::CHANGE_BET,
                ),
                Binding::shown(CONFIRM, "Enter", words::DEAL),
                Binding::shown(&[Key::Char('l')], "L", LEAVE),
                Binding::quiet(DIGITS),
                Binding::quiet(&[Key::Char('0'), Key::Backspace]),
            ];
        }
        Menu::GRID_KEYS
            .into_iter()
            .chain([Binding::shown(&[Key::Char('c')], "C", words::COACH)])
            .chain(HOT_KEYS.map(|(_, keys, _)| Binding::quiet(keys)))
            .collect()
    }

    fn press(&mut self, press: Press, game: &Blackjack, cx: &ViewContext) -> Option<Move> {
        if let (Some(amount), Press::Key(key)) = (&cx.prompt.amount, press) {
            return self.press_betting(key, game, amount, cx);
        }
        let offers = &cx.prompt.offers;
        let picked = match HOT_KEYS.iter().find(|(_, keys, _)| press == Press::Key(keys[0])) {
            Some((id, ..)) => offers.iter().find(|offer| offer.id == *id)?,
            None => &offers[self.menu.press(press, &Self::entries(cx))?],
        };
        self.menu.cursor = 0;
        Some(picked.pick())
    }

    fn pace(&self, game: &Blackjack, cx: &ViewContext) -> Option<Duration> {
        let millis = match game.open_round().map(|round| round.phase) {
            Some(Phase::Peek) => 120,
            Some(Phase::Dealing | Phase::SecondCard) => 260,
            _ => 600,
        };
        cx.prompt.allows(&Move::Go).then_some(Duration::from_millis(millis))
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, game: &Blackjack, cx: &ViewContext, paint: &mut Paint) {
        let (presenter, (heading, rest)) = (cx.presenter, area.split_top(1));
        let [hand, net, purse] = game.figures(presenter);
        let mood = if game.sitting.net < 0 { theme::BAD } else { theme::GOOD };
        cx.draw_heading(
            canvas,
            heading,
            &presenter.say(words::TITLE),
            &[(hand, theme::TEXT), (net, mood), (purse, theme::GOLD.bold())],
        );

        cx.draw_scenery(canvas, rest);
        // On a large screen the table keeps its size.
        let has_seat = cx.needs_seat(game.dealer) || game.coach.is_some();
        let (stage, commands) = rest.centered(if has_seat { 156 } else { 110 }, 36).split_bottom(4);
        let (seat, beside) = stage.split_left(if has_seat { stage.w / 3 } else { 0 });
        cx.draw_seat(canvas, seat, game.dealer, paint);
        let table = beside.split_bottom(20).1;
        canvas.fill(table, FELT);
        let felt = table.centered(table.w - 2, 18);
        canvas.right(
            felt.row(0),
            &presenter.fill(words::SHOE, &[&game.sitting.shoe.left()]),
            PRINT,
        );
        canvas.center(
            felt.row(7),
            &presenter.say(if game.hits_soft_17 {
                words::FELT_HITS
            } else {
                words::FELT
            }),
            PRINT,
        );
        match &game.sitting.round {
            Some(round) => draw_round(&mut canvas.within(table), felt, round, game, cx),
            None => {
                canvas.center(felt.row(0), &game.dealer_name(presenter), theme::TEXT.bold());
                draw_cards(&mut canvas.within(table), felt.split_top(1).1, &[None, None]);
            }
        }
        if cx.result.is_some() {
            cx.draw_result(canvas, commands)
        } else {
            self.draw_commands(canvas, commands, game, cx, paint)
        }
    }
}

fn draw_round(canvas: &mut Canvas, felt: Rect, round: &Round, game: &Blackjack, cx: &ViewContext) {
    let (presenter, showing) = (cx.presenter, round.showing());
    let total = |cards: &[Card]| {
        if cards.is_empty() {
            String::new()
        } else {
            format!(": {}", total_in_words(cards, presenter))
        }
    };
    canvas.center(
        felt.row(0).inset(16, 0),
        &(game.dealer_name(presenter) + &total(showing)),
        theme::TEXT.bold(),
    );
    let dealer: Vec<Option<Card>> = (0..round.dealer.0.len()).map(|at| showing.get(at).copied()).collect();
    draw_cards(
        canvas,
        Rect {
            y: felt.y + 1,
            h: CARD.1,
            ..felt
        },
        &dealer,
    );

    let count = round.hands.len() as i32;
    let seats = felt.centered(count * 36, felt.h).split_top(9).1;
    for (hand, n) in round.hands.iter().zip(0..) {
        let seat = seats.column(n, count);
        let is_active =
            count > 1 && n as usize == round.active && matches!(round.phase, Phase::Playing | Phase::SecondCard);
        let label = format!(
            "{}{}{}",
            if is_active { "▶ " } else { "" },
            presenter.say(words::YOU),
            total(&hand.cards.0)
        );
        canvas.center(
            seat.row(0),
            &label,
            if is_active { theme::ACCENT } else { theme::TEXT }.bold(),
        );
        let cards: Vec<Option<Card>> = hand.cards.0.iter().copied().map(Some).collect();
        let rows = draw_cards(canvas, seat.inset(0, 1).split_right(1).0, &cards);
        let (stake, style) = match round.winnings(hand) {
            _ if round.phase != Phase::Done => (presenter.fill(words::BET, &[&hand.bet]), theme::GOLD),
            won => (
                fate_in_words(round, hand, presenter),
                [theme::BAD, theme::TEXT, theme::GOOD][(won.signum() + 1) as usize].bold(),
            ),
        };
        canvas.center(seat.row(1 + rows), &stake, style);
    }
    if round.insurance > 0 {
        let amount = if round.phase == Phase::Done {
            format!("{:+}", round.insurance_winnings())
        } else {
            round.insurance.to_string()
        };
        canvas.left(felt.row(0), &presenter.fill(words::INSURED, &[&amount]), theme::GOLD);
    }
}

/// Draws cards side by side, or fanned, or in two fans, or as a list: whichever fits. Gives the rows used.
fn draw_cards(canvas: &mut Canvas, area: Rect, cards: &[Option<Card>]) -> i32 {
    let per_row = ((area.w - CARD.0) / CORNER + 1).max(1) as usize;
    let fans = cards.len().div_ceil(per_row).max(1) as i32;
    if CARD.1 + 2 * (fans - 1) > area.h {
        let names: Vec<&str> = cards.iter().map(|card| card.map_or("?", Card::rank)).collect();
        widgets::paragraph(canvas, area, &names.join(" ").into(), theme::TEXT.bold());
        return area.h;
    }
    let across = cards.len().min(per_row) as i32;
    let step = ((area.w - CARD.0) / (across - 1).max(1)).min(CARD.0 + 1);
    let left = area.x + (area.w - CARD.0 - step * (across - 1)) / 2;
    for (card, n) in cards.iter().zip(0..) {
        draw_card(
            canvas,
            Rect::new(left + n % across * step, area.y + n / across * 2, CARD.0, CARD.1),
            *card,
        );
    }
    CARD.1 + 2 * (fans - 1)
}

fn draw_card(canvas: &mut Canvas, place: Rect, card: Option<Card>) {
    let Some(card) = card else {
        canvas.repeat(place, '▒', BACK);
        return widgets::border(canvas, place, BACK);
    };
    let (suit, color) = SUITS[card.suit()];
    let ink = Style::ink(Color::hex(color)).bold();
    canvas.fill(place, FACE);
    widgets::border(canvas, place, Style::ink(Color::hex(0x8d8778)));
    canvas.print(place.x + 1, place.y + 1, card.rank(), ink);
    canvas.put(place.x + 1, place.y + 2, suit, ink);
    canvas.right(place.inset(1, 0).row(3), &format!("{suit}{}", card.rank()), ink);
}

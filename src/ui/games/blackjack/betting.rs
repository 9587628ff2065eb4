//! Choosing a bet, with the arrows or by typing it.

use crate::base::text::{common_words, theme};
use crate::keys::{Binding, CONFIRM, DIGITS, Key};
use crate::rules::games::blackjack::{Blackjack, LEAVE_TABLE, words};
use crate::rules::games::{Amount, Move};
use crate::screen::widgets::{self, Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::ui::games::ViewContext;

const ARROWS: &[Key] = &[Key::Left, Key::Right, Key::Up, Key::Down];
const LEAVE_KEY: Key = Key::Char('l');

/// The bet that is being chosen.
#[derive(Clone, Default)]
pub struct BetPicker {
    /// `None` until the player changes the bet of the last round.
    bet: Option<i64>,
    /// Whether a digit goes on the end of the bet. Otherwise it starts a new number.
    is_typing: bool,
    /// Whether the last bet that was tried is not allowed.
    was_refused: bool,
}

impl BetPicker {
    pub fn bindings() -> Vec<Binding> {
        vec![
            Binding::shown(ARROWS, "←→ 0–9", words::CHANGE_BET),
            Binding::shown(CONFIRM, "Enter", words::DEAL),
            Binding::shown(&[LEAVE_KEY], "L", common_words::LEAVE),
            Binding::quiet(DIGITS),
            Binding::quiet(&[Key::Char('0'), Key::Backspace]),
        ]
    }

    fn bet(&self, game: &Blackjack, range: &Amount) -> i64 {
        self.bet.unwrap_or(game.last_bet().clamp(range.low, range.high))
    }

    pub fn press(&mut self, key: Key, game: &Blackjack, range: &Amount, cx: &ViewContext) -> Option<Move> {
        let bet = self.bet(game, range);
        let typed_so_far = if self.is_typing && !self.was_refused { bet } else { 0 };
        self.was_refused = key.confirms() && !cx.prompt.allows(&Move::Number(bet));
        match key {
            Key::Left => self.nudge(bet, -2, range),
            Key::Right => self.nudge(bet, 2, range),
            Key::Down => self.nudge(bet, -10, range),
            Key::Up => self.nudge(bet, 10, range),
            Key::Backspace => self.set_typed(bet / 10),
            Key::Char(digit @ '0'..='9') => {
                let typed = typed_so_far * 10 + (digit as i64 - '0' as i64);
                self.set_typed(typed.min(10 * range.high));
            }
            LEAVE_KEY => return Some(Move::Pick(LEAVE_TABLE.into())),
            _ if self.was_refused => self.set_typed(bet),
            _ => {
                *self = Self::default();
                return Some(Move::Number(bet));
            }
        }
        None
    }

    /// Changes a bet by some amount, and makes it even and allowed.
    fn nudge(&mut self, bet: i64, change: i64, range: &Amount) {
        let even = bet - bet % 2;
        self.bet = Some((even + change).clamp(range.low, range.high));
        self.is_typing = false;
    }

    fn set_typed(&mut self, bet: i64) {
        self.bet = Some(bet);
        self.is_typing = true;
    }

    /// Draws the question, and under it the bet between two arrows that can be clicked.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        game: &Blackjack,
        range: &Amount,
        cx: &ViewContext,
        paint: &mut Paint,
    ) {
        let question_style = if self.was_refused { theme::BAD } else { theme::SOFT };
        let below_question = widgets::centered_paragraph(canvas, area, &range.question, question_style);
        let label = cx.presenter.fill(words::BET, &[&self.bet(game, range)]);
        let row = below_question.centered(below_question.w, cx.tap.rows);
        let value_place = widgets::stepper(canvas, row, &label, paint);
        paint.click_areas.push((value_place, Press::Key(Key::Enter)));
    }
}

//! Finding what a typed line means at a prompt, and doing it.

use super::menu::{AlreadyPrinted, MenuAction};
use super::{Plain, words};
use crate::base::text;
use crate::play::controller::{self, Action, Miss, Waiting, pick};
use crate::rules::games::Move;
use crate::ui::words as menus;

impl Plain {
    /// Takes a line as the answer to an `ask`, as an amount, or as the choice of a row.
    pub(super) fn answer(&mut self, typed: &str) {
        let session = self.asking_session();
        if session.is_some_and(|session| session.state().waiting == Waiting::Answer) {
            return self.act(Action::Answer(typed.to_owned()));
        }
        if typed.is_empty() {
            self.printed = AlreadyPrinted::default();
            return self.ask();
        }
        let prompt = session
            .map(|session| session.controller().prompt(session.state()))
            .unwrap_or_default();
        if let Some(number) = text::number(typed)
            && prompt.allows(&Move::Number(number))
        {
            return self.act(Action::Move(Move::Number(number)));
        }
        let rows = self.menu_rows();
        let is_confirming = rows
            .iter()
            .any(|(_, action)| matches!(action, MenuAction::ConfirmGiveUp));
        if is_confirming && let Some(action) = yes_or_no_to_giving_up(typed) {
            return self.carry_out(action);
        }
        let numbering = prompt.amount.is_none().then(|| self.numbering());
        match (pick(&rows, typed, numbering), prompt.amount) {
            (Ok(action), _) => self.carry_out(action.clone()),
            (Err(_), Some(amount)) => self.print(&amount.question),
            (Err(Miss::Unknown), None) => {
                let numbered = rows
                    .iter()
                    .filter(|(offer, _)| self.numbering().counts(offer.locked.is_some()));
                self.say(words::UNKNOWN, &[&numbered.count()]);
            }
            (Err(Miss::Ambiguous), None) => self.say(words::AMBIGUOUS, &[]),
            (Err(Miss::Locked(reason)), None) => self.say(words::LOCKED, &[&reason]),
        }
    }

    /// Does what a row is for.
    pub(super) fn carry_out(&mut self, action: MenuAction) {
        match action {
            MenuAction::Act(Action::GiveUp) => self.confirm_giving_up(),
            MenuAction::Act(action) => self.act(action),
            MenuAction::ConfirmGiveUp => self.act(Action::GiveUp),
            MenuAction::UseSkill(skill) => self.use_skill(skill),
            MenuAction::BringIn(who) => self.bring_in(who, ""),
            MenuAction::Load(name) => self.load(name),
            MenuAction::OfferSaves => self.offer_saves(),
            MenuAction::ShowSettings => self.offer_settings(),
            MenuAction::TurnSetting(index) => self.turn_setting(index),
            MenuAction::Back if self.cx.session.is_none() && self.is_in_arcade => {
                self.show_arcade(self.arcade_game.clone())
            }
            MenuAction::Back if self.cx.session.is_none() => self.show_title(),
            MenuAction::Back => {
                self.engine_menu = None;
                self.ask();
            }
            MenuAction::ShowArcade(arcade_game) => self.show_arcade(arcade_game),
            MenuAction::PlayArcadeGame => self.play_arcade_game(),
            MenuAction::Title(action) => self.run_title_action(action),
            MenuAction::Quit => self.quit(),
        }
    }

    /// The number for giving up is that of another move as often as the menu changes, so one slip must not lose the game.
    fn confirm_giving_up(&mut self) {
        self.say(menus::SURE_GIVE_UP, &[]);
        self.open_menu(vec![
            self.engine_row("cancel", menus::CANCEL, MenuAction::Back),
            self.engine_row("give_up", controller::words::GIVE_UP, MenuAction::ConfirmGiveUp),
        ]);
    }
}

fn yes_or_no_to_giving_up(typed: &str) -> Option<MenuAction> {
    match typed.to_lowercase().as_str() {
        "y" | "yes" | "네" | "예" => Some(MenuAction::ConfirmGiveUp),
        "n" | "no" | "아니요" | "아니오" => Some(MenuAction::Back),
        _ => None,
    }
}

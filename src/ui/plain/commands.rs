//! The commands that start with `:`.

use super::{Plain, words};
use crate::play::controller::words::{NOT_HERE, NOT_IN_GAME, NOT_NOW};
use crate::play::controller::{Action, Miss, pick};
use crate::ui::words::NO_WAY_BACK;

impl Plain {
    /// Runs a command, given without its `:`. Some work anywhere, some outside the arcade, and the rest only in a story.
    pub(super) fn run_command(&mut self, line: &str) {
        self.autosave();
        let (name, argument) = line.split_once(' ').unwrap_or((line, ""));
        let argument = argument.trim();
        let is_trial_run = self.cx.launch.is_trial_run;
        match name.to_lowercase().as_str() {
            "quit" => self.quit(),
            "help" => self.print_help(),
            "mute" => {
                let message = self.cx.toggle_mute();
                self.print(&message);
            }
            "settings" => self.offer_settings(),
            "rules" => self.print_rules(),

            _ if self.is_in_arcade => self.say(NOT_NOW, &[]),
            "save" => self.save_command(argument),
            "load" => self.load_command(argument),
            "delete" => self.delete_command(argument),
            "chapters" => self.offer_chapters(),
            "routes" => self.print_routes(),
            "gallery" => self.print_gallery(),

            _ if self.cx.session.is_none() => self.say(NOT_NOW, &[]),
            "backlog" => self.print_backlog(),
            "back" => self.roll_back(),
            "status" => self.print_status(),
            "talk" => self.talk(argument),
            "use" => self.use_command(argument),
            "equip" => self.equip_command(argument),
            "unequip" => self.unequip_command(argument),
            "skill" => self.skill_command(argument),
            "swap" => self.swap_command(argument),
            "screen" => self.screen_command(argument),
            "inspect" if is_trial_run => self.print_variables(),
            "set" if is_trial_run => self.act_or_explain(self.cx.set_action(argument)),
            "goto" if is_trial_run => self.act_or_explain(self.cx.event(argument).map(Action::Jump)),
            _ => self.say(words::NO_COMMAND, &[]),
        }
    }

    fn act_or_explain(&mut self, action: Result<Action, String>) {
        match action {
            Ok(action) => self.act(action),
            Err(reason) => self.print(&reason),
        }
    }

    fn roll_back(&mut self) {
        if self.cx.roll_back() {
            self.resume(&[]);
        } else {
            self.say(NO_WAY_BACK, &[]);
        }
    }

    /// Speaks to the companion who is named, or to the only one; or else asks which.
    fn talk(&mut self, typed: &str) {
        let Some(session) = &self.cx.session else { return };
        let talkers = session.controller().talkers(session.state());
        if talkers.is_empty() {
            let is_in_game = session.state().game().is_some();
            return self.say(if is_in_game { NOT_IN_GAME } else { words::NO_TALKER }, &[]);
        }
        let rows: Vec<_> = talkers
            .iter()
            .map(|&who| self.character_row(who, Action::Talk(who)))
            .collect();
        match pick(&rows, typed, None) {
            Ok(action) => self.carry_out(action.clone()),
            Err(Miss::Unknown) if !typed.is_empty() => self.say(NOT_HERE, &[]),
            Err(_) if talkers.len() == 1 => self.act(Action::Talk(talkers[0])),
            Err(_) => self.ask_which(words::TO_WHOM, rows),
        }
    }
}

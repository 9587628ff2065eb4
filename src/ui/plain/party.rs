//! The commands `:skill`, `:swap` and `:screen`.

use super::menu::{MenuAction, MenuRow};
use super::{Plain, words};
use crate::base::id::{CharacterId, ScreenId, SkillId};
use crate::play::controller::words::{NOT_FIGHTING, NOT_IN_RESERVE, NOT_LEARNT};
use crate::play::controller::{Action, pick};
use crate::rules::games::Offer;
use crate::rules::world::{MP, Targets};

impl Plain {
    /// Uses the field skill that is named, or else asks which.
    pub(super) fn skill_command(&mut self, typed: &str) {
        let Some(session) = &self.cx.session else { return };
        let presenter = session.presenter();
        let mut skills: Vec<SkillId> = session
            .controller()
            .field_skills(session.state())
            .into_iter()
            .map(|(_, skill)| skill)
            .collect();
        skills.sort();
        skills.dedup();
        let mut rows = Vec::new();
        for id in skills {
            let skill = &presenter.catalog.skills[id];
            let offer = Offer {
                note: format!("{} {}", skill.cost, presenter.say(MP)),
                ..Offer::new(presenter.catalog.skills.name(id), presenter.name(skill.name))
            };
            rows.push((offer, MenuAction::UseSkill(id)));
        }
        match pick(&rows, typed, None) {
            Ok(action) => self.carry_out(action.clone()),
            Err(_) if rows.is_empty() => self.say(NOT_LEARNT, &[]),
            Err(_) => self.ask_which(words::WHICH_SKILL, rows),
        }
    }

    /// Has the first who can use a skill do so, and asks for whom if several need it.
    pub(super) fn use_skill(&mut self, skill: SkillId) {
        let Some(session) = &self.cx.session else { return };
        let mut choices: Vec<(CharacterId, Action)> = Vec::new();
        for possible in session.controller().field_skill_uses(session.state()) {
            if possible.skill == skill && choices.iter().all(|&(target, _)| target != possible.target) {
                choices.push((possible.target, Action::UseSkill(possible)));
            }
        }
        if choices.is_empty() {
            let reason = session.controller().field_skill_refusal(session.state(), skill, None);
            return self.say(reason, &[]);
        }
        if session.story.catalog.skills[skill].targets == Targets::Allies {
            choices.truncate(1);
        }
        self.act_for_one_of(choices);
    }

    /// Runs `:swap RESERVE for FIGHTER`, and asks for whatever is left out.
    pub(super) fn swap_command(&mut self, typed: &str) {
        let Some(session) = &self.cx.session else { return };
        let reserves = match session.controller().reserves(session.state()) {
            Ok(reserves) => reserves,
            Err(reason) => return self.say(reason, &[]),
        };
        let rows: Vec<MenuRow> = reserves
            .iter()
            .map(|&who| (self.character_offer(who), MenuAction::BringIn(who)))
            .collect();
        // A name may have spaces in it, so the whole of what was typed is tried first.
        let (incoming, outgoing) = match typed.split_once(" for ").or_else(|| typed.split_once(' ')) {
            Some(both) if pick(&rows, typed, None).is_err() => both,
            _ => (typed, ""),
        };
        if let Ok(&MenuAction::BringIn(who)) = pick(&rows, incoming, None) {
            self.bring_in(who, outgoing);
        } else if !typed.is_empty() {
            self.say(NOT_IN_RESERVE, &[]);
        } else if let [only] = reserves[..] {
            self.bring_in(only, "");
        } else {
            self.ask_which(words::WHO_COMES_IN, rows);
        }
    }

    /// Brings a member out of the reserve for the fighter who is named, or for the only one; or else asks for whom.
    pub(super) fn bring_in(&mut self, incoming: CharacterId, typed: &str) {
        let presenter = self.cx.presenter();
        let fighters = presenter.world.fighters(presenter.catalog);
        let mut rows: Vec<MenuRow> = fighters
            .map(|who| self.character_row(who, Action::Swap(incoming, who)))
            .collect();
        if let Ok(action) = pick(&rows, typed, None) {
            self.carry_out(action.clone());
        } else if !typed.is_empty() {
            self.say(NOT_FIGHTING, &[]);
        } else if let [(_, only)] = &rows[..] {
            self.carry_out(only.clone());
        } else {
            let question = presenter.fill(words::IN_PLACE_OF_WHOM, &[&presenter.who(incoming)]);
            self.print(&question);
            rows.push(self.back_row());
            self.open_menu(rows);
        }
    }

    /// Prints the screen that is named, or the only one; or else lists those that can be opened.
    pub(super) fn screen_command(&mut self, typed: &str) {
        let Some(session) = &self.cx.session else { return };
        let presenter = session.presenter();
        let screens = &presenter.catalog.screens;
        let row = |id: ScreenId| (Offer::new(screens.name(id), presenter.name(screens[id].title)), id);
        let rows: Vec<_> = session
            .controller()
            .screens(session.state())
            .into_iter()
            .map(row)
            .collect();
        let screen = match (pick(&rows, typed, None), &rows[..]) {
            (Ok(&screen), _) => screen,
            (_, &[(_, only)]) if typed.is_empty() => only,
            (_, []) => return self.say(words::NO_SCREEN, &[]),
            _ => {
                let titles: Vec<&str> = rows.iter().map(|(offer, _)| offer.text.as_str()).collect();
                return self.say(words::WHICH_SCREEN, &[&titles.join(", ")]);
            }
        };
        self.print_all(&session.controller().screen_lines(session.state(), screen));
    }
}

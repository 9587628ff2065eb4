//! A battle in words, for the log, for plain play and for the labels on the screen.

use super::{Battle, BattleSide, Fighter, words};
use crate::rules::world::{HP, MP, Presenter};

/// The words that have warned of a skill which has yet to land.
pub struct SkillWarning {
    pub user: Fighter,
    pub text: String,
}

impl Battle {
    /// A fighter's name. Foes of one kind are told apart by a number, after which Korean particles still resolve.
    pub(crate) fn name(&self, fighter: &Fighter, presenter: Presenter) -> String {
        let Fighter::Foe(index) = *fighter else {
            let who = fighter.character(presenter);
            return who.map(|who| presenter.who(who)).unwrap_or_default();
        };
        let enemy = self.foes[index].enemy;
        let name = presenter.name(presenter.catalog.enemies[enemy].name);
        let of_its_kind = self.foes.iter().filter(|foe| foe.enemy == enemy).count();
        if of_its_kind == 1 {
            return name;
        }
        let number = self.foes[..=index].iter().filter(|foe| foe.enemy == enemy).count();
        format!("{name} {number}")
    }

    /// The weaknesses that have been found in a fighter's kind, if any have.
    pub(crate) fn weaknesses_in_words(&self, fighter: &Fighter, presenter: Presenter) -> Option<String> {
        let own_kind = self.kind_of(fighter, presenter.catalog);
        let mut elements = Vec::new();
        for (kind, element) in &self.known_weaknesses {
            if kind == own_kind
                && let Some(element) = presenter.catalog.elements.find(element)
            {
                elements.push(presenter.element(element));
            }
        }
        if elements.is_empty() {
            return None;
        }
        Some(presenter.fill(words::WEAK_TO, &[&elements.join(", ")]))
    }

    /// The warning of each fighter who is about to strike.
    pub(crate) fn warnings(&self, presenter: Presenter) -> Vec<SkillWarning> {
        let skills = &presenter.catalog.skills;
        let mut warnings = Vec::new();
        for user in self.all_standing(presenter) {
            if let Some(pending) = &self.condition(&user).pending_skill
                && let Some(skill) = skills.find(&pending.skill)
                && let Some(text) = skills[skill].warn
            {
                let text = presenter.name(text);
                warnings.push(SkillWarning { user, text });
            }
        }
        warnings
    }

    /// Everybody who has not fallen, the foes first.
    fn all_standing(&self, presenter: Presenter) -> Vec<Fighter> {
        let mut fighters = self.standing(BattleSide::Foes, presenter);
        fighters.extend(self.standing(BattleSide::Party, presenter));
        fighters
    }

    /// The fighters who are not as the player has last `heard` of them, the turns left of all statuses, and any warnings.
    pub(super) fn describe_field(&self, presenter: Presenter, heard: &mut Vec<String>) -> Vec<String> {
        let heard_before = std::mem::take(heard);
        let mut lines = Vec::new();
        for (heading, fighters) in [
            (words::SIDE_FOES, self.standing(BattleSide::Foes, presenter)),
            (words::SIDE_PARTY, self.fighters(BattleSide::Party, presenter)),
        ] {
            let mut changed = Vec::new();
            for fighter in &fighters {
                let description = self.describe_fighter(fighter, presenter);
                if !heard_before.contains(&description) {
                    changed.push(description.clone());
                }
                heard.push(description);
            }
            if !changed.is_empty() {
                lines.push(presenter.fill(heading, &[&changed.join(", ")]));
            }
        }

        let mut turns_left = Vec::new();
        for fighter in self.all_standing(presenter) {
            for status in self.statuses(&fighter, presenter) {
                let Some(turns) = status.turns_left else { continue };
                let name = self.name(&fighter, presenter);
                turns_left.push(format!("{name}, {} {turns}", presenter.status(status.id)));
            }
        }
        if !turns_left.is_empty() {
            lines.push(presenter.fill(words::TURNS_LEFT, &[&turns_left.join("; ")]));
        }

        for warning in self.warnings(presenter) {
            let name = self.name(&warning.user, presenter);
            lines.push(presenter.fill(words::WARNING, &[&name, &warning.text]));
        }
        lines
    }

    /// A fighter's name, points, statuses and known weaknesses. A foe's magic points are kept from the player.
    fn describe_fighter(&self, fighter: &Fighter, presenter: Presenter) -> String {
        let stats = self.base_stats(fighter, presenter);
        let mut parts = vec![presenter.points(HP, self.hp(fighter, presenter), stats.hp)];
        if let Some(who) = fighter.character(presenter)
            && stats.mp > 0
        {
            parts.push(presenter.points(MP, presenter.world.members[who].mp, stats.mp));
        }
        for status in self.statuses(fighter, presenter) {
            parts.push(presenter.status(status.id));
        }
        if let Some(weaknesses) = self.weaknesses_in_words(fighter, presenter) {
            parts.push(weaknesses);
        }
        format!("{} ({})", self.name(fighter, presenter), parts.join(", "))
    }
}

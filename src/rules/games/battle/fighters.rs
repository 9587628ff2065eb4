//! Members and foes, seen the same way.

use serde::{Deserialize, Serialize};

use super::{Battle, formulas, words};
use crate::base::id::CharacterId;
use crate::rules::expr::Stat;
use crate::rules::games::{MoveContext, Outcome};
use crate::rules::world::{Catalog, MAX_FIGHTERS, MAX_STAT, Presenter, Resistances, Stats};

/// Somebody in the battle. Members go by name, since `during` may change the party in mid-fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Fighter {
    Foe(usize),
    Member(String),
}

impl Fighter {
    pub fn is_foe(&self) -> bool {
        matches!(self, Self::Foe(_))
    }

    pub fn character(&self, presenter: Presenter) -> Option<CharacterId> {
        if let Self::Member(name) = self {
            presenter.catalog.characters.find(name)
        } else {
            None
        }
    }

    /// Follows a rename of its character.
    pub fn update_name(&mut self, catalog: &Catalog) {
        if let Self::Member(name) = self {
            catalog.characters.update_name(name);
        }
    }

    /// Its name as a move.
    pub fn id(&self) -> String {
        match self {
            Self::Foe(n) => format!("foe_{}", n + 1),
            Self::Member(name) => name.clone(),
        }
    }
}

impl Battle {
    /// The foes, or the party.
    pub(super) fn side(&self, foes: bool, presenter: Presenter) -> Vec<Fighter> {
        if foes {
            return (0..self.enemies.len()).map(Fighter::Foe).collect();
        }
        let members = presenter.world.fighters(presenter.catalog).take(MAX_FIGHTERS);
        members
            .map(|who| Fighter::Member(presenter.catalog.characters.name(who).to_owned()))
            .collect()
    }

    /// Those of a side who have not fallen.
    pub(super) fn standing(&self, foes: bool, presenter: Presenter) -> Vec<Fighter> {
        self.side(foes, presenter)
            .into_iter()
            .filter(|fighter| self.points(fighter, presenter).0 > 0)
            .collect()
    }

    pub(super) fn is_standing(&self, fighter: &Fighter, presenter: Presenter) -> bool {
        self.standing(fighter.is_foe(), presenter).contains(fighter)
    }

    pub(super) fn victor(&self, presenter: Presenter) -> Option<Outcome> {
        [(true, Outcome::Win), (false, Outcome::Lose)]
            .into_iter()
            .find(|&(foes, _)| self.standing(foes, presenter).is_empty())
            .map(|(_, outcome)| outcome)
    }

    /// Stats with equipment, and without statuses.
    pub(super) fn base_stats(&self, fighter: &Fighter, presenter: Presenter) -> Stats {
        match (fighter, fighter.character(presenter)) {
            (Fighter::Foe(n), _) => self.fight.foes[*n]
                .stats
                .map_or(presenter.catalog.enemies[self.enemies[*n]].stats, Stats::from),
            (_, who) => who
                .map(|who| presenter.world.stats(presenter.catalog, who))
                .unwrap_or_default(),
        }
    }

    /// The same with statuses.
    pub(super) fn stats(&self, fighter: &Fighter, presenter: Presenter) -> Stats {
        let (base, statuses) = (
            self.base_stats(fighter, presenter),
            self.condition(fighter).statuses(presenter.catalog),
        );
        let scaled = |stat, which: usize| {
            formulas::scaled(stat, statuses.iter().map(|(_, status, _)| status.prowess[which])).min(MAX_STAT)
        };
        Stats {
            attack: scaled(base.attack, 0),
            defense: scaled(base.defense, 1),
            speed: scaled(base.speed, 2),
            ..base
        }
    }

    pub(super) fn resistances<'a>(&self, fighter: &Fighter, presenter: Presenter<'a>) -> &'a Resistances {
        static NONE: Resistances = Resistances {
            takes: Vec::new(),
            immune: Vec::new(),
        };
        match (fighter, fighter.character(presenter)) {
            (Fighter::Foe(n), _) => &presenter.catalog.enemies[self.enemies[*n]].resistances,
            (_, who) => who.map_or(&NONE, |who| &presenter.catalog.characters[who].resistances),
        }
    }

    /// The id of its enemy or character.
    pub(super) fn kind<'a>(&self, fighter: &'a Fighter, catalog: &'a Catalog) -> &'a str {
        match fighter {
            Fighter::Foe(n) => catalog.enemies.name(self.enemies[*n]),
            Fighter::Member(name) => name,
        }
    }

    /// Hit points and magic points left.
    pub(super) fn points(&self, fighter: &Fighter, presenter: Presenter) -> (i64, i64) {
        match (fighter, fighter.character(presenter)) {
            (Fighter::Foe(n), _) => (self.fight.foes[*n].hp, self.fight.foes[*n].mp),
            (_, who) => who.map_or((0, 0), |who| {
                (presenter.world.members[who].hp, presenter.world.members[who].mp)
            }),
        }
    }

    /// Adds hit points or magic points, or takes them, and gives the change that their range allowed.
    pub(super) fn add(&mut self, fighter: &Fighter, stat: Stat, change: i64, cx: &mut MoveContext) -> i64 {
        let most = self.stats(fighter, cx.presenter());
        let Fighter::Foe(n) = fighter else {
            return fighter
                .character(cx.presenter())
                .map_or(0, |who| cx.ledger.add_stat(who, stat, change));
        };
        let foe = &mut self.fight.foes[*n];
        let (points, most) = if stat == Stat::Hp {
            (&mut foe.hp, most.hp)
        } else {
            (&mut foe.mp, most.mp)
        };
        let change = change.clamp(-*points, most - *points);
        *points += change;
        change
    }

    /// Foes of one kind are told apart by a number, after which Korean particles still resolve.
    pub(super) fn name(&self, fighter: &Fighter, presenter: Presenter) -> String {
        let Fighter::Foe(n) = *fighter else {
            return fighter
                .character(presenter)
                .map(|who| presenter.who(who))
                .unwrap_or_default();
        };
        let name = presenter.name(presenter.catalog.enemies[self.enemies[n]].name);
        let twins = |among: &[_]| among.iter().filter(|&&enemy| enemy == self.enemies[n]).count();
        if twins(&self.enemies) > 1 {
            format!("{name} {}", twins(&self.enemies[..=n]))
        } else {
            name
        }
    }

    /// The names of a fighter's statuses, each with its turns left.
    pub(super) fn statuses(&self, fighter: &Fighter, presenter: Presenter) -> Vec<(String, i64)> {
        let statuses = self.condition(fighter).statuses(presenter.catalog);
        statuses
            .into_iter()
            .map(|(status, _, turns)| (presenter.status(status), turns))
            .collect()
    }

    /// The weaknesses that have been found in a fighter's kind, in words.
    pub(super) fn weaknesses(&self, fighter: &Fighter, presenter: Presenter) -> Option<String> {
        let found = self
            .fight
            .weaknesses
            .iter()
            .filter(|(kind, _)| kind == self.kind(fighter, presenter.catalog));
        let names: Vec<String> = found
            .filter_map(|(_, element)| Some(presenter.element(presenter.catalog.elements.find(element)?)))
            .collect();
        (!names.is_empty()).then(|| presenter.fill(words::WEAK_TO, &[&names.join(", ")]))
    }

    /// Each fighter who is about to strike, with the words that warned of it.
    pub(super) fn warnings(&self, presenter: Presenter) -> Vec<(Fighter, String)> {
        let warned = |fighter: Fighter| {
            let skill = presenter
                .catalog
                .skills
                .find(&self.condition(&fighter).warning.as_ref()?.skill)?;
            Some((fighter, presenter.name(presenter.catalog.skills[skill].warn?)))
        };
        [true, false]
            .into_iter()
            .flat_map(|foes| self.standing(foes, presenter))
            .filter_map(warned)
            .collect()
    }
}

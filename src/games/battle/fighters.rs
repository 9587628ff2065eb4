//! Members and foes, seen the same way.

use serde::{Deserialize, Serialize};

use super::Battle;
use crate::expr::Stat;
use crate::games::{MoveContext, Outcome};
use crate::id::CharacterId;
use crate::world::{MAX_FIGHTERS, Presenter, Stats, Status};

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
        if let Self::Member(name) = self { presenter.catalog.characters.find(name) } else { None }
    }

    /// Its name as a move.
    pub fn id(&self) -> String {
        match self {
            Self::Foe(n) => format!("foe_{}", n + 1),
            Self::Member(name) => name.clone(),
        }
    }
}

/// The statuses of one fighter.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Condition {
    /// The turns left of each [`Status`].
    pub turns: [u8; 3],
    /// Whoever lost a turn to a stun cannot be stunned again before acting, so nobody is kept out for ever.
    pub wary: bool,
}

impl Condition {
    pub fn has(self, status: Status) -> bool {
        self.turns[status as usize] > 0
    }

    /// Whether a status would take hold, and add anything.
    pub fn is_open_to(self, status: Status) -> bool {
        !(self.has(status) || status == Status::Stun && self.wary)
    }
}

impl Battle {
    /// The foes, or the party.
    pub(super) fn side(&self, foes: bool, presenter: Presenter) -> Vec<Fighter> {
        if foes {
            return (0..self.enemies.len()).map(Fighter::Foe).collect();
        }
        let members = presenter.world.fighters(presenter.catalog).take(MAX_FIGHTERS);
        members.map(|who| Fighter::Member(presenter.catalog.characters.name(who).to_owned())).collect()
    }

    /// Those of a side who have not fallen.
    pub(super) fn standing(&self, foes: bool, presenter: Presenter) -> Vec<Fighter> {
        self.side(foes, presenter).into_iter().filter(|fighter| self.points(fighter, presenter).0 > 0).collect()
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

    pub(super) fn stats(&self, fighter: &Fighter, presenter: Presenter) -> Stats {
        match (fighter, fighter.character(presenter)) {
            (Fighter::Foe(n), _) => presenter.catalog.enemies[self.enemies[*n]].stats,
            (_, who) => who.map(|who| presenter.world.stats(presenter.catalog, who)).unwrap_or_default(),
        }
    }

    /// Hit points and magic points left.
    pub(super) fn points(&self, fighter: &Fighter, presenter: Presenter) -> (i64, i64) {
        match (fighter, fighter.character(presenter)) {
            (Fighter::Foe(n), _) => (self.fight.foes[*n].hp, self.fight.foes[*n].mp),
            (_, who) => who.map_or((0, 0), |who| (presenter.world.members[who].hp, presenter.world.members[who].mp)),
        }
    }

    /// Adds hit points or magic points, or takes them, and gives the change that their range allowed.
    pub(super) fn add(&mut self, fighter: &Fighter, stat: Stat, change: i64, cx: &mut MoveContext) -> i64 {
        let most = self.stats(fighter, cx.presenter());
        let Fighter::Foe(n) = fighter else {
            return fighter.character(cx.presenter()).map_or(0, |who| cx.ledger.add_stat(who, stat, change));
        };
        let foe = &mut self.fight.foes[*n];
        let (points, most) = if stat == Stat::Hp { (&mut foe.hp, most.hp) } else { (&mut foe.mp, most.mp) };
        let change = change.clamp(-*points, most - *points);
        *points += change;
        change
    }

    /// Foes of one kind are told apart by a number, after which Korean particles still resolve.
    pub(super) fn name(&self, fighter: &Fighter, presenter: Presenter) -> String {
        let Fighter::Foe(n) = *fighter else {
            return fighter.character(presenter).map(|who| presenter.who(who)).unwrap_or_default();
        };
        let name = presenter.name(presenter.catalog.enemies[self.enemies[n]].name);
        let twins = |among: &[_]| among.iter().filter(|&&enemy| enemy == self.enemies[n]).count();
        if twins(&self.enemies) > 1 { format!("{name} {}", twins(&self.enemies[..=n])) } else { name }
    }

    pub(super) fn condition(&self, fighter: &Fighter) -> Condition {
        self.fight
            .conditions
            .iter()
            .find(|(who, _)| who == fighter)
            .map(|&(_, condition)| condition)
            .unwrap_or_default()
    }

    pub(super) fn condition_mut(&mut self, fighter: &Fighter) -> &mut Condition {
        let conditions = &mut self.fight.conditions;
        let at = conditions.iter().position(|(who, _)| who == fighter).unwrap_or_else(|| {
            conditions.push((fighter.clone(), Condition::default()));
            conditions.len() - 1
        });
        &mut conditions[at].1
    }

    /// The names of a fighter's statuses.
    pub(super) fn statuses(&self, fighter: &Fighter, presenter: Presenter) -> Vec<String> {
        let condition = self.condition(fighter);
        Status::ALL
            .into_iter()
            .filter(|&(_, status)| condition.has(status))
            .map(|(_, status)| presenter.status(status))
            .collect()
    }
}

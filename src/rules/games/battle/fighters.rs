//! Members and foes, seen the same way: who stands, and what their numbers are.

use super::{Battle, formulas};
use crate::base::id::{CharacterId, EnemyId};
use crate::rules::expr::Stat;
use crate::rules::games::MoveContext;
use crate::rules::world::{Catalog, MAX_STAT, Presenter, Resistances, Stats, Status};

/// One of a battle's two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleSide {
    Party,
    Foes,
}

impl BattleSide {
    pub(super) fn other(self) -> Self {
        match self {
            Self::Party => Self::Foes,
            Self::Foes => Self::Party,
        }
    }
}

/// Somebody in the battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fighter {
    /// The foe at this index.
    Foe(usize),
    /// The character with this id. An index would not do, since `during` may change the party in mid-fight.
    Member(String),
}

impl Fighter {
    pub(super) fn member(who: CharacterId, catalog: &Catalog) -> Self {
        Self::Member(catalog.characters.name(who).to_owned())
    }

    pub fn is_foe(&self) -> bool {
        matches!(self, Self::Foe(_))
    }

    pub(super) fn side(&self) -> BattleSide {
        match self {
            Self::Foe(_) => BattleSide::Foes,
            Self::Member(_) => BattleSide::Party,
        }
    }

    /// A member's character; `None` for a foe, or if the story no longer has the character.
    pub fn character(&self, presenter: Presenter) -> Option<CharacterId> {
        match self {
            Self::Foe(_) => None,
            Self::Member(id) => presenter.catalog.characters.find(id),
        }
    }

    /// The id of the move that picks this fighter as a target.
    pub fn move_id(&self) -> String {
        match self {
            Self::Foe(index) => format!("foe_{}", index + 1),
            Self::Member(id) => id.clone(),
        }
    }
}

/// One of the foes.
#[derive(Clone, Debug)]
pub struct Foe {
    /// What it is now.
    pub enemy: EnemyId,
    pub hp: i64,
    pub(super) mp: i64,
    /// The id of `enemy` as text, if a command has brought it in, so that it is not the one listed for its place.
    pub(super) unlisted_kind: Option<String>,
    /// Its stats, if the story has set any of them.
    pub(super) changed_stats: Option<Stats>,
}

impl Foe {
    /// An unhurt foe.
    pub(super) fn new(enemy: EnemyId, catalog: &Catalog) -> Self {
        let stats = catalog.enemies[enemy].stats;
        Self {
            enemy,
            hp: stats.hp,
            mp: stats.mp,
            unlisted_kind: None,
            changed_stats: None,
        }
    }

    /// Its stats without its statuses.
    pub(super) fn stats(&self, catalog: &Catalog) -> Stats {
        self.changed_stats.unwrap_or(catalog.enemies[self.enemy].stats)
    }
}

impl Battle {
    /// All of a side, fallen or not.
    pub(crate) fn fighters(&self, side: BattleSide, presenter: Presenter) -> Vec<Fighter> {
        match side {
            BattleSide::Foes => (0..self.foes.len()).map(Fighter::Foe).collect(),
            BattleSide::Party => {
                let members = presenter.world.fighters(presenter.catalog);
                members.map(|who| Fighter::member(who, presenter.catalog)).collect()
            }
        }
    }

    /// The fighters of a side who have not fallen.
    pub(super) fn standing(&self, side: BattleSide, presenter: Presenter) -> Vec<Fighter> {
        let mut fighters = self.fighters(side, presenter);
        fighters.retain(|fighter| self.hp(fighter, presenter) > 0);
        fighters
    }

    /// Whether a fighter has not fallen, and is still in the battle.
    pub(crate) fn is_standing(&self, fighter: &Fighter, presenter: Presenter) -> bool {
        self.standing(fighter.side(), presenter).contains(fighter)
    }

    pub(super) fn is_beaten(&self, side: BattleSide, presenter: Presenter) -> bool {
        self.standing(side, presenter).is_empty()
    }

    /// Whether either side has nobody left standing.
    pub(super) fn is_decided(&self, presenter: Presenter) -> bool {
        self.is_beaten(BattleSide::Foes, presenter) || self.is_beaten(BattleSide::Party, presenter)
    }

    /// A fighter's stats with their equipment, and without their statuses.
    pub(crate) fn base_stats(&self, fighter: &Fighter, presenter: Presenter) -> Stats {
        if let Fighter::Foe(index) = *fighter {
            return self.foes[index].stats(presenter.catalog);
        }
        match fighter.character(presenter) {
            Some(who) => presenter.world.stats(presenter.catalog, who),
            None => Stats::default(),
        }
    }

    /// A fighter's stats with both their equipment and their statuses.
    pub(super) fn stats(&self, fighter: &Fighter, presenter: Presenter) -> Stats {
        let base = self.base_stats(fighter, presenter);
        let statuses = self.statuses(fighter, presenter);
        let scaled = |stat: i64, percent_of: fn(&Status) -> i64| {
            let percents = statuses.iter().map(|status| percent_of(status.rules));
            formulas::scaled(stat, percents).min(MAX_STAT)
        };
        Stats {
            attack: scaled(base.attack, |status| status.attack),
            defense: scaled(base.defense, |status| status.defense),
            speed: scaled(base.speed, |status| status.speed),
            ..base
        }
    }

    pub(super) fn resistances<'a>(&self, fighter: &Fighter, presenter: Presenter<'a>) -> &'a Resistances {
        static NONE: Resistances = Resistances {
            takes: Vec::new(),
            immune: Vec::new(),
        };
        if let Fighter::Foe(index) = *fighter {
            return &presenter.catalog.enemies[self.foes[index].enemy].resistances;
        }
        match fighter.character(presenter) {
            Some(who) => &presenter.catalog.characters[who].resistances,
            None => &NONE,
        }
    }

    /// The id of a fighter's enemy or character.
    pub(super) fn kind_of<'a>(&self, fighter: &'a Fighter, catalog: &'a Catalog) -> &'a str {
        match fighter {
            Fighter::Foe(index) => catalog.enemies.name(self.foes[*index].enemy),
            Fighter::Member(id) => id,
        }
    }

    /// The enemies of the fallen foes whose places were taken, as far as the story still has them.
    pub(super) fn replaced_enemies(&self, catalog: &Catalog) -> impl Iterator<Item = EnemyId> {
        self.replaced_foes.iter().filter_map(|kind| catalog.enemies.find(kind))
    }

    /// The hit points that a fighter has left.
    pub(crate) fn hp(&self, fighter: &Fighter, presenter: Presenter) -> i64 {
        if let Fighter::Foe(index) = *fighter {
            return self.foes[index].hp;
        }
        let who = fighter.character(presenter);
        who.map_or(0, |who| presenter.world.members[who].hp)
    }

    /// Adds hit points or takes them, and returns the change that their range allowed.
    pub(super) fn add_hp(&mut self, fighter: &Fighter, change: i64, cx: &mut MoveContext) -> i64 {
        if let Fighter::Foe(index) = *fighter {
            let foe = &mut self.foes[index];
            let max_hp = foe.stats(cx.ledger.catalog).hp;
            let change = change.clamp(-foe.hp, max_hp - foe.hp);
            // Raising a fallen foe takes back nothing that the party has done.
            if foe.hp > 0 {
                self.headway -= change;
            }
            foe.hp += change;
            if foe.hp == 0 && change < 0 {
                // A foe that falls also strikes no more.
                self.headway += max_hp / 2;
            }
            return change;
        }
        match fighter.character(cx.presenter()) {
            Some(who) => cx.ledger.add_stat(who, Stat::Hp, change),
            None => 0,
        }
    }

    /// Takes the magic points that a skill costs.
    pub(super) fn spend_mp(&mut self, fighter: &Fighter, cost: i64, cx: &mut MoveContext) {
        if let Fighter::Foe(index) = *fighter {
            let foe = &mut self.foes[index];
            foe.mp = (foe.mp - cost).max(0);
        } else if let Some(who) = fighter.character(cx.presenter()) {
            cx.ledger.add_stat(who, Stat::Mp, -cost);
        }
    }
}

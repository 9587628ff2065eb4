//! The party's stats, hit points and levels. This mirrors the `Ledger` of `rules/world`.

use super::ModelBuilder;
use crate::base::diagnostic::Span;
use crate::base::id::CharacterId;
use crate::check::model::stack::StackId;
use crate::check::model::{Fact, Interval, Term};
use crate::rules::expr::{Op, Read, Stat};
use crate::rules::world::{Fallen, MAX_STAT, Stats};

/// Hit points and magic points, each with its maximum.
const POOLS: [(Stat, Stat); 2] = [(Stat::Hp, Stat::MaxHp), (Stat::Mp, Stat::MaxMp)];

/// The stats that grow with each level.
const GROWING_STATS: [Stat; 7] = [
    Stat::MaxHp,
    Stat::MaxMp,
    Stat::Attack,
    Stat::Defense,
    Stat::Speed,
    Stat::Hp,
    Stat::Mp,
];

/// A character's stat without equipment.
pub(super) fn bare_stat(who: CharacterId, stat: Stat) -> Term {
    Read::Stat(who, stat).into()
}

/// What a bonus, or a level's growth, adds to one stat.
fn contribution(stats: Stats, stat: Stat) -> i64 {
    match stat {
        Stat::Hp | Stat::MaxHp => stats.hp,
        Stat::Mp | Stat::MaxMp => stats.mp,
        Stat::Attack => stats.attack,
        Stat::Defense => stats.defense,
        Stat::Speed => stats.speed,
        Stat::Xp | Stat::Level => 0,
    }
}

impl<'a> ModelBuilder<'a> {
    /// Every character with stats, in the party or not.
    pub(super) fn fighters(&self) -> impl DoubleEndedIterator<Item = CharacterId> + use<'a> {
        let characters = self.story.catalog.characters.iter();
        characters.filter(|(_, who)| who.stats.is_some()).map(|(id, _)| id)
    }

    /// Whom a step may affect, each with the condition that it does: the character that it names, or else the party.
    pub(super) fn affected(&self, named: Option<CharacterId>) -> Vec<(CharacterId, Term)> {
        match named {
            Some(who) => vec![(who, Term::TRUE)],
            None => self.fighters().map(|who| (who, Read::InParty(who).into())).collect(),
        }
    }

    /// How many members of the party have stats.
    pub(super) fn party_size(&self) -> Term {
        Term::sum(self.fighters().map(|who| Read::InParty(who).into()))
    }

    /// The condition that a fighter who is in the party is its first. No fact tracks the party's order, so among
    /// several that is unknown.
    pub(super) fn is_first_fighter(&self) -> Term {
        self.party_size().op(Op::Less, 2).or(Term::UNKNOWN_TRUTH)
    }

    /// Emits that play stops with a fault at `span` if no member of the party has stats.
    pub(super) fn require_fighter(&mut self, span: Span) {
        let hazard = "the party can be without a member with stats here";
        self.fail_if(self.party_size().op(Op::Less, 1), span, hazard);
    }

    pub(super) fn stat_with_equipment(&self, who: CharacterId, stat: Stat) -> Term {
        let mut bonuses = Vec::new();
        for (id, item) in self.equipment() {
            let bonus = contribution(item.bonus, stat);
            if bonus != 0 {
                bonuses.push(Term::from(Fact::Wears(who, id)).if_else(bonus, 0));
            }
        }
        if bonuses.is_empty() {
            return bare_stat(who, stat);
        }
        bare_stat(who, stat).plus(Term::sum(bonuses)).max(0).min(MAX_STAT)
    }

    /// Gives a stat a new value if `is_affected` holds.
    pub(super) fn assign_stat_if(&mut self, is_affected: &Term, who: CharacterId, stat: Stat, value: Term) {
        self.assign(
            Read::Stat(who, stat),
            is_affected.clone().if_else(value, bare_stat(who, stat)),
        );
    }

    /// Restores all hit points and magic points, of one character or of the party.
    pub(super) fn heal(&mut self, named: Option<CharacterId>) {
        for (who, is_affected) in self.affected(named) {
            for (points, maximum) in POOLS {
                self.assign_stat_if(&is_affected, who, points, bare_stat(who, maximum));
            }
        }
    }

    /// Leaves each member of the party with any hit points and magic points. The latter can only fall, unless the story
    /// has something that restores them.
    pub(super) fn wound_party(&mut self) {
        let catalog = &self.story.catalog;
        let can_restore = catalog.items.iter().any(|(_, item)| item.remedy.restore > 0)
            || catalog.skills.iter().any(|(_, skill)| skill.remedy.restore > 0);
        for (who, is_affected) in self.affected(None) {
            for (points, maximum) in POOLS {
                let limit = if points == Stat::Mp && !can_restore {
                    points
                } else {
                    maximum
                };
                let any_amount = Term::Within(Interval::new(0, MAX_STAT)).min(bare_stat(who, limit));
                self.assign_stat_if(&is_affected, who, points, any_amount);
            }
        }
    }

    /// Whether anybody can be without hit points outside a battle.
    pub(super) fn do_the_fallen_stay(&self) -> bool {
        self.story.catalog.party_rules.fallen == Fallen::Stay
    }

    /// Gives the first fighter one hit point if none stands, as the start of a battle does. Among several
    /// fighters it may be any who has fallen.
    pub(super) fn raise_first_fighter(&mut self) {
        if !self.do_the_fallen_stay() {
            return;
        }
        let is_first = self.is_first_fighter();
        for (who, is_in_party) in self.affected(None) {
            let raised = bare_stat(who, Stat::Hp).max(1);
            self.assign_stat_if(&is_in_party.and(is_first.clone()), who, Stat::Hp, raised);
        }
    }

    /// Gives the fallen one hit point, as the end of a battle does.
    pub(super) fn raise_the_fallen(&mut self) {
        if self.do_the_fallen_stay() {
            return;
        }
        for who in self.fighters() {
            self.assign(Read::Stat(who, Stat::Hp), bare_stat(who, Stat::Hp).max(1));
        }
    }

    /// Sets a stat of one character or of the party to what `update` makes of it, within the stat's range.
    pub(super) fn set_stat(
        &mut self,
        stack: StackId,
        named: Option<CharacterId>,
        stat: Stat,
        update: impl Fn(Term) -> Term,
    ) {
        let running_game = self.stacks.game(stack).and_then(|play| self.story.game(play));
        let can_fall = running_game.is_some_and(|game| game.is_deadly);
        for (who, is_affected) in self.affected(named) {
            let least = match stat {
                Stat::Hp if can_fall => 0.into(),
                Stat::Hp if self.do_the_fallen_stay() => bare_stat(who, Stat::Hp).min(1),
                Stat::Hp | Stat::MaxHp => 1.into(),
                _ => Term::from(0),
            };
            let most = match stat {
                Stat::Hp => bare_stat(who, Stat::MaxHp),
                Stat::Mp => bare_stat(who, Stat::MaxMp),
                _ => MAX_STAT.into(),
            };
            self.assign_stat_if(
                &is_affected,
                who,
                stat,
                update(bare_stat(who, stat)).max(least).min(most),
            );
            match stat {
                Stat::MaxHp => self.cap(who, Stat::Hp, Stat::MaxHp),
                Stat::MaxMp => self.cap(who, Stat::Mp, Stat::MaxMp),
                Stat::Xp => self.level_up(who),
                _ => {}
            }
        }
    }

    /// Brings hit points or magic points down to their maximum.
    fn cap(&mut self, who: CharacterId, points: Stat, maximum: Stat) {
        self.assign(
            Read::Stat(who, points),
            bare_stat(who, points).min(bare_stat(who, maximum)),
        );
    }

    /// Raises a character to the level that their experience makes, with the growth of each level gained.
    fn level_up(&mut self, who: CharacterId) {
        let old_level = bare_stat(who, Stat::Level);
        let new_level = Term::Level(Box::new(bare_stat(who, Stat::Xp))).max(old_level.clone());
        let levels_gained = new_level.clone().minus(old_level).max(0);
        for stat in GROWING_STATS {
            let per_level = contribution(self.story.catalog.characters[who].growth, stat);
            if per_level == 0 {
                continue;
            }
            let growth = levels_gained.clone().op(Op::Multiply, per_level);
            let mut grown = bare_stat(who, stat).plus(growth).min(MAX_STAT);
            if stat == Stat::Hp {
                // A level does not raise the fallen.
                grown = bare_stat(who, stat).op(Op::Greater, 0).if_else(grown, 0);
            }
            self.assign(Read::Stat(who, stat), grown);
        }
        self.assign(Read::Stat(who, Stat::Level), new_level);
    }
}

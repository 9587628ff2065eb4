//! Items, equipment and stats. This mirrors `world/ledger.rs`.

use super::build::Builder;
use super::{Fact, Means, Range, Stack, Term};
use crate::base::diagnostic::{Code, Span};
use crate::base::id::{CharacterId, ItemId};
use crate::rules::expr::{Op, Read, Stat};
use crate::rules::world::{Item, MAX_STAT, Stats};
use crate::story::StepKind;

fn stat(who: CharacterId, stat: Stat) -> Fact {
    Fact::Story(Read::Stat(who, stat))
}

fn value(who: CharacterId, which: Stat) -> Term {
    stat(who, which).into()
}

/// The part of some stats that counts towards one.
fn share(stats: Stats, stat: Stat) -> i64 {
    match stat {
        Stat::Hp | Stat::MaxHp => stats.hp,
        Stat::Mp | Stat::MaxMp => stats.mp,
        Stat::Attack => stats.attack,
        Stat::Defense => stats.defense,
        Stat::Speed => stats.speed,
        Stat::Xp | Stat::Level => 0,
    }
}

impl<'a> Builder<'a> {
    /// Every character with stats.
    pub fn fighters(&self) -> impl DoubleEndedIterator<Item = CharacterId> + use<'a> {
        self.story
            .catalog
            .characters
            .iter()
            .filter(|(_, who)| who.stats.is_some())
            .map(|(id, _)| id)
    }

    fn equipment(&self) -> impl Iterator<Item = (ItemId, &'a Item)> + use<'a> {
        self.story.catalog.items.iter().filter(|(_, item)| item.slot.is_some())
    }

    /// One character, or with `None` each fighter on condition of being in the party.
    fn members(&self, who: Option<CharacterId>) -> Vec<(CharacterId, Term)> {
        match who {
            Some(who) => vec![(who, true.into())],
            None => self.fighters().map(|who| (who, Read::InParty(who).into())).collect(),
        }
    }

    pub fn party_size(&self) -> Term {
        Term::sum(self.fighters().map(|who| Read::InParty(who).into()))
    }

    pub fn stat_with_equipment(&self, who: CharacterId, which: Stat) -> Term {
        let bonuses = self
            .equipment()
            .map(|(id, item)| (id, share(item.bonus, which)))
            .filter(|&(_, bonus)| bonus != 0);
        let bonus = Term::sum(bonuses.map(|(item, bonus)| Term::from(Fact::Wears(who, item)).pick(bonus, 0)));
        if bonus.is(false) {
            value(who, which)
        } else {
            value(who, which)
                .op(Op::Add, bonus)
                .op(Op::Max, 0)
                .op(Op::Min, MAX_STAT)
        }
    }

    pub fn worn(&self, item: ItemId) -> Term {
        let is_equipment = self.story.catalog.items[item].slot.is_some();
        Term::sum(
            self.fighters()
                .filter(|_| is_equipment)
                .map(|who| Fact::Wears(who, item).into()),
        )
    }

    /// Whether there is one of an item that nobody is wearing.
    pub fn has_spare(&self, item: ItemId) -> Term {
        Term::from(Read::Count(item)).op(Op::Greater, self.worn(item))
    }

    /// Adds to an item's count or takes from it. Worn ones are taken last.
    pub fn give(&mut self, item: ItemId, op: Op, count: impl Into<Term>) {
        let changed = Term::from(Read::Count(item)).op(op, count);
        if op == Op::Add {
            return self.assign(Fact::Story(Read::Count(item)), changed);
        }
        self.assign(Fact::Story(Read::Count(item)), changed.op(Op::Max, 0));
        for who in self
            .fighters()
            .rev()
            .filter(|_| self.story.catalog.items[item].slot.is_some())
        {
            let is_enough = Term::from(Read::Count(item)).op(Op::AtLeast, self.worn(item));
            self.assign(Fact::Wears(who, item), is_enough.and(Fact::Wears(who, item)));
        }
    }

    /// Puts an item on `when` something holds, and takes off what was in its slot.
    fn wear(&mut self, who: CharacterId, item: ItemId, when: &Term) {
        let slot = self.story.catalog.items[item].slot;
        for (other, _) in self.equipment().filter(|(_, other)| other.slot == slot) {
            self.assign(
                Fact::Wears(who, other),
                when.clone().pick(other == item, Fact::Wears(who, other)),
            );
        }
    }

    pub fn give_and_wear(&mut self, item: ItemId, who: Option<CharacterId>, span: Span) {
        let story = self.story;
        // The order of the party is no fact. Its first fighter is known only if nobody can take that place.
        let leader = story.opening.fighters(&story.catalog).next().filter(|&leader| {
            !story
                .steps
                .iter()
                .any(|(_, step)| matches!(step.kind, StepKind::Party { who, joins: false } if who == leader))
        });
        let who = who.or(leader);
        if who.is_none() {
            self.fail_if(self.party_size().op(Op::Less, 1), Code::Runtime, span);
        }
        self.give(item, Op::Add, 1);
        for (member, is_there) in self.members(who) {
            let is_first = if who.is_some() {
                true.into()
            } else {
                self.party_size().op(Op::Less, 2).op(Op::Or, Term::PERHAPS)
            };
            self.wear(member, item, &is_there.and(is_first));
        }
    }

    /// Whoever leaves hands back what they wore.
    pub fn set_in_party(&mut self, who: CharacterId, joins: bool) {
        let leaves_gear = !joins && self.story.catalog.characters[who].stats.is_some();
        for (item, _) in self.equipment().filter(|_| leaves_gear) {
            self.assign(
                Fact::Wears(who, item),
                Term::from(Read::InParty(who)).not().and(Fact::Wears(who, item)),
            );
        }
        self.assign(Fact::Story(Read::InParty(who)), joins);
    }

    pub fn heal(&mut self, who: Option<CharacterId>) {
        for (who, when) in self.members(who) {
            for (points, most) in [(Stat::Hp, Stat::MaxHp), (Stat::Mp, Stat::MaxMp)] {
                self.assign(stat(who, points), when.clone().pick(stat(who, most), stat(who, points)));
            }
        }
    }

    /// Sets a stat to what `updated` makes of it, within its range.
    pub fn set_stat(&mut self, stack: Stack, who: Option<CharacterId>, which: Stat, updated: impl Fn(Term) -> Term) {
        let can_fall = self
            .game(stack)
            .and_then(|(step, _)| self.story.game(step))
            .is_some_and(|game| game.is_deadly);
        for (who, when) in self.members(who) {
            let (least, most) = match which {
                Stat::Hp => (i64::from(!can_fall), value(who, Stat::MaxHp)),
                Stat::Mp => (0, value(who, Stat::MaxMp)),
                _ => (i64::from(which == Stat::MaxHp), MAX_STAT.into()),
            };
            let new = updated(value(who, which)).op(Op::Max, least).op(Op::Min, most);
            self.assign(stat(who, which), when.pick(new, stat(who, which)));
            match which {
                Stat::MaxHp => self.assign(stat(who, Stat::Hp), value(who, Stat::Hp).op(Op::Min, stat(who, which))),
                Stat::MaxMp => self.assign(stat(who, Stat::Mp), value(who, Stat::Mp).op(Op::Min, stat(who, which))),
                Stat::Xp => self.level_up(who),
                _ => {}
            }
        }
    }

    fn level_up(&mut self, who: CharacterId) {
        let level = Term::Level(Box::new(value(who, Stat::Xp))).op(Op::Max, stat(who, Stat::Level));
        let gained = level.clone().op(Op::Subtract, stat(who, Stat::Level)).op(Op::Max, 0);
        for which in [
            Stat::MaxHp,
            Stat::MaxMp,
            Stat::Attack,
            Stat::Defense,
            Stat::Speed,
            Stat::Hp,
            Stat::Mp,
        ] {
            let growth = gained
                .clone()
                .op(Op::Multiply, share(self.story.catalog.characters[who].growth, which));
            if !growth.is(false) {
                let grown = value(who, which).op(Op::Add, growth).op(Op::Min, MAX_STAT);
                self.assign(
                    stat(who, which),
                    if which == Stat::Hp {
                        value(who, which).op(Op::Greater, 0).pick(grown, 0)
                    } else {
                        grown
                    },
                );
            }
        }
        self.assign(stat(who, Stat::Level), level);
    }

    /// Leaves each member with any hit points and magic points.
    pub fn wound(&mut self) {
        for (who, when) in self.members(None) {
            for (points, most) in [(Stat::Hp, Stat::MaxHp), (Stat::Mp, Stat::MaxMp)] {
                let any = Term::Within(Range::new(0, MAX_STAT)).op(Op::Min, stat(who, most));
                self.assign(stat(who, points), when.clone().pick(any, stat(who, points)));
            }
        }
    }

    pub fn raise_the_fallen(&mut self) {
        for who in self.fighters() {
            self.assign(stat(who, Stat::Hp), value(who, Stat::Hp).op(Op::Max, 1));
        }
    }

    /// Makes the rules for what the inventory does without any steps.
    pub fn add_inventory(&mut self) {
        for who in self.fighters() {
            let is_there = || Term::from(Read::InParty(who));
            for (id, item) in self.story.catalog.items.iter() {
                if item.slot.is_some() {
                    self.wear(who, id, &true.into());
                    self.add_to_inventory(is_there().and(self.has_spare(id)));
                    self.assign(Fact::Wears(who, id), false);
                    self.add_to_inventory(Fact::Wears(who, id).into());
                } else if item.is_remedy() {
                    let gains = [
                        (Stat::Hp, Stat::MaxHp, item.remedy.heal),
                        (Stat::Mp, Stat::MaxMp, item.remedy.restore),
                    ];
                    let needs = gains
                        .map(|(points, most, gain)| value(who, points).op(Op::Less, stat(who, most)).and(gain > 0));
                    self.give(id, Op::Subtract, 1);
                    for (points, _, gain) in gains.into_iter().filter(|&(.., gain)| gain > 0) {
                        self.set_stat(0, Some(who), points, |old| old.op(Op::Add, gain));
                    }
                    self.add_to_inventory(is_there().and(self.has_spare(id)).and(Term::any(needs)));
                }
            }
        }
    }

    fn add_to_inventory(&mut self, guard: Term) {
        let is_possible = !guard.is(false);
        let rule = self.rule(Means::Extra, guard);
        self.model.inventory.extend(is_possible.then_some(rule));
    }
}

//! What the player has, the effects that change it, and the numbers of the things there are to have.

mod catalog;
mod combat;
mod dice;
mod direction;
mod game_facts;
mod ledger;
mod notice;
mod presenter;
mod slots;
mod turns;

use std::sync::Arc;

pub use catalog::{
    Catalog, Character, Fetch, GearSlot, Item, Meter, Milestone, Remedy, Stats, Translated, Translation,
};
pub use combat::{
    Countdown, Element, Enemy, HpChange, Resistances, Skill, Status, StatusName, Tactic, Targets, UsualStatus,
};
pub use dice::Dice;
pub use direction::{Direction, Point, distance};
pub use game_facts::{GameFact, GameFacts};
pub use ledger::Ledger;
pub use notice::Notice;
pub use presenter::{HP, MP, Presenter};
pub use slots::Slots;
pub use turns::Turns;

use crate::base::id::{
    AchievementId, CharacterId, CheatId, EndingId, GameFactId, ItemId, MapId, PlaceId, QuestId, SkillId, StepId, VarId,
};
use crate::rules::expr::{QUEST_STATES, Read, Stat, Value};

/// The tables of the words for things, and for gains and losses.
pub const PHRASES: [&[crate::base::text::Phrase]; 2] = [presenter::PHRASES, notice::PHRASES];

/// The most who fight on one side.
pub const MAX_FIGHTERS: usize = 4;
/// No stat goes higher, so that no formula can overflow.
pub const MAX_STAT: i64 = 999_999_999;
/// The highest level.
pub const MAX_LEVEL: i64 = 99;

/// The experience, in all, at which a level is reached.
pub fn xp_for_level(level: i64) -> i64 {
    10 * level * (level - 1)
}

/// How far a quest has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "each is named as authors write it")]
pub enum QuestState {
    #[default]
    None,
    Active,
    Done,
    Failed,
}

impl QuestState {
    /// Every state.
    pub const ALL: [Self; 4] = [Self::None, Self::Active, Self::Done, Self::Failed];

    /// The word that authors write for it.
    pub fn name(self) -> &'static str {
        QUEST_STATES[self as usize]
    }
}

/// The changing numbers of a character with stats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Member {
    /// Stats without equipment; its `hp` and `mp` are the maximums.
    pub base: Stats,
    /// Hit points left.
    pub hp: i64,
    /// Magic points left.
    pub mp: i64,
    /// Experience in all.
    pub xp: i64,
    /// From 1.
    pub level: i64,
    /// What is worn in each [`Slot`].
    pub worn: [Option<ItemId>; 3],
}

/// Where the player is on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stand {
    pub cell: Point,
    /// The thing last used or arrived at, to stand by if an edit walls up that cell.
    pub last: Option<usize>,
}

/// Everything that a playthrough has changed. Copying it is cheap, however large the story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    /// The variables.
    pub vars: Slots<VarId, Value>,
    /// How often each place was entered.
    pub visits: Slots<PlaceId, i64>,
    /// How many of each item the party has, worn ones included.
    pub items: Slots<ItemId, i64>,
    /// The journal.
    pub quests: Slots<QuestId, QuestState>,
    /// The characters' numbers.
    pub members: Slots<CharacterId, Member>,
    /// Who travels with the player, in order of joining.
    pub party: Arc<Vec<CharacterId>>,
    /// The purse.
    pub gold: i64,
    /// What the last game scored.
    pub score: i64,
    /// What the facts of a game came to, by its `play` step, where its outcomes' steps ask for them.
    pub last_facts: Arc<std::collections::BTreeMap<(StepId, GameFactId), Value>>,
    /// How far each tag of alternatives has come.
    pub turns: Turns,
    /// Where the player last stood on each map.
    pub stood: Slots<MapId, Option<Stand>>,
    /// Whether any cheat was used.
    pub cheated: bool,
    /// Which cheats were used.
    pub cheats: Slots<CheatId, bool>,
    /// The achievements of this playthrough.
    pub achieved: Slots<AchievementId, bool>,
    /// The endings of earlier playthroughs.
    pub reached: Slots<EndingId, bool>,
}

impl World {
    /// The party members who take part in battles.
    pub fn fighters<'a>(&'a self, catalog: &'a Catalog) -> impl Iterator<Item = CharacterId> + Clone + 'a {
        self.party
            .iter()
            .copied()
            .filter(|&who| catalog.characters[who].stats.is_some())
    }

    /// A character's stats with equipment included.
    pub fn stats(&self, catalog: &Catalog, who: CharacterId) -> Stats {
        let member = &self.members[who];
        member
            .base
            .plus(member.worn.iter().flatten().map(|&item| catalog.items[item].bonus))
    }

    /// The skills that a character has learnt so far.
    pub fn skills<'a>(&'a self, catalog: &'a Catalog, who: CharacterId) -> impl Iterator<Item = SkillId> + 'a {
        let level = self.members[who].level;
        catalog.characters[who]
            .skills
            .iter()
            .copied()
            .filter(move |&skill| catalog.skills[skill].level <= level)
    }

    /// How many of an item nobody is wearing.
    pub fn spare(&self, catalog: &Catalog, item: ItemId) -> i64 {
        let wearers = || {
            self.members
                .iter()
                .filter(|(_, member)| member.worn.contains(&Some(item)))
                .count()
        };
        self.items[item] - catalog.items[item].slot.map_or(0, |_| wearers() as i64)
    }

    /// Whether a remedy would do a character any good, statuses aside.
    pub fn needs(&self, who: CharacterId, remedy: &Remedy) -> bool {
        match &self.members[who] {
            Member { hp: 0, .. } => remedy.revive > 0,
            member => remedy.heal > 0 && member.hp < member.base.hp || remedy.restore > 0 && member.mp < member.base.mp,
        }
    }

    /// The answer to an expression's question. A game's facts are not the world's to know.
    pub fn read(&self, catalog: &Catalog, read: Read) -> Value {
        Value::Number(match read {
            Read::Var(variable) => return self.vars[variable].clone(),
            Read::Cheated => return Value::Flag(self.cheated),
            Read::InParty(who) => return Value::Flag(self.party.contains(&who)),
            Read::Reached(ending) => return Value::Flag(self.reached[ending]),
            Read::Quest(quest) => return Value::Text(self.quests[quest].name().into()),
            Read::Gold => self.gold,
            Read::Score => self.score,
            Read::Count(item) => self.items[item],
            Read::Visits(place) => self.visits[place],
            Read::Stat(who, stat) => Member {
                base: self.stats(catalog, who),
                ..self.members[who]
            }
            .get(stat),
            Read::BareStat(who, stat) => self.members[who].get(stat),
            Read::Game(fact) => return catalog.game_facts[fact].blank(),
        })
    }
}

impl Member {
    /// A character at level 1, in full health.
    pub fn fresh(base: Stats) -> Self {
        Self {
            base,
            hp: base.hp,
            mp: base.mp,
            level: 1,
            ..Self::default()
        }
    }

    /// One stat, without equipment.
    pub fn get(mut self, stat: Stat) -> i64 {
        *self.field(stat)
    }

    fn field(&mut self, stat: Stat) -> &mut i64 {
        match stat {
            Stat::Hp => &mut self.hp,
            Stat::MaxHp => &mut self.base.hp,
            Stat::Mp => &mut self.mp,
            Stat::MaxMp => &mut self.base.mp,
            Stat::Attack => &mut self.base.attack,
            Stat::Defense => &mut self.base.defense,
            Stat::Speed => &mut self.base.speed,
            Stat::Xp => &mut self.xp,
            Stat::Level => &mut self.level,
        }
    }

    /// Brings every number into its range; hit points stop at `floor`.
    pub fn settle(&mut self, floor: i64) {
        self.base = self.base.plus([]);
        self.base.hp = self.base.hp.max(1);
        self.hp = self.hp.clamp(floor, self.base.hp);
        self.mp = self.mp.clamp(0, self.base.mp);
        self.xp = self.xp.clamp(0, MAX_STAT);
        self.level = self.level.clamp(1, MAX_LEVEL);
    }
}

//! What the player has ([`World`]), the rules for changing it ([`Ledger`]), the things that a story defines
//! ([`Catalog`]), and the words for all of these ([`Presenter`]).

mod alternatives;
mod catalog;
mod combat;
mod dice;
mod direction;
mod face;
mod game_facts;
mod ledger;
mod member;
mod notice;
mod party;
mod persistent_table;
mod presenter;
mod screens;
mod translation;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use alternatives::{AlternativePicks, AlternativesId};
pub use catalog::{Catalog, Character, GearSlot, Group, Item, Milestone, Remedy};
pub use combat::{
    BuiltInStatus, Countdown, Element, Enemy, HpChange, Resistances, Skill, Status, StatusName, Tactic, Targets,
};
pub use dice::Dice;
pub use direction::{Direction, Point, distance};
pub use face::{Face, MAX_CHOICES, MAX_LAYERS, PortraitLayer};
pub use game_facts::{GameFact, GameFacts};
pub use ledger::Ledger;
pub use member::{MAX_LEVEL, MAX_STAT, Member, Stats, xp_for_level};
pub use notice::Notice;
pub use party::{Fallen, PartyRules};
pub use persistent_table::PersistentTable;
pub use presenter::{HP, MP, Presenter};
pub use screens::{Figure, Meter, Screen, ScreenRow};
pub use translation::{Translated, Translation};

use crate::base::id::{
    AchievementId, CharacterId, CheatId, EndingId, GameFactId, ItemId, MapId, PlaceId, QuestId, SkillId, StatusId,
    StepId, VarId,
};
use crate::base::text::Phrase;
use crate::rules::expr::{QUEST_STATES, Read, Value};

/// This module's tables of phrases: the words for things, and those for gains and losses.
pub const PHRASES: [&[Phrase]; 2] = [presenter::PHRASES, notice::PHRASES];

/// The most who fight on one side.
pub const MAX_FIGHTERS: usize = 4;
/// The highest price. A hundred times as much is still a number.
pub const MAX_PRICE: i64 = i64::MAX / 100;

/// How far a quest has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each is named as authors write it")]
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

    /// The word that authors write for this state.
    pub fn name(self) -> &'static str {
        QUEST_STATES[self as usize]
    }
}

/// Where the player is on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapPosition {
    /// The cell that the player is on.
    pub cell: Point,
    /// The thing last used or arrived at, to stand by if an edit walls up that cell.
    pub last: Option<usize>,
}

/// Everything that a playthrough has changed. Copying it is cheap, however large the story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    /// The value of each variable.
    pub vars: PersistentTable<VarId, Value>,
    /// How often each place was entered.
    pub visits: PersistentTable<PlaceId, i64>,
    /// How many of each item the party has, worn ones included.
    pub items: PersistentTable<ItemId, i64>,
    /// The state of each quest.
    pub quests: PersistentTable<QuestId, QuestState>,
    /// The characters' numbers.
    pub members: PersistentTable<CharacterId, Member>,
    /// Who travels with the player, in order of joining.
    pub party: Arc<Vec<CharacterId>>,
    /// The members of the party who have stats, but do not fight.
    pub reserve: Arc<BTreeSet<CharacterId>>,
    /// Each status that `persists`, with the character who has it.
    pub afflictions: Arc<BTreeSet<(CharacterId, StatusId)>>,
    /// The party's gold.
    pub gold: i64,
    /// What the last game scored.
    pub score: i64,
    /// The final values of each game's facts, by its `play` step. Only those that its outcomes' steps read are here.
    pub last_facts: Arc<BTreeMap<(StepId, GameFactId), Value>>,
    /// How far each tag of alternatives has come.
    pub alternatives: AlternativePicks,
    /// Where the player last stood on each map.
    pub stood: PersistentTable<MapId, Option<MapPosition>>,
    /// The steps that are left until each encounter, by its map and its place among that map's. One that is not here
    /// has yet to begin its count.
    pub steps_to_encounter: Arc<BTreeMap<(MapId, usize), i64>>,
    /// Whether any cheat was used.
    pub cheated: bool,
    /// Which cheats were used.
    pub cheats: PersistentTable<CheatId, bool>,
    /// The achievements of this playthrough.
    pub achieved: PersistentTable<AchievementId, bool>,
    /// The endings of earlier playthroughs.
    pub reached: PersistentTable<EndingId, bool>,
}

impl World {
    /// A character's stats with equipment included.
    pub fn stats(&self, catalog: &Catalog, who: CharacterId) -> Stats {
        let member = &self.members[who];
        let bonuses = member.worn.iter().flatten().map(|&item| catalog.items[item].bonus);
        member.base.plus(bonuses)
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

    /// How many of an item the party has that nobody is wearing.
    pub fn spare(&self, catalog: &Catalog, item: ItemId) -> i64 {
        let owned = self.items[item];
        if catalog.items[item].slot.is_none() {
            return owned;
        }
        let wearers = self.members.iter().filter(|(_, member)| member.wears(item));
        owned - wearers.count() as i64
    }

    /// The value that an expression gets for `read`. A game's facts are blank here, since only the running game knows
    /// them.
    pub fn read(&self, catalog: &Catalog, read: Read) -> Value {
        match read {
            Read::Var(variable) => self.vars[variable].clone(),
            Read::Cheated => Value::Flag(self.cheated),
            Read::InParty(who) => Value::Flag(self.party.contains(&who)),
            Read::Reached(ending) => Value::Flag(self.reached[ending]),
            Read::Quest(quest) => Value::Text(self.quests[quest].name().into()),
            Read::Gold => Value::Number(self.gold),
            Read::Score => Value::Number(self.score),
            Read::Count(item) => Value::Number(self.items[item]),
            Read::Visits(place) => Value::Number(self.visits[place]),
            Read::Stat(who, stat) => {
                let mut equipped = self.members[who];
                equipped.base = self.stats(catalog, who);
                Value::Number(equipped.get(stat))
            }
            Read::BareStat(who, stat) => Value::Number(self.members[who].get(stat)),
            Read::Game(fact) => catalog.game_facts[fact].blank(),
        }
    }
}

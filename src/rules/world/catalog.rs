//! The things that a story defines and never changes: people, items, skills, enemies, and their words and pictures.

use super::MAX_STAT;
use super::{Element, Enemy, Resistances, Skill, Status};
use crate::base::art::Art;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, FileId, Span};
use crate::base::id::{
    AchievementId, ArtId, BlockId, CharacterId, ElementId, EndingId, EnemyId, ItemId, MeterId, Named, QuestId, Rows,
    SkillId, StatusId, TextId,
};
use crate::base::text::{Color, Language, Lexicon};
use crate::rules::expr::Expr;
use crate::rules::template::Template;

/// The five numbers of a fighter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each is named as authors write it")]
pub struct Stats {
    pub hp: i64,
    pub mp: i64,
    pub attack: i64,
    pub defense: i64,
    pub speed: i64,
}

impl Stats {
    /// The names that authors write, in the order of [`Stats::numbers`].
    pub const NAMES: [&str; 5] = ["hp", "mp", "attack", "defense", "speed"];

    /// The numbers in a row.
    pub fn numbers(self) -> [i64; 5] {
        [self.hp, self.mp, self.attack, self.defense, self.speed]
    }

    /// These with others added, kept in range.
    #[must_use]
    pub fn plus(self, others: impl IntoIterator<Item = Self>) -> Self {
        let add = |sum: [i64; 5], other: Self| std::array::from_fn(|at| sum[at].saturating_add(other.numbers()[at]));
        others
            .into_iter()
            .fold(self.numbers(), add)
            .map(|number| number.clamp(0, MAX_STAT))
            .into()
    }
}

impl From<[i64; 5]> for Stats {
    fn from([hp, mp, attack, defense, speed]: [i64; 5]) -> Self {
        Self {
            hp,
            mp,
            attack,
            defense,
            speed,
        }
    }
}

/// A speaker, who may also be a party member.
#[derive(Clone, Debug, Default)]
pub struct Character {
    /// Where it is defined.
    pub span: Span,
    /// The name on the plate.
    pub name: TextId,
    /// The colour of the name.
    pub color: Color,
    /// The usual portrait.
    pub art: Option<ArtId>,
    /// Its picture on a map.
    pub sprite: Option<ArtId>,
    /// Other portraits, by name.
    pub faces: Vec<(String, ArtId)>,
    /// Stats at level 1, if it can fight.
    pub stats: Option<Stats>,
    /// What each level adds.
    pub growth: Stats,
    /// All that it knows or will learn.
    pub skills: Vec<SkillId>,
    pub resistances: Resistances,
    /// The steps that speaking to it runs.
    pub talk: Option<BlockId>,
}

impl Character {
    /// The portrait to show when no face is asked for.
    pub fn portrait(&self) -> Option<ArtId> {
        self.art.or(self.faces.first().map(|&(_, art)| art))
    }
}

/// Where equipment is worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named as authors write it")]
pub enum GearSlot {
    Weapon,
    Armor,
    Charm,
}

impl GearSlot {
    /// Every slot, with the name that authors write.
    pub const ALL: [(&str, Self); 3] = [("weapon", Self::Weapon), ("armor", Self::Armor), ("charm", Self::Charm)];
}

/// The good that an item does to one party member.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remedy {
    /// Hit points given to the standing.
    pub heal: i64,
    /// Magic points given to the standing.
    pub restore: i64,
    /// Hit points given to the fallen.
    pub revive: i64,
    /// Statuses ended.
    pub cure: Vec<StatusId>,
}

/// A thing to carry.
#[derive(Clone, Debug, Default)]
pub struct Item {
    /// Where it is defined.
    pub span: Span,
    pub name: TextId,
    /// Its description.
    pub about: Option<TextId>,
    /// What a shop asks. A key item has none.
    pub price: Option<i64>,
    /// What it does for a friend.
    pub remedy: Remedy,
    /// What it does to a foe.
    pub damage: i64,
    /// The element of that, or of its wearer's plain attacks.
    pub element: Option<ElementId>,
    /// Where it is worn, if it is equipment.
    pub slot: Option<GearSlot>,
    /// What wearing it adds.
    pub bonus: Stats,
    /// The steps that using it runs.
    pub steps: Option<BlockId>,
}

impl Item {
    /// Whether it does a party member good.
    pub fn is_remedy(&self) -> bool {
        self.remedy != Remedy::default()
    }

    /// Whether a fighter can use it, which uses it up.
    pub fn works_in_battle(&self) -> bool {
        self.damage > 0 || self.is_remedy()
    }
}

/// An ending, achievement or quest.
#[derive(Clone, Debug, Default)]
pub struct Milestone {
    /// Where it is defined.
    pub span: Span,
    pub title: TextId,
    /// Its description.
    pub about: Option<TextId>,
    /// What the gallery says of it while it is not found.
    pub hint: Option<TextId>,
}

/// A gauge or a number in the top row.
#[derive(Clone, Debug)]
pub struct Meter {
    pub title: TextId,
    pub value: Expr,
    /// With this it is a gauge.
    pub max: Option<Expr>,
    /// It shows only while this holds.
    pub condition: Option<Expr>,
}

/// A story's texts in another language. What it lacks is shown in the author's own words.
pub struct Translation {
    /// The name of its file, such as `ko` or `pt_BR`.
    pub tag: String,
    /// That file.
    pub file: FileId,
    /// How to get it, if it was left until it is needed.
    pub fetch: Option<Fetch>,
    /// What it says. Whoever has its [`Language`] can count on this being there.
    pub read: std::sync::OnceLock<Translated>,
}

impl std::fmt::Debug for Translation {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_tuple(&self.tag).field(&self.read).finish()
    }
}

/// Reads a file.
pub type Fetch =
    Box<dyn Fn() -> Result<Vec<u8>, crate::base::diagnostic::FileFault> + Send + Sync + RefUnwindSafe + UnwindSafe>;

/// What a [`Translation`] says.
#[derive(Debug, Default)]
pub struct Translated {
    /// Its texts, each with where it is written.
    pub texts: foldhash::HashMap<TextId, (Template, Span)>,
    /// What it makes of the engine's words.
    pub lexicon: Option<Arc<Lexicon>>,
    /// The faults of the entries that are left out.
    pub faulty_entries: Vec<Diagnostic>,
    /// Why none of it could be read.
    pub failure: Option<Diagnostic>,
}

/// All that games and menus need to know of a story.
#[derive(Debug, Default)]
#[expect(missing_docs, reason = "each is named after its section")]
pub struct Catalog {
    pub characters: Named<CharacterId, Character>,
    pub items: Named<ItemId, Item>,
    pub skills: Named<SkillId, Skill>,
    pub enemies: Named<EnemyId, Enemy>,
    pub statuses: Named<StatusId, Status>,
    pub elements: Named<ElementId, Element>,
    pub endings: Named<EndingId, Milestone>,
    pub achievements: Named<AchievementId, Milestone>,
    pub quests: Named<QuestId, Milestone>,
    pub meters: Named<MeterId, Meter>,
    /// The story's own word for each of the engine's that it renames.
    pub terms: Vec<(&'static str, TextId)>,
    /// The same, as the engine's phrases take it.
    pub lexicon: Option<Arc<Lexicon>>,
    /// All that any of the story's games can be asked.
    pub game_facts: super::GameFacts,
    /// Every piece of text that a player can be shown.
    pub texts: Rows<TextId, Template>,
    /// Those that are values of variables, by their words.
    pub values: std::collections::HashMap<std::sync::Arc<str>, TextId>,
    /// The texts in other languages.
    pub translations: Vec<Translation>,
    /// Every picture.
    pub art: Rows<ArtId, Art>,
}

impl Catalog {
    /// A text's translation.
    pub fn translated(&self, text: TextId, language: Language) -> Option<&(Template, Span)> {
        self.translations
            .get(usize::from(language.translation?))?
            .read
            .get()?
            .texts
            .get(&text)
    }
}

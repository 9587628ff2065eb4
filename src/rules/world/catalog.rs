//! The things that a story defines and never changes: people, items, skills, enemies, and their words and pictures.

use std::collections::HashMap;
use std::sync::Arc;

use super::{
    Element, Enemy, GameFacts, Meter, PartyRules, PortraitLayer, Resistances, Screen, Skill, Stats, Status, Translation,
};
use crate::base::art::Art;
use crate::base::diagnostic::Span;
use crate::base::id::{
    AchievementId, ArtId, BlockId, CharacterId, ElementId, EndingId, EnemyId, GroupId, ItemId, MeterId, Named, QuestId,
    Rows, ScreenId, SkillId, StatusId, TextId,
};
use crate::base::text::{Color, Language, Lexicon};
use crate::rules::template::Template;

/// A speaker, who may also be a party member.
#[derive(Clone, Debug, Default)]
pub struct Character {
    /// Where the character is defined.
    pub span: Span,
    /// The name that is shown above the character's lines.
    pub name: TextId,
    /// The colour of the name.
    pub color: Color,
    /// The usual portrait.
    pub art: Option<ArtId>,
    /// The character's picture on a map.
    pub sprite: Option<ArtId>,
    /// How many cells round the character stay bright on a dark map, if any do.
    pub glow: Option<i32>,
    /// The layers of the portrait, from the back to the front.
    pub layers: Vec<PortraitLayer>,
    /// Whether they are written as `layers`, whose choices last, and not as `faces`.
    pub is_layered: bool,
    /// The stats at level 1, if the character can fight.
    pub stats: Option<Stats>,
    /// What each level adds to the stats.
    pub growth: Stats,
    /// Every skill that the character knows or will learn.
    pub skills: Vec<SkillId>,
    pub resistances: Resistances,
    /// The steps that run when the player talks to the character.
    pub talk: Option<BlockId>,
}

/// Where equipment is worn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named as authors write it")]
pub enum GearSlot {
    Weapon,
    Armor,
    Charm,
}

impl GearSlot {
    /// Every slot, with the name that authors write.
    pub const ALL: [(&str, Self); 3] = [("weapon", Self::Weapon), ("armor", Self::Armor), ("charm", Self::Charm)];
}

/// The good that an item or a skill does to one party member.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remedy {
    /// Hit points given to a member who is standing.
    pub heal: i64,
    /// Magic points given to a member who is standing.
    pub restore: i64,
    /// Hit points given to a member who has fallen.
    pub revive: i64,
    /// The statuses that it ends.
    pub cure: Vec<StatusId>,
}

impl Remedy {
    /// Whether it heals, restores, revives or cures.
    pub fn does_anything(&self) -> bool {
        *self != Self::default()
    }
}

/// A part of the inventory.
#[derive(Clone, Debug, Default)]
pub struct Group {
    /// Where the group is defined.
    pub span: Span,
    pub name: TextId,
    /// Its items, in the order in which they are declared.
    pub items: Vec<ItemId>,
}

/// A thing to carry.
#[derive(Clone, Debug, Default)]
pub struct Item {
    /// Where the item is defined.
    pub span: Span,
    pub name: TextId,
    /// The item's description.
    pub about: Option<TextId>,
    /// The part of the inventory that the item is in.
    pub group: Option<GroupId>,
    /// The item's picture.
    pub art: Option<ArtId>,
    /// The price to buy the item. A key item has none.
    pub price: Option<i64>,
    /// What the item does for a party member.
    pub remedy: Remedy,
    /// The damage that the item does to an enemy.
    pub damage: i64,
    /// The element of the item's damage, or of its wearer's plain attacks.
    pub element: Option<ElementId>,
    /// Where the item is worn, if it is equipment.
    pub slot: Option<GearSlot>,
    /// What wearing the item adds to its wearer's stats.
    pub bonus: Stats,
    /// The steps that run when the item is used.
    pub steps: Option<BlockId>,
}

impl Item {
    /// Whether the item heals, restores, revives or cures.
    pub fn is_remedy(&self) -> bool {
        self.remedy.does_anything()
    }

    /// Whether a fighter can use the item, which uses it up.
    pub fn is_consumable(&self) -> bool {
        self.damage > 0 || self.is_remedy()
    }
}

/// An ending, achievement or quest.
#[derive(Clone, Debug, Default)]
pub struct Milestone {
    /// Where the milestone is defined.
    pub span: Span,
    pub title: TextId,
    /// The milestone's description.
    pub about: Option<TextId>,
    /// What the gallery says of the milestone while it is not found.
    pub hint: Option<TextId>,
}

/// All that games and menus need to know of a story.
#[derive(Debug, Default)]
#[allow(missing_docs, reason = "each is named after its section")]
pub struct Catalog {
    pub characters: Named<CharacterId, Character>,
    pub items: Named<ItemId, Item>,
    pub groups: Named<GroupId, Group>,
    pub skills: Named<SkillId, Skill>,
    pub enemies: Named<EnemyId, Enemy>,
    pub statuses: Named<StatusId, Status>,
    pub elements: Named<ElementId, Element>,
    pub endings: Named<EndingId, Milestone>,
    pub achievements: Named<AchievementId, Milestone>,
    pub quests: Named<QuestId, Milestone>,
    pub meters: Named<MeterId, Meter>,
    pub screens: Named<ScreenId, Screen>,
    /// How many fight, and what becomes of the fallen.
    pub party_rules: PartyRules,
    /// Each of the engine's terms that the story renames, such as `gold`, with the story's word for it.
    pub terms: Vec<(&'static str, TextId)>,
    /// The story's `terms`, in the form that the engine's phrases use.
    pub lexicon: Option<Arc<Lexicon>>,
    /// The facts of all the story's games.
    pub game_facts: GameFacts,
    /// Every piece of text that a player can be shown.
    pub texts: Rows<TextId, Template>,
    /// The texts that are values of variables, by their words, so that such a value can be translated.
    pub values: HashMap<Arc<str>, TextId>,
    /// The texts in other languages.
    pub translations: Vec<Translation>,
    /// Every picture.
    pub art: Rows<ArtId, Art>,
}

impl Catalog {
    /// A text's translation into `language` and where it is written, if it has one.
    pub fn translated(&self, text: TextId, language: Language) -> Option<&(Template, Span)> {
        let index = usize::from(language.translation?);
        let translated = self.translations.get(index)?.read.get()?;
        translated.texts.get(&text)
    }
}

//! Typed indexes into a story's tables, so that an item is never mistaken for an enemy.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

use crate::base::diagnostic::Speller;

/// Whether a character is one of the ideographs that Unicode counts as another, though it is drawn differently.
pub fn is_variant(c: char) -> bool {
    matches!(c, '\u{f900}'..='\u{faff}' | '\u{2f800}'..='\u{2fa1f}')
}

/// `text` with each such ideograph as the one that it counts as. Text is shown as written, and compared as this.
pub fn unified(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || memchr::memchr2(0xef, 0xf0, text.as_bytes()).is_none() || !text.contains(is_variant) {
        return text.into();
    }
    text.chars()
        .map(|c| c.nfc().next().filter(|_| is_variant(c)).unwrap_or(c))
        .collect()
}

/// A position in one kind of table.
pub trait Id: Copy + Eq {
    /// The id of the row at `index`.
    fn at(index: usize) -> Self;
    /// The row's position.
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u32);

        impl $name {
            /// The first row of its table.
            pub const FIRST: Self = Self(0);
        }

        impl Id for $name {
            fn at(index: usize) -> Self {
                // The size limits on a story keep every table far below four billion rows.
                Self(index as u32)
            }
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids! {
    /// A variable.
    VarId,
    /// A speaker or party member.
    CharacterId,
    /// A background scene.
    BackgroundId,
    /// A place to walk in.
    MapId,
    /// An event scene.
    EventId,
    /// Somewhere to go, whose visits are counted: an event, a label or an option.
    PlaceId,
    /// One step.
    StepId,
    /// A list of steps.
    BlockId,
    /// A piece of the author's text.
    TextId,
    /// A picture.
    ArtId,
    /// A piece of music, or an effect.
    SoundId,
    /// An ending.
    EndingId,
    /// An achievement.
    AchievementId,
    /// A quest.
    QuestId,
    /// A cheat code.
    CheatId,
    /// An item.
    ItemId,
    /// A skill.
    SkillId,
    /// A kind of enemy.
    EnemyId,
    /// Something that lasts a few turns of a battle.
    StatusId,
    /// A kind of damage.
    ElementId,
    /// A gauge in the top row.
    MeterId,
    /// A named expression.
    DefinitionId,
    /// A kind of game.
    GameId,
    /// Something that a running game can be asked, such as `foe.hp`.
    GameFactId,
}

/// Rows that only their own kind of id can reach.
#[derive(Clone, Debug, PartialEq)]
pub struct Rows<I, T>(Vec<T>, PhantomData<I>);

impl<I, T> Default for Rows<I, T> {
    fn default() -> Self {
        Self(Vec::new(), PhantomData)
    }
}

impl<I: Id, T> Rows<I, T> {
    /// Adds a row.
    pub fn push(&mut self, row: T) -> I {
        self.0.push(row);
        I::at(self.0.len() - 1)
    }

    /// How many rows there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Every id, in order.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + use<I, T> {
        (0..self.0.len()).map(I::at)
    }

    /// Every row with its id, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + Clone {
        self.0.iter().enumerate().map(|(index, row)| (I::at(index), row))
    }
}

impl<I, T> FromIterator<T> for Rows<I, T> {
    fn from_iter<A: IntoIterator<Item = T>>(rows: A) -> Self {
        Self(rows.into_iter().collect(), PhantomData)
    }
}

impl<I: Id, T> Index<I> for Rows<I, T> {
    type Output = T;
    fn index(&self, id: I) -> &T {
        &self.0[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Rows<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.0[id.index()]
    }
}

/// Rows that also have the names their author gave them.
#[derive(Clone, Debug)]
pub struct Named<I, T> {
    rows: Rows<I, T>,
    names: Vec<Arc<str>>,
    by_name: HashMap<Arc<str>, I>,
    /// The names that rows had before they were renamed. Only stored data is read by these.
    by_former_name: BTreeMap<Arc<str>, I>,
    /// Made at the first misspelling.
    speller: OnceLock<Speller>,
}

impl<I, T> Default for Named<I, T> {
    fn default() -> Self {
        Self {
            rows: Rows::default(),
            names: Vec::new(),
            by_name: HashMap::default(),
            by_former_name: BTreeMap::new(),
            speller: OnceLock::new(),
        }
    }
}

impl<I: Id, T> Named<I, T> {
    /// Adds a row under a name that is not yet taken.
    pub fn add(&mut self, name: &str, row: T) -> I {
        let (id, name) = (self.rows.push(row), Arc::<str>::from(unified(name)));
        self.names.push(name.clone());
        self.by_name.insert(name, id);
        self.speller.take();
        id
    }

    /// The row of that name.
    pub fn find(&self, name: &str) -> Option<I> {
        self.by_name
            .get(name)
            .or_else(|| self.by_name.get(&*unified(name)))
            .copied()
    }

    /// Notes a name that a row used to have.
    pub fn add_former_name(&mut self, id: I, former: &str) {
        self.by_former_name.insert(unified(former).into(), id);
    }

    /// The row that a save or a profile means by a name: the one that has it, or else the one that had it.
    pub fn find_stored(&self, name: &str) -> Option<I> {
        self.find(name)
            .or_else(|| self.by_former_name.get(&*unified(name)).copied())
    }

    /// Brings a name from a save up to date. One that no row has or had stays as it is.
    pub fn update_name(&self, name: &mut String) {
        if let Some(id) = self.find_stored(name) {
            self.name(id).clone_into(name);
        }
    }

    /// A row's name, and then those that it used to have.
    pub fn all_names(&self, id: I) -> impl Iterator<Item = &str> {
        let former = self.by_former_name.iter().filter(move |(_, row)| **row == id);
        std::iter::once(self.name(id)).chain(former.map(|(name, _)| &**name))
    }

    /// Whether some stored names include a row's, present or former.
    pub fn is_among(&self, id: I, stored: &BTreeSet<String>) -> bool {
        self.all_names(id).any(|name| stored.contains(name))
    }

    /// The name that `typed` most likely misspells.
    pub fn nearest(&self, typed: &str) -> Option<&str> {
        self.speller
            .get_or_init(|| Speller::of(self.names()))
            .nearest(typed)
            .map(|at| &*self.names[at])
    }

    /// The name of a row.
    pub fn name(&self, id: I) -> &str {
        &self.names[id.index()]
    }

    /// Every name, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.names.iter().map(|name| &**name)
    }
}

impl<I, T> std::ops::Deref for Named<I, T> {
    type Target = Rows<I, T>;
    fn deref(&self) -> &Self::Target {
        &self.rows
    }
}

impl<I: Id, T> Index<I> for Named<I, T> {
    type Output = T;
    fn index(&self, id: I) -> &T {
        &self.rows[id]
    }
}

impl<I: Id, T> IndexMut<I> for Named<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.rows[id]
    }
}

/// A hash of content that is the same on every machine and in every release (FNV-1a), because saves and profiles
/// store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(pub u64);

impl Default for Fingerprint {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Fingerprint {
    /// The fingerprint of one text.
    pub fn of(text: &str) -> Self {
        Self::default().and(text)
    }

    /// The fingerprint of what went before, followed by `text`.
    #[must_use]
    pub fn and(self, text: &str) -> Self {
        // 0xff is in no UTF-8, so it keeps ("ab", "c") apart from ("a", "bc").
        Self(unified(text).bytes().chain([0xff]).fold(self.0, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        }))
    }

    /// The fingerprint folded to 32 bits: enough to tell apart the steps of one event.
    pub fn short(self) -> u32 {
        (self.0 >> 32) as u32 ^ self.0 as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fingerprints_keep_their_stored_values_and_their_boundaries() {
        assert_eq!(Fingerprint::of("").0, 0xaf64_724c_8602_eb6e);
        assert_ne!(Fingerprint::of("ab").and("c"), Fingerprint::of("a").and("bc"));
    }
}

//! Putting things into words: the engine's phrases and the author's names, in the player's language.

use std::borrow::Cow;
use std::fmt::Display;

use super::{Catalog, Remedy, Stats, StatusName, World};
use crate::base::id::{CharacterId, ElementId, ItemId, StatusId, TextId};
use crate::base::text::{Language, Phrase, Styled, phrases};
use crate::rules::expr::{Env, Read, Value};
use crate::rules::template::Writer;

phrases! {
    in "things";
    HP = "{hp:HP}" | "{hp:HP}";
    MP = "{mp:MP}" | "{mp:MP}";
    ATTACK = "{attack:Attack}" | "{attack:공격}";
    DEFENSE = "{defense:Defense}" | "{defense:방어}";
    SPEED = "{speed:Speed}" | "{speed:민첩}";
    POISON = "poison" | "중독";
    STUN = "stun" | "기절";
    GUARD = "guard" | "방어";
    REVIVES counting 0 = "revives with {0} {hp:HP}" | "{hp:HP} {0}(으)로 부활";
    CURES = "cures {0}" | "{0} 치료";
    HURTS counting 0 = "{0} damage" | "피해 {0}";
    NO_CHANGE = "no change" | "변화 없음";
}

/// A world, as it is shown to the player.
#[derive(Clone, Copy)]
pub struct Presenter<'a> {
    pub world: &'a World,
    /// The things in it.
    pub catalog: &'a Catalog,
    /// The player's language.
    pub language: Language<'a>,
}

impl Env for Presenter<'_> {
    fn read(&self, read: Read) -> Value {
        self.world.read(self.catalog, read)
    }
}

impl<'a> Presenter<'a> {
    /// One of the engine's phrases.
    pub fn say(self, phrase: Phrase) -> String {
        self.fill(phrase, &[])
    }

    /// One of the engine's phrases, filled in.
    pub fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> String {
        self.language.fill(phrase, values)
    }

    /// The author's text with the values that were captured for it.
    pub fn render(self, text: TextId, values: &[Value]) -> Styled {
        let mut writer = Writer::default();
        self.write(text, values, &mut writer);
        writer.finish()
    }

    /// The same, added to a line.
    pub fn write(self, text: TextId, values: &[Value], writer: &mut Writer) {
        let source = &self.catalog.texts[text];
        if self.language.translation.is_none() {
            return writer.write(source, values);
        }
        // A text that needs no translation, such as `${name}`, may still insert a value that has one.
        let translation = self
            .catalog
            .translated(text, self.language)
            .map_or(source, |(translation, _)| translation);
        let values = translation
            .values_from(source, values, &self)
            .into_iter()
            .map(|value| self.value(value));
        writer.write(translation, &values.collect::<Vec<_>>());
    }

    /// The same without colours. Most texts can be borrowed as they stand.
    pub fn plain(self, text: TextId, values: &[Value]) -> Cow<'a, str> {
        let shown = self
            .catalog
            .translated(text, self.language)
            .map_or(&self.catalog.texts[text], |(shown, _)| shown);
        shown
            .bare()
            .unwrap_or_else(|| self.render(text, values).into_text().into())
    }

    /// A value as it is shown in the player's language.
    pub fn value(self, value: Value) -> Value {
        let Value::Text(words) = &value else { return value };
        let translation = self
            .catalog
            .values
            .get(words)
            .and_then(|&text| self.catalog.translated(text, self.language));
        translation.map_or(value, |(translation, _)| Value::Text(translation.source().into()))
    }

    /// The author's text with today's values. Names and titles are asked for while drawing, where a fault has
    /// nowhere to go, so a value that cannot be worked out is left blank.
    pub fn styled(self, text: TextId) -> Styled {
        self.render(text, &self.capture(text))
    }

    /// Today's values for a text.
    pub fn capture(self, text: TextId) -> Box<[Value]> {
        self.world
            .turns
            .capture(text, &self.catalog.texts[text], &self)
            .unwrap_or_default()
    }

    /// `HP 3/10`.
    pub fn points(self, name: Phrase, left: i64, most: i64) -> String {
        format!("{} {left}/{most}", self.say(name))
    }

    /// A member's hit points and magic points.
    pub fn vitals(self, who: CharacterId) -> [String; 2] {
        let member = &self.world.members[who];
        [
            self.points(HP, member.hp, member.base.hp),
            self.points(MP, member.mp, member.base.mp),
        ]
    }

    /// The same as one line without colours.
    pub fn name(self, text: TextId) -> String {
        self.styled(text).text().trim_end().replace('\n', " ")
    }

    /// A description, or nothing.
    pub fn about(self, text: Option<TextId>) -> String {
        text.map(|text| self.name(text)).unwrap_or_default()
    }

    /// A character's name.
    pub fn who(self, who: CharacterId) -> String {
        self.name(self.catalog.characters[who].name)
    }

    /// An item's name.
    pub fn item(self, item: ItemId) -> String {
        self.name(self.catalog.items[item].name)
    }

    /// An item's name, and how many if not one.
    pub fn items(self, item: ItemId, count: i64) -> String {
        if count == 1 {
            self.item(item)
        } else {
            format!("{} x{count}", self.item(item))
        }
    }

    /// A status's name.
    pub fn status(self, status: StatusId) -> String {
        match self.catalog.statuses[status].name {
            StatusName::Usual(usual) => self.say([POISON, STUN, GUARD][usual as usize]),
            StatusName::Own(name) => self.name(name),
        }
    }

    /// An element's name.
    pub fn element(self, element: ElementId) -> String {
        self.name(self.catalog.elements[element].name)
    }

    /// Attack, defense and speed, each with its name.
    pub fn prowess(self, stats: Stats) -> [(String, i64); 3] {
        [(ATTACK, stats.attack), (DEFENSE, stats.defense), (SPEED, stats.speed)]
            .map(|(name, number)| (self.say(name), number))
    }

    /// What an item does, in numbers.
    pub fn effect(self, item: ItemId) -> String {
        let item = &self.catalog.items[item];
        let Remedy {
            heal,
            restore,
            revive,
            cure,
        } = &item.remedy;
        let numbers = [(self.say(HP), *heal), (self.say(MP), *restore)]
            .into_iter()
            .chain(self.prowess(item.bonus));
        let mut parts: Vec<String> = numbers
            .filter(|(_, number)| *number != 0)
            .map(|(name, number)| format!("{name} {number:+}"))
            .collect();
        parts.extend(
            [(REVIVES, *revive), (HURTS, item.damage)]
                .iter()
                .filter(|(_, number)| *number > 0)
                .map(|(does, number)| self.fill(*does, &[number])),
        );
        parts.extend(item.element.map(|element| self.element(element)));
        parts.extend(cure.iter().map(|&status| self.fill(CURES, &[&self.status(status)])));
        parts.join(", ")
    }

    /// What would change if a character wore an item.
    pub fn fitting(self, who: CharacterId, item: ItemId) -> String {
        let mut dressed = self.world.clone();
        if let Some(slot) = self.catalog.items[item].slot {
            dressed.members[who].worn[slot as usize] = Some(item);
        }
        let [before, after] = [self.world, &dressed].map(|world| self.prowess(world.stats(self.catalog, who)));
        let changed = before.iter().zip(&after).filter(|(before, after)| before != after);
        let changes: Vec<String> = changed
            .map(|((name, before), (_, after))| format!("{name} {before} -> {after}"))
            .collect();
        if changes.is_empty() {
            self.say(NO_CHANGE)
        } else {
            changes.join(", ")
        }
    }
}

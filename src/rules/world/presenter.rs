//! Putting things into words: the engine's phrases and the author's names, in the player's language.

use std::borrow::Cow;
use std::fmt::Display;

use super::{BuiltInStatus, Catalog, Remedy, Stats, StatusName, World};
use crate::base::id::{CharacterId, ElementId, ItemId, StatusId, TextId};
use crate::base::text::{Language, Phrase, Styled, phrases};
use crate::rules::expr::{Env, Read, Value};
use crate::rules::template::{LineWriter, Template};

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
    SEVERAL counting 1 = "{0} x{1}" | "{0} {1}개";
    NO_CHANGE = "no change" | "변화 없음";
}

/// Puts a world and its story's texts into words, in the player's language.
#[derive(Clone, Copy)]
pub struct Presenter<'a> {
    /// The world whose values the texts show.
    pub world: &'a World,
    /// The things that the story defines.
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
        let mut writer = LineWriter::default();
        self.write(text, values, &mut writer);
        writer.finish()
    }

    /// Appends to `writer` the author's text with the values that were captured for it.
    pub fn write(self, text: TextId, values: &[Value], writer: &mut LineWriter) {
        let source = &self.catalog.texts[text];
        if self.language.translation.is_none() {
            return writer.write(source, values);
        }
        // A text that needs no translation, such as `${name}`, may still insert a value that has one.
        let shown = self.template(text);
        let values = shown.values_from(source, values, &self);
        let values: Vec<Value> = values.into_iter().map(|value| self.value(value)).collect();
        writer.write(shown, &values);
    }

    /// A text's translation into the player's language, or else the author's own words.
    fn template(self, text: TextId) -> &'a Template {
        match self.catalog.translated(text, self.language) {
            Some((translation, _)) => translation,
            None => &self.catalog.texts[text],
        }
    }

    /// The author's text with its captured values, without styles. Most texts can be borrowed as they stand.
    pub fn plain(self, text: TextId, values: &[Value]) -> Cow<'a, str> {
        match self.template(text).bare() {
            Some(bare) => bare,
            None => Cow::Owned(self.render(text, values).into_text()),
        }
    }

    /// A value as it is shown in the player's language.
    pub fn value(self, value: Value) -> Value {
        if let Value::Text(words) = &value
            && let Some(&text) = self.catalog.values.get(words)
            && let Some((translation, _)) = self.catalog.translated(text, self.language)
        {
            return Value::Text(translation.source().into());
        }
        value
    }

    /// The current values of a text's slots, or none at all if one of them fails to evaluate.
    ///
    /// Names and titles are asked for while drawing, where a fault has nowhere to go, so their values are left blank.
    pub fn capture(self, text: TextId) -> Box<[Value]> {
        let template = &self.catalog.texts[text];
        self.world
            .alternatives
            .capture(text, template, &self)
            .unwrap_or_default()
    }

    /// Points that are left out of a maximum, as in `HP 3/10`.
    pub fn points(self, name: Phrase, left: i64, max: i64) -> String {
        format!("{} {left}/{max}", self.say(name))
    }

    /// A member's hit points and magic points, each as in `HP 3/10`.
    pub fn vitals(self, who: CharacterId) -> [String; 2] {
        let member = &self.world.members[who];
        [
            self.points(HP, member.hp, member.base.hp),
            self.points(MP, member.mp, member.base.mp),
        ]
    }

    /// The author's text with its current values, as one line without styles.
    pub fn name(self, text: TextId) -> String {
        let styled = self.render(text, &self.capture(text));
        styled.text().trim_end().replace('\n', " ")
    }

    /// A description, with its line breaks, or empty text if there is none.
    pub fn about(self, text: Option<TextId>) -> String {
        let Some(text) = text else { return String::new() };
        self.render(text, &self.capture(text)).text().trim_end().to_owned()
    }

    /// A character's name.
    pub fn who(self, who: CharacterId) -> String {
        self.name(self.catalog.characters[who].name)
    }

    /// An item's name.
    pub fn item(self, item: ItemId) -> String {
        self.name(self.catalog.items[item].name)
    }

    /// An item's name, followed by `count` unless that is 1.
    pub fn items(self, item: ItemId, count: i64) -> String {
        if count == 1 {
            self.item(item)
        } else {
            self.fill(SEVERAL, &[&self.item(item), &count])
        }
    }

    /// A status's name.
    pub fn status(self, status: StatusId) -> String {
        match self.catalog.statuses[status].name {
            StatusName::BuiltIn(BuiltInStatus::Poison) => self.say(POISON),
            StatusName::BuiltIn(BuiltInStatus::Stun) => self.say(STUN),
            StatusName::BuiltIn(BuiltInStatus::Guard) => self.say(GUARD),
            StatusName::Own(name) => self.name(name),
        }
    }

    /// An element's name.
    pub fn element(self, element: ElementId) -> String {
        self.name(self.catalog.elements[element].name)
    }

    /// Attack, defense and speed, each with its name.
    pub fn combat_stats(self, stats: Stats) -> [(String, i64); 3] {
        [(ATTACK, stats.attack), (DEFENSE, stats.defense), (SPEED, stats.speed)]
            .map(|(name, number)| (self.say(name), number))
    }

    /// A summary of what an item does, as in `HP +10, cures poison`.
    pub fn effect(self, item: ItemId) -> String {
        let item = &self.catalog.items[item];
        let mut parts = self.remedy_parts(&item.remedy);
        for (name, change) in self.combat_stats(item.bonus) {
            if change != 0 {
                parts.push(format!("{name} {change:+}"));
            }
        }
        if item.damage > 0 {
            parts.push(self.fill(HURTS, &[&item.damage]));
        }
        if let Some(element) = item.element {
            parts.push(self.element(element));
        }
        parts.join(", ")
    }

    /// Each good that a remedy does, as in `HP +10`.
    pub fn remedy_parts(self, remedy: &Remedy) -> Vec<String> {
        let mut parts = Vec::new();
        for (name, gain) in [(HP, remedy.heal), (MP, remedy.restore)] {
            if gain > 0 {
                parts.push(format!("{} +{gain}", self.say(name)));
            }
        }
        if remedy.revive > 0 {
            parts.push(self.fill(REVIVES, &[&remedy.revive]));
        }
        if !remedy.cure.is_empty() {
            let statuses: Vec<String> = remedy.cure.iter().map(|&status| self.status(status)).collect();
            parts.push(self.fill(CURES, &[&statuses.join(", ")]));
        }
        parts
    }

    /// How a character's stats would change if they wore an item, as in `Attack 3 -> 5`.
    pub fn stat_changes(self, who: CharacterId, item: ItemId) -> String {
        let mut dressed = self.world.clone();
        if let Some(slot) = self.catalog.items[item].slot {
            dressed.members[who].worn[slot as usize] = Some(item);
        }
        let stats_before = self.combat_stats(self.world.stats(self.catalog, who));
        let stats_after = self.combat_stats(dressed.stats(self.catalog, who));
        let mut changes = Vec::new();
        for ((name, before), (_, after)) in stats_before.into_iter().zip(stats_after) {
            if before != after {
                changes.push(format!("{name} {before} -> {after}"));
            }
        }
        if changes.is_empty() {
            self.say(NO_CHANGE)
        } else {
            changes.join(", ")
        }
    }
}

//! Characters, backgrounds, items, skills, enemies and goals.

use super::{Loader, keys};
use crate::diagnostic::{Code, Span};
use crate::story::Background;
use crate::world::{Character, Enemy, Goal, Item, MAX_LEVEL, MAX_STAT, Remedy, Skill, Slot, Stats, Status, Targets};
use crate::yaml::{Entry, Node};

impl Loader<'_> {
    pub(super) fn character(&mut self, entry: &Entry) -> Character {
        let node = &entry.node;
        self.fields(node, "a character", keys::CHARACTER);
        let faces = node.get("faces").map_or(&[][..], |faces| self.map(faces, "`faces`"));
        let growth = node.get("growth").map(|growth| self.stats(growth, "`growth`", 0));
        for key in ["growth", "skills"].into_iter().filter(|key| node.get(key).is_some()) {
            self.required(node, "stats", &format!("a character with `{key}`"), entry.span);
        }
        Character {
            span: entry.span,
            name: self.name_of(entry),
            color: node.get("color").and_then(|color| self.color(color)).unwrap_or_default(),
            art: self.art_at(node),
            faces: faces.iter().map(|face| (face.key.to_string(), self.art(&face.node))).collect(),
            stats: node.get("stats").map(|stats| self.fighting_stats(stats)),
            growth: growth.unwrap_or_default(),
            skills: self.skills_of(node),
            talk: None,
        }
    }

    fn stats(&mut self, node: &Node, what: &str, least_hp: i64) -> Stats {
        self.fields(node, what, &Stats::NAMES);
        Stats::NAMES
            .map(|name| self.number_at(node, name, if name == "hp" { least_hp } else { 0 }..=MAX_STAT).unwrap_or(0))
            .into()
    }

    fn fighting_stats(&mut self, node: &Node) -> Stats {
        self.required(node, "hp", "`stats`", node.span);
        self.stats(node, "`stats`", 1)
    }

    pub(super) fn background(&mut self, entry: &Entry) -> Background {
        let node = &entry.node;
        self.fields(node, "a background", keys::BACKGROUND);
        let layout = self.word_at(node, "layout", &keys::LAYOUTS).unwrap_or_default();
        Background { span: entry.span, art: self.art_at(node), title: self.text_at(node, "title"), layout }
    }

    pub(super) fn goal(&mut self, entry: &Entry, keys: &[&str]) -> Goal {
        let (node, span) = (&entry.node, entry.span);
        if !node.is_map() || node.entries().iter().all(|entry| matches!(entry.node.value, crate::yaml::Value::Empty)) {
            return Goal { span, title: self.text(node, None), about: None, hint: None };
        }
        self.fields(node, &format!("`{}`", entry.key), keys);
        let title = self.required(node, "title", &format!("`{}`", entry.key), span).map(|title| self.text(title, None));
        Goal {
            span,
            title: title.unwrap_or_default(),
            about: self.text_at(node, "about"),
            hint: self.text_at(node, "hint"),
        }
    }

    /// All but its `use`, which is read with the other steps.
    pub(super) fn item(&mut self, entry: &Entry) -> Item {
        let node = &entry.node;
        self.fields(node, "an item", keys::ITEM);
        let purposes = [&["heal", "restore", "revive", "cure"][..], &["damage"], &["slot"], &["use"]];
        let purposes: Vec<&Entry> = purposes
            .iter()
            .filter_map(|keys| node.entries().iter().find(|entry| keys.contains(&&*entry.key)))
            .collect();
        if let [first, second, ..] = purposes[..] {
            self.clash(first, second, "an item either helps a friend, hurts a foe, is worn, or runs steps");
        }
        let bonus =
            ["attack", "defense", "speed"].map(|key| self.number_at(node, key, -MAX_STAT..=MAX_STAT).unwrap_or(0));
        if bonus != [0; 3] {
            self.required(node, "slot", "an item that changes stats", entry.span);
        }
        let [heal, restore, revive, damage] =
            ["heal", "restore", "revive", "damage"].map(|key| self.number_at(node, key, 0..=MAX_STAT).unwrap_or(0));
        let cure = self.list_at(node, "cure", |loader, status| loader.word(status, "status", &Status::ALL));
        Item {
            span: entry.span,
            name: self.name_of(entry),
            about: self.text_at(node, "about"),
            price: node.get("price").map(|price| self.number(price, 0..=i64::MAX / 100).unwrap_or(0)),
            remedy: Remedy { heal, restore, revive, cure },
            damage,
            slot: node.get("slot").map(|_| self.word_at(node, "slot", &Slot::ALL).unwrap_or(Slot::Charm)),
            bonus: [0, 0, bonus[0], bonus[1], bonus[2]].into(),
            steps: None,
        }
    }

    /// Reports two keys that exclude each other.
    pub(super) fn clash(&mut self, first: &Entry, second: &Entry, hint: &str) {
        let span: Span = first.span.max(second.span);
        self.fault(Code::Duplicate, span, format!("`{}` and `{}` cannot go together", first.key, second.key), hint);
    }

    pub(super) fn skill(&mut self, entry: &Entry) -> Skill {
        let node = &entry.node;
        self.fields(node, "a skill", keys::SKILL);
        let [cost, power, heal] = ["cost", "power", "heal"].map(|key| self.number_at(node, key, 0..=MAX_STAT));
        let status = self.word_at(node, "status", &Status::ALL);
        let usual_targets = match (power, heal, status) {
            (None, Some(_), _) => Targets::Ally,
            (None, None, Some(Status::Guard)) => Targets::Itself,
            _ => Targets::Enemy,
        };
        let targets = self.word_at(node, "target", &Targets::ALL).unwrap_or(usual_targets);
        Skill {
            name: self.name_of(entry),
            about: self.text_at(node, "about"),
            cost: cost.unwrap_or(0),
            targets,
            power: power.unwrap_or(if heal.is_none() && status.is_none() && targets.is_hostile() { 100 } else { 0 }),
            heal: heal.unwrap_or(0),
            status,
            level: self.number_at(node, "level", 1..=MAX_LEVEL).unwrap_or(1),
        }
    }

    pub(super) fn enemy(&mut self, entry: &Entry) -> Enemy {
        let node = &entry.node;
        self.fields(node, "an enemy", keys::ENEMY);
        let [xp, gold] = ["xp", "gold"].map(|key| self.number_at(node, key, 0..=MAX_STAT).unwrap_or(0));
        self.tables.uses_gold |= gold > 0;
        Enemy {
            name: self.name_of(entry),
            art: self.art_at(node),
            stats: self
                .required(node, "stats", "an enemy", entry.span)
                .map(|stats| self.fighting_stats(stats))
                .unwrap_or_default(),
            skills: self.skills_of(node),
            xp,
            gold,
            drops: node
                .get("drops")
                .map(|drops| self.item_numbers(drops, "`drops`, in percent, as in {potion: 50}", 100))
                .unwrap_or_default(),
        }
    }
}

//! Characters, backgrounds, items and goals.

use super::{Loader, keys};
use crate::base::diagnostic::{Code, Span};
use crate::base::yaml::{MapEntry, Node};
use crate::rules::world::{Character, GearSlot, Item, MAX_STAT, Milestone, Remedy, Stats};
use crate::story::Background;

impl Loader<'_> {
    pub(super) fn character(&mut self, entry: &MapEntry) -> Character {
        let node = &entry.node;
        self.fields(node, "a character", keys::CHARACTER);
        let faces = node.get("faces").map_or(&[][..], |faces| self.map(faces, "`faces`"));
        let growth = node.get("growth").map(|growth| self.stats(growth, "`growth`", 0));
        for key in ["growth", "skills", "takes", "immune"]
            .into_iter()
            .filter(|key| node.get(key).is_some())
        {
            self.required(node, "stats", &format!("a character with `{key}`"), entry.span);
        }
        Character {
            span: entry.span,
            name: self.name_of(entry),
            color: node
                .get("color")
                .and_then(|color| self.color(color))
                .unwrap_or_default(),
            art: self.art_at(node),
            sprite: node.get("sprite").map(|sprite| self.art(sprite)),
            faces: faces
                .iter()
                .map(|face| (face.key.to_string(), self.art(&face.node)))
                .collect(),
            stats: node.get("stats").map(|stats| self.fighting_stats(stats)),
            growth: growth.unwrap_or_default(),
            skills: self.skills_of(node),
            resistances: self.resistances(node),
            talk: None,
        }
    }

    fn stats(&mut self, node: &Node, what: &str, least_hp: i64) -> Stats {
        self.fields(node, what, &Stats::NAMES);
        Stats::NAMES
            .map(|name| {
                self.number_at(node, name, if name == "hp" { least_hp } else { 0 }..=MAX_STAT)
                    .unwrap_or(0)
            })
            .into()
    }

    pub(super) fn fighting_stats(&mut self, node: &Node) -> Stats {
        self.required(node, "hp", "`stats`", node.span);
        self.stats(node, "`stats`", 1)
    }

    pub(super) fn background(&mut self, entry: &MapEntry) -> Background {
        let node = &entry.node;
        self.fields(node, "a background", keys::BACKGROUND);
        let layout = self.word_at(node, "layout", &keys::LAYOUTS).unwrap_or_default();
        let (art, in_gallery) = (self.art_at(node), self.flag_at(node, "gallery"));
        if let Some(gallery) = node.get("gallery").filter(|_| in_gallery && art.is_none()) {
            let message = "this background has no picture for the gallery to show";
            self.fault(
                Code::Missing,
                gallery.span,
                message,
                "give it `art`, or remove `gallery`",
            );
        }
        let (title, music) = (self.text_at(node, "title"), self.music_at(node));
        Background {
            span: entry.span,
            art,
            title,
            layout,
            music,
            in_gallery,
        }
    }

    pub(super) fn goal(&mut self, entry: &MapEntry, keys: &[&str]) -> Milestone {
        let (node, span) = (&entry.node, entry.span);
        if !node.is_map()
            || node
                .entries()
                .iter()
                .all(|entry| matches!(entry.node.value, crate::base::yaml::NodeValue::Empty))
        {
            return Milestone {
                span,
                title: self.text(node, None),
                about: None,
                hint: None,
            };
        }
        self.fields(node, &format!("`{}`", entry.key), keys);
        let title = self
            .required(node, "title", &format!("`{}`", entry.key), span)
            .map(|title| self.text(title, None));
        Milestone {
            span,
            title: title.unwrap_or_default(),
            about: self.text_at(node, "about"),
            hint: self.text_at(node, "hint"),
        }
    }

    /// All but its `use`, which is read with the other steps.
    pub(super) fn item(&mut self, entry: &MapEntry) -> Item {
        let node = &entry.node;
        self.fields(node, "an item", keys::ITEM);
        let purposes = [
            &["heal", "restore", "revive", "cure"][..],
            &["damage"],
            &["slot"],
            &["use"],
        ];
        let purposes: Vec<&MapEntry> = purposes
            .iter()
            .filter_map(|keys| node.entries().iter().find(|entry| keys.contains(&&*entry.key)))
            .collect();
        if let [first, second, ..] = purposes[..] {
            self.clash(
                first,
                second,
                "an item either helps a friend, hurts a foe, is worn, or runs steps",
            );
        }
        let bonus =
            ["attack", "defense", "speed"].map(|key| self.number_at(node, key, -MAX_STAT..=MAX_STAT).unwrap_or(0));
        if bonus != [0; 3] {
            self.required(node, "slot", "an item that changes stats", entry.span);
        }
        let [heal, restore, revive, damage] =
            ["heal", "restore", "revive", "damage"].map(|key| self.number_at(node, key, 0..=MAX_STAT).unwrap_or(0));
        let cure = self.list_at(node, "cure", Self::status_named);
        let is_armament = node.get("damage").is_some() || node.get("slot").and_then(Node::text) == Some("weapon");
        if let Some(element) = node.get("element").filter(|_| !is_armament) {
            let hint = "give it `damage`, or `slot: weapon`; to resist an element, give the character `takes`";
            self.fault(
                Code::Type,
                element.span,
                "only a missile or a weapon has an `element`",
                hint,
            );
        }
        Item {
            span: entry.span,
            name: self.name_of(entry),
            about: self.text_at(node, "about"),
            price: node
                .get("price")
                .map(|price| self.number(price, 0..=i64::MAX / 100).unwrap_or(0)),
            remedy: Remedy {
                heal,
                restore,
                revive,
                cure,
            },
            damage,
            element: self.element_dealt(node),
            slot: node
                .get("slot")
                .map(|_| self.word_at(node, "slot", &GearSlot::ALL).unwrap_or(GearSlot::Charm)),
            bonus: [0, 0, bonus[0], bonus[1], bonus[2]].into(),
            steps: None,
        }
    }

    /// Reports two keys that exclude each other.
    pub(super) fn clash(&mut self, first: &MapEntry, second: &MapEntry, hint: &str) {
        let span: Span = first.span.max(second.span);
        self.fault(
            Code::Duplicate,
            span,
            format!("`{}` and `{}` cannot go together", first.key, second.key),
            hint,
        );
    }
}

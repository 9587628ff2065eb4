//! Statuses, elements, skills and enemies.

use super::{GameScope, Loader, keys};
use crate::base::diagnostic::Span;
use crate::base::id::{ElementId, Id, StatusId};
use crate::base::yaml::{MapEntry, Node};
use crate::rules::world::{
    Element, Enemy, HpChange, MAX_LEVEL, MAX_STAT, Resistances, Skill, Status, StatusName, Tactic, Targets, UsualStatus,
};

/// The most that a status or an element makes of a number, in percent, and the most turns that a status lasts.
const MAX_PERCENT: i64 = 100_000;
const MAX_TURNS: i64 = 9999;

impl Loader<'_> {
    /// The usual statuses come first, and a story's own of the same id takes the place of one.
    pub(super) fn statuses(&mut self, entries: &[MapEntry]) {
        for (name, usual) in UsualStatus::ALL {
            self.tables.catalog.statuses.add(name, usual.status());
        }
        for entry in entries {
            let (status, statuses) = (self.status(entry), &mut self.tables.catalog.statuses);
            match statuses.find(&entry.key) {
                Some(usual) => statuses[usual] = status,
                None => _ = statuses.add(&entry.key, status),
            }
        }
    }

    fn status(&mut self, entry: &MapEntry) -> Status {
        let (node, usual) = (&entry.node, Status::default());
        self.fields(node, "a status", keys::STATUS);
        let [attack, defense, speed, damage] = ["attack", "defense", "speed", "damage"].map(|key| {
            node.get(key)
                .and_then(|percent| self.percent(percent, MAX_PERCENT))
                .unwrap_or(100)
        });
        Status {
            span: Some(entry.span),
            name: StatusName::Own(self.name_of(entry)),
            turns: self.number_at(node, "turns", 1..=MAX_TURNS).unwrap_or(usual.turns),
            prowess: [attack, defense, speed],
            damage,
            hp: node.get("hp").and_then(|hp| self.hp_change(hp)).unwrap_or(usual.hp),
            skips: self.flag_at(node, "skips"),
            ends_on_hit: self.flag_at(node, "ends_on_hit"),
            ..usual
        }
    }

    /// A number in percent, which may have its sign after it.
    fn percent(&mut self, node: &Node, most: i64) -> Option<i64> {
        let text = self.scalar(node, "a number, in percent")?;
        let number = text.trim().trim_end_matches('%').trim_end().parse().ok();
        let number = number.or_else(|| self.mismatch(node, "a whole number, in percent"))?;
        self.in_range(number, 0..=most, node.span)
    }

    fn hp_change(&mut self, node: &Node) -> Option<HpChange> {
        let wanted = "a whole number such as -4, or a share such as \"-10%\"";
        let text = self.scalar(node, wanted)?.trim();
        let number = text
            .trim_end_matches('%')
            .trim_end()
            .parse()
            .ok()
            .or_else(|| self.mismatch(node, wanted))?;
        match text.ends_with('%') {
            true => self
                .in_range(number, -100..=100, node.span)
                .map(|percent| HpChange::Share(percent, 100)),
            false => self
                .in_range(number, -MAX_STAT..=MAX_STAT, node.span)
                .map(HpChange::Points),
        }
    }

    pub(super) fn status_named(&mut self, node: &Node) -> Option<StatusId> {
        self.named(node, "status", "statuses", |tables| &tables.catalog.statuses)
    }

    fn element(&mut self, name: &str, span: Span) -> Option<ElementId> {
        self.tables.catalog.elements.find(name).or_else(|| {
            let text = self
                .check_id(name, span)
                .then(|| self.bare_text(&name.replace('_', " "), span))?;
            Some(self.tables.catalog.elements.add(
                name,
                Element {
                    name: text,
                    dealt: None,
                    taken: None,
                },
            ))
        })
    }

    /// The `element` of a skill or an item.
    pub(super) fn element_dealt(&mut self, node: &Node) -> Option<ElementId> {
        let node = node.get("element")?;
        let name = self.scalar(node, "an id, such as `fire`")?;
        self.element(name, node.span)
            .inspect(|&id| _ = self.tables.catalog.elements[id].dealt.get_or_insert(node.span))
    }

    pub(super) fn resistances(&mut self, node: &Node) -> Resistances {
        let mut takes = Vec::new();
        for entry in node.get("takes").map_or(&[][..], |takes| {
            self.map(takes, "`takes`, in percent, as in {fire: 200}")
        }) {
            let element = self.element(&entry.key, entry.span);
            if let Some((element, percent)) = element.zip(self.percent(&entry.node, MAX_PERCENT)) {
                self.tables.catalog.elements[element].taken.get_or_insert(entry.span);
                takes.push((element, percent));
            }
        }
        Resistances {
            takes,
            immune: self.list_at(node, "immune", Self::status_named),
        }
    }

    pub(super) fn skill(&mut self, entry: &MapEntry) -> Skill {
        let node = &entry.node;
        self.fields(node, "a skill", keys::SKILL);
        let [cost, power, heal] = ["cost", "power", "heal"].map(|key| self.number_at(node, key, 0..=MAX_STAT));
        let status = node.get("status").and_then(|status| self.status_named(status));
        if node.get("chance").is_some() {
            self.required(node, "status", "a skill with a `chance`", entry.span);
        }
        let usual_targets = match (power, heal) {
            (None, Some(_)) => Targets::Ally,
            (None, None) if status == Some(StatusId::at(UsualStatus::Guard as usize)) => Targets::Itself,
            _ => Targets::Enemy,
        };
        let targets = self.word_at(node, "target", &Targets::ALL).unwrap_or(usual_targets);
        Skill {
            name: self.name_of(entry),
            about: self.text_at(node, "about"),
            cost: cost.unwrap_or(0),
            targets,
            power: power.unwrap_or(if heal.is_none() && status.is_none() && targets.is_hostile() {
                100
            } else {
                0
            }),
            heal: heal.unwrap_or(0),
            status,
            chance: node
                .get("chance")
                .and_then(|chance| self.percent(chance, 100))
                .unwrap_or(100),
            element: self.element_dealt(node),
            warn: self.text_at(node, "warn"),
            says: self.in_scope(GameScope::Skill, |loader| loader.text_at(node, "says")),
            level: self.number_at(node, "level", 1..=MAX_LEVEL).unwrap_or(1),
        }
    }

    pub(super) fn enemy(&mut self, entry: &MapEntry) -> Enemy {
        let node = &entry.node;
        self.fields(node, "an enemy", keys::ENEMY);
        let [xp, gold] = ["xp", "gold"].map(|key| self.number_at(node, key, 0..=MAX_STAT).unwrap_or(0));
        self.tables.uses_gold |= gold > 0;
        let has_foes = |game: &crate::rules::games::GameKind| {
            game.settings
                .iter()
                .any(|setting| matches!(setting.form, crate::rules::games::Form::Enemies(_)))
        };
        let game = self
            .tables
            .games
            .iter()
            .find(|(_, game)| has_foes(game))
            .map(|(id, _)| id);
        Enemy {
            name: self.name_of(entry),
            art: self.art_at(node),
            stats: self
                .required(node, "stats", "an enemy", entry.span)
                .map(|stats| self.fighting_stats(stats))
                .unwrap_or_default(),
            skills: self.skills_of(node),
            tactics: self.in_scope(GameScope::During(game), |loader| {
                loader.list_at(node, "tactics", Self::tactic)
            }),
            resistances: self.resistances(node),
            enters: self.text_at(node, "enters"),
            xp,
            gold,
            drops: node
                .get("drops")
                .map(|drops| self.item_numbers(drops, "`drops`, in percent, as in {potion: 50}", 100))
                .unwrap_or_default(),
        }
    }

    fn tactic(&mut self, node: &Node) -> Option<Tactic> {
        self.fields(node, "a tactic", keys::TACTIC);
        let condition = self.condition(node).map(|condition| (condition.expr, condition.span));
        let skill = self.required(node, "skill", "a tactic", node.span)?;
        Some(Tactic {
            condition,
            skill: self.named(skill, "skill", "skills", |tables| &tables.catalog.skills)?,
        })
    }
}

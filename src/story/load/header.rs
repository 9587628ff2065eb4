//! The `story` section, and the world that it opens with.

use std::sync::Arc;

use super::{Loader, keys};
use crate::base::diagnostic::{Code, Span};
use crate::base::text::theme::{Palette, Wishes};
use crate::base::yaml::{MapEntry, Node, NodeValue};
use crate::rules::world::{MAX_FIGHTERS, Member, Slots, World};
use crate::story::Header;

impl Loader<'_> {
    pub(super) fn heading(&mut self, header: Option<Span>, entries: &[MapEntry]) -> Option<(Header, World)> {
        let Some(span) = header else {
            let hint = "begin with:\nstory:\n  title: My Story\n  start: my_first_event";
            return if self.unread {
                None
            } else {
                self.fail(Code::Missing, Span::default(), "there is no `story` section", hint)
            };
        };
        let node = &Node {
            span,
            value: NodeValue::Map(entries.into()),
        };
        self.fields(node, "`story`", keys::STORY);
        let title = self
            .required(node, "title", "`story`", span)
            .map(|title| self.text(title, None));
        let start = self
            .required(node, "start", "`story`", span)
            .and_then(|start| self.event_named(start));
        let mut word = |key| {
            node.get(key)
                .and_then(|word| self.scalar(word, "text"))
                .map(str::to_owned)
        };
        let (id, language) = (word("id"), word("language").unwrap_or("en".into()));
        let (author, cover) = (
            self.text_at(node, "author"),
            node.get("cover").and_then(|cover| self.background_named(cover)),
        );
        if let Some(terms) = node.get("terms") {
            self.terms(terms);
        }
        let (palette, opening) = (node.get("theme").map(|theme| self.palette(theme)), self.opening(node));
        let title_as_id = if id.is_none() {
            node.get("title").map(|title| title.span)
        } else {
            None
        };
        let id = id.unwrap_or(self.tables.catalog.texts[title?].source().to_owned());
        let id = crate::base::id::unified(&id).into_owned();
        Some((
            Header {
                id,
                title_as_id,
                title: title?,
                author,
                language,
                cover,
                start: start?,
                palette,
            },
            opening,
        ))
    }

    fn palette(&mut self, node: &Node) -> Palette {
        self.fields(node, "`theme`", keys::THEME);
        let mut color = |key| node.get(key).and_then(|color| self.color(color));
        Palette::of(Wishes {
            paper: color("paper"),
            ink: color("ink"),
            accent: color("accent"),
            border: color("border"),
        })
    }

    fn opening(&mut self, node: &Node) -> World {
        let gold = self.number_at(node, "gold", 0..=i64::MAX).unwrap_or(0);
        self.tables.uses_gold |= gold > 0;
        let mut party = Vec::new();
        for (who, span) in self.list_at(node, "party", |loader, who| {
            Some((loader.character_named(who)?, who.span))
        }) {
            if party.contains(&who) {
                self.fault(
                    Code::Duplicate,
                    span,
                    "this character is in the party twice",
                    "remove one of them",
                );
                continue;
            }
            party.push(who);
            let fights = |who| self.tables.catalog.characters[who].stats.is_some();
            if fights(who) && party.iter().filter(|&&who| fights(who)).count() == MAX_FIGHTERS + 1 {
                self.fault(
                    Code::Limit,
                    span,
                    "the party has more than four members with stats, which is the limit",
                    "let the others `join` when somebody has left",
                );
            }
        }
        let stock = node
            .get("items")
            .map(|items| self.item_numbers(items, "`items`, as in {potion: 2}", i64::MAX));
        let (tables, catalog) = (&self.tables, &self.tables.catalog);
        let mut items = Slots::blank(catalog.items.len());
        for (item, count) in stock.into_iter().flatten() {
            items[item] = count;
        }
        World {
            vars: tables.vars.iter().map(|(_, variable)| variable.value.clone()).collect(),
            visits: Slots::blank(tables.places.len()),
            items,
            quests: Slots::blank(catalog.quests.len()),
            members: catalog
                .characters
                .iter()
                .map(|(_, who)| who.stats.map(Member::fresh).unwrap_or_default())
                .collect(),
            party: Arc::new(party),
            gold,
            score: 0,
            turns: Default::default(),
            last_facts: Default::default(),
            stood: Slots::blank(tables.maps.len()),
            cheated: false,
            cheats: Slots::blank(tables.cheats.len()),
            achieved: Slots::blank(catalog.achievements.len()),
            reached: Slots::blank(catalog.endings.len()),
        }
    }
}

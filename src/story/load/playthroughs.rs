//! The author's playthroughs.

use super::{Loader, keys};
use crate::base::diagnostic::{Code, Span};
use crate::rules::expr::Type;

use crate::base::yaml::{MapEntry, Node};
use crate::story::{Playthrough, PlaythroughMove};

impl Loader<'_> {
    pub(super) fn playthrough(&mut self, entry: &MapEntry) -> Playthrough {
        let node = &entry.node;
        self.fields(node, "a playthrough", keys::PLAYTHROUGH);
        let seed = node.get("seed").and_then(|seed| {
            seed.text()
                .and_then(|text| text.parse().ok())
                .or_else(|| self.mismatch(seed, "a whole number, 0 or more"))
        });
        // An assertion about gold does not put the purse on the player's screen.
        let uses_gold = self.tables.uses_gold;
        let moves = self.list_at(node, "moves", Self::input);
        self.tables.uses_gold = uses_gold;
        Playthrough {
            name: entry.key.to_string(),
            span: entry.span,
            seed: seed.unwrap_or(0),
            reached: self.list_at(node, "reached", Self::ending_named),
            moves,
            ending: node
                .get("ending")
                .and_then(|ending| Some((self.ending_named(ending)?, ending.span))),
        }
    }

    fn input(&mut self, node: &Node) -> Option<(PlaythroughMove, Span)> {
        let mut known = self
            .map(node, "a move")
            .iter()
            .filter_map(|entry| Some((entry, keys::MOVES.iter().find(|(name, _)| *name == &*entry.key)?)));
        let Some((main, &(name, others))) = known.next() else {
            let names: Vec<&str> = keys::MOVES.iter().map(|(name, _)| *name).collect();
            for entry in node.entries() {
                self.unknown_key(entry, "a move", &names);
            }
            return (node.is_map() && node.entries().is_empty())
                .then(|| self.fail(Code::Missing, node.span, "this move is empty", "remove it"))?;
        };
        if let Some((second, _)) = known.next() {
            self.clash(main, second, "each is a move of its own; start the second with a dash");
            return None;
        }
        self.fields(node, &format!("the move `{name}`"), &[&[name], others].concat());
        let (value, who) = (&main.node, node.get("for").and_then(|who| self.fighter_named(who)));
        let mut text = || {
            self.scalar(value, "text")
                .map(|text| text.trim_end_matches('\n').to_owned())
        };
        let input = match name {
            "choose" => PlaythroughMove::Choose(text()?),
            "answer" => PlaythroughMove::Answer(text()?),
            "cheat" => PlaythroughMove::Cheat(text()?),
            "see" => PlaythroughMove::See(text()?),
            "outcome" => PlaythroughMove::Outcome(
                self.word(value, "outcome", &self.outcomes_of(None))?,
                self.number_at(node, "score", i64::MIN..=i64::MAX),
            ),
            "use" => PlaythroughMove::Use(self.item_named(value)?, who),
            "equip" => PlaythroughMove::Equip(self.equipment_named(value)?, who),
            "unequip" => PlaythroughMove::Unequip(self.equipment_named(value)?, who),
            "talk" => {
                let who = self.character_named(value)?;
                let hint = "give that character `talk` steps";
                let talk = self.tables.catalog.characters[who].talk;
                talk.or_else(|| self.fail(Code::Missing, value.span, "this character has nothing to say", hint))?;
                PlaythroughMove::Talk(who)
            }
            "roll" => PlaythroughMove::Roll(self.number(value, i64::MIN..=i64::MAX)?),
            _ => PlaythroughMove::Expect(self.expression(value, Type::Flag)?.expr),
        };
        Some((input, value.span))
    }
}

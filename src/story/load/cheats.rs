//! Cheat codes.

use super::{Loader, keys};
use crate::base::diagnostic::{Code, Diagnostic, Span, did_you_mean, excerpt};

use crate::base::id::CheatId;
use crate::base::yaml::{MapEntry, Node};
use crate::keys::{CheatCode as Keys, KEY_NAMES, Key};
use crate::story::{Cheat, CheatScope, Owner};

impl Loader<'_> {
    pub(super) fn cheat(&mut self, id: CheatId, entry: &MapEntry) -> Cheat {
        let node = &entry.node;
        self.fields(node, "a cheat", keys::CHEAT);
        let mut ways = node
            .entries()
            .iter()
            .filter(|entry| matches!(&*entry.key, "code" | "keys"));
        let way = ways.next();
        if let Some((first, second)) = way.zip(ways.next()) {
            self.clash(first, second, "make two cheats of it");
        }
        let (faults, is_sequence) = (self.faults.len(), way.is_some_and(|way| &*way.key == "keys"));
        let (code, spelling) = if is_sequence {
            let keys = self.list_at(node, "keys", Self::key);
            (
                Keys::pressed(keys.iter().map(|&(key, _)| key)),
                keys.into_iter().map(|(_, name)| name).collect::<Vec<_>>().join(" "),
            )
        } else {
            let text = self
                .required(node, "code", "a cheat", entry.span)
                .and_then(|code| self.scalar(code, "text"))
                .unwrap_or("");
            (Keys::typed(text), text.trim().to_owned())
        };
        let span = way.map_or(entry.span, |way| way.node.span);
        if code.is_empty() && way.is_some() && self.faults.len() == faults {
            self.fault(Code::Missing, span, "this code is empty", "give it at least one key");
        }
        Cheat {
            span,
            code,
            translated: Vec::new(),
            words: (!is_sequence).then(|| self.bare_text(&spelling, span)),
            spelling,
            only: self.list_at(node, "only", Self::venues).concat(),
            condition: self.condition(node),
            once: self.flag_at(node, "once"),
            body: self.script_of(Owner::Cheat(id), entry.span, node.get("then")),
            outcome: self.word_at(node, "outcome", &self.outcomes_of(None)),
        }
    }

    pub(super) fn key(&mut self, node: &Node) -> Option<(Key, String)> {
        let name = self.scalar(node, "a key's name")?;
        let key = Key::named(name).or_else(|| {
            let hint = did_you_mean(name, KEY_NAMES.iter().map(|(name, _)| *name), "one letter or digit");
            self.fail(
                Code::UnknownName,
                node.span,
                format!("there is no key `{}`", excerpt(name)),
                hint,
            )
        })?;
        Some((key, if name == " " { "space" } else { name }.to_owned()))
    }

    /// Everything of that name: an event, a background and a game may share one.
    fn venues(&mut self, node: &Node) -> Option<Vec<CheatScope>> {
        let (name, tables) = (self.scalar(node, "an event, a background or a game")?, &self.tables);
        let found = [
            tables.events.find(name).map(CheatScope::Event),
            tables.backgrounds.find(name).map(CheatScope::Background),
            tables.games.find(name).map(CheatScope::Game),
        ];
        if found.iter().any(Option::is_some) {
            return Some(found.into_iter().flatten().collect());
        }
        let known = tables
            .events
            .names()
            .chain(tables.backgrounds.names())
            .chain(tables.games.names());
        let hint = did_you_mean(name, known, "define it");
        self.fail(
            Code::UnknownName,
            node.span,
            format!("there is no event, background or game `{}`", excerpt(name)),
            hint,
        )
    }

    /// Reports two codes that work in one place when typing one would fire the other.
    pub(super) fn refuse_clashing_cheats(&mut self) {
        for (later, cheat) in self.tables.cheats.iter() {
            let earlier = self.tables.cheats.ids().take_while(|&id| id != later);
            self.faults
                .extend(self.clash_of_codes(later, &cheat.code, cheat.span, earlier));
        }
    }

    /// The fault of giving a cheat the `code` written at `span`, if it cannot be told from that of one of the `others`.
    pub(super) fn clash_of_codes(
        &self,
        id: CheatId,
        code: &Keys,
        span: Span,
        mut others: impl Iterator<Item = CheatId>,
    ) -> Option<Diagnostic> {
        let cheats = &self.tables.cheats;
        let overlaps = |other: CheatId| {
            cheats[other]
                .codes()
                .any(|other| code.contains(other) || other.contains(code))
        };
        let other = others.find(|&other| overlaps(other) && self.can_meet(&cheats[id].only, &cheats[other].only))?;
        let message = format!(
            "the codes of `{}` and `{}` work in one place, and one is inside the other",
            cheats.name(other),
            cheats.name(id)
        );
        let fault = Diagnostic::new(Code::Duplicate, span, message).also(cheats[other].span, "the other code");
        Some(fault.hint("change one code, or keep them apart with `only`"))
    }

    /// Whether the player can be in one of each list at once, as far as the text of the events shows.
    fn can_meet(&self, some: &[CheatScope], others: &[CheatScope]) -> bool {
        if some.is_empty() || others.is_empty() || some.iter().any(|venue| others.contains(venue)) {
            return true;
        }
        let tables = &self.tables;
        tables.steps.iter().any(|(id, step)| {
            let Owner::Event(event) = tables.owner(id) else {
                return false;
            };
            let background = if let crate::story::StepKind::Background(background, _) = step.kind {
                Some(background)
            } else {
                tables.events[event].background
            };
            let here = [
                Some(CheatScope::Event(event)),
                background.map(CheatScope::Background),
                tables.game_id(id).map(CheatScope::Game),
            ];
            [some, others]
                .iter()
                .all(|venues| here.iter().flatten().any(|venue| venues.contains(venue)))
        })
    }
}

//! Looking up the names that stand for values, and explaining those that stand for nothing.

use std::ops::Range;

use super::{ExprParser, TypedExpr};
use crate::base::diagnostic::{Code, Flaw, did_you_mean, nearest};
use crate::rules::expr::names::BUILT_IN_VALUES;
use crate::rules::expr::{Expr, NameKind, Read, Referent, Stat, Type};

impl ExprParser<'_> {
    /// Resolves a name that is used as a value. A definition is replaced by its expression.
    pub(super) fn resolve_value(&mut self, name: &str, range: Range<usize>) -> Result<TypedExpr, Flaw> {
        if let Some(definition) = self.scope.definition(name) {
            self.record_mention(range.clone(), Referent::Definition);
            // The fault of a faulty definition is reported where it is defined.
            let (expr, kind) = definition.cloned().ok_or_else(Flaw::silent)?;
            return Ok(TypedExpr { expr, kind, range });
        }
        let (read, kind) = self.resolve_read(name, range.clone())?;
        Ok(TypedExpr {
            expr: Expr::Read(read),
            kind,
            range,
        })
    }

    /// Resolves the name of a variable, a game's fact, a built-in value or a character's stat, tried in that order.
    pub(super) fn resolve_read(&mut self, name: &str, range: Range<usize>) -> Result<(Read, Type), Flaw> {
        if let Some((variable, kind)) = self.scope.variable(name) {
            self.record_mention(range, Referent::Variable(variable));
            return Ok((Read::Var(variable), kind));
        }
        if let Some((fact, kind)) = self.scope.game_fact(name) {
            self.record_mention(range, Referent::GameFact(fact));
            return Ok((Read::Game(fact), kind));
        }
        if let Some(built_in) = built_in_value(name) {
            return Ok(built_in);
        }
        let Some((prefix, stat)) = name.split_once('.') else {
            return Err(self.unknown_variable(name, range));
        };
        if prefix == "party" {
            let message = "`party` can be set, but not read";
            return Err(Flaw::new(Code::Expression, range, message, "name one member instead"));
        }
        if let Some(where_it_works) = self.scope.fact_prefix_hint(prefix) {
            return Err(self.unknown_fact(name, prefix, range, where_it_works));
        }
        let read = self.resolve_character_stat(prefix, stat, range)?;
        Ok((read, Type::Number))
    }

    /// Resolves `CHARACTER.STAT`, which stands at `range`.
    fn resolve_character_stat(&mut self, character: &str, stat: &str, range: Range<usize>) -> Result<Read, Flaw> {
        let character_range = range.start..range.start + character.len();
        // A character who has no stats is a fault here, but is mentioned all the same.
        if self.mentions.is_some()
            && let Ok(Read::InParty(who)) = self.scope.question(NameKind::Character, character)
        {
            self.record_mention(character_range.clone(), Referent::Character(who));
        }
        let found = self.scope.fighter(character);
        let who = found.map_err(|(message, hint)| Flaw::new(Code::UnknownName, character_range, message, hint))?;
        Ok(Read::Stat(who, resolve_stat(stat, range.end)?))
    }

    fn unknown_variable(&self, name: &str, range: Range<usize>) -> Flaw {
        let message = format!("there is no variable `{name}`");
        Flaw::new(Code::UnknownName, range, message, self.unknown_variable_hint(name))
    }

    fn unknown_variable_hint(&self, name: &str) -> String {
        if let Some(where_it_works) = self.scope.bare_fact_hint(name) {
            return where_it_works;
        }
        let candidates = self.scope.nearest_variable(name).into_iter().chain(BUILT_IN_VALUES);
        if let Some(likely) = nearest(name, candidates) {
            return format!("did you mean `{likely}`?");
        }
        if self.scope.question(NameKind::Item, name).is_ok() {
            return format!("for the item, write `has({name})`");
        }
        format!("add `{name}` to `vars` with its starting value; if it is text, put it in quotes")
    }

    /// The fault of a name that has the `prefix` of some game's facts, but is not a fact in this scope.
    fn unknown_fact(&self, name: &str, prefix: &str, range: Range<usize>, where_it_works: String) -> Flaw {
        let mut candidates = self.scope.game_facts();
        candidates.retain(|fact| fact.starts_with(prefix));
        if candidates.is_empty() {
            return Flaw::new(
                Code::Expression,
                range,
                format!("there is no `{prefix}` here"),
                where_it_works,
            );
        }
        let hint = did_you_mean(name, candidates.into_iter(), "");
        Flaw::new(Code::UnknownName, range, format!("this game has no `{name}`"), hint)
    }
}

fn built_in_value(name: &str) -> Option<(Read, Type)> {
    match name {
        "gold" => Some((Read::Gold, Type::Number)),
        "score" => Some((Read::Score, Type::Number)),
        "cheated" => Some((Read::Cheated, Type::Flag)),
        _ => None,
    }
}

/// Resolves the name of a stat, which ends at the offset `end` in the source.
pub(super) fn resolve_stat(name: &str, end: usize) -> Result<Stat, Flaw> {
    if let Some((_, stat)) = Stat::ALL.into_iter().find(|(known, _)| *known == name) {
        return Ok(stat);
    }
    let message = format!("there is no stat `{name}`");
    let hint = did_you_mean(name, Stat::ALL.iter().map(|(known, _)| *known), "");
    Err(Flaw::new(Code::UnknownName, end - name.len()..end, message, hint))
}

//! The story's part in a game: `during`, `actions`, and the commands that they give it.

use super::{StepCompiler, fingerprints};
use crate::base::diagnostic::Code;
use crate::base::id::{EnemyId, StepId};
use crate::base::yaml::{MapEntry, Node};
use crate::rules::expr::Target;
use crate::rules::games::{ENGINE_MOVES, GameCommand, GameKind, Move};
use crate::story::format::{action, during, step_keys};
use crate::story::load::read::FactScope;
use crate::story::load::read::nodes::items_at;
use crate::story::scope::ENEMIES;
use crate::story::{Aspect, DuringEntry, GameAction, Play, Tables};

/// The most entries of `during`, and the most actions, in one game.
const MAX_INTERLUDES: usize = 1000;

impl StepCompiler<'_, '_> {
    /// Compiles the `during` of the step `play`. Where the game is unknown, there is no such step.
    pub(super) fn during_entries(
        &mut self,
        play: Option<StepId>,
        game: Option<&GameKind>,
        step: &Node,
    ) -> Vec<DuringEntry> {
        let mut entries = Vec::new();
        for node in items_at(step, step_keys::DURING) {
            self.report.check_record(node, &during::RECORD, node.span);
            let mut fingerprint = fingerprints::of_value_at(node, during::IF);
            if let Some(after) = node.get(during::AFTER.name) {
                fingerprint = after.fingerprint(fingerprint);
            }
            entries.push(DuringEntry {
                condition: self.reader().condition_at(node, during::IF),
                after: game.map(|game| self.moments(game, node)).unwrap_or_default(),
                repeats: self.report.is_set(node, during::REPEAT),
                is_aside: self.report.is_set(node, during::ASIDE),
                body: self.interlude(play, fingerprint.and("during"), node.span, |compiler, body| {
                    compiler.add_steps(body, items_at(node, during::THEN));
                }),
                outcome: self.reader().outcome_at(node, during::OUTCOME, game),
            });
        }
        entries
    }

    /// The moments that an entry's `after` names.
    fn moments(&mut self, game: &GameKind, entry: &Node) -> Vec<&'static str> {
        let known: Vec<(&str, &str)> = game.moments.iter().map(|&moment| (moment, moment)).collect();
        let noun = format!("moment in {} called", game.name);
        let mut moments = Vec::new();
        for node in items_at(entry, during::AFTER) {
            moments.extend(self.report.expect_word(node, &noun, &known));
        }
        moments
    }

    /// Compiles the `actions` of the step `play`. Where the game is unknown, there is no such step.
    pub(super) fn actions(&mut self, play: Option<StepId>, game: Option<&GameKind>, step: &Node) -> Vec<GameAction> {
        let mut actions = Vec::new();
        for node in items_at(step, step_keys::ACTIONS) {
            let id = self.check_option(node, &action::RECORD);
            let head = self.option_head(node);
            let body = self.interlude(play, head.fingerprint(id), node.span, |compiler, body| {
                compiler.add_option_steps(body, node);
            });
            // One that is `once` needs no place: it is spent only for one game, which keeps count of that itself.
            let place = id.and_then(|id| self.lead_place_to(id, body));
            let outcome = self.reader().outcome_at(node, action::OUTCOME, game);
            if let Some(option) = head.with_steps(body, place) {
                actions.push(GameAction { option, outcome });
            }
        }
        actions
    }

    /// Reports too many entries or actions, and an action with the id of a move.
    pub(super) fn check_interludes(&mut self, play: &Play, step: &Node) {
        for key in [step_keys::DURING, step_keys::ACTIONS] {
            if let Some(extra) = items_at(step, key).get(MAX_INTERLUDES) {
                let message = format!(
                    "this game's `{}` has more than 1,000 entries, which is the limit",
                    key.name
                );
                self.report.fault(
                    Code::Limit,
                    extra.span,
                    message,
                    "join some with `when`, or with alternatives",
                );
            }
        }
        if play.actions.is_empty() {
            return;
        }
        let trades = play.declaration(&self.tables.catalog).trades;
        let actions = items_at(step, step_keys::ACTIONS);
        for id in actions.iter().filter_map(|action| action.get(action::ID.name)) {
            let name = id.text().unwrap_or("");
            let is_ware = trades
                .iter()
                .any(|trade| trade.moves.contains(&Move::Pick(name.into())));
            let is_move = play.game.moves.iter().any(|known| known == name) || ENGINE_MOVES.contains(&name);
            if is_ware || is_move {
                let message = format!("`{name}` is a move in {} already", play.game.name);
                self.report
                    .fault(Code::Duplicate, id.span, message, "give the action another id");
            }
        }
    }

    /// The enemy that a step such as `summon` names. The step must stand inside a game that takes it as a command.
    pub(super) fn enemy_of_command(&mut self, main: &MapEntry) -> Option<EnemyId> {
        let games = &self.tables.games;
        let takes_it = |game: &GameKind| game.commands.contains(&&*main.key);
        let is_allowed = match self.facts {
            FactScope::During(Some(game)) => takes_it(&games[game]),
            // The game's name is misspelt, which has been reported.
            FactScope::During(None) => true,
            FactScope::Nobody | FactScope::After(_) | FactScope::Skill => false,
        };
        if is_allowed {
            return self.reader().named(&main.node, &ENEMIES);
        }
        let game = games
            .iter()
            .find(|(_, game)| takes_it(game))
            .map_or("game", |(_, game)| &game.name);
        let message = format!("`{}` works only in a {game}'s `during` or `actions`", main.key);
        let hint = "move it there; an event that they `call` cannot hold it";
        self.report.fail(Code::Type, main.span, message, hint)
    }
}

/// All that some entries and actions may do to their game.
pub fn planned_commands(tables: &Tables, during: &[DuringEntry], actions: &[GameAction]) -> Vec<GameCommand> {
    let entries = during.iter().map(|entry| entry.body);
    let bodies = entries.chain(actions.iter().map(|action| action.option.body));
    let mut planned = Vec::new();
    for step in bodies.flat_map(|body| tables.steps_within(body)) {
        step.account(|aspect| planned.extend(command_in(aspect)));
    }
    planned
}

/// The command that an aspect of a step gives. What a fact is set to is not known before play, and is given as 0.
fn command_in(aspect: Aspect) -> Option<GameCommand> {
    match aspect {
        Aspect::Commands(command) => Some(command),
        Aspect::Assigns(assignment, _) => match assignment.target {
            Target::Game(fact) => Some(GameCommand::Set(fact, 0)),
            _ => None,
        },
        _ => None,
    }
}

//! The story's part in a game: `during`, `actions`, and the commands that they give it.

use std::collections::HashSet;

use super::choice::known_by;
use super::{GameScope, Loader, keys};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::{BlockId, GameFactId, StepId};
use crate::base::yaml::{MapEntry, Node};
use crate::rules::expr::{Read, Target};
use crate::rules::games::{ENGINE_MOVES, GameCommand, GameKind, Move, Outcome, PlannedCommand};
use crate::story::{Aspect, DuringEntry, GameAction, Lead, Play, Step, StepKind};

/// The most entries of `during`, and the most actions, in one game.
const MAX_INTERLUDES: usize = 1000;

impl Loader<'_> {
    fn outcome_at(&mut self, node: &Node, game: Option<&GameKind>) -> Option<Outcome> {
        self.word_at(node, "outcome", &self.outcomes_of(game))
    }

    /// A game's outcomes with their names, or any game's if it is misspelt. Saves count branches in this order.
    pub(super) fn outcomes_of(&self, game: Option<&GameKind>) -> Vec<(String, Outcome)> {
        let outcomes = match game {
            Some(game) => {
                let built_in = Outcome::ALL
                    .into_iter()
                    .filter(|(_, outcome)| game.outcomes.contains(outcome));
                built_in.chain(game.own_outcomes()).collect()
            }
            None => self.tables.outcomes(),
        };
        outcomes
            .into_iter()
            .map(|(name, outcome)| (name.to_owned(), outcome))
            .collect()
    }

    pub(super) fn during_entry(&mut self, id: StepId, game: Option<&GameKind>, node: &Node) -> DuringEntry {
        self.fields(node, "an entry of `during`", keys::DURING);
        let moments: Vec<_> = game
            .iter()
            .flat_map(|game| game.moments)
            .map(|&moment| (moment, moment))
            .collect();
        let print = node
            .get("after")
            .map_or(known_by(node, "if"), |after| after.fingerprint(known_by(node, "if")));
        DuringEntry {
            condition: self.condition(node),
            after: self.list_at(node, "after", |loader, moment| {
                game.and_then(|game| loader.word(moment, &format!("moment in {} called", game.name), &moments))
            }),
            repeats: self.flag_at(node, "repeat"),
            is_aside: self.flag_at(node, "aside"),
            body: self.root_block(
                self.tables.owner(id),
                Some(id),
                print.and("during"),
                node.span,
                |loader, body| {
                    loader.add_steps(body, node.get("then"));
                },
            ),
            outcome: self.outcome_at(node, game),
        }
    }

    pub(super) fn action(&mut self, id: StepId, game: Option<&GameKind>, node: &Node) -> Option<GameAction> {
        let option = self.option(node, ("an action", keys::ACTION), false, |loader, print| {
            loader.root_block(loader.tables.owner(id), Some(id), print, node.span, |loader, body| {
                loader.add_option_steps(body, node)
            })
        });
        let outcome = self.outcome_at(node, game);
        Some(GameAction {
            option: option?,
            outcome,
        })
    }

    /// Reports too many entries or actions, and an action with the id of a move.
    pub(super) fn check_interludes(&mut self, play: &Play, node: &Node) {
        for (key, list) in ["during", "actions"]
            .into_iter()
            .filter_map(|key| Some((key, node.get(key)?)))
        {
            // The released format had no limit on plain entries.
            let is_new = key == "actions" || play.has_timed_entries();
            if let Some(extra) = list.items().get(MAX_INTERLUDES).filter(|_| is_new) {
                let message = format!("this game's `{key}` has more than 1,000 entries, which is the limit");
                self.fault(
                    Code::Limit,
                    extra.span,
                    message,
                    "join some with `when`, or with alternatives",
                );
            }
        }
        let trades = if play.actions.is_empty() {
            Vec::new()
        } else {
            play.declaration(&self.tables.catalog).trades
        };
        for id in node
            .get("actions")
            .map_or(&[][..], Node::items)
            .iter()
            .filter_map(|action| action.get("id"))
        {
            let name = id.text().unwrap_or("");
            let is_ware = trades
                .iter()
                .any(|trade| trade.moves.contains(&Move::Pick(name.into())));
            if is_ware || play.game.moves.iter().any(|known| known == name) || ENGINE_MOVES.contains(&name) {
                let message = format!("`{name}` is a move in {} already", play.game.name);
                self.fault(Code::Duplicate, id.span, message, "give the action another id");
            }
        }
    }

    /// `become` or `summon`.
    pub(super) fn command(&mut self, main: &MapEntry) -> Option<StepKind> {
        let takes_it = |game: Option<_>| game.is_none_or(|game| self.tables.games[game].commands.contains(&&*main.key));
        if !matches!(self.game_scope, GameScope::During(game) if takes_it(game)) {
            let message = format!("`{}` works only in a battle's `during` or `actions`", main.key);
            return self.fail(
                Code::Type,
                main.span,
                message,
                "move it there; an event that they `call` cannot hold it",
            );
        }
        let enemy = self.named(&main.node, "enemy", "enemies", |tables| &tables.catalog.enemies)?;
        Some(StepKind::Command(if &*main.key == "become" {
            GameCommand::Become(enemy)
        } else {
            GameCommand::Summon(enemy)
        }))
    }

    /// The steps of a list, and of all its branches.
    fn steps_within(&self, block: BlockId) -> Vec<&Step> {
        let (mut pending, mut steps) = (vec![block], Vec::new());
        while let Some(block) = pending.pop() {
            for step in self.tables.blocks[block]
                .steps
                .iter()
                .map(|&step| &self.tables.steps[step])
            {
                pending.extend(step.kind.branches());
                steps.push(step);
            }
        }
        steps
    }

    pub(super) fn planned_commands(&self, during: &[DuringEntry], actions: &[GameAction]) -> Vec<PlannedCommand> {
        let lists = during.iter().map(|entry| (entry.body, entry.repeats));
        let mut planned = Vec::new();
        for (body, repeats) in lists.chain(actions.iter().map(|action| (action.option.body, !action.option.once))) {
            let steps = self.steps_within(body);
            let loops = |step: &&Step| {
                matches!(&step.kind, StepKind::Goto(_))
                    || matches!(&step.kind, StepKind::Choice(choice) if choice.again.is_some())
            };
            let repeats = repeats || steps.iter().any(loops);
            for step in steps {
                step.account(|aspect| match aspect {
                    Aspect::Commands(command) => planned.push(PlannedCommand { command, repeats }),
                    Aspect::Assigns(
                        &crate::rules::expr::Assignment {
                            target: Target::Game(fact),
                            ..
                        },
                        _,
                    ) => {
                        planned.push(PlannedCommand {
                            command: GameCommand::Set(fact, 0),
                            repeats,
                        });
                    }
                    _ => {}
                });
            }
        }
        planned
    }

    /// The facts of a game that some lists of steps ask for.
    pub(super) fn facts_asked(&self, game: &GameKind, lists: impl Iterator<Item = BlockId>) -> Vec<GameFactId> {
        let (catalog, mut reads) = (&self.tables.catalog, Vec::new());
        for step in lists.flat_map(|list| self.steps_within(list)) {
            step.account(|aspect| match aspect {
                Aspect::Reads(expr, _) => reads.extend(expr.reads()),
                Aspect::Shows(text) => reads.extend(catalog.texts[text].expressions().flat_map(|expr| expr.reads())),
                _ => {}
            });
        }
        let facts = game
            .facts
            .iter()
            .filter_map(|fact| catalog.game_facts.find(&fact.name, fact.kind));
        facts.filter(|&fact| reads.contains(&Read::Game(fact))).collect()
    }

    /// Reports each step that would stop a game or leave it, in an aside or in anything that one calls.
    pub(super) fn refuse_stops_in_asides(&mut self) {
        let (tables, mut called, mut faults) = (&self.tables, HashSet::new(), Vec::new());
        let entries = tables
            .steps
            .ids()
            .filter_map(|step| tables.play(step))
            .flat_map(|play| &play.during);
        for entry in entries.filter(|entry| entry.is_aside) {
            let mut pending = vec![(entry.body, None)];
            while let Some((block, call)) = pending.pop() {
                for step in self.steps_within(block) {
                    let mut stops = matches!(step.kind, StepKind::Wait(_) | StepKind::Walk(_));
                    step.account(|aspect| match aspect {
                        Aspect::Forks | Aspect::Asks | Aspect::Leads(Lead::Jump(_) | Lead::End(_)) => stops = true,
                        Aspect::Leads(Lead::Call(event)) if !stops && called.insert(event) => {
                            pending.push((tables.events[event].body, call.or(Some(step.span))))
                        }
                        _ => {}
                    });
                    if stops {
                        let fault = Diagnostic::new(
                            Code::Type,
                            step.span,
                            "an aside cannot hold this step, since the game goes on beside it",
                        );
                        let fault = fault.hint("remove `aside: true`, or move the step to an entry of its own");
                        faults.push(
                            call.into_iter()
                                .fold(fault, |fault, call| fault.also(call, "the aside leads there from here")),
                        );
                    }
                }
            }
        }
        self.faults.extend(faults);
    }
}

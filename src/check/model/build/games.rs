//! Games. The model never plays one. It goes by the game's declaration: any of its results can come, with any of its scores,
//! after any amount of play.

use super::{Continuation, DIVIDES_BY_ZERO, ModelBuilder};
use crate::base::diagnostic::Span;
use crate::base::id::StepId;
use crate::check::model::point::StepPhase;
use crate::check::model::stack::{ModelFrame, StackId};
use crate::check::model::{EdgeKind, Fact, Goal, PointId, SCORE, Term};
use crate::rules::expr::{Read, Stat};
use crate::rules::games::{Declaration, Given, Means, Opposition, Outcome};
use crate::story::Play;

/// A game that is running.
#[derive(Clone, Copy)]
pub(super) struct ActiveGame<'g> {
    /// All that is under way, this game included.
    pub stack: StackId,
    /// The game's `play` step.
    pub step: StepId,
    pub play: &'g Play,
    pub declared: &'g Declaration,
}

impl ActiveGame<'_> {
    /// Ends the current edge at one of this game's points.
    pub fn at(self, phase: StepPhase) -> Continuation {
        Continuation::point(self.stack, self.step, phase)
    }

    /// Whether the story has any entry of `during` or any action for it.
    pub fn has_interludes(self) -> bool {
        self.play.interludes().next().is_some()
    }
}

/// Starting a game.
impl ModelBuilder<'_> {
    /// What the game that is running on a stack declares.
    pub(super) fn running_declaration(&self, stack: StackId) -> Option<Declaration> {
        let play = self.story.play(self.stacks.game(stack)?)?;
        Some(play.declaration(&self.story.catalog))
    }

    /// Calls `build` with the game of `step`, which is running on `stack`. It does nothing unless that is a `play` step.
    pub(super) fn with_game(&mut self, stack: StackId, step: StepId, build: impl FnOnce(&mut Self, ActiveGame)) {
        let Some(play) = self.story.play(step) else {
            return;
        };
        let game = ActiveGame {
            stack,
            step,
            play,
            declared: &play.declaration(&self.story.catalog),
        };
        build(self, game);
    }

    /// Carries out a `play` step.
    pub(super) fn start_game(&mut self, stack: StackId, step: StepId, play: &Play) -> Continuation {
        let span = self.story.steps[step].span;
        let declared = &play.declaration(&self.story.catalog);
        if self.stacks.game(stack).is_some() {
            self.fail_if(Term::TRUE, span, "this game can start inside another");
        }
        self.evaluate_settings(stack, play);
        self.fix_prices(stack, play);
        if declared.trades.is_empty() {
            let settings = play
                .setting_expressions()
                .map(|setting| self.term(stack, &setting.expr));
            self.model.game_settings.insert(step, settings.collect());
        }
        if declared.needs_fighter {
            self.require_fighter(span);
            self.raise_first_fighter();
        }
        if declared.may_refuse {
            self.fail_if(
                Term::UNKNOWN_TRUTH,
                span,
                "this game can get settings that it cannot start with",
            );
        }
        self.assign(SCORE, 0);
        self.reset_game_facts(declared);
        if declared.is_opaque {
            self.vary_running_game(declared);
        }
        let game = ActiveGame {
            stack: self.stacks.push(stack, ModelFrame::Game(step)),
            step,
            play,
            declared,
        };
        self.reset_interludes(game);
        self.reset_foes(game);
        self.test_entries(game)
    }

    fn evaluate_settings(&mut self, stack: StackId, play: &Play) {
        for (_, given) in &play.with {
            if let Given::Text(text) = given {
                self.show(stack, *text, &Term::TRUE);
            }
            for number in given.numbers() {
                self.evaluate_condition(stack, Some(number));
            }
        }
    }

    /// The places of the expressions in the skills' games that could divide by zero.
    fn divisions_in_skill_games(&self) -> Vec<Span> {
        let mut spans = Vec::new();
        for play in self.story.skill_games().filter_map(|step| self.story.play(step)) {
            let strengths = play.strengths.iter().map(|(_, strength)| strength);
            let dividing = play
                .setting_expressions()
                .chain(strengths)
                .filter(|number| number.expr.divides());
            spans.extend(dividing.map(|number| number.span));
        }
        spans
    }
}

/// What can happen at a game's prompt.
impl ModelBuilder<'_> {
    pub(super) fn add_move_edges(&mut self, point: PointId, game: ActiveGame) {
        let declared = game.declared;
        self.add_result_edges(point, game);
        // A game of trades changes only by them. In any other, what happens before the end matters only to steps that can run
        // before the end.
        let is_played = declared.trades.is_empty();
        if is_played && (game.has_interludes() || !self.story.cheats.is_empty()) {
            self.add_edge(point, EdgeKind::Optional, Term::TRUE, |builder| {
                builder.vary_running_game(declared);
                builder.test_entries(game)
            });
        }
        self.add_attrition_edges(point, game, |builder| builder.test_entries(game));
        let mut may_fail = declared.may_fail.clone();
        if declared.uses_skills {
            may_fail.extend(self.divisions_in_skill_games());
        }
        for span in may_fail {
            self.add_edge(point, EdgeKind::Uncertain, Term::TRUE, |builder| {
                builder.fail_if(Term::TRUE, span, DIVIDES_BY_ZERO);
                Continuation::OVER
            });
        }
        if is_played && game.play.has_timed_entries {
            self.add_edge(point, EdgeKind::Optional, Term::TRUE, |_| game.at(StepPhase::Moment));
        }
        for trade in &declared.trades {
            self.add_trade_edge(point, game, trade);
        }
        self.add_action_edges(point, game);
    }

    /// An edge for each outcome that the game can come to by itself, but for a game over, which leads nowhere.
    fn add_result_edges(&mut self, point: PointId, game: ActiveGame) {
        for &(outcome, ref scores) in &game.declared.results {
            if game.play.is_fatal(outcome) {
                continue;
            }
            self.add_edge(point, EdgeKind::Course, self.can_end_in(game, outcome), |builder| {
                builder.vary_score(game.declared, scores);
                if !game.play.last_facts.is_empty() {
                    builder.vary_last_facts(game.declared);
                }
                builder.end_game(game, outcome)
            });
        }
    }

    /// The edges by which play wounds the party, or uses an item or a skill. Each goes on as `then` says.
    pub(super) fn add_attrition_edges(
        &mut self,
        point: PointId,
        game: ActiveGame,
        then: impl Fn(&mut Self) -> Continuation,
    ) {
        if game.declared.wounds {
            self.add_edge(point, EdgeKind::Uncertain, Term::TRUE, |builder| {
                builder.wound_party();
                then(builder)
            });
        }
        let is_watched = game.has_interludes() || !game.play.last_facts.is_empty();
        for used in &game.declared.uses {
            let is_tracked = self.tracked_by_name(used.fact).is_some();
            // A use that the story can ask about may be a way on. Any other is at most a loss.
            let kind = if is_watched && is_tracked {
                EdgeKind::Optional
            } else if matches!(used.means, Means::Item(_)) || is_tracked {
                EdgeKind::Uncertain
            } else {
                continue;
            };
            self.add_edge(point, kind, self.is_at_hand(used.means), |builder| {
                builder.use_up(used);
                then(builder)
            });
        }
    }
}

/// Ending a game.
impl ModelBuilder<'_> {
    /// Ends the running game as a cheat, an entry or an action asks. `None` if that gives no outcome, or if no game with
    /// such an outcome is running.
    pub(super) fn end_game_from_within(&mut self, stack: StackId, outcome: Option<Outcome>) -> Option<Continuation> {
        let outcome = outcome?;
        let step = self.stacks.game(stack)?;
        let play = self.story.play(step)?;
        if !play.game.outcomes.contains(&outcome) {
            return None;
        }
        let declared = &play.declaration(&self.story.catalog);
        if outcome == Outcome::Win && !play.last_facts.is_empty() {
            // A win that is given may put the game in order, as by felling its foes.
            self.vary_last_facts(declared);
        }
        let game = ActiveGame {
            stack,
            step,
            play,
            declared,
        };
        Some(self.end_game(game, outcome))
    }

    /// Pays a game's reward, and goes to the steps of its outcome.
    pub(super) fn end_game(&mut self, game: ActiveGame, outcome: Outcome) -> Continuation {
        let Some(outside) = self.stacks.beneath_game(game.stack) else {
            return Continuation::OVER;
        };
        self.meet(Goal::Finish(game.step, outcome));
        if game.play.is_fatal(outcome) {
            self.stop(Goal::GameOver);
        }
        if game.play.game.is_deadly {
            self.raise_the_fallen();
        }
        if let Some(foes) = &game.declared.opposition {
            self.reward(outside, foes, outcome);
        }
        for &fact in &game.play.last_facts {
            self.assign(Fact::Last(game.step, fact), Read::Game(fact));
        }
        self.take_branch_or_go_below(outside, game.step, game.play.branch(outcome))
    }

    /// A win brings gold, drops and experience, and peace only the experience.
    fn reward(&mut self, outside: StackId, foes: &Opposition, outcome: Outcome) {
        if outcome == Outcome::Win {
            self.pay_spoils(foes);
        }
        let experience = self.total_of_foes(foes, |enemy| enemy.xp);
        if matches!(outcome, Outcome::Win | Outcome::Peace) && experience.constant() != Some(0) {
            self.set_stat(outside, None, Stat::Xp, |xp| xp.plus(experience.clone()));
        }
    }
}

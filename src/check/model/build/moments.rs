//! The moments of a game that an entry of `during` waits for, and what each needs in order to come.

use super::ModelBuilder;
use super::foes::FallingFoe;
use super::games::ActiveGame;
use super::interludes::MomentGroup;
use super::stats::bare_stat;
use crate::check::model::point::StepPhase;
use crate::check::model::{EdgeKind, Fact, PointId, SCORE, Term};
use crate::rules::expr::{Op, Read, Stat};
use crate::rules::games::{Bounds, GameMoment, Means, Opposition, Outcome, Use};

/// With more turns than this, a game counts as having no limit, since no proof could count so far.
const MAX_COUNTED_TURNS: i64 = 100;

/// What brings some moments about.
#[derive(Clone, Copy)]
enum MomentCause<'g> {
    /// Play itself, which needs nothing.
    Play,
    Use(&'g Use),
    FoeFalls(&'g Opposition, FallingFoe),
    MemberFalls(&'g Opposition),
}

/// The most turns that a game can have, if some entry could fire more often without that limit.
pub(super) fn turn_limit(game: ActiveGame) -> Option<i64> {
    let has_repeating_entry = game.play.during.iter().any(|entry| entry.repeats);
    let most = game.declared.most_turns?;
    (has_repeating_entry && most <= MAX_COUNTED_TURNS).then_some(most)
}

impl ModelBuilder<'_> {
    /// The edges from the point at which play may bring any moment that an entry waits for.
    pub(super) fn add_moment_edges(&mut self, point: PointId, game: ActiveGame) {
        let declared = game.declared;
        self.add_plain_edge(point, |_| game.at(StepPhase::Prompt));
        self.add_attrition_edges(point, game, |_| game.at(StepPhase::Moment));
        for &moments in &declared.moments {
            self.add_edges_for_group(point, game, MomentGroup::midgame(moments), None);
        }
        let mut endings = Vec::new();
        for &(outcome, moments) in &declared.last_moments {
            if let Some(scores) = declared.scores(outcome)
                && !endings.contains(&(moments, scores.clone()))
            {
                self.add_edges_for_group(point, game, MomentGroup::ending(moments), Some(&scores));
                endings.push((moments, scores));
            }
        }
    }

    /// An edge for each cause of some moments. If the game is about to end as they come, it has one of `last_scores`.
    fn add_edges_for_group(
        &mut self,
        point: PointId,
        game: ActiveGame,
        group: MomentGroup,
        last_scores: Option<&Bounds>,
    ) {
        if !group.is_awaited_in(game.play) {
            return;
        }
        let ends_turn = group.moments.contains(&GameMoment::TurnOver);
        let limit = if ends_turn { turn_limit(game) } else { None };
        for (cause, mut is_possible) in self.causes_of(game, group.moments) {
            if let Some(limit) = limit {
                is_possible = is_possible.and(Term::from(Fact::TurnsOver).op(Op::Less, limit));
            }
            self.add_edge(point, EdgeKind::Course, is_possible, |builder| {
                if let Some(scores) = last_scores {
                    builder.vary_score(game.declared, scores);
                    builder.vary_last_facts(game.declared);
                    builder.assign(Fact::Ending, true);
                } else {
                    builder.vary_running_game(game.declared);
                }
                if limit.is_some() {
                    builder.increase(Fact::TurnsOver, 1);
                }
                builder.bring_about(game, cause);
                builder.announce(game, group)
            });
        }
    }

    /// All that can bring some moments about, each with the condition that it can happen.
    fn causes_of<'g>(&self, game: ActiveGame<'g>, moments: &[GameMoment]) -> Vec<(MomentCause<'g>, Term)> {
        let mut causes = Vec::new();
        for used in game.declared.uses.iter().filter(|used| used.moments == moments) {
            causes.push((MomentCause::Use(used), self.is_at_hand(used.means)));
        }
        if let Some(foes) = self.foes_to_fell(game)
            && foes.fall == moments
        {
            for (foe, stands) in self.falling_foes(game) {
                causes.push((MomentCause::FoeFalls(foes, foe), stands));
            }
            let other_falls = if foes.can_undo_falls {
                MomentCause::Play
            } else {
                MomentCause::MemberFalls(foes)
            };
            causes.push((other_falls, Term::TRUE));
        }
        if causes.is_empty() {
            causes.push((MomentCause::Play, Term::TRUE));
        }
        causes
    }

    fn bring_about(&mut self, game: ActiveGame, cause: MomentCause) {
        match cause {
            MomentCause::Play => {}
            MomentCause::Use(used) => {
                self.use_up(used);
                if game.declared.wounds {
                    self.wound_party();
                }
            }
            MomentCause::FoeFalls(foes, foe) => self.fell(foes, foe),
            MomentCause::MemberFalls(foes) => {
                let characters = &self.story.catalog.characters;
                let members: Vec<String> = self.fighters().map(|who| characters.name(who).to_owned()).collect();
                if let Some(fallen) = self.tracked_by_name(foes.fallen_fact) {
                    self.choose_word(fallen, &members);
                }
            }
        }
    }

    /// The condition that the party can use an item or a skill.
    pub(super) fn is_at_hand(&self, means: Means) -> Term {
        let catalog = &self.story.catalog;
        let id = match means {
            Means::Item(item) => return self.has_spare(item),
            Means::Skill(skill) => skill,
        };
        let skill = &catalog.skills[id];
        let learners = self
            .fighters()
            .filter(|&who| catalog.characters[who].skills.contains(&id));
        Term::any(learners.map(|who| {
            let mut can_use = Term::from(Read::InParty(who));
            if skill.level > 1 {
                can_use = can_use.and(bare_stat(who, Stat::Level).op(Op::AtLeast, skill.level));
            }
            if skill.cost > 0 {
                can_use = can_use.and(bare_stat(who, Stat::Mp).op(Op::AtLeast, skill.cost));
            }
            can_use
        }))
    }

    /// Notes a use in its fact, and takes away the item if it is one. What a skill costs is part of the party's wounds.
    pub(super) fn use_up(&mut self, used: &Use) {
        if let Means::Item(item) = used.means {
            self.remove_items(item, 1);
        }
        if let Some(fact) = self.tracked_by_name(used.fact) {
            self.assign(
                fact,
                self.model.texts.number_of_text(used.means.name(&self.story.catalog)),
            );
        }
    }

    /// The edges from the point at which a game that was about to end is judged again. It may end as its score allows, or an
    /// interlude may have kept it going, or it may have more moments to bring first.
    pub(super) fn add_judgement_edges(&mut self, point: PointId, game: ActiveGame) {
        let declared = game.declared;
        for &(outcome, ref scores) in &declared.results {
            let has_last_moments = declared.last_moments.iter().any(|&(known, _)| known == outcome);
            // A game over is no way out, and leads to nothing else.
            if !has_last_moments || game.play.is_fatal(outcome) {
                continue;
            }
            let is_high_enough = Term::from(SCORE).op(Op::AtLeast, *scores.start());
            let is_low_enough = Term::from(SCORE).op(Op::AtMost, *scores.end());
            let can_end = is_high_enough.and(is_low_enough).and(self.can_end_in(game, outcome));
            self.add_edge(point, EdgeKind::Course, can_end, |builder| {
                builder.end_game(game, outcome)
            });
        }
        self.add_plain_edge(point, |builder| {
            builder.assign(Fact::Ending, false);
            builder.vary_running_game(declared);
            builder.test_entries(game)
        });
        if declared.opposition.is_some() {
            self.add_plain_edge(point, |builder| {
                builder.assign(Fact::Ending, false);
                game.at(StepPhase::Moment)
            });
        }
    }

    /// The condition that a game can come to an outcome by itself as things stand.
    pub(super) fn can_end_in(&self, game: ActiveGame, outcome: Outcome) -> Term {
        if outcome == Outcome::Win {
            self.are_foes_beaten(game)
        } else {
            Term::TRUE
        }
    }
}

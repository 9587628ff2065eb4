//! Winning a fight by beam search. Each layer is one turn of the player's, and keeps the few positions that stand best.
//!
//! Positions that differ in statuses, or in what the story has done, are not compared with each other: the beam takes the
//! best of each kind in turn. That keeps a turn spent on a shield or on talking alive until it pays.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use super::GameAim;
use super::game_search::{GameSearch, Position};
use crate::play::controller::{Action, State, Waiting};
use crate::rules::games::{FightReport, Means, Outcome};

/// A search is given up after this many turns in a row in which it has got nowhere.
const MAX_IDLE_TURNS: usize = 150;
/// The work that may go into one game of a skill.
const SKILL_GAME_EFFORT: usize = 400_000;
/// The most games of skills that are looked through in a row, before the player has a turn.
const MAX_SKILL_GAMES: usize = 8;

/// How one search goes about a fight.
#[derive(Clone, Copy)]
struct Tactics {
    /// How many positions are kept for each turn.
    width: usize,
    /// How much the party's safety counts, in percent of what beating the foes does.
    caution: i64,
    uses_items: bool,
    plays_skill_games: bool,
}

const fn tactics(width: usize, caution: i64, uses_items: bool, plays_skill_games: bool) -> Tactics {
    Tactics {
        width,
        caution,
        uses_items,
        plays_skill_games,
    }
}

/// The searches that are tried in turn. The first keeps the party's items for later.
const SEARCHES: [Tactics; 10] = [
    tactics(1, 30, false, false),
    tactics(1, 100, true, false),
    tactics(1, 50, true, true),
    tactics(4, 200, true, false),
    tactics(5, 40, true, true),
    tactics(16, 100, true, false),
    tactics(20, 30, true, true),
    tactics(60, 80, true, true),
    tactics(200, 40, true, true),
    tactics(800, 80, true, true),
];

/// One search, with what it measures positions by.
struct Beam {
    tactics: Tactics,
    /// The hit points that the foes began with.
    foes_at_start: i64,
    /// How much hurting the foes counts, in percent. An aim other than a win may need them alive.
    aggression: i64,
    /// The moves that lead to using an item, if items are being kept.
    avoided: Vec<Action>,
    /// The fingerprints of all that the story has been seen to do.
    stories_seen: HashSet<u64>,
}

/// A position after a turn, with what it is ranked by.
struct Candidate {
    position: Position,
    wanted_interludes: usize,
    /// Whether the story has done something here that the beam has not seen.
    has_new_story: bool,
    /// How many better candidates there are of its kind.
    rank_in_kind: usize,
    /// A fingerprint of all that the story has done. Together with the situation, it is the candidate's kind.
    story: u64,
    /// The situation that the fight's report gives.
    situation: u64,
    value: i64,
    headway: i64,
}

impl GameSearch<'_, '_> {
    /// How the fight stands in a state, if the game is one.
    pub(super) fn fight_report(&self, state: &State) -> Option<FightReport> {
        let presenter = self.player.scene.presenter(&state.now.world);
        self.game(state)?.game.fight_report(presenter)
    }

    /// Searches with ever wider beams.
    pub(super) fn fight(&mut self, start: &Position) {
        let foes_at_start = self
            .fight_report(&start.state)
            .map_or(1, |report| report.remaining.max(1));
        let aggressions: &[i64] = if self.aim.is_only_to_win() { &[100] } else { &[100, 0] };
        for mut tactics in SEARCHES {
            tactics.plays_skill_games |= self.player.plays_skill_games;
            let mut has_dropped_any = !tactics.uses_items;
            for &aggression in aggressions {
                let mut beam = Beam {
                    tactics,
                    foes_at_start,
                    aggression,
                    avoided: if tactics.uses_items {
                        Vec::new()
                    } else {
                        self.moves_to_items()
                    },
                    stories_seen: HashSet::default(),
                };
                has_dropped_any |= self.search_with(&mut beam, start);
            }
            // A wider beam would find no more.
            if self.is_done() || (!has_dropped_any && tactics.plays_skill_games) {
                return;
            }
        }
    }

    fn moves_to_items(&self) -> Vec<Action> {
        let story = self.player.scene.story;
        let uses = story.play(self.step).map(|play| play.declaration(&story.catalog).uses);
        let of_items = uses
            .into_iter()
            .flatten()
            .filter(|used| matches!(used.means, Means::Item(_)));
        of_items
            .filter_map(|used| used.moves.into_iter().next().map(Action::Move))
            .collect()
    }

    /// Searches until no position is left. Tells whether any was dropped for want of room.
    fn search_with(&mut self, beam: &mut Beam, start: &Position) -> bool {
        let mut has_dropped_any = false;
        let mut layer = Vec::from_iter(self.finish_skill_games(start.clone(), beam.tactics.plays_skill_games));
        let mut best_headway = 0;
        let mut idle_turns = 0;
        while !layer.is_empty() && idle_turns < MAX_IDLE_TURNS && !self.is_done() {
            let mut candidates = Vec::new();
            for position in &layer {
                self.add_turns(beam, position, &mut candidates);
            }
            self.rank(&mut candidates);
            idle_turns += 1;
            layer.clear();
            for candidate in candidates {
                if layer.len() == beam.tactics.width || self.is_done() {
                    has_dropped_any = true;
                    break;
                }
                let is_new_story = beam.stories_seen.insert(candidate.story);
                if is_new_story || candidate.headway > best_headway {
                    best_headway = best_headway.max(candidate.headway);
                    idle_turns = 0;
                }
                layer.extend(self.finish_skill_games(candidate.position, true));
            }
        }
        has_dropped_any
    }

    /// Adds every way to take one turn from a position, through all of the turn's menus.
    fn add_turns(&mut self, beam: &Beam, from: &Position, candidates: &mut Vec<Candidate>) {
        for action in self.moves(&from.state) {
            if self.is_done() || beam.avoided.contains(&action) {
                continue;
            }
            let mut next = self.advance(from, Some(action));
            if !beam.tactics.plays_skill_games {
                next = next.and_then(|next| self.finish_skill_games(next, false));
            }
            let Some(next) = next else { continue };
            let is_in_menus = next
                .state
                .game()
                .is_some_and(|running| !running.game.is_between_turns());
            if is_in_menus && next.state.outer_game().is_none() && next.state.waiting == Waiting::Move {
                self.add_turns(beam, &next, candidates);
            } else {
                candidates.push(self.judge(beam, next));
            }
        }
    }

    /// Judges a position. The games of skills are slow to play, so one that waits at such a game is judged as if that
    /// had gone well, and only those that are kept play it.
    fn judge(&mut self, beam: &Beam, position: Position) -> Candidate {
        let mut hoped_for = position.state.clone();
        for _ in 0..MAX_SKILL_GAMES {
            let Some((_, after)) = self.best_skill_outcome(&hoped_for) else {
                break;
            };
            hoped_for = after;
        }
        let report = self.fight_report(&hoped_for);
        let story = self.fingerprint_of_story(&hoped_for);
        Candidate {
            wanted_interludes: self.wanted_interludes_run(&hoped_for),
            has_new_story: !beam.stories_seen.contains(&story),
            rank_in_kind: 0,
            story,
            situation: report.map_or(0, |report| report.situation),
            value: report.map_or(0, |report| {
                let offence =
                    i128::from(report.headway) * i128::from(FightReport::SAFE) / i128::from(beam.foes_at_start);
                beam.aggression * offence as i64 + beam.tactics.caution * report.safety
            }),
            headway: report.map_or(0, |report| report.headway),
            position,
        }
    }

    /// Puts the candidates in the order in which they are to be kept.
    fn rank(&self, candidates: &mut [Candidate]) {
        candidates.sort_by_key(|candidate| Reverse(candidate.value));
        let mut counts = HashMap::default();
        for candidate in candidates.iter_mut() {
            let count = counts.entry((candidate.story, candidate.situation)).or_insert(0);
            candidate.rank_in_kind = *count;
            *count += 1;
        }
        // Unless the aim is simply to win, it depends on the story's own steps, so whatever is new in those is
        // worth following.
        let seeks_novelty = !self.aim.is_only_to_win();
        candidates.sort_by_key(|candidate| {
            let is_sought = seeks_novelty && candidate.has_new_story;
            (
                candidate.rank_in_kind,
                Reverse(candidate.wanted_interludes),
                Reverse(is_sought),
            )
        });
    }

    /// If a state waits at the game of a skill, the outcome of it that leaves the fight best, with the state after that.
    fn best_skill_outcome(&mut self, state: &State) -> Option<(Outcome, State)> {
        state.outer_game()?;
        let mut best = None;
        let mut best_value = None;
        for &outcome in &state.game()?.kind.outcomes {
            let mut after = state.clone();
            if self.act(&mut after, Some(Action::Settle(outcome, None))).is_err() {
                continue;
            }
            let value = self.fight_report(&after).map(|report| (report.headway, report.safety));
            if value > best_value {
                best_value = value;
                best = Some((outcome, after));
            }
        }
        best
    }

    /// Gets through the games of skills that a position waits at: for real if it `plays_them`, and otherwise
    /// by giving them up where that can be done. `None` if the battle is then over.
    pub(super) fn finish_skill_games(&mut self, mut position: Position, plays_them: bool) -> Option<Position> {
        while position.state.outer_game().is_some() {
            let inner = position.state.game()?;
            let can_give_up = inner.kind.surrender().is_some();
            let mut moves = vec![Action::GiveUp];
            if plays_them || !can_give_up {
                let aim = GameAim {
                    outcome: self.best_skill_outcome(&position.state).map(|(outcome, _)| outcome),
                    is_flexible: true,
                    ..GameAim::default()
                };
                let mut keep = |found: &[Action]| {
                    moves = found.to_vec();
                    true
                };
                GameSearch::new(self.player, inner, &aim, SKILL_GAME_EFFORT, &mut keep)
                    .run(&position.state)
                    .ok()?;
            }
            if self.is_done() || moves.is_empty() {
                return None;
            }
            position = self.play_moves(&position, &moves)?;
        }
        Some(position)
    }
}

//! The `play` step: a game, and the steps for its outcomes.

use super::shape::KeyedStep;
use super::{StepCompiler, StepSite, interludes, settings};
use crate::base::diagnostic::Code;
use crate::base::id::{BlockId, Fingerprint, GameFactId, GameId, StepId};
use crate::base::yaml::{MapEntry, Node};
use crate::rules::expr::Read;
use crate::rules::games::{GameKind, Outcome};
use crate::story::format::step_keys;
use crate::story::load::read::FactScope;
use crate::story::load::read::nodes::entry_named;
use crate::story::{Aspect, DuringEntry, GameAction, Play, StepKind, Symbol, Tables};

/// The lists of steps that a `play` step holds.
struct PlayBranches {
    during: Vec<DuringEntry>,
    actions: Vec<GameAction>,
    outcomes: Vec<(Outcome, BlockId)>,
}

impl StepCompiler<'_, '_> {
    /// Adds a `play` step, unless its game is unknown.
    pub(super) fn add_play(&mut self, site: StepSite, step: KeyedStep) -> Option<StepId> {
        let node = step.node;
        if matches!(self.facts, FactScope::During(_)) {
            let hint = "end this one first, with an `outcome` or a `goto`";
            self.report
                .fault(Code::Type, step.main.span, "a game cannot start inside a game", hint);
        }
        let Some(game_id) = self.reader().game_named(&step.main.node) else {
            // The rest is still read, for its faults and its names.
            self.play_branches(None, None, node);
            self.reader().music_at(node, step_keys::MUSIC);
            return None;
        };

        let mut play = self.game_with_settings(game_id, step);
        let id = self.add_step(site, StepKind::Play(Box::new(play.clone())));

        let branches = self.play_branches(Some(id), Some(game_id), node);
        play.music = self.reader().music_at(node, step_keys::MUSIC);
        play.commands = interludes::planned_commands(self.tables, &branches.during, &branches.actions);
        play.last_facts = facts_asked(self.tables, &play.game, &branches.outcomes);
        play.has_timed_entries = branches.during.iter().any(DuringEntry::is_timed);
        play.during = branches.during;
        play.actions = branches.actions;
        play.branches = branches.outcomes;

        self.check_interludes(&play, node);
        self.tables.steps[id].kind = StepKind::Play(Box::new(play));
        Some(id)
    }

    /// A game as the `play` and `with` of a step or a skill set it up, with no steps of its own yet.
    pub(super) fn game_with_settings(&mut self, game_id: GameId, step: KeyedStep) -> Play {
        let faults_before = self.report.count();
        let play = Play {
            game: self.tables.games[game_id].clone(),
            with: settings::read_settings(&mut self.reader(), game_id, step),
            music: None,
            during: Vec::new(),
            has_timed_entries: false,
            actions: Vec::new(),
            commands: Vec::new(),
            branches: Vec::new(),
            last_facts: Vec::new(),
            strengths: Vec::new(),
        };
        let are_settings_sound = self.report.count() == faults_before;
        let settings = play.constant_settings();
        if are_settings_sound && let Err(refusal) = (play.game.check)(&settings, &self.tables.catalog) {
            let with = step.node.get(step_keys::SETTINGS.name);
            let setting = with.and_then(|with| with.get(refusal.setting));
            let span = setting.map_or(step.main.span, |setting| setting.span);
            self.report.fault(Code::Type, span, refusal.message, refusal.hint);
        }
        self.tables.uses_gold |= (play.game.shows_gold)(&settings);
        play
    }

    /// Compiles the lists of the step `play`. Where the game is unknown, any game's outcomes and facts will do.
    fn play_branches(&mut self, play: Option<StepId>, game_id: Option<GameId>, node: &Node) -> PlayBranches {
        let game = game_id.map(|id| self.tables.games[id].clone());
        let game = game.as_deref();
        let running = FactScope::During(game_id);
        PlayBranches {
            during: self.with_facts(running, |compiler| compiler.during_entries(play, game, node)),
            actions: self.with_facts(running, |compiler| compiler.actions(play, game, node)),
            outcomes: self.with_facts(FactScope::After(game_id), |compiler| {
                compiler.outcome_branches(play, game, node)
            }),
        }
    }

    /// The steps for each outcome that has any, in the order in which saves count them.
    fn outcome_branches(
        &mut self,
        play: Option<StepId>,
        game: Option<&GameKind>,
        node: &Node,
    ) -> Vec<(Outcome, BlockId)> {
        let outcomes = self.tables.outcomes_of(game).into_iter();
        let written: Vec<(Outcome, &MapEntry)> = outcomes
            .filter_map(|(name, outcome)| Some((outcome, entry_named(node, name)?)))
            .collect();
        let mut branches = Vec::new();
        for (outcome, entry) in written {
            self.report.note_use(Symbol::Outcome(outcome), entry.span);
            let block = self.branch(play, Fingerprint::of(&entry.key), entry.node.items());
            if !self.tables.blocks[block].steps.is_empty() {
                branches.push((outcome, block));
            }
        }
        branches
    }
}

/// The facts of a game that the steps for its outcomes ask for.
fn facts_asked(tables: &Tables, game: &GameKind, branches: &[(Outcome, BlockId)]) -> Vec<GameFactId> {
    let catalog = &tables.catalog;
    let mut reads = Vec::new();
    for step in branches.iter().flat_map(|&(_, block)| tables.steps_within(block)) {
        step.account(|aspect| match aspect {
            Aspect::Reads(expr) => reads.extend(expr.reads()),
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

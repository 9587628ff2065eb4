//! A skill's `play`, `with` and `strength`. They become a `play` step of the skill's own, so that saves, cheats and
//! the front ends treat its game like any other.

use super::shape::{KeyedStep, StepShape};
use super::{StepCompiler, StepSite, fingerprints};
use crate::base::diagnostic::Code;
use crate::base::id::{GameId, SkillId, StepId};
use crate::base::yaml::{MapEntry, Node};
use crate::rules::expr::Type;
use crate::rules::games::Outcome;
use crate::story::format::{StepName, skill};
use crate::story::load::entries::combat::game_with_enemies;
use crate::story::load::passes::renames::FormerIds;
use crate::story::load::read::nodes::{entry_at, entry_named};
use crate::story::load::read::{FactScope, ValueReader};
use crate::story::{Condition, Owner, StepKind, Symbol};

/// The step that plays a skill's game, if it has a sound one.
pub fn compile_skill_game(
    reader: &mut ValueReader,
    former_ids: &FormerIds,
    id: SkillId,
    entry: &MapEntry,
) -> Option<StepId> {
    let step = KeyedStep {
        node: &entry.node,
        main: entry_at(&entry.node, skill::PLAY)?,
        shape: StepShape::Named(StepName::Play),
    };
    let mut compiler = StepCompiler::begin(reader, former_ids, Owner::Skill(id));
    let added = compiler.add_skill_game(step);
    compiler.finish(entry.span);
    added
}

impl StepCompiler<'_, '_> {
    fn add_skill_game(&mut self, step: KeyedStep) -> Option<StepId> {
        let name = &step.main.node;
        let game_id = self.reader().game_named(name)?;
        if !self.tables.games[game_id].is_minigame() {
            let message = format!("a {} cannot be played inside a battle", self.tables.games.name(game_id));
            let hint = "name snake, blackjack, tictactoe, or one of your own `games`";
            return self.report.fail(Code::Type, name.span, message, hint);
        }
        let in_battle = FactScope::During(game_with_enemies(self.tables));
        let mut play = self.with_facts(in_battle, |compiler| compiler.game_with_settings(game_id, step));
        if (play.game.shows_gold)(&play.constant_settings()) {
            let message = "a game inside a battle cannot be played for gold";
            self.report
                .fault(Code::Type, name.span, message, "let it be played for `chips`");
        }
        if let Some(strength) = step.node.get(skill::STRENGTH.name) {
            play.strengths = self.strengths(game_id, strength);
        }
        let site = StepSite::new(self.root, name.span, fingerprints::of_keyed_step(self.tables, step));
        let id = self.add_step(site, StepKind::Play(Box::new(play)));
        self.keep_former_fingerprints(id, StepName::Play, step.node.entries());
        Some(id)
    }

    fn strengths(&mut self, game_id: GameId, node: &Node) -> Vec<(Outcome, Condition)> {
        let game = self.tables.games[game_id].clone();
        let names = game.outcomes.iter().map(|&outcome| game.outcome_name(outcome));
        let noun = format!("the `strength` of {}", game.name);
        self.report.check_keys(node, &noun, names.clone());

        let mut strengths = Vec::new();
        for (&outcome, name) in game.outcomes.iter().zip(names) {
            self.report.require(node, name, &noun, node.span);
            let Some(entry) = entry_named(node, name) else {
                continue;
            };
            self.report.note_use(Symbol::Outcome(outcome), entry.span);
            let mut reader = self.reader();
            let mut reader = reader.with_facts(FactScope::After(Some(game_id)));
            if let Some(strength) = reader.expression(&entry.node, Type::Number) {
                strengths.push((outcome, strength));
            }
        }
        strengths
    }
}

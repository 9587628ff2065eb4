//! The foes of a battle: who is faced, who still stands, and what beating them brings.
//!
//! They are followed only where the story can tell the difference: if a command changes them, or if an entry does something
//! when one falls.

use std::collections::BTreeMap;

use foldhash::HashSet;

use super::ModelBuilder;
use super::games::ActiveGame;
use crate::base::id::{EnemyId, Id, StepId};
use crate::check::model::stack::StackId;
use crate::check::model::{Fact, GOLD, Term};
use crate::rules::expr::{Op, Read};
use crate::rules::games::{GameCommand, Opposition};
use crate::rules::world::Enemy;
use crate::story::{DuringEntry, Story};

/// The temporary for whether a summons finds room.
const FINDS_ROOM: Fact = Fact::Scratch(0);

/// One of the foes that can fall.
#[derive(Clone, Copy)]
pub(super) enum FallingFoe {
    First(EnemyId),
    Beside(EnemyId),
}

/// The `play` steps with an entry that waits for a fall and does more than speak, but for some whose win is `granted`.
pub(super) fn games_won_by_felling(story: &Story, granted: &[StepId]) -> HashSet<StepId> {
    let mut steps = HashSet::default();
    for step in story.steps.ids() {
        let Some(play) = story.play(step) else { continue };
        let Some(foes) = play.declaration(&story.catalog).opposition else {
            continue;
        };
        let acts_on_fall = |entry: &DuringEntry| {
            entry.hears(foes.fall, true) && (entry.outcome.is_some() || !story.only_speaks(entry.body))
        };
        if play.during.iter().any(acts_on_fall) && !granted.contains(&step) {
            steps.insert(step);
        }
    }
    steps
}

/// The condition that the first foe is in some form.
fn has_form(foes: &Opposition, form: EnemyId) -> Term {
    if foes.first_foe_forms.len() == 1 {
        return Term::TRUE;
    }
    Term::from(Fact::FirstFoe).op(Op::Equal, form.index() as i64)
}

fn listed_count(foes: &Opposition, kind: EnemyId) -> i64 {
    foes.others.iter().filter(|&&other| other == kind).count() as i64
}

/// How many of each kind of foe have been faced, with the first foe in its present form.
fn faced_counts(foes: &Opposition) -> Vec<(EnemyId, Term)> {
    let mut counts = Vec::new();
    for &form in &foes.first_foe_forms {
        counts.push((form, has_form(foes, form)));
    }
    for kind in foes.kinds_beside() {
        if foes.summonable.contains(&kind) {
            counts.push((kind, Fact::Faced(kind).into()));
        } else {
            counts.push((kind, listed_count(foes, kind).into()));
        }
    }
    counts
}

impl ModelBuilder<'_> {
    /// A game's foes, if it is won only once they have all fallen.
    pub(super) fn foes_to_fell<'g>(&self, game: ActiveGame<'g>) -> Option<&'g Opposition> {
        if !self.model.won_by_felling.contains(&game.step) {
            return None;
        }
        game.declared.opposition.as_ref()
    }

    /// Whether the model counts the foes that fall in the game that is running on a stack.
    fn follows_falls(&self, stack: StackId) -> bool {
        let step = self.stacks.game(stack);
        step.is_some_and(|step| self.model.won_by_felling.contains(&step))
    }

    /// Puts the foes in their places as a game starts.
    pub(super) fn reset_foes(&mut self, game: ActiveGame) {
        let Some(foes) = &game.declared.opposition else { return };
        if !foes.can_change() && self.foes_to_fell(game).is_none() {
            return;
        }
        if let Some(first) = foes.first_foe_forms.first() {
            self.assign(Fact::FirstFoe, first.index() as i64);
        }
        self.assign(Fact::FirstFoeStands, true);
        for kind in foes.kinds_beside() {
            self.assign(Fact::Standing(kind), listed_count(foes, kind));
            self.assign(Fact::Faced(kind), listed_count(foes, kind));
        }
    }

    /// Does to the foes what a command such as `become` does.
    pub(super) fn command_foes(&mut self, stack: StackId, foes: &Opposition, command: GameCommand) {
        match command {
            GameCommand::Become(form) => {
                self.assign(Fact::FirstFoe, form.index() as i64);
                self.assign(Fact::FirstFoeStands, true);
            }
            GameCommand::Summon(kind) => self.summon(stack, foes, kind),
            GameCommand::Set(..) | GameCommand::Fell(_) => {}
        }
    }

    fn summon(&mut self, stack: StackId, foes: &Opposition, kind: EnemyId) {
        let standing = Term::sum(foes.kinds_beside().into_iter().map(|kind| Fact::Standing(kind).into()));
        let has_room = standing.op(Op::Less, foes.room);
        // A foe may have fallen that is still counted: one whose fall is yet to be heard of, or any if falls are not followed.
        if self.follows_falls(stack) {
            self.assign(FINDS_ROOM, has_room.or(Term::UNKNOWN_TRUTH));
        } else {
            self.choose(FINDS_ROOM, has_room, true);
        }
        self.increase(Fact::Standing(kind), FINDS_ROOM);
        self.increase(Fact::Faced(kind), FINDS_ROOM);
    }

    /// Has a `set` give the first foe some hit points. With none, its fall is still to be heard of.
    pub(super) fn set_life(&mut self, stack: StackId, hit_points: Term) {
        if self.follows_falls(stack) {
            self.assign(
                Fact::FirstFoeStands,
                hit_points.op(Op::Greater, 0).or(Fact::FirstFoeStands),
            );
        }
    }

    /// Each foe that can fall, with the condition that it stands.
    pub(super) fn falling_foes(&self, game: ActiveGame) -> Vec<(FallingFoe, Term)> {
        let mut falling = Vec::new();
        let Some(foes) = self.foes_to_fell(game) else {
            return falling;
        };
        for &form in &foes.first_foe_forms {
            falling.push((FallingFoe::First(form), has_form(foes, form).and(Fact::FirstFoeStands)));
        }
        for kind in foes.kinds_beside() {
            falling.push((
                FallingFoe::Beside(kind),
                Term::from(Fact::Standing(kind)).op(Op::Greater, 0),
            ));
        }
        falling
    }

    pub(super) fn fell(&mut self, foes: &Opposition, foe: FallingFoe) {
        let (FallingFoe::First(kind) | FallingFoe::Beside(kind)) = foe;
        if let Some(fallen) = self.tracked_by_name(foes.fallen_fact) {
            self.assign(
                fallen,
                self.model.texts.number_of_text(self.story.catalog.enemies.name(kind)),
            );
        }
        if let FallingFoe::Beside(kind) = foe {
            self.increase(Fact::Standing(kind), -1);
            return;
        }
        self.assign(Fact::FirstFoeStands, false);
        if let Some(life) = self.tracked_by_name(foes.life_fact) {
            self.assign(life, 0);
        }
    }

    /// The condition that no foe keeps a game from being won.
    pub(super) fn are_foes_beaten(&self, game: ActiveGame) -> Term {
        let Some(foes) = self.foes_to_fell(game) else {
            return Term::TRUE;
        };
        let mut are_beaten = Term::from(Fact::FirstFoeStands).not();
        for kind in foes.kinds_beside() {
            are_beaten = are_beaten.and(Term::from(Fact::Standing(kind)).op(Op::Less, 1));
        }
        are_beaten
    }

    /// The sum of some number over the foes that have been faced.
    pub(super) fn total_of_foes(&self, foes: &Opposition, number: fn(&Enemy) -> i64) -> Term {
        let enemies = &self.story.catalog.enemies;
        let counts = faced_counts(foes).into_iter();
        Term::sum(counts.map(|(kind, count)| count.op(Op::Multiply, number(&enemies[kind]))))
    }

    /// Pays the gold and the drops of a win.
    pub(super) fn pay_spoils(&mut self, foes: &Opposition) {
        self.increase(GOLD, self.total_of_foes(foes, |enemy| enemy.gold));
        let mut drops = BTreeMap::new();
        for (kind, count) in faced_counts(foes) {
            for &(item, percent) in &self.story.catalog.enemies[kind].drops {
                let (sure, possible): &mut (Vec<Term>, Vec<Term>) = drops.entry(item).or_default();
                if percent >= 100 {
                    sure.push(count.clone());
                }
                if percent > 0 {
                    possible.push(count.clone());
                }
            }
        }
        for (item, (sure, possible)) in drops {
            let owned = Term::from(Read::Count(item));
            self.choose(
                Read::Count(item),
                owned.clone().plus(Term::sum(sure)),
                owned.plus(Term::sum(possible)),
            );
        }
    }
}

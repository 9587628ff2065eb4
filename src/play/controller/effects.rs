//! The steps that change what the player has or sees, and the dice that they throw.

use super::{Cue, Portrait, Roll, SceneController, Stage, State, Stop};
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::id::{BackgroundId, BlockId, CharacterId, ItemId};
use crate::rules::expr::{Assignment, Env, Read, Target, Value};
use crate::rules::games::GameCommand;
use crate::rules::world::{Dice, Face, Ledger};
use crate::story::{Side, Transition};

/// The work of any statement of a `set`, to which its length is added.
const STATEMENT_WORK: usize = 16;
/// How many bytes of a text that a `set` makes count as one unit of work.
const TEXT_BYTES_PER_WORK: usize = 16;

impl SceneController<'_> {
    /// Changes the world, and passes on what the player should be told.
    pub(super) fn change(&mut self, state: &mut State, change: impl FnOnce(&mut Ledger)) {
        let members_can_fall = state.game().is_some_and(|running| running.kind.is_deadly);
        let mut ledger = Ledger {
            members_can_fall,
            ..Ledger::new(&mut state.now.world, &self.story.catalog)
        };
        change(&mut ledger);
        self.cues.extend(ledger.notices.into_iter().map(Cue::Notice));
    }

    /// Gives an item and puts it on somebody: the first in the party with stats, unless another is named.
    pub(super) fn give_and_wear(
        &mut self,
        state: &mut State,
        item: ItemId,
        who: Option<CharacterId>,
    ) -> Result<(), Stop> {
        let Some(who) = who.or_else(|| state.now.world.roster(&self.story.catalog).next()) else {
            let span = self.story.steps[state.now.at].span;
            let fault = Diagnostic::new(Code::Runtime, span, "there is nobody in the party to wear this")
                .hint("say who with `for`, or `join` a character with stats first");
            return Err(fault.into());
        };
        self.change(state, |ledger| {
            ledger.add_item(item, 1);
            ledger.wear(who, item);
        });
        Ok(())
    }

    pub(super) fn heal(&mut self, state: &mut State, who: Option<CharacterId>) -> Result<(), Stop> {
        for who in self.members(state, who) {
            self.change_member(state, who, |ledger| ledger.heal(who))?;
        }
        Ok(())
    }

    /// Changes a member's numbers, and tells the running game if that fells them or raises them.
    fn change_member(
        &mut self,
        state: &mut State,
        who: CharacterId,
        change: impl FnOnce(&mut Ledger),
    ) -> Result<(), Stop> {
        let was_standing = state.now.world.members[who].hp > 0;
        self.change(state, change);
        let is_standing = state.now.world.members[who].hp > 0;
        if is_standing != was_standing {
            self.in_game(state, |running, cx| {
                running.agenda.has_moved = true;
                running.game.member_fell_or_rose(who, cx);
            })?;
        }
        Ok(())
    }

    /// One character, or with `None` every party member with stats.
    fn members(&self, state: &State, who: Option<CharacterId>) -> Vec<CharacterId> {
        match who {
            Some(who) => vec![who],
            None => state.now.world.roster(&self.story.catalog).collect(),
        }
    }

    /// Carries out one statement of a `set`.
    pub fn assign(&mut self, state: &mut State, assignment: &Assignment, span: Span) -> Result<(), Stop> {
        self.loop_guard.work += STATEMENT_WORK + span.range().len();
        let operand = self.right_side(state, assignment, span)?;
        let updated = |old: &Value| match assignment.op {
            Some(op) => op.apply(old, &operand).map_err(|trouble| Stop::from(trouble.at(span))),
            None => Ok(operand.clone()),
        };
        match assignment.target {
            Target::Var(variable) => {
                let value = updated(&state.now.world.vars[variable])?;
                if let Value::Text(text) = &value {
                    self.loop_guard.work += text.len() / TEXT_BYTES_PER_WORK;
                }
                state.now.world.vars[variable] = value;
            }
            Target::Game(fact) => {
                let number = updated(&self.env(state).read(Read::Game(fact)))?.number();
                self.command(state, GameCommand::Set(fact, number))?;
            }
            Target::Gold => {
                let gold = updated(&Value::Number(state.now.world.gold))?.number();
                self.change(state, |ledger| ledger.set_gold(gold));
            }
            Target::Stat(who, stat) => {
                for who in self.members(state, who) {
                    let old = state.now.world.members[who].get(stat);
                    if old == 0 && assignment.spares_the_fallen() {
                        continue;
                    }
                    let number = updated(&Value::Number(old))?.number();
                    self.change_member(state, who, |ledger| ledger.set_stat(who, stat, number))?;
                }
            }
        }
        Ok(())
    }

    /// Works out the right side of a statement, which is the only expression that may throw the dice.
    fn right_side(&mut self, state: &mut State, assignment: &Assignment, span: Span) -> Result<Value, Stop> {
        let mut dice = state.now.dice.clone();
        let mut rolls = Vec::new();
        let value = assignment.value.value_with_dice(&self.env(state), &mut |low, high| {
            let value = self.loaded_roll(rolls.len()).unwrap_or_else(|| dice.between(low, high));
            rolls.push(Roll {
                step: state.now.at,
                range: (low, high),
                value,
            });
            value
        });
        state.now.dice = dice;
        for roll in rolls {
            self.accept_roll(roll)?;
        }
        value.map_err(|trouble| trouble.at(span).into())
    }

    /// Takes one of the branches of a `random` step, each of which comes with its weight.
    pub(super) fn random(&mut self, state: &mut State, arms: &[(i64, BlockId)]) -> Result<(), Stop> {
        let number = match self.loaded_roll(0) {
            Some(number) => number,
            None => draw_arm(&mut state.now.dice, arms),
        };
        self.accept_roll(Roll {
            step: state.now.at,
            range: (1, arms.len() as i64),
            value: number,
        })?;
        let (_, block) = arms[number as usize - 1];
        self.branch(state, Some(block));
        Ok(())
    }

    /// Puts a character on stage. A plain face lasts until their next `show`, and a layer's choice until another is named.
    pub(super) fn show_portrait(&self, state: &mut State, who: CharacterId, at: Option<Side>, mut face: Face) {
        if self.story.catalog.characters[who].is_layered {
            state.now.wardrobe.change(who, face);
            face = state.now.wardrobe.face(who);
        }
        state.now.stage.show(Portrait { who, face }, at);
    }

    /// Changes the background, which clears the stage.
    pub(super) fn set_scenery(&mut self, state: &mut State, background: BackgroundId, transition: Transition) {
        let before = state.now.stage;
        if before.background != Some(background) {
            // A menu keeps the last line over it, but not one that was said elsewhere.
            state.line = None;
        }
        state.now.stage = Stage {
            background: Some(background),
            music: self.story.backgrounds[background].music.unwrap_or(before.music),
            ..Stage::default()
        };
        self.cues.push(Cue::Scenery {
            from: before,
            to: background,
            transition,
        });
    }
}

/// The number, from 1, of an arm that is drawn by weight.
fn draw_arm(dice: &mut Dice, arms: &[(i64, BlockId)]) -> i64 {
    let total_weight = arms.iter().map(|(weight, _)| weight).sum();
    let mut left = dice.between(1, total_weight);
    let mut number = 1;
    for (weight, _) in arms {
        left -= weight;
        if left <= 0 {
            break;
        }
        number += 1;
    }
    number
}

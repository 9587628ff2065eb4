//! The steps that change what the player has or sees, and the dice that they throw.

use super::run::trouble;
use super::{Cue, Roll, SceneController, Stage, State, Stop};
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::rules::expr::{Assignment, Env, Op, Read, Target, Value};

use crate::base::id::{BackgroundId, BlockId, CharacterId, ItemId};
use crate::rules::world::Ledger;
use crate::story::Transition;

impl SceneController<'_> {
    /// Changes the world, and passes on what the player should be told.
    pub(super) fn change(&mut self, state: &mut State, change: impl FnOnce(&mut Ledger)) {
        let in_battle = state.game().is_some_and(|running| running.kind.is_deadly);
        let mut ledger = Ledger {
            members_can_fall: in_battle,
            ..Ledger::new(&mut state.now.world, &self.story.catalog)
        };
        change(&mut ledger);
        self.cues.extend(ledger.notices.into_iter().map(Cue::Notice));
    }

    pub(super) fn give_and_wear(
        &mut self,
        state: &mut State,
        item: ItemId,
        who: Option<CharacterId>,
    ) -> Result<(), Stop> {
        let who = who
            .or_else(|| state.now.world.fighters(&self.story.catalog).next())
            .ok_or_else(|| {
                let span = self.story.steps[state.now.at].span;
                Diagnostic::new(Code::Runtime, span, "there is nobody in the party to wear this")
                    .hint("say who with `for`, or `join` a character with stats first")
            })?;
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
        if was_standing != (state.now.world.members[who].hp > 0) {
            self.in_game(state, |running, cx| {
                running.agenda.has_moved = true;
                running.game.member_fell_or_rose(who, cx);
            })?;
        }
        Ok(())
    }

    /// One character, or with `None` every party member with stats.
    fn members(&self, state: &State, who: Option<CharacterId>) -> Vec<CharacterId> {
        who.map_or_else(
            || state.now.world.fighters(&self.story.catalog).collect(),
            |who| vec![who],
        )
    }

    /// Carries out one statement of a `set`.
    pub fn assign(&mut self, state: &mut State, assignment: &Assignment, span: Span) -> Result<(), Stop> {
        let (mut dice, mut rolls, mut loaded) = (
            state.now.dice.clone(),
            Vec::new(),
            std::mem::take(&mut self.loaded_dice),
        );
        let value = assignment.value.value_with_dice(&self.env(state), &mut |low, high| {
            let value = loaded.pop_front().unwrap_or_else(|| dice.between(low, high));
            rolls.push(Roll {
                step: state.now.at,
                range: (low, high),
                value,
            });
            value
        });
        (state.now.dice, self.loaded_dice) = (dice, loaded);
        self.work += 16 + span.range().len();
        rolls.into_iter().try_for_each(|roll| self.note_roll(roll))?;
        let value = value.map_err(|fault| trouble(&fault, span))?;
        let updated = |old: Value| {
            assignment
                .op
                .map_or(Ok(value.clone()), |op: Op| op.apply(&old, &value))
                .map_err(|fault| trouble(&fault, span))
        };
        match assignment.target {
            Target::Var(variable) => {
                let value = updated(state.now.world.vars[variable].clone())?;
                self.work += if let Value::Text(text) = &value {
                    text.len() / 16
                } else {
                    0
                };
                state.now.world.vars[variable] = value;
            }
            Target::Game(fact) => {
                let number = updated(self.env(state).read(Read::Game(fact)))?.number();
                self.command(state, crate::rules::games::GameCommand::Set(fact, number))?;
            }
            Target::Gold => {
                let gold = updated(Value::Number(state.now.world.gold))?.number();
                self.change(state, |ledger| ledger.set_gold(gold));
            }
            Target::Stat(who, stat) => {
                for who in self.members(state, who) {
                    let old = state.now.world.members[who].get(stat);
                    if old == 0 && assignment.spares_the_fallen() {
                        continue;
                    }
                    let number = updated(Value::Number(old))?.number();
                    self.change_member(state, who, |ledger| ledger.set_stat(who, stat, number))?;
                }
            }
        }
        Ok(())
    }

    fn note_roll(&mut self, roll: Roll) -> Result<(), Stop> {
        let Roll {
            step,
            range: (low, high),
            value,
        } = roll;
        if !(low..=high).contains(&value) {
            let fault = Diagnostic::new(
                Code::Playthrough,
                self.story.steps[step].span,
                format!("`roll: {value}` cannot come up here"),
            );
            return Err(fault.hint(format!("this gives {low} to {high}")).into());
        }
        if let Some(trace) = &mut self.trace {
            trace.rolls.push(roll);
        }
        Ok(())
    }

    pub(super) fn random(&mut self, state: &mut State, arms: &[(i64, BlockId)]) -> Result<(), Stop> {
        let value = self.loaded_dice.pop_front().unwrap_or_else(|| {
            let mut left = state.now.dice.between(1, arms.iter().map(|(weight, _)| weight).sum());
            let passed = arms.iter().take_while(|(weight, _)| {
                left -= weight;
                left > 0
            });
            passed.count() as i64 + 1
        });
        self.note_roll(Roll {
            step: state.now.at,
            range: (1, arms.len() as i64),
            value,
        })?;
        self.descend(state, arms[value as usize - 1].1);
        Ok(())
    }

    pub(super) fn set_scenery(&mut self, state: &mut State, background: BackgroundId, transition: Transition) {
        let music = self.story.backgrounds[background]
            .music
            .unwrap_or(state.now.stage.music);
        let stage = Stage {
            background: Some(background),
            music,
            ..Stage::default()
        };
        let before = std::mem::replace(&mut state.now.stage, stage);
        self.cues.push(Cue::Scenery {
            from: before,
            to: background,
            transition,
        });
    }
}

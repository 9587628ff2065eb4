//! What each move of a playthrough means, as an action of the player's.

use super::{PlayPosition, PlaythroughFault, failure, stopped};
use crate::base::diagnostic::{Span, excerpt};
use crate::base::id::{CharacterId, EnemyId, ItemId, SkillId};
use crate::play::controller::{Action, FieldSkillUse, Miss, Stop, Waiting, pick};
use crate::rules::games::{Move, Numbering, Outcome};
use crate::story::PlaythroughMove;

impl PlayPosition<'_, '_> {
    /// The action that a move comes to here, or why it cannot be made. `span` is where the move is written.
    pub fn action(self, made: &PlaythroughMove, span: Span) -> Result<Action, PlaythroughFault> {
        let left_over = || self.mismatch(span, "this move is left over".into());
        if matches!(self.state.waiting, Waiting::Ended(_)) {
            return Err(left_over());
        }
        match *made {
            PlaythroughMove::Choose(ref typed) => self.choose(typed, span),
            PlaythroughMove::Answer(ref typed) => self.answer(typed, span),
            PlaythroughMove::Outcome(outcome, score) => self.settle(outcome, score, span),
            PlaythroughMove::Fell(enemy) => self.fell(enemy, span),
            PlaythroughMove::Cheat(ref typed) => self.cheat(typed, span),
            PlaythroughMove::Encounter(ref tile) => self.encounter(tile, span),
            PlaythroughMove::Use(item, who) => Ok(Action::Use(item, who)),
            PlaythroughMove::Talk(who) => Ok(Action::Talk(who)),
            PlaythroughMove::Skill { skill, by, target } => self.field_skill(skill, by, target, span),
            PlaythroughMove::Swap(incoming, outgoing) => {
                let last_fighter = self.state.now.world.fighters(&self.scene.story.catalog).last();
                Ok(Action::Swap(incoming, outgoing.or(last_fighter).unwrap_or(incoming)))
            }
            PlaythroughMove::Equip(item, who) => self.equip(item, who, span),
            PlaythroughMove::Unequip(item, who) => self.unequip(item, who, span),
            PlaythroughMove::Screen(_)
            | PlaythroughMove::See(_)
            | PlaythroughMove::Expect(_)
            | PlaythroughMove::Roll(_) => Err(left_over()),
        }
    }

    fn choose(self, typed: &str, span: Span) -> Result<Action, PlaythroughFault> {
        // Where a game asks for an amount, a number does not mean a row.
        let numbered = self.scene.prompt(self.state).amount.is_none();
        let mut first_miss = None;
        for scene in self.in_each_language() {
            match pick(&scene.picks(self.state), typed, numbered.then_some(Numbering::OpenRows)) {
                Ok(action) => return Ok(action.clone()),
                Err(miss) => first_miss = first_miss.or(Some(miss)),
            }
        }
        let shown = excerpt(typed);
        let message = match first_miss.unwrap_or(Miss::Unknown) {
            Miss::Unknown if self.map_has_thing(typed) => {
                format!("`{shown}` is out of reach, or is not there just now")
            }
            Miss::Unknown => format!("there is no option `{shown}` here"),
            Miss::Ambiguous => format!("`{shown}` is ambiguous: more than one option starts so"),
            Miss::Locked(reason) => format!("the option `{shown}` is locked: {reason}"),
        };
        Err(self.mismatch(span, message))
    }

    /// Whether the map that is being walked has a thing of some id.
    fn map_has_thing(self, id: &str) -> bool {
        let story = self.scene.story;
        let Some(walk) = self.state.steered(story) else {
            return false;
        };
        (0..story.things(walk.map).len()).any(|thing| story.thing_name(walk.map, thing) == id)
    }

    fn encounter(self, tile: &str, span: Span) -> Result<Action, PlaythroughFault> {
        let story = self.scene.story;
        let on_map = self
            .state
            .steered(story)
            .map_or(&[][..], |walk| story.encounters(walk.map));
        let reason = match on_map.iter().position(|encounter| *encounter.tile == *tile) {
            Some(encounter) if self.scene.open_encounters(self.state).contains(&encounter) => {
                return Ok(Action::Encounter(encounter));
            }
            Some(_) => "its cells are out of reach, or its `if` fails",
            None => "the player is not walking on a map that has it",
        };
        Err(self.mismatch(
            span,
            format!("the encounter of `{}` cannot come here: {reason}", excerpt(tile)),
        ))
    }

    /// Answers an `ask`, or gives a game an amount.
    fn answer(self, typed: &str, span: Span) -> Result<Action, PlaythroughFault> {
        if self.state.waiting == Waiting::Answer {
            return Ok(Action::Answer(typed.to_owned()));
        }
        if let Ok(amount) = typed.trim().parse()
            && self.scene.prompt(self.state).allows(&Move::Number(amount))
        {
            return Ok(Action::Move(Move::Number(amount)));
        }
        Err(self.mismatch(span, format!("`{}` answers nothing here", excerpt(typed))))
    }

    /// A skill is used by the first who can, on the first who needs it, unless they are named.
    fn field_skill(
        self,
        skill: SkillId,
        by: Option<CharacterId>,
        target: Option<CharacterId>,
        span: Span,
    ) -> Result<Action, PlaythroughFault> {
        let is_meant = |possible: &FieldSkillUse| {
            possible.skill == skill
                && by.is_none_or(|by| by == possible.user)
                && target.is_none_or(|target| target == possible.target)
        };
        if let Some(meant) = self.scene.field_skill_uses(self.state).into_iter().find(is_meant) {
            return Ok(Action::UseSkill(meant));
        }
        let reason = self.scene.field_skill_refusal(self.state, skill, by);
        Err(stopped(Stop::Refused { reason, number: 0 }, span))
    }

    /// Settles the running game. Until the player has made a move, a skill's game does not count, so that a battle can
    /// be settled whichever foe is the fastest.
    fn settle(self, outcome: Outcome, score: Option<i64>, span: Span) -> Result<Action, PlaythroughFault> {
        let (settled, action) = match self.state.untouched_battle() {
            Some(battle) => (Some(battle), Action::SettleBattle(outcome, score)),
            None => (self.state.game(), Action::Settle(outcome, score)),
        };
        if self.state.waiting == Waiting::Move
            && settled.is_some_and(|running| running.kind.outcomes.contains(&outcome))
        {
            return Ok(action);
        }
        let name = self.scene.story.outcome_name(outcome);
        Err(self.mismatch(span, format!("no game here can end in `{name}`")))
    }

    fn fell(self, enemy: EnemyId, span: Span) -> Result<Action, PlaythroughFault> {
        if self.scene.standing_foes(self.state).contains(&enemy) {
            return Ok(Action::Fell(enemy));
        }
        let name = self.scene.story.catalog.enemies.name(enemy);
        Err(self.mismatch(span, format!("no `{name}` is standing here")))
    }

    /// A cheat goes by its code. One that is a sequence of keys may go by its id too.
    fn cheat(self, typed: &str, span: Span) -> Result<Action, PlaythroughFault> {
        if let Ok(cheat) = self.scene.cheat_typed(self.state, typed) {
            return Ok(Action::Cheat(cheat));
        }
        let cheats = &self.scene.story.cheats;
        if let Some(cheat) = cheats.find(typed)
            && cheats[cheat].words.is_none()
        {
            return Ok(Action::Cheat(cheat));
        }
        let message = format!("no cheat `{}` works here", excerpt(typed));
        let hint = "see its spelling, and its `only`, `if` and `once`; a key sequence is written as `up up b a`";
        Err(self.failure_here(span, message, hint))
    }

    /// An item goes on the first in the party with stats, unless somebody is named.
    fn equip(self, item: ItemId, named: Option<CharacterId>, span: Span) -> Result<Action, PlaythroughFault> {
        let mut party = self.state.now.world.roster(&self.scene.story.catalog);
        match named.or_else(|| party.next()) {
            Some(who) => Ok(Action::Equip(item, who)),
            None => Err(failure(
                span,
                "there is nobody in the party to wear this",
                "`join` a character with stats first",
            )),
        }
    }

    /// An item comes off the first character who wears it, unless somebody is named.
    fn unequip(self, item: ItemId, named: Option<CharacterId>, span: Span) -> Result<Action, PlaythroughFault> {
        let catalog = &self.scene.story.catalog;
        let wears_it = |who: CharacterId| self.state.now.world.members[who].worn.contains(&Some(item));
        if let Some(who) = named.or_else(|| catalog.characters.ids().find(|&who| wears_it(who)))
            && wears_it(who)
            && let Some(slot) = catalog.items[item].slot
        {
            return Ok(Action::Unequip(who, slot));
        }
        let message = format!("`{}` is not being worn", catalog.items.name(item));
        Err(failure(span, message, "`equip` it first"))
    }
}

//! Battle: the party against up to four foes, in turns.
//!
//! The party's hit points, magic points and lasting statuses stay in the world. All else that a battle changes is in [`Battle`], whose methods
//! are spread over this folder by topic.

mod actions;
mod assessment;
mod commands;
mod declaration;
mod describe;
mod ending;
mod facts;
mod fighters;
mod formulas;
mod kind;
mod menus;
mod saved;
mod skills;
mod statuses;
mod tactics;
mod turns;
pub(crate) mod words;

use std::collections::BTreeSet;

pub(crate) use self::describe::SkillWarning;
pub(crate) use self::fighters::{BattleSide, Fighter, Foe};
pub(super) use self::kind::kind;
use self::statuses::{FighterCondition, PendingSkill};
use super::{FightReport, Game, GameCommand, Move, MoveContext, Opponent, Outcome, Prompt, Settlement};
use crate::base::id::{CharacterId, ItemId, SkillId};
use crate::rules::expr::Value;
use crate::rules::world::{Catalog, Presenter};

/// A battle.
///
/// A fighter's *kind* is the id of their enemy or character. Kinds, skills, items, statuses and elements are held by their ids
/// as text, so that they can be saved without the catalogue.
#[derive(Clone, Debug, Default)]
pub struct Battle {
    can_flee: bool,
    has_fled: bool,
    foes: Vec<Foe>,
    /// Each fighter's condition. One who is not listed has the default.
    conditions: Vec<(Fighter, FighterCondition)>,
    /// The round being fought, counted from 1; 0 until the foes have appeared.
    round: i64,
    /// Who has yet to act in this round, beginning with whoever's turn it is.
    turn_queue: Vec<Fighter>,
    /// What has been picked so far in this turn's menus, such as `skill` and then a skill's id.
    menu_path: Vec<String>,
    /// The skill that the actor is using, while its own game is being played.
    awaited_skill: Option<PendingSkill>,
    /// The members who lay fallen at the end. They may be up again in the world, but not yet on the result screen.
    down_at_end: Vec<Fighter>,
    /// The kinds of those whose fall the story has yet to hear of.
    unreported_falls: Vec<String>,
    /// Whether the story has heard that the round is over, and the next has yet to begin.
    is_round_over: bool,
    /// How many rounds have begun since the player last made a move.
    idle_rounds: u32,
    /// The skill that the party used last.
    last_skill: String,
    /// The item that the party used last.
    last_item: String,
    /// The kind of whoever fell last.
    last_fallen: String,
    /// The kinds of the fallen foes whose places were taken. They still count for the reward.
    replaced_foes: Vec<String>,
    /// Each kind of fighter, with an element that it has been found weak to.
    known_weaknesses: BTreeSet<(String, String)>,
    /// The progress so far, for [`FightReport::headway`]. Only the checker asks, so this is not saved.
    headway: i64,
}

/// Something that a fighter does to somebody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BattleAction {
    Attack,
    Skill(SkillId),
    Item(ItemId),
}

impl Battle {
    pub(crate) fn foes(&self) -> &[Foe] {
        &self.foes
    }

    /// The round being fought, counted from 1; 0 until the foes have appeared.
    pub(crate) fn round(&self) -> i64 {
        self.round
    }

    /// The fighter whose turn it is; `None` between two rounds.
    pub(crate) fn actor(&self) -> Option<&Fighter> {
        self.turn_queue.first()
    }

    /// Whether a member lay fallen when the battle ended, although they have got up since.
    pub(crate) fn was_down_at_end(&self, fighter: &Fighter) -> bool {
        self.down_at_end.contains(fighter)
    }
}

impl Game for Battle {
    fn prompt(&self, presenter: Presenter) -> Prompt {
        match self.member_awaiting_orders(presenter) {
            Some(who) => Prompt::menu(self.offers(who, presenter)),
            None => Prompt::default(),
        }
    }

    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext) {
        if let Move::Pick(id) = chosen {
            self.idle_rounds = 0;
            self.pick(id, cx);
        } else {
            self.take_automatic_step(cx);
        }
    }

    fn proceed(&mut self, cx: &mut MoveContext) {
        self.report_next_moment(cx);
    }

    fn outcome(&self, presenter: Presenter) -> Option<Outcome> {
        if self.has_fled {
            Some(Outcome::Flee)
        } else if self.is_beaten(BattleSide::Foes, presenter) {
            Some(Outcome::Win)
        } else if self.is_beaten(BattleSide::Party, presenter) {
            Some(Outcome::Lose)
        } else {
            None
        }
    }

    fn settle(&mut self, how: Settlement, cx: &mut MoveContext) {
        self.raise_fallen_members(cx);
        match how {
            Settlement::Played(outcome) | Settlement::Forced(outcome, _) => self.reward(outcome, cx),
            Settlement::GaveUp | Settlement::Abandoned => {}
        }
    }

    fn pass_turn(&mut self, cx: &mut MoveContext) {
        self.idle_rounds = 0;
        if let Some(actor) = self.actor().cloned() {
            self.end_turn(&actor, cx);
        }
    }

    fn run_command(&mut self, command: GameCommand, cx: &mut MoveContext) {
        match command {
            GameCommand::Become(enemy) => self.transform_first_foe(enemy, cx),
            GameCommand::Summon(enemy) => self.summon(enemy, cx),
            GameCommand::Fell(enemy) => self.fell(enemy, cx),
            GameCommand::Set(fact, number) => self.set_fact(cx.ledger.catalog.game_facts.name(fact), number, cx),
        }
    }

    fn member_fell_or_rose(&mut self, who: CharacterId, cx: &mut MoveContext) {
        let member = Fighter::member(who, cx.ledger.catalog);
        if self.is_standing(&member, cx.presenter()) {
            cx.tell(words::RISES, &[&self.name(&member, cx.presenter())]);
        } else if self.fighters(BattleSide::Party, cx.presenter()).contains(&member) {
            self.fall(&member, cx);
        }
    }

    fn awaited_skill(&self, catalog: &Catalog) -> Option<SkillId> {
        catalog.skills.find(&self.awaited_skill.as_ref()?.skill)
    }

    fn land_awaited_skill(&mut self, strength: i64, cx: &mut MoveContext) {
        self.land_after_game(strength, cx);
    }

    /// The round being fought.
    fn score(&self) -> i64 {
        self.round
    }

    fn describe(&self, presenter: Presenter) -> Vec<String> {
        self.describe_changes(presenter, &mut Vec::new())
    }

    fn describe_changes(&self, presenter: Presenter, heard: &mut Vec<String>) -> Vec<String> {
        // The field has been described before the turn's first menu, and has not changed since.
        let mut lines = if self.is_in_submenu() {
            Vec::new()
        } else {
            self.describe_field(presenter, heard)
        };
        lines.push(self.menu_title(presenter) + ":");
        lines
    }

    fn is_between_turns(&self) -> bool {
        !self.is_in_submenu()
    }

    /// Once the foes have appeared, faster ones would strike before a playthrough could settle the battle.
    fn can_settle_early(&self) -> bool {
        self.round > 0
    }

    fn fact(&self, name: &str, presenter: Presenter) -> Option<Value> {
        // The settings of a skill's game ask about the foe that is using it.
        let foe = match self.actor() {
            Some(&Fighter::Foe(index)) if self.awaited_skill.is_some() => index,
            _ => 0,
        };
        self.fact_for_foe(foe, name, presenter)
    }

    fn fight_report(&self, presenter: Presenter) -> Option<FightReport> {
        Some(self.assess(presenter))
    }

    fn opponents(&self, catalog: &Catalog) -> Vec<Opponent> {
        self.foes_faced(catalog)
    }
}

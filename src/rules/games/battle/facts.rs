//! What the story can ask of a battle.

use super::Battle;
use crate::rules::expr::{Env, Read, Type, Value};
use crate::rules::games::{Game, SKILL_FACTS, TURN};
use crate::rules::world::Presenter;

pub const SKILL: &str = "game.skill";
pub const ITEM: &str = "game.item";
pub const FALLEN: &str = "game.fallen";
pub const HP: &str = "foe.hp";
pub const MP: &str = "foe.mp";
pub const MAX_HP: &str = "foe.max_hp";
pub const MAX_MP: &str = "foe.max_mp";
pub const ATTACK: &str = "foe.attack";
pub const DEFENSE: &str = "foe.defense";
pub const SPEED: &str = "foe.speed";

/// Every fact of a battle, with its type.
pub const FACTS: &[(&str, Type)] = &[
    (TURN, Type::Number),
    (SKILL, Type::Text),
    (ITEM, Type::Text),
    (FALLEN, Type::Text),
    (HP, Type::Number),
    (MP, Type::Number),
    (MAX_HP, Type::Number),
    (MAX_MP, Type::Number),
    (ATTACK, Type::Number),
    (DEFENSE, Type::Number),
    (SPEED, Type::Number),
];

/// The steps that a battle takes, and the facts that `set` can change.
pub const COMMANDS: &[&str] = &["become", "summon", HP, MP, MAX_HP, MAX_MP, ATTACK, DEFENSE, SPEED];

impl Battle {
    /// The value of a fact, where `foe` means the one at some index.
    pub(super) fn fact_for_foe(&self, index: usize, name: &str, presenter: Presenter) -> Option<Value> {
        let stats = || self.foes[index].stats(presenter.catalog);
        let value = match name {
            SKILL => Value::Text(self.last_skill.as_str().into()),
            ITEM => Value::Text(self.last_item.as_str().into()),
            FALLEN => Value::Text(self.last_fallen.as_str().into()),
            TURN => Value::Number(self.round.max(1)),
            HP => Value::Number(self.foes[index].hp),
            MP => Value::Number(self.foes[index].mp),
            MAX_HP => Value::Number(stats().hp),
            MAX_MP => Value::Number(stats().mp),
            ATTACK => Value::Number(stats().attack),
            DEFENSE => Value::Number(stats().defense),
            SPEED => Value::Number(stats().speed),
            _ => return None,
        };
        Some(value)
    }
}

/// What the expressions in a foe's `tactics`, or in a skill's `says`, read: the battle, and behind it the world.
pub struct BattleEnv<'a> {
    pub battle: &'a Battle,
    pub presenter: Presenter<'a>,
    /// The index of the foe that `foe` means.
    pub foe: usize,
    /// The name of a skill's user.
    pub user: &'a str,
    /// The names of a skill's targets.
    pub target: &'a str,
}

impl<'a> BattleEnv<'a> {
    /// The battle with `foe` as its first foe, and no skill in use.
    pub fn new(battle: &'a Battle, presenter: Presenter<'a>) -> Self {
        Self {
            battle,
            presenter,
            foe: 0,
            user: "",
            target: "",
        }
    }

    fn fact(&self, name: &str) -> Option<Value> {
        let [user_fact, target_fact] = SKILL_FACTS;
        if name == user_fact {
            Some(Value::Text(self.user.into()))
        } else if name == target_fact {
            Some(Value::Text(self.target.into()))
        } else {
            self.battle.fact_for_foe(self.foe, name, self.presenter)
        }
    }
}

impl Env for BattleEnv<'_> {
    fn read(&self, read: Read) -> Value {
        let from_battle = match read {
            Read::Score => Some(Value::Number(self.battle.score())),
            Read::Game(fact) => self.fact(self.presenter.catalog.game_facts.name(fact)),
            _ => None,
        };
        from_battle.unwrap_or_else(|| self.presenter.read(read))
    }
}

//! Battle: the party against up to four foes, in turns.

mod commands;
mod fighters;
pub mod formulas;
mod tactics;
mod turns;
mod view;
mod words;

use std::sync::Arc;

use fighters::{Condition, Fighter};
use serde::{Deserialize, Serialize};

use super::{
    Allows, AnyView, Declaration, Form, Game, GameKind, Move, MoveContext, Outcome, Prompt, Refusal, Reward, Saved,
    Setting, Settings, Settlement,
};
use crate::expr::{Type, Value};
use crate::id::{EnemyId, ItemId, SkillId};
use crate::world::{Catalog, MAX_FIGHTERS, Presenter};

/// What the engine knows of it.
pub const KIND: GameKind = GameKind {
    name: "battle",
    title: words::TITLE,
    rules: words::RULES,
    words: words::PHRASES,
    outcomes: &[Outcome::Win, Outcome::Lose, Outcome::Flee],
    moments: &["round", "skill", "item", "fall"],
    facts: &[("foe.hp", Type::Number), ("foe.max_hp", Type::Number)],
    allows: Allows::NOTHING,
    is_deadly: true,
    has_narration_panel: true,
    shows_gold: |_| false,
    settings: &[
        Setting::required(
            "enemies",
            Form::Enemies(MAX_FIGHTERS),
            "One to four enemies; name one twice to meet two of it.",
        ),
        Setting::optional("can_flee", Form::Flag, "Whether the party may run (default true)."),
    ],
    arcade: None,
    fits: |_, _| Ok(()),
    check: |_, _| Ok(()),
    declare,
    start,
};

fn declare(settings: &Settings, catalog: &Catalog) -> Declaration {
    let enemies = settings.enemies("enemies").iter().map(|&enemy| &catalog.enemies[enemy]);
    let most = enemies.clone().next().map_or(0, |first| first.stats.hp);
    let can_come = |&outcome: &Outcome| outcome != Outcome::Flee || settings.flag("can_flee") != Some(false);
    let results = KIND.outcomes.iter().copied().filter(can_come).map(|outcome| (outcome, 1..=i64::MAX));
    let using = |item| (item, ["item", catalog.items.name(item)].map(|id| Move::Pick(id.into())).into());
    Declaration {
        // The first foe may fall while others fight on.
        facts: vec![("foe.hp", i64::from(enemies.len() == 1)..=most), ("foe.max_hp", most..=most)],
        fighters: Some(1..=MAX_FIGHTERS as i64),
        uses_up: catalog.items.ids().filter(|&item| catalog.items[item].works_in_battle()).map(using).collect(),
        wounds: true,
        reward: Reward {
            gold: enemies.clone().map(|enemy| enemy.gold).sum(),
            xp: enemies.clone().map(|enemy| enemy.xp).sum(),
            drops: enemies.flat_map(|enemy| &enemy.drops).copied().collect(),
        },
        ..Declaration::scoring(0..=i64::MAX, results)
    }
}

fn start(settings: &Settings, cx: &mut MoveContext) -> Result<Box<dyn Game>, Refusal> {
    let (catalog, enemies) = (cx.ledger.catalog, settings.enemies("enemies"));
    let (message, hint) = match cx.ledger.world.fighters(catalog).count() {
        0 => (
            "a battle begins with no party to fight it".into(),
            "list a character with `stats` in the story's `party`, or `join` one first",
        ),
        1..=MAX_FIGHTERS => {
            let foe =
                |&enemy: &EnemyId| Foe { hp: catalog.enemies[enemy].stats.hp, mp: catalog.enemies[enemy].stats.mp };
            let fight = Fight { foes: enemies.iter().map(foe).collect(), ..Fight::default() };
            return Ok(Box::new(Battle {
                enemies: enemies.into(),
                can_flee: settings.flag("can_flee").unwrap_or(true),
                fight,
            }));
        }
        count => {
            (format!("a battle begins with {count} party members, and the limit is four"), "`dismiss` somebody first")
        }
    };
    Err(Refusal { setting: "", message, hint })
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Foe {
    hp: i64,
    mp: i64,
}

/// Something that a fighter does to somebody.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BattleAction {
    Attack,
    Skill(SkillId),
    Item(ItemId),
}

/// All that changes in a battle, besides the party's own numbers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Fight {
    foes: Vec<Foe>,
    conditions: Vec<(Fighter, Condition)>,
    round: i64,
    /// Who has yet to act in this round, the next first.
    queue: Vec<Fighter>,
    /// What has been picked so far in this turn's menus, such as `skill` and then a skill's id.
    picked: Vec<String>,
    /// Who lay fallen at the end. They are up again in the world, but not yet on the result screen.
    #[serde(default)]
    fallen: Vec<Fighter>,
}

/// A battle.
#[derive(Clone, Debug)]
pub struct Battle {
    enemies: Arc<[EnemyId]>,
    can_flee: bool,
    fight: Fight,
}

impl Game for Battle {
    fn prompt(&self, presenter: Presenter) -> Prompt {
        Prompt::menu(self.commander(presenter).map(|who| self.offers(who, presenter)).unwrap_or_default())
    }

    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext) -> Option<Outcome> {
        let fled = match chosen {
            Move::Pick(id) => self.command(id, cx),
            _ => {
                self.go_on(cx);
                false
            }
        };
        let outcome = if fled { Outcome::Flee } else { self.victor(cx.presenter())? };
        self.finish(Some(outcome), cx);
        Some(outcome)
    }

    fn settle(&mut self, how: Settlement, cx: &mut MoveContext) {
        self.finish(if let Settlement::Forced(outcome, _) = how { Some(outcome) } else { None }, cx);
    }

    /// The round being fought.
    fn score(&self) -> i64 {
        self.fight.round
    }

    fn describe(&self, presenter: Presenter) -> Vec<String> {
        let state = |fighter: Fighter| {
            let ((hp, mp), most) = (self.points(&fighter, presenter), self.stats(&fighter, presenter));
            let magic = (!fighter.is_foe() && most.mp > 0).then(|| presenter.points(crate::world::MP, mp, most.mp));
            let parts: Vec<String> = [presenter.points(crate::world::HP, hp, most.hp)]
                .into_iter()
                .chain(magic)
                .chain(self.statuses(&fighter, presenter))
                .collect();
            format!("{} ({})", self.name(&fighter, presenter), parts.join(", "))
        };
        let side = |phrase, fighters: Vec<Fighter>| {
            presenter.fill(phrase, &[&fighters.into_iter().map(state).collect::<Vec<_>>().join(", ")])
        };
        let sides = [
            side(words::SIDE_FOES, self.standing(true, presenter)),
            side(words::SIDE_PARTY, self.side(false, presenter)),
        ];
        sides.into_iter().filter(|_| self.fight.picked.is_empty()).chain([self.question(presenter) + ":"]).collect()
    }

    fn is_between_turns(&self) -> bool {
        self.fight.picked.is_empty()
    }

    /// Once the foes have appeared, faster ones would strike before a playthrough could settle it.
    fn can_settle_early(&self) -> bool {
        self.fight.round > 0
    }

    fn fact(&self, name: &str, presenter: Presenter) -> Option<Value> {
        match name {
            "foe.hp" => Some(Value::Number(self.fight.foes.first()?.hp)),
            "foe.max_hp" => Some(Value::Number(self.stats(&Fighter::Foe(0), presenter).hp)),
            _ => None,
        }
    }

    fn view(&self) -> Box<dyn AnyView> {
        Box::new(view::BattleView::default())
    }
}

impl Saved for Battle {
    type State = Fight;

    fn state(&self) -> &Fight {
        &self.fight
    }

    fn resumed(&self, mut fight: Fight, _: Presenter) -> Option<Self> {
        // The author may have weakened a foe since.
        for (foe, fresh) in fight.foes.iter_mut().zip(&self.fight.foes) {
            *foe = Foe { hp: foe.hp.clamp(0, fresh.hp), mp: foe.mp.clamp(0, fresh.mp) };
        }
        (fight.foes.len() == self.enemies.len() && (0..i64::MAX / 2).contains(&fight.round))
            .then(|| Self { fight, ..self.clone() })
    }
}

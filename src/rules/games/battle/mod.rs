//! Battle: the party against up to four foes, in turns.

mod blows;
mod commands;
mod facts;
mod fighters;
pub mod formulas;
mod stage;
mod statuses;
mod tactics;
mod turns;
mod view;
mod words;

use fighters::Fighter;
use serde::{Deserialize, Serialize};

use self::statuses::Condition;
use super::{
    Allows, AnyView, Form, Game, GameCommand, GameKind, GameSettings, Move, MoveContext, Outcome, Prompt, Refusal,
    Saved, Setting, Settlement,
};
use crate::base::id::{CharacterId, EnemyId, ItemId, SkillId};
use crate::rules::expr::Value;
use crate::rules::world::GameFact;
use crate::rules::world::{MAX_FIGHTERS, Presenter, Stats};

/// What the engine knows of it.
pub fn kind() -> GameKind {
    GameKind {
        name: "battle".into(),
        title: super::Label::Phrase(words::TITLE),
        rules: super::Label::Phrase(words::RULES),
        script: None,
        given_outcomes: &[Outcome::Peace],
        words: words::PHRASES,
        outcomes: vec![Outcome::Win, Outcome::Lose, Outcome::Flee, Outcome::Peace],
        moments: &["round", "skill", "item", "fall"],
        moves: [
            "attack", "skill", "item", "defend", "flee", "foe_1", "foe_2", "foe_3", "foe_4",
        ]
        .map(String::from)
        .into(),
        commands: facts::COMMANDS,
        lists_actions: true,
        facts: GameFact::list(facts::FACTS),
        allows: Allows::NOTHING,
        is_deadly: true,
        has_narration_panel: true,
        shows_gold: |_| false,
        settings: vec![
            Setting::required(
                "enemies",
                Form::Enemies(MAX_FIGHTERS),
                "One to four enemies; name one twice to meet two of it.",
            ),
            Setting::optional("can_flee", Form::Flag, "Whether the party may run (default true)."),
        ],
        arcade: None,
        fits: |_, _, _| Ok(()),
        check: |_, _| Ok(()),
        declare: |_, settings, commands, catalog| facts::declare(settings, commands, catalog),
        start: |_, settings, cx| start(settings, cx),
    }
}

fn start(settings: &GameSettings, cx: &mut MoveContext) -> Result<Box<dyn Game>, Refusal> {
    let (catalog, enemies) = (cx.ledger.catalog, settings.enemies("enemies"));
    let (message, hint) = match cx.ledger.world.fighters(catalog).count() {
        0 => (
            "a battle begins with no party to fight it".into(),
            "list a character with `stats` in the story's `party`, or `join` one first",
        ),
        1..=MAX_FIGHTERS => {
            let fight = Fight {
                foes: enemies
                    .iter()
                    .map(|&enemy| Foe::fresh(&catalog.enemies[enemy]))
                    .collect(),
                ..Fight::default()
            };
            return Ok(Box::new(Battle {
                enemies: enemies.into(),
                can_flee: settings.flag("can_flee").unwrap_or(true),
                has_fled: false,
                fight,
            }));
        }
        count => (
            format!("a battle begins with {count} party members, and the limit is four"),
            "`dismiss` somebody first",
        ),
    };
    Err(Refusal {
        setting: "",
        message,
        hint,
    })
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Foe {
    hp: i64,
    mp: i64,
    /// Its enemy, if that is not the one listed for its place.
    kind: Option<String>,
    /// Its stats, if the story has set any.
    stats: Option<[i64; 5]>,
}

impl Foe {
    fn fresh(enemy: &crate::rules::world::Enemy) -> Self {
        Self {
            hp: enemy.stats.hp,
            mp: enemy.stats.mp,
            kind: None,
            stats: None,
        }
    }
}

/// The ids of the skill and the item that the party used last, and of whoever fell last.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Latest {
    skill: String,
    item: String,
    fallen: String,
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
#[serde(default)]
pub struct Fight {
    foes: Vec<Foe>,
    conditions: Vec<(Fighter, Condition)>,
    round: i64,
    /// Who has yet to act in this round, the next first.
    queue: Vec<Fighter>,
    /// What has been picked so far in this turn's menus, such as `skill` and then a skill's id.
    picked: Vec<String>,
    /// Who lay fallen at the end. They are up again in the world, but not yet on the result screen.
    fallen: Vec<Fighter>,
    /// The ids of those whose fall the story has yet to hear of.
    falls: Vec<String>,
    /// Whether it has heard that the round is over, and the next has yet to begin.
    is_round_over: bool,
    /// How many rounds have begun since the player last made a move.
    idle_rounds: u32,
    latest: Latest,
    /// The fallen foes whose places were taken. They still count for the reward.
    replaced: Vec<String>,
    /// Each kind of fighter with an element that it has been found weak to.
    weaknesses: std::collections::BTreeSet<(String, String)>,
}

impl Fight {
    /// Follows the story's renames.
    fn update_names(&mut self, catalog: &crate::rules::world::Catalog) {
        let update_fighter_kind = |name: &mut String| {
            catalog.enemies.update_name(name);
            catalog.characters.update_name(name);
        };
        for kind in self
            .foes
            .iter_mut()
            .filter_map(|foe| foe.kind.as_mut())
            .chain(&mut self.replaced)
        {
            catalog.enemies.update_name(kind);
        }
        for (fighter, condition) in &mut self.conditions {
            fighter.update_name(catalog);
            condition.update_names(catalog);
        }
        for fighter in self.queue.iter_mut().chain(&mut self.fallen) {
            fighter.update_name(catalog);
        }
        match &mut self.picked[..] {
            [list, skill, ..] if list == "skill" => catalog.skills.update_name(skill),
            [list, item, ..] if list == "item" => catalog.items.update_name(item),
            _ => {}
        }
        catalog.skills.update_name(&mut self.latest.skill);
        catalog.items.update_name(&mut self.latest.item);
        for kind in self.falls.iter_mut().chain([&mut self.latest.fallen]) {
            update_fighter_kind(kind);
        }
        for (mut kind, element) in std::mem::take(&mut self.weaknesses) {
            update_fighter_kind(&mut kind);
            self.weaknesses.insert((kind, element));
        }
    }
}

/// A battle.
#[derive(Clone, Debug)]
pub struct Battle {
    /// What each foe is now.
    enemies: Vec<EnemyId>,
    can_flee: bool,
    has_fled: bool,
    fight: Fight,
}

impl Game for Battle {
    fn prompt(&self, presenter: Presenter) -> Prompt {
        Prompt::menu(
            self.commander(presenter)
                .map(|who| self.offers(who, presenter))
                .unwrap_or_default(),
        )
    }

    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext) {
        match chosen {
            Move::Pick(id) => {
                self.fight.idle_rounds = 0;
                self.command(id, cx);
            }
            _ => self.go_on(cx),
        }
    }

    fn proceed(&mut self, cx: &mut MoveContext) {
        self.report(cx);
    }

    fn outcome(&self, presenter: Presenter) -> Option<Outcome> {
        if self.has_fled {
            Some(Outcome::Flee)
        } else {
            self.victor(presenter)
        }
    }

    fn settle(&mut self, how: Settlement, cx: &mut MoveContext) {
        self.finish(
            if let Settlement::Played(outcome) | Settlement::Forced(outcome, _) = how {
                Some(outcome)
            } else {
                None
            },
            cx,
        );
    }

    fn pass_turn(&mut self, cx: &mut MoveContext) {
        self.fight.idle_rounds = 0;
        if let Some(actor) = self.fight.queue.first().cloned() {
            self.end_turn(&actor, cx);
        }
    }

    fn obey(&mut self, command: GameCommand, cx: &mut MoveContext) {
        self.carry_out(command, cx);
    }

    fn member_fell_or_rose(&mut self, who: CharacterId, cx: &mut MoveContext) {
        let member = Fighter::Member(cx.ledger.catalog.characters.name(who).to_owned());
        if self.is_standing(&member, cx.presenter()) {
            cx.tell(words::RISES, &[&self.name(&member, cx.presenter())]);
        } else if self.side(false, cx.presenter()).contains(&member) {
            self.fall(&member, cx);
        }
    }

    /// The round being fought.
    fn score(&self) -> i64 {
        self.fight.round
    }

    fn describe(&self, presenter: Presenter) -> Vec<String> {
        let state = |fighter: Fighter| {
            let ((hp, mp), most) = (self.points(&fighter, presenter), self.stats(&fighter, presenter));
            let magic =
                (!fighter.is_foe() && most.mp > 0).then(|| presenter.points(crate::rules::world::MP, mp, most.mp));
            let parts: Vec<String> = [presenter.points(crate::rules::world::HP, hp, most.hp)]
                .into_iter()
                .chain(magic)
                .chain(self.statuses(&fighter, presenter).into_iter().map(|(status, _)| status))
                .chain(self.weaknesses(&fighter, presenter))
                .collect();
            format!("{} ({})", self.name(&fighter, presenter), parts.join(", "))
        };
        let side = |phrase, fighters: Vec<Fighter>| {
            presenter.fill(
                phrase,
                &[&fighters.into_iter().map(state).collect::<Vec<_>>().join(", ")],
            )
        };
        let sides = [
            side(words::SIDE_FOES, self.standing(true, presenter)),
            side(words::SIDE_PARTY, self.side(false, presenter)),
        ];
        let turns_left = |fighter: Fighter| {
            let (name, statuses) = (self.name(&fighter, presenter), self.statuses(&fighter, presenter));
            statuses
                .into_iter()
                .map(move |(status, turns)| format!("{name}, {status} {turns}"))
        };
        let turns: Vec<String> = [true, false]
            .into_iter()
            .flat_map(|foes| self.standing(foes, presenter))
            .flat_map(turns_left)
            .collect();
        let turns = (!turns.is_empty()).then(|| presenter.fill(words::TURNS_LEFT, &[&turns.join("; ")]));
        let warnings = self.warnings(presenter).into_iter();
        let warnings =
            warnings.map(|(fighter, words)| presenter.fill(words::WARNING, &[&self.name(&fighter, presenter), &words]));
        sides
            .into_iter()
            .chain(turns)
            .chain(warnings)
            .filter(|_| self.fight.picked.is_empty())
            .chain([self.question(presenter) + ":"])
            .collect()
    }

    fn is_between_turns(&self) -> bool {
        self.fight.picked.is_empty()
    }

    /// Once the foes have appeared, faster ones would strike before a playthrough could settle it.
    fn can_settle_early(&self) -> bool {
        self.fight.round > 0
    }

    fn fact(&self, name: &str, presenter: Presenter) -> Option<Value> {
        self.fact_of(0, name, presenter)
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

    fn resumed(&self, mut fight: Fight, Presenter { catalog, .. }: Presenter) -> Option<Self> {
        fight.update_names(catalog);
        let mut enemies = Vec::new();
        for (place, foe) in fight.foes.iter_mut().enumerate() {
            let enemy = foe
                .kind
                .as_ref()
                .map_or(self.enemies.get(place).copied(), |kind| catalog.enemies.find(kind))?;
            foe.stats = foe.stats.map(|stats| Stats::from(stats).plus([]).numbers());
            // The author may have weakened it since.
            let most = foe.stats.map_or(catalog.enemies[enemy].stats, Stats::from);
            (foe.hp, foe.mp) = (foe.hp.clamp(0, most.hp), foe.mp.clamp(0, most.mp));
            enemies.push(enemy);
        }
        for (_, condition) in &mut fight.conditions {
            condition.fit(catalog);
        }
        let is_sound = (self.enemies.len()..=MAX_FIGHTERS).contains(&enemies.len())
            && (0..i64::MAX / 2).contains(&fight.round)
            && fight
                .queue
                .iter()
                .all(|fighter| !matches!(fighter, Fighter::Foe(place) if *place >= enemies.len()));
        is_sound.then(|| Self {
            fight,
            enemies,
            ..self.clone()
        })
    }
}

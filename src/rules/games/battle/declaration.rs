//! What the checker may take for granted about a battle.

use super::facts::{ATTACK, DEFENSE, FALLEN, HP, ITEM, MAX_HP, MAX_MP, MP, SKILL, SPEED};
use super::kind::can_flee;
use super::menus;
use crate::base::diagnostic::Span;
use crate::base::id::{EnemyId, ItemId};
use crate::rules::expr::Value;
use crate::rules::games::{
    Bounds, Declaration, DeclaredFact, FactValues, GameCommand, GameMoment, GameSettings, Move, Outcome,
    PlannedCommand, Reward, TURN,
};
use crate::rules::world::{Catalog, Enemy, MAX_STAT, Stats};

/// More foes than a story can summon in one battle, since each takes a step and a turn.
const MAX_SUMMONS: i64 = 1_000_000;

const ROUND_BEGINS: &[GameMoment] = &[GameMoment::Named("round")];
const ROUND_ENDS: &[GameMoment] = &[GameMoment::TurnOver];

pub fn declare(settings: &GameSettings, commands: &[PlannedCommand], catalog: &Catalog) -> Declaration {
    let foes = PossibleFoes::new(settings.enemies("enemies"), commands);
    let mut outcomes = vec![Outcome::Win, Outcome::Lose];
    if can_flee(settings) {
        outcomes.push(Outcome::Flee);
    }
    let results = outcomes.into_iter().map(|outcome| (outcome, 1..=i64::MAX));

    // Any moment of a turn may be the one that ends the battle. Those of a round cannot.
    let mut moments = moments_of_turns(catalog);
    let mut last_moments = Vec::new();
    for &group in &moments {
        last_moments.push((Outcome::Win, group));
        last_moments.push((Outcome::Lose, group));
    }
    moments.extend([ROUND_BEGINS, ROUND_ENDS]);

    let mut facts = history_facts(&foes, catalog);
    facts.extend(first_foe_facts(&foes, commands, catalog));
    let after_becoming = |&form: &EnemyId| (GameCommand::Become(form), unhurt_facts(catalog.enemies[form].stats));
    let with_moves = |item| (item, moves_to_use(item, catalog));
    Declaration {
        facts,
        first_moments: ROUND_BEGINS,
        moments,
        last_moments,
        after_command: foes.first_foe_forms.iter().map(after_becoming).collect(),
        linked_facts: vec![(HP, FALLEN), (MAX_HP, HP), (MAX_MP, MP)],
        may_fail: tactics_that_divide(&foes, catalog),
        needs_fighter: true,
        uses_skills: true,
        uses_up: battle_items(catalog).map(with_moves).collect(),
        wounds: true,
        reward: foes.reward(catalog),
        ..Declaration::scoring(0..=i64::MAX, results)
    }
}

/// The foes that can be in a battle.
struct PossibleFoes<'a> {
    /// The foes that are listed after the first. No command changes what they are.
    others: &'a [EnemyId],
    /// What the first foe can be, beginning with what it is listed as.
    first_foe_forms: Vec<EnemyId>,
    /// The foes that can be summoned, each with how many times.
    summoned: Vec<(EnemyId, i64)>,
    listed: &'a [EnemyId],
}

impl<'a> PossibleFoes<'a> {
    fn new(listed: &'a [EnemyId], commands: &[PlannedCommand]) -> Self {
        let (first, others) = listed.split_at(listed.len().min(1));
        let mut first_foe_forms = first.to_vec();
        let mut summoned = Vec::new();
        for planned in commands {
            match planned.command {
                GameCommand::Become(enemy) => first_foe_forms.push(enemy),
                GameCommand::Summon(enemy) if planned.repeats => summoned.push((enemy, MAX_SUMMONS)),
                GameCommand::Summon(enemy) => summoned.push((enemy, 1)),
                GameCommand::Set(..) => {}
            }
        }
        Self {
            others,
            first_foe_forms,
            summoned,
            listed,
        }
    }

    /// Every one of them, perhaps more than once.
    fn all(&self) -> impl Iterator<Item = EnemyId> {
        let summoned = self.summoned.iter().map(|(enemy, _)| enemy);
        self.listed.iter().chain(&self.first_foe_forms).chain(summoned).copied()
    }

    fn reward(&self, catalog: &Catalog) -> Reward {
        // A first foe that can turn into another is not sure to be beaten in any one form.
        let mut sure = self.listed;
        let mut unsure = Vec::new();
        if self.first_foe_forms.len() > 1 {
            sure = self.others;
            unsure.extend(self.first_foe_forms.iter().map(|&form| (form, 1)));
        }
        unsure.extend(&self.summoned);

        let mut other_drops = Vec::new();
        for (enemy, times) in unsure {
            for &(item, percent) in &catalog.enemies[enemy].drops {
                if percent > 0 {
                    other_drops.push((item, times));
                }
            }
        }
        Reward {
            gold: self.total(|enemy| enemy.gold, catalog),
            xp: self.total(|enemy| enemy.xp, catalog),
            drops: sure
                .iter()
                .flat_map(|&enemy| &catalog.enemies[enemy].drops)
                .copied()
                .collect(),
            other_drops,
        }
    }

    /// The bounds of the sum of some number over the foes that a won battle has had.
    fn total(&self, number: fn(&Enemy) -> i64, catalog: &Catalog) -> Bounds {
        let number_of = |&enemy: &EnemyId| number(&catalog.enemies[enemy]);
        let of_others: i64 = self.others.iter().map(number_of).sum();
        let least = of_others + self.first_foe_forms.iter().map(number_of).min().unwrap_or(0);
        let mut most = of_others + self.first_foe_forms.iter().map(number_of).max().unwrap_or(0);
        for (enemy, times) in &self.summoned {
            most = most.saturating_add(number_of(enemy) * times);
        }
        least..=most
    }
}

fn battle_items(catalog: &Catalog) -> impl Iterator<Item = ItemId> {
    catalog.items.ids().filter(|&item| catalog.items[item].is_consumable())
}

fn moves_to_use(item: ItemId, catalog: &Catalog) -> Vec<Move> {
    vec![
        Move::Pick(menus::ITEM.into()),
        Move::Pick(catalog.items.name(item).into()),
    ]
}

/// The moments that a fighter's turn can bring, in this story.
fn moments_of_turns(catalog: &Catalog) -> Vec<&'static [GameMoment]> {
    let mut moments: Vec<&[GameMoment]> = vec![&[GameMoment::Named("fall")]];
    if catalog
        .characters
        .iter()
        .any(|(_, character)| !character.skills.is_empty())
    {
        moments.push(&[GameMoment::Named("skill")]);
    }
    if battle_items(catalog).next().is_some() {
        moments.push(&[GameMoment::Named("item")]);
    }
    moments
}

/// The places of the conditions in `tactics` that could divide by zero.
fn tactics_that_divide(foes: &PossibleFoes, catalog: &Catalog) -> Vec<Span> {
    let mut spans = Vec::new();
    for enemy in foes.all() {
        for tactic in &catalog.enemies[enemy].tactics {
            if let Some((condition, span)) = &tactic.condition
                && condition.divides()
            {
                spans.push(*span);
            }
        }
    }
    spans
}

/// The facts that say what has happened so far: the round, and the last skill, item and fall.
fn history_facts(foes: &PossibleFoes, catalog: &Catalog) -> Vec<DeclaredFact> {
    let mut skills = Vec::new();
    let mut kinds: Vec<&str> = foes.all().map(|enemy| catalog.enemies.name(enemy)).collect();
    for (who, character) in catalog.characters.iter() {
        if character.stats.is_some() {
            skills.extend(character.skills.iter().map(|&skill| catalog.skills.name(skill)));
            kinds.push(catalog.characters.name(who));
        }
    }
    vec![
        DeclaredFact::number(TURN, 1..=i64::MAX),
        DeclaredFact::id(SKILL, skills.into_iter()),
        DeclaredFact::id(ITEM, battle_items(catalog).map(|item| catalog.items.name(item))),
        DeclaredFact::id(FALLEN, kinds.into_iter()),
    ]
}

/// The facts that are the first foe's points and stats.
fn first_foe_facts(foes: &PossibleFoes, commands: &[PlannedCommand], catalog: &Catalog) -> Vec<DeclaredFact> {
    let may_be_set = |name: &str| {
        commands.iter().any(|planned| match planned.command {
            GameCommand::Set(fact, _) => catalog.game_facts.name(fact) == name,
            GameCommand::Become(_) | GameCommand::Summon(_) => false,
        })
    };
    let forms: Vec<Stats> = foes
        .first_foe_forms
        .iter()
        .map(|&form| catalog.enemies[form].stats)
        .collect();
    let greatest = |name: &str, stat: fn(&Stats) -> i64| {
        if may_be_set(name) {
            return MAX_STAT;
        }
        forms.iter().map(stat).max().unwrap_or(0)
    };
    let max_hp = greatest(MAX_HP, |stats| stats.hp);
    let max_mp = greatest(MAX_MP, |stats| stats.mp);
    // The first foe may fall while others fight on.
    let fall_ends_battle = foes.listed.len() == 1 && foes.summoned.is_empty() && !may_be_set(HP);
    let min_running_hp = if fall_ends_battle { 1 } else { 0 };

    let first = forms.first().copied().unwrap_or_default();
    let mut facts = vec![
        DeclaredFact {
            name: HP.into(),
            first: Value::Number(first.hp),
            running: FactValues::Numbers(min_running_hp..=max_hp),
            last: FactValues::Numbers(0..=max_hp),
        },
        DeclaredFact::new(MP, Value::Number(first.mp), FactValues::Numbers(0..=max_mp)),
    ];
    for (name, number) in stat_facts(first) {
        let least = if name == MAX_HP { 1 } else { 0 };
        facts.push(DeclaredFact::new(
            name,
            Value::Number(number),
            FactValues::SetByCommands(least..=MAX_STAT),
        ));
    }
    facts
}

fn stat_facts(stats: Stats) -> [(&'static str, i64); 5] {
    [
        (MAX_HP, stats.hp),
        (MAX_MP, stats.mp),
        (ATTACK, stats.attack),
        (DEFENSE, stats.defense),
        (SPEED, stats.speed),
    ]
}

/// The facts of a first foe that has just taken a new form.
fn unhurt_facts(stats: Stats) -> Vec<(&'static str, i64)> {
    let mut facts = stat_facts(stats).to_vec();
    facts.extend([(HP, stats.hp), (MP, stats.mp)]);
    facts
}

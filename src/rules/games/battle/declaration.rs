//! What the checker may take for granted about a battle.

use super::facts::{ATTACK, DEFENSE, FALLEN, HP, ITEM, MAX_HP, MAX_MP, MP, SKILL, SPEED};
use super::kind::can_flee;
use super::menus;
use crate::base::diagnostic::Span;
use crate::base::id::{EnemyId, ItemId, SkillId};
use crate::rules::expr::Value;
use crate::rules::games::{
    Declaration, DeclaredFact, FactValues, GameCommand, GameMoment, GameSettings, Means, Move, Opposition, Outcome,
    TURN, Use,
};
use crate::rules::world::{Catalog, MAX_FIGHTERS, MAX_STAT, Stats};

const ROUND_BEGINS: &[GameMoment] = &[GameMoment::Named("round")];
const FIGHTER_FELL: &[GameMoment] = &[GameMoment::Named("fall")];
const SKILL_USED: &[GameMoment] = &[GameMoment::Named("skill")];
const ITEM_USED: &[GameMoment] = &[GameMoment::Named("item")];
const ROUND_ENDS: &[GameMoment] = &[GameMoment::TurnOver];

pub fn declare(settings: &GameSettings, commands: &[GameCommand], catalog: &Catalog) -> Declaration {
    let foes = opposition(settings.enemies("enemies"), commands, catalog);
    let uses = uses(catalog);
    let mut outcomes = vec![Outcome::Win, Outcome::Lose];
    if can_flee(settings) {
        outcomes.push(Outcome::Flee);
    }
    let results = outcomes.into_iter().map(|outcome| (outcome, 1..=i64::MAX));

    // Any moment of a turn may be the one that ends the battle. Those of a round cannot.
    let mut moments = vec![FIGHTER_FELL];
    moments.extend(uses.iter().map(|known| known.moments));
    moments.dedup();
    let mut last_moments = Vec::new();
    for &group in &moments {
        last_moments.push((Outcome::Win, group));
        last_moments.push((Outcome::Lose, group));
    }
    moments.extend([ROUND_BEGINS, ROUND_ENDS]);

    let mut facts = history_facts(&foes, catalog);
    facts.extend(first_foe_facts(&foes, commands, catalog));
    let after_becoming = |&form: &EnemyId| (GameCommand::Become(form), unhurt_facts(catalog.enemies[form].stats));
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
        uses,
        wounds: true,
        opposition: Some(foes),
        ..Declaration::scoring(0..=i64::MAX, results)
    }
}

/// The foes that can be in a battle which lists some, and whose story may give some commands.
fn opposition(listed: &[EnemyId], commands: &[GameCommand], catalog: &Catalog) -> Opposition {
    let (first, others) = listed.split_at(listed.len().min(1));
    let mut first_foe_forms = first.to_vec();
    let mut summonable = Vec::new();
    for &command in commands {
        match command {
            GameCommand::Become(enemy) if !first_foe_forms.contains(&enemy) => first_foe_forms.push(enemy),
            GameCommand::Summon(enemy) => summonable.push(enemy),
            GameCommand::Become(_) | GameCommand::Set(..) | GameCommand::Fell(_) => {}
        }
    }
    let can_transform = commands.iter().any(|command| matches!(command, GameCommand::Become(_)));
    Opposition {
        first_foe_forms,
        others: others.to_vec(),
        summonable,
        room: MAX_FIGHTERS as i64 - 1,
        fall: FIGHTER_FELL,
        fallen_fact: FALLEN,
        life_fact: HP,
        can_undo_falls: can_transform || may_be_set(HP, commands, catalog),
    }
}

/// Whether any of some commands sets a fact.
fn may_be_set(name: &str, commands: &[GameCommand], catalog: &Catalog) -> bool {
    let sets_it =
        |command: &GameCommand| matches!(*command, GameCommand::Set(fact, _) if catalog.game_facts.name(fact) == name);
    commands.iter().any(sets_it)
}

fn battle_items(catalog: &Catalog) -> impl Iterator<Item = ItemId> {
    catalog.items.ids().filter(|&item| catalog.items[item].is_consumable())
}

/// The skills that any character can learn, and then the items that do something in a battle.
fn uses(catalog: &Catalog) -> Vec<Use> {
    let is_learnt = |skill: &SkillId| catalog.characters.iter().any(|(_, who)| who.skills.contains(skill));
    let skills = catalog.skills.ids().filter(is_learnt).map(Means::Skill);
    let mut uses = Vec::new();
    for means in skills.chain(battle_items(catalog).map(Means::Item)) {
        let (moments, fact, menu) = match means {
            Means::Skill(_) => (SKILL_USED, SKILL, menus::SKILL),
            Means::Item(_) => (ITEM_USED, ITEM, menus::ITEM),
        };
        uses.push(Use {
            means,
            moments,
            fact,
            moves: vec![Move::Pick(menu.into()), Move::Pick(means.name(catalog).into())],
        });
    }
    uses
}

/// The places of the conditions in `tactics` that could divide by zero.
fn tactics_that_divide(foes: &Opposition, catalog: &Catalog) -> Vec<Span> {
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
fn history_facts(foes: &Opposition, catalog: &Catalog) -> Vec<DeclaredFact> {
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
fn first_foe_facts(foes: &Opposition, commands: &[GameCommand], catalog: &Catalog) -> Vec<DeclaredFact> {
    let forms: Vec<Stats> = foes
        .first_foe_forms
        .iter()
        .map(|&form| catalog.enemies[form].stats)
        .collect();
    let greatest = |name: &str, stat: fn(&Stats) -> i64| {
        if may_be_set(name, commands, catalog) {
            return MAX_STAT;
        }
        forms.iter().map(stat).max().unwrap_or(0)
    };
    let max_hp = greatest(MAX_HP, |stats| stats.hp);
    let max_mp = greatest(MAX_MP, |stats| stats.mp);
    // The first foe may fall while others fight on.
    let fall_ends_battle = foes.kinds_beside().is_empty() && !may_be_set(HP, commands, catalog);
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

//! What the story can ask of a battle and do to it, and what the checker may take for granted.

use super::fighters::Fighter;
use super::{Battle, Foe, words};
use crate::base::id::EnemyId;
use crate::rules::expr::{Env, Read, Stat, Type, Value};
use crate::rules::games::{
    Declaration, DeclaredFact, FactValues, Game, GameCommand, GameMoment, GameSettings, Move, MoveContext, Outcome,
    PlannedCommand, Reward, SKILL_FACTS, TURN,
};
use crate::rules::world::{Catalog, Enemy, MAX_FIGHTERS, MAX_STAT, Presenter};

const SKILL: &str = "game.skill";
const ITEM: &str = "game.item";
const FALLEN: &str = "game.fallen";
const HP: &str = "foe.hp";
const MP: &str = "foe.mp";
/// In the order of a fighter's stats.
const STATS: [&str; 5] = ["foe.max_hp", "foe.max_mp", "foe.attack", "foe.defense", "foe.speed"];
/// More than a story can summon in one battle, since each takes a step and a turn.
const MANY: i64 = 1_000_000;

pub const FACTS: &[(&str, Type)] = &[
    (TURN, Type::Number),
    (SKILL, Type::Text),
    (ITEM, Type::Text),
    (FALLEN, Type::Text),
    (HP, Type::Number),
    (MP, Type::Number),
    (STATS[0], Type::Number),
    (STATS[1], Type::Number),
    (STATS[2], Type::Number),
    (STATS[3], Type::Number),
    (STATS[4], Type::Number),
];
pub const COMMANDS: &[&str] = &[
    "become", "summon", HP, MP, STATS[0], STATS[1], STATS[2], STATS[3], STATS[4],
];

/// A battle as one foe's `tactics`, or a skill's `says`, sees it.
pub struct Viewpoint<'a> {
    pub battle: &'a Battle,
    pub presenter: Presenter<'a>,
    /// The one that `foe` means.
    pub foe: usize,
    /// What each of [`SKILL_FACTS`] is.
    pub names: [&'a str; 2],
}

impl Env for Viewpoint<'_> {
    fn read(&self, read: Read) -> Value {
        let known = match read {
            Read::Score => Some(Value::Number(self.battle.score())),
            Read::Game(fact) => {
                let name = self.presenter.catalog.game_facts.name(fact);
                let named = SKILL_FACTS
                    .into_iter()
                    .zip(self.names)
                    .find(|(known, _)| *known == name);
                named
                    .map(|(_, who)| Value::Text(who.into()))
                    .or_else(|| self.battle.fact_of(self.foe, name, self.presenter))
            }
            _ => None,
        };
        known.unwrap_or_else(|| self.presenter.read(read))
    }
}

impl Battle {
    /// A fact, in which `foe` is the one at some place.
    pub(super) fn fact_of(&self, foe: usize, name: &str, presenter: Presenter) -> Option<Value> {
        let (fight, text) = (&self.fight, |id: &str| Some(Value::Text(id.into())));
        Some(Value::Number(match name {
            SKILL => return text(&fight.latest.skill),
            ITEM => return text(&fight.latest.item),
            FALLEN => return text(&fight.latest.fallen),
            TURN => fight.round.max(1),
            HP => fight.foes[foe].hp,
            MP => fight.foes[foe].mp,
            _ => {
                self.base_stats(&Fighter::Foe(foe), presenter).numbers()[STATS.iter().position(|stat| *stat == name)?]
            }
        }))
    }

    pub(super) fn carry_out(&mut self, command: GameCommand, cx: &mut MoveContext) {
        let (catalog, first) = (cx.ledger.catalog, Fighter::Foe(0));
        match command {
            GameCommand::Become(enemy) => {
                let before = self.name(&first, cx.presenter());
                self.seat(0, enemy, catalog);
                self.announce(0, words::BECOMES, &before, cx);
            }
            GameCommand::Summon(enemy) => {
                let is_free = |&place: &usize| self.fight.foes.get(place).is_none_or(|foe| foe.hp == 0);
                let Some(place) = (1..MAX_FIGHTERS).find(is_free) else {
                    return;
                };
                self.fight.replaced.extend(
                    self.enemies
                        .get(place)
                        .map(|&beaten| catalog.enemies.name(beaten).to_owned()),
                );
                self.fight.queue.retain(|fighter| *fighter != Fighter::Foe(place));
                self.seat(place, enemy, catalog);
                self.announce(place, words::JOINS, "", cx);
            }
            GameCommand::Set(fact, number) => self.set(catalog.game_facts.name(fact), number.clamp(0, MAX_STAT), cx),
        }
    }

    fn seat(&mut self, place: usize, enemy: EnemyId, catalog: &Catalog) {
        let foe = Foe {
            kind: Some(catalog.enemies.name(enemy).to_owned()),
            ..Foe::fresh(&catalog.enemies[enemy])
        };
        if place < self.enemies.len() {
            (self.enemies[place], self.fight.foes[place]) = (enemy, foe);
        } else {
            self.enemies.push(enemy);
            self.fight.foes.push(foe);
        }
        *self.condition_mut(&Fighter::Foe(place)) = Default::default();
    }

    /// Before the first round, a newcomer is announced with all the others.
    fn announce(&self, place: usize, phrase: crate::base::text::Phrase, before: &str, cx: &mut MoveContext) {
        match cx.ledger.catalog.enemies[self.enemies[place]].enters {
            _ if self.fight.round == 0 => {}
            Some(text) => self.tell_text(text, ["", ""], cx),
            None => cx.tell(phrase, &[&self.name(&Fighter::Foe(place), cx.presenter()), &before]),
        }
    }

    fn set(&mut self, name: &str, number: i64, cx: &mut MoveContext) {
        let (first, mut stats) = (
            Fighter::Foe(0),
            self.base_stats(&Fighter::Foe(0), cx.presenter()).numbers(),
        );
        let foe = &mut self.fight.foes[0];
        if let Some(which) = STATS.iter().position(|stat| *stat == name) {
            stats[which] = number.max((which == 0).into());
            (foe.hp, foe.mp, foe.stats) = (foe.hp.min(stats[0]), foe.mp.min(stats[1]), Some(stats));
        } else if name == MP {
            foe.mp = number.min(stats[1]);
        } else if let loss @ 1.. = foe.hp - number {
            self.wound(&first, loss, cx);
        } else {
            self.add(&first, Stat::Hp, number - self.fight.foes[0].hp, cx);
        }
    }
}

/// Who can be in a battle.
struct Cast {
    listed: Vec<EnemyId>,
    /// What the first foe can be, beginning with itself.
    forms: Vec<EnemyId>,
    /// Each with how many times.
    summoned: Vec<(EnemyId, i64)>,
}

impl Cast {
    fn all(&self) -> impl Iterator<Item = EnemyId> {
        self.listed
            .iter()
            .chain(&self.forms)
            .chain(self.summoned.iter().map(|(enemy, _)| enemy))
            .copied()
    }

    fn reward(&self, catalog: &Catalog) -> Reward {
        let (enemies, others) = (&catalog.enemies, self.listed.get(1..).unwrap_or_default());
        let bounds = |part: fn(&Enemy) -> i64| {
            let (forms, sure) = (
                self.forms.iter().map(|&form| part(&enemies[form])),
                others.iter().map(|&enemy| part(&enemies[enemy])).sum::<i64>(),
            );
            let summoned = self.summoned.iter().fold(0i64, |sum, &(enemy, times)| {
                sum.saturating_add(part(&enemies[enemy]) * times)
            });
            sure + forms.clone().min().unwrap_or(0)..=summoned.saturating_add(sure + forms.max().unwrap_or(0))
        };
        let (sure, forms) = if self.forms.len() > 1 {
            (others, &self.forms[..])
        } else {
            (&self.listed[..], &[][..])
        };
        let unsure = forms.iter().map(|&form| (form, 1)).chain(self.summoned.iter().copied());
        Reward {
            gold: bounds(|enemy| enemy.gold),
            xp: bounds(|enemy| enemy.xp),
            drops: sure.iter().flat_map(|&enemy| &enemies[enemy].drops).copied().collect(),
            other_drops: unsure
                .flat_map(|(enemy, times)| {
                    enemies[enemy]
                        .drops
                        .iter()
                        .filter(|drop| drop.1 > 0)
                        .map(move |drop| (drop.0, times))
                })
                .collect(),
        }
    }
}

fn declared_facts(cast: &Cast, commands: &[PlannedCommand], catalog: &Catalog) -> Vec<DeclaredFact> {
    let is_set = |name| {
        commands.iter().any(
            |planned| matches!(planned.command, GameCommand::Set(fact, _) if catalog.game_facts.name(fact) == name),
        )
    };
    let first = cast
        .forms
        .first()
        .map(|&first| catalog.enemies[first].stats)
        .unwrap_or_default();
    let most = |which: usize| {
        let forms = cast
            .forms
            .iter()
            .map(|&form| catalog.enemies[form].stats.numbers()[which]);
        if is_set(STATS[which]) {
            MAX_STAT
        } else {
            forms.max().unwrap_or(0)
        }
    };
    // The first foe may fall while others fight on.
    let least_hp = i64::from(cast.listed.len() == 1 && cast.summoned.is_empty() && !is_set(HP));
    let fighters = catalog.characters.iter().filter(|(_, who)| who.stats.is_some());
    let skills = fighters
        .clone()
        .flat_map(|(_, who)| &who.skills)
        .map(|&skill| catalog.skills.name(skill));
    let items = catalog
        .items
        .iter()
        .filter(|(_, item)| item.works_in_battle())
        .map(|(id, _)| catalog.items.name(id));
    let everyone = cast
        .all()
        .map(|enemy| catalog.enemies.name(enemy))
        .chain(fighters.map(|(who, _)| catalog.characters.name(who)));
    let mut facts = vec![
        DeclaredFact::number(TURN, 1..=i64::MAX),
        DeclaredFact::id(SKILL, skills),
        DeclaredFact::id(ITEM, items),
        DeclaredFact::id(FALLEN, everyone),
        DeclaredFact {
            name: HP.into(),
            first: Value::Number(first.hp),
            running: FactValues::Numbers(least_hp..=most(0)),
            last: FactValues::Numbers(0..=most(0)),
        },
        DeclaredFact::new(MP, Value::Number(first.mp), FactValues::Numbers(0..=most(1))),
    ];
    let kept = |(name, first)| {
        DeclaredFact::new(
            name,
            Value::Number(first),
            FactValues::Kept(i64::from(name == STATS[0])..=MAX_STAT),
        )
    };
    facts.extend(STATS.into_iter().zip(first.numbers()).map(kept));
    facts
}

pub fn declare(settings: &GameSettings, commands: &[PlannedCommand], catalog: &Catalog) -> Declaration {
    let listed = settings.enemies("enemies").to_vec();
    let mut cast = Cast {
        forms: listed.iter().copied().take(1).collect(),
        listed,
        summoned: Vec::new(),
    };
    for &PlannedCommand { command, repeats } in commands {
        match command {
            GameCommand::Become(enemy) => cast.forms.push(enemy),
            GameCommand::Summon(enemy) => cast.summoned.push((enemy, if repeats { MANY } else { 1 })),
            GameCommand::Set(..) => {}
        }
    }
    let can_come = |&outcome: &Outcome| {
        outcome != Outcome::Peace && (outcome != Outcome::Flee || settings.flag("can_flee") != Some(false))
    };
    let results = [Outcome::Win, Outcome::Lose, Outcome::Flee]
        .iter()
        .copied()
        .filter(can_come)
        .map(|outcome| (outcome, 1..=i64::MAX));
    let using = |item| {
        (
            item,
            ["item", catalog.items.name(item)]
                .map(|id| Move::Pick(id.into()))
                .into(),
        )
    };
    let uses_up: Vec<_> = catalog
        .items
        .ids()
        .filter(|&item| catalog.items[item].works_in_battle())
        .map(using)
        .collect();
    let has_skills = catalog.characters.iter().any(|(_, who)| !who.skills.is_empty());
    let blows = [
        (&[GameMoment::Named("fall")][..], true),
        (&[GameMoment::Named("skill")], has_skills),
        (&[GameMoment::Named("item")], !uses_up.is_empty()),
    ];
    let blows = blows
        .into_iter()
        .filter(|&(_, can_come)| can_come)
        .map(|(moments, _)| moments);
    let after_becoming = |&form: &EnemyId| {
        let stats = catalog.enemies[form].stats;
        (
            GameCommand::Become(form),
            STATS
                .into_iter()
                .zip(stats.numbers())
                .chain([(HP, stats.hp), (MP, stats.mp)])
                .collect(),
        )
    };
    let conditions = cast
        .all()
        .flat_map(|enemy| &catalog.enemies[enemy].tactics)
        .flat_map(|tactic| &tactic.condition);
    Declaration {
        facts: declared_facts(&cast, commands, catalog),
        first_moments: &[GameMoment::Named("round")],
        moments: blows
            .clone()
            .chain([&[GameMoment::Named("round")][..], &[GameMoment::TurnOver]])
            .collect(),
        last_moments: blows
            .flat_map(|moments| [(Outcome::Win, moments), (Outcome::Lose, moments)])
            .collect(),
        after_command: cast.forms.iter().map(after_becoming).collect(),
        linked_facts: vec![(HP, FALLEN), (STATS[0], HP), (STATS[1], MP)],
        may_fail: conditions
            .filter(|(condition, _)| condition.divides())
            .map(|&(_, span)| span)
            .collect(),
        fighters: Some(1..=MAX_FIGHTERS as i64),
        uses_up,
        wounds: true,
        reward: cast.reward(catalog),
        ..Declaration::scoring(0..=i64::MAX, results)
    }
}

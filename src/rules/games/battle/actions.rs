//! What a fighter's turn does: an attack, an item, defending or fleeing.

use super::facts::BattleEnv;
use super::formulas::{self, Blow};
use super::statuses::FighterCondition;
use super::{Battle, BattleAction, BattleSide, Fighter, words};
use crate::base::id::{ElementId, Id, ItemId, StatusId, TextId};
use crate::rules::games::MoveContext;
use crate::rules::world::{BuiltInStatus, GearSlot, Presenter};

/// The power of a plain attack, in percent.
const ATTACK_POWER: i64 = 100;
/// The strength of whatever no game makes stronger or weaker, in percent.
pub(super) const FULL_STRENGTH: i64 = 100;

/// What a fighter strikes with.
#[derive(Clone, Copy)]
pub(super) struct StrikeForce {
    /// In percent of a plain attack.
    pub power: i64,
    /// How much of the damage comes, in percent.
    pub strength: i64,
    pub element: Option<ElementId>,
}

/// Damage as it reaches its target.
#[derive(Clone, Copy)]
struct DamageTaken {
    points: i64,
    element: Option<ElementId>,
    /// How much of that element the target takes.
    element_percent: i64,
}

impl Battle {
    /// Carries out an action. That ends the turn, though a skill's game may come first.
    pub(super) fn act(&mut self, actor: &Fighter, action: BattleAction, targets: Vec<Fighter>, cx: &mut MoveContext) {
        match action {
            BattleAction::Attack => self.attack(actor, &targets, cx),
            BattleAction::Item(item) => self.use_item(actor, item, &targets, cx),
            BattleAction::Skill(skill) => return self.begin_skill(actor, skill, targets, cx),
        }
        self.end_turn(actor, cx);
    }

    /// Guards the actor until their next turn, and ends this one. A longer guard that they have already is kept.
    pub(super) fn defend(&mut self, actor: &Fighter, cx: &mut MoveContext) {
        let catalog = cx.ledger.catalog;
        let guard = StatusId::at(BuiltInStatus::Guard as usize);
        let turns = self.condition(actor).turns_left_of(guard, catalog).unwrap_or(1);
        self.give_status(actor, guard, turns, cx);
        cx.tell(words::DEFENDS, &[&self.name(actor, cx.presenter())]);
        self.end_turn(actor, cx);
    }

    /// Tries to get the party away. Failing ends the turn.
    pub(super) fn flee(&mut self, actor: &Fighter, cx: &mut MoveContext) {
        let presenter = cx.presenter();
        let speed = |fighter: &Fighter| self.stats(fighter, presenter).speed;
        let fastest_foe = self.standing(BattleSide::Foes, presenter).iter().map(speed).max();
        let chance = formulas::escape_chance(speed(actor), fastest_foe.unwrap_or(0));
        self.has_fled = cx.dice.chance(chance);
        if !self.has_fled {
            cx.tell(words::CAUGHT, &[&self.name(actor, cx.presenter())]);
            self.end_turn(actor, cx);
        }
    }

    fn attack(&mut self, actor: &Fighter, targets: &[Fighter], cx: &mut MoveContext) {
        let force = StrikeForce {
            power: ATTACK_POWER,
            strength: FULL_STRENGTH,
            element: weapon_element(actor, cx.presenter()),
        };
        for target in targets {
            self.strike(actor, target, force, cx);
        }
    }

    fn use_item(&mut self, actor: &Fighter, item: ItemId, targets: &[Fighter], cx: &mut MoveContext) {
        let presenter = cx.presenter();
        let user = self.name(actor, presenter);
        cx.tell(words::USES, &[&user, &presenter.item(item)]);
        cx.ledger.add_item(item, -1);
        self.last_item = cx.ledger.catalog.items.name(item).to_owned();
        cx.mark("item");
        for target in targets {
            self.apply_item(item, target, cx);
        }
    }

    /// Hurts a foe with an item, or treats a member with it.
    fn apply_item(&mut self, item: ItemId, target: &Fighter, cx: &mut MoveContext) {
        let item = &cx.ledger.catalog.items[item];
        let Some(who) = target.character(cx.presenter()) else {
            let damage = self.damage_taken(target, item.damage, item.element, cx.presenter());
            cx.tell(words::TAKES, &[&self.name(target, cx.presenter()), &damage.points]);
            self.deal_damage(target, damage, cx);
            return;
        };
        for &status in &item.remedy.cure {
            self.cure(target, status, cx);
        }
        cx.ledger.notices.clear();
        cx.ledger.treat(who, &item.remedy);
        for notice in &cx.ledger.notices {
            let sentence = notice.words(cx.presenter()) + ".";
            cx.told.push(sentence);
        }
    }

    /// Puts one of the author's texts in the log.
    pub(super) fn tell_text(&self, text: TextId, cx: &mut MoveContext) {
        self.tell_skill_text(text, "", "", cx);
    }

    /// Puts one of the author's texts in the log, with the names that it gets as `user` and `target`.
    pub(super) fn tell_skill_text(&self, text: TextId, user: &str, target: &str, cx: &mut MoveContext) {
        let presenter = cx.presenter();
        let env = BattleEnv {
            user,
            target,
            ..BattleEnv::new(self, presenter)
        };
        let values = presenter.catalog.texts[text].capture(&env, |_, _| 0);
        let words = presenter.plain(text, &values.unwrap_or_default()).into_owned();
        let lines = words.lines().filter(|line| !line.trim().is_empty());
        cx.told.extend(lines.map(str::to_owned));
    }

    /// Rolls one blow of an attack or a skill, and deals its damage.
    pub(super) fn strike(&mut self, actor: &Fighter, target: &Fighter, force: StrikeForce, cx: &mut MoveContext) {
        let target_statuses = self.statuses(target, cx.presenter());
        let is_guarded = target_statuses.iter().any(|status| status.rules.halves_blows);
        let blow = Blow {
            attack: self.stats(actor, cx.presenter()).attack,
            defense: self.stats(target, cx.presenter()).defense,
            power: force.power,
            luck: cx.dice.between(formulas::MIN_LUCK, formulas::MAX_LUCK),
            is_critical: cx.dice.below(formulas::CRITICAL_ONE_IN) == 0,
            is_guarded,
        };
        let points = formulas::scaled_damage(blow.damage(), &[force.strength]);
        let damage = self.damage_taken(target, points, force.element, cx.presenter());
        let phrase = if blow.is_critical && damage.points > 0 {
            words::CRITICAL
        } else {
            words::HITS
        };
        let actor_name = self.name(actor, cx.presenter());
        let target_name = self.name(target, cx.presenter());
        cx.tell(phrase, &[&actor_name, &target_name, &damage.points]);
        self.deal_damage(target, damage, cx);
    }

    /// What is left of some damage after the target's statuses, and then after their resistance to its element.
    fn damage_taken(
        &self,
        target: &Fighter,
        points: i64,
        element: Option<ElementId>,
        presenter: Presenter,
    ) -> DamageTaken {
        let statuses = self.statuses(target, presenter);
        let status_percents: Vec<i64> = statuses.iter().map(|status| status.rules.damage).collect();
        let after_statuses = formulas::scaled_damage(points, &status_percents);

        let takes = &self.resistances(target, presenter).takes;
        let resistance = takes.iter().find(|(known, _)| Some(*known) == element);
        let element_percent = resistance.map_or(100, |&(_, percent)| percent);
        DamageTaken {
            points: formulas::scaled_damage(after_statuses, &[element_percent]),
            element,
            element_percent,
        }
    }

    fn deal_damage(&mut self, target: &Fighter, damage: DamageTaken, cx: &mut MoveContext) {
        if let Some(element) = damage.element {
            self.reveal_resistance(target, element, damage.element_percent, cx);
        }
        if damage.points > 0 {
            self.wound(target, damage.points, cx);
            self.end_statuses_on_hit(target, cx);
        }
    }

    /// Tells how an element has worked on its target, unless that is as usual. A weakness is remembered.
    fn reveal_resistance(&mut self, target: &Fighter, element: ElementId, percent: i64, cx: &mut MoveContext) {
        let phrase = match percent {
            0 => words::UNHARMED,
            ..100 => words::WITHSTANDS,
            100 => return,
            _ => words::WEAK,
        };
        let name = self.name(target, cx.presenter());
        cx.tell(phrase, &[&name, &cx.presenter().element(element)]);
        if percent > 100 {
            let catalog = cx.ledger.catalog;
            let kind = self.kind_of(target, catalog).to_owned();
            self.known_weaknesses
                .insert((kind, catalog.elements.name(element).to_owned()));
        }
    }

    /// Takes hit points from a fighter, who falls if none are left.
    pub(super) fn wound(&mut self, target: &Fighter, damage: i64, cx: &mut MoveContext) {
        self.add_hp(target, -damage, cx);
        if !self.is_standing(target, cx.presenter()) {
            self.fall(target, cx);
        }
    }

    /// Deals with a fighter who has just lost their last hit point.
    pub(super) fn fall(&mut self, fighter: &Fighter, cx: &mut MoveContext) {
        *self.condition_mut(fighter) = FighterCondition::default();
        self.last_fallen = self.kind_of(fighter, cx.ledger.catalog).to_owned();
        self.unreported_falls.push(self.last_fallen.clone());
        cx.tell(words::FALLS, &[&self.name(fighter, cx.presenter())]);
    }
}

/// The element of the weapon that a member wears, if it has one.
fn weapon_element(fighter: &Fighter, presenter: Presenter) -> Option<ElementId> {
    let who = fighter.character(presenter)?;
    let weapon = presenter.world.members[who].worn[GearSlot::Weapon as usize]?;
    presenter.catalog.items[weapon].element
}

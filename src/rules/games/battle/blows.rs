//! What an attack, a skill or an item does.

use super::facts::Viewpoint;
use super::fighters::Fighter;
use super::formulas::{self, Blow};
use super::statuses::Warning;
use super::{Battle, BattleAction, words};
use crate::base::id::{ElementId, ItemId, SkillId, TextId};
use crate::rules::expr::Stat;
use crate::rules::games::MoveContext;
use crate::rules::world::GearSlot;

impl Battle {
    /// Carries out an action, and ends the turn.
    pub(super) fn act(&mut self, actor: &Fighter, action: BattleAction, targets: Vec<Fighter>, cx: &mut MoveContext) {
        let catalog = cx.ledger.catalog;
        match action {
            BattleAction::Attack => {
                let weapon = actor
                    .character(cx.presenter())
                    .and_then(|who| cx.ledger.world.members[who].worn[GearSlot::Weapon as usize]);
                for target in &targets {
                    self.strike(
                        actor,
                        target,
                        100,
                        weapon.and_then(|weapon| catalog.items[weapon].element),
                        cx,
                    );
                }
            }
            BattleAction::Item(item) => {
                cx.tell(
                    words::USES,
                    &[&self.name(actor, cx.presenter()), &cx.presenter().item(item)],
                );
                cx.ledger.add_item(item, -1);
                self.fight.latest.item = catalog.items.name(item).to_owned();
                cx.mark("item");
                for target in &targets {
                    self.apply_item(item, target, cx);
                }
            }
            BattleAction::Skill(skill) => {
                self.add(actor, Stat::Mp, -catalog.skills[skill].cost, cx);
                match catalog.skills[skill].warn {
                    Some(text) => {
                        self.tell_text(text, ["", ""], cx);
                        self.condition_mut(actor).warning = Some(Warning {
                            skill: catalog.skills.name(skill).to_owned(),
                            targets,
                        });
                    }
                    None => self.use_skill(actor, skill, &targets, cx),
                }
            }
        }
        self.end_turn(actor, cx);
    }

    /// Puts one of the author's texts in the log. `names` are those of a skill's user and target.
    pub(super) fn tell_text(&self, text: TextId, names: [&str; 2], cx: &mut MoveContext) {
        let presenter = cx.presenter();
        let values = presenter.catalog.texts[text].capture(
            &Viewpoint {
                battle: self,
                presenter,
                foe: 0,
                names,
            },
            |_, _| 0,
        );
        let words = presenter.plain(text, &values.unwrap_or_default()).into_owned();
        cx.told
            .extend(words.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned));
    }

    /// What a skill does, once it has been paid for.
    pub(super) fn use_skill(&mut self, actor: &Fighter, id: SkillId, targets: &[Fighter], cx: &mut MoveContext) {
        let (skill, name) = (&cx.ledger.catalog.skills[id], self.name(actor, cx.presenter()));
        match skill.says {
            Some(text) => {
                let targets: Vec<String> = targets.iter().map(|target| self.name(target, cx.presenter())).collect();
                self.tell_text(text, [&name, &targets.join(", ")], cx);
            }
            None => cx.tell(words::USES, &[&name, &cx.presenter().name(skill.name)]),
        }
        if !actor.is_foe() {
            self.fight.latest.skill = cx.ledger.catalog.skills.name(id).to_owned();
            cx.mark("skill");
        }
        for target in targets {
            if skill.power > 0 {
                self.strike(actor, target, skill.power, skill.element, cx);
            }
            if skill.heal > 0 && self.is_standing(target, cx.presenter()) {
                let gained = self.add(target, Stat::Hp, skill.heal, cx);
                cx.tell(words::RECOVERS, &[&self.name(target, cx.presenter()), &gained]);
            }
            if let Some(status) = skill.status.filter(|_| self.is_standing(target, cx.presenter())) {
                self.afflict(target, status, skill.chance, cx);
            }
        }
    }

    fn strike(
        &mut self,
        actor: &Fighter,
        target: &Fighter,
        power: i64,
        element: Option<ElementId>,
        cx: &mut MoveContext,
    ) {
        let blow = Blow {
            attack: self.stats(actor, cx.presenter()).attack,
            defense: self.stats(target, cx.presenter()).defense,
            power,
            luck: cx.dice.between(formulas::UNLUCKIEST, formulas::LUCKIEST),
            critical: cx.dice.below(formulas::CRITICAL_ONE_IN) == 0,
            guarded: self
                .condition(target)
                .statuses(cx.ledger.catalog)
                .iter()
                .any(|(_, status, _)| status.halves_blows),
        };
        let [striker, struck] = [actor, target].map(|fighter| self.name(fighter, cx.presenter()));
        self.hit(target, blow.damage(), element, cx, |damage, cx| {
            cx.tell(
                if blow.critical && damage > 0 {
                    words::CRITICAL
                } else {
                    words::HITS
                },
                &[&striker, &struck, &damage],
            );
        });
    }

    /// Deals damage, as far as the target's statuses and then its element let it. `tell` says how much that is.
    fn hit(
        &mut self,
        target: &Fighter,
        damage: i64,
        element: Option<ElementId>,
        cx: &mut MoveContext,
        tell: impl FnOnce(i64, &mut MoveContext),
    ) {
        let catalog = cx.ledger.catalog;
        let takes = self
            .resistances(target, cx.presenter())
            .takes
            .iter()
            .find(|(known, _)| Some(*known) == element)
            .copied();
        let by_statuses: Vec<i64> = self
            .condition(target)
            .statuses(catalog)
            .iter()
            .map(|(_, status, _)| status.damage)
            .collect();
        let damage = formulas::softened(
            formulas::softened(damage, &by_statuses),
            &[takes.map_or(100, |(_, percent)| percent)],
        );
        tell(damage, cx);
        if let Some((element, percent)) = takes.filter(|&(_, percent)| percent != 100) {
            let phrase = match percent {
                0 => words::UNHARMED,
                ..100 => words::WITHSTANDS,
                _ => words::WEAK,
            };
            cx.tell(
                phrase,
                &[&self.name(target, cx.presenter()), &cx.presenter().element(element)],
            );
            if percent > 100 {
                self.fight.weaknesses.insert((
                    self.kind(target, catalog).to_owned(),
                    catalog.elements.name(element).to_owned(),
                ));
            }
        }
        if damage > 0 {
            self.wound(target, damage, cx);
            self.rouse(target, cx);
        }
    }

    pub(super) fn wound(&mut self, target: &Fighter, damage: i64, cx: &mut MoveContext) {
        self.add(target, Stat::Hp, -damage, cx);
        if !self.is_standing(target, cx.presenter()) {
            self.fall(target, cx);
        }
    }

    /// Deals with a fighter who has just lost their last hit point.
    pub(super) fn fall(&mut self, fighter: &Fighter, cx: &mut MoveContext) {
        *self.condition_mut(fighter) = Default::default();
        self.fight.latest.fallen = self.kind(fighter, cx.ledger.catalog).to_owned();
        self.fight.falls.push(self.fight.latest.fallen.clone());
        cx.tell(words::FALLS, &[&self.name(fighter, cx.presenter())]);
    }

    fn apply_item(&mut self, item: ItemId, target: &Fighter, cx: &mut MoveContext) {
        let (item, name) = (&cx.ledger.catalog.items[item], self.name(target, cx.presenter()));
        let Some(who) = target.character(cx.presenter()) else {
            return self.hit(target, item.damage, item.element, cx, |damage, cx| {
                cx.tell(words::TAKES, &[&name, &damage])
            });
        };
        for &status in &item.remedy.cure {
            self.cure(target, status, cx);
        }
        cx.ledger.notices.clear();
        cx.ledger.treat(who, &item.remedy);
        let gains: Vec<String> = cx
            .ledger
            .notices
            .iter()
            .map(|notice| notice.words(cx.presenter()) + ".")
            .collect();
        cx.told.extend(gains);
    }
}

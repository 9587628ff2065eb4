//! Whose turn it is, and the end of the battle.

use super::fighters::Fighter;
use super::statuses::Warning;
use super::{Battle, formulas, words};
use crate::base::id::{CharacterId, Id, StatusId};
use crate::rules::expr::Stat;
use crate::rules::games::{GameMoment, MoveContext, Outcome};
use crate::rules::world::{Notice, Presenter, Targets, UsualStatus};

impl Battle {
    /// Takes the next step that needs no player: the opening, a foe's turn, a turn lost, or a blow that was warned of.
    pub(super) fn go_on(&mut self, cx: &mut MoveContext) {
        if self.victor(cx.presenter()).is_some() {
            return;
        }
        let Some(actor) = self.fight.queue.first().cloned() else {
            return if self.fight.round == 0 {
                self.open(cx)
            };
        };
        if !self.is_standing(&actor, cx.presenter()) {
            self.next_turn(cx);
        } else if self.is_overdue(&actor, cx.ledger.catalog) {
            self.shake_off_hindrances(&actor, cx);
        } else if let Some(status) = self.hindrance(&actor, cx.ledger.catalog) {
            self.lose_turn(&actor, status, cx);
            self.end_turn(&actor, cx);
        } else if let Some(warning) = self.condition_mut(&actor).warning.take() {
            self.land(&actor, warning, cx);
            self.end_turn(&actor, cx);
        } else if let Fighter::Foe(n) = actor {
            let (action, targets) = self.plan(n, cx);
            self.act(&actor, action, targets, cx);
        }
    }

    fn open(&mut self, cx: &mut MoveContext) {
        let (mut names, mut entrances) = (Vec::new(), Vec::new());
        for (n, &enemy) in self.enemies.iter().enumerate() {
            match cx.ledger.catalog.enemies[enemy].enters {
                Some(text) => entrances.extend(Some(text).filter(|text| !entrances.contains(text))),
                None => names.push(self.name(&Fighter::Foe(n), cx.presenter())),
            }
        }
        for text in entrances {
            self.tell_text(text, ["", ""], cx);
        }
        if !names.is_empty() {
            cx.tell(words::APPEAR, &[&names.join(", ")]);
        }
        self.begin_round(cx);
    }

    /// A blow whose one target has fallen since goes to the first who stands.
    fn land(&mut self, actor: &Fighter, Warning { skill, targets }: Warning, cx: &mut MoveContext) {
        let Some(id) = cx.ledger.catalog.skills.find(&skill) else {
            return;
        };
        let skill = &cx.ledger.catalog.skills[id];
        let mut in_reach = self.in_reach(actor, skill, cx.presenter());
        if !matches!(skill.targets, Targets::Enemies | Targets::Allies) {
            in_reach.sort_by_key(|fighter| !targets.contains(fighter));
            in_reach.truncate(1);
        }
        self.use_skill(actor, id, &in_reach, cx);
    }

    /// Reports the next thing that a turn has brought: each fall, the end of the round, and the start of the next.
    pub(super) fn report(&mut self, cx: &mut MoveContext) {
        if !self.fight.falls.is_empty() {
            self.fight.latest.fallen = self.fight.falls.remove(0);
            cx.mark("fall");
        } else if self.fight.queue.is_empty() && self.fight.round > 0 && self.victor(cx.presenter()).is_none() {
            self.fight.is_round_over ^= true;
            if self.fight.is_round_over {
                cx.moments.push(GameMoment::TurnOver)
            } else {
                self.begin_round(cx)
            }
        }
    }

    /// The standing fighters in order of speed; on a tie the party is first, then the order of listing.
    fn by_speed(&self, presenter: Presenter) -> Vec<Fighter> {
        let mut order = [self.standing(false, presenter), self.standing(true, presenter)].concat();
        order.sort_by_key(|fighter| -self.stats(fighter, presenter).speed);
        order
    }

    /// Has a status that has just come or gone count at once for those who have yet to act, if it changes speed.
    pub(super) fn reorder_for(&mut self, status: StatusId, presenter: Presenter) {
        let [_, _, speed_percent] = presenter.catalog.statuses[status].prowess;
        if speed_percent == 100 || self.fight.queue.is_empty() {
            return;
        }
        let waiting = self.fight.queue.split_off(1);
        let order = self.by_speed(presenter);
        self.fight
            .queue
            .extend(order.into_iter().filter(|fighter| waiting.contains(fighter)));
    }

    fn begin_round(&mut self, cx: &mut MoveContext) {
        self.fight.queue = self.by_speed(cx.presenter());
        self.fight.round += 1;
        self.fight.idle_rounds = self.fight.idle_rounds.saturating_add(1);
        cx.mark("round");
        self.begin_turn(cx);
    }

    fn begin_turn(&mut self, cx: &MoveContext) {
        if let Some(next) = self.fight.queue.first().cloned() {
            self.statuses_at_turn_start(&next, cx.ledger.catalog);
        }
    }

    fn next_turn(&mut self, cx: &mut MoveContext) {
        let rest = self
            .fight
            .queue
            .iter()
            .skip(1)
            .filter(|fighter| self.is_standing(fighter, cx.presenter()));
        self.fight.queue = rest.cloned().collect();
        self.fight.picked.clear();
        self.begin_turn(cx);
    }

    pub(super) fn end_turn(&mut self, actor: &Fighter, cx: &mut MoveContext) {
        self.statuses_at_turn_end(actor, cx);
        self.next_turn(cx);
    }

    pub(super) fn defend(&mut self, actor: &Fighter, cx: &mut MoveContext) {
        let (catalog, guard) = (cx.ledger.catalog, StatusId::at(UsualStatus::Guard as usize));
        let left = self
            .condition(actor)
            .statuses(catalog)
            .into_iter()
            .find(|&(status, ..)| status == guard);
        self.give_status(actor, guard, left.map_or(1, |(.., turns)| turns), catalog);
        cx.tell(words::DEFENDS, &[&self.name(actor, cx.presenter())]);
        self.end_turn(actor, cx);
    }

    pub(super) fn flee(&mut self, actor: &Fighter, cx: &mut MoveContext) {
        let presenter = cx.presenter();
        let fastest = self
            .standing(true, presenter)
            .iter()
            .map(|foe| self.stats(foe, presenter).speed)
            .max()
            .unwrap_or(0);
        let chance = formulas::escape(self.stats(actor, presenter).speed, fastest);
        self.has_fled = cx.dice.chance(chance);
        if !self.has_fled {
            cx.tell(words::CAUGHT, &[&self.name(actor, cx.presenter())]);
            self.end_turn(actor, cx);
        }
    }

    /// Ends the battle, however that came about: the fallen get up, and a win or peace is rewarded.
    pub(super) fn finish(&mut self, outcome: Option<Outcome>, cx: &mut MoveContext) {
        self.fight.fallen = self
            .side(false, cx.presenter())
            .into_iter()
            .filter(|member| !self.is_standing(member, cx.presenter()))
            .collect();
        let (catalog, ledger) = (cx.ledger.catalog, &mut cx.ledger);
        ledger.members_can_fall = false;
        let fallen = |&who: &CharacterId| catalog.characters[who].stats.is_some() && ledger.world.members[who].hp == 0;
        for who in catalog.characters.ids().filter(fallen).collect::<Vec<_>>() {
            ledger.set_stat(who, Stat::Hp, 1);
        }
        if outcome == Some(Outcome::Win) {
            for foe in &mut self.fight.foes {
                foe.hp = 0;
            }
        }
        if let Some(outcome @ (Outcome::Win | Outcome::Peace)) = outcome {
            self.reward(outcome == Outcome::Win, cx);
        }
    }

    fn reward(&self, has_spoils: bool, cx: &mut MoveContext) {
        let (catalog, ledger) = (cx.ledger.catalog, &mut cx.ledger);
        let replaced = self.fight.replaced.iter().filter_map(|name| catalog.enemies.find(name));
        let enemies = self
            .enemies
            .iter()
            .copied()
            .chain(replaced)
            .map(|enemy| &catalog.enemies[enemy]);
        let xp: i64 = enemies.clone().map(|enemy| enemy.xp).sum();
        let enemies = enemies.filter(|_| has_spoils);
        let gold: i64 = enemies.clone().map(|enemy| enemy.gold).sum();
        ledger.add_gold(gold);
        ledger.notices.clear();
        let mut drops = std::collections::BTreeMap::new();
        for &(item, percent) in enemies.flat_map(|enemy| &enemy.drops) {
            *drops.entry(item).or_insert(0) += i64::from(cx.dice.chance(percent));
        }
        for (item, count) in drops {
            ledger.add_item(item, count);
        }
        for who in ledger.world.fighters(catalog).collect::<Vec<_>>() {
            ledger.add_stat(who, Stat::Xp, xp);
        }
        let gains: Vec<Notice> = std::mem::take(&mut ledger.notices);
        if xp + gold > 0 {
            cx.conclude(
                if has_spoils { words::SPOILS } else { words::EXPERIENCE },
                &[&xp, &gold],
            );
        }
        let gains: Vec<String> = gains.iter().map(|notice| notice.words(cx.presenter())).collect();
        cx.card.extend(gains);
    }
}

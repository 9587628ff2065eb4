//! Rounds and turns: whose turn it is, and the steps that a battle takes by itself.

use super::{Battle, BattleSide, Fighter, words};
use crate::base::id::StatusId;
use crate::rules::games::{GameMoment, MoveContext};
use crate::rules::world::Presenter;

impl Battle {
    /// Takes the next step that needs no player: the opening, a foe's turn, a turn lost, or a skill that was warned of.
    pub(super) fn take_automatic_step(&mut self, cx: &mut MoveContext) {
        if self.is_decided(cx.presenter()) {
            return;
        }
        let Some(actor) = self.actor().cloned() else {
            if self.round == 0 {
                self.introduce_foes(cx);
                self.begin_round(cx);
            }
            return;
        };
        if !self.is_standing(&actor, cx.presenter()) {
            self.next_turn(cx);
        } else if self.has_been_disabled_too_long(&actor, cx.presenter()) {
            self.end_disabling_statuses(&actor, cx);
        } else if let Some(status) = self.disabling_status(&actor, cx.presenter()) {
            self.lose_turn(&actor, status, cx);
            self.end_turn(&actor, cx);
        } else if let Some(pending) = self.condition_mut(&actor).pending_skill.take() {
            self.use_warned_skill(&actor, &pending, cx);
        } else if let Fighter::Foe(index) = actor {
            self.take_foe_turn(index, cx);
        }
    }

    /// Tells each different `enters` text once, and then names the foes that have none.
    fn introduce_foes(&self, cx: &mut MoveContext) {
        let mut told_texts = Vec::new();
        let mut names = Vec::new();
        for (index, foe) in self.foes.iter().enumerate() {
            match cx.ledger.catalog.enemies[foe.enemy].enters {
                Some(text) if told_texts.contains(&text) => {}
                Some(text) => {
                    self.tell_text(text, cx);
                    told_texts.push(text);
                }
                None => names.push(self.name(&Fighter::Foe(index), cx.presenter())),
            }
        }
        if !names.is_empty() {
            cx.tell(words::APPEAR, &[&names.join(", ")]);
        }
    }

    /// Reports the next thing that a turn has brought: each fall, then the end of the round, then the start of the next.
    pub(super) fn report_next_moment(&mut self, cx: &mut MoveContext) {
        if !self.unreported_falls.is_empty() {
            self.last_fallen = self.unreported_falls.remove(0);
            cx.mark("fall");
            return;
        }
        let have_all_acted = self.turn_queue.is_empty() && self.round > 0;
        if !have_all_acted || self.is_decided(cx.presenter()) {
            return;
        }
        if self.is_round_over {
            self.is_round_over = false;
            self.begin_round(cx);
        } else {
            self.is_round_over = true;
            cx.moments.push(GameMoment::TurnOver);
        }
    }

    /// The standing fighters, the fastest first. On a tie the party comes first, and then the order of listing.
    fn turn_order(&self, presenter: Presenter) -> Vec<Fighter> {
        let mut order = self.standing(BattleSide::Party, presenter);
        order.extend(self.standing(BattleSide::Foes, presenter));
        order.sort_by_key(|fighter| -self.stats(fighter, presenter).speed);
        order
    }

    /// Sorts those who have yet to act anew, if a status that has just come or gone changes speed.
    pub(super) fn reorder_turns_for(&mut self, status: StatusId, presenter: Presenter) {
        if presenter.catalog.statuses[status].speed == 100 || self.turn_queue.is_empty() {
            return;
        }
        let waiting = self.turn_queue.split_off(1);
        let mut order = self.turn_order(presenter);
        order.retain(|fighter| waiting.contains(fighter));
        self.turn_queue.extend(order);
    }

    fn begin_round(&mut self, cx: &mut MoveContext) {
        self.turn_queue = self.turn_order(cx.presenter());
        self.round += 1;
        self.idle_rounds = self.idle_rounds.saturating_add(1);
        cx.mark("round");
        self.begin_turn(cx);
    }

    fn begin_turn(&mut self, cx: &MoveContext) {
        if let Some(actor) = self.actor().cloned() {
            self.update_statuses_at_turn_start(&actor, cx.presenter());
        }
    }

    pub(super) fn end_turn(&mut self, actor: &Fighter, cx: &mut MoveContext) {
        self.update_statuses_at_turn_end(actor, cx);
        self.next_turn(cx);
    }

    /// Passes the turn on. Those who have fallen meanwhile lose theirs.
    fn next_turn(&mut self, cx: &MoveContext) {
        let waiting = self.turn_queue.iter().skip(1);
        let standing = waiting.filter(|fighter| self.is_standing(fighter, cx.presenter()));
        self.turn_queue = standing.cloned().collect();
        self.menu_path.clear();
        self.begin_turn(cx);
    }
}

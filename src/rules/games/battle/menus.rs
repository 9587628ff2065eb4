//! The menus in which the player picks what a member does.

use super::{Battle, BattleAction, BattleSide, Fighter, words};
use crate::base::id::{CharacterId, ItemId, SkillId};
use crate::base::text::{Phrase, common_words};
use crate::rules::games::{GO_BACK, MoveContext, Offer};
use crate::rules::world::{MP, Presenter, Remedy, Skill, Targets};

// The ids of the moves in a turn's first menu.
pub(super) const ATTACK: &str = "attack";
pub(super) const SKILL: &str = "skill";
pub(super) const ITEM: &str = "item";
pub(super) const DEFEND: &str = "defend";
pub(super) const FLEE: &str = "flee";

/// The menu that is open.
#[derive(Clone, Copy)]
enum BattleMenu {
    Commands,
    Skills,
    Items,
    Targets(BattleAction),
}

impl Battle {
    /// The member whose turn it is, if the player has to decide what they do.
    pub(super) fn member_awaiting_orders(&self, presenter: Presenter) -> Option<CharacterId> {
        let actor = self.actor()?;
        let who = actor.character(presenter)?;
        let can_act = self.is_standing(actor, presenter)
            && self.disabling_status(actor, presenter).is_none()
            && self.condition(actor).pending_skill.is_none();
        (can_act && !self.is_decided(presenter)).then_some(who)
    }

    /// Whether the player has gone past the turn's first menu.
    pub(crate) fn is_in_submenu(&self) -> bool {
        !self.menu_path.is_empty()
    }

    pub(crate) fn has_picked_skill_or_item(&self) -> bool {
        self.menu_path.iter().any(|picked| picked != ATTACK)
    }

    pub(crate) fn is_picking_target(&self, presenter: Presenter) -> bool {
        let Some(who) = self.member_awaiting_orders(presenter) else {
            return false;
        };
        matches!(self.open_menu(who, presenter), BattleMenu::Targets(_))
    }

    /// The menu that this turn's picks lead to. A skill or item may have gone since it was picked, through a cheat or an
    /// edit; then its list comes back.
    fn open_menu(&self, who: CharacterId, presenter: Presenter) -> BattleMenu {
        let catalog = presenter.catalog;
        let targets_or = |action: Option<BattleAction>, list: BattleMenu| match action {
            Some(action) if self.reason_against(who, action, presenter).is_none() => BattleMenu::Targets(action),
            _ => list,
        };
        let from_list = self.menu_path.get(1);
        match self.menu_path.first().map(String::as_str) {
            Some(ATTACK) => BattleMenu::Targets(BattleAction::Attack),
            Some(SKILL) => {
                let skill = from_list.and_then(|id| catalog.skills.find(id));
                targets_or(skill.map(BattleAction::Skill), BattleMenu::Skills)
            }
            Some(ITEM) => {
                let item = from_list.and_then(|id| catalog.items.find(id));
                targets_or(item.map(BattleAction::Item), BattleMenu::Items)
            }
            _ => BattleMenu::Commands,
        }
    }

    /// The heading of the open menu; empty if none is open.
    pub(crate) fn menu_title(&self, presenter: Presenter) -> String {
        let Some(who) = self.member_awaiting_orders(presenter) else {
            return String::new();
        };
        let phrase = match self.open_menu(who, presenter) {
            BattleMenu::Commands => words::WHOSE_TURN,
            BattleMenu::Skills => words::WHICH_SKILL,
            BattleMenu::Items => words::WHICH_ITEM,
            BattleMenu::Targets(_) => words::WHICH_TARGET,
        };
        presenter.fill(phrase, &[&presenter.who(who)])
    }

    /// Whom a member could do an action to.
    fn possible_targets(&self, action: BattleAction, presenter: Presenter) -> Vec<Fighter> {
        let catalog = presenter.catalog;
        match action {
            BattleAction::Item(item) if catalog.items[item].damage == 0 => {
                let mut members = self.fighters(BattleSide::Party, presenter);
                members.retain(|member| self.would_help(&catalog.items[item].remedy, member, presenter));
                members
            }
            BattleAction::Skill(skill) if !catalog.skills[skill].targets.is_hostile() => {
                let mut members = self.fighters(BattleSide::Party, presenter);
                members.retain(|member| self.can_be_given(&catalog.skills[skill], member, presenter));
                members
            }
            _ => self.standing(BattleSide::Foes, presenter),
        }
    }

    /// A skill that only revives or cures is offered for those who need it, and any other for all who stand.
    fn can_be_given(&self, skill: &Skill, member: &Fighter, presenter: Presenter) -> bool {
        let remedy = &skill.remedy;
        if !self.is_standing(member, presenter) {
            return remedy.revive > 0;
        }
        let only_mends = remedy.does_anything() && remedy.heal == 0 && skill.power == 0 && skill.status.is_none();
        !only_mends || self.has_any_status(member, &remedy.cure, presenter)
    }

    fn would_help(&self, remedy: &Remedy, member: &Fighter, presenter: Presenter) -> bool {
        if self.has_any_status(member, &remedy.cure, presenter) {
            return true;
        }
        member
            .character(presenter)
            .is_some_and(|who| presenter.world.needs(who, remedy))
    }

    /// Whether an action is a skill that does nothing but mend, and one of its targets has nothing that it mends.
    fn is_wasted_on(&self, action: BattleAction, target: &Fighter, presenter: Presenter) -> bool {
        let BattleAction::Skill(id) = action else { return false };
        let skill = &presenter.catalog.skills[id];
        let only_mends = skill.remedy.does_anything() && skill.power == 0 && skill.status.is_none();
        // One that gives warning lands a turn later, when it may be needed.
        let lands_now = skill.warn.is_none();
        only_mends && lands_now && !target.is_foe() && !self.would_help(&skill.remedy, target, presenter)
    }

    /// Whether there is nobody on whom a member's action would do anything.
    fn is_useless(&self, who: CharacterId, action: BattleAction, presenter: Presenter) -> bool {
        let mut targets = self.possible_targets(action, presenter);
        if let BattleAction::Skill(skill) = action
            && presenter.catalog.skills[skill].targets == Targets::Itself
        {
            targets.retain(|target| target.character(presenter) == Some(who));
        }
        targets
            .iter()
            .all(|target| self.is_wasted_on(action, target, presenter))
    }

    /// Why a member cannot do an action, if they cannot.
    fn reason_against(&self, who: CharacterId, action: BattleAction, presenter: Presenter) -> Option<Phrase> {
        let Presenter { world, catalog, .. } = presenter;
        match action {
            BattleAction::Skill(skill) if catalog.skills[skill].cost > world.members[who].mp => Some(words::NO_MP),
            BattleAction::Item(item) if world.spare(catalog, item) < 1 => Some(words::NO_ITEMS),
            _ if self.is_useless(who, action, presenter) => Some(words::NO_USE),
            _ => None,
        }
    }

    /// The offers of the open menu.
    pub(super) fn offers(&self, who: CharacterId, presenter: Presenter) -> Vec<Offer> {
        let mut offers: Vec<Offer> = match self.open_menu(who, presenter) {
            BattleMenu::Commands => return self.command_offers(who, presenter),
            BattleMenu::Skills => {
                let skills = presenter.world.skills(presenter.catalog, who);
                skills.map(|skill| self.skill_offer(who, skill, presenter)).collect()
            }
            BattleMenu::Items => usable_items(presenter)
                .map(|item| self.item_offer(who, item, presenter))
                .collect(),
            BattleMenu::Targets(action) => {
                let targets = self.possible_targets(action, presenter);
                let offer = |target: &Fighter| self.target_offer(action, target, presenter);
                targets.iter().map(offer).collect()
            }
        };
        offers.push(Offer::new(GO_BACK, presenter.say(common_words::BACK)));
        offers
    }

    fn command_offers(&self, who: CharacterId, presenter: Presenter) -> Vec<Offer> {
        let offer = |id, text| Offer::new(id, presenter.say(text));
        let mut skill = offer(SKILL, words::SKILL);
        if presenter.world.skills(presenter.catalog, who).next().is_none() {
            skill.locked = Some(presenter.say(words::NO_SKILLS));
        }
        let mut item = offer(ITEM, words::ITEM);
        if usable_items(presenter).next().is_none() {
            item.locked = Some(presenter.say(words::NO_ITEMS));
        }
        let mut flee = offer(FLEE, words::FLEE);
        if !self.can_flee {
            flee.locked = Some(presenter.say(words::NO_ESCAPE));
        }
        vec![
            offer(ATTACK, words::ATTACK),
            skill,
            item,
            offer(DEFEND, words::DEFEND),
            flee,
        ]
    }

    fn skill_offer(&self, who: CharacterId, id: SkillId, presenter: Presenter) -> Offer {
        let skill = &presenter.catalog.skills[id];
        let reason = self.reason_against(who, BattleAction::Skill(id), presenter);
        Offer {
            note: format!("{} {}", skill.cost, presenter.say(MP)),
            about: presenter.about(skill.about),
            locked: reason.map(|reason| presenter.say(reason)),
            ..Offer::new(presenter.catalog.skills.name(id), presenter.name(skill.name))
        }
    }

    fn item_offer(&self, who: CharacterId, item: ItemId, presenter: Presenter) -> Offer {
        let reason = self.reason_against(who, BattleAction::Item(item), presenter);
        Offer {
            note: format!("x{}", presenter.world.items[item]),
            about: presenter.effect(item),
            locked: reason.map(|reason| presenter.say(reason)),
            ..Offer::new(presenter.catalog.items.name(item), presenter.item(item))
        }
    }

    fn target_offer(&self, action: BattleAction, target: &Fighter, presenter: Presenter) -> Offer {
        let is_wasted = self.is_wasted_on(action, target, presenter);
        Offer {
            locked: is_wasted.then(|| presenter.say(words::UNHURT)),
            ..Offer::new(&target.move_id(), self.name(target, presenter))
        }
    }

    /// Takes a pick from the open menu, and carries out the turn once it is decided.
    pub(super) fn pick(&mut self, id: &str, cx: &mut MoveContext) {
        let Some(who) = self.member_awaiting_orders(cx.presenter()) else {
            return;
        };
        let actor = Fighter::member(who, cx.ledger.catalog);
        let menu = self.open_menu(who, cx.presenter());
        // The path may still name a skill or an item that has gone.
        self.menu_path.truncate(match menu {
            BattleMenu::Commands => 0,
            BattleMenu::Skills | BattleMenu::Items => 1,
            BattleMenu::Targets(_) => 2,
        });
        if id == GO_BACK {
            self.menu_path.pop();
            return;
        }
        match menu {
            BattleMenu::Commands if id == DEFEND => self.defend(&actor, cx),
            BattleMenu::Commands if id == FLEE => self.flee(&actor, cx),
            BattleMenu::Targets(action) => {
                let mut targets = self.possible_targets(action, cx.presenter());
                targets.retain(|target| target.move_id() == id);
                self.act(&actor, action, targets, cx);
            }
            BattleMenu::Commands | BattleMenu::Skills | BattleMenu::Items => {
                self.menu_path.push(id.to_owned());
                if let BattleMenu::Targets(action) = self.open_menu(who, cx.presenter())
                    && let Some(targets) = self.obvious_targets(&actor, action, cx.presenter())
                {
                    self.act(&actor, action, targets, cx);
                }
            }
        }
    }

    /// The targets of an action, if there is nothing to ask.
    fn obvious_targets(&self, actor: &Fighter, action: BattleAction, presenter: Presenter) -> Option<Vec<Fighter>> {
        let possible = self.possible_targets(action, presenter);
        if let BattleAction::Skill(skill) = action {
            match presenter.catalog.skills[skill].targets {
                Targets::Itself => return Some(vec![actor.clone()]),
                Targets::Enemies | Targets::Allies => return Some(possible),
                Targets::Enemy | Targets::Ally => {}
            }
        }
        (possible.len() == 1).then_some(possible)
    }
}

/// The items that the party has, and that do something in a battle.
fn usable_items(presenter: Presenter) -> impl Iterator<Item = ItemId> {
    let items = &presenter.catalog.items;
    let owned = &presenter.world.items;
    items
        .ids()
        .filter(move |&item| owned[item] > 0 && items[item].is_consumable())
}

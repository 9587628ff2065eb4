//! The menus in which the player picks what a member does.

use super::fighters::Fighter;
use super::{Battle, BattleAction, words};
use crate::base::id::{CharacterId, ItemId};
use crate::rules::games::{GO_BACK, MoveContext, Offer};
use crate::rules::world::{Presenter, Targets};
use crate::screen::widgets::words::BACK;

/// The menu that is open.
pub enum Page {
    Commands,
    Skills,
    Items,
    Targets(BattleAction),
}

impl Battle {
    /// The member whose turn it is, if the player has to decide it.
    pub(super) fn commander(&self, presenter: Presenter) -> Option<CharacterId> {
        let next = self
            .fight
            .queue
            .first()
            .filter(|next| !next.is_foe() && self.is_standing(next, presenter))?;
        let is_free = self.hindrance(next, presenter.catalog).is_none() && self.condition(next).warning.is_none();
        next.character(presenter)
            .filter(|_| is_free && self.victor(presenter).is_none())
    }

    /// What was picked may have gone since, through a cheat or an edit; then its list comes back.
    pub(super) fn page(&self, who: CharacterId, presenter: Presenter) -> Page {
        let mut picked = self.fight.picked.iter().map(String::as_str);
        let (list, action) = match (picked.next(), picked.next()) {
            (Some("attack"), _) => return Page::Targets(BattleAction::Attack),
            (Some("skill"), skill) => (
                Page::Skills,
                skill
                    .and_then(|skill| presenter.catalog.skills.find(skill))
                    .map(BattleAction::Skill),
            ),
            (Some("item"), item) => (
                Page::Items,
                item.and_then(|item| presenter.catalog.items.find(item))
                    .map(BattleAction::Item),
            ),
            _ => return Page::Commands,
        };
        action
            .filter(|&action| self.obstacle(who, action, presenter).is_none())
            .map_or(list, Page::Targets)
    }

    /// The heading of the open menu.
    pub(super) fn question(&self, presenter: Presenter) -> String {
        let Some(who) = self.commander(presenter) else {
            return String::new();
        };
        let phrase = match self.page(who, presenter) {
            Page::Commands => words::WHOSE_TURN,
            Page::Skills => words::WHICH_SKILL,
            Page::Items => words::WHICH_ITEM,
            Page::Targets(_) => words::WHICH_TARGET,
        };
        presenter.fill(phrase, &[&presenter.who(who)])
    }

    /// Whom a member could do an action to.
    pub(super) fn candidates(&self, action: BattleAction, presenter: Presenter) -> Vec<Fighter> {
        match action {
            BattleAction::Item(item) if presenter.catalog.items[item].damage == 0 => {
                let remedy = &presenter.catalog.items[item].remedy;
                let cures = |member: &Fighter| {
                    remedy
                        .cure
                        .iter()
                        .any(|&status| self.condition(member).has(status, presenter.catalog))
                };
                let helps = |member: &Fighter| {
                    cures(member)
                        || member
                            .character(presenter)
                            .is_some_and(|who| presenter.world.needs(who, remedy))
                };
                self.side(false, presenter).into_iter().filter(helps).collect()
            }
            BattleAction::Skill(skill) => {
                self.standing(presenter.catalog.skills[skill].targets.is_hostile(), presenter)
            }
            _ => self.standing(true, presenter),
        }
    }

    /// Why a member cannot do an action.
    fn obstacle(&self, who: CharacterId, action: BattleAction, presenter: Presenter) -> Option<String> {
        let reason = match action {
            BattleAction::Skill(skill) if presenter.catalog.skills[skill].cost > presenter.world.members[who].mp => {
                words::NO_MP
            }
            BattleAction::Item(item) if presenter.world.spare(presenter.catalog, item) < 1 => words::NO_ITEMS,
            _ if self.candidates(action, presenter).is_empty() => words::NO_USE,
            _ => return None,
        };
        Some(presenter.say(reason))
    }

    pub(super) fn offers(&self, who: CharacterId, presenter: Presenter) -> Vec<Offer> {
        let (world, catalog) = (presenter.world, presenter.catalog);
        let skills = world.skills(catalog, who).map(|skill| Offer {
            note: format!(
                "{} {}",
                catalog.skills[skill].cost,
                presenter.say(crate::rules::world::MP)
            ),
            about: presenter.about(catalog.skills[skill].about),
            locked: self.obstacle(who, BattleAction::Skill(skill), presenter),
            ..Offer::new(catalog.skills.name(skill), presenter.name(catalog.skills[skill].name))
        });
        let is_usable = |&item: &ItemId| world.items[item] > 0 && catalog.items[item].works_in_battle();
        let items = catalog.items.ids().filter(is_usable).map(|item| Offer {
            note: format!("x{}", world.items[item]),
            about: presenter.effect(item),
            locked: self.obstacle(who, BattleAction::Item(item), presenter),
            ..Offer::new(catalog.items.name(item), presenter.item(item))
        });
        let target = |fighter: Fighter| Offer::new(&fighter.id(), self.name(&fighter, presenter));
        let back = [Offer::new(GO_BACK, presenter.say(BACK))];
        match self.page(who, presenter) {
            Page::Skills => skills.chain(back).collect(),
            Page::Items => items.chain(back).collect(),
            Page::Targets(action) => self
                .candidates(action, presenter)
                .into_iter()
                .map(target)
                .chain(back)
                .collect(),
            Page::Commands => [
                ("attack", words::ATTACK, None),
                (
                    "skill",
                    words::SKILL,
                    (skills.take(1).count() == 0).then_some(words::NO_SKILLS),
                ),
                (
                    "item",
                    words::ITEM,
                    (items.take(1).count() == 0).then_some(words::NO_ITEMS),
                ),
                ("defend", words::DEFEND, None),
                ("flee", words::FLEE, (!self.can_flee).then_some(words::NO_ESCAPE)),
            ]
            .map(|(id, text, locked)| Offer {
                locked: locked.map(|reason| presenter.say(reason)),
                ..Offer::new(id, presenter.say(text))
            })
            .into(),
        }
    }

    /// Takes a pick from the open menu, and carries out the turn once it is decided.
    pub(super) fn command(&mut self, id: &str, cx: &mut MoveContext) {
        let presenter = cx.presenter();
        let (Some(who), Some(actor)) = (self.commander(presenter), self.fight.queue.first().cloned()) else {
            return;
        };
        let page = self.page(who, presenter);
        self.fight
            .picked
            .truncate(if matches!(page, Page::Targets(_)) { 2 } else { 1 });
        match (page, id) {
            (_, GO_BACK) => drop(self.fight.picked.pop()),
            (Page::Commands, "defend") => self.defend(&actor, cx),
            (Page::Commands, "flee") => self.flee(&actor, cx),
            (Page::Targets(action), _) => {
                let target = self
                    .candidates(action, presenter)
                    .into_iter()
                    .filter(|fighter| fighter.id() == id)
                    .collect();
                self.act(&actor, action, target, cx);
            }
            (page, _) => {
                self.fight.picked.truncate(usize::from(!matches!(page, Page::Commands)));
                self.fight.picked.push(id.to_owned());
                if let Page::Targets(action) = self.page(who, presenter)
                    && let Some(targets) = self.obvious_targets(&actor, action, presenter)
                {
                    self.act(&actor, action, targets, cx);
                }
            }
        }
    }

    /// The targets of an action, if there is nothing to ask.
    fn obvious_targets(&self, actor: &Fighter, action: BattleAction, presenter: Presenter) -> Option<Vec<Fighter>> {
        let candidates = self.candidates(action, presenter);
        match if let BattleAction::Skill(skill) = action {
            presenter.catalog.skills[skill].targets
        } else {
            Targets::Enemy
        } {
            Targets::Itself => Some(vec![actor.clone()]),
            Targets::Enemies | Targets::Allies => Some(candidates),
            Targets::Enemy | Targets::Ally => (candidates.len() == 1).then_some(candidates),
        }
    }
}

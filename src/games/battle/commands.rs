//! The menus in which the player picks what a member does.

use super::fighters::Fighter;
use super::{Battle, Deed, words};
use crate::games::{Offer, Table};
use crate::id::{CharacterId, ItemId};
use crate::widgets::words::BACK;
use crate::world::{Remedy, Status, Targets, Voice};

/// No skill, item or character can have this id, since it starts with a sign.
pub const GO_BACK: &str = "-back";

/// The menu that is open.
pub enum Page {
    Commands,
    Skills,
    Items,
    Targets(Deed),
}

impl Battle {
    /// The member whose turn it is, if the player has to decide it.
    pub(super) fn commander(&self, voice: Voice) -> Option<CharacterId> {
        let next = self.fight.queue.first().filter(|next| !next.is_foe() && self.is_standing(next, voice))?;
        next.character(voice).filter(|_| !self.condition(next).has(Status::Stun) && self.victor(voice).is_none())
    }

    /// What was picked may have gone since, through a cheat or an edit; then its list comes back.
    pub(super) fn page(&self, who: CharacterId, voice: Voice) -> Page {
        let mut picked = self.fight.picked.iter().map(String::as_str);
        let (list, deed) = match (picked.next(), picked.next()) {
            (Some("attack"), _) => return Page::Targets(Deed::Attack),
            (Some("skill"), skill) => {
                (Page::Skills, skill.and_then(|skill| voice.catalog.skills.find(skill)).map(Deed::Skill))
            }
            (Some("item"), item) => (Page::Items, item.and_then(|item| voice.catalog.items.find(item)).map(Deed::Item)),
            _ => return Page::Commands,
        };
        deed.filter(|&deed| self.obstacle(who, deed, voice).is_none()).map_or(list, Page::Targets)
    }

    /// The heading of the open menu.
    pub(super) fn question(&self, voice: Voice) -> String {
        let Some(who) = self.commander(voice) else { return String::new() };
        let phrase = match self.page(who, voice) {
            Page::Commands => words::WHOSE_TURN,
            Page::Skills => words::WHICH_SKILL,
            Page::Items => words::WHICH_ITEM,
            Page::Targets(_) => words::WHICH_TARGET,
        };
        voice.fill(phrase, &[&voice.who(who)])
    }

    /// Whom a member could do a deed to.
    pub(super) fn candidates(&self, deed: Deed, voice: Voice) -> Vec<Fighter> {
        match deed {
            Deed::Item(item) if voice.catalog.items[item].damage == 0 => {
                let remedy = &voice.catalog.items[item].remedy;
                let cures = |member: &Fighter| remedy.cure.iter().any(|&status| self.condition(member).has(status));
                let helps = |member: &Fighter| {
                    cures(member) || member.character(voice).is_some_and(|who| voice.world.needs(who, remedy))
                };
                self.side(false, voice).into_iter().filter(helps).collect()
            }
            Deed::Skill(skill) => self.standing(voice.catalog.skills[skill].targets.is_hostile(), voice),
            _ => self.standing(true, voice),
        }
    }

    /// Why a member cannot do a deed.
    fn obstacle(&self, who: CharacterId, deed: Deed, voice: Voice) -> Option<String> {
        let reason = match deed {
            Deed::Skill(skill) if voice.catalog.skills[skill].cost > voice.world.members[who].mp => words::NO_MP,
            Deed::Item(item) if voice.world.spare(voice.catalog, item) < 1 => words::NO_ITEMS,
            _ if self.candidates(deed, voice).is_empty() => words::NO_USE,
            _ => return None,
        };
        Some(voice.say(reason))
    }

    pub(super) fn offers(&self, who: CharacterId, voice: Voice) -> Vec<Offer> {
        let (world, catalog) = (voice.world, voice.catalog);
        let skills = world.skills(catalog, who).map(|skill| Offer {
            note: format!("{} MP", catalog.skills[skill].cost),
            about: voice.about(catalog.skills[skill].about),
            locked: self.obstacle(who, Deed::Skill(skill), voice),
            ..Offer::new(catalog.skills.name(skill), voice.name(catalog.skills[skill].name))
        });
        let is_usable = |&item: &ItemId| {
            world.items[item] > 0 && (catalog.items[item].damage > 0 || catalog.items[item].remedy != Remedy::default())
        };
        let items = catalog.items.ids().filter(is_usable).map(|item| Offer {
            note: format!("x{}", world.items[item]),
            about: voice.effect(item),
            locked: self.obstacle(who, Deed::Item(item), voice),
            ..Offer::new(catalog.items.name(item), voice.item(item))
        });
        let target = |fighter: Fighter| Offer::new(&fighter.id(), self.name(&fighter, voice));
        let back = [Offer::new(GO_BACK, voice.say(BACK))];
        match self.page(who, voice) {
            Page::Skills => skills.chain(back).collect(),
            Page::Items => items.chain(back).collect(),
            Page::Targets(deed) => self.candidates(deed, voice).into_iter().map(target).chain(back).collect(),
            Page::Commands => [
                ("attack", words::ATTACK, None),
                ("skill", words::SKILL, (skills.take(1).count() == 0).then_some(words::NO_SKILLS)),
                ("item", words::ITEM, (items.take(1).count() == 0).then_some(words::NO_ITEMS)),
                ("defend", words::DEFEND, None),
                ("flee", words::FLEE, (!self.can_flee).then_some(words::NO_ESCAPE)),
            ]
            .map(|(id, text, locked)| Offer {
                locked: locked.map(|reason| voice.say(reason)),
                ..Offer::new(id, voice.say(text))
            })
            .into(),
        }
    }

    /// Takes a pick from the open menu, and carries out the turn once it is decided. Tells whether the party fled.
    pub(super) fn command(&mut self, id: &str, table: &mut Table) -> bool {
        let voice = table.voice();
        let (Some(who), Some(actor)) = (self.commander(voice), self.fight.queue.first().cloned()) else { return false };
        let page = self.page(who, voice);
        self.fight.picked.truncate(if matches!(page, Page::Targets(_)) { 2 } else { 1 });
        match (page, id) {
            (_, GO_BACK) => drop(self.fight.picked.pop()),
            (Page::Commands, "defend") => self.defend(&actor, table),
            (Page::Commands, "flee") => return self.flee(&actor, table),
            (Page::Targets(deed), _) => {
                let target = self.candidates(deed, voice).into_iter().filter(|fighter| fighter.id() == id).collect();
                self.act(&actor, deed, target, table);
            }
            (page, _) => {
                self.fight.picked.truncate(usize::from(!matches!(page, Page::Commands)));
                self.fight.picked.push(id.to_owned());
                if let Page::Targets(deed) = self.page(who, voice)
                    && let Some(targets) = self.obvious_targets(&actor, deed, voice)
                {
                    self.act(&actor, deed, targets, table);
                }
            }
        }
        false
    }

    /// The targets of a deed, if there is nothing to ask.
    fn obvious_targets(&self, actor: &Fighter, deed: Deed, voice: Voice) -> Option<Vec<Fighter>> {
        let candidates = self.candidates(deed, voice);
        match if let Deed::Skill(skill) = deed { voice.catalog.skills[skill].targets } else { Targets::Enemy } {
            Targets::Itself => Some(vec![actor.clone()]),
            Targets::Enemies | Targets::Allies => Some(candidates),
            Targets::Enemy | Targets::Ally => (candidates.len() == 1).then_some(candidates),
        }
    }
}

//! What the player can do at any time outside games: use and wear things, and talk to companions.

use super::{Action, SceneController, State, Stop, Waiting, words};
use crate::base::id::{CharacterId, ItemId};
use crate::base::text::Phrase;
use crate::rules::world::GearSlot;

/// What a spare item is good for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Usage {
    /// Running its steps.
    Steps,
    /// Giving it to one of these members, who need it.
    Remedy(Vec<CharacterId>),
    /// Putting it on one of these members.
    Wear(Vec<CharacterId>),
}

/// Refuses, with the reason, where the inventory cannot be used at all.
pub(super) fn require_inventory(state: &State) -> Result<(), Phrase> {
    if !state.allows().inventory {
        return Err(words::NOT_IN_GAME);
    }
    if matches!(state.waiting, Waiting::Ended(_)) {
        return Err(words::NOT_NOW);
    }
    Ok(())
}

/// Refuses, with the reason, during any game and after the end.
pub(super) fn require_no_game(state: &State) -> Result<(), Phrase> {
    require_inventory(state)?;
    if state.game().is_some() {
        return Err(words::NOT_IN_GAME);
    }
    Ok(())
}

impl SceneController<'_> {
    /// Every action on an item that the story accepts just now: using it or putting it on, in the order of the party,
    /// and then taking it off each character who wears it.
    ///
    /// Putting it on somebody who wears one already is among them, though that changes nothing. When the item can be
    /// neither used nor put on, [`Self::usage`] gives the reason.
    pub fn item_actions(&self, state: &State, item: ItemId) -> Vec<Action> {
        let mut actions = match self.usage(state, item) {
            Ok(Usage::Steps) => vec![Action::Use(item, None)],
            Ok(Usage::Remedy(needy)) => needy.into_iter().map(|who| Action::Use(item, Some(who))).collect(),
            Ok(Usage::Wear(party)) => party.into_iter().map(|who| Action::Equip(item, who)).collect(),
            Err(_) => Vec::new(),
        };
        if let Some(slot) = self.story.catalog.items[item].slot
            && require_inventory(state).is_ok()
        {
            for (who, member) in state.now.world.members.iter() {
                if member.worn.contains(&Some(item)) {
                    actions.push(Action::Unequip(who, slot));
                }
            }
        }
        actions
    }

    /// The [`Self::item_actions`] of all that the player has, in the order of the story's items.
    pub fn inventory_actions(&self, state: &State) -> Vec<Action> {
        let owned = state.now.world.items.iter().filter(|(_, count)| **count > 0);
        owned.flat_map(|(item, _)| self.item_actions(state, item)).collect()
    }

    /// What an item is good for just now, or why it can be neither used nor put on.
    pub fn usage(&self, state: &State, id: ItemId) -> Result<Usage, Phrase> {
        require_inventory(state)?;
        let world = &state.now.world;
        let catalog = &self.story.catalog;
        let item = &catalog.items[id];
        if world.spare(catalog, id) < 1 {
            return Err(words::NOT_OWNED);
        }
        if item.steps.is_some() {
            require_no_game(state)?;
            return Ok(Usage::Steps);
        }
        if item.slot.is_some() {
            let party: Vec<CharacterId> = world.roster(catalog).collect();
            if party.is_empty() {
                return Err(words::NOT_WORN);
            }
            return Ok(Usage::Wear(party));
        }
        if item.is_remedy() {
            let party = world.roster(catalog);
            let needy: Vec<CharacterId> = party.filter(|&who| world.needs(who, &item.remedy)).collect();
            if needy.is_empty() {
                return Err(words::NO_NEED);
            }
            return Ok(Usage::Remedy(needy));
        }
        Err(words::NO_USE)
    }

    /// A remedy goes to the first who needs it, unless somebody is named. A key item's steps do not use it up.
    pub(super) fn use_item(&mut self, state: &mut State, id: ItemId, named: Option<CharacterId>) -> Result<(), Stop> {
        let item = &self.story.catalog.items[id];
        let usage = self.usage(state, id).map_err(Stop::refused)?;
        if let Usage::Remedy(needy) = usage {
            let patient = needy.into_iter().find(|&who| named.is_none_or(|named| named == who));
            let patient = patient.ok_or(Stop::refused(words::NO_NEED))?;
            self.change(state, |ledger| {
                ledger.world.items[id] -= 1;
                ledger.treat(patient, &item.remedy);
            });
            state.reopen_menu();
            return Ok(());
        }
        let steps = item.steps.ok_or(Stop::refused(words::NO_USE))?;
        let is_key_item = item.price.is_none();
        if !is_key_item {
            state.now.world.items[id] -= 1;
        }
        self.interrupt(state, steps, None)
    }

    pub(super) fn equip(&mut self, state: &mut State, who: CharacterId, item: ItemId) -> Result<(), Stop> {
        let usage = self.usage(state, item).map_err(Stop::refused)?;
        if !matches!(usage, Usage::Wear(party) if party.contains(&who)) {
            return Err(Stop::refused(words::NOT_WORN));
        }
        self.change(state, |ledger| ledger.wear(who, item));
        state.reopen_menu();
        Ok(())
    }

    pub(super) fn unequip(&mut self, state: &mut State, who: CharacterId, slot: GearSlot) -> Result<(), Stop> {
        require_inventory(state).map_err(Stop::refused)?;
        self.change(state, |ledger| ledger.take_off(who, slot));
        state.reopen_menu();
        Ok(())
    }

    /// The companions who can be spoken to just now.
    pub fn talkers(&self, state: &State) -> Vec<CharacterId> {
        if require_no_game(state).is_err() {
            return Vec::new();
        }
        let characters = &self.story.catalog.characters;
        let party = state.now.world.party.iter().copied();
        party.filter(|&who| characters[who].talk.is_some()).collect()
    }

    pub(super) fn talk(&mut self, state: &mut State, who: CharacterId) -> Result<(), Stop> {
        require_no_game(state).map_err(Stop::refused)?;
        match self.story.catalog.characters[who].talk {
            Some(steps) if state.now.world.party.contains(&who) => self.interrupt(state, steps, None),
            _ => Err(Stop::refused(words::NOT_HERE)),
        }
    }
}

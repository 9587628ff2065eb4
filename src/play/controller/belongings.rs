//! What the player can do at any time outside games: use and wear things, and talk to companions.

use super::{SceneController, State, Stop, Waiting, words};
use crate::base::id::{CharacterId, ItemId};
use crate::base::text::Phrase;
use crate::rules::world::GearSlot;

/// What the inventory can do with an item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Usage {
    /// Run its steps.
    Steps,
    /// Give it to one of these, who need it.
    Remedy(Vec<CharacterId>),
    /// Put it on one of these.
    Wear(Vec<CharacterId>),
}

impl SceneController<'_> {
    fn has_hands_free(&self, state: &State) -> Result<(), Phrase> {
        match state.waiting {
            _ if !state.allows().inventory => Err(words::NOT_IN_GAME),
            Waiting::Ended(_) => Err(words::NOT_NOW),
            _ => Ok(()),
        }
    }

    /// What can be done with an item just now, or why nothing can.
    pub fn usage(&self, state: &State, id: ItemId) -> Result<Usage, Phrase> {
        self.has_hands_free(state)?;
        let (world, catalog) = (&state.now.world, &self.story.catalog);
        let (item, party) = (&catalog.items[id], world.fighters(catalog));
        if world.spare(catalog, id) < 1 {
            Err(words::NOT_OWNED)
        } else if item.steps.is_some() {
            if state.game().is_some() {
                Err(words::NOT_IN_GAME)
            } else {
                Ok(Usage::Steps)
            }
        } else if item.slot.is_some() {
            party
                .clone()
                .next()
                .map(|_| Usage::Wear(party.collect()))
                .ok_or(words::NOT_WORN)
        } else if item.is_remedy() {
            let needy: Vec<CharacterId> = party.filter(|&who| world.needs(who, &item.remedy)).collect();
            if needy.is_empty() {
                Err(words::NO_NEED)
            } else {
                Ok(Usage::Remedy(needy))
            }
        } else {
            Err(words::NO_USE)
        }
    }

    /// A remedy goes to the first who needs it, unless somebody is named. A key item's steps do not use it up.
    pub(super) fn use_item(&mut self, state: &mut State, id: ItemId, who: Option<CharacterId>) -> Result<(), Stop> {
        let (item, refused) = (&self.story.catalog.items[id], Stop::refused);
        match (self.usage(state, id).map_err(refused)?, item.steps) {
            (Usage::Remedy(needy), _) => {
                let who = needy
                    .into_iter()
                    .find(|&member| who.is_none_or(|who| who == member))
                    .ok_or(refused(words::NO_NEED))?;
                self.change(state, |ledger| {
                    ledger.world.items[id] -= 1;
                    ledger.treat(who, &item.remedy);
                });
                reconsider(state);
                Ok(())
            }
            (_, Some(steps)) => {
                state.now.world.items[id] -= i64::from(item.price.is_some());
                self.interrupt(state, steps, None)
            }
            _ => Err(refused(words::NO_USE)),
        }
    }

    /// The companions who can be spoken to just now.
    pub fn talkers(&self, state: &State) -> Vec<CharacterId> {
        let has_talk = |&who: &CharacterId| self.story.catalog.characters[who].talk.is_some();
        state
            .now
            .world
            .party
            .iter()
            .copied()
            .filter(has_talk)
            .filter(|_| self.has_hands_free(state).is_ok() && state.game().is_none())
            .collect()
    }

    pub(super) fn talk(&mut self, state: &mut State, who: CharacterId) -> Result<(), Stop> {
        self.has_hands_free(state)
            .and(state.game().map_or(Ok(()), |_| Err(words::NOT_IN_GAME)))
            .map_err(Stop::refused)?;
        let steps = self.story.catalog.characters[who]
            .talk
            .filter(|_| state.now.world.party.contains(&who));
        self.interrupt(state, steps.ok_or(Stop::refused(words::NOT_HERE))?, None)
    }

    /// Puts an item on, or empties a slot.
    pub(super) fn equip(
        &mut self,
        state: &mut State,
        who: CharacterId,
        change: Result<ItemId, GearSlot>,
    ) -> Result<(), Stop> {
        let refused = Stop::refused;
        match change {
            Ok(item) => match self.usage(state, item).map_err(refused)? {
                Usage::Wear(party) if party.contains(&who) => self.change(state, |ledger| ledger.wear(who, item)),
                _ => return Err(refused(words::NOT_WORN)),
            },
            Err(slot) => {
                self.has_hands_free(state).map_err(refused)?;
                self.change(state, |ledger| ledger.take_off(who, slot));
            }
        }
        reconsider(state);
        Ok(())
    }
}

/// A menu may have other options now, or none.
pub(super) fn reconsider(state: &mut State) {
    if state.waiting == Waiting::Choice {
        state.waiting = Waiting::Reopening;
    }
}

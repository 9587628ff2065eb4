//! The commands `:use`, `:equip` and `:unequip`.

use super::{Plain, words};
use crate::base::id::{CharacterId, ItemId};
use crate::play::controller::words::{NOT_NOW, NOT_WORN};
use crate::play::controller::{Action, pick};
use crate::rules::games::Offer;
use crate::ui::describe::owned_items;

impl Plain {
    /// Runs `:use ITEM`, which also puts on an item that is worn.
    pub(super) fn use_command(&mut self, typed: &str) {
        match self.find_owned_item(typed) {
            Some(item) => self.use_or_equip(item),
            None => self.say(words::WHICH_ITEM, &[]),
        }
    }

    /// Runs `:equip ITEM`.
    pub(super) fn equip_command(&mut self, typed: &str) {
        match self.find_owned_item(typed) {
            Some(item) if self.cx.presenter().catalog.items[item].slot.is_some() => self.use_or_equip(item),
            Some(_) => self.say(NOT_WORN, &[]),
            None => self.say(words::WHICH_ITEM, &[]),
        }
    }

    /// Runs `:unequip ITEM`. Every fighter who wears it is offered, even where a game bars the inventory, so that the
    /// controller's refusal says why.
    pub(super) fn unequip_command(&mut self, typed: &str) {
        let Some(item) = self.find_owned_item(typed) else {
            return self.say(words::WHICH_ITEM, &[]);
        };
        let presenter = self.cx.presenter();
        let Some(slot) = presenter.catalog.items[item].slot else {
            return self.say(NOT_NOW, &[]);
        };
        let mut choices = Vec::new();
        for who in presenter.world.roster(presenter.catalog) {
            if presenter.world.members[who].worn.contains(&Some(item)) {
                choices.push((who, Action::Unequip(who, slot)));
            }
        }
        self.act_for_one_of(choices);
    }

    /// The item that the player has whose id or name starts as typed.
    fn find_owned_item(&self, typed: &str) -> Option<ItemId> {
        let presenter = self.cx.presenter();
        let mut rows = Vec::new();
        for item in owned_items(presenter) {
            rows.push((
                Offer::new(presenter.catalog.items.name(item), presenter.item(item)),
                item,
            ));
        }
        pick(&rows, typed, None).ok().copied()
    }

    /// Does what the controller lists for an item, short of taking it off; or says why it lists nothing.
    fn use_or_equip(&mut self, item: ItemId) {
        let Some(session) = &self.cx.session else { return };
        if let Err(reason) = session.controller().usage(session.state(), item) {
            return self.say(reason, &[]);
        }
        let mut choices = Vec::new();
        for action in session.controller().item_actions(session.state(), item) {
            match action {
                Action::Use(_, None) => return self.act(action),
                Action::Use(_, Some(_)) => return self.offer_remedy(item),
                Action::Equip(_, who) => choices.push((who, action)),
                _ => {}
            }
        }
        self.act_for_one_of(choices);
    }

    /// A remedy is offered to every fighter, whether or not they need it, so that each keeps the same number.
    fn offer_remedy(&mut self, item: ItemId) {
        let presenter = self.cx.presenter();
        let fighters = presenter.world.roster(presenter.catalog);
        let choices = fighters.map(|who| (who, Action::Use(item, Some(who)))).collect();
        self.act_for_one_of(choices);
    }

    /// Takes the only one of some members' actions, or with several asks for whom.
    pub(super) fn act_for_one_of(&mut self, choices: Vec<(CharacterId, Action)>) {
        match &choices[..] {
            [] => self.say(NOT_NOW, &[]),
            [(_, only)] => self.act(only.clone()),
            _ => {
                let rows = choices
                    .into_iter()
                    .map(|(who, action)| self.character_row(who, action))
                    .collect();
                self.ask_which(words::FOR_WHOM, rows);
            }
        }
    }
}

//! The shop's three prompts: the main menu, a shelf of goods, and the question of quantity.

use super::{EQUIP_PREFIX, LEAVE_SHOP, PendingDeal, Shop, TradeSide, words};
use crate::base::id::ItemId;
use crate::base::text::common_words;
use crate::rules::games::{Amount, GO_BACK, Offer, Prompt};
use crate::rules::world::Presenter;

/// Whether an offer puts a purchase on a member. Such offers come last in a prompt.
pub fn is_equip_offer(offer: &Offer) -> bool {
    offer.id.starts_with(EQUIP_PREFIX)
}

fn back_offer(presenter: Presenter) -> Offer {
    Offer::new(GO_BACK, presenter.say(common_words::BACK))
}

pub(super) fn main_menu(presenter: Presenter) -> Prompt {
    let shelf = |side: TradeSide| Offer::new(side.id(), presenter.say(side.label()));
    let leave = Offer::new(LEAVE_SHOP, presenter.say(common_words::LEAVE));
    Prompt::menu(vec![shelf(TradeSide::Buy), shelf(TradeSide::Sell), leave])
}

pub(super) fn quantity_prompt(deal: PendingDeal, presenter: Presenter) -> Prompt {
    Prompt {
        amount: Some(Amount {
            question: presenter.fill(words::HOW_MANY, &[&presenter.item(deal.item), &deal.max_quantity]),
            low: 1,
            high: deal.max_quantity,
            step: 1,
        }),
        offers: vec![back_offer(presenter)],
    }
}

impl Shop {
    pub(super) fn shelf_prompt(&self, side: TradeSide, presenter: Presenter) -> Prompt {
        let mut offers = self.shelf(side, presenter);
        offers.push(back_offer(presenter));
        offers.extend(self.equip_offers(presenter));
        Prompt::menu(offers)
    }

    /// An offer for each item that the shop sells, or for each that the party owns.
    pub(crate) fn shelf(&self, side: TradeSide, presenter: Presenter) -> Vec<Offer> {
        let offer = |item| self.item_offer(side, item, presenter);
        match side {
            TradeSide::Buy => self.terms.sells.iter().copied().map(offer).collect(),
            TradeSide::Sell => {
                let owned = presenter.world.items.iter().filter(|(_, count)| **count > 0);
                owned.map(|(item, _)| offer(item)).collect()
            }
        }
    }

    fn item_offer(&self, side: TradeSide, item: ItemId, presenter: Presenter) -> Offer {
        let catalog = presenter.catalog;
        let mut note = if catalog.items[item].price.is_some() {
            presenter.fill(words::PRICE, &[&self.price(side, item, catalog)])
        } else {
            String::new()
        };
        if side == TradeSide::Buy
            && let Some(left @ 1..) = self.terms.left_of(item, presenter.world)
        {
            note = format!("{}, {note}", presenter.fill(words::LEFT, &[&left]));
        }
        Offer {
            note,
            about: item_details(item, presenter).join(" "),
            locked: self.max_quantity(side, item, presenter).err(),
            ..Offer::new(catalog.items.name(item), presenter.item(item))
        }
    }

    /// The offers to put what has just been bought on each member who is not wearing one.
    fn equip_offers(&self, presenter: Presenter) -> Vec<Offer> {
        let Presenter { world, catalog, .. } = presenter;
        let Some(item) = catalog.items.find(&self.last_traded_item) else {
            return Vec::new();
        };
        if !self.offers_equipping || catalog.items[item].slot.is_none() || world.spare(catalog, item) <= 0 {
            return Vec::new();
        }
        let mut offers = Vec::new();
        for who in world.roster(catalog) {
            if world.members[who].worn.contains(&Some(item)) {
                continue;
            }
            let id = format!("{EQUIP_PREFIX}{}", catalog.characters.name(who));
            offers.push(Offer {
                note: presenter.stat_changes(who, item),
                ..Offer::new(&id, presenter.fill(words::EQUIP, &[&presenter.who(who)]))
            });
        }
        offers
    }
}

/// What an item is, what it would change for each member or else what it does, and how many the party has.
pub fn item_details(item: ItemId, presenter: Presenter) -> Vec<String> {
    let definition = &presenter.catalog.items[item];
    let mut effects = Vec::new();
    if definition.slot.is_some() {
        for who in presenter.world.roster(presenter.catalog) {
            effects.push(format!(
                "{}: {}.",
                presenter.who(who),
                presenter.stat_changes(who, item)
            ));
        }
    }
    if effects.is_empty() {
        let effect = presenter.effect(item);
        if !effect.is_empty() {
            effects.push(effect + ".");
        }
    }

    let mut lines = Vec::new();
    if let Some(about) = definition.about {
        lines.push(presenter.name(about));
    }
    lines.extend(effects);
    lines.push(presenter.fill(words::OWNED, &[&presenter.world.items[item]]));
    lines
}

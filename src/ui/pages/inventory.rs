//! The inventory, and the menu of what can be done with one item.

use super::list::{List, ListContent};
use super::row::Row;
use crate::base::id::ItemId;
use crate::base::text::common_words::GOLD;
use crate::base::text::theme;
use crate::play::controller::Action;
use crate::rules::world::Presenter;
use crate::ui::describe::{inventory_parts, item_note};
use crate::ui::page::Navigation;
use crate::ui::{Context, words};

pub fn inventory() -> List {
    List::new(60, |cx| {
        let presenter = cx.presenter();
        let mut title = cx.say(words::ITEMS).to_owned();
        if cx.story.uses_gold {
            title += &format!(" · {} {}", presenter.say(GOLD), presenter.world.gold);
        }
        let mut rows = Vec::new();
        for part in inventory_parts(presenter) {
            rows.extend(part.name.as_deref().map(Row::heading));
            rows.extend(part.items.into_iter().map(|item| item_row(item, presenter)));
        }
        ListContent::new(title, rows)
    })
}

fn item_row(item: ItemId, presenter: Presenter) -> Row {
    let description = presenter.about(presenter.catalog.items[item].about);
    let about = format!("{description}\n{}", presenter.effect(item));
    Row::button(presenter.item(item), move |cx| open_item(cx, item))
        .note(item_note(presenter, item))
        .about(about.trim())
        .icon(presenter.catalog.items[item].art)
}

/// Offers what can be done with an item, or says why nothing can.
fn open_item(cx: &mut Context, item: ItemId) -> Navigation {
    let Some(session) = &cx.session else {
        return Navigation::Stay;
    };
    if let Err(reason) = session.controller().usage(session.state(), item)
        && action_rows(cx, item).is_empty()
    {
        cx.toast_phrase(reason, theme::BAD);
        return Navigation::Stay;
    }
    Navigation::open(List::new(44, move |cx| {
        ListContent::new(cx.presenter().item(item), action_rows(cx, item))
    }))
}

fn action_rows(cx: &Context, item: ItemId) -> Vec<Row> {
    let Some(session) = &cx.session else { return Vec::new() };
    let actions = session.controller().item_actions(session.state(), item);
    actions
        .into_iter()
        .filter_map(|action| action_row(action, session.presenter()))
        .collect()
}

/// The row for an action on an item. There is none for equipping somebody who wears such an item already.
fn action_row(action: Action, presenter: Presenter) -> Option<Row> {
    let naming = |phrase, who| presenter.fill(phrase, &[&presenter.who(who)]);
    let (text, note) = match action {
        Action::Use(_, None) => (presenter.say(words::USE), String::new()),
        Action::Use(_, Some(who)) => (naming(words::USE_ON, who), presenter.vitals(who).join("  ")),
        Action::Equip(item, who) if presenter.world.members[who].worn.contains(&Some(item)) => return None,
        Action::Equip(item, who) => (naming(words::EQUIP_ON, who), presenter.stat_changes(who, item)),
        Action::Unequip(who, _) => (naming(words::TAKE_OFF, who), String::new()),
        _ => return None,
    };
    Some(Row::button(text, move |cx| act_and_close(cx, action.clone())).note(note))
}

/// Takes an action, and closes its menu. If the story has something to say about it, every box gets out of the way.
pub(super) fn act_and_close(cx: &mut Context, action: Action) -> Navigation {
    let position = |cx: &Context| {
        let state = cx.session.as_ref()?.state();
        Some((state.now.at, state.waiting))
    };
    let before = position(cx);
    cx.act(action);
    if position(cx) == before {
        Navigation::Close
    } else {
        Navigation::Resume
    }
}

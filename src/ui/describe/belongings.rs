//! The party, the inventory and the journal in words.

use crate::base::id::{CharacterId, ItemId};
use crate::rules::world::{Item, MAX_LEVEL, Presenter, QuestState, xp_for_level};
use crate::ui::words;

/// A member's numbers, statuses, equipment and skills, a line for each.
pub fn member_lines(presenter: Presenter, who: CharacterId) -> Vec<String> {
    let Presenter { world, catalog, .. } = presenter;
    let member = &world.members[who];
    let stats = presenter
        .combat_stats(world.stats(catalog, who))
        .map(|(name, number)| format!("{name} {number}"));
    let xp_to_next_level = if member.level < MAX_LEVEL {
        (xp_for_level(member.level + 1) - member.xp).max(0)
    } else {
        0
    };
    let mut lines = vec![
        stats.join(", "),
        presenter.fill(words::XP, &[&member.xp, &xp_to_next_level]),
    ];

    let statuses: Vec<String> = world
        .lasting_statuses(who)
        .map(|status| presenter.status(status))
        .collect();
    if !statuses.is_empty() {
        lines.push(presenter.fill(words::SUFFERS, &[&statuses.join(", ")]));
    }
    let worn: Vec<String> = member.worn.iter().flatten().map(|&item| presenter.item(item)).collect();
    if !worn.is_empty() {
        lines.push(presenter.fill(words::WEARS, &[&worn.join(", ")]));
    }
    let skills: Vec<String> = world
        .skills(catalog, who)
        .map(|skill| presenter.name(catalog.skills[skill].name))
        .collect();
    if !skills.is_empty() {
        lines.push(presenter.fill(words::SKILLS, &[&skills.join(", ")]));
    }
    lines
}

/// The items that the player has any of, in the order of their declaration.
pub fn owned_items(presenter: Presenter) -> Vec<ItemId> {
    presenter
        .catalog
        .items
        .ids()
        .filter(|&item| presenter.world.items[item] > 0)
        .collect()
}

/// One part of the inventory.
pub struct InventoryPart {
    /// The name of its group. The items of no group have none.
    pub name: Option<String>,
    pub items: Vec<ItemId>,
}

/// The parts of the inventory that have anything in them: the items of no group, and then each group.
pub fn inventory_parts(presenter: Presenter) -> Vec<InventoryPart> {
    let catalog = presenter.catalog;
    let owned = owned_items(presenter);
    let mut parts = Vec::new();
    for group in std::iter::once(None).chain(catalog.groups.ids().map(Some)) {
        let items: Vec<ItemId> = owned
            .iter()
            .copied()
            .filter(|&item| catalog.items[item].group == group)
            .collect();
        if !items.is_empty() {
            let name = group.map(|group| presenter.name(catalog.groups[group].name));
            parts.push(InventoryPart { name, items });
        }
    }
    parts
}

/// Who wears an item, or that it is a key item; and how many there are. A group's heading says what its key items are.
pub fn item_note(presenter: Presenter, item: ItemId) -> String {
    let count = presenter.world.items[item];
    let wearers = presenter
        .world
        .members
        .iter()
        .filter(|(_, member)| member.worn.contains(&Some(item)));
    let names: Vec<String> = wearers.map(|(who, _)| presenter.who(who)).collect();
    let Item { price, group, .. } = presenter.catalog.items[item];
    if !names.is_empty() {
        format!("{} x{count}", presenter.fill(words::WORN_BY, &[&names.join(", ")]))
    } else if price.is_none() && group.is_none() {
        format!("{} x{count}", presenter.say(words::KEY_ITEM))
    } else if price.is_none() && count == 1 {
        String::new()
    } else {
        format!("x{count}")
    }
}

/// One quest of the journal.
pub struct JournalEntry {
    pub progress: QuestState,
    /// The progress in words, such as "done".
    pub status: String,
    pub title: String,
    pub about: String,
}

/// The quests that have been begun, those still open first.
pub fn journal_entries(presenter: Presenter) -> Vec<JournalEntry> {
    let mut entries = Vec::new();
    for (quest, &progress) in presenter.world.quests.iter() {
        let status = match progress {
            QuestState::None => continue,
            QuestState::Active => words::ACTIVE,
            QuestState::Done => words::FINISHED,
            QuestState::Failed => words::FAILED,
        };
        let quest = &presenter.catalog.quests[quest];
        entries.push(JournalEntry {
            progress,
            status: presenter.say(status),
            title: presenter.name(quest.title),
            about: presenter.about(quest.about),
        });
    }
    entries.sort_by_key(|entry| entry.progress);
    entries
}

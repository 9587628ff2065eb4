//! Lines, the party, the inventory, the journal and the gallery in words, for every page and for plain play.

use super::words;
use crate::base::id::{CharacterId, Id, ItemId, Named};
use crate::base::text::{Style, Styled, theme};
use crate::play::controller::Line;
use crate::rules::world::{MAX_LEVEL, Milestone, Presenter, QuestState, xp_for_level};

/// A line with its speaker's name before it, for layouts that have no name plate.
pub fn with_name(line: &Line, presenter: Presenter) -> Styled {
    let mut text = line.name(presenter).map_or_else(Styled::default, |name| {
        Styled::new(&format!("{name}: "), name_style(line, presenter))
    });
    text.append(&line.text(presenter));
    text
}

/// How the speaker's name looks.
pub fn name_style(line: &Line, presenter: Presenter) -> Style {
    style_of(line.speaker.as_ref().map(|&(who, _)| who), presenter)
}

/// How anybody's does.
pub fn style_of(who: Option<CharacterId>, presenter: Presenter) -> Style {
    Style::ink(
        who.map(|who| presenter.catalog.characters[who].color)
            .unwrap_or_default(),
    )
    .over(theme::ACCENT)
    .bold()
}

/// An option or an action, with the reason why it is locked.
pub fn option_text(shown: &crate::play::controller::Shown, presenter: Presenter) -> Styled {
    let with_reason = |text: Styled, reason: &crate::play::controller::Filled| {
        text.and(&format!(" ({})", reason.plain(presenter)), theme::GREYED)
    };
    shown.locked.iter().fold(shown.text.render(presenter), with_reason)
}

/// A member's numbers, equipment and skills, in words.
pub fn member_lines(presenter: Presenter, who: CharacterId) -> Vec<String> {
    let (world, catalog, member) = (presenter.world, presenter.catalog, &presenter.world.members[who]);
    let prowess = presenter
        .prowess(world.stats(catalog, who))
        .map(|(name, number)| format!("{name} {number}"))
        .join(", ");
    let to_go = if member.level < MAX_LEVEL {
        (xp_for_level(member.level + 1) - member.xp).max(0)
    } else {
        0
    };
    let worn: Vec<String> = member.worn.iter().flatten().map(|&item| presenter.item(item)).collect();
    let skills: Vec<String> = world
        .skills(catalog, who)
        .map(|skill| presenter.name(catalog.skills[skill].name))
        .collect();
    let lists = [(words::WEARS, worn), (words::SKILLS, skills)]
        .into_iter()
        .filter(|(_, names)| !names.is_empty());
    [prowess, presenter.fill(words::XP, &[&member.xp, &to_go])]
        .into_iter()
        .chain(lists.map(|(phrase, names)| presenter.fill(phrase, &[&names.join(", ")])))
        .collect()
}

/// Who has an item on.
pub fn wearers(presenter: Presenter, item: ItemId) -> Vec<CharacterId> {
    presenter
        .world
        .members
        .iter()
        .filter(|(_, member)| member.worn.contains(&Some(item)))
        .map(|(who, _)| who)
        .collect()
}

/// Who wears an item, or that it is a key item; and how many there are.
pub fn item_note(presenter: Presenter, item: ItemId) -> String {
    let names: Vec<String> = wearers(presenter, item)
        .into_iter()
        .map(|who| presenter.who(who))
        .collect();
    let remark = match presenter.catalog.items[item].price {
        _ if !names.is_empty() => presenter.fill(words::WORN_BY, &[&names.join(", ")]) + " ",
        None => presenter.say(words::KEY_ITEM) + " ",
        Some(_) => String::new(),
    };
    format!("{remark}x{}", presenter.world.items[item])
}

/// One thing in the gallery.
pub enum Exhibit {
    Found {
        title: String,
        about: String,
    },
    Picture {
        title: String,
        background: crate::base::id::BackgroundId,
    },
    /// With the author's hint, if there is one.
    Missing(Option<String>),
}

/// The gallery's sections that have anything in them, each with its heading.
pub fn gallery_sections(cx: &super::Context) -> Vec<(crate::base::text::Phrase, Vec<Exhibit>)> {
    fn goals<I: Id>(
        presenter: Presenter,
        table: &Named<I, Milestone>,
        found: &std::collections::BTreeSet<String>,
    ) -> Vec<Exhibit> {
        let exhibit = |(id, goal): (I, &Milestone)| match table.is_among(id, found) {
            true => Exhibit::Found {
                title: presenter.name(goal.title),
                about: presenter.about(goal.about),
            },
            false => Exhibit::Missing(
                goal.hint
                    .map(|hint| presenter.name(hint))
                    .filter(|hint| !hint.is_empty()),
            ),
        };
        table.iter().map(exhibit).collect()
    }
    let (story, profile, presenter) = (&cx.story, cx.files.profile(), cx.presenter());
    let cheats = story
        .cheats
        .iter()
        .map(|(id, cheat)| match story.cheats.is_among(id, &profile.cheats) {
            true => Exhibit::Found {
                title: cheat.name(presenter),
                about: String::new(),
            },
            false => Exhibit::Missing(None),
        });
    let pictures = story
        .backgrounds
        .iter()
        .filter(|(_, background)| background.in_gallery && background.art.is_some());
    let pictures = pictures.zip(1..).map(|((id, background), number)| {
        let title = background
            .title
            .map_or_else(|| cx.fill(words::PICTURE, &[&number]), |title| presenter.name(title));
        let is_seen = story.backgrounds.is_among(id, &profile.pictures) || story.header.cover == Some(id);
        if is_seen {
            Exhibit::Picture { title, background: id }
        } else {
            Exhibit::Missing(None)
        }
    });
    let sections = [
        (
            words::ENDINGS,
            goals(presenter, &story.catalog.endings, &profile.endings),
        ),
        (
            words::ACHIEVEMENTS,
            goals(presenter, &story.catalog.achievements, &profile.achievements),
        ),
        (words::PICTURES, pictures.collect()),
        (words::CHEATS, cheats.collect()),
    ];
    sections
        .into_iter()
        .filter(|(_, exhibits)| !exhibits.is_empty())
        .collect()
}

/// How many of some exhibits have been found, as `2/5`.
pub fn share_found(exhibits: &[Exhibit]) -> String {
    format!(
        "{}/{}",
        exhibits
            .iter()
            .filter(|exhibit| !matches!(exhibit, Exhibit::Missing(_)))
            .count(),
        exhibits.len()
    )
}

/// One quest of the journal.
pub struct JournalEntry {
    pub progress: QuestState,
    /// The same in words.
    pub state: String,
    pub title: String,
    pub about: String,
}

/// The quests begun, those still open first.
pub fn journal_entries(presenter: Presenter) -> Vec<JournalEntry> {
    let begun = presenter
        .world
        .quests
        .iter()
        .filter(|(_, progress)| **progress != QuestState::None);
    let entry = |(quest, &progress): (_, &QuestState)| {
        let (quest, state) = (
            &presenter.catalog.quests[quest],
            [words::ACTIVE, words::ACTIVE, words::FINISHED, words::FAILED][progress as usize],
        );
        JournalEntry {
            progress,
            state: presenter.say(state),
            title: presenter.name(quest.title),
            about: presenter.about(quest.about),
        }
    };
    let mut entries: Vec<_> = begun.map(entry).collect();
    entries.sort_by_key(|entry| entry.progress);
    entries
}

//! The commands that only print something.

use super::{Plain, words};
use crate::base::id::{CharacterId, ItemId};
use crate::base::text::common_words::GOLD;
use crate::play::controller::words::NOT_NOW;
use crate::rules::world::Presenter;
use crate::ui::describe::{
    Exhibit, gallery_sections, inventory_parts, item_note, journal_entries, member_lines, share_found,
};
use crate::ui::routes::{ChartChapter, endings_found, route_chart};
use crate::ui::words as menus;

/// How many entries of the backlog are printed: as many as can be listened to.
const BACKLOG_ENTRIES: usize = 30;

impl Plain {
    pub(super) fn print_help(&mut self) {
        self.say(words::HELP, &[]);
        self.print_all(&self.help_for_this_story());
        if self.cx.launch.is_trial_run {
            self.say(words::WORKSHOP_HELP, &[]);
        }
        self.say(words::SIGN_HELP, &[]);
    }

    /// The lines for the commands that only some stories have, and only at times.
    fn help_for_this_story(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let Some(session) = &self.cx.session else { return lines };
        let presenter = session.presenter();
        if !session.controller().field_skills(session.state()).is_empty() {
            lines.push(presenter.say(words::SKILL_HELP));
        }
        if !presenter.world.reserve.is_empty() {
            lines.push(presenter.say(words::SWAP_HELP));
        }
        let screens = session.controller().screens(session.state()).into_iter();
        let titles: Vec<String> = screens
            .map(|id| presenter.name(presenter.catalog.screens[id].title))
            .collect();
        if !titles.is_empty() {
            lines.push(presenter.fill(words::SCREEN_HELP, &[&titles.join(", ")]));
        }
        lines
    }

    pub(super) fn print_rules(&mut self) {
        match self.cx.session.as_ref().and_then(|session| session.state().game()) {
            Some(running) => self.print(&running.kind.rules.say(self.cx.language())),
            None => self.say(NOT_NOW, &[]),
        }
    }

    /// Prints the purse, the meters, the party, the inventory and the journal.
    pub(super) fn print_status(&mut self) {
        let Some(session) = &self.cx.session else { return };
        let presenter = self.cx.presenter();
        let mut lines = vec![format!("{}: {}", presenter.say(GOLD), presenter.world.gold)];
        for reading in session.controller().meters(session.state()) {
            lines.push(reading.words(presenter));
        }
        for &who in presenter.world.party.iter() {
            lines.push(member_status(presenter, who));
        }

        for part in inventory_parts(presenter) {
            let items: Vec<String> = part.items.iter().map(|&item| item_status(presenter, item)).collect();
            let name = part.name.unwrap_or_else(|| presenter.say(menus::ITEMS));
            lines.push(format!("{name}: {}", items.join("; ")));
        }

        let mut quests = Vec::new();
        for quest in journal_entries(presenter) {
            let text = format!("{} ({}) {}", quest.title, quest.status, quest.about);
            quests.push(text.trim_end().to_owned());
        }
        if !quests.is_empty() {
            lines.push(format!("{}: {}", presenter.say(menus::JOURNAL), quests.join("; ")));
        }
        self.print_all(&lines);
    }

    pub(super) fn print_gallery(&mut self) {
        for (heading, exhibits) in gallery_sections(&self.cx) {
            self.print(&format!("{} {}", self.cx.say(heading), share_found(&exhibits)));
            for exhibit in exhibits {
                match exhibit {
                    Exhibit::Found { title, about } if about.is_empty() => self.print(&title),
                    Exhibit::Found { title, about } => self.print(&format!("{title}: {about}")),
                    Exhibit::Picture { title, .. } => self.print(&title),
                    Exhibit::Missing { hint: Some(hint) } => {
                        self.print(&format!("{} {hint}", self.cx.say(menus::NOT_FOUND)))
                    }
                    Exhibit::Missing { hint: None } => {}
                }
            }
        }
    }

    pub(super) fn print_routes(&mut self) {
        for chapter in route_chart(&self.cx) {
            self.print_chapter(&chapter);
        }
        self.print(&endings_found(&self.cx));
    }

    /// A screen reader would spell out the lines of the chart, so its parts are only indented.
    fn print_chapter(&mut self, chapter: &ChartChapter) {
        self.print(format!("-- {} -- {}", chapter.title, chapter.tally).trim_end());
        for (name, options) in &chapter.forks {
            self.print(&format!("  {name}:"));
            for option in options {
                self.print(&format!("    {}", option.text()));
            }
        }
        let exits = chapter.exits.iter().map(|exit| exit.text());
        for onward in exits.chain(chapter.next.iter().map(|next| next.title.as_str())) {
            self.print(&format!("  → {onward}"));
        }
        for next in &chapter.next {
            self.print_chapter(next);
        }
    }

    pub(super) fn print_backlog(&mut self) {
        let Some(session) = &self.cx.session else { return };
        let first = session.backlog.count().saturating_sub(BACKLOG_ENTRIES);
        let lines: Vec<String> = session
            .backlog
            .from(first)
            .map(|(_, entry)| entry.recalled(session.presenter()).plain())
            .collect();
        self.print_all(&lines);
    }

    /// Prints where the story is, and each variable with its value.
    pub(super) fn print_variables(&mut self) {
        self.print(&self.cx.source_position());
        for (name, value) in self.cx.variable_values() {
            self.print(&format!("{name} = {value}"));
        }
    }
}

/// An item's name and note. One in a group, such as a clue, is there to be read, so its description follows.
fn item_status(presenter: Presenter, id: ItemId) -> String {
    let item = &presenter.catalog.items[id];
    let mut status = presenter.item(id);
    let note = item_note(presenter, id);
    if !note.is_empty() {
        status += &format!(" ({note})");
    }
    if item.group.is_some()
        && let Some(about) = item.about
    {
        status += &format!(" - {}", presenter.name(about));
    }
    status
}

/// A member's name, and for one who fights, all their numbers.
fn member_status(presenter: Presenter, who: CharacterId) -> String {
    let mut name = presenter.who(who);
    if presenter.world.reserve.contains(&who) {
        name = presenter.fill(menus::IN_RESERVE, &[&name]);
    }
    if presenter.catalog.characters[who].stats.is_none() {
        return name;
    }
    let level = presenter.fill(menus::LEVEL, &[&presenter.world.members[who].level]);
    let vitals = presenter.vitals(who).join(", ");
    let details = member_lines(presenter, who).join(". ");
    format!("{name}: {level}, {vitals}. {details}.")
}

//! The commands that start with `:`.

use super::{MenuAction, Plain, words};
use crate::base::id::{CharacterId, ItemId};
use crate::play::controller::{self, Action, Miss, Usage, pick};
use crate::rules::games::Offer;
use crate::screen::widgets::words::{BACK, GOLD};
use crate::ui::describe::{
    Exhibit, JournalEntry, gallery_sections, item_note, journal_entries, member_lines, share_found,
};
use crate::ui::words as menus;

/// How many entries of the backlog are printed: as many as can be listened to.
const RECALLED: usize = 30;

impl Plain {
    pub(super) fn command(&mut self, line: &str) {
        self.autosave();
        let (name, rest) = line
            .split_once(' ')
            .map_or((line, ""), |(name, rest)| (name, rest.trim()));
        let rules = self
            .cx
            .session
            .as_ref()
            .and_then(|session| session.state().game())
            .map(|running| running.kind.rules.say(self.cx.language()));
        match name.to_lowercase().as_str() {
            "quit" => self.quit(),
            "help" => {
                self.say(words::HELP, &[]);
                if self.cx.launch.apart {
                    self.say(words::WORKSHOP_HELP, &[]);
                }
            }
            "mute" => {
                let news = self.cx.toggle_mute();
                self.print(&news);
            }
            "rules" => self.print(&rules.unwrap_or_else(|| self.cx.say(controller::words::NOT_NOW).into())),
            _ if self.is_in_arcade => self.say(controller::words::NOT_NOW, &[]),
            verb @ ("save" | "load" | "delete") => self.on_slot(verb, rest),
            "chapters" => self.offer_chapters(),
            "routes" => self.routes(),
            "gallery" => self.gallery(),
            _ if self.cx.session.is_none() => self.say(controller::words::NOT_NOW, &[]),
            "backlog" => self.backlog(),
            "back" if self.cx.roll_back() => {
                self.aside = None;
                self.take_up(&[]);
            }
            "back" => self.say(menus::NO_WAY_BACK, &[]),
            "status" => self.status(),
            "talk" => self.talk(rest),
            "inspect" if self.cx.launch.apart => {
                let values = self
                    .cx
                    .values()
                    .into_iter()
                    .map(|(name, value)| format!("{name} = {value}"));
                for line in [self.cx.whereabouts()].into_iter().chain(values) {
                    self.print(&line);
                }
            }
            verb @ ("set" | "goto") if self.cx.launch.apart => {
                match if verb == "set" {
                    self.cx.set_action(rest)
                } else {
                    self.cx.jump_action(rest)
                } {
                    Ok(action) => self.act(action),
                    Err(why) => self.print(&why),
                }
            }
            verb @ ("use" | "equip" | "unequip") => self.handle(verb, rest),
            _ => self.say(words::NO_COMMAND, &[]),
        }
    }

    fn status(&mut self) {
        let presenter = self.cx.presenter();
        let (world, catalog) = (presenter.world, presenter.catalog);
        let mut lines = vec![format!("{}: {}", presenter.say(GOLD), world.gold)];
        let meters = self
            .cx
            .session
            .iter()
            .flat_map(|session| session.controller().meters(session.state()));
        lines.extend(meters.map(|reading| reading.words(presenter)));
        for &who in world.party.iter() {
            let level = presenter.fill(menus::LEVEL, &[&world.members[who].level]);
            let vitals = format!("{level}, {}", presenter.vitals(who).join(", "));
            let numbers = catalog.characters[who]
                .stats
                .map(|_| format!(": {vitals}. {}.", member_lines(presenter, who).join(". ")));
            lines.push(presenter.who(who) + &numbers.unwrap_or_default());
        }
        let items = catalog
            .items
            .ids()
            .filter(|&item| world.items[item] > 0)
            .map(|item| format!("{} ({})", presenter.item(item), item_note(presenter, item)));
        let quests = journal_entries(presenter).into_iter().map(
            |JournalEntry {
                 state, title, about, ..
             }| format!("{title} ({state}) {about}").trim_end().to_owned(),
        );
        for (heading, entries) in [
            (menus::INVENTORY, items.collect::<Vec<_>>()),
            (menus::JOURNAL, quests.collect()),
        ] {
            lines.extend((!entries.is_empty()).then(|| format!("{}: {}", presenter.say(heading), entries.join("; "))));
        }
        for line in &lines {
            self.print(line);
        }
    }

    fn gallery(&mut self) {
        for (heading, exhibits) in gallery_sections(&self.cx) {
            self.print(&format!("{} {}", self.cx.say(heading), share_found(&exhibits)));
            for exhibit in exhibits {
                match exhibit {
                    Exhibit::Found { title, about } if about.is_empty() => self.print(&title),
                    Exhibit::Found { title, about } => self.print(&format!("{title}: {about}")),
                    Exhibit::Picture { title, .. } => self.print(&title),
                    Exhibit::Missing(Some(hint)) => self.print(&format!("{} {hint}", self.cx.say(menus::NOT_FOUND))),
                    Exhibit::Missing(None) => {}
                }
            }
        }
    }

    fn routes(&mut self) {
        let rows = crate::ui::routes::route_rows(&self.cx);
        if rows.is_empty() {
            self.say(menus::NOTHING, &[]);
        }
        for row in rows {
            // A screen reader would spell the lines out.
            let indent = if row.tally.is_empty() {
                " ".repeat(row.branches.chars().count())
            } else {
                String::new()
            };
            self.print(format!("{indent}{} {}", row.text.text(), row.tally).trim_end());
        }
    }

    fn backlog(&mut self) {
        let Some(session) = &self.cx.session else { return };
        let latest = session.backlog.from(session.backlog.count().saturating_sub(RECALLED));
        for line in Vec::from_iter(latest.map(|(_, entry)| entry.recalled(session.presenter()).plain())) {
            self.print(&line);
        }
    }

    /// Speaks to the companion who is named, or to the only one; or else asks which.
    fn talk(&mut self, typed: &str) {
        let Some(session) = &self.cx.session else { return };
        let talks = session
            .controller()
            .talkers(session.state())
            .into_iter()
            .map(|who| (who, Action::Talk(who)));
        let rows = self.member_rows(talks);
        match (pick(&rows, typed, false), &rows[..]) {
            (Ok(action), _) => self.carry_out(action.clone()),
            (_, []) if session.state().game().is_some() => self.say(controller::words::NOT_IN_GAME, &[]),
            (_, []) => self.say(words::NO_TALKER, &[]),
            (Err(Miss::Unknown), _) if !typed.is_empty() => self.say(controller::words::NOT_HERE, &[]),
            (_, [(_, only)]) => self.carry_out(only.clone()),
            _ => self.ask_aside(words::TO_WHOM, rows),
        }
    }

    fn member_rows(&self, actions: impl IntoIterator<Item = (CharacterId, Action)>) -> Vec<(Offer, MenuAction)> {
        let presenter = self.cx.presenter();
        let offer = |who| Offer::new(presenter.catalog.characters.name(who), presenter.who(who));
        actions
            .into_iter()
            .map(|(who, action)| (offer(who), MenuAction::Act(action)))
            .collect()
    }

    pub(super) fn ask_aside(&mut self, question: crate::base::text::Phrase, mut rows: Vec<(Offer, MenuAction)>) {
        rows.push((Offer::new("", self.cx.say(BACK).into()), MenuAction::Back));
        self.aside = Some(rows);
        self.say(question, &[]);
        self.ask();
    }

    /// Uses, equips or unequips an item, asking for whom in a party of several.
    fn handle(&mut self, verb: &str, typed: &str) {
        let Some(session) = &self.cx.session else { return };
        let (presenter, state) = (session.presenter(), session.state());
        let owned = presenter
            .catalog
            .items
            .ids()
            .filter(|&item| presenter.world.items[item] > 0);
        let owned: Vec<(Offer, ItemId)> = owned
            .map(|item| {
                (
                    Offer::new(presenter.catalog.items.name(item), presenter.item(item)),
                    item,
                )
            })
            .collect();
        let Ok(&item) = pick(&owned, typed, false) else {
            return self.say(words::WHICH_ITEM, &[]);
        };
        let party: Vec<CharacterId> = presenter.world.fighters(presenter.catalog).collect();
        let per_member = |action: &dyn Fn(CharacterId) -> Option<Action>| {
            party
                .iter()
                .filter_map(|&who| Some((who, action(who)?)))
                .collect::<Vec<_>>()
        };
        let choices = match (verb, session.controller().usage(state, item)) {
            ("unequip", _) => per_member(&|who| {
                Some(Action::Unequip(
                    who,
                    presenter.catalog.items[item]
                        .slot
                        .filter(|_| presenter.world.members[who].worn.contains(&Some(item)))?,
                ))
            }),
            ("equip", _) if presenter.catalog.items[item].slot.is_none() => {
                return self.say(controller::words::NOT_WORN, &[]);
            }
            (_, Err(reason)) => return self.say(reason, &[]),
            (_, Ok(Usage::Wear(_))) => per_member(&|who| Some(Action::Equip(item, who))),

            (_, Ok(Usage::Steps)) => return self.act(Action::Use(item, None)),
            (_, Ok(Usage::Remedy(_))) => per_member(&|who| Some(Action::Use(item, Some(who)))),
        };
        match &choices[..] {
            [] => self.say(controller::words::NOT_NOW, &[]),
            [(_, only)] => self.act(only.clone()),
            _ => self.ask_aside(words::FOR_WHOM, self.member_rows(choices)),
        }
    }
}

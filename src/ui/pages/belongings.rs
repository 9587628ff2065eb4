//! The party, the inventory and the journal.

use super::list::{List, Row};
use crate::base::id::{CharacterId, ItemId};
use crate::base::text::{Styled, theme};
use crate::keys::{Binding, CONFIRM, Key};
use crate::play::controller::{Action, Usage};
use crate::play::progress::Session;
use crate::rules::world::{MAX_FIGHTERS, QuestState};
use crate::screen::widgets::words::{BACK, GOLD};
use crate::screen::widgets::{self, Gauge, Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::ui::describe::{JournalEntry, item_note, journal_entries, member_lines, wearers};
use crate::ui::page::{Next, Page};
use crate::ui::{Context, words};

pub fn journal() -> List {
    List::new(60, |cx| {
        let row = |JournalEntry {
                       progress,
                       state,
                       title,
                       about,
                   }| {
            Row::plain(Styled::new(
                &title,
                if progress == QuestState::Active {
                    theme::TEXT
                } else {
                    theme::SOFT
                },
            ))
            .note(state)
            .about(about)
        };
        (
            cx.say(words::JOURNAL).into(),
            journal_entries(cx.presenter()).into_iter().map(row).collect(),
        )
    })
}

pub fn inventory() -> List {
    List::new(60, |cx| {
        let presenter = cx.presenter();
        let row = |item: ItemId| {
            let about = [
                presenter.about(presenter.catalog.items[item].about),
                presenter.effect(item),
            ]
            .join("\n");
            Row::button(presenter.item(item), move |cx| handle(cx, item))
                .note(item_note(presenter, item))
                .about(about.trim())
        };
        let purse = if cx.story.uses_gold {
            format!(" · {} {}", presenter.say(GOLD), presenter.world.gold)
        } else {
            String::new()
        };
        (
            format!("{}{purse}", cx.say(words::INVENTORY)),
            presenter
                .catalog
                .items
                .ids()
                .filter(|&item| presenter.world.items[item] > 0)
                .map(row)
                .collect(),
        )
    })
}

/// Offers what can be done with an item, or says why nothing can.
fn handle(cx: &mut Context, item: ItemId) -> Next {
    let Some(session) = &cx.session else { return Next::Stay };
    match (
        item_actions(session, item).is_empty(),
        session.controller().usage(session.state(), item),
    ) {
        (true, Err(reason)) => cx.toast(cx.say(reason).into(), theme::BAD),
        _ => {
            return Next::open(List::new(44, move |cx| {
                (
                    cx.presenter().item(item),
                    cx.session
                        .iter()
                        .flat_map(|session| item_actions(session, item))
                        .collect(),
                )
            }));
        }
    }
    Next::Stay
}

fn item_actions(session: &Session, item: ItemId) -> Vec<Row> {
    let presenter = session.presenter();
    let row = |text: String, action: Action| {
        Row::button(text, move |cx| {
            let at = |cx: &Context| {
                cx.session
                    .as_ref()
                    .map(|session| (session.state().now.at, session.state().waiting))
            };
            let before = at(cx);
            cx.act(action.clone());
            // If the story has something to say about it, the inventory gets out of the way.
            if at(cx) == before { Next::Close } else { Next::Resume }
        })
    };
    let worn_by = wearers(presenter, item);

    let mut rows: Vec<Row> = match session.controller().usage(session.state(), item) {
        Ok(Usage::Steps) => vec![row(presenter.say(words::USE), Action::Use(item, None))],
        Ok(Usage::Remedy(needy)) => needy
            .into_iter()
            .map(|who| {
                row(
                    presenter.fill(words::USE_ON, &[&presenter.who(who)]),
                    Action::Use(item, Some(who)),
                )
                .note(presenter.vitals(who).join("  "))
            })
            .collect(),
        Ok(Usage::Wear(party)) => {
            let fit = |who| {
                row(
                    presenter.fill(words::EQUIP_ON, &[&presenter.who(who)]),
                    Action::Equip(item, who),
                )
                .note(presenter.fitting(who, item))
            };
            party
                .into_iter()
                .filter(|who| !worn_by.contains(who))
                .map(fit)
                .collect()
        }
        Err(_) => Vec::new(),
    };
    if let Some(slot) = presenter.catalog.items[item]
        .slot
        .filter(|_| session.state().allows().inventory)
    {
        rows.extend(worn_by.into_iter().map(|who| {
            row(
                presenter.fill(words::TAKE_OFF, &[&presenter.who(who)]),
                Action::Unequip(who, slot),
            )
        }));
    }
    rows
}

/// The party's status.
pub struct Party;

impl Page for Party {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::shown(&[Key::Esc], "Esc", BACK), Binding::quiet(CONFIRM)]
    }

    fn press(&mut self, _: Press, _: &mut Context) -> Next {
        Next::Close
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        let presenter = cx.presenter();
        let members: Vec<CharacterId> = presenter.world.fighters(presenter.catalog).take(MAX_FIGHTERS).collect();
        let inside = widgets::boxed(
            canvas,
            cx.area.centered(78, 5 * members.len() as i32 + 3),
            cx.say(words::PARTY),
        );
        for (&who, n) in members.iter().zip(0..) {
            let (gauge, numbers) = Rect {
                y: inside.y + 1 + 5 * n,
                h: 4,
                ..inside
            }
            .split_left(28);
            Gauge::of(presenter, who).draw(canvas, gauge.split_right(3).0, presenter);
            for (y, line) in (0..).zip(member_lines(presenter, who)) {
                canvas.left(numbers.row(y), &line, if y == 0 { theme::TEXT } else { theme::SOFT });
            }
        }
        paint.spots.push((cx.area, Press::Key(Key::Esc)));
    }
}

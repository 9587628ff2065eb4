//! What the player has found: endings, achievements, pictures and cheat codes, and the routes between them.

use super::Vista;
use super::list::{List, Row};
use crate::base::text::{Styled, theme};
use crate::play::controller::Stage;
use crate::ui::describe::{Exhibit, gallery_sections, share_found};
use crate::ui::page::Next;
use crate::ui::routes::{RouteRow, has_routes, route_rows};
use crate::ui::words;

pub fn gallery() -> List {
    List::new(56, |cx| {
        let found = |title: &str| Styled::new("  ★ ", theme::GOLD).and(title, theme::TEXT);
        let row = |exhibit| match exhibit {
            Exhibit::Found { title, about } => Row::plain(found(&title)).about(about),
            Exhibit::Picture { title, background } => {
                Row::button(found(&title), move |_| Next::open(Vista(background))).picture(Stage {
                    background: Some(background),
                    ..Stage::default()
                })
            }
            Exhibit::Missing(hint) => Row::plain(format!("  · {}", hint.as_deref().unwrap_or("???")))
                .about(cx.say(words::NOT_FOUND))
                .locked(true),
        };
        let mut rows = Vec::new();
        for (heading, exhibits) in gallery_sections(cx) {
            rows.push(Row::plain(Styled::new(cx.say(heading), theme::ACCENT.bold())).note(share_found(&exhibits)));
            rows.extend(exhibits.into_iter().map(row));
        }
        rows.extend((cx.session.is_some() && has_routes(cx)).then(|| Row::door(cx.say(words::ROUTES), |_| routes())));
        (cx.say(words::GALLERY).into(), rows)
    })
}

pub fn routes() -> List {
    List::new(70, |cx| {
        let row = |RouteRow { branches, text, tally }| {
            let mut row = Styled::new(&branches, theme::EDGE);
            row.append(&text);
            Row::plain(row).note(tally)
        };
        (
            cx.say(words::ROUTES).into(),
            route_rows(cx).into_iter().map(row).collect(),
        )
    })
}

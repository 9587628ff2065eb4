//! What stays in view while the story goes on: the place's name, the purse, the meters, and who is hurt.

use crate::base::text::theme;
use crate::play::controller::MeterReading;
use crate::play::progress::Session;
use crate::screen::widgets::words::GOLD;
use crate::screen::widgets::{self, Gauge, MeterView};
use crate::screen::{Canvas, Rect};

/// The place's name and the purse, where the story has them, each with `pad` around it.
pub fn draw_heading(canvas: &mut Canvas, mut row: Rect, session: &Session, pad: &str) {
    let (story, presenter) = (&session.story, session.presenter());
    if story.uses_gold {
        let purse = format!("{pad}{} {}{pad}", presenter.say(GOLD), presenter.world.gold);
        row = canvas.right(row, &purse, theme::GOLD).split_right(2).0;
    }
    let (stage, walk) = (session.state().now.stage, session.state().walk());
    let of_map = || story.events[story.maps[walk?.map].event].title;
    if let Some(title) = stage
        .scenery()
        .and_then(|background| story.backgrounds[background].title)
        .or_else(of_map)
    {
        canvas.left(
            row,
            &format!("{pad}{}{pad}", presenter.name(title)),
            theme::ACCENT.bold(),
        );
    }
}

pub fn draw_meters(canvas: &mut Canvas, row: Rect, session: &Session) {
    let view = |reading: MeterReading| MeterView {
        title: reading.title(session.presenter()),
        figure: reading.figure(),
        share: reading.max.map(|max| (reading.value, max)),
        style: theme::ACCENT,
    };
    widgets::meters(
        canvas,
        row,
        &Vec::from_iter(session.controller().meters(session.state()).into_iter().map(view)),
    );
}

/// A gauge for each member of the party who is hurt. A game shows that in its own way, if it matters there.
pub fn wounds(session: &Session) -> Vec<MeterView> {
    let presenter = session.presenter();
    let gauges = presenter
        .world
        .fighters(presenter.catalog)
        .map(|who| Gauge::of(presenter, who));
    let view = |gauge: Gauge| MeterView {
        figure: format!("{}/{}", gauge.hp.0, gauge.hp.1),
        share: Some(gauge.hp),
        style: gauge.health(),
        title: gauge.name,
    };
    gauges
        .filter(|gauge| gauge.hp.0 < gauge.hp.1 && session.state().game().is_none())
        .map(view)
        .collect()
}

//! What stays in view while the story goes on: the place's name, the purse, the meters, and who is hurt.

use crate::base::id::TextId;
use crate::base::text::theme;
use crate::play::progress::Session;
use crate::screen::widgets::words::GOLD;
use crate::screen::widgets::{self, Gauge, MeterView};
use crate::screen::{Canvas, Rect};

/// Draws the place's name and the purse, where the story has them, each with `pad` around it.
pub fn draw_heading(canvas: &mut Canvas, mut row: Rect, session: &Session, pad: &str) {
    let presenter = session.presenter();
    if session.story.uses_gold {
        let purse = format!("{pad}{} {}{pad}", presenter.say(GOLD), presenter.world.gold);
        row = canvas.right(row, &purse, theme::GOLD).split_right(2).0;
    }
    if let Some(title) = place_title(session) {
        canvas.left(
            row,
            &format!("{pad}{}{pad}", presenter.name(title)),
            theme::ACCENT.bold(),
        );
    }
}

/// The background's title, or else the map's.
fn place_title(session: &Session) -> Option<TextId> {
    let story = &session.story;
    if let Some(background) = session.state().now.stage.scenery()
        && let Some(title) = story.backgrounds[background].title
    {
        return Some(title);
    }
    let walk = session.state().walk()?;
    story.events[story.maps[walk.map].event].title
}

/// Draws the story's own meters.
pub fn draw_meters(canvas: &mut Canvas, row: Rect, session: &Session) {
    let mut meters = Vec::new();
    for reading in session.controller().meters(session.state()) {
        meters.push(MeterView {
            title: reading.title(session.presenter()),
            figure: reading.figure(),
            share: reading.max.map(|max| (reading.value, max)),
            style: theme::ACCENT,
        });
    }
    widgets::meters(canvas, row, &meters);
}

/// A meter for each member of the party who is hurt. A game shows that in its own way, if it matters there.
pub fn wound_meters(session: &Session) -> Vec<MeterView> {
    let mut meters = Vec::new();
    if session.state().game().is_some() {
        return meters;
    }
    let presenter = session.presenter();
    for who in presenter.world.fighters(presenter.catalog) {
        let gauge = Gauge::of(presenter, who);
        let (hp, max_hp) = gauge.hp;
        if hp < max_hp {
            meters.push(MeterView {
                figure: format!("{hp}/{max_hp}"),
                share: Some(gauge.hp),
                style: gauge.health(),
                title: gauge.name,
            });
        }
    }
    meters
}

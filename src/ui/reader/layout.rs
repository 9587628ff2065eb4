//! Where the story's text and picture go in each layout.

use super::Reader;
use super::typewriter::Page;
use crate::base::text::Styled;
use crate::play::controller::{Stage, Waiting};
use crate::play::progress::{BacklogEntry, Session};
use crate::screen::Rect;
use crate::screen::widgets::{self, Panels};
use crate::story::{Layout, Play, Story};
use crate::ui::Context;
use crate::ui::describe::with_name;

/// The widest that a page of text is set, to stay easy to read.
const PAGE_COLUMNS: i32 = 100;
/// The same for the dialogue box.
const BOX_COLUMNS: i32 = 84;

/// The parts of the screen.
#[derive(Clone, Copy)]
pub struct Plan {
    pub layout: Layout,
    /// The row for the place's name and the purse.
    pub heading: Rect,
    pub picture: Rect,
    /// The box around the text.
    pub frame: Rect,
    pub text: Rect,
}

impl Plan {
    pub fn of(layout: Layout, area: Rect) -> Self {
        let (heading, rest) = area.split_top(1);
        match layout {
            Layout::Novel => {
                // Four rows hold nearly any line. All the rest goes to the picture.
                let margin = if area.h >= 44 { 2 } else { 1 };
                let (picture, below) = rest.split_bottom(4 + 2 * margin);
                let frame = below.centered(BOX_COLUMNS + 4 * margin, below.h);
                Self {
                    layout,
                    heading,
                    picture,
                    frame,
                    text: frame.inset(2 * margin, margin),
                }
            }
            Layout::Page => Self {
                layout,
                heading,
                picture: Rect::default(),
                frame: rest,
                text: rest.inset(4, 2).centered(PAGE_COLUMNS, rest.h),
            },
            Layout::Panels => Self::in_panels(Panels::of(area)),
        }
    }

    fn in_panels(Panels { narration, picture, .. }: Panels) -> Self {
        Self {
            layout: Layout::Panels,
            heading: Rect::default(),
            picture,
            frame: narration,
            text: narration.inset(2, 1),
        }
    }

    pub fn for_stage(story: &Story, stage: Stage, area: Rect) -> Self {
        Self::of(
            stage
                .scenery()
                .map(|background| story.backgrounds[background].layout)
                .unwrap_or_default(),
            area,
        )
    }

    /// Over a game, the story speaks in the dialogue box; where its view has a narration panel, there.
    pub fn for_session(session: &Session, area: Rect) -> Self {
        let state = session.state();
        let is_narrated =
            |play: &Play| play.game.has_narration_panel && !matches!(state.waiting, Waiting::Choice | Waiting::Answer);
        match session.controller().playing(state) {
            Some(play) if is_narrated(play) => {
                let panels = if play.has_asides() {
                    Panels::with_speaker(area, session.presenter())
                } else {
                    Panels::of(area)
                };
                Self {
                    layout: Layout::Novel,
                    ..Self::in_panels(panels)
                }
            }
            Some(_) => Self::of(Layout::Novel, area),
            None => Self::for_stage(&session.story, state.now.stage, area),
        }
    }
}

/// The line on screen, as its layout words it.
pub fn current_text(session: &Session, layout: Layout) -> Styled {
    let Some(line) = &session.state().line else {
        return Styled::default();
    };
    if layout == Layout::Page {
        with_name(line, session.presenter())
    } else {
        line.text(session.presenter())
    }
}

impl Reader {
    /// The page of the current line that is showing.
    pub(super) fn page(&self, session: &Session, cx: &Context) -> Page {
        let plan = Plan::for_session(session, cx.area);
        Page::of(current_text(session, plan.layout), self.typewriter.from, plan.text)
    }

    /// The lines that have gathered above the current one in the `page` layout.
    pub(super) fn gathered(&self, session: &Session) -> Vec<Styled> {
        let lines = session.backlog.from(self.page_start).filter_map(|(_, remark)| {
            if let BacklogEntry::Line(line) = remark {
                Some(line)
            } else {
                None
            }
        });
        let mut lines: Vec<_> = lines.collect();
        lines.pop_if(|last| session.state().line.as_deref() == Some(*last));
        lines
            .into_iter()
            .map(|line| with_name(line, session.presenter()))
            .collect()
    }

    /// Starts a fresh page when the current line does not fit under those before it.
    pub(super) fn turn_full_page(&mut self, session: &Session, cx: &Context) {
        let plan = Plan::for_session(session, cx.area);
        let current = session
            .backlog
            .from(0)
            .rfind(|(_, remark)| matches!(remark, BacklogEntry::Line(_)))
            .map_or(0, |(at, _)| at);
        let rows = || -> i32 {
            let lines = self
                .gathered(session)
                .into_iter()
                .chain([current_text(session, plan.layout)]);
            lines.map(|line| widgets::height(line.text(), plan.text.w) + 1).sum()
        };
        if plan.layout != Layout::Page || self.page_start > current && self.is_reading() || rows() > plan.text.h + 1 {
            self.page_start = current;
        }
    }
}

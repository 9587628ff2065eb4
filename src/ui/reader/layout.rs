//! Where the story's text and picture go in each layout.

use super::StoryScreen;
use super::status::StatusStrip;
use super::typewriter::TextPage;
use crate::base::text::Styled;
use crate::play::controller::Waiting;
use crate::play::progress::{BacklogEntry, Session};
use crate::screen::Rect;
use crate::screen::widgets::{self, Panels, TapSize};
use crate::story::Layout;
use crate::ui::Context;
use crate::ui::describe::with_name;
use crate::ui::viewport::{is_narrow, is_short};

/// The widest that a page of text is set, to stay easy to read.
const PAGE_COLUMNS: i32 = 100;
/// The widest that the text in the dialogue box is set.
const BOX_COLUMNS: i32 = 84;
/// The rows of text in the dialogue box. Four hold nearly any line, and all the rest goes to the picture.
const BOX_ROWS: i32 = 4;
/// The most rows of text in the dialogue box of a narrow screen.
const MAX_BOX_ROWS: i32 = 10;
/// From this height on, the screen has room for a wider margin inside the dialogue box.
const TALL_SCREEN_ROWS: i32 = 44;

/// The parts of the story's screen.
#[derive(Clone, Copy)]
pub struct Regions {
    pub layout: Layout,
    /// The row for the place's name and the purse.
    pub heading: Rect,
    pub picture: Rect,
    /// The box around the text.
    pub frame: Rect,
    pub text: Rect,
}

impl Regions {
    /// Outside a game, the background sets the layout. Over a game, the story speaks in the dialogue box; or where the
    /// game's view has a narration panel, there.
    pub fn for_session(session: &Session, area: Rect, tap: TapSize) -> Self {
        let state = session.state();
        let Some(play) = session.controller().playing(state) else {
            return Self::outside_games(session, area, tap);
        };
        let is_asking = matches!(state.waiting, Waiting::Choice | Waiting::Answer);
        if !play.game.has_narration_panel || is_asking || !Panels::fit(area, tap) {
            return Self::novel(area, 1);
        }
        Self {
            layout: Layout::Novel,
            ..Self::panels(Panels::of(area, tap))
        }
    }

    fn outside_games(session: &Session, area: Rect, tap: TapSize) -> Self {
        let state = session.state();
        if state.waiting == Waiting::Line
            && let Some(line) = &state.line
            && line.is_credits(&session.story)
        {
            return Self {
                picture: area,
                ..Self::full(area)
            };
        }
        let layout = match state.now.stage.scenery() {
            Some(background) => session.story.backgrounds[background].layout,
            None => Layout::default(),
        };
        let heading_rows = StatusStrip::of(session, area.w).rows();
        match layout {
            Layout::Full => Self::full(area),
            Layout::Page => Self::page(area, heading_rows),
            Layout::Panels if Panels::fit(area, tap) => Self::panels(Panels::of(area, tap)),
            // The party and the goals are in the menu too, so on a small screen the story comes first.
            Layout::Novel | Layout::Panels => Self::novel(area, heading_rows),
        }
    }

    fn novel(area: Rect, heading_rows: i32) -> Self {
        let (heading, rest) = area.split_top(heading_rows);
        let margin = if area.h >= TALL_SCREEN_ROWS && !is_narrow(area) {
            2
        } else {
            1
        };
        let text_rows = if is_narrow(area) {
            // The picture gets no taller than it is wide, and the text has what is left.
            (rest.h - area.w * 9 / 20 - 2).clamp(BOX_ROWS + 1, MAX_BOX_ROWS)
        } else if is_short(area) {
            BOX_ROWS - 1
        } else {
            BOX_ROWS
        };
        let (picture, below) = rest.split_bottom(text_rows + 2 * margin);
        let frame = below.centered(BOX_COLUMNS + 4 * margin, below.h);
        Self {
            layout: Layout::Novel,
            heading,
            picture,
            frame,
            text: frame.inset(2 * margin, margin),
        }
    }

    fn full(area: Rect) -> Self {
        let novel = Self::novel(area, 0);
        Self {
            layout: Layout::Full,
            // On an upright screen the picture is a strip, which the box would hide.
            picture: if is_narrow(area) { novel.picture } else { area },
            ..novel
        }
    }

    /// Whether the text is in a dialogue box, which a menu makes grow.
    pub fn has_dialogue_box(self) -> bool {
        matches!(self.layout, Layout::Novel | Layout::Full)
    }

    fn page(area: Rect, heading_rows: i32) -> Self {
        let (heading, frame) = area.split_top(heading_rows);
        let margin = if is_narrow(area) || is_short(area) { 1 } else { 2 };
        Self {
            layout: Layout::Page,
            heading,
            picture: Rect::default(),
            frame,
            text: frame.inset(2 * margin, margin).centered(PAGE_COLUMNS, frame.h),
        }
    }

    fn panels(panels: Panels) -> Self {
        Self {
            layout: Layout::Panels,
            heading: Rect::default(),
            picture: panels.picture,
            frame: panels.narration,
            text: panels.narration.inset(2, 1),
        }
    }

    /// The rows that a line takes in the `page` layout, with the blank row after it.
    pub fn paragraph_rows(self, line: &Styled) -> i32 {
        widgets::height(line.text(), self.text.w) + 1
    }
}

/// The line on screen. Where no plate can hold its speaker's name, it starts with that.
pub fn current_text(session: &Session, regions: Regions) -> Styled {
    match &session.state().line {
        Some(line) if line.is_credits(&session.story) => Styled::default(),
        Some(line) if name_on_plate(session, regions).is_none() => with_name(line, session.presenter()),
        Some(line) => line.text(session.presenter()),
        None => Styled::default(),
    }
}

/// The speaker's name, unless it is too long for the plate, or the layout has none.
pub fn name_on_plate(session: &Session, regions: Regions) -> Option<String> {
    let line = session.state().line.as_ref()?;
    let name = line.name(session.presenter())?.replace('\n', " ");
    let fits = regions.layout != Layout::Page && widgets::fits_on_border(&name, regions.frame.w);
    fits.then_some(name)
}

impl StoryScreen {
    /// The page of the current line that is showing.
    pub(super) fn text_page(&self, session: &Session, cx: &Context) -> TextPage {
        let regions = Regions::for_session(session, cx.area, cx.tap);
        TextPage::of(current_text(session, regions), self.typewriter.page_start, regions.text)
    }

    /// The lines that have gathered above the current one in the `page` layout.
    pub(super) fn earlier_lines(&self, session: &Session) -> Vec<Styled> {
        let mut lines = Vec::new();
        for (_, entry) in session.backlog.from(self.first_entry_on_page) {
            if let BacklogEntry::Line(line) = entry
                && !line.is_credits(&session.story)
            {
                lines.push(line);
            }
        }
        lines.pop_if(|last| session.state().line.as_deref() == Some(*last));
        lines
            .into_iter()
            .map(|line| with_name(line, session.presenter()))
            .collect()
    }

    /// Starts a fresh page when the current line does not fit under those before it.
    pub(super) fn turn_full_page(&mut self, session: &Session, cx: &Context) {
        let regions = Regions::for_session(session, cx.area, cx.tap);
        let latest_line = session
            .backlog
            .from(0)
            .rfind(|(_, entry)| matches!(entry, BacklogEntry::Line(_)));
        let current = latest_line.map_or(0, |(index, _)| index);
        let is_before_page = self.first_entry_on_page > current && self.is_reading();
        if regions.layout != Layout::Page || is_before_page || self.is_page_overfull(regions, session) {
            self.first_entry_on_page = current;
        }
    }

    fn is_page_overfull(&self, regions: Regions, session: &Session) -> bool {
        let earlier_rows: i32 = self
            .earlier_lines(session)
            .iter()
            .map(|line| regions.paragraph_rows(line))
            .sum();
        let current_rows = regions.paragraph_rows(&current_text(session, regions));
        // The blank row after the last line need not fit.
        earlier_rows + current_rows > regions.text.h + 1
    }
}

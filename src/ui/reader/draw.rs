//! Drawing the story's screen.

use super::Reader;
use super::layout::{Plan, current_text};
use super::status::{draw_heading, draw_meters, wounds};
use super::typewriter::Page;
use crate::base::id::EndingId;
use crate::base::text::{self, Styled, theme};
use crate::keys::Key;
use crate::play::controller::{self, Waiting};
use crate::play::progress::Session;
use crate::screen::{Canvas, Rect};
use crate::story::Layout;
use crate::ui::describe::{journal_entries, name_style};
use crate::ui::{Context, words};

use crate::rules::world::QuestState;
use crate::screen::widgets::{self, Gauge, Paint, Panels, Press};

/// The rows of the stage that a long menu leaves to the people on it.
const FACE_ROWS: i32 = 8;

impl Reader {
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas, session: &Session, cx: &Context, paint: &mut Paint) {
        let area = cx.area.moved(self.scenery.jolt(paint), 0);
        let plan = Plan::for_session(session, area);
        let is_walking = self.steered(session).is_some_and(|map_screen| !map_screen.is_listing);
        let (room, label) = area.split_top(1).1.split_bottom(1);
        let (frame, wounds) = (self.grown_frame(plan, session, cx), wounds(session));
        let open = plan.picture.split_bottom(frame.h - plan.frame.h).0;
        let (clear, strip) = room.split_bottom(i32::from(!wounds.is_empty()));
        match self.game_screen.as_mut().filter(|_| session.state().is_game_on_top()) {
            Some(game_screen) => game_screen.draw(canvas, area, session, paint),
            None => {
                if let Some(map_screen) = self.map_screen.as_mut().filter(|_| session.state().now.stage.shows_map) {
                    map_screen.draw(canvas, (room, if is_walking { clear } else { open }), session, paint);
                }
                self.scenery.draw(canvas, plan, open, session, paint);
                draw_heading(canvas, plan.heading.inset(1, 0), session, "");
            }
        }
        if let Some(map_screen) = self.map_screen.as_ref().filter(|_| is_walking) {
            map_screen.draw_label(canvas, label, session);
            canvas.fill(strip, theme::PANEL);
            widgets::meters(canvas, strip, &wounds);
        } else if self.waiting != Waiting::Move {
            paint.spots.clear();
        }
        if !matches!(self.waiting, Waiting::Choice | Waiting::Answer | Waiting::GameOver) && paint.spots.is_empty() {
            paint.spots.push((cx.area, Press::Key(Key::Enter)));
        }
        match (self.waiting, plan.layout) {
            (Waiting::Move | Waiting::Result, _) => {}
            _ if is_walking => {}
            (Waiting::GameOver, _) => self.draw_game_over(canvas, session, cx, paint),
            (Waiting::Ended(ending), _) => draw_ending(canvas, ending, session, cx),
            (_, Layout::Novel) => {
                self.draw_novel(canvas, plan, frame, session, cx, paint);
                widgets::meters(canvas, frame.row(0), &wounds);
            }
            (_, Layout::Page) => {
                self.draw_page(canvas, plan, session, cx, paint);
                widgets::meters(canvas, plan.frame.row(0), &wounds);
            }
            (_, Layout::Panels) => self.draw_panels(canvas, plan, Panels::of(area), session, cx, paint),
        }
        draw_meters(canvas, area.row(0), session);
        let has_stage = open.h >= 3 && !session.state().is_game_on_top();
        self.scenery
            .draw_title(canvas, if has_stage { open } else { area.split_top(3).0 }, paint);
        self.scenery.draw_flash(canvas, paint);
    }

    /// The prompt of the current `ask`.
    fn prompt(session: &Session) -> Option<Styled> {
        Some(
            session
                .controller()
                .fill(session.state(), session.state().question(&session.story)?.0?)
                .ok()?
                .render(session.presenter()),
        )
    }

    /// The rows that the menu or the text field needs at a width.
    fn input_height(&self, session: &Session, cx: &Context, columns: i32) -> i32 {
        match self.waiting {
            Waiting::Choice => self.menu.height(&self.choices(session, cx).0, columns),
            Waiting::Answer => 1 + Self::prompt(session).map_or(0, |prompt| widgets::height(prompt.text(), columns)),
            _ => 0,
        }
    }

    fn draw_input(&mut self, canvas: &mut Canvas, place: Rect, session: &Session, cx: &Context, paint: &mut Paint) {
        if let Some((_, max, value)) = session.state().question(&session.story) {
            let (above, row) = place.split_bottom(1);
            let rest = Self::prompt(session).map_or(above, |prompt| {
                widgets::paragraph(canvas, above, &prompt, theme::ACCENT)
            });
            let row = Rect { y: rest.y, ..row };
            canvas.put(row.x, row.y, '▶', theme::ACCENT);
            self.field.draw(
                canvas,
                row.split_left(2).1.split_left((2 * max.min(100) as i32 + 4).max(30)).0,
                &text::typed(&session.presenter().value(value.clone()).to_string()),
            );
        } else if self.waiting == Waiting::Choice {
            let entries = self.choices(session, cx).0;
            self.menu.draw(canvas, place, &entries, paint);
        }
    }

    /// Draws the current line in `place`: typed out while it is being read, else the end of it.
    fn draw_line(
        &self,
        canvas: &mut Canvas,
        place: Rect,
        plan: Plan,
        session: &Session,
        cx: &Context,
        paint: &mut Paint,
    ) {
        if !self.is_reading() {
            let text = current_text(session, plan.layout);
            let from = text::wrap(text.text(), place.w)
                .iter()
                .rev()
                .take(place.h as usize)
                .next_back()
                .map_or(0, |row| row.start);
            return Page::of(text, from, place).draw(canvas, place, usize::MAX);
        }
        if self.typewriter.draw(canvas, place, &self.page(session, cx), cx, paint) && !cx.auto_advancing && !cx.skipping
        {
            widgets::footnote(canvas, plan.frame, "▼", theme::ACCENT);
        }
    }

    /// Marks a box's border with what is going on by itself: skipping, auto-advance, or a timer.
    fn draw_modes(&self, canvas: &mut Canvas, frame: Rect, session: &Session, cx: &Context, paint: &mut Paint) {
        let timeout = session.controller().time_limit(session.state()).ok().flatten();
        if let Some((timer, timeout)) = self
            .timer
            .zip(timeout)
            .filter(|_| self.waiting == Waiting::Choice && cx.settings.timers)
        {
            let (left, row) = (timer.saturating_sub(paint.now), frame.row(frame.h - 1).inset(2, 0));
            let seconds = format!(" {} ", cx.fill(words::SECONDS, &[&left.as_millis().div_ceil(1000)]));
            let rest = canvas.right(row, &seconds, theme::ACCENT.bold());
            widgets::bar(
                canvas,
                rest,
                left.as_millis() as i64,
                timeout.as_millis() as i64,
                theme::ACCENT,
            );
            paint.wake_at(paint.now + std::time::Duration::from_millis(100));
        } else if cx.skipping || cx.auto_advancing {
            widgets::footnote(
                canvas,
                frame,
                &format!("{} ▶▶", cx.say(if cx.skipping { words::SKIP } else { words::AUTO })),
                theme::ACCENT,
            );
        }
    }

    /// The rows of the last line that stay in view over a menu or a question.
    fn line_rows(plan: Plan, session: &Session) -> i32 {
        let line = current_text(session, plan.layout);
        if line.text().is_empty() {
            0
        } else {
            widgets::height(line.text(), plan.text.w).min(plan.text.h)
        }
    }

    /// The dialogue box, which a menu or a question makes grow upward.
    fn grown_frame(&self, plan: Plan, session: &Session, cx: &Context) -> Rect {
        let is_walking = self.steered(session).is_some_and(|map_screen| !map_screen.is_listing);
        let input = if plan.layout == Layout::Novel && !is_walking {
            self.input_height(session, cx, plan.text.w)
        } else {
            0
        };
        if input == 0 {
            return plan.frame;
        }
        let kept = if session.state().now.stage.portraits.iter().any(Option::is_some) {
            FACE_ROWS
        } else {
            0
        };
        let line_rows = Self::line_rows(plan, session);
        let grown = (line_rows + i32::from(line_rows > 0) + input - plan.text.h)
            .min(plan.picture.h - kept)
            .max(0);
        Rect {
            y: plan.frame.y - grown,
            h: plan.frame.h + grown,
            ..plan.frame
        }
    }

    fn draw_novel(
        &mut self,
        canvas: &mut Canvas,
        plan: Plan,
        frame: Rect,
        session: &Session,
        cx: &Context,
        paint: &mut Paint,
    ) {
        let (margin, line_rows) = (plan.frame.h - plan.text.h, Self::line_rows(plan, session));
        let (gap, is_asking) = (
            i32::from(line_rows > 0),
            matches!(self.waiting, Waiting::Choice | Waiting::Answer),
        );
        let inside = Rect {
            y: frame.y + margin / 2,
            h: frame.h - margin,
            ..plan.text
        };
        draw_frame(canvas, frame, session);
        let (above, below) = inside.split_top(if is_asking { line_rows } else { inside.h });
        self.draw_line(canvas, above, plan, session, cx, paint);
        self.draw_input(canvas, below.split_top(gap).1, session, cx, paint);
        self.draw_modes(canvas, frame, session, cx, paint);
    }

    fn draw_page(&mut self, canvas: &mut Canvas, plan: Plan, session: &Session, cx: &Context, paint: &mut Paint) {
        widgets::outline(canvas, plan.frame, theme::EDGE);
        let rows = |text: &Styled| widgets::height(text.text(), plan.text.w) + 1;
        let (input, line) = (
            self.input_height(session, cx, plan.text.w),
            current_text(session, plan.layout),
        );
        let line_rows = match rows(&line) {
            _ if line.text().is_empty() => 0,
            rows if input > 0 => rows.min((plan.text.h - input).max(3)),
            rows => rows,
        };
        // The oldest lines make way for a menu.
        let mut earlier = if self.typewriter.from == 0 {
            self.gathered(session)
        } else {
            Vec::new()
        };
        while !earlier.is_empty()
            && earlier.iter().map(rows).sum::<i32>() + line_rows + input > plan.text.h + i32::from(input == 0)
        {
            earlier.remove(0);
        }
        let rest = earlier.iter().fold(plan.text, |rest, text| {
            widgets::paragraph(canvas, rest, text, theme::SOFT).split_top(1).1
        });
        let (above, below) = rest.split_top(line_rows);
        self.draw_line(canvas, above.split_top(line_rows - 1).0, plan, session, cx, paint);
        self.draw_input(canvas, below, session, cx, paint);
        self.draw_modes(canvas, plan.frame, session, cx, paint);
    }

    fn draw_panels(
        &mut self,
        canvas: &mut Canvas,
        plan: Plan,
        panels: Panels,
        session: &Session,
        cx: &Context,
        paint: &mut Paint,
    ) {
        let presenter = session.presenter();
        draw_frame(canvas, plan.frame, session);
        self.draw_line(canvas, plan.text, plan, session, cx, paint);

        let inside = panels.party_box(canvas, presenter);
        let party = &presenter.world.party;
        let shown = if party.len() as i32 > inside.h {
            (inside.h - 1).max(0) as usize
        } else {
            party.len()
        };
        if shown < party.len() {
            canvas.left(
                inside.row(inside.h - 1),
                &format!("+{}", party.len() - shown),
                theme::SOFT,
            );
        }
        for (n, &who) in party[..shown].iter().enumerate() {
            let gauge = Gauge::of(presenter, who);
            let gauge = if gauge.hp.1 > 0 {
                gauge
            } else {
                Gauge {
                    note: Default::default(),
                    hp: (1, 0),
                    ..gauge
                }
            };
            gauge.draw(canvas, Panels::gauge_place(inside, n, party.len()), presenter);
        }
        let goals = journal_entries(presenter)
            .into_iter()
            .filter(|entry| entry.progress == QuestState::Active);
        goals.fold(
            widgets::boxed(canvas, panels.side, cx.say(words::GOALS)),
            |rest, goal| {
                canvas.within(rest).put(rest.x, rest.y, '★', theme::GOLD);
                let below = widgets::paragraph(canvas, rest.split_left(2).1, &goal.title.into(), theme::TEXT);
                rest.split_bottom(below.h - 1).1
            },
        );

        let rows = (self.input_height(session, cx, panels.commands.w - 4) + 2)
            .clamp(panels.commands.h, panels.commands.h + panels.party.h);
        let commands = Rect {
            y: panels.commands.bottom() - rows,
            h: rows,
            ..panels.commands
        };
        let inside = widgets::boxed(canvas, commands, "");
        draw_heading(canvas, commands.row(0).inset(2, 0), session, " ");
        self.draw_input(canvas, inside, session, cx, paint);
        self.draw_modes(canvas, commands, session, cx, paint);
    }

    fn draw_game_over(&mut self, canvas: &mut Canvas, session: &Session, cx: &Context, paint: &mut Paint) {
        canvas.tint(cx.area, theme::NIGHT, 55);
        let (place, entries) = (cx.area.centered(34, 9), self.choices(session, cx).0);
        widgets::outline(canvas, place, theme::BAD);
        let (heading, list) = place.inset(3, 2).split_top(2);
        canvas.center(heading.row(0), cx.say(controller::words::GAME_OVER), theme::BAD.bold());
        self.menu.draw(canvas, list, &entries, paint);
    }
}

/// The box of the dialogue, with the speaker's name plate.
fn draw_frame(canvas: &mut Canvas, frame: Rect, session: &Session) {
    widgets::outline(canvas, frame, theme::EDGE);
    if let Some(line) = &session.state().line {
        widgets::plate(
            canvas,
            frame,
            &line.name(session.presenter()).unwrap_or_default().replace('\n', " "),
            name_style(line, session.presenter()),
        );
    }
}

fn draw_ending(canvas: &mut Canvas, ending: EndingId, session: &Session, cx: &Context) {
    let (endings, presenter) = (&session.story.catalog.endings, session.presenter());
    let found = endings
        .ids()
        .filter(|&ending| endings.is_among(ending, &session.files.profile().endings))
        .count();
    let mut lines = vec![presenter.name(endings[ending].title)];
    lines.extend(endings[ending].about.map(|about| presenter.name(about)));
    lines.extend([String::new(), cx.fill(words::ENDINGS_FOUND, &[&found, &endings.len()])]);
    let plan = Plan::for_session(session, cx.area);
    let has_picture = plan.layout == Layout::Novel
        && session
            .state()
            .now
            .stage
            .background
            .is_some_and(|background| session.story.backgrounds[background].art.is_some());
    let rows = lines
        .iter()
        .map(|line| widgets::height(line, cx.area.w - 6))
        .sum::<i32>()
        + 2;
    let room = if has_picture {
        cx.area.split_bottom(rows.max(plan.frame.h)).1
    } else {
        cx.area
    };
    let card = widgets::card(canvas, room, &lines, theme::ACCENT);
    widgets::plate(canvas, card, cx.say(words::THE_END), theme::SOFT);
}

//! A running game on the screen: its view, its log and its clock.

use std::sync::Arc;
use std::time::Duration;

use super::game_messages::GameMessages;
use super::shown_game::ShownGame;
use super::skill_strip::SkillStrip;
use super::status::{draw_meters_on_row, story_meters};
use crate::base::audio::Clip;
use crate::base::id::StepId;
use crate::base::text::theme;
use crate::keys::{Binding, CONFIRM};
use crate::play::controller::{Cue, Line, RunningGame, Waiting};
use crate::play::progress::Session;
use crate::rules::games::Move;
use crate::rules::world::Face;
use crate::screen::widgets::{self, Paint, Panels, Press, TapSize};
use crate::screen::{Canvas, Rect};
use crate::ui::describe::style_of;
use crate::ui::games::{AnyGameView, SpokenLine, view_of};
use crate::ui::{Context, words};

/// All that the interface holds for a running game.
#[derive(Clone)]
pub struct GameScreen {
    /// The game's `play` step.
    pub step: StepId,
    /// If it is a skill's game, the battle's words for the use of that skill.
    announcement: String,
    view: Box<dyn AnyGameView>,
    messages: GameMessages,
    /// The area that the game is drawn in, and how large the things to click must be.
    room: (Rect, TapSize),
    was_moving_itself: bool,
    /// When the clock makes its next move, while it runs.
    pub next_tick: Option<Duration>,
}

impl GameScreen {
    pub fn new(running: &RunningGame, cx: &Context) -> Self {
        Self {
            step: running.step,
            announcement: String::new(),
            view: view_of(&*running.game),
            messages: GameMessages::default(),
            room: (cx.area, cx.tap),
            was_moving_itself: false,
            next_tick: None,
        }
    }

    /// Takes in a cue, if it is for the log or to be said beside the game.
    pub fn take_cue(&mut self, cue: &Cue, session: &Session, now: Duration) {
        let presenter = session.presenter();
        match cue {
            Cue::Told(sentence) => self.messages.add_to_log(sentence.clone()),
            Cue::Line(line) if line.is_aside => {
                let who = line.speaker.as_ref().map(|&(who, _)| who);
                self.messages.add_speech(SpokenLine {
                    who,
                    face: line.face(&session.story),
                    line: Some(line.clone()),
                    voice_length: line.voices(&session.story).map(Clip::duration).sum(),
                    name: line.name(presenter).unwrap_or_default().replace('\n', " "),
                    name_style: style_of(who, presenter),
                    text: line.text(presenter),
                    since: now,
                    is_outdated: false,
                });
            }
            Cue::Spoken(person, words) => self.messages.add_speech(SpokenLine {
                who: person.who,
                face: Face::default(),
                line: None,
                voice_length: Duration::ZERO,
                name: presenter.name(person.name),
                name_style: style_of(person.who, presenter),
                text: words.as_str().into(),
                since: now,
                is_outdated: false,
            }),
            _ => {}
        }
        // A game with a log has no room for a seat on a small screen, so what is said goes into the log.
        let (area, tap) = self.room;
        if has_compact_log(area, tap, session) {
            match cue {
                Cue::Line(line) if line.is_aside => self.messages.add_to_log(line.plain(presenter)),
                Cue::Spoken(person, words) => self
                    .messages
                    .add_to_log(format!("{}: {words}", presenter.name(person.name))),
                _ => {}
            }
        }
    }

    /// Makes this the screen of a skill's game, which takes the place of a battle's.
    pub fn cover(&mut self, battle: &mut Self) {
        self.announcement = battle.messages.news().to_owned();
        battle.pause();
    }

    pub fn set_room(&mut self, area: Rect, tap: TapSize, session: &Session) {
        let (_, below_meters) = area.split_top(meter_rows_above_game(area, tap, session));
        self.room = (self.own_part_of(below_meters, session), tap);
    }

    /// The part of the screen that is not kept for the battle around the game.
    fn own_part_of(&self, area: Rect, session: &Session) -> Rect {
        SkillStrip::of(session, &self.announcement).map_or(area, |strip| strip.room_above(area))
    }

    /// The columns and rows that the game needs of a screen, if it cannot make do with any.
    pub fn least_area(&self, screen: Rect, session: &Session) -> Option<(i32, i32)> {
        let (columns, rows) = self.view.least_area(&*session.state().game()?.game)?;
        Some((columns, rows + screen.h - self.own_part_of(screen, session).h))
    }

    /// Whether the game is on the screen. While it has too little room, it asks for more and waits.
    fn has_room(&self, session: &Session) -> bool {
        let (area, _) = self.room;
        let least_area = session
            .state()
            .game()
            .and_then(|running| self.view.least_area(&*running.game));
        least_area.is_none_or(|(columns, rows)| area.w >= columns && area.h >= rows)
    }

    pub fn runs_in_real_time(&self, session: &Session) -> bool {
        session
            .state()
            .game()
            .is_some_and(|running| self.view.runs_in_real_time(&*running.game))
    }

    /// The story's line that is showing beside the game, if one is.
    pub fn current_aside(&self, now: Duration) -> Option<Arc<Line>> {
        self.messages
            .speech
            .iter()
            .rfind(|spoken| spoken.since <= now)?
            .line
            .clone()
    }

    /// Notes a change of state, and tells whether the game has just stopped moving by itself.
    pub fn note_state_change(&mut self, session: &Session, now: Duration) -> bool {
        self.messages.outdate_speech(now);
        let is_moving_itself = moves_itself(session);
        let has_stopped = self.was_moving_itself && !is_moving_itself;
        self.was_moving_itself = is_moving_itself;
        has_stopped
    }

    /// The time between two of the clock's moves; `None` while the clock stands still.
    fn tick_interval(&self, session: &Session) -> Option<Duration> {
        if session.state().waiting != Waiting::Move || !self.has_room(session) {
            return None;
        }
        let shown = ShownGame::of(session)?;
        self.view
            .tick_interval(shown.game(), &shown.context(&self.messages, self.room, None))
    }

    /// Starts or stops the clock, as the game needs.
    pub fn update_clock(&mut self, session: &Session, now: Duration) {
        let Some(interval) = self.tick_interval(session) else {
            self.next_tick = None;
            return;
        };
        if self.next_tick.is_none() {
            self.next_tick = Some(now + interval);
        }
    }

    /// The clock's move. Ticks are counted from when they were due, so they do not drift; but after a stall the missed
    /// ones are dropped, so nothing jumps.
    pub fn tick(&mut self, session: &Session, now: Duration) -> Option<Move> {
        let due = self.next_tick.take()?;
        self.tick_interval(session)?;
        let chosen = self.view.tick(&*session.state().game()?.game);
        // Only a game that is steered in real time keeps time; the others set their interval anew for each step.
        if chosen != Some(Move::Go) {
            // The first tick may have changed the interval.
            let interval = self.tick_interval(session).unwrap_or_default();
            let has_stalled = now >= due + interval / 2;
            let counted_from = if has_stalled { now } else { due };
            self.next_tick = Some(counted_from + interval);
        }
        chosen
    }

    /// Stops the clock, since something has interrupted the game.
    pub fn pause(&mut self) {
        self.view.pause();
        self.next_tick = None;
    }

    /// Gives back the time for which something has covered what was being said.
    pub fn delay_speech(&mut self, covered_for: Duration) {
        for line in &mut self.messages.speech {
            line.since += covered_for;
        }
    }

    /// Whether Enter, held down, may keep acting.
    pub fn allows_held_key(&self, session: &Session) -> bool {
        let running = session.state().game();
        moves_itself(session) || running.is_some_and(|running| self.view.allows_held_key(&*running.game))
    }

    /// The keys that the game takes now. While it moves by itself, they only hurry it on.
    pub fn bindings(&self, session: &Session) -> Vec<Binding> {
        if !self.has_room(session) {
            return Vec::new();
        }
        let mut bindings = match ShownGame::of(session) {
            Some(shown) => self
                .view
                .bindings(shown.game(), &shown.context(&self.messages, self.room, None)),
            None => Vec::new(),
        };
        if moves_itself(session) {
            for binding in &mut bindings {
                binding.hint = None;
            }
            bindings.insert(0, Binding::shown(CONFIRM, "Enter", words::HURRY));
        }
        bindings
    }

    /// Hands a key or a click to the view, and returns the move that it makes, if any.
    pub fn press(&mut self, press: Press, session: &Session) -> Option<Move> {
        let shown = ShownGame::of(session)?;
        let cx = shown.context(&self.messages, self.room, self.next_tick);
        let chosen = self.view.press(press, shown.game(), &cx)?;
        self.messages.has_news = false;
        Some(chosen)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, session: &Session, paint: &mut Paint) {
        if let Some(strip) = SkillStrip::of(session, &self.announcement) {
            strip.draw(canvas, area);
        }
        if let Some((columns, rows)) = self.least_area(area, session)
            && !self.has_room(session)
        {
            // The hint bar takes a row.
            let message = session
                .presenter()
                .fill(words::GAME_NEEDS_ROOM, &[&columns, &(rows + 1)]);
            widgets::card(canvas, area, &[message], theme::ACCENT, paint);
        } else if let Some(shown) = ShownGame::of(session) {
            let cx = shown.context(&self.messages, self.room, self.next_tick);
            let (meter_row, below_meters) = area.split_top(meter_rows_above_game(area, cx.tap, session));
            if !meter_row.is_empty() {
                draw_meters_on_row(canvas, meter_row, session, paint);
            }
            let own_part = self.own_part_of(below_meters, session);
            self.view.draw(canvas, own_part, shown.game(), &cx, paint);
        }
    }
}

/// A game with a log has no heading on a small screen, so the story's meters get a row above it.
fn meter_rows_above_game(area: Rect, tap: TapSize, session: &Session) -> i32 {
    i32::from(has_compact_log(area, tap, session) && !story_meters(session).is_empty())
}

/// Whether the running game has a log, on a screen that is too small for panels.
fn has_compact_log(area: Rect, tap: TapSize, session: &Session) -> bool {
    let running = session.state().game();
    running.is_some_and(|running| running.kind.has_narration_panel) && !Panels::fit(area, tap)
}

/// Whether the running game is taking a step of its own, with nothing for the player to decide.
pub fn moves_itself(session: &Session) -> bool {
    session.state().waiting == Waiting::Move && session.controller().prompt(session.state()).allows(&Move::Go)
}

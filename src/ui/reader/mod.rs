//! The story's own screen: it follows the session, and turns keys and time into actions.
//!
//! | Modules | Job |
//! |---|---|
//! | `follow`, `cues` | catching up with the session's state and its cues |
//! | `bindings`, `input`, `clock` | which keys work, what they do, and what happens without one |
//! | `layout`, `draw`, `status` | where the parts of the screen go, and drawing them |
//! | `typewriter`, `credits`, `animation` | text and the stage as they change over time |
//! | `walking`, `map` | the keys on a map, and its picture |
//! | `game_screen`, `game_messages`, `shown_game`, `skill_strip` | a running game, around its view in `ui::games` |

mod animation;
mod bindings;
mod clock;
mod credits;
mod cues;
mod draw;
mod follow;
mod game_messages;
mod game_screen;
mod input;
mod layout;
mod map;
mod shown_game;
mod skill_strip;
mod status;
mod typewriter;
mod walking;

use std::time::Duration;

use animation::StageAnimation;
use credits::CreditsRoll;
use game_screen::GameScreen;
use map::{MapScreen, StepPacer};
use typewriter::Typewriter;

use super::Context;
use super::page::{Guard, Navigation, Page, Start};
use crate::keys::Binding;
use crate::play::controller::Waiting;
use crate::play::progress::ArcadeGame;
use crate::rules::games::Numbering;
use crate::screen::Canvas;
use crate::screen::widgets::{Field, Menu, Paint, Press};

/// The page that shows the game in progress: its lines, choices, maps and games.
#[derive(Clone)]
pub struct StoryScreen {
    /// The arcade game that is being played, if this is not the story.
    arcade_game: Option<ArcadeGame>,
    /// The session's revision that this screen has caught up with.
    revision: Option<u64>,
    /// What the story was waiting for at that revision.
    waiting: Waiting,
    /// Whether the player was steering on a map at that revision.
    is_steering: bool,
    /// Counts the questions that have been asked, for [`Page::question_number`].
    question_number: u64,
    typewriter: Typewriter,
    animation: StageAnimation,
    credits: Option<CreditsRoll>,
    game_screen: Option<GameScreen>,
    /// The battle's screen, while a skill's game has taken its place.
    covered_screen: Option<GameScreen>,
    map_screen: Option<MapScreen>,
    pacer: StepPacer,
    menu: Menu,
    field: Field,
    /// When a pause, a timed choice or the last look at a skill's game runs out.
    timer: Option<Duration>,
    /// When the clocks were stopped, while they are.
    paused_at: Option<Duration>,
    /// The backlog's first entry on the present page of the `page` layout.
    first_entry_on_page: usize,
}

impl StoryScreen {
    pub fn new(arcade_game: Option<ArcadeGame>) -> Self {
        Self {
            arcade_game,
            revision: None,
            waiting: Waiting::Nothing,
            is_steering: false,
            question_number: 0,
            typewriter: Typewriter::default(),
            animation: StageAnimation::default(),
            credits: None,
            game_screen: None,
            covered_screen: None,
            map_screen: None,
            pacer: StepPacer::default(),
            menu: Menu::numbered(Numbering::OpenRows),
            field: Field::new(0),
            timer: None,
            paused_at: None,
            first_entry_on_page: 0,
        }
    }

    /// Whether the story is waiting for a line to be read.
    fn is_reading(&self) -> bool {
        matches!(self.waiting, Waiting::Line | Waiting::Unjoined)
    }

    /// Whether the story is waiting for an option to be picked or an answer to be typed.
    fn is_asking(&self) -> bool {
        matches!(self.waiting, Waiting::Choice | Waiting::Answer)
    }
}

impl Page for StoryScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        match &cx.session {
            Some(session) => self.all_bindings(session, cx),
            None => Vec::new(),
        }
    }

    fn press(&mut self, press: Press, cx: &mut Context) -> Navigation {
        self.handle_press(press, cx)
    }

    fn wheel(&mut self, by: i32, cx: &mut Context) -> Navigation {
        self.handle_wheel(by, cx)
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        let Some(session) = &cx.session else { return };
        // A box may open before this has ever been on top; then there is nothing to draw beneath it yet.
        if self.revision.is_none() {
            return;
        }
        // While it is paused, the picture stands still.
        let real_time = paint.now;
        paint.now = self.paused_at.unwrap_or(cx.now);
        self.draw_all(canvas, session, cx, paint);
        paint.now = real_time;
    }

    fn is_screen(&self) -> bool {
        true
    }

    fn place(&self) -> Option<Start> {
        match &self.arcade_game {
            Some(game) => Some(Start::ArcadeSession(game.clone())),
            None => Some(Start::Game(Vec::new())),
        }
    }

    fn sync(&mut self, cx: &mut Context) -> Navigation {
        self.restart_clocks(cx.now);
        self.catch_up(cx)
    }

    fn guard(&self, cx: &Context) -> Guard {
        match (self.waiting, &self.game_screen, &cx.session) {
            (Waiting::Line | Waiting::Unjoined | Waiting::Pause, ..) => Guard::Open,
            (Waiting::Move, Some(game_screen), Some(session)) if game_screen.allows_held_key(session) => Guard::Fresh,
            _ => Guard::Deliberate,
        }
    }

    fn question_number(&self) -> u64 {
        self.question_number
    }

    fn snapshot(&self) -> Option<Box<dyn Page>> {
        Some(Box::new(self.clone()))
    }

    fn least_area(&self, cx: &Context) -> Option<(i32, i32)> {
        self.game_screen.as_ref()?.least_area(cx.area, cx.session.as_ref()?)
    }

    fn runs_in_real_time(&self, cx: &Context) -> bool {
        let Some(game_screen) = &self.game_screen else {
            return false;
        };
        let Some(session) = &cx.session else { return false };
        self.waiting == Waiting::Move && game_screen.runs_in_real_time(session)
    }

    fn is_steered(&self, cx: &Context) -> bool {
        self.runs_in_real_time(cx) || cx.session.as_ref().is_some_and(|session| self.is_walking(session))
    }

    fn field(&mut self) -> Option<&mut Field> {
        (self.waiting == Waiting::Answer).then_some(&mut self.field)
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        self.next_deadline(cx)
    }

    fn tick(&mut self, cx: &mut Context) {
        self.handle_deadline(cx);
    }

    fn pause(&mut self, now: Duration) {
        self.stop_clocks(now);
    }
}

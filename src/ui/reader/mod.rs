//! The story's own screen: it follows the session, and turns keys and time into actions.

mod draw;
mod game_screen;
mod keys;
mod layout;
mod map;
mod scenery;
mod status;
mod typewriter;
mod walking;

use std::time::Duration;

use game_screen::GameScreen;
use map::{MapScreen, Stride};
use scenery::Scenery;
use typewriter::Typewriter;

use super::page::{Guard, Next, Page, Start};
use super::pages::Note;
use super::{Context, words};
use crate::base::text::theme;
use crate::keys::Binding;
use crate::play::controller::{self, Action, Cue, Waiting};
use crate::play::progress::{ArcadeGame, Session};
use crate::rules::games::Move;
use crate::screen::Canvas;
use crate::screen::widgets::{Field, Menu, Paint, Press};

/// The time between lines while skipping.
const SKIP_PACE: Duration = Duration::from_millis(30);

#[derive(Clone)]
pub struct Reader {
    /// The arcade game that this is, if it is one.
    arcade_game: Option<ArcadeGame>,
    /// The session's revision that this has caught up with.
    revision: Option<u64>,
    waiting: Waiting,
    /// Whether that was for the player to steer on a map.
    was_steered: bool,
    question: u64,
    typewriter: Typewriter,
    scenery: Scenery,
    game_screen: Option<GameScreen>,
    map_screen: Option<MapScreen>,
    stride: Stride,
    menu: Menu,
    field: Field,
    /// When a pause or a timed choice runs out.
    timer: Option<Duration>,
    paused_at: Option<Duration>,
    /// The backlog's first remark on the present page of the `page` layout.
    page_start: usize,
}

impl Reader {
    pub fn new(arcade_game: Option<ArcadeGame>) -> Self {
        Self {
            arcade_game,
            revision: None,
            waiting: Waiting::Nothing,
            was_steered: false,
            question: 0,
            typewriter: Typewriter::default(),
            scenery: Scenery::default(),
            game_screen: None,
            map_screen: None,
            stride: Stride::default(),
            menu: Menu::numbered(),
            field: Field::new(0),
            timer: None,
            paused_at: None,
            page_start: 0,
        }
    }

    /// Takes in what has happened, and tells whether a new line was among it.
    fn take_cues(&mut self, cx: &mut Context) -> bool {
        let mut is_new_line = false;
        for cue in cx
            .session
            .as_mut()
            .map(|session| std::mem::take(&mut session.cues))
            .unwrap_or_default()
        {
            cx.play_cue(&cue);
            let Some(session) = &cx.session else { break };
            let presenter = session.presenter();
            let toast = match &cue {
                Cue::Notice(notice) => Some((notice.words(presenter), notice.style())),
                Cue::Cheat(cheat) => Some((
                    presenter.fill(
                        controller::words::CHEAT,
                        &[&session.story.cheats[*cheat].name(presenter)],
                    ),
                    theme::MAGIC.bold(),
                )),
                Cue::GameEnded(_, result) => {
                    let is_best = self
                        .arcade_game
                        .as_ref()
                        .is_some_and(|arcade_game| arcade_game.record(&cx.arcade, result));
                    is_best.then(|| (presenter.say(words::NEW_BEST), theme::GOLD.bold()))
                }
                _ => None,
            };
            if let Some(game_screen) = &mut self.game_screen {
                game_screen.hear(&cue, presenter, cx.now);
            }
            match cue {
                Cue::Line(line) => is_new_line |= !line.is_aside,
                Cue::Scenery { from, transition, .. } => {
                    self.page_start = session.backlog.count().saturating_sub(1);
                    self.scenery.change(from, transition, cx);
                }
                Cue::Effect(effect) => self.scenery.stage(effect, cx),
                Cue::Chapter(title, _) => self
                    .scenery
                    .announce(crate::base::text::typed(&title.plain(presenter)), cx.now),
                Cue::Arrived(_) => self.map_screen = None,
                Cue::Used(_) | Cue::Barred(_) => {
                    if let Some(map_screen) = &mut self.map_screen {
                        map_screen.halt();
                        map_screen.refusal = if let Cue::Barred(reason) = cue {
                            Some(reason.render(presenter))
                        } else {
                            None
                        };
                    }
                }
                Cue::GameBegan(_) => self.game_screen = session.state().game().map(GameScreen::new),

                _ => {}
            }
            if let Some((text, style)) = toast {
                cx.toast(text, style);
            }
        }
        is_new_line
    }

    /// Sets up for what the story needs now.
    fn follow(&mut self, session: &Session, is_new_line: bool, cx: &Context) {
        let state = session.state();
        let was = std::mem::replace(&mut self.waiting, state.waiting);
        match (state.game(), &mut self.game_screen) {
            (None, game_screen) => *game_screen = None,
            (Some(running), None) => self.game_screen = Some(GameScreen::new(running)),
            (Some(_), Some(game_screen)) if state.waiting != Waiting::Move => game_screen.pause(),
            _ => {}
        }
        // Within a game, only a prompt that comes after the game's own moves is a new question.
        // Nor is each step on a map.
        let is_steered = state.steered(&session.story).is_some();
        let walks_on = std::mem::replace(&mut self.was_steered, is_steered) && is_steered;
        let goes_on = was == Waiting::Move && state.waiting == Waiting::Move || walks_on;
        self.follow_walk(session);
        self.scenery.follow(state.now.stage, &session.story, cx);
        let is_news = self
            .game_screen
            .as_mut()
            .is_some_and(|game_screen| game_screen.follow(session));
        self.question += u64::from(!goes_on || is_news);
        self.typewriter = Typewriter::new(
            if is_new_line {
                Some(self.scenery.settled(cx.now))
            } else {
                None
            },
            cx.now,
        );
        self.menu = Menu::numbered();
        self.field = Field::new(state.question(&session.story).map_or(0, |(_, max, _)| max));
        let limit = session.controller().time_limit(state).ok().flatten();
        self.timer = limit
            .filter(|_| matches!(state.waiting, Waiting::Pause | Waiting::Choice))
            .map(|length| cx.now + length);
    }

    fn is_reading(&self) -> bool {
        matches!(self.waiting, Waiting::Line | Waiting::Unjoined)
    }

    /// Finishes the line, then turns its page, then goes on.
    fn advance(&mut self, cx: &mut Context) {
        let page = cx
            .session
            .as_ref()
            .filter(|_| self.is_reading())
            .map(|session| self.page(session, cx));
        match page {
            Some(page) if cx.now < self.typewriter.finishes(&page, cx) => self.typewriter.finish(cx.now),
            Some(page) if page.more.is_some() => self.typewriter.turn_page(&page, cx.now),
            _ => return self.move_on(cx),
        }
        self.scenery.finish();
    }

    fn move_on(&mut self, cx: &mut Context) {
        if let Some((session, line)) = cx
            .session
            .as_ref()
            .and_then(|session| Some((session, session.state().line.as_ref()?)))
        {
            session.mark_read(line);
        }
        cx.act(Action::Advance);
    }

    /// Skipping stops at anything but a line that has been read.
    fn check_skipping(&self, cx: &mut Context) {
        let Some(session) = cx
            .session
            .as_ref()
            .filter(|_| cx.skipping && self.waiting != Waiting::Pause)
        else {
            return;
        };
        let is_unread = self.is_reading()
            && session
                .state()
                .line
                .as_ref()
                .is_some_and(|line| !session.has_read(line));
        cx.skipping = self.is_reading() && !is_unread;
        if is_unread {
            cx.toast(cx.say(words::UNREAD).into(), theme::SOFT);
        }
    }
}

impl Page for Reader {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        cx.session
            .as_ref()
            .map(|session| self.keys(session, cx))
            .unwrap_or_default()
    }

    fn press(&mut self, press: Press, cx: &mut Context) -> Next {
        self.hear(press, cx)
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        // A box may open before this has ever been on top; then there is nothing to draw beneath it yet.
        if let Some(session) = cx.session.as_ref().filter(|_| self.revision.is_some()) {
            let now = std::mem::replace(&mut paint.now, self.paused_at.unwrap_or(cx.now));
            self.draw_all(canvas, session, cx, paint);
            paint.now = now;
        }
    }

    fn is_screen(&self) -> bool {
        true
    }

    fn place(&self) -> Option<Start> {
        Some(self.arcade_game.clone().map_or(Start::Game(Vec::new()), Start::Sitting))
    }

    fn sync(&mut self, cx: &mut Context) -> Next {
        if let Some(paused_at) = self.paused_at.take() {
            let away = cx.now.saturating_sub(paused_at);
            self.timer = self.timer.map(|timer| timer + away);
            self.typewriter.delay(away);
            if let Some(game_screen) = &mut self.game_screen {
                game_screen.delay(away);
            }
        }
        let is_new_line = self.take_cues(cx);
        let is_played_out =
            |session: &&Session| self.arcade_game.is_some() && matches!(session.state().waiting, Waiting::Ended(_));
        let Some(session) = cx.session.as_ref().filter(|session| !is_played_out(session)) else {
            cx.put_game_away();
            return Next::Close;
        };
        if self.revision.replace(session.revision()) != Some(session.revision()) {
            self.follow(session, is_new_line, cx);
        }
        self.turn_full_page(session, cx);
        if let Some(game_screen) = &mut self.game_screen {
            game_screen.wind(session, cx.now);
        }
        let game = session
            .controller()
            .playing(session.state())
            .map(|play| &*play.game)
            .filter(|_| self.waiting == Waiting::Move);
        if let Some(game) = game.filter(|game| session.meet(game)) {
            return Next::open(Note::rules(game, cx));
        }
        self.check_skipping(cx);
        Next::Stay
    }

    fn guard(&self, cx: &Context) -> Guard {
        match (self.waiting, &self.game_screen, &cx.session) {
            (Waiting::Line | Waiting::Unjoined | Waiting::Pause, ..) => Guard::Open,
            (Waiting::Move, Some(game_screen), Some(session)) if game_screen.repeats(session) => Guard::Fresh,
            _ => Guard::Deliberate,
        }
    }

    fn question(&self) -> u64 {
        self.question
    }

    fn copy(&self) -> Option<Box<dyn Page>> {
        Some(Box::new(self.clone()))
    }

    fn notice_area(&self, cx: &Context) -> crate::screen::Rect {
        let plan = cx
            .session
            .as_ref()
            .map(|session| layout::Plan::for_session(session, cx.area));
        // Where the text is at the top, the picture below it is free.
        plan.filter(|plan| plan.frame.y == cx.area.y)
            .map_or(cx.area.inset(1, 1), |plan| plan.picture.inset(1, 0))
    }

    fn field(&mut self) -> Option<&mut Field> {
        (self.waiting == Waiting::Answer).then_some(&mut self.field)
    }

    fn wheel(&mut self, by: i32, cx: &mut Context) -> Next {
        let arrow = if by < 0 {
            crate::keys::Key::Up
        } else {
            crate::keys::Key::Down
        };
        let is_walking = self.was_steered && self.map_screen.as_ref().is_some_and(|map| !map.is_listing);
        match self.waiting {
            Waiting::Choice if !is_walking => self.hear(Press::Key(arrow), cx),
            _ if by < 0 && (self.is_reading() || is_walking) => Next::open(super::pages::Backlog::default()),
            _ => Next::Stay,
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        let session = cx.session.as_ref().filter(|_| cx.complaint.is_none())?;
        let own = match self.waiting {
            Waiting::Line | Waiting::Unjoined | Waiting::Pause if cx.skipping => {
                Some(self.typewriter.shown_at + SKIP_PACE)
            }
            Waiting::Line | Waiting::Unjoined if cx.auto_advancing => {
                let page = self.page(session, cx);
                // A longer page takes longer to read: the delay holds for about a row of text.
                let columns: i32 = page
                    .rows
                    .iter()
                    .map(|row| crate::base::text::width(&page.text.text()[row.clone()]))
                    .sum();
                Some(
                    self.typewriter.finishes(&page, cx)
                        + Duration::from_millis(cx.settings.auto_delay.into()) * (60 + columns as u32) / 120,
                )
            }
            Waiting::Choice if self.was_steered => self.map_screen.as_ref().and_then(MapScreen::next_step),
            Waiting::Choice => self.timer.filter(|_| cx.settings.timers),
            Waiting::Move => self.game_screen.as_ref().and_then(|game_screen| game_screen.next_beat),
            _ => self.timer,
        };
        own.into_iter().chain(self.stride.deadline()).min()
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(key) = self.stride.release(cx.now) {
            // Over a line, it was bound only so that its rhythm could be followed.
            if matches!(self.waiting, Waiting::Choice | Waiting::Answer | Waiting::Move) {
                self.hear(Press::Key(key), cx);
            }
            return;
        }
        match (self.waiting, &mut self.game_screen, &cx.session) {
            (Waiting::Choice, ..) if self.was_steered => _ = self.errand_action(cx).map(|action| cx.act(action)),
            (Waiting::Choice, ..) => _ = cx.act(Action::Timeout),
            (Waiting::Move, Some(game_screen), Some(session)) => {
                let chosen = game_screen.beat(session, cx.now).unwrap_or(Move::Go);
                cx.act(Action::Move(chosen));
            }
            _ if cx.skipping => self.move_on(cx),
            _ => self.advance(cx),
        }
    }

    fn pause(&mut self, now: Duration) {
        self.paused_at.get_or_insert(now);
        self.stride.forget();
        if let Some(map_screen) = &mut self.map_screen {
            map_screen.halt();
        }
        if let Some(game_screen) = &mut self.game_screen {
            game_screen.pause();
        }
    }
}

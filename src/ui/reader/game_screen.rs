//! A running game's view, its log and its clock.

use std::time::Duration;

use crate::keys::{Binding, CONFIRM};
use crate::play::controller::Cue;
use crate::play::controller::{RunningGame, Waiting};
use crate::play::progress::Session;
use crate::rules::games::{AnyView, Game, Move, Offer, Remark, ViewContext};
use crate::rules::world::Presenter;
use crate::screen::widgets::{Paint, Press};
use crate::screen::{Canvas, Rect};
use crate::ui::describe::style_of;
use crate::ui::words;

/// More than any view shows.
const LOG: usize = 16;

#[derive(Clone)]
pub struct GameScreen {
    view: Box<dyn AnyView>,
    heard: Heard,
    was_moving_itself: bool,
    pub next_beat: Option<Duration>,
}

/// What the game and the story have said lately.
#[derive(Clone, Default)]
struct Heard {
    log: Vec<String>,
    /// How many of the log's lines have come since the player's last move.
    news: usize,
    remarks: Vec<Remark>,
    /// When the latest of those came. Those that come together are shown in turn.
    remarked_at: Duration,
}

impl Heard {
    fn remark(&mut self, mut remark: Remark) {
        let now = remark.since;
        if std::mem::replace(&mut self.remarked_at, now) != now {
            self.remarks.retain(|earlier| earlier.since <= now);
        } else if let Some(before) = self.remarks.last() {
            remark.since = before.since + before.length();
        }
        let stale = self
            .remarks
            .len()
            .saturating_sub(LOG)
            .min(self.remarks.partition_point(|earlier| earlier.since < now));
        self.remarks.drain(..stale);
        self.remarks.push(remark);
    }
}

fn moves_itself(session: &Session) -> bool {
    session.state().waiting == Waiting::Move && session.controller().prompt(session.state()).allows(&Move::Go)
}

/// Shows a view its game.
fn with_view_context<T>(
    session: &Session,
    Heard { log, news, remarks, .. }: &Heard,
    next_beat: Option<Duration>,
    look: impl FnOnce(&dyn Game, &ViewContext) -> T,
) -> Option<T> {
    let (story, state) = (&session.story, session.state());
    let (running, prompt) = (state.game()?, &mut session.controller().prompt(state));
    if running.kind.lists_actions && crate::ui::pages::can_talk(session) {
        prompt.offers.push(Offer::new(
            crate::rules::games::TALK,
            session.presenter().say(words::TALK),
        ));
    }
    let remarks = (!remarks.is_empty() || story.play(running.step)?.has_asides()).then_some(&remarks[..]);
    let result = running
        .result
        .as_ref()
        .filter(|_| state.waiting == Waiting::Result)
        .map(|result| {
            // Between two players, every game that is lost is won as well.
            let is_won = result.outcome == crate::rules::games::Outcome::Lose && running.game.has_two_players();
            (
                if is_won {
                    crate::rules::games::Outcome::Win
                } else {
                    result.outcome
                },
                &result.card[..],
            )
        });
    let scenery = state
        .now
        .stage
        .scenery()
        .and_then(|background| story.backgrounds[background].art)
        .map(|art| &story.catalog.art[art]);
    let news = log.last().filter(|_| *news > 0).map_or("", String::as_str);
    Some(look(
        &*running.game,
        &ViewContext {
            presenter: session.presenter(),
            prompt,
            log,
            news,
            result,
            next_beat,
            scenery,
            remarks,
        },
    ))
}

impl GameScreen {
    pub fn new(running: &RunningGame) -> Self {
        Self {
            view: running.game.view(),
            heard: Heard::default(),
            was_moving_itself: false,
            next_beat: None,
        }
    }

    /// Takes in a cue, if it is for the log or to be said beside the game.
    pub fn hear(&mut self, cue: &Cue, presenter: Presenter, now: Duration) {
        let remark = |who, face, name, text| Remark {
            who,
            face,
            name: (name, style_of(who, presenter)),
            text,
            since: now,
        };
        match cue {
            Cue::Told(sentence) => {
                self.heard.log.drain(..(self.heard.log.len() + 1).saturating_sub(LOG));
                self.heard.log.push(sentence.clone());
                self.heard.news += 1;
            }
            Cue::Line(line) if line.is_aside => {
                let (who, name) = (
                    line.speaker.as_ref().map(|&(who, _)| who),
                    line.name(presenter).unwrap_or_default(),
                );
                self.heard
                    .remark(remark(who, line.face, name.replace('\n', " "), line.text(presenter)));
            }
            Cue::Spoken(person, words) => self.heard.remark(remark(
                person.who,
                None,
                presenter.name(person.name),
                words.as_str().into(),
            )),
            _ => {}
        }
    }

    /// Notes a change of state, and tells whether the game has just come round to the player.
    pub fn follow(&mut self, session: &Session) -> bool {
        let was_moving_itself = std::mem::replace(&mut self.was_moving_itself, moves_itself(session));
        was_moving_itself && !self.was_moving_itself
    }

    fn pace(&self, session: &Session) -> Option<Duration> {
        let running = session.state().waiting == Waiting::Move;
        with_view_context(session, &self.heard, None, |game, cx| self.view.pace(game, cx))
            .flatten()
            .filter(|_| running)
    }

    /// Starts or stops the clock, as the game needs.
    pub fn wind(&mut self, session: &Session, now: Duration) {
        self.next_beat = self.pace(session).map(|pace| self.next_beat.unwrap_or(now + pace));
    }

    /// The clock's move. Beats are counted from when they were due, so they do not drift; but after a stall the
    /// missed ones are dropped, so nothing jumps.
    pub fn beat(&mut self, session: &Session, now: Duration) -> Option<Move> {
        let due = self.next_beat.take().filter(|_| self.pace(session).is_some())?;
        let chosen = self.view.beat(&*session.state().game()?.game);
        let pace = self.pace(session).unwrap_or_default();
        // Only a game that is steered in real time keeps time; the others set their pace anew for each step.
        self.next_beat = (chosen != Some(Move::Go)).then(|| if now < due + pace / 2 { due + pace } else { now + pace });
        chosen
    }

    pub fn pause(&mut self) {
        self.view.pause();
        self.next_beat = None;
    }

    /// Gives back the time for which something has covered what was being said.
    pub fn delay(&mut self, away: Duration) {
        for remark in &mut self.heard.remarks {
            remark.since += away;
        }
    }

    pub fn repeats(&self, session: &Session) -> bool {
        moves_itself(session)
            || session
                .state()
                .game()
                .is_some_and(|running| self.view.repeats(&*running.game))
    }

    pub fn bindings(&self, session: &Session) -> Vec<Binding> {
        let own =
            with_view_context(session, &self.heard, None, |game, cx| self.view.bindings(game, cx)).unwrap_or_default();
        if !moves_itself(session) {
            return own;
        }
        [Binding::shown(CONFIRM, "Enter", words::HURRY)]
            .into_iter()
            .chain(own.into_iter().map(|binding| Binding { hint: None, ..binding }))
            .collect()
    }

    pub fn press(&mut self, press: Press, session: &Session) -> Option<Move> {
        let chosen = with_view_context(session, &self.heard, self.next_beat, |game, cx| {
            self.view.press(press, game, cx)
        })??;
        self.heard.news = 0;
        Some(chosen)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, session: &Session, paint: &mut Paint) {
        with_view_context(session, &self.heard, self.next_beat, |game, cx| {
            self.view.draw(canvas, area, game, cx, paint)
        });
    }
}

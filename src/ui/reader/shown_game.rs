//! What a game's view is given of the session.

use std::time::Duration;

use super::game_messages::GameMessages;
use crate::play::controller::{GameResult, RunningGame, Waiting};
use crate::play::progress::Session;
use crate::rules::games::{Game, Offer, Outcome, Prompt, TALK};
use crate::screen::Rect;
use crate::screen::widgets::TapSize;
use crate::ui::games::ViewContext;
use crate::ui::pages::can_talk;
use crate::ui::words;

/// A session's running game, with what its view is shown of the session.
pub struct ShownGame<'a> {
    session: &'a Session,
    running: &'a RunningGame,
    /// The game's prompt, with Talk added if the story's actions stand among its moves.
    prompt: Prompt,
    /// Whether the story can say anything beside the game.
    has_asides: bool,
}

impl<'a> ShownGame<'a> {
    pub fn of(session: &'a Session) -> Option<Self> {
        let running = session.state().game()?;
        let mut prompt = session.controller().prompt(session.state());
        if running.kind.lists_actions && can_talk(session) {
            prompt
                .offers
                .push(Offer::new(TALK, session.presenter().say(words::TALK)));
        }
        Some(Self {
            session,
            running,
            prompt,
            has_asides: session.story.play(running.step)?.has_asides(),
        })
    }

    pub fn game(&self) -> &dyn Game {
        &*self.running.game
    }

    pub fn context<'c>(
        &'c self,
        messages: &'c GameMessages,
        (area, tap): (Rect, TapSize),
        next_tick: Option<Duration>,
    ) -> ViewContext<'c> {
        let story = &self.session.story;
        let state = self.session.state();
        let result = match &self.running.result {
            Some(result) if state.waiting == Waiting::Result => {
                Some((self.shown_outcome(result), result.card.as_slice()))
            }
            _ => None,
        };
        let background = state.now.stage.scenery();
        let scenery = background.and_then(|background| story.backgrounds[background].art);
        let has_speech = self.has_asides || !messages.speech.is_empty();
        ViewContext {
            presenter: self.session.presenter(),
            wardrobe: &state.now.wardrobe,
            prompt: &self.prompt,
            area,
            tap,
            log: &messages.log,
            log_start: messages.log_start,
            news: messages.news(),
            result,
            next_tick,
            is_in_battle: state.outer_game().is_some(),
            scenery: scenery.map(|art| &story.catalog.art[art]),
            speech: has_speech.then_some(messages.speech.as_slice()),
        }
    }

    /// Between two players, every game that is lost is won as well.
    fn shown_outcome(&self, result: &GameResult) -> Outcome {
        if result.outcome == Outcome::Lose && self.game().has_two_players() {
            return Outcome::Win;
        }
        result.outcome
    }
}

//! Where a playthrough stands, and how to tell the author what the story needs there.

use super::{PlaythroughFault, failure};
use crate::base::diagnostic::{Span, one_of};
use crate::base::text::Language;
use crate::play::controller::{SceneController, State, Waiting};

/// Where a playthrough stands, to be looked at but not changed.
#[derive(Clone, Copy)]
pub(super) struct PlayPosition<'s, 'a> {
    pub scene: &'s SceneController<'a>,
    pub state: &'s State,
}

impl<'a> PlayPosition<'_, 'a> {
    /// An interpreter for each of the engine's languages, English first, and for the story's. The engine's own words
    /// count in any of them, so that a test does not depend on the machine's language.
    pub fn in_each_language(self) -> impl Iterator<Item = SceneController<'a>> {
        let story = self.scene.story;
        let own = std::iter::once_with(|| story.preferred_language(&[]));
        let languages = Language::ALL.into_iter().chain(own);
        languages.map(|language| SceneController::new(story, language))
    }

    /// A failure that also points to the story's current step.
    pub fn failure_here(self, span: Span, message: String, hint: impl Into<String>) -> PlaythroughFault {
        let step = &self.scene.story.steps[self.state.now.at];
        let mut fault = failure(span, message, hint);
        fault.other = Some(Box::new((step.span, "the story is here".into())));
        fault
    }

    /// The failure of a move that the story has no use for, with what it needs instead.
    pub fn mismatch(self, span: Span, message: String) -> PlaythroughFault {
        self.failure_here(span, message, self.what_is_needed())
    }

    fn what_is_needed(self) -> String {
        let story = self.scene.story;
        match (self.state.waiting, self.scene.playing(self.state)) {
            (Waiting::Ended(ending), _) => {
                let ending = story.catalog.endings.name(ending);
                format!("the story has already ended, in `{ending}`")
            }
            (Waiting::Answer, _) => "the story needs an `answer` here".into(),
            (Waiting::Move, Some(play)) => {
                let game = &play.game.name;
                let outcomes = one_of(play.outcomes().map(|outcome| story.outcome_name(outcome)));
                let options = self.open_options();
                let mut hint =
                    format!("settle the game of {game} with an `outcome` of {outcomes}; or `choose` {options}");
                if let Some(amount) = self.scene.prompt(self.state).amount {
                    hint.push_str(&format!(", or `answer` {} to {}", amount.low, amount.high));
                }
                hint
            }
            _ => format!("the story needs a `choose` here: {}", self.open_options()),
        }
    }

    fn open_options(self) -> String {
        let picks = self.scene.picks(self.state);
        let open = picks.iter().filter(|(offer, _)| offer.locked.is_none());
        one_of(open.map(|(offer, _)| offer.text.as_str()))
    }
}

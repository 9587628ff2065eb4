//! What is said of a feat in a game that the story needs, and that no real play has managed.

use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::{BlockId, StepId};
use crate::check::explore::Explorer;
use crate::check::explore::answer::UnknownReason;
use crate::check::explore::findings::{Property, list_in_words};
use crate::check::explore::games::UnwonFeat;
use crate::check::games::Shortfall;
use crate::check::model::Goal;
use crate::story::Story;

const HOW_TO_SETTLE: &str = "if it can be done, write a playthrough that plays this game with `choose`";
const HOW_TO_MEND: &str = "change the game, or give the player another way; neither a cheat nor skipping it counts";

impl Explorer<'_> {
    pub(in crate::check::explore) fn report_unwon(&mut self) {
        let unwon = self.games.unwon.iter();
        let warnings: Vec<Diagnostic> = unwon
            .filter_map(|(&feat, unwon)| self.unwon_warning(feat, unwon))
            .collect();
        if !warnings.is_empty() {
            self.findings.leave_unproven(Property::NoSoftLock, UnknownReason::Unwon);
            self.findings
                .leave_unproven(Property::NoUnreachablePart, UnknownReason::Unwon);
        }
        self.findings.faults.extend(warnings);
    }

    /// The warning for a feat, which points at its game.
    pub(in crate::check::explore) fn unwon_warning(&self, feat: Goal, unwon: &UnwonFeat) -> Option<Diagnostic> {
        let story = self.story;
        let shortfall = &unwon.shortfall;
        let (step, wanted) = match feat {
            Goal::Finish(step, outcome) if shortfall.outcomes.contains(&outcome) => (
                step,
                format!("a `{}` here with some score or state", story.outcome_name(outcome)),
            ),
            Goal::Finish(step, outcome) => (step, format!("a `{}` here", story.outcome_name(outcome))),
            Goal::Take(body) => (
                game_with_interlude(story, body)?,
                "some steps to run during this game".to_owned(),
            ),
            _ => return None,
        };
        let play = story.play(step)?;
        let is_always_the_same = play.has_constant_settings() && play.interludes().all(|body| story.only_speaks(body));
        let (result, hint) = if self.is_impossible(feat) {
            ("which is impossible", HOW_TO_MEND.to_owned())
        } else if shortfall.is_exhaustive && is_always_the_same {
            (
                "which is impossible",
                format!("every play was tried{}; {HOW_TO_MEND}", how_near(story, shortfall)),
            )
        } else {
            let tried = format!("{} moves were tried{}", shortfall.moves, how_near(story, shortfall));
            (
                "and no real play was found that gets that",
                format!("{tried}; {HOW_TO_SETTLE}"),
            )
        };
        let message = format!("{} {wanted}, {result}", who_needs(story, unwon));
        let warning = Diagnostic::new(Code::Unwon, story.steps[step].span, message).hint(hint);
        Some(match feat {
            Goal::Take(body) => warning.also(story.steps[story.blocks[body].entry].span, "these are the steps"),
            _ => warning,
        })
    }
}

fn game_with_interlude(story: &Story, body: BlockId) -> Option<StepId> {
    let has_it = |&step: &StepId| {
        story
            .play(step)
            .is_some_and(|play| play.interludes().any(|known| known == body))
    };
    story.steps.ids().find(has_it)
}

/// The start of a message, up to its verb.
fn who_needs(story: &Story, unwon: &UnwonFeat) -> String {
    let name = |&ending| format!("`{}`", story.catalog.endings.name(ending));
    let names: Vec<String> = unwon.endings.iter().map(name).collect();
    match names.len() {
        0 => "a player's only way on needs".to_owned(),
        1 => format!("the ending {} needs", names[0]),
        _ => format!("the endings {} need", list_in_words(&names, "and")),
    }
}

/// How the plays went, in words that go on after "were tried".
fn how_near(story: &Story, shortfall: &Shortfall) -> String {
    if let Some(remaining) = shortfall.least_remaining {
        return format!(", with the gear and levels that could be had, and at best the foes had {remaining} hp left");
    }
    let outcomes: Vec<String> = shortfall
        .outcomes
        .iter()
        .map(|&outcome| format!("`{}`", story.outcome_name(outcome)))
        .collect();
    let mut words = if outcomes.is_empty() {
        ", and the game never ended".to_owned()
    } else {
        format!(", and the game ended only in {}", list_in_words(&outcomes, "or"))
    };
    if shortfall.best_score > 0 {
        words += &format!(", with a score of at most {}", shortfall.best_score);
    }
    words
}

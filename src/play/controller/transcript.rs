//! What is on screen, as lines of plain text: what plain play prints, and what a playthrough can `see`.

use super::{Cue, SceneController, State, Waiting, words};
use crate::rules::games::{Numbering, Offer};
use crate::rules::world::Presenter;

impl SceneController<'_> {
    /// A cue as lines. `state` is where the story has come to since.
    pub fn transcribe(&self, cue: &Cue, state: &State) -> Vec<String> {
        let mut lines = Vec::new();
        self.transcribe_into(&mut lines, cue, state);
        lines
    }

    /// Adds a cue's lines to others. `state` is where the story has come to since.
    pub fn transcribe_into(&self, lines: &mut Vec<String>, cue: &Cue, state: &State) {
        if let Cue::GameEnded(_, result) = cue {
            lines.extend_from_slice(&result.card);
        } else if let Some(line) = self.line_for(cue, self.presenter(&state.now.world)) {
            lines.push(line);
        }
    }

    /// The single line that a cue comes to, if any.
    fn line_for(&self, cue: &Cue, presenter: Presenter) -> Option<String> {
        let story = self.story;
        let bracketed = |text: &str| format!("[{text}]");
        let line = match cue {
            Cue::Line(line) => line.plain(presenter),
            Cue::Told(sentence) => sentence.clone(),
            Cue::Spoken(person, words) => format!("{}: {words}", presenter.name(person.name)),
            Cue::Notice(notice) => bracketed(&notice.words(presenter)),
            Cue::Broken(fault) => bracketed(&fault.on_one_line(&story.sources)),
            Cue::Meter(reading) => bracketed(&reading.words(presenter)),
            Cue::Cheat(cheat) => bracketed(&presenter.fill(words::CHEAT, &[&story.cheats[*cheat].name(presenter)])),
            Cue::Scenery { from, to, .. } if from.background == Some(*to) => return None,
            Cue::Scenery { to, .. } => bracketed(&presenter.name(story.backgrounds[*to].title?)),
            Cue::Arrived(map) => bracketed(&presenter.name(story.events[story.maps[*map].event].title?)),
            Cue::Barred(reason) => bracketed(&reason.plain(presenter)),
            Cue::GameBegan(step) => bracketed(&story.game(*step)?.title.say(self.language)),
            Cue::Ending(ending) => format!("== {} ==", presenter.name(story.catalog.endings[*ending].title)),
            Cue::Chapter(title, _) => format!("-- {} --", title.plain(presenter)),
            Cue::GameEnded(..)
            | Cue::Felled(_)
            | Cue::GameResumed
            | Cue::Effect(_)
            | Cue::Sound(_)
            | Cue::Hush
            | Cue::Used(_)
            | Cue::Encountered
            | Cue::Moved(..)
            | Cue::GameMoment(_)
            | Cue::Checkpoint => return None,
        };
        Some(line)
    }

    /// What comes before the menu, or before the player's answer: a question, or the state of a game.
    pub fn situation(&self, state: &State) -> Vec<String> {
        self.changed_situation(state, &mut Vec::new())
    }

    /// A question or the state of a game, without what the player has `heard` and a game need not repeat.
    pub fn changed_situation(&self, state: &State, heard: &mut Vec<String>) -> Vec<String> {
        let presenter = self.presenter(&state.now.world);
        if let Some((Some(prompt), ..)) = state.question(self.story)
            && let Ok(prompt) = self.fill(state, prompt)
        {
            return vec![prompt.render(presenter).text().to_owned()];
        }
        if state.waiting == Waiting::Move
            && let Some(running) = state.game()
        {
            let mut lines = running.game.describe_changes(presenter, heard);
            if let Some(amount) = self.prompt(state).amount {
                lines.push(amount.question);
            }
            return lines;
        }
        if state.waiting == Waiting::GameOver {
            return vec![presenter.say(words::GAME_OVER)];
        }
        Vec::new()
    }
}

/// A menu as lines: `1) text`, and `-) text (reason)` for what is locked.
pub fn menu_lines<'a>(offers: impl IntoIterator<Item = &'a Offer>, numbering: Numbering) -> Vec<String> {
    let mut lines = Vec::new();
    let mut number = 0;
    for offer in offers {
        if numbering.counts(offer.locked.is_some()) {
            number += 1;
        }
        let mut line = if offer.locked.is_some() {
            format!("-) {}", offer.text)
        } else {
            format!("{number}) {}", offer.text)
        };
        for detail in [&offer.note, &offer.about] {
            if !detail.is_empty() {
                line.push_str(" - ");
                line.push_str(&detail.replace('\n', " "));
            }
        }
        if let Some(reason) = &offer.locked {
            line.push_str(&format!(" ({reason})"));
        }
        lines.push(line);
    }
    lines
}

//! What is on screen, as lines of plain text: what plain play prints, and what a playthrough can `see`.

use super::{Cue, SceneController, State, Waiting, words};
use crate::rules::games::Offer;

impl SceneController<'_> {
    /// A cue as lines. `state` is where the story has come to since.
    pub fn transcribe(&self, cue: &Cue, state: &State) -> Vec<String> {
        let mut lines = Vec::new();
        self.transcribe_into(&mut lines, cue, state);
        lines
    }

    /// The same, added to others.
    pub fn transcribe_into(&self, lines: &mut Vec<String>, cue: &Cue, state: &State) {
        let (story, presenter) = (self.story, self.presenter(&state.now.world));
        let aside = |text: String| Some(format!("[{text}]"));
        let line = match cue {
            Cue::Line(line) => Some(line.plain(presenter)),
            Cue::Told(sentence) => Some(sentence.clone()),
            Cue::Spoken(person, words) => Some(format!("{}: {words}", presenter.name(person.name))),
            Cue::Notice(notice) => aside(notice.words(presenter)),
            Cue::Meter(reading) => aside(reading.words(presenter)),
            Cue::Cheat(cheat) => aside(presenter.fill(words::CHEAT, &[&story.cheats[*cheat].name(presenter)])),
            Cue::Scenery { from, to, .. } => {
                let title = story.backgrounds[*to].title.filter(|_| from.background != Some(*to));
                title.and_then(|title| aside(presenter.name(title)))
            }
            Cue::Arrived(map) => story.events[story.maps[*map].event]
                .title
                .and_then(|title| aside(presenter.name(title))),
            Cue::Barred(reason) => aside(reason.plain(presenter).into_owned()),
            Cue::GameBegan(step) => story.game(*step).and_then(|game| aside(game.title.say(self.language))),
            Cue::GameEnded(_, result) => return lines.extend_from_slice(&result.card),
            Cue::Ending(ending) => Some(format!(
                "== {} ==",
                presenter.name(story.catalog.endings[*ending].title)
            )),
            Cue::Chapter(title, _) => Some(format!("-- {} --", title.plain(presenter))),
            Cue::Effect(_) | Cue::Sound(_) | Cue::Used(_) | Cue::GameMoment(_) | Cue::Checkpoint => None,
        };
        lines.extend(line);
    }

    /// What comes before the menu, or before the player's answer: a question, or the state of a game.
    pub fn situation(&self, state: &State) -> Vec<String> {
        let presenter = self.presenter(&state.now.world);
        match (state.waiting, state.game(), state.question(self.story)) {
            (_, _, Some((prompt, ..))) => prompt
                .and_then(|prompt| self.fill(state, prompt).ok())
                .map(|prompt| prompt.render(presenter).text().to_owned())
                .into_iter()
                .collect(),
            (Waiting::Move, Some(running), _) => running
                .game
                .describe(presenter)
                .into_iter()
                .chain(self.prompt(state).amount.map(|amount| amount.question))
                .collect(),
            (Waiting::GameOver, ..) => vec![presenter.say(words::GAME_OVER)],
            _ => Vec::new(),
        }
    }
}

/// A menu as lines: `1) text`, and `-) text (reason)` for what is locked.
pub fn menu_lines<'a>(offers: impl IntoIterator<Item = &'a Offer>) -> Vec<String> {
    let mut number = 0;
    let line = |offer: &Offer| {
        number += usize::from(offer.locked.is_none());
        let label = if offer.locked.is_some() {
            "-".to_owned()
        } else {
            number.to_string()
        };
        let details = [(" - ", &offer.note), (" - ", &offer.about)]
            .into_iter()
            .filter(|(_, detail)| !detail.is_empty());
        let details: String = details.flat_map(|(dash, detail)| [dash, detail]).collect();
        format!(
            "{label}) {}{details}{}",
            offer.text,
            offer
                .locked
                .as_ref()
                .map(|reason| format!(" ({reason})"))
                .unwrap_or_default()
        )
    };
    offers.into_iter().map(line).collect()
}

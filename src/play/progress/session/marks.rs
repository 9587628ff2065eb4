//! What a playthrough adds to the player's profile: the lines read, the options picked, and all that has been found.

use super::{Mode, Session};
use crate::play::controller::{Cue, Line, State};
use crate::play::progress::marks;
use crate::rules::games::GameKind;
use crate::rules::world::{Notice, World};
use crate::story::{ChoiceOption, Owner};

impl Session {
    /// Keeps the ending, achievement or cheat that a cue tells of, at once if it is new.
    pub(super) fn mark_found(&self, cue: &Cue) {
        let catalog = &self.story.catalog;
        let is_new = self.files.note(|profile| match *cue {
            Cue::Ending(ending) if self.mode == Mode::Story => {
                profile.endings.insert(catalog.endings.name(ending).to_owned())
            }
            Cue::Notice(Notice::Achieved(achievement)) => profile
                .achievements
                .insert(catalog.achievements.name(achievement).to_owned()),
            Cue::Cheat(cheat) => profile.cheats.insert(self.story.cheats.name(cheat).to_owned()),
            _ => false,
        });
        if is_new {
            self.files.keep_profile();
        }
    }

    /// Notes the cheats whose codes are in a line, in the language in which it is shown.
    pub(super) fn mark_codes_told(&self, line: &Line) {
        let cheats = &self.story.cheats;
        if cheats.is_empty() {
            return;
        }
        let presenter = self.presenter();
        let words = line.text(presenter);
        for (id, cheat) in cheats.iter() {
            if mentions(words.text(), &cheat.name(presenter)) {
                self.files
                    .note(|profile| profile.cheats_told.insert(cheats.name(id).to_owned()));
            }
        }
    }

    /// Whether a line has been read before, in any playthrough.
    pub fn has_read(&self, line: &Line) -> bool {
        let speaker = line.speaker.as_ref().map(|&(who, _)| who);
        line.pieces
            .iter()
            .all(|(_, piece)| self.files.profile().has_read(&self.story, speaker, piece.text))
    }

    /// Notes that the player has seen a line through.
    pub fn mark_read(&self, line: &Line) {
        let speaker = line.speaker.as_ref().map(|&(who, _)| who);
        for (_, piece) in &line.pieces {
            self.files
                .note(|profile| profile.read.add(marks::of_line(&self.story, speaker, piece.text)));
        }
    }

    pub(super) fn mark_picked(&self, state: &State, index: usize) {
        if let Some(option) = self.option_at(state, index) {
            let mark = marks::of_option(&self.story, option);
            self.files.note(|profile| profile.picked.add(mark));
        }
    }

    /// Whether an option of the current menu has been picked before. An event with inputs asks a new question at each
    /// call, so its options never have.
    pub fn has_picked(&self, index: usize) -> bool {
        let Some(option) = self.option_at(&self.state, index) else {
            return false;
        };
        let has_inputs = match self.story.blocks[option.body].owner {
            Owner::Event(event) => !self.story.events[event].inputs.is_empty(),
            _ => false,
        };
        !has_inputs && self.files.profile().has_picked(&self.story, option)
    }

    /// The option at `index` of the menu that a state is at.
    fn option_at(&self, state: &State, index: usize) -> Option<&ChoiceOption> {
        self.story.choice(state.now.at)?.options.get(index)
    }

    /// Notes in the profile the events that a playthrough has been in.
    pub fn mark_visited(&self, world: &World) {
        if self.mode != Mode::Story {
            return;
        }
        for (id, event) in self.story.events.iter() {
            if world.visits[event.place] > 0 {
                self.files
                    .note(|profile| profile.visited.add(marks::of_event(&self.story, id)));
            }
        }
    }

    /// Notes that the player has met a game, and tells whether it is a minigame whose rules are new to them.
    pub fn meet(&self, game: &GameKind) -> bool {
        if !game.is_minigame() || game.rules.say(self.language.get()).is_empty() {
            return false;
        }
        let games = &self.story.games;
        let is_known = games
            .find(&game.name)
            .is_some_and(|id| games.is_among(id, &self.files.profile().games_met));
        if is_known {
            return false;
        }
        self.files.note(|profile| profile.games_met.insert(game.name.clone()))
    }
}

/// Whether a text has a code in it, and not as a part of a longer word. Only Latin letters and digits lengthen a word, since
/// Korean joins its particles on. Case, commas and the shape of an apostrophe make no difference.
fn mentions(text: &str, code: &str) -> bool {
    let simplified = |words: &str| words.to_lowercase().replace(',', "").replace('’', "'");
    let text = simplified(text);
    let code = simplified(code);
    let lengthens_word = |c: char| c.is_ascii_alphanumeric();
    text.match_indices(&code).any(|(start, _)| {
        !text[..start].ends_with(lengthens_word) && !text[start + code.len()..].starts_with(lengthens_word)
    })
}

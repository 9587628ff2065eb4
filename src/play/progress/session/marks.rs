//! What a playthrough adds to the player's profile: the lines read, the options picked, and all that has been found.

use super::{Mode, Session};
use crate::play::controller::{Cue, Line, State};
use crate::play::progress::marks;
use crate::rules::games::GameKind;
use crate::rules::world::{Notice, World};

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
        if let Some(option) = self
            .story
            .choice(state.now.at)
            .and_then(|choice| choice.options.get(index))
        {
            self.files
                .note(|profile| profile.picked.add(marks::of_option(&self.story, option)));
        }
    }

    /// Whether an option of the current menu has been picked before.
    pub fn has_picked(&self, index: usize) -> bool {
        let option = self
            .story
            .choice(self.state.now.at)
            .and_then(|choice| choice.options.get(index));
        option.is_some_and(|option| self.files.profile().has_picked(&self.story, option))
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
        !is_known
            && self
                .files
                .note(|profile| profile.games_met.insert(game.name.to_owned()))
    }
}

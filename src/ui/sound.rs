//! What the game wants heard.

use super::{Context, words};
use crate::base::audio::{Beep, Clip, SoundOrder, Volumes};
use crate::base::text::theme;
use crate::play::controller::Cue;
use crate::rules::games::GameMoment;
use crate::rules::games::Outcome;
use crate::screen::widgets::{Menu, MenuEntry, Press};

/// The most effects that wait for a host to take them. One with no speaker never does.
const WAITING: usize = 8;

/// The effects that are due, and what the host was last told to play.
#[derive(Default)]
pub(super) struct Sounds {
    due: Vec<SoundOrder>,
    music: Option<Clip>,
    volumes: Volumes,
}

impl Context {
    fn sound(&mut self, order: SoundOrder) {
        if !self.skipping && self.sounds.due.len() < WAITING && !self.sounds.due.contains(&order) {
            self.sounds.due.push(order);
        }
    }

    pub(super) fn beep(&mut self, beep: Beep) {
        self.sound(SoundOrder::Beep(beep));
    }

    /// Stops the story's effects, since the moment that they belong to has been left.
    pub(super) fn stop_effects(&mut self) {
        self.sounds.due.retain(|order| matches!(order, SoundOrder::Beep(_)));
        self.sounds.due.push(SoundOrder::StopEffects);
    }

    /// Plays the story's own effect, if a cue is one.
    pub(super) fn play_effect(&mut self, cue: &Cue) {
        if let (&Cue::Sound(sound), Some(session)) = (cue, &self.session) {
            self.sound(SoundOrder::Effect(session.story.sounds[sound].clone()));
        }
    }

    /// Plays that, or the engine's own sound for a cue.
    pub(super) fn play_cue(&mut self, cue: &Cue) {
        let running = self.session.as_ref().and_then(|session| session.state().game());
        let has_two_players = running.is_some_and(|running| running.game.has_two_players());
        match cue {
            Cue::Notice(notice) if notice.style() != theme::BAD => self.beep(Beep::Gain),
            Cue::Barred(_) => self.beep(Beep::Refusal),
            Cue::GameMoment(moment) if *moment != GameMoment::Named(crate::rules::games::TICK) => self.beep(Beep::Turn),
            Cue::GameEnded(_, result) if result.outcome == Outcome::Lose => {
                self.beep(if has_two_players { Beep::Win } else { Beep::Loss })
            }
            Cue::GameEnded(_, result) if matches!(result.outcome, Outcome::Win | Outcome::Peace) => {
                self.beep(Beep::Win)
            }
            _ => self.play_effect(cue),
        }
    }

    /// Hands a press to a menu, with a sound for what it does there, and gives the entry that was picked.
    pub(super) fn steer(&mut self, menu: &mut Menu, press: Press, entries: &[MenuEntry]) -> Option<usize> {
        let (before, picked) = (menu.settle(entries), menu.press(press, entries));
        if picked.is_some() || menu.cursor != before {
            self.beep(if picked.is_some() { Beep::Pick } else { Beep::Move });
        }
        picked
    }

    /// Turns all sound off, or on again, and says which.
    pub(super) fn toggle_mute(&mut self) -> String {
        self.adjust(|settings, _| settings.muted = !settings.muted);
        format!(
            "{}: {}",
            self.say(words::SOUND),
            self.say(if self.settings.muted { words::OFF } else { words::ON })
        )
    }

    /// What a mixer must be told, to be up to date. Music is part of the state, so nothing else needs to mention it.
    pub fn take_sounds(&mut self) -> Vec<SoundOrder> {
        let story = &self.story;
        let music = match &self.session {
            Some(session) => session
                .state()
                .now
                .stage
                .music
                .map(|music| &session.story.sounds[music]),
            None => story
                .header
                .cover
                .and_then(|cover| story.backgrounds[cover].music?)
                .map(|music| &story.sounds[music]),
        };
        let (volumes, mut orders) = (self.settings.volumes(), Vec::new());
        if std::mem::replace(&mut self.sounds.volumes, volumes) != volumes {
            orders.push(SoundOrder::Volumes(volumes));
        }
        if self.sounds.music.as_ref() != music {
            let is_in_game = self
                .session
                .as_ref()
                .is_some_and(|session| session.state().game().is_some());
            orders.push(if is_in_game {
                SoundOrder::GameMusic(music.cloned())
            } else {
                SoundOrder::Music(music.cloned())
            });
        }
        self.sounds.music = music.cloned();
        orders.append(&mut self.sounds.due);
        orders
    }
}

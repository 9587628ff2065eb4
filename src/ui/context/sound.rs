//! The sounds and music that the host is to play.

use std::sync::Arc;
use std::time::Duration;

use super::Context;
use crate::base::audio::{Beep, Clip, SoundOrder, Volumes};
use crate::base::text::theme;
use crate::play::controller::{Cue, Line};
use crate::rules::games::{GameMoment, Outcome, TICK};
use crate::screen::widgets::{Menu, MenuEntry, Press};
use crate::ui::words;

/// The most effects that wait for a host to take them. A host with no speaker never does.
const MAX_QUEUED: usize = 8;

/// The effects that are due, and what the host was last told to play.
#[derive(Default)]
pub(super) struct SoundQueue {
    due: Vec<SoundOrder>,
    music: Option<Clip>,
    volumes: Volumes,
    /// The lines whose voices were last asked for.
    spoken: Vec<Arc<Line>>,
    /// When those voices will have finished.
    speech_ends: Duration,
}

impl Context {
    fn queue_sound(&mut self, order: SoundOrder) {
        if !self.skipping && self.sounds.due.len() < MAX_QUEUED && !self.sounds.due.contains(&order) {
            self.sounds.due.push(order);
        }
    }

    /// Plays one of the engine's own sounds.
    pub(crate) fn beep(&mut self, beep: Beep) {
        self.queue_sound(SoundOrder::Beep(beep));
    }

    /// Stops the story's effects and voices, since the moment that they belong to has been left.
    pub(crate) fn stop_effects(&mut self) {
        self.hush();
        self.speak(Vec::new());
    }

    fn hush(&mut self) {
        self.sounds
            .due
            .retain(|order| matches!(order, SoundOrder::Beep(_) | SoundOrder::Speech(_)));
        self.sounds.due.push(SoundOrder::StopEffects);
    }

    /// Plays or stops the story's own effects, if a cue asks for that.
    pub(crate) fn play_effect(&mut self, cue: &Cue) {
        match cue {
            Cue::Sound(clip) => self.queue_sound(SoundOrder::Effect(clip.clone())),
            Cue::Hush => self.hush(),
            _ => {}
        }
    }

    /// Says which lines are up. If they are others than before, their voices take the place of any that is playing.
    pub(crate) fn speak(&mut self, mut lines: Vec<Arc<Line>>) {
        let mut voices = Vec::new();
        match &self.session {
            Some(session) if !self.skipping => {
                lines.retain(|line| line.voices(&session.story).next().is_some());
                voices.extend(lines.iter().flat_map(|line| line.voices(&session.story)).cloned());
            }
            _ => lines.clear(),
        }
        // The same words may be said twice running, so lines are told apart by their addresses.
        if lines
            .iter()
            .map(Arc::as_ptr)
            .eq(self.sounds.spoken.iter().map(Arc::as_ptr))
        {
            return;
        }
        self.sounds.spoken = lines;
        self.sounds.speech_ends = self.now + voices.iter().map(Clip::duration).sum::<Duration>();
        self.sounds.due.retain(|order| !matches!(order, SoundOrder::Speech(_)));
        self.sounds.due.push(SoundOrder::Speech(voices));
    }

    /// When the voice of the line that is up will have finished, if it has one that can be heard.
    pub(crate) fn speech_ends(&self) -> Option<Duration> {
        let is_heard = !self.sounds.spoken.is_empty() && self.settings.volumes().voices > 0;
        is_heard.then_some(self.sounds.speech_ends)
    }

    /// Plays the sound for a cue, which is the engine's own or the story's effect.
    pub(crate) fn play_cue(&mut self, cue: &Cue) {
        match cue {
            Cue::Notice(notice) if notice.style() != theme::BAD => self.beep(Beep::Gain),
            Cue::Barred(_) => self.beep(Beep::Refusal),
            Cue::GameMoment(moment) if *moment != GameMoment::Named(TICK) => self.beep(Beep::Turn),
            Cue::GameEnded(_, result) => self.play_outcome(result.outcome),
            _ => self.play_effect(cue),
        }
    }

    fn play_outcome(&mut self, outcome: Outcome) {
        let running = self.session.as_ref().and_then(|session| session.state().game());
        let has_two_players = running.is_some_and(|running| running.game.has_two_players());
        match outcome {
            Outcome::Win | Outcome::Peace => self.beep(Beep::Win),
            // The other player has won.
            Outcome::Lose if has_two_players => self.beep(Beep::Win),
            Outcome::Lose => self.beep(Beep::Loss),
            _ => {}
        }
    }

    /// Hands a press to a menu, with a sound for what it does there, and returns the entry that was picked.
    pub(crate) fn press_menu(&mut self, menu: &mut Menu, press: Press, entries: &[MenuEntry]) -> Option<usize> {
        let cursor_before = menu.settle(entries);
        let picked = menu.press(press, entries);
        if picked.is_some() {
            self.beep(Beep::Pick);
        } else if menu.cursor != cursor_before {
            self.beep(Beep::Move);
        }
        picked
    }

    /// Turns all sound off, or on again, and returns a message that says which.
    pub(crate) fn toggle_mute(&mut self) -> String {
        self.change_settings(|settings, _| settings.muted = !settings.muted);
        format!("{}: {}", self.say(words::SOUND), self.on_or_off(!self.settings.muted))
    }

    /// What a mixer must be told, to be up to date. Music is part of the state, so nothing else needs to mention it.
    pub fn take_sounds(&mut self) -> Vec<SoundOrder> {
        let mut orders = Vec::new();
        let volumes = self.settings.volumes();
        if self.sounds.volumes != volumes {
            self.sounds.volumes = volumes;
            orders.push(SoundOrder::Volumes(volumes));
        }
        let music = self.current_music().filter(|music| music.has_arrived()).cloned();
        if self.sounds.music != music {
            let is_in_game = self
                .session
                .as_ref()
                .is_some_and(|session| session.state().game().is_some());
            orders.push(if is_in_game {
                SoundOrder::GameMusic(music.clone())
            } else {
                SoundOrder::Music(music.clone())
            });
        }
        self.sounds.music = music;
        orders.append(&mut self.sounds.due);
        orders
    }

    /// The music of the game in progress, or with none that of the title's cover.
    fn current_music(&self) -> Option<&Clip> {
        if let Some(session) = &self.session {
            let music = session.state().now.stage.music?;
            return Some(&session.story.sounds[music]);
        }
        let cover = self.story.header.cover?;
        let music = self.story.backgrounds[cover].music.flatten()?;
        Some(&self.story.sounds[music])
    }
}

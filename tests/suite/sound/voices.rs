//! Spoken lines, `sound: none`, and the sounds of a scripted game.

use std::rc::Rc;

use madang::base::audio::{Mixer, SoundOrder};
use madang::keys::Key::{Enter, Esc, F, PageUp};
use madang::play::progress::Memory;
use madang::screen::Look;
use madang::ui::Start;
use madang::ui::plain::Plain;

use super::{Listener, RATE, bundle, left, level, sine, tones_in, wav};
use crate::support::player::Player;
use crate::support::{assert_has, context, load, tale, transcript_of};

const CAST: &str = "characters: {nell: {}, voice: {name: V}}";
/// It is heard as `low.wav` for its first four seconds.
const SPOKEN: &str = "- Quiet.\n- nell: Hello.\n  voice: long.wav\n- choice: [Go]\n- Done.";

fn listener(steps: &str) -> Listener {
    Listener::new(&Rc::default(), &tale(steps, CAST))
}

impl Listener {
    /// The amplitude of a pitch in the last fifth of the next second.
    fn level_of(&mut self, pitch: f32) -> f32 {
        for order in self.player.app.cx.take_sounds() {
            self.mixer.apply(order);
        }
        let samples = left(self.mixer.mix(RATE as usize));
        level(&samples[samples.len() * 4 / 5..], pitch)
    }

    fn hears_voice(&mut self) -> bool {
        self.level_of(300.0) > 0.1
    }
}

#[test]
fn a_voice_plays_while_its_line_is_up_however_that_is_reached_or_left() {
    let mut listener = listener(SPOKEN);
    let keys = [
        (F(5), false),
        (Enter, true),
        (Esc, true),
        (Esc, true),
        (Enter, false),
        (PageUp, true),
        (PageUp, false),
        (Enter, true),
        (F(9), false),
    ];
    for (index, (key, is_heard)) in keys.into_iter().enumerate() {
        listener.player.press(&[key]);
        assert_eq!(listener.hears_voice(), is_heard, "after key {index}");
    }
}

#[test]
fn the_same_line_twice_running_is_spoken_twice_and_narration_can_have_a_voice() {
    let mut listener =
        listener("- label: again\n- {say: Knock., voice: bell.wav}\n- {goto: again, if: visits(again) < 2}");
    assert_eq!(listener.hears().at_once, ["bell.wav"]);
    listener.player.press(&[Enter]);
    assert_eq!(listener.hears().at_once, ["bell.wav"]);
}

#[test]
fn music_is_lowered_under_a_voice_which_has_a_volume_of_its_own() {
    let mut listener = listener(&format!("- music: war.wav\n{SPOKEN}"));
    listener.hears();
    let alone = listener.level_of(1100.0);
    listener.player.press(&[Enter]);
    let under_voice = listener.level_of(1100.0);
    assert!((0.2..0.5).contains(&(under_voice / alone)), "{under_voice} of {alone}");

    listener.player.app.cx.settings.effects_volume = 0;
    assert!(listener.hears_voice());
    listener.player.app.cx.settings.voice_volume = 0;
    assert!(!listener.hears_voice());
    assert!(listener.level_of(1100.0) > 0.95 * alone);
}

#[test]
fn auto_advance_waits_for_a_voice_unless_it_cannot_be_heard() {
    for (volume, waits) in [(90, true), (0, false)] {
        let mut player = listener(SPOKEN).player;
        player.app.cx.settings.voice_volume = volume;
        player.press(&[Enter, F(3)]).wait(5500);
        assert_eq!(player.text().contains("Go"), !waits, "{}", player.text());
        player.wait(1500).sees(&["Go"]);
    }
}

#[test]
fn an_aside_is_spoken_beside_its_game_and_not_after_it() {
    let steps = "- play: tictactoe\n  during: [{aside: true, then: [{nell: Hm., voice: long.wav}]}]\n- Over.";
    let mut listener = listener(steps);
    listener.player.press(&[Enter]).sees(&["Hm."]);
    assert!(listener.hears_voice());
    listener.player.menu("Give up").click("  Give up").read_until("Over.");
    assert!(!listener.hears_voice());
}

#[test]
fn plain_play_speaks_the_lines_that_it_prints_in_order_and_a_character_may_be_called_voice() {
    let steps = "- {nell: One., voice: low.wav}\n- voice: Two.\n- {say: Three., voice: bell.wav}\n- choice: [Go]";
    let mut plain = Plain::new(
        context(load(&bundle(&tale(steps, CAST))), Rc::new(Memory::default())),
        Start::Opening,
    );
    assert_has(&plain.take_output(), &["nell: One.\nV: Two.\nThree.\n"]);
    let mut mixer = Mixer::new(RATE);
    for order in plain.cx.take_sounds() {
        mixer.apply(order);
    }
    let heard: Vec<_> = (0..10)
        .map(|_| tones_in(&left(mixer.mix(RATE as usize / 10))))
        .collect();
    assert_eq!([&heard[2][..], &heard[8][..]], [["low.wav"], ["bell.wav"]]);
    plain.input("1");
    assert!(plain.cx.take_sounds().contains(&SoundOrder::Speech(Vec::new())));
}

#[test]
fn sound_none_stops_the_effects_that_are_playing_and_not_those_after_it() {
    let mut listener = listener("- sound: long.wav\n- One.\n- sound: none\n- sound: bell.wav\n- Two.");
    assert_eq!(listener.hears().after_fades, ["low.wav"]);
    listener.player.press(&[Enter]);
    let heard = listener.hears();
    assert!(heard.at_once.contains(&"bell.wav") && heard.after_fades.is_empty());
}

#[test]
fn a_script_plays_its_sounds_as_it_makes_a_state_and_nowhere_else() {
    let story = |in_describe: &str, in_apply: &str| {
        let script = format!(
            "fn start(settings) {{ sound(\"gong\"); #{{}} }}\nfn moves(game) {{ [\"hit\"] }}\n\
            fn apply(game, id) {{ sound(\"{in_apply}\"); game }}\nfn outcome(game) {{ \"\" }}\nfn describe(game) {{ {in_describe} \"Hit it.\" }}"
        );
        let rest = "games: {drum: {script: drum.rhai, moves: {hit: Hit}, sounds: {gong: war.wav, tap: tap.wav}}}";
        bundle(&tale("- play: drum", rest))
            .with("drum.rhai", script)
            .with("tap.wav", wav(1, sine(1900.0, 4000)))
    };
    let mut listener = Listener::to(Player::begin(
        context(load(&story("", "tap")), Rc::new(Memory::default())),
        Look::default(),
    ));
    assert_eq!(listener.hears().at_once, ["war.wav"]);
    listener.player.press(&[Enter, Enter]);
    assert!(listener.hears().at_once.contains(&"bell.wav"));

    let misspelt = transcript_of(&Rc::default(), load(&story("", "top")), &["hit"]);
    assert_has(&misspelt, &["the game's `sounds` have no `top`"]);
    let noisy = transcript_of(&Rc::default(), load(&story("sound(\"tap\");", "tap")), &[]);
    assert_has(&noisy, &["`sound` works only in `start`, `apply` and `tick`"]);
}

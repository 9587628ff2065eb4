//! Music and effects: what the game asks for, what the mixer makes of it, and what reaches a sound server.

use std::f32::consts::TAU;
use std::rc::Rc;

use madang::base::audio::{Clip, Mixer, SoundOrder, StereoSample, Volumes};
use madang::keys::Key::{self, Char, Down, Enter, F, PageUp, Tab};
use madang::play::progress::Memory;
use madang::screen::Look;
use madang::story::{self, Bundle};
use madang::ui::Start;

use crate::support::player::Player;
use crate::support::{assert_has, context, load, tale};

mod voices;

const RATE: u32 = 22_050;
/// Half a second at 440 Hz.
const OGG: &[u8] = include_bytes!("../seeds/sound/tone.ogg");
/// Each file is a tone, and is known by its pitch.
const TONES: [(&str, f32); 4] = [
    ("low.wav", 300.0),
    ("high.wav", 700.0),
    ("war.wav", 1100.0),
    ("bell.wav", 1900.0),
];

/// A WAV file of 16-bit samples at 8,000 Hz.
fn wav(channels: u16, samples: impl Iterator<Item = f32>) -> Vec<u8> {
    let data: Vec<u8> = samples
        .flat_map(|sample| ((12_000.0 * sample) as i16).to_le_bytes())
        .collect();
    const FILE_RATE: u32 = 8000;
    const PCM: u16 = 1;
    let frame_size = 2 * channels;
    let mut format = Vec::new();
    format.extend(PCM.to_le_bytes());
    format.extend(channels.to_le_bytes());
    format.extend(FILE_RATE.to_le_bytes());
    format.extend((FILE_RATE * u32::from(frame_size)).to_le_bytes());
    format.extend(frame_size.to_le_bytes());
    format.extend(16u16.to_le_bytes());
    let content = [
        b"WAVE".to_vec(),
        riff_chunk(b"fmt ", &format),
        riff_chunk(b"data", &data),
    ]
    .concat();
    riff_chunk(b"RIFF", &content)
}

fn riff_chunk(name: &[u8], content: &[u8]) -> Vec<u8> {
    [name, &(content.len() as u32).to_le_bytes(), content].concat()
}

fn sine(pitch: f32, frames: usize) -> impl Iterator<Item = f32> {
    (0..frames).map(move |at| (TAU * (pitch * at as f32 / 8000.0).fract()).sin())
}

/// Half a second of one pitch.
fn tone(pitch: f32) -> Vec<u8> {
    wav(1, sine(pitch, 4000))
}

fn seed(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/seeds/sound/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// So many tenths of a second of a file, played at full volume.
fn played(file: Vec<u8>, order: fn(Clip) -> SoundOrder, tenths: usize) -> Vec<StereoSample> {
    let mut mixer = Mixer::new(RATE);
    mixer.apply(SoundOrder::Volumes(Volumes {
        music: 100,
        effects: 100,
        voices: 100,
    }));
    mixer.apply(order(Clip::read(file).unwrap()));
    mixer.mix(tenths * RATE as usize / 10)
}

fn bundle(yaml: &str) -> Bundle {
    let mut files = Bundle::of(yaml);
    files
        .files
        .extend(TONES.map(|(name, pitch)| (name.into(), tone(pitch).into())));
    // Four seconds of the low tone, and then four of the high one.
    files.with("long.wav", wav(1, sine(300.0, 32_000).chain(sine(700.0, 32_000))))
}

/// The amplitude of one pitch in some samples: one bin of their Fourier transform.
fn level(samples: &[f32], pitch: f32) -> f32 {
    let along = |wave: fn(f32) -> f32| -> f32 {
        samples
            .iter()
            .enumerate()
            .map(|(at, sample)| sample * wave(TAU * pitch * at as f32 / RATE as f32))
            .sum()
    };
    2.0 * along(f32::sin).hypot(along(f32::cos)) / samples.len() as f32
}

fn left(frames: Vec<StereoSample>) -> Vec<f32> {
    frames.into_iter().map(|[left, _]| left).collect()
}

/// The files of [`TONES`] that can be heard in some samples.
fn tones_in(samples: &[f32]) -> Vec<&'static str> {
    TONES
        .into_iter()
        .filter(|&(_, pitch)| level(samples, pitch) > 0.03)
        .map(|(name, _)| name)
        .collect()
}

/// A player, with a mixer for a speaker.
struct Listener {
    player: Player,
    mixer: Mixer,
}

/// The files that are heard in two seconds.
struct Heard {
    /// In the first half second, while fades are still under way.
    at_once: Vec<&'static str>,
    /// At the end, when all fades are over.
    after_fades: Vec<&'static str>,
}

impl Listener {
    fn new(store: &Rc<Memory>, yaml: &str) -> Self {
        Self::to(Player::begin(
            context(load(&bundle(yaml)), store.clone()),
            Look::default(),
        ))
    }

    fn to(player: Player) -> Self {
        Self {
            player,
            mixer: Mixer::new(RATE),
        }
    }

    /// Carries out the game's orders, and listens for two seconds.
    fn hears(&mut self) -> Heard {
        for order in self.player.app.cx.take_sounds() {
            self.mixer.apply(order);
        }
        let samples = left(self.mixer.mix(2 * RATE as usize));
        Heard {
            at_once: tones_in(&samples[..RATE as usize / 2]),
            after_fades: tones_in(&samples[samples.len() - RATE as usize / 5..]),
        }
    }

    /// Presses some keys, and asserts what `music` is left playing.
    #[track_caller]
    fn then_loops(&mut self, keys: &[Key], music: &[&str]) -> &mut Self {
        self.player.press(keys);
        assert_eq!(self.hears().after_fades, music, "{}", self.player.text());
        self
    }
}

const EVENING: &str =
    "- background: inn\n- One.\n- music: high.wav\n- sound: bell.wav\n- Two.\n- music: none\n- Three.";
const INN: &str = "backgrounds: {inn: {music: low.wav}}";

#[test]
fn music_loops_crosses_over_and_comes_back_with_rollback_and_saves() {
    let mut listener = Listener::new(&Rc::default(), &tale(EVENING, INN));
    listener.then_loops(&[], &["low.wav"]).player.press(&[Enter]);
    let heard = listener.hears();
    assert_eq!(heard.at_once, ["low.wav", "high.wav", "bell.wav"]);
    assert_eq!(heard.after_fades, ["high.wav"]);
    listener.then_loops(&[F(5), Enter], &[]);
    assert!(listener.mixer.is_silent());
    listener
        .then_loops(&[PageUp, PageUp], &["low.wav"])
        .player
        .press(&[F(9)]);
    let heard = listener.hears();
    assert_eq!(heard.at_once, ["low.wav", "high.wav"]);
    assert_eq!(heard.after_fades, ["high.wav"]);
}

#[test]
fn the_same_file_goes_on_and_skipping_plays_no_effects() {
    let mut listener = Listener::new(
        &Rc::default(),
        &tale(
            "- music: low.wav\n- One.\n- {music: low.wav}\n- sound: bell.wav\n- Two.\n- choice: [A]",
            "",
        ),
    );
    listener.then_loops(&[], &["low.wav"]).player.press(&[Enter]);
    assert!(
        !listener
            .player
            .app
            .cx
            .take_sounds()
            .iter()
            .any(|order| matches!(order, SoundOrder::Music(_)))
    );
    listener
        .player
        .press(&[Enter, PageUp, PageUp])
        .sees(&["One."])
        .press(&[Tab])
        .sees(&["1. A"]);
    assert_eq!(listener.hears().at_once, ["low.wav"]);
}

#[test]
fn a_game_gives_back_the_music_that_it_interrupted_and_a_map_has_its_own() {
    let steps = "- music: low.wav\n- One.\n- {play: shop, music: war.wav, with: {sells: [bun]}}\n- Two.\n- walk: yard";
    let rest = "items: {bun: {price: 1}}\nmaps: {yard: {grid: '@X', music: high.wav, things: {out: {at: X, text: Out, leave: true}}}}";
    let mut listener = Listener::new(&Rc::default(), &tale(steps, rest));
    listener
        .then_loops(&[Enter], &["war.wav"])
        .then_loops(&[F(5), F(9)], &["war.wav"])
        .player
        .click("Leave")
        .sees(&["Two."]);
    listener
        .then_loops(&[], &["low.wav"])
        .then_loops(&[Enter], &["high.wav"]);
}

#[test]
fn a_save_from_before_the_story_had_music_gets_that_of_its_place() {
    let store = Rc::default();
    Player::on(
        &store,
        &tale("- background: inn\n- One.\n- Two.", "backgrounds: {inn: {}}"),
    )
    .press(&[F(5)]);
    Listener::new(&store, &tale("- background: inn\n- One.\n- music: none\n- Two.", INN))
        .then_loops(&[Enter], &[])
        .then_loops(&[F(9)], &["low.wav"]);
}

#[test]
fn volumes_and_the_mute_key_are_kept_and_menus_make_a_sound() {
    let store = Rc::default();
    let mut listener = Listener::new(&store, &tale(EVENING, INN));
    listener.then_loops(&[F(8)], &[]).player.sees(&["Sound: Off"]);
    assert!(listener.mixer.is_silent());
    let mut listener = Listener::new(&store, &tale(EVENING, INN));
    listener
        .then_loops(&[], &[])
        .then_loops(&[F(8)], &["low.wav"])
        .player
        .menu("Settings")
        .click("Music")
        .sees(&["Music", "80%", "Effects", "70%"]);
    assert_eq!(
        listener.player.app.cx.take_sounds()[0],
        SoundOrder::Volumes(Volumes {
            music: 80,
            effects: 70,
            voices: 90,
        })
    );
    assert!(matches!(
        listener.player.press(&[Down]).app.cx.take_sounds()[..],
        [SoundOrder::Beep(_)]
    ));
}

#[test]
fn the_title_screen_plays_the_music_of_its_cover() {
    let yaml = tale("- One.", INN).replace("start: first", "start: first, cover: inn");
    let player = Player::open(
        context(load(&bundle(&yaml)), Rc::new(Memory::default())),
        Start::Title,
        Look::default(),
    );
    Listener::to(player)
        .then_loops(&[], &["low.wav"])
        .then_loops(&[Char('1')], &[]);
}

#[test]
fn an_ogg_loop_has_no_gap_at_its_seam() {
    let mut mixer = Mixer::new(RATE);
    mixer.apply(SoundOrder::Volumes(Volumes {
        music: 100,
        effects: 0,
        voices: 100,
    }));
    mixer.apply(SoundOrder::Music(Some(Clip::read(OGG.to_vec()).unwrap())));
    // A slip of a few samples at each of these four seams would put the tone out of phase with itself.
    let samples = left(mixer.mix(4 * RATE as usize)).split_off(2 * RATE as usize);
    assert!(
        (level(&samples, 440.0) - 0.3).abs() < 0.015,
        "{}",
        level(&samples, 440.0)
    );
}

#[test]
fn every_usual_format_plays_in_both_ears_and_half_a_file_is_refused() {
    let centre_of_six = wav(
        6,
        sine(440.0, 2000).flat_map(|sample| [0.0, 0.0, sample, 0.0, 0.0, 0.0]),
    );
    let names = [
        "tone.mp3",
        "tone.flac",
        "ima-adpcm.wav",
        "ms-adpcm.wav",
        "a-law.wav",
        "piped.wav",
        "centre-of-six.ogg",
    ];
    for (name, file) in names
        .map(|name| (name, seed(name)))
        .into_iter()
        .chain([("six.wav", centre_of_six)])
    {
        let frames = played(file.clone(), SoundOrder::Effect, 2);
        let level_of = |side: usize| level(&Vec::from_iter(frames.iter().map(|frame| frame[side])), 440.0);
        let left = level_of(0);
        let right = level_of(1);
        assert!(left > 0.18 && (left - right).abs() < 0.01, "{name}: {left}, {right}");
        let says_its_length = !["tone.mp3", "piped.wav"].contains(&name);
        assert_eq!(
            Clip::read(file[..file.len() * 3 / 4].to_vec()).is_err(),
            says_its_length,
            "{name}"
        );
    }
}

#[test]
fn each_stream_of_a_chain_keeps_its_pitch() {
    let samples = left(played(seed("chained.ogg"), SoundOrder::Effect, 10));
    let halves = samples.chunks(RATE as usize / 2).map(tones_in);
    assert_eq!(Vec::from_iter(halves), [["low.wav"], ["high.wav"]]);
}

#[test]
fn only_the_part_that_the_tags_mark_goes_round() {
    // Each is half a second of 300, 700 and 1,100 Hz, with the middle one marked.
    for name in ["loop-length.ogg", "loop-end.mp3"] {
        let samples = left(played(seed(name), |clip| SoundOrder::Music(Some(clip)), 50));
        assert_eq!(tones_in(&samples[..RATE as usize / 2]), ["low.wav"], "{name}");
        // A slip at any seam would put the tone out of phase with itself.
        let later = &samples[2 * RATE as usize..];
        assert!(
            tones_in(later) == ["high.wav"] && level(later, 700.0) > 0.27,
            "{name}: {}",
            level(later, 700.0)
        );
    }
}

#[test]
fn an_effect_stops_on_loading_on_going_back_and_at_the_title() {
    let yaml = tale("- One.\n- sound: long.wav\n- Two.", "");
    let ways_out: [(&[Key], &str); 3] = [(&[F(9)], "One."), (&[PageUp], "One."), (&[Enter, Enter], "New game")];
    for (keys, then_shown) in ways_out {
        let mut listener = Listener::new(&Rc::default(), &yaml);
        listener.then_loops(&[F(5), Enter], &["low.wav"]);
        listener.player.press(keys).sees(&[then_shown]);
        listener.then_loops(&[], &[]);
    }
}

#[test]
fn music_goes_on_from_where_a_game_interrupted_it() {
    let steps = "- music: long.wav\n- One.\n- {play: shop, music: war.wav, with: {sells: [bun]}}\n- Two.";
    let mut listener = Listener::new(&Rc::default(), &tale(steps, "items: {bun: {price: 1}}"));
    listener
        .then_loops(&[], &["low.wav"])
        .then_loops(&[Enter], &["war.wav"])
        .then_loops(&[], &["war.wav"])
        .player
        .click("Leave");
    // Each listen takes two seconds: these are the third and fourth, and then the fifth and sixth.
    listener.then_loops(&[], &["low.wav"]).then_loops(&[], &["high.wav"]);
}

#[test]
fn a_missing_or_broken_file_is_a_fault_on_loading() {
    let mut files = Bundle::of(&tale(
        "- music: gone.ogg\n- sound: cut.ogg\n- sound: cut.wav\n- sound: song.mp3\n- sound: ../out.wav",
        "",
    ));
    let broken = [
        ("cut.ogg", OGG[..OGG.len() - 40].to_vec()),
        ("cut.wav", tone(1.0)[..500].to_vec()),
        ("song.mp3", b"ID3".to_vec()),
    ];
    files
        .files
        .extend(broken.map(|(name, bytes)| (name.into(), bytes.into())));
    let rejected = story::load(&files).unwrap_err();
    assert_eq!(
        Vec::from_iter(rejected.faults.iter().map(|fault| fault.code.name())),
        ["file"; 5]
    );
    assert_has(
        &rejected.to_string(),
        &[
            "gone.ogg",
            "cut short",
            "cut short",
            "not a whole MP3, FLAC, Ogg Vorbis or WAV file",
            "ffmpeg",
        ],
    );
}

#[test]
fn a_character_called_music_still_speaks() {
    let yaml = tale(
        "- music: La.\n- sound: Boom.\n- chapter: One.",
        "characters: {music: {name: M}, sound: {name: S}, chapter: {name: C}}",
    );
    assert_has(
        &crate::support::transcript(&yaml, &[]),
        &["M: La.", "S: Boom.", "C: One."],
    );
}

#[cfg(all(target_os = "linux", feature = "sound"))]
mod on_a_server {
    use std::io::Read;
    use std::path::Path;
    use std::process::{Child, Command, Stdio};

    use super::*;
    use crate::support::pty::{Pty, command, eventually};

    /// A program that is ended when this is dropped.
    struct Process {
        child: Child,
    }

    impl Drop for Process {
        fn drop(&mut self) {
            if self.child.kill().is_ok() {
                let _ = self.child.wait();
            }
        }
    }

    fn start(program: &str, args: &[&str], home: &Path) -> Option<Process> {
        let mut command = Command::new(program);
        command
            .args(args)
            .env("HOME", home)
            .env("XDG_RUNTIME_DIR", home)
            .env("PULSE_SERVER", home.join("socket"));
        command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .ok()
            .map(|child| Process { child })
    }

    /// Plays the story in `home` on its sound server, with one more environment `variable` set.
    fn play(home: &Path, variable: Option<&str>) -> Pty {
        let mut command = command(
            env!("CARGO_BIN_EXE_madang"),
            home,
            &["play", "story.yaml", "--at", "first"],
        );
        for name in ["MADANG_SILENT", "SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"] {
            command.env_remove(name);
        }
        command.env("PULSE_SERVER", format!("unix:{0}/gone {0}/socket", home.display()));
        if let Some(variable) = variable {
            command.env(variable, "1");
        }
        Pty::spawn(command)
    }

    #[test]
    fn a_null_sink_records_the_music_and_losing_it_stops_nothing() {
        let folder = crate::support::folder(&tale(EVENING, INN));
        let home = folder.path();
        for (name, pitch) in TONES {
            std::fs::write(home.join(name), tone(pitch)).unwrap();
        }
        let socket = format!(
            "module-native-protocol-unix socket={}/socket auth-anonymous=1",
            home.display()
        );
        let args = [
            "-n",
            "--daemonize=no",
            "--exit-idle-time=-1",
            "-L",
            "module-null-sink sink_name=t norewinds=1",
            "-L",
            &socket,
        ];
        let Some(server) = start("pulseaudio", &args, home) else {
            eprintln!("skipped: there is no `pulseaudio` to record from");
            return;
        };
        eventually(|| home.join("socket").exists());
        let args = [
            "-d",
            "t.monitor",
            "--format=float32le",
            "--rate=22050",
            "--channels=1",
            "--latency-msec=30",
        ];
        let mut recorder = start("parec", &args, home).unwrap();
        let mut heard = || {
            let mut samples = [0f32; RATE as usize / 10];
            recorder
                .child
                .stdout
                .as_mut()
                .unwrap()
                .read_exact(bytemuck::cast_slice_mut(&mut samples))
                .unwrap();
            tones_in(&samples)
        };
        let mut remote = play(home, Some("SSH_TTY"));
        remote.sees("One.");
        for _ in 0..15 {
            assert!(heard().is_empty());
        }

        let mut pty = play(home, None);
        pty.sees("One.");
        eventually(|| heard() == ["low.wav"]);
        pty.enter().sees("Two.");
        eventually(|| heard().contains(&"bell.wav"));
        eventually(|| heard() == ["high.wav"]);
        drop(server);
        pty.enter()
            .sees("Three.")
            .send("\x1b[5~")
            .sees("Two.")
            .send("\x03")
            .exit();
        assert!(pty.is_given_back() && !String::from_utf8_lossy(&pty.bytes).contains("ulse"));
    }
}

/// Eight Vorbis codebooks, each of 131,072 entries in 31 dimensions. Together they fill whole bytes.
fn huge_codebooks() -> Vec<u8> {
    let size = [(0x56_4342, 24), (31, 16), (1 << 17, 24)];
    let codeword_lengths = [(1, 1), (16, 5), (1 << 17, 18)];
    let lookup_table = [(1, 4), (0, 32), (0, 32), (0, 4), (0, 1), (0, 1)];
    let fields: Vec<(u32, u32)> = [&size[..], &codeword_lengths, &lookup_table].concat().repeat(8);
    let mut bits = Vec::new();
    for (value, width) in fields {
        bits.extend((0..width).map(|bit| (value >> bit) as u8 & 1));
    }
    let byte_of = |bits: &[u8]| bits.iter().rev().fold(0, |byte, bit| (byte << 1) | bit);
    bits.chunks(8).map(byte_of).collect()
}

/// An Ogg page with the first 26 bytes of another, these packets, and a right checksum.
fn ogg_page(model: &[u8], packets: &[&[u8]]) -> Vec<u8> {
    const CHECKSUM: std::ops::Range<usize> = 22..26;
    let mut segments = Vec::new();
    for packet in packets {
        segments.extend(vec![255; packet.len() / 255]);
        segments.push((packet.len() % 255) as u8);
    }
    let mut page = [&model[..26], &[segments.len() as u8], &segments, &packets.concat()].concat();
    page[CHECKSUM].fill(0);
    let mut checksum = 0u32;
    for &byte in &page {
        checksum ^= u32::from(byte) << 24;
        for _ in 0..8 {
            checksum = (checksum << 1) ^ ((checksum >> 31) * 0x04c1_1db7);
        }
    }
    page[CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
    page
}

#[test]
fn an_ogg_file_with_huge_codebooks_is_refused() {
    let find = |from: usize, mark: &[u8]| from + OGG[from..].windows(mark.len()).position(|at| at == mark).unwrap();
    let page = find(1, b"OggS");
    let comments = find(page, b"\x03vorbis");
    let setup = find(page, b"\x05vorbis");
    let count = setup + 7;
    let end = find(setup, b"OggS");
    let forged = [
        &OGG[setup..count],
        &[OGG[count] + 8],
        &huge_codebooks(),
        &OGG[count + 1..end],
    ]
    .concat();
    let headers = ogg_page(&OGG[page..], &[&OGG[comments..setup], &forged]);
    let refusal = Clip::read([&OGG[..page], &headers, &OGG[end..]].concat()).unwrap_err();
    assert_has(&refusal.message, &["codebooks", "limit"]);
}

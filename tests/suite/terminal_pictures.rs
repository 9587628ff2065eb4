//! The real binary and a terminal that may show pictures: what is asked, what comes of the answer, and what is left.

use std::fs;

use madang::screen::CellSize;
use rustix::process::Signal;

use crate::support::graphics_terminal::GraphicsTerminal;
use crate::support::images::{RED, png};
use crate::support::pty::{Pty, command, eventually};
use crate::support::{folder, tale};

const KITTY: &str = "\x1b_Gi=31;OK\x1b\\\x1bP>|kitty(0.40)\x1b\\\x1b[6;8;4t\x1b[?62c";
const SIXEL: &str = "\x1b[?1;0;256S\x1b[4;192;320t\x1b[?63;4c";
const WEZTERM: &str = "\x1b_Gi=31;OK\x1b\\\x1bP>|WezTerm 2024\x1b\\\x1b[6;8;4t\x1b[?65;4c";
const SILENT: &str = "";
/// What a picture starts with in kitty's protocol, in sixel and in iTerm2's.
const SIGNS: [&str; 3] = ["\x1b_Ga=t", "\x1bP0;1q", "\x1b]1337;File"];

fn story() -> tempfile::TempDir {
    let steps = "- background: room\n- {ask: name, prompt: Who?}\n- Hello, [${name}].\n- Bye.";
    let folder = folder(&tale(steps, "vars: {name: x}\nbackgrounds: {room: {art: room.png}}"));
    fs::write(folder.path().join("room.png"), png(80, 32, |_, _| RED)).unwrap();
    folder
}

fn play(folder: &tempfile::TempDir, answer: &'static str, flags: &[&str], variables: &[(&str, &str)]) -> Pty {
    let args = [&["play", ".", "--at", "first"], flags].concat();
    let mut command = command(env!("CARGO_BIN_EXE_madang"), folder.path(), &args);
    for (name, value) in variables {
        command.env(name, value);
    }
    let mut game = Pty::answering(command, answer);
    game.sees("Who?");
    game
}

/// Whether the middle of the stage shows the true picture, after all that has been sent.
fn shows_picture(game: &Pty) -> bool {
    let mut terminal = GraphicsTerminal::new(80, 24, CellSize { width: 4, height: 8 });
    terminal.feed(&game.bytes);
    terminal.pixels().get_pixel(160, 60).0 == RED
}

/// Types an answer and waits for its echo, by which time all that the terminal said has been heard.
fn answer_question(game: &mut Pty) -> &mut Pty {
    game.watch(200);
    game.send("Al").sees("Al").enter().sees("Hello, [Al].")
}

#[test]
fn the_answer_picks_the_protocol_and_leaving_takes_the_pictures_away() {
    for (answer, sign) in [KITTY, SIXEL, WEZTERM].into_iter().zip(SIGNS) {
        let folder = story();
        let mut game = play(&folder, answer, &[], &[]);
        answer_question(&mut game);
        assert_eq!(SIGNS.map(|each| game.count(each) > 0), SIGNS.map(|each| each == sign));
        assert!(shows_picture(&game), "{sign:?}");

        let before = game.bytes.len();
        game.signal(Signal::TERM).exit();
        let farewell = String::from_utf8_lossy(&game.bytes[before..]).into_owned();
        let (on_own_screen, _) = farewell.split_once("\x1b[?1049l").unwrap();
        assert!(on_own_screen.contains("\x1b[2J"), "{farewell:?}");
        assert_eq!(on_own_screen.contains("a=d,d=A"), answer == KITTY);
    }
}

#[test]
fn the_first_frame_does_not_wait_and_a_late_answer_in_pieces_is_not_typed() {
    let folder = story();
    let mut game = play(&folder, SILENT, &[], &[]);
    game.watch(200);
    game.send("A");
    for piece in ["\x1b_Gi=3", "1;OK\x1b", "\\\x1b[6;8", ";4t\x1b[?6", "2c"] {
        game.send(piece).watch(if piece.ends_with('3') { 700 } else { 20 });
    }
    game.send("l").sees("Al").enter().sees("Hello, [Al].");
    assert!(shows_picture(&game));
}

#[test]
fn under_a_multiplexer_nothing_is_asked_and_a_flag_overrides_any_choice() {
    let none: &[(&str, &str)] = &[];
    let cases = [
        (KITTY, "auto", &[("TMUX", "1")][..], None),
        (KITTY, "auto", &[("TERM", "screen-256color")], None),
        (KITTY, "blocks", none, None),
        (KITTY, "iterm2", none, Some(SIGNS[2])),
        (SILENT, "sixel", &[("TMUX", "1")], Some(SIGNS[1])),
    ];
    for (answer, way, variables, sign) in cases {
        let folder = story();
        let mut game = play(&folder, answer, &["--pictures", way], variables);
        answer_question(&mut game);
        assert_eq!(
            SIGNS.map(|each| game.count(each) > 0),
            SIGNS.map(|each| Some(each) == sign),
            "{way}"
        );
        assert_eq!(game.count("\x1b_Gi=31"), usize::from(way == "iterm2"), "{way}");
    }
}

#[test]
fn a_resize_wipes_the_pictures_and_asks_for_the_size_of_a_cell_again() {
    let folder = story();
    let mut game = play(&folder, KITTY, &[], &[]);
    answer_question(&mut game);
    let sent = game.count(SIGNS[0]);
    game.resize(90, 30);
    eventually(|| {
        game.watch(10);
        game.count(SIGNS[0]) > sent
    });
    assert_eq!(
        [game.count("a=d,d=A"), game.count("\x1b[16t"), game.count("\x1b_Gi=31")],
        [1, 2, 1]
    );
}

#[test]
fn while_frames_have_not_arrived_no_more_are_sent_and_every_key_still_counts() {
    let steps = "- background: a\n- One.\n- background: b\n- Two.\n- background: a\n- Three.\n- background: b\n- Four.";
    let folder = folder(&tale(steps, "backgrounds: {a: {art: a.png}, b: {art: b.png}}"));
    for (name, seed) in [("a.png", 3), ("b.png", 5)] {
        let noise = png(80, 32, |x, y| {
            [(x * y * seed) as u8, (x * x * seed) as u8, (y * 40) as u8, 255]
        });
        fs::write(folder.path().join(name), noise).unwrap();
    }
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::write(
        folder.path().join("data/settings.yaml"),
        "format: 1\ntext_speed: instant\nreduced_motion: true\n",
    )
    .unwrap();
    let args = ["play", "story.yaml", "--at", "first"];
    let mut game = Pty::answering(command(env!("CARGO_BIN_EXE_madang"), folder.path(), &args), SILENT);
    game.sees("One.").send(SIXEL);
    eventually(|| {
        game.watch(10);
        game.count("\x1b[c") == 2
    });
    game.enter().sees("Two.");
    game.enter().enter();
    assert!(game.watch(300).contains("Two."));
    game.send(SIXEL).sees("Four.");
    assert_eq!(game.count("Three."), 0);
}

//! The real binary in a pseudo-terminal.

use std::io::Write;
use std::process::{Command, Stdio};

use madang::play::progress::Stored;
use madang::play::progress::save::Save;
use rustix::process::Signal;

use crate::support::pty::{Pty, command, eventually};
use crate::support::{DUNGEON, FERRY, assert_has, folder, run, slow_runs, tale};

const PLAY: [&str; 2] = ["play", "story.yaml"];

/// The key for the first option; but a late key may have answered a menu, so a way out of any shop or stall comes first.
fn way_on(screen: &str) -> &'static str {
    let digits = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
    let key_of = |option| {
        digits
            .into_iter()
            .find(|digit| screen.contains(&format!("{digit}. {option}")))
    };
    ["On to the pond", "Someone in the water", "\"No. Sorry"]
        .into_iter()
        .find_map(key_of)
        .unwrap_or("1")
}

#[test]
fn the_campaign_is_played_from_title_to_ending_with_blind_cheats_on_the_way() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("data")).unwrap();
    let brisk = "format: 1\ntext_speed: instant\nreduced_motion: true\n";
    std::fs::write(folder.path().join("data/settings.yaml"), brisk).unwrap();
    let mut pty = Pty::madang(folder.path(), &["--seed", "1"]);
    let mut seen = std::collections::BTreeSet::new();
    let mut turns = 0;
    let mut bot = |screen: &str| {
        turns += 1;
        let sights = [
            "The hill path",
            "Tic-tac-toe",
            "The market square",
            "Snake",
            "Cheat: open sesame oil",
        ];
        seen.extend(sights.into_iter().filter(|sight| screen.contains(sight)));
        let hints = screen.lines().last().unwrap_or("");
        // Enter is pressed only now and then at a prompt, or it would count as held down.
        let enter = if turns % 8 == 0 { "\r" } else { "" };
        match () {
            _ if hints.contains("Enter Next") || hints.contains("Faster") => "\r\r",
            _ if hints.contains("Nearby") && turns % 4 == 0 => "\t",
            _ if hints.contains("Nearby") => "",
            _ if hints.contains("Steer") => "meteor",
            _ if hints.contains("Pick") && screen.contains("Round") => "persimmon",
            _ if hints.contains("Square") => "/lunch time\r",
            _ if hints.contains("Pick") => way_on(screen),
            _ => enter,
        }
    };
    pty.sees("New game")
        .play_until("What is your name?", &mut bot)
        .send("민수")
        .sees("민수")
        .enter()
        .sees("민수. Sorry");
    pty.send("open sesame oil");

    pty.play_until("The market square", &mut bot)
        .play_until("Snake", &mut bot);
    pty.play_until("Cheat: meteor", &mut bot)
        .send("/stop the bus\r")
        .play_until("The End", &mut bot);
    pty.sees("The Last Bus After All").sees("Endings found: 1 of");
    assert_eq!(seen.len(), 5, "{seen:?}");
    pty.enter().sees("New game").send("\x1b[A").enter();
    assert!(pty.exit().success() && pty.is_given_back());
}

#[test]
fn a_battle_and_a_shop_are_played_through() {
    let folder = folder(&DUNGEON.replace("attack: 14", "attack: 1"));
    let mut pty = Pty::madang(folder.path(), &["play", "story.yaml", "--at", "hall", "--seed", "1"]);
    pty.sees("2. Shop")
        .send("2")
        .sees("1. Buy")
        .send("1")
        .sees("Sword")
        .send("2")
        .sees("how many?")
        .enter()
        .sees("Gold 30");
    pty.sees("Put it on?")
        .send("\x7f")
        .sees("Sword")
        .send("\x7f")
        .sees("3. Leave")
        .send("3")
        .sees("1. Fight")
        .send("1")
        .sees("Round 1");
    pty.play_until(
        "You win!",
        |screen| if screen.contains("The rat squeals.") { "\r" } else { "1" },
    )
    .sees("+30 experience, +22 gold")
    .sees("learns Storm")
    .enter()
    .sees("Quest done")
    .sees("Gold 52");
}

/// At the question, with the first line read.
fn at_the_question(folder: &tempfile::TempDir) -> Pty {
    let mut pty = Pty::madang(folder.path(), &PLAY);
    pty.sees("New game")
        .send("\n")
        .sees("white with fog.")
        .send("\n")
        .sees("Who is there?");
    pty
}

#[test]
fn every_way_out_saves_and_gives_the_terminal_back_once() {
    for signal in [None, Some(Signal::TERM), Some(Signal::INT), Some(Signal::HUP)] {
        let folder = folder(FERRY);
        let mut pty = at_the_question(&folder);
        assert!(!pty.is_given_back());
        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.send("\x03"),
        };
        assert!(
            pty.exit().success() && pty.is_given_back() && pty.count("\x1b[?1049l") == 1,
            "{signal:?}"
        );
        assert!(
            run(folder.path(), &["play", "story.yaml", "--load", "auto"], "")
                .1
                .ends_with("Who is there?\n> \n")
        );
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_continuing_repaints() {
    let folder = folder(FERRY);
    // A shell with job control, and between it and the game a script that must stop too.
    let line = format!(
        "set -m; sh -c '{} play story.yaml; :'; echo stopped; read go; fg",
        env!("CARGO_BIN_EXE_madang")
    );
    let mut pty = Pty::spawn(command("sh", folder.path(), &["-c", &line]));
    pty.play_until("Who is there?", |_| "\r").send("\x1a").sees("stopped");
    assert!(pty.is_given_back());
    pty.send("\n").sees("Who is there?").send("x").sees("▶  x");
}

#[test]
fn ctrl_z_is_passed_over_where_nothing_could_continue_the_game() {
    let folder = folder(FERRY);
    at_the_question(&folder)
        .send("\x1a")
        .signal(Signal::TSTP)
        .send("x")
        .sees("▶  x");
}

#[test]
fn keys_work_again_after_a_paste_that_was_cut_off() {
    let folder = folder(FERRY);
    let mut pty = at_the_question(&folder);
    pty.send("\x1b[200~Jun").sees("▶  Jun").send("e").sees("▶  June");
    assert!(pty.send("\x1b[200~again\x03").exit().success());
}

#[test]
fn a_panic_is_printed_on_a_terminal_that_has_been_given_back() {
    // The test runs itself as the program that panics.
    if std::env::var_os("PANIC_ON_THE_TERMINAL").is_some() {
        let _terminal = madang::host::Terminal::take().unwrap();
        panic!("the sky fell");
    }
    let name = "terminal::a_panic_is_printed_on_a_terminal_that_has_been_given_back";
    let mut command = command(
        std::env::current_exe().unwrap(),
        &std::env::temp_dir(),
        &["--exact", name, "--nocapture"],
    );
    command.env("PANIC_ON_THE_TERMINAL", "1");
    let mut pty = Pty::spawn(command);
    assert!(!pty.exit().success() && pty.is_given_back() && pty.count("\x1b[?1049l") == 1);
    assert_has(
        &String::from_utf8_lossy(&pty.bytes),
        &["\x1b[?1049h", "\x1b[?1049l", "the sky fell"],
    );
}

#[test]
fn with_its_terminal_closed_it_saves_and_exits() {
    // Without a controlling terminal no SIGHUP comes, and only the watch on the terminal itself can notice.
    for has_controlling_terminal in [true, false] {
        let folder = folder(FERRY);
        let pair = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
        let mut command = command(
            env!("CARGO_BIN_EXE_madang"),
            folder.path(),
            &["play", "story.yaml", "--at", "dock"],
        );
        command.set_controlling_tty(has_controlling_terminal);
        let mut child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let mut keyboard = pair.master.take_writer().unwrap();
        let mut emulator = crate::support::emulator::Emulator::new(80, 24);
        for (text, keys) in [("white with fog.", "\r"), ("Who is there?", "")] {
            while !emulator.text().contains(text) {
                let mut buffer = [0; 4096];
                let read = reader.read(&mut buffer).unwrap();
                assert!(read > 0, "{}", emulator.text());
                emulator.feed(&buffer[..read]);
            }
            keyboard.write_all(keys.as_bytes()).unwrap();
        }
        drop((reader, keyboard, pair));
        eventually(|| child.try_wait().unwrap().is_some());
        assert!(child.wait().unwrap().success() && folder.path().join("data/The_Ferry/workshop/auto.yaml").exists());
    }
}

#[test]
fn awkward_input_is_read_rightly() {
    let folder = folder(&tale(
        "- {ask: s, max: 3000}\n- choice: [A, B]\n- {choice: Wait for it, timeout: 1, else: 'Time ran out.'}",
        "vars: {s: ''}",
    ));
    let mut pty = Pty::madang(folder.path(), &["play", "story.yaml", "--at", "first"]);
    // A burst past crossterm's buffer, with a resize waiting too; 0x08; a paste with CR and ESC; decomposed Hangul.
    pty.sees("Enter Done")
        .send("x".repeat(2000) + "end")
        .resize(100, 30)
        .sees("xxend");
    pty.send("\x15ab\x08\x1b[200~c\r\x1b[31md\x1b[201~\u{1112}\u{1161}\u{11ab}")
        .sees("ac [31md한");
    let cursor = pty.emulator.term.grid().cursor.point;
    assert!(
        pty.watch(0)
            .lines()
            .nth(cursor.line.0 as usize)
            .is_some_and(|row| row.contains('한') && madang::base::text::width(row) == 94)
    );
    pty.enter().sees("▶ 1. A").resize(0, 0).watch(100);
    pty.resize(80, 24).sees("▶ 1. A");
    // An arrow key in two pieces. If a busy machine delays the second too long, that is an Esc, and it is tried again.
    eventually(|| {
        pty.send("\x1b").watch(5);
        if pty.send("[B").watch(300).contains("Resume") {
            pty.send("\x1b").sees("▶ 1. A");
        }
        pty.watch(0).contains("▶ 2. B")
    });
    // Half a character blocks the reader, but not the clock.
    pty.send("2").sees("Wait for it").send([0xed]).sees("Time ran out.");
    let questions = ["\x1b[?u", "$p", "\x1b[6n", "?1003h", "?1002h"];
    assert!(
        questions.iter().all(|question| pty.count(question) == 0)
            && pty.count("?1000h") == 1
            && pty.count("?7l") == 1
            && pty.count("?2026h") > 0
    );
}

#[test]
fn colours_follow_the_environment_and_piped_input_means_plain_play() {
    let folder = folder(FERRY);
    for (name, value, wanted) in [
        ("COLORTERM", "truecolor", [true, false]),
        ("COLORTERM", "", [false, true]),
        ("TERM", "xterm", [false; 2]),
        ("NO_COLOR", "1", [false; 2]),
    ] {
        let mut command = command(env!("CARGO_BIN_EXE_madang"), folder.path(), &PLAY);
        command.env_remove("COLORTERM");
        command.env(name, value);
        let mut pty = Pty::spawn(command);
        pty.sees("▶ New game");
        assert_eq!(
            [pty.count("38;2;") > 0, pty.count("38;5;") > 0],
            wanted,
            "{name}={value}"
        );
    }
    let mut pty = Pty::spawn(command(
        "sh",
        folder.path(),
        &["-c", "echo Kim | \"$0\" play story.yaml", env!("CARGO_BIN_EXE_madang")],
    ));
    assert!(pty.sees("Kim, then.").exit().success() && pty.count("\x1b") == 0);
}

fn plain(folder: &std::path::Path, input: String) -> std::process::Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_madang"));
    let mut child = command
        .args(PLAY)
        .args(["--data-dir", "data"])
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    child
}

#[test]
fn killed_at_random_moments_while_saving_it_always_leaves_whole_saves() {
    use std::io::BufRead;
    let folder = folder(&tale(
        "- choice: {text: More, then: {set: gold += 1}}\n  repeat: yes",
        "",
    ));
    let mut dice = madang::rules::world::Dice::seeded(1);
    for _ in 0..slow_runs(200) {
        let mut child = plain(folder.path(), "1\n:save 1\n".repeat(500));
        let mut lines = std::io::BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains("Saved")));
        std::thread::sleep(std::time::Duration::from_micros(dice.between(0, 8000) as u64));
        child.kill().and_then(|()| child.wait()).unwrap();
        let saves = std::fs::read_dir(folder.path().join("data/Test"))
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let saves: Vec<_> = saves
            .filter(|path| {
                path.extension().is_some_and(|ending| ending == "yaml") && !path.to_string_lossy().contains("profile")
            })
            .collect();
        assert!(
            ["1.yaml", "auto.yaml"]
                .iter()
                .all(|name| saves.iter().any(|path| path.ends_with(name)))
        );
        assert!(
            saves
                .iter()
                .all(|path| Save::from_bytes(std::fs::read(path).unwrap()).is_ok()),
            "{saves:?}"
        );
    }
}

#[test]
fn copies_running_at_once_corrupt_nothing_and_lose_no_achievement() {
    let options: String = (1..=9)
        .map(|n| format!("    - {{text: Get {n}, then: {{achieve: a{n}}}}}\n"))
        .collect();
    let folder = folder(&tale(
        &format!("- choice:\n{options}  repeat: yes"),
        &format!(
            "achievements: {{{}}}",
            (1..=9).map(|n| format!("a{n}: A, ")).collect::<String>()
        ),
    ));
    let copies = [1, 4, 7].map(|first| {
        plain(
            folder.path(),
            (first..first + 3).map(|n| format!("{n}\n:save 1\n")).collect(),
        )
    });
    assert!(copies.into_iter().all(|copy| {
        !String::from_utf8(copy.wait_with_output().unwrap().stdout)
            .unwrap()
            .contains("Could not")
    }));
    let files = madang::play::progress::PlayerFiles::of_story(
        madang::host::open_store(Some(folder.path().join("data"))),
        "Test",
        false,
    );
    assert_eq!(files.profile().achievements.len(), 9);
    assert!(files.slots().into_iter().all(|slot| files.read(slot).is_ok()));
}

#[test]
fn a_full_disk_gives_a_message_and_keeps_the_old_save() {
    let folder = folder(FERRY);
    run(folder.path(), &PLAY, "Old\n:save 1\n");
    let script = "ulimit -f 0; printf 'New\\n:save 1\\n:load 1\\n' | \"$0\" play story.yaml --data-dir data";
    let output = Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_madang")])
        .env("LC_ALL", "C")
        .current_dir(folder.path())
        .output()
        .unwrap();
    assert_has(
        &String::from_utf8_lossy(&output.stdout),
        &["Could not save", "1.yaml", "Loaded", "Old, then."],
    );
    assert!(output.status.success());
}

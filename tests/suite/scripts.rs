//! Other scripts, other keyboards, and pictures as other programs save them.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use madang::base::art::{Anchor, Image, Letters, Picture};
use madang::base::text::{Color, Style};
use madang::keys::Key;
use madang::screen::Screen;
use madang::story::Bundle;

use crate::support::player::Player;
use crate::support::{assert_has, folder, load, run, tale, transcript};

#[test]
fn every_letter_of_an_indic_line_has_a_column() {
    for (word, columns) in [("लक्ष्मी", 5), ("বাংলা", 5), ("தமிழா", 5)] {
        let mut player = Player::new(&tale(&format!("- {word}|\n- Next."), ""));
        player.wait(2000).sees(&[&format!("{word}|")]);
        let (x, y) = player.find(word);
        assert_eq!(player.screen.cell(x + columns, y).0, "|");
    }
}

#[test]
fn digits_of_any_script_pick_answer_and_bet() {
    let steps = "- choice: [Tea, {text: Milk, then: Milk it is.}]\n- ask: n\n- You said ${n + 1}.\n- {play: blackjack, with: {chips: 50}}";
    let output = transcript(&tale(steps, "vars: {n: 0}"), &["２", "－४१", "１０"]);
    assert_has(&output, &["Milk it is.", "You said -40.", "> １０", "Hand 2/5"]);
    Player::new(&tale(steps, "vars: {n: 0}"))
        .wait(2000)
        .press(&[Key::Char('２')])
        .wait(2000)
        .sees(&["Milk it is."]);
}

#[test]
fn an_answer_that_is_not_utf_8_is_asked_for_again() {
    let output = transcript(
        &tale("- ask: name\n- Hello, ${name}.", "vars: {name: x}"),
        &[&String::from_utf8_lossy(b"JO\xc3O"), "JOÃO"],
    );
    assert_has(&output, &["not UTF-8", "Hello, JOÃO."]);
}

/// The rows of a file of art, and the style of its first mark.
fn drawn(name: &str, bytes: &[u8]) -> (Vec<String>, Style) {
    let story = load(
        &Bundle::of(&tale(
            "- background: b",
            &format!("backgrounds: {{b: {{art: {name}}}}}"),
        ))
        .with(name, bytes),
    );
    let art = story.catalog.art.iter().next().unwrap().1;
    let Picture::Letters(letters) = &art.frames[0] else {
        panic!("{name} is no text")
    };
    let (columns, rows) = letters.size();
    let mut screen = Screen::new(columns as u16, rows as u16, Default::default());
    screen.frame(|canvas| {
        art.draw(canvas, canvas.area(), Anchor::Center, Default::default());
    });
    (screen.rows(), screen.cell(0, 0).1)
}

#[test]
fn ansi_art_loads_from_dos_with_its_cursor_moves() {
    let rows = |bytes: &[u8]| drawn("a.ans", bytes).0;
    assert_eq!(rows(b"\xc9\xcd\xbb\r\n\xba\xb0\xba\x1aSAUCE00"), ["╔═╗", "║░║"]);
    assert_eq!(rows(b"\xdb\xdb\xdc\xdc"), ["██▄▄"]);
    assert_eq!(rows("\x1b[31m한글".as_bytes()), ["한글"]);
    assert_eq!(rows(b"\xc7\xd1\xb1\xdb"), ["╟╤▒█"]);
    assert_eq!(rows(&[0xdb; 83]), ["█".repeat(80), "███".into()]);
    assert_eq!(
        rows(b"\x1b[?25l\x1b[2Ja\x1b[3Cb\x1b[s\n\nc\x1b[ud\x1b[2;2He\x1b[A\x1b[Df"),
        ["af  bd", " e", "c"]
    );
    assert!(Letters::from_ansi(&"\x1b[60000Cx\n".repeat(99)).unwrap_err().over_limit);

    let style = |name, codes: &str| drawn(name, format!("\x1b[{codes}mx").as_bytes()).1;
    assert_eq!(style("a.ans", "4:3").marks, Style::UNDERLINE);
    assert_eq!(
        (style("a.ans", "31;4;4:0").ink, style("a.txt", "31").ink),
        (Color::indexed(1), Color::indexed(1))
    );
    for orange in [
        "38:2:0:255:128:0",
        "38:2::255:128:0",
        "38:2:255:128:0",
        "38;2;255;128;0;1",
    ] {
        assert_eq!(style("a.ans", orange).ink, Color::rgb([255, 128, 0]), "{orange}");
    }
}

#[test]
fn a_picture_is_known_by_its_content() {
    for format in [ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Png] {
        let mut bytes = Cursor::new(Vec::new());
        RgbImage::from_pixel(16, 8, Rgb([200, 0, 0]))
            .write_to(&mut bytes, format)
            .unwrap();
        let bytes = bytes.into_inner();
        assert_eq!(Image::read(&bytes).unwrap().size(), (16, 8));
        assert!(Image::read(&bytes[..20]).is_err());
        for name in ["a.png", "a.JPG", "a.webp"] {
            load(
                &Bundle::of(&tale(
                    "- background: b",
                    &format!("backgrounds: {{b: {{art: {name}}}}}"),
                ))
                .with(name, &bytes[..]),
            );
        }
    }
}

#[test]
fn page_down_and_end_move_in_long_menus_and_page_up_says_when_it_cannot_go_back() {
    let options: Vec<String> = (1..=60).map(|n| format!("Door {n}.")).collect();
    let mut player = Player::new(&tale(&format!("- choice: [{}]", options.join(", ")), ""));
    player
        .wait(2000)
        .misses("Door 30.")
        .press(&[Key::PageDown, Key::PageDown])
        .misses("Door 1.")
        .press(&[Key::End])
        .sees(&["Door 60."]);
    let mut player = Player::new(&tale("- play: tictactoe", ""));
    player
        .wait(2000)
        .press(&[Key::Enter])
        .wait(2000)
        .press(&[Key::PageUp])
        .sees(&["no going back"]);
}

#[test]
fn the_party_panel_shows_every_member() {
    let cast = "characters: {a: {name: Toad}, b: {stats: {hp: 9}}, c: {stats: {hp: 9}}, d: {stats: {hp: 9}}, e: {name: Mole, stats: {hp: 7}}}";
    let yaml = tale(
        "- background: camp\n- Heads.",
        &format!("{cast}\nbackgrounds: {{camp: {{layout: panels}}}}"),
    );
    Player::new(&yaml.replace("start: first", "start: first, party: [a, b, c, d, e]"))
        .wait(2000)
        .sees(&["Toad", "Mole", "7/7"]);
}

#[test]
fn snake_without_a_goal_in_reach_shows_none_and_is_not_called_lost() {
    let output = transcript(&tale("- {play: snake, with: {goal: 9999}}", ""), &["give_up", "yes"]);
    assert_has(&output, &["Stars 0", "The run is over."]);
    assert!(!output.contains("Stars 0/") && !output.contains("You lose"), "{output}");
}

#[test]
fn a_loop_of_heavy_steps_meets_its_limit_early() {
    let statements = vec![format!("n = n{}", " + 1 - 1".repeat(4) + &" ".repeat(4000) + "+ 0"); 50].join(", ");
    let (code, _, report) = run(
        folder(&tale(&format!("- set: [{statements}]\n- goto: first"), "vars: {n: 0}")).path(),
        &["play", "."],
        "",
    );
    assert_has(&report, &["error[endless-loop]", "its `set` and `call` steps"]);
    assert_eq!(code, 1);
}

#[test]
fn a_list_as_a_variable_is_explained_and_mermaid_is_given_only_what_it_can_draw() {
    assert_has(
        &run(folder(&tale("- ${w}", "vars: {w: [a, b]}")).path(), &["check", "."], "").2,
        &["a variable holds one value"],
    );
    let options: Vec<String> = (1..=501)
        .map(|n| format!("{{text: {n}. Go, then: {{end: other}}}}"))
        .collect();
    let folder = folder(&tale(&format!("- choice: [{}]", options.join(", ")), ""));
    let (code, map, warning) = run(folder.path(), &["graph", "."], "");
    assert_has(&(map + &warning), &["\"1#46; Go\"", "at most 500", "--format dot"]);
    assert_eq!(
        (code, run(folder.path(), &["graph", ".", "--format", "dot"], "").2),
        (0, String::new())
    );
}

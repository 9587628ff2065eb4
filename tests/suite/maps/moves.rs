//! Spots, `enter`, `move`, patrols and hidden things.

use std::rc::Rc;

use madang::keys::Key::{Down, Enter, Left, PageUp, Right, Tab, Up};
use madang::play::progress::SaveSlot;
use madang::story::{Bundle, load};
use madang::ui::Start;

use super::{cell, uses};
use crate::support::player::Player;
use crate::support::{assert_has, context, story, transcript};

/// A hall with a mayor, a walled-off cell, and an exit. `extra` is more keys of the map, and `talk` the mayor's steps.
fn hall(extra: &str, talk: &str) -> String {
    format!(
        "story: {{title: Hall, id: hall, start: start}}
characters: {{guest: {{sprite: G}}, ghost: {{}}}}
endings: {{out: Out}}
events:
  start: [walk: hall, end: out]
  aside: [Elsewhere.]
maps:
  hall:
    grid: |
      ###########
      #@M...w#c.#
      #b....X#.Y#
      ###########
    spots: {{well: w, bench: b, cell: c}}
    things:
      mayor: {{at: M, text: The mayor, then: {talk}}}
      exit: {{at: X, text: Exit, leave: true}}
      bars: {{at: Y, text: Bars, then: [{{walk: hall, at: bench}}]}}
    {extra}"
    )
}

/// The two rows of the hall, as they are drawn, with a character to a cell.
fn rows(player: &Player) -> [String; 2] {
    let (exit_x, exit_y) = player.find("X ");
    [exit_y - 1, exit_y].map(|y| {
        let glyph = |column: i32| player.screen.cell(exit_x + 2 * (column - 6), y).0;
        (1..10)
            .map(glyph)
            .map(|glyph| glyph.chars().find(|c| c.is_ascii_graphic()).unwrap_or('.'))
            .collect()
    })
}

#[test]
fn a_move_goes_cell_by_cell_and_is_undone_when_the_player_has_control() {
    let mut player = Player::new(&hall(
        "",
        "[{move: mayor, to: well}, Here., {move: guest, from: bench, to: mayor}, Both.]",
    ));
    player.tap(Right).wait(200);
    assert_eq!(rows(&player)[0], "@..M.....");
    player.wait(1000).sees(&["Here."]);
    assert_eq!(rows(&player)[0], "@....M...");
    player.press(&[Enter]).wait(1000).sees(&["Both."]);
    assert_eq!(rows(&player), ["@...GM...", ".....X..Y"]);
    player.press(&[Enter]);
    assert_eq!(rows(&player), ["@M.......", ".....X..Y"]);
}

#[test]
fn enter_hurries_a_move_and_one_that_does_not_wait_runs_beside_the_line() {
    let mut player = Player::new(&hall(
        "",
        "[{move: mayor, to: well}, Here., {move: mayor, to: bench, wait: false}, Going.]",
    ));
    player.tap(Right).wait(100).misses("Here.").tap(Enter).wait(1);
    assert_eq!(rows(&player)[0], "@....M...");
    player.wait(1000).tap(Enter).wait(400).sees(&["Going."]);
    assert!(!rows(&player)[1].starts_with('M'));
    assert!(rows(player.wait(1000))[1].starts_with('M'));
}

#[test]
fn only_the_players_place_lasts_and_they_jump_where_there_is_no_way() {
    let yaml = hall("", "[{move: player, to: cell}, Locked up.]");
    let output = transcript(&yaml, &["mayor", "bars", "exit"]);
    assert_has(
        &output,
        &[
            "> mayor\nLocked up.\n1) Bars\n> bars\n1) The mayor - used\n2) Exit\n",
            "== Out ==",
        ],
    );
    let mut player = Player::new(&yaml);
    player.press(&[Right, Enter]);
    assert_eq!(cell(&player), (8, 1));
    assert_eq!(cell(player.press(&[PageUp, PageUp])), (1, 1));
}

#[test]
fn enter_runs_at_each_walk_and_not_on_a_return_or_a_load() {
    let yaml = hall(
        "enter: ['Visit ${visits(hall)}.']",
        "[call: aside, {move: player, to: cell}]",
    );
    let output = transcript(&yaml, &["mayor", ":save 1", ":load 1", "bars"]);
    assert_has(&output, &["Visit 1.", "Elsewhere.", "Visit 2."]);
    assert_eq!(output.matches("Visit").count(), 2, "{output}");
}

#[test]
fn a_save_in_the_middle_of_a_scene_shows_the_same_stage_even_after_an_edit() {
    let yaml = hall(
        "enter: [{move: mayor, to: well}, {move: guest, from: bench, to: exit}, Look.]",
        "Hm.",
    );
    let store = Rc::default();
    let mut player = Player::on(&store, &yaml);
    let staged = rows(player.wait(2000).sees(&["Look."]));
    assert_eq!(staged, ["@....M...", "....GX..Y"]);
    player.app.cx.session.as_mut().unwrap().save(SaveSlot::Quick).unwrap();

    for yaml in [
        yaml.clone(),
        yaml.replace("mayor: {at", "elder: {was: mayor, at")
            .replace("move: mayor", "move: elder"),
    ] {
        let mut loaded = Player::open(context(story(&yaml), store.clone()), Start::Title, Default::default());
        loaded.wait(1000).click("Continue").sees(&["Look."]);
        assert_eq!(rows(&loaded), staged);
    }
}

#[test]
fn the_view_goes_where_it_is_sent_and_comes_back() {
    let yaml = super::room(
        &format!("@A{}Z", ".".repeat(90)),
        "a: {at: A, text: Glass, then: [{move: view, to: z}, Far.]}, z: {at: Z, text: End, leave: true}",
        "",
    );
    let mut player = Player::new(&yaml);
    player
        .misses("Z")
        .press(&[Right])
        .wait(1000)
        .sees(&["Z", "Far."])
        .misses("@");
    player.press(&[Enter]).sees(&["@"]).misses("Z");
}

#[test]
fn a_patrol_goes_round_its_spots_a_cell_for_each_step() {
    let yaml = hall("", "Hm.")
        .replace("text: The mayor,", "text: The mayor, roams: [well, post],")
        .replace("#@M...w", "#@M.p.w")
        .replace("spots: {", "spots: {post: p, ");
    let mut player = Player::new(&yaml);
    let mut columns = Vec::new();
    for key in [Down, Up].repeat(4) {
        columns.push(rows(player.press(&[key]))[0].find('M').unwrap());
    }
    assert_eq!(columns, [2, 3, 4, 5, 4, 3, 4, 5]);
}

#[test]
fn a_hidden_thing_is_found_only_by_walking_into_it_and_paths_go_round_it() {
    let things = "coin: {at: C, text: Loose stone, hidden: true, underfoot: true, then: Clink.}, z: {at: Z, text: End, then: There.}";
    let yaml = super::room("@C.Z\n....", things, "");
    assert_has(&transcript(&yaml, &[]), &["1) Loose stone"]);
    let mut player = Player::new(&yaml);
    player
        .misses("C ")
        .misses("Loose")
        .press(&[Enter, Tab])
        .misses("Loose")
        .press(&[Enter])
        .sees(&["There."]);
    assert_eq!(uses(&player, "coin"), 0);
    player.press(&[Enter]);
    let (x, y) = player.find("@ Z");
    player
        .click_at((x - 2, y))
        .wait(1000)
        .sees(&["Clink."])
        .press(&[Enter, Left])
        .sees(&["C ", "Loose stone"]);

    let mut player = Player::new(&super::room("@C.Z", things, ""));
    player.click("Z").sees(&["Clink."]);
}

#[test]
fn a_mistake_in_a_scene_is_one_diagnostic_with_a_hint() {
    for (extra, talk, expected) in [
        ("", "[{move: mayr, to: well}]", "did you mean `mayor`?"),
        ("", "[{move: mayor, to: wel}]", "did you mean `well`?"),
        ("", "[{move: ghost, to: well}]", "give that character a `sprite`"),
        ("", "[move: mayor]", "`to`"),
        ("", "[{move: view, to: well, facing: up}]", "takes no `facing`"),
        ("", "[{move: mayor, facing: lefft}]", "did you mean `left`?"),
        ("light: yes", "Hm.", "number"),
        ("tiles: {b: {wall: true}}", "Hm.", "a spot is floor"),
        ("tiles: {b: {encounters: {every: [9, 3], then: Hm.}}}", "Hm.", "[3, 9]"),
        ("", "Hm., roams: [cell]", "cannot get to the spot `cell`"),
    ] {
        let report = load(&Bundle::of(&hall(extra, talk))).unwrap_err().to_string();
        assert_has(&report, &[expected]);
        assert_eq!(report.matches("error[").count(), 1, "{report}");
    }
    let outside = hall("", "Hm.").replace("[Elsewhere.]", "[{move: player, to: well}]");
    assert_has(
        &load(&Bundle::of(&outside)).unwrap_err().to_string(),
        &["only in a map's own steps"],
    );
}

#[test]
fn a_story_that_has_a_character_called_move_still_has_them_speak() {
    let yaml = crate::support::tale("- move: Hello.", "characters: {move: {name: Mo}}");
    assert_has(&transcript(&yaml, &[]), &["Mo: Hello."]);
}

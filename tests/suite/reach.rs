//! Getting about a map: by menu as by arrows, through doors and wide exits, and round roamers.

use madang::keys::Key::{Down, Enter, Left, Right, Tab, Up};
use madang::rules::world::Point;

use crate::support::player::Player;
use crate::support::{assert_has, tale, transcript};

/// One entry of `maps`.
fn map(id: &str, rows: &[&str], things: &str) -> String {
    format!(
        "  {id}:\n    grid: \"{}\"\n    things: {{{things}}}\n",
        rows.join("\\n")
    )
}

/// A story that walks the map `a`, and then says what `steps` has come to.
fn walking(maps: &[String]) -> String {
    tale(
        "- walk: a\n- Out after ${steps}.",
        &format!("vars: {{steps: 0}}\nmaps:\n{}", maps.concat()),
    )
}

fn cell(player: &Player) -> Point {
    player.session().state().walk().unwrap().stand.cell
}

const EXIT: &str = "exit: {at: E, text: Exit, leave: true}";

/// A thing underfoot, whose id is its letter on the grid.
fn grass(letter: char, steps: &str) -> String {
    format!("{letter}: {{at: {letter}, text: Grass {letter}, underfoot: true, then: [{steps}]}}")
}

#[test]
fn a_menu_crosses_a_chequered_field_and_every_patch_has_its_say() {
    let things = [
        grass('x', "set: steps += 1"),
        grass('y', "set: steps += 1, Rustle."),
        EXIT.into(),
    ]
    .join(", ");
    let yaml = walking(&[map("a", &["@xyxyxy.E", ".yxyxyx.."], &things)]);
    assert_has(
        &transcript(&yaml, &["Grass x", "Exit"]),
        &["Rustle.", "Rustle.", "Rustle.", "Out after 6."],
    );
    Player::new(&yaml)
        .press(&[Right, Tab])
        .click("Exit")
        .read_until("Out after 6.");
}

#[test]
fn a_menu_reaches_the_far_one_of_two_rivers() {
    let yaml = walking(&[map(
        "a",
        &["E.x....@x."],
        &format!("{}, {EXIT}", grass('x', "set: steps += 1")),
    )]);
    assert_has(&transcript(&yaml, &["Grass x", "Exit"]), &["Out after 2."]);
}

#[test]
fn a_journey_ends_where_its_way_shuts() {
    let gate = "gate: {at: G, text: Gate, if: steps > 1, then: [Shut.]}";
    let yaml = walking(&[map(
        "a",
        &["@x.x.xGE"],
        &format!("{}, {gate}, {EXIT}", grass('x', "set: steps += 1")),
    )]);
    let said = transcript(&yaml, &["Grass x", "Exit"]);
    assert!(said.ends_with("1) Grass x - used\n2) Gate\n"), "{said}");
}

#[test]
fn a_door_puts_the_player_on_the_side_that_leads_on() {
    let door = |to: &str| format!("door: {{at: D, text: Door, then: [{{walk: {to}, at: door}}]}}");
    for (town, outside) in [
        ([".#####..", ".#   #..", ".##D##..", "...@...E"], (3, 3)),
        (["####....", "#  D.@..", "####....", ".......E"], (4, 1)),
        (["...@...E", ".##D##..", ".#   #..", ".#####.."], (3, 0)),
    ] {
        let maps = [
            map("a", &town, &format!("{}, {EXIT}", door("b"))),
            map("b", &["...", "#D#"], &door("a")),
        ];
        let mut player = Player::new(&walking(&maps));
        player.press(&[Tab]).click("1. Door").press(&[Tab]).click("1. Door");
        assert_eq!(cell(&player), outside);
    }
}

#[test]
fn a_wide_exit_keeps_the_place_along_it_and_leads_back() {
    for (underfoot, arrival) in [(true, (0, 2)), (false, (1, 2))] {
        let exit =
            |to: &str| format!("way: {{at: W, text: Way, underfoot: {underfoot}, then: [{{walk: {to}, at: way}}]}}");
        let west = map(
            "a",
            &["E..W", "...W", "@..W", "...W"],
            &format!("{}, {EXIT}", exit("b")),
        );
        let mut player = Player::new(&walking(&[west, map("b", &["W...", "W...", "W..."], &exit("a"))]));
        player.press(&[Right; 3]);
        assert_eq!(cell(&player), arrival);
        player.press(&[Up, Up, Up, Down, Left]);
        assert_eq!(cell(&player), (3 - arrival.0, 1));
    }
}

#[test]
fn the_list_leads_round_a_roamer() {
    let bat = "bat: {at: B, text: Bat, roams: wander, then: [set: steps += 1]}";
    for column in 2..9 {
        let middle = format!("@{}B{}E", ".".repeat(column), ".".repeat(10 - column));
        let floor = ".".repeat(13);
        let rows = [&floor, &floor, &floor, &middle, &floor, &floor, &floor].map(String::as_str);
        let mut player = Player::new(&walking(&[map("a", &rows, &format!("{EXIT}, {bat}"))]));
        player.press(&[Tab, Enter]).wait(3000).sees(&["Out after 0."]);
    }
}

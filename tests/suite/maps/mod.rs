//! Maps: walks as menus, steering across the screen, roamers, and saves.

mod encounters;
mod figures;
mod moves;
mod tiled;
mod tiled_picture;
#[path = "../../../benches/large/twins.rs"]
mod twins;
#[path = "../../../benches/large/world.rs"]
mod world;

use std::rc::Rc;

use madang::base::diagnostic::Code;
use madang::check::{self, Budget};
use madang::keys::Key::{Char, Down, Enter, Left, PageUp, Right, Tab, Up};
use madang::keys::{Input, Key};
use madang::play::progress::{Memory, SaveSlot};
use madang::story::{Bundle, load};
use madang::ui::Start;
use madang::ui::plain::Plain;

use crate::support::player::Player;
use crate::support::{assert_has, context, folder, run, story, transcript, transcript_on};

const YARD: &str = "story: {title: Yard, start: start, party: [me, pal]}
characters: {me: {}, pal: {name: Pal, talk: {pal: Nice yard.}}}
items: {key: {name: Key}}
cheats: {sand: {code: sand, only: lane, then: Sand everywhere.}}
endings: {out: Out}
maps:
  yard:
    title: The Yard
    grid: |
      #########
      #@..T.#.#
      #.~...D>#
      #########
    tiles:
      \"~\": {wall: true, color: blue}
    things:
      toad: {at: T, text: Granny Toad, then: ['Croak ${visits(yard.toad)}.', give: key]}
      door: {at: D, text: A door, if: has(key), locked: It needs a key, once: true, then: The key turns.}
      gate: {at: '>', text: The gate, underfoot: true, then: [{walk: lane, at: back}]}
  lane:
    title: The Lane
    grid: '<..B'
    things:
      back: {at: '<', text: The yard, underfoot: true, then: [{walk: yard, at: gate}]}
      bus: {at: B, text: The bus, leave: true}
events:
  start: [walk: yard, Off you go., end: out]";

/// A story of one map, which ends when that is left.
fn room(grid: &str, things: &str, rest: &str) -> String {
    let grid = grid.replace('\n', "\n      ");
    format!(
        "story: {{title: Room, start: start}}\nendings: {{out: Out}}\nmaps:\n  room:\n    grid: |\n      {grid}\n    \
        things: {{{things}}}\nevents:\n  start: [walk: room, end: out]\n{rest}"
    )
}

fn cell(player: &Player) -> (i32, i32) {
    player.session().state().walk().unwrap().stand.cell
}

/// How often a thing has been used.
fn uses(player: &Player, thing: &str) -> i64 {
    let story = &player.session().story;
    let (place, _) = story
        .places
        .iter()
        .find(|(_, place)| place.name.as_deref() == Some(thing))
        .unwrap();
    player.session().world().visits[place]
}

/// One press, the keyboard's delay, and then its repeats for some time.
fn hold(player: &mut Player, key: Key, millis: u64) {
    player.tap(key).wait(400);
    for _ in 0..millis / 30 {
        player.tap(key).wait(30);
    }
}

#[test]
fn a_walk_is_a_menu_of_the_things_in_reach() {
    let output = transcript(YARD, &["door", "toad", "door", "gate", "back", "gate", "/sand", "bus"]);
    assert_has(
        &output,
        &[
            "[The Yard]\n1) Granny Toad\n-) A door (It needs a key)\n> door",
            "Croak 1.\n[Gained: Key]\n1) Granny Toad - used\n2) A door\n",
            "The key turns.\n1) Granny Toad - used\n2) The gate\n> gate\n[The Lane]\n1) The yard\n2) The bus\n",
            "> back\n[The Yard]\n1) Granny Toad - used\n2) The gate - used\n",
            "Sand everywhere.",
            "Off you go.\n== Out ==",
        ],
    );
}

#[test]
fn what_is_underfoot_is_crossed_only_by_using_it_and_is_then_still_an_option() {
    let things = "mud: {at: m, text: Mud, underfoot: yes, then: Squelch.}, a: {at: A, text: A}, b: {at: B, text: B}";
    let output = transcript(&room("A@mm.B", things, ""), &["mud", "b"]);
    assert_has(
        &output,
        &["1) Mud\n2) A\n> mud\nSquelch.\n1) Mud - used\n2) A\n3) B\n> b\n1) Mud - used\n2) B - used\n"],
    );
}

#[test]
fn the_first_thing_that_is_there_counts_and_a_goto_names_an_event() {
    let things = "egg: {at: E, text: Egg, once: yes}, hen: {at: E, text: Hen, goto: hen}";
    let output = transcript(&room("@E", things, "  hen: [Cluck., end: out]"), &["egg", "hen"]);
    assert_eq!(output, "1) Egg\n> egg\n1) Hen\n> hen\nCluck.\n== Out ==\n");
}

#[test]
fn a_map_remembers_where_the_player_stood_and_the_nearest_side_is_by_the_way_round() {
    let things = "lever: {at: L, text: Lever, then: [set: shut = yes]}, gate: {at: G, text: Gate, if: shut},
      east: {at: E, text: East, goto: start}, west: {at: W, text: West}";
    let yaml = room("W.L.E\n@.G..", things, "vars: {shut: no}");
    assert_has(
        &transcript(&yaml, &["lever"]),
        &["> lever\n1) Lever - used\n2) Gate\n3) West\n"],
    );
    assert_has(
        &transcript(&yaml, &["east", "lever", "east"]),
        &["> lever\n1) Lever - used\n2) Gate\n3) East - used\n> east\n1) Lever - used\n2) Gate\n3) East - used\n"],
    );
}

#[test]
fn maps_are_crossed_for_ever_and_a_called_event_walks_within_a_walk() {
    let moves = [&["toad", "door", "gate"][..], &["back", "gate"].repeat(150), &["bus"]].concat();
    assert!(transcript(YARD, &moves).ends_with("== Out ==\n"));
    let rest = "  dream: [walk: cloud, Awake.]\n---\nmaps: {cloud: {grid: '@S', things: {star: {at: S, text: Star, leave: yes}}}}";
    let yaml = room("@B", "bed: {at: B, text: Bed, then: [call: dream]}", rest);
    assert_has(
        &transcript(&yaml, &["bed", "star"]),
        &["> bed\n1) Star\n> star\nAwake.\n1) Bed - used\n"],
    );
}

#[test]
fn a_playthrough_fails_on_a_thing_out_of_reach_and_the_graph_shows_exits() {
    let folder = folder(&format!("{}\nplaythroughs: {{rash: {{moves: [choose: gate]}}}}", YARD));
    let (code, _, report) = run(folder.path(), &["test", "."], "");
    assert!(code == 1 && report.contains("`gate` is out of reach"), "{report}");
    let graph = run(folder.path(), &["graph", "."], "").1;
    assert_has(
        &graph,
        &[
            "map0[[\"map#58; The Yard",
            "event0 --> map0",
            "map0 -->|\"The gate\"| map1",
            "map1 -->|\"The bus\"| ending0",
        ],
    );
    assert!(!graph.contains("Granny"), "{graph}");
}

#[test]
fn a_grid_as_people_save_it_is_the_same_grid_and_a_mistake_has_its_column() {
    let things = "나무: {at: 나, text: 나무}, exit: {at: '>', text: Exit, leave: yes}";
    let clean = room("#@ 나#\n#..#\n####>", things, "");
    let untidy = format!(
        "\u{feff}{}",
        clean
            .replace("#..#\n", "#..#  \t\n")
            .replace("@ ", "@\u{3000}")
            .replace('\n', "\r\n")
    );
    assert_eq!(transcript(&untidy, &["1"]), transcript(&clean, &["1"]));
    let rejected = load(&Bundle::of(&clean.replace("#..#", "#나\t#"))).unwrap_err();
    assert_has(
        &rejected.to_string(),
        &["there is a tab in this grid", "story.yaml:7:9"],
    );
}

#[test]
fn limits_are_refused_just_beyond_them() {
    let refusal = |yaml: &str| load(&Bundle::of(yaml)).err().map(|rejected| rejected.faults[0].code);
    let grid = |columns: usize, rows: usize| format!("@T{}", vec![".".repeat(columns); rows].join("\n").split_off(2));
    let things = |count: usize| {
        let things: Vec<String> = (0..count).map(|n| format!("t{n}: {{at: T, text: T}}")).collect();
        things.join(", ")
    };
    assert_eq!(refusal(&room(&grid(256, 256), &things(1000), "")), None);
    for (columns, rows, count) in [(257, 1, 1), (2, 257, 1), (2, 1, 1001)] {
        assert_eq!(
            refusal(&room(&grid(columns, rows), &things(count), "")),
            Some(Code::Limit)
        );
    }
}

#[test]
fn the_screen_shows_the_grid_names_what_is_ahead_and_sleeps_while_still() {
    let mut player = Player::new(YARD);
    player.sees(&[
        "The Yard",
        "@ ",
        "~~",
        "T ",
        "▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀",
        "Walk",
        "Tab Nearby",
        "T Talk",
    ]);
    player.press(&[Right]).sees(&["Granny Toad", "P @"]).misses("Enter");
    player
        .press(&[Char('l'), Char('ㄴ'), Char('d'), Char('D'), Right])
        .sees(&["It needs a key"]);
    assert_eq!(cell(&player), (5, 2));
    player
        .press(&[Up, Enter])
        .sees(&["Croak 1."])
        .press(&[Enter])
        .wait(5000)
        .sees(&["Granny Toad", "Enter"]);
    player.paint();
    assert!(player.sent.is_empty() && player.app.deadline().is_none());
    player
        .press(&[Char('t'), Enter])
        .sees(&["Nice yard.", "@"])
        .press(&[Enter, Down, Left, Left]);
    player.press(&[PageUp]).sees(&["Nice yard."]);
    assert_eq!(cell(&player), (5, 1));
}

#[test]
fn a_held_key_walks_evenly_stops_at_once_and_uses_a_thing_once() {
    let corridor = format!("@{}T", ".".repeat(30));
    for then in ["[First., Second.]", "[]", "[choice: [One, Two]]", "[wait: 0.2]"] {
        let mut player = Player::new(&room(&corridor, &format!("t: {{at: T, text: T, then: {then}}}"), ""));
        hold(&mut player, Right, 900);
        assert_eq!(cell(&player), (11, 0));
        assert_eq!(cell(player.wait(2000)), (11, 0));
        hold(&mut player, Right, 4000);
        assert_eq!(cell(&player), (30, 0));
        assert_eq!(uses(&player, "t"), 1);
        assert_eq!(player.text().contains("First."), then.contains("First"));
    }
    let mut player = Player::new(&room("@T", "t: {at: T, text: T}", ""));
    hold(&mut player, Right, 900);
    assert_eq!(uses(player.wait(1000), "t"), 1);
    player.tap(Right).wait(300).tap(Right).wait(300);
    assert_eq!(uses(&player, "t"), 3);
}

#[test]
fn a_few_taps_that_come_together_all_count_and_a_flood_does_not() {
    let mut player = Player::new(&room(&format!("@{}T", ".".repeat(30)), "t: {at: T, text: T}", ""));
    for _ in 0..50 {
        player.tap(Right);
    }
    assert_eq!(cell(player.wait(3000)), (3, 0));
}

#[test]
fn a_click_and_the_list_walk_there_by_the_shortest_way() {
    let mut player = Player::new(YARD);
    let (x, y) = player.find("D");
    player
        .input(Input::Press(x - 1, y))
        .input(Input::Release(x - 1, y))
        .wait(230);
    assert_eq!(cell(&player), (5, 2));
    player
        .press(&[Tab])
        .sees(&["1. Granny Toad", "It needs a key"])
        .press(&[Char('1')])
        .sees(&["Croak 1."])
        .press(&[Enter]);
    player
        .wait(5000)
        .click("D ")
        .sees(&["The key turns."])
        .press(&[Enter, Tab, Char('2')])
        .sees(&["The Lane"]);
    player.write("sand").wait(1000).sees(&["Sand everywhere."]);
}

#[test]
fn the_view_follows_the_player_and_shows_more_on_a_larger_terminal() {
    let mut player = Player::new(&room(
        &format!("A@{}B", ".".repeat(70)),
        "a: {at: A, text: a}, b: {at: B, text: b}",
        "",
    ));
    player
        .sees(&["A @"])
        .misses("B")
        .resize(200, 60)
        .sees(&["A @", "B"])
        .resize(80, 24);
    hold(&mut player, Right, 5500);
    player.sees(&["@", "B"]).misses("A");
}

#[test]
fn a_chaser_comes_round_walls_keeps_still_for_three_steps_and_lets_the_player_by() {
    let things = "wolf: {at: W, text: Wolf, roams: chase, then: Snap.}, exit: {at: E, text: Exit, leave: yes}";
    let mut player = Player::new(&room("@.#W\n..#.\n....\nE###", things, ""));
    let dice = player.session().state().now.dice.clone();
    player
        .press(&[Right, Left, Right, Left, Right])
        .misses("Snap.")
        .press(&[Left, Right])
        .sees(&["Snap."])
        .press(&[Enter]);
    player.press(&[Left, Right, Left]);
    assert_eq!(uses(&player, "wolf"), 1);
    assert_eq!(player.session().state().now.dice, dice);
    player.read_until("@").press(&[Right, Down]);
    assert_eq!(uses(&player, "wolf"), 2);

    let mut player = Player::new(&room("@W..E", things, ""));
    player.press(&[Right, Enter, Right, Right, Right, Right]).sees(&["Out"]);
    assert_has(
        &transcript(&room("@W..E", things, ""), &["exit"]),
        &["1) Wolf\n2) Exit"],
    );
}

#[test]
fn a_save_holds_the_cell_and_survives_a_redrawn_map() {
    let store = Rc::new(Memory::default());
    let mut player = Player::on(&store, YARD);
    player.press(&[Right, Right, Right, Enter, Down, Right, Right]);
    player.app.cx.leave_game();
    let cell_after_loading = |yaml: &str| {
        let mut cx = context(story(yaml), store.clone());
        cx.load(SaveSlot::Auto.into()).unwrap();
        let state = cx.session.as_ref().unwrap().state();
        let items: i64 = state.now.world.items.iter().map(|(_, count)| count).sum();
        assert_eq!(items, 1, "the key is kept");
        state.walk().unwrap().stand.cell
    };
    assert_eq!(cell_after_loading(YARD), (5, 2));

    let walled = YARD.replace("#.~...D>#", "#.~..#D>#");
    assert_eq!(cell_after_loading(&walled), (3, 1));

    let lines: Vec<&str> = walled.lines().filter(|line| !line.contains("toad")).collect();
    let without_toad = lines
        .join("\n")
        .replace("..T.", "....")
        .replace("#D>", "#.>")
        .replace("#@..", "#@D.");
    assert_eq!(cell_after_loading(&without_toad), (1, 1));

    let renamed = YARD
        .replace("yard", "garden")
        .replace("    title: The Yard", "    was: yard");
    assert_eq!(cell_after_loading(&renamed), (5, 2));
}

#[test]
fn a_line_that_is_edited_away_goes_back_only_to_before_its_thing() {
    let store = Rc::new(Memory::default());
    let asking = YARD.replace("then: The key turns.", "then: [choice: [Push, Pull]]");
    transcript_on(&store, &asking, &["toad", "door"]);
    let mut cx = context(story(YARD), store);
    let caveats = cx.load(SaveSlot::Auto.into()).unwrap();
    assert_has(
        &Plain::new(cx, Start::Game(caveats)).take_output(),
        &["earlier point", "1) Granny Toad - used\n2) A door\n"],
    );
}

#[test]
fn a_world_of_many_maps_is_proven_and_a_key_behind_its_own_door_is_found() {
    let verdict = |misplaced| {
        let story = story(&world::yaml(16, misplaced));
        // A world this small would be tried as a whole first, which only takes time.
        let findings = check::explore(
            &story,
            Budget {
                trial: 0,
                ..Budget::of(&story)
            },
            &mut |_| {},
        );
        (
            findings.verdict(),
            findings
                .faults
                .into_iter()
                .find(|fault| fault.is_error())
                .map(|fault| fault.message),
        )
    };
    assert_eq!(
        verdict(None),
        ("No soft-lock, dead end or unreachable part: proven.".into(), None)
    );
    assert_has(
        &verdict(Some(7)).1.unwrap(),
        &["the player can never have `key_7`, which `door` asks for"],
    );
}

#[test]
fn a_walk_stops_once_short_of_a_roamer_that_it_cannot_avoid() {
    let things = "wolf: {at: W, text: Wolf, roams: chase, then: Snap.}, exit: {at: E, text: Exit, leave: yes}";
    let mut player = Player::new(&room("@....W.E", things, ""));
    player.press(&[Tab, Char('2')]).wait(2000).sees(&["In the way: Wolf."]);
    assert_eq!(uses(&player, "wolf"), 0);
    player.press(&[Tab, Char('2')]).wait(2000).sees(&["Snap."]);
}

//! Coming back to a story: named saves, the backlog, chapters and the routes taken.

use std::rc::Rc;

use madang::keys::Key::{Char, Down, End, Enter, Esc, F, Up};
use madang::play::progress::Memory;
use madang::screen::Look;
use madang::ui::Start;

use crate::support::player::Player;
use crate::support::{assert_has, context, story, tale, transcript_on};

const ROAD: &str = "story: {id: road, title: Road, start: gate}
characters: {ann: {name: Ann}}
endings: {home: Home, lost: Secret End}
events:
  gate:
    title: The Gate
    steps:
      - chapter: Setting Out
      - ann: Which way?
      - choice:
          - {text: Uphill, then: [set: gold += 5, {choice: [Run, Secret crawl]}], goto: climb}
          - {text: Secret door, goto: cellar}
  climb: [Up., goto: top]
  top:
    title: The Top
    steps:
      - chapter: The Summit
      - You have ${gold}.
      - choice: [{text: Go home, then: [set: gold += 1, end: home]}, {text: Secret leap, then: {end: lost}}]
  cellar: {title: Secret Cellar, steps: [Dark., goto: top]}
";

/// A store in which the road has been played to its end, by the way uphill.
fn finished() -> Rc<Memory> {
    let store = Rc::default();
    assert_has(
        &transcript_on(&store, ROAD, &["Uphill", "Run", "Go home"]),
        &["-- Setting Out --", "-- The Summit --", "== Home =="],
    );
    store
}

/// A player at the title screen of a story.
fn title(store: &Rc<Memory>, yaml: &str) -> Player {
    let mut player = Player::open(context(story(yaml), store.clone()), Start::Title, Look::default());
    player.wait(1000);
    player
}

#[test]
fn after_an_ending_a_chapter_starts_again_with_what_the_player_then_had() {
    let mut player = title(&finished(), ROAD);
    player.misses("Continue").click("Chapters");
    assert_has(&player.text(), &["Setting Out", "The Summit"]);
    player
        .click("The Summit")
        .sees(&["The Summit", "You have 5."])
        .wait(3000)
        .misses("The Summit");
    player.press(&[Enter]).menu("Title screen").sees(&["Continue"]);
}

#[test]
fn chapters_follow_edits_and_are_offered_in_plain_play() {
    let store = finished();
    let edited = ROAD.replace("The Summit", "The Peak");
    let played = transcript_on(&store, &edited, &[":chapters", "The Peak", ":chapters"]);
    assert_has(
        &played,
        &[
            "type :chapters",
            "1) Setting Out\n2) The Peak\n3) Back",
            "-- The Peak --",
            "You have 5.",
            "2) The Peak\n3) Back",
        ],
    );
    assert_has(
        &transcript_on(
            &store,
            &ROAD.replace("- chapter: The Summit", "- checkpoint"),
            &[":chapters"],
        ),
        &["1) Setting Out\n2) Back"],
    );
}

#[test]
fn the_route_map_shows_where_untried_choices_lie_and_spoils_none() {
    let store = finished();
    let mut player = title(&store, ROAD);
    let rows = [
        "│ Setting Out          │",
        "│ 2 of 4 options tried │",
        "▼",
        "│ The Summit           │",
        "├─◆ The Top",
        "│   · Go home → ★ Home",
        "│   · ? Not tried yet",
        "├─▶ ★ Home",
        "╰─▶ ? An ending that you have not found",
        "Endings found: 1 of 2",
    ];
    // Both ways from the gate lead to the summit, so that menu is no fork.
    assert_has(&player.click("Routes").misses("Secret").misses("Uphill").text(), &rows);
    let played = transcript_on(&store, ROAD, &["Secret door", ":routes"]);
    assert_has(
        &played,
        &[
            "-- Setting Out -- 3 of 4 options tried\n  → The Summit\n",
            "  The Top:\n    Go home → ★ Home\n",
        ],
    );
}

#[test]
fn the_route_chart_has_the_choices_that_decide_an_ending_and_marks_chapters_not_seen() {
    let yaml = "story: {id: tea, title: Tea, start: a}
vars: {love: 0}
endings: {wed: Wed, alone: Alone}
events:
  a:
    - chapter: Morning
    - choice: [Green tea, Black tea]
    - choice: [{text: Smile, then: [set: love += 1]}, Frown]
    - choice: [{text: Stay, goto: b}, {text: Sail, goto: c}]
  b: [chapter: Evening, {if: love > 0, then: {end: wed}}, end: alone]
  c: [chapter: Secret Voyage, end: alone]";
    let store = Rc::default();
    transcript_on(&store, yaml, &["Green", "Smile", "Stay"]);
    let played = transcript_on(&store, yaml, &[":routes"]);
    let chart = played.rsplit_once("-- Morning --").unwrap().1;
    assert_has(
        chart,
        &[
            "Smile\n    ? Not tried yet",
            "Stay → Evening",
            "? A chapter that you have not seen",
            "★ Wed",
        ],
    );
    assert!(!chart.contains("Green") && !chart.contains("Secret"), "{chart}");
}

#[test]
fn the_backlog_comes_back_with_a_save_even_after_an_edit() {
    let store = Rc::default();
    transcript_on(&store, ROAD, &["Uphill", "Run", ":save 1"]);
    let mut player = title(&store, &ROAD.replace("You have", "You hold").replace("Up.", "Higher."));
    let backlog = player
        .click("Load")
        .click("Slot 1")
        .press(&[F(2)])
        .misses("You have")
        .text();
    assert_has(
        &backlog,
        &[
            "Setting Out",
            "Ann: Which way?",
            "▶ Uphill",
            "[+5 gold]",
            "▶ Run",
            "Up.",
            "The Summit",
            "You hold 5.",
        ],
    );
    assert_has(
        &transcript_on(&store, ROAD, &[":load 1", ":backlog"]),
        &["> :backlog\n-- Setting Out --\nAnn: Which way?\n> Uphill\n"],
    );
}

#[test]
fn saves_are_named_and_deleted_and_there_is_always_another_slot() {
    let store = Rc::default();
    let saves: Vec<String> = (1..=9).map(|slot| format!(":save {slot} take: {slot}")).collect();
    let mut input: Vec<&str> = saves.iter().map(String::as_str).collect();
    input.push(":load");
    let listed = transcript_on(&store, ROAD, &input);
    assert_has(&listed, &["9: \"take: 9\", "]);

    let mut player = Player::on(&store, ROAD);
    player
        .menu("Save")
        .sees(&["Slot 1  take: 1"])
        .click("Slot 10")
        .menu("Save")
        .sees(&["Slot 11"])
        .press(&[End, Up, Char('r')]);
    player.write("문 앞에서").press(&[Enter]).sees(&["Slot 10  문 앞에서"]);
    player
        .press(&[Char('d')])
        .sees(&["will be deleted: Slot 10, 문 앞에서"])
        .press(&[Enter])
        .sees(&["문 앞에서"]);
    player
        .press(&[Char('d'), Down, Enter])
        .misses("문 앞에서")
        .misses("Slot 11")
        .press(&[Esc]);

    let played = transcript_on(&store, ROAD, &[":delete 2", ":delete 2", ":load 2", ":load 2.backup"]);
    assert_has(
        &played,
        &[
            "Deleted: Slot 2",
            "There is no save",
            "There is no save",
            ":load 2.backup",
            "Loaded: Slot 2",
        ],
    );
}

#[test]
fn a_chapter_whose_title_has_alternatives_is_seen_once_played() {
    let yaml = tale("- choice: [Go, Run]\n- chapter: <cycle>Dawn|Dusk</cycle>", "");
    let store = Rc::default();
    transcript_on(&store, &yaml, &["Go"]);
    let played = transcript_on(&store, &yaml, &[":routes"]);
    assert!(played.contains("-- Dawn") && !played.contains("not seen"), "{played}");
}

#[test]
fn what_a_game_told_after_the_line_on_screen_stays_in_a_loaded_backlog() {
    let steps = "- join: ann\n- play: battle\n  with: {enemies: ox}\n  during: [{if: game.turn > 1, then: [Look out., summon: ox, choice: [A, B]]}]";
    let yaml = tale(
        steps,
        "characters: {ann: {stats: {hp: 9}}}\nenemies: {ox: {stats: {hp: 9}}}",
    );
    let store = Rc::default();
    transcript_on(&store, &yaml, &["Defend", ":save 1"]);
    for yaml in [yaml.clone(), yaml.replace("Look out", "Beware")] {
        let played = transcript_on(&store, &yaml, &[":load 1", ":backlog"]);
        let (_, backlog) = played.split_once("> :backlog").unwrap();
        assert_has(backlog, &["Look out.", "joins the fight"]);
        assert_eq!(backlog.matches("Look out.").count(), 1, "{backlog}");
    }
}

//! A game inside a battle.

use std::rc::Rc;

use madang::keys::Key::{Char, Enter};
use madang::play::progress::Memory;
use madang::screen::Look;

use super::assert_passes;
use crate::explorer::explore;
use crate::support::player::Player;
use crate::support::{assert_has, context, example, story, tale, transcript, transcript_of, transcript_on};

/// A duel with a foe of some speed, who always insists on tic-tac-toe.
fn duel(foe_speed: i64, moves: &str) -> String {
    let steps = "- play: battle\n  with: {enemies: imp}\n  during: [{after: skill, then: Landed.}]\n  lose: Lost.";
    let rest = format!(
        "characters:
  ann: {{name: Ann, stats: {{hp: 200, mp: 9, attack: 10, speed: 5}}, skills: [pray]}}
skills:
  dare:
    name: Dare
    status: poison
    power: 100
    play: tictactoe
    with: {{level: easy}}
    strength: {{win: 0, draw: 50, lose: 1000 / score}}
  pray: {{name: Pray, heal: 10, cost: 1, play: snake, with: {{goal: game.turn + 1}}, strength: {{win: score * 100, lose: -5}}}}
enemies:
  imp: {{name: Imp, stats: {{hp: 500, attack: 10, speed: {foe_speed}}}, tactics: [skill: dare]}}
cheats:
  three: {{code: three in a row, only: tictactoe, outcome: win}}
  away: {{code: go away, then: [end: other]}}
playthroughs:
  test:
    moves: [{moves}]"
    );
    tale(steps, &rest).replace("start: first", "start: first, party: ann")
}

#[test]
fn the_outcome_and_the_score_decide_how_much_of_the_skill_comes() {
    assert_passes(&duel(
        1,
        "choose: attack, outcome: win, see: Imp's Dare misses, expect: ann.hp == 200",
    ));
    assert_passes(&duel(
        1,
        "choose: attack, {outcome: lose, score: 1}, see: Ann is poisoned, expect: ann.hp <= 110",
    ));
    let prayer = "choose: attack, {outcome: lose, score: 1}, choose: skill, choose: pray, see: of 3, {outcome: win, score: 3}, \
                  see: recovers 30 HP, see: Landed.";
    assert_passes(&duel(1, prayer));
}

#[test]
fn until_the_player_has_moved_an_outcome_settles_the_battle() {
    assert_passes(&duel(9, "see: Top row, outcome: win, see: == Done =="));
    assert_passes(&duel(
        9,
        "choose: center, outcome: win, see: Dare misses, outcome: flee, see: == Done ==",
    ));
}

#[test]
fn it_shows_its_rules_once_and_no_card_and_the_battle_waits_for_it() {
    let played = transcript(
        &duel(1, "").replace("- play: battle", "- set: ann.hp = 150\n    - play: battle"),
        &["skill", "pray", "Give up", "yes", "/three in a row", "attack", ":rules"],
    );
    assert_has(
        &played,
        &[
            "Ann uses Pray.\n[Snake]",
            "Ann's Pray misses.\nLanded.\nImp uses Dare.\n[Tic-tac-toe]\nTake turns",
            "Dare misses",
        ],
    );
    assert_has(&played, &["> attack", "[Tic-tac-toe]\nTop row", "> :rules\nTake turns"]);
    assert!(!played.contains("You win") && !played.contains("You lose"), "{played}");
    assert_has(&transcript(&duel(9, ""), &["/go away"]), &["== Other =="]);
}

#[test]
fn a_save_in_the_middle_of_it_goes_on_also_after_the_skill_is_renamed() {
    let store = Rc::default();
    let yaml = duel(1, "");
    transcript_on(&store, &yaml, &["attack", "center", ":save 1"]);
    let renamed = yaml
        .replace("  dare:\n", "  taunt:\n    was: dare\n")
        .replace("skill: dare", "skill: taunt");
    for edition in [yaml, renamed] {
        let loaded = transcript_on(&store, &edition, &[":load 1", "/three in a row"]);
        assert_has(
            &loaded,
            &["Loaded: Slot 1\nTop row", ", O, ", "Dare misses", "Ann's turn"],
        );
    }
}

#[test]
fn check_finds_its_faults_and_the_cheats_that_work_only_there() {
    let story = story(&duel(9, "").replace("outcome: win}", "then: Psst.}"));
    let findings = explore(&story);
    let messages: Vec<&str> = findings.faults.iter().map(|fault| fault.message.as_str()).collect();
    assert!(
        messages.iter().any(|message| message.contains("division by zero")),
        "{messages:?}"
    );
    assert!(
        messages
            .iter()
            .all(|message| !message.contains("no route reaches this step")),
        "{messages:?}"
    );
}

#[test]
fn it_is_in_and_out_within_half_a_second_with_the_gauges_in_view() {
    let cx = context(example("duel"), Rc::new(Memory::default()));
    let mut player = Player::begin(cx, Look::default());
    player
        .read_until("Pim's turn")
        .wait(500)
        .press(&[Char('2'), Char('1')])
        .sees(&["Rules: Strike"]);
    player
        .wait(500)
        .tap(Enter)
        .sees(&["Strike", "Pim uses Ladle Swing.", "Pim", "34/34"])
        .misses("Foes");
    let ticks = |player: &Player| player.session().controller().situation(player.session().state());
    let before = ticks(&player);
    player.wait(450);
    assert_ne!(ticks(&player), before);

    while player
        .session()
        .state()
        .game()
        .is_some_and(|running| running.result.is_none())
    {
        player.wait(20);
    }
    player
        .misses("You lose")
        .wait(450)
        .sees(&["Pim uses Ladle Swing.", "Foes"]);
}

/// The next move of somebody who only listens to what the duel's games say.
fn move_by_ear(heard: &str) -> &'static str {
    let last = heard.rsplit("\n> ").next().unwrap_or("");
    let number_after = |words: &str| {
        last.rsplit_once(words)
            .and_then(|(_, rest)| rest[..1].parse::<u8>().ok())
    };
    match (number_after("in lane "), number_after("only lanes ")) {
        (Some(lane), Some(gap)) if lane < gap => "right",
        (Some(_), Some(_)) => "left",
        _ if last.contains("in the ring!") => "strike",
        _ => "wait",
    }
}

#[test]
fn the_two_scripts_can_be_won_in_words() {
    let mut lines = vec!["skill", "ladle"];
    let mut heard = String::new();
    while !heard.contains("misses") && lines.len() < 60 {
        heard = transcript_of(&Rc::default(), example("duel"), &lines);
        lines.push(move_by_ear(&heard));
    }
    assert_has(&heard, &["Pim hits The Spoon King for 1", "Rain of Spoons misses."]);
}

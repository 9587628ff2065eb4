//! The story's part in a game: actions, moments, facts and asides.

use std::rc::Rc;

use madang::Story;
use madang::keys::Key::{Char, Down, Enter, Right};
use madang::play::progress::Memory;

use crate::support::player::Player;
use crate::support::{assert_has, folder, run, tale, transcript, transcript_on};

const CAST: &str = "vars: {calm: 0}
characters:
  ann: {name: Ann, stats: {hp: 90, mp: 9, attack: 10, speed: 9}, skills: [sweep]}
  fox: {name: Fox, art: (^.^), faces: {sly: (-.~)}}
  owl: {name: Owl, art: '{O,O}'}
skills: {sweep: {power: 500, target: enemies}}
items: {hat: {name: Hat, price: 2, slot: armor, defense: 3}, pie: {price: 1, heal: 5}}
enemies:
  golem: {name: Golem, stats: {hp: 45, attack: 2}, xp: 20, gold: 7, drops: {pie: 100}}
  imp: {name: Imp, stats: {hp: 5, attack: 1}}";

/// A story in which Ann, with 20 gold, comes to a `play` step with these keys.
fn game(play: &str) -> String {
    tale(
        &format!("- join: ann\n- set: gold = 20\n- play: {}", play.replace('\n', "\n  ")),
        CAST,
    )
}

const LULLABY: &str = "battle\nwith: {enemies: golem}\nactions:
  - {id: hum, text: Hum a lullaby, then: [Hmm., set: calm += 1]}
  - {text: Wave, once: yes, then: It waves back.}
  - {id: spare, text: Let it go, if: calm >= 2, locked: It is not listening, outcome: peace}
peace: ['Friends after ${game.turn} rounds, ${visits(hum)} songs, ${gold} gold, ${count(pie)} pies, ${ann.xp} xp.']";

#[test]
fn an_action_in_battle_costs_the_turn_and_peace_pays_only_experience() {
    let output = transcript(&game(LULLABY), &["spare", "Wave", "hum", "Hum a", "spare"]);
    assert_has(
        &output,
        &[
            "6) Hum a lullaby\n7) Wave\n-) Let it go (It is not listening)\n9) Give up",
            "cannot pick that",
        ],
    );
    assert_has(
        &output,
        &[
            "waves back.\nGolem hits Ann",
            "6) Hum a lullaby\n-) Let",
            "Hmm.\nGolem hits Ann",
            "in peace.\n+20 experience\n",
        ],
    );
    assert_has(&output, &["Friends after 4 rounds, 2 songs, 20 gold, 0 pies, 20 xp."]);
    let (_, _, complaints) = run(folder(&game(LULLABY)).path(), &["check", "."], "");
    assert!(!complaints.contains("undecided"), "{complaints}");
    assert!(!complaints.contains("never-true"), "{complaints}");
}

#[test]
fn actions_are_under_talk_in_battle_and_under_t_elsewhere() {
    Player::new(&game(LULLABY))
        .wait(500)
        .click("6. Talk")
        .sees(&["(It is not listening)"])
        .click("Hum a")
        .sees(&["Hmm."]);
    let yaml = game(
        "tictactoe\nactions: [{id: moan, text: Complain, once: yes, then: Fox shrugs.}, {text: Walk off, goto: away}]\nlose: [label: away, Gone.]",
    );
    Player::new(&yaml)
        .read_until("T Talk")
        .press(&[Char('t'), Enter])
        .sees(&["Fox shrugs."])
        .press(&[Enter, Char('t')])
        .misses("Complain");
    assert_has(
        &transcript(&yaml, &["moan", "Walk"]),
        &[
            "shrugs.\nTop row: empty, empty, empty",
            "To move: You",
            "Gone.\n== Done",
        ],
    );
}

#[test]
fn once_is_once_in_a_game_and_a_save_knows_it() {
    let store = Rc::<Memory>::default();
    let yaml =
        game("blackjack\nactions: {id: wink, text: Wink, once: yes, then: {choice: [Left eye]}}\nleave: {goto: first}");
    assert_has(
        &transcript_on(&store, &yaml, &["wink", ":save 1"]),
        &["Or type: Leave, Wink, Give up", "1) Left eye"],
    );
    assert_has(
        &transcript_on(&store, &yaml, &[":load 1", "Left", "leave"]),
        &["> Left", "Or type: Leave, Give up", "Or type: Leave, Wink"],
    );
}

#[test]
fn entries_fire_in_the_order_written_each_at_its_own_moments() {
    let play = "battle\nwith: {enemies: [golem, imp]}\nduring:
  - {after: round, repeat: yes, then: 'Round ${game.turn}.'}
  - {after: [skill, fall], repeat: yes, then: ['Moment ${game.skill}/${game.fallen}.', set: calm += 1]}
  - {after: fall, if: calm == 2, then: Second moment.}
  - {after: fall, if: calm == 1, then: Never.}
  - {repeat: yes, then: 'Turn ${game.turn} is over.'}
  - {if: foe.hp == 0, then: Too late.}
win: ['Won with ${foe.hp} and ${game.fallen}.', play: tictactoe, 'Still ${game.turn}.']";
    let output = transcript(&game(play), &["defend", "skill", "sweep", "give_up", "yes"]);
    assert_has(
        &output,
        &[
            "Round 1.",
            "Turn 1 is over.\nRound 2.",
            "Moment sweep/imp.\nMoment sweep/golem.\nSecond moment.\nMoment sweep/imp.\nYou win!",
        ],
    );
    assert_has(&output, &["Won with 0 and imp.", "Still 2."]);
    assert!(
        !["Never", "Too late", "Turn 2"].iter().any(|line| output.contains(line)),
        "{output}"
    );
}

#[test]
fn an_ending_is_judged_again_after_the_entries_of_its_moment() {
    let play = "blackjack\nwith: {bet: [20, 20], hands: 9}\nduring: {after: lost, if: gold == 0, then: [A loan., set: gold += 20]}";
    let yaml = game(play);
    let story = Story::from_yaml(&yaml).unwrap();
    let mut loans = 0;
    for seed in 0..20 {
        let mut reading = story.read(seed).unwrap();
        reading.answer("20").unwrap();
        while reading.options().iter().any(|option| option == "Hit") {
            reading.choose("hit").unwrap();
        }
        assert!(reading.ending().is_none(), "{:?}", reading.lines());
        if reading.lines().iter().any(|line| line == "A loan.") {
            loans += 1;
        }
    }
    assert!(loans > 10);
}

/// The transcript of a game beside which `text` is said at each of some `moments`.
fn narrated(play: &str, moments: &str, text: &str, input: &[&str]) -> String {
    let during = format!("during: {{after: [{moments}], repeat: yes, aside: yes, then: '{text}'}}");
    transcript(&game(&format!("{play}\n{during}")), input)
}

#[test]
fn tictactoe_shop_and_snake_have_their_facts() {
    let marks = narrated(
        "tictactoe\nwith: {level: human}",
        "move, reply",
        "${game.turn} ${game.threatening} ${game.threatened}",
        &["top_left", "left", "top", "center", "top_right"],
    );
    assert_has(
        &marks,
        &[
            "1 false false",
            "1 false false",
            "2 true false",
            "2 true true",
            "3 false false\nPlayer 1 wins",
        ],
    );
    let trades = narrated(
        "shop\nwith: {sells: [hat, pie]}",
        "buy, sell",
        "${game.turn} ${game.item}",
        &["buy", "pie", "3", "hat", "1", "Back", "sell", "pie", "1"],
    );
    assert_has(&trades, &["\n1 pie\n", "\n2 hat\n", "\n3 pie\n"]);
    assert_has(
        &narrated(
            "snake\nwith: {size: [4, 1], wrap: yes}",
            "star",
            "${game.turn} ${game.length}",
            &["right"],
        ),
        &["\n1 4\nYou win"],
    );
}

#[test]
fn blackjack_has_its_facts() {
    let cards = narrated(
        "blackjack",
        "deal, won, lost, push",
        "F ${game.turn} ${game.bet} ${game.total} ${game.up} ${game.hole}",
        &["2", "4", "stand"],
    );
    let facts: Vec<Vec<&str>> = cards
        .lines()
        .filter(|line| line.starts_with("F "))
        .map(|line| line.split(' ').collect())
        .collect();
    assert_eq!(facts.len(), 3, "{cards}");
    assert_eq!(facts[1], facts[2], "{cards}");
    let ["F", "2", "4", total, up, hole] = facts[1][..] else {
        panic!("the second hand is not one with a bet of 4: {cards}");
    };
    assert_has(&cards, &["Blackjack! +3\nF 1 2 21 10 10"]);
    // Four ranks count ten, so ten points tell none.
    let rank = |points| match points {
        "11" => "A",
        "10" => "",
        _ => points,
    };
    assert_has(
        &cards,
        &[
            &format!("shows {}", rank(up)),
            &format!("{total}), betting 4"),
            &format!("turns over {}", rank(hole)),
        ],
    );
}

#[test]
fn an_aside_shows_its_speaker_beside_every_game_and_play_goes_on() {
    let asides = "\nduring: {aside: yes, then: [fox (sly): Mind the corners., owl: Who cares.]}";
    for (play, board) in [
        ("snake\nwith: {opponent: fox}", "Stars 0/10"),
        ("blackjack\nwith: {opponent: fox}", "Your bet?"),
        ("tictactoe\nwith: {opponent: fox}", "To move"),
        ("shop\nwith: {keeper: fox, sells: hat}", "1. Buy"),
        ("battle\nwith: {enemies: golem}", "1. Attack"),
    ] {
        let store = Rc::<Memory>::default();
        assert_has(
            &transcript_on(&store, &game(&format!("{play}{asides}")), &[]),
            &["Fox: Mind the corners.\nOwl: Who cares.\n"],
        );
        let mut player = Player::on(&store, &game(&format!("{play}{asides}")));
        player
            .sees(&["(-.~)", "Fox", "Mind the corners.", board])
            .wait(2000)
            .sees(&["{O,O}", "Who cares.", board])
            .wait(20_000);
        if play.contains("fox") {
            player.sees(&["(-.~)", "Mind the corners."]);
            Player::on(&store, &game(play)).sees(&["(^.^)", board]);
        }
        assert_eq!(player.app.deadline(), None, "{play}");
    }
}

#[test]
fn a_snake_is_not_stopped_or_covered_by_an_aside() {
    let play = |size| {
        game(&format!(
            "snake\nwith: {{size: {size}, wrap: yes, opponent: fox}}\nduring: {{aside: yes, then: {{fox: Go on.}}}}"
        ))
    };
    assert_has(
        &Player::new(&play("[38, 20]")).press(&[Enter]).screen.rows()[0],
        &["Fox: Go on."],
    );
    let yaml = game(
        "snake\nwith: {size: [9, 1], wrap: yes, goal: 3}\nduring: {repeat: yes, aside: yes, then: {fox: 'That is ${game.turn}.'}}",
    );
    Player::new(&yaml)
        .press(&[Enter])
        .tap(Right)
        .wait(4000)
        .sees(&["That is 2.", "You win!"]);
}

#[test]
fn advice_comes_in_a_characters_voice_or_the_authors_words() {
    let advice = |more| transcript(&game(&format!("blackjack\n{more}")), &["2", "2", "coach"]);
    assert_has(&advice(""), &["The coach says: "]);
    assert_has(&advice("with: {coach: owl}"), &["> coach\nOwl: I would "]);
    let own = advice("during: {after: advice, repeat: yes, aside: yes, then: {owl: 'Hoo, ${game.advice}.'}}");
    assert!(
        own.contains("> coach\nOwl: Hoo, hit.") || own.contains("> coach\nOwl: Hoo, stand."),
        "{own}"
    );
}

#[test]
fn gear_can_be_put_on_as_it_is_bought() {
    let yaml = game("shop\nwith: {sells: [pie, hat]}\nleave: Defense ${ann.defense}.");
    let output = transcript(&yaml, &["buy", "hat", "1", "Equip Ann", "Back", "leave"]);
    assert_has(
        &output,
        &[
            "3) Back\n4) Equip Ann - Defense 0 -> 3",
            "Ann equips Hat.",
            "3) Back\n> Back",
            "Defense 3.",
        ],
    );
    assert_has(
        &transcript(&yaml, &["buy", "hat", "1", "3", ":equip hat", "leave"]),
        &["Defense 3."],
    );
    let mut player = Player::new(&yaml);
    player
        .press(&[Enter, Down, Enter, Enter])
        .sees(&["Put it on?", "Defense 0 -> 3"])
        .press(&[Enter])
        .sees(&["Ann equips Hat."])
        .misses("Put it on?");
}

#[test]
fn random_plays_try_actions() {
    let yaml = game("tictactoe\nactions: {text: Divide, then: {set: gold = 1 / calm}}");
    let (_, _, complaints) = run(folder(&yaml).path(), &["test", ".", "--random", "30"], "");
    assert_has(&complaints, &["division by zero", "choose: Divide"]);
}

#[test]
fn the_words_of_games_do_not_take_an_authors_names() {
    let steps = "- join: ann\n- become: Hello.\n- peace: Hush.\n- play: battle\n  with: {enemies: imp}\n  \
                 during: {then: [summon: Boo., '${ann.hp} ${game.turn} ${target}'], outcome: peace}\n  peace: Over.";
    let rest = "vars: {target: 5}\ncharacters: {ann: {stats: {hp: 7}}, become: {}, summon: {}, peace: {}}\nenemies: {imp: {stats: {hp: 1}}}";
    assert_has(
        &transcript(&tale(steps, rest), &[]),
        &["become: Hello.\npeace: Hush.", "summon: Boo.\n7 1 5", "\nOver."],
    );
}

#[test]
fn a_cheat_in_the_middle_of_an_entrys_speech_lets_an_earlier_entry_fire() {
    let play = "battle\nwith: {enemies: golem}\nduring: [{if: calm > 0, then: Hush.}, {then: Roar.}]";
    let yaml = game(play) + "cheats: {soothe: {code: soothe, then: [set: calm = 1]}}";
    let mut player = Player::new(&yaml);
    player.read_until("Roar.").tap(Char('/')).write("soothe").tap(Enter);
    player.read_until("Hush.");
    assert!(!player.session().state().game().unwrap().has_been_played);
}

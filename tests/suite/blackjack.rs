//! Blackjack, on stacked decks and at random.

use madang::keys::Key::{Char, Enter, Right};
use madang::play::controller::{Action, Waiting};
use madang::rules::games::blackjack::cards::{Cards, Shoe, Total};
use madang::rules::games::blackjack::coach::advice;
use madang::rules::games::blackjack::round::Play::{self, Decline, Double, Hit, Insure, Split, Stand, Surrender};
use madang::rules::games::blackjack::round::{Phase, Round};
use madang::rules::games::{Move, Outcome};
use madang::rules::world::Dice;

use crate::support::player::Player;
use crate::support::{begin, random, story, tale};

fn cards(ranks: &str) -> Cards {
    ranks
        .split(' ')
        .map(|rank| format!("{rank}s "))
        .collect::<String>()
        .try_into()
        .unwrap()
}

/// A round for a bet of 10, dealt player, dealer, player, dealer and so on, as far as the plays take it.
fn deal(ranks: &str, hits_soft_17: bool, plays: &[Play]) -> (Round, Shoe) {
    let (mut round, mut shoe, dice) = (Round::new(10), Shoe::stacked(cards(ranks)), &mut Dice::seeded(0));
    let mut plays = plays.iter();
    while round.phase != Phase::Done {
        if !round.awaits_player() {
            round.advance(hits_soft_17, 999, &mut shoe, dice);
        } else if let Some(&play) = plays.next() {
            assert!(round.allows(play, 999), "{play:?} in {ranks}");
            round.play(play, &mut shoe, dice);
        } else {
            break;
        }
    }
    assert_eq!(plays.len(), 0, "{ranks}");
    (round, shoe)
}

#[test]
fn one_ace_counts_eleven_if_that_fits() {
    for (ranks, points, soft) in [
        ("5 A A 5", 12, false),
        ("A A A 6", 19, true),
        ("A K", 21, true),
        ("K Q 2", 22, false),
    ] {
        assert_eq!(Total::of(&cards(ranks).0), Total { points, soft });
    }
}

#[test]
fn each_rule_pays_what_it_should_and_draws_no_card_too_many() {
    for (rule, ranks, plays, net) in [
        ("a natural pays 3:2", "A 9 K 5", &[][..], 15),
        ("two naturals push", "A K K A", &[], 0),
        ("the dealer peeks, so no double is lost", "6 K 5 A", &[], -10),
        ("the higher total wins", "K 9 Q 9", &[Stand], 10),
        ("equal totals push", "K 9 8 9", &[Stand], 0),
        ("a bust loses before the dealer draws", "K 6 5 K K", &[Hit], -10),
        ("the dealer draws to 16 and may bust", "K 6 2 K K", &[Stand], 10),
        ("the dealer stands on soft 17", "K 6 8 A", &[Stand], 10),
        ("21 stands by itself", "5 9 6 9 K", &[Hit], 10),
        ("a double takes one card", "2 9 3 9 4", &[Double], -20),
        (
            "unlike tens split, and 21 after a split pays 1:1",
            "K 9 Q 9 A 9",
            &[Split, Stand],
            20,
        ),
        ("a split hand may double", "8 9 8 9 3 K K", &[Split, Double, Stand], 20),
        ("split aces get one card and no resplit", "A 9 A 9 A 9", &[Split], 0),
        ("surrender costs half", "K K 6 5", &[Surrender], -5),
        ("insurance pays 2:1", "9 A 9 K", &[Insure], 0),
        ("insurance is lost without a natural", "K A K 7", &[Insure, Stand], 5),
        ("an insured natural wins even money", "A A K K", &[Insure], 10),
        ("surrender is late", "K A 6 K", &[Decline], -10),
    ] {
        let (round, shoe) = deal(ranks, false, plays);
        assert_eq!((round.phase, round.net(), shoe.left()), (Phase::Done, net, 0), "{rule}");
    }
    assert_eq!(deal("K 6 8 A 3", true, &[Stand]).0.net(), -10);
}

#[test]
fn a_move_is_offered_only_when_it_is_legal_and_affordable() {
    let offered = |ranks, plays, funds| {
        Play::ALL
            .into_iter()
            .filter(|&play| deal(ranks, false, plays).0.allows(play, funds))
            .collect::<Vec<_>>()
    };
    assert_eq!(offered("8 9 8 9", &[], 10), [Hit, Stand, Double, Split, Surrender]);
    assert_eq!(offered("8 9 8 9", &[], 9), [Hit, Stand, Surrender]);
    assert_eq!(offered("2 9 2 9 2", &[Hit], 99), [Hit, Stand]);
    assert_eq!(
        offered("8 9 8 9 8 8 8", &[Split, Split, Split], 99),
        [Hit, Stand, Double]
    );
}

#[test]
fn the_coach_plays_basic_strategy() {
    for (ranks, stands, hits) in [
        ("K K 6 5", Surrender, Surrender),
        ("8 K 8 5", Split, Split),
        ("A 2 7 5", Stand, Double),
        ("9 7 9 5", Stand, Stand),
        ("K 3 2 5", Hit, Hit),
        ("5 9 5 5", Double, Double),
    ] {
        assert_eq!(
            [false, true].map(|h17| advice(&deal(ranks, h17, &[]).0, h17, 99)),
            [stands, hits],
            "{ranks}"
        );
    }
}

#[test]
fn the_shoe_deals_every_card_once_and_never_one_that_is_on_the_table() {
    let (mut shoe, dice) = (Shoe::new(1), &mut Dice::seeded(1));
    let mut draw = |shoe: &mut Shoe, count| {
        (0..count)
            .map(|_| String::from(Cards(vec![shoe.draw(dice)])))
            .collect::<std::collections::HashSet<_>>()
            .len()
    };
    assert_eq!((draw(&mut shoe, 38), shoe.is_past_cut()), (38, false));
    shoe.clear_table();
    assert_eq!(draw(&mut shoe, 52), 52);
}

#[test]
fn under_any_moves_gold_changes_by_exactly_the_score() {
    let mut outcomes = std::collections::HashSet::new();
    for seed in 0..300 {
        let (whim, gold) = (&mut Dice::seeded(seed), seed as i64 % 60);
        let yaml = tale(
            &format!(
                "- choice: Sit\n- play: blackjack\n  with: {{decks: 1, bet: [2, 30], hands: 12{}}}",
                if seed % 2 == 0 { ", goal: 25" } else { "" }
            ),
            "",
        );
        let story = story(&yaml.replace("first}", &format!("first, gold: {gold}}}")));
        let (mut scene, mut state) = begin(&story, seed);
        while let Some(action) = random::action(&scene, &state, whim) {
            let action = if state.waiting == Waiting::Move && whim.chance(1) {
                Action::Settle(Outcome::Win, None)
            } else {
                action
            };
            scene.act(&mut state, action).unwrap();
            outcomes.extend(
                state
                    .game()
                    .iter()
                    .flat_map(|running| &running.result)
                    .map(|result| result.outcome),
            );
            assert!(state.now.world.gold >= 0);
        }
        assert_eq!(state.now.world.gold, gold + state.now.world.score, "seed {seed}");
    }
    assert_eq!(outcomes.len(), 3);
}

#[test]
fn giving_up_forfeits_the_bet_and_chips_leave_gold_alone() {
    for (with, gold) in [("hands: 3", 40), ("chips: 30", 50)] {
        let story = story(&tale(
            &format!("- set: gold = 50\n- play: blackjack\n  with: {{{with}}}"),
            "",
        ));
        let (mut scene, mut state) = begin(&story, 1);
        scene.act(&mut state, Action::Move(Move::Number(10))).unwrap();
        scene.decide(&mut state, Action::GiveUp).unwrap();
        assert_eq!((state.now.world.gold, state.now.world.score), (gold, -10));
    }
}

/// At a table whose shoe starts with these cards.
fn at_table(ranks: &str) -> Player {
    let yaml = tale("- play: blackjack\n  with: {chips: 100, decks: 1}", "");
    let store = std::rc::Rc::default();
    Player::on(&store, &yaml).press(&[Enter, madang::keys::Key::F(5)]);
    let save = String::from_utf8(store.files.borrow()["Test/quick.yaml"].clone()).unwrap();
    let (head, rest) = save.split_once("\"cards\":\"").unwrap();
    let shoe = String::from(cards(&format!("{ranks}{}", " 9".repeat(52 - ranks.split(' ').count()))));
    let body = format!(
        "{head}\"cards\":\"{shoe}\"{}",
        rest.split_once('"').unwrap().1.split_once("checksum").unwrap().0
    )
    .replace("\"shuffled\":0", "\"shuffled\":52");
    store.files.borrow_mut().insert(
        "Test/quick.yaml".into(),
        format!("{body}{}\n", madang::play::progress::seal(&body)).into(),
    );
    let mut player = Player::on(&store, &yaml);
    player.press(&[madang::keys::Key::F(9)]);
    player
}

#[test]
fn cards_come_one_by_one_unless_a_key_hurries_them() {
    let mut player = at_table("A 9 6 K");
    player
        .write("7")
        .press(&[Enter])
        .sees(&["Bet 7"])
        .press(&[Right])
        .tap(Enter)
        .wait(300)
        .sees(&["You: soft 11", "Chips 92"])
        .misses("Dealer: 9");
    player
        .tap(Char('s'))
        .sees(&["You: soft 17", "Dealer: 9", "▒▒", "H Hit"])
        .press(&[Char('c')])
        .sees(&["The coach says: Hit."]);
}

#[test]
fn four_split_hands_fit_the_smallest_screen() {
    let mut player = at_table("2 9 2 K 2 2 A A A 2 3 3 A 4 5 10 6 7");
    player
        .press(&[Enter])
        .wait(1000)
        .press(&"ppphhhhhhs".chars().map(Char).collect::<Vec<_>>())
        .press(&[Char('s'), Char('s'), Char('s')])
        .wait(2000);
    let rows = player.screen.rows();
    assert_eq!(
        rows[10].split_whitespace().collect::<Vec<_>>().join(" "),
        "You: 14 You: 6 You: 7 You: 12",
        "{}",
        player.text()
    );
    assert_eq!(player.text().matches("Lost -2").count(), 4, "{}", player.text());
}

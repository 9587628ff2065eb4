//! Blackjack, on stacked decks and at random.

use std::collections::HashSet;
use std::rc::Rc;

use madang::keys::Key::{Char, Enter, F, Right};
use madang::play::controller::{Action, Waiting};
use madang::play::progress::seal;
use madang::rules::games::blackjack::cards::{Card, Shoe, Total};
use madang::rules::games::blackjack::coach::advice;
use madang::rules::games::blackjack::round::HandPlay::{self, Decline, Double, Hit, Insure, Split, Stand, Surrender};
use madang::rules::games::blackjack::round::{BlackjackRound, RoundPhase};
use madang::rules::games::{Move, Outcome};
use madang::rules::world::Dice;

use crate::support::player::Player;
use crate::support::{begin, random, story, tale};

/// Spades of some ranks, such as `A 10 K`.
fn cards(ranks: &str) -> Vec<Card> {
    let spade = |rank| Card::deck().find(|card| card.rank() == rank).unwrap();
    ranks.split(' ').map(spade).collect()
}

/// A round for a bet of 10, with a shoe that deals known cards: to the player, the dealer, the player, the dealer and so on.
struct StackedTable {
    round: BlackjackRound,
    shoe: Shoe,
    hits_soft_17: bool,
}

impl StackedTable {
    fn new(ranks: &str) -> Self {
        let cards = cards(ranks);
        Self {
            round: BlackjackRound::new(10),
            shoe: Shoe {
                shuffled: cards.len(),
                cards,
                dealt: 0,
                discarded: 0,
            },
            hits_soft_17: false,
        }
    }

    fn hitting_soft_17(mut self) -> Self {
        self.hits_soft_17 = true;
        self
    }

    /// Goes on until the round is done, or needs one more play than is given.
    #[track_caller]
    fn played(mut self, plays: &[HandPlay]) -> Self {
        self.let_dealer_move();
        for &play in plays {
            assert!(self.round.allows(play, 999), "{play:?} in {:?}", self.round);
            self.round.play(play, &mut self.shoe, &mut Dice::seeded(0));
            self.let_dealer_move();
        }
        self
    }

    fn let_dealer_move(&mut self) {
        while self.round.phase != RoundPhase::Done && !self.round.awaits_player() {
            self.round
                .advance(self.hits_soft_17, 999, &mut self.shoe, &mut Dice::seeded(0));
        }
    }

    fn first_advice(self) -> HandPlay {
        let table = self.played(&[]);
        advice(&table.round, table.hits_soft_17, 99)
    }
}

#[test]
fn one_ace_counts_eleven_if_that_fits() {
    for (ranks, points, is_soft) in [
        ("5 A A 5", 12, false),
        ("A A A 6", 19, true),
        ("A K", 21, true),
        ("K Q 2", 22, false),
    ] {
        assert_eq!(Total::of(&cards(ranks)), Total { points, is_soft });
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
        let table = StackedTable::new(ranks).played(plays);
        assert_eq!(table.round.phase, RoundPhase::Done, "{rule}");
        assert_eq!(table.round.net(), net, "{rule}");
        assert_eq!(table.shoe.left(), 0, "{rule}");
    }
    let table = StackedTable::new("K 6 8 A 3").hitting_soft_17().played(&[Stand]);
    assert_eq!(table.round.net(), -10);
}

#[test]
fn a_move_is_offered_only_when_it_is_legal_and_affordable() {
    let offered = |ranks, plays, funds| {
        let round = StackedTable::new(ranks).played(plays).round;
        Vec::from_iter(HandPlay::ALL.into_iter().filter(|&play| round.allows(play, funds)))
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
    for (ranks, if_dealer_stands, if_dealer_hits) in [
        ("K K 6 5", Surrender, Surrender),
        ("8 K 8 5", Split, Split),
        ("A 2 7 5", Stand, Double),
        ("9 7 9 5", Stand, Stand),
        ("K 3 2 5", Hit, Hit),
        ("5 9 5 5", Double, Double),
    ] {
        assert_eq!(StackedTable::new(ranks).first_advice(), if_dealer_stands, "{ranks}");
        assert_eq!(
            StackedTable::new(ranks).hitting_soft_17().first_advice(),
            if_dealer_hits,
            "{ranks}"
        );
    }
}

#[test]
fn the_shoe_deals_every_card_once_and_never_one_that_is_on_the_table() {
    let mut shoe = Shoe::new(1);
    let dice = &mut Dice::seeded(1);
    let first_round: HashSet<Card> = (0..38).map(|_| shoe.draw(dice)).collect();
    assert_eq!(first_round.len(), 38);
    assert!(!shoe.is_past_cut());

    shoe.clear_table();
    let second_round: HashSet<Card> = (0..52).map(|_| shoe.draw(dice)).collect();
    assert_eq!(second_round.len(), 52);
}

#[test]
fn under_any_moves_gold_changes_by_exactly_the_score() {
    let mut outcomes = HashSet::new();
    for seed in 0..300 {
        let rng = &mut Dice::seeded(seed);
        let gold = seed as i64 % 60;
        let goal = if seed % 2 == 0 { ", goal: 25" } else { "" };
        let steps = format!("- choice: Sit\n- play: blackjack\n  with: {{decks: 1, bet: [2, 30], hands: 12{goal}}}");
        let story = story(&tale(&steps, "").replace("first}", &format!("first, gold: {gold}}}")));
        let (mut controller, mut state) = begin(&story, seed);
        while let Some(mut action) = random::action(&controller, &state, rng) {
            if state.waiting == Waiting::Move && rng.chance(1) {
                action = Action::Settle(Outcome::Win, None);
            }
            controller.act(&mut state, action).unwrap();
            if let Some(running) = state.game()
                && let Some(result) = &running.result
            {
                outcomes.insert(result.outcome);
            }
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
        let (mut controller, mut state) = begin(&story, 1);
        controller.act(&mut state, Action::Move(Move::Number(10))).unwrap();
        controller.decide(&mut state, Action::GiveUp).unwrap();
        assert_eq!(state.now.world.gold, gold);
        assert_eq!(state.now.world.score, -10);
    }
}

/// At a table whose shoe starts with spades of these ranks, and goes on with nines. It is made by editing a quick save.
fn at_table(ranks: &str) -> Player {
    const QUICK_SAVE: &str = "Test/quick.yaml";
    const CARDS_KEY: &str = "\"cards\":\"";
    let yaml = tale("- play: blackjack\n  with: {chips: 100, decks: 1}", "");
    let store = Rc::default();
    Player::on(&store, &yaml).press(&[Enter, F(5)]);
    let save = String::from_utf8(store.files.borrow()[QUICK_SAVE].clone()).unwrap();

    let mut shoe: Vec<String> = ranks.split(' ').map(|rank| format!("{rank}s")).collect();
    shoe.resize(52, "9s".into());
    let (without_checksum, _) = save.split_once("checksum").unwrap();
    let (before_cards, from_cards) = without_checksum.split_once(CARDS_KEY).unwrap();
    let (_, after_cards) = from_cards.split_once('"').unwrap();
    let stacked = format!("{before_cards}{CARDS_KEY}{}\"{after_cards}", shoe.join(" "));
    let body = stacked.replace("\"shuffled\":0", "\"shuffled\":52");
    let sealed = format!("{body}{}\n", seal(&body));
    store.files.borrow_mut().insert(QUICK_SAVE.into(), sealed.into());

    let mut player = Player::on(&store, &yaml);
    player.press(&[F(9)]);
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

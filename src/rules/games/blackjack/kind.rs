//! What the engine knows of blackjack before it starts: its settings, its arcade options and its declaration.

use super::cards::Shoe;
use super::facts::{ADVICE, BET, DealFacts, HOLE, TOTAL, UP};
use super::round::HandPlay;
use super::{ASK_COACH, Blackjack, LEAVE_TABLE, ROUND_LOST, ROUND_PUSHED, ROUND_WON, words};
use crate::rules::expr::Type;
use crate::rules::games::WrittenValue::Word;
use crate::rules::games::{
    Allows, Arcade, ArcadeOption, ArcadeOptionValue, Declaration, DeclaredFact, Form, GameKind, GameMoment,
    GameSettings, Label, Outcome, Refusal, Setting, TURN, Wager,
};
use crate::rules::world::GameFact;

const MAX_BET: i64 = 1_000_000_000_000;

/// Blackjack, as one of the games that `play` can name.
pub fn kind() -> GameKind {
    let plays = HandPlay::ALL.into_iter().map(HandPlay::id);
    GameKind {
        name: "blackjack".into(),
        title: Label::Phrase(words::TITLE),
        rules: Label::Phrase(words::RULES),
        script: None,
        given_outcomes: &[],
        words: words::PHRASES,
        outcomes: vec![Outcome::Win, Outcome::Lose, Outcome::Leave],
        moments: &["deal", "won", "lost", "push", "advice"],
        moves: plays.chain([ASK_COACH, LEAVE_TABLE]).map(String::from).collect(),
        commands: &[],
        lists_actions: false,
        facts: GameFact::list(&[
            (TURN, Type::Number),
            (BET, Type::Number),
            (TOTAL, Type::Number),
            (UP, Type::Number),
            (HOLE, Type::Number),
            (ADVICE, Type::Text),
        ]),
        allows: Allows::NOTHING,
        is_deadly: false,
        has_narration_panel: false,
        shows_gold: |settings| !settings.has("chips"),
        settings: settings(),
        arcade: Some(Arcade {
            options: ARCADE_OPTIONS,
            rank: |_, net| (net, words::NET),
        }),
        fits: |_, _, _| Ok(()),
        check: |settings, _| check(settings),
        declare: |_, settings, _, _| declare(settings),
        start: |_, settings, _| Ok(Box::new(start(settings))),
    }
}

fn settings() -> Vec<Setting> {
    vec![
        Setting::optional("opponent", Form::Person, "The character who deals."),
        Setting::optional("coach", Form::Person, "The character who gives advice when asked."),
        Setting::optional(
            "chips",
            Form::Number(0, i64::MAX),
            "Play for this many chips, not for gold.",
        ),
        Setting::optional(
            "goal",
            Form::Number(1, i64::MAX),
            "The net winnings that win. With none, being ahead after the last hand wins.",
        ),
        Setting::optional(
            "hands",
            Form::Number(1, i64::MAX),
            "The most hands (default 5, or no limit if there is a goal).",
        ),
        Setting::optional(
            "bet",
            Form::Pair(0, MAX_BET),
            "[least, most]; bets are even (default [2, 100]).",
        ),
        Setting::optional("decks", Form::Number(1, 16), "The decks in the shoe (default 6)."),
        Setting::optional("hit_soft_17", Form::Flag, "Whether the dealer hits a soft 17."),
    ]
}

/// Blackjack's options in the arcade.
const ARCADE_OPTIONS: &[ArcadeOption] = &[
    ArcadeOption {
        title: words::HANDS,
        values: &[
            ArcadeOptionValue::new("10", words::TEN, &[("chips", Word("200")), ("hands", Word("10"))]),
            ArcadeOptionValue::new(
                "25",
                words::TWENTY_FIVE,
                &[("chips", Word("200")), ("hands", Word("25"))],
            ),
            ArcadeOptionValue::new("100", words::HUNDRED, &[("chips", Word("200")), ("hands", Word("100"))]),
        ],
    },
    ArcadeOption {
        title: words::DECKS,
        values: &[
            ArcadeOptionValue::new("6", words::SIX, &[("decks", Word("6"))]),
            ArcadeOptionValue::new("1", words::ONE, &[("decks", Word("1"))]),
            ArcadeOptionValue::new("2", words::TWO, &[("decks", Word("2"))]),
        ],
    },
    ArcadeOption {
        title: words::SOFT_17,
        values: &[
            ArcadeOptionValue::new("stands", words::STANDS, &[("hit_soft_17", Word("no"))]),
            ArcadeOptionValue::new("hits", words::HITS, &[("hit_soft_17", Word("yes"))]),
        ],
    },
];

/// The least and the greatest even bet.
fn bet_limits(settings: &GameSettings) -> (i64, i64) {
    let [low, high] = settings.pair("bet").unwrap_or([2, 100]);
    let min_bet = (low + low % 2).max(2);
    let max_bet = high - high % 2;
    (min_bet, max_bet)
}

/// The most rounds that are played; `None` if there is no limit.
fn max_rounds(settings: &GameSettings) -> Option<i64> {
    let default = if settings.has("goal") { None } else { Some(5) };
    settings.number("hands").or(default)
}

fn check(settings: &GameSettings) -> Result<(), Refusal> {
    let (min_bet, max_bet) = bet_limits(settings);
    if min_bet <= max_bet {
        return Ok(());
    }
    Err(Refusal {
        setting: "bet",
        message: "there is no even bet from the first number up to the second".into(),
        hint: "bets are even, so that 3:2 comes out exact; write the least first, as in [2, 20]",
    })
}

fn start(settings: &GameSettings) -> Blackjack {
    let (min_bet, max_bet) = bet_limits(settings);
    Blackjack {
        dealer: settings.person("opponent"),
        coach: settings.person("coach"),
        goal: settings.number("goal"),
        max_rounds: max_rounds(settings),
        min_bet,
        // Expressions can bring the greatest bet below the least; the least still stands.
        max_bet: max_bet.max(min_bet),
        hits_soft_17: settings.flag("hit_soft_17").unwrap_or(false),
        shoe: Shoe::new(settings.number("decks").unwrap_or(6) as usize),
        round: None,
        chips: settings.number("chips"),
        net: 0,
        rounds_played: 0,
        last_bet: 0,
        facts: DealFacts::default(),
        has_left: false,
    }
}

fn declare(settings: &GameSettings) -> Declaration {
    let (least_bet, max_bet) = if settings.is_unknown("bet") {
        (2..=MAX_BET, MAX_BET)
    } else {
        let (min_bet, max_bet) = bet_limits(settings);
        (min_bet..=min_bet, max_bet)
    };
    let rounds = match max_rounds(settings) {
        Some(rounds) if !settings.is_unknown("hands") => rounds,
        _ => i64::MAX,
    };
    let facts = declared_facts(rounds, max_bet);
    let chips = settings.number("chips");
    if chips.is_some_and(|chips| chips < *least_bet.start()) {
        // The player cannot bet at all.
        return Declaration {
            facts,
            ..Declaration::scoring(0..=0, [(Outcome::Lose, 0..=0)])
        };
    }

    // A round has at most four hands, each doubled, and half a bet of insurance.
    let best_round = 8 * max_bet;
    let most_staked = 8 * max_bet + max_bet / 2;
    let best_net = rounds.saturating_mul(best_round);
    let worst_net = -rounds.saturating_mul(most_staked).min(chips.unwrap_or(i64::MAX));
    let goal = settings.number("goal");
    let best_short_of_goal = goal.map_or(best_net, |goal| best_net.min(goal - 1));
    let best_win = best_short_of_goal.saturating_add(best_round).min(best_net);
    let short_of_goal = worst_net..=best_short_of_goal;
    let results = [
        (Outcome::Win, goal.unwrap_or(1)..=best_win),
        (Outcome::Lose, short_of_goal.clone()),
        (Outcome::Leave, short_of_goal.clone()),
    ];

    let mut moments: Vec<&[GameMoment]> = vec![&[GameMoment::Named("deal")], &[GameMoment::Named("advice")]];
    let mut last_moments = Vec::new();
    for round_over in [ROUND_LOST, ROUND_PUSHED, ROUND_WON] {
        moments.push(round_over);
        last_moments.push((Outcome::Win, round_over));
        last_moments.push((Outcome::Lose, round_over));
    }
    let is_for_gold = !settings.has("chips");
    let bounding_settings = ["chips", "goal", "hands", "bet"];
    Declaration {
        facts,
        moments,
        last_moments,
        most_turns: (rounds < i64::MAX).then_some(rounds),
        has_unknown_settings: bounding_settings.into_iter().any(|name| settings.is_unknown(name)),
        wager: is_for_gold.then_some(Wager { least_bet, most_staked }),
        ..Declaration::scoring(short_of_goal, results)
    }
}

fn declared_facts(max_rounds: i64, max_bet: i64) -> Vec<DeclaredFact> {
    vec![
        DeclaredFact::number(TURN, 0..=max_rounds),
        DeclaredFact::number(BET, 0..=max_bet),
        // A hand of 20 may draw a ten.
        DeclaredFact::number(TOTAL, 0..=30),
        DeclaredFact::number(UP, 0..=11),
        DeclaredFact::number(HOLE, 0..=11),
        DeclaredFact::id(ADVICE, HandPlay::ALL.into_iter().map(HandPlay::id)),
    ]
}

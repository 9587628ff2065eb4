//! The coach plays blackjack by the rules that players get, with a fresh shuffle each round, and the house edge is
//! held to its published value: `cargo bench --bench house_edge`.

use std::process::ExitCode;

use madang::rules::games::blackjack::cards::Shoe;
use madang::rules::games::blackjack::coach::advice;
use madang::rules::games::blackjack::round::{BlackjackRound, RoundPhase};
use madang::rules::world::Dice;

const ROUNDS: u32 = 100_000_000;
const BET: i64 = 2;
/// How far a measured edge may be from the published one, in percentage points.
const TOLERANCE: f64 = 0.04;

/// A table's rules, with the house edge that is published for them.
struct HouseRules {
    name: &'static str,
    hits_soft_17: bool,
    published_percent: f64,
}

const TABLES: [HouseRules; 2] = [
    HouseRules {
        name: "dealer stands on soft 17",
        hits_soft_17: false,
        published_percent: 0.333,
    },
    HouseRules {
        name: "dealer hits soft 17",
        hits_soft_17: true,
        published_percent: 0.530,
    },
];

/// A measured house edge, in percent of the bet.
struct HouseEdge {
    percent: f64,
    /// Half the width of its 95% confidence interval.
    margin: f64,
}

/// Plays one round as the coach advises, and returns what it wins or loses.
fn play_round(rules: &HouseRules, shoe: &mut Shoe, dice: &mut Dice) -> i64 {
    let funds = i64::MAX;
    shoe.shuffle();
    let mut round = BlackjackRound::new(BET);
    while round.phase != RoundPhase::Done {
        if round.awaits_player() {
            round.play(advice(&round, rules.hits_soft_17, funds), shoe, dice);
        } else {
            round.advance(rules.hits_soft_17, funds, shoe, dice);
        }
    }
    round.net()
}

fn measure(rules: &HouseRules) -> HouseEdge {
    let mut shoe = Shoe::new(6);
    let mut dice = Dice::seeded(1);
    let mut sum = 0;
    let mut sum_of_squares = 0;
    for _ in 0..ROUNDS {
        let net = play_round(rules, &mut shoe, &mut dice);
        sum += net;
        sum_of_squares += net.pow(2);
    }
    let rounds = f64::from(ROUNDS);
    let mean = sum as f64 / rounds;
    let variance = sum_of_squares as f64 / rounds - mean * mean;
    let standard_error = (variance / rounds).sqrt();
    let to_percent = 100.0 / BET as f64;
    HouseEdge {
        percent: -mean * to_percent,
        margin: 1.96 * standard_error * to_percent,
    }
}

fn main() -> ExitCode {
    let mut exit = ExitCode::SUCCESS;
    for rules in TABLES {
        let edge = measure(&rules);
        println!(
            "{}: {:.3}% ± {:.3} over {ROUNDS} rounds; published {:.3}%",
            rules.name, edge.percent, edge.margin, rules.published_percent
        );
        if (edge.percent - rules.published_percent).abs() > TOLERANCE {
            exit = ExitCode::FAILURE;
        }
    }
    exit
}

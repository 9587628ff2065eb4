//! The coach plays blackjack by the rules that players get, with a fresh shuffle each round, and the house edge is
//! held to its published value: `cargo bench --bench house_edge`.

use std::process::ExitCode;

use madang::rules::games::blackjack::cards::Shoe;
use madang::rules::games::blackjack::coach::advice;
use madang::rules::games::blackjack::round::{Phase, Round};
use madang::rules::world::Dice;

const ROUNDS: u32 = 100_000_000;
const BET: i64 = 2;
/// In percentage points.
const TOLERANCE: f64 = 0.04;

/// The house edge and its 95% margin, in percent.
fn edge(hits_soft_17: bool) -> (f64, f64) {
    let (mut shoe, mut dice) = (Shoe::new(6), Dice::seeded(1));
    let (mut sum, mut squares) = (0, 0);
    for _ in 0..ROUNDS {
        shoe.shuffle();
        let mut round = Round::new(BET);
        while round.phase != Phase::Done {
            if round.awaits_player() {
                round.play(advice(&round, hits_soft_17, i64::MAX), &mut shoe, &mut dice);
            } else {
                round.advance(hits_soft_17, i64::MAX, &mut shoe, &mut dice);
            }
        }
        sum += round.net();
        squares += round.net().pow(2);
    }
    let (rounds, percent) = (f64::from(ROUNDS), 100.0 / BET as f64);
    let mean = sum as f64 / rounds;
    (
        -mean * percent,
        1.96 * ((squares as f64 / rounds - mean * mean) / rounds).sqrt() * percent,
    )
}

fn main() -> ExitCode {
    let mut exit = ExitCode::SUCCESS;
    for (table, hits_soft_17, published) in [
        ("dealer stands on soft 17", false, 0.333),
        ("dealer hits soft 17", true, 0.530),
    ] {
        let (measured, margin) = edge(hits_soft_17);
        println!("{table}: {measured:.3}% ± {margin:.3} over {ROUNDS} rounds; published {published:.3}%");
        if (measured - published).abs() > TOLERANCE {
            exit = ExitCode::FAILURE;
        }
    }
    exit
}

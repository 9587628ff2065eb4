//! Blackjack: a sitting of rounds, for gold or for chips.

pub mod cards;
pub mod coach;
mod facts;
pub mod round;
mod view;
mod words;

use cards::{Card, Shoe, Total};
use round::{Hand, Phase, Play, Round};
use serde::{Deserialize, Serialize};

use self::facts::{ADVICE, BET, HOLE, Noted, ROUND_OVER, TOTAL, UP, declare, hands};
use super::{
    Allows, Amount, AnyView, Arcade, Dial, Form, Game, GameKind, GameSettings, Move, MoveContext, Notch, Offer,
    Outcome, Person, Prompt, Refusal, Saved, Setting, Settlement, TURN,
};
use crate::rules::expr::{Type, Value};
use crate::rules::world::GameFact;
use crate::rules::world::Presenter;
use crate::screen::widgets::words::{GOLD, LEAVE};

const MAX_BET: i64 = 1_000_000_000_000;
/// The plays come first, in their order.
const MOVES: [&str; 9] = [
    "hit",
    "stand",
    "double",
    "split",
    "surrender",
    "no_insurance",
    "insurance",
    "coach",
    "leave",
];
const PLAYS: &[&str] = MOVES.split_at(Play::ALL.len()).0;

/// What the engine knows of it.
pub fn kind() -> GameKind {
    GameKind {
        name: "blackjack".into(),
        title: super::Label::Phrase(words::TITLE),
        rules: super::Label::Phrase(words::RULES),
        script: None,
        given_outcomes: &[],
        words: words::PHRASES,
        outcomes: vec![Outcome::Win, Outcome::Lose, Outcome::Leave],
        moments: &["deal", "won", "lost", "push", "advice"],
        moves: MOVES.map(String::from).into(),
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
        settings: vec![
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
        ],
        arcade: Some(Arcade {
            dials: DIALS,
            merit: |_, net| (net, words::NET),
        }),
        fits: |_, _, _| Ok(()),
        check: |settings, _| match bet_limits(settings) {
            (low, high) if low > high => Err(Refusal {
                setting: "bet",
                message: "there is no even bet from the first number up to the second".into(),
                hint: "bets are even, so that 3:2 comes out exact; write the least first, as in [2, 20]",
            }),
            _ => Ok(()),
        },
        declare: |_, settings, _, _| declare(settings),
        start: |_, settings, _| {
            let (goal, (low, high)) = (settings.number("goal"), bet_limits(settings));
            let shoe = Shoe::new(settings.number("decks").unwrap_or(6) as usize);
            Ok(Box::new(Blackjack {
                dealer: settings.person("opponent"),
                coach: settings.person("coach"),
                goal,
                hands: hands(settings),
                // Expressions can bring the most below the least; the least still stands.
                limits: (low, high.max(low)),
                hits_soft_17: settings.flag("hit_soft_17").unwrap_or(false),
                sitting: Sitting {
                    shoe,
                    round: None,
                    chips: settings.number("chips"),
                    net: 0,
                    played: 0,
                    last_bet: 0,
                    noted: Noted::default(),
                    has_left: false,
                },
            }))
        },
    }
}

/// Its options in the arcade.
const DIALS: &[Dial] = &[
    Dial {
        title: words::HANDS,
        notches: &[
            Notch::new("10", words::TEN, "chips: 200\nhands: 10"),
            Notch::new("25", words::TWENTY_FIVE, "chips: 200\nhands: 25"),
            Notch::new("100", words::HUNDRED, "chips: 200\nhands: 100"),
        ],
    },
    Dial {
        title: words::DECKS,
        notches: &[
            Notch::new("6", words::SIX, "decks: 6"),
            Notch::new("1", words::ONE, "decks: 1"),
            Notch::new("2", words::TWO, "decks: 2"),
        ],
    },
    Dial {
        title: words::SOFT_17,
        notches: &[
            Notch::new("stands", words::STANDS, "hit_soft_17: no"),
            Notch::new("hits", words::HITS, "hit_soft_17: yes"),
        ],
    },
];

/// The least and the most even bet.
fn bet_limits(settings: &GameSettings) -> (i64, i64) {
    let [low, high] = settings.pair("bet").unwrap_or([2, 100]);
    ((low + low % 2).max(2), high - high % 2)
}

/// All that changes at the table.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sitting {
    shoe: Shoe,
    /// The round being played, or else the last one.
    round: Option<Round>,
    /// The chips off the table; `None` when playing for gold.
    chips: Option<i64>,
    net: i64,
    played: i64,
    last_bet: i64,
    #[serde(default)]
    noted: Noted,
    #[serde(skip)]
    has_left: bool,
}

/// A game of blackjack.
#[derive(Clone, Debug)]
pub struct Blackjack {
    dealer: Option<Person>,
    coach: Option<Person>,
    goal: Option<i64>,
    hands: Option<i64>,
    limits: (i64, i64),
    hits_soft_17: bool,
    sitting: Sitting,
}

fn total_in_words(cards: &[Card], presenter: Presenter) -> String {
    match Total::of(cards) {
        Total {
            points: points @ ..21,
            soft: true,
        } => presenter.fill(words::SOFT, &[&points]),
        Total { points, .. } => points.to_string(),
    }
}

fn cards_in_words(cards: &[Card], presenter: Presenter) -> String {
    format!(
        "{} ({})",
        cards.iter().map(|card| card.rank()).collect::<Vec<_>>().join(" "),
        total_in_words(cards, presenter)
    )
}

fn fate_in_words(round: &Round, hand: &Hand, presenter: Presenter) -> String {
    presenter.fill(
        words::FATES[round.fate(hand) as usize],
        &[&format!("{:+}", round.winnings(hand))],
    )
}

impl Blackjack {
    fn funds(&self, presenter: Presenter) -> i64 {
        self.sitting.chips.unwrap_or(presenter.world.gold)
    }

    /// A stake leaves the purse when it is placed, so nothing that interrupts the round can spend it twice.
    fn pay(&mut self, amount: i64, cx: &mut MoveContext) {
        match &mut self.sitting.chips {
            Some(chips) => *chips = chips.saturating_add(amount).max(0),
            None => cx.ledger.add_gold(amount),
        }
    }

    fn open_round(&self) -> Option<&Round> {
        self.sitting.round.as_ref().filter(|round| round.phase != Phase::Done)
    }

    fn dealer_name(&self, presenter: Presenter) -> String {
        self.dealer
            .map_or_else(|| presenter.say(words::DEALER), |dealer| presenter.name(dealer.name))
    }

    /// The hand, the net winnings and the purse, in words.
    fn figures(&self, presenter: Presenter) -> [String; 3] {
        let next = self.sitting.played + 1;
        let hand = self
            .hands
            .map_or(next.to_string(), |hands| format!("{}/{hands}", next.min(hands)));
        let net = format!("{:+}", self.sitting.net);
        let net = self.goal.map_or_else(
            || presenter.fill(words::NET, &[&net]),
            |goal| presenter.fill(words::NET_OF, &[&net, &goal]),
        );
        let purse = presenter.say(if self.sitting.chips.is_some() {
            words::CHIPS
        } else {
            GOLD
        });
        [
            presenter.fill(words::HAND, &[&hand]),
            net,
            format!("{purse} {}", self.funds(presenter)),
        ]
    }

    fn can_bet(&self, presenter: Presenter) -> bool {
        self.limits.0 <= self.limits.1.min(self.funds(presenter))
    }

    fn bet(&mut self, bet: i64, cx: &mut MoveContext) {
        self.pay(-bet, cx);
        let sitting = &mut self.sitting;
        sitting.shoe.clear_table();
        if sitting.shoe.is_past_cut() {
            sitting.shoe.shuffle();
            cx.tell(words::SHUFFLED, &[]);
        }
        (sitting.round, sitting.last_bet) = (Some(Round::new(bet)), bet);
    }

    /// Takes one step of the open round: the player's, or else the dealer's.
    fn step(&mut self, play: Option<Play>, cx: &mut MoveContext) {
        let (funds, dealer) = (self.funds(cx.presenter()), self.dealer_name(cx.presenter()));
        let Sitting {
            round: Some(round),
            shoe,
            noted,
            played,
            last_bet,
            ..
        } = &mut self.sitting
        else {
            return;
        };
        let (phase, active, cost) = (round.phase, round.active, play.map_or(0, |play| round.cost(play)));
        match play {
            Some(play) => round.play(play, shoe, cx.dice),
            None => round.advance(self.hits_soft_17, funds, shoe, cx.dice),
        }
        let (hand, house) = (&round.hands[active].cards.0, &round.dealer.0);
        let newest = |cards: &[Card]| cards.last().map_or("", |card| card.rank());
        match (play, phase) {
            (Some(Play::Hit | Play::Double), _) | (_, Phase::SecondCard) => {
                cx.tell(words::YOU_DRAW, &[&newest(hand), &total_in_words(hand, cx.presenter())]);
            }
            (_, Phase::Reveal) => cx.tell(
                words::REVEALS,
                &[&dealer, &newest(house), &total_in_words(house, cx.presenter())],
            ),
            (_, Phase::Drawing) => cx.tell(
                words::DRAWS,
                &[&dealer, &newest(house), &total_in_words(house, cx.presenter())],
            ),
            (_, Phase::Peek) if round.phase == Phase::Playing && matches!(house[0].value(), 1 | 10) => {
                cx.tell(words::PEEKS, &[&dealer])
            }
            _ => {}
        }
        if (phase, round.phase) == (Phase::Peek, Phase::Playing) {
            cx.mark("deal");
        }
        noted.follow(round, *played + 1, *last_bet);
        let finished = (round.phase == Phase::Done).then(|| round.clone());
        self.pay(-cost, cx);
        if let Some(round) = finished {
            self.pay_out(&round, cx);
        }
    }

    fn pay_out(&mut self, round: &Round, cx: &mut MoveContext) {
        self.pay(round.staked() + round.net(), cx);
        self.sitting.net = self.sitting.net.saturating_add(round.net());
        self.sitting.played += 1;
        cx.moments.extend(ROUND_OVER[(round.net().signum() + 1) as usize]);
        let presenter = cx.presenter();
        let mut results: Vec<String> = round
            .hands
            .iter()
            .map(|hand| {
                format!(
                    "{}: {}",
                    cards_in_words(&hand.cards.0, presenter),
                    fate_in_words(round, hand, presenter)
                )
            })
            .collect();
        results.extend(
            (round.insurance > 0)
                .then(|| presenter.fill(words::INSURED, &[&format!("{:+}", round.insurance_winnings())])),
        );
        cx.told.push(results.join("; "));
    }

    /// How the sitting ends, and why, if it does.
    fn end(&self, presenter: Presenter) -> Option<(Outcome, crate::base::text::Phrase)> {
        let is_last = self.hands.is_some_and(|hands| self.sitting.played >= hands);
        match self.goal {
            _ if self.sitting.has_left => Some((Outcome::Leave, words::NET)),
            _ if self.open_round().is_some() => None,
            Some(goal) if self.sitting.net >= goal => Some((Outcome::Win, words::GOAL_REACHED)),
            None if is_last && self.sitting.net > 0 => Some((Outcome::Win, words::AHEAD)),
            _ if is_last => Some((Outcome::Lose, words::OUT_OF_HANDS)),
            _ => (!self.can_bet(presenter)).then_some((Outcome::Lose, words::BROKE)),
        }
    }

    /// A story that listens for advice gives it in its own words.
    fn advise(&mut self, play: Play, cx: &mut MoveContext) {
        self.sitting.noted.advice = PLAYS[play as usize].into();
        cx.mark("advice");
        match self.coach {
            _ if (cx.is_heard)(super::GameMoment::Named("advice")) => {}
            Some(coach) => cx
                .spoken
                .push((coach, cx.language.say(words::SUGGESTIONS[play as usize]).into())),
            None => cx.tell(words::ADVICE, &[&cx.language.say(words::PLAYS[play as usize])]),
        }
    }
}

impl Game for Blackjack {
    fn prompt(&self, presenter: Presenter) -> Prompt {
        let funds = self.funds(presenter);
        match self.open_round() {
            None if self.can_bet(presenter) => {
                let (low, high) = (self.limits.0, self.limits.1.min(funds - funds % 2));
                let amount = Amount {
                    question: presenter.fill(words::ASK_BET, &[&low, &high]),
                    low,
                    high,
                    step: 2,
                };
                Prompt {
                    amount: Some(amount),
                    offers: vec![Offer::new("leave", presenter.say(LEAVE))],
                }
            }
            Some(round) if round.awaits_player() => {
                let offer = |play: Play| Offer::new(PLAYS[play as usize], presenter.say(words::PLAYS[play as usize]));
                let plays = Play::ALL
                    .into_iter()
                    .filter(|&play| round.allows(play, funds))
                    .map(offer);
                Prompt::menu(
                    plays
                        .chain([Offer::new("coach", presenter.say(words::COACH))])
                        .collect(),
                )
            }
            _ => Prompt::default(),
        }
    }

    fn apply(&mut self, chosen: &Move, cx: &mut MoveContext) {
        match (chosen, self.open_round()) {
            (Move::Number(bet), _) => self.bet(*bet, cx),
            (Move::Go, None) => {}
            (Move::Pick(_) | Move::AtOnce(_), None) => self.sitting.has_left = true,
            (Move::Go, Some(_)) => self.step(None, cx),
            (Move::Pick(id) | Move::AtOnce(id), Some(round)) => match PLAYS.iter().position(|play| play == id) {
                Some(play) => self.step(Some(Play::ALL[play]), cx),
                None => self.advise(coach::advice(round, self.hits_soft_17, self.funds(cx.presenter())), cx),
            },
        }
    }

    fn outcome(&self, presenter: Presenter) -> Option<Outcome> {
        self.end(presenter).map(|(outcome, _)| outcome)
    }

    fn fact(&self, name: &str, _: Presenter) -> Option<Value> {
        self.sitting.noted.fact(name)
    }

    fn settle(&mut self, how: Settlement, cx: &mut MoveContext) {
        if let (Settlement::Played(_), Some((_, why))) = (how, self.end(cx.presenter())) {
            return cx.conclude(why, &[&format!("{:+}", self.sitting.net)]);
        }
        let staked = self.open_round().map_or(0, Round::staked);
        self.sitting.round.take_if(|round| round.phase != Phase::Done);
        match how {
            Settlement::GaveUp => self.sitting.net = self.sitting.net.saturating_sub(staked),
            _ => self.pay(staked, cx),
        }
        if let Settlement::Forced(_, Some(score)) = how {
            self.pay(score.saturating_sub(self.sitting.net), cx);
            self.sitting.net = score;
        }
        cx.conclude(words::NET, &[&format!("{:+}", self.sitting.net)]);
    }

    fn score(&self) -> i64 {
        self.sitting.net
    }

    fn describe(&self, presenter: Presenter) -> Vec<String> {
        let Some(round) = self.open_round() else {
            return vec![self.figures(presenter).join(", ") + "."];
        };
        let mut lines = vec![presenter.fill(
            words::SHOWS,
            &[
                &self.dealer_name(presenter),
                &round.showing().first().map_or("", |card| card.rank()),
            ],
        )];
        let (cards, bet) = (cards_in_words(&round.hand().cards.0, presenter), round.hand().bet);
        lines.push(match round.hands.len() {
            1 => presenter.fill(words::YOU_HOLD, &[&cards, &bet]),
            hands => presenter.fill(words::YOU_HOLD_SPLIT, &[&cards, &bet, &(round.active + 1), &hands]),
        });
        lines.extend(
            (round.phase == Phase::Insurance)
                .then(|| presenter.fill(words::ASK_INSURANCE, &[&round.cost(Play::Insure)])),
        );
        lines
    }

    fn is_between_turns(&self) -> bool {
        self.open_round().is_none_or(Round::awaits_player)
    }

    fn view(&self) -> Box<dyn AnyView> {
        Box::new(view::TableView::default())
    }
}

impl Saved for Blackjack {
    type State = Sitting;

    fn state(&self) -> &Sitting {
        &self.sitting
    }

    fn resumed(&self, mut sitting: Sitting, _: Presenter) -> Option<Self> {
        // A save of format 1 has only the round itself.
        if let Some(round) = sitting.round.as_ref().filter(|round| round.is_sound(self.limits.1)) {
            sitting.noted.follow(
                round,
                sitting.played.saturating_add((round.phase != Phase::Done).into()),
                sitting.last_bet,
            );
        }
        let same_table =
            sitting.shoe.size() == self.sitting.shoe.size() && sitting.chips.is_some() == self.sitting.chips.is_some();
        let sound = sitting.shoe.is_sound() && sitting.round.iter().all(|round| round.is_sound(self.limits.1));
        (same_table && sound && (0..i64::MAX / 2).contains(&sitting.played)).then(|| Self {
            sitting,
            ..self.clone()
        })
    }
}

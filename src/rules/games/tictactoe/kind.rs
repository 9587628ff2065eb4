//! What the engine knows of tic-tac-toe before it starts: its settings, its arcade options and its declaration.

use super::rules::{Difficulty, PlayerMark, TicTacToeBoard};
use super::{OPPONENT_MOVED, PLAYER_MOVED, SQUARE_IDS, THREATENED, THREATENING, TicTacToe, words};
use crate::base::text::Phrase;
use crate::rules::expr::{Type, Value};
use crate::rules::games::WrittenValue::Word;
use crate::rules::games::{
    Allows, Arcade, ArcadeOption, ArcadeOptionValue, Declaration, DeclaredFact, FactValues, Form, GameKind,
    GameSettings, Label, Outcome, Setting, TURN,
};
use crate::rules::world::GameFact;

/// Tic-tac-toe, as one of the games that `play` can name.
pub fn kind() -> GameKind {
    GameKind {
        name: "tictactoe".into(),
        title: Label::Phrase(words::TITLE),
        rules: Label::Phrase(words::RULES),
        script: None,
        given_outcomes: &[],
        words: words::PHRASES,
        outcomes: vec![Outcome::Win, Outcome::Lose, Outcome::Draw],
        moments: &["move", "reply"],
        moves: SQUARE_IDS.map(String::from).into(),
        commands: &[],
        lists_actions: false,
        facts: GameFact::list(&[
            (TURN, Type::Number),
            (THREATENED, Type::Flag),
            (THREATENING, Type::Flag),
        ]),
        allows: Allows::NOTHING,
        is_deadly: false,
        has_narration_panel: false,
        shows_gold: |_| false,
        settings: settings(),
        arcade: Some(Arcade {
            options: ARCADE_OPTIONS,
            rank,
        }),
        fits: |_, _, _| Ok(()),
        check: |_, _| Ok(()),
        declare: |_, settings, _, _| declare(settings),
        start: |_, settings, _| Ok(Box::new(start(settings))),
    }
}

fn settings() -> Vec<Setting> {
    vec![
        Setting::optional("opponent", Form::Person, "The character who plays against you."),
        Setting::optional(
            "level",
            Form::Word(&["easy", "normal", "perfect", "human"]),
            "How well they play (default normal). human is two players at one keyboard.",
        ),
        Setting::optional(
            "first",
            Form::Word(&["player", "opponent"]),
            "Who moves first, as O (default player).",
        ),
    ]
}

/// Tic-tac-toe's options in the arcade.
const ARCADE_OPTIONS: &[ArcadeOption] = &[
    ArcadeOption {
        title: words::OPPONENT,
        values: &[
            ArcadeOptionValue::new("normal", words::NORMAL, &[("level", Word("normal"))]),
            ArcadeOptionValue::new("perfect", words::PERFECT, &[("level", Word("perfect"))]),
            ArcadeOptionValue {
                keeps_best: false,
                ..ArcadeOptionValue::new("human", words::HUMAN, &[("level", Word("human"))])
            },
            ArcadeOptionValue::new("easy", words::EASY, &[("level", Word("easy"))]),
        ],
    },
    ArcadeOption {
        title: words::FIRST,
        values: &[
            ArcadeOptionValue::new("player", words::YOU, &[("first", Word("player"))]),
            ArcadeOptionValue::new("opponent", words::OPPONENT, &[("first", Word("opponent"))]),
        ],
    },
];

/// A win is the better the fewer moves it took.
fn rank(outcome: Outcome, moves: i64) -> (i64, Phrase) {
    match outcome {
        Outcome::Win => (10 - moves, words::WON_IN),
        Outcome::Draw => (0, words::DRAWN),
        _ => (-1, words::LOST),
    }
}

/// How well the computer plays; `None` if a second player takes its place.
fn computer_of(settings: &GameSettings) -> Option<Difficulty> {
    match settings.word("level") {
        Some("human") => None,
        Some("easy") => Some(Difficulty::Easy),
        Some("perfect") => Some(Difficulty::Perfect),
        _ => Some(Difficulty::Normal),
    }
}

fn player_of(settings: &GameSettings) -> PlayerMark {
    match settings.word("first") {
        Some("opponent") => PlayerMark::X,
        _ => PlayerMark::O,
    }
}

fn start(settings: &GameSettings) -> TicTacToe {
    TicTacToe {
        opponent: settings.person("opponent"),
        computer: computer_of(settings),
        player: player_of(settings),
        board: TicTacToeBoard::default(),
    }
}

fn declare(settings: &GameSettings) -> Declaration {
    // The score counts the moves made at the keyboard, which with two players are all of them.
    let winning_scores = if computer_of(settings).is_none() {
        5..=9
    } else if player_of(settings) == PlayerMark::X {
        3..=4
    } else {
        3..=5
    };
    let most_moves = *winning_scores.end();
    // Even `perfect` is won by a player who skips it.
    let results = [
        (Outcome::Win, winning_scores),
        (Outcome::Lose, 0..=most_moves),
        (Outcome::Draw, most_moves..=most_moves),
    ];
    let flag = |name| DeclaredFact::new(name, Value::Flag(false), FactValues::Numbers(0..=1));
    let is_perfect = computer_of(settings) == Some(Difficulty::Perfect);
    Declaration {
        out_of_reach: if is_perfect { vec![Outcome::Win] } else { Vec::new() },
        most_turns: Some(most_moves.min(5)),
        facts: vec![
            DeclaredFact::number(TURN, 0..=most_moves.min(5)),
            flag(THREATENED),
            flag(THREATENING),
        ],
        moments: vec![PLAYER_MOVED, OPPONENT_MOVED],
        last_moments: vec![
            (Outcome::Win, PLAYER_MOVED),
            (Outcome::Lose, OPPONENT_MOVED),
            (Outcome::Draw, PLAYER_MOVED),
            (Outcome::Draw, OPPONENT_MOVED),
        ],
        ..Declaration::scoring(0..=most_moves, results)
    }
}

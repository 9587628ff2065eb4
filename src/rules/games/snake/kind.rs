//! What the engine knows of snake before it starts: its settings, its arcade options and its declaration.

use std::sync::Arc;

use super::rules::{START_LENGTH, SnakeBoard, SnakeState};
use super::{LENGTH, STAR_EATEN, Snake, move_id, words};
use crate::base::art::{Letters, Picture};
use crate::base::text;
use crate::rules::expr::Type;
use crate::rules::games::WrittenValue::{Block, Word, Words};
use crate::rules::games::{
    Allows, Arcade, ArcadeOption, ArcadeOptionValue, Declaration, DeclaredFact, FactValues, Form, GameKind,
    GameSettings, Label, MoveContext, Outcome, Refusal, Setting, Started, TURN,
};
use crate::rules::world::{Catalog, Direction, GameFact};

/// The most cells that a board has each way.
const MAX_SIDE: i64 = 200;
/// The goal that the arcade asks for, which none of its boards can hold.
const ENDLESS_GOAL: i64 = 9999;

/// Snake, as one of the games that `play` can name.
pub fn kind() -> GameKind {
    GameKind {
        name: "snake".into(),
        title: Label::Phrase(words::TITLE),
        rules: Label::Phrase(words::RULES),
        script: None,
        given_outcomes: &[],
        words: words::PHRASES,
        outcomes: vec![Outcome::Win, Outcome::Lose],
        moments: &["star"],
        moves: Direction::ALL.map(|heading| move_id(heading).to_owned()).into(),
        commands: &[],
        lists_actions: false,
        facts: GameFact::list(&[(TURN, Type::Number), (LENGTH, Type::Number)]),
        allows: Allows::NOTHING,
        is_deadly: false,
        has_narration_panel: false,
        shows_gold: |_| false,
        settings: settings(),
        arcade: Some(Arcade {
            options: ARCADE_OPTIONS,
            rank: |_, stars| (stars, words::RECORD),
        }),
        fits: |_, settings, catalog| fits(settings, catalog),
        check: |settings, catalog| board_of(settings, catalog).map(drop),
        declare: |_, settings, _, catalog| declare(settings, catalog),
        start: |_, settings, cx| start(settings, cx),
    }
}

fn settings() -> Vec<Setting> {
    vec![
        Setting::optional("opponent", Form::Person, "The character who watches."),
        Setting::optional(
            "goal",
            Form::Number(1, i64::MAX),
            "The stars to eat (default 10). A full board wins too.",
        ),
        Setting::optional(
            "size",
            Form::Pair(1, MAX_SIDE),
            "[width, height] in cells (default [30, 16]; up to [38, 20] fits 80×24).",
        ),
        Setting::optional(
            "speed",
            Form::Number(1, 1000),
            "Cells a second at the start (default 8).",
        ),
        Setting::optional("wrap", Form::Flag, "Whether the edges lead to the other side."),
        Setting::optional(
            "map",
            Form::Map,
            "The board as text art, in which # is a wall. It decides the size.",
        ),
    ]
}

/// Snake's options in the arcade.
const ARCADE_OPTIONS: &[ArcadeOption] = &[
    ArcadeOption {
        title: words::BOARD,
        values: &[
            ArcadeOptionValue::new("open", words::OPEN, &[("goal", Word("9999"))]),
            ArcadeOptionValue::new(
                "small",
                words::SMALL,
                &[("goal", Word("9999")), ("size", Words(&["14", "10"]))],
            ),
            ArcadeOptionValue::new(
                "garden",
                words::GARDEN,
                &[("goal", Word("9999")), ("map", Block(include_str!("garden.txt")))],
            ),
            ArcadeOptionValue::new(
                "rooms",
                words::ROOMS,
                &[("goal", Word("9999")), ("map", Block(include_str!("rooms.txt")))],
            ),
        ],
    },
    ArcadeOption {
        title: words::SPEED,
        values: &[
            ArcadeOptionValue::new("normal", words::NORMAL, &[("speed", Word("8"))]),
            ArcadeOptionValue::new("fast", words::FAST, &[("speed", Word("13"))]),
            ArcadeOptionValue::new("slow", words::SLOW, &[("speed", Word("5"))]),
        ],
    },
    ArcadeOption {
        title: words::EDGES,
        values: &[
            ArcadeOptionValue::new("walls", words::WALLS, &[("wrap", Word("no"))]),
            ArcadeOptionValue::new("wrap", words::WRAP, &[("wrap", Word("yes"))]),
        ],
    },
];

fn goal_of(settings: &GameSettings) -> i64 {
    settings.number("goal").unwrap_or(10)
}

fn start(settings: &GameSettings, cx: &mut MoveContext) -> Started {
    let board = board_of(settings, cx.ledger.catalog)?;
    let goal = goal_of(settings);
    Ok(Box::new(Snake {
        goal: goal.min(board.capacity()),
        is_endless: goal >= ENDLESS_GOAL && goal >= board.capacity(),
        opponent: settings.person("opponent"),
        starting_speed: settings.number("speed").unwrap_or(8),
        state: SnakeState::new(&board, cx.dice),
        board: Arc::new(board),
    }))
}

fn fits(settings: &GameSettings, catalog: &Catalog) -> Result<(), Refusal> {
    // A board that cannot be made is reported by `check`.
    let Ok(SnakeBoard { width, height, .. }) = board_of(settings, catalog) else {
        return Ok(());
    };
    if width <= 38 && height <= 20 {
        return Ok(());
    }
    Err(Refusal {
        setting: "",
        message: format!("this board is {width}×{height}, and at 80×24 there is room for 38×20"),
        hint: "make it smaller, or it will scroll",
    })
}

fn declare(settings: &GameSettings, catalog: &Catalog) -> Declaration {
    let is_board_unknown = settings.is_unknown("size") && !settings.has("map");
    let is_goal_unknown = settings.is_unknown("goal");
    let has_unknown_settings = is_board_unknown || is_goal_unknown;
    let capacity = match board_of(settings, catalog) {
        Ok(board) if !is_board_unknown => board.capacity(),
        _ => i64::MAX,
    };
    let most_stars = if is_goal_unknown {
        capacity
    } else {
        goal_of(settings).min(capacity)
    };
    let fewest_winning_stars = if has_unknown_settings { 1 } else { most_stars };
    let stars_while_running = 0..=most_stars - 1;

    let one_more_per_star = |name, first: i64| DeclaredFact {
        last: FactValues::Numbers(first..=first.saturating_add(most_stars)),
        ..DeclaredFact::number(name, first..=first.saturating_add(most_stars - 1))
    };
    let results = [
        (Outcome::Win, fewest_winning_stars..=most_stars),
        (Outcome::Lose, stars_while_running.clone()),
    ];
    Declaration {
        most_turns: (!has_unknown_settings).then_some(most_stars),
        has_unknown_settings,
        may_refuse: is_board_unknown,
        facts: vec![one_more_per_star(TURN, 0), one_more_per_star(LENGTH, START_LENGTH)],
        // A single star ends the game, so it can only be a last moment.
        moments: if most_stars > 1 { vec![STAR_EATEN] } else { Vec::new() },
        last_moments: vec![(Outcome::Win, STAR_EATEN)],
        ..Declaration::scoring(stars_while_running, results)
    }
}

/// The board that some settings ask for: their `map`, or else an empty one of their `size`.
fn board_of(settings: &GameSettings, catalog: &Catalog) -> Result<SnakeBoard, Refusal> {
    let wraps = settings.flag("wrap").unwrap_or(false);
    let picture = settings.map("map").and_then(|map| catalog.art[map].frames.first());
    if let Some(Picture::Letters(map)) = picture {
        return board_from_map(map, wraps);
    }
    let [width, height] = settings.pair("size").unwrap_or([30, 16]);
    SnakeBoard::new(width as i32, height as i32, wraps, |_| false).ok_or_else(|| no_room_to_start("size"))
}

fn board_from_map(map: &Letters, wraps: bool) -> Result<SnakeBoard, Refusal> {
    let (width, height) = map.size();
    if i64::from(width.max(height)) > MAX_SIDE {
        return Err(Refusal {
            setting: "map",
            message: format!("this map is {width}×{height}, and the limit is {MAX_SIDE} each way"),
            hint: "draw a smaller one",
        });
    }
    let rows: Vec<Vec<bool>> = map.rows().map(walls_in_row).collect();
    let is_wall = |x: i32, y: i32| rows[y as usize].get(x as usize) == Some(&true);

    // A wall drawn all round is the board's own edge, not a second one inside it.
    let is_walled_in = (0..width).all(|x| is_wall(x, 0) && is_wall(x, height - 1))
        && (0..height).all(|y| is_wall(0, y) && is_wall(width - 1, y));
    let margin = if is_walled_in && !wraps { 1 } else { 0 };
    let inner_width = (width - 2 * margin).max(0);
    let inner_height = (height - 2 * margin).max(0);
    let is_inner_wall = |(x, y)| is_wall(x + margin, y + margin);
    SnakeBoard::new(inner_width, inner_height, wraps, is_inner_wall).ok_or_else(|| no_room_to_start("map"))
}

/// Whether each column of one row of a map is a wall. A wide character covers two columns.
fn walls_in_row(row: &str) -> Vec<bool> {
    let mut walls = Vec::new();
    for (_, grapheme) in text::graphemes(row) {
        let columns = text::grapheme_width(grapheme) as usize;
        walls.extend(std::iter::repeat_n(grapheme == "#", columns));
    }
    walls
}

fn no_room_to_start(setting: &'static str) -> Refusal {
    Refusal {
        setting,
        message: "this board leaves the snake no room to start".into(),
        hint: "it needs at least four free cells side by side in one row",
    }
}

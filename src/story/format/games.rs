//! A story's own games, and its part in any game.

use super::key::Takes::*;
use super::key::{DefaultValue, FORMER_IDS, FileKind, FormatKey, IdKind, Record, key};
use super::option;
use crate::rules::games::script::USUAL_SIZE;

const USUAL_CANVAS: DefaultValue = DefaultValue::Pair(USUAL_SIZE.0 as i64, USUAL_SIZE.1 as i64);

record! {
    /// One of a story's own games.
    game: Record::new("game", "a game"), {
        TITLE = key("title", Text, "Its name (default: the id).");
        SCRIPT = key("script", File(FileKind::Script), "The path of its Rhai script. Required.").required();
        RULES = key("rules", Text, "Shown when it is first met, and by `?`.");
        SETTINGS = key("settings", ById(&Plain), "What `with` can give it, each with its default.");
        OUTCOMES = key("outcomes", ListOf(&Id(IdKind::New)), "How it can end (default: win and lose).")
            .or(DefaultValue::Words(&["win", "lose"]));
        MOVES = key(
            "moves",
            ById(&Fields(&game_move::RECORD)),
            "All that the player may ever do in it, by id. Required.",
        ).required();
        TEXTS = key("texts", ById(&Text), "What the script can say with `text`, by id.");
        PACE = key("pace", Number, "Its ticks a second, from {least} to {most}, if it runs in real time.")
            .between(1, 60);
        SIZE = key("size", ListOf(&Number), "The columns and rows that `draw` has (default {default}).")
            .between(1, 200).or(USUAL_CANVAS);
        PICTURE_ROWS = key(
            "picture_rows",
            Number,
            "How many rows from the top are a picture that may shrink on a small screen. The words under them wrap.",
        ).between(1, 200);
        PICTURES = key("pictures", ById(&Art), "What `draw` can show, by id.");
        SOUNDS = key("sounds", ById(&File(FileKind::Sound)), "The files that `sound` can play, by id.");
        WAS = FORMER_IDS;
    }
}

record! {
    /// A move in one of a story's own games.
    game_move: Record::new("game_move", "a move").or_just(Text), {
        TEXT = key("text", Text, "What the move is called.").required();
        KEY = key("key", ListOf(&KeyName), "The keys that make it.");
    }
}

record! {
    /// An entry of `during`.
    during: Record::new("during", "an entry of `during`"), {
        AFTER = key("after", ListOf(&Moment), "It fires only just after one of these moments of the game.");
        IF = key(
            "if",
            Condition,
            "It fires only if this holds. `score`, `game.turn` and `foe.hp` are the running game's.",
        );
        REPEAT = key("repeat", Flag, "It fires at each such moment, or with no `after`, after each turn.");
        ASIDE = key("aside", Flag, "Its lines are shown beside the game, which does not stop.");
        THEN = key("then", Steps, "The steps that interrupt.");
        OUTCOME = key("outcome", Outcome, "Ends the game this way afterwards.");
    }
}

record! {
    /// A move that a story adds to a game.
    action: Record::new("action", "an action").or_just(Text), {
        TEXT = option::TEXT;
        IF = option::IF;
        LOCKED = option::LOCKED;
        ONCE = option::ONCE;
        ID = option::ID;
        THEN = option::THEN;
        GOTO = option::GOTO;
        OUTCOME = key("outcome", Outcome, "Ends the game this way after the action's steps.");
        WAS = FORMER_IDS;
    }
}

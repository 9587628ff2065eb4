//! Maps, their tiles and their things.

use super::key::Takes::*;
use super::key::{FORMER_IDS, FileKind, FormatKey, IdKind, Record, key};

/// The `glow` of a tile, a thing or a character.
pub(super) const GLOWING: FormatKey =
    key("glow", Number, "How many cells round it stay bright on a dark map.").between(0, 32);

record! {
    /// A place to walk in.
    map: Record::new("map", "a map"), {
        TITLE = key("title", Text, "Its name.");
        GRID = key("grid", ListOf(&Plain), "Its rows, under `grid: |`: `#` is wall, `.` floor, and `@` the start.");
        TILED = key("tiled", File(FileKind::TiledMap), "A .tmx file from the Tiled editor, in place of `grid` and `art`.");
        ABOVE = key("above", ListOf(&Plain), "The Tiled layers that are drawn over the figures.");
        TILES = key("tiles", ById(&Fields(&tile::RECORD)), "What other characters of the grid, or classes in Tiled, stand for.");
        THINGS = key("things", ById(&Fields(&thing::RECORD)), "What can be used, by id.").required();
        SPOTS = key("spots", Spots, "Named cells: each id with its character in the grid, or a list of objects in Tiled.");
        ENTER = key("enter", Steps, "The steps that run, with the map in view, at each `walk` to it.");
        LIGHT = key("light", Amount, "How brightly it is drawn, from {least} to {most} (default {default}).")
            .between(0, 100).or_number(100);
        ART = key("art", Art, "One picture under the whole grid.");
        BACKGROUND = key("background", Id(IdKind::Background), "What is shown while a thing's steps run (default: the map).");
        MUSIC = key(
            "music",
            File(FileKind::Sound),
            "What plays on this map: an MP3, FLAC, Ogg Vorbis or WAV file, or none (default: what was playing).",
        );
        WAS = key("was", ListOf(&Id(IdKind::New)), "The map's earlier ids, so that saves survive a rename.");
    }
}

record! {
    /// What a character of a map's grid stands for.
    tile: Record::new("tile", "a tile"), {
        WALL = key("wall", Flag, "It cannot be walked on.");
        COLOR = key("color", Color, "Its colour.");
        ART = key("art", Art, "Its picture.");
        GLOW = GLOWING;
        ENCOUNTERS = key("encounters", Fields(&encounters::RECORD), "What happens to a player who walks on it for a while.");
    }
}

record! {
    /// What happens now and then to a player who walks on a tile.
    encounters: Record::new("encounters", "`encounters`"), {
        EVERY = key("every", ListOf(&Number), "After how many steps on such cells: a number, or [least, most].")
            .between(1, 1_000_000).required();
        IF = key("if", Condition, "One comes only while this holds.");
        THEN = key("then", Steps, "Its steps.").required();
    }
}

record! {
    /// Something on a map that can be used.
    thing: Record::new("thing", "a thing"), {
        AT = key("at", Plain, "The character of the grid on which it stands; or its object in Tiled (default: its id).");
        TEXT = key("text", Text, "What it is called.").required();
        IF = key("if", Condition, "It is there only while this holds.");
        LOCKED = key("locked", Text, "While `if` fails, it stays and gives this reason.");
        ONCE = key("once", Flag, "It is gone once used.");
        THEN = key("then", Steps, "The steps that using it runs.");
        GOTO = key("goto", Id(IdKind::Place), "The event to go to after them, which ends the walk.");
        LEAVE = key("leave", Flag, "Using it ends the walk.");
        UNDERFOOT = key("underfoot", Flag, "It blocks nothing, and is used by stepping onto it.");
        ROAMS = key("roams", Roaming, "It moves a cell for each of the player's steps: wander, chase, or a list of spots.");
        HIDDEN = key("hidden", Flag, "It is not drawn or named until it has been used.");
        FACING = key("facing", Direction, "Where it looks while left alone (default {default}).").or_word("down");
        GLOW = GLOWING;
        ART = key("art", Art, "Its picture on the map.");
        COLOR = key("color", Color, "Its colour on the map.");
        WAS = FORMER_IDS;
    }
}

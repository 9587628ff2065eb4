//! Maps, their tiles and their things.

use super::key::Takes::*;
use super::key::{FORMER_IDS, FormatKey, Record, key};

record! {
    /// A place to walk in.
    map: Record::new("map", "a map"), {
        TITLE = key("title", Text, "Its name.");
        GRID = key("grid", ListOf(&Text), "Its rows, under `grid: |`: `#` is wall, `.` floor, and `@` the start.")
            .required();
        TILES = key("tiles", ById(&Fields(&tile::RECORD)), "What other characters of the grid stand for.");
        THINGS = key("things", ById(&Fields(&thing::RECORD)), "What can be used, by id.").required();
        ART = key("art", Art, "One picture under the whole grid.");
        BACKGROUND = key("background", Id, "What is shown while a thing's steps run (default: the map).");
        MUSIC = key(
            "music",
            Text,
            "What plays on this map: an MP3, FLAC, Ogg Vorbis or WAV file, or none (default: what was playing).",
        );
        WAS = key("was", ListOf(&Id), "The map's earlier ids, so that saves survive a rename.");
    }
}

record! {
    /// What a character of a map's grid stands for.
    tile: Record::new("tile", "a tile"), {
        WALL = key("wall", Flag, "It cannot be walked on.");
        COLOR = key("color", Color, "Its colour.");
        ART = key("art", Art, "Its picture.");
    }
}

record! {
    /// Something on a map that can be used.
    thing: Record::new("thing", "a thing"), {
        AT = key("at", Text, "The character of the grid on which it stands.").required();
        TEXT = key("text", Text, "What it is called.").required();
        IF = key("if", Condition, "It is there only while this holds.");
        LOCKED = key("locked", Text, "While `if` fails, it stays and gives this reason.");
        ONCE = key("once", Flag, "It is gone once used.");
        THEN = key("then", Steps, "The steps that using it runs.");
        GOTO = key("goto", Id, "The event to go to after them, which ends the walk.");
        LEAVE = key("leave", Flag, "Using it ends the walk.");
        UNDERFOOT = key("underfoot", Flag, "It blocks nothing, and is used by stepping onto it.");
        ROAMS = key("roams", Roaming, "It moves a cell for each of the player's steps.");
        ART = key("art", Art, "Its picture on the map.");
        COLOR = key("color", Color, "Its colour on the map.");
        WAS = FORMER_IDS;
    }
}

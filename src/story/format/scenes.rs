//! Backgrounds, art, events, cheats, and what the player works towards.

use super::key::Takes::*;
use super::key::{FORMER_IDS, FileKind, FormatKey, IdKind, Record, key};
use super::variable;

record! {
    /// A place.
    background: Record::new("background", "a background"), {
        ART = key("art", Art, "The picture: a path, a block of text, or a map.");
        TITLE = key("title", Text, "The place's name.");
        LAYOUT = key(
            "layout",
            Layout,
            "novel: picture over a dialogue box. full: the picture takes the whole screen. page: all text. \
                panels: narration, party, picture and goals.",
        ).or_word("novel");
        FIT = key(
            "fit",
            Fit,
            "cover: crops whatever does not fit. contain: crops nothing. Left out, only a little is ever cropped.",
        );
        MUSIC = key(
            "music",
            File(FileKind::Sound),
            "What plays there: an MP3, FLAC, Ogg Vorbis or WAV file, or none (default: what was playing).",
        );
        GALLERY = key("gallery", Flag, "Once seen, it can be looked at from the gallery.");
        WAS = FORMER_IDS;
    }
}

record! {
    /// A picture, or several that are shown in turn.
    art: Record::new("art", "art").or_just(File(FileKind::Picture)), {
        FILE = key("file", File(FileKind::Picture), "A .png, .jpg, .webp, .txt or .ans file, by its path from the story's folder.");
        TEXT = key("text", Plain, "The picture itself. Write `text: |2` to keep leading spaces.");
        FRAMES = key("frames", ListOf(&Art), "Pictures that are shown in turn.");
        CELL = key("cell", ListOf(&Number), "Makes the file a sheet, whose cells have this size in pixels: one number, or [width, height].")
            .between(1, 65_536);
        AT = key("at", ListOf(&ListOf(&Number)), "The sheet's cell, as [column, row] from 0; or a list of such, which are its frames.")
            .between(0, 65_536);
        MIRROR = key("mirror", Flag, "Flips an image left to right.");
        WALKS = key("walks", ListOf(&Direction), "Makes the sheet a walking figure, whose rows from `at` on face these ways.");
        COLUMNS = key("columns", Number, "How many steps each row of a walking figure has (default: all to the right edge).")
            .between(1, 64);
        FPS = key("fps", Decimal, "Frames a second (default {default}).")
            .between_decimals(0.01, 60.0).or_number(4);
        COLOR = key("color", Color, "The colour of text art.");
        PALETTE = key("palette", ById(&Color), "Colours for single characters of text art.");
    }
}

record! {
    /// Something that happens.
    event: Record::new("event", "an event").or_just(Steps), {
        STEPS = key("steps", Steps, "What happens, in order.").required();
        BACKGROUND = key("background", Id(IdKind::Background), "Where it happens (default: wherever the player is).");
        TITLE = key("title", Text, "Its name in saves and on the route map.");
        WAS = FORMER_IDS;
        INPUTS = key(
            "inputs",
            ById(&Fields(&variable::RECORD)),
            "Its own variables, with their defaults. A `call` gives them values with `with`.",
        );
    }
}

record! {
    /// A cheat code.
    cheat: Record::new("cheat", "a cheat"), {
        CODE = key("code", Plain, "The text to type.");
        KEYS = key("keys", ListOf(&KeyName), "The keys to press instead, as in [up, up, b, a].");
        ONLY = key("only", ListOf(&Id(IdKind::CheatScope)), "The events, backgrounds or games where it works (default: everywhere).");
        IF = key("if", Condition, "It works only while this holds.");
        ONCE = key("once", Flag, "It works once in a playthrough.");
        THEN = key("then", Steps, "Its steps, which interrupt whatever is on screen.");
        OUTCOME = key("outcome", Outcome, "Ends a running game this way.");
        WAS = FORMER_IDS;
    }
}

record! {
    /// An ending or an achievement.
    goal: Record::new("goal", "an ending or achievement").or_just(Text), {
        TITLE = key("title", Text, "Its title.").required();
        ABOUT = key("about", Text, "Its description.");
        HINT = key("hint", Text, "Shown in the gallery while it is not found.");
        WAS = FORMER_IDS;
    }
}

record! {
    /// An entry of the journal.
    quest: Record::new("quest", "a quest").or_just(Text), {
        TITLE = goal::TITLE;
        ABOUT = goal::ABOUT;
        WAS = FORMER_IDS;
    }
}

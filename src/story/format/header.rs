//! A story file and its sections, the `story` section, variables, meters and screens.

use super::key::Takes::*;
use super::key::{FORMER_IDS, FormatKey, IdKind, Record, key};
use super::{background, character, cheat, enemy, event, game, goal, item, map, playthrough, quest, skill, status};
use crate::rules::world::MAX_FIGHTERS;

record! {
    /// The top-level keys of a file, which are called sections.
    file: Record::new("file", "a story file"), {
        STORY = key("story", Fields(&story::RECORD), "The title, the first event, and what the player starts with.");
        VARS = key(
            "vars",
            ById(&Fields(&variable::RECORD)),
            "Variables and their starting values: whole numbers, true or false, or text.",
        );
        DEFINE = key(
            "define",
            ById(&Expression),
            "Names for expressions, as in `brave: nerve > 2`. Each is worked out wherever it is read.",
        );
        ALWAYS = key(
            "always",
            ById(&Condition),
            "Conditions that hold at every line and prompt outside games, by id. `madang check` proves them.",
        );
        METERS = key("meters", ById(&Fields(&meter::RECORD)), "Gauges in the top row, by id.");
        SCREENS = key("screens", ById(&Fields(&screen::RECORD)), "Pages of your own for the player to look at, by id.");
        CHARACTERS = key(
            "characters",
            ById(&Fields(&character::RECORD)),
            "Speakers, portraits and party members, by id.",
        );
        BACKGROUNDS = key(
            "backgrounds",
            ById(&Fields(&background::RECORD)),
            "Places, by id: each a picture and a layout.",
        );
        EVENTS = key(
            "events",
            ById(&Fields(&event::RECORD)),
            "What happens, by id: a list of steps, or a map with `steps`.",
        );
        MAPS = key("maps", ById(&Fields(&map::RECORD)), "Places to walk in, by id.");
        GAMES = key("games", ById(&Fields(&game::RECORD)), "Games of your own, by id.");
        ENDINGS = key("endings", ById(&Fields(&goal::RECORD)), "The endings, as `id: Title`.");
        ACHIEVEMENTS = key("achievements", ById(&Fields(&goal::RECORD)), "The achievements, as `id: Title`.");
        QUESTS = key("quests", ById(&Fields(&quest::RECORD)), "The quests of the journal, as `id: Title`.");
        CHEATS = key("cheats", ById(&Fields(&cheat::RECORD)), "Cheat codes, by id.");
        ITEMS = key("items", ById(&Fields(&item::RECORD)), "Things to carry, by id.");
        GROUPS = key("groups", ById(&Text), "The parts of the inventory, as `id: Name`.");
        STATUSES = key("statuses", ById(&Fields(&status::RECORD)), "Things that last a few turns of a battle, by id.");
        SKILLS = key("skills", ById(&Fields(&skill::RECORD)), "Things to do in battle, by id.");
        ENEMIES = key("enemies", ById(&Fields(&enemy::RECORD)), "Kinds of foe, by id.");
        PLAYTHROUGHS = key(
            "playthroughs",
            ById(&Fields(&playthrough::RECORD)),
            "Your own tests, which `madang test` runs.",
        );
    }
}

record! {
    /// The `story` section.
    story: Record::new("story", "`story`"), {
        TITLE = key("title", Text, "The story's title. Required.").required_once_merged();
        START = key("start", Id(IdKind::Event), "The first event. Required.").required_once_merged();
        ID = key(
            "id",
            Plain,
            "Names the saves (default: the title). `pack` needs it. Keep it once people have played.",
        );
        AUTHOR = key("author", Text, "Shown on the title screen.");
        LANGUAGE = key("language", Plain, "The language that the story is written in (default {default}).")
            .or_word("en");
        FORMAT = key("format", Number, "The version of this format (default {default}).")
            .between(1, i64::MAX).or_number(1);
        COVER = key("cover", Id(IdKind::Background), "The background of the title screen.");
        OPENING = key("opening", Id(IdKind::Event), "An event that is shown before the title screen.");
        ARCADE = key(
            "arcade",
            ListOf(&Id(IdKind::Game)),
            "The games that the title screen offers, or false (default: the minigames that the story plays).",
        );
        GOLD = key("gold", Number, "The starting purse (default {default}).").between(0, i64::MAX).or_number(0);
        PARTY = key("party", ListOf(&Id(IdKind::Character)), "The characters that the player starts with.");
        PARTY_SIZE = key("party_size", Number, "How many members fight (default {default}). The others wait in reserve.")
            .between(1, MAX_FIGHTERS as i64).or_number(MAX_FIGHTERS as i64);
        FALLEN = key("fallen", Fallen, "Whether the fallen rise after a battle, or stay down (default {default}).")
            .or_word("rise");
        ITEMS = key("items", ByName(IdKind::Item, &Number), "The starting inventory, as in {potion: 2}.").between(0, i64::MAX);
        TERMS = key("terms", Fields(&terms::RECORD), "Your own words for some of the engine's, as in {gold: Shells}.");
        THEME = key("theme", Fields(&theme::RECORD), "Your own colours for the engine's screens.");
    }
}

record! {
    /// A story's colours for the engine's screens.
    theme: Record::new("theme", "`theme`"), {
        PAPER = key("paper", Color, "Behind everything.");
        INK = key("ink", Color, "Ordinary text.");
        ACCENT = key("accent", Color, "Titles, selections and keys.");
        BORDER = key("border", Color, "The borders of boxes.");
    }
}

record! {
    /// A story's words for some of the engine's.
    terms: Record::new("terms", "`terms`"), {
        GOLD = key("gold", Text, "Your word for gold.");
        HP = key("hp", Text, "Your word for hit points.");
        MP = key("mp", Text, "Your word for magic points.");
        ATTACK = key("attack", Text, "Your word for the attack stat.");
        DEFENSE = key("defense", Text, "Your word for the defense stat.");
        SPEED = key("speed", Text, "Your word for the speed stat.");
        XP = key("xp", Text, "Your word for experience.");
        LEVEL = key("level", Text, "Your word for a level.");
        CHIPS = key("chips", Text, "Your word for blackjack's chips.");
    }
}

record! {
    /// A variable, or an event's input.
    variable: Record::new("variable", "a variable").or_just(Plain), {
        VALUE = key("value", Plain, "Its starting value. Required.").required();
        WAS = FORMER_IDS;
    }
}

record! {
    /// A gauge in the top row.
    meter: Record::new("meter", "a meter"), {
        TITLE = key("title", Text, "Its name (default: the id).");
        VALUE = key("value", Amount, "What it shows: an expression for a number or a text. Required.").required();
        MAX = key("max", Amount, "What fills the gauge. Without it, only the number shows.");
        IF = key("if", Condition, "It shows only while this holds.");
    }
}

record! {
    /// One of the author's own pages.
    screen: Record::new("screen", "a screen"), {
        TITLE = key("title", Text, "Its name in the menu (default: the id).");
        KEY = key("key", KeyName, "The key that opens it, unless that has another use.");
        IF = key("if", Condition, "It can be opened only while this holds.");
        ROWS = key("rows", ListOf(&Fields(&screen_row::RECORD)), "What it lists. Required.").required_once_merged();
    }
}

record! {
    /// A row of a screen.
    screen_row: Record::new("screen_row", "a row").or_just(Text), {
        TEXT = key("text", Text, "What the row says. Required.").required_once_merged();
        IF = meter::IF;
        ART = key("art", Art, "Its picture.");
        ABOUT = key("about", Text, "Its description.");
        VALUE = key("value", Amount, "What stands at its right: an expression for a number or a text.");
        MAX = meter::MAX;
    }
}

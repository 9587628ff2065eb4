//! Steps, and the branches that they hold.

use super::key::Takes::*;
use super::key::{FORMER_IDS, FileKind, FormatKey, IdKind, KeyedForm, Record, key};
use super::{action, during};
use crate::rules::games::Outcome;

/// `music` is a step of its own, and a key beside `play`.
const MUSIC_HELP: &str =
    "Loops an MP3, FLAC, Ogg Vorbis or WAV file; none stops it. Beside play, for as long as the game lasts.";

keyed_forms! {
    /// A step, by its main key. Any step also takes `if`, and `play` takes its game's outcomes.
    StepName {
        Say = key("say", Text, "Narration."), beside [step_keys::VOICE];
        Choice = key("choice", ListOf(&Fields(&option::RECORD)), "A menu, under the last line.").outside_fingerprint(),
            beside [step_keys::REPEAT, step_keys::ONCE, step_keys::TIMEOUT, step_keys::ELSE];
        Pick = key("pick", ListOf(&Id(IdKind::ItemOrGroup)), "A menu of the items that the party has, from a group or a list."),
            beside [step_keys::PROMPT, step_keys::CASES, step_keys::ELSE, step_keys::CANCEL];
        Ask = key("ask", Id(IdKind::Variable), "The player types this variable's value."), beside [step_keys::PROMPT, step_keys::MAX];
        Set = key("set", ListOf(&Statement), "Changes values, as in `trust += 1`.");
        If = step_keys::IF, beside [step_keys::THEN, step_keys::ELSE];
        When = key("when", ListOf(&Fields(&when::RECORD)), "Runs the first branch whose `if` holds.")
            .outside_fingerprint(), beside [step_keys::ELSE];
        Random = key("random", ListOf(&Fields(&random::RECORD)), "Runs one branch, picked by weight.")
            .outside_fingerprint();
        Label = key("label", Id(IdKind::New), "Marks a place in this event."), beside [step_keys::WAS];
        Goto = key("goto", Id(IdKind::Place), "Goes to an event, a label or an option. From another event, write EVENT.ID.");
        Call = key("call", Id(IdKind::Event), "Runs an event, and comes back when its steps end."), beside [step_keys::INPUTS];
        Return = key("return", Nothing, "Leaves a called event.");
        End = key("end", Id(IdKind::Ending), "Finishes the playthrough with this ending.");
        Background = key("background", Id(IdKind::Background), "Changes the place, and clears the portraits."),
            beside [step_keys::TRANSITION];
        Show = key("show", Id(IdKind::Character), "Shows a character's portrait."), beside [step_keys::SIDE, step_keys::FACE];
        Hide = key("hide", Id(IdKind::CharacterOrAll), "Hides a character's portrait, or `all`.");
        Effect = key("effect", Effect, "Shakes or flashes the screen.");
        Wait = key("wait", Seconds, "Pauses for some seconds.");
        Credits = key("credits", Text, "Scrolls this text over the place.");
        Give = key("give", Id(IdKind::Item), "Gives an item."), beside [step_keys::COUNT];
        Take = key("take", Id(IdKind::Item), "Takes an item away."), beside [step_keys::COUNT];
        Equip = key("equip", Id(IdKind::Item), "Gives an item, and puts it on."), beside [step_keys::FOR];
        Join = key("join", Id(IdKind::Character), "A character joins the party.");
        Dismiss = key("dismiss", Id(IdKind::Character), "A character leaves the party.");
        Heal = key("heal", Id(IdKind::CharacterOrAll), "Restores a character's hp and mp, or those of `all`.");
        Quest = key("quest", Id(IdKind::Quest), "Writes a quest in the journal."), beside [step_keys::STATUS];
        Achieve = key("achieve", Id(IdKind::Achievement), "Grants an achievement.");
        Assert = key("assert", Condition, "A condition that holds whenever play gets here. `madang check` proves it.");
        Checkpoint = key("checkpoint", Nothing, "Autosaves. Rollback stops here.");
        Chapter = key(
            "chapter",
            Text,
            "A checkpoint that shows this title, and can be started again from the title screen.",
        );
        Music = key("music", File(FileKind::Sound), MUSIC_HELP);
        Sound = key("sound", File(FileKind::Sound), "Plays an MP3, FLAC, Ogg Vorbis or WAV file once; none stops those that are playing.");
        Play = key("play", Id(IdKind::Game), "Plays a game."),
            beside [step_keys::SETTINGS, step_keys::DURING, step_keys::ACTIONS, step_keys::MUSIC];
        Become = key("become", Id(IdKind::Enemy), "In a battle: the first foe turns into this enemy, at full strength.");
        Summon = key("summon", Id(IdKind::Enemy), "In a battle: this enemy joins the foes, if there is room.");
        Walk = key("walk", Id(IdKind::Map), "Lets the player walk on this map, until a thing with `leave` is used."),
            beside [step_keys::ARRIVAL];
        Move = key("move", Id(IdKind::Mover), "On a map: moves one of its things, a character with a `sprite`, `player` or `view`."),
            beside [step_keys::TO, step_keys::FROM, step_keys::FACING, step_keys::WAITS];
    }
}

/// The keys that stand beside the main key of a step.
#[allow(missing_docs, reason = "each key carries its own help")]
pub mod step_keys {
    use super::*;

    pub const IF: FormatKey = key(
        "if",
        Condition,
        "Alone, it branches to `then` or `else`. Beside another step, it skips that step unless it holds.",
    )
    .outside_fingerprint();
    pub const THEN: FormatKey = key("then", Steps, "The steps for when the condition holds.").outside_fingerprint();
    pub const ELSE: FormatKey = key("else", Steps, "The steps for when nothing else applies.").outside_fingerprint();
    pub const FACE: FormatKey = key(
        "face",
        ListOf(&IdOrWords(IdKind::Face)),
        "One of the character's `faces`, or choices of their `layers`.",
    );
    pub const VOICE: FormatKey = key(
        "voice",
        File(FileKind::Sound),
        "An MP3, FLAC, Ogg Vorbis or WAV file that plays while the line is up.",
    );
    pub const REPEAT: FormatKey =
        key("repeat", Flag, "The menu comes back until an option has `leave: true`.").outside_fingerprint();
    pub const ONCE: FormatKey = key(
        "once",
        Flag,
        "Each option is gone once picked, unless it says otherwise.",
    )
    .outside_fingerprint();
    pub const TIMEOUT: FormatKey =
        key("timeout", Seconds, "The seconds after which `else` runs.").outside_fingerprint();
    pub const PROMPT: FormatKey = key("prompt", Text, "The question.").outside_fingerprint();
    pub const CASES: FormatKey = key(
        "cases",
        ByName(IdKind::Item, &Steps),
        "The steps for each item that has its own.",
    )
    .outside_fingerprint();
    pub const CANCEL: FormatKey = key(
        "cancel",
        Steps,
        "Adds the option Back, with these steps. They also run if there is nothing to pick.",
    )
    .outside_fingerprint();
    pub const MAX: FormatKey = key("max", Number, "The most characters (default {default}).")
        .between(1, 65_536)
        .or_number(24)
        .outside_fingerprint();
    pub const WAS: FormatKey = key(
        "was",
        ListOf(&Id(IdKind::New)),
        "The label's former ids, so that saves follow a rename.",
    )
    .outside_fingerprint();
    pub const TRANSITION: FormatKey =
        key("transition", Transition, "How the picture changes (default {default}).").or_word("cut");
    pub const COUNT: FormatKey = key("count", Amount, "How many (default {default}).")
        .between(0, i64::MAX)
        .or_number(1);
    pub const FOR: FormatKey = key(
        "for",
        Id(IdKind::Character),
        "Who wears it (default: the first member).",
    );
    pub const STATUS: FormatKey =
        key("status", QuestStatus, "How the quest stands (default {default}).").or_word("active");
    pub const DURING: FormatKey = key(
        "during",
        ListOf(&Fields(&during::RECORD)),
        "Steps that interrupt the game between turns.",
    )
    .outside_fingerprint();
    pub const ACTIONS: FormatKey = key(
        "actions",
        ListOf(&Fields(&action::RECORD)),
        "Your own moves in this game.",
    )
    .outside_fingerprint();
    pub const MUSIC: FormatKey = key("music", File(FileKind::Sound), MUSIC_HELP).outside_fingerprint();
    pub const INPUTS: FormatKey = key(
        "with",
        ByName(IdKind::Input, &Plain),
        "Values for the called event's `inputs`.",
    );
    pub const SETTINGS: FormatKey = key("with", ByName(IdKind::Setting, &Plain), "The game's settings.");
    pub const SIDE: FormatKey = key("at", Side, "Where the portrait stands.");
    pub const ARRIVAL: FormatKey = key(
        "at",
        Id(IdKind::MapPlace),
        "The thing or the spot at which the player arrives.",
    );
    pub const TO: FormatKey = key("to", Id(IdKind::MapPlace), "Where to: a spot, a thing or `player`.");
    pub const FROM: FormatKey = key(
        "from",
        Id(IdKind::MapPlace),
        "Where somebody who is not on the map appears.",
    );
    pub const FACING: FormatKey = key("facing", Direction, "Where they look at the end.").outside_fingerprint();
    pub const WAITS: FormatKey = key(
        "wait",
        Flag,
        "Whether the story waits for the move (default {default}).",
    )
    .or_word("true")
    .outside_fingerprint();

    /// Stands for the key of a line of dialogue, which is a character's id.
    pub const SPEAKER: FormatKey = key("CHARACTER", Text, "What the character with this id says.");
    /// Stands for each key beside `play` that names an outcome.
    pub const OUTCOME: FormatKey = key("OUTCOME", Steps, "The steps for when the game ends this way.");

    /// The keys that may stand beside a speaker. With any other key, a step is not dialogue.
    pub const BESIDE_SPEAKER: [FormatKey; 3] = [VOICE, FACE, IF];
}

record! {
    /// An option of a `choice`.
    option: Record::new("option", "an option").or_just(Text), {
        TEXT = key("text", Text, "What the option says.").required();
        IF = key("if", Condition, "It is offered only while this holds.");
        LOCKED = key("locked", Text, "While `if` fails, it is shown greyed with this reason instead of hidden.");
        ONCE = key("once", Flag, "It is gone once picked.");
        ID = key("id", Id(IdKind::New), "A name for `goto`, `visits` and playthroughs.");
        THEN = key("then", Steps, "Its steps.");
        GOTO = key("goto", Id(IdKind::Place), "Where to go after them.");
        LEAVE = key("leave", Flag, "It ends a repeating menu.");
        WAS = FORMER_IDS;
    }
}

record! {
    /// A branch of `when`.
    when: Record::new("when", "a branch of `when`"), {
        IF = key("if", Condition, "The condition of this branch.").required();
        THEN = key("then", Steps, "The steps of this branch.");
    }
}

record! {
    /// A branch of `random`.
    random: Record::new("random", "a branch of `random`"), {
        WEIGHT = key("weight", Number, "How likely this branch is beside the others (default {default}).")
            .between(0, 1_000_000_000).or_number(1);
        THEN = key("then", Steps, "The steps of this branch.");
    }
}

/// Every key that the format gives a step, the built-in games' outcomes included. Some come more than once.
pub fn step_words() -> impl Iterator<Item = &'static str> {
    let keys = StepName::ALL.iter().flat_map(|step| step.form().keys());
    keys.map(|key| key.name).chain(Outcome::ALL.map(|(name, _)| name))
}

/// Whether a word belongs to the format, as a step or beside one.
pub fn is_step_word(word: &str) -> bool {
    step_words().any(|known| known == word)
}

//! The keys that the player can change.

use std::collections::BTreeMap;
use std::slice;

use serde::{Deserialize, Serialize};

use super::{ANY_KEY, Key};

/// Something that a key of the player's choosing does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Command {
    Inventory,
    Journal,
    Talk,
    Hide,
    RollBack,
    /// Skips ahead. On a map, it lists what is near.
    Skip,
    Auto,
    Backlog,
    QuickSave,
    QuickLoad,
    Mute,
    Cheat,
    Rules,
    Help,
    Confirm,
    Up,
    Down,
    Left,
    Right,
}

/// What is fixed about one command.
#[derive(Clone, Copy)]
struct CommandInfo {
    command: Command,
    /// The command's name in the settings file, which must never change.
    name: &'static str,
    default_key: Key,
    /// The key that a page binds, and receives whichever key the player has chosen.
    delivered_as: Key,
}

impl CommandInfo {
    /// A command whose default key stops working when the player chooses another.
    const fn replaceable(command: Command, name: &'static str, default_key: Key) -> Self {
        Self {
            command,
            name,
            default_key,
            delivered_as: Key::Command(command),
        }
    }

    /// A command whose default key always works, so that the player's key is delivered as that one.
    const fn permanent(command: Command, name: &'static str, default_key: Key) -> Self {
        Self {
            command,
            name,
            default_key,
            delivered_as: default_key,
        }
    }
}

const COMMAND_COUNT: usize = 19;

/// Every command, in the order of [`Command`]'s variants, by which this table is indexed.
static COMMANDS: [CommandInfo; COMMAND_COUNT] = [
    CommandInfo::replaceable(Command::Inventory, "inventory", Key::Char('i')),
    CommandInfo::replaceable(Command::Journal, "journal", Key::Char('n')),
    CommandInfo::replaceable(Command::Talk, "talk", Key::Char('t')),
    CommandInfo::replaceable(Command::Hide, "hide", Key::Char('v')),
    CommandInfo::replaceable(Command::RollBack, "roll_back", Key::PageUp),
    CommandInfo::replaceable(Command::Skip, "skip", Key::Tab),
    CommandInfo::replaceable(Command::Auto, "auto", Key::F(3)),
    CommandInfo::replaceable(Command::Backlog, "backlog", Key::F(2)),
    CommandInfo::replaceable(Command::QuickSave, "quick_save", Key::F(5)),
    CommandInfo::replaceable(Command::QuickLoad, "quick_load", Key::F(9)),
    CommandInfo::replaceable(Command::Mute, "mute", Key::F(8)),
    CommandInfo::replaceable(Command::Cheat, "cheat", Key::Char('/')),
    CommandInfo::replaceable(Command::Rules, "rules", Key::Char('?')),
    CommandInfo::replaceable(Command::Help, "help", Key::F(1)),
    CommandInfo::permanent(Command::Confirm, "confirm", Key::Enter),
    CommandInfo::permanent(Command::Up, "up", Key::Up),
    CommandInfo::permanent(Command::Down, "down", Key::Down),
    CommandInfo::permanent(Command::Left, "left", Key::Left),
    CommandInfo::permanent(Command::Right, "right", Key::Right),
];

impl Command {
    /// Every command.
    pub fn all() -> impl Iterator<Item = Self> {
        COMMANDS.iter().map(|info| info.command)
    }

    /// The one key that a page binds for this command, as a list for a [`Binding`](super::Binding).
    pub fn binding_keys(self) -> &'static [Key] {
        slice::from_ref(&self.info().delivered_as)
    }

    /// The key that a page receives when the player presses the key of this command.
    pub(super) fn delivered_key(self) -> Key {
        self.info().delivered_as
    }

    fn info(self) -> &'static CommandInfo {
        &COMMANDS[self as usize]
    }
}

/// Why a key cannot be given to a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyClash {
    /// Another command has the key.
    Taken(Command),
    /// Menus or the terminal need the key.
    Reserved,
}

/// The key of each command. No two commands have the same key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "BTreeMap<String, String>", from = "BTreeMap<String, String>")]
pub struct Keymap([Key; COMMAND_COUNT]);

impl Default for Keymap {
    fn default() -> Self {
        Self(COMMANDS.map(|info| info.default_key))
    }
}

fn is_reserved(key: Key) -> bool {
    use Key::{Char, Ctrl, Down, Enter, Esc, F, Left, Right, Up};
    matches!(
        key,
        Esc | Enter | Up | Down | Left | Right | Char(' ' | '0'..='9') | Ctrl('c' | 'z') | F(4)
    )
}

impl Keymap {
    /// The key of a command.
    pub fn key(&self, command: Command) -> Key {
        self.0[command as usize]
    }

    /// The command that has a key, if any does.
    pub fn command(&self, key: Key) -> Option<Command> {
        Command::all().find(|&command| self.key(command) == key)
    }

    /// Gives a command another key.
    pub fn bind(&mut self, command: Command, key: Key) -> Result<(), KeyClash> {
        if let Some(other) = self.command(key)
            && other != command
        {
            return Err(KeyClash::Taken(other));
        }
        if is_reserved(key) && key != command.info().default_key {
            return Err(KeyClash::Reserved);
        }
        self.0[command as usize] = key;
        Ok(())
    }

    /// These keys, with each that differs between `before` and `after` as it is in `after`. A command whose key is
    /// taken by that gets the one that it has in `after` too.
    #[must_use]
    pub fn with_changes(mut self, before: &Self, after: &Self) -> Self {
        let mut pending: Vec<Command> = Command::all()
            .filter(|&command| before.key(command) != after.key(command))
            .collect();
        while let Some(command) = pending.pop() {
            let key = after.key(command);
            let displaced = Command::all().filter(|&other| other != command && self.key(other) == key);
            pending.extend(displaced);
            self.0[command as usize] = key;
        }
        self
    }

    /// How a key, or the key of a command, is written.
    pub fn cap(&self, key: Key) -> String {
        if let Key::Command(command) = key {
            self.key(command).cap()
        } else {
            key.cap()
        }
    }
}

/// The settings hold only the keys that the player has changed.
impl From<Keymap> for BTreeMap<String, String> {
    fn from(keymap: Keymap) -> Self {
        let mut changed = Self::new();
        for info in &COMMANDS {
            let key = keymap.key(info.command);
            if key != info.default_key {
                changed.insert(info.name.to_owned(), key.cap());
            }
        }
        changed
    }
}

/// The settings may have been edited by hand. If their keys clash, every command gets its default key.
impl From<BTreeMap<String, String>> for Keymap {
    fn from(changed: BTreeMap<String, String>) -> Self {
        // Starting from a key that nobody can press lets two commands swap theirs.
        let mut keymap = Self([ANY_KEY; COMMAND_COUNT]);
        for info in &COMMANDS {
            let chosen = changed.get(info.name).and_then(|cap| Key::with_cap(cap));
            if keymap.bind(info.command, chosen.unwrap_or(info.default_key)).is_err() {
                return Self::default();
            }
        }
        keymap
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_variants() {
        for (index, info) in COMMANDS.iter().enumerate() {
            assert_eq!(info.command as usize, index, "{}", info.name);
        }
    }
}

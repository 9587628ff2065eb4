//! The keys that the player can change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Key;

/// Something that a key of the player's choosing does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Command {
    Inventory,
    Journal,
    Talk,
    Hide,
    RollBack,
    /// On a map, it lists what is near.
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

/// Each command in order, with its name in the settings and its usual key.
const USUAL: [(Command, &str, Key); 19] = [
    (Command::Inventory, "inventory", Key::Char('i')),
    (Command::Journal, "journal", Key::Char('n')),
    (Command::Talk, "talk", Key::Char('t')),
    (Command::Hide, "hide", Key::Char('v')),
    (Command::RollBack, "roll_back", Key::PageUp),
    (Command::Skip, "skip", Key::Tab),
    (Command::Auto, "auto", Key::F(3)),
    (Command::Backlog, "backlog", Key::F(2)),
    (Command::QuickSave, "quick_save", Key::F(5)),
    (Command::QuickLoad, "quick_load", Key::F(9)),
    (Command::Mute, "mute", Key::F(8)),
    (Command::Cheat, "cheat", Key::Char('/')),
    (Command::Rules, "rules", Key::Char('?')),
    (Command::Help, "help", Key::F(1)),
    (Command::Confirm, "confirm", Key::Enter),
    (Command::Up, "up", Key::Up),
    (Command::Down, "down", Key::Down),
    (Command::Left, "left", Key::Left),
    (Command::Right, "right", Key::Right),
];

/// What a page hears for each. Enter and the arrows always work, so another key for one of those is heard as it.
static HEARD: [Key; USUAL.len()] = {
    let (mut heard, mut at) = ([Key::Enter; USUAL.len()], 0);
    while at < heard.len() {
        heard[at] = if at < Command::Confirm as usize {
            Key::Command(USUAL[at].0)
        } else {
            USUAL[at].2
        };
        at += 1;
    }
    heard
};

impl Command {
    /// Every command.
    pub fn all() -> impl Iterator<Item = Self> {
        USUAL.into_iter().map(|(command, ..)| command)
    }

    /// The one key that a page binds for it.
    pub fn heard(self) -> &'static [Key] {
        std::slice::from_ref(&HEARD[self as usize])
    }
}

/// Why a key cannot be given to a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// This one has it.
    Taken(Command),
    /// Menus or the terminal need it.
    Reserved,
}

/// The key of each command. No two have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "BTreeMap<String, String>", from = "BTreeMap<String, String>")]
pub struct Keymap([Key; USUAL.len()]);

impl Default for Keymap {
    fn default() -> Self {
        Self(USUAL.map(|(.., key)| key))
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

    /// The command of a key.
    pub fn command(&self, key: Key) -> Option<Command> {
        Command::all().find(|&command| self.key(command) == key)
    }

    /// Gives a command another key.
    pub fn bind(&mut self, command: Command, key: Key) -> Result<(), Clash> {
        match self.command(key).filter(|&other| other != command) {
            Some(other) => Err(Clash::Taken(other)),
            None if is_reserved(key) && key != Self::default().key(command) => Err(Clash::Reserved),
            None => {
                self.0[command as usize] = key;
                Ok(())
            }
        }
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
            pending.extend(Command::all().filter(|&other| other != command && self.key(other) == key));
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

impl From<Keymap> for BTreeMap<String, String> {
    fn from(keymap: Keymap) -> Self {
        let changed = USUAL
            .into_iter()
            .zip(keymap.0)
            .filter(|&((.., usual), key)| key != usual);
        changed
            .map(|((_, name, _), key)| (name.to_owned(), key.cap()))
            .collect()
    }
}

/// The file may have been edited by hand. If its keys clash, they are all as usual.
impl From<BTreeMap<String, String>> for Keymap {
    fn from(changed: BTreeMap<String, String>) -> Self {
        let mut keymap = Self([super::ANY_KEY; USUAL.len()]);
        let is_sound = USUAL.into_iter().all(|(command, name, usual)| {
            keymap
                .bind(
                    command,
                    changed.get(name).and_then(|cap| Key::with_cap(cap)).unwrap_or(usual),
                )
                .is_ok()
        });
        if is_sound { keymap } else { Self::default() }
    }
}

//! The key controller: which keys a page takes, which presses count, and which spell a cheat code.
//!
//! A key passes, in turn, the [`EscapeJoiner`], the [`CheatMatcher`], the [`PromptGate`], and the filter of the page's
//! [`Binding`]s. The [`Keymap`] says which key the player has given to each [`Command`].

mod code;
mod escape;
mod filter;
mod gate;
mod key;
mod keymap;
mod layout;

pub use code::{CheatCode, CheatMatcher};
pub use escape::EscapeJoiner;
pub use filter::{ANY_KEY, ANY_TEXT, Binding, CONFIRM, DIGITS, Hint, filter_key, is_bound};
pub use gate::{PressVerdict, PromptGate};
pub use key::{KEY_NAMES, Key};
pub use keymap::{Command, KeyClash, Keymap};

/// Anything that the player can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key went down, or repeated.
    Key(Key),
    /// Text was pasted.
    Paste(String),
    /// The left button went down at a column and row.
    Press(i32, i32),
    /// The left button came up at a column and row.
    Release(i32, i32),
    /// The wheel turned. A negative amount is up.
    Wheel(i32),
    /// A finger dragged a list, to see so many rows further down.
    Drag(i32),
}

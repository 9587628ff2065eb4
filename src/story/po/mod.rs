//! gettext's `.po` files: read with positions, and written back without losing anything.

mod encoding;
mod entry;
mod parse;
mod plurals;
mod quoting;
mod refresh;
mod reuse;
mod uses;
mod write;

pub use encoding::decode;
pub use entry::PoEntry;
pub use parse::{codes, parse};
pub use plurals::PluralForms;
pub use refresh::refresh;
pub use uses::{TextUse, uses};
pub use write::for_players;

/// The start of the context of each of the engine's phrases. The phrase's id follows it.
const ENGINE_CONTEXT_PREFIX: &str = "(engine) ";
/// The context of the texts that are values of variables.
pub const VALUES_CONTEXT: &str = "(values)";
/// The context of the cheat codes.
pub const CODES_CONTEXT: &str = "(codes)";

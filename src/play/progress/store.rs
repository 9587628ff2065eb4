//! The data folder, wherever a host keeps it.

use super::StoreFlaw;

/// The data folder. Paths are relative to it, with `/` between their parts.
pub trait Store {
    /// A file's bytes; `None` if there is no such file.
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String>;
    /// Replaces a file, whole or not at all, and durably. With `keep_as`, the old one lives on under that name.
    fn write(&self, path: &str, bytes: &[u8], keep_as: Option<&str>) -> Result<(), StoreFlaw>;
    /// Gives a file another name, in place of any that has it.
    fn rename(&self, path: &str, to: &str) -> Result<(), StoreFlaw>;
    /// Removes a file, if there is one. This needs no room.
    fn remove(&self, path: &str) -> Result<(), StoreFlaw>;
    /// Keeps other copies of the game from writing beside `path` until the result is dropped.
    fn lock(&self, path: &str) -> Box<dyn std::any::Any>;
    /// The names of the files in a folder.
    fn names(&self, folder: &str) -> Vec<String>;
    /// A path as the user would type it.
    fn shown(&self, path: &str) -> String;
    /// The time: milliseconds since 1970, and as the player's clock shows it.
    fn clock(&self) -> (i64, String);
}

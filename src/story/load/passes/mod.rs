//! The loader's passes, in the order in which they run.
//!
//! | Pass | Takes | Gives |
//! |---|---|---|
//! | [`parse`] | the files | a tree for each YAML document |
//! | [`version`] | the documents | whether their format is too new to go on |
//! | [`merge`] | the documents | `Sections`: each section's entries, from all files |
//! | [`declare`] | the sections | `Declared`: an id for every name |
//! | [`define`] | `Declared` | `Defined`: all of each entry but its steps |
//! | [`renames`] | `Defined` | `FormerIds`: what `was` claims |
//! | [`compile`] | `Defined`, `FormerIds` | `Compiled`: the graph of steps, with maps and cheats |
//! | [`validate`] | `Compiled` | the faults that show only once all steps are known |
//! | [`playthroughs`] | `Compiled` | the author's tests |
//! | [`header`] | `Compiled` | `StoryStart`: the header and the opening world |
//! | [`texts`] | `Compiled` | `Collected`: every text that can be translated |
//! | [`translations`] | `Collected` | the translations, and their faulty entries |

pub mod compile;
pub mod declare;
pub mod define;
pub mod header;
pub mod merge;
pub mod parse;
pub mod playthroughs;
pub mod renames;
pub mod texts;
pub mod translations;
pub mod validate;
pub mod version;

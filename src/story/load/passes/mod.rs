//! The loader's passes, in the order in which they run.
//!
//! | Pass | Takes | Gives |
//! |---|---|---|
//! | [`parse`] | the files | a tree for each YAML document |
//! | [`version`] | the documents | whether their format is too new to go on |
//! | [`merge`] | the documents | `Sections`: each section's entries, from all files |
//! | [`declare`] | the sections | `DeclaredStory`: an id for every name |
//! | [`define`] | `DeclaredStory` | `DefinedStory`: all of each entry but its steps |
//! | [`renames`] | `DefinedStory` | `FormerIds`: what `was` claims |
//! | [`compile`] | `DefinedStory`, `FormerIds` | `CompiledStory`: the graph of steps, with maps and cheats |
//! | [`validate`] | `CompiledStory` | the faults that show only once all steps are known |
//! | [`playthroughs`] | `CompiledStory` | the author's tests |
//! | [`header`] | `CompiledStory` | `StoryStart`: the header and the opening world |
//! | [`texts`] | `CompiledStory` | `CollectedStory`: every text that can be translated |
//! | [`translations`] | `CollectedStory` | the translations, and their faulty entries |
//! | [`images`] | the images that were opened | the faults that only decoding finds |

pub mod compile;
pub mod declare;
pub mod define;
pub mod header;
pub mod images;
pub mod merge;
pub mod parse;
pub mod playthroughs;
pub mod renames;
pub mod texts;
pub mod translations;
pub mod validate;
pub mod version;

//! A story's texts in another language.

use std::fmt;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;

use crate::base::diagnostic::{Diagnostic, Fetch, FileId, Span};
use crate::base::id::TextId;
use crate::base::text::Lexicon;
use crate::rules::template::Template;

/// One of a story's `.po` files, which may not have been read yet. What it lacks is shown in the author's own words.
pub struct Translation {
    /// The language's tag, such as `ko` or `pt_BR`, which is also the name of the file.
    pub tag: String,
    /// The `.po` file.
    pub file: FileId,
    /// How to get the file's bytes, if reading it was left until it is needed.
    pub fetch: Option<Fetch>,
    /// What the file says. This is filled in before anybody is given a `Language` that refers to it.
    pub read: OnceLock<Translated>,
}

impl fmt::Debug for Translation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple(&self.tag).field(&self.read).finish()
    }
}

/// The contents of a [`Translation`], once it has been read.
#[derive(Debug, Default)]
pub struct Translated {
    /// The translated texts, each with where it is written.
    pub texts: HashMap<TextId, (Template, Span)>,
    /// The translation's wording of the engine's phrases and terms.
    pub lexicon: Option<Arc<Lexicon>>,
    /// The faults of the entries that are left out.
    pub faulty_entries: Vec<Diagnostic>,
    /// Why none of the file could be read, if that is so.
    pub failure: Option<Diagnostic>,
}

//! A story's files as players get them: without comments, playthroughs, or what translators have not finished.
//!
//! Everything that is left stays on its line, so that an error in play names the place in the author's own file.

use super::format::file;
use super::{Bytes, po};
use crate::base::diagnostic::FileId;
use crate::base::text::decode;
use crate::base::yaml;
use crate::rules::games::script::comments;

/// What a file is to its story.
#[derive(Clone, Copy)]
pub enum Role {
    /// A file of sections.
    Yaml,
    /// A `.po` file.
    Translation,
    /// The script of one of its own games.
    GameScript,
    /// Art or sound.
    Asset,
}

/// The form in which a file is packed. It must be one of a story that loads.
pub fn for_players(bytes: Bytes, role: Role) -> Vec<u8> {
    let stripped = match role {
        Role::Yaml => decode(&bytes)
            .ok()
            .map(|text| without_playthroughs(&yaml::without_comments(&text))),
        Role::Translation => po::decode(&bytes).ok().and_then(|text| po::for_players(&text)),
        Role::GameScript => decode(&bytes).ok().map(|text| comments::removed_from(&text)),
        Role::Asset => None,
    };
    match stripped {
        Some(text) => text.into_bytes(),
        None => bytes.into_owned(),
    }
}

/// Replaces each `playthroughs` section with `{}`, and keeps its line breaks.
fn without_playthroughs(text: &str) -> String {
    let document = yaml::parse(text, FileId::default(), &mut yaml::NodeCount::default());
    let mut bare = text.to_owned();
    // From the last, so that the spans of earlier ones stay true.
    for playthroughs in document
        .roots
        .iter()
        .rev()
        .filter_map(|root| root.get(file::PLAYTHROUGHS.name))
    {
        if playthroughs.is_map() {
            let written = playthroughs.span.range();
            let line_breaks: String = text[written.clone()].matches('\n').collect();
            bare.replace_range(written, &format!("{{}}{line_breaks}"));
        }
    }
    bare
}

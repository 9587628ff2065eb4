//! A story in a web page. Its bundle goes into [`HOLDER`], gzipped. Its large pictures and sounds go at the page's very end,
//! each in an element of its own, so that the game can start while they are still on their way.
//!
//! All is in base64, which has no `<`, so no story can end its element early.

use std::io::{self, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use memchr::memmem;

use super::late_files::SplitStory;
use crate::story::Bundle;

/// What stands near the top of any version's page.
pub const GENERATOR: &str = r#"<meta name="generator" content="Madang "#;
pub const HOLDER: &str = r#"<script id="madang-story" type="application/gzip">"#;
const LATE_FILE: &str = r#"<script type="application/octet-stream" id="madang-file-"#;
const END: &str = "</body>";

pub fn is_whole(page: &[u8]) -> bool {
    memmem::rfind(page, END.as_bytes()).is_some()
}

/// A page with a story in place of the one that it has, if any.
pub fn with_story(page: &[u8], story: &Bundle) -> io::Result<Vec<u8>> {
    let damaged = || io::Error::other("the player is damaged");
    let page = std::str::from_utf8(page).map_err(|_| damaged())?;
    let (before_story, rest) = page.split_once(HOLDER).ok_or_else(damaged)?;
    let (rest, after_body) = rest.rsplit_once(END).ok_or_else(damaged)?;
    let after_story = &rest[rest.find('<').ok_or_else(damaged)?..];
    let scripts = after_story.split(LATE_FILE).next().unwrap_or_default();

    let story = SplitStory::of(story).map_err(io::Error::other)?;
    let mut zipped = GzEncoder::new(Vec::new(), Compression::default());
    zipped.write_all(&story.early)?;

    let mut page = [before_story, HOLDER].concat();
    BASE64_STANDARD.encode_string(zipped.finish()?, &mut page);
    page += scripts;
    for (number, file) in story.late.iter().enumerate() {
        page += &format!("{LATE_FILE}{number}\">");
        BASE64_STANDARD.encode_string(file, &mut page);
        page += "</script>\n";
    }
    page += END;
    page += after_body;
    Ok(page.into_bytes())
}

//! `madang translate`.

use std::path::PathBuf;

use super::{Done, Failure};
use crate::host::Folder;
use crate::story::{Files, po};

#[derive(clap::Args)]
pub struct TranslateArgs {
    /// A story's file or folder
    story: PathBuf,
    /// The language's tag, such as ko or pt_BR
    #[arg(value_parser = tag)]
    lang: String,
}

fn tag(text: &str) -> Result<String, &'static str> {
    let is_tag = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-@".contains(c));
    if is_tag && text.len() <= 35 {
        Ok(text.to_owned())
    } else {
        Err("a language is a tag such as ko or pt_BR")
    }
}

fn read_entries(folder: &Folder, path: &str) -> Option<Vec<po::PoEntry>> {
    let bytes = folder.read(path).ok()?;
    let text = po::decode(&bytes).ok()?;
    po::parse(&text).ok()
}

pub fn run(TranslateArgs { story, lang }: &TranslateArgs) -> Done {
    let folder = Folder::open(story).map_err(Failure::Said)?;
    // Loading reads the old file too, so a broken one is reported here and left as it is.
    let story = super::load_from(&folder)?;
    let usual_name = format!("{lang}.po");
    let existing = folder
        .in_lang()
        .into_iter()
        .find(|name| name.eq_ignore_ascii_case(&usual_name));
    let path = format!("lang/{}", existing.as_ref().unwrap_or(&usual_name));
    let mut old = Vec::new();
    if existing.is_some() {
        let has_changed = || Failure::Said(format!("{} has just changed; try again", folder.shown(&path)));
        old = read_entries(&folder, &path).ok_or_else(has_changed)?;
    }
    let refreshed = po::refresh(&story, &folder.shown(""), lang, &old, &crate::ui::all_phrases());
    folder.write(&path, refreshed.text.as_bytes()).map_err(Failure::Said)?;
    super::print(&format!(
        "{}: {} of {} translated.",
        folder.shown(&path),
        refreshed.done,
        super::counted(refreshed.wanted, "text")
    ));
    Ok(())
}

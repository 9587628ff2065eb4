//! `madang translate`.

use std::path::PathBuf;

use super::{Done, Failure};
use crate::host::Folder;
use crate::story::{Files, po};

#[derive(clap::Args)]
pub struct Args {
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

pub fn run(Args { story, lang }: &Args) -> Done {
    let folder = Folder::open(story).map_err(Failure::Said)?;
    // Loading reads the old file too, so a broken one is reported here and left as it is.
    let story = super::load_from(&folder)?;
    let name = folder
        .in_lang()
        .into_iter()
        .find(|name| name.eq_ignore_ascii_case(&format!("{lang}.po")));
    let path = format!("lang/{}", name.clone().unwrap_or(format!("{lang}.po")));
    let read = || po::parse(&po::decode(&folder.read(&path).ok()?).ok()?).ok();
    let old = name
        .map_or(Some(Vec::new()), |_| read())
        .ok_or_else(|| Failure::Said(format!("{} has just changed; try again", folder.shown(&path))))?;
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

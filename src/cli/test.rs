//! `madang test`.

use std::path::PathBuf;

use super::{Done, Failure};
use crate::check;
use crate::diagnostic::did_you_mean;
use crate::scene::Scene;
use crate::story::Story;
use crate::text::Language;

#[derive(clap::Args)]
pub struct Args {
    /// A story's file or folder [default: the built-in campaign]
    story: Option<PathBuf>,
    /// The playthroughs to run [default: all]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
}

/// With the story left out, the first name stands in its place.
fn load(args: &mut Args) -> Result<Story, Failure> {
    if let Some(name) = args.story.as_ref().filter(|path| !path.exists()).and_then(|path| path.to_str()) {
        let campaign = super::load(None)?;
        if campaign.playthroughs.iter().any(|playthrough| playthrough.name == name) {
            args.names.push(name.to_owned());
            return Ok(campaign);
        }
    }
    super::load(args.story.as_deref())
}

pub fn run(mut args: Args) -> Done {
    let story = load(&mut args)?;
    let names: Vec<String> = args.names.iter().map(|name| crate::text::typed(name)).collect();
    let known = story.playthroughs.iter().map(|playthrough| playthrough.name.as_str());
    if let Some(name) = names.iter().find(|name| !known.clone().any(|known| known == *name)) {
        return Err(Failure::Usage(format!(
            "there is no playthrough `{name}`; {}",
            did_you_mean(name, known, "write it under `playthroughs`")
        )));
    }
    let (mut passed, mut failed) = (0, 0);
    for playthrough in
        story.playthroughs.iter().filter(|playthrough| names.is_empty() || names.contains(&playthrough.name))
    {
        let result = check::replay(&mut Scene::new(&story, Language::from_tag(&story.heading.language)), playthrough);
        super::print(&format!("{} ... {}", playthrough.name, if result.is_ok() { "ok" } else { "FAILED" }));
        *if result.is_ok() { &mut passed } else { &mut failed } += 1;
        super::report(result.as_ref().err().map(|fault| &**fault), &story.sources);
    }
    super::print(&format!("{passed} passed, {failed} failed"));
    if failed > 0 { Err(Failure::Reported) } else { Ok(()) }
}

//! `madang graph`.

use std::path::PathBuf;

use super::Done;
use crate::check::RouteMap;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For Mermaid, which GitHub and many editors draw
    Mermaid,
    /// For Graphviz
    Dot,
}

#[derive(clap::Args)]
pub struct Args {
    /// A story's file or folder [default: the built-in campaign]
    story: Option<PathBuf>,
    /// The language of the map
    #[arg(long, value_enum, default_value = "mermaid")]
    format: Format,
}

pub fn run(args: &Args) -> Done {
    let story = super::load(args.story.as_deref())?;
    let map = RouteMap::of(&story);
    let text = match args.format {
        Format::Mermaid => map.to_mermaid(),
        Format::Dot => map.to_dot(),
    };
    super::print(text.trim_end());
    Ok(())
}

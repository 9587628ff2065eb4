//! `madang graph`.

use std::path::PathBuf;

use super::Done;
use crate::check::RouteMap;

/// The most that Mermaid draws, unless it is set up otherwise.
const MERMAID_EDGES: usize = 500;
const MERMAID_CHARACTERS: usize = 50_000;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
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
    let sizes = [
        (map.edges(), MERMAID_EDGES, "edges"),
        (text.chars().count(), MERMAID_CHARACTERS, "characters"),
    ];
    if let Some((size, limit, what)) = sizes
        .into_iter()
        .find(|(size, limit, _)| size > limit && args.format == Format::Mermaid)
    {
        super::complain(&format!(
            "warning: this map has {size} {what}, and Mermaid draws at most {limit}; use `--format dot` and Graphviz"
        ));
    }
    Ok(())
}

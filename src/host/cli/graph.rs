//! `madang graph`.

use std::path::PathBuf;

use super::Done;
use crate::check::RouteMap;

/// The most that Mermaid draws, unless it is set up otherwise.
const MERMAID_EDGES: usize = 500;
const MERMAID_CHARACTERS: usize = 50_000;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum GraphFormat {
    /// For Mermaid, which GitHub and many editors draw
    Mermaid,
    /// For Graphviz
    Dot,
}

#[derive(clap::Args)]
pub struct GraphArgs {
    /// A story's file or folder [default: the built-in campaign]
    story: Option<PathBuf>,
    /// The language of the map
    #[arg(long, value_enum, default_value = "mermaid")]
    format: GraphFormat,
}

pub fn run(args: &GraphArgs) -> Done {
    let story = super::load(args.story.as_deref())?;
    let map = RouteMap::of(&story);
    let text = match args.format {
        GraphFormat::Mermaid => map.to_mermaid(),
        GraphFormat::Dot => map.to_dot(),
    };
    super::print(text.trim_end());
    if args.format == GraphFormat::Mermaid {
        let characters = text.chars().count();
        if map.arrow_count() > MERMAID_EDGES {
            warn_of_size(map.arrow_count(), "edges", MERMAID_EDGES);
        } else if characters > MERMAID_CHARACTERS {
            warn_of_size(characters, "characters", MERMAID_CHARACTERS);
        }
    }
    Ok(())
}

fn warn_of_size(size: usize, what: &str, limit: usize) {
    super::complain(&format!(
        "warning: this map has {size} {what}, and Mermaid draws at most {limit}; use `--format dot` and Graphviz"
    ));
}

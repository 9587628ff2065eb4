//! `madang solve`.

use std::path::PathBuf;

use super::progress::Progress;
use super::{Done, Failure, complain, print, report};
use crate::base::diagnostic::did_you_mean;
use crate::base::id::EndingId;
use crate::base::text;
use crate::check::{self, Unsolved};
use crate::story::Story;

#[derive(clap::Args)]
pub struct SolveArgs {
    /// A story's file or folder [default: the built-in campaign]
    story: Option<PathBuf>,
    /// The endings to find a way to [default: all]
    #[arg(value_name = "ENDING")]
    endings: Vec<String>,
}

pub fn run(args: &SolveArgs) -> Done {
    let story = super::load(args.story.as_deref())?;
    let endings = selected(&story, &args.endings)?;
    let mut progress = Progress::new("Solving");
    let solutions = check::solve(&story, &endings, &mut |percent| progress.show(percent));
    drop(progress);

    let has_any = solutions.iter().any(Result::is_ok);
    print(if has_any { "playthroughs:" } else { "playthroughs: {}" });
    let mut result = Ok(());
    for (&ending, solution) in endings.iter().zip(solutions) {
        let name = story.catalog.endings.name(ending);
        match solution {
            Ok(route) => print(&route.to_yaml(&story, &format!("solved_{name}"))),
            Err(unsolved) => {
                explain(&story, name, &unsolved);
                result = Err(Failure::Reported);
            }
        }
    }
    result
}

/// The endings with these names, in the story's order; or all, if no name is given.
fn selected(story: &Story, names: &[String]) -> Result<Vec<EndingId>, Failure> {
    let endings = &story.catalog.endings;
    let mut named = Vec::new();
    for name in names.iter().map(|name| text::typed(name)) {
        let Some(ending) = endings.find(&name) else {
            let known: Vec<&str> = endings.ids().map(|ending| endings.name(ending)).collect();
            let hint = did_you_mean(&name, known.into_iter(), "name one of the story's `endings`");
            return Err(Failure::Usage(format!("there is no ending `{name}`; {hint}")));
        };
        named.push(ending);
    }
    Ok(endings
        .ids()
        .filter(|ending| named.is_empty() || named.contains(ending))
        .collect())
}

fn explain(story: &Story, ending: &str, unsolved: &Unsolved) {
    let reason = match unsolved {
        Unsolved::Unreachable => "no route leads there, and `madang check` says why",
        Unsolved::NoRoute => "no route was found that a playthrough can take without `roll` or `outcome`",
        Unsolved::Barred(faults) => {
            report(faults, &story.sources);
            "see above"
        }
    };
    complain(&format!("error: the ending `{ending}` could not be solved: {reason}"));
}

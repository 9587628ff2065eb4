//! The story that the arcade makes in order to play one game by itself.

use std::sync::Arc;

use super::passes::merge::Sections;
use super::read::nodes::{entry, list, map, word};
use super::report::Report;
use super::story_files::StoryFiles;
use super::{Rejected, run_passes_on_sections};
use crate::base::yaml::{self, Node};
use crate::rules::games::GameKind;
use crate::story::format::{StepName, file, step_keys, story};
use crate::story::{Bundle, Story};

// Saves made in the arcade hold these three names.
const TITLE: &str = "Arcade";
const EVENT: &str = "game";
const ENDING: &str = "over";

/// The story that plays a game once. `with` is the lines of the game's settings, as an author would write them.
pub fn exhibition<'a>(game: &Arc<GameKind>, with: impl Iterator<Item = &'a str>) -> Result<Story, Rejected> {
    let mut report = Report::default();
    let settings = parse_settings(with, &mut report);
    let play = map([
        entry(StepName::Play.word(), word(&game.name)),
        entry(step_keys::SETTINGS.name, settings),
    ]);
    let end = map([entry(StepName::End.word(), word(ENDING))]);

    let mut sections = Sections::default();
    sections.header_span = Some(play.span);
    sections.add(file::STORY.name, entry(story::TITLE.name, word(TITLE)));
    sections.add(file::STORY.name, entry(story::START.name, word(EVENT)));
    sections.add(file::ENDINGS.name, entry(ENDING, word("Over")));
    sections.add(file::EVENTS.name, entry(EVENT, list([play, end])));

    let is_built_in = game.script.is_none();
    let guest = if is_built_in { None } else { Some(game.clone()) };
    let no_files = Bundle::default();
    run_passes_on_sections(sections, guest, StoryFiles::new(&no_files), report).into_story()
}

fn parse_settings<'a>(lines: impl Iterator<Item = &'a str>, report: &mut Report) -> Node {
    let text: String = lines.flat_map(|line| [line, "\n"]).collect();
    let file = report.sources.add("story.yaml".into(), text);
    let document = yaml::parse(report.sources.text(file), file, &mut yaml::NodeCount::default());
    report.extend(document.faults);
    document.roots.into_iter().next().unwrap_or_else(|| map([]))
}

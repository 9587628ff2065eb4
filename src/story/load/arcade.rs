//! The stories that the arcade makes: one to play a game by itself, and one to offer the built-in games.

use std::sync::Arc;

use super::passes::merge::Sections;
use super::read::nodes::{block, entry, list, map, word};
use super::report::Report;
use super::story_files::StoryFiles;
use super::{Rejected, run_passes_on_sections};
use crate::base::yaml::Node;
use crate::rules::games::{self, GameKind, WrittenSetting, WrittenValue};
use crate::story::format::{StepName, file, step_keys, story};
use crate::story::{Bundle, Story};

// Saves made in the arcade hold these three names.
const TITLE: &str = "Arcade";
const EVENT: &str = "game";
const ENDING: &str = "over";

/// The story that plays a game once, `with` some settings.
pub fn exhibition(game: &Arc<GameKind>, with: &[WrittenSetting]) -> Result<Story, Rejected> {
    let settings = map(with.iter().map(|&(key, value)| entry(key, node_of(value))));
    let play = map([
        entry(StepName::Play.word(), word(&game.name)),
        entry(step_keys::SETTINGS.name, settings),
    ]);
    let end = map([entry(StepName::End.word(), word(ENDING))]);

    let sections = sections_of(list([play, end]));
    let is_built_in = game.script.is_none();
    let guest = if is_built_in { None } else { Some(game.clone()) };
    let no_files = Bundle::default();
    run_passes_on_sections(sections, guest, &mut StoryFiles::new(&no_files), Report::default()).into_story()
}

/// A story that has nothing but an arcade with the built-in games.
pub fn bare_arcade() -> Result<Story, Rejected> {
    let mut sections = sections_of(map([entry(StepName::End.word(), word(ENDING))]));
    let minigames = games::built_in().into_iter().filter(GameKind::is_minigame);
    let names = list(minigames.map(|game| word(&game.name)));
    sections.add(file::STORY.name, entry(story::ARCADE.name, names));
    let no_files = Bundle::default();
    run_passes_on_sections(sections, None, &mut StoryFiles::new(&no_files), Report::default()).into_story()
}

/// A story of one event and one ending.
fn sections_of(steps: Node) -> Sections {
    let mut sections = Sections::default();
    sections.header_span = Some(steps.span);
    sections.add(file::STORY.name, entry(story::TITLE.name, word(TITLE)));
    sections.add(file::STORY.name, entry(story::START.name, word(EVENT)));
    sections.add(file::ENDINGS.name, entry(ENDING, word("Over")));
    sections.add(file::EVENTS.name, entry(EVENT, steps));
    sections
}

fn node_of(value: WrittenValue) -> Node {
    match value {
        WrittenValue::Word(text) => word(text),
        WrittenValue::Words(texts) => list(texts.iter().copied().map(word)),
        WrittenValue::Block(text) => block(text),
    }
}

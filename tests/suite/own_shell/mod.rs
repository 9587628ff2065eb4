//! What makes a game its author's own: the opening, the arcade, credits, groups, screens, the party's rules, a shop's
//! terms, and games inside battles.

mod front;
mod party;
mod picks;
mod shops;
mod skill_games;

use madang::base::text::Language;
use madang::check;
use madang::play::controller::SceneController;

use crate::support::story;

/// Replays each playthrough of a story, which must all pass.
#[track_caller]
fn assert_passes(yaml: &str) {
    let story = story(yaml);
    assert!(!story.playthroughs.is_empty());
    for playthrough in &story.playthroughs {
        let mut scene = SceneController::new(&story, Language::ENGLISH);
        if let Err(fault) = check::replay(&mut scene, playthrough) {
            panic!("{}: {}", playthrough.name, fault.render(&story.sources, false));
        }
    }
}

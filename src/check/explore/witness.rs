//! The author's own playthroughs, as evidence of what can be reached.

use super::Coverage;
use super::search::Search;
use crate::check::replay;
use crate::check::route::Route;
use crate::id::{EndingId, Rows};
use crate::scene::{Cue, Scene, Trace};
use crate::story::Input;
use crate::text::Language;

/// What the author's own playthroughs go through is reached too. One may decree what cannot happen, such as a win
/// against a perfect opponent, so it is not believed where it goes beyond what is `possible`.
pub(super) fn follow_playthroughs(
    search: &mut Search,
    possible: Option<&Coverage>,
    routes: &mut Rows<EndingId, Option<Route>>,
) {
    let story = search.guide.story;
    for playthrough in &story.playthroughs {
        let mut scene = Scene::new(story, Language::default());
        scene.trace = Some(Trace::default());
        let has_passed = replay(&mut scene, playthrough).is_ok();
        let trace = scene.trace.unwrap_or_default();
        let is_possible =
            |all: &Coverage| trace.steps.iter().all(|&(step, ran)| if ran { all.ran[step] } else { all.arrived[step] });
        if !has_passed || !possible.is_none_or(is_possible) {
            continue;
        }
        search.covered.add(&trace);
        if let Some(&Cue::Ending(ending)) = scene.cues.last() {
            let is_move = |input: &Input| !matches!(input, Input::See(_) | Input::Expect(_));
            let moves = playthrough.moves.iter().map(|(input, _)| input.clone()).filter(is_move).collect();
            routes[ending].get_or_insert(Route { seed: playthrough.seed, reached: playthrough.reached.clone(), moves });
            search.reach(ending, None);
        }
    }
}

//! The warnings that need no route: what nothing uses, and what does not fit the smallest screen.

mod fit;
mod opening;
mod pictures;
mod unused;

use crate::base::diagnostic::Diagnostic;
use crate::story::Story;

/// All that can be said against a story without playing a game of it, beginning with the loader's own warnings.
pub fn lint(story: &Story) -> Vec<Diagnostic> {
    let mut warnings = story.warnings.clone();
    warnings.extend(opening::fault_in_opening(story));
    warnings.extend(unused::unused_names(story));
    warnings.extend(unused::empty_groups(&story.catalog));
    warnings.extend(unused::unused_statuses(&story.catalog));
    warnings.extend(unused::unmatched_elements(&story.catalog));
    warnings.extend(fit::oversized_art(story));
    warnings.extend(pictures::invisible_images(story));
    warnings.extend(pictures::sheets_as_sprites(story));
    warnings.extend(fit::overlong_labels(story));
    warnings.extend(fit::oversized_games(story));
    warnings
}

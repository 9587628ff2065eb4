//! The pass that decodes images, to find damage inside them. It comes last, so that a story with too many is refused from their
//! headers alone.

use crate::story::load::report::Report;
use crate::story::load::story_files::StoryFiles;

/// Only the images that are found whole stay in `files`, since an editor keeps those for its next reading.
pub fn check_images(files: &mut StoryFiles, report: &mut Report) {
    let are_too_many = files.excess_of_pictures().is_some();
    for (path, span) in std::mem::take(&mut files.unchecked_images) {
        if are_too_many {
            files.images.remove(&path);
        } else if let Err(unusable) = files.images[&path].pixels() {
            files.images.remove(&path);
            report.refuse_file::<()>(&path, span, unusable);
        }
    }
}

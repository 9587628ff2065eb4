//! The campaign and the examples, each checked, solved and renamed. That takes minutes in a test's build, so these
//! tests run only with `cargo test whole_stories -- --ignored`, as `.ci/run` does.

use std::fs;
use std::path::Path;

use crate::project::root;
use crate::support::{assert_has, run};

const EXAMPLES: [&str; 6] = ["fishing", "cellar", "yut", "island", "duel", "bell"];

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let path = entry.unwrap().path();
        let copy = to.join(path.file_name().unwrap());
        if path.is_dir() {
            copy_folder(&path, &copy);
        } else {
            fs::copy(&path, copy).unwrap();
        }
    }
}

fn assert_is_proven(story: &Path) {
    let scratch = tempfile::tempdir().unwrap();
    let (code, summary, report) = run(scratch.path(), &["check", "--proven", story.to_str().unwrap()], "");
    assert_eq!((code, report.as_str()), (0, ""), "{story:?}");
    assert_has(&summary, &["No soft-lock, dead end or unreachable part: proven."]);
}

/// Solves a story, and plays the walkthroughs as its playthroughs.
fn assert_is_solved(story: &Path) {
    let scratch = tempfile::tempdir().unwrap();
    copy_folder(story, &scratch.path().join("story"));
    let (code, solved, complaint) = run(scratch.path(), &["solve", "story"], "");
    assert_eq!((code, complaint.as_str()), (0, ""), "{story:?}");
    assert!(!solved.contains("outcome:") && !solved.contains("roll:"), "{solved}");
    fs::write(scratch.path().join("story/solved.yaml"), solved).unwrap();
    let (code, output, complaint) = run(scratch.path(), &["test", "story"], "");
    assert!(code == 0 && output.contains("solved_"), "{story:?}: {complaint}");
}

#[test]
#[ignore = "it takes minutes"]
fn the_campaign_is_proven() {
    assert_is_proven(&root().join("scenes"));
}

#[test]
#[ignore = "it takes minutes"]
fn the_campaign_is_solved() {
    assert_is_solved(&root().join("scenes"));
}

#[test]
#[ignore = "it takes minutes"]
fn each_example_is_proven_and_solved() {
    for example in EXAMPLES {
        let story = root().join("examples").join(example);
        assert_is_proven(&story);
        assert_is_solved(&story);
    }
}

#[test]
#[ignore = "it takes minutes"]
fn every_id_can_be_renamed_and_the_story_its_korean_and_its_old_saves_stay_whole() {
    for story in ["examples/bell", "scenes"] {
        crate::editing::renaming::assert_every_id_can_be_renamed(story);
    }
}

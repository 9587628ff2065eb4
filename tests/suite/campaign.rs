//! The Midnight Market: sound, whole and translated.

use std::fs;

use madang::base::text::Language;
use madang::play::controller::SceneController;
use madang::play::progress::Stored;
use madang::play::progress::save::{Caveat, Save};
use madang::rules::games::Outcome;
use madang::story::{StepKind, po};

use crate::support::wanderer::wanders_to_an_ending;
use crate::support::{assert_has, campaign, run};

#[test]
fn it_is_built_in_and_saves_nothing_before_the_first_input() {
    let folder = tempfile::tempdir().unwrap();
    assert_has(&run(folder.path(), &[], "").1, &["The last bus", "1) "]);
    assert!(!folder.path().join("data/midnight-market/auto.yaml").exists());
}

#[test]
fn its_playthroughs_reach_every_ending_and_show_nine_lines_in_ten() {
    let (code, output, complaint) = run(tempfile::tempdir().unwrap().path(), &["test", "--coverage"], "");
    assert_eq!(code, 0, "{complaint}");
    let share = output
        .split_once("Lines shown")
        .unwrap()
        .1
        .split(['(', '%'])
        .nth(1)
        .unwrap();
    assert!(share.parse::<u32>().unwrap() >= 90, "{output}");
    let story = campaign();
    for ending in story.catalog.endings.ids() {
        assert!(
            story
                .playthroughs
                .iter()
                .any(|playthrough| playthrough.ending.is_some_and(|(end, _)| end == ending))
        );
    }
}

#[test]
fn every_outcome_of_every_game_is_answered() {
    let story = campaign();
    let mut unanswered = Vec::new();
    let skill_games: Vec<_> = story.skill_games().collect();
    for (_, step) in story.steps.iter().filter(|(id, _)| !skill_games.contains(id)) {
        let StepKind::Play(play) = &step.kind else { continue };
        let can_come = |outcome: &_| match outcome {
            Outcome::Flee => play.constant_settings().flag("can_flee") != Some(false),
            _ => play.game.name != "shop",
        };
        let left = play
            .outcomes()
            .filter(can_come)
            .filter(|&outcome| play.branch(outcome).is_none());
        unanswered.extend(
            left.map(|outcome| format!("{}: {}", story.sources.locate(step.span), story.outcome_name(outcome))),
        );
    }
    assert!(unanswered.is_empty(), "{unanswered:#?}");
}

#[test]
fn all_of_it_is_in_korean_and_each_code_is_taught_as_it_is_typed() {
    let story = campaign();
    let entries = po::parse(include_str!("../../scenes/lang/ko.po")).unwrap();
    let refreshed = po::refresh(&story, "scenes/", "ko", &entries, &madang::ui::all_phrases());
    assert_eq!(
        refreshed.done, refreshed.wanted,
        "run `madang translate scenes ko`, and fill in what is new"
    );

    // A door is read backwards, and the tiger dares only spell.
    let hints = [
        ("lunch time", "EMIT HCNUL"),
        ("점심시간", "간시심점"),
        ("persimmon", "p-e-r-s-i-m-m-o-n"),
        ("곶감", "ㄱ ㅗ ㅈ ㄱ ㅏ ㅁ"),
    ];
    let (codes, prose): (Vec<_>, Vec<_>) = entries
        .iter()
        .partition(|entry| entry.context.as_deref() == Some("(codes)"));
    let prose: String = prose
        .iter()
        .flat_map(|entry| [&*entry.source, &entry.translation])
        .collect();
    for code in codes.iter().flat_map(|entry| [&entry.source, &entry.translation]) {
        let hint = hints
            .iter()
            .find(|(known, _)| known == code)
            .map_or(&**code, |(_, hint)| hint);
        assert!(
            prose.to_lowercase().contains(&format!(">{}<", hint.to_lowercase())),
            "{code}"
        );
        assert!(
            include_str!("../../docs/campaign.md").contains(&format!("`{code}`")),
            "{code} is not in the docs"
        );
    }
    assert!(codes.len() >= 8);
}

#[test]
fn a_korean_player_is_called_by_name_and_has_codes_of_their_own() {
    let play = |input| run(tempfile::tempdir().unwrap().path(), &["--lang", "ko"], input).1;
    assert_has(
        &play("1\n1\n\n/열려라 참기름\n"),
        &["나그네: 나그네", "없음: ", "[치트: 열려라 참기름]"],
    );
    let phone_call = |name: &str| {
        let args = [
            "--lang",
            "ko",
            "--at",
            "ring_back",
            "--set",
            &format!("name = '{name}'"),
        ];
        run(tempfile::tempdir().unwrap().path(), &args, "1\n").1
    };
    assert_has(
        &[phone_call("서준"), phone_call("지우")].concat(),
        &["서준아", "지우야"],
    );
}

/// Real saves of the released campaign, from all along its routes. `MADANG_SAVES` names a folder of more.
#[test]
fn saves_of_the_released_campaign_lose_nothing_and_go_on_to_an_ending() {
    let kept = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/1/midnight-market");
    let story = campaign();
    let folder = std::env::var("MADANG_SAVES").unwrap_or(kept.into());
    let saves: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(saves.len() >= 60);
    let mut losses = Vec::new();
    for (path, seed) in saves.iter().zip(0..) {
        let mut scene = SceneController::new(&story, Language::ENGLISH);
        let save = Save::from_bytes(fs::read(path).unwrap()).unwrap();
        let resumed = save.resume(&mut scene, &story.opening.reached);
        let (state, caveats) = resumed.unwrap_or_else(|flaw| panic!("{path:?}: {flaw:?}"));
        let is_loss = |caveat: &Caveat| matches!(caveat, Caveat::Dropped(..) | Caveat::AtCheckpoint);
        losses.extend(
            caveats
                .into_iter()
                .filter(is_loss)
                .map(|caveat| format!("{path:?}: {caveat:?}")),
        );
        assert!(wanders_to_an_ending(&mut scene, state, seed), "{path:?}");
    }
    assert!(losses.is_empty(), "{}", losses.join("\n"));
}

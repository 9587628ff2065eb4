//! The Midnight Market: sound, whole, balanced and translated.

use std::collections::BTreeMap;
use std::fs;

use madang::play::progress::Stored;
use madang::play::progress::save::{Caveat, Save};
use madang::rules::games::Outcome;
use madang::story::{PlaythroughMove, StepKind, po};

use crate::support::adventurer::{Adventurer, Tactics};
use crate::support::advice::{BOSSES, FIRST};
use crate::support::{assert_has, campaign, run, runs};

#[test]
fn the_checker_finds_no_fault_and_a_route_to_every_part() {
    let folder = tempfile::tempdir().unwrap();
    let (code, summary, report) = run(folder.path(), &["check", "--strict"], "");
    assert_eq!((code, report.as_str()), (0, ""));
    assert!(
        summary.ends_with("\nNo soft-lock, dead end or unreachable part: proven.\n"),
        "{summary}"
    );
    assert_eq!(
        summary.matches("a route of").count(),
        campaign().catalog.endings.len(),
        "{summary}"
    );
}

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
    let fought = story
        .playthroughs
        .iter()
        .find(|playthrough| playthrough.name == "plays_every_game")
        .unwrap();
    assert!(!fought.moves.iter().any(|(input, _)| matches!(
        input,
        PlaythroughMove::Outcome(..) | PlaythroughMove::Cheat(_) | PlaythroughMove::Roll(_)
    )));
}

#[test]
fn every_outcome_of_every_game_is_answered() {
    let story = campaign();
    let mut unanswered = Vec::new();
    for (_, step) in story.steps.iter() {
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

/// For each fight, how many times it was won or settled in peace, and how many times fought.
fn record(tactics: Tactics) -> BTreeMap<String, (usize, usize)> {
    let story = campaign();
    let mut tally = BTreeMap::<String, (usize, usize)>::new();
    for seed in 0..runs(12) {
        let mut player = Adventurer::new(&story, seed, tactics);
        player.finish();
        for (foe, outcome) in player.battles {
            let (won, fought) = tally.entry(foe.into()).or_default();
            (*won, *fought) = (
                *won + usize::from(matches!(outcome, Outcome::Win | Outcome::Peace)),
                *fought + 1,
            );
            assert!(
                tactics == Tactics::Mashing || !BOSSES.contains(&foe) || outcome != Outcome::Win,
                "{foe}, {seed}"
            );
        }
    }
    println!("{tactics:?}: {tally:?}");
    let battles = story
        .steps
        .ids()
        .filter(|&step| story.play(step).is_some_and(|play| play.game.name == "battle"));
    assert_eq!(tally.len(), battles.count(), "{tally:?}");
    tally
}

/// The percentage won of some of those fights together.
fn share(tally: &BTreeMap<String, (usize, usize)>, counts: impl Fn(&str) -> bool) -> usize {
    let counted = tally.iter().filter(|(foe, _)| counts(foe));
    let (won, fought) = counted.fold((0, 0), |all, (_, one)| (all.0 + one.0, all.1 + one.1));
    100 * won / fought
}

#[test]
fn balance_rewards_a_player_who_listens() {
    let tally = record(Tactics::Heeding);
    assert!(share(&tally, |_| true) > 90, "{tally:?}");
    assert!(tally.values().all(|(won, fought)| 3 * won >= 2 * fought), "{tally:?}");
}

#[test]
fn balance_does_not_let_attack_alone_win() {
    let tally = record(Tactics::Mashing);
    assert!(
        share(&tally, |foe| foe != FIRST && !BOSSES.contains(&foe)) < 60,
        "{tally:?}"
    );
    assert!(
        BOSSES.iter().all(|&boss| share(&tally, |foe| foe == boss) < 50),
        "{tally:?}"
    );
}

/// After a change to the numbers: `cargo test rewrite_the_played -- --ignored`.
#[test]
#[ignore = "it rewrites a file of the campaign"]
fn rewrite_the_played_playthrough() {
    let story = campaign();
    let play = |seed| {
        let mut player = Adventurer::new(&story, seed, Tactics::Heeding);
        player.plays_all = true;
        let ending = player.finish();
        let is_clean = player.battles.len() >= 8 && player.battles.iter().all(|&(_, outcome)| outcome != Outcome::Lose);
        is_clean.then_some((seed, player.moves, ending))
    };
    let (seed, moves, ending) = (0..100)
        .find_map(play)
        .expect("sensible play wins every battle now and then");
    let rows: Vec<String> = moves.chunks(5).map(|row| row.join(", ")).collect();
    let yaml = format!(
        "# A whole night with no cheat and no settled outcome: every game is played, and every battle won.\n\
         # It hangs on the seed and on the exact numbers, so it is recorded, not typed: see docs/campaign.md.\n\n\
         playthroughs:\n  plays_every_game:\n    seed: {seed}\n    ending: {ending}\n    moves: [\n      {}\n    ]\n",
        rows.join(",\n      ")
    );
    fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/scenes/playthroughs/played.yaml"),
        yaml,
    )
    .unwrap();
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
        let mut player = Adventurer::new(&story, seed, Tactics::Heeding);
        let save = Save::from_bytes(fs::read(path).unwrap()).unwrap();
        let resumed = save.resume(&mut player.scene, &story.opening.reached);
        let (state, caveats) = resumed.unwrap_or_else(|flaw| panic!("{path:?}: {flaw:?}"));
        let is_loss = |caveat: &Caveat| matches!(caveat, Caveat::Dropped(..) | Caveat::AtCheckpoint);
        losses.extend(
            caveats
                .into_iter()
                .filter(is_loss)
                .map(|caveat| format!("{path:?}: {caveat:?}")),
        );
        player.state = state;
        player.scene.run_to_prompt(&mut player.state).unwrap();
        println!("{path:?}");
        player.finish();
    }
    assert!(losses.is_empty(), "{}", losses.join("\n"));
}

//! The Midnight Market: sound, whole, balanced and translated.

use std::collections::BTreeMap;
use std::fs;

use madang::progress::Stored;
use madang::progress::save::{Caveat, Save};
use madang::story::{Input, StepKind, po};

use crate::support::adventurer::{Adventurer, Tactics};
use crate::support::{assert_has, campaign, run, runs};

#[test]
fn the_checker_finds_no_fault_and_a_route_to_every_part() {
    let folder = tempfile::tempdir().unwrap();
    let (code, summary, report) = run(folder.path(), &["check", "--strict"], "");
    assert_eq!((code, report.as_str()), (0, ""));
    assert!(summary.ends_with("\nNo soft-lock, dead end or unreachable part: proven.\n"), "{summary}");
    assert_eq!(summary.matches("a route of").count(), campaign().catalog.endings.len(), "{summary}");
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
    let share = output.split_once("Lines shown").unwrap().1.split(['(', '%']).nth(1).unwrap();
    assert!(share.parse::<u32>().unwrap() >= 90, "{output}");
    let story = campaign();
    for ending in story.catalog.endings.ids() {
        assert!(story.playthroughs.iter().any(|playthrough| playthrough.ending.is_some_and(|(end, _)| end == ending)));
    }
    let fought = story.playthroughs.iter().find(|playthrough| playthrough.name == "plays_every_game").unwrap();
    assert!(
        !fought.moves.iter().any(|(input, _)| matches!(input, Input::Outcome(..) | Input::Cheat(_) | Input::Roll(_)))
    );
}

#[test]
fn every_outcome_of_every_game_is_answered() {
    let story = campaign();
    for (_, step) in story.steps.iter() {
        let StepKind::Play(play) = &step.kind else { continue };
        let can_come = |outcome: &_| match outcome {
            madang::games::Outcome::Flee => play.constant_settings().flag("can_flee") != Some(false),
            _ => play.game.name != "shop",
        };
        let is_answered = play.outcomes().filter(can_come).all(|outcome| play.branch(outcome).is_some());
        assert!(is_answered, "{}", story.sources.locate(step.span));
    }
}

/// For each boss, and for the ordinary fights together, how many battles were won, and how many fought.
fn record(tactics: Tactics) -> BTreeMap<String, (usize, usize)> {
    let (story, mut tally) = (campaign(), BTreeMap::<String, (usize, usize)>::new());
    for seed in 0..runs(24) {
        let mut player = Adventurer::new(&story, seed, tactics);
        player.finish();
        for (foe, is_boss, is_won) in player.battles {
            let (won, fought) = tally.entry(if is_boss { foe } else { "ordinary" }.into()).or_default();
            (*won, *fought) = (*won + usize::from(is_won), *fought + 1);
        }
    }
    println!("{tactics:?}: {tally:?}");
    tally
}

#[test]
fn balance_rewards_sensible_play() {
    let tally = record(Tactics::Sensible);
    for (foe, (won, fought)) in &tally {
        assert!(won * 100 >= fought * if foe == "ordinary" { 90 } else { 60 }, "{tally:?}");
    }
    assert_eq!(tally.len(), 5);
}

#[test]
fn balance_does_not_let_attack_alone_beat_a_boss() {
    let tally = record(Tactics::Mashing);
    let bosses: Vec<_> = tally.iter().filter(|(foe, _)| *foe != "ordinary").collect();
    assert!(bosses.len() == 4 && bosses.iter().all(|(_, (won, fought))| won * 2 < *fought), "{tally:?}");
}

/// After a change to the numbers: `cargo test rewrite_the_played -- --ignored`.
#[test]
#[ignore = "it rewrites a file of the campaign"]
fn rewrite_the_played_playthrough() {
    let story = campaign();
    let play = |seed| {
        let mut player = Adventurer::new(&story, seed, Tactics::Sensible);
        player.plays_all = true;
        let ending = player.finish();
        let is_clean = player.battles.len() >= 8 && player.battles.iter().all(|&(.., is_won)| is_won);
        is_clean.then_some((seed, player.moves, ending))
    };
    let (seed, moves, ending) = (0..100).find_map(play).expect("sensible play wins every battle now and then");
    let rows: Vec<String> = moves.chunks(5).map(|row| row.join(", ")).collect();
    let yaml = format!(
        "# A whole night with no cheat and no settled outcome: every game is played, and every battle won.\n\
         # It hangs on the seed and on the exact numbers, so it is recorded, not typed: see docs/campaign.md.\n\n\
         playthroughs:\n  plays_every_game:\n    seed: {seed}\n    ending: {ending}\n    moves: [\n      {}\n    ]\n",
        rows.join(",\n      ")
    );
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/scenes/playthroughs/played.yaml"), yaml).unwrap();
}

#[test]
fn all_of_it_is_in_korean_and_each_code_is_taught_as_it_is_typed() {
    let story = campaign();
    let entries = po::parse(include_str!("../../scenes/lang/ko.po")).unwrap();
    let refreshed = po::refresh(&story, "ko", &entries, &[]);
    assert_eq!(refreshed.done, refreshed.wanted, "run `madang translate scenes ko`, and fill in what is new");

    // A door is read backwards, and the tiger dares only spell.
    let hints = [
        ("lunch time", "EMIT HCNUL"),
        ("점심시간", "간시심점"),
        ("persimmon", "p-e-r-s-i-m-m-o-n"),
        ("곶감", "ㄱ ㅗ ㅈ ㄱ ㅏ ㅁ"),
    ];
    let (codes, prose): (Vec<_>, Vec<_>) =
        entries.iter().partition(|entry| entry.context.as_deref() == Some("(codes)"));
    let prose: String = prose.iter().flat_map(|entry| [&*entry.source, &entry.translation]).collect();
    for code in codes.iter().flat_map(|entry| [&entry.source, &entry.translation]) {
        let hint = hints.iter().find(|(known, _)| known == code).map_or(&**code, |(_, hint)| hint);
        assert!(prose.to_lowercase().contains(&format!(">{}<", hint.to_lowercase())), "{code}");
        assert!(include_str!("../../docs/campaign.md").contains(&format!("`{code}`")), "{code} is not in the docs");
    }
    assert!(codes.len() >= 8);
}

#[test]
fn a_korean_player_is_called_by_name_and_has_codes_of_their_own() {
    let play = |input| run(tempfile::tempdir().unwrap().path(), &["--lang", "ko"], input).1;
    assert_has(&play("1\n\n/열려라 참기름\n"), &["나그네: 나그네", "없음: ", "[치트: 열려라 참기름]"]);
    let phone_call = |name: &str| {
        let args = ["--lang", "ko", "--at", "ring_back", "--set", &format!("name = '{name}'")];
        run(tempfile::tempdir().unwrap().path(), &args, "1\n").1
    };
    assert_has(&[phone_call("서준"), phone_call("지우")].concat(), &["서준아", "지우야"]);
}

/// Real saves, made when the campaign was only its opening.
#[test]
fn saves_of_the_released_opening_lose_nothing_and_go_on_to_an_ending() {
    let (story, folder) = (campaign(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/1/midnight-market"));
    let saves: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(saves.len() >= 6);
    for path in saves {
        let (save, mut player) =
            (Save::from_bytes(fs::read(&path).unwrap()).unwrap(), Adventurer::new(&story, 0, Tactics::Sensible));
        let (state, caveats) = save.resume(&mut player.scene, &story.opening.reached).unwrap();
        assert!(!caveats.iter().any(|caveat| matches!(caveat, Caveat::Dropped(..))), "{path:?}: {caveats:?}");
        player.state = state;
        player.scene.hurry(&mut player.state).unwrap();
        player.finish();
        assert_eq!(player.state.now.world.vars[story.vars.find("name").unwrap()].to_string(), "Mina", "{path:?}");
    }
}

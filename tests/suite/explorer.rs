//! `madang check` on routes: against planted faults, and against brute force.

use std::collections::{BTreeSet, HashMap};

use madang::check::{self, Budget};
use madang::diagnostic::{Code, Diagnostic, Span};
use madang::id::StepId;
use madang::scene::{Action, Scene, State, Stop, Throws, Trace, Waiting};
use madang::story::{Bundle, StepKind, Story};
use madang::text::Language;
use madang::world::Dice;

use crate::loading::{hold_to_comments, listed};
use crate::support::{assert_has, folder, load, run, story, tale};

/// Pastes a fault's route into its story, as an author would, and sees that it leads to that very fault.
fn assert_replays(files: &Bundle, story: &Story, fault: &Diagnostic) {
    let report = fault.render(&story.sources, false);
    let pasted = load(
        &files
            .clone()
            .with("z.yaml", &report[report.find("playthroughs:").unwrap_or_else(|| panic!("no route: {report}"))..]),
    );
    let mut scene = Scene::new(&pasted, Language::ENGLISH);
    let met = check::replay(&mut scene, &pasted.playthroughs[0]).err().map(|met| (met.code, met.span));
    assert_eq!(met, Some((fault.code, fault.span)).filter(|_| fault.code != Code::SoftLock), "{report}");
}

#[test]
fn planted_faults_are_found_with_routes_and_sound_stories_stay_quiet() {
    hold_to_comments("routes", |files| {
        let story = load(files);
        let faults = [
            check::lint(&story),
            check::explore(&story, Budget { search: 60_000, proof: 1_000_000 }, &mut |_| {}).faults,
        ]
        .concat();
        for fault in faults.iter().filter(|fault| fault.is_error()) {
            assert_replays(files, &story, fault);
        }
        listed(&faults, &story.sources)
    });
}

/// Small stories whose states can all be counted: every number wraps round.
struct Maker(Dice, usize);

impl Maker {
    fn condition(&mut self) -> String {
        let (n, event) = (self.0.below(4), self.0.below(3));
        let all = [
            format!("a == {n}"),
            format!("b > {n}"),
            format!("a + b < {n}"),
            "f".into(),
            "not f".into(),
            "has(key)".into(),
            format!("visits(e{event}) > 1"),
            format!("f and a != {n}"),
            format!("b == {n} or not has(key)"),
        ];
        self.0.pick(&all).unwrap()
    }

    fn steps(&mut self, depth: usize) -> String {
        format!("[{}]", (0..self.0.between(0, 2)).map(|_| self.step(depth)).collect::<Vec<_>>().join(",\n"))
    }

    fn step(&mut self, depth: usize) -> String {
        let n = self.0.below(3);
        let effects = [
            "{set: a = (a + 1) % 4}",
            "{set: b = a}",
            "{set: f = not f}",
            "{set: f = yes}",
            "{set: 'b = random(0, 3)'}",
            "{take: key}",
            "{give: key, if: not has(key)}",
            "Words.",
        ];
        match self.0.below(if depth == 0 { 11 } else { 18 }) {
            0..=6 => self.0.pick(&effects).unwrap().into(),
            7 => format!("{{set: b = 3 / (a - {n}) % 2, if: {}}}", self.condition()),
            8 => format!("{{goto: e{n}, if: {}}}", self.condition()),
            9 => format!("{{end: {}, if: {}}}", ["x", "y", "y"][n], self.condition()),
            10 if self.1 > 0 => "{call: sub}".into(),
            10 | 11 => format!("{{if: {}, then: {}, else: {}}}", self.condition(), self.steps(0), self.steps(0)),
            12 => format!("{{random: [{{then: {}}}, {{then: {}}}]}}", self.steps(depth - 1), self.steps(depth - 1)),
            _ => self.menu(depth),
        }
    }

    fn menu(&mut self, depth: usize) -> String {
        let mut option = |n| {
            let extra = [
                format!("if: {}", self.condition()),
                "once: yes".into(),
                format!("goto: e{}", self.0.below(3)),
                "leave: yes".into(),
            ];
            format!("{{text: Option {n},\n{},\nthen: {}}}", self.0.pick(&extra).unwrap(), self.steps(depth - 1))
        };
        format!("{{choice: [{},\n{}], repeat: {}}}", option(1), option(2), self.0.chance(25))
    }

    fn story(seed: u64) -> String {
        let mut maker = Self(Dice::seeded(seed), 0);
        let mut yaml = format!(
            "story: {{title: T, start: e0}}\nvars: {{a: 0, b: 0, f: no}}\nitems: {{key: {{}}}}\n\
                endings: {{x: X, y: Y}}\nevents:\n  sub: {}\n",
            maker.steps(0).replace('\n', "\n    ")
        );
        maker.1 = 1;
        for event in 0..3 {
            let last = maker
                .0
                .pick(&["{end: x}", "{end: y}", "{goto: e1}", "{goto: e2}", "{goto: e0}", "{goto: e2}", "Words."])
                .unwrap();
            // Each event needs the player, so that brute force meets few loops, which take it long.
            yaml += &format!("  e{event}: [{},\n{},\n{},\n{last}]", maker.step(1), maker.menu(1), maker.step(1))
                .replace('\n', "\n    ");
            yaml.push('\n');
        }
        yaml
    }
}

/// What really can happen, found by trying everything and telling all states apart.
#[derive(Default)]
struct Truth {
    faults: BTreeSet<(Code, Span)>,
    /// The places of the steps that are come to and the conditions that hold, and the events and endings reached.
    happens: BTreeSet<Span>,
    /// Where a player can be stuck.
    stuck: BTreeSet<Span>,
}

fn brute_force(story: &Story) -> Truth {
    let (mut truth, mut scene) = (Truth::default(), Scene::new(story, Language::ENGLISH));
    (scene.throws, scene.trace, scene.patience) = (Throws::Held, Some(Trace::default()), 3000);
    let mut pending = vec![(None, scene.begin(story.opening.clone(), Dice::seeded(0), story.heading.start))];
    let (mut known, mut states, mut exits, mut settled) =
        (HashMap::new(), Vec::<(StepId, Waiting)>::new(), Vec::new(), BTreeSet::new());
    while let Some((from, begun)) = pending.pop() {
        let state: State = match begun.and_then(|mut state| scene.hurry(&mut state).map(|()| state)) {
            Ok(state) => state,
            Err(Stop::Fault(fault)) => {
                truth.faults.insert((fault.code, fault.span));
                settled.extend(from);
                continue;
            }
            Err(refusal) => panic!("{refusal:?}"),
        };
        let world = &state.now.world;
        let visits: Vec<i64> = world.visits.iter().map(|(_, visits)| *visits.min(&2)).collect();
        let id = *known
            .entry(format!("{:?}", (state.now.at, state.waiting, &state.now.frames, &world.vars, &world.items, visits)))
            .or_insert(states.len());
        exits.extend(from.map(|from: usize| (from, id)));
        if id < states.len() {
            continue;
        }
        states.push((state.now.at, state.waiting));
        match (state.waiting, &story.steps[state.now.at].kind) {
            (Waiting::Ended(ending), _) => {
                truth.happens.insert(story.catalog.endings[ending].span);
                settled.insert(id);
            }
            (Waiting::Throw, kind) => {
                for roll in if matches!(kind, StepKind::Random(_)) { 1..=2 } else { 0..=3 } {
                    (scene.loaded_dice, scene.throws) = ([roll].into(), Throws::Released);
                    pending.push((Some(id), scene.resume(State { waiting: Waiting::Nothing, ..state.clone() })));
                }
            }
            _ => {
                for option in scene.options(&state).unwrap() {
                    let mut next = state.clone();
                    pending.push((Some(id), scene.act(&mut next, Action::Choose(option.index)).map(|()| next)));
                }
            }
        }
    }
    let spread = |set: &mut BTreeSet<usize>| {
        while exits.iter().filter(|&&(from, to)| set.contains(&to) && set.insert(from)).count() > 0 {}
    };
    // Dice that are thrown for ever, whatever they give, are an endless loop too.
    let mut stops: BTreeSet<usize> =
        (0..states.len()).filter(|id| states[*id].1 != Waiting::Throw || settled.contains(id)).collect();
    spread(&mut stops);
    for id in (0..states.len()).filter(|id| !stops.contains(id)) {
        truth.faults.insert((Code::EndlessLoop, story.steps[states[id].0].span));
        settled.insert(id);
    }
    spread(&mut settled);
    truth.stuck = states
        .iter()
        .enumerate()
        .filter(|(id, (_, waiting))| !settled.contains(id) && *waiting == Waiting::Choice)
        .map(|(_, (at, _))| story.steps[*at].span)
        .collect();
    let trace = scene.trace.unwrap();
    for (id, ran) in trace.steps {
        let (step, madang::story::Owner::Event(event)) = (&story.steps[id], story.owner(id)) else { continue };
        truth.happens.extend(
            [step.span, story.events[event].span]
                .into_iter()
                .chain(step.guard.as_ref().filter(|_| ran).map(|guard| guard.span)),
        );
        truth.happens.extend(match &step.kind {
            StepKind::Choice(choice) => choice
                .options
                .iter()
                .filter(|option| trace.blocks.contains(&option.body))
                .filter_map(|option| Some(option.condition.as_ref()?.span))
                .collect(),
            StepKind::When { arms, .. } => arms
                .iter()
                .filter(|(_, body)| trace.blocks.contains(body))
                .map(|(condition, _)| condition.span)
                .collect(),
            _ => Vec::new(),
        });
    }
    truth
}

#[test]
fn against_brute_force_no_claim_is_false_every_route_replays_and_nothing_is_passed_over_in_silence() {
    let mut met = HashMap::<Code, usize>::new();
    for seed in 0..std::env::var("MADANG_RUNS").map_or(120, |count| count.parse().unwrap()) {
        let yaml = Maker::story(seed);
        let (story, files) = (story(&yaml), Bundle::of(&yaml));
        let truth = brute_force(&story);
        if truth.faults.iter().any(|(code, _)| *code == Code::EndlessLoop) && seed % 8 != 0 {
            continue;
        }
        // With next to no budget for the search, it is the prover that is on trial.
        for search in [100_000, 12] {
            let found = check::explore(&story, Budget { search, proof: 1_000_000 }, &mut |_| {}).faults;
            let is_undecided = found.iter().any(|fault| fault.code == Code::Undecided);
            for fault in &found {
                let is_true = match fault.code {
                    Code::Unreachable | Code::NeverTrue => !truth.happens.contains(&fault.span),
                    Code::SoftLock => truth.stuck.contains(&fault.span) || search == 12,
                    Code::Undecided | Code::EndlessLoop => true,
                    code => truth.faults.contains(&(code, fault.span)),
                };
                assert!(is_true, "seed {seed}, a false claim:\n{}\n{yaml}", fault.render(&story.sources, false));
                if fault.is_error() && (fault.code != Code::EndlessLoop || search > 12) {
                    assert_replays(&files, &story, fault);
                }
                *met.entry(fault.code).or_default() += 1;
            }
            let has = |code, span: Span| {
                found.iter().any(|fault| {
                    fault.code == code && (fault.span == span || matches!(code, Code::EndlessLoop | Code::SoftLock))
                })
            };
            let unreached = story
                .catalog
                .endings
                .iter()
                .map(|(_, ending)| ending.span)
                .chain(story.events.iter().map(|(_, event)| event.span))
                .filter(|span| !truth.happens.contains(span));
            let all = truth
                .faults
                .iter()
                .copied()
                .chain(truth.stuck.iter().map(|&span| (Code::SoftLock, span)))
                .chain(unreached.map(|span| (Code::Unreachable, span)));
            for (code, span) in all {
                assert!(
                    is_undecided || has(code, span),
                    "seed {seed}: {code:?} at {} was missed\n{yaml}",
                    story.sources.locate(span)
                )
            }
            assert!(search == 12 || !is_undecided, "seed {seed}: a small story was not settled\n{yaml}");
        }
    }
    println!("{met:?}");
    assert!(
        [Code::DeadEnd, Code::EmptyChoice, Code::Runtime, Code::SoftLock, Code::Unreachable, Code::NeverTrue]
            .iter()
            .all(|code| met.contains_key(code)),
        "{met:?}"
    );
}

#[test]
fn the_report_has_a_summary_and_the_json_a_route() {
    let steps = "- Three short words.\n- choice: [{text: Left, then: {end: done}}, {text: Right, then: [{ask: n}, \
        {set: n = 1 / n}]}]";
    let folder = folder(&tale(steps, "vars: {n: 1}"));
    let (code, summary, report) = run(folder.path(), &["check", "."], "");
    assert_has(
        &report,
        &[
            "division by zero",
            "playthroughs:",
            "- choose: Right\n      - answer: 0",
            "no route reaches the ending `other`",
        ],
    );
    assert_has(
        &summary,
        &[
            "Test: 5 words in 1 event, about 1 minute",
            "`done` (Done): a route of 1 move",
            "`other` (Other): no route found",
            "1 error and 1 warning",
        ],
    );
    let first: serde_json::Value =
        serde_json::from_str(run(folder.path(), &["check", ".", "--format", "json"], "").1.lines().next().unwrap())
            .unwrap();
    assert_eq!((code, &first["route"]), (1, &serde_json::json!([{"choose": "Right"}, {"answer": "0"}])));
    assert_eq!(run(folder.path(), &["check", ".", "--quick", "--strict"], "").0, 0);
}

#[test]
fn random_plays_count_endings_and_battles_and_give_a_route_to_each_failure() {
    let yaml = crate::support::DUNGEON
        .replace("      - end: home", "      - set: gold = 10 / random(0, 3)\n      - end: home");
    let (code, output, report) = run(folder(&yaml).path(), &["test", ".", "--random", "30"], "");
    assert_has(&output, &["ending `home`: ", "fault: ", "battle in `hall`", "won ", "failed"]);
    let pasted = yaml + &report[report.find("playthroughs:").unwrap()..];
    assert_has(&run(folder(&pasted).path(), &["test", "."], "").2, &["division by zero"]);
    assert_eq!((code, run(folder(crate::support::DUNGEON).path(), &["test", ".", "--random", "10"], "").0), (1, 0));
}

#[test]
fn coverage_lists_the_lines_that_no_playthrough_shows() {
    let (code, output, _) = run(folder(crate::support::FERRY).path(), &["test", "story.yaml", "--coverage"], "");
    assert_has(&output, &["4 of 5 (80%)", "not shown: story.yaml:36:", "Some other night."]);
    assert_eq!((code, output.matches("not shown").count()), (0, 1));
}

/// What is reported besides the note that not every state was explored, when the search has little budget.
fn undecided_parts(yaml: &str) -> Vec<String> {
    let story = crate::support::story(yaml);
    let budget = madang::check::Budget { search: 6000, ..madang::check::Budget::of(&story) };
    let faults = madang::check::explore(&story, budget, &mut |_| ()).faults;
    faults.into_iter().map(|fault| fault.message).filter(|message| !message.starts_with("not every state")).collect()
}

#[test]
fn what_the_search_cannot_reach_is_settled_by_a_playthrough() {
    let steps = "- ask: a\n- ask: b\n- if: a * b == 1000036000099 and a > 1 and b > 1\n  then: [end: other]";
    let vars = "vars: {a: 0, b: 0}";
    assert_has(
        &undecided_parts(&crate::support::tale(steps, vars)).concat(),
        &["not known whether the ending `other`"],
    );
    let witness = format!("{vars}\nplaythroughs: {{p: {{moves: [answer: 1000003, answer: 1000033], ending: other}}}}");
    assert!(!undecided_parts(&crate::support::tale(steps, &witness)).concat().contains("not known"));
}

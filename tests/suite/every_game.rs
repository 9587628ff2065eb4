//! What every registered game must stand: random moves, tiny canvases, and stopping and resuming at any point.

use madang::base::text::Language;
use madang::play::controller::{Action, Cue, SceneController, State, Waiting};
use madang::play::progress::Stored;
use madang::play::progress::save::Save;
use madang::rules::games::{self, FactValues, Form, GameKind, Outcome, ViewContext};
use madang::rules::world::{Dice, World};
use madang::screen::widgets::{Paint, Press};
use madang::screen::{Depth, Look, Screen};

use crate::support::{DUNGEON, begin, random, story};

/// The dungeon, starting in a game that is given whatever settings it must have.
fn story_of(game: &GameKind) -> String {
    let setting = |setting: &madang::rules::games::Setting| match setting.form {
        Form::Enemies(_) => format!("{}: [rat, owl], ", setting.name),
        Form::Wares => format!("{}: [potion, sword], ", setting.name),
        other => panic!("teach this test to give a {other:?}"),
    };
    let with: String = game
        .settings
        .iter()
        .filter(|setting| setting.required)
        .map(setting)
        .collect();
    DUNGEON.replace(
        "- quest: rats\n      - choice",
        &format!(
            "- choice: Begin\n      - {{play: {}, with: {{{with}}}}}\n      - end: home\n      - choice",
            game.name
        ),
    )
}

pub fn through_a_save(scene: &mut SceneController, state: &State) -> State {
    let text = Save::of(scene, state, Default::default(), Default::default())
        .to_text()
        .unwrap();
    let (loaded, caveats) = Save::from_bytes(text.into())
        .unwrap()
        .resume(scene, &state.now.world.reached)
        .unwrap();
    assert_eq!(caveats, []);
    loaded
}

#[test]
fn every_game_takes_random_moves_tiny_canvases_and_a_save_at_any_point() {
    for (game, seed) in games::built_in()
        .iter()
        .flat_map(|game| (0..8).map(move |seed| (game, seed)))
    {
        let (story, whim) = (story(&story_of(game)), &mut Dice::seeded(seed));
        let (mut scene, mut state) = begin(&story, seed);
        scene.language = Language::ALL[seed as usize % 2];
        scene.act(&mut state, Action::Choose(0)).unwrap();
        let mut view = state.game().unwrap().game.view();
        for turn in 0..50 {
            let Some(running) = state.game().cloned() else { break };
            let (prompt, presenter) = (&scene.prompt(&state), scene.presenter(&state.now.world));
            let result = running.result.as_ref().map(|result| (result.outcome, &result.card[..]));
            let (name, text) = (
                ("도깨비".into(), Default::default()),
                "아주 긴 말, ".repeat(turn).into(),
            );
            let remarks = [games::Remark {
                who: None,
                face: None,
                name,
                text,
                since: Default::default(),
            }];
            let cx = ViewContext {
                presenter,
                prompt,
                log: &["한 줄".into()],
                news: "",
                result,
                next_beat: None,
                scenery: None,
                remarks: (seed % 3 == 0).then_some(&remarks),
            };
            let look = Look {
                depth: whim.pick(&[Depth::None, Depth::True]).unwrap(),
                ascii: whim.chance(50),
                erases_in_color: true,
            };
            let (columns, rows) = if turn % 10 == 0 {
                (170, 50)
            } else {
                (whim.below(30) as u16, whim.below(12) as u16)
            };
            Screen::new(columns, rows, look)
                .frame(|canvas| view.draw(canvas, canvas.area(), &*running.game, &cx, &mut Paint::default()));
            let keys: Vec<Press> = view
                .bindings(&*running.game, &cx)
                .iter()
                .flat_map(|binding| binding.keys.to_vec())
                .map(Press::Key)
                .collect();
            if !prompt.offers.is_empty() {
                let press = whim
                    .pick(&keys)
                    .filter(|_| whim.chance(80))
                    .unwrap_or(Press::Spot(whim.below(12)));
                assert!(
                    view.press(press, &*running.game, &cx)
                        .is_none_or(|chosen| prompt.allows(&chosen)),
                    "{} on {press:?}",
                    game.name
                );
                assert!(!running.game.describe(presenter).is_empty());
            }

            let mut resumed = through_a_save(&mut scene, &state);
            let action = random::action(&scene, &state, whim).unwrap();
            scene.act(&mut resumed, action.clone()).unwrap();
            scene.act(&mut state, action).unwrap();
            assert!(resumed == state, "{} goes differently after a save", game.name);
            assert!(
                running
                    .result
                    .iter()
                    .all(|result| game.outcomes.contains(&result.outcome))
            );
        }
        if state.waiting == Waiting::Move {
            scene.decide(&mut state, Action::GiveUp).unwrap();
            assert_ne!(state.waiting, Waiting::Move);
        }
    }
}

/// Settings that show each side of a game, beside those that it must have.
const VARIANTS: [&str; 11] = [
    "snake, with: {goal: 2, size: [6, 3]}",
    "snake, with: {goal: gold / 8, size: [gold / 4, 2], wrap: yes}",
    "blackjack, with: {hands: 3}",
    "blackjack, with: {goal: 6, bet: [4, 6]}",
    "blackjack, with: {chips: 30, goal: gold, hands: 4}",
    "blackjack, with: {chips: 3, bet: [4, 4]}",
    "tictactoe, with: {level: easy}",
    "tictactoe, with: {level: human, first: opponent}",
    "battle, with: {enemies: [rat, owl]}",
    "battle, with: {enemies: rat, can_flee: no}",
    "shop, with: {sells: [potion, sword]}",
];

#[test]
fn real_play_does_nothing_that_a_game_has_not_declared_and_meets_all_its_moments() {
    let mut moments = std::collections::BTreeSet::new();
    for (variant, seed) in VARIANTS
        .iter()
        .flat_map(|variant| (0..60).map(move |seed| (variant, seed)))
    {
        let steps = format!("- choice: Begin\n      - {{play: {variant}}}\n      - end: home\n      - choice");
        let (story, whim) = (
            story(&DUNGEON.replace("- quest: rats\n      - choice", &steps)),
            &mut Dice::seeded(seed),
        );
        let (mut scene, mut state) = begin(&story, seed);
        let (before, catalog) = (state.now.world.clone(), &story.catalog);
        scene.act(&mut state, Action::Choose(0)).unwrap();
        let play = scene.playing(&state).unwrap();
        let (declared, mut moves) = (play.declaration(catalog), 0);
        let result = loop {
            let ended = |cue: &Cue| {
                if let Cue::GameEnded(_, result) = cue {
                    Some(result.clone())
                } else {
                    None
                }
            };
            if let Some(result) = scene.cues.iter().find_map(ended) {
                break result;
            }
            let (game, world) = (&state.game().unwrap().game, &state.now.world);
            assert!(
                declared.running_score.contains(&game.score()) || !declared.trades.is_empty(),
                "{variant}"
            );
            assert!(
                play.game
                    .facts
                    .iter()
                    .map(|fact| &fact.name)
                    .eq(declared.facts.iter().map(|fact| &fact.name))
            );
            for fact in &declared.facts {
                let value = game.fact(&fact.name, scene.presenter(world)).unwrap();
                let is_declared = match &fact.running {
                    _ if moves == 0 => value == fact.first,
                    FactValues::Kept(_) => value == fact.first || !declared.trades.is_empty(),
                    FactValues::Numbers(bounds) => bounds.contains(&value.number()),
                    FactValues::Words(words) => words.contains(&value.to_string()),
                    FactValues::AnyText => matches!(value, madang::rules::expr::Value::Text(_)),
                };
                assert!(is_declared, "{variant}: {} is {value}", fact.name);
            }
            moves += 1;
            if let Some(wager) = &declared.wager {
                assert!(
                    (0..=wager.most_staked).contains(&(before.gold + game.score() - world.gold)),
                    "{variant}"
                );
            }
            let action = random::action(&scene, &state, whim).unwrap();
            scene.act(&mut state, action).unwrap();
        };
        for cue in &scene.cues {
            if let Cue::GameMoment(moment) = cue {
                let last = declared
                    .last_moments
                    .iter()
                    .filter(|(outcome, _)| *outcome == result.outcome)
                    .map(|(_, moments)| moments);
                let trades = declared.trades.iter().map(|trade| &trade.moments);
                assert!(
                    declared
                        .moments
                        .iter()
                        .chain(last)
                        .chain(trades)
                        .any(|moments| moments.contains(moment)),
                    "{variant}: {moment:?}"
                );
                moments.insert((play.game.name.clone(), *moment));
            }
        }

        let (after, has_won) = (&state.now.world, result.outcome == Outcome::Win);
        let scores = declared
            .scores(result.outcome)
            .unwrap_or_else(|| panic!("{variant} ended in {result:?}"));
        let mut expected = World {
            score: result.score,
            ..before.clone()
        };
        for (item, &count) in after.items.iter() {
            let drops = declared
                .reward
                .drops
                .iter()
                .filter(|drop| drop.0 == item && has_won)
                .count() as i64;
            let trades = |count| {
                declared
                    .trades
                    .iter()
                    .any(|trade| (trade.item, trade.count) == (item, count))
            };
            let least = if trades(-1) || declared.uses_up.iter().any(|(used, _)| *used == item) {
                0
            } else {
                before.items[item]
            };
            assert!(
                count >= least && (count <= before.items[item] + drops || trades(1)),
                "{variant}"
            );
            expected.items[item] = count;
        }
        if declared.trades.is_empty() {
            assert!(scores.contains(&result.score), "{variant}: {result:?}");
            expected.gold +=
                if has_won { *declared.reward.gold.end() } else { 0 } + declared.wager.map_or(0, |_| result.score);
        } else {
            (expected.gold, expected.members) = (after.gold, after.members.clone());
        }
        for who in before.fighters(catalog).filter(|_| declared.wounds) {
            assert_eq!(
                after.members[who].xp,
                before.members[who].xp + if has_won { *declared.reward.xp.end() } else { 0 }
            );
            expected.members[who] = after.members[who];
        }
        assert_eq!(*after, expected, "{variant}");
    }
    let all = games::built_in().map(|game| {
        game.moments
            .iter()
            .map(|name| games::GameMoment::Named(name))
            .chain([games::GameMoment::TurnOver])
            .map(move |moment| (game.name.clone(), moment))
    });
    assert_eq!(moments, all.into_iter().flatten().collect());
}

#[test]
fn each_declared_trade_is_made_by_its_moves_for_its_price() {
    let steps = "- set: gold = 100\n- {give: hat, count: 2}\n- {play: shop, with: {sells: [hat, pie]}}";
    let story = story(&crate::support::tale(
        steps,
        "items: {hat: {price: 7}, pie: {price: 4}, key: {}}",
    ));
    let (mut scene, mut state) = begin(&story, 0);
    let (trades, mut score) = (scene.playing(&state).unwrap().declaration(&story.catalog).trades, 0);
    assert_eq!(trades.len(), 4);
    for trade in trades {
        let mut expected = state.now.world.clone();
        expected.gold += trade.gold;
        expected.items[trade.item] += trade.count;
        score += trade.score;
        for chosen in trade.moves {
            scene.act(&mut state, Action::Move(chosen)).unwrap();
        }
        assert_eq!(
            (&state.now.world, state.game().unwrap().game.score()),
            (&expected, score)
        );
    }
}

#[test]
fn every_position_of_every_arcade_dial_loads() {
    for mut arcade_game in madang::play::progress::ArcadeGame::all(None) {
        for dial in (0..arcade_game.options(Language::ENGLISH).len()).flat_map(|dial| [dial; 4]) {
            arcade_game.turn(dial, 1);
            assert_eq!(begin(&arcade_game.story().unwrap(), 0).1.waiting, Waiting::Move);
        }
    }
}

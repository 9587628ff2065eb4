//! What every registered game must stand: random moves, tiny canvases, and stopping and resuming at any point.

use std::time::Duration;

use madang::games::{Form, GAMES, GameKind, ViewContext};
use madang::progress::Stored;
use madang::progress::save::Save;
use madang::scene::{Scene, State, Waiting};
use madang::screen::{Depth, Look, Screen};
use madang::text::Language;
use madang::widgets::{Paint, Press};
use madang::world::Dice;

use crate::support::{DUNGEON, begin, random, story};

/// The dungeon, starting in a game that is given whatever settings it must have.
fn story_of(game: &GameKind) -> String {
    let setting = |setting: &madang::games::Setting| match setting.form {
        Form::Enemies(_) => format!("{}: [rat, owl], ", setting.name),
        Form::Wares => format!("{}: [potion, sword], ", setting.name),
        other => panic!("teach this test to give a {other:?}"),
    };
    let with: String = game.settings.iter().filter(|setting| setting.required).map(setting).collect();
    DUNGEON.replace(
        "- quest: rats\n      - choice",
        &format!(
            "- choice: Begin\n      - {{play: {}, with: {{{with}}}}}\n      - end: home\n      - choice",
            game.name
        ),
    )
}

pub fn through_a_save(scene: &mut Scene, state: &State) -> State {
    let text = Save::of(scene, state, Duration::ZERO, Default::default()).to_text().unwrap();
    let (loaded, caveats) = Save::from_bytes(text.into()).unwrap().resume(scene, &state.now.world.reached).unwrap();
    assert_eq!(caveats, []);
    loaded
}

#[test]
fn every_game_takes_random_moves_tiny_canvases_and_a_save_at_any_point() {
    for (game, seed) in GAMES.iter().flat_map(|game| (0..8).map(move |seed| (game, seed))) {
        let (story, whim) = (story(&story_of(game)), &mut Dice::seeded(seed));
        let (mut scene, mut state) = begin(&story, seed);
        scene.language = Language::ALL[seed as usize % 2];
        scene.act(&mut state, madang::scene::Action::Choose(0)).unwrap();
        let mut view = state.game.as_ref().unwrap().game.view();
        for turn in 0..50 {
            let Some(running) = state.game.clone() else { break };
            let (prompt, presenter) = (&scene.prompt(&state), scene.presenter(&state.now.world));
            let result = running.result.as_ref().map(|result| (result.outcome, &result.card[..]));
            let cx = ViewContext {
                presenter,
                prompt,
                log: &["한 줄".into()],
                news: "",
                result,
                next_beat: None,
                scenery: None,
            };
            let look = Look {
                depth: whim.pick(&[Depth::None, Depth::True]).unwrap(),
                ascii: whim.chance(50),
                erases_in_color: true,
            };
            let (columns, rows) =
                if turn % 10 == 0 { (170, 50) } else { (whim.below(30) as u16, whim.below(12) as u16) };
            Screen::new(columns, rows, look)
                .frame(|canvas| view.draw(canvas, canvas.area(), &*running.game, &cx, &mut Paint::default()));
            let keys: Vec<Press> = view
                .bindings(&*running.game, &cx)
                .iter()
                .flat_map(|binding| binding.keys)
                .map(|&key| Press::Key(key))
                .collect();
            if !prompt.offers.is_empty() {
                let press = whim.pick(&keys).filter(|_| whim.chance(80)).unwrap_or(Press::Spot(whim.below(12)));
                assert!(
                    view.press(press, &*running.game, &cx).is_none_or(|chosen| prompt.allows(&chosen)),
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
            assert!(running.result.iter().all(|result| game.outcomes.contains(&result.outcome)));
        }
        if state.waiting == Waiting::Move {
            scene.decide(&mut state, madang::scene::Action::GiveUp).unwrap();
            assert_ne!(state.waiting, Waiting::Move);
        }
    }
}

#[test]
fn every_position_of_every_arcade_dial_loads() {
    for mut arcade_game in madang::progress::ArcadeGame::all() {
        for dial in (0..arcade_game.options(Language::ENGLISH).len()).flat_map(|dial| [dial; 4]) {
            arcade_game.turn(dial, 1);
            assert_eq!(begin(&arcade_game.story().unwrap(), 0).1.waiting, Waiting::Move);
        }
    }
}

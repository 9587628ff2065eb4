//! What every registered game must stand: random moves, tiny canvases, and stopping and resuming at any point.

use std::collections::BTreeSet;

use madang::base::text::Language;
use madang::play::controller::{Action, Cue, GameResult, RunningGame, SceneController, State, Waiting};
use madang::play::progress::save::Save;
use madang::play::progress::{ArcadeGame, Stored};
use madang::rules::expr::Value;
use madang::rules::games::{
    self, Declaration, FactValues, Form, Game, GameKind, GameMoment, Means, Opposition, Outcome,
};
use madang::rules::world::{Catalog, Dice, Enemy, Presenter, World};
use madang::screen::widgets::{Paint, Press};
use madang::screen::{Depth, Look, Rect, Screen};
use madang::ui::games::{AnyGameView, SpokenLine, ViewContext, view_of};
use serde_json::{Value as Json, json};

use crate::support::{DUNGEON, begin, random, story, tale};

/// The dungeon, in which the first choice starts a game. `play` is what follows `play:`, in a flow mapping.
fn dungeon_playing(play: &str) -> String {
    let steps = format!("- choice: Begin\n      - {{play: {play}}}\n      - end: home\n      - choice");
    DUNGEON.replace("- quest: rats\n      - choice", &steps)
}

/// A game's name, with whatever settings it must have.
fn with_required_settings(kind: &GameKind) -> String {
    let mut with = String::new();
    for setting in kind.settings.iter().filter(|setting| setting.required) {
        let value = match setting.form {
            Form::Enemies(_) => "[rat, owl]",
            Form::Wares => "[potion, sword]",
            other => panic!("teach this test to give a {other:?}"),
        };
        with += &format!("{}: {value}, ", setting.name);
    }
    format!("{}, with: {{{with}}}", kind.name)
}

/// A state as it is after being saved and loaded.
pub fn through_a_save(controller: &mut SceneController, state: &State) -> State {
    let text = Save::of(controller, state, Default::default(), Default::default())
        .to_text()
        .unwrap();
    let (loaded, caveats) = Save::from_bytes(text.into())
        .unwrap()
        .resume(controller, &state.now.world.reached)
        .unwrap();
    assert_eq!(caveats, []);
    loaded
}

/// Draws a game on a screen of random abilities, which is tiny on nine turns out of ten.
fn draw_anyhow(view: &mut dyn AnyGameView, game: &dyn Game, cx: &ViewContext, turn: usize, rng: &mut Dice) {
    let look = Look {
        depth: rng.pick(&[Depth::None, Depth::True]).unwrap(),
        ascii: rng.chance(50),
        erases_in_color: true,
    };
    let mut screen = if turn.is_multiple_of(10) {
        Screen::new(170, 50, look)
    } else {
        Screen::new(rng.below(30) as u16, rng.below(12) as u16, look)
    };
    screen.frame(|canvas| view.draw(canvas, canvas.area(), game, cx, &mut Paint::default()));
}

/// Presses one of a view's keys, or clicks, and checks that any move which this makes is legal.
fn press_anything(view: &mut dyn AnyGameView, running: &RunningGame, cx: &ViewContext, rng: &mut Dice) {
    let bindings = view.bindings(&*running.game, cx);
    let keys = Vec::from_iter(bindings.iter().flat_map(|binding| binding.keys.to_vec()));
    let key = rng
        .pick(&keys)
        .expect("every built-in game has a view, which takes keys");
    let press = if rng.chance(80) {
        Press::Key(key)
    } else {
        Press::Click(rng.below(12))
    };
    if let Some(chosen) = view.press(press, &*running.game, cx) {
        assert!(cx.prompt.allows(&chosen), "{} on {press:?}", running.kind.name);
    }
}

fn play_at_random_with_a_view_and_saves(kind: &GameKind, seed: u64) {
    let story = story(&dungeon_playing(&with_required_settings(kind)));
    let rng = &mut Dice::seeded(seed);
    let (mut controller, mut state) = begin(&story, seed);
    controller.language = Language::ALL[seed as usize % 2];
    controller.act(&mut state, Action::Choose(0)).unwrap();
    let mut view = view_of(&*state.game().unwrap().game);
    for turn in 0..50 {
        let Some(running) = state.game().cloned() else { break };
        let speech = [SpokenLine {
            who: None,
            face: Default::default(),
            line: None,
            voice_length: Default::default(),
            name: "도깨비".into(),
            name_style: Default::default(),
            text: "아주 긴 말, ".repeat(turn).into(),
            since: Default::default(),
            is_outdated: false,
        }];
        let cx = ViewContext {
            presenter: controller.presenter(&state.now.world),
            wardrobe: &state.now.wardrobe,
            prompt: &controller.prompt(&state),
            area: Rect::default(),
            tap: Default::default(),
            log: &["한 줄".into()],
            log_start: 0,
            news: "",
            result: running.result.as_ref().map(|result| (result.outcome, &result.card[..])),
            next_tick: None,
            is_in_battle: false,
            scenery: None,
            speech: seed.is_multiple_of(3).then_some(&speech),
        };
        draw_anyhow(&mut *view, &*running.game, &cx, turn, rng);
        if !cx.prompt.offers.is_empty() {
            press_anything(&mut *view, &running, &cx, rng);
            assert!(!running.game.describe(cx.presenter).is_empty());
        }
        if let Some(result) = &running.result {
            assert!(kind.outcomes.contains(&result.outcome));
        }

        let mut resumed = through_a_save(&mut controller, &state);
        let action = random::action(&controller, &state, rng).unwrap();
        controller.act(&mut resumed, action.clone()).unwrap();
        controller.act(&mut state, action).unwrap();
        assert!(resumed == state, "{} goes differently after a save", kind.name);
    }
    if state.waiting == Waiting::Move {
        controller.decide(&mut state, Action::GiveUp).unwrap();
        assert_ne!(state.waiting, Waiting::Move);
    }
}

#[test]
fn every_game_takes_random_moves_tiny_canvases_and_a_save_at_any_point() {
    for kind in games::built_in() {
        for seed in 0..8 {
            play_at_random_with_a_view_and_saves(&kind, seed);
        }
    }
}

/// What a freshly started game would save after being given a saved form; `None` if it refuses that.
fn saved_again(play: &str, saved: &Json) -> Option<Json> {
    let story = story(&dungeon_playing(play));
    let (mut controller, mut state) = begin(&story, 0);
    controller.act(&mut state, Action::Choose(0)).unwrap();
    let fresh = &state.game().unwrap().game;
    let restored = fresh.restore(saved, controller.presenter(&state.now.world))?;
    Some(restored.to_json().unwrap())
}

#[test]
fn every_field_of_a_saved_game_keeps_its_name_and_nonsense_is_refused() {
    let snake =
        json!({"body": [[0, 1], [1, 1], [2, 1]], "heading": "left", "star": [5, 5], "crash": ["wall", [-1, 1]]});
    let tictactoe = json!(["O", null, null, null, "X", null, null, null, "O"]);
    let blackjack = json!({
        "shoe": {"cards": (["10h", "As", "2d", "Kc"].repeat(13).join(" ")), "shuffled": 6, "dealt": 5, "discarded": 1},
        "round": {
            "hands": [{"cards": "10h 2d", "bet": 4}], "active": 0, "dealer": "As Kc",
            "insurance": 2, "phase": "second_card", "surrendered": true,
        },
        "chips": 30, "net": -7, "played": 2, "last_bet": 4,
        "noted": {"rounds": 3, "bet": 4, "total": 12, "up": 11, "hole": 10, "advice": "hit"},
    });
    let battle = json!({
        "foes": [
            {"hp": 1, "mp": 0, "kind": null, "stats": null},
            {"hp": 7, "mp": 2, "kind": "owl", "stats": [9, 8, 7, 6, 5]},
        ],
        "conditions": [[1, {"turns": {"poison": 2}, "fresh": ["poison"], "wary": true, "warning": null}]],
        "round": 4, "queue": ["ann", 1], "picked": ["item", "potion"], "fallen": ["bo"], "falls": ["rat"],
        "is_round_over": true, "idle_rounds": 3, "latest": {"skill": "mend", "item": "potion", "fallen": "rat"},
        "replaced": ["rat"], "weaknesses": [["owl", "fire"]],
    });
    let shop =
        json!({"trade": "sell", "item": "potion", "spent": 9, "trades": 2, "latest": "sword", "is_fitting": true});

    // Each with a part to spoil, and what to put there.
    for (play, saved, part, nonsense) in [
        ("snake", snake, "/star", json!([99, 0])),
        ("tictactoe", tictactoe, "/1", json!("O")),
        (
            "blackjack, with: {chips: 10, decks: 1}",
            blackjack,
            "/round/active",
            json!(1),
        ),
        ("battle, with: {enemies: rat}", battle, "/queue/1", json!(2)),
        ("shop, with: {sells: [potion]}", shop, "/trade", json!("steal")),
    ] {
        assert_eq!(saved_again(play, &saved).as_ref(), Some(&saved), "{play}");
        let mut spoilt = saved;
        *spoilt.pointer_mut(part).unwrap() = nonsense;
        assert_eq!(saved_again(play, &spoilt), None, "{play}");
    }
}

#[test]
fn a_battle_of_format_1_has_its_statuses_in_a_row() {
    let old =
        json!({"foes": [{"hp": 1, "mp": 0}], "conditions": [[0, {"turns": [2, 0, 1], "wary": false}]], "round": 1});
    let saved = saved_again("battle, with: {enemies: rat}", &old).unwrap();
    assert_eq!(saved["conditions"][0][1]["turns"], json!({"poison": 2, "guard": 1}));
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

/// One game that is being held to its declaration.
struct DeclaredGame<'a> {
    variant: &'a str,
    declared: Declaration,
    /// The world as it was when the game began.
    before: World,
    catalog: &'a Catalog,
}

impl DeclaredGame<'_> {
    fn trades(&self) -> bool {
        !self.declared.trades.is_empty()
    }

    fn foes(&self) -> impl Iterator<Item = &Enemy> {
        let ids = self.declared.opposition.iter().flat_map(Opposition::all);
        ids.map(|id| &self.catalog.enemies[id])
    }

    fn check_first_facts(&self, game: &dyn Game, presenter: Presenter) {
        for fact in &self.declared.facts {
            let value = game.fact(&fact.name, presenter).unwrap();
            assert!(value == fact.first, "{}: {} starts as {value}", self.variant, fact.name);
        }
    }

    fn check_running_facts(&self, game: &dyn Game, presenter: Presenter) {
        for fact in &self.declared.facts {
            let value = game.fact(&fact.name, presenter).unwrap();
            let is_declared = match &fact.running {
                FactValues::SetByCommands(_) => value == fact.first || self.trades(),
                FactValues::Numbers(bounds) => bounds.contains(&value.number()),
                FactValues::Words(words) => words.contains(&value.to_string()),
                FactValues::AnyText => matches!(value, Value::Text(_)),
            };
            assert!(is_declared, "{}: {} is {value}", self.variant, fact.name);
        }
    }

    fn check_running_score(&self, game: &dyn Game, world: &World) {
        let score = game.score();
        assert!(
            self.declared.running_score.contains(&score) || self.trades(),
            "{}",
            self.variant
        );
        if let Some(wager) = &self.declared.wager {
            let staked = self.before.gold + score - world.gold;
            assert!((0..=wager.most_staked).contains(&staked), "{}", self.variant);
        }
    }

    fn check_moment(&self, moment: GameMoment, outcome: Outcome) {
        let mut groups = self.declared.moments.clone();
        for &(ending, group) in &self.declared.last_moments {
            if ending == outcome {
                groups.push(group);
            }
        }
        groups.extend(self.declared.trades.iter().map(|trade| trade.moments));
        assert!(groups.concat().contains(&moment), "{}: {moment:?}", self.variant);
    }

    fn check_items(&self, after: &World, outcome: Outcome) {
        let declared = &self.declared;
        for (item, &count) in after.items.iter() {
            let is_traded = |change| {
                declared
                    .trades
                    .iter()
                    .any(|trade| trade.item == item && trade.count == change)
            };
            let may_go = is_traded(-1) || declared.uses.iter().any(|used| used.means == Means::Item(item));
            let least = if may_go { 0 } else { self.before.items[item] };
            let mut most = self.before.items[item];
            if outcome == Outcome::Win {
                let drops = self.foes().flat_map(|foe| &foe.drops);
                most += drops.filter(|(dropped, _)| *dropped == item).count() as i64;
            }
            assert!(count >= least && (count <= most || is_traded(1)), "{}", self.variant);
        }
    }

    /// Checks that the world has changed only as far as is declared.
    fn check_result(&self, result: &GameResult, after: &World) {
        let Self {
            variant,
            declared,
            before,
            ..
        } = self;
        let Some(scores) = declared.scores(result.outcome) else {
            panic!("{variant} ended in {result:?}");
        };
        self.check_items(after, result.outcome);
        let mut expected = World {
            score: result.score,
            items: after.items.clone(),
            ..before.clone()
        };
        let has_won = result.outcome == Outcome::Win;
        if self.trades() {
            expected.gold = after.gold;
            expected.members = after.members.clone();
        } else {
            assert!(scores.contains(&result.score), "{variant}: {result:?}");
            if has_won {
                expected.gold += self.foes().map(|foe| foe.gold).sum::<i64>();
            }
            if declared.wager.is_some() {
                expected.gold += result.score;
            }
        }
        if declared.wounds {
            let xp = if has_won {
                self.foes().map(|foe| foe.xp).sum()
            } else {
                0
            };
            for who in before.fighters(self.catalog) {
                assert_eq!(after.members[who].xp, before.members[who].xp + xp);
                expected.members[who] = after.members[who];
            }
        }
        assert_eq!(*after, expected, "{variant}");
    }
}

fn result_among(cues: &[Cue]) -> Option<GameResult> {
    cues.iter().find_map(|cue| match cue {
        Cue::GameEnded(_, result) => Some(result.clone()),
        _ => None,
    })
}

/// Plays a game to its end at random, holding it to its declaration. Returns the moments met, each with the game's name.
fn play_as_declared(variant: &str, seed: u64) -> Vec<(String, GameMoment)> {
    let story = story(&dungeon_playing(variant));
    let rng = &mut Dice::seeded(seed);
    let (mut controller, mut state) = begin(&story, seed);
    let before = state.now.world.clone();
    controller.act(&mut state, Action::Choose(0)).unwrap();
    let play = controller.playing(&state).unwrap();
    let held = DeclaredGame {
        variant,
        declared: play.declaration(&story.catalog),
        before,
        catalog: &story.catalog,
    };
    let declared_names = held.declared.facts.iter().map(|fact| &fact.name);
    assert!(play.game.facts.iter().map(|fact| &fact.name).eq(declared_names));

    let mut has_moved = false;
    let result = loop {
        if let Some(result) = result_among(&controller.cues) {
            break result;
        }
        let game = &*state.game().unwrap().game;
        let presenter = controller.presenter(&state.now.world);
        held.check_running_score(game, &state.now.world);
        if has_moved {
            held.check_running_facts(game, presenter);
        } else {
            held.check_first_facts(game, presenter);
        }
        let action = random::action(&controller, &state, rng).unwrap();
        controller.act(&mut state, action).unwrap();
        has_moved = true;
    };
    held.check_result(&result, &state.now.world);

    let mut moments = Vec::new();
    for cue in &controller.cues {
        if let Cue::GameMoment(moment) = *cue {
            held.check_moment(moment, result.outcome);
            moments.push((play.game.name.clone(), moment));
        }
    }
    moments
}

#[test]
fn real_play_does_nothing_that_a_game_has_not_declared_and_meets_all_its_moments() {
    let mut met = BTreeSet::new();
    for variant in VARIANTS {
        for seed in 0..60 {
            met.extend(play_as_declared(variant, seed));
        }
    }
    let mut all = BTreeSet::new();
    for kind in games::built_in() {
        all.insert((kind.name.clone(), GameMoment::TurnOver));
        for name in kind.moments {
            all.insert((kind.name.clone(), GameMoment::Named(name)));
        }
    }
    assert_eq!(met, all);
}

#[test]
fn each_declared_trade_is_made_by_its_moves_for_its_price() {
    let steps = "- set: gold = 100\n- {give: hat, count: 2}\n- {play: shop, with: {sells: [hat, pie]}}";
    let story = story(&tale(steps, "items: {hat: {price: 7}, pie: {price: 4}, key: {}}"));
    let (mut controller, mut state) = begin(&story, 0);
    let trades = controller.playing(&state).unwrap().declaration(&story.catalog).trades;
    let mut score = 0;
    assert_eq!(trades.len(), 4);
    for trade in trades {
        let mut expected = state.now.world.clone();
        expected.gold += trade.gold;
        expected.items[trade.item] += trade.count;
        score += trade.score;
        for chosen in trade.moves {
            controller.act(&mut state, Action::Move(chosen)).unwrap();
        }
        assert_eq!(state.now.world, expected);
        assert_eq!(state.game().unwrap().game.score(), score);
    }
}

#[test]
fn every_position_of_every_arcade_dial_loads() {
    // No dial has more positions than this.
    const TURNS: usize = 4;
    for mut arcade_game in ArcadeGame::offered(&madang::story::bare_arcade().unwrap()) {
        for dial in 0..arcade_game.options(Language::ENGLISH).len() {
            for _ in 0..TURNS {
                arcade_game.turn(dial, 1);
                let story = arcade_game.story().unwrap();
                let (_, state) = begin(&story, 0);
                assert_eq!(state.waiting, Waiting::Move);
            }
        }
    }
}

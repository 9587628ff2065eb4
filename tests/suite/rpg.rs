//! Battles, shops and belongings.

use std::collections::HashSet;

use madang::base::text::{Language, width};
use madang::check::replay;
use madang::keys::Key::{Backspace, Char, Down, Enter, Right};
use madang::play::controller::{Action, SceneController, State, Waiting};
use madang::rules::games::{Move, Outcome};
use madang::rules::world::{Dice, GearSlot, World};
use madang::story::Story;

use crate::support::player::Player;
use crate::support::{DUNGEON, assert_has, begin, random, story, tale, transcript};

fn assert_battle_numbers_in_range(scene: &SceneController, state: &State) {
    let world = &state.now.world;
    for (_, member) in world.members.iter() {
        assert!((0..=member.base.hp).contains(&member.hp));
        assert!((0..=member.base.mp).contains(&member.mp));
    }
    if let Some(running) = state.game() {
        let fact = |name| running.game.fact(name, scene.presenter(world)).unwrap().number();
        assert!((0..=fact("foe.max_hp")).contains(&fact("foe.hp")));
    }
}

/// Fights the dungeon's battle at random, and gives its outcome and the world after it.
fn fight_at_random(story: &Story, seed: u64) -> (Option<Outcome>, World) {
    let (mut scene, mut state) = begin(story, seed);
    let mut rng = Dice::seeded(seed);
    let may_flee = seed.is_multiple_of(4);
    scene.act(&mut state, Action::Choose(0)).unwrap();
    let mut outcome = None;
    for _ in 0..3000 {
        assert_battle_numbers_in_range(&scene, &state);
        match state.game() {
            Some(running) if state.waiting != Waiting::GameOver => {
                outcome = running.result.as_ref().map(|result| result.outcome);
            }
            _ => return (outcome, state.now.world),
        }
        let action = random::action(&scene, &state, &mut rng).unwrap();
        if may_flee || action != Action::Move(Move::Pick("flee".into())) {
            scene.act(&mut state, action).unwrap();
        }
    }
    panic!("the battle of seed {seed} never ends");
}

#[test]
fn every_battle_keeps_its_numbers_in_range_and_rewards_exactly_once() {
    let mut outcomes = HashSet::new();
    for (attack, seeds) in [(8, 0..60), (30, 60..120)] {
        let story = story(&DUNGEON.replace("attack: 8", &format!("attack: {attack}")));
        for seed in seeds {
            let (outcome, world) = fight_at_random(&story, seed);
            let wins = i64::from(outcome == Some(Outcome::Win));
            assert_eq!(world.gold, 60 + 22 * wins);
            for &who in world.party.iter() {
                assert_eq!(world.members[who].xp, 30 * wins);
                assert!(world.members[who].hp >= 1);
            }
            outcomes.extend(outcome);
        }
    }
    assert_eq!(outcomes.len(), 3);
}

/// A story in which Ann fights an eel. `extra` holds more keys for the `play` step.
fn duel(hero: &str, foe: &str, extra: &str) -> String {
    let rest = format!(
        "characters: {{a: {{name: Ann, {hero}}}}}\nenemies: {{e: {{name: Eel, {foe}}}}}\n\
            skills: {{daze: {{status: stun}}, bane: {{status: poison}}}}"
    );
    let steps = format!(
        "- join: a\n- play: battle\n  with: {{enemies: e, can_flee: no}}\n{extra}\n\
        - After, ${{a.hp}} hp, ${{score}} rounds."
    );
    tale(&steps, &rest)
}

#[test]
fn the_faster_side_acts_first_and_attack_is_the_first_option() {
    let text = transcript(
        &duel(
            "stats: {hp: 9, attack: 3, speed: 1}",
            "stats: {hp: 7, attack: 2, speed: 2}, xp: 20, gold: 3",
            "",
        ),
        &["1", "1"],
    );
    assert_has(
        &text,
        &[
            "Eel hits Ann for 2.",
            "1) Attack",
            "-) Flee (no way out)",
            "Critical! Ann hits Eel for 5.",
            "Ann hits Eel for 3.",
            "Eel falls.",
            "+20 experience, +3 gold",
            "Ann reaches level 2",
            "After, 4 hp, 2 rounds.",
        ],
    );
}

#[test]
fn poison_lasts_three_turns_a_guard_halves_and_nobody_is_stunned_for_ever() {
    let text = transcript(
        &duel(
            "stats: {hp: 99, speed: 9}, skills: [bane, daze]",
            "stats: {hp: 80, attack: 4}",
            "",
        ),
        &["skill", "bane", "defend", "defend", "skill", "daze", "skill", "daze"],
    );
    assert_has(
        &text,
        &[
            "Eel is poisoned.",
            "Eel hits Ann for 4.",
            "Poison costs Eel 10 HP.",
            "Ann defends.",
            "Eel hits Ann for 2.",
            "loses a turn",
            "will not be stunned twice",
            "Eel hits Ann",
        ],
    );
    assert_eq!(text.matches("Poison costs").count(), 3);
}

#[test]
fn a_defeat_goes_on_by_its_steps_or_offers_a_retry_from_before_the_battle() {
    let lost = |extra, input| {
        transcript(
            &duel("stats: {hp: 3, speed: 1}", "stats: {hp: 99, attack: 50}", extra),
            input,
        )
    };
    assert_has(&lost("  lose: Ouch.", &["1"]), &["Ann falls.", "Ouch.", "After, 1 hp"]);
    assert_has(
        &lost("", &[":save 4", "1", "Load", "Slot 4"]),
        &["Game over", ") Slot 4 - ", "Loaded: Slot 4", "Ann (HP 3/3)"],
    );
    assert_has(
        &lost("", &["1", "1"]),
        &["Game over", "1) Try again", "2) Load", "Eel (HP 99/99)", "Ann (HP 3/3)"],
    );
    assert_has(
        &lost(
            "  during: {if: score > 0, then: Yield!, outcome: lose}\n  lose: Scripted.",
            &[],
        ),
        &["Yield!", "Scripted.", "After, 3 hp"],
    );
    assert_has(
        &transcript(
            &duel("stats: {hp: 3}", "stats: {hp: 3}", "").replace("- join: a", "- Alone."),
            &[],
        ),
        &["runtime at line 6: a battle begins with no party"],
    );
}

#[test]
fn a_playthrough_settles_a_battle_before_a_faster_foe_strikes() {
    let moves = "{see: Eel hits Ann}, {outcome: win}, {expect: a.hp == 3 and gold == 7}";
    let yaml = duel("stats: {hp: 3}", "stats: {hp: 9, attack: 50, speed: 9}, gold: 7", "");
    let story = story(&format!(
        "{yaml}playthroughs: {{it: {{moves: [{moves}], ending: done}}}}"
    ));
    let mut scene = SceneController::new(&story, Language::default());
    assert_eq!(replay(&mut scene, &story.playthroughs[0]).err(), None);
}

#[test]
fn an_item_lists_who_can_use_it_put_it_on_and_take_it_off() {
    let steps = "- join: ann\n- join: bo\n- set: bo.hp -= 1\n- give: pie\n- give: hat\n- give: rock\n- choice: [Wait]";
    let rest = "characters: {ann: {stats: {hp: 9}}, bo: {stats: {hp: 9}}}\n\
        items: {pie: {heal: 5}, hat: {slot: armor}, rock: {name: Rock}}";
    let story = story(&tale(steps, rest));
    let [ann, bo] = ["ann", "bo"].map(|name| story.catalog.characters.find(name).unwrap());
    let [pie, hat, rock] = ["pie", "hat", "rock"].map(|name| story.catalog.items.find(name).unwrap());
    let (mut scene, mut state) = begin(&story, 0);

    assert_eq!(scene.item_actions(&state, pie), [Action::Use(pie, Some(bo))]);
    assert_eq!(scene.item_actions(&state, rock), []);
    assert_eq!(
        scene.item_actions(&state, hat),
        [Action::Equip(hat, ann), Action::Equip(hat, bo)]
    );
    scene.act(&mut state, Action::Equip(hat, bo)).unwrap();
    assert_eq!(scene.item_actions(&state, hat), [Action::Unequip(bo, GearSlot::Armor)]);
}

#[test]
fn no_buying_and_selling_creates_gold_or_loses_a_key_item() {
    let story = story(DUNGEON);
    let items = &story.catalog.items;
    let seal = items.find("seal").unwrap();
    // A shop pays half of the price, so this is twice what selling everything would leave in the purse.
    let worth = |world: &World| {
        let prices = items.iter().map(|(id, item)| world.items[id] * item.price.unwrap_or(0));
        2 * world.gold + prices.sum::<i64>()
    };
    let mut trades = 0;
    for seed in 0..30 {
        let (mut scene, mut state) = begin(&story, seed);
        let mut rng = Dice::seeded(seed);
        scene.act(&mut state, Action::Choose(1)).unwrap();
        for _ in 0..80 {
            let before = state.now.world.clone();
            let action = random::action(&scene, &state, &mut rng).unwrap();
            if action != Action::Move(Move::Pick("leave".into())) {
                scene.act(&mut state, action).unwrap();
            }
            let world = &state.now.world;
            assert!(worth(world) <= worth(&before));
            assert!(world.gold >= 0);
            assert_eq!(world.items[seal], 1);
            if world.items != before.items {
                trades += 1;
            }
        }
    }
    assert!(trades > 100);
}

#[test]
fn four_against_four_fit_the_smallest_screen_with_long_korean_names() {
    let mut player = Player::new(DUNGEON);
    player
        .sees(&["─ Goals ", "★ 쥐 잡기", "─ 광 ", " Gold 60 ", "New quest"])
        .press(&[Char('1')])
        .wait(6000);
    let rows = player.screen.rows();
    assert!(rows[..23].iter().all(|row| width(row) == 80), "{}", player.text());
    assert_has(
        &player.text(),
        &[
            "─ Round 1 ",
            "─ Party ",
            "─ Foes ",
            "동해 용왕의 셋째",
            "스님",
            "Owl 1",
            "도둑",
            "(o,o)",
            "Owl 2",
            "무당",
            "▶ 1. Attack",
            "Flee",
        ],
    );
    assert_eq!(
        rows[6..18].iter().map(|row| row.matches("HP ").count()).sum::<usize>(),
        8
    );
    assert_has(&rows[6..8].concat(), &["사람 손톱을 주워", "먹은 들쥐 1"]);
}

#[test]
fn holding_enter_wins_an_easy_fight_in_seconds_and_the_card_stays() {
    let mut player = Player::new(&duel(
        "stats: {hp: 30, attack: 9, speed: 1}, growth: {hp: 1}",
        "stats: {hp: 40, attack: 2}, xp: 20, gold: 5",
        "",
    ));
    player.tap(Enter).sees(&[" -"]);
    for _ in 0..60 {
        player.wait(33).tap(Enter);
    }
    player
        .wait(3000)
        .sees(&["You win!", "+20 experience, +5 gold", "Ann reaches level 2"])
        .press(&[Enter])
        .sees(&["After,"]);
}

#[test]
fn a_shop_shows_what_equipment_changes_and_why_a_thing_cannot_be_had() {
    let mut player = Player::new(DUNGEON);
    player.press(&[Char('2'), Enter]).sees(&[
        "두꺼비 할멈",
        "백년 묵은 산삼을 달여 만든 탕약",
        "gold (440 gold short)",
        "HP +15",
    ]);
    player
        .press(&[Down])
        .sees(&[
            "바리왕자: Attack 9 -> 14",
            "도둑: Attack 7 -> 12, Speed 9 -> 8.",
            "무당: Attack",
            "You have 0.",
        ])
        .press(&[Enter, Right, Right])
        .sees(&["◀      2       ▶", "60 gold"])
        .press(&[Enter]);
    player
        .sees(&["Bought Sword x2 for 60 gold.", "Gold 0", "Put it on?", "Equip 도둑"])
        .click("Not now")
        .press(&[Backspace])
        .click("2. Sell")
        .sees(&["15 gold", "key item"])
        .click("Back")
        .click("Leave");
    assert_eq!(player.session().world().score, 60);

    player
        .menu("Items")
        .click("Sword")
        .click("Equip 도둑")
        .sees(&["worn by 도둑 x2"])
        .click("Esc Back")
        .click("Party")
        .sees(&["Attack 12", "Wears: Sword"]);
    player
        .click("Esc Back")
        .click("Journal")
        .sees(&["쥐 잡기", "active", "광의 쥐를"])
        .click("Esc Back")
        .click("Items")
        .click("Sword")
        .click("Unequip 도둑")
        .misses("worn by");
    player
        .click("Seal")
        .click("Use")
        .sees(&["The seal is warm."])
        .press(&[Enter])
        .sees(&["1. Fight"]);
}

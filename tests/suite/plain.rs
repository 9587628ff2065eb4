//! Plain play.

use std::rc::Rc;

use madang::play::progress::Memory;
use madang::ui::plain::Plain;
use madang::ui::{Context, Launch, Start};

use crate::support::{DUNGEON, FERRY, assert_has, context, story, tale, transcript};

#[test]
fn a_story_reads_as_lines_and_menus() {
    let wanted = "\
[The river]
The water is white with fog.
Who is there?
> 민수
\"Mind the step,\" says a voice. A board reads: BOAT #9.
Mira: 민수, then. Crossing costs ten coins.
-) Pay her (You have only 5)
1) Play her for it
> pay
You cannot pick that: You have only 5
> /show me the money
[Cheat: show me the money]
[+1000 gold]
1) Pay her
2) Play her for it
> P
More than one option starts so. Type more of it, or its number.
> 3
Type a number from 1 to 2, or the start of an option. :help lists the commands.
> Pay
[-10 gold]
Reeds scrape along the hull.
== The Far Bank ==
";
    assert_eq!(
        transcript(FERRY, &["민수", "pay", "/show me the money", "P", "3", "Pay"]),
        wanted
    );
}

#[test]
fn answers_are_checked_and_may_start_with_a_doubled_sign() {
    let yaml = tale(
        "- ask: n\n- {ask: s, max: 3}\n- ask: t\n- ${n} ${s} ${t}",
        "vars: {n: 1, s: a, t: kept}",
    );
    assert_has(
        &transcript(&yaml, &["many", "-4", "가나다라", "//가나", ""]),
        &["whole number", "3 characters", "-4 /가나 kept"],
    );
}

#[test]
fn save_load_and_back_work_at_any_prompt() {
    let yaml = tale(
        "- choice: [A, B]\n- set: gold = random(1, 999999)\n- Rolled ${gold}.\n- choice: C",
        "",
    );
    let text = transcript(
        &yaml,
        &[
            ":back", ":save 2", "1", ":back", "2", ":load 2", "1", ":load 7", ":what", ":quit",
        ],
    );
    let rolls: Vec<&str> = text.lines().filter(|line| line.starts_with("Rolled")).collect();
    assert_eq!(rolls, [rolls[0]; 3]);
    assert_has(
        &text,
        &[
            "no going back",
            "Saved: Slot 2",
            "Loaded: Slot 2",
            "no save at Test/7.yaml",
            "no such command",
        ],
    );
}

#[test]
fn belongings_are_listed_used_and_worn() {
    let yaml = DUNGEON.replace(
        "- quest: rats\n      - choice",
        "- quest: rats\n      - set: monk.hp -= 20\n      - give: sword\n      - choice",
    );
    let text = transcript(
        &yaml,
        &[
            ":use 백년",
            "스님",
            ":equip sword",
            "도둑",
            ":use seal",
            ":use bomb",
            ":status",
            ":unequip Sword",
        ],
    );
    assert_has(
        &text,
        &[
            "For whom?",
            "스님 recovers 15 HP",
            "도둑 equips Sword",
            "The seal is warm.",
            "cannot be used here",
        ],
    );
    assert_has(
        &text,
        &[
            "Gold: 60",
            "스님: Level 1, HP 25/30",
            "Attack 12, Defense 0, Speed 8",
            "Sword (worn by 도둑 x1); Seal (key item x1)",
            "쥐 잡기 (active)",
        ],
    );
    let alone = yaml.replace("party: [hero, monk, thief, witch]", "party: monk");
    assert_has(
        &transcript(&alone, &[":use potion"]),
        &["> :use potion\n[스님 recovers 15 HP]"],
    );
}

#[test]
fn the_three_games_are_played_in_words() {
    assert_has(
        &transcript(
            &tale("- play: snake\n  with: {size: [4, 1]}\n  win: Full.", ""),
            &["right"],
        ),
        &[
            "Steer the snake",
            "column 3 of 4",
            "1) Right - star in 1",
            "You win!",
            "Full.",
        ],
    );
    let duel = tale("- play: tictactoe\n  with: {level: human}\n  win: In ${score}.", "");
    assert_has(
        &transcript(&duel, &["top left", "top left", "left", "top m", "center", "top r"]),
        &[
            "Top row: O, empty, empty.",
            "Type a number",
            "Three in a row: Player 1 (O)",
            "In 5.",
        ],
    );
    let cards = tale(
        "- play: blackjack\n  with: {chips: 20, bet: [3, 11]}\n  leave: Left.",
        "",
    );
    assert_has(
        &transcript(&cards, &["5", "leave"]),
        &["from 4 to 10", "Or type: Leave, Give up", "> 5\nYour bet?", "Left."],
    );
}

#[test]
fn the_arcade_keeps_a_best_score_for_each_setting() {
    let store = Rc::new(Memory::default());
    let yaml = FERRY.replacen("story: {", "story: {arcade: [snake, tictactoe], ", 1);
    let play = |lines: &[&str]| {
        let mut plain = Plain::new(context(story(&yaml), store.clone()), Start::Arcade(None));
        for line in lines {
            plain.input(line);
        }
        plain.take_output()
    };
    assert_has(
        &play(&["Tic", "Opp", "Play", "Give up", "yes"]),
        &["Opponent: Perfect", "You lose", "Best: Lost"],
    );
    assert_has(
        &play(&["Tic", "Opp", "Opp"]),
        &["Not played yet", "Best: Lost", "No best score is kept"],
    );
    assert_has(
        &play(&["Snake", "Play", "Give up", "yes"]),
        &["Not played yet", "Best: "],
    );
}

#[test]
fn help_lists_a_storys_own_commands_before_its_closing_sentence() {
    let yaml = tale("- choice: [A, B]", "screens: {bonds: {rows: [Nell]}}");
    assert_has(
        &transcript(&yaml, &[":help"]),
        &[":quit", ":screen", "double that sign"],
    );
}

#[test]
fn the_language_turns_from_that_of_the_flag_to_the_stored_one() {
    let launch = Launch {
        language: Some("en".into()),
        ..Launch::default()
    };
    let mut cx = Context::new(story(&tale("- choice: [A, B]", "")), Rc::new(Memory::default()), launch);
    cx.settings.language = Some("ko".into());
    let mut plain = Plain::new(cx, Start::Opening);
    plain.input(":settings");
    plain.input("Language");
    assert_has(&plain.take_output(), &["English", "한국어"]);
}

//! Every screen at several sizes, in both languages and with long names: all that the player needs can be read whole.

mod pointing;
mod reader;

use madang::keys::Key::{Char, Down, End, Enter, Esc, Right};

use self::reader::{Reader, each_screen_size};

const QUESTION: &str = "Which way will you go now that the tide has turned?";
const LONG_OPTION: &str = "Follow the towpath northward until the lamps give out";
const KEEPER: &str = "Madam Wintergreen the Elder";
const ANN: &str = "Annabelle of the Northern Marshes";

#[test]
fn lines_menus_and_questions_are_read_whole() {
    each_screen_size("talk", |reader| {
        reader.reads(&["The Old Customs Quay at Low Water", "Trust of the harbour folk", "5000"]);
        reader.reads_on_through(&[KEEPER, QUESTION]);
        reader.reads(&[LONG_OPTION, "nobody trusts you enough for that", "Swim"]);
        reader.press(&[Char('1')]);
        reader.reads(&["What name shall be written in the ledger of passengers?"]);
        reader.press(&[Enter]).reads(&["Home by the Longest Possible Road"]);
    });
    for layout in ["page", "panels"] {
        each_screen_size(layout, |reader| {
            reader
                .reads_on_through(&[KEEPER, QUESTION])
                .reads(&[LONG_OPTION, "Swim"]);
        });
    }
    each_screen_size("walk", |reader| {
        reader.reads(&["Ask her whether the ferry has ever come back"]);
    });
}

#[test]
fn the_menus_round_the_story_are_read_whole() {
    each_screen_size("talk", |reader| {
        reader.reads_on_through(&[QUESTION]);
        reader
            .press(&[Char('i')])
            .reads(&["Healing Potion (small)", "Healing Potion (large)", "Zucchini"]);
        reader
            .press(&[Esc, Char('n')])
            .reads(&["Everything that is known about the heron", "Rope", "Ledger"]);
        reader
            .press(&[Esc, Esc])
            .picks("Party")
            .reads(&[ANN, "Dinah", "Chant of the Ancient Frost"]);
        reader.press(&[Esc]).picks("Backlog").reads(&[KEEPER, QUESTION]);
        reader
            .press(&[Esc])
            .picks("Load")
            .reads_under_a_summary(&["The Old Customs Quay at Low Water"]);
        reader
            .press(&[Esc])
            .picks("Settings")
            .reads(&["Text speed", "Reduced motion"]);
        reader.press(&[Esc]).picks("Gallery").reads(&["Endings", "0/2"]);
    });
}

#[test]
fn a_battle_is_read_whole() {
    each_screen_size("battle", |reader| {
        reader.player.wait(9000);
        reader.reads(&[
            ANN,
            "Dinah",
            "Lesser Imp of the Lamplighters",
            "Weakened",
            "poison",
            "Flee",
        ]);
        reader.press(&[Char('2')]).reads(&[
            "Chant of the Ancient Flame",
            "Burns one foe and lights the way for everybody else.",
            "Chant of the Ancient Frost",
        ]);
        reader.press(&[End, Enter, Char('3')]);
        reader.reads(&["Healing Potion (small)", "Healing Potion (large)", "Zucchini"]);
    });
}

#[test]
fn a_shop_is_read_whole() {
    each_screen_size("shop", |reader| {
        reader.press(&[Enter]).reads(&[
            "Shirt of Overlapping Silver Scales",
            ANN,
            "11 -> 12",
            "3 -> 10",
            "Dinah",
        ]);
        reader
            .press(&[Enter, Right])
            .reads(&["Shirt of Overlapping Silver Scales", "60", "Buy", "Cancel"]);
        reader.press(&[Enter]).reads(&[ANN, "Not now"]);
        reader.press(&[End, Enter, Down, Down]);
        reader.reads(&["Brewed from marsh mallow and left to settle for a twelvemonth."]);
    });
}

#[test]
fn the_minigames_are_read_whole() {
    each_screen_size("tictactoe", |reader| {
        reader.press(&[Char('5')]).reads(&[KEEPER, "O", "X"]);
        assert!(reader.player.app.click_targets().len() > 9, "{}", reader.player.text());
    });
    each_screen_size("snake", |reader| {
        reader.reads(&["0/"]);
    });
    each_screen_size("blackjack", |reader| {
        reader.reads(&["◀", "▶", "5000"]).press(&[Enter]).player.wait(3000);
        reader.reads(&[KEEPER, "Hit", "Stand", "Double"]);
    });
}

#[test]
fn the_games_of_the_campaign_and_the_examples_fit_every_screen() {
    let mut games_tried = 0;
    for story in reader::stories_with_own_games() {
        for game in reader::own_games(&story) {
            games_tried += 1;
            for mut reader in Reader::at_arcade_game(&story, &game) {
                for key in [Enter, Enter, Enter, Right, Char('1')] {
                    reader.press(&[key]).reads(&[]);
                    assert!(reader.player.session().state().game().is_some());
                    assert_eq!(reader.player.app.least_area(), None);
                }
            }
        }
    }
    assert!(games_tried >= 6, "{games_tried}");
}

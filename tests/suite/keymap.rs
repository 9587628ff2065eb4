//! The keys for the inventory and the journal, and changing keys.

use std::rc::Rc;

use madang::keys::Key::{Char, Ctrl, End, Enter, Esc, F};
use madang::play::progress::Memory;

use crate::support::player::Player;
use crate::support::tale;

fn story() -> String {
    let rest = "items: {bun: {name: Bun}}\nquests: {errand: The errand}\ncheats: {ink: {code: invite, then: [set: gold += 7]}}\n\
        maps: {yard: {grid: '@.X', things: {out: {at: X, text: Out, leave: true}}}}";
    tale("- give: bun\n- quest: errand\n- One.\n- walk: yard\n- Outside.", rest)
}

/// A player whose settings file has these `keys`.
fn with_keys(keys: &str) -> Player {
    let store = Rc::<Memory>::default();
    store
        .files
        .borrow_mut()
        .insert("settings.yaml".into(), format!("format: 1\nkeys: {keys}\n").into());
    Player::on(&store, &story())
}

#[test]
fn letters_open_the_inventory_and_the_journal_and_codes_are_still_typed_blind() {
    let mut player = Player::new(&story());
    player
        .wait(9000)
        .press(&[Char('i')])
        .sees(&["Items", "Bun"])
        .press(&[Esc, Char('ㅜ')])
        .sees(&["Journal", "The errand"]);
    player
        .press(&[Esc])
        .wait(3000)
        .write("invite")
        .sees(&["Gold 7", "One."])
        .misses("Bun");
    player
        .press(&[Enter])
        .wait(3000)
        .write("invite")
        .sees(&["Gold 14", "Walk"])
        .misses("Bun");
}

#[test]
fn a_key_is_changed_in_the_settings_and_a_clash_is_refused() {
    let store = Rc::default();
    let mut player = Player::on(&store, &story());
    player.wait(9000).menu("Settings").click("Keys").click("Items");
    player
        .press(&[Char('N')])
        .sees(&["N already has a use: Journal"])
        .press(&[F(8)])
        .sees(&["F8 already has a use: Sound"]);
    player
        .press(&[Char('3')])
        .sees(&["3 is needed as it is"])
        .press(&[Ctrl('b')])
        .sees(&["Ctrl-B"])
        .misses("Press the new key");

    let mut player = Player::on(&store, &story());
    player
        .wait(9000)
        .sees(&["Ctrl-B Items"])
        .press(&[Char('i')])
        .misses("Bun")
        .press(&[Ctrl('b')])
        .sees(&["Bun"]);
    player
        .press(&[Esc, F(1)])
        .sees(&["Ctrl-B                Items"])
        .press(&[Esc]);
    player
        .menu("Settings")
        .click("Keys")
        .press(&[End, Enter])
        .misses("Ctrl-B");
}

#[test]
fn the_players_keys_come_before_the_letters_that_double_the_arrows() {
    let mut player = with_keys("{confirm: z, right: a, journal: j}");
    player
        .press(&[Char('z'), Char('j')])
        .sees(&["Journal ─"])
        .press(&[Esc, Char('a'), Char('a')])
        .sees(&["Outside."]);
}

#[test]
fn settings_edited_by_hand_may_swap_keys_but_not_make_them_clash() {
    with_keys("{inventory: n, journal: I}").sees(&["N Items", "I Journal"]);
    with_keys("{inventory: n}").sees(&["I Items", "N Journal"]);
    with_keys("{inventory: no such key, flying: f, journal: f7}").sees(&["I Items", "F7 Journal"]);
}

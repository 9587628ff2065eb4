//! Groups of items, and `pick`.

use std::rc::Rc;

use madang::keys::Key::{Char, Down};
use madang::play::progress::Memory;
use madang::screen::Look;
use madang::story::Bundle;

use super::assert_passes;
use crate::support::images::painting;
use crate::support::player::Player;
use crate::support::{assert_has, context, load, tale, transcript, transcript_on};

const CLUES: &str = "
groups: {clues: 단서}
items:
  ticket: {name: Ticket, group: clues}
  bun: {name: Bun, price: 1}
  button: {name: Button, group: clues, about: Brass., art: '(::)'}
  label: {name: Label, group: clues}
";

const PICK: &str = "\
- pick: clues
  prompt: Show her what?
  cases:
    button: Cracked.
    label: Sticky.
  else: She shrugs.
  cancel: Another time.
- Found ${found(clues)}.
";

fn with_all(steps: &str, rest: &str) -> String {
    let gifts = "- {give: button, count: 2}\n- give: bun\n- give: ticket\n";
    tale(&format!("{gifts}{steps}"), &format!("{CLUES}{rest}"))
}

#[test]
fn a_pick_offers_what_the_party_has_and_uses_nothing_up() {
    let yaml = with_all(PICK, "");
    assert_has(
        &transcript(&yaml, &["button"]),
        &["Show her what?\n1) Ticket\n2) Button\n3) Back\n", "Cracked.\nFound 2."],
    );
    assert_has(&transcript(&yaml, &["1"]), &["She shrugs.\nFound 2."]);
    assert_has(&transcript(&yaml, &["Back"]), &["Another time."]);
    assert_has(
        &transcript(&with_all("- pick: [button, bun]", ""), &[]),
        &["1) Button\n2) Bun\n"],
    );
    assert_passes(&with_all(
        PICK,
        "playthroughs:\n  a: {moves: [choose: cancel, see: Another]}\n  b: {moves: [choose: ticket, see: shrugs]}",
    ));
}

#[test]
fn with_nothing_to_pick_it_cancels_or_is_skipped() {
    assert_eq!(
        transcript(&tale(PICK, CLUES), &[]),
        "Another time.\nFound 0.\n== Done ==\n"
    );
    let without_cancel = PICK.replace("  cancel: Another time.\n", "");
    assert_eq!(transcript(&tale(&without_cancel, CLUES), &[]), "Found 0.\n== Done ==\n");
}

#[test]
fn a_save_at_a_pick_has_its_prompt_also_after_an_edit() {
    let store = Rc::default();
    transcript_on(&store, &with_all(PICK, ""), &[":save 1"]);
    let edited = with_all(
        &PICK
            .replace("Show her what?", "Well?")
            .replace("    label: Sticky.\n", ""),
        "",
    );
    assert_has(
        &transcript_on(&store, &edited, &[":load 1", "Button"]),
        &["Loaded", "Well?\n1) Ticket", "Cracked."],
    );
}

#[test]
fn the_inventory_has_a_part_for_each_group_and_pictures_show() {
    let mut player = Player::new(&with_all(PICK, ""));
    player
        .wait(8000)
        .sees(&["Show her what?"])
        .misses("(::)")
        .press(&[Down])
        .sees(&["(::)", "Brass."]);
    player
        .press(&[Char('i')])
        .sees(&["Items", "Bun", "단서", "Ticket", "Button"]);
    player.press(&[Down]).sees(&["▶ Ticket"]);
    assert_has(
        &transcript(&with_all(PICK, ""), &[":status"]),
        &["Items: Bun (x1)\n단서: Ticket; Button (x2) - Brass."],
    );
}

#[test]
fn a_card_hides_nobody_and_has_no_picture_where_that_would_be_a_smudge() {
    let rest = "characters: {ann: {art: '(o_o)'}}\nitems: {pin: {art: pin.png, about: Brass.}}";
    let yaml = tale("- {show: ann, at: center}\n- give: pin\n- pick: [pin]", rest);
    let files = Bundle::of(&yaml).with("pin.png", painting(16, 16));
    let mut player = Player::begin(context(load(&files), Rc::new(Memory::default())), Look::default());
    player.wait(8000).sees(&["(o_o)", "Brass."]).misses("│ Brass.");
    player.resize(60, 14).sees(&["(o_o)", "│ Brass."]);
}

#[test]
fn a_card_hides_no_foe() {
    let steps = "- join: ann\n- give: button\n- play: battle\n  with: {enemies: ox}\n  during: [then: [pick: clues]]";
    let cast = "characters: {ann: {stats: {hp: 9, speed: 9}}}\nenemies: {ox: {art: '(o_o)', stats: {hp: 9}}}";
    let about =
        "about: 'Brass, and cracked right across, with a bit of thread.', art: \"a\\nb\\nc\\nd\\ne\\nf\\ng\\nh\"";
    let items = CLUES.replace("about: Brass., art: '(::)'", about);
    let mut player = Player::new(&tale(steps, &format!("{items}{cast}")));
    player.wait(8000).sees(&["(o_o)", "Brass,"]);
}

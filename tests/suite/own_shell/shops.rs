//! A shop's `stock` and `prices`.

use std::rc::Rc;

use crate::support::{assert_has, tale, transcript, transcript_on};

fn shop(price: &str) -> String {
    let steps = format!(
        "- set: gold = 100
- play: shop
  with: {{sells: ether, stock: {{ether: left}}, prices: {{ether: {price}}}}}
  during: [{{after: buy, then: [set: friendship += 5]}}]
- ${{left}} left, ${{gold}} gold."
    );
    tale(
        &steps,
        "vars: {left: 2, friendship: 10}\nitems: {ether: {name: Ether, price: 30}}",
    )
}

#[test]
fn buying_lowers_the_stock_and_selling_does_not_raise_it() {
    let played = transcript(
        &shop("30 - friendship"),
        &["buy", "ether", "3", "2", "Back", "sell", "ether", "1", "Back", "leave"],
    );
    assert_has(
        &played,
        &[
            "Ether - 2 left, 20 gold",
            "From 1 to 2",
            "Bought Ether x2 for 40 gold",
            "(sold out)",
            "Sold Ether for 10 gold",
            "0 left, 70 gold.",
        ],
    );
}

#[test]
fn a_shop_pays_half_the_lower_price_and_asks_no_less_than_nothing() {
    let round_trip = ["buy", "ether", "1", "Back", "sell", "ether", "1"];
    assert_has(&transcript(&shop("50"), &round_trip), &["for 50 gold", "for 15 gold"]);
    assert_has(
        &transcript(&shop("5 - friendship"), &round_trip),
        &["for 0 gold", "for 0 gold"],
    );
}

#[test]
fn a_price_holds_for_the_visit_through_a_save_and_a_rename() {
    let store = Rc::default();
    let yaml = shop("30 - friendship");
    transcript_on(&store, &yaml, &["buy", "ether", "1", ":save 1"]);
    let renamed = yaml
        .replace("ether", "tonic")
        .replace("price: 30", "price: 30, was: ether");
    let loaded = transcript_on(&store, &renamed, &[":load 1"]);
    assert_has(&loaded, &["Loaded: Slot 1\nYou have 80 gold.", "1 left, 20 gold"]);
}

//! Seeded damage to good input, for each of our own parsers.

use std::fs;

use madang::rules::world::Dice;

use crate::support::{properties, runs};

/// What means something to one parser or another.
const PIECES: [&str; 44] = [
    "",
    "\n",
    " ",
    "- ",
    ": ",
    "\"",
    "'",
    "{",
    "}",
    "[",
    "]",
    "(",
    ")",
    "${",
    "<",
    ">",
    "</b>",
    "#",
    "#~ ",
    "&a ",
    "*a",
    "!",
    "|",
    "한",
    "\t",
    "\u{3000}",
    "\x1b",
    "\x1b[",
    "\u{9b}",
    "\u{202e}",
    "\u{301}",
    ",",
    "\\",
    "\\3",
    ";",
    "m",
    "0",
    "-1",
    "9223372036854775807",
    "\r",
    "\0",
    " not ",
    "mira (",
    "msgid ",
];

/// Damages each of a fuzz target's seeds in many ways. Some of the results must be accepted, and some refused.
fn holds(target: &str, property: fn(&[u8]) -> bool) {
    let folder = format!("{}/tests/seeds/{target}", env!("CARGO_MANIFEST_DIR"));
    let mut seeds: Vec<Vec<u8>> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| fs::read(entry.unwrap().path()).unwrap())
        .collect();
    seeds.sort();
    assert!(seeds.iter().all(|seed| property(seed)), "a seed is refused as it is");
    let (mut dice, mut accepted, rounds) = (Dice::seeded(5), 0, runs(300));
    for _ in 0..rounds {
        let mut bytes = dice.pick(&seeds).unwrap();
        for _ in 0..dice.between(1, 3) {
            let (at, from) = (dice.below(bytes.len()), dice.below(bytes.len()));
            let piece = match dice.below(8) {
                0 => vec![dice.below(256) as u8],
                1 => bytes[from..bytes.len().min(from + dice.below(30))].to_vec(),
                _ => dice.pick(&PIECES).unwrap().into(),
            };
            bytes.splice(at..bytes.len().min(at + dice.below(4)), piece);
        }
        let result = std::panic::catch_unwind(|| property(&bytes));
        accepted += u64::from(result.unwrap_or_else(|_| panic!("for {:?}", String::from_utf8_lossy(&bytes))));
    }
    assert!(
        (rounds / 100..rounds - rounds / 100).contains(&accepted),
        "{accepted} of {rounds} were accepted"
    );
}

macro_rules! targets {
    ($($target:ident),*) => {$(
        #[test]
        fn $target() {
            holds(stringify!($target), properties::$target);
        }
    )*};
}

targets!(
    yaml_tree,
    expression,
    markup,
    script_block,
    ansi_art,
    po_file,
    save,
    game_script
);

#[test]
fn sound_files() {
    holds("sound", properties::sound);
}

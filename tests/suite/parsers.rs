//! Seeded damage to good input, for each of our own parsers.

use std::fs;
use std::panic::catch_unwind;

use madang::rules::world::Dice;
use madang::story::{self, Bundle};

use crate::support::{assert_has, properties, runs, tale};

/// Pieces of text that mean something to one parser or another.
const PIECES: &[&str] = &[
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

/// The good inputs of a fuzz target, in a fixed order.
fn read_seeds(target: &str) -> Vec<Vec<u8>> {
    let folder = format!("{}/tests/seeds/{target}", env!("CARGO_MANIFEST_DIR"));
    let mut seeds = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        seeds.push(fs::read(entry.unwrap().path()).unwrap());
    }
    seeds.sort();
    seeds
}

/// Replaces up to three bytes with a random byte, a copy of another part, or one of [`PIECES`].
fn damage(bytes: &mut Vec<u8>, dice: &mut Dice) {
    let start = dice.below(bytes.len());
    let copy_start = dice.below(bytes.len());
    let replacement = match dice.below(8) {
        0 => vec![dice.below(256) as u8],
        1 => bytes[copy_start..bytes.len().min(copy_start + dice.below(30))].to_vec(),
        _ => dice.pick(PIECES).unwrap().into(),
    };
    let end = bytes.len().min(start + dice.below(4));
    bytes.splice(start..end, replacement);
}

/// Tries a property on many damaged copies of a fuzz target's seeds. The parser must accept some and refuse some, or else the
/// damage has tested only half of it.
fn holds(target: &str, property: fn(&[u8]) -> bool) {
    let seeds = read_seeds(target);
    assert!(seeds.iter().all(|seed| property(seed)), "a seed is refused as it is");
    let mut dice = Dice::seeded(5);
    let rounds = runs(300);
    let mut accepted = 0;
    for _ in 0..rounds {
        let mut bytes = dice.pick(&seeds).unwrap();
        for _ in 0..dice.between(1, 3) {
            damage(&mut bytes, &mut dice);
        }
        let Ok(is_accepted) = catch_unwind(|| property(&bytes)) else {
            panic!("for {:?}", String::from_utf8_lossy(&bytes));
        };
        accepted += u64::from(is_accepted);
    }
    let one_percent = rounds / 100;
    assert!(
        (one_percent..rounds - one_percent).contains(&accepted),
        "{accepted} of {rounds} were accepted"
    );
}

/// Makes a test of each named property, with the seeds of the same name.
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
    game_script,
    image_file,
    tiled_map,
    terminal_answer,
    program_header,
    edited_text
);

#[test]
fn sound_files() {
    holds("sound", properties::sound);
}

#[test]
fn a_png_whose_palette_ends_within_a_colour_is_refused() {
    let with_palette = |palette: &[u8]| {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 1, 1);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette);
        encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
        bytes
    };
    assert!(properties::image_file(&with_palette(&[1, 2, 3])));
    assert!(!properties::image_file(&with_palette(&[1, 2, 3, 4])));
}

#[test]
fn a_control_character_in_a_script_block_is_named_whatever_else_is_in_its_line() {
    for line in ["주모: 때는\u{16} 밤.", "주모: 때는 : \u{16}밤."] {
        let steps = format!("- |\n  {line}\n  {}", "등불이 흔들린다. ".repeat(9));
        let yaml = tale(&steps, "characters: {주모: {}}");
        assert!(!properties::edited_text(yaml.as_bytes()));
        let Err(rejected) = story::load(&Bundle::of(&yaml)) else {
            panic!("{line} is accepted");
        };
        assert_has(&rejected.to_string(), &["an invisible control character"]);
    }
}

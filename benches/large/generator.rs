//! One seeded branching story of any size, written both as YAML and as ink.
//!
//! Each event has eight lines of dialogue, an assignment, a conditional line and two ways forward: 116 words on average.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use madang::rules::world::Dice;

const SPEAKERS: [&str; 4] = ["ara", "bom", "dan", "eun"];
const VARIABLES: usize = 20;

/// Made-up words, so that nothing can be gained from their being English.
struct Babble {
    dice: Dice,
    words: Vec<String>,
}

impl Babble {
    fn new() -> Self {
        let mut dice = Dice::seeded(1);
        let mut word = |_| {
            let letters = ["bdfgklmnprstvz", "aeiou"].repeat(1 + dice.below(3));
            letters
                .iter()
                .map(|letters| char::from(letters.as_bytes()[dice.below(letters.len())]))
                .collect()
        };
        Self {
            words: (0..2000).map(&mut word).collect(),
            dice,
        }
    }

    fn sentence(&mut self, least: i64, most: i64) -> String {
        let words: Vec<_> = (0..self.dice.between(least, most))
            .filter_map(|_| self.dice.pick(&self.words))
            .collect();
        let sentence = words.join(" ");
        format!("{}{}.", sentence[..1].to_uppercase(), &sentence[1..])
    }

    fn line(&mut self) -> String {
        format!(
            "{}: {}",
            SPEAKERS[self.dice.below(SPEAKERS.len())],
            self.sentence(10, 14)
        )
    }
}

/// Writes `story.yaml` and `story.ink`. In the YAML, `misspelt` of the jumps, evenly spread, have two letters swapped.
pub fn write(folder: &Path, events: usize, misspelt: usize) -> io::Result<()> {
    let open = |name| File::create(folder.join(name)).map(BufWriter::new);
    let mut yaml = open("story.yaml")?;
    let mut ink = open("story.ink")?;
    let mut babble = Babble::new();
    writeln!(
        yaml,
        "story: {{title: Large, start: scene_0}}\nendings: {{done: Done}}\ncharacters:"
    )?;
    SPEAKERS
        .iter()
        .try_for_each(|who| writeln!(yaml, "  {who}: {{name: {who}}}"))?;
    writeln!(yaml, "vars:")?;
    (0..VARIABLES).try_for_each(|n| writeln!(yaml, "  v{n}: 0").and_then(|()| writeln!(ink, "VAR v{n} = 0")))?;
    writeln!(yaml, "events:")?;
    writeln!(ink, "-> scene_0")?;
    for event in 0..events {
        writeln!(yaml, "  scene_{event}:")?;
        writeln!(ink, "=== scene_{event} ===")?;
        for line in (0..8).map(|_| babble.line()) {
            writeln!(yaml, "    - {line}")?;
            writeln!(ink, "{line}")?;
        }
        let change = format!("v{} += {}", babble.dice.below(VARIABLES), babble.dice.between(1, 3));
        let condition = format!("v{} > {}", babble.dice.below(VARIABLES), babble.dice.below(6));
        let line = babble.line();
        writeln!(
            yaml,
            "    - set: {change}\n    - {line}\n      if: {condition}\n    - choice:"
        )?;
        writeln!(ink, "~ {change}\n{{{condition}: {line}}}")?;
        for ahead in [1, 2 + babble.dice.below(4)] {
            let text = babble.sentence(3, 5);
            let target = (event + ahead).min(events);
            let slips = ahead == 1 && event * misspelt % events < misspelt;
            let word = if slips { "scnee" } else { "scene" };
            writeln!(yaml, "        - text: {text}\n          goto: {word}_{target}")?;
            writeln!(ink, "+ [{text}] -> scene_{target}")?;
        }
    }
    writeln!(yaml, "  scene_{events}:\n    - The end.\n    - end: done")?;
    writeln!(ink, "=== scene_{events} ===\nThe end.\n-> END")?;
    yaml.flush().and_then(|()| ink.flush())
}

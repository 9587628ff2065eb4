//! Stories made up at random, and the edits that an author might make to them.
//!
//! Events lead only forward and each effect has a variable of its own, so in any one playthrough no `effect_N` can
//! rightly pass 1. Each step is written on one line that ends in its number, by which it is known across edits.

use madang::play::controller::State;
use madang::rules::world::Dice;
use madang::story::Story;

#[derive(Clone)]
struct Step {
    number: usize,
    /// `None` for a line of narration, whose text is `words`.
    key: Option<&'static str>,
    words: String,
    /// Each with the lines that introduce it.
    branches: Vec<(String, Vec<Step>)>,
}

#[derive(Clone)]
pub struct Tale {
    /// Each event's steps, and whether it has been renamed.
    events: Vec<(Vec<Step>, bool)>,
    count: usize,
    effects: usize,
    pub dice: Dice,
}

impl Tale {
    pub fn new(seed: u64) -> Self {
        let mut tale = Self {
            events: vec![(Vec::new(), false); 3],
            count: 0,
            effects: 0,
            dice: Dice::seeded(seed),
        };
        for event in 0..3 {
            let last = if event < 2 {
                tale.plain(Some("goto"), format!("@{}@", event + 1))
            } else {
                tale.plain(Some("end"), "done".into())
            };
            tale.events[event].0 = [tale.steps(2), vec![last]].concat();
        }
        tale
    }

    fn plain(&mut self, key: Option<&'static str>, words: String) -> Step {
        self.count += 1;
        Step {
            number: self.count,
            key,
            words,
            branches: Vec::new(),
        }
    }

    /// One line in eight is a twin of others.
    fn line(&mut self) -> Step {
        let words = if self.dice.chance(12) {
            "Hm.".into()
        } else {
            format!("Line {}, with ${{roll}}.", self.count)
        };
        self.plain(None, words)
    }

    fn effect(&mut self) -> Step {
        self.effects += 1;
        self.plain(Some("set"), format!("effect_{} += 1", self.effects))
    }

    fn option(&mut self, depth: usize) -> (String, Vec<Step>) {
        self.count += 1;
        (
            format!("  - text: Option {}\n    once: true\n    then:", self.count),
            self.steps(depth),
        )
    }

    fn steps(&mut self, depth: usize) -> Vec<Step> {
        (0..self.dice.between(2, 3 + 2 * depth as i64))
            .map(|_| self.step(depth))
            .collect()
    }

    fn step(&mut self, depth: usize) -> Step {
        let (key, words, branches) = match self.dice.below(if depth == 0 { 13 } else { 21 }) {
            0..=7 => return self.line(),
            8 | 9 => return self.effect(),
            10 => ("set", "roll = random(1, 1000)".into(), vec![]),
            11 => ("say", "And <join>".into(), vec![]),
            12 => [
                ("checkpoint", "true".to_owned(), vec![]),
                ("ask", "roll".into(), vec![]),
                ("wait", "1".into(), vec![]),
            ][self.dice.below(3)]
            .clone(),
            13 | 14 => (
                "choice",
                String::new(),
                (0..self.dice.between(1, 3)).map(|_| self.option(depth - 1)).collect(),
            ),
            15 => (
                "choice",
                String::new(),
                (0..2)
                    .map(|_| self.option(depth - 1))
                    .chain([("repeat: true".into(), Vec::new())])
                    .collect(),
            ),
            16 => (
                "if",
                "roll % 2 == 0".into(),
                vec![
                    ("then:".into(), self.steps(depth - 1)),
                    ("else:".into(), self.steps(depth - 1)),
                ],
            ),
            17 => (
                "random",
                String::new(),
                (0..2).map(|_| ("  - then:".into(), self.steps(depth - 1))).collect(),
            ),
            18 => (
                "play",
                "tictactoe".into(),
                vec![
                    (
                        "during:\n  - if: score == 1\n    then:".into(),
                        self.steps(0)
                            .into_iter()
                            .filter(|step| step.key.is_none())
                            .chain([self.line()])
                            .collect(),
                    ),
                    ("win:".into(), self.steps(0)),
                ],
            ),
            _ => {
                let steps = self.steps(depth - 1);
                self.events.push((steps, false));
                ("call", format!("@{}@", self.events.len() - 1), vec![])
            }
        };
        Step {
            branches,
            ..self.plain(Some(key), words)
        }
    }

    pub fn yaml(&self) -> String {
        fn write(steps: &[Step], indent: usize, out: &mut String) {
            for step in steps {
                let key = step.key.map(|key| format!("{key}: ")).unwrap_or_default();
                *out += &format!("{:indent$}- {key}{} # {}\n", "", step.words, step.number);
                for (heading, steps) in &step.branches {
                    for line in heading.lines() {
                        *out += &format!("{:indent$}  {line}\n", "");
                    }
                    write(steps, indent + 8, out);
                }
            }
        }
        let mut out = String::from(
            "story: {title: Tale, start: @0@}\nendings: {done: Done}\n\
                cheats: {peek: {code: peek, then: [Peek., Boo.]}}\nvars:\n  roll: 0\n",
        );
        for effect in 1..=self.effects {
            out += &format!("  effect_{effect}: 0\n");
        }
        out += "events:\n";
        for (event, (steps, renamed)) in self.events.iter().enumerate() {
            out += &format!(
                "  @{event}@:\n{}    steps:\n",
                if *renamed {
                    format!("    was: event_{event}\n")
                } else {
                    String::new()
                }
            );
            write(steps, 6, &mut out);
        }
        let name = |(event, (_, renamed)): (usize, &(_, bool))| {
            (
                format!("@{event}@"),
                format!("{}_{event}", if *renamed { "scene" } else { "event" }),
            )
        };
        self.events
            .iter()
            .enumerate()
            .map(name)
            .fold(out, |out, (mark, name)| out.replace(&mark, &name))
    }

    /// The number of the step that a state is at.
    pub fn position(story: &Story, state: &State) -> Option<usize> {
        story
            .sources
            .slice(story.sources.line_of(story.steps[state.now.at].span))
            .rsplit_once("# ")?
            .1
            .parse()
            .ok()
    }

    /// Changes the list of steps that has the step of that number.
    fn at(&mut self, number: usize, change: &mut dyn FnMut(&mut Vec<Step>, usize)) {
        fn search(steps: &mut Vec<Step>, number: usize, change: &mut dyn FnMut(&mut Vec<Step>, usize)) {
            match steps.iter().position(|step| step.number == number) {
                Some(at) => change(steps, at),
                None => {
                    for (_, steps) in steps.iter_mut().flat_map(|step| &mut step.branches) {
                        search(steps, number, change);
                    }
                }
            }
        }
        for (steps, _) in &mut self.events {
            search(steps, number, change);
        }
    }

    pub fn reword(&mut self, number: usize) {
        self.at(number, &mut |steps, at| {
            let step = &mut steps[at];
            step.words += if step.key.is_none() { " Mended." } else { "" };
            for (heading, _) in step.branches.iter_mut().take(1) {
                *heading = heading.replace("Option", "Mended option");
            }
        });
    }

    pub fn remove(&mut self, number: usize) {
        self.at(number, &mut |steps, at| {
            if steps[at].key.is_none() && steps.len() > 1 {
                steps.remove(at);
            }
        });
    }

    /// Makes one edit that keeps the step `current`; often close to it, where edits do the most harm.
    pub fn edit(&mut self, current: usize) {
        let number = if self.dice.chance(50) {
            (current + self.dice.below(9)).saturating_sub(4)
        } else {
            self.dice.below(self.count + 1)
        };
        match self.dice.below(7) {
            0..=2 => {
                let step = if self.dice.chance(75) {
                    self.line()
                } else {
                    self.effect()
                };
                self.at(number, &mut |steps, at| steps.insert(at, step.clone()));
            }
            3 if number != current => self.remove(number),
            4 if number != current => self.reword(number),
            5 => {
                let (option, adds) = (self.option(0), self.dice.chance(50));
                self.at(number, &mut |steps, at| {
                    if steps[at].key == Some("choice") {
                        let options = steps[at].branches.iter().filter(|(_, steps)| !steps.is_empty()).count();
                        steps[at].branches[..options].rotate_left(1);
                        steps[at].branches.splice(0..0, adds.then(|| option.clone()));
                    }
                });
            }
            _ => {
                let event = self.dice.below(self.events.len());
                self.events[event].1 = true;
            }
        }
    }
}

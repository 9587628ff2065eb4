//! Stories made up at random, and the edits that an author might make to them.
//!
//! Events lead only forward and each effect has a variable of its own, so in any one playthrough no `effect_N` can
//! rightly pass 1. Each step is written on one line that ends in its number, by which it is known across edits.

use madang::play::controller::State;
use madang::rules::world::Dice;
use madang::story::Story;

/// How many events follow each other from the start to the ending. Any others are only called.
const MAIN_EVENTS: usize = 3;

#[derive(Clone)]
struct TaleStep {
    /// The number by which the step is known across edits.
    number: usize,
    /// `None` for a line of narration.
    key: Option<&'static str>,
    /// The key's value, or the line's words.
    value: String,
    branches: Vec<TaleBranch>,
}

#[derive(Clone)]
struct TaleBranch {
    /// The lines of YAML that come before the steps.
    heading: String,
    steps: Vec<TaleStep>,
}

impl TaleBranch {
    fn new(heading: impl Into<String>, steps: Vec<TaleStep>) -> Self {
        Self {
            heading: heading.into(),
            steps,
        }
    }
}

#[derive(Clone, Default)]
struct TaleEvent {
    steps: Vec<TaleStep>,
    is_renamed: bool,
}

/// A made-up story that can be edited.
#[derive(Clone)]
pub struct Tale {
    events: Vec<TaleEvent>,
    /// The latest number that was given to a step or an option.
    last_number: usize,
    /// How many variables called `effect_N` there are.
    effects: usize,
    dice: Dice,
}

/// What stands for an event's name until the story is written out, since an edit may rename the event.
fn event_placeholder(event: usize) -> String {
    format!("@{event}@")
}

/// Making up a story.
impl Tale {
    pub fn new(seed: u64) -> Self {
        let mut tale = Self {
            events: vec![TaleEvent::default(); MAIN_EVENTS],
            last_number: 0,
            effects: 0,
            dice: Dice::seeded(seed),
        };
        for event in 0..MAIN_EVENTS {
            let last = if event + 1 < MAIN_EVENTS {
                tale.simple("goto", &event_placeholder(event + 1))
            } else {
                tale.simple("end", "done")
            };
            let mut steps = tale.steps(2);
            steps.push(last);
            tale.events[event].steps = steps;
        }
        tale
    }

    fn numbered(&mut self, key: Option<&'static str>, value: &str, branches: Vec<TaleBranch>) -> TaleStep {
        self.last_number += 1;
        TaleStep {
            number: self.last_number,
            key,
            value: value.into(),
            branches,
        }
    }

    /// A step without branches.
    fn simple(&mut self, key: &'static str, value: &str) -> TaleStep {
        self.numbered(Some(key), value, Vec::new())
    }

    /// A line of narration. One in eight has the same words as others.
    fn line(&mut self) -> TaleStep {
        let words = if self.dice.chance(12) {
            "Hm.".into()
        } else {
            format!("Line {}, with ${{roll}}.", self.last_number)
        };
        self.numbered(None, &words, Vec::new())
    }

    fn effect(&mut self) -> TaleStep {
        self.effects += 1;
        self.simple("set", &format!("effect_{} += 1", self.effects))
    }

    fn option(&mut self, depth: usize) -> TaleBranch {
        self.last_number += 1;
        let heading = format!("  - text: Option {}\n    once: true\n    then:", self.last_number);
        TaleBranch::new(heading, self.steps(depth))
    }

    fn steps(&mut self, depth: usize) -> Vec<TaleStep> {
        let mut steps = Vec::new();
        for _ in 0..self.dice.between(2, 3 + 2 * depth as i64) {
            steps.push(self.step(depth));
        }
        steps
    }

    /// Any step, with branches nested up to `depth` deep.
    fn step(&mut self, depth: usize) -> TaleStep {
        match self.dice.below(if depth == 0 { 13 } else { 21 }) {
            0..=7 => self.line(),
            8 | 9 => self.effect(),
            10 => self.simple("set", "roll = random(1, 1000)"),
            11 => self.simple("say", "And <join>"),
            12 => match self.dice.below(3) {
                0 => self.simple("checkpoint", "true"),
                1 => self.simple("ask", "roll"),
                _ => self.simple("wait", "1"),
            },
            13 | 14 => self.menu(depth - 1),
            15 => self.repeating_menu(depth - 1),
            16 => self.fork("if", "roll % 2 == 0", ["then:", "else:"], depth - 1),
            17 => self.fork("random", "", ["  - then:", "  - then:"], depth - 1),
            18 => self.game(),
            _ => self.call(depth - 1),
        }
    }

    fn menu(&mut self, depth: usize) -> TaleStep {
        let mut options = Vec::new();
        for _ in 0..self.dice.between(1, 3) {
            options.push(self.option(depth));
        }
        self.numbered(Some("choice"), "", options)
    }

    fn repeating_menu(&mut self, depth: usize) -> TaleStep {
        let branches = vec![
            self.option(depth),
            self.option(depth),
            TaleBranch::new("repeat: true", Vec::new()),
        ];
        self.numbered(Some("choice"), "", branches)
    }

    fn fork(&mut self, key: &'static str, value: &str, headings: [&str; 2], depth: usize) -> TaleStep {
        let mut branches = Vec::new();
        for heading in headings {
            branches.push(TaleBranch::new(heading, self.steps(depth)));
        }
        self.numbered(Some(key), value, branches)
    }

    fn game(&mut self) -> TaleStep {
        let mut lines = self.steps(0);
        lines.retain(|step| step.key.is_none());
        lines.push(self.line());
        let branches = vec![
            TaleBranch::new("during:\n  - if: score == 1\n    then:", lines),
            TaleBranch::new("win:", self.steps(0)),
        ];
        self.numbered(Some("play"), "tictactoe", branches)
    }

    /// A call of a new event.
    fn call(&mut self, depth: usize) -> TaleStep {
        let steps = self.steps(depth);
        self.events.push(TaleEvent {
            steps,
            is_renamed: false,
        });
        self.simple("call", &event_placeholder(self.events.len() - 1))
    }
}

/// Writing it out.
impl Tale {
    pub fn yaml(&self) -> String {
        let mut yaml = format!(
            "story: {{title: Tale, start: {}}}\nendings: {{done: Done}}\n\
            cheats: {{peek: {{code: peek, then: [Peek., Boo.]}}}}\nvars:\n  roll: 0\n",
            event_placeholder(0)
        );
        for effect in 1..=self.effects {
            yaml += &format!("  effect_{effect}: 0\n");
        }
        yaml += "events:\n";
        for (index, event) in self.events.iter().enumerate() {
            yaml += &format!("  {}:\n", event_placeholder(index));
            if event.is_renamed {
                yaml += &format!("    was: event_{index}\n");
            }
            yaml += "    steps:\n";
            write_steps(&event.steps, 6, &mut yaml);
        }
        for (index, event) in self.events.iter().enumerate() {
            let stem = if event.is_renamed { "scene" } else { "event" };
            yaml = yaml.replace(&event_placeholder(index), &format!("{stem}_{index}"));
        }
        yaml
    }

    /// The number of the step that a state is at, read from the comment on its line.
    pub fn position(story: &Story, state: &State) -> Option<usize> {
        let line = story.sources.line_of(story.steps[state.now.at].span);
        let (_, number) = story.sources.slice(line).rsplit_once("# ")?;
        number.parse().ok()
    }
}

fn write_steps(steps: &[TaleStep], indent: usize, yaml: &mut String) {
    for step in steps {
        let key = step.key.map(|key| format!("{key}: ")).unwrap_or_default();
        *yaml += &format!("{:indent$}- {key}{} # {}\n", "", step.value, step.number);
        for branch in &step.branches {
            for line in branch.heading.lines() {
                *yaml += &format!("{:indent$}  {line}\n", "");
            }
            write_steps(&branch.steps, indent + 8, yaml);
        }
    }
}

/// Editing it. An edit of a number that no step has does nothing.
impl Tale {
    /// The list that has the step with this number, and the step's index in it.
    fn find(&mut self, number: usize) -> Option<(&mut Vec<TaleStep>, usize)> {
        self.events
            .iter_mut()
            .find_map(|event| find_in(&mut event.steps, number))
    }

    /// Changes the words of a line, or of a menu's first option.
    pub fn reword(&mut self, number: usize) {
        let Some((steps, index)) = self.find(number) else {
            return;
        };
        let step = &mut steps[index];
        if step.key.is_none() {
            step.value += " Mended.";
        }
        if let Some(first) = step.branches.first_mut() {
            first.heading = first.heading.replace("Option", "Mended option");
        }
    }

    /// Removes a step if it is a line, and not the only step of its list.
    pub fn remove(&mut self, number: usize) {
        if let Some((steps, index)) = self.find(number)
            && steps[index].key.is_none()
            && steps.len() > 1
        {
            steps.remove(index);
        }
    }

    /// Makes one edit that keeps the step `current`. It is often close to that step, where edits do the most harm.
    pub fn edit(&mut self, current: usize) {
        let number = if self.dice.chance(50) {
            (current + self.dice.below(9)).saturating_sub(4)
        } else {
            self.dice.below(self.last_number + 1)
        };
        match self.dice.below(7) {
            0..=2 => self.insert_before(number),
            3 if number != current => self.remove(number),
            4 if number != current => self.reword(number),
            5 => self.rearrange_menu(number),
            _ => {
                let event = self.dice.below(self.events.len());
                self.events[event].is_renamed = true;
            }
        }
    }

    fn insert_before(&mut self, number: usize) {
        let new = if self.dice.chance(75) {
            self.line()
        } else {
            self.effect()
        };
        if let Some((steps, index)) = self.find(number) {
            steps.insert(index, new);
        }
    }

    /// Moves a menu's first option to the end, and may put a new one in front.
    fn rearrange_menu(&mut self, number: usize) {
        let new = self.option(0);
        let adds_option = self.dice.chance(50);
        let Some((steps, index)) = self.find(number) else {
            return;
        };
        let menu = &mut steps[index];
        if menu.key != Some("choice") {
            return;
        }
        // `repeat: true` is a branch without steps, and stays last.
        let options = menu.branches.iter().filter(|branch| !branch.steps.is_empty()).count();
        menu.branches[..options].rotate_left(1);
        if adds_option {
            menu.branches.insert(0, new);
        }
    }
}

fn find_in(steps: &mut Vec<TaleStep>, number: usize) -> Option<(&mut Vec<TaleStep>, usize)> {
    if let Some(index) = steps.iter().position(|step| step.number == number) {
        return Some((steps, index));
    }
    let mut branches = steps.iter_mut().flat_map(|step| &mut step.branches);
    branches.find_map(|branch| find_in(&mut branch.steps, number))
}

//! Plants one fault at a time in a story, and counts how often `check` comes to a definite verdict.
//!
//! `cargo bench --bench mutants -- 50 examples/bell` tries 50 in that story. By default it tries all, in the campaign.

use std::path::Path;
use std::time::{Duration, Instant};

use madang::base::diagnostic::{Code, Diagnostic, Severity};
use madang::base::id::StepId;
use madang::check::{self, Budget};
use madang::rules::expr::{Expr, Op};
use madang::rules::world::Dice;
use madang::story::{Condition, StageEffect, Step, StepKind, Story};

#[derive(Clone, Copy, Debug)]
enum Mutation {
    /// Takes out a `give` or a `set`.
    Drop,
    /// Turns a comparison into its opposite, in the step's condition with this index.
    Flip(usize),
    /// Takes the option with this index out of a menu.
    RemoveOption(usize),
}

/// The conditions that a step tests: those of its kind, and then its guard.
fn conditions(step: &mut Step) -> Vec<&mut Condition> {
    let own: Vec<&mut Condition> = match &mut step.kind {
        StepKind::When { arms, .. } => arms.iter_mut().map(|(condition, _)| condition).collect(),
        StepKind::Choice(choice) => choice
            .options
            .iter_mut()
            .flat_map(|option| &mut option.condition)
            .collect(),
        StepKind::Play(play) => play.during.iter_mut().flat_map(|entry| &mut entry.condition).collect(),
        _ => Vec::new(),
    };
    own.into_iter().chain(step.guard.as_deref_mut()).collect()
}

fn opposite(op: Op) -> Option<Op> {
    match op {
        Op::Equal => Some(Op::Unequal),
        Op::Unequal => Some(Op::Equal),
        Op::Less => Some(Op::AtLeast),
        Op::AtLeast => Some(Op::Less),
        Op::Greater => Some(Op::AtMost),
        Op::AtMost => Some(Op::Greater),
        _ => None,
    }
}

/// The operator of an expression's first comparison.
fn first_comparison(expr: &mut Expr) -> Option<&mut Op> {
    match expr {
        Expr::Binary(op, sides) => {
            if opposite(*op).is_some() {
                return Some(op);
            }
            sides.iter_mut().find_map(first_comparison)
        }
        Expr::Not(inner) => first_comparison(inner),
        _ => None,
    }
}

/// Every mutation that can be made to a story.
fn mutations(story: &Story) -> Vec<(StepId, Mutation)> {
    let mut all = Vec::new();
    for (id, step) in story.steps.iter() {
        if matches!(step.kind, StepKind::Set(_) | StepKind::Give { takes: false, .. }) {
            all.push((id, Mutation::Drop));
        }
        for (index, condition) in conditions(&mut step.clone()).into_iter().enumerate() {
            if first_comparison(&mut condition.expr).is_some() {
                all.push((id, Mutation::Flip(index)));
            }
        }
        // A map's options are its things, which its grid refers to.
        if let Some(choice) = story.choice(id)
            && choice.map.is_none()
            && choice.options.len() > 1
        {
            all.extend((0..choice.options.len()).map(|index| (id, Mutation::RemoveOption(index))));
        }
    }
    all
}

fn mutate(step: &mut Step, mutation: Mutation) {
    match mutation {
        // A step that changes nothing takes its place, so that no step's id changes.
        Mutation::Drop => step.kind = StepKind::Effect(StageEffect::Shake),
        Mutation::Flip(index) => {
            if let Some(op) = first_comparison(&mut conditions(step)[index].expr)
                && let Some(flipped) = opposite(*op)
            {
                *op = flipped;
            }
        }
        Mutation::RemoveOption(index) => {
            if let StepKind::Choice(choice) = &mut step.kind {
                choice.options.remove(index);
            }
        }
    }
}

/// How `check` has judged the mutants so far.
#[derive(Default)]
struct MutantTally {
    with_error: usize,
    with_only_warning: usize,
    proven_sound: usize,
    /// The mutants that have an `undecided` note beside an error or a warning.
    partly_undecided: usize,
    times: Vec<Duration>,
}

impl MutantTally {
    fn add(&mut self, faults: &[Diagnostic], time: Duration) {
        let has = |severity| faults.iter().any(|fault| fault.code.severity() == severity);
        if has(Severity::Error) {
            self.with_error += 1;
        } else if has(Severity::Warning) {
            self.with_only_warning += 1;
        } else if faults.is_empty() {
            self.proven_sound += 1;
        }
        let notes = faults.iter().filter(|fault| fault.code == Code::Undecided).count();
        if 0 < notes && notes < faults.len() {
            self.partly_undecided += 1;
        }
        self.times.push(time);
    }

    fn print(mut self) {
        let count = self.times.len();
        let definite = self.with_error + self.with_only_warning + self.proven_sound;
        println!(
            "{} have an error, {} only a warning, and {} are proven sound",
            self.with_error, self.with_only_warning, self.proven_sound
        );
        println!(
            "{definite} of {count} ({}%) get a definite verdict; {} of those have a note too",
            100 * definite / count.max(1),
            self.partly_undecided
        );
        self.times.sort();
        let median = self.times.get(count / 2).copied().unwrap_or_default();
        let longest = self.times.last().copied().unwrap_or_default();
        println!("time: median {median:.2?}, longest {longest:.2?}");
    }
}

fn load(folder: &str) -> Result<Story, String> {
    let files = madang::host::Folder::open(Path::new(folder)).map_err(|error| error.to_string())?;
    madang::story::load(&files).map_err(|rejected| rejected.to_string())
}

fn main() -> Result<(), String> {
    let folder = std::env::args().skip(1).find(|arg| Path::new(arg).is_dir());
    let folder = folder.as_deref().unwrap_or("scenes");
    let mut untried = mutations(&load(folder)?);
    let wanted = std::env::args().find_map(|arg| arg.parse().ok());
    let count = wanted.unwrap_or(usize::MAX).min(untried.len());
    println!("{count} of {} possible mutants", untried.len());

    let mut dice = Dice::seeded(1);
    let mut tally = MutantTally::default();
    for _ in 0..count {
        let (step, mutation) = untried.swap_remove(dice.below(untried.len()));
        let mut story = load(folder)?;
        mutate(&mut story.tables.steps[step], mutation);
        let start = Instant::now();
        let findings = check::explore(&story, Budget::of(&story), &mut |_| {});
        tally.add(&findings.faults, start.elapsed());
        for note in findings.faults.iter().filter(|fault| fault.code == Code::Undecided) {
            let planted = story.sources.locate(story.steps[step].span);
            let undecided = story.sources.locate(note.span);
            println!(
                "{mutation:?} at {planted} leaves {undecided} undecided: {}",
                note.message
            );
        }
    }
    tally.print();
    Ok(())
}

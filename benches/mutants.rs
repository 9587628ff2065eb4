//! Plants one fault at a time in the campaign, and counts how often `check` comes to a definite verdict.
//!
//! `cargo bench --bench mutants -- 50` tries only so many.

use std::time::{Duration, Instant};

use madang::base::diagnostic::{Code, Severity};
use madang::base::id::StepId;
use madang::check::{self, Budget};
use madang::rules::expr::{Expr, Op};
use madang::rules::world::Dice;
use madang::story::{Condition, StageEffect, Step, StepKind, Story};

#[derive(Clone, Copy, Debug)]
enum Mutation {
    /// Takes out a `give` or a `set`.
    Drop,
    /// Turns a comparison into its opposite, in the step's condition at this place.
    Flip(usize),
    RemoveOption(usize),
}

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

/// Flips the first comparison, and tells whether there is one.
fn flip(expr: &mut Expr) -> bool {
    let opposites = [
        (Op::Equal, Op::Unequal),
        (Op::Less, Op::AtLeast),
        (Op::Greater, Op::AtMost),
    ];
    match expr {
        Expr::Binary(op, sides) => match opposites.into_iter().find(|&(one, other)| *op == one || *op == other) {
            Some((one, other)) => {
                *op = if *op == one { other } else { one };
                true
            }
            None => sides.iter_mut().any(flip),
        },
        Expr::Not(inner) => flip(inner),
        _ => false,
    }
}

fn mutations(story: &Story) -> Vec<(StepId, Mutation)> {
    let mut all = Vec::new();
    for (id, step) in story.steps.iter() {
        let can_drop = matches!(step.kind, StepKind::Set(_) | StepKind::Give { takes: false, .. });
        all.extend(can_drop.then_some((id, Mutation::Drop)));
        for (nth, condition) in conditions(&mut step.clone()).into_iter().enumerate() {
            all.extend(flip(&mut condition.expr).then_some((id, Mutation::Flip(nth))));
        }
        // A map's options are its things, which its grid refers to.
        let options = story
            .choice(id)
            .filter(|choice| choice.map.is_none())
            .map(|choice| choice.options.len())
            .filter(|&count| count > 1);
        all.extend((0..options.unwrap_or(0)).map(|nth| (id, Mutation::RemoveOption(nth))));
    }
    all
}

fn mutate(step: &mut Step, mutation: Mutation) {
    match (mutation, &mut step.kind) {
        (Mutation::RemoveOption(nth), StepKind::Choice(choice)) => _ = choice.options.remove(nth),
        (Mutation::Flip(nth), _) => _ = flip(&mut conditions(step)[nth].expr),
        _ => step.kind = StepKind::Effect(StageEffect::Shake),
    }
}

fn main() -> Result<(), String> {
    let campaign = || madang::story::load(&madang::host::campaign()).map_err(|rejected| rejected.to_string());
    let (mut all, mut dice) = (mutations(&campaign()?), Dice::seeded(1));
    let count = std::env::args()
        .find_map(|arg| arg.parse().ok())
        .unwrap_or(usize::MAX)
        .min(all.len());
    println!("{count} of {} possible mutants", all.len());
    let ([mut errors, mut warnings, mut sound, mut partly], mut times) = ([0; 4], Vec::<Duration>::new());
    for _ in 0..count {
        let ((step, mutation), mut story) = (all.swap_remove(dice.below(all.len())), campaign()?);
        mutate(&mut story.tables.steps[step], mutation);
        let start = Instant::now();
        let findings = check::explore(&story, Budget::of(&story), &mut |_| {});
        times.push(start.elapsed());
        let has = |severity| findings.faults.iter().any(|fault| fault.code.severity() == severity);
        let notes: Vec<_> = findings
            .faults
            .iter()
            .filter(|fault| fault.code == Code::Undecided)
            .collect();
        errors += usize::from(has(Severity::Error));
        warnings += usize::from(has(Severity::Warning) && !has(Severity::Error));
        sound += usize::from(findings.faults.is_empty());
        partly += usize::from(!notes.is_empty() && notes.len() < findings.faults.len());
        for note in notes {
            let (planted, left) = (
                story.sources.locate(story.steps[step].span),
                story.sources.locate(note.span),
            );
            println!("{mutation:?} at {planted} leaves {left} undecided: {}", note.message);
        }
    }
    let definite = errors + warnings + sound;
    println!("{errors} have an error, {warnings} only a warning, and {sound} are proven sound");
    println!(
        "{definite} of {count} ({}%) get a definite verdict; {partly} of those have a note too",
        100 * definite / count.max(1)
    );
    times.sort();
    println!(
        "time: median {:.2?}, longest {:.2?}",
        times.get(count / 2).copied().unwrap_or_default(),
        times.last().copied().unwrap_or_default()
    );
    Ok(())
}

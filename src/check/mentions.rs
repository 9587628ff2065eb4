//! The texts and expressions that a step has in it.

use crate::expr::Expr;
use crate::games::Given;
use crate::id::TextId;
use crate::story::{Step, StepKind, Story};

/// The texts that a step shows.
pub fn texts(story: &Story, step: &Step) -> Vec<TextId> {
    match &step.kind {
        StepKind::Say { speaker, text, .. } => {
            speaker.map(|who| story.catalog.characters[who].name).into_iter().chain([*text]).collect()
        }
        StepKind::Ask { prompt, .. } => prompt.iter().copied().collect(),
        StepKind::Choice(choice) => {
            choice.options.iter().flat_map(|option| [option.text].into_iter().chain(option.locked)).collect()
        }
        _ => Vec::new(),
    }
}

/// The expressions that decide where a step goes: its guard, its conditions, and a game's settings.
pub fn conditions(step: &Step) -> Vec<&Expr> {
    let own: Vec<_> = match &step.kind {
        StepKind::Choice(choice) => choice.options.iter().flat_map(|option| &option.condition).collect(),
        StepKind::When { arms, .. } => arms.iter().map(|(condition, _)| condition).collect(),
        StepKind::Play(play) => {
            let numbers = play
                .with
                .iter()
                .flat_map(|(_, given)| if let Given::Numbers(numbers) = given { &numbers[..] } else { &[] });
            numbers.chain(play.during.iter().flat_map(|entry| &entry.condition)).collect()
        }
        _ => Vec::new(),
    };
    own.into_iter().chain(step.guard.as_deref()).map(|condition| &condition.expr).collect()
}

/// The expressions whose values a step stores.
pub fn amounts(step: &Step) -> Vec<&Expr> {
    match &step.kind {
        StepKind::Set(statements) => statements.iter().map(|(assignment, _)| &assignment.value).collect(),
        StepKind::Give { count, .. } => vec![&count.expr],
        _ => Vec::new(),
    }
}

/// Every expression outside text.
pub fn expressions(story: &Story) -> impl Iterator<Item = &Expr> {
    let in_steps = story.steps.iter().flat_map(|(_, step)| conditions(step).into_iter().chain(amounts(step)));
    in_steps.chain(story.cheats.iter().flat_map(|(_, cheat)| &cheat.condition).map(|condition| &condition.expr))
}

/// The words in all lines, prompts and options.
pub fn count_words(story: &Story) -> usize {
    let in_steps = story.catalog.texts.iter().filter(|&(text, _)| story.origins[text].owner.is_some());
    // Counting the ends of words by their bytes is ten times quicker than splitting.
    let ends = |text: &[u8]| {
        text.iter().zip(&text[1..]).map(|(&last, &next)| u32::from((last > b' ') & (next <= b' '))).sum::<u32>()
    };
    in_steps
        .map(|(_, text)| text.source().trim_end().as_bytes())
        .filter(|text| !text.is_empty())
        .map(|text| ends(text) as usize + 1)
        .sum()
}

//! Which of a fact's values a proof tells apart. They fall into classes: intervals, cut at the numbers that the story
//! asks about. A cut is the first value of a class.

use std::collections::BTreeSet;

use super::Graph;
use super::usage::{FactUsage, is_countable};
use crate::check::model::{Fact, Interval};
use crate::story::Story;

/// At each level of detail, how many neighbouring values of a fact may each have a class of their own.
const EXACT_VALUES: [i64; 3] = [16, 128, 1100];
/// The finest level of detail.
pub(super) const FINEST: usize = EXACT_VALUES.len() - 1;

/// A fact's classes at a level of detail, in rising order.
pub(super) fn classes_of(story: &Story, graph: &Graph, fact: Fact, detail: usize) -> Vec<Interval> {
    let bounds = graph.model.bounds(story, fact);
    let initial = graph.model.value_in(story, &story.opening, fact);
    let unused = FactUsage::default();
    let usage = graph.usages.get(fact).unwrap_or(&unused);

    let mut cuts = usage.cuts.clone();
    let mut numbers = BTreeSet::from([initial]);
    if detail > 0 {
        let most = EXACT_VALUES[detail] as usize;
        for relative in graph.usages.relatives(fact).values() {
            cuts.extend(relative.cuts.iter().take(most));
            numbers.extend(&relative.numbers);
        }
        for &number in numbers.iter().take(most) {
            cuts.extend([number, number.saturating_add(1)]);
        }
    }
    if usage.is_computed || detail > 0 {
        let mentioned = countable_hull(cuts.iter().chain(&numbers).copied());
        cuts.extend(counting_cuts(usage, mentioned, bounds, initial, detail));
    }
    if bounds == Interval::TRUTH {
        cuts.insert(1);
    }
    // Each class of a monotone fact must be wholly achieved, or not at all.
    if let Some(achieved) = graph.monotone.achieved_range(fact) {
        cuts.insert(achieved.low);
        cuts.extend(achieved.high.checked_add(1));
    }
    split_at_cuts(bounds, &cuts)
}

/// The least range that holds all the countable ones among some numbers.
fn countable_hull(numbers: impl Iterator<Item = i64>) -> Interval {
    let countable = numbers.filter(|&number| is_countable(number));
    countable
        .map(Interval::only)
        .reduce(Interval::hull)
        .unwrap_or(Interval::only(0))
}

/// Cuts that give each value around the `mentioned` ones a class of its own. Counting up to a number, or down from one,
/// gets anywhere only through such classes.
fn counting_cuts(usage: &FactUsage, mentioned: Interval, bounds: Interval, initial: i64, detail: usize) -> Vec<i64> {
    let most = EXACT_VALUES[detail];
    let margin_above = if detail == FINEST {
        mentioned.high - mentioned.low + 16
    } else {
        usage.largest_decrease.min(most / 4)
    };
    let margin_below = if detail > 0 { margin_above } else { 0 };
    let floor = initial.min(mentioned.high).saturating_sub(most).min(0);
    let low = (mentioned.low - margin_below).max(bounds.low).max(floor);
    let high = (mentioned.high + margin_above).min(bounds.high);
    if detail == 0 && high - low > most {
        return Vec::new();
    }
    (low..=high.min(low + most)).collect()
}

fn split_at_cuts(bounds: Interval, cuts: &BTreeSet<i64>) -> Vec<Interval> {
    let mut classes = Vec::new();
    let mut low = bounds.low;
    for &cut in cuts {
        if bounds.low < cut && cut <= bounds.high {
            classes.push(Interval::new(low, cut - 1));
            low = cut;
        }
    }
    classes.push(Interval::new(low, bounds.high));
    classes
}

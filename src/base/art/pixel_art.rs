//! Scaling pixel art without mixing its colours.

use super::pixels::{Pixel, Pixels};

/// An image of no more colours than this is taken for pixel art.
const FEW_COLORS: usize = 128;

/// Whether an image has so few colours that it is taken for pixel art.
pub(super) fn has_few_colors(pixels: &Pixels) -> bool {
    let mut colors = foldhash::HashSet::default();
    for run in pixels.data.chunk_by(|a, b| a == b) {
        colors.insert(run[0]);
        if colors.len() > FEW_COLORS {
            return false;
        }
    }
    true
}

/// Doubles the size and halves the steps of slanting edges (Scale2x): a quarter of a pixel takes the colour of the two
/// neighbours at its corner, if only they agree.
pub(super) fn doubled(pixels: &Pixels) -> Pixels {
    Pixels::from_fn(2 * pixels.width, 2 * pixels.height, |new_x, new_y| {
        let x = new_x / 2;
        let y = new_y / 2;
        let (near_x, far_x) = near_and_far_neighbour(new_x);
        let (near_y, far_y) = near_and_far_neighbour(new_y);
        let corner = pixels.at(near_x, y);
        let is_slant = corner == pixels.at(x, near_y) && corner != pixels.at(far_x, y) && corner != pixels.at(x, far_y);
        if is_slant { corner } else { pixels.at(x, y) }
    })
}

/// For a coordinate in the doubled picture, the original pixel's neighbour on that side, and its neighbour on the other.
fn near_and_far_neighbour(doubled: usize) -> (usize, usize) {
    let before = (doubled / 2).saturating_sub(1);
    let after = doubled / 2 + 1;
    if doubled.is_multiple_of(2) {
        (before, after)
    } else {
        (after, before)
    }
}

/// Shrinks by dropping whole rows and columns. Those go that are most like their neighbours, so eyes and mouths stay.
pub(super) fn thinned(pixels: &Pixels, width: usize, height: usize) -> Pixels {
    let column_distance = |a, b| {
        (0..pixels.height)
            .map(|y| distance(pixels.at(a, y), pixels.at(b, y)))
            .sum()
    };
    let row_distance = |a, b| {
        (0..pixels.width)
            .map(|x| distance(pixels.at(x, a), pixels.at(x, b)))
            .sum()
    };
    let columns = choose_lines(pixels.width, width, column_distance);
    let rows = choose_lines(pixels.height, height, row_distance);
    Pixels::from_fn(width, height, |x, y| pixels.at(columns[x], rows[y]))
}

/// The squared distance between two pixels, with each channel weighted by the pixel's opacity.
fn distance(a: Pixel, b: Pixel) -> u64 {
    let weighted = |pixel: Pixel, channel: usize| i64::from(pixel[channel]) * i64::from(pixel[3]) / 255;
    (0..4)
        .map(|channel| weighted(a, channel).abs_diff(weighted(b, channel)).pow(2))
        .sum()
}

/// Some rows or columns that are chosen to stay. Selections are ordered by their cost first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct LineSelection {
    /// The sum, over the lines that are dropped, of the distance to the more alike of the chosen lines on either side.
    cost: u64,
    lines: Vec<usize>,
}

/// Chooses the `new_count` of `old_count` lines whose [`LineSelection`] costs least, by dynamic programming. No chosen
/// line is more than one line from where even spacing would put it.
fn choose_lines(old_count: usize, new_count: usize, distance: impl Fn(usize, usize) -> u64) -> Vec<usize> {
    // For each candidate for the latest line, the cheapest selection that ends with it.
    let mut cheapest = vec![LineSelection::default()];
    for nth in 0..new_count {
        let evenly_spaced = (2 * nth + 1) * old_count / (2 * new_count);
        let candidates = evenly_spaced.saturating_sub(1)..old_count.min(evenly_spaced + 2);
        // The last line that is chosen also answers for all the lines after it.
        let tail_end = if nth + 1 == new_count { old_count } else { 0 };
        cheapest = candidates
            .filter_map(|line| cheapest_ending_with(line, tail_end, &cheapest, &distance))
            .collect();
    }
    cheapest.into_iter().min().unwrap_or_default().lines
}

/// The cheapest way to add `line` to one of the `earlier` selections. That drops the lines between the selection's last
/// and `line`, and those from there up to `tail_end`.
fn cheapest_ending_with(
    line: usize,
    tail_end: usize,
    earlier: &[LineSelection],
    distance: &impl Fn(usize, usize) -> u64,
) -> Option<LineSelection> {
    let cost_with_line = |selection: &LineSelection| {
        let previous = selection.lines.last().copied();
        let first_dropped = previous.map_or(0, |previous| previous + 1);
        let mut cost = selection.cost;
        for dropped in (first_dropped..line).chain(line + 1..tail_end) {
            cost += distance(dropped, line).min(distance(dropped, previous.unwrap_or(line)));
        }
        cost
    };
    let (cost, selection) = earlier
        .iter()
        .filter(|selection| selection.lines.last().is_none_or(|&previous| previous < line))
        .map(|selection| (cost_with_line(selection), selection))
        .min_by_key(|&(cost, _)| cost)?;
    let lines = [selection.lines.as_slice(), &[line]].concat();
    Some(LineSelection { cost, lines })
}

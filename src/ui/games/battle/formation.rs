//! Where the foes stand in the picture, and how large they are.

use std::ops::Range;

use super::foes::{art_of, covered_area};
use crate::base::art::Image;
use crate::rules::games::battle::Battle;
use crate::rules::world::Catalog;
use crate::screen::{Canvas, Rect};

/// Beside a boss, a minion is at most this tall, in percent.
const MINION_HEIGHT: i32 = 70;
/// Among equals, nobody is drawn at less than this share of the tallest, in percent, however few pixels they have.
const LEAST_HEIGHT: i32 = 60;

/// A foe whose picture is an image, and so can be scaled.
#[derive(Clone, Copy)]
struct ScalableFoe {
    width: i32,
    height: i32,
    max_hp: i64,
}

/// Each foe's index with its place, from the back to the front.
pub fn foe_places(canvas: &Canvas, picture: Rect, game: &Battle, catalog: &Catalog) -> Vec<(usize, Rect)> {
    let covered = |index: usize, place| covered_area(canvas, art_of(game.foes()[index].enemy, catalog), place);
    let scalable = scalable_foes(game, catalog);
    if let Some(foes) = &scalable
        && let Some(boss) = boss_among(foes)
    {
        return around_boss(picture, foes, boss, covered(boss, picture));
    }
    let count = game.foes().len();
    let mut choices = vec![in_rows(picture, count, count, scalable.as_deref())];
    if count > 2 {
        choices.insert(0, in_rows(picture, count, 2, scalable.as_deref()));
    }
    let cells_shown = |places: &Vec<(usize, Rect)>| -> i32 {
        let areas = places.iter().map(|&(index, place)| covered(index, place));
        areas.map(|area| area.w * area.h).sum()
    };
    choices.into_iter().max_by_key(cells_shown).unwrap_or_default()
}

/// The foes' sizes, if all of them are images.
fn scalable_foes(game: &Battle, catalog: &Catalog) -> Option<Vec<ScalableFoe>> {
    let mut foes = Vec::new();
    for foe in game.foes() {
        let (width, height) = art_of(foe.enemy, catalog)?.first_image().map(Image::size)?;
        foes.push(ScalableFoe {
            width: width.min(1 << 16) as i32,
            height: height.min(1 << 16) as i32,
            max_hp: catalog.enemies[foe.enemy].stats.hp,
        });
    }
    Some(foes)
}

/// The foe who has twice the hit points of any other; or else the one whose picture is larger by half.
fn boss_among(foes: &[ScalableFoe]) -> Option<usize> {
    let outdoes_all = |outdoes: fn(ScalableFoe, ScalableFoe) -> bool| {
        (0..foes.len()).find(|&boss| (0..foes.len()).all(|other| other == boss || outdoes(foes[boss], foes[other])))
    };
    fn area(foe: ScalableFoe) -> i64 {
        i64::from(foe.width) * i64::from(foe.height)
    }
    outdoes_all(|boss, other| boss.max_hp >= 2 * other.max_hp)
        .or_else(|| outdoes_all(|boss, other| 2 * area(boss) >= 3 * area(other) && boss.max_hp >= other.max_hp))
}

/// A boss keeps the size that it has alone, in which it covers `alone`. Its minions stand at its feet, in front of it
/// where they must.
fn around_boss(picture: Rect, foes: &[ScalableFoe], boss: usize, alone: Rect) -> Vec<(usize, Rect)> {
    let minions: Vec<usize> = (0..foes.len()).filter(|&index| index != boss).collect();
    let spare_columns = picture.w - alone.w;
    // With one minion, the boss steps aside.
    let side_columns = if minions.len() == 1 {
        spare_columns
    } else {
        spare_columns / 2
    };
    let columns = side_columns.max(picture.w / 3).min(alone.w);
    let rows = (alone.h * MINION_HEIGHT / 100).max(1);
    let all_columns = alone.w + columns * minions.len().min(2) as i32;
    let group = picture.centered(all_columns, picture.h);
    let boss_x = if minions.len() == 1 { group.x } else { alone.x };
    let mut places = vec![(boss, picture.moved(boss_x - alone.x, 0))];

    let feet = (alone.bottom() + 1).min(picture.bottom());
    let lefts = [group.right() - columns, group.x, group.centered(columns, 1).x];
    for (index, left) in minions.into_iter().zip(lefts) {
        places.push((index, Rect::new(left, feet - rows, columns, rows)));
    }
    places
}

/// Places in which the first `in_back_row` foes stand behind the rest.
fn in_rows(picture: Rect, count: usize, in_back_row: usize, foes: Option<&[ScalableFoe]>) -> Vec<(usize, Rect)> {
    let (back, front) = picture.split_top(if in_back_row < count { picture.h / 2 } else { picture.h });
    let rows = [(back, 0..in_back_row), (front, in_back_row..count)];
    match foes {
        Some(foes) => at_one_scale(rows, foes),
        None => in_equal_columns(rows),
    }
}

/// The back row and the front row, each with the indexes of the foes in it.
type FormationRows = [(Rect, Range<usize>); 2];

fn in_equal_columns(rows: FormationRows) -> Vec<(usize, Rect)> {
    let mut places = Vec::new();
    for (row, members) in rows {
        for index in members.clone() {
            places.push((index, row.column((index - members.start) as i32, members.len() as i32)));
        }
    }
    places
}

/// Places in which all images have one scale, so that the larger foes stay larger.
fn at_one_scale(rows: FormationRows, foes: &[ScalableFoe]) -> Vec<(usize, Rect)> {
    let (back, _) = rows[0];
    // Sizes in columns and rows, of which a row is two columns high.
    let tallest = foes.iter().map(|foe| foe.height).max().unwrap_or(1);
    let mut sizes = Vec::new();
    for foe in foes {
        let height = f64::from(foe.height.max(tallest * LEAST_HEIGHT / 100));
        sizes.push((height * f64::from(foe.width) / f64::from(foe.height), height / 2.0));
    }
    let width_of = |members: &Range<usize>| sizes[members.clone()].iter().map(|(width, _)| width).sum::<f64>();
    let widest = rows.iter().map(|(_, members)| width_of(members)).fold(0.0, f64::max);
    let scale = (f64::from(back.w) / widest).min(f64::from(back.h) / (f64::from(tallest) / 2.0));
    let mut places = Vec::new();
    for (row, members) in rows {
        let gap = (f64::from(row.w) - width_of(&members) * scale) / members.len().max(1) as f64;
        let mut left = gap / 2.0;
        for index in members {
            let (width, height) = sizes[index];
            let columns = (width * scale + 0.01) as i32;
            let place = Rect::new(row.x + left as i32, row.y, columns, row.h);
            places.push((index, place.centered(columns, (height * scale).ceil() as i32)));
            left += width * scale + gap;
        }
    }
    places
}

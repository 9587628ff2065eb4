//! The foes in the middle of a battle's screen.

use super::hits::HitFrame;
use crate::base::art::{Anchor, Art};
use crate::base::id::EnemyId;
use crate::base::text::{self, Color, Style, theme};
use crate::rules::games::battle::{Battle, Fighter};
use crate::rules::world::{Catalog, Presenter};
use crate::screen::widgets::{self, Paint};
use crate::screen::{Canvas, Rect};

const FLASH: Color = Color::hex(0xffffff);

fn art_of(enemy: EnemyId, catalog: &Catalog) -> Option<&Art> {
    Some(&catalog.art[catalog.enemies[enemy].art?])
}

/// The cells that a foe covers in its place. One without a picture is a sign with its name.
fn covered_area(art: Option<&Art>, place: Rect) -> Rect {
    match art {
        Some(art) => art.place(place, Anchor::Center).intersection(place),
        None => place.centered(16, 3),
    }
}

/// A place for each foe, no two with a cell in common: in one row or in two, whichever shows more of them.
pub fn foe_places(picture: Rect, game: &Battle, catalog: &Catalog) -> Vec<Rect> {
    let count = game.foes().len() as i32;
    let in_one_row: Vec<Rect> = (0..count).map(|index| picture.column(index, count)).collect();
    if count <= 2 {
        return in_one_row;
    }
    let (back, front) = picture.split_top(picture.h / 2);
    let mut in_two_rows = vec![back.column(0, 2), back.column(1, 2)];
    let front_count = count - 2;
    in_two_rows.extend((0..front_count).map(|index| front.column(index, front_count)));

    if cells_shown(&in_two_rows, game, catalog) > cells_shown(&in_one_row, game, catalog) {
        in_two_rows
    } else {
        in_one_row
    }
}

/// How many cells the foes would cover in these places.
fn cells_shown(places: &[Rect], game: &Battle, catalog: &Catalog) -> i32 {
    let mut cells = 0;
    for (&place, foe) in places.iter().zip(game.foes()) {
        let covered = covered_area(art_of(foe.enemy, catalog), place);
        cells += covered.w * covered.h;
    }
    cells
}

/// A cell as it was before a foe was drawn over it.
struct BackdropCell {
    x: i32,
    y: i32,
    upper: Color,
    lower: Color,
}

impl BackdropCell {
    fn all_in(canvas: &Canvas, area: Rect) -> Vec<Self> {
        let mut cells = Vec::with_capacity((area.w * area.h) as usize);
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                let (upper, lower) = canvas.halves(x, y);
                cells.push(Self { x, y, upper, lower });
            }
        }
        cells
    }

    /// How far a fall has come, in percent, when this cell of the foe vanishes. It is scattered from 30 to 99.
    fn dissolves_at(&self) -> i32 {
        30 + (self.x * 37 + self.y * 61 + self.x * self.y * 11).rem_euclid(70)
    }

    fn is_covered(&self, canvas: &Canvas) -> bool {
        canvas.halves(self.x, self.y) != (self.upper, self.lower)
    }

    fn restore(&self, canvas: &mut Canvas) {
        let glyph = if self.upper == self.lower { ' ' } else { '▀' };
        canvas.put(self.x, self.y, glyph, Style::ink(self.upper).on(self.lower));
    }
}

/// Draws the foe at `index` in its place, with the number of a hit rising from it.
pub fn draw_foe(
    canvas: &mut Canvas,
    place: Rect,
    game: &Battle,
    index: usize,
    hit: HitFrame,
    presenter: Presenter,
    paint: &mut Paint,
) {
    let foe = &game.foes()[index];
    let has_fallen = foe.hp == 0;
    if has_fallen && hit.change.is_none() {
        return;
    }
    let canvas = &mut canvas.within(place);
    let art = art_of(foe.enemy, presenter.catalog);
    let shaken_place = place.moved(hit.shake(), 0);
    let covered = covered_area(art, shaken_place).intersection(canvas.area());
    let backdrop = BackdropCell::all_in(canvas, covered);
    match art {
        Some(art) => paint.art(canvas, art, shaken_place, Anchor::Center),
        None => draw_name_sign(canvas, covered, &game.name(&Fighter::Foe(index), presenter)),
    }

    // The fallen dissolve into what was behind them. A flash lights only the foe itself: all of a sign or of text art,
    // but not the transparent parts of an image.
    let is_opaque = art.is_none_or(|art| art.fixed_size().is_some());
    for cell in backdrop {
        if has_fallen && cell.dissolves_at() < hit.percent {
            cell.restore(canvas);
        } else if hit.flashes() && (is_opaque || cell.is_covered(canvas)) {
            canvas.tint(Rect::new(cell.x, cell.y, 1, 1), FLASH, 55);
        }
    }

    if let Some((label, style)) = hit.label() {
        let first_row = (covered.y + covered.h / 2 - 1 - place.y).max(0);
        let risen_rows = first_row.min(4) * hit.percent / 100;
        canvas.center(
            place.row(first_row - risen_rows),
            &format!(" {label} "),
            style.on(theme::NIGHT),
        );
    }
}

fn draw_name_sign(canvas: &mut Canvas, sign: Rect, name: &str) {
    widgets::outline(canvas, sign, theme::BAD);
    canvas.center(sign.inset(1, 1), &text::shorten_name(name, sign.w - 2), theme::TEXT);
}

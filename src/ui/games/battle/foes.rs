//! The foes in the middle of a battle's screen.

use super::hits::HitFrame;
use crate::base::art::{Anchor, Art};
use crate::base::id::EnemyId;
use crate::base::text::{self, Color, theme};
use crate::rules::games::battle::{Battle, Fighter};
use crate::rules::world::{Catalog, Presenter};
use crate::screen::widgets::{self, Paint};
use crate::screen::{Canvas, PictureEffect, Rect};

const FLASH: Color = Color::hex(0xffffff);
/// How far a foe that is hit turns white, in percent.
const FLASH_PERCENT: i32 = 55;
/// How far a fall has come, in percent, when the foe begins to fade.
const FADE_START: i32 = 30;

pub fn art_of(enemy: EnemyId, catalog: &Catalog) -> Option<&Art> {
    Some(&catalog.art[catalog.enemies[enemy].art?])
}

/// The cells that a foe covers in its place. One without a picture is a sign with its name.
pub fn covered_area(canvas: &Canvas, art: Option<&Art>, place: Rect) -> Rect {
    match art {
        Some(art) => art.place(canvas, place, Anchor::Center).intersection(place),
        None => place.centered(18, 4),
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
    let art = art_of(foe.enemy, presenter.catalog);
    let shaken_place = place.moved(hit.shake(), 0);
    let covered = covered_area(canvas, art, shaken_place);
    let mut effect = PictureEffect::tinted(FLASH, if hit.flashes() { FLASH_PERCENT } else { 0 });
    if has_fallen {
        effect.opacity_percent = ((100 - hit.percent) * 100 / (100 - FADE_START)).min(100);
    }
    match art {
        Some(art) => paint.art(&mut canvas.with_effect(effect), art, shaken_place, Anchor::Center),
        None => {
            draw_name_sign(canvas, covered, &game.name(&Fighter::Foe(index), presenter));
            canvas.tint(covered, FLASH, effect.tint_percent);
            canvas.tint(covered, theme::NIGHT, 100 - effect.opacity_percent);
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
    let inside = sign.inset(1, 1);
    let rows = widgets::height(name, inside.w);
    // The foe's gauge has all of a name that is too long for the sign.
    let label = if rows <= inside.h {
        name
    } else {
        text::graphemes(name).next().map_or("", |(_, initial)| initial)
    };
    widgets::centered_paragraph(
        canvas,
        inside.centered(inside.w, widgets::height(label, inside.w)),
        label,
        theme::TEXT,
    );
}

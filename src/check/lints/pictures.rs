//! The `picture` warnings, for images that would not show as their author means them to.

use std::collections::BTreeSet;

use super::fit::{ArtRoom, STAGE_ROOM, art_with_room};
use crate::base::art::pixels::{OPAQUE, over};
use crate::base::art::{Art, Image, Picture, Pixels, Region, Scaling, stacked};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::ArtId;
use crate::base::text::theme;
use crate::rules::world::Face;
use crate::story::Story;

/// A change of less than this in a channel of 0 to 255 is not noticed on a screen.
const FAINTEST: u8 = 20;
/// The columns and rows of figures in the sheets that drawing programs and asset packs make.
const SHEET_LAYOUTS: [(usize, usize); 9] = [
    (12, 8),
    (13, 21),
    (9, 4),
    (8, 4),
    (6, 4),
    (4, 4),
    (3, 4),
    (4, 3),
    (4, 1),
];
/// A smaller cell holds no figure.
const LEAST_FIGURE_SIDE: usize = 6;

/// A warning for each image of which a player with half blocks at 80×24 would see nothing.
pub(super) fn invisible_images(story: &Story) -> Vec<Diagnostic> {
    let catalog = &story.catalog;
    let mut warnings = Vec::new();
    // One layer may well be blank, so a portrait of layers is judged as a whole.
    let mut layers = BTreeSet::new();
    for (who, character) in catalog.characters.iter().filter(|(_, character)| character.is_layered) {
        layers.extend(
            character
                .layers
                .iter()
                .flat_map(|layer| &layer.choices)
                .map(|&(_, art)| art),
        );
        if let Some(portrait) = catalog.portrait(who, Face::default())
            && let Some((message, hint)) = why_invisible(&portrait, STAGE_ROOM, None)
        {
            warnings.push(Diagnostic::new(Code::Picture, character.span, message).hint(hint));
        }
    }
    let paper = story
        .header
        .palette
        .as_ref()
        .map_or(theme::NIGHT, |palette| palette.apply(theme::NIGHT));
    let backgrounds: BTreeSet<ArtId> = story.backgrounds.iter().filter_map(|(_, place)| place.art).collect();
    let mut judged = layers;
    // A blank picture is how a thing that is painted into its map's own picture is left alone.
    for (_, map) in story.maps.iter().filter(|(_, map)| map.art.is_some()) {
        judged.extend(map.tile_art());
    }
    for (art, room) in art_with_room(story) {
        let behind = backgrounds.contains(&art).then(|| paper.channels());
        if judged.insert(art)
            && let Some((message, hint)) = why_invisible(&catalog.art[art], room, behind)
        {
            warnings.push(Diagnostic::new(Code::Picture, story.art_spans[art], message).hint(hint));
        }
    }
    warnings
}

/// The message and the hint for art of which no frame would show. `behind` is the colour behind it, if that is known.
fn why_invisible(art: &Art, room: ArtRoom, behind: Option<[u8; 3]>) -> Option<(&'static str, &'static str)> {
    let overlays: Vec<&Image> = art.overlays.iter().filter_map(Art::first_image).collect();
    let mut most_opacity = 0;
    let mut most_opacity_when_small = 0;
    for frame in &art.frames {
        let Picture::Image(image) = frame else { return None };
        if image.is_known_opaque() {
            return None;
        }
        let pixels = stacked(&[&[&**image], &overlays[..]].concat());
        let small = shrunk_to(&pixels, room);
        if small.is_opaque() || strongest_mark(&small, behind) >= FAINTEST {
            return None;
        }
        most_opacity = most_opacity.max(strongest_mark(&pixels, None));
        most_opacity_when_small = most_opacity_when_small.max(strongest_mark(&small, None));
    }
    if art.frames.is_empty() {
        None
    } else if most_opacity < FAINTEST {
        Some((
            "this picture is transparent, or so nearly that none of it would show",
            "export it again with its layers visible, and at least a tenth opaque",
        ))
    } else if most_opacity_when_small < FAINTEST {
        Some((
            "this picture's marks are so fine that none of it would show in half blocks",
            "draw them thicker, or crop the empty space around them",
        ))
    } else {
        Some((
            "this picture is transparent, and its marks are the colour of the screen behind it, so none of it would show",
            "export it with its paper, or draw it in another colour",
        ))
    }
}

fn shrunk_to(pixels: &Pixels, (columns, rows): ArtRoom) -> Pixels {
    let factor = pixels
        .width
        .div_ceil(columns as usize)
        .max(pixels.height.div_ceil(2 * rows as usize));
    let size = (pixels.width.div_ceil(factor), pixels.height.div_ceil(factor));
    Scaling {
        size,
        window: Region::whole(size),
        is_pixel_art: false,
        keeps_lines: true,
    }
    .apply(pixels)
}

/// The most by which any pixel changes the colour behind it, or could change one that is not known.
fn strongest_mark(pixels: &Pixels, behind: Option<[u8; 3]>) -> u8 {
    let mark = |pixel: &[u8; 4]| {
        let Some([red, green, blue]) = behind else {
            return pixel[3];
        };
        let seen = over(*pixel, [red, green, blue, OPAQUE]);
        // In the dark, a change of one channel alone is hardly seen.
        let changes = [seen[0].abs_diff(red), seen[1].abs_diff(green), seen[2].abs_diff(blue)];
        (changes.map(u32::from).iter().sum::<u32>() / 4) as u8
    };
    pixels.data.iter().map(mark).max().unwrap_or(0)
}

/// A warning for each figure on a map whose picture is a whole sheet of figures.
pub(super) fn sheets_as_sprites(story: &Story) -> Vec<Diagnostic> {
    let mut sprites: BTreeSet<ArtId> = story
        .catalog
        .characters
        .iter()
        .filter_map(|(_, who)| who.sprite)
        .collect();
    for (_, map) in story.maps.iter() {
        sprites.extend(map.things.iter().filter_map(|thing| thing.looks.art));
    }
    let mut warnings = Vec::new();
    for art in sprites {
        let Some(image) = story.catalog.art[art].first_image() else {
            continue;
        };
        let pixels = image.pixels();
        let Some((columns, rows)) = SHEET_LAYOUTS.into_iter().find(|&layout| is_sheet(&pixels, layout)) else {
            continue;
        };
        let (width, height) = image.size();
        let message = format!("this looks like a sheet of {columns}×{rows} figures, and all would be drawn as one");
        let hint = format!(
            "make it walk, as in {{file: …, cell: [{}, {}], walks: [down, left, right, up]}}; or pick one pose with `at: [0, 0]` in place of `walks`",
            width / columns,
            height / rows
        );
        warnings.push(Diagnostic::new(Code::Picture, story.art_spans[art], message).hint(hint));
    }
    warnings
}

/// Whether a picture is so many columns and rows of figures: each with a clear edge beside it, and those of the first
/// row much alike in outline.
fn is_sheet(pixels: &Pixels, (columns, rows): (usize, usize)) -> bool {
    let width = pixels.width / columns;
    let height = pixels.height / rows;
    let divides_evenly = width * columns == pixels.width && height * rows == pixels.height;
    if !divides_evenly || width.min(height) < LEAST_FIGURE_SIDE || height > 3 * width {
        return false;
    }
    let is_solid = |x: usize, y: usize| pixels.row(y)[x][3] > 0;
    let is_clear_column = |x: usize| (0..height).all(|y| !is_solid(x, y));
    let stand_apart = (1..columns).all(|column| is_clear_column(column * width - 1) || is_clear_column(column * width));

    let places = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let first_area = places().filter(|&(x, y)| is_solid(x, y)).count();
    let is_like_first = |left: usize, top: usize| {
        let differing = places().filter(|&(x, y)| is_solid(x, y) != is_solid(left + x, top + y));
        2 * differing.count() < first_area
    };
    let repeats_down = rows == 1 || is_like_first(0, height);
    stand_apart && is_like_first(width, 0) && is_like_first(2 * width, 0) && repeats_down
}

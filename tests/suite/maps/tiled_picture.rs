//! The picture of a Tiled map, held to the one that Tiled's own `tmxrasterizer` makes.

use std::fs;
use std::process::Command;
use std::time::Duration;

use madang::base::art::pixels::premultiplied;
use madang::base::art::{Pixels, Region};
use madang::rules::world::Dice;
use madang::story::Bundle;

use super::tiled::packed;
use crate::support::images::{CLEAR, png};
use crate::support::load;

const COLUMNS: usize = 12;
const ROWS: usize = 10;
const ENCODINGS: [&str; 6] = ["csv", "xml", "", "zlib", "gzip", "zstd"];
/// 12 tiles of 16×16 with a margin and spacing, in a file of their own; and 4 tall ones with an offset and a clear colour.
const TILESETS: &str = r#"<tileset firstgid="1" source="sets/ground.tsx"/>
<tileset firstgid="13" name="tall" tilewidth="24" tileheight="40"><tileoffset x="-4" y="3"/><image source="tall.png" trans="ff00ff"/></tileset>
<tileset firstgid="17" name="odds" tilewidth="9" tileheight="21" objectalignment="center"><tile id="2"><image source="odd.png"/></tile></tileset>"#;
const GROUND: &str = r#"<tileset name="ground" tilewidth="16" tileheight="16" spacing="2" margin="1"><image source="../ground.png"/>
<tile id="5"><animation><frame tileid="5" duration="100"/><frame tileid="6" duration="300"/></animation></tile></tileset>"#;
const BIG: &str = "gid='3' width='32' height='32'";
const TEMPLATE: &str =
    r#"<template><tileset firstgid="1" source="ground.tsx"/><object gid="3" width="32" height="32"/></template>"#;

/// A picture in which no two places are alike, so that any flip or shift shows.
fn texture(width: u32, height: u32, hole: [u8; 4]) -> Vec<u8> {
    png(width, height, |x, y| match (x * 3 + y * 5) % 17 {
        0..=3 => hole,
        4 => [200, 90, 20, 120],
        _ => [(x * 11) as u8, (y * 13) as u8, (x * y) as u8, 255],
    })
}

/// A layer of random tiles with random flips, in which about so many cells in a hundred are filled.
fn tile_layer(dice: &mut Dice, keys: &str, encoding: &str, tiles: (i64, i64), percent: i64) -> String {
    let mut number = |_| {
        if dice.chance(percent) {
            dice.between(tiles.0, tiles.1) as u32 | (dice.below(8) as u32) << 29
        } else {
            0
        }
    };
    let numbers: Vec<u32> = (0..COLUMNS * ROWS).map(&mut number).collect();
    let written = |each: fn(&u32) -> String, joint| Vec::from_iter(numbers.iter().map(each)).join(joint);
    let data = match encoding {
        "csv" => format!("<data encoding='csv'>{}</data>", written(u32::to_string, ",")),
        "xml" => format!(
            "<data>{}</data>",
            written(|number| format!("<tile gid='{number}'/>"), "")
        ),
        compression => {
            let bytes: Vec<u8> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
            format!(
                "<data encoding='base64' compression='{compression}'>{}</data>",
                packed(&bytes, compression)
            )
        }
    };
    format!("<layer name='L' width='{COLUMNS}' height='{ROWS}' {keys}>{data}</layer>")
}

fn tmx(seed: usize) -> String {
    let dice = &mut Dice::seeded(seed as u64);
    let encoding = ENCODINGS[seed % ENCODINGS.len()];
    let order = ["right-down", "left-up", "right-up", "left-down"][seed % 4];
    let ground = tile_layer(dice, "", encoding, (1, 12), 95);
    let shifted = tile_layer(dice, "offsetx='5' offsety='2' opacity='0.7'", encoding, (1, 12), 20);
    let tall = tile_layer(dice, "", encoding, (13, 16), 15);
    let hidden = tile_layer(dice, "", encoding, (1, 12), 100);
    // Tiled 1.8 brightens translucent pixels as it tints them, so the tinted tile has none.
    let tinted = tile_layer(dice, "tintcolor='#80ff40'", encoding, (19, 19), 5);
    format!(
        "<map orientation='orthogonal' renderorder='{order}' width='{COLUMNS}' height='{ROWS}' tilewidth='16' tileheight='16'>{TILESETS}
{ground}<group offsetx='3' opacity='0.8'><group offsety='4'>{shifted}</group>{tinted}</group>{tall}<group visible='0'>{hidden}</group>
<imagelayer offsetx='100' offsety='20'><image source='odd.png'/></imagelayer>
<objectgroup offsetx='2'><object id='1' gid='19' x='60.5' y='70.5' width='9' height='21'/><object id='2' gid='2147483650' x='50' y='66' width='32' height='16'/>
<object id='3' gid='14' x='120' y='100' width='24' height='40' rotation='90'/><object id='4' {BIG} x='10' y='150'/>
<object id='5' gid='1' x='90' y='90' width='16' height='16' visible='0'/><object id='6' name='start' visible='0'/></objectgroup></map>"
    )
}

fn files(seed: usize) -> Bundle {
    let yaml =
        "story: {title: T, start: a}\nevents: {a: [walk: m]}\nmaps: {m: {tiled: m.tmx, things: {start: {text: S}}}}";
    Bundle::of(yaml)
        .with("m.tmx", tmx(seed))
        .with("sets/ground.tsx", GROUND)
        .with("sets/big.tx", TEMPLATE)
        .with("ground.png", texture(72, 54, CLEAR))
        .with("tall.png", texture(48, 80, [255, 0, 255, 255]))
        .with("odd.png", png(9, 21, |x, y| [28 * x as u8, 12 * y as u8, 200, 255]))
}

/// The whole map at a time, painted in parts as the view paints it.
fn painted(files: &Bundle, now: Duration) -> Pixels {
    const PART: usize = 32;
    let story = load(files);
    let (_, map) = story.maps.iter().next().unwrap();
    let mut whole = Pixels::transparent(16 * COLUMNS, 16 * ROWS);
    for y in (0..whole.height).step_by(PART) {
        for x in (0..whole.width).step_by(PART) {
            let mut part = Pixels::transparent(PART, PART);
            map.scenery
                .as_ref()
                .unwrap()
                .paint(&mut part, (x as i32, y as i32), false, now);
            whole.copy(&part, Region::whole(part.size()), x, y);
        }
    }
    whole
}

#[test]
fn an_animated_tile_shows_each_frame_for_its_own_time() {
    let files = files(0);
    let at = |millis| painted(&files, Duration::from_millis(millis)).data;
    assert!(at(0) == at(99) && at(99) != at(100) && at(100) == at(399) && at(400) == at(0));
}

#[test]
fn an_object_from_a_template_looks_like_the_same_one_written_out() {
    let with_template = files(0).with("m.tmx", tmx(0).replace(BIG, "template='sets/big.tx'"));
    assert!(painted(&with_template, Duration::ZERO).data == painted(&files(0), Duration::ZERO).data);
}

#[test]
#[ignore = "needs Tiled's tmxrasterizer"]
fn the_picture_is_the_one_that_tiled_makes() {
    for (seed, encoding) in ENCODINGS.iter().enumerate() {
        let files = files(seed);
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("sets")).unwrap();
        for (path, bytes) in &files.files {
            fs::write(folder.path().join(path), &**bytes).unwrap();
        }
        let mut command = Command::new("tmxrasterizer");
        command
            .args(["--no-smoothing", "m.tmx", "out.png"])
            .env("QT_QPA_PLATFORM", "offscreen");
        assert!(
            command.current_dir(folder.path()).status().unwrap().success(),
            "{encoding}"
        );
        let theirs = image::open(folder.path().join("out.png")).unwrap().into_rgba8();

        let ours = painted(&files, Duration::ZERO);
        for (index, &pixel) in ours.data.iter().enumerate() {
            let place = (index % ours.width, index / ours.width);
            let expected = premultiplied(theirs.get_pixel(place.0 as u32, place.1 as u32).0);
            let is_alike = pixel
                .iter()
                .zip(expected)
                .all(|(ours, theirs)| ours.abs_diff(theirs) <= 4);
            assert!(is_alike, "seed {seed}, at {place:?}: {pixel:?} for {expected:?}");
        }
    }
}

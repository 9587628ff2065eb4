//! Maps from Tiled: what is wall, where things stand, and what is said of a file that is wrong.

use std::io::Write;
use std::rc::Rc;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use madang::check::{self, Budget};
use madang::keys::Key;
use madang::play::progress::Memory;
use madang::screen::Look;
use madang::story::{self, Bundle, Story};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::pictures::{extent, pixels};
use crate::support::images::{BLUE, GREEN, RED, WHITE, png};
use crate::support::player::Player;
use crate::support::{assert_has, context, load, transcript_of};

/// Tile 1 is grass, 2 is water by its class, 3 is wall by its property, and 4 by its collision shape. That of 5 is a corner.
const TILESET: &str = r#"<tileset firstgid="1" name="land" tilewidth="16" tileheight="16"><image source="../land.png"/>
<tile id="1" type="water"/><tile id="2"><properties><property name="Wall" type="bool" value="true"/></properties></tile>
<tile id="3"><objectgroup><object x="2" y="2" width="12" height="12"/></objectgroup></tile>
<tile id="4"><objectgroup><object x="0" y="0" width="4" height="4"/></objectgroup></tile></tileset>"#;
const START: &str = r#"<objectgroup><object name="start" x="8" y="8"/><object name="exit" x="0" y="16" width="16" height="16"/></objectgroup>"#;

pub(super) fn packed(bytes: &[u8], compression: &str) -> String {
    let packed = match compression {
        "zlib" => {
            let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
            encoder.write_all(bytes).unwrap();
            encoder.finish().unwrap()
        }
        "gzip" => {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
            encoder.write_all(bytes).unwrap();
            encoder.finish().unwrap()
        }
        "zstd" => compress_to_vec(bytes, CompressionLevel::Fastest),
        _ => bytes.to_vec(),
    };
    base64::engine::general_purpose::STANDARD.encode(packed)
}

/// A layer of 6×2 cells, whose second row is empty unless it is the ground.
fn layer(name: &str, keys: &str, first_row: &str) -> String {
    let second_row = if name == "Ground" { "1,1,1,1,1,1" } else { "0,0,0,0,0,0" };
    format!(
        "<layer name=\"{name}\" width=\"6\" height=\"2\" {keys}><data encoding=\"csv\">{first_row},\n{second_row}</data></layer>\n"
    )
}

fn tmx(layers: &str) -> String {
    format!(
        "<map orientation=\"orthogonal\" width=\"6\" height=\"2\" tilewidth=\"16\" tileheight=\"16\">\n{TILESET}\n{layers}{START}</map>"
    )
}

fn meadow(more_layers: &str) -> String {
    tmx(&(layer("Ground", "", "1,1,1,1,1,1") + more_layers))
}

fn files(tmx: impl Into<Vec<u8>>, keys: &str, things: &str) -> Bundle {
    let yaml = format!(
        "story: {{title: T, start: a}}\nendings: {{out: Out}}\nevents: {{a: [walk: m, end: out]}}
maps:\n  m:\n    tiled: maps/m.tmx\n    things: {{exit: {{text: Exit, leave: true}}, {things}}}\n    {keys}"
    );
    let land = png(80, 16, |x, _| [GREEN, BLUE, RED, WHITE, WHITE][x as usize / 16]);
    Bundle::of(&yaml).with("maps/m.tmx", tmx).with("land.png", land)
}

/// The first row of the map: `#` for wall, `.` for floor, and a thing's initial.
fn first_row(story: &Story) -> String {
    let (_, map) = story.maps.iter().next().unwrap();
    (0..6)
        .map(|x| &*map.tiles[map.grid.tile((x, 0)).unwrap()].glyph)
        .collect()
}

fn objects(keys: &str, objects: &str) -> String {
    format!("<objectgroup {keys}>{objects}</objectgroup>")
}

#[test]
fn walls_come_from_classes_properties_shapes_layers_and_gaps() {
    let water = "tiles: {water: {wall: true}}";
    let ground = |row| layer("Ground", "", row);
    let river = ground("1,2,2,2,2,2");
    for (layers, keys, expected) in [
        (ground("1,2,3,4,5,0"), water, ".###.#"),
        (ground("1,2,3,4,5,0"), "", "..##.#"),
        (ground("3,1,1,1,1,1"), "", "......"),
        (river.clone() + &layer("Bridge", "", "0,0,1,0,0,0"), water, ".#.###"),
        (
            river.clone() + &layer("Bridge", "visible='0'", "0,0,1,0,0,0"),
            water,
            ".#####",
        ),
        (
            river.clone() + &layer("Bridge", "offsetx='16'", "0,0,1,0,0,0"),
            water,
            ".##.##",
        ),
        (
            ground("1,3,1,1,1,1") + &layer("Roofs", "", "0,1,3,0,0,0"),
            "above: [Roofs]",
            ".#....",
        ),
        (
            ground("1,1,1,1,1,1") + &layer("COLLISION", "visible='0'", "0,1,0,0,0,1"),
            "",
            ".#...#",
        ),
        (
            ground("1,1,1,1,1,1")
                + &objects(
                    "name='Walls' visible='0'",
                    "<object x='20' y='0' width='24' height='16'/>",
                ),
            "",
            ".##...",
        ),
        (
            ground("1,1,1,1,1,1")
                + &objects(
                    "",
                    "<object class='Wall' x='50' y='1' width='2' height='2'/><object class='odd' x='16' width='16' height='16'/>",
                ),
            "",
            "...#..",
        ),
        (
            ground("1,1,1,1,1,1")
                + &objects(
                    "",
                    "<object type='water' x='16' y='0'><polygon points='0,0 60,0 0,15'/></object>",
                ),
            water,
            ".##...",
        ),
        (
            ground("1,1,1,1,1,1")
                + &objects(
                    "name='walls'",
                    "<object x='36' y='2'><polyline points='0,0 32,0'/></object>",
                ),
            "",
            "..###.",
        ),
        (
            ground("1,1,1,1,1,1") + &objects("", "<object gid='4' x='64' y='16' width='16' height='16'/>"),
            "",
            "....#.",
        ),
        (
            ground("1,0,0,0,0,0") + "<imagelayer offsetx='16'><image source='../land.png'/></imagelayer>",
            "",
            "......",
        ),
    ] {
        assert_eq!(first_row(&load(&files(tmx(&layers), keys, ""))), expected, "{layers}");
    }
}

#[test]
fn things_stand_where_their_objects_are_even_on_walls() {
    let placed = objects(
        "",
        "<object name='wide' x='14' y='0' width='48' height='16'/><object name='chest' gid='3' x='32' y='16'/><object name='우물' x='90' y='3'/>",
    );
    let story = load(&files(
        tmx(&(layer("Ground", "", "1,1,1,1,1,3") + &placed)),
        "",
        "wide: {text: W, once: true}, chest: {text: C, once: true}, box: {at: chest, text: B}, 우물: {text: 우물}",
    ));
    assert_eq!(first_row(&story), ".wcw.우");
    assert_has(
        &transcript_of(&Rc::default(), story, &["wide", "chest"]),
        &["2) C\n", "2) B\n"],
    );
}

#[test]
fn a_tile_object_is_its_things_picture_and_goes_with_it() {
    let files = files(
        meadow(&objects("", "<object name='chest' gid='3' x='16' y='16'/>")),
        "",
        "chest: {text: C, once: true}",
    );
    let mut player = Player::begin(context(load(&files), Rc::new(Memory::default())), Look::default());
    let ground = extent(&player, GREEN);
    let chest = extent(&player, RED);
    assert_eq!(
        (chest.x - ground.x, chest.y, chest.w),
        (ground.w / 6, ground.y, ground.w / 6)
    );
    player.press(&[Key::Right]);
    assert!(!pixels(&player).concat().contains(&RED));
}

#[test]
fn a_file_as_other_tools_save_it_gives_the_same_map() {
    let clean = tmx(&layer("Ground", "", "1,1,3,1,4,1"));
    let utf16: Vec<u8> = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for variant in [
        format!(
            "\u{feff}<?xml version=\"1.0\"?>\r\n<!DOCTYPE map SYSTEM \"map.dtd\">{}",
            clean.replace('\n', "\r\n")
        )
        .into_bytes(),
        clean.replace("../land.png", "..\\land.png").into_bytes(),
        clean
            .replace(',', " , ")
            .replace("<layer", "<!-- <layer> --><layer")
            .into_bytes(),
        utf16,
    ] {
        assert_eq!(first_row(&load(&files(variant, "", ""))), "..#.#.");
    }
}

#[test]
fn a_mistake_is_one_diagnostic_that_points_at_its_layer_or_object() {
    let sound = meadow("");
    let with_data = |data: String| meadow(&format!("<layer name='Odd' width='6' height='2'>{data}</layer>"));
    let endless = |compression| {
        with_data(format!(
            "<data encoding='base64' compression='{compression}'>{}</data>",
            packed(&vec![0; 4 << 20], compression)
        ))
    };
    for (tmx, keys, expected) in [
        (
            sound.replace("orthogonal", "isometric"),
            "",
            &["isometric", "m.tmx:1:", "Orthogonal"][..],
        ),
        ("{\"width\": 6}".into(), "", &["JSON", "story.yaml", "*.tmx"]),
        (sound[..sound.len() - 30].into(), "", &["not whole XML", "m.tmx"]),
        (
            sound.replace("../land.png", "../../land.png"),
            "",
            &["the tileset `land`", "outside the story's folder"],
        ),
        (
            sound.replace("../land.png", "land.png"),
            "",
            &["no file `maps/land.png`", "m.tmx:2:"],
        ),
        (
            meadow(&layer("Trees", "", "0,9,0,0,0,0")),
            "",
            &["the layer `Trees` has the tile 8 of the tileset `land`"],
        ),
        (
            meadow(&layer("Trees", "", "0,0,0")),
            "",
            &["the layer `Trees` has fewer tiles"],
        ),
        (
            meadow(&layer("Trees", "opacity='lots'", "0,0,0,0,0,0")),
            "",
            &["the layer `Trees` cannot have `lots`"],
        ),
        (
            with_data("<data encoding='base64' compression='zlib'>AAAA</data>".into()),
            "",
            &["the layer `Odd` has damaged data"],
        ),
        (endless("zlib"), "", &["the layer `Odd` has more tiles"]),
        (endless("gzip"), "", &["the layer `Odd` has more tiles"]),
        (endless("zstd"), "", &["the layer `Odd` has more tiles"]),
        (
            sound.replacen("width=\"6\"", "width=\"100000\"", 1),
            "",
            &["error[limit]", "256×256"],
        ),
        (meadow(&"<group>".repeat(100_000)), "", &["error[limit]", "64 deep"]),
        (meadow(&"<group/>".repeat(100)), "", &["error[limit]", "100 layers"]),
        (
            meadow(&objects("", &"<object/>".repeat(10_001))),
            "",
            &["error[limit]", "10,000 objects"],
        ),
        (
            sound.replace("name=\"exit\"", "name=\"Exit\""),
            "",
            &["no object called `exit`", "did you mean `Exit`?"],
        ),
        (
            sound.replace("x=\"0\" y=\"16\"", "x=\"900\""),
            "",
            &["the object `exit` lies outside", "m.tmx"],
        ),
        (
            meadow(&objects("", "<object name='start'/>")),
            "",
            &["two objects are called `start`"],
        ),
        (sound.clone(), "spots: [pier]", &["no object called `pier`"]),
        (sound.clone(), "above: [ground]", &["did you mean `Ground`?"]),
    ] {
        let report = story::load(&files(tmx, keys, "")).unwrap_err().to_string();
        assert_has(&report, expected);
        assert_eq!(report.matches("error[").count(), 1, "{report}");
    }
}

#[test]
fn a_class_that_nothing_has_is_a_warning() {
    let analysis = story::analyze(
        &files(meadow(""), "tiles: {watr: {wall: true}}", ""),
        &mut Default::default(),
    );
    let hints: Vec<_> = analysis.diagnostics.iter().map(|fault| fault.hint.as_deref()).collect();
    assert_eq!(hints, [Some("did you mean `water`?")]);
}

#[test]
fn a_world_in_tiled_gets_the_verdict_of_its_grid_twin() {
    for misplaced in [None, Some(2)] {
        let [grid, tiled] = super::twins::worlds(3, misplaced).map(|files| {
            let story = load(&files);
            let findings = check::explore(&story, Budget::of(&story), &mut |_| {});
            (
                findings.verdict(),
                Vec::from_iter(findings.faults.into_iter().map(|fault| fault.message)),
            )
        });
        assert_eq!(grid.1.is_empty(), misplaced.is_none());
        assert_eq!(grid, tiled);
    }
}

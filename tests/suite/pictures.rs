//! An author's images in half blocks: scaling, translucency, sheets, layouts, foes, and what `check` says of them.

use std::rc::Rc;

use madang::base::text::Color;
use madang::check;
use madang::keys::Key;
use madang::screen::{Look, Rect};
use madang::story::{self, Bundle};

use crate::support::images::{BLACK, BLUE, CLEAR, GREEN, RED, WHITE, png};
use crate::support::player::Player;
use crate::support::{assert_has, context, folder, load, run, tale};

fn bundle(steps: &str, rest: &str, files: &[(&str, Vec<u8>)]) -> Bundle {
    let mut bundle = Bundle::of(&tale(steps, rest));
    for (name, bytes) in files {
        bundle = bundle.with(name, bytes.clone());
    }
    bundle
}

fn play(bundle: &Bundle) -> Player {
    let mut player = Player::begin(
        context(load(bundle), Rc::new(madang::play::progress::Memory::default())),
        Look::default(),
    );
    player.wait(2000);
    player
}

fn with_background(keys: &str, file: Vec<u8>) -> Player {
    let rest = format!("backgrounds: {{b: {{{keys}}}}}");
    play(&bundle(
        "- background: b\n- Look.\n- wait: 60",
        &rest,
        &[("b.png", file)],
    ))
}

/// The screen's half blocks as rows of pixels. A cell of text has none.
pub fn pixels(player: &Player) -> Vec<Vec<[u8; 4]>> {
    let area = player.screen.area();
    let mut rows = vec![Vec::new(); 2 * area.h as usize];
    for y in 0..area.h {
        for x in 0..area.w {
            let (glyph, style) = player.screen.cell(x, y);
            let halves = match glyph.as_str() {
                "▀" => [style.ink, style.paper],
                "▄" => [style.paper, style.ink],
                " " => [style.paper; 2],
                _ => [Color::NONE; 2],
            };
            for (half, color) in halves.into_iter().enumerate() {
                let [red, green, blue] = color.channels();
                rows[2 * y as usize + half].push([red, green, blue, 255]);
            }
        }
    }
    rows
}

/// The smallest rectangle of pixels that holds all those of a colour.
pub fn extent(player: &Player, color: [u8; 4]) -> Rect {
    let mut places = Vec::new();
    for (y, row) in (0..).zip(pixels(player)) {
        places.extend((0..).zip(row).filter(|&(_, pixel)| pixel == color).map(|(x, _)| (x, y)));
    }
    let Some(&(_, top)) = places.first() else {
        return Rect::default();
    };
    let left = places.iter().map(|&(x, _)| x).min().unwrap();
    let right = places.iter().map(|&(x, _)| x).max().unwrap();
    Rect::new(left, top, right - left + 1, places.last().unwrap().1 - top + 1)
}

/// The messages and hints of all that is wrong with a story.
pub fn complaints(bundle: &Bundle) -> Vec<String> {
    let faults = match story::load(bundle) {
        Ok(story) => check::lint(&story),
        Err(rejected) => rejected.faults,
    };
    let faults = faults.into_iter().filter(|fault| fault.code.name() != "unused");
    faults
        .map(|fault| format!("{}: {}; {}", fault.code.name(), fault.message, fault.hint.unwrap()))
        .collect()
}

#[test]
fn every_thin_line_is_still_seen_however_far_a_drawing_shrinks() {
    for factor in [2, 3, 4, 9] {
        let is_line = |x: u32| x % (10 * factor) == 5 * factor + 1;
        let drawing = png(80 * factor, 32 * factor, |x, _| if is_line(x) { BLACK } else { WHITE });
        let row = &pixels(&with_background("art: b.png", drawing))[10];
        for (x, pixel) in row.iter().enumerate() {
            assert!(
                if x % 10 == 5 { pixel[0] < 170 } else { pixel[0] == 255 },
                "{factor}: {pixel:?} at {x}"
            );
        }
    }
}

#[test]
fn a_faint_figure_shows_faintly_over_a_picture_and_over_letters() {
    let files = [
        ("b.png", png(80, 32, |_, _| BLUE)),
        ("ghost.png", png(52, 64, |_, _| [255, 0, 0, 110])),
    ];
    let scene = |art: &str| {
        let rest = format!("backgrounds: {{b: {{art: {art}}}}}\ncharacters: {{ghost: {{art: ghost.png}}}}");
        play(&bundle("- background: b\n- show: ghost\n- Boo.", &rest, &files))
    };
    let [red, _, blue, _] = pixels(&scene("b.png"))[20][40];
    assert!(red.abs_diff(110) <= 1 && blue.abs_diff(145) <= 1, "{red}, {blue}");
    let over_letters = scene("a wall");
    let (x, y) = over_letters.find("a wall");
    assert!(over_letters.screen.cell(x, y).1.paper.channels()[0] > 100);
}

#[test]
fn pixel_art_has_pixels_of_one_size_on_any_screen() {
    let chequers = png(80, 32, |x, y| if (x + y) % 2 == 0 { RED } else { GREEN });
    let mut player = with_background("art: b.png", chequers);
    for (columns, rows, side) in [
        (80, 24, 1),
        (100, 30, 1),
        (120, 36, 2),
        (170, 50, 2),
        (200, 60, 3),
        (240, 56, 3),
    ] {
        let pixels = pixels(player.resize(columns, rows));
        let across = pixels[usize::from(rows) - 6].clone();
        let down: Vec<_> = pixels.iter().map(|row| row[usize::from(columns) / 2]).collect();
        for line in [across, down] {
            let squares = line
                .chunk_by(|a, b| a == b)
                .filter(|run| [RED, GREEN].contains(&run[0]));
            let lengths: Vec<usize> = squares.map(<[_]>::len).collect();
            // Those at the edges may be cropped.
            let inner = &lengths[1..lengths.len() - 1];
            assert!(
                inner.len() > 20 && inner.iter().all(|&length| length == side),
                "{columns}×{rows}: {lengths:?}"
            );
        }
    }
}

#[test]
fn fit_says_whether_a_background_is_cropped_or_has_bars() {
    let shown = |keys: &str, width, height| extent(&with_background(keys, png(width, height, |_, _| RED)), RED);
    assert_eq!(shown("art: b.png", 64, 64), Rect::new(24, 2, 32, 32));
    assert_eq!(shown("art: b.png, fit: cover", 64, 64), Rect::new(0, 2, 80, 32));
    assert_eq!(shown("art: b.png", 160, 80), Rect::new(0, 2, 80, 32));
    assert_eq!(shown("art: b.png, fit: contain", 160, 80), Rect::new(8, 2, 64, 32));
}

#[test]
fn a_full_picture_takes_the_screen_and_has_a_box_only_while_there_is_something_to_read() {
    let mut player = with_background("art: b.png, layout: full, title: Morgue", png(160, 90, |_, _| RED));
    player.sees(&["Look."]).misses("Morgue");
    assert_eq!(extent(&player, RED), Rect::new(0, 0, 80, 34));
    player.press(&[Key::Enter]).misses("Look.").misses("╭");
    assert_eq!(extent(&player, RED), Rect::new(0, 0, 80, 46));
}

/// Two rows of three cells of 4×2 pixels. The left half of each has a colour, and the right half is white.
fn sheet() -> Vec<u8> {
    png(12, 4, |x, y| {
        if x % 4 >= 2 {
            WHITE
        } else {
            [[RED, GREEN, BLACK], [BLACK, BLACK, BLUE]][y as usize / 2][x as usize / 4]
        }
    })
}

#[test]
fn a_part_of_a_sheet_is_a_picture_and_several_are_its_frames() {
    let ends = |player: &Player| [pixels(player)[16][20], pixels(player)[16][60]];
    let cut = |keys: &str| with_background(&format!("art: {{file: b.png, {keys}}}"), sheet());
    assert_eq!(ends(&cut("cell: [4, 2]")), [RED, WHITE]);
    assert_eq!(ends(&cut("cell: [4, 2], at: [2, 1], mirror: true")), [WHITE, BLUE]);
    assert_eq!(extent(&cut("cell: 2, at: [2, 0]"), GREEN), Rect::new(24, 2, 32, 32));
    let mut moving = cut("cell: [4, 2], at: [[1, 0], [2, 1]], fps: 1");
    assert_eq!(
        [ends(&moving)[0], ends(moving.wait(1000))[0], ends(moving.wait(1000))[0]],
        [BLUE, GREEN, BLUE]
    );
}

#[test]
fn a_mistake_in_cutting_a_sheet_is_one_error_that_says_how_to_mend_it() {
    let cases = [
        (
            "file: b.png, cell: 4, at: [3, 0]",
            "[3, 0] is outside the sheet, which has 3×1 cells of 4×4; `at` is [column, row] from 0",
        ),
        (
            "file: b.png, cell: 16",
            "a cell of 16×16 is larger than its sheet, which is 12×4",
        ),
        ("file: b.png, at: [1, 0]", "art with `at` needs a `cell`"),
        ("file: b.png, cell: 0, at: [1, 0]", "type: "),
        ("file: b.png, cell: 4, at: [-1, 0]", "type: "),
        ("file: b.png, cell: 4, at: 2", "type: "),
        ("text: x, mirror: true", "`mirror` is for images"),
    ];
    for (keys, expected) in cases {
        let rest = format!("backgrounds: {{b: {{art: {{{keys}}}}}}}");
        let complaints = complaints(&bundle("- background: b", &rest, &[("b.png", sheet())]));
        assert_eq!(complaints.len(), 1, "{keys}: {complaints:?}");
        assert_has(&complaints[0], &[expected]);
    }
}

#[test]
fn a_boss_keeps_its_size_beside_minions_and_asides_and_is_larger_than_they_are() {
    let battle = |boss: (u32, u32), minion: (u32, u32), enemies: &str, during: &str| {
        let steps = format!("- join: ann\n- {{play: battle, with: {{enemies: [{enemies}]}}, during: [{during}]}}");
        let rest = "characters: {ann: {stats: {hp: 500, speed: 9}, art: '(o_o)'}}\n\
            enemies: {boss: {art: boss.png, stats: {hp: 90}}, wisp: {art: wisp.png, stats: {hp: 5}}}";
        let files = [
            ("boss.png", png(boss.0, boss.1, |_, _| RED)),
            ("wisp.png", png(minion.0, minion.1, |_, _| GREEN)),
        ];
        let mut player = play(&bundle(&steps, rest, &files));
        player.sees(&["boss"]);
        player
    };
    for (boss, minion) in [((32, 28), (18, 24)), ((32, 28), (300, 400)), ((200, 400), (30, 10))] {
        let alone = extent(&battle(boss, minion, "boss", ""), RED);
        assert_eq!(alone.h, 28);
        for enemies in ["boss, wisp", "wisp, boss, wisp", "wisp, wisp, wisp, boss"] {
            let mut player = battle(boss, minion, enemies, "{aside: true, then: [ann: Look out!]}");
            player.sees(&["Look out!"]);
            let seen = extent(&player, RED);
            assert_eq!((seen.w, seen.y), (alone.w, alone.y), "{enemies}");
            assert!((4..=20).contains(&extent(&player, GREEN).h), "{enemies}");
        }
    }
}

#[test]
fn check_warns_of_a_picture_that_would_show_as_nothing_and_of_no_other() {
    let about = |section: &str, file: Vec<u8>| {
        complaints(&bundle(
            "- x",
            &format!("{section}: {{b: {{art: b.png}}}}"),
            &[("b.png", file)],
        ))
    };
    let line = |color| png(320, 128, move |x, _| if x == 100 { color } else { CLEAR });
    assert_has(
        &about("characters", png(9, 9, |_, _| [255, 255, 255, 6])).concat(),
        &["picture: this picture is transparent"],
    );
    assert_has(
        &about("backgrounds", line(BLACK)).concat(),
        &["picture: ", "the colour of the screen behind it"],
    );
    let speck = png(
        1200,
        1200,
        |x, y| if (x, y) == (9, 9) { [255, 255, 255, 100] } else { CLEAR },
    );
    assert_has(&about("characters", speck).concat(), &["picture: ", "so fine"]);
    for file in [
        line(WHITE),
        png(9, 9, |_, _| [200, 220, 255, 110]),
        png(9, 9, |_, _| BLACK),
    ] {
        assert_eq!(about("backgrounds", file), [""; 0]);
    }
}

#[test]
fn check_says_when_a_sprite_is_a_whole_sheet() {
    let about = |art: &str, file| {
        complaints(&bundle(
            "- x",
            &format!("characters: {{a: {{sprite: {art}}}}}"),
            &[("a.png", file)],
        ))
    };
    let figures = || {
        png(48, 96, |x, y| {
            if (3..13).contains(&(x % 16)) && y % 24 > 2 {
                RED
            } else {
                CLEAR
            }
        })
    };
    assert_has(
        &about("a.png", figures()).concat(),
        &["a sheet of 3×4 figures", "cell: [16, 24]"],
    );
    assert_eq!(about("{file: a.png, cell: [16, 24]}", figures()), [""; 0]);
    assert_eq!(
        about(
            "a.png",
            png(48, 96, |x, _| if (9..39).contains(&x) { RED } else { CLEAR })
        ),
        [""; 0]
    );
}

#[test]
fn play_refuses_an_image_that_is_cut_short_and_check_finds_damage_inside_one() {
    let folder = folder(&tale("- background: b\n- Look.", "backgrounds: {b: {art: b.png}}"));
    let whole = png(40, 40, |x, y| [x as u8, y as u8, (x * y) as u8, 255]);
    std::fs::write(folder.path().join("b.png"), &whole[..whole.len() - 40]).unwrap();
    assert_has(
        &run(folder.path(), &["play", "."], "").2,
        &["`b.png` is not a whole", "cut short"],
    );
    let mut damaged = whole;
    damaged[100..140].fill(7);
    std::fs::write(folder.path().join("b.png"), damaged).unwrap();
    assert_has(&run(folder.path(), &["check", "."], "").2, &["`b.png` is not a whole"]);
    assert_has(&run(folder.path(), &["play", "."], "").1, &["Look."]);
}

fn game_over(step: &str, backdrop: Vec<u8>) -> Player {
    let steps = format!("- background: b\n- {step}");
    let rest = "backgrounds: {b: {art: b.png}}\nitems: {bun: {name: Bun, price: 1}}";
    play(&bundle(&steps, rest, &[("b.png", backdrop)]))
}

fn is_reddish([red, _, blue, _]: [u8; 4]) -> bool {
    red > blue.saturating_add(30)
}

#[test]
fn an_upright_game_shows_more_than_the_middle_of_its_backdrop() {
    let backdrop = png(80, 32, |x, _| if x < 26 { RED } else { BLUE });
    let mut player = game_over("{play: shop, with: {sells: [bun]}}", backdrop);
    player.resize(39, 34).wait(100);
    assert!(is_reddish(pixels(&player)[4][0]));
}

#[test]
fn a_backdrop_hardly_shows_through_the_snakes_board() {
    let mut player = game_over(
        "{play: snake, with: {size: [20, 11]}, lose: Lost.}",
        png(80, 32, |_, _| RED),
    );
    player.press(&[Key::Enter]).wait(3000);
    let pixels = pixels(&player);
    assert!(is_reddish(pixels[18][0]));
    assert!(!is_reddish(pixels[18][50]));
}

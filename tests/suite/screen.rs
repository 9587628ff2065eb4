//! The screen, judged by a real terminal emulator.

use std::time::Duration;

use madang::base::art::{Anchor, Art, Image, Letters, Picture};
use madang::base::text::{Color, Style};
use madang::screen::{Canvas, Depth, Look, Rect, Screen, widgets};
use madang::story::{Bundle, Story};
use proptest::prelude::*;

use crate::support::emulator::Emulator;
use crate::support::{campaign, load};

#[derive(Clone, Debug)]
enum Stroke {
    Text(Rect, String, Style),
    Fill(Rect, Color),
    Boxed(Rect),
    Tint(Rect),
    Caret(Rect),
    /// Numbered rows from this one on, which makes frames that scroll.
    Rows(i32, Color),
}

fn draw(canvas: &mut Canvas, stroke: &Stroke) {
    match stroke {
        Stroke::Text(place, text, style) => {
            // Starting just outside the clip cuts some wide glyphs in half.
            canvas.within(*place).print(place.x - 1, place.y, text, *style);
        }
        Stroke::Fill(place, color) => canvas.fill(*place, *color),
        Stroke::Boxed(place) => {
            widgets::boxed(canvas, *place, "상자");
        }
        Stroke::Tint(place) => canvas.tint(*place, Color::hex(0x102030), 50),
        Stroke::Caret(place) => canvas.caret(Some((place.x, place.y))),
        Stroke::Rows(first, color) => {
            canvas.fill(canvas.area(), *color);
            for y in 1..8 {
                canvas.print(0, y, &"줄".repeat((first + y) as usize), Style::PLAIN);
            }
        }
    }
}

fn draw_all(canvas: &mut Canvas, strokes: &[Stroke]) {
    for stroke in strokes {
        draw(canvas, stroke);
    }
}

fn strokes() -> impl Strategy<Value = Stroke> {
    let place = || (-3..30, -2..10, 0..34, 0..8).prop_map(|(x, y, w, h)| Rect::new(x, y, w, h));
    let color = || {
        prop_oneof![
            Just(Color::NONE),
            any::<u8>().prop_map(Color::indexed),
            any::<u32>().prop_map(Color::hex)
        ]
    };
    let style = (color(), color(), 0..32u8).prop_map(|(ink, paper, marks)| Style { ink, paper, marks });
    let glyphs = [
        "a",
        "b",
        " ",
        "한",
        "글",
        "世",
        "★",
        "👍",
        "❤\u{fe0f}",
        "👨‍👩‍👧",
        "🤷‍♀️",
        "🇰🇷",
        "e\u{301}",
        "\u{1112}\u{1161}\u{11ab}",
        "\x1b[31m",
        "\n",
        "\u{9b}",
        "\u{200b}",
    ];
    let text = prop::collection::vec(prop::sample::select(glyphs.to_vec()), 0..14).prop_map(|glyphs| glyphs.concat());
    let paper = prop::sample::select(vec![Color::NONE, Color::indexed(4)]);
    prop_oneof![
        6 => (place(), text, style).prop_map(|(place, text, style)| Stroke::Text(place, text, style)),
        2 => (place(), color()).prop_map(|(place, color)| Stroke::Fill(place, color)),
        2 => place().prop_map(Stroke::Boxed),
        1 => place().prop_map(Stroke::Tint),
        1 => place().prop_map(Stroke::Caret),
        2 => (0..5, paper).prop_map(|(first, color)| Stroke::Rows(first, color)),
    ]
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::with_cases(500)
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_emulator_fed_our_bytes_shows_exactly_our_buffer(
        frames in prop::collection::vec((any::<bool>(), prop::collection::vec(strokes(), 0..6)), 1..8),
        depth in prop::sample::select(vec![Depth::True, Depth::Indexed, Depth::Basic, Depth::None]),
        erases_in_color: bool,
    ) {
        let mut screen = Screen::new(30, 9, Look { depth, ascii: false, erases_in_color });
        let mut emulator = Emulator::taken(30, 9);
        let mut picture = Vec::new();
        for (afresh, strokes) in frames {
            if afresh {
                picture.clear();
            }
            picture.extend(strokes);
            emulator.feed(screen.frame(|canvas| draw_all(canvas, &picture)));
            emulator.assert_shows(&screen);
            prop_assert_eq!(screen.frame(|canvas| draw_all(canvas, &picture)), b"");
        }
    }
}

fn rows(columns: u16, rows: u16, look: Look, draw: impl FnOnce(&mut Canvas)) -> Vec<String> {
    let mut screen = Screen::new(columns, rows, look);
    screen.frame(draw);
    screen.rows()
}

/// The bytes of a frame that has only some text in its first row.
fn frame_with(screen: &mut Screen, x: i32, text: &str, style: Style) -> Vec<u8> {
    let draw = |canvas: &mut Canvas| {
        canvas.print(x, 0, text, style);
    };
    screen.frame(draw).to_vec()
}

/// The bytes of a frame that has only a picture, in its middle.
fn frame_with_art(screen: &mut Screen, art: &Art) -> Vec<u8> {
    let draw = |canvas: &mut Canvas| {
        art.draw(canvas, canvas.area(), Anchor::Center, Duration::ZERO);
    };
    screen.frame(draw).to_vec()
}

#[test]
fn one_more_letter_costs_only_its_own_bytes() {
    let mut screen = Screen::new(80, 24, Look::default());
    let mut show = |text| frame_with(&mut screen, 3, text, Style::ink(Color::hex(0xabcdef)));
    show("a");
    show("ab");
    assert_eq!([show("abc"), show("abc한")], ["c".as_bytes(), "한".as_bytes()]);
}

#[test]
fn writing_over_half_a_wide_glyph_blanks_the_other_half() {
    let drawn = rows(7, 1, Look::default(), |canvas| {
        canvas.print(0, 0, "가나다라", Style::PLAIN);
        canvas.print(1, 0, "xy", Style::PLAIN);
    });
    assert_eq!(drawn, [" xy 다"]);
}

#[test]
fn an_erase_never_stops_in_the_middle_of_a_wide_glyph() {
    let mut screen = Screen::new(20, 1, Look::default());
    frame_with(&mut screen, 0, "aaaaaaaaaaaa한", Style::PLAIN);
    assert_eq!(
        frame_with(&mut screen, 13, "b", Style::PLAIN),
        b"\x1b[H\x1b[12X\x1b[12C b"
    );
}

#[test]
fn a_wide_glyph_cut_in_half_by_a_shrinking_window_leaves_no_hole() {
    let mut screen = Screen::new(5, 1, Look::default());
    let mut emulator = Emulator::taken(6, 1);
    emulator.feed("가나다".as_bytes());
    emulator.resize(5, 1);
    emulator.feed(screen.frame(|canvas| canvas.repeat(canvas.area(), '#', Style::PLAIN)));
    assert_eq!(emulator.text(), "#####\n");
}

#[test]
fn the_bottom_right_cell_does_not_scroll_and_nothing_fits_on_no_screen() {
    let mut screen = Screen::new(4, 2, Look::default());
    let mut emulator = Emulator::taken(4, 2);
    emulator.feed(screen.frame(|canvas| canvas.repeat(canvas.area(), '#', Style::PLAIN)));
    assert_eq!(emulator.text(), "####\n####\n");
    let drawn = rows(0, 0, Look::default(), |canvas| {
        widgets::boxed(canvas, Rect::new(0, 0, 9, 3), "가");
    });
    assert!(drawn.is_empty());
}

#[test]
fn without_colour_bold_and_reverse_remain() {
    let colorless = Look {
        depth: Depth::None,
        ..Look::default()
    };
    let style = Style::ink(Color::indexed(1)).with(Style::BOLD | Style::REVERSE);
    let bytes = frame_with(&mut Screen::new(1, 1, colorless), 0, "x", style);
    assert!(bytes.ends_with(b"\x1b[0;1;7mx"), "{bytes:?}");
}

#[test]
fn ascii_replaces_symbols_and_keeps_letters() {
    let ascii = Look {
        ascii: true,
        ..Look::default()
    };
    let drawn = rows(16, 3, ascii, |canvas| {
        let inside = widgets::boxed(canvas, canvas.area(), "");
        canvas.left(inside, "★▶…█ é 한글", Style::PLAIN);
    });
    assert_eq!(drawn, ["+--------------+", "| *>.# é 한글  |", "+--------------+"]);
}

#[test]
fn an_image_is_scaled_into_half_blocks_and_keeps_its_transparency() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 2, 2);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&[[255, 0, 0, 255], [0; 4], [0, 0, 255, 255], [0, 255, 0, 255]].concat())
        .unwrap();
    let art = Art::still(Picture::Image(Image::read(&bytes).unwrap().into()));
    let behind = Color::hex(0x111111);
    let mut screen = Screen::new(4, 1, Look::default());
    screen.frame(|canvas| {
        canvas.fill(canvas.area(), behind);
        art.draw(canvas, canvas.area(), Anchor::Center, Duration::ZERO);
    });
    assert_eq!(screen.rows(), [" ▀▀"]);
    assert_eq!(
        screen.cell(1, 0).1,
        Style::ink(Color::hex(0xff0000)).on(Color::hex(0x0000ff))
    );
    assert_eq!(screen.cell(2, 0).1, Style::ink(behind).on(Color::hex(0x00ff00)));
    assert!(Image::read(&bytes[..bytes.len() / 2]).is_err());
}

#[test]
fn the_campaign_looks_the_same_with_its_images_read_only_when_drawn() {
    let unchecked = Bundle {
        is_vouched_for: true,
        ..madang::host::campaign()
    };
    assert_eq!(frames_of_all_art(&load(&unchecked)), frames_of_all_art(&campaign()));
}

fn frames_of_all_art(story: &Story) -> Vec<Vec<u8>> {
    let mut screen = Screen::new(40, 8, Look::default());
    let mut frames = Vec::new();
    for (_, art) in story.catalog.art.iter() {
        frames.push(frame_with_art(&mut screen, art));
    }
    frames
}

#[test]
fn ansi_art_keeps_its_colours_and_may_do_nothing_else() {
    let art = Art::still(Picture::Letters(
        Letters::from_ansi("\x1b[1;31ma\x1b[38;5;99;48;2;1;2;3m한\nb")
            .unwrap()
            .into(),
    ));
    let mut screen = Screen::new(3, 2, Look::default());
    frame_with_art(&mut screen, &art);
    assert_eq!(screen.rows(), ["a한", "b"]);
    assert_eq!(
        [screen.cell(0, 0).1, screen.cell(0, 1).1],
        [
            Style::ink(Color::indexed(1)).bold(),
            Style::ink(Color::indexed(99)).on(Color::hex(0x010203)).bold()
        ]
    );
    let shown = |art| Letters::from_ansi(art).unwrap().rows().collect::<String>();
    assert_eq!(["x\x1b[2Jam", "a\x1b]0;title\x07m", "am\x1b"].map(shown), ["am"; 3]);
}

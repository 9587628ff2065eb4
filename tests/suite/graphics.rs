//! True pictures in each protocol: what a terminal shows of them, and what is not sent again.

use std::time::Duration;

use image::RgbaImage;
use madang::base::art::{Anchor, Art};
use madang::base::text::{Color, Style};
use madang::rules::world::Dice;
use madang::screen::{Canvas, CellSize, Graphics, Look, PictureEffect, Protocol, Rect, Screen};

use crate::support::graphics_terminal::GraphicsTerminal;
use crate::support::images::{BLUE, CLEAR, GREEN, RED, art, painting, png};
use crate::support::runs;

const PROTOCOLS: [Protocol; 3] = [Protocol::Kitty, Protocol::Sixel(256), Protocol::Iterm2];
/// Its height is odd and no multiple of six, as in many terminals.
const CELL: CellSize = CellSize { width: 4, height: 7 };
const PAPER: Color = Color::hex(0x204060);
/// The screen above its last row.
const STAGE: Rect = Rect {
    x: 0,
    y: 0,
    w: 20,
    h: 8,
};

/// A screen of 20×9 cells, and the terminal that it draws on.
struct Wired {
    screen: Screen,
    terminal: GraphicsTerminal,
}

impl Wired {
    fn new(protocol: Protocol) -> Self {
        Self {
            screen: Screen::with_graphics(20, 9, Look::default(), Some(Graphics { protocol, cell: CELL })),
            terminal: GraphicsTerminal::new(20, 9, CELL),
        }
    }

    /// Shows a frame, and gives its bytes.
    fn show(&mut self, draw: impl FnOnce(&mut Canvas)) -> Vec<u8> {
        let bytes = self.screen.frame(|canvas| {
            canvas.fill(canvas.area(), PAPER);
            draw(&mut canvas.within(STAGE));
        });
        self.terminal.feed(bytes);
        bytes.to_vec()
    }
}

fn draw(canvas: &mut Canvas, art: &Art, area: Rect, anchor: Anchor) {
    art.draw(canvas, area, anchor, Duration::ZERO);
}

/// The greatest difference between two screens in any channel, and the mean one.
fn differences(seen: &RgbaImage, wanted: &RgbaImage) -> (u8, f64) {
    let apart: Vec<u8> = seen.iter().zip(wanted.iter()).map(|(a, b)| a.abs_diff(*b)).collect();
    let sum: f64 = apart.iter().copied().map(f64::from).sum();
    (apart.iter().copied().max().unwrap(), sum / apart.len() as f64)
}

#[test]
fn a_painting_at_the_size_of_the_screen_arrives_as_it_was_drawn() {
    let file = painting(80, 56);
    let source = image::load_from_memory(&file).unwrap().into_rgba8();
    for protocol in PROTOCOLS {
        let mut wired = Wired::new(protocol);
        wired.show(|canvas| draw(canvas, &art(&file), STAGE, Anchor::Center));
        let seen = image::imageops::crop_imm(&wired.terminal.pixels(), 0, 0, 80, 56).to_image();
        let (greatest, mean) = differences(&seen, &source);
        if protocol == Protocol::Sixel(256) {
            assert!(greatest <= 24 && mean < 3.0, "{greatest}, {mean}");
        } else {
            assert_eq!(greatest, 0, "{protocol:?}");
        }
    }
}

#[test]
fn pixel_art_is_enlarged_by_a_whole_factor_and_a_ghost_lets_it_show_through() {
    let stripes = art(&png(15, 10, |x, _| if x % 2 == 0 { RED } else { BLUE }));
    let ghost = art(&png(1, 1, |_, _| [0, 255, 0, 102]));
    for protocol in PROTOCOLS {
        let mut wired = Wired::new(protocol);
        wired.show(|canvas| {
            draw(canvas, &stripes, STAGE, Anchor::Center);
            draw(canvas, &ghost, STAGE.row(4), Anchor::Fill);
        });
        let seen = wired.terminal.pixels();
        let row: Vec<_> = (2..77).map(|x| seen.get_pixel(x, 10).0).collect();
        let runs: Vec<_> = row.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect();
        assert_eq!(runs, [(RED, 5), (BLUE, 5)].repeat(8)[..15], "{protocol:?}");
        assert_eq!(seen.get_pixel(3, 30).0, [153, 102, 0, 255], "{protocol:?}");
    }
}

/// Draws a few pictures, tints, boxes and words, at places that the dice pick.
fn draw_at_random(canvas: &mut Canvas, pictures: &[Art], dice: &mut Dice) {
    for _ in 0..dice.between(0, 6) {
        let [x, y, w, h] = [(-4, 18), (-2, 7), (1, 50), (1, 9)].map(|(low, high)| dice.between(low, high) as i32);
        let area = Rect::new(x, y, w, h);
        match dice.between(0, 6) {
            0 => canvas.fill(Rect { w: w / 4, ..area }, Color::hex(0x402010)),
            1 => _ = canvas.print(x, y, "한a b", Style::PLAIN),
            2 => canvas.tint(area, Color::hex(0xffffff), 40),
            _ => {
                let effect = PictureEffect {
                    opacity_percent: dice.pick(&[100, 100, 60]).unwrap(),
                    ..PictureEffect::tinted(PAPER, dice.pick(&[0, 30]).unwrap())
                };
                let picture = &pictures[dice.between(0, pictures.len() as i64 - 1) as usize];
                let anchor = dice.pick(&[Anchor::Fill, Anchor::Crop, Anchor::Bottom]).unwrap();
                draw(&mut canvas.with_effect(effect), picture, area, anchor);
            }
        }
    }
}

#[test]
fn after_any_frames_each_protocol_shows_what_a_fresh_terminal_would() {
    let pictures = [
        art(&png(2, 2, |x, y| [RED, GREEN, BLUE, RED][(x + 2 * y) as usize])),
        art(&png(3, 3, |x, y| if x == y { GREEN } else { CLEAR })),
        art(&png(1, 2, |_, y| [200, 200, 0, 60 + 120 * y as u8])),
    ];
    let mut with_pictures = 0;
    for seed in 0..runs(12) {
        let mut terminals = PROTOCOLS.map(Wired::new);
        for frame in 0..6 {
            // Every other frame adds to the one before, so that most of the screen stays as it is.
            let draw_frame = |canvas: &mut Canvas| {
                for part in frame / 2 * 2..=frame {
                    draw_at_random(canvas, &pictures, &mut Dice::seeded(seed * 10 + part));
                }
            };
            let mut fresh = Wired::new(Protocol::Iterm2);
            fresh.show(draw_frame);
            with_pictures += fresh.terminal.pictures_received.min(1);
            let wanted = fresh.terminal.pixels();
            for (wired, protocol) in terminals.iter_mut().zip(PROTOCOLS) {
                wired.show(draw_frame);
                let (greatest, _) = differences(&wired.terminal.pixels(), &wanted);
                assert!(
                    greatest <= 8,
                    "{protocol:?} is {greatest} off in frame {frame} of seed {seed}"
                );
                assert_eq!(wired.show(draw_frame), b"");
            }
        }
    }
    assert!(with_pictures as u64 > 3 * runs(12));
}

#[test]
fn a_typed_letter_sends_no_picture() {
    let backdrop = art(&painting(40, 28));
    for protocol in PROTOCOLS {
        let mut wired = Wired::new(protocol);
        let mut show = |text: &str| {
            wired.show(|canvas| {
                draw(canvas, &backdrop, STAGE, Anchor::Crop);
                canvas.fill(Rect::new(2, 5, 16, 2), PAPER);
                canvas.print(3, 5, text, Style::PLAIN);
            })
        };
        show("a");
        show("ab");
        assert_eq!(show("ab한"), "한".as_bytes(), "{protocol:?}");
    }
}

#[test]
fn with_kitty_a_picture_is_moved_and_dimmed_without_being_sent_again() {
    let backdrop = art(&painting(80, 56));
    let figure = art(&png(8, 14, |x, y| if x > y { CLEAR } else { RED }));
    let mut wired = Wired::new(Protocol::Kitty);
    let mut show = |x: i32, dimming: i32| {
        let bytes = wired.show(|canvas| {
            draw(canvas, &backdrop, STAGE.moved(x % 2, 0), Anchor::Center);
            draw(canvas, &figure, Rect::new(x, 2, 6, 6), Anchor::Bottom);
            canvas.tint(STAGE, PAPER, dimming);
        });
        (wired.terminal.pictures_received, bytes.len())
    };
    assert_eq!(show(-3, 0).0, 2);
    for x in [-2, 5, 18] {
        let (received, bytes) = show(x, 0);
        assert!(received == 2 && bytes < 400, "{received} pictures, {bytes} bytes");
    }
    // The third is the veil of one colour.
    assert_eq!(show(5, 50).0, 3);
}

#[test]
fn a_map_far_larger_than_the_screen_is_made_only_where_it_shows_and_has_no_seams() {
    let ground = art(&png(64, 2, |x, _| [x as u8 * 4, 0, 0, 255]));
    let mut wired = Wired::new(Protocol::Kitty);
    wired.show(|canvas| draw(canvas, &ground, Rect::new(-1270, -5000, 2560, 10_000), Anchor::Fill));
    assert!(wired.terminal.pictures_received <= 4);
    let seen = wired.terminal.pixels();
    assert_eq!([0, 39, 40, 79].map(|x| seen.get_pixel(x, 55)[0]), [124, 124, 128, 128]);
}

//! A terminal that understands the three picture protocols, written from their specifications and sharing no code with
//! the encoders. As real ones do, it lets text erase painted pixels, and draws kitty's pictures over the text.

use std::collections::{BTreeMap, HashMap};

use alacritty_terminal::index::{Column, Line};
use alacritty_terminal::vte::ansi::Color as TerminalColor;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::{Rgba, RgbaImage};
use madang::base::text::Color;
use madang::screen::CellSize;

use super::emulator::Emulator;

/// Stands in the emulator's cells that hold painted pixels, until text replaces it.
const PAINTED: char = '\u{e000}';

/// The keys and values of one of kitty's commands.
type KittyKeys = HashMap<String, String>;

fn number(keys: &KittyKeys, key: &str) -> u32 {
    keys[key].parse().unwrap()
}

pub struct GraphicsTerminal {
    pub emulator: Emulator,
    cell: CellSize,
    painted: RgbaImage,
    images: HashMap<u32, RgbaImage>,
    /// By image and placement id: the column, the row and the command.
    placements: BTreeMap<(u32, u32), (u32, u32, KittyKeys)>,
    /// The id and the base64 of an image that is still arriving.
    arriving: Option<(u32, String)>,
    /// How many pictures have been sent.
    pub pictures_received: usize,
}

impl GraphicsTerminal {
    pub fn new(columns: u16, rows: u16, cell: CellSize) -> Self {
        Self {
            emulator: Emulator::taken(columns, rows),
            cell,
            painted: RgbaImage::new(
                u32::from(columns) * cell.width as u32,
                u32::from(rows) * cell.height as u32,
            ),
            images: HashMap::new(),
            placements: BTreeMap::new(),
            arriving: None,
            pictures_received: 0,
        }
    }

    /// Takes in bytes that do not end in the middle of a picture.
    pub fn feed(&mut self, bytes: &[u8]) {
        // Within a synchronized update, the emulator would not yet have moved its cursor.
        let text = std::str::from_utf8(bytes).unwrap().replace("\x1b[?2026h", "");
        let mut rest = text.as_str();
        loop {
            let is_picture = |&(at, _): &(usize, &str)| {
                ["\x1b_G", "\x1bP0;1q", "\x1b]1337;File="]
                    .iter()
                    .any(|start| rest[at..].starts_with(start))
            };
            let Some((start, _)) = rest.match_indices("\x1b").find(is_picture) else {
                return self.emulator.feed(rest.as_bytes());
            };
            self.emulator.feed(&rest.as_bytes()[..start]);
            let is_iterm2 = rest[start..].starts_with("\x1b]");
            let (command, after) = rest[start + 1..]
                .split_once(if is_iterm2 { "\x07" } else { "\x1b\\" })
                .unwrap();
            match command.split_at(1) {
                ("_", command) => self.kitty(&command[1..]),
                ("P", command) => self.sixel(&decode_sixel(&command[4..])),
                (_, command) => self.paint(&decode_png(command.split_once(':').unwrap().1)),
            }
            rest = after;
        }
    }

    fn cursor(&self) -> (u32, u32) {
        let point = self.emulator.term.grid().cursor.point;
        (point.column.0 as u32, point.line.0 as u32)
    }

    /// As in Konsole, a last band that reaches into the next row erases the text there.
    fn sixel(&mut self, picture: &RgbaImage) {
        let (column, row) = self.cursor();
        let row_below = row + picture.height() / self.cell.height as u32;
        for x in column..column + picture.width() / self.cell.width as u32 {
            let cell = &mut self.emulator.term.grid_mut()[Line(row_below as i32)][Column(x as usize)];
            if !picture.height().is_multiple_of(6) && cell.c != PAINTED {
                *cell = Default::default();
            }
        }
        self.paint(picture);
    }

    fn paint(&mut self, picture: &RgbaImage) {
        self.pictures_received += 1;
        let (column, row) = self.cursor();
        let width = self.cell.width as u32;
        let height = self.cell.height as u32;
        for (x, y, pixel) in picture.enumerate_pixels() {
            self.painted.put_pixel(column * width + x, row * height + y, *pixel);
        }
        for y in row..row + picture.height() / height {
            for x in column..column + picture.width() / width {
                self.emulator.term.grid_mut()[Line(y as i32)][Column(x as usize)].c = PAINTED;
            }
        }
        // Terminals differ on where this leaves the cursor.
        self.emulator.feed(b"\x1b[3;3H");
    }

    fn kitty(&mut self, command: &str) {
        let (keys, payload) = command.split_once(';').unwrap_or((command, ""));
        let pairs = keys.split(',').map(|pair| pair.split_once('=').unwrap());
        let keys: KittyKeys = pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
        assert!(payload.len() <= 4096);
        let action = keys.get("a").map(String::as_str);
        assert!(
            action == Some("q") || keys["q"] == "2",
            "the terminal would answer {command}"
        );
        match (action, keys.get("d").map(String::as_str)) {
            (Some("q"), _) => {}
            (Some("p"), _) => {
                assert!(self.images.contains_key(&number(&keys, "i")));
                let (column, row) = self.cursor();
                self.placements
                    .insert((number(&keys, "i"), number(&keys, "p")), (column, row, keys));
            }
            (Some("d"), Some("A")) => self.placements.clear(),
            (Some("d"), Some("I")) => assert!(self.images.remove(&number(&keys, "i")).is_some()),
            (Some("d"), _) => assert!(
                self.placements
                    .remove(&(number(&keys, "i"), number(&keys, "p")))
                    .is_some()
            ),
            _ => {
                let (id, mut base64) = self
                    .arriving
                    .take()
                    .unwrap_or_else(|| (number(&keys, "i"), String::new()));
                base64 += payload;
                if keys["m"] == "1" {
                    self.arriving = Some((id, base64));
                } else {
                    self.pictures_received += 1;
                    self.images.insert(id, decode_png(&base64));
                }
            }
        }
    }

    /// What the screen shows, with each cell of text as its background colour and no opacity.
    pub fn pixels(&self) -> RgbaImage {
        let width = self.cell.width as u32;
        let height = self.cell.height as u32;
        let cell_at =
            |x: u32, y: u32| &self.emulator.term.grid()[Line((y / height) as i32)][Column((x / width) as usize)];
        let mut screen = RgbaImage::from_fn(self.painted.width(), self.painted.height(), |x, y| {
            let cell = cell_at(x, y);
            let [red, green, blue] = match cell.bg {
                _ if cell.c == PAINTED => return *self.painted.get_pixel(x, y),
                TerminalColor::Spec(rgb) => [rgb.r, rgb.g, rgb.b],
                TerminalColor::Indexed(index) => Color::indexed(index).channels(),
                TerminalColor::Named(_) => [0; 3],
            };
            Rgba([red, green, blue, 0])
        });
        let mut placements: Vec<_> = self.placements.iter().collect();
        placements.sort_by_key(|(_, (.., keys))| number(keys, "z"));
        for (&(image, _), (column, row, keys)) in placements {
            let [left, top, w, h, columns, rows] = ["x", "y", "w", "h", "c", "r"].map(|key| number(keys, key));
            assert_eq!((w, h), (columns * width, rows * height), "the terminal would scale it");
            let picture = &self.images[&image];
            for y in 0..h {
                for x in 0..w {
                    let screen_x = column * width + x;
                    let screen_y = row * height + y;
                    assert_eq!(cell_at(screen_x, screen_y).c, ' ', "a picture lies over text");
                    blend(
                        screen.get_pixel_mut(screen_x, screen_y),
                        *picture.get_pixel(left + x, top + y),
                    );
                }
            }
        }
        screen
    }
}

fn blend(back: &mut Rgba<u8>, front: Rgba<u8>) {
    let opacity = f32::from(front[3]) / 255.0;
    for channel in 0..3 {
        back[channel] =
            (f32::from(front[channel]) * opacity + f32::from(back[channel]) * (1.0 - opacity)).round() as u8;
    }
    back[3] = 255;
}

fn decode_png(base64: &str) -> RgbaImage {
    image::load_from_memory(&BASE64_STANDARD.decode(base64).unwrap())
        .unwrap()
        .into_rgba8()
}

/// Takes the numbers off the front of a text, which have `;` between them.
fn take_numbers(text: &mut &str) -> Vec<u32> {
    let end = text
        .find(|c: char| !c.is_ascii_digit() && c != ';')
        .unwrap_or(text.len());
    let (numbers, rest) = text.split_at(end);
    *text = rest;
    numbers.split(';').map(|number| number.parse().unwrap()).collect()
}

fn decode_sixel(data: &str) -> RgbaImage {
    let mut rest = data.strip_prefix('"').unwrap();
    let size = take_numbers(&mut rest);
    let mut picture = RgbaImage::new(size[2], size[3]);
    let mut palette = HashMap::new();
    let mut color = Rgba([0; 4]);
    let mut repeats = 1;
    let mut x = 0;
    let mut top = 0;
    while let Some(c) = rest.bytes().next() {
        rest = &rest[1..];
        match c {
            b'#' => match take_numbers(&mut rest)[..] {
                [index] => color = palette[&index],
                [index, 2, red, green, blue] => {
                    palette.insert(
                        index,
                        Rgba([red, green, blue, 100].map(|percent| ((percent * 255 + 50) / 100) as u8)),
                    );
                }
                _ => panic!("not a colour"),
            },
            b'!' => repeats = take_numbers(&mut rest)[0],
            b'$' => x = 0,
            b'-' => {
                x = 0;
                top += 6;
            }
            _ => {
                for _ in 0..std::mem::replace(&mut repeats, 1) {
                    for bit in (0..6).filter(|bit| (c - b'?') >> bit & 1 == 1) {
                        picture.put_pixel(x, top + bit, color);
                    }
                    x += 1;
                }
            }
        }
    }
    picture
}

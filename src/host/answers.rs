//! Asking the terminal how it shows pictures, and reading what it says.
//!
//! Nothing waits for an answer. Answers come in among the keys, whenever they come, and the keyboard's reader takes them
//! out. Each batch of questions ends with one that every terminal answers, which says that the batch is over.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::play::progress::PictureMode;
use crate::screen::{CellSize, Graphics, Protocol};

/// Whether kitty's protocol would take a picture of one pixel; the terminal's name; and its colours for sixel.
pub const ASK_ABILITIES: &[u8] = b"\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[>q\x1b[?1;1;0S";
/// The pixels of a cell, and of all cells.
pub const ASK_SIZES: &[u8] = b"\x1b[16t\x1b[14t";
/// The terminal's primary attributes, which every terminal answers.
pub const ASK_ATTRIBUTES: &[u8] = b"\x1b[c";

/// The attribute that stands for sixel.
const SIXEL_ATTRIBUTE: u32 = 4;
/// The cell of a VT340, which is assumed if a protocol is asked for by name and the terminal tells no size.
const USUAL_CELL: CellSize = CellSize { width: 10, height: 20 };
/// The most pixels that a screen is believed to have: those of an 8K display.
const MAX_SCREEN_PIXELS: i64 = 7680 * 4320;

/// Something that the terminal has said of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only on Unix is the terminal asked"))]
pub enum TerminalAnswer {
    /// It takes kitty's protocol.
    Kitty,
    /// Its name and version.
    Name(String),
    /// The colours that a sixel picture may have.
    SixelColors(u32),
    /// The width and height of a cell.
    CellPixels(u32, u32),
    /// The width and height of all cells.
    ScreenPixels(u32, u32),
    /// Its primary attributes. This ends a batch.
    Attributes { has_sixel: bool },
    /// A refusal, or an answer that is of no use.
    Other,
}

#[cfg_attr(not(unix), allow(dead_code, reason = "only on Unix is the terminal asked"))]
impl TerminalAnswer {
    /// Whether some bytes can only be the start of an answer, and never of a key.
    pub fn is_begun_by(bytes: &[u8]) -> bool {
        matches!(
            bytes,
            [0x1b, b'_', b'G', ..] | [0x1b, b'P', b'>', ..] | [0x1b, b'[', b'?', ..]
        ) || matches!(bytes, [0x1b, b'[', b'4' | b'6', b';', rest @ ..] if rest.iter().all(|byte| b"0123456789;".contains(byte)))
    }

    /// The answer that some bytes are, if they are a whole one.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        if let Some(text) = bytes.strip_prefix(b"\x1b_G") {
            let text = text.strip_suffix(b"\x1b\\")?;
            return Some(if text.ends_with(b";OK") {
                Self::Kitty
            } else {
                Self::Other
            });
        }
        if let Some(text) = bytes.strip_prefix(b"\x1bP>") {
            let name = text.strip_suffix(b"\x1b\\")?;
            return Some(Self::Name(String::from_utf8_lossy(name).to_lowercase()));
        }
        let (&letter, parameters) = bytes.strip_prefix(b"\x1b[")?.split_last()?;
        let is_private = parameters.starts_with(b"?");
        if !letter.is_ascii_alphabetic() || !(is_private || letter == b't') {
            return None;
        }
        let parameters = String::from_utf8_lossy(parameters);
        let numbers = parameters.trim_start_matches('?').split(';');
        let numbers: Vec<u32> = numbers.map(|number| number.parse().unwrap_or(0)).collect();
        Some(match (letter, &numbers[..]) {
            (b'c', [_model, attributes @ ..]) => Self::Attributes {
                has_sixel: attributes.contains(&SIXEL_ATTRIBUTE),
            },
            (b'S', &[1, 0, colors]) => Self::SixelColors(colors),
            (b't', &[6, height, width]) => Self::CellPixels(width, height),
            (b't', &[4, height, width]) => Self::ScreenPixels(width, height),
            _ => Self::Other,
        })
    }
}

/// How many batches of questions the terminal has yet to answer. Its clones share the count.
#[derive(Clone, Default)]
pub struct OwedAnswers(Arc<AtomicUsize>);

impl OwedAnswers {
    pub fn count(&self) -> usize {
        self.0.load(Ordering::SeqCst)
    }

    pub fn add_one(&self) {
        self.0.fetch_add(1, Ordering::SeqCst);
    }

    /// Takes note that the terminal is gone.
    pub fn forgive_all(&self) {
        self.0.store(0, Ordering::SeqCst);
    }

    pub fn take_one(&self) {
        _ = self
            .0
            .fetch_update(Ordering::SeqCst, Ordering::SeqCst, |count| count.checked_sub(1));
    }
}

/// The terminal's columns and rows, and its pixels across and down as the system has them. Any of them may be 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WindowSize {
    pub columns: u16,
    pub rows: u16,
    pub pixels: (u16, u16),
}

/// What the terminal has said so far.
#[derive(Clone, Debug, Default)]
pub struct TerminalAbilities {
    /// Whether it has answered a whole batch.
    pub has_answered: bool,
    name: String,
    has_kitty: bool,
    has_sixel: bool,
    sixel_colors: Option<u32>,
    /// A cell's size as the terminal gives it.
    cell: Option<(u32, u32)>,
    /// A cell's size as it follows from the size of all cells.
    cell_by_division: Option<(u32, u32)>,
}

impl TerminalAbilities {
    pub fn hear(&mut self, answer: TerminalAnswer, size: WindowSize) {
        match answer {
            TerminalAnswer::Kitty => self.has_kitty = true,
            TerminalAnswer::Name(name) => self.name = name,
            TerminalAnswer::SixelColors(colors) => self.sixel_colors = Some(colors),
            TerminalAnswer::CellPixels(width, height) => self.cell = Some((width, height)),
            TerminalAnswer::ScreenPixels(width, height) => self.cell_by_division = divided((width, height), size),
            TerminalAnswer::Attributes { has_sixel } => {
                self.has_sixel = has_sixel;
                self.has_answered = true;
            }
            TerminalAnswer::Other => {}
        }
    }

    /// How true pictures are to be shown, or `None` for half blocks.
    pub fn graphics(&self, mode: PictureMode, size: WindowSize) -> Option<Graphics> {
        let protocol = match mode {
            PictureMode::Auto => {
                return Some(Graphics {
                    protocol: self.best_protocol()?,
                    cell: self.cell_size(size)?,
                });
            }
            PictureMode::Blocks => return None,
            PictureMode::Kitty => Protocol::Kitty,
            PictureMode::Sixel => self.sixel(),
            PictureMode::Iterm2 => Protocol::Iterm2,
        };
        let cell = self.cell_size(size).unwrap_or(USUAL_CELL);
        is_believable(cell, size).then_some(Graphics { protocol, cell })
    }

    fn best_protocol(&self) -> Option<Protocol> {
        let is_called = |names: &[&str]| names.iter().any(|name| self.name.contains(name));
        if !self.has_answered || is_called(&["tmux"]) {
            None
        } else if is_called(&["iterm2", "wezterm"]) {
            // They know kitty's protocol too, but not all of it.
            Some(Protocol::Iterm2)
        } else if self.has_kitty {
            Some(Protocol::Kitty)
        } else {
            self.has_sixel.then(|| self.sixel())
        }
    }

    fn sixel(&self) -> Protocol {
        Protocol::Sixel(self.sixel_colors.unwrap_or(256).clamp(2, 256) as u16)
    }

    /// The system's figure comes last, since some terminals count their padding in it.
    fn cell_size(&self, size: WindowSize) -> Option<CellSize> {
        let of_system = divided((size.pixels.0.into(), size.pixels.1.into()), size);
        let told = [self.cell, self.cell_by_division, of_system].into_iter().flatten();
        let mut cells = told.map(|(width, height)| CellSize {
            width: width.min(1000) as i32,
            height: height.min(1000) as i32,
        });
        cells.find(|&cell| is_believable(cell, size))
    }
}

fn divided((width, height): (u32, u32), size: WindowSize) -> Option<(u32, u32)> {
    Some((
        width.checked_div(size.columns.into())?,
        height.checked_div(size.rows.into())?,
    ))
}

fn is_believable(cell: CellSize, size: WindowSize) -> bool {
    let pixels = i64::from(cell.width * cell.height) * i64::from(size.columns) * i64::from(size.rows);
    (3..=128).contains(&cell.width) && (6..=256).contains(&cell.height) && pixels <= MAX_SCREEN_PIXELS
}

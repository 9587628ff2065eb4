//! The difference between two frames, as few bytes. The cursor and style are remembered from frame to frame.

use unicode_width::UnicodeWidthChar;

use super::grid::{Cell, Clusters, Grid, alike};
use super::{Depth, Look, runs, scroll};
use crate::base::text::{Color, Style};

/// Mode 2026 makes the terminal show a frame all at once. It is sent without asking, since asking swallows keys.
const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
const END_FRAME: &[u8] = b"\x1b[?2026l";
/// Smaller frames arrive in one piece anyway.
const LARGE_FRAME: usize = 512;
/// From this many blanks on, erasing and then moving is shorter than spaces.
pub(super) const LONG_BLANK: usize = 10;

#[derive(Debug)]
pub struct Encoder {
    look: Look,
    out: Vec<u8>,
    scratch: Vec<u8>,
    /// Of the runs in the row that is being sent.
    lengths: Vec<u16>,
    changed: Vec<bool>,
    /// What the terminal's cursor and style are, where known.
    cursor: Option<(usize, i32)>,
    style: Option<Style>,
    caret_shown: bool,
}

impl Encoder {
    /// Autowrap must be off. The cursor is taken to be showing, so that the first frame hides it.
    pub fn new(look: Look) -> Self {
        Self {
            look,
            out: Vec::new(),
            scratch: Vec::new(),
            lengths: Vec::new(),
            changed: Vec::new(),
            cursor: None,
            style: None,
            caret_shown: true,
        }
    }

    pub fn encode(&mut self, shown: &mut Grid, next: &Grid, clusters: &Clusters) -> &[u8] {
        self.out.clear();
        self.out.extend(BEGIN_FRAME);
        let rows = 0..next.area().h;
        self.changed.clear();
        self.changed
            .extend(rows.clone().map(|y| !alike(shown.row(y), next.row(y))));
        let moves_away = self.changed.iter().filter(|&&changed| changed).count() > 1;
        if self.caret_shown && (moves_away || next.caret.is_none()) {
            self.show_caret(false);
        }
        if self.style.is_none() {
            self.erase_right_edge(next);
        }
        if let Some(scroll) = scroll::find(shown, next, &self.changed) {
            self.scroll(&scroll, shown, next);
        }
        for y in rows {
            if self.changed[y as usize] {
                self.row(shown.row(y), next.row(y), y, clusters);
            }
        }
        if let Some((x, y)) = next.caret {
            self.move_to(x as usize, y, &[]);
            self.show_caret(true);
        }
        if self.out.len() < LARGE_FRAME {
            return &self.out[BEGIN_FRAME.len()..];
        }
        self.out.extend(END_FRAME);
        &self.out
    }

    /// A window that has shrunk may hold half of a wide glyph in its last column. Writing over that makes Alacritty
    /// blank the cell before it, and erasing does not.
    fn erase_right_edge(&mut self, grid: &Grid) {
        for y in (0..grid.area().h).filter(|_| grid.area().w > 0) {
            self.move_to(grid.area().w as usize - 1, y, &[]);
            self.count(1, b'X');
        }
    }

    fn show_caret(&mut self, shown: bool) {
        if std::mem::replace(&mut self.caret_shown, shown) != shown {
            self.out.extend(if shown { b"\x1b[?25h" } else { b"\x1b[?25l" });
        }
    }

    fn scroll(&mut self, scroll: &scroll::Scroll, shown: &mut Grid, next: &Grid) {
        let incoming = if scroll.up > 0 {
            scroll.band.end - 1
        } else {
            scroll.band.start
        };
        let blank = Cell {
            paper: next.row(incoming).last().map_or(Color::NONE, |cell| cell.paper),
            ..Cell::BLANK
        };
        self.set_style(blank);
        self.sequence(&[scroll.band.start as usize + 1, scroll.band.end as usize], b'r');
        // Stepping over the edge of the band works everywhere; the Linux console has no sequence for scrolling.
        self.count(incoming as usize + 1, b'H');
        self.out.extend(
            if scroll.up > 0 { "\n" } else { "\x1bM" }
                .repeat(scroll.up.unsigned_abs() as usize)
                .bytes(),
        );
        self.sequence(&[], b'r');
        self.cursor = Some((0, 0));
        scroll.apply(
            shown,
            if self.look.erases_in_color {
                blank
            } else {
                Cell::UNKNOWN
            },
        );
        let exposed = if scroll.up > 0 {
            scroll.band.end - scroll.up..scroll.band.end
        } else {
            scroll.band.start..scroll.band.start - scroll.up
        };
        for y in exposed.filter(|_| blank.paper != Color::NONE) {
            if let Some(end) = shown.row_mut(y).last_mut() {
                *end = Cell::UNKNOWN;
            }
        }
        for y in scroll.band.clone() {
            self.changed[y as usize] = !alike(shown.row(y), next.row(y));
        }
    }

    fn row(&mut self, old: &[Cell], new: &[Cell], y: i32, clusters: &Clusters) {
        // Cells before `spoilt` are sent even if unchanged.
        let (mut x, mut spoilt) = (0, 0);
        runs::measure(old, new, &mut self.lengths);
        while x < new.len() {
            if x >= spoilt {
                let Some(unchanged) = self.lengths[x..].iter().position(|&length| length > 0) else {
                    return;
                };
                x += unchanged;
            }
            let cell = new[x];
            if cell.glyph.is_tail() {
                x += 1;
                continue;
            }
            self.move_to(x, y, new);
            if let Some(pen) = self
                .style
                .as_mut()
                .filter(|pen| pen.marks == 0 && self.look.depth == Depth::True)
            {
                let (length, sent) = runs::encode(&new[x..], &self.lengths[x..], pen, &mut self.scratch);
                if sent > 0 {
                    self.out.extend_from_slice(&self.scratch[..length]);
                    x += sent;
                    self.cursor = (x < new.len()).then_some((x, y));
                    continue;
                }
            }
            self.set_style(cell);
            let tails = new[x + 1..].iter().take_while(|next| next.glyph.is_tail()).count();
            let Some(c) = cell.glyph.char() else {
                let (columns, glyph) = (1 + tails, clusters.text(cell.glyph, &mut [0; 4]).to_owned());
                spoilt = spoilt.max(x + self.cluster(&glyph, (x, y), columns, new.len() - x));
                x += columns;
                continue;
            };
            // Pictures and borders are mostly runs of one cell, which are sent together as far as they have changed.
            let is_due = |at: usize| old[at] != cell || at < spoilt;
            let run = usize::from(self.lengths[x]).max(1);
            if cell.is_blank() {
                let blanks = run + new[x + run..].iter().take_while(|&&other| other == cell).count();
                let blanks = (x..x + blanks).rfind(|&at| is_due(at)).map_or(1, |last| last + 1 - x);
                if let Some(erased) = self.erasable(cell, &old[x..], blanks) {
                    self.count(erased, b'X');
                    x += erased;
                    continue;
                }
            }
            match u8::try_from(c) {
                Ok(byte @ ..0x80) => self.out.resize(self.out.len() + run, byte),
                _ => {
                    for _ in 0..run {
                        self.out.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes());
                    }
                }
            }
            x += run + tails;
            // At the right edge, terminals differ on where the cursor stays.
            self.cursor = (x < new.len()).then_some((x, y));
        }
    }

    /// How many of a run of blanks to erase instead of writing, given what the row shows from there to its end.
    fn erasable(&self, cell: Cell, old: &[Cell], run: usize) -> Option<usize> {
        if run < LONG_BLANK || !self.look.erases_in_color {
            return None;
        }
        // tmux forgets the colour of an erased end of a row when it copies or reflows it, so the last cell is written.
        let run = run.min(old.len() - usize::from(cell.paper != Color::NONE));
        // Nor does tmux clear the right half of a wide glyph whose left half is erased; writing over it does.
        Some(run - usize::from(old.get(run).is_some_and(|next| next.glyph.is_tail()))).filter(|&run| run >= LONG_BLANK)
    }

    /// Terminals disagree on how wide a joined emoji, or one with a variation selector, is. So its cells are blanked
    /// first, in case it is drawn narrower; and this gives the columns it may have covered, in case it is wider.
    fn cluster(&mut self, glyph: &str, (x, y): (usize, i32), columns: usize, room: usize) -> usize {
        self.out.resize(self.out.len() + columns, b' ');
        self.cursor = None;
        self.move_to(x, y, &[]);
        let widest = glyph
            .chars()
            .map(|c| c.width().unwrap_or(0))
            .sum::<usize>()
            .max(columns);
        // With no room to spill into, the later characters would overwrite the first.
        let end = if widest > room {
            glyph.chars().next().map_or(0, char::len_utf8)
        } else {
            glyph.len()
        };
        self.out.extend(&glyph.as_bytes()[..end]);
        self.cursor = None;
        widest + 1
    }

    /// Takes the shortest way to a place. `row` is what that row will show.
    fn move_to(&mut self, x: usize, y: i32, row: &[Cell]) {
        match self.cursor.replace((x, y)) {
            Some(from) if from == (x, y) => {}
            Some((from, on)) if on == y && from < x => match row.get(from..x).filter(|gap| gap.len() < 4) {
                Some(gap) if gap.iter().all(|&cell| self.is_retypable(cell)) => {
                    self.out
                        .extend(gap.iter().filter_map(|cell| cell.glyph.char()).map(|c| c as u8));
                }
                _ => self.count(x - from, b'C'),
            },
            Some((from, on)) if on == y && from - x <= 3 => self.out.extend(&b"\x08\x08\x08"[..from - x]),
            Some((_, on)) if on == y => self.count(x + 1, b'G'),
            Some((_, on)) if on + 1 == y && x == 0 => self.out.extend(b"\r\n"),
            Some((from, on)) if from == x => self.count(on.abs_diff(y) as usize, if on < y { b'B' } else { b'A' }),
            _ if x == 0 => self.count(y as usize + 1, b'H'),
            _ => self.sequence(&[y as usize + 1, x + 1], b'H'),
        }
    }

    /// Whether sending a cell again takes one byte.
    fn is_retypable(&self, cell: Cell) -> bool {
        matches!(cell.glyph.char(), Some(' '..='~')) && self.style == Some(self.style_for(cell))
    }

    #[inline(always)]
    fn style_for(&self, cell: Cell) -> Style {
        let (style, depth) = (cell.style(), self.look.depth);
        let paper = depth.reduce(style.paper);
        match self.style {
            Some(now) if cell.is_blank() && now.marks & (Style::UNDERLINE | Style::REVERSE) == 0 => now.on(paper),
            _ => Style {
                ink: depth.reduce(style.ink),
                paper,
                marks: style.marks,
            },
        }
    }

    fn set_style(&mut self, cell: Cell) {
        let wanted = self.style_for(cell);
        let before = self.style.replace(wanted);
        if before == Some(wanted) {
            return;
        }
        self.out.extend(b"\x1b[");
        let before = before.unwrap_or_else(|| {
            self.parameter(0);
            Style::PLAIN
        });
        if before.marks != wanted.marks {
            self.marks(before.marks, wanted.marks);
        }
        for (from, to, base) in [(before.ink, wanted.ink, 30), (before.paper, wanted.paper, 40)] {
            if from != to {
                self.color(to, base);
            }
        }
        self.finish(b'm');
    }

    fn marks(&mut self, mut marks: u8, wanted: u8) {
        const WEIGHT: u8 = Style::BOLD | Style::DIM;
        for (group, off) in [
            (WEIGHT, 22),
            (Style::ITALIC, 23),
            (Style::UNDERLINE, 24),
            (Style::REVERSE, 27),
        ] {
            if marks & group & !wanted != 0 {
                self.parameter(off);
                marks &= !group;
            }
        }
        for (mark, on) in [
            (Style::BOLD, 1),
            (Style::DIM, 2),
            (Style::ITALIC, 3),
            (Style::UNDERLINE, 4),
            (Style::REVERSE, 7),
        ] {
            if wanted & !marks & mark != 0 {
                self.parameter(on);
            }
        }
    }

    fn color(&mut self, color: Color, base: u8) {
        let mut bytes = [0; runs::COLOR_ROOM];
        let length = runs::write_color(&mut bytes, base, color);
        self.out.extend_from_slice(&bytes[..length]);
    }

    /// A sequence with one number, which is left out if it is 1.
    fn count(&mut self, count: usize, letter: u8) {
        self.sequence(&[count][..usize::from(count != 1)], letter);
    }

    fn sequence(&mut self, numbers: &[usize], letter: u8) {
        self.out.extend(b"\x1b[");
        for &number in numbers {
            self.parameter(number);
        }
        self.finish(letter);
    }

    fn parameter(&mut self, number: usize) {
        let digit = |place: usize| b'0' + (number / place % 10) as u8;
        match number {
            ..10 => self.out.extend_from_slice(&[digit(1), b';']),
            10..100 => self.out.extend_from_slice(&[digit(10), digit(1), b';']),
            100..1000 => self.out.extend_from_slice(&[digit(100), digit(10), digit(1), b';']),
            _ => self
                .out
                .extend_from_slice(&[digit(1000), digit(100), digit(10), digit(1), b';']),
        }
    }

    fn finish(&mut self, letter: u8) {
        self.out.pop_if(|last| *last == b';');
        self.out.push(letter);
    }
}

//! The chart of the routes taken: a box for each chapter, on a line that runs down through the story.

use crate::base::text::common_words::BACK;
use crate::base::text::{self, Style, Styled, theme};
use crate::keys::{Binding, Key};
use crate::screen::Canvas;
use crate::screen::widgets::{self, BOX_MARGINS, Paint, Press, Scroller};
use crate::ui::page::{Navigation, Page};
use crate::ui::routes::{ChartChapter, endings_found, route_chart};
use crate::ui::{Context, words};

const COLUMNS: i32 = 72;
/// A chapter at the side is indented only while that leaves it so many columns.
const LEAST_COLUMNS: i32 = 20;

pub struct RoutesPage {
    chart: Vec<ChartChapter>,
    scroller: Scroller,
}

impl RoutesPage {
    pub fn new(cx: &Context) -> Self {
        Self {
            chart: route_chart(cx),
            scroller: Scroller::default(),
        }
    }
}

impl Page for RoutesPage {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = vec![Binding::shown(&[Key::Esc, Key::Backspace], "Esc", BACK)];
        if self.scroller.overflows() {
            bindings.insert(0, Binding::shown(Scroller::KEYS, "↑↓", words::SCROLL));
        }
        bindings
    }

    fn press(&mut self, press: Press, _: &mut Context) -> Navigation {
        if self.scroller.press(press) {
            Navigation::Stay
        } else {
            Navigation::Close
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        let columns = COLUMNS.min(cx.area.w);
        let mut chart = ChartRows {
            columns: columns - BOX_MARGINS,
            rows: Vec::new(),
        };
        for chapter in &self.chart {
            chart.add_chapter(chapter, "", "");
        }
        chart.add_text("", "", &Styled::new(&format!("\n{}", endings_found(cx)), theme::SOFT));
        let rows = chart.rows.len() as i32;
        let inside = widgets::boxed(canvas, cx.area.centered(columns, rows + 2), cx.say(words::ROUTES));
        self.scroller.draw(canvas, inside, rows, paint, |canvas, whole, _| {
            for (y, row) in (whole.y..).zip(&chart.rows) {
                canvas.print_styled(whole.x, y, row, 0..row.text().len(), theme::TEXT);
            }
        });
    }
}

/// The chart as rows of some width.
struct ChartRows {
    columns: i32,
    rows: Vec<Styled>,
}

/// How many chapters follow from one, counting that one.
fn chapter_count(chapter: &ChartChapter) -> usize {
    1 + chapter.next.iter().map(chapter_count).sum::<usize>()
}

impl ChartRows {
    /// Adds wrapped text, with one prefix of box-drawing characters before its first row and another before the rest.
    fn add_text(&mut self, first_prefix: &str, prefix: &str, text: &Styled) {
        let rows = text::wrap(text.text(), self.columns - text::width(first_prefix));
        for (index, bytes) in rows.into_iter().enumerate() {
            let mut row = Styled::new(if index == 0 { first_prefix } else { prefix }, theme::EDGE);
            for (run_bytes, run) in text.runs(bytes) {
                row = row.and(&text.text()[run_bytes], run.style);
            }
            self.rows.push(row);
        }
    }

    fn add_lines(&mut self, lines: &str) {
        self.rows.push(Styled::new(lines, theme::EDGE));
    }

    /// Adds a chapter's box, whose title has `joint` before it, and all else `indent`.
    fn add_box(&mut self, chapter: &ChartChapter, joint: &str, indent: &str, has_stem: bool) {
        let widest = text::width(&chapter.title).max(text::width(&chapter.tally));
        let inner = widest.min(self.columns - text::width(indent) - BOX_MARGINS).max(1);
        let border = "─".repeat(inner as usize + 1);
        self.add_lines(&format!("{indent}╭─{border}╮"));
        let mut before = joint;
        let contents: [(&str, Style); 2] = [(&chapter.title, theme::ACCENT.bold()), (&chapter.tally, theme::SOFT)];
        for (words, style) in contents.into_iter().filter(|(words, _)| !words.is_empty()) {
            for bytes in text::wrap(words, inner) {
                let words = words[bytes].trim_end();
                let padding = " ".repeat((inner - text::width(words)).max(0) as usize);
                let row = Styled::new(&format!("{before}│ "), theme::EDGE).and(words, style);
                self.rows.push(row.and(&format!("{padding} │"), theme::EDGE));
                before = indent;
            }
        }
        self.add_lines(&format!("{indent}╰{}{border}╯", if has_stem { '┬' } else { '─' }));
    }

    /// Adds a chapter and all that follows it. The longest way on goes straight down, and the others to the side.
    fn add_chapter(&mut self, chapter: &ChartChapter, joint: &str, indent: &str) {
        let trunk = (0..chapter.next.len()).max_by_key(|&index| chapter_count(&chapter.next[index]));
        let mut branches_left = chapter.forks.len() + chapter.exits.len() + chapter.next.len();
        self.add_box(chapter, joint, indent, branches_left > 0);
        // The prefixes of the next branch's first row, and of its other rows.
        let mut branch = |tip: &str| {
            branches_left -= 1;
            let (joint, stem) = if branches_left == 0 {
                ('╰', ' ')
            } else {
                ('├', '│')
            };
            (format!("{indent} {joint}─{tip} "), format!("{indent} {stem}   "))
        };
        for (name, options) in &chapter.forks {
            let (joint, stem) = branch("◆");
            self.add_text(&joint, &stem, &Styled::new(name, theme::MAGIC));
            for option in options {
                self.add_text(&format!("{stem}· "), &format!("{stem}  "), option);
            }
        }
        for exit in &chapter.exits {
            let (joint, stem) = branch("▶");
            self.add_text(&joint, &stem, exit);
        }
        for (index, side) in chapter.next.iter().enumerate() {
            if Some(index) == trunk {
                continue;
            }
            let (joint, stem) = branch("▶");
            if self.columns - text::width(&stem) >= LEAST_COLUMNS {
                self.add_chapter(side, &joint, &stem);
            } else {
                self.add_text(&joint, &stem, &Styled::new(&side.title, theme::SOFT));
                self.add_chapter(side, indent, indent);
            }
        }
        if let Some(trunk) = trunk {
            self.add_lines(&format!("{indent} ▼"));
            self.add_chapter(&chapter.next[trunk], indent, indent);
        }
    }
}

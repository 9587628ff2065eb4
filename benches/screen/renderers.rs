//! Our screen and ratatui's behind one face. Each draws a whole frame from blank, with its most direct calls.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use madang::base::text::{Color, Style};
use madang::screen::{Look, Screen, widgets};
use ratatui::backend::CrosstermBackend;
use ratatui::widgets::{Block, BorderType, Widget};
use ratatui::{Terminal, TerminalOptions, Viewport, layout, style};

use super::workloads::{Frame, OPENING_FRAMES, Setting, Stroke};

/// Something that turns frames into bytes for a terminal.
pub trait Renderer {
    fn new(setting: Setting) -> Self;
    /// Draws, compares and encodes a frame, and passes on its bytes.
    fn show(&mut self, frame: &Frame, send: impl FnOnce(&[u8]));
}

impl Renderer for Screen {
    fn new(setting: Setting) -> Self {
        Screen::new(setting.columns, setting.rows, Look::default())
    }

    fn show(&mut self, frame: &Frame, send: impl FnOnce(&[u8])) {
        send(self.frame(|canvas| {
            for stroke in frame {
                match *stroke {
                    Stroke::Text { x, y, ref text, style } => {
                        canvas.print(x, y, text, style);
                    }
                    Stroke::Border(place) => widgets::border(canvas, place, Style::PLAIN),
                }
            }
        }));
    }
}

/// A terminal that only collects its bytes. Its clones share them.
#[derive(Clone, Default)]
struct Wire(Rc<RefCell<Vec<u8>>>);

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Ratatui {
    terminal: Terminal<CrosstermBackend<Wire>>,
    wire: Wire,
}

fn their_color(color: Color) -> style::Color {
    if color == Color::NONE {
        return style::Color::Reset;
    }
    if let Some(index) = color.index() {
        return style::Color::Indexed(index);
    }
    let [red, green, blue] = color.channels();
    style::Color::Rgb(red, green, blue)
}

/// Bold is the only mark that the workloads use.
fn their_style(ours: Style) -> style::Style {
    let is_bold = ours.marks & Style::BOLD != 0;
    let weight = if is_bold {
        style::Modifier::BOLD
    } else {
        style::Modifier::empty()
    };
    style::Style::new()
        .fg(their_color(ours.ink))
        .bg(their_color(ours.paper))
        .add_modifier(weight)
}

impl Renderer for Ratatui {
    fn new(setting: Setting) -> Self {
        // Otherwise `NO_COLOR` in the environment would change its bytes.
        crossterm::style::force_color_output(true);
        let wire = Wire::default();
        let viewport = Viewport::Fixed(layout::Rect::new(0, 0, setting.columns, setting.rows));
        let terminal = Terminal::with_options(CrosstermBackend::new(wire.clone()), TerminalOptions { viewport });
        Self {
            terminal: terminal.expect("memory can be written to"),
            wire,
        }
    }

    fn show(&mut self, frame: &Frame, send: impl FnOnce(&[u8])) {
        self.wire.0.borrow_mut().clear();
        let drawn = self.terminal.draw(|canvas| {
            for stroke in frame {
                match *stroke {
                    Stroke::Text { x, y, ref text, style } => {
                        canvas
                            .buffer_mut()
                            .set_string(x as u16, y as u16, text, their_style(style));
                    }
                    Stroke::Border(place) => {
                        let place = layout::Rect::new(place.x as u16, place.y as u16, place.w as u16, place.h as u16);
                        Block::bordered()
                            .border_type(BorderType::Rounded)
                            .render(place, canvas.buffer_mut());
                    }
                }
            }
        });
        drawn.expect("memory can be written to");
        send(&self.wire.0.borrow());
    }
}

/// How many bytes a renderer sends for each frame after the opening ones.
pub fn bytes<R: Renderer>(setting: Setting, frames: &[Frame]) -> Vec<usize> {
    let mut renderer = R::new(setting);
    let mut lengths = Vec::new();
    for frame in frames {
        renderer.show(frame, |bytes| lengths.push(bytes.len()));
    }
    lengths.split_off(OPENING_FRAMES)
}

//! Our screen and ratatui's behind one face. Each draws a whole frame from blank, with its most direct calls.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use madang::base::text::{Color, Style};
use madang::screen::{Look, Screen};
use ratatui::backend::CrosstermBackend;
use ratatui::widgets::{Block, BorderType, Widget};
use ratatui::{Terminal, TerminalOptions, Viewport, layout, style};

use super::workloads::{Frame, Setting, Stroke};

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
                    Stroke::Text { x, y, ref text, style } => _ = canvas.print(x, y, text, style),
                    Stroke::Border(place) => madang::screen::widgets::border(canvas, place, Style::PLAIN),
                }
            }
        }));
    }
}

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
    match (color.index(), color.channels()) {
        _ if color == Color::NONE => style::Color::Reset,
        (Some(index), _) => style::Color::Indexed(index),
        (None, [red, green, blue]) => style::Color::Rgb(red, green, blue),
    }
}

impl Renderer for Ratatui {
    fn new(setting: Setting) -> Self {
        // Otherwise `NO_COLOR` in the environment would change its bytes.
        crossterm::style::force_color_output(true);
        let (wire, viewport) = (
            Wire::default(),
            Viewport::Fixed(layout::Rect::new(0, 0, setting.columns, setting.rows)),
        );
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
                        let weight = if style.marks & Style::BOLD == 0 {
                            style::Modifier::empty()
                        } else {
                            style::Modifier::BOLD
                        };
                        let style = style::Style::new()
                            .fg(their_color(style.ink))
                            .bg(their_color(style.paper))
                            .add_modifier(weight);
                        canvas.buffer_mut().set_string(x as u16, y as u16, text, style);
                    }
                    Stroke::Border(place) => Block::bordered().border_type(BorderType::Rounded).render(
                        layout::Rect::new(place.x as u16, place.y as u16, place.w as u16, place.h as u16),
                        canvas.buffer_mut(),
                    ),
                }
            }
        });
        drawn.expect("memory can be written to");
        send(&self.wire.0.borrow());
    }
}

/// The bytes of each frame that counts.
pub fn bytes<R: Renderer>(setting: Setting, frames: &[Frame]) -> Vec<usize> {
    let (mut renderer, mut lengths) = (R::new(setting), Vec::new());
    for frame in frames {
        renderer.show(frame, |bytes| lengths.push(bytes.len()));
    }
    lengths.split_off(2)
}

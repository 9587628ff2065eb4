//! The loop of full-screen play: wait, let the game hear, paint.

use std::io;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::events::{self, HostEvent};
use super::speaker::Speaker;
use super::terminal::{self, Terminal};
use super::{Watch, environment, keyboard};
use crate::keys::{Input, Key};
use crate::screen::Screen;
use crate::ui::{App, Context, Start};

/// The most inputs that are taken between two frames, and that may wait.
const BATCH: usize = 256;

/// Plays until the player leaves, and gives back the context with its game still in it.
pub fn play_fullscreen(cx: Context, start: Start, watch: Option<Watch>) -> (Context, io::Result<()>) {
    let size = terminal::size();
    let mut app = App::new(cx, start, (size.0.into(), size.1.into()));
    // Even after a panic the last whole state is there to be saved. The hook has reported it by now.
    let run = std::panic::AssertUnwindSafe(|| {
        if app.is_over() {
            Ok(())
        } else {
            run(&mut app, size, watch)
        }
    });
    let result = std::panic::catch_unwind(run).unwrap_or_else(|_| {
        Err(io::Error::other(
            "this is a bug in Madang; the game is saved as far as it had come",
        ))
    });
    (app.cx, result)
}

fn run(app: &mut App, size: (u16, u16), watch: Option<Watch>) -> io::Result<()> {
    let (sender, events) = mpsc::sync_channel(BATCH);
    events::watch_signals(sender.clone(), true)?;
    let mut display = Display {
        terminal: Terminal::take()?,
        size,
        screen: None,
    };
    let epoch = Instant::now();
    if let Some(watch) = watch {
        watch.start(sender.clone());
    }
    keyboard::watch_keys(sender);
    let speaker = Speaker::open();
    while !app.is_over() {
        // A write fails only when the terminal is gone, which is a way of leaving.
        let Ok(shown) = display.paint(app) else { break };
        speaker.play(&mut app.cx);
        app.painted(shown.duration_since(epoch));

        let first = match app.deadline() {
            Some(deadline) => events.recv_timeout(deadline.saturating_sub(epoch.elapsed())).ok(),
            None => events.recv().ok(),
        };
        let mut previous_key = None;
        for event in first.into_iter().chain(events.try_iter().take(BATCH)) {
            let key = match event {
                HostEvent::Input(Input::Key(key), _) => Some(key),
                _ => None,
            };
            let is_repeat = key == previous_key;
            previous_key = key;
            match event {
                // Each would wait for the disk, only to do the same again, and keep Ctrl-C waiting too.
                HostEvent::Input(Input::Key(key), _) if is_repeat && app.waits_for_disk(key) => {}
                HostEvent::Suspend | HostEvent::Input(Input::Key(Key::Ctrl('z')), _) => {
                    display = suspend(display, app)?
                }
                HostEvent::Resized | HostEvent::Input(Input::Key(Key::Ctrl('l')), _) => display.screen = None,
                HostEvent::Input(input, at) => app.input(input, at.saturating_duration_since(epoch)),
                HostEvent::Leave => return Ok(()),
                HostEvent::Reloaded(story) => app.reload(story.map(|story| *story)),
                HostEvent::Line(_) | HostEvent::OverlongLine => {}
            }
        }
        display.follow_size(app, epoch.elapsed());
        app.tick(epoch.elapsed());
    }
    Ok(())
}

/// The terminal, and what is known to be on it.
struct Display {
    terminal: Terminal,
    /// Its columns and rows.
    size: (u16, u16),
    /// `None` when nothing is known, so that the next frame is sent whole.
    screen: Option<Screen>,
}

impl Display {
    /// Sends a frame, and gives the time at which the write began. A key from before that time is stale; one from after it
    /// may not be, since the player can answer before the write returns.
    fn paint(&mut self, app: &mut App) -> io::Result<Instant> {
        let is_ascii = app.cx.is_ascii();
        if self
            .screen
            .as_ref()
            .is_some_and(|screen| screen.look().ascii != is_ascii)
        {
            self.screen = None;
        }
        let (columns, rows) = self.size;
        let screen = self
            .screen
            .get_or_insert_with(|| Screen::new(columns, rows, environment::look(is_ascii)));
        let bytes = screen.frame(|canvas| app.draw(canvas));
        let shown = Instant::now();
        self.terminal.set_mouse(app.cx.settings.mouse)?;
        self.terminal.write(bytes)?;
        Ok(shown)
    }

    fn follow_size(&mut self, app: &mut App, now: Duration) {
        let size = terminal::size();
        if size != self.size {
            self.size = size;
            self.screen = None;
        }
        if self.screen.is_none() {
            app.resize((size.0.into(), size.1.into()), now);
        }
    }
}

/// Saves, and gives the terminal to the shell until that continues the game. With no such shell, nothing happens.
fn suspend(display: Display, app: &mut App) -> io::Result<Display> {
    if !events::can_suspend() {
        return Ok(display);
    }
    app.pause();
    if let Some(session) = &mut app.cx.session {
        session.autosave();
    }
    drop(display.terminal);
    events::suspend();
    Ok(Display {
        terminal: Terminal::take()?,
        size: display.size,
        screen: None,
    })
}

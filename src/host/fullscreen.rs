//! The loop of full-screen play: wait, let the game hear, paint.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Instant;

use super::events::{self, Event};
use super::terminal::{self, Terminal};
use super::{Watch, environment};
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

fn run(app: &mut App, mut size: (u16, u16), watch: Option<Watch>) -> io::Result<()> {
    let (sender, events) = mpsc::sync_channel(BATCH);
    events::watch_signals(sender.clone(), true)?;
    let (mut terminal, epoch) = (Terminal::take()?, Instant::now());
    if let Some(watch) = watch {
        watch.start(sender.clone());
    }
    super::keyboard::watch_keys(sender);
    let speaker = super::speaker::Speaker::open();
    // `None` when nothing is known to be on the terminal.
    let mut known: Option<Screen> = None;
    while !app.is_over() {
        let screen = match known.take().filter(|screen| screen.look().ascii == app.cx.is_ascii()) {
            Some(screen) => known.insert(screen),
            None => known.insert(Screen::new(size.0, size.1, environment::look(app.cx.is_ascii()))),
        };
        let bytes = screen.frame(|canvas| app.draw(canvas));
        // A key is stale if it came before the write began, since the player may answer before the write returns.
        let shown = epoch.elapsed();
        // A write fails only when the terminal is gone, which is a way of leaving.
        if terminal
            .set_mouse(app.cx.settings.mouse)
            .and_then(|()| terminal.write(bytes))
            .is_err()
        {
            break;
        }
        speaker.play(&mut app.cx);
        app.painted(shown);

        let first = match app.deadline() {
            Some(deadline) => events.recv_timeout(deadline.saturating_sub(epoch.elapsed())),
            None => events.recv().map_err(RecvTimeoutError::from),
        };
        let mut last = None;
        for event in first.into_iter().chain(events.try_iter().take(BATCH)) {
            let key = if let Event::Input(Input::Key(key), _) = event {
                Some(key)
            } else {
                None
            };
            let is_repeat = std::mem::replace(&mut last, key) == key;
            match event {
                // Each would wait for the disk, only to do the same again, and keep Ctrl-C waiting too.
                Event::Input(Input::Key(key), _) if is_repeat && app.waits_for_disk(key) => {}
                Event::Suspend | Event::Input(Input::Key(Key::Ctrl('z')), _) if !events::can_suspend() => {}
                Event::Suspend | Event::Input(Input::Key(Key::Ctrl('z')), _) => {
                    app.pause();
                    if let Some(session) = &mut app.cx.session {
                        session.autosave();
                    }
                    drop(terminal);
                    events::suspend();
                    (terminal, known) = (Terminal::take()?, None);
                }
                Event::Resized | Event::Input(Input::Key(Key::Ctrl('l')), _) => known = None,
                Event::Input(input, at) => app.input(input, at.saturating_duration_since(epoch)),
                Event::Leave => return Ok(()),
                Event::Reloaded(story) => app.reload(story.map(|story| *story)),
                Event::Line(_) => {}
            }
        }
        if std::mem::replace(&mut size, terminal::size()) != size {
            known = None;
        }
        if known.is_none() {
            app.resize((size.0.into(), size.1.into()), epoch.elapsed());
        }
        app.tick(epoch.elapsed());
    }
    Ok(())
}

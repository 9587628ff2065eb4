//! The loop of full-screen play: wait, let the game hear, paint.

use std::io;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::answers::WindowSize;
use super::display::Display;
use super::events::{self, HostEvent};
use super::speaker::Speaker;
use super::{Watch, keyboard, terminal};
use crate::keys::{Input, Key};
use crate::ui::{App, Context, Start};

/// The most inputs that are taken between two frames, and that may wait.
const BATCH: usize = 256;
/// How often the game's clock moves on while frames are being dropped.
const UNSEEN_TICK: Duration = Duration::from_millis(15);

/// Plays until the player leaves, and gives back the context with its game still in it.
pub fn play_fullscreen(cx: Context, start: Start, watch: Option<Watch>) -> (Context, io::Result<()>) {
    let size = terminal::size();
    let mut app = App::new(cx, start, (size.columns.into(), size.rows.into()));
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

fn run(app: &mut App, size: WindowSize, watch: Option<Watch>) -> io::Result<()> {
    let (sender, events) = mpsc::sync_channel(BATCH);
    events::watch_signals(sender.clone(), true)?;
    let mut display = Display::open(size)?;
    let epoch = Instant::now();
    if let Some(watch) = watch {
        watch.start(sender.clone());
    }
    keyboard::watch_keys(sender, display.owed.clone());
    let speaker = Speaker::open();
    'play: while !app.is_over() {
        let first = if display.is_behind() {
            speaker.play(&mut app.cx);
            events.recv_timeout(UNSEEN_TICK).ok()
        } else {
            // A write fails only when the terminal is gone, which is a way of leaving.
            let Ok(shown) = display.paint(app) else { return Ok(()) };
            speaker.play(&mut app.cx);
            app.painted(shown.duration_since(epoch));
            match app.deadline() {
                Some(deadline) => events.recv_timeout(deadline.saturating_sub(epoch.elapsed())).ok(),
                None => events.recv().ok(),
            }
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
                HostEvent::Suspend | HostEvent::Input(Input::Key(Key::Ctrl('z')), _) => suspend(&mut display, app)?,
                HostEvent::Resized | HostEvent::Input(Input::Key(Key::Ctrl('l')), _) => display.forget_screen(),
                HostEvent::Answer(answer) => display.hear(answer),
                HostEvent::Input(input, at) => app.input(input, at.saturating_duration_since(epoch)),
                HostEvent::Leave => break 'play,
                HostEvent::Reloaded(story) => app.reload(story.map(|story| *story)),
                HostEvent::Line(_) | HostEvent::OverlongLine => {}
            }
        }
        display.follow_size(app, epoch.elapsed());
        app.tick(epoch.elapsed());
    }
    // Closing may take a moment, and progress should not wait for it.
    autosave(app);
    display.close();
    Ok(())
}

fn autosave(app: &mut App) {
    if let Some(session) = &mut app.cx.session
        && app.cx.fault.is_none()
    {
        session.autosave();
    }
}

/// Saves, and gives the terminal to the shell until that continues the game. With no such shell, nothing happens.
fn suspend(display: &mut Display, app: &mut App) -> io::Result<()> {
    if !events::can_suspend() {
        return Ok(());
    }
    app.pause();
    autosave(app);
    display.close();
    events::suspend();
    display.reopen()
}

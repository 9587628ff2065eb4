//! Everything that can wake the game, each from a thread of its own into one channel. So the game's clock never
//! depends on a read returning.

use std::sync::mpsc::SyncSender;
use std::time::Instant;

use super::answers::TerminalAnswer;
use crate::keys::Input;

pub enum HostEvent {
    /// Something that the player did, and when.
    Input(Input, Instant),
    /// Something that the terminal has said of itself.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only on Unix is the terminal asked"))]
    Answer(TerminalAnswer),
    /// A line of plain play.
    Line(String),
    /// A line of plain play that is past the limit.
    OverlongLine,
    /// The story was saved again: as it is now, or what is wrong with it.
    Reloaded(Result<Box<crate::story::Story>, String>),
    /// The terminal may have another size.
    Resized,
    /// The shell wants the terminal for a while.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix suspends"))]
    Suspend,
    /// The game must end: input is over, the terminal is gone, or a signal says so.
    Leave,
}

/// Turns signals into events. Only full-screen play has a terminal to give back before it is suspended.
#[cfg(unix)]
pub fn watch_signals(events: SyncSender<HostEvent>, is_fullscreen: bool) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
    let mut watched = vec![SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ];
    if is_fullscreen {
        watched.extend([SIGTSTP, SIGWINCH]);
    }
    let mut signals = signal_hook::iterator::Signals::new(watched)?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let event = match signal {
                // Past a limit on file sizes, the write fails by itself; the signal must only not kill the game.
                SIGXFSZ => continue,
                SIGTSTP => HostEvent::Suspend,
                SIGWINCH => HostEvent::Resized,
                _ => HostEvent::Leave,
            };
            if events.send(event).is_err() {
                return;
            }
        }
    });
    Ok(())
}

/// Whether there is a shell to continue the game after it has stopped. One that can has put it in a group of its own.
#[cfg(unix)]
pub fn can_suspend() -> bool {
    rustix::process::getsid(None).is_ok_and(|session| session != rustix::process::getpgrp())
}

/// Stops the game until the shell continues it, together with any script that started it and is waiting for it.
#[cfg(unix)]
pub fn suspend() {
    _ = rustix::process::kill_current_process_group(rustix::process::Signal::STOP);
}

#[cfg(not(unix))]
pub fn can_suspend() -> bool {
    false
}

#[cfg(windows)]
pub fn watch_signals(events: SyncSender<HostEvent>, _is_fullscreen: bool) -> std::io::Result<()> {
    super::windows::watch_closing(events)
}

#[cfg(not(unix))]
pub fn suspend() {}

//! Everything that can wake the game, each from a thread of its own into one channel. So the game's clock never
//! depends on a read returning: crossterm blocks on half an escape sequence, and spins for ever on a closed terminal.

use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};

use crate::keys::{Input, Key};

/// Inputs closer together than this were waiting together, and share the time of the first.
const BURST: Duration = Duration::from_millis(1);

pub enum Event {
    /// Something that the player did, and when.
    Input(Input, Instant),
    /// A line of plain play, or `None` for one past the limit.
    Line(Option<String>),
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

/// Reads the terminal.
pub fn watch_keys(events: SyncSender<Event>) {
    thread::spawn(move || {
        let mut burst = None;
        while let Ok(event) = event::read() {
            let at = burst.unwrap_or_else(Instant::now);
            let sent = match event {
                event::Event::Resize(..) => events.send(Event::Resized),
                other => inputs(other).into_iter().try_for_each(|input| events.send(Event::Input(input, at))),
            };
            if sent.is_err() {
                return;
            }
            burst = event::poll(BURST).unwrap_or(false).then_some(at).filter(|at| at.elapsed() < 100 * BURST);
        }
        _ = events.send(Event::Leave);
    });
}

fn inputs(event: event::Event) -> Vec<Input> {
    match event {
        event::Event::Key(key) => keys(key).into_iter().map(Input::Key).collect(),
        event::Event::Paste(text) => vec![Input::Paste(text)],
        event::Event::Mouse(mouse) => Vec::from_iter(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Some(Input::Press(mouse.column.into(), mouse.row.into())),
            MouseEventKind::Up(MouseButton::Left) => Some(Input::Release(mouse.column.into(), mouse.row.into())),
            MouseEventKind::ScrollUp => Some(Input::Wheel(-1)),
            MouseEventKind::ScrollDown => Some(Input::Wheel(1)),
            _ => None,
        }),
        _ => Vec::new(),
    }
}

fn keys(event: KeyEvent) -> Vec<Key> {
    // Windows reports AltGr as both Ctrl and Alt.
    let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release => return Vec::new(),
        KeyCode::Char('h') if held == KeyModifiers::CONTROL => Key::Backspace,
        KeyCode::Char('j' | 'm') if held == KeyModifiers::CONTROL => Key::Enter,
        KeyCode::Char(c) if held == KeyModifiers::CONTROL => Key::Ctrl(c),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(number) => Key::F(number),
        _ => return Vec::new(),
    };
    // Esc and a key in one read look like Alt, which the game has no use for.
    if held == KeyModifiers::ALT && cfg!(unix) { vec![Key::Esc, key] } else { vec![key] }
}

/// Turns signals into events. Only full-screen play has a terminal to give back before it is suspended.
#[cfg(unix)]
pub fn watch_signals(events: SyncSender<Event>, is_fullscreen: bool) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
    let for_terminal = [SIGTSTP, SIGWINCH].into_iter().filter(|_| is_fullscreen);
    let mut signals = signal_hook::iterator::Signals::new(
        [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().chain(for_terminal),
    )?;
    thread::spawn(move || {
        // Past a limit on file sizes, the write fails by itself; the signal must only not kill the game.
        signals.forever().filter(|&signal| signal != SIGXFSZ).try_for_each(|signal| {
            events.send(match signal {
                SIGTSTP => Event::Suspend,
                SIGWINCH => Event::Resized,
                _ => Event::Leave,
            })
        })
    });
    Ok(())
}

/// Notices a closed terminal, even where no SIGHUP comes.
#[cfg(unix)]
pub fn watch_hang_up(events: SyncSender<Event>) {
    use rustix::event::{PollFd, PollFlags, poll};
    thread::spawn(move || {
        let terminal = std::io::stdin();
        let mut watched = [PollFd::new(&terminal, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            _ = events.send(Event::Leave);
        }
    });
}

/// Stops the process until the shell continues it.
#[cfg(unix)]
pub fn suspend() {
    _ = signal_hook::low_level::raise(signal_hook::consts::SIGSTOP);
}

#[cfg(not(unix))]
pub fn watch_signals(_: SyncSender<Event>, _: bool) -> std::io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn watch_hang_up(_: SyncSender<Event>) {}

#[cfg(not(unix))]
pub fn suspend() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_bytes_are_mapped_and_releases_dropped() {
        let ctrl = |c| keys(KeyEvent::new(KeyCode::Char(c), KeyModifiers::CONTROL));
        assert_eq!([ctrl('h'), ctrl('j'), ctrl('c')], [[Key::Backspace], [Key::Enter], [Key::Ctrl('c')]]);
        let enter = |kind| keys(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind));
        assert_eq!([enter(KeyEventKind::Repeat), enter(KeyEventKind::Release)], [vec![Key::Enter], vec![]]);
    }
}

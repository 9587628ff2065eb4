//! Taking the terminal over, and giving it back exactly once on every way out.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once, PoisonError};

use super::answers::WindowSize;
use crate::screen::Protocol;

/// The alternate screen, no cursor; and no autowrap, or the bottom-right cell would scroll.
const ENTER: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?7l";
/// On Windows keys come as records, among which the brackets would be stray characters.
const BRACKET_PASTES: &[u8] = if cfg!(windows) { b"" } else { b"\x1b[?2004h" };
const LEAVE: &[u8] = b"\x1b[?2026l\x1b[?1000l\x1b[?1006l\x1b[?2004l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
/// Clicks and the wheel only; crossterm's own command would report every motion too.
const TAKE_MOUSE: &[u8] = b"\x1b[?1000h\x1b[?1006h";
const RELEASE_MOUSE: &[u8] = b"\x1b[?1000l\x1b[?1006l";

/// Whether the terminal is ours. It is global because the panic hook has to give it back.
static TAKEN: AtomicBool = AtomicBool::new(false);
/// How pictures may have been put on the terminal, and so must be taken off it.
static PICTURES: Mutex<Option<Protocol>> = Mutex::new(None);

/// Notes how pictures are sent from now on, and gives the bytes that take off any earlier ones.
fn change_protocol(protocol: Option<Protocol>) -> &'static [u8] {
    let mut current = PICTURES.lock().unwrap_or_else(PoisonError::into_inner);
    std::mem::replace(&mut *current, protocol).map_or(b"", Protocol::wipe)
}

/// The terminal in raw mode, until this is dropped.
pub struct Terminal {
    out: Box<dyn Write>,
    has_mouse: bool,
}

impl Terminal {
    /// Takes the terminal over.
    pub fn take() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                if !crate::base::panics::is_catching() {
                    give_back();
                    report(panic);
                }
            }));
        });
        let mut terminal = Self {
            out: unbuffered()?,
            has_mouse: false,
        };
        crossterm::terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        terminal.write(&[ENTER, BRACKET_PASTES].concat()).map(|()| terminal)
    }

    /// Sends bytes in one write; none if there are none.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.write_all(bytes).and_then(|()| self.out.flush())
    }

    /// The bytes that must come before a whole new frame, whose pictures are sent by some protocol.
    pub(super) fn start_afresh(&mut self, protocol: Option<Protocol>) -> &'static [u8] {
        change_protocol(protocol)
    }

    /// Asks for the mouse, or lets it go.
    pub(super) fn set_mouse(&mut self, wanted: bool) -> io::Result<()> {
        if self.has_mouse == wanted {
            return Ok(());
        }
        self.has_mouse = wanted;
        #[cfg(windows)]
        if wanted {
            crossterm::execute!(io::stdout(), crossterm::event::EnableMouseCapture)?;
        } else {
            crossterm::execute!(io::stdout(), crossterm::event::DisableMouseCapture)?;
        }
        self.write(if wanted { TAKE_MOUSE } else { RELEASE_MOUSE })
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// The terminal may be gone already, so nothing here can usefully fail.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let bytes = [change_protocol(None), LEAVE].concat();
        _ = unbuffered().and_then(|mut out| out.write_all(&bytes).and_then(|()| out.flush()));
        // This puts back the input mode from before the mouse was taken, which was raw; so it comes first.
        #[cfg(windows)]
        {
            _ = crossterm::execute!(io::stdout(), crossterm::event::DisableMouseCapture);
        }
        _ = crossterm::terminal::disable_raw_mode();
    }
}

/// The standard library's own handle would split a frame at each line feed.
#[cfg(unix)]
fn unbuffered() -> io::Result<Box<dyn Write>> {
    use std::os::fd::AsFd;
    Ok(Box::new(std::fs::File::from(
        io::stdout().as_fd().try_clone_to_owned()?,
    )))
}

#[cfg(not(unix))]
fn unbuffered() -> io::Result<Box<dyn Write>> {
    Ok(Box::new(io::stdout()))
}

/// Its size. That is asked for each time, since resize events get lost.
pub(super) fn size() -> WindowSize {
    // `size` would run `tput` on finding 0×0.
    if let Ok(size) = crossterm::terminal::window_size() {
        return WindowSize {
            columns: size.columns,
            rows: size.rows,
            pixels: (size.width, size.height),
        };
    }
    let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
    WindowSize {
        columns,
        rows,
        pixels: (0, 0),
    }
}

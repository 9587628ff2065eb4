//! What the Windows console does differently.

use std::io;
use std::sync::Mutex;
use std::sync::mpsc::SyncSender;
use std::time::Duration;

use super::events::HostEvent;

/// Whom to tell. The system's callback takes no argument that could carry it.
static GAME: Mutex<Option<SyncSender<HostEvent>>> = Mutex::new(None);

/// Windows ends the program as soon as the handler returns, or else after about this long.
const GRACE: Duration = Duration::from_secs(5);

/// Runs on a thread of the system's when the window is closed, the user signs out, or Ctrl-C is pressed in plain play.
extern "system" fn on_close(_reason: u32) -> i32 {
    let game = GAME.lock().ok().and_then(|game| game.clone());
    let is_heard = game.is_some_and(|game| game.send(HostEvent::Leave).is_ok());
    if is_heard {
        // The game saves and exits meanwhile.
        std::thread::sleep(GRACE);
    }
    is_heard.into()
}

/// Makes closing the window a way of leaving, like any other.
#[expect(
    unsafe_code,
    reason = "the crates that wrap this call return from the handler at once, before a game can save"
)]
pub fn watch_closing(events: SyncSender<HostEvent>) -> io::Result<()> {
    if GAME.lock().is_ok_and(|mut game| game.replace(events).is_some()) {
        return Ok(());
    }
    // SAFETY: the handler is a function of the right type that lives as long as the program, and uses only a mutex.
    let is_set = unsafe { windows_sys::Win32::System::Console::SetConsoleCtrlHandler(Some(on_close), 1) } != 0;
    if is_set {
        Ok(())
    } else {
        Err(io::Error::last_os_error())
    }
}

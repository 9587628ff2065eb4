//! Keys, pastes and clicks, read from the terminal on a thread of their own.

use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use terminput::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind, ScrollDirection};

use super::events::Event;
use crate::keys::{Input, Key};

/// Inputs closer together than this were waiting together, and share the time of the first.
const BURST: Duration = Duration::from_millis(1);

/// Reads the terminal until it is closed.
pub fn watch_keys(events: SyncSender<Event>) {
    std::thread::spawn(move || {
        let (mut reader, mut burst) = (Reader::default(), None);
        while let Some(read) = reader.read() {
            let at = burst.unwrap_or_else(Instant::now);
            if read
                .into_iter()
                .try_for_each(|input| events.send(input.map_or(Event::Resized, |input| Event::Input(input, at))))
                .is_err()
            {
                return;
            }
            burst = Reader::has_more(BURST)
                .then_some(at)
                .filter(|at| at.elapsed() < 100 * BURST);
        }
        _ = events.send(Event::Leave);
    });
}

/// The bytes of a sequence that is not whole yet. They are read here, not by crossterm, which would wait for ever for
/// the end of a paste that was cut off.
#[cfg(unix)]
#[derive(Default)]
struct Reader(Vec<u8>);

#[cfg(unix)]
impl Reader {
    /// How long the rest of a sequence or a paste is waited for.
    const PATIENCE: Duration = Duration::from_millis(500);
    const PASTE: &[u8] = b"\x1b[200~";

    fn has_more(within: Duration) -> bool {
        use rustix::event::{PollFd, PollFlags, poll};
        let (terminal, within) = (std::io::stdin(), within.try_into().ok());
        rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(&terminal, PollFlags::IN)], within.as_ref())) != Ok(0)
    }

    /// The next inputs; `None` if the terminal is gone.
    fn read(&mut self) -> Option<Vec<Option<Input>>> {
        let inputs = if self.0.is_empty() || Self::has_more(Self::PATIENCE) {
            let mut bytes = [0; 4096];
            let count = rustix::io::retry_on_intr(|| rustix::io::read(std::io::stdin(), &mut bytes))
                .ok()
                .filter(|&count| count > 0)?;
            self.take(&bytes[..count])
        } else {
            self.give_up()
        };
        Some(inputs.into_iter().map(Some).collect())
    }

    fn take(&mut self, bytes: &[u8]) -> Vec<Input> {
        let mut all = Vec::new();
        for (at, &byte) in bytes.iter().enumerate() {
            // An Esc begins something new, except at the end of a paste.
            if byte == 0x1b && !self.0.starts_with(Self::PASTE) {
                all.extend(self.give_up());
            }
            self.0.push(byte);
            if self.0 == [0x1b] && at + 1 < bytes.len() {
                continue;
            }
            if let Some(parsed) = terminput::Event::parse_from(&self.0).transpose() {
                self.0.clear();
                all.extend(parsed.map(inputs).unwrap_or_default());
            }
        }
        all
    }

    /// What can be made of bytes whose rest is not coming. Ctrl-C counts even among them.
    fn give_up(&mut self) -> Vec<Input> {
        let bytes = std::mem::take(&mut self.0);
        match bytes.strip_prefix(Self::PASTE) {
            _ if bytes.contains(&3) => vec![Input::Key(Key::Ctrl('c'))],
            Some(pasted) => vec![Input::Paste(String::from_utf8_lossy(pasted).into_owned())],
            None => Vec::from_iter((bytes == [0x1b]).then_some(Input::Key(Key::Esc))),
        }
    }
}

#[cfg(windows)]
#[derive(Default)]
struct Reader(super::console_keys::AltCodes);

#[cfg(windows)]
impl Reader {
    fn has_more(within: Duration) -> bool {
        crossterm::event::poll(within).unwrap_or(false)
    }

    /// The next inputs, among which `None` is a change of size; `None` if the terminal is gone.
    fn read(&mut self) -> Option<Vec<Option<Input>>> {
        let inputs = match terminput_crossterm::to_terminput(crossterm::event::read().ok()?) {
            Ok(terminput::Event::Resize { .. }) => return Some(vec![None]),
            Ok(terminput::Event::Key(key)) => inputs(terminput::Event::Key(self.0.mend(key))),
            event => event.map(inputs).unwrap_or_default(),
        };
        // In raw mode the old console leaves pasting to the program.
        let pasted = |input| match input {
            Input::Key(Key::Ctrl('v')) => Input::Paste(clipboard_win::get_clipboard_string().unwrap_or_default()),
            input => input,
        };
        Some(inputs.into_iter().map(pasted).map(Some).collect())
    }
}

fn inputs(event: terminput::Event) -> Vec<Input> {
    match event {
        terminput::Event::Key(key) => keys(key).into_iter().map(Input::Key).collect(),
        terminput::Event::Paste(text) => vec![Input::Paste(text)],
        terminput::Event::Mouse(mouse) => Vec::from_iter(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Some(Input::Press(mouse.column.into(), mouse.row.into())),
            MouseEventKind::Up(MouseButton::Left) => Some(Input::Release(mouse.column.into(), mouse.row.into())),
            MouseEventKind::Scroll(ScrollDirection::Up) => Some(Input::Wheel(-1)),
            MouseEventKind::Scroll(ScrollDirection::Down) => Some(Input::Wheel(1)),
            _ => None,
        }),
        _ => Vec::new(),
    }
}

fn keys(event: KeyEvent) -> Vec<Key> {
    // Windows reports AltGr as both Ctrl and Alt.
    let held = event.modifiers & (KeyModifiers::CTRL | KeyModifiers::ALT);
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release => return Vec::new(),
        KeyCode::Char(c) if held == KeyModifiers::CTRL => match Key::with_ctrl(c) {
            Key::Ctrl('h') => Key::Backspace,
            Key::Ctrl('j' | 'm') => Key::Enter,
            key => key,
        },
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
    if held == KeyModifiers::ALT && cfg!(unix) {
        vec![Key::Esc, key]
    } else {
        vec![key]
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn bytes_become_keys_wherever_they_are_cut() {
        let keys = [
            Key::Backspace,
            Key::Enter,
            Key::Enter,
            Key::Ctrl('c'),
            Key::Char('한'),
            Key::Esc,
            Key::Up,
            Key::F(5),
            Key::Tab,
        ];
        let bytes = "\x08\n\r\x03한\x1b\x1b[A\x1b[15~\t".as_bytes();
        // An Esc at the very end of a read is a key, which the key controller joins to what follows.
        for cut in (0..bytes.len()).filter(|&cut| !bytes[..cut].ends_with(b"\x1b")) {
            let mut reader = Reader::default();
            assert_eq!(
                [reader.take(&bytes[..cut]), reader.take(&bytes[cut..])].concat(),
                keys.map(Input::Key),
                "{cut}"
            );
        }
    }

    #[test]
    fn ctrl_c_is_known_with_caps_lock_and_in_any_layout() {
        for c in ['c', 'C', 'с', 'С', 'ㅊ', 'ψ'] {
            assert_eq!(
                keys(KeyEvent::new(KeyCode::Char(c)).modifiers(KeyModifiers::CTRL)),
                [Key::Ctrl('c')],
                "{c}"
            );
        }
    }

    #[test]
    fn a_paste_that_is_cut_off_is_taken_as_far_as_it_came() {
        let mut reader = Reader::default();
        assert_eq!(
            reader.take(b"\x1b[200~a\rb\x1b[201~\x1b[200~Jun"),
            [Input::Paste("a\rb".into())]
        );
        assert_eq!(
            (reader.give_up(), reader.take(b"x")),
            (vec![Input::Paste("Jun".into())], vec![Input::Key(Key::Char('x'))])
        );
    }
}

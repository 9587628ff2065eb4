//! Keys, pastes, clicks and the terminal's own answers, read on a thread of their own.

use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use terminput::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind, ScrollDirection};

use super::answers::OwedAnswers;
#[cfg(unix)]
use super::answers::TerminalAnswer;
use super::events::HostEvent;
use crate::keys::{Input, Key};

/// Inputs closer together than this were waiting together, and share the time of the first.
const BURST: Duration = Duration::from_millis(1);
const LONGEST_BURST: Duration = Duration::from_millis(100);

/// What one read of the terminal gives.
enum TerminalRead {
    Inputs(Vec<Input>),
    #[cfg_attr(unix, expect(dead_code, reason = "on Unix, a signal tells of that"))]
    Resize,
    /// The terminal is gone.
    End,
}

/// Reads the terminal until it is closed.
pub fn watch_keys(events: SyncSender<HostEvent>, owed: OwedAnswers) {
    std::thread::spawn(move || {
        let mut reader = InputReader::new(owed.clone());
        let mut burst_began = None;
        loop {
            let inputs = match reader.read() {
                TerminalRead::Inputs(inputs) => inputs,
                TerminalRead::Resize => {
                    _ = events.send(HostEvent::Resized);
                    continue;
                }
                TerminalRead::End => break,
            };
            #[cfg(unix)]
            for answer in reader.answers.drain(..) {
                _ = events.send(HostEvent::Answer(answer));
            }
            let at = burst_began.unwrap_or_else(Instant::now);
            for input in inputs {
                if events.send(HostEvent::Input(input, at)).is_err() {
                    return;
                }
            }
            let goes_on = InputReader::has_more(BURST) && at.elapsed() < LONGEST_BURST;
            burst_began = goes_on.then_some(at);
        }
        owed.forgive_all();
        _ = events.send(HostEvent::Leave);
    });
}

/// The bytes of a sequence that is not whole yet. They are read here, not by crossterm, which would wait for ever for
/// the end of a paste that was cut off.
#[cfg(unix)]
#[derive(Default)]
struct InputReader {
    unfinished: Vec<u8>,
    /// What the terminal has said of itself since this was last emptied.
    answers: Vec<TerminalAnswer>,
    owed: OwedAnswers,
}

#[cfg(unix)]
impl InputReader {
    /// How long the rest of a sequence or a paste is waited for.
    const TIMEOUT: Duration = Duration::from_millis(500);
    /// How long a lone Esc is held while it could be the start of an answer.
    const ESC_TIMEOUT: Duration = Duration::from_millis(200);
    /// How long the rest of an answer is waited for. Were it given up on, that rest would be typed.
    const ANSWER_TIMEOUT: Duration = Duration::from_secs(5);
    /// No answer is longer.
    const MAX_ANSWER: usize = 256;
    const ESC: u8 = 0x1b;
    const CTRL_C: u8 = 0x03;
    const PASTE: &[u8] = b"\x1b[200~";

    fn new(owed: OwedAnswers) -> Self {
        Self {
            owed,
            ..Self::default()
        }
    }

    fn has_more(within: Duration) -> bool {
        use rustix::event::{PollFd, PollFlags, poll};
        let terminal = std::io::stdin();
        let within = within.try_into().ok();
        rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(&terminal, PollFlags::IN)], within.as_ref())) != Ok(0)
    }

    fn read(&mut self) -> TerminalRead {
        let timeout = match self.unfinished[..] {
            [Self::ESC] => Self::ESC_TIMEOUT,
            _ if self.is_in_answer() => Self::ANSWER_TIMEOUT,
            _ => Self::TIMEOUT,
        };
        if !self.unfinished.is_empty() && !Self::has_more(timeout) {
            return TerminalRead::Inputs(self.give_up());
        }
        let mut bytes = [0; 4096];
        match rustix::io::retry_on_intr(|| rustix::io::read(std::io::stdin(), &mut bytes)) {
            Ok(count) if count > 0 => TerminalRead::Inputs(self.take(&bytes[..count])),
            _ => TerminalRead::End,
        }
    }

    fn is_in_answer(&self) -> bool {
        self.unfinished.len() < Self::MAX_ANSWER && TerminalAnswer::is_begun_by(&self.unfinished)
    }

    fn take(&mut self, bytes: &[u8]) -> Vec<Input> {
        let mut all = Vec::new();
        for (at, &byte) in bytes.iter().enumerate() {
            // An Esc begins something new, except at the end of a paste or of an answer that is a string.
            let is_in_string = self.is_in_answer() && self.unfinished[1] != b'[';
            if byte == Self::ESC && !self.unfinished.starts_with(Self::PASTE) && !is_in_string {
                all.extend(self.give_up());
            }
            self.unfinished.push(byte);
            if let Some(answer) = TerminalAnswer::parse(&self.unfinished) {
                self.unfinished.clear();
                if matches!(answer, TerminalAnswer::Attributes { .. }) {
                    self.owed.take_one();
                }
                self.answers.push(answer);
                continue;
            }
            if self.is_in_answer() {
                if byte == Self::CTRL_C {
                    all.extend(self.give_up());
                }
                continue;
            }
            let more_may_come = at + 1 < bytes.len() || self.owed.count() > 0;
            match self.unfinished[..] {
                [Self::ESC] | [Self::ESC, b'_' | b'P'] if more_may_come => continue,
                // These were keys after all.
                [Self::ESC, b'_' | b'P', _] => {
                    self.unfinished.pop();
                    all.extend(self.give_up());
                    self.unfinished.push(byte);
                }
                _ => {}
            }
            if let Some(parsed) = terminput::Event::parse_from(&self.unfinished).transpose() {
                self.unfinished.clear();
                all.extend(parsed.map(inputs).unwrap_or_default());
            }
        }
        all
    }

    /// What can be made of bytes whose rest is not coming. Ctrl-C counts even among them.
    fn give_up(&mut self) -> Vec<Input> {
        let bytes = std::mem::take(&mut self.unfinished);
        if bytes.contains(&Self::CTRL_C) {
            vec![Input::Key(Key::Ctrl('c'))]
        } else if let Some(pasted) = bytes.strip_prefix(Self::PASTE) {
            vec![Input::Paste(String::from_utf8_lossy(pasted).into_owned())]
        } else if bytes == [Self::ESC] {
            vec![Input::Key(Key::Esc)]
        } else if let [Self::ESC, letter @ (b'_' | b'P')] = bytes[..] {
            vec![Input::Key(Key::Esc), Input::Key(Key::Char(letter.into()))]
        } else {
            Vec::new()
        }
    }
}

#[cfg(windows)]
#[derive(Default)]
struct InputReader {
    alt_codes: super::console_keys::AltCodes,
}

#[cfg(windows)]
impl InputReader {
    fn new(_: OwedAnswers) -> Self {
        Self::default()
    }

    fn has_more(within: Duration) -> bool {
        crossterm::event::poll(within).unwrap_or(false)
    }

    fn read(&mut self) -> TerminalRead {
        let Ok(record) = crossterm::event::read() else {
            return TerminalRead::End;
        };
        let inputs = match terminput_crossterm::to_terminput(record) {
            Ok(terminput::Event::Resize { .. }) => return TerminalRead::Resize,
            Ok(terminput::Event::Key(key)) => inputs(terminput::Event::Key(self.alt_codes.mend(key))),
            event => event.map(inputs).unwrap_or_default(),
        };
        // In raw mode the old console leaves pasting to the program.
        let pasted = |input| match input {
            Input::Key(Key::Ctrl('v')) => Input::Paste(clipboard_win::get_clipboard_string().unwrap_or_default()),
            input => input,
        };
        TerminalRead::Inputs(inputs.into_iter().map(pasted).collect())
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
            let mut reader = InputReader::default();
            assert_eq!(
                [reader.take(&bytes[..cut]), reader.take(&bytes[cut..])].concat(),
                keys.map(Input::Key),
                "{cut}"
            );
        }
    }

    #[test]
    fn answers_are_taken_out_from_among_the_keys_wherever_they_are_cut() {
        let bytes =
            b"a\x1b_Gi=31;OK\x1b\\b\x1bP>|kitty(0.26)\x1b\\\x1b[A\x1b[6;20;10t\x1b[6;2~\x1b[?1;0;16S\x1bPq\x1b[?62;4c";
        let keys = [
            Key::Char('a'),
            Key::Char('b'),
            Key::Up,
            Key::PageDown,
            Key::Esc,
            Key::Char('P'),
            Key::Char('q'),
        ];
        let answers = [
            TerminalAnswer::Kitty,
            TerminalAnswer::Name("|kitty(0.26)".into()),
            TerminalAnswer::CellPixels(10, 20),
            TerminalAnswer::SixelColors(16),
            TerminalAnswer::Attributes { has_sixel: true },
        ];
        for cut in 0..bytes.len() {
            let mut reader = InputReader::default();
            reader.owed.add_one();
            let heard = [reader.take(&bytes[..cut]), reader.take(&bytes[cut..])].concat();
            assert_eq!(heard, keys.map(Input::Key), "{cut}");
            assert_eq!(reader.answers, answers, "{cut}");
            assert_eq!(reader.owed.count(), 0);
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
        let mut reader = InputReader::default();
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

//! The real binary in a pseudo-terminal.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use alacritty_terminal::term::TermMode;
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use super::emulator::Emulator;

/// Only a hang takes this long, however busy the machine.
const TIMEOUT: Duration = Duration::from_secs(60);

/// What a terminal without pictures says when it is asked for its attributes.
const PLAIN_TERMINAL: &str = "\x1b[?62;22c";

type Keyboard = Arc<Mutex<Box<dyn Write + Send>>>;

/// A running program, with an emulator of its terminal.
pub struct Pty {
    master: Box<dyn MasterPty>,
    keyboard: Keyboard,
    output: Receiver<Vec<u8>>,
    child: Box<dyn Child + Send + Sync>,
    pub emulator: Emulator,
    /// All that the program has written so far.
    pub bytes: Vec<u8>,
}

/// A command that runs in `folder`, silently, with its data there and an environment that is the same on every machine.
pub fn command(program: impl AsRef<OsStr>, folder: &Path, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.cwd(folder);
    for (name, value) in [("MADANG_DATA_DIR", "data"), ("LC_ALL", "C"), ("TERM", "xterm-256color")] {
        command.env(name, value);
    }
    command.env("MADANG_SILENT", "1");
    for name in ["NO_COLOR", "TMUX", "STY"] {
        command.env_remove(name);
    }
    command
}

/// Waits until a condition holds.
#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < TIMEOUT, "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Passes on all that `reader` gives, until it ends or nobody listens. Each request for attributes gets the `answer`.
fn read_in_background(mut reader: Box<dyn Read + Send>, keyboard: Keyboard, answer: &'static str) -> Receiver<Vec<u8>> {
    const REQUEST: [u8; 3] = *b"\x1b[c";
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 1 << 16];
        let mut latest = [0; 3];
        while let Ok(length @ 1..) = reader.read(&mut buffer) {
            for &byte in &buffer[..length] {
                latest = [latest[1], latest[2], byte];
                if latest == REQUEST {
                    _ = keyboard.lock().unwrap().write_all(answer.as_bytes());
                }
            }
            if sender.send(buffer[..length].to_vec()).is_err() {
                break;
            }
        }
    });
    receiver
}

impl Pty {
    pub fn madang(folder: &Path, args: &[&str]) -> Self {
        Self::spawn(command(env!("CARGO_BIN_EXE_madang"), folder, args))
    }

    pub fn spawn(command: CommandBuilder) -> Self {
        Self::answering(command, PLAIN_TERMINAL)
    }

    /// Runs a program in a terminal that gives this `answer` to each batch of questions.
    pub fn answering(command: CommandBuilder, answer: &'static str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let keyboard = Arc::new(Mutex::new(pair.master.take_writer().unwrap()));
        let output = read_in_background(pair.master.try_clone_reader().unwrap(), keyboard.clone(), answer);
        Self {
            keyboard,
            master: pair.master,
            output,
            child,
            emulator: Emulator::new(80, 24),
            bytes: Vec::new(),
        }
    }

    /// Waits, takes in the output so far, and gives the screen.
    pub fn watch(&mut self, millis: u64) -> String {
        thread::sleep(Duration::from_millis(millis));
        for bytes in self.output.try_iter() {
            self.emulator.feed(&bytes);
            self.bytes.extend(bytes);
        }
        self.emulator.text()
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.keyboard.lock().unwrap().write_all(keys.as_ref()).unwrap();
        self
    }

    /// Waits for `text`, pressing what `keys` gives for each screen on the way.
    #[track_caller]
    pub fn play_until(&mut self, text: &str, mut keys: impl FnMut(&str) -> &'static str) -> &mut Self {
        let start = Instant::now();
        loop {
            let screen = self.watch(25);
            if screen.contains(text) {
                return self;
            }
            assert!(start.elapsed() < TIMEOUT, "`{text}` never showed:\n{screen}");
            self.send(keys(&screen));
        }
    }

    /// Waits for `text` to show.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.play_until(text, |_| "")
    }

    /// Presses Enter after a pause that no held key makes.
    pub fn enter(&mut self) -> &mut Self {
        self.watch(200);
        self.send("\r")
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.watch(0);
        self.emulator.resize(cols.max(2), rows.max(1));
        self.master
            .resize(PtySize {
                cols,
                rows,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        self
    }

    /// Waits for the program to end, and takes in the rest of its output.
    pub fn exit(&mut self) -> ExitStatus {
        eventually(|| self.child.try_wait().unwrap().is_some());
        while let Ok(bytes) = self.output.recv_timeout(TIMEOUT) {
            self.emulator.feed(&bytes);
            self.bytes.extend(bytes);
        }
        self.child.wait().unwrap()
    }

    /// Whether the terminal is as a shell expects it.
    pub fn is_given_back(&mut self) -> bool {
        self.watch(0);
        let mode = self.emulator.term.mode();
        let flags = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        let ours = TermMode::ALT_SCREEN | TermMode::MOUSE_MODE | TermMode::SGR_MOUSE | TermMode::BRACKETED_PASTE;
        mode.contains(TermMode::SHOW_CURSOR | TermMode::LINE_WRAP) && !mode.intersects(ours) && flags.contains("ICANON")
    }

    /// How often the program has written `sequence`.
    pub fn count(&self, sequence: &str) -> usize {
        String::from_utf8_lossy(&self.bytes).matches(sequence).count()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal(Signal::KILL);
        }
    }
}

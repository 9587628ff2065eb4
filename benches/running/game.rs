//! The real binary in a pseudo-terminal, with the time at which each piece of its output came.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::Outcome;

/// What a large frame stands between. A small one comes in one piece.
const FRAME_START: &str = "\x1b[?2026h";
pub const FRAME_END: &str = "\x1b[?2026l";

pub struct Game {
    _terminal: Box<dyn MasterPty>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    child: Box<dyn Child + Send + Sync>,
    /// Just before the process was made.
    pub started: Instant,
}

impl Game {
    /// Starts it at 80×24 in true colour, with its saves in `data`.
    pub fn start(data: &Path, args: &[&str]) -> Outcome<Self> {
        Self::of(env!("CARGO_BIN_EXE_madang"), data, args)
    }

    /// Starts any program in a pseudo-terminal.
    pub fn of(program: &str, data: &Path, args: &[&str]) -> Outcome<Self> {
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.env("MADANG_DATA_DIR", data);
        command.env("MADANG_SILENT", "1");
        for (name, value) in [
            ("LC_ALL", "C"),
            ("TERM", "xterm-256color"),
            ("COLORTERM", "truecolor"),
            ("NO_COLOR", ""),
        ] {
            command.env(name, value);
        }
        let pair = native_pty_system().openpty(PtySize::default())?;
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader()?, mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(read @ 1..) = reader.read(&mut buffer) {
                _ = sender.send((Instant::now(), buffer[..read].to_vec()));
            }
        });
        let started = Instant::now();
        let child = pair.slave.spawn_command(command)?;
        Ok(Self {
            keyboard: pair.master.take_writer()?,
            _terminal: pair.master,
            output,
            child,
            started,
        })
    }

    /// Presses keys, and gives the time just before.
    pub fn press(&mut self, keys: &str) -> Outcome<Instant> {
        let now = Instant::now();
        self.keyboard.write_all(keys.as_bytes())?;
        Ok(now)
    }

    /// Takes output until there has been none for a while, and gives how many bytes it was.
    pub fn settle(&mut self, quiet: Duration) -> usize {
        std::iter::from_fn(|| self.output.recv_timeout(quiet).ok())
            .map(|(_, piece)| piece.len())
            .sum()
    }

    /// The time by which a whole frame has been sent.
    pub fn next_frame(&mut self) -> Outcome<Instant> {
        self.sends_until("frame", |sent| {
            !sent.starts_with(FRAME_START) || sent.contains(FRAME_END)
        })
    }

    /// The time by which `text` has been sent.
    pub fn sends(&mut self, text: &str) -> Outcome<Instant> {
        self.sends_until(text, |sent| sent.contains(text))
    }

    /// Presses a key until `text` comes, since a menu ignores one that may have been pressed before it showed.
    pub fn insists(&mut self, key: &str, text: &str) -> Outcome<()> {
        let mut sent = Vec::new();
        for _ in 0..2000 {
            self.press(key)?;
            while let Ok((_, bytes)) = self.output.recv_timeout(Duration::from_millis(5)) {
                sent.extend(bytes);
                if String::from_utf8_lossy(&sent).contains(text) {
                    return Ok(());
                }
            }
        }
        Err(format!("no {text:?} came").into())
    }

    fn sends_until(&mut self, text: &str, is_done: impl Fn(&str) -> bool) -> Outcome<Instant> {
        let mut sent = Vec::new();
        loop {
            let (at, bytes) = self
                .output
                .recv_timeout(Duration::from_secs(10))
                .map_err(|_| format!("no {text:?} came"))?;
            sent.extend(bytes);
            if is_done(&String::from_utf8_lossy(&sent)) {
                return Ok(at);
            }
        }
    }

    /// A figure of `/proc/PID/status`, added up over the process's threads or not.
    fn status(&self, name: &str, of_threads: bool) -> Outcome<u64> {
        let process = Path::new("/proc").join(self.child.process_id().ok_or("it has ended")?.to_string());
        let folders = if of_threads {
            fs::read_dir(process.join("task"))?
                .map(|task| Ok(task?.path()))
                .collect::<Outcome<_>>()?
        } else {
            vec![process]
        };
        let figure = |folder: &std::path::PathBuf| -> Outcome<u64> {
            let status = fs::read_to_string(folder.join("status"))?;
            let line = status
                .lines()
                .find_map(|line| line.strip_prefix(name))
                .ok_or("it has ended")?;
            Ok(line.trim().trim_end_matches(" kB").parse()?)
        };
        folders.iter().map(figure).sum()
    }

    /// How often any of its threads has been put on a processor.
    pub fn wake_ups(&self) -> Outcome<u64> {
        Ok(self.status("voluntary_ctxt_switches:", true)? + self.status("nonvoluntary_ctxt_switches:", true)?)
    }

    /// The most memory that it has held.
    pub fn peak_mebibytes(&self) -> Outcome<f64> {
        Ok(self.status("VmHWM:", false)? as f64 / 1024.0)
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

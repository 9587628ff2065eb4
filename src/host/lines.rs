//! The loop of plain play: print, read a line, repeat.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};

use super::Watch;
use super::events::{self, HostEvent};
use super::speaker::Speaker;
use crate::base::text::MAX_TEXT;
use crate::ui::plain::Plain;
use crate::ui::{Context, Start};

/// The longest that a script goes without an autosave.
const UNSAVED: Duration = Duration::from_secs(1);

/// Plays until the story or the input ends, and gives back the context with its game still in it.
pub fn play_plain(cx: Context, start: Start, watch: Option<Watch>) -> (Context, io::Result<()>) {
    let mut plain = Plain::new(cx, start);
    let result = match run(&mut plain, watch) {
        Err(fault) if fault.kind() == io::ErrorKind::InvalidData => Err(fault),
        // Any other error is one in writing, which means that nobody is reading any more.
        _ => Ok(()),
    };
    (plain.cx, result)
}

fn run(plain: &mut Plain, watch: Option<Watch>) -> io::Result<()> {
    let (sender, events) = mpsc::sync_channel(16);
    events::watch_signals(sender.clone(), false)?;
    if let Some(watch) = watch {
        watch.start(sender.clone());
    }
    std::thread::spawn(move || read_lines(&sender));
    // On a terminal, the player's own Enter ends the prompt's line.
    let after_input = if io::stdin().is_terminal() && io::stdout().is_terminal() {
        ""
    } else {
        "\n"
    };
    let mut out = io::stdout().lock();
    let mut last_input = Instant::now();
    let mut saved = Instant::now();
    let speaker = Speaker::open();
    loop {
        // A script whose next line is waiting need not wait for the disk at every choice.
        let waiting = events.try_recv().ok();
        if waiting.is_none() || saved.elapsed() > UNSAVED {
            plain.autosave();
            saved = Instant::now();
        }
        let text = plain.take_output();
        write!(out, "{text}{}", if plain.is_over() { "" } else { "> " })?;
        out.flush()?;
        speaker.play(&mut plain.cx);
        if plain.is_over() {
            return Ok(());
        }
        let event = waiting.or_else(|| events.recv().ok());
        if let Some(session) = &mut plain.cx.session {
            session.add_time(last_input.elapsed());
        }
        last_input = Instant::now();
        match event {
            Some(HostEvent::Line(line)) => {
                out.write_all(after_input.as_bytes())?;
                plain.input(&line);
            }
            Some(HostEvent::Reloaded(story)) => {
                writeln!(out)?;
                plain.reload(story.map(|story| *story));
            }
            Some(HostEvent::OverlongLine) => {
                return Err(io::Error::new(
                    io::ErrorKind::InvalidData,
                    "a line of input is longer than 64 KiB, which is the limit",
                ));
            }
            _ => return writeln!(out),
        }
    }
}

fn read_lines(events: &SyncSender<HostEvent>) {
    let mut input = io::stdin().lock();
    loop {
        let mut line = Vec::new();
        let event = match input.by_ref().take(MAX_TEXT as u64 + 2).read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => HostEvent::Leave,
            Ok(_) if line.len() > MAX_TEXT && !line.ends_with(b"\n") => HostEvent::OverlongLine,
            Ok(_) => HostEvent::Line(encoding_rs::UTF_8.decode(&line).0.into_owned()),
        };
        let goes_on = matches!(event, HostEvent::Line(_));
        if events.send(event).is_err() || !goes_on {
            return;
        }
    }
}

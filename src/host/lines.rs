//! The loop of plain play: print, read a line, repeat.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};

use super::Watch;
use super::events::{self, Event};
use crate::base::text::MAX_TEXT;
use crate::ui::plain::Plain;
use crate::ui::{Context, Start};

/// The longest that a script goes without an autosave.
const UNSAVED: Duration = Duration::from_secs(1);

/// Plays until the story or the input ends, and gives back the context with its game still in it.
pub fn play_plain(cx: Context, start: Start, watch: Option<Watch>) -> (Context, io::Result<()>) {
    let mut plain = Plain::new(cx, start);
    let result = run(&mut plain, watch).or_else(|fault| {
        if fault.kind() == io::ErrorKind::InvalidData {
            Err(fault)
        } else {
            Ok(())
        }
    });
    (plain.cx, result)
}

/// An error in writing means that nobody is reading any more.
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
    let (mut out, mut clock) = (io::stdout().lock(), Instant::now());
    let (mut saved, speaker) = (Instant::now(), super::speaker::Speaker::open());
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
        let event = waiting.map_or_else(|| events.recv(), Ok);
        let waited = std::mem::replace(&mut clock, Instant::now()).elapsed();
        if let Some(session) = &mut plain.cx.session {
            session.add_time(waited);
        }
        match event {
            Ok(Event::Line(Some(line))) => {
                out.write_all(after_input.as_bytes())?;
                plain.input(&line);
            }
            Ok(Event::Reloaded(story)) => {
                writeln!(out)?;
                plain.reload(story.map(|story| *story));
            }
            Ok(Event::Line(None)) => {
                return Err(io::Error::new(
                    io::ErrorKind::InvalidData,
                    "a line of input is longer than 64 KiB, which is the limit",
                ));
            }
            _ => return writeln!(out),
        }
    }
}

fn read_lines(events: &SyncSender<Event>) {
    let mut input = io::stdin().lock();
    loop {
        let mut line = Vec::new();
        let event = match input.by_ref().take(MAX_TEXT as u64 + 2).read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => Event::Leave,
            Ok(_) if line.len() > MAX_TEXT && !line.ends_with(b"\n") => Event::Line(None),
            Ok(_) => Event::Line(Some(encoding_rs::UTF_8.decode(&line).0.into_owned())),
        };
        let goes_on = matches!(event, Event::Line(Some(_)));
        if events.send(event).is_err() || !goes_on {
            return;
        }
    }
}

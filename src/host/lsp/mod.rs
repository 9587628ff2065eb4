//! `madang lsp`: the Language Server Protocol, on standard input and output. `editor/` has what it answers.
//!
//! One thread reads messages and this one answers them. Each story is read on threads of its own, so that nothing which
//! needs no reading waits for one.
//!
//! | File | Job |
//! |---|---|
//! | `server.rs` | what the editor tells of its files, and what the readings bring |
//! | `project.rs`, `root.rs` | one story, and which files are its own |
//! | `readers.rs`, `files.rs` | the threads that read a story, and the files as they see them |
//! | `requests/`, `diagnostics.rs`, `capabilities.rs` | answers and reports, as JSON |
//! | `positions.rs`, `locator.rs` | bytes as lines and columns, and paths as URIs |

mod capabilities;
mod diagnostics;
mod files;
mod locator;
mod positions;
mod project;
mod readers;
mod requests;
mod root;
mod server;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};

use lsp_server::Message;

use self::readers::Reading;
use self::server::Server;

/// Something for the server to act on.
enum Event {
    Message(Message),
    /// A thread has something to say of the story at a path.
    Story(PathBuf, Reading),
    InputClosed,
}

/// Serves one editor until it leaves. Tells whether it asked the server to shut down first.
pub fn serve() -> bool {
    let (events, inbox) = mpsc::channel();
    let from_input = events.clone();
    std::thread::spawn(move || read_messages(&from_input));
    let mut server = Server::new(events);
    for event in inbox {
        match event {
            Event::Message(Message::Notification(notification)) if notification.method == "exit" => break,
            Event::Message(message) => server.receive(message),
            Event::Story(root, reading) => server.take_reading(&root, reading),
            Event::InputClosed => break,
        }
    }
    server.is_shut_down
}

fn read_messages(events: &Sender<Event>) {
    let mut input = io::stdin().lock();
    loop {
        match Message::read(&mut input) {
            Ok(Some(message)) => _ = events.send(Event::Message(message)),
            Err(garbled) if garbled.kind() == ErrorKind::InvalidData => eprintln!("madang lsp: {garbled}"),
            Ok(None) | Err(_) => break,
        }
    }
    _ = events.send(Event::InputClosed);
}

/// Sends a message to the editor. One that has gone closes the input too, which ends the server.
fn send(message: impl Into<Message>) {
    _ = message.into().write(&mut io::stdout().lock());
}

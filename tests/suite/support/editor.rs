//! An editor, which speaks to the real `madang lsp`.

use std::collections::HashMap;
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use lsp_server::{Message, Notification, Request};
use serde_json::{Value as Json, json};

const PATIENCE: Duration = Duration::from_secs(60);

pub struct Editor {
    pub server: Child,
    input: ChildStdin,
    messages: Receiver<Json>,
    folder: PathBuf,
    /// The latest diagnostics of each file, by its URI.
    pub diagnostics: HashMap<String, Json>,
    next_id: i32,
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

impl Editor {
    /// Starts the server for the files of a folder, with columns in one encoding.
    pub fn start(folder: &Path, encoding: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_madang"));
        let mut server = command
            .arg("lsp")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut output = BufReader::new(server.stdout.take().unwrap());
        let (sender, messages) = mpsc::channel();
        std::thread::spawn(move || {
            while let Ok(Some(message)) = Message::read(&mut output) {
                _ = sender.send(json!(message));
            }
        });
        let mut editor = Self {
            input: server.stdin.take().unwrap(),
            server,
            messages,
            folder: folder.to_owned(),
            diagnostics: HashMap::new(),
            next_id: 0,
        };
        let capabilities = json!({"general": {"positionEncodings": [encoding]}});
        let welcome = editor.ask(
            "initialize",
            json!({"capabilities": capabilities, "initializationOptions": {"playFromHere": true}}),
        );
        assert_eq!(welcome["result"]["capabilities"]["positionEncoding"], encoding);
        editor
    }

    pub fn uri(&self, name: &str) -> String {
        let path = self.folder.join(name).display().to_string().replace('\\', "/");
        format!("file:///{}", path.trim_start_matches('/'))
    }

    pub fn send_raw(&mut self, body: &str) {
        write!(self.input, "Content-Length: {}\r\n\r\n{body}", body.len()).unwrap();
    }

    pub fn tell(&mut self, method: &str, params: Json) {
        Message::from(Notification::new(method.into(), params))
            .write(&mut self.input)
            .unwrap();
    }

    /// The next message, of which diagnostics are kept.
    #[track_caller]
    pub fn receive(&mut self) -> Json {
        let Ok(message) = self.messages.recv_timeout(PATIENCE) else {
            panic!("the server is silent; it has reported {:#?}", self.diagnostics);
        };
        if let Some(uri) = message["params"]["uri"].as_str() {
            self.diagnostics
                .insert(uri.to_owned(), message["params"]["diagnostics"].clone());
        }
        message
    }

    /// Sends a request, and gives its id.
    pub fn request(&mut self, method: &str, params: Json) -> i32 {
        self.next_id += 1;
        Message::from(Request::new(self.next_id.into(), method.into(), params))
            .write(&mut self.input)
            .unwrap();
        self.next_id
    }

    #[track_caller]
    pub fn response(&mut self, id: i32) -> Json {
        loop {
            let message = self.receive();
            if message["id"] == id {
                return message;
            }
        }
    }

    /// Sends a request, and gives the whole response.
    #[track_caller]
    pub fn ask(&mut self, method: &str, params: Json) -> Json {
        let id = self.request(method, params);
        self.response(id)
    }

    /// Asks of a line and a column of a file, and gives the result, or else the error.
    #[track_caller]
    pub fn ask_at(&mut self, method: &str, name: &str, (line, character): (usize, usize), mut params: Json) -> Json {
        let position = json!({"line": line, "character": character});
        params["textDocument"] = json!({"uri": self.uri(name)});
        params["range"] = json!({"start": position, "end": position});
        params["position"] = position;
        let response = self.ask(&format!("textDocument/{method}"), params);
        response.get("error").unwrap_or(&response["result"]).clone()
    }

    pub fn open(&mut self, name: &str) {
        let text = std::fs::read_to_string(self.folder.join(name)).unwrap();
        self.tell(
            "textDocument/didOpen",
            json!({"textDocument": {"uri": self.uri(name), "version": 0, "text": text}}),
        );
    }

    /// Changes a file's text without saving it, and gives its new version.
    pub fn change(&mut self, name: &str, text: &str) -> i32 {
        self.next_id += 1;
        let document = json!({"uri": self.uri(name), "version": self.next_id});
        self.tell(
            "textDocument/didChange",
            json!({"textDocument": document, "contentChanges": [{"text": text}]}),
        );
        self.next_id
    }

    /// Waits until a file's diagnostics have just some codes, and gives them.
    #[track_caller]
    pub fn await_codes(&mut self, name: &str, codes: &[&str]) -> Vec<Json> {
        loop {
            if let Some(Json::Array(shown)) = self.diagnostics.get(&self.uri(name)) {
                let mut found: Vec<&str> = shown.iter().filter_map(|fault| fault["code"].as_str()).collect();
                found.sort_unstable();
                if found == codes {
                    return shown.clone();
                }
            }
            self.receive();
        }
    }
}

//! Plain play: lines of text with no escape codes, for screen readers, pipes and scripts.

mod answers;
mod arcade;
mod buttons;
mod commands;
mod items;
mod menu;
mod narration;
mod party;
mod reports;
mod saves;
mod settings;
mod title;
pub(super) mod words;

use std::fmt::Display;

pub use buttons::{TextButton, TextPrompt};
use menu::{AlreadyPrinted, MenuRow};

use super::{Context, Start};
use crate::base::text::{self, Phrase};
use crate::play::controller::Action;
use crate::play::progress::ArcadeGame;
use crate::story::Story;

/// The sentence that offers a backup, given how to ask for it.
pub const OFFER_BACKUP: Phrase = words::BACKUP;

/// A game played by typing lines.
pub struct Plain {
    /// What it shares with full-screen play.
    pub cx: Context,
    /// What has been printed since [`Plain::take_output`] was last called.
    output: String,
    is_over: bool,
    /// A menu of the engine's own that is open in place of the story's.
    engine_menu: Option<Vec<MenuRow>>,
    printed: AlreadyPrinted,
    is_in_arcade: bool,
    /// The game that the arcade is set to.
    arcade_game: Option<ArcadeGame>,
}

impl Plain {
    /// Starts, and runs to the first prompt.
    pub fn new(cx: Context, start: Start) -> Self {
        let mut plain = Self {
            cx,
            output: String::new(),
            is_over: false,
            engine_menu: None,
            printed: AlreadyPrinted::default(),
            is_in_arcade: false,
            arcade_game: None,
        };
        match start {
            Start::Arcade(arcade_game) => plain.show_arcade(arcade_game),
            Start::ArcadeSession(arcade_game) => {
                plain.is_in_arcade = true;
                plain.arcade_game = Some(arcade_game);
                plain.resume(&[]);
            }
            Start::Game(caveats) => {
                plain.print_place();
                plain.resume(&caveats);
            }
            Start::Title => plain.show_title(),
            // In a terminal, scripts count on a new game.
            Start::Opening => {
                plain.mention_saves();
                plain.start_new_game();
            }
        }
        plain
    }

    /// Where the player is.
    pub fn place(&self) -> Start {
        match (&self.cx.session, self.arcade_game.clone()) {
            (Some(_), Some(arcade_game)) => Start::ArcadeSession(arcade_game),
            (Some(_), None) => Start::Game(Vec::new()),
            (None, arcade_game) if self.is_in_arcade => Start::Arcade(arcade_game),
            (None, _) => Start::Title,
        }
    }

    /// Whether the story has ended or broken, or the player has left.
    pub fn is_over(&self) -> bool {
        self.is_over || self.cx.fault.is_some()
    }

    /// Takes one line that the player typed: a cheat code after `/`, a command after `:`, or else an answer. Doubling
    /// either sign makes it part of an answer.
    pub fn input(&mut self, line: &str) {
        let line = text::typed(line.trim_start_matches('\u{feff}').trim());
        if line.contains(char::REPLACEMENT_CHARACTER) {
            self.say(words::NOT_UTF_8, &[]);
        } else if line.starts_with("//") || line.starts_with("::") {
            self.answer(&line[1..]);
        } else if let Some(code) = line.strip_prefix('/') {
            self.enter_cheat(code);
        } else if let Some(command) = line.strip_prefix(':') {
            self.run_command(command);
        } else {
            self.answer(&line);
        }
    }

    /// What is to be printed. Unless the game is over, a prompt comes next.
    pub fn take_output(&mut self) -> String {
        if let Some(error) = self.cx.watch_error.take() {
            self.print(&error);
        }
        self.print_problems();
        if let Some(warning) = self.cx.warning()
            && !self.output.is_empty()
        {
            self.print(&format!("[{warning}]"));
        }
        std::mem::take(&mut self.output)
    }

    /// Writes the autosave, if a choice or a checkpoint has come since the last, and says at once if that fails.
    pub fn autosave(&mut self) {
        if let Some(session) = &mut self.cx.session {
            session.autosave_if_due();
        }
        self.print_problems();
    }

    /// Takes in a story that its author has saved again, or says what is wrong with it.
    pub fn reload(&mut self, story: Result<Story, String>) {
        let Some(messages) = self.cx.reload(story) else { return };
        for message in &messages {
            self.print(&format!("[{message}]"));
        }
        self.resume(&[]);
    }

    fn start_new_game(&mut self) {
        self.engine_menu = None;
        self.printed = AlreadyPrinted::default();
        if self.cx.begin_opening() {
            self.narrate_to_prompt();
        }
        if self.cx.fault.is_some() {
            return;
        }
        self.cx.new_game(None);
        self.run_to_prompt();
    }

    /// Leaves the program, or where there is nothing to quit to, the game.
    fn quit(&mut self) {
        if self.cx.launch.stays_open {
            self.show_title();
        } else {
            self.is_over = true;
        }
    }

    fn enter_cheat(&mut self, code: &str) {
        match self.cx.cheat_typed(code) {
            Ok(cheat) => self.act(Action::Cheat(cheat)),
            Err(reason) => self.say(reason, &[]),
        }
    }

    /// Does what the player did and plays on, or says why it cannot be done.
    fn act(&mut self, action: Action) {
        self.engine_menu = None;
        let Some(session) = &mut self.cx.session else { return };
        let result = session.decide(action);
        match self.cx.handle_stop(result) {
            Some(refusal) => self.print(&refusal),
            None => self.run_to_prompt(),
        }
    }

    fn print(&mut self, line: &str) {
        self.output += &text::clean(line);
        self.output.push('\n');
    }

    fn print_all(&mut self, lines: &[String]) {
        for line in lines {
            self.print(line);
        }
    }

    /// Prints one of the engine's phrases.
    fn say(&mut self, phrase: Phrase, values: &[&dyn Display]) {
        self.print(&self.cx.fill(phrase, values));
    }

    fn print_problems(&mut self) {
        self.print_all(&self.cx.take_problems());
    }
}

//! Plain play: lines of text with no escape codes, for screen readers, pipes and scripts.

mod arcade;
mod commands;
mod saves;
mod title;
pub(super) mod words;

use super::{Context, Start};
use crate::base::diagnostic::Code;
use crate::base::text;
use crate::play::controller::{self, Action, Cue, Miss, Waiting, menu_lines, pick};
use crate::play::progress::{ArcadeGame, Mode, Session, SlotName};
use crate::rules::games::{Move, Offer};

/// How many lines of an endless loop are printed. All of them could be more than there is memory for.
const LOOP_SHOWN: usize = 1000;

/// What a row of a menu does.
#[derive(Clone)]
enum MenuAction {
    Act(Action),
    /// Loads a save, or with `None` offers them.
    Load(Option<SlotName>),
    /// Gives the game up, now that the player has said so twice.
    GiveUp,
    Back,
    Arcade(arcade::ArcadeAction),
    Title(title::TitleAction),
    Quit,
}

/// The sentence that offers a backup, given how to ask for it.
pub const OFFER_BACKUP: text::Phrase = words::BACKUP;

/// A game played by typing lines.
pub struct Plain {
    /// What it shares with full-screen play.
    pub cx: Context,
    out: String,
    is_over: bool,
    /// A question of the engine's own that is being asked instead of the story's.
    aside: Option<Vec<(Offer, MenuAction)>>,
    /// Whether the player is in the arcade.
    is_in_arcade: bool,
    /// The game that the arcade is set to.
    arcade_game: Option<ArcadeGame>,
}

impl Plain {
    /// Starts, and runs to the first prompt.
    pub fn new(cx: Context, start: Start) -> Self {
        let mut plain = Self {
            cx,
            out: String::new(),
            is_over: false,
            aside: None,
            is_in_arcade: false,
            arcade_game: None,
        };
        match start {
            Start::Arcade(arcade_game) => plain.browse(arcade_game),
            Start::Sitting(arcade_game) => {
                plain.is_in_arcade = true;
                plain.arcade_game = Some(arcade_game);
                plain.take_up(&[]);
            }
            Start::Game(caveats) => plain.take_up(&caveats),
            Start::Title if plain.cx.launch.stays_open => plain.show_title(),
            // In a terminal, scripts count on a new game.
            Start::Title => {
                if let Some(slot) = plain.cx.files.unfinished() {
                    plain.say(words::SAVED_GAME, &[&plain.cx.describe_slot(slot), &slot]);
                } else if !plain.cx.files.chapter_slots().is_empty() {
                    plain.say(words::HAS_CHAPTERS, &[]);
                }
                plain.cx.new_game(None);
                plain.go_on();
            }
        }
        plain
    }

    /// Where the player is.
    pub fn place(&self) -> Start {
        match (&self.cx.session, self.arcade_game.clone()) {
            (Some(_), Some(arcade_game)) => Start::Sitting(arcade_game),
            (Some(_), None) => Start::Game(Vec::new()),
            (None, arcade_game) if self.is_in_arcade => Start::Arcade(arcade_game),
            (None, _) => Start::Title,
        }
    }

    /// Leaves the program, or where there is nothing to quit to, the game.
    fn quit(&mut self) {
        if self.cx.launch.stays_open {
            self.show_title()
        } else {
            self.is_over = true
        }
    }

    /// Writes the autosave, if a choice or a checkpoint has come since the last, and says at once if that fails.
    pub fn autosave(&mut self) {
        if let Some(session) = &mut self.cx.session {
            session.autosave_if_due();
        }
        for problem in &self.cx.take_problems() {
            self.print(problem);
        }
    }

    /// What is to be printed. Unless the game is over, a prompt comes next.
    pub fn take_output(&mut self) -> String {
        if let Some(complaint) = &self.cx.complaint.take() {
            self.print(complaint);
        }
        for problem in &self.cx.take_problems() {
            self.print(problem);
        }
        if let Some(warning) = self.cx.warning()
            && !self.out.is_empty()
        {
            self.print(&format!("[{warning}]"));
        }
        std::mem::take(&mut self.out)
    }

    /// Takes in a story that its author has saved again, or says what is wrong with it.
    pub fn reload(&mut self, story: Result<crate::story::Story, String>) {
        if let Some(news) = self.cx.reload(story) {
            for news in &news {
                self.print(&format!("[{news}]"));
            }
            self.aside = None;
            self.take_up(&[]);
        }
    }

    /// Whether the story has ended or broken, or the player has left.
    pub fn is_over(&self) -> bool {
        self.is_over || self.cx.fault.is_some()
    }

    fn print(&mut self, line: &str) {
        self.out += &text::clean(line);
        self.out.push('\n');
    }

    fn say(&mut self, phrase: text::Phrase, values: &[&dyn std::fmt::Display]) {
        self.print(&self.cx.fill(phrase, values));
    }

    /// Goes on in a game that has just been loaded or rolled back, from the line that was showing.
    fn take_up(&mut self, caveats: &[crate::play::progress::save::Caveat]) {
        for caveat in caveats {
            self.print(&caveat.words(self.cx.language()));
        }
        let session = self
            .cx
            .session
            .as_ref()
            .filter(|session| !session.cues.iter().any(|cue| matches!(cue, Cue::Line(_))));
        if let Some(line) = session.and_then(|session| Some(session.state().line.as_ref()?.plain(session.presenter())))
        {
            self.print(&line);
        }
        // Full-screen play may have shown the ending, and taken its cue.
        if let Some(session) = &mut self.cx.session
            && let Waiting::Ended(ending) = session.state().waiting
            && !session.cues.contains(&Cue::Ending(ending))
        {
            session.cues.push(Cue::Ending(ending));
        }
        self.go_on();
    }

    /// Runs to where the player is needed, and prints all up to there.
    fn go_on(&mut self) {
        if self.cx.fault.is_none() {
            let hurried = self.cx.session.as_mut().map_or(Ok(()), Session::run_to_prompt);
            self.cx.heed(hurried);
        }
        let mut cues = self
            .cx
            .session
            .iter()
            .flat_map(|session| &session.cues)
            .filter(|cue| matches!(cue, Cue::Sound(_)));
        // All up to the prompt is printed at once, and its effects would be one noise.
        if let Some(effect) = cues.next_back().cloned() {
            self.cx.play_effect(&effect);
        }
        let Some(mut session) = self.cx.session.take() else {
            return;
        };
        if self
            .cx
            .fault
            .as_ref()
            .is_some_and(|fault| fault.code == Code::EndlessLoop)
        {
            session.cues.truncate(LOOP_SHOWN);
        }
        for cue in std::mem::take(&mut session.cues)
            .iter()
            .filter(|cue| session.mode == Mode::Story || !matches!(cue, Cue::Ending(_)))
        {
            for line in &session.controller().transcribe(cue, session.state()) {
                self.print(line);
            }
            match cue {
                Cue::Line(line) => session.mark_read(line),
                Cue::GameBegan(step) => {
                    if let Some(game) = session.story.game(*step).filter(|game| session.meet(game)) {
                        self.print(&game.rules.say(session.language.get()));
                    }
                }
                Cue::GameEnded(_, result)
                    if self
                        .arcade_game
                        .as_ref()
                        .is_some_and(|arcade_game| arcade_game.record(&self.cx.arcade, result)) =>
                {
                    self.say(super::words::NEW_BEST, &[])
                }
                _ => {}
            }
        }
        let has_ended = matches!(session.state().waiting, Waiting::Ended(_));
        self.cx.session = Some(session);
        match self.arcade_game.clone() {
            Some(arcade_game) if has_ended => self.browse(Some(arcade_game)),
            _ if has_ended || self.cx.fault.is_some() => self.is_over = true,
            _ => self.ask(),
        }
    }

    /// The amount that a game is asking for, if one is. Then a number is that amount, and rows go by name.
    fn wants_amount(&self) -> bool {
        self.aside.is_none()
            && self
                .cx
                .session
                .as_ref()
                .is_some_and(|session| session.controller().prompt(session.state()).amount.is_some())
    }

    fn rows(&self) -> Vec<(Offer, MenuAction)> {
        let Some(session) = self.cx.session.as_ref().filter(|_| self.aside.is_none()) else {
            return self.aside.clone().unwrap_or_default();
        };
        let (scene, state) = (session.controller(), session.state());
        let mut rows: Vec<_> = scene
            .picks(state)
            .into_iter()
            .map(|(offer, action)| (offer, MenuAction::Act(action)))
            .collect();
        let own = |id, phrase, action| (Offer::new(id, self.cx.say(phrase).into()), action);
        rows.extend(
            self.cx
                .skip_action()
                .map(|skip| own("skip", super::words::SKIP_GAME, MenuAction::Act(skip))),
        );
        if state.waiting == Waiting::GameOver {
            rows.extend([
                own("load", super::words::LOAD, MenuAction::Load(None)),
                own("quit", super::words::QUIT, MenuAction::Quit),
            ]);
        }
        rows
    }

    /// Prints the question and its menu.
    fn ask(&mut self) {
        let session = self.cx.session.as_ref().filter(|_| self.aside.is_none());
        let mut lines = session
            .map(|session| session.controller().situation(session.state()))
            .unwrap_or_default();
        if let Some((None, _, value)) = session.and_then(|session| session.state().question(&session.story)) {
            lines.push(
                self.cx
                    .fill(words::ANSWER, &[&self.cx.presenter().value(value.clone())]),
            );
        }
        let rows = self.rows();
        if self.wants_amount() {
            lines.push(
                self.cx.fill(
                    words::OR_TYPE,
                    &[&rows
                        .iter()
                        .filter(|(offer, _)| offer.locked.is_none())
                        .map(|(offer, _)| offer.text.as_str())
                        .collect::<Vec<_>>()
                        .join(", ")],
                ),
            );
        } else {
            lines.extend(menu_lines(rows.iter().map(|(offer, _)| offer)));
        }
        for line in &lines {
            self.print(line);
        }
    }

    /// Takes one line that the player typed.
    pub fn input(&mut self, line: &str) {
        let line = text::typed(line.trim_start_matches('\u{feff}').trim());
        if line.contains(char::REPLACEMENT_CHARACTER) {
            return self.say(words::NOT_UTF_8, &[]);
        }
        match (line.strip_prefix('/'), line.strip_prefix(':')) {
            (Some(code), _) if !code.starts_with('/') => self.cheat(code),
            (_, Some(command)) if !command.starts_with(':') => self.command(command),
            (Some(literal), _) | (_, Some(literal)) => self.answer(literal),
            _ => self.answer(&line),
        }
    }

    fn cheat(&mut self, code: &str) {
        match self.cx.cheat_typed(code) {
            Ok(cheat) => self.act(Action::Cheat(cheat)),
            Err(reason) => self.say(reason, &[]),
        }
    }

    fn answer(&mut self, typed: &str) {
        let session = self.cx.session.as_ref().filter(|_| self.aside.is_none());
        if session.is_some_and(|session| session.state().waiting == Waiting::Answer) {
            return self.act(Action::Answer(typed.to_owned()));
        }
        let prompt = session
            .map(|session| session.controller().prompt(session.state()))
            .unwrap_or_default();
        if let Some(amount) = text::number(typed)
            .map(Move::Number)
            .filter(|amount| prompt.allows(amount))
        {
            return self.act(Action::Move(amount));
        }
        let rows = self.rows();
        if rows.iter().any(|(_, action)| matches!(action, MenuAction::GiveUp)) {
            match typed.to_lowercase().as_str() {
                "y" | "yes" | "네" | "예" => return self.carry_out(MenuAction::GiveUp),
                "n" | "no" | "아니요" | "아니오" => return self.carry_out(MenuAction::Back),
                _ => {}
            }
        }
        match (pick(&rows, typed, prompt.amount.is_none()), prompt.amount) {
            (Ok(action), _) => self.carry_out(action.clone()),
            (Err(_), Some(amount)) => self.print(&amount.question),
            (Err(Miss::Unknown), _) => self.say(
                words::UNKNOWN,
                &[&rows.iter().filter(|(offer, _)| offer.locked.is_none()).count()],
            ),
            (Err(Miss::Ambiguous), _) => self.say(words::AMBIGUOUS, &[]),
            (Err(Miss::Locked(reason)), _) => self.say(words::LOCKED, &[&reason]),
        }
    }

    fn carry_out(&mut self, action: MenuAction) {
        match action {
            MenuAction::Act(Action::GiveUp) => self.confirm_giving_up(),
            MenuAction::Act(action) => self.act(action),
            MenuAction::GiveUp => self.act(Action::GiveUp),
            MenuAction::Load(Some(name)) => self.load(name),
            MenuAction::Load(None) => self.offer_saves(),
            MenuAction::Back if self.cx.session.is_none() => self.show_title(),
            MenuAction::Back => {
                self.aside = None;
                self.ask();
            }
            MenuAction::Arcade(action) => self.in_arcade(action),
            MenuAction::Title(action) => self.at_title(action),
            MenuAction::Quit => self.quit(),
        }
    }

    /// Its number is that of another move as often as the menu changes, so one slip must not lose the game.
    fn confirm_giving_up(&mut self) {
        self.aside = Some(vec![
            (
                Offer::new("cancel", self.cx.say(super::words::CANCEL).into()),
                MenuAction::Back,
            ),
            (
                Offer::new("give_up", self.cx.say(controller::words::GIVE_UP).into()),
                MenuAction::GiveUp,
            ),
        ]);
        self.say(super::words::SURE_GIVE_UP, &[]);
        self.ask();
    }

    fn act(&mut self, action: Action) {
        self.aside = None;
        let result = self
            .cx
            .session
            .as_mut()
            .map_or(Ok(()), |session| session.decide(action));
        match self.cx.heed(result) {
            Some(refusal) => self.print(&refusal),
            None => self.go_on(),
        }
    }
}

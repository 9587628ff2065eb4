//! Which keys the story's screen takes, and which of them the hint bar shows.

use super::StoryScreen;
use super::walking::map_bindings;
use crate::base::id::ScreenId;
use crate::base::text::Phrase;
use crate::base::text::common_words::CONTINUE;
use crate::keys::{Binding, CONFIRM, Command, Hint, Key, is_bound};
use crate::play::controller::Waiting;
use crate::play::progress::{Mode, Session};
use crate::screen::widgets::{Field, Menu, Press};
use crate::ui::pages::{self, BackgroundViewer};
use crate::ui::steering;
use crate::ui::{Context, words};

/// The commands that always work in a story, without a hint.
const UNHINTED_STORY_COMMANDS: [Command; 4] = [Command::Backlog, Command::Auto, Command::QuickSave, Command::QuickLoad];

impl StoryScreen {
    /// The keys that work just now, in the order of the hint bar.
    pub(super) fn all_bindings(&self, session: &Session, cx: &Context) -> Vec<Binding> {
        let mut bindings = self.engine_bindings(session, cx);
        for (key, screen) in self.screen_keys(&bindings, session, cx) {
            let title = session.presenter().name(session.story.catalog.screens[screen].title);
            let binding = Binding {
                keys: vec![key].into(),
                hint: self.game_screen.is_none().then_some(Hint::Own(title)),
            };
            bindings.insert(bindings.len() - 1, binding);
        }
        bindings
    }

    /// The screen that a press opens, if any.
    pub(super) fn screen_opened_by(&self, press: Press, session: &Session, cx: &Context) -> Option<ScreenId> {
        if session.story.catalog.screens.is_empty() {
            return None;
        }
        let keys = self.screen_keys(&self.engine_bindings(session, cx), session, cx);
        let (_, screen) = keys.into_iter().find(|&(key, _)| press == Press::Key(key))?;
        Some(screen)
    }

    /// The keys of the story's screens, less those that the player has given to a command, or that are `taken` here.
    fn screen_keys(&self, taken: &[Binding], session: &Session, cx: &Context) -> Vec<(Key, ScreenId)> {
        let mut keys: Vec<(Key, ScreenId)> = Vec::new();
        if session.mode != Mode::Story || self.waiting == Waiting::Answer {
            return keys;
        }
        for screen in session.controller().screens(session.state()) {
            let Some(key) = session.story.catalog.screens[screen].key else {
                continue;
            };
            let is_taken = cx.settings.keys.command(key).is_some()
                || is_bound(taken, key)
                || keys.iter().any(|&(earlier, _)| earlier == key);
            if !is_taken {
                keys.push((key, screen));
            }
        }
        keys
    }

    /// The engine's own keys. Esc is the last.
    fn engine_bindings(&self, session: &Session, cx: &Context) -> Vec<Binding> {
        if session.mode == Mode::Opening {
            let skip = Binding::shown(&[Key::Esc], "Esc", words::SKIP);
            return vec![Binding::shown(CONFIRM, "Enter", words::NEXT), skip];
        }
        let is_in_story = self.arcade_game.is_none();
        let mut bindings = self.prompt_bindings(session);
        // An arrow that is still down from walking into something stays bound, so that its repeats are seen and dropped.
        if let Some(arrow) = steering::KEYS
            .chunks(1)
            .find(|arrow| self.pacer.may_be_held_from_use(arrow[0]))
        {
            bindings.push(Binding::quiet(arrow));
        }
        self.add_command_bindings(&mut bindings, session, cx);
        if is_in_story {
            bindings.extend(UNHINTED_STORY_COMMANDS.map(|command| Binding::command(command, None)));
        }
        bindings.push(Binding::command(Command::Help, None));
        if is_in_story && cx.launch.is_trial_run {
            bindings.push(Binding::shown(&[Key::F(4)], "F4", words::INSPECT));
        }
        bindings.push(Binding::shown(&[Key::Esc], "Esc", words::MENU));
        bindings
    }

    /// The keys that answer whatever the story is waiting for.
    fn prompt_bindings(&self, session: &Session) -> Vec<Binding> {
        match (self.waiting, &self.game_screen) {
            (Waiting::Choice | Waiting::GameOver, _) => match self.steered_map(session) {
                Some(map_screen) => map_bindings(map_screen, session),
                None => Menu::KEYS.to_vec(),
            },
            (Waiting::Answer, _) => vec![Binding::shown(&[Key::Enter], "Enter", words::DONE), Field::KEYS],
            (Waiting::Move, Some(game_screen)) => game_screen.bindings(session),
            (Waiting::Result, _) if session.state().outer_game().is_some() => Vec::new(),
            (Waiting::Result, _) => vec![Binding::shown(CONFIRM, "Enter", CONTINUE)],
            (Waiting::Ended(_), _) => vec![Binding::shown(CONFIRM, "Enter", words::TO_TITLE)],
            _ => vec![Binding::shown(CONFIRM, "Enter", words::NEXT)],
        }
    }

    /// Adds the commands that work, or are worth a hint, only at times.
    fn add_command_bindings(&self, bindings: &mut Vec<Binding>, session: &Session, cx: &Context) {
        let mut bind = |command: Command, hint: Option<Phrase>| bindings.push(Binding::command(command, hint));
        let catalog = &session.story.catalog;
        let is_outside_games = self.game_screen.is_none();
        let is_typing = self.waiting == Waiting::Answer;
        let is_over = matches!(self.waiting, Waiting::Result | Waiting::GameOver | Waiting::Ended(_));

        let can_roll_back = is_outside_games && session.can_roll_back();
        bind(Command::RollBack, can_roll_back.then_some(words::ROLL_BACK));
        if self.is_reading() {
            bind(Command::Skip, Some(words::SKIP));
        }
        let is_in_play = self.arcade_game.is_none() && !is_over && !is_typing;
        // A crowded bar drops the later hints first, and in a game Talk holds moves.
        if is_in_play && pages::can_talk(session) {
            bind(Command::Talk, Some(words::TALK));
        }
        if self.waiting == Waiting::Move {
            bind(Command::Rules, Some(words::RULES));
        }
        if is_in_play {
            if !catalog.items.is_empty() {
                bind(Command::Inventory, is_outside_games.then_some(words::ITEMS));
            }
            if !catalog.quests.is_empty() {
                bind(Command::Journal, is_outside_games.then_some(words::JOURNAL));
            }
            let has_cheats = !cx.story.cheats.is_empty();
            bind(Command::Cheat, has_cheats.then_some(words::CHEAT));
        }
        if !is_typing && BackgroundViewer::of(session).is_some() {
            bind(Command::Hide, Some(words::LOOK));
        }
    }
}

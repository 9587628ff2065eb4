//! What keys, clicks and the wheel do on the story's screen.

use super::StoryScreen;
use super::game_screen::moves_itself;
use crate::base::text::common_words;
use crate::keys::{Command, Key};
use crate::play::controller::{self, Action, Waiting};
use crate::play::progress::{Mode, SaveSlot, Session};
use crate::rules::games::{Move, TALK};
use crate::screen::widgets::{MenuEntry, Press};
use crate::story::Choice;
use crate::ui::describe::option_text;
use crate::ui::page::{Navigation, Start, arrow_for_wheel};
use crate::ui::pages::{self, BackgroundViewer, BacklogPage, InputBox, Note};
use crate::ui::{Context, words};

/// The most of a game's own moves that one key fast-forwards through.
const MAX_FAST_FORWARD_MOVES: usize = 100;

/// What a row of the story's menu does.
pub(super) enum RowEffect {
    Act(Action),
    OpenLoadMenu,
    GoToTitle,
}

impl StoryScreen {
    pub(super) fn handle_press(&mut self, press: Press, cx: &mut Context) -> Navigation {
        if self.offer_press_to_map(press, cx) {
            return Navigation::Stay;
        }
        // Any key stops skipping.
        let was_skipping = cx.skipping;
        cx.skipping = false;
        let Some(session) = &cx.session else {
            return Navigation::Stay;
        };
        if let Some(screen) = self.screen_opened_by(press, session, cx) {
            return Navigation::open(pages::screen(screen));
        }
        match (press, self.waiting) {
            (Press::Key(Key::Esc), _) if session.mode == Mode::Opening => return Navigation::Reset(Start::Title),
            (Press::Key(Key::Esc), _) => return Navigation::open(pages::game_menu()),
            (Press::Key(Key::F(4)), _) => return Navigation::open(pages::inspector()),
            (Press::Key(Key::Command(command)), _) => return run_command(command, was_skipping, cx),
            (Press::Key(Key::Enter), Waiting::Answer) => {
                cx.act(Action::Answer(self.field.text().to_owned()));
            }
            (Press::Key(key), Waiting::Answer) => self.field.key(key),
            (_, Waiting::Move) => return self.press_in_game(press, cx),
            (_, Waiting::Choice | Waiting::GameOver) => return self.press_in_menu(press, cx),
            (Press::Key(key), Waiting::Ended(_)) if key.confirms() => return Navigation::Reset(Start::Title),
            (Press::Key(key), _) if key.confirms() && !was_skipping => self.advance(cx),
            _ => {}
        }
        Navigation::Stay
    }

    /// The wheel moves in a menu. Over a line or a map, turning it up opens the backlog.
    pub(super) fn handle_wheel(&mut self, by: i32, cx: &mut Context) -> Navigation {
        let is_walking = self.is_steering && self.map_screen.as_ref().is_some_and(|map| !map.is_listing);
        if self.waiting == Waiting::Choice && !is_walking {
            self.handle_press(arrow_for_wheel(by), cx)
        } else if self.waiting == Waiting::Move && cx.session.is_some() && !game_moves_itself(cx) {
            self.handle_press(Press::Scroll(by), cx)
        } else if by < 0 && (self.is_reading() || is_walking) {
            Navigation::open(BacklogPage::default())
        } else {
            Navigation::Stay
        }
    }

    /// The entries of the menu that is open.
    pub(super) fn menu_entries(&self, session: &Session, cx: &Context) -> Vec<MenuEntry> {
        self.menu_rows(session, cx)
            .into_iter()
            .map(|(entry, _)| entry)
            .collect()
    }

    pub(super) fn menu_rows(&self, session: &Session, cx: &Context) -> Vec<(MenuEntry, RowEffect)> {
        let engine_row = |phrase, effect| (MenuEntry::new(cx.say(phrase)), effect);
        if self.waiting == Waiting::GameOver {
            return vec![
                engine_row(controller::words::TRY_AGAIN, RowEffect::Act(Action::Advance)),
                engine_row(words::LOAD, RowEffect::OpenLoadMenu),
                engine_row(words::TO_TITLE, RowEffect::GoToTitle),
            ];
        }
        if self.waiting != Waiting::Choice {
            return Vec::new();
        }
        let mut rows = Vec::new();
        let controller = session.controller();
        let steered = session.state().steered(&session.story);
        let surroundings = steered.map(|walk| controller.surroundings(session.state(), walk.map));
        for shown in controller.options(session.state()).unwrap_or_default() {
            if let Some(surroundings) = &surroundings
                && surroundings.is_concealed(shown.index)
            {
                continue;
            }
            let mark = if session.has_picked(shown.index) { "✓" } else { "" };
            let entry = MenuEntry::new(option_text(&shown, session.presenter()))
                .note(mark)
                .locked(shown.locked.is_some());
            rows.push((entry, RowEffect::Act(Action::Choose(shown.index))));
        }
        if controller.menu(session.state()).is_some_and(Choice::can_be_cancelled) {
            rows.push(engine_row(common_words::BACK, RowEffect::Act(Action::Decline)));
        }
        if controller.can_walk_about(session.state()) {
            rows.push(engine_row(
                controller::words::WALK_ABOUT,
                RowEffect::Act(Action::WalkAbout),
            ));
        }
        // With timers off, letting the time run out is an option like any other.
        if self.timer.is_some() && !cx.settings.timers {
            rows.push(engine_row(controller::words::WAIT, RowEffect::Act(Action::Decline)));
        }
        rows
    }

    fn press_in_menu(&mut self, press: Press, cx: &mut Context) -> Navigation {
        let Some(session) = &cx.session else {
            return Navigation::Stay;
        };
        let (entries, effects): (Vec<_>, Vec<_>) = self.menu_rows(session, cx).into_iter().unzip();
        let Some(row) = cx.press_menu(&mut self.menu, press, &entries) else {
            return Navigation::Stay;
        };
        match &effects[row] {
            RowEffect::Act(action) => {
                cx.act(action.clone());
                Navigation::Stay
            }
            RowEffect::OpenLoadMenu => Navigation::open(pages::load_menu()),
            RowEffect::GoToTitle => Navigation::Reset(Start::Title),
        }
    }

    /// Makes the move that a press stands for. While the game moves by itself, any key fast-forwards it instead.
    fn press_in_game(&mut self, press: Press, cx: &mut Context) -> Navigation {
        if game_moves_itself(cx) && !matches!(press, Press::Scroll(_)) {
            fast_forward_game(cx);
            return Navigation::Stay;
        }
        if let Some(game_screen) = &mut self.game_screen
            && let Some(session) = &cx.session
            && let Some(chosen) = game_screen.press(press, session)
        {
            if chosen == Move::Pick(TALK.into()) {
                return Navigation::open(pages::talk_menu());
            }
            cx.act(Action::Move(chosen));
        }
        Navigation::Stay
    }
}

fn run_command(command: Command, was_skipping: bool, cx: &mut Context) -> Navigation {
    let Some(session) = &cx.session else {
        return Navigation::Stay;
    };
    match command {
        Command::Help => return Navigation::open(Note::help(cx)),
        Command::Backlog => return Navigation::open(BacklogPage::default()),
        Command::QuickSave => return pages::save(cx, SaveSlot::Quick),
        Command::QuickLoad => return pages::load(cx, SaveSlot::Quick),
        Command::Talk => return Navigation::open(pages::talk_menu()),
        Command::Inventory => return Navigation::open(pages::inventory()),
        Command::Journal => return Navigation::open(pages::journal()),
        Command::Cheat => return Navigation::open(InputBox::cheat()),
        Command::Hide => {
            if let Some(viewer) = BackgroundViewer::of(session) {
                return Navigation::open(viewer);
            }
        }
        Command::Rules => {
            if let Some(play) = session.controller().playing(session.state()) {
                return Navigation::open(Note::rules(&play.game, cx));
            }
        }
        Command::Auto => cx.auto_advancing = !cx.auto_advancing,
        Command::RollBack => pages::roll_back(cx),
        Command::Skip => cx.skipping = !was_skipping,
        // These never reach a page as commands.
        Command::Mute | Command::Confirm | Command::Up | Command::Down | Command::Left | Command::Right => {}
    }
    Navigation::Stay
}

fn game_moves_itself(cx: &Context) -> bool {
    cx.session.as_ref().is_some_and(moves_itself)
}

/// Makes a game's own moves until it needs the player.
fn fast_forward_game(cx: &mut Context) {
    for _ in 0..MAX_FAST_FORWARD_MOVES {
        if !game_moves_itself(cx) || cx.fault.is_some() {
            break;
        }
        let has_moved = cx.act(Action::Move(Move::Go));
        if !has_moved {
            break;
        }
    }
}

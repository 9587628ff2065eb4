//! The keys of the story's screen.

use super::Reader;
use crate::keys::{Binding, CONFIRM, Command, Key};
use crate::play::controller::{self, Action, Waiting};
use crate::play::progress::{SaveSlot, Session};
use crate::rules::games::Move;
use crate::rules::world::Direction;
use crate::screen::widgets::words::CONTINUE;
use crate::screen::widgets::{Field, Menu, MenuEntry, Press};
use crate::ui::page::{Next, Start};
use crate::ui::pages::{self, Backlog, Note, Prompt, Vista};
use crate::ui::{Context, words};

/// The most of a game's own moves that one key hurries past.
const HURRIED: usize = 100;

/// What a row of a menu does.
#[derive(Clone)]
pub enum Choice {
    Act(Action),
    Load,
    Title,
}

fn obey(command: Command, was_skipping: bool, cx: &mut Context) -> Next {
    let Some(session) = &cx.session else { return Next::Stay };
    match command {
        Command::Help => return Next::open(Note::help(cx)),
        Command::Backlog => return Next::open(Backlog::default()),
        Command::QuickSave => return pages::save(cx, SaveSlot::Quick),
        Command::QuickLoad => return pages::load(cx, SaveSlot::Quick),
        Command::Talk => return Next::open(pages::talk_menu()),
        Command::Inventory => return Next::open(pages::inventory()),
        Command::Journal => return Next::open(pages::journal()),
        Command::Cheat => return Next::open(Prompt::cheat()),
        Command::Hide => return Vista::of(session).map_or(Next::Stay, Next::open),
        Command::Rules => {
            return session
                .controller()
                .playing(session.state())
                .map_or(Next::Stay, |play| Next::open(Note::rules(&play.game, cx)));
        }
        Command::Auto => cx.auto_advancing = !cx.auto_advancing,
        Command::RollBack => pages::roll_back(cx),
        Command::Skip => cx.skipping = !was_skipping,
        // No page hears these.
        Command::Mute | Command::Confirm | Command::Up | Command::Down | Command::Left | Command::Right => {}
    }
    Next::Stay
}

impl Reader {
    pub(super) fn keys(&self, session: &Session, cx: &Context) -> Vec<Binding> {
        let mut keys = match (self.waiting, &self.game_screen) {
            (Waiting::Choice | Waiting::GameOver, _) => {
                self.steered(session).map_or(Menu::KEYS.to_vec(), |map_screen| {
                    Self::walking_keys(map_screen, session)
                })
            }
            (Waiting::Answer, _) => vec![Binding::shown(&[Key::Enter], "Enter", words::DONE), Field::KEYS],
            (Waiting::Move, Some(game_screen)) => game_screen.bindings(session),
            (Waiting::Result, _) => vec![Binding::shown(CONFIRM, "Enter", CONTINUE)],
            (Waiting::Ended(_), _) => vec![Binding::shown(CONFIRM, "Enter", words::TO_TITLE)],
            _ => vec![Binding::shown(CONFIRM, "Enter", words::NEXT)],
        };
        let spent = Direction::KEYS.chunks(1).find(|key| self.stride.is_spent(key[0]));
        keys.extend(spent.map(Binding::quiet));
        let (in_story, is_over) = (
            self.arcade_game.is_none(),
            matches!(self.waiting, Waiting::Result | Waiting::GameOver | Waiting::Ended(_)),
        );
        let is_free = in_story && !is_over && self.waiting != Waiting::Answer;
        let (catalog, is_outside_games) = (&session.story.catalog, self.game_screen.is_none());
        // Whether each works, and whether it is worth a hint.
        let commands = [
            (
                Command::RollBack,
                words::ROLL_BACK,
                true,
                is_outside_games && session.can_roll_back(),
            ),
            (Command::Skip, words::SKIP, self.is_reading(), true),
            (Command::Rules, words::RULES, self.waiting == Waiting::Move, true),
            (Command::Talk, words::TALK, is_free && pages::can_talk(session), true),
            (
                Command::Inventory,
                words::ITEMS,
                is_free && !catalog.items.is_empty(),
                is_outside_games,
            ),
            (
                Command::Journal,
                words::JOURNAL,
                is_free && !catalog.quests.is_empty(),
                is_outside_games,
            ),
            (Command::Cheat, words::CHEAT, is_free, !cx.story.cheats.is_empty()),
            (
                Command::Hide,
                words::LOOK,
                self.waiting != Waiting::Answer && Vista::of(session).is_some(),
                true,
            ),
        ];
        let working = commands.into_iter().filter(|&(_, _, works, _)| works);
        keys.extend(working.map(|(command, does, _, is_shown)| Binding::command(command, is_shown.then_some(does))));
        let quiet = [Command::Backlog, Command::Auto, Command::QuickSave, Command::QuickLoad]
            .into_iter()
            .filter(|_| in_story);
        keys.extend(
            quiet
                .chain([Command::Help])
                .map(|command| Binding::command(command, None)),
        );
        keys.extend((in_story && cx.launch.apart).then_some(Binding::shown(&[Key::F(4)], "F4", words::INSPECT)));
        keys.push(Binding::shown(&[Key::Esc], "Esc", words::MENU));
        keys
    }

    /// The rows of the menu that is open.
    pub(super) fn choices(&self, session: &Session, cx: &Context) -> (Vec<MenuEntry>, Vec<Choice>) {
        let (scene, presenter) = (session.controller(), session.presenter());
        let own = |phrase, choice| (MenuEntry::new(cx.say(phrase)), choice);
        match self.waiting {
            Waiting::GameOver => [
                own(controller::words::TRY_AGAIN, Choice::Act(Action::Advance)),
                own(words::LOAD, Choice::Load),
                own(words::TO_TITLE, Choice::Title),
            ]
            .into_iter()
            .unzip(),
            Waiting::Choice => {
                let row = |shown: controller::Shown| {
                    let entry = MenuEntry::new(crate::ui::describe::option_text(&shown, presenter))
                        .note(if session.has_picked(shown.index) { "✓" } else { "" })
                        .locked(shown.locked.is_some());
                    (entry, Choice::Act(Action::Choose(shown.index)))
                };
                let wait = self
                    .timer
                    .filter(|_| !cx.settings.timers)
                    .map(|_| own(controller::words::WAIT, Choice::Act(Action::Timeout)));
                scene
                    .options(session.state())
                    .unwrap_or_default()
                    .into_iter()
                    .map(row)
                    .chain(wait)
                    .unzip()
            }
            _ => Default::default(),
        }
    }

    pub(super) fn hear(&mut self, press: Press, cx: &mut Context) -> Next {
        if self.hears_on_map(press, cx) {
            return Next::Stay;
        }
        let was_skipping = std::mem::take(&mut cx.skipping);
        let Some(session) = &cx.session else { return Next::Stay };
        match (press, self.waiting) {
            (Press::Key(Key::Esc), _) => return Next::open(pages::game_menu()),
            (Press::Key(Key::F(4)), _) => return Next::open(pages::inspector()),
            (Press::Key(Key::Command(command)), _) => return obey(command, was_skipping, cx),
            (Press::Key(Key::Enter), Waiting::Answer) => _ = cx.act(Action::Answer(self.field.text().to_owned())),
            (Press::Key(key), Waiting::Answer) => self.field.key(key),
            (_, Waiting::Move) => return self.play(press, cx),
            (_, Waiting::Choice | Waiting::GameOver) => {
                let (entries, choices) = self.choices(session, cx);
                match cx
                    .steer(&mut self.menu, press, &entries)
                    .map(|row| choices[row].clone())
                {
                    Some(Choice::Act(action)) => _ = cx.act(action),
                    Some(Choice::Load) => return Next::open(pages::load_menu()),
                    Some(Choice::Title) => return Next::Reset(Start::Title),
                    None => {}
                }
            }
            (Press::Key(key), Waiting::Ended(_)) if key.confirms() => return Next::Reset(Start::Title),
            (Press::Key(key), _) if key.confirms() && !was_skipping => self.advance(cx),
            _ => {}
        }
        Next::Stay
    }

    /// While a game moves by itself, a key hurries it on to where it needs the player.
    fn play(&mut self, press: Press, cx: &mut Context) -> Next {
        let is_dealing = |cx: &Context| {
            cx.session.as_ref().is_some_and(|session| {
                session.controller().prompt(session.state()).allows(&Move::Go)
                    && session.state().waiting == Waiting::Move
            })
        };
        if is_dealing(cx) {
            _ = (0..HURRIED).all(|_| is_dealing(cx) && cx.fault.is_none() && cx.act(Action::Move(Move::Go)));
        } else if let Some(chosen) = self
            .game_screen
            .as_mut()
            .zip(cx.session.as_ref())
            .and_then(|(game_screen, session)| game_screen.press(press, session))
        {
            if chosen == Move::Pick(crate::rules::games::TALK.into()) {
                return Next::open(pages::talk_menu());
            }
            cx.act(Action::Move(chosen));
        }
        Next::Stay
    }
}

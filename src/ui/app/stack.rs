//! Opening and closing pages.

use super::{App, QuestionKey};
use crate::play::progress::ArcadeGame;
use crate::play::progress::save::Caveat;
use crate::ui::page::{Navigation, Page, Start};
use crate::ui::pages::{self, Note, TitleScreen};
use crate::ui::reader::StoryScreen;
use crate::ui::{Context, words};

impl App {
    /// The index of the topmost page that is a screen, not a box.
    pub(super) fn top_screen_index(&self) -> Option<usize> {
        self.pages.iter().rposition(|page| page.is_screen())
    }

    /// Lets the top page act, and goes where it says. After a fault, no page acts.
    pub(super) fn with_top_page(&mut self, act: impl FnOnce(&mut dyn Page, &mut Context) -> Navigation) {
        if self.cx.fault.is_none()
            && let Some(page) = self.pages.last_mut()
        {
            let next = act(&mut **page, &mut self.cx);
            self.navigate(next);
        }
    }

    /// Lets the top page catch up with whatever has changed.
    pub(super) fn sync_top_page(&mut self) {
        self.navigate(Navigation::Stay);
    }

    /// Changes pages, and lets the one that ends up on top catch up. That one may change pages in its turn.
    pub(super) fn navigate(&mut self, mut next: Navigation) {
        loop {
            self.change_pages(next);
            if self.cx.fault.is_some() {
                return;
            }
            let Some(page) = self.pages.last_mut() else { return };
            next = page.sync(&mut self.cx);
            if matches!(next, Navigation::Stay) {
                break;
            }
        }
        self.close_gate_if_question_is_new();
        self.announce_problems();
    }

    fn change_pages(&mut self, next: Navigation) {
        if !matches!(next, Navigation::Stay) {
            self.pause();
            self.pointer.targets.clear();
            self.pointer.cancel_press();
        }
        match next {
            Navigation::Stay => {}
            Navigation::Open(page) => self.open(page),
            Navigation::Close => {
                self.pages.pop();
            }
            Navigation::Swap(page) => {
                self.pages.pop();
                self.pages.push(page);
            }
            Navigation::Resume => {
                let pages_left = self.top_screen_index().map_or(0, |index| index + 1);
                self.pages.truncate(pages_left);
            }
            Navigation::Play(game) => self.open(Box::new(StoryScreen::new(Some(game)))),
            Navigation::Reset(start) => self.pages = first_pages(start, &mut self.cx),
            Navigation::Quit => self.pages.clear(),
        }
    }

    fn open(&mut self, page: Box<dyn Page>) {
        // Notices that have been seen would only cover it.
        self.cx.toasts.retain(|toast| toast.until.is_none());
        self.pages.push(page);
    }

    /// A key or click that was meant for the last question must not answer a new one.
    fn close_gate_if_question_is_new(&mut self) {
        let question = QuestionKey {
            open_pages: self.pages.len(),
            number: self.pages.last().map_or(0, |page| page.question_number()),
        };
        if self.question != question {
            self.question = question;
            self.gate.close();
            self.pointer.cancel_press();
        }
    }
}

/// The pages of a fresh start, the bottom one first.
pub(super) fn first_pages(start: Start, cx: &mut Context) -> Vec<Box<dyn Page>> {
    match start {
        Start::Opening => {
            if cx.begin_opening() {
                return story_pages(&[], cx);
            }
            first_pages(Start::Title, cx)
        }
        Start::Title => vec![Box::new(TitleScreen::default())],
        Start::Game(caveats) => story_pages(&caveats, cx),
        Start::Arcade(game) => arcade_pages(game, cx),
        Start::ArcadeSession(game) => {
            let mut stack = arcade_pages(Some(game.clone()), cx);
            stack.push(Box::new(StoryScreen::new(Some(game))));
            stack
        }
    }
}

/// The story's screen. A save that did not fit the story exactly gets a note on top.
fn story_pages(caveats: &[Caveat], cx: &Context) -> Vec<Box<dyn Page>> {
    let mut stack: Vec<Box<dyn Page>> = vec![Box::new(StoryScreen::new(None))];
    if !caveats.is_empty() {
        let lines: Vec<String> = caveats.iter().map(|caveat| caveat.words(cx.language())).collect();
        stack.push(Box::new(Note::new(cx.say(words::LOAD), lines.join("\n"))));
    }
    stack
}

/// The arcade's list of games, or the options of one.
fn arcade_pages(game: Option<ArcadeGame>, cx: &Context) -> Vec<Box<dyn Page>> {
    if !cx.launch.stays_open {
        let list = match game {
            Some(game) => pages::arcade_game(game),
            None => pages::arcade(),
        };
        return vec![Box::new(list.into_screen())];
    }
    // With nothing to quit to, the arcade is left for the title screen.
    let mut stack: Vec<Box<dyn Page>> = vec![Box::new(TitleScreen::new(cx)), Box::new(pages::arcade())];
    if let Some(game) = game {
        stack.push(Box::new(pages::arcade_game(game)));
    }
    stack
}

//! All that a few keys can change, kept so that they can be taken back.

use super::App;
use crate::keys::Binding;
use crate::play::progress::{Profile, Session, Settings};
use crate::ui::context::Toast;
use crate::ui::page::Page;

/// The game as it was before a key.
pub struct RestorePoint {
    pub session: Option<Session>,
    /// The keys that did something then.
    pub bindings: Vec<Binding>,
    profile: Profile,
    settings: Settings,
    toasts: Vec<Toast>,
    skipping: bool,
    auto_advancing: bool,
    /// How many pages were open.
    depth: usize,
    /// The top screen's index among the open pages, and a copy of it with its clocks stopped.
    screen: Option<(usize, Box<dyn Page>)>,
}

impl App {
    /// Notes how things are. The profile is not written from now on, until it is released.
    pub(super) fn restore_point(&self) -> RestorePoint {
        RestorePoint {
            session: self.cx.session.clone(),
            bindings: self.bindings(),
            profile: self.cx.files.hold_profile(),
            settings: self.cx.settings.clone(),
            toasts: self.cx.toasts.clone(),
            skipping: self.cx.skipping,
            auto_advancing: self.cx.auto_advancing,
            depth: self.pages.len(),
            screen: self.snapshot_of_screen(),
        }
    }

    /// The index of the top screen, and a copy of it with its clocks stopped.
    fn snapshot_of_screen(&self) -> Option<(usize, Box<dyn Page>)> {
        let index = self.top_screen_index()?;
        let mut snapshot = self.pages[index].snapshot()?;
        snapshot.pause(self.cx.now);
        Some((index, snapshot))
    }

    /// Puts everything back as it was.
    pub(super) fn restore(&mut self, point: &RestorePoint) {
        let later = std::mem::replace(&mut self.cx.session, point.session.clone());
        if let Some(session) = &mut self.cx.session
            && let Some(later) = &later
        {
            session.take_over_from(later);
        }
        if later.as_ref().map(Session::revision) != point.session.as_ref().map(Session::revision) {
            self.cx.stop_effects();
        }
        self.cx.files.restore_profile(&point.profile);
        if self.cx.settings != point.settings {
            self.cx
                .change_settings(|settings, _| settings.clone_from(&point.settings));
        }
        self.cx.toasts.clone_from(&point.toasts);
        self.cx.skipping = point.skipping;
        self.cx.auto_advancing = point.auto_advancing;

        self.pages.truncate(point.depth);
        if let Some((index, screen)) = &point.screen {
            // The keys may have closed that screen, and then there is nothing to replace.
            let open_pages = self.pages.len();
            let replaced = open_pages.min(*index)..open_pages.min(index + 1);
            self.pages.splice(replaced, screen.snapshot());
        }
        self.sync_top_page();
    }
}

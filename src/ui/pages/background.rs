//! A place with nothing in front of it.

use crate::base::art::Anchor;
use crate::base::id::BackgroundId;
use crate::base::text::common_words::BACK;
use crate::base::text::theme;
use crate::keys::{Binding, CONFIRM, Command, Key};
use crate::play::progress::Session;
use crate::screen::Canvas;
use crate::screen::widgets::{Paint, Press};
use crate::ui::Context;
use crate::ui::illustration::background_art;
use crate::ui::page::{Navigation, Page};

/// A page that shows the whole of a background.
#[derive(Clone, Copy)]
pub struct BackgroundViewer(pub BackgroundId);

impl BackgroundViewer {
    /// The place that the story is in, if it has a picture and that is on stage.
    pub fn of(session: &Session) -> Option<Self> {
        let background = session.state().now.stage.scenery()?;
        let has_picture = session.story.backgrounds[background].art.is_some();
        let is_shown = has_picture && !session.state().is_game_on_top();
        is_shown.then_some(Self(background))
    }
}

impl Page for BackgroundViewer {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::shown(&[Key::Esc], "Esc", BACK),
            Binding::quiet(CONFIRM),
            Binding::command(Command::Hide, None),
        ]
    }

    fn press(&mut self, _: Press, _: &mut Context) -> Navigation {
        Navigation::Close
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        canvas.fill(cx.area, theme::NIGHT);
        let (heading, room) = cx.area.split_top(1);
        let Self(background) = *self;
        if let Some(title) = cx.story.backgrounds[background].title {
            canvas.left(heading.inset(1, 0), &cx.presenter().name(title), theme::ACCENT.bold());
        }
        // All of it, where the story's screen may crop it.
        if let Some(art) = background_art(&cx.story, Some(background)) {
            paint.art(canvas, art, room, Anchor::Center);
        }
        paint.click_areas.push((cx.area, Press::Key(Key::Esc)));
    }
}

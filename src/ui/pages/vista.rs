//! A place with nothing in front of it.

use crate::base::id::BackgroundId;
use crate::base::text::theme;
use crate::keys::{Binding, CONFIRM, Command, Key};
use crate::play::progress::Session;
use crate::screen::Canvas;
use crate::screen::widgets::words::BACK;
use crate::screen::widgets::{Paint, Press};
use crate::ui::page::{Next, Page};
use crate::ui::{Context, stage};

pub struct Vista(pub BackgroundId);

impl Vista {
    /// The place that the story is in, if it has a picture and that is on stage.
    pub fn of(session: &Session) -> Option<Self> {
        let (state, story) = (session.state(), &session.story);
        let is_shown =
            |&background: &BackgroundId| story.backgrounds[background].art.is_some() && !state.is_game_on_top();
        state.now.stage.scenery().filter(is_shown).map(Self)
    }
}

impl Page for Vista {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::shown(&[Key::Esc], "Esc", BACK),
            Binding::quiet(CONFIRM),
            Binding::command(Command::Hide, None),
        ]
    }

    fn press(&mut self, _: Press, _: &mut Context) -> Next {
        Next::Close
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context, paint: &mut Paint) {
        canvas.fill(cx.area, theme::NIGHT);
        let (heading, room) = cx.area.split_top(1);
        let background = &cx.story.backgrounds[self.0];
        if let Some(title) = background.title {
            canvas.left(heading.inset(1, 0), &cx.presenter().name(title), theme::ACCENT.bold());
        }
        // All of it, where the story's screen may cut its sides off.
        let whole = background.art.map_or(room, |art| {
            cx.story.catalog.art[art]
                .place(room, crate::base::art::Anchor::Center)
                .meet(room)
        });
        stage::draw_place(canvas, &cx.story, Some(self.0), whole, paint);
        paint.spots.push((cx.area, Press::Key(Key::Esc)));
    }
}

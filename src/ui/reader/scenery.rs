//! The picture, the portraits before it, and the changes and effects that play over them.

use std::time::Duration;

use super::layout::Plan;
use crate::art::Anchor;
use crate::progress::Session;
use crate::scene::{Line, Portrait, Stage};
use crate::screen::{Canvas, Rect};
use crate::story::{Effect, Layout, Story, Transition};
use crate::text::{Color, theme};
use crate::ui::Context;
use crate::widgets::Paint;

const TRANSITION: Duration = Duration::from_millis(600);
const EFFECT: Duration = Duration::from_millis(350);

/// A stage that is giving way to another.
#[derive(Clone, Copy)]
struct Leaving {
    from: Stage,
    transition: Transition,
    since: Duration,
}

#[derive(Default)]
pub struct Scenery {
    leaving: Option<Leaving>,
    /// When each [`Effect`] last began.
    effects: [Option<Duration>; 2],
}

impl Scenery {
    /// Of several changes with no line between, the stage that the player last saw gives way to the last.
    pub fn change(&mut self, from: Stage, transition: Transition, cx: &Context) {
        let just_now = self.leaving.filter(|leaving| leaving.since == cx.now);
        let (from, earlier) = just_now.map_or((from, Transition::Cut), |earlier| (earlier.from, earlier.transition));
        let transition = if transition == Transition::Cut { earlier } else { transition };
        self.leaving =
            (!cx.settings.reduced_motion && !cx.skipping).then_some(Leaving { from, transition, since: cx.now });
    }

    pub fn stage(&mut self, effect: Effect, cx: &Context) {
        self.effects[effect as usize] = (!cx.settings.reduced_motion && !cx.skipping).then(|| self.settled(cx.now));
    }

    /// When the picture will have come to rest.
    pub fn settled(&self, now: Duration) -> Duration {
        self.leaving
            .filter(|leaving| leaving.transition != Transition::Cut)
            .map_or(now, |leaving| now.max(leaving.since + TRANSITION))
    }

    pub fn finish(&mut self) {
        self.leaving = None;
    }

    fn progress(&self, effect: Effect, paint: &mut Paint) -> Option<i32> {
        paint.animate(self.effects[effect as usize]?, EFFECT)
    }

    /// How many columns a shake has moved the screen.
    pub fn jolt(&self, paint: &mut Paint) -> i32 {
        self.progress(Effect::Shake, paint).map_or(0, |percent| [2, -2, 2, -1, 1, -1][percent as usize * 6 / 100])
    }

    pub fn draw_flash(&self, canvas: &mut Canvas, paint: &mut Paint) {
        if let Some(percent) = self.progress(Effect::Flash, paint) {
            canvas.tint(canvas.area(), Color::hex(0xfff4dc), (100 - percent) * 7 / 10);
        }
    }

    /// Draws the session's stage in its plan, or what a transition shows of it.
    pub fn draw(&self, canvas: &mut Canvas, plan: Plan, session: &Session, paint: &mut Paint) {
        let (story, state) = (&*session.story, session.state());
        let leaving = self.leaving.filter(|leaving| leaving.transition != Transition::Cut);
        let leaving = leaving.and_then(|Leaving { from, transition, since }| {
            Some((from, transition, paint.animate(since, TRANSITION)?))
        });
        let canvas = &mut canvas.within(plan.picture);
        if !matches!(leaving, Some((_, Transition::Fade, ..50))) {
            draw_stage(canvas, story, state.now.stage, state.line.as_deref(), plan, paint);
        }
        let Some((from, transition, percent)) = leaving else { return };
        let unwiped = if transition == Transition::Wipe {
            plan.picture.split_left(plan.picture.w * percent / 100).1
        } else {
            plan.picture
        };
        if transition == Transition::Wipe || percent < 50 {
            canvas.fill(unwiped, theme::NIGHT);
            draw_stage(&mut canvas.within(unwiped), story, from, None, plan, paint);
        }
        if transition == Transition::Fade {
            canvas.tint(plan.picture, theme::NIGHT, 100 - 2 * (percent - 50).abs());
        }
    }
}

fn draw_stage(canvas: &mut Canvas, story: &Story, stage: Stage, line: Option<&Line>, plan: Plan, paint: &mut Paint) {
    let (catalog, mut floor) = (&story.catalog, plan.picture);
    if let Some(art) =
        stage.scenery().and_then(|background| story.backgrounds[background].art).map(|art| &catalog.art[art])
    {
        let is_image = art.fixed_size().is_none();
        // The middle panel is narrow, so an image fills its height and loses its sides.
        let room = if is_image && plan.layout == Layout::Panels { floor.inset(-2 * floor.h, 0) } else { floor };
        let anchor = if is_image { Anchor::Bottom } else { Anchor::Center };
        paint.art(canvas, art, room, anchor);
        floor = Some(art.place(room, anchor).meet(floor))
            .filter(|shown| is_image && shown.w * 4 >= floor.w * 3 && shown.h * 4 >= floor.h * 3)
            .unwrap_or(floor);
        // Figures made of characters would be lost in a picture made of them too.
        if is_image && canvas.is_ascii() && stage.portraits.iter().any(Option::is_some) {
            canvas.tint(floor, theme::NIGHT, 55);
        }
    }
    let speaker = line.and_then(|line| line.speaker.as_ref().map(|&(who, _)| (who, line.face)));
    let mut portraits: Vec<(i32, Portrait)> =
        (0..).zip(stage.portraits).filter_map(|(side, portrait)| Some((side, portrait?))).collect();
    // Whoever is speaking stands in front.
    portraits.sort_by_key(|(_, portrait)| speaker.is_some_and(|(who, _)| who == portrait.who));
    for (side, Portrait { who, face }) in portraits {
        let spoken = speaker.filter(|&(speaker, _)| speaker == who).and_then(|(_, face)| face);
        let Some(art) = spoken.or(face).or(catalog.characters[who].portrait()).map(|art| &catalog.art[art]) else {
            continue;
        };
        let third = floor.column(side, 3);
        let columns = art.fixed_size().map_or(third.w.max(floor.h * 13 / 8), |(columns, _)| columns).min(floor.w);
        let x = (third.x + (third.w - columns) / 2).clamp(floor.x, floor.right() - columns);
        let stand = Rect { x, w: columns, ..floor };
        // Without colour, nothing else would tell the figure from what is behind it.
        if !canvas.has_color() && art.fixed_size().is_none() {
            canvas.fill(art.place(stand, Anchor::Bottom).inset(-2, 0), theme::NIGHT);
        }
        paint.art(canvas, art, stand, Anchor::Bottom);
    }
}

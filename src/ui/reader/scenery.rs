//! The stage in time: changes of place, people coming and going, a chapter's title, and effects.

use std::time::Duration;

use super::layout::Plan;
use crate::base::text::{Color, theme};
use crate::play::controller::{Line, Stage};
use crate::play::progress::Session;
use crate::screen::widgets::Paint;
use crate::screen::{Canvas, Rect};
use crate::story::{Layout, StageEffect, Story, Transition};
use crate::ui::Context;
use crate::ui::stage::{Figure, Part, draw_cast, draw_place};

const TRANSITION: Duration = Duration::from_millis(600);
const EFFECT: Duration = Duration::from_millis(350);
/// How long a new place is seen alone.
const ARRIVAL: Duration = Duration::from_millis(700);
/// How long somebody takes to come or go.
const SLIDE: Duration = Duration::from_millis(250);
/// How long a chapter's title stays.
const TITLE: Duration = Duration::from_millis(2200);

/// A stage that is giving way to another.
#[derive(Clone, Copy)]
struct Leaving {
    from: Stage,
    transition: Transition,
    since: Duration,
}

#[derive(Clone, Default)]
pub struct Scenery {
    leaving: Option<Leaving>,
    /// When each [`Effect`] last began.
    effects: [Option<Duration>; 2],
    /// The stage as it was last followed.
    known: Option<Stage>,
    /// Until when nobody is to stand in the way.
    alone_until: Duration,
    /// When the figure on each side begins to come in, and who is going out there since when.
    entrances: [Option<Duration>; 3],
    exits: [Option<(Figure, Duration)>; 3],
    /// A chapter's title, and when it goes.
    title: Option<(String, Duration)>,
}

impl Scenery {
    /// Of several changes with no line between, the stage that the player last saw gives way to the last.
    pub fn change(&mut self, from: Stage, transition: Transition, cx: &Context) {
        let just_now = self.leaving.filter(|leaving| leaving.since == cx.now);
        let (from, earlier) = just_now.map_or((from, Transition::Cut), |earlier| (earlier.from, earlier.transition));
        let transition = if transition == Transition::Cut {
            earlier
        } else {
            transition
        };
        self.leaving = (!cx.settings.reduced_motion && !cx.skipping).then_some(Leaving {
            from,
            transition,
            since: cx.now,
        });
        self.known.get_or_insert_default();
    }

    pub fn stage(&mut self, effect: StageEffect, cx: &Context) {
        self.effects[effect as usize] = (!cx.settings.reduced_motion && !cx.skipping).then(|| self.settled(cx.now));
    }

    pub fn announce(&mut self, title: String, now: Duration) {
        self.title = Some((title, now + TITLE));
        self.known.get_or_insert_default();
    }

    /// Sets people moving, to where a stage has them.
    pub fn follow(&mut self, stage: Stage, story: &Story, cx: &Context) {
        let Some(known) = self.known.replace(stage).filter(|_| !cx.skipping) else {
            return self.finish();
        };
        let is_elsewhere = known.background != stage.background;
        if is_elsewhere
            && stage
                .scenery()
                .is_some_and(|background| story.backgrounds[background].art.is_some())
        {
            self.alone_until = self.settled(cx.now) + ARRIVAL;
        }
        let start = self
            .alone_until
            .max(cx.now)
            .max(self.title.as_ref().map_or(cx.now, |&(_, until)| until));
        let who = |stage: Stage, side: usize| stage.portraits[side].map(|portrait| portrait.who);
        for side in (0..3).filter(|&side| is_elsewhere || who(known, side) != who(stage, side)) {
            let was_seen =
                self.entrances[side].is_none_or(|since| since <= cx.now) && !is_elsewhere && !stage.shows_map;
            let figure = Figure::all(known)
                .into_iter()
                .find(|figure| figure.side as usize == side && was_seen);
            self.exits[side] = figure.map(|figure| (figure, cx.now));
            self.entrances[side] = Some(start);
        }
    }

    /// When the picture will have come to rest.
    pub fn settled(&self, now: Duration) -> Duration {
        let leaving = self.leaving.filter(|leaving| leaving.transition != Transition::Cut);
        leaving.map_or(now, |leaving| now.max(leaving.since + TRANSITION))
    }

    /// Puts everything where it is going.
    pub fn finish(&mut self) {
        *self = Self {
            effects: self.effects,
            known: self.known,
            ..Self::default()
        };
    }

    fn progress(&self, effect: StageEffect, paint: &mut Paint) -> Option<i32> {
        paint.animate(self.effects[effect as usize]?, EFFECT)
    }

    /// How many columns a shake has moved the screen.
    pub fn jolt(&self, paint: &mut Paint) -> i32 {
        self.progress(StageEffect::Shake, paint)
            .map_or(0, |percent| [2, -2, 2, -1, 1, -1][percent as usize * 6 / 100])
    }

    pub fn draw_flash(&self, canvas: &mut Canvas, paint: &mut Paint) {
        if let Some(percent) = self.progress(StageEffect::Flash, paint) {
            canvas.tint(canvas.area(), Color::hex(0xfff4dc), (100 - percent) * 7 / 10);
        }
    }

    /// Draws a chapter's title on a band across `room`, while it lasts.
    pub fn draw_title(&self, canvas: &mut Canvas, room: Rect, paint: &mut Paint) {
        let Some((title, until)) = self.title.as_ref().filter(|&&(_, until)| paint.now < until) else {
            return;
        };
        let band = room.centered(room.w, 3);
        canvas.fill(band, theme::NIGHT);
        for row in [0, 2] {
            canvas.repeat(
                band.row(row).centered(crate::base::text::width(title) + 12, 1),
                '─',
                theme::EDGE,
            );
        }
        canvas.center(band.row(1), title, theme::ACCENT.bold());
        paint.wake_at(*until);
    }

    /// Who is to be seen just now, and how.
    fn cast(&self, stage: Stage, line: Option<&Line>, paint: &mut Paint) -> Vec<Figure> {
        let slide = |since: Duration, paint: &mut Paint| (!paint.calm).then(|| paint.animate(since, SLIDE)).flatten();
        let mut cast = Vec::new();
        for mut figure in Figure::all(stage) {
            match self.entrances[figure.side as usize] {
                Some(since) if since > paint.now => {
                    paint.wake_at(since);
                    continue;
                }
                since => {
                    figure.away = since
                        .and_then(|since| slide(since, paint))
                        .map_or(0, |percent| 100 - percent)
                }
            }
            match line.and_then(|line| Some((line.speaker.as_ref()?.0, line.face))) {
                Some((who, face)) if who == figure.portrait.who => {
                    (figure.part, figure.portrait.face) = (Part::Speaking, face.or(figure.portrait.face));
                }
                Some(_) => figure.part = Part::Listening,
                None => {}
            }
            cast.push(figure);
        }
        for &(figure, since) in self.exits.iter().flatten() {
            cast.extend(slide(since, paint).map(|away| Figure { away, ..figure }));
        }
        cast
    }

    /// Draws the session's stage in its plan, or what a transition shows of it. The box hides all below `open`.
    pub fn draw(&self, canvas: &mut Canvas, plan: Plan, open: Rect, session: &Session, paint: &mut Paint) {
        let (story, state) = (&*session.story, session.state());
        let leaving = self.leaving.filter(|leaving| leaving.transition != Transition::Cut);
        let leaving = leaving.and_then(
            |Leaving {
                 from,
                 transition,
                 since,
             }| { Some((from, transition, paint.animate(since, TRANSITION)?)) },
        );
        let draw = |canvas: &mut Canvas, stage: Stage, cast: Vec<Figure>, paint: &mut Paint| {
            let art = stage.scenery().and_then(|background| story.backgrounds[background].art);
            let is_image = art.is_some_and(|art| story.catalog.art[art].fixed_size().is_none());
            // The middle panel is narrow, so an image fills its height and loses its sides.
            let is_narrow = is_image && plan.layout == Layout::Panels;
            let room = plan.picture.inset(if is_narrow { -2 * plan.picture.h } else { 0 }, 0);
            let floor = draw_place(canvas, story, stage.scenery(), room, paint).meet(plan.picture);
            // Figures made of characters would be lost in a picture made of them too.
            if is_image && canvas.is_ascii() && !cast.is_empty() {
                canvas.tint(floor, theme::NIGHT, 55);
            }
            draw_cast(canvas, story, cast, floor.meet(open), floor.h, paint);
        };
        let canvas = &mut canvas.within(open);
        if !matches!(leaving, Some((_, Transition::Fade, ..50))) {
            draw(
                canvas,
                state.now.stage,
                self.cast(state.now.stage, state.line.as_deref(), paint),
                paint,
            );
        }
        let Some((from, transition, percent)) = leaving else {
            return;
        };
        let wiped = if transition == Transition::Wipe {
            plan.picture.w * percent / 100
        } else {
            0
        };
        let unwiped = plan.picture.split_left(wiped).1;
        if transition == Transition::Wipe || percent < 50 {
            canvas.fill(unwiped, theme::NIGHT);
            draw(&mut canvas.within(unwiped), from, Figure::all(from), paint);
        }
        if transition == Transition::Fade {
            canvas.tint(plan.picture, theme::NIGHT, 100 - 2 * (percent - 50).abs());
        }
    }
}

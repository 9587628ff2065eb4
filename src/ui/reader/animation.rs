//! The stage in time: changes of place, people coming and going, a chapter's title, and effects.

use std::time::Duration;

use super::layout::Regions;
use crate::base::text::{self, Color, theme};
use crate::play::controller::{Line, Stage};
use crate::play::progress::Session;
use crate::screen::widgets::{self, Paint};
use crate::screen::{Canvas, Rect};
use crate::story::{Layout, StageEffect, Story, Transition};
use crate::ui::Context;
use crate::ui::illustration::{SpeechRole, StageFigure, background_art, draw_background, draw_cast, is_image};

const TRANSITION_TIME: Duration = Duration::from_millis(600);
const EFFECT_TIME: Duration = Duration::from_millis(350);
/// How long a new place is seen before anybody comes in.
const EMPTY_STAGE_TIME: Duration = Duration::from_millis(700);
/// How long somebody takes to come or go.
const SLIDE_TIME: Duration = Duration::from_millis(250);
const CHAPTER_TITLE_TIME: Duration = Duration::from_millis(2200);
/// The columns by which a shake moves the screen, in turn.
const SHAKE_OFFSETS: [i32; 6] = [2, -2, 2, -1, 1, -1];
const FLASH_COLOR: Color = Color::hex(0xfff4dc);
/// The places where a figure can stand: left, centre and right.
const SIDES: usize = 3;

/// A stage that is giving way to another.
#[derive(Clone, Copy)]
struct OutgoingStage {
    stage: Stage,
    transition: Transition,
    since: Duration,
}

/// Somebody who is sliding off the stage.
#[derive(Clone, Copy)]
struct OutgoingFigure {
    figure: StageFigure,
    since: Duration,
}

#[derive(Clone)]
struct ChapterTitle {
    text: String,
    until: Duration,
}

/// All that moves on the stage, and when it does.
#[derive(Clone, Default)]
pub struct StageAnimation {
    outgoing: Option<OutgoingStage>,
    /// When each [`StageEffect`] last began.
    effect_starts: [Option<Duration>; 2],
    /// The stage as it was last followed. With none, as after a load, people are simply there.
    last_stage: Option<Stage>,
    /// Until when a new place is shown without its people.
    empty_until: Duration,
    /// When the figure on each side begins to come in.
    entrances: [Option<Duration>; SIDES],
    exits: [Option<OutgoingFigure>; SIDES],
    chapter_title: Option<ChapterTitle>,
}

fn allows_motion(cx: &Context) -> bool {
    !cx.settings.reduced_motion && !cx.skipping
}

impl StageAnimation {
    /// Begins a change of place. Of several changes with no line between, the stage that the player last saw gives way
    /// to the last.
    pub fn begin_transition(&mut self, from: Stage, transition: Transition, cx: &Context) {
        let mut outgoing = OutgoingStage {
            stage: from,
            transition,
            since: cx.now,
        };
        if let Some(earlier) = self.outgoing
            && earlier.since == cx.now
        {
            outgoing.stage = earlier.stage;
            if transition == Transition::Cut {
                outgoing.transition = earlier.transition;
            }
        }
        self.outgoing = allows_motion(cx).then_some(outgoing);
        self.last_stage.get_or_insert_default();
    }

    /// Begins a shake or a flash, as soon as any transition is over.
    pub fn begin_effect(&mut self, effect: StageEffect, cx: &Context) {
        self.effect_starts[effect as usize] = allows_motion(cx).then_some(self.settles_at(cx.now));
    }

    pub fn show_chapter_title(&mut self, text: String, now: Duration) {
        self.chapter_title = Some(ChapterTitle {
            text,
            until: now + CHAPTER_TITLE_TIME,
        });
        self.last_stage.get_or_insert_default();
    }

    /// Sets people moving, to where a stage has them.
    pub fn follow(&mut self, stage: Stage, story: &Story, cx: &Context) {
        let before = match self.last_stage.replace(stage) {
            Some(before) if !cx.skipping => before,
            _ => return self.finish(),
        };
        let is_new_place = before.background != stage.background;
        if is_new_place && background_art(story, stage.scenery()).is_some() {
            self.empty_until = self.settles_at(cx.now) + EMPTY_STAGE_TIME;
        }
        let title_until = self.chapter_title.as_ref().map_or(cx.now, |title| title.until);
        let entrance = cx.now.max(self.empty_until).max(title_until);
        let occupant = |stage: Stage, side: usize| stage.portraits[side].map(|portrait| portrait.who);
        for side in 0..SIDES {
            if !is_new_place && occupant(before, side) == occupant(stage, side) {
                continue;
            }
            let had_entered = self.entrances[side].is_none_or(|since| since <= cx.now);
            self.exits[side] = None;
            if had_entered && !is_new_place && !stage.shows_map {
                let figure = StageFigure::all(before)
                    .into_iter()
                    .find(|figure| figure.side as usize == side);
                self.exits[side] = figure.map(|figure| OutgoingFigure { figure, since: cx.now });
            }
            self.entrances[side] = Some(entrance);
        }
    }

    /// The outgoing stage, unless it is left by a cut, which takes no time.
    fn gradual_transition(&self) -> Option<OutgoingStage> {
        self.outgoing.filter(|outgoing| outgoing.transition != Transition::Cut)
    }

    /// When any transition will be over.
    pub fn settles_at(&self, now: Duration) -> Duration {
        match self.gradual_transition() {
            Some(outgoing) => now.max(outgoing.since + TRANSITION_TIME),
            None => now,
        }
    }

    /// Puts everything where it is going. Effects run on.
    pub fn finish(&mut self) {
        *self = Self {
            effect_starts: self.effect_starts,
            last_stage: self.last_stage,
            ..Self::default()
        };
    }

    /// How far an effect has got, in percent, while it lasts.
    fn effect_progress(&self, effect: StageEffect, paint: &mut Paint) -> Option<i32> {
        paint.animate(self.effect_starts[effect as usize]?, EFFECT_TIME)
    }

    /// How many columns a shake has moved the screen.
    pub fn shake_offset(&self, paint: &mut Paint) -> i32 {
        match self.effect_progress(StageEffect::Shake, paint) {
            Some(percent) => SHAKE_OFFSETS[percent as usize * SHAKE_OFFSETS.len() / 100],
            None => 0,
        }
    }

    pub fn draw_flash(&self, canvas: &mut Canvas, paint: &mut Paint) {
        if let Some(percent) = self.effect_progress(StageEffect::Flash, paint) {
            canvas.tint(canvas.area(), FLASH_COLOR, (100 - percent) * 7 / 10);
        }
    }

    /// Draws a chapter's title on a band across `room`, while it lasts.
    pub fn draw_chapter_title(&self, canvas: &mut Canvas, room: Rect, paint: &mut Paint) {
        let Some(title) = &self.chapter_title else { return };
        if paint.now >= title.until {
            return;
        }
        let band = room.centered(room.w, widgets::height(&title.text, room.w - 2) + 2);
        canvas.fill(band, theme::NIGHT);
        let rule_columns = text::width(&title.text) + 12;
        for row in [0, band.h - 1] {
            canvas.repeat(band.row(row).centered(rule_columns, 1), '─', theme::EDGE);
        }
        widgets::centered_paragraph(canvas, band.inset(1, 1), &title.text, theme::ACCENT.bold());
        paint.wake_at(title.until);
    }

    /// Who is to be seen just now, and how.
    fn cast(&self, story: &Story, stage: Stage, line: Option<&Line>, paint: &mut Paint) -> Vec<StageFigure> {
        let mut cast = Vec::new();
        for mut figure in StageFigure::all(stage) {
            if let Some(since) = self.entrances[figure.side as usize] {
                if since > paint.now {
                    paint.wake_at(since);
                    continue;
                }
                if let Some(percent) = slide_progress(since, paint) {
                    figure.percent_away = 100 - percent;
                }
            }
            if let Some(line) = line
                && let Some((speaker, _)) = line.speaker
            {
                if speaker == figure.portrait.who {
                    figure.role = SpeechRole::Speaking;
                    figure.portrait.face = line.face(story).over(figure.portrait.face);
                } else {
                    figure.role = SpeechRole::Listening;
                }
            }
            cast.push(figure);
        }
        for exit in self.exits.iter().flatten() {
            if let Some(percent_away) = slide_progress(exit.since, paint) {
                cast.push(StageFigure {
                    percent_away,
                    ..exit.figure
                });
            }
        }
        cast
    }

    /// The outgoing stage and how far its transition has got, in percent, while that lasts.
    fn transition_progress(&self, paint: &mut Paint) -> Option<(OutgoingStage, i32)> {
        let outgoing = self.gradual_transition()?;
        Some((outgoing, paint.animate(outgoing.since, TRANSITION_TIME)?))
    }

    /// Draws the session's stage, or what a transition shows of it. The dialogue box hides all but `visible`, and people
    /// keep to `cast_room`.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        regions: Regions,
        visible: Rect,
        cast_room: Rect,
        session: &Session,
        paint: &mut Paint,
    ) {
        let state = session.state();
        let painter = StagePainter {
            story: &session.story,
            regions,
            cast_room,
        };
        let draw_current = |canvas: &mut Canvas, paint: &mut Paint| {
            let cast = self.cast(&session.story, state.now.stage, state.line.as_deref(), paint);
            painter.draw(canvas, state.now.stage, cast, paint);
        };
        // In the `full` layout, the picture goes on beside the dialogue box.
        let canvas = &mut canvas.within(if regions.layout == Layout::Full {
            regions.picture
        } else {
            visible
        });
        let Some((outgoing, percent)) = self.transition_progress(paint) else {
            draw_current(canvas, paint);
            return;
        };
        let picture = regions.picture;
        if outgoing.transition == Transition::Wipe {
            draw_current(canvas, paint);
            let (_, unwiped) = picture.split_left(picture.w * percent / 100);
            painter.draw_outgoing(canvas, outgoing.stage, unwiped, paint);
            return;
        }
        // A fade darkens the old stage in its first half, and brightens the new one in its second.
        if percent < 50 {
            painter.draw_outgoing(canvas, outgoing.stage, picture, paint);
        } else {
            draw_current(canvas, paint);
        }
        canvas.tint(picture, theme::NIGHT, 100 - 2 * (percent - 50).abs());
    }
}

/// How far somebody has slid, in percent, while they are sliding. With reduced motion, nobody slides.
fn slide_progress(since: Duration, paint: &mut Paint) -> Option<i32> {
    if paint.reduces_motion {
        None
    } else {
        paint.animate(since, SLIDE_TIME)
    }
}

/// Draws stages in the picture's region of the story's screen.
struct StagePainter<'a> {
    story: &'a Story,
    regions: Regions,
    /// The part of the picture that the dialogue box leaves uncovered.
    cast_room: Rect,
}

impl StagePainter<'_> {
    fn draw(&self, canvas: &mut Canvas, stage: Stage, cast: Vec<StageFigure>, paint: &mut Paint) {
        let picture = self.regions.picture;
        let has_image = background_art(self.story, stage.scenery()).is_some_and(is_image);
        let floor = draw_background(canvas, self.story, stage.scenery(), picture, paint);
        // Figures made of characters would be lost in a picture made of them too.
        if has_image && canvas.is_ascii() && !cast.is_empty() {
            canvas.tint(floor, theme::NIGHT, 55);
        }
        draw_cast(
            canvas,
            self.story,
            cast,
            floor.intersection(self.cast_room),
            floor.h,
            paint,
        );
    }

    /// Draws the `part` of a stage that a transition has not yet replaced.
    fn draw_outgoing(&self, canvas: &mut Canvas, stage: Stage, part: Rect, paint: &mut Paint) {
        canvas.fill(part, theme::NIGHT);
        self.draw(&mut canvas.within(part), stage, StageFigure::all(stage), paint);
    }
}

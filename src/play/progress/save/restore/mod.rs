//! A save fitted to the story as it is now.

mod game;
mod line;
mod moment;
mod reader;
mod world;

use std::sync::Arc;

pub(super) use self::moment::stage;
pub(super) use self::reader::SaveReader;
use super::format::SavedMoment;
use super::{Caveat, Save};
use crate::base::id::EndingId;
use crate::play::controller::{Moment, SceneController, State};
use crate::play::progress::StoreFlaw;
use crate::rules::world::PersistentTable;

/// A point of a save from which play might go on.
struct ResumePoint<'s> {
    moment: &'s SavedMoment,
    /// What the player is told if play goes on from here. It is `None` for the very point that was saved.
    setback: Option<Caveat>,
}

impl Save {
    /// The state that this save means now: on the same line if it can be found, else at the latest earlier point that
    /// can, with the world as it was then.
    pub fn resume(
        &self,
        controller: &mut SceneController,
        reached: &PersistentTable<EndingId, bool>,
    ) -> Result<(State, Vec<Caveat>), StoreFlaw> {
        let story = controller.story;
        if !self.is_of(story) {
            return Err(StoreFlaw::Foreign);
        }
        let mut reader = SaveReader::new(self, controller, reached);
        let has_lost_place = reader.follow_places(self);
        for point in self.resume_points() {
            let Some(state) = self.state_at(&point, &reader) else {
                continue;
            };
            controller.cues.clear();
            let Ok(state) = controller.resume(state) else { continue };

            let may_repeat = has_lost_place || (point.setback.is_none() && reader.has_any_moved_on());
            let mut caveats = Vec::from_iter(point.setback);
            if may_repeat {
                caveats.push(Caveat::MayRepeat);
            }
            let dropped = world::dropped_names(&point.moment.world, story);
            if !dropped.is_empty() {
                caveats.push(Caveat::Dropped(dropped));
            }
            return Ok((state, caveats));
        }
        Err(StoreFlaw::Stranded)
    }

    /// The points from which play might go on, the latest first.
    fn resume_points(&self) -> Vec<ResumePoint<'_>> {
        let mut points = vec![ResumePoint {
            moment: &self.now,
            setback: None,
        }];
        for game in self.now.games().rev() {
            points.push(ResumePoint {
                moment: &game.before,
                setback: Some(Caveat::GameRestarted),
            });
        }
        for moment in self.entries.iter().rev() {
            points.push(ResumePoint {
                moment,
                setback: Some(Caveat::EventRestarted),
            });
        }
        if let Some(moment) = &self.checkpoint {
            points.push(ResumePoint {
                moment,
                setback: Some(Caveat::AtCheckpoint),
            });
        }
        points
    }

    /// The state at one of the save's points, if the story still has that point.
    fn state_at(&self, point: &ResumePoint, reader: &SaveReader) -> Option<State> {
        let mut state = match point.setback {
            None => reader.present(self)?,
            Some(_) => State::at(reader.moment(point.moment)?),
        };
        if point.setback != Some(Caveat::AtCheckpoint) {
            let depth = state.now.frames.len();
            let entries = self.entries.iter().filter_map(|entry| reader.moment(entry));
            state.entries = entries
                .filter(|entry: &Moment| entry.frames.len() <= depth)
                .map(Arc::new)
                .collect();
        }
        // A checkpoint that was passed after the start of the event lies in a future that has been undone.
        if point.setback != Some(Caveat::EventRestarted)
            && let Some(checkpoint) = &self.checkpoint
        {
            state.checkpoint = reader.moment(checkpoint).map(Arc::new);
        }
        Some(state)
    }
}

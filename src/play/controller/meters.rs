//! The story's gauges.

use super::{Cue, SceneController, State};
use crate::base::id::MeterId;
use crate::rules::expr::{Env, Expr};
use crate::rules::world::{Meter, Presenter};

/// What a meter shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MeterReading {
    /// Which meter it is.
    pub meter: MeterId,
    /// The number that it shows.
    pub value: i64,
    /// The value at which it is full. With this it is a gauge, and without it a number.
    pub max: Option<i64>,
}

impl MeterReading {
    /// Reads a meter, unless it is hidden or cannot be worked out.
    fn of(id: MeterId, meter: &Meter, env: &impl Env) -> Option<Self> {
        let value_of = |expr: &Expr| expr.value(env).ok();
        if let Some(condition) = &meter.condition
            && value_of(condition)?.number() != 1
        {
            return None;
        }
        let value = value_of(&meter.value)?.number();
        let max = match &meter.max {
            Some(max) => Some(value_of(max)?.number()),
            None => None,
        };
        Some(Self { meter: id, value, max })
    }

    /// What the meter is called.
    pub fn title(self, presenter: Presenter) -> String {
        presenter.name(presenter.catalog.meters[self.meter].title)
    }

    /// The reading in figures: `4/6`, or `4`.
    pub fn figure(self) -> String {
        match self.max {
            Some(max) => format!("{}/{max}", self.value),
            None => self.value.to_string(),
        }
    }

    /// The title and the reading: `Candle 4/6`.
    pub fn words(self, presenter: Presenter) -> String {
        format!("{} {}", self.title(presenter), self.figure())
    }
}

impl SceneController<'_> {
    /// The meters that show just now. They are asked for while drawing, where a fault has nowhere to go, so one that
    /// cannot be worked out is left out.
    pub fn meters(&self, state: &State) -> Vec<MeterReading> {
        let env = self.env(state);
        let meters = self.story.catalog.meters.iter();
        meters
            .filter_map(|(id, meter)| MeterReading::of(id, meter, &env))
            .collect()
    }

    /// Begins to watch the meters, unless there are none, or nobody to tell.
    pub(super) fn watch_meters(&mut self, state: &State) {
        self.readings = if self.story.catalog.meters.is_empty() || self.is_being_searched() {
            None
        } else {
            Some(self.meters(state))
        };
    }

    /// Tells of each meter that has changed or come into view since it was last looked at.
    pub(super) fn note_meters(&mut self, state: &State) {
        let Some(before) = &self.readings else { return };
        let now = self.meters(state);
        for reading in &now {
            if !before.contains(reading) {
                self.cues.push(Cue::Meter(*reading));
            }
        }
        self.readings = Some(now);
    }
}

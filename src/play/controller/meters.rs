//! The story's gauges.

use super::{Cue, SceneController, State};
use crate::base::id::MeterId;
use crate::rules::expr::{Env, Expr, Value};
use crate::rules::world::{Figure, Meter, Presenter};

/// What a meter, or a row of a screen, shows.
#[derive(Clone, Debug, PartialEq)]
pub struct FigureReading {
    /// A number or a text.
    pub value: Value,
    /// The number at which it is full, if it is a gauge.
    pub max: Option<i64>,
}

impl FigureReading {
    /// Reads a figure, unless it cannot be worked out.
    pub(super) fn of(figure: &Figure, env: &impl Env) -> Option<Self> {
        let value = figure.value.value(env).ok()?;
        let max = match &figure.max {
            Some(max) => Some(max.value(env).ok()?.number()),
            None => None,
        };
        Some(Self { value, max })
    }

    /// The reading on one line: `4/6`, `4` or `Friend`.
    pub fn words(&self, presenter: Presenter) -> String {
        let value = presenter.value(self.value.clone()).to_string().replace('\n', " ");
        match self.max {
            Some(max) => format!("{value}/{max}"),
            None => value,
        }
    }

    /// The value and the maximum, if it is a gauge.
    pub fn share(&self) -> Option<(i64, i64)> {
        let max = self.max?;
        Some((self.value.number(), max))
    }
}

/// Whether something with this `if` shows. It is asked while drawing, where a fault has nowhere to go, so one hides it.
pub(super) fn shows(condition: Option<&Expr>, env: &impl Env) -> bool {
    condition.is_none_or(|condition| condition.value(env).is_ok_and(|value| value.holds()))
}

/// What a meter shows.
#[derive(Clone, Debug, PartialEq)]
pub struct MeterReading {
    /// Which meter it is.
    pub meter: MeterId,
    /// Its value.
    pub figure: FigureReading,
}

impl MeterReading {
    /// Reads a meter, unless it is hidden or cannot be worked out.
    fn of(id: MeterId, meter: &Meter, env: &impl Env) -> Option<Self> {
        if !shows(meter.condition.as_ref(), env) {
            return None;
        }
        let figure = FigureReading::of(&meter.figure, env)?;
        Some(Self { meter: id, figure })
    }

    /// What the meter is called.
    pub fn title(&self, presenter: Presenter) -> String {
        presenter.name(presenter.catalog.meters[self.meter].title)
    }

    /// The title and the reading: `Candle 4/6`.
    pub fn words(&self, presenter: Presenter) -> String {
        format!("{} {}", self.title(presenter), self.figure.words(presenter))
    }
}

impl SceneController<'_> {
    /// The meters that show just now. One that cannot be evaluated is left out, since a fault has nowhere to go in drawing.
    pub fn meters(&self, state: &State) -> Vec<MeterReading> {
        let env = self.env(state);
        let meters = self.story.catalog.meters.iter();
        meters
            .filter_map(|(id, meter)| MeterReading::of(id, meter, &env))
            .collect()
    }

    /// Begins to watch the meters, unless there are none, or nobody to tell.
    pub(super) fn watch_meters(&mut self, state: &State) {
        self.known_readings = if self.story.catalog.meters.is_empty() || self.is_being_searched() {
            None
        } else {
            Some(self.meters(state))
        };
    }

    /// Tells of each meter that has changed or come into view since it was last looked at.
    pub(super) fn note_meters(&mut self, state: &State) {
        let Some(before) = &self.known_readings else { return };
        let now = self.meters(state);
        for reading in &now {
            if !before.contains(reading) {
                self.cues.push(Cue::Meter(reading.clone()));
            }
        }
        self.known_readings = Some(now);
    }
}

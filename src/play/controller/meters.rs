//! The story's gauges.

use super::{Cue, SceneController, State};
use crate::base::id::MeterId;
use crate::rules::expr::Expr;
use crate::rules::world::Presenter;

/// What a meter shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MeterReading {
    pub meter: MeterId,
    pub value: i64,
    /// With this it is a gauge, and without it a number.
    pub max: Option<i64>,
}

impl MeterReading {
    /// What it is called.
    pub fn title(self, presenter: Presenter) -> String {
        presenter.name(presenter.catalog.meters[self.meter].title)
    }

    /// `4/6`, or `4`.
    pub fn figure(self) -> String {
        self.max
            .map_or(self.value.to_string(), |max| format!("{}/{max}", self.value))
    }

    /// `Candle 4/6`.
    pub fn words(self, presenter: Presenter) -> String {
        format!("{} {}", self.title(presenter), self.figure())
    }
}

impl SceneController<'_> {
    /// The meters that show just now. They are asked for while drawing, where a fault has nowhere to go, so one that
    /// cannot be worked out is left out.
    pub fn meters(&self, state: &State) -> Vec<MeterReading> {
        let env = self.env(state);
        let number = |expr: &Expr| expr.value(&env).ok().map(|value| value.number());
        let shown = self.story.catalog.meters.iter().filter(|(_, meter)| {
            meter
                .condition
                .as_ref()
                .is_none_or(|condition| number(condition) == Some(1))
        });
        let reading = |(id, meter): (MeterId, &crate::rules::world::Meter)| {
            Some(MeterReading {
                meter: id,
                value: number(&meter.value)?,
                max: meter.max.as_ref().map_or(Some(None), |max| number(max).map(Some))?,
            })
        };
        shown.filter_map(reading).collect()
    }

    /// Begins to watch the meters, unless there are none, or nobody to tell.
    pub(super) fn watch_meters(&mut self, state: &State) {
        self.readings =
            (!self.story.catalog.meters.is_empty() && self.throws == super::Throws::Dice).then(|| self.meters(state));
    }

    /// Tells of each meter that has changed or come into view since it was last looked at.
    pub(super) fn note_meters(&mut self, state: &State) {
        if let Some(before) = self.readings.take() {
            let now = self.meters(state);
            self.cues.extend(
                now.iter()
                    .filter(|reading| !before.contains(reading))
                    .copied()
                    .map(Cue::Meter),
            );
            self.readings = Some(now);
        }
    }
}

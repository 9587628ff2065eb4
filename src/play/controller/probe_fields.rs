//! Lets a caller set a probe's fields as if they were the controller's own.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};

use super::{MAX_STEPS, Probe, SceneController, Throws};

static ABSENT: Probe = Probe {
    step_limit: MAX_STEPS,
    trace: None,
    loaded_dice: VecDeque::new(),
    throws: Throws::Dice,
};

impl Deref for SceneController<'_> {
    type Target = Probe;

    fn deref(&self) -> &Probe {
        self.probe.as_deref().unwrap_or(&ABSENT)
    }
}

impl DerefMut for SceneController<'_> {
    fn deref_mut(&mut self) -> &mut Probe {
        self.probe_mut()
    }
}

//! Bringing the saves of earlier releases up to date. A game's own state is migrated by that game's saved form.

mod format_1;

use super::Save;
use super::format::{SavedFrame, SavedMoment};

/// Reads the text of a save of any format up to the present one.
pub fn read(format: u64, text: &str) -> Option<Save> {
    let mut save: Save = match format {
        ..=1 => serde_yaml::from_str::<format_1::SaveV1>(text).ok()?.into(),
        _ => serde_yaml::from_str::<Save>(text).ok()?,
    };
    drop_types_from_fact_names(&mut save.now);
    for moment in save.entries.iter_mut().chain(&mut save.checkpoint) {
        drop_types_from_fact_names(moment);
    }
    Some(save)
}

/// Where two games have facts of one name, a save of format 2 may have the type after it, as in `game.mood#text`.
fn drop_types_from_fact_names(moment: &mut SavedMoment) {
    for facts in moment.world.last_facts.values_mut() {
        for (name, value) in std::mem::take(facts) {
            let bare_name = name.split('#').next().unwrap_or_default();
            facts.insert(bare_name.to_owned(), value);
        }
    }
    for frame in &mut moment.frames {
        if let SavedFrame::Game(game) = frame {
            drop_types_from_fact_names(&mut game.before);
        }
    }
}

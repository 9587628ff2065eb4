//! Every word that the engine shows, for translators.

use super::{browser, plain, words};
use crate::base::text::Phrase;
use crate::play::controller;
use crate::play::progress;
use crate::rules::games;
use crate::rules::world;
use crate::screen::widgets;

/// All the engine's phrases, table by table.
pub fn all_phrases() -> Vec<Phrase> {
    let mut tables = vec![
        words::PHRASES,
        browser::PHRASES,
        plain::words::PHRASES,
        controller::words::PHRASES,
        games::PHRASES,
    ];
    tables.extend(widgets::PHRASES);
    tables.extend(world::PHRASES);
    tables.extend(progress::PHRASES);
    tables.extend(games::built_in().map(|game| game.words));
    tables.into_iter().flatten().copied().collect()
}

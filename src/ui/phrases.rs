//! Every word that the engine shows, for translators.

use crate::base::text::Phrase;

/// All the engine's phrases, table by table.
pub fn all_phrases() -> Vec<Phrase> {
    let own = [
        super::words::PHRASES,
        super::browser::PHRASES,
        super::plain::words::PHRASES,
        crate::play::controller::words::PHRASES,
        crate::rules::games::PHRASES,
    ];
    let others = crate::screen::widgets::PHRASES
        .into_iter()
        .chain(crate::rules::world::PHRASES)
        .chain(crate::play::progress::PHRASES);
    let tables = own
        .into_iter()
        .chain(others)
        .chain(crate::rules::games::built_in().map(|game| game.words));
    tables.flatten().copied().collect()
}

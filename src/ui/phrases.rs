//! Every word that the engine shows, for translators.

use crate::text::Phrase;

/// All the engine's phrases, table by table.
pub fn all_phrases() -> Vec<Phrase> {
    let own = [
        super::words::PHRASES,
        super::browser::PHRASES,
        super::plain::words::PHRASES,
        crate::scene::words::PHRASES,
        crate::games::PHRASES,
    ];
    let others = crate::widgets::PHRASES.into_iter().chain(crate::world::PHRASES).chain(crate::progress::PHRASES);
    let tables = own.into_iter().chain(others).chain(crate::games::built_in().map(|game| game.words));
    tables.flatten().copied().collect()
}

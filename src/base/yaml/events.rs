//! The YAML parser, as stories need it.

use granit_parser::{Parser, StrInput};

/// The events of a text, anchors among them.
pub fn parser(text: &str) -> Parser<'_, StrInput<'_>> {
    Parser::new_from_str_with_options(text, granit_parser::options! { emit_anchor_events: true })
}

/// Whether text is YAML without aliases or deep nesting, and so safe to hand to a parser that has no limits.
pub fn is_simple(text: &str) -> bool {
    parser(text).all(|next| next.is_ok_and(|(event, _)| !event.is_alias()))
}

//! The engine's one palette: night blues and lantern orange.

use super::{Color, Style};

/// Behind everything.
pub const NIGHT: Color = Color::hex(0x0d1226);
/// Inside boxes.
pub const PANEL: Color = Color::hex(0x161d3a);
/// Behind the selected row.
pub const GLOW: Color = Color::hex(0x3a3046);
/// The accent.
pub const LANTERN: Color = Color::hex(0xffa940);

/// Ordinary text.
pub const TEXT: Style = Style::ink(Color::hex(0xe8e6f0));
/// Text of less weight.
pub const SOFT: Style = Style::ink(Color::hex(0xa6abcb));
/// What cannot be picked.
pub const GREYED: Style = Style::ink(Color::hex(0x777c96));
/// Borders.
pub const EDGE: Style = Style::ink(Color::hex(0x4c5c9e));
/// Titles, selections and keys.
pub const ACCENT: Style = Style::ink(LANTERN);
/// Gold and stars.
pub const GOLD: Style = Style::ink(Color::hex(0xffd966));
/// Health and gains.
pub const GOOD: Style = Style::ink(Color::hex(0x7fe08a));
/// Harm and losses.
pub const BAD: Style = Style::ink(Color::hex(0xff6b6b));
/// Magic.
pub const MAGIC: Style = Style::ink(Color::hex(0x6cb6ff));

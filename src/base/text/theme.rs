//! The engine's colours: night blues and lantern orange, unless a story has a [`Palette`] of its own.

use super::{Color, Style};

/// Behind everything.
pub const NIGHT: Color = Color::themed(1, 0x0d1226);
/// Inside boxes.
pub const PANEL: Color = Color::themed(2, 0x161d3a);
/// Behind the selected row.
pub const GLOW: Color = Color::themed(3, 0x3a3046);
/// The accent.
pub const LANTERN: Color = Color::themed(4, 0xffa940);

/// Ordinary text.
pub const TEXT: Style = Style::ink(Color::themed(5, 0xe8e6f0));
/// Text of less weight.
pub const SOFT: Style = Style::ink(Color::themed(6, 0xa6abcb));
/// What cannot be picked.
pub const GREYED: Style = Style::ink(Color::themed(7, 0x777c96));
/// Borders.
pub const EDGE: Style = Style::ink(Color::themed(8, 0x4c5c9e));
/// Titles, selections and keys.
pub const ACCENT: Style = Style::ink(LANTERN);
/// Gold and stars.
pub const GOLD: Style = Style::ink(Color::themed(9, 0xffd966));
/// Health and gains.
pub const GOOD: Style = Style::ink(Color::themed(10, 0x7fe08a));
/// Harm and losses.
pub const BAD: Style = Style::ink(Color::themed(11, 0xff6b6b));
/// Magic.
pub const MAGIC: Style = Style::ink(Color::themed(12, 0x6cb6ff));

/// The colours that a story asks for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    /// Behind everything.
    pub paper: Option<Color>,
    /// Ordinary text.
    pub ink: Option<Color>,
    /// Titles, selections and keys.
    pub accent: Option<Color>,
    /// Borders.
    pub border: Option<Color>,
}

/// What each of the colours above stands for in one story.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([Color; 16]);

impl Palette {
    /// The colours that are not wished for are mixed from those that are, so that all can be read on the paper.
    pub fn of(wishes: Wishes) -> Self {
        let is_light = wishes.paper.is_some_and(|paper| paper.brightness() > 128);
        let legible = |color: Color| color.toward(Color::hex(0), if is_light { 50 } else { 0 });
        let paper = wishes.paper.unwrap_or(NIGHT);
        let ink = wishes.ink.unwrap_or(if is_light { NIGHT } else { TEXT.ink });
        let accent = wishes.accent.unwrap_or(legible(LANTERN));
        let mixed = |usual: Color, mix: Color| {
            if wishes.paper.or(wishes.ink).is_some() {
                mix
            } else {
                usual
            }
        };
        let mut colors = [Color::NONE; 16];
        for (usual, own) in [
            (NIGHT, paper),
            (PANEL, wishes.paper.map_or(PANEL, |paper| paper.toward(ink, 5))),
            (GLOW, paper.toward(accent, 20)),
            (LANTERN, accent),
            (TEXT.ink, ink),
            (SOFT.ink, mixed(SOFT.ink, ink.toward(paper, 28))),
            (GREYED.ink, mixed(GREYED.ink, ink.toward(paper, 50))),
            (
                EDGE.ink,
                wishes.border.unwrap_or(mixed(EDGE.ink, ink.toward(paper, 62))),
            ),
        ] {
            colors[usual.role()] = own;
        }
        for Style { ink, .. } in [GOLD, GOOD, BAD, MAGIC] {
            colors[ink.role()] = legible(ink);
        }
        Self(colors)
    }

    /// What to draw for a colour. Only the engine's own change, so a picture that has the same ones keeps them.
    pub fn apply(&self, color: Color) -> Color {
        self.0[color.role()].or(color)
    }
}

//! The engine's colours: night blues and lantern orange, unless a story has a [`Palette`] of its own.

use super::{Color, Style};

/// The background behind everything.
pub const NIGHT: Color = Color::themed(1, 0x0d1226);
/// The background inside boxes.
pub const PANEL: Color = Color::themed(2, 0x161d3a);
/// The background of the selected row.
pub const GLOW: Color = Color::themed(3, 0x3a3046);
/// The accent colour.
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
pub struct ThemeColors {
    /// The background behind everything.
    pub paper: Option<Color>,
    /// The colour of ordinary text.
    pub ink: Option<Color>,
    /// The colour of titles, selections and keys.
    pub accent: Option<Color>,
    /// The colour of borders.
    pub border: Option<Color>,
}

/// What each of the engine's colours stands for in one story, indexed by the colour's role. Where this holds
/// [`Color::NONE`], the engine's colour stays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([Color; 16]);

impl Palette {
    /// The palette for a story. Colours that it does not choose are mixed from those that it does, so that all can be
    /// read on its paper.
    pub fn of(chosen: ThemeColors) -> Self {
        let is_light = chosen.paper.is_some_and(|paper| paper.brightness() > 128);
        let legible = |color: Color| {
            if is_light {
                color.toward(Color::hex(0x000000), 50)
            } else {
                color
            }
        };
        let paper = chosen.paper.unwrap_or(NIGHT);
        let ink = chosen.ink.unwrap_or(if is_light { NIGHT } else { TEXT.ink });
        let accent = chosen.accent.unwrap_or(legible(LANTERN));

        let mut palette = Self([Color::NONE; 16]);
        palette.set(NIGHT, paper);
        palette.set(GLOW, paper.toward(accent, 20));
        palette.set(LANTERN, accent);
        palette.set(TEXT.ink, ink);
        if chosen.paper.is_some() {
            palette.set(PANEL, paper.toward(ink, 5));
        }
        if chosen.paper.is_some() || chosen.ink.is_some() {
            palette.set(SOFT.ink, ink.toward(paper, 28));
            palette.set(GREYED.ink, ink.toward(paper, 50));
            palette.set(EDGE.ink, ink.toward(paper, 62));
        }
        if let Some(border) = chosen.border {
            palette.set(EDGE.ink, border);
        }
        for style in [GOLD, GOOD, BAD, MAGIC] {
            palette.set(style.ink, legible(style.ink));
        }
        palette
    }

    fn set(&mut self, usual: Color, replacement: Color) {
        self.0[usual.role()] = replacement;
    }

    /// The colour to draw for `color`. Only colours with a role change, so a picture that happens to have the engine's
    /// colours keeps them.
    pub fn apply(&self, color: Color) -> Color {
        self.0[color.role()].or(color)
    }
}

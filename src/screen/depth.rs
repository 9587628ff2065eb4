//! Fewer colours, for terminals that have fewer.

use std::cmp;

use crate::base::text::Color;

// The numbers of the basic colours that have no hue.
const BLACK: u8 = 0;
const LIGHT_GRAY: u8 = 7;
const DARK_GRAY: u8 = 8;
const WHITE: u8 = 15;
/// Added to the number of one of the eight dark colours, this gives its bright form.
const BRIGHT: u8 = 8;

/// How many colours a terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// No colours, or the player asked for none.
    None,
    /// The sixteen basic colours.
    Basic,
    /// The 256 numbered colours.
    Indexed,
    /// Any mix of red, green and blue.
    True,
}

impl Depth {
    /// The closest that a terminal of this depth comes to `color`.
    #[inline]
    pub fn reduce(self, color: Color) -> Color {
        if color == Color::NONE {
            return color;
        }
        match (self, color.index()) {
            (Self::None, _) => Color::NONE,
            (Self::True, _) | (Self::Indexed, Some(_)) | (Self::Basic, Some(..16)) => color,
            (Self::Indexed, None) => nearest_indexed(color),
            (Self::Basic, _) => Color::indexed(nearest_basic_index(color)),
        }
    }
}

/// The nearer of the nearest colour in the 6×6×6 cube and the nearest of the 24 greys.
fn nearest_indexed(color: Color) -> Color {
    let channels = color.channels();
    let [red, green, blue] = channels.map(nearest_cube_level);
    let in_cube = Color::indexed(Color::FIRST_IN_CUBE + 36 * red + 6 * green + blue);

    // The greys run from 8 to 238, in steps of 10.
    let mean = channels.map(u32::from).iter().sum::<u32>() / 3;
    let gray_level = (mean.saturating_sub(3) / 10).min(23);
    let gray = Color::indexed(Color::FIRST_GRAY + gray_level as u8);

    cmp::min_by_key(in_cube, gray, |candidate| {
        squared_distance(candidate.channels(), channels)
    })
}

fn nearest_cube_level(channel: u8) -> u8 {
    (0..6u8)
        .min_by_key(|&level| Color::CUBE[usize::from(level)].abs_diff(channel))
        .unwrap_or(0)
}

fn squared_distance(a: [u8; 3], b: [u8; 3]) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

/// Chooses a basic colour by hue, since by distance nearly every soft colour is closest to grey.
fn nearest_basic_index(color: Color) -> u8 {
    let [red, green, blue] = color.channels().map(i32::from);
    let highest = red.max(green).max(blue);
    let lowest = red.min(green).min(blue);
    let chroma = highest - lowest;
    if highest < 72 {
        return BLACK;
    }
    if chroma * 4 < highest {
        return match highest {
            ..160 => DARK_GRAY,
            160..224 => LIGHT_GRAY,
            _ => WHITE,
        };
    }
    // The number of a dark colour has a bit for each channel. Here that is set if the channel is nearer the highest.
    let bit = |channel: i32| u8::from((channel - lowest) * 2 > chroma);
    let hue = bit(red) | (bit(green) << 1) | (bit(blue) << 2);
    if highest > 208 { hue + BRIGHT } else { hue }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_fall_back_step_by_step() {
        let orange = Color::hex(0xffa940);
        assert_eq!(Depth::True.reduce(orange), orange);
        assert_eq!(Depth::Indexed.reduce(orange), Color::indexed(215));
        assert_eq!(Depth::Indexed.reduce(Color::hex(0x303030)), Color::indexed(236));
        assert_eq!(Depth::Basic.reduce(orange), Color::indexed(11));
        assert_eq!(Depth::Basic.reduce(Color::hex(0x0d1226)), Color::indexed(0));
        assert_eq!(Depth::Basic.reduce(Color::indexed(4)), Color::indexed(4));
        assert_eq!(Depth::None.reduce(orange), Color::NONE);
    }
}

//! Fewer colours, for terminals that have fewer.

use crate::base::text::Color;

/// How many colours a terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// None, or the player asked for none.
    None,
    /// Sixteen.
    Basic,
    /// 256.
    Indexed,
    /// Any.
    True,
}

impl Depth {
    /// The closest that this terminal comes to `color`.
    #[inline]
    pub fn reduce(self, color: Color) -> Color {
        match (self, color.index()) {
            _ if color == Color::NONE => color,
            (Self::None, _) => Color::NONE,
            (Self::True, _) | (Self::Indexed, Some(_)) | (Self::Basic, Some(..16)) => color,
            (Self::Indexed, None) => nearest_indexed(color),
            (Self::Basic, _) => nearest_basic(color),
        }
    }
}

fn nearest_indexed(color: Color) -> Color {
    let channels = color.channels();
    let level = |value: u8| {
        (0..6u8)
            .min_by_key(|&level| Color::CUBE[usize::from(level)].abs_diff(value))
            .unwrap_or(0)
    };
    let [red, green, blue] = channels.map(level);
    let gray = (channels.iter().map(|&value| u32::from(value)).sum::<u32>() / 3).saturating_sub(3) / 10;
    let distance = |other: &Color| -> u32 {
        other
            .channels()
            .iter()
            .zip(channels)
            .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
            .sum()
    };
    let (cube, gray) = (
        Color::indexed(16 + 36 * red + 6 * green + blue),
        Color::indexed(232 + gray.min(23) as u8),
    );
    std::cmp::min_by_key(cube, gray, distance)
}

/// Chosen by hue, since by distance nearly every soft colour is closest to grey.
fn nearest_basic(color: Color) -> Color {
    let channels = color.channels().map(i32::from);
    let (high, low) = channels
        .iter()
        .fold((0, 255), |(high, low), &value| (value.max(high), value.min(low)));
    Color::indexed(match high {
        ..72 => 0,
        _ if (high - low) * 4 < high => [8, 8, 8, 8, 8, 7, 7, 15][high as usize / 32],
        _ => {
            let lit = |channel: usize| u8::from((channels[channel] - low) * 2 > high - low) << channel;
            lit(0) | lit(1) | lit(2) | if high > 208 { 8 } else { 0 }
        }
    })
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

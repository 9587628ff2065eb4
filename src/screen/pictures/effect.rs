//! What can be done to one picture as it is drawn.

use crate::base::art::Pixel;
use crate::base::art::pixels::{FULL_WEIGHT, WeightedSum, faded, premultiplied};
use crate::base::text::Color;

/// A picture's tint and opacity. Unlike [`Canvas::tint`](crate::screen::Canvas::tint), this leaves alone what is
/// behind the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PictureEffect {
    /// The colour that the picture is moved towards.
    pub tint: Color,
    /// How far it is moved.
    pub tint_percent: i32,
    /// How much of the picture shows.
    pub opacity_percent: i32,
}

impl PictureEffect {
    /// The picture as it was drawn.
    pub const NONE: Self = Self::tinted(Color::NONE, 0);

    /// An opaque picture, moved `percent` of the way to a colour.
    pub const fn tinted(tint: Color, percent: i32) -> Self {
        Self {
            tint,
            tint_percent: percent,
            opacity_percent: 100,
        }
    }

    pub(super) fn changes_nothing(self) -> bool {
        self.tint_percent <= 0 && self.opacity_percent >= 100
    }

    pub(super) fn apply(self, pixels: &mut [Pixel]) {
        let weight_of = |percent: i32| percent.clamp(0, 100) as u32 * FULL_WEIGHT / 100;
        let tint_weight = weight_of(self.tint_percent);
        let opacity_weight = weight_of(self.opacity_percent);
        let [red, green, blue] = self.tint.channels();
        for pixel in pixels {
            let mut tinted = WeightedSum::default();
            tinted.add(*pixel, FULL_WEIGHT - tint_weight);
            tinted.add(premultiplied([red, green, blue, pixel[3]]), tint_weight);
            *pixel = faded(tinted.pixel(), opacity_weight);
        }
    }

    /// Whether a cell of text art still shows. Letters cannot be translucent, so they go one by one, scattered.
    pub(super) fn shows_letter(self, x: i32, y: i32) -> bool {
        (x * 37 + y * 61 + x * y * 11).rem_euclid(100) < self.opacity_percent
    }
}

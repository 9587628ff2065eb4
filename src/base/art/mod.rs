//! Pictures as data: text art, ANSI art and images, still or moving. `screen::pictures` places and draws them.

mod ansi;
mod collage;
mod figure;
mod image;
mod image_file;
mod letters;
pub mod pixels;
mod scale;
mod shrink;

use std::sync::Arc;
use std::time::Duration;

pub use collage::{Clipping, Placement};
pub use figure::Figure;
pub use image::{DecodedImages, Image, ImageFile, stacked};
pub use image_file::ImageHeader;
pub use letters::Letters;
pub use pixels::{Pixel, Pixels, Region};
pub use scale::Scaling;

/// One frame of an [`Art`].
#[derive(Clone, Debug)]
pub enum Picture {
    /// Characters, which are drawn at their own size.
    Letters(Arc<Letters>),
    /// Pixels, which are scaled to fit.
    Image(Arc<Image>),
}

/// Where a picture goes in an area that it does not fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// In the middle of the area.
    Center,
    /// Standing on the bottom edge.
    Bottom,
    /// Standing on the bottom edge, except that an image of nearly the area's shape fills it and loses its edges.
    Cover,
    /// As [`Anchor::Cover`], however much of an image is lost.
    Crop,
    /// Starting at the top left corner. An image is stretched over the whole area.
    Fill,
}

/// A picture with one frame or more.
#[derive(Clone, Debug)]
pub struct Art {
    /// The frames, which are shown in turn.
    pub frames: Vec<Picture>,
    /// How long each frame is shown.
    pub frame_time: Duration,
    /// The layers that are drawn over it, from the back to the front, each with frames of its own.
    pub overlays: Vec<Art>,
    /// How it walks, if it is a figure. Its one frame then shows it standing.
    pub figure: Option<Arc<Figure>>,
}

impl Art {
    /// Art of one frame.
    pub fn still(picture: Picture) -> Self {
        Self {
            frames: vec![picture],
            frame_time: Duration::from_secs(1),
            overlays: Vec::new(),
            figure: None,
        }
    }

    /// This art, and then its overlays.
    pub fn layers(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.overlays)
    }

    /// The columns and rows that hold every frame of characters. Images have no size of their own, so they give `None`.
    pub fn fixed_size(&self) -> Option<(i32, i32)> {
        let frames = self.layers().flat_map(|layer| &layer.frames);
        let sizes = frames.filter_map(|frame| match frame {
            Picture::Letters(letters) => Some(letters.size()),
            Picture::Image(_) => None,
        });
        sizes.reduce(|(most_columns, most_rows), (columns, rows)| (most_columns.max(columns), most_rows.max(rows)))
    }

    /// The first frame, if that is an image. It decides the shape in which all frames are drawn.
    pub fn first_image(&self) -> Option<&Image> {
        match self.frames.first()? {
            Picture::Image(image) => Some(image),
            Picture::Letters(_) => None,
        }
    }

    /// The frame that is due at the time `now`, without the overlays.
    pub fn frame_at(&self, now: Duration) -> Option<&Picture> {
        let index = self.frames_elapsed(now).checked_rem(self.frames.len() as u64)?;
        self.frames.get(index as usize)
    }

    /// When the next frame of any layer is due, if one moves.
    pub fn next_frame_at(&self, now: Duration) -> Option<Duration> {
        let moving = self.layers().filter(|layer| layer.frames.len() > 1);
        let next_micros = |layer: &Self| (layer.frames_elapsed(now) + 1) * layer.frame_time.as_micros() as u64;
        moving.map(next_micros).min().map(Duration::from_micros)
    }

    fn frames_elapsed(&self, now: Duration) -> u64 {
        (now.as_micros() / self.frame_time.as_micros().max(1)) as u64
    }
}

//! Pictures as data: text art, ANSI art and images, still or moving. `screen::pictures` places and draws them.

mod ansi;
mod image;
mod image_file;
mod letters;
mod pixel_art;
mod pixels;

use std::sync::Arc;
use std::time::Duration;

pub use image::Image;
pub use letters::Letters;
pub(crate) use pixels::{Pixel, Pixels};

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
}

impl Art {
    /// The columns and rows that hold every frame of characters. Images have no size of their own, so they give `None`.
    pub fn fixed_size(&self) -> Option<(i32, i32)> {
        let sizes = self.frames.iter().filter_map(|frame| match frame {
            Picture::Letters(letters) => Some(letters.size()),
            Picture::Image(_) => None,
        });
        sizes.reduce(|(most_columns, most_rows), (columns, rows)| (most_columns.max(columns), most_rows.max(rows)))
    }

    /// The width of the first frame in pixels, if that frame is an image.
    pub fn pixel_width(&self) -> Option<i32> {
        match self.frames.first()? {
            Picture::Image(image) => Some(image.width()),
            Picture::Letters(_) => None,
        }
    }
}

//! Pictures: text art, ANSI art and images, still or moving.

mod ansi;
mod image;
mod image_file;
mod letters;
mod pixels;

use std::sync::Arc;
use std::time::Duration;

pub use image::Image;
pub use letters::Letters;

use crate::base::text::NotText;
use crate::screen::{Canvas, Rect};

/// How far, in percent, an image may be enlarged to cover an area.
const MOST_ENLARGED: i32 = 135;

/// Why a file is not a usable picture.
#[derive(Debug, PartialEq, Eq)]
pub struct Unusable {
    /// Whether it is only too large.
    pub over_limit: bool,
    /// What is wrong, to follow the file's name.
    pub message: String,
    /// How to mend it.
    pub hint: &'static str,
}

impl From<NotText> for Unusable {
    fn from(unreadable: NotText) -> Self {
        let (line, column) = unreadable.line_and_column();
        let message = format!("{}, from line {line}, column {column}", unreadable.message());
        Self {
            over_limit: false,
            message,
            hint: NotText::HINT,
        }
    }
}

/// One frame.
#[derive(Clone, Debug)]
pub enum Picture {
    /// Characters, drawn at their own size.
    Letters(Arc<Letters>),
    /// Pixels, scaled to fit.
    Image(Arc<Image>),
}

/// Where a picture goes in an area that it does not fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// In the middle.
    Center,

    /// Standing on the bottom edge.
    Bottom,
    /// The same; but an image that nearly has the area's shape fills it, and loses its edges.
    Cover,
    /// From its first corner; an image is stretched over all of it.
    Fill,
}

/// A picture with one frame or more.
#[derive(Clone, Debug)]
pub struct Art {
    /// The frames, shown in turn.
    pub frames: Vec<Picture>,
    /// How long each shows.
    pub frame_time: Duration,
}

impl Art {
    /// The columns and rows of its character frames; images have no size of their own.
    pub fn fixed_size(&self) -> Option<(i32, i32)> {
        let sizes = self.frames.iter().filter_map(|frame| match frame {
            Picture::Letters(letters) => Some(letters.size()),
            Picture::Image(_) => None,
        });
        sizes.reduce(|a, b| (a.0.max(b.0), a.1.max(b.1)))
    }

    /// How many pixels wide it is, if it is an image.
    pub fn pixel_width(&self) -> Option<i32> {
        if let Picture::Image(image) = self.frames.first()? {
            Some(image.width())
        } else {
            None
        }
    }

    /// The cells that it covers when drawn in `area`. Character art may reach outside.
    pub fn place(&self, area: Rect, anchor: Anchor) -> Rect {
        if anchor == Anchor::Fill {
            return area;
        }
        let (w, h) = match self.frames.first() {
            Some(Picture::Image(image)) => image.fit(area.w, area.h),
            _ => self.fixed_size().unwrap_or_default(),
        };
        // How many times larger it would have to be, as a fraction.
        let (over, under) = if area.w * h > area.h * w {
            (area.w, w)
        } else {
            (area.h, h)
        };
        if anchor == Anchor::Cover && self.fixed_size().is_none() && under > 0 && over * 100 <= under * MOST_ENLARGED {
            let (w, h) = (w * over / under, h * over / under);
            return Rect::new(area.x + (area.w - w) / 2, area.y + (area.h - h) / 2, w, h);
        }
        // What is too tall loses its feet, not its head.
        let above = if anchor == Anchor::Center {
            (area.h - h) / 2
        } else {
            area.h - h
        };
        Rect::new(area.x + (area.w - w) / 2, area.y + above.max(0), w, h)
    }

    /// Draws the frame for that time, and gives the time at which another is due.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, anchor: Anchor, now: Duration) -> Option<Duration> {
        let count = (now.as_micros() / self.frame_time.as_micros().max(1)) as u64;
        let place = self.place(area, anchor);
        match self.frames.get(count as usize % self.frames.len().max(1))? {
            Picture::Letters(letters) => letters.draw(&mut canvas.within(area), place.x, place.y),
            Picture::Image(image) => image.draw(&mut canvas.within(area), place),
        }
        (self.frames.len() > 1).then(|| Duration::from_micros((count + 1) * self.frame_time.as_micros() as u64))
    }
}

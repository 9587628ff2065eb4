//! Art, wherever it is asked for: a path, a block of text, or a map.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::{Loader, keys};
use crate::base::art::{Art, Image, Letters, Picture, Unusable};
use crate::base::diagnostic::{Code, Span, excerpt};
use crate::base::id::ArtId;
use crate::base::text::{self, Color};
use crate::base::yaml::{Node, Notation};
use crate::story::Bytes;

/// The most bytes of character art: more than the largest terminal shows in full colour.
const MAX_LETTERS: usize = 1 << 20;

/// What a story's pictures come to.
#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    /// The pixels of its images, which take time to decode.
    pixels: u64,
    /// The memory that they keep.
    bytes: usize,
}

impl Cost {
    fn is_within_limits(self) -> bool {
        self.pixels <= 1_000_000_000 && self.bytes <= 512 << 20
    }
}

/// The colours for character art.
#[derive(Clone, Default)]
struct Paints {
    color: Color,
    palette: HashMap<String, Color>,
}

/// Whether one line of text is meant as a file's name, and not as a tiny picture such as `(o_o)`.
fn is_path(text: &str) -> bool {
    let ending = text.rsplit_once('.').map_or("", |(_, ending)| ending);
    let has_ending = (3..=4).contains(&ending.len()) && ending.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let has_folder = text.contains('/')
        && text.ends_with(char::is_alphanumeric)
        && text.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    !text.contains('\n') && (has_ending || has_folder)
}

/// The path from the story's folder with no `.` or `..` in it; `None` if it leaves the folder.
fn inside(path: &str) -> Option<String> {
    if path.starts_with(['/', '\\', '~']) || path.contains(':') {
        return None;
    }
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")) {
        match part {
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

impl Loader<'_> {
    /// The `art` of a map.
    pub(super) fn art_at(&mut self, node: &Node) -> Option<ArtId> {
        node.get("art").map(|art| self.art(art))
    }

    pub(super) fn art(&mut self, node: &Node) -> ArtId {
        let fps = node
            .get("fps")
            .and_then(|fps| self.decimal(fps, 0.01..=60.0, "frames a second"))
            .unwrap_or(4.0);
        let frames = self.frames(node, &Paints::default());
        self.tables.art_spans.push(node.span);
        self.tables.catalog.art.push(Art {
            frames,
            frame_time: Duration::from_secs_f64(1.0 / fps),
        })
    }

    fn frames(&mut self, node: &Node, paints: &Paints) -> Vec<Picture> {
        if !node.is_map() {
            let is_file = node.style() != Some(Notation::Literal) && node.text().is_some_and(is_path);
            return self.picture(node, is_file, paints).into_iter().collect();
        }
        self.fields(node, "art", keys::ART);
        let paints = &self.paints(node, paints.clone());
        let mut sources = node
            .entries()
            .iter()
            .filter(|entry| matches!(&*entry.key, "file" | "text" | "frames"));
        match (sources.next(), sources.next()) {
            (Some(first), Some(second)) => self.clash(first, second, "art has one of `file`, `text` and `frames`"),
            (Some(only), None) if &*only.key != "frames" => {
                return self
                    .picture(&only.node, &*only.key == "file", paints)
                    .into_iter()
                    .collect();
            }
            (Some(frames), None) if !frames.node.items().is_empty() => {
                return frames
                    .node
                    .items()
                    .iter()
                    .flat_map(|frame| self.frames(frame, paints))
                    .collect();
            }
            _ => self.fault(
                Code::Missing,
                node.span,
                "this art has no picture",
                "give it a `file`, a `text` or some `frames`",
            ),
        }
        Vec::new()
    }

    fn paints(&mut self, node: &Node, mut paints: Paints) -> Paints {
        paints.color = node
            .get("color")
            .and_then(|color| self.color(color))
            .unwrap_or(paints.color);
        for entry in node
            .get("palette")
            .map_or(&[][..], |palette| self.map(palette, "`palette`"))
        {
            let color = self.color(&entry.node).unwrap_or_default();
            paints
                .palette
                .extend(text::graphemes(&entry.key).map(|(_, grapheme)| (grapheme.to_owned(), color)));
        }
        paints
    }

    fn picture(&mut self, node: &Node, is_file: bool, paints: &Paints) -> Option<Picture> {
        let text = self.scalar(node, "a file's path, or the text of a picture")?;

        // That has been reported, at the picture that went past it.
        if !self.pictures.is_within_limits() {
            return None;
        }
        let picture = match is_file {
            true => self.picture_file(text, node.span, paints)?,
            false => self.counted(Letters::from_text(text, paints.color, &paints.palette)),
        };
        Some(picture).filter(|_| self.pictures.is_within_limits()).or_else(|| {
            let message = "with this, the story's pictures come to more than 1,000 megapixels, or take more than 512 MiB, \
                which is the limit";
            self.fail(Code::Limit, node.span, message, "scale them down: 320×128 is plenty for a terminal")
        })
    }

    fn counted(&mut self, letters: Letters) -> Picture {
        self.pictures.bytes += letters.weight();
        Picture::Letters(Arc::new(letters))
    }

    /// A path as the loader asks for it, unless it leaves the story's folder.
    pub(super) fn path_inside(&mut self, written: &str, span: Span) -> Option<String> {
        inside(written).or_else(|| {
            let message = format!("`{}` leads out of the story's folder", excerpt(written));
            self.fail(
                Code::File,
                span,
                message,
                "copy the file into the folder, and give its path from there",
            )
        })
    }

    fn picture_file(&mut self, written: &str, span: Span, paints: &Paints) -> Option<Picture> {
        let (shown, path) = (excerpt(written), self.path_inside(written, span)?);
        let ending = path
            .rsplit_once('.')
            .map_or("", |(_, ending)| ending)
            .to_ascii_lowercase();
        let is_image = ["png", "jpg", "jpeg", "jfif", "webp"].contains(&ending.as_str());
        if !is_image && !["txt", "ans"].contains(&ending.as_str()) {
            return self.fail(
                Code::File,
                span,
                format!("`{shown}` is not a kind of art that can be drawn"),
                "art files end in .png, .jpg, .webp, .txt or .ans",
            );
        }
        if let Some(known) = self.images.get(&path) {
            return Some(known.clone());
        }
        let bytes = self
            .bytes(&path)
            .map_or_else(|(code, message, hint)| self.fail(code, span, message, hint), Some)?;
        let picture = if is_image {
            self.image(path, bytes)
        } else {
            letters(bytes.into_owned(), ending == "ans", paints).map(|letters| self.counted(letters))
        };
        picture.map_or_else(
            |Unusable {
                 over_limit,
                 message,
                 hint,
             }| {
                self.fail(
                    if over_limit { Code::Limit } else { Code::File },
                    span,
                    format!("`{shown}` {message}"),
                    hint,
                )
            },
            Some,
        )
    }

    fn image(&mut self, path: String, bytes: Bytes) -> Result<Picture, Unusable> {
        let image = if !self.files.shows_pictures() {
            Image::unseen(&bytes)?
        } else if self.files.is_vouched_for() {
            Image::put_off(bytes.into_owned())
        } else {
            Image::read(&bytes)?
        };
        self.pictures.pixels += image.pixels_read;
        self.pictures.bytes += image.weight();
        let picture = Picture::Image(Arc::new(image));
        self.images.insert(path, picture.clone());
        Ok(picture)
    }
}

fn letters(mut bytes: Vec<u8>, is_ans_file: bool, paints: &Paints) -> Result<Letters, Unusable> {
    if bytes.len() > MAX_LETTERS {
        return Err(Unusable {
            over_limit: true,
            message: "is larger than 1 MiB, which is the limit for text art".into(),
            hint: "draw it smaller",
        });
    }
    if is_ans_file {
        return Letters::from_ansi_file(&bytes);
    }
    // The notes that DOS editors put after Ctrl-Z are not text.
    if let Some(end) = bytes.windows(6).position(|notes| notes == b"\x1aSAUCE") {
        bytes.truncate(end);
    }
    let text = text::decode(&bytes)?;
    if text.contains("\x1b[") {
        return Letters::from_ansi(&text);
    }
    Ok(Letters::from_text(&text, paints.color, &paints.palette))
}

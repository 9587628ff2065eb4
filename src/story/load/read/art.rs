//! Art, wherever it is asked for: a path, a block of text, or a map.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::ValueReader;
use super::images::Cutting;
use super::nodes::entries_among;
use crate::base::art::{Art, Letters, Picture};
use crate::base::diagnostic::{Code, Span, UnusableFile, excerpt};
use crate::base::id::ArtId;
use crate::base::text::{self, Color};
use crate::base::yaml::{Node, Notation};
use crate::rules::world::Direction;
use crate::story::format::{ArtFileKind, FormatKey, art};

/// The most bytes of text art: more than the largest terminal shows in full colour.
const MAX_TEXT_ART_BYTES: usize = 1 << 20;

/// The colours for text art.
#[derive(Clone, Default)]
struct TextArtColors {
    color: Color,
    palette: HashMap<String, Color>,
}

/// What the long form says of how its pictures look. A frame inherits that from the art around it.
#[derive(Clone, Default)]
struct ArtOptions {
    colors: TextArtColors,
    cutting: Cutting,
}

/// What the scalar that stands for a picture holds.
#[derive(Clone, Copy)]
enum PictureSource {
    Path,
    Text,
}

impl ValueReader<'_, '_> {
    pub fn art_at(&mut self, node: &Node, key: FormatKey) -> Option<ArtId> {
        node.get(key.name).map(|art| self.art(art))
    }

    /// Adds some art to the story. Frames that cannot be read are reported and left out.
    pub fn art(&mut self, node: &Node) -> ArtId {
        let fps = node
            .get(art::FPS.name)
            .and_then(|fps| {
                self.report
                    .expect_decimal(fps, art::FPS.decimal_range(), "frames a second")
            })
            .unwrap_or(art::FPS.default_number() as f64);
        let mut frames = Vec::new();
        self.add_frames(node, &ArtOptions::default(), &mut frames);
        let figure = self.figure(node, &frames);
        if let Some(figure) = &figure {
            frames.clone_from(&figure.standing(Direction::Down as usize).frames);
        }
        self.tables.art_spans.push(node.span);
        self.tables.catalog.art.push(Art {
            frames,
            figure: figure.map(Arc::new),
            frame_time: Duration::from_secs_f64(1.0 / fps),
            overlays: Vec::new(),
        })
    }

    fn add_frames(&mut self, node: &Node, inherited: &ArtOptions, frames: &mut Vec<Picture>) {
        if !node.is_map() {
            let is_path = node.style() != Some(Notation::Literal) && node.text().is_some_and(looks_like_path);
            let source = if is_path {
                PictureSource::Path
            } else {
                PictureSource::Text
            };
            frames.extend(self.pictures(node, source, inherited));
            return;
        }
        self.report.check_record(node, &art::RECORD, node.span);
        let options = ArtOptions {
            colors: self.text_art_colors(node, inherited.colors.clone()),
            cutting: self.cutting(node, inherited.cutting.clone()),
        };

        let mut sources = entries_among(node, &[art::FILE, art::TEXT, art::FRAMES]);
        if let (Some(first), Some(second)) = (sources.next(), sources.next()) {
            self.report
                .clash(first, second, "art has one of `file`, `text` and `frames`");
        } else if let Some(path) = node.get(art::FILE.name) {
            frames.extend(self.pictures(path, PictureSource::Path, &options));
        } else if let Some(text) = node.get(art::TEXT.name) {
            frames.extend(self.pictures(text, PictureSource::Text, &options));
        } else if let Some(list) = node.get(art::FRAMES.name)
            && !list.items().is_empty()
        {
            for frame in list.items() {
                if let Some(walks) = entries_among(frame, &[art::WALKS, art::COLUMNS]).next() {
                    let message = format!("a frame cannot have `{}`", walks.key);
                    self.report.fault(
                        Code::Type,
                        walks.span,
                        message,
                        "give the sheet as the art's `file`, without `frames`",
                    );
                }
                self.add_frames(frame, &options, frames);
            }
        } else {
            let hint = "give it a `file`, a `text` or some `frames`";
            self.report
                .fault(Code::Missing, node.span, "this art has no picture", hint);
        }
    }

    fn text_art_colors(&mut self, node: &Node, mut colors: TextArtColors) -> TextArtColors {
        if let Some(color) = self.report.color_at(node, art::COLOR) {
            colors.color = color;
        }
        for entry in self.report.map_at(node, art::PALETTE, "`palette`") {
            let color = self.report.expect_color(&entry.node).unwrap_or_default();
            for (_, grapheme) in text::graphemes(&entry.key) {
                colors.palette.insert(grapheme.to_owned(), color);
            }
        }
        colors
    }

    /// The frames that one path or text stands for. A sheet may give several, and a fault gives none.
    fn pictures(&mut self, node: &Node, source: PictureSource, options: &ArtOptions) -> Vec<Picture> {
        let Some(text) = self.report.expect_text(node, "a file's path, or the text of a picture") else {
            return Vec::new();
        };
        if self.files.excess_of_pictures().is_some() {
            // That has been reported, at the picture that went past the limit.
            return Vec::new();
        }
        match source {
            PictureSource::Path => self.picture_file(text, node.span, options).unwrap_or_default(),
            PictureSource::Text => {
                let colors = &options.colors;
                self.text_picture(
                    Letters::from_text(text, colors.color, &colors.palette),
                    node.span,
                    options,
                )
            }
        }
    }

    fn text_picture(&mut self, letters: Letters, span: Span, options: &ArtOptions) -> Vec<Picture> {
        self.refuse_to_cut_text(&options.cutting);
        self.files.count_text_art(letters.memory_size());
        if self.report_excess_of_pictures(span) {
            return Vec::new();
        }
        vec![Picture::Letters(Arc::new(letters))]
    }

    fn picture_file(&mut self, written: &str, span: Span, options: &ArtOptions) -> Option<Vec<Picture>> {
        let path = self.path_in_folder(written, span)?;
        let Some(kind) = ArtFileKind::of(&path) else {
            let message = format!("`{}` is not a kind of art that can be drawn", excerpt(written));
            let hint = "art files end in .png, .jpg, .webp, .txt or .ans";
            return self.report.fail(Code::File, span, message, hint);
        };
        if kind == ArtFileKind::Image {
            let file = self.image_file(&path, span)?;
            return Some(self.cut(&file, &options.cutting));
        }
        let bytes = self.files.bytes(&path, span, self.report)?;
        match text_art(&bytes, kind, &options.colors) {
            Ok(letters) => Some(self.text_picture(letters, span, options)),
            Err(unusable) => self.report.refuse_file(&path, span, unusable),
        }
    }

    /// Reports a picture with which the story's pictures go past a limit, and tells whether they do.
    pub(super) fn report_excess_of_pictures(&mut self, span: Span) -> bool {
        let Some(excess) = self.files.excess_of_pictures() else {
            return false;
        };
        let message = format!("with this, the story's {excess}, which is the limit");
        self.report
            .fault(Code::Limit, span, message, "use fewer, or scale them down");
        true
    }
}

/// Whether a scalar is meant as a file's name, and not as a tiny picture such as `(o_o)`.
fn looks_like_path(text: &str) -> bool {
    let ending = text.rsplit_once('.').map_or("", |(_, ending)| ending);
    let has_ending = (3..=4).contains(&ending.len()) && ending.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let has_folder = text.contains('/')
        && text.ends_with(char::is_alphanumeric)
        && text.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    !text.contains('\n') && (has_ending || has_folder)
}

fn text_art(bytes: &[u8], kind: ArtFileKind, colors: &TextArtColors) -> Result<Letters, UnusableFile> {
    if bytes.len() > MAX_TEXT_ART_BYTES {
        return Err(UnusableFile {
            over_limit: true,
            message: "is larger than 1 MiB, which is the limit for text art".into(),
            hint: "draw it smaller",
        });
    }
    if kind == ArtFileKind::Ansi {
        return Letters::from_ansi_file(bytes);
    }
    // The notes that DOS editors put after Ctrl-Z are not text.
    let notes = bytes.windows(6).position(|window| window == b"\x1aSAUCE");
    let text = text::decode(&bytes[..notes.unwrap_or(bytes.len())])?;
    if text.contains("\x1b[") {
        return Letters::from_ansi(&text);
    }
    Ok(Letters::from_text(&text, colors.color, &colors.palette))
}

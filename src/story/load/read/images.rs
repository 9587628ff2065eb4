//! Image files, and the parts of them that `cell`, `at` and `mirror` ask for.

use std::sync::Arc;

use super::ValueReader;
use super::nodes::entry_at;
use crate::base::art::{Image, ImageFile, Picture, Region};
use crate::base::diagnostic::{Bytes, Code, Span, UnusableFile};
use crate::base::yaml::{Node, NodeValue};
use crate::story::format::art;

/// The most cells that one `at` lists.
const MAX_CELLS: usize = 1000;

/// How pictures are to be cut from a file.
#[derive(Clone, Default)]
pub struct Cutting {
    /// The width and height of a sheet's cells, and where that is written.
    cell: Option<((usize, usize), Span)>,
    /// The column and row of each frame, and where that is written.
    at: Vec<((usize, usize), Span)>,
    is_mirrored: bool,
    /// The first key that only an image can have, and where it is written.
    first_key: Option<(&'static str, Span)>,
    /// Whether `cell` has a fault, which has been reported.
    is_faulty: bool,
}

impl ValueReader<'_, '_> {
    /// What the long form of some art says of cutting, over what it inherits.
    pub fn cutting(&mut self, node: &Node, mut cutting: Cutting) -> Cutting {
        for key in [art::CELL, art::AT, art::MIRROR] {
            if let Some(entry) = entry_at(node, key) {
                cutting.first_key.get_or_insert((key.name, entry.span));
            }
        }
        if let Some(cell) = node.get(art::CELL.name) {
            cutting.cell = self.cell_size(cell).map(|size| (size, cell.span));
            cutting.is_faulty = cutting.cell.is_none();
        }
        if let Some(at) = node.get(art::AT.name) {
            cutting.at = self.cell_places(at);
        }
        if let Some(is_mirrored) = self.report.flag_at(node, art::MIRROR) {
            cutting.is_mirrored = is_mirrored;
        }
        cutting
    }

    fn cell_size(&mut self, node: &Node) -> Option<(usize, usize)> {
        if node.text().is_some() {
            let side = self.report.expect_number(node, art::CELL.range())? as usize;
            return Some((side, side));
        }
        self.pair_within(node, art::CELL.range())
    }

    fn pair_within(&mut self, node: &Node, range: std::ops::RangeInclusive<i64>) -> Option<(usize, usize)> {
        let [first, second] = self.report.expect_pair(node)?;
        let first = self.report.expect_number(first, range.clone())?;
        let second = self.report.expect_number(second, range)?;
        Some((first as usize, second as usize))
    }

    fn cell_places(&mut self, node: &Node) -> Vec<((usize, usize), Span)> {
        let is_list_of_pairs = node.items().iter().any(|item| matches!(item.value, NodeValue::List(_)));
        let pairs = if is_list_of_pairs {
            node.items()
        } else {
            std::slice::from_ref(node)
        };
        if let Some(extra) = pairs.get(MAX_CELLS) {
            let message = "this art has more than 1,000 frames, which is the limit";
            self.report.fault(Code::Limit, extra.span, message, "use fewer");
        }
        let mut places = Vec::new();
        for pair in pairs.iter().take(MAX_CELLS) {
            if let Some(place) = self.pair_within(pair, art::AT.range()) {
                places.push((place, pair.span));
            }
        }
        places
    }

    /// Reports a key that is only for images.
    pub fn refuse_to_cut_text(&mut self, cutting: &Cutting) {
        if let Some((key, span)) = cutting.first_key {
            let message = format!("`{key}` is for images, and this art is made of characters");
            let hint = format!("remove `{key}`, or use a .png, .jpg or .webp file");
            self.report.fault(Code::Type, span, message, hint);
        }
    }

    /// The image file at a path from the story's folder. However often it is named, it is opened once.
    pub fn image_file(&mut self, path: &str, span: Span) -> Option<Arc<ImageFile>> {
        if let Some(known) = self.files.images.get(path) {
            return Some(known.clone());
        }
        if self.files.excess_of_pictures().is_some() {
            // That has been reported, at the picture that went past the limit.
            return None;
        }
        let folder = self.files.folder;
        if let Some(header) = folder.image_header(path) {
            let file = Arc::new(ImageFile::unread(
                header,
                folder.fetch_again(path)?,
                self.files.decoded.clone(),
            ));
            self.files.images.insert(path.to_owned(), file.clone());
            return Some(file);
        }
        let bytes = self.files.bytes(path, span, self.report)?;
        match self.open_image(path.to_owned(), span, bytes) {
            Ok(_) if self.report_excess_of_pictures(span) => None,
            Ok(file) => Some(file),
            Err(unusable) => self.report.refuse_file(path, span, unusable),
        }
    }

    fn open_image(&mut self, path: String, span: Span, bytes: Bytes) -> Result<Arc<ImageFile>, UnusableFile> {
        let folder = self.files.folder;
        let length = bytes.len();
        let file = ImageFile::open(bytes, folder.fetch_again(&path), self.files.decoded.clone())?;
        self.files.count_image(&file, length);
        if folder.checks_images() {
            self.files.unchecked_images.push((path.clone(), span));
        }
        let file = Arc::new(file);
        self.files.images.insert(path, file.clone());
        Ok(file)
    }

    /// The frames that are cut from a file.
    pub fn cut(&mut self, file: &Arc<ImageFile>, cutting: &Cutting) -> Vec<Picture> {
        let parts = self.parts(file.size(), cutting).unwrap_or_default();
        let picture = |part| Picture::Image(Arc::new(Image::new(file.clone(), part, cutting.is_mirrored)));
        parts.into_iter().map(picture).collect()
    }

    fn parts(&mut self, file_size: (usize, usize), cutting: &Cutting) -> Option<Vec<Region>> {
        if cutting.is_faulty {
            return None;
        }
        let Some(((width, height), cell_span)) = cutting.cell else {
            let Some(&(_, span)) = cutting.at.first() else {
                return Some(vec![Region::whole(file_size)]);
            };
            let hint = "add the size of one cell in pixels, as in `cell: 16` or `cell: [16, 24]`";
            return self
                .report
                .fail(Code::Missing, span, "art with `at` needs a `cell`", hint);
        };
        let (file_width, file_height) = file_size;
        let columns = file_width / width;
        let rows = file_height / height;
        if columns == 0 || rows == 0 {
            let message =
                format!("a cell of {width}×{height} is larger than its sheet, which is {file_width}×{file_height}");
            return self
                .report
                .fail(Code::Type, cell_span, message, "give the size of one cell, in pixels");
        }
        let first_cell = [((0, 0), cell_span)];
        let places = if cutting.at.is_empty() {
            &first_cell
        } else {
            &cutting.at[..]
        };
        let mut parts = Vec::new();
        for &((column, row), span) in places {
            if column >= columns || row >= rows {
                let message = format!(
                    "[{column}, {row}] is outside the sheet, which has {columns}×{rows} cells of {width}×{height}"
                );
                let hint = format!(
                    "`at` is [column, row] from 0, so the last cell is [{}, {}]",
                    columns - 1,
                    rows - 1
                );
                return self.report.fail(Code::Type, span, message, hint);
            }
            parts.push(Region {
                x: column * width,
                y: row * height,
                width,
                height,
            });
        }
        Some(parts)
    }
}

//! The paths of files, which start from the story's folder and may not leave it.

use super::ValueReader;
use crate::base::diagnostic::{Code, Span, excerpt};

impl ValueReader<'_, '_> {
    /// A path in the form that [`Files`](crate::story::Files) takes, unless it leaves the story's folder.
    pub fn path_in_folder(&mut self, written: &str, span: Span) -> Option<String> {
        let path = normalized(written);
        if path.is_none() {
            let message = format!("`{}` leads out of the story's folder", excerpt(written));
            let hint = "copy the file into the folder, and give its path from there";
            self.report.fault(Code::File, span, message, hint);
        }
        path
    }
}

/// The path from the story's folder with no `.` or `..` in it, or `None` if it leaves the folder.
pub fn normalized(path: &str) -> Option<String> {
    if path.starts_with(['/', '\\', '~']) || path.contains(':') {
        return None;
    }
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => {
                parts.pop()?;
            }
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

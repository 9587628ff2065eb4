//! The lines and the indentation around a byte of a file's text.

/// The offset at which the line that holds another offset starts.
pub(super) fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
}

/// The offset of the line break after another offset, or else of the text's end.
pub(super) fn line_end(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |newline| offset + newline)
}

/// The spaces that would line another line up with an offset.
pub(super) fn indent_at(text: &str, offset: usize) -> String {
    " ".repeat(text[line_start(text, offset)..offset].chars().count())
}

/// Where the key at an offset ends with all that is indented under it, without the blank lines that follow.
pub(super) fn end_of_entry(text: &str, key_start: usize) -> usize {
    let depth = indent_at(text, key_start).len();
    let mut end = line_end(text, key_start);
    let mut next_start = end + 1;
    for line in text.get(next_start..).unwrap_or("").split('\n') {
        let content = line.trim_start_matches(' ');
        let indent = line.len() - content.len();
        // A list may stand at the depth of its key.
        let is_inside = indent > depth || (indent == depth && content.starts_with("- "));
        if !content.is_empty() && is_inside {
            end = next_start + line.len();
        } else if !content.is_empty() && !content.starts_with('#') {
            break;
        }
        next_start += line.len() + 1;
    }
    end
}

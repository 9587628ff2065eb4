//! A script without its comments, for a packed game.

use crate::base::id::Fingerprint;

/// What begins the last line of a script whose comments have been removed. The original's fingerprint follows it.
const FINGERPRINT_PREFIX: &str = "//@";

/// What tells a script from an edited one. Packing does not change it, so a game that was saved under way goes on.
pub(super) fn fingerprint(source: &str) -> u64 {
    if let Some(stated) = stated_fingerprint(source) {
        return stated;
    }
    let mut fingerprint = Fingerprint::default();
    for line in source.lines() {
        fingerprint = fingerprint.and(line.trim_end());
    }
    fingerprint.0
}

fn stated_fingerprint(source: &str) -> Option<u64> {
    let last_line = source.lines().next_back()?;
    last_line.strip_prefix(FINGERPRINT_PREFIX)?.parse().ok()
}

/// What a `{` in a script has opened.
enum OpenBrace {
    /// A block or a map.
    Code,
    /// A `${` inside a text in back quotes, which goes on after the `}`.
    Interpolation,
}

/// A script that does the same without its comments, with every line where it was.
pub fn removed_from(source: &str) -> String {
    let mut stripped = String::new();
    let mut open_braces = Vec::new();
    let mut rest = source;
    while let Some(next) = rest.chars().next() {
        if let Some(length) = comment_length(rest) {
            let (comment, after) = rest.split_at(length);
            stripped.push(' ');
            stripped.extend(comment.matches('\n'));
            rest = after;
            continue;
        }
        let length = match next {
            '"' | '\'' => quoted_length(rest, next),
            '#' => raw_text_length(rest).unwrap_or(1),
            '`' => template_length(rest),
            '}' => match open_braces.pop() {
                Some(OpenBrace::Interpolation) => template_length(rest),
                Some(OpenBrace::Code) | None => 1,
            },
            _ => next.len_utf8(),
        };
        let (token, after) = rest.split_at(length);
        if token == "{" {
            open_braces.push(OpenBrace::Code);
        } else if token.ends_with('{') {
            open_braces.push(OpenBrace::Interpolation);
        }
        stripped += token;
        rest = after;
    }
    format!("{stripped}\n{FINGERPRINT_PREFIX}{}", fingerprint(source))
}

/// The length of the comment that `text` starts with. Comments in `/* */` nest.
fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let mut rest = text.strip_prefix("/*")?.as_bytes();
    let mut depth = 1;
    while depth > 0 {
        rest = match rest {
            [b'/', b'*', after @ ..] => {
                depth += 1;
                after
            }
            [b'*', b'/', after @ ..] => {
                depth -= 1;
                after
            }
            [_, after @ ..] => after,
            [] => break,
        };
    }
    Some(text.len() - rest.len())
}

/// The length of the text or character in quotes that `text` starts with.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut letters = text.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        if letter == quote {
            return at + 1;
        } else if letter == '\\' {
            letters.next();
        }
    }
    text.len()
}

/// The length of the `#"…"#` that `text` starts with, which may have any number of `#`.
fn raw_text_length(text: &str) -> Option<usize> {
    let inside = text.trim_start_matches('#').strip_prefix('"')?;
    let opener = text.len() - inside.len();
    let closer = format!("\"{}", "#".repeat(opener - 1));
    Some(opener + inside.find(&closer)? + closer.len())
}

/// The length of a stretch of a text in back quotes: from its start or a `}`, to its end or the next `${`.
fn template_length(text: &str) -> usize {
    let mut rest = &text.as_bytes()[1..];
    loop {
        rest = match rest {
            [b'`', b'`', after @ ..] | [b'\\', b'$', after @ ..] => after,
            [b'`', after @ ..] | [b'$', b'{', after @ ..] => return text.len() - after.len(),
            [_, after @ ..] => after,
            [] => return text.len(),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_go_and_the_fingerprint_stays() {
        let code = r##"f("a // b \" /*", '"', #"c " // d"#, `e // ${ #{x: 1}.x } `` /* f`)"##;
        let source = format!("// one\n{code} /* two /* three */\nfour */ + `${{ 1 /* five */ }}`; /// six\n");
        let bare = removed_from(&source);
        assert_eq!(
            Vec::from_iter(bare.lines().take(3).map(str::trim)),
            ["", code, "+ `${ 1   }`;"]
        );
        assert_eq!(fingerprint(&bare), fingerprint(&source));
    }
}

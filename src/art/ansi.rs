//! `.ans` files: characters with colour codes, and no other escape sequence.

use super::{Letters, Unusable};
use crate::text::{Color, Style, Styled};

impl Letters {
    /// Reads ANSI art.
    pub fn from_ansi(art: &str) -> Result<Self, Unusable> {
        // DOS editors end the picture with Ctrl-Z, and put their own notes after it.
        let art = art.split('\x1a').next().unwrap_or("");
        let (mut rows, mut style) = (Vec::new(), Style::PLAIN);
        for (number, line) in art.lines().enumerate() {
            let mut parts = line.split('\x1b');
            let start = super::letters::expand_tabs(parts.next().unwrap_or(""));
            let mut pieces = vec![(start.as_str(), style)];
            for part in parts {
                let code = part.strip_prefix('[').and_then(|part| part.split_once('m'));
                let text = code.and_then(|(numbers, text)| restyle(&mut style, numbers).map(|()| text));
                let text = text.ok_or_else(|| Unusable {
                    over_limit: false,
                    message: format!("has an escape sequence that is no colour code, on its line {}", number + 1),
                    hint: "export it with colours only: no cursor movement, and no clearing of the screen",
                })?;
                pieces.push((text, style));
            }
            // As in text art, spaces at the end that show nothing do not make it wider.
            for (text, style) in pieces.iter_mut().rev() {
                if style.paper == Color::NONE && style.marks & (Style::UNDERLINE | Style::REVERSE) == 0 {
                    *text = text.trim_end();
                }
                if !text.is_empty() {
                    break;
                }
            }
            rows.push(pieces.into_iter().fold(Styled::default(), |row, (text, style)| row.and(text, style)));
        }
        Ok(Self::from_rows(rows))
    }
}

fn restyle(style: &mut Style, code: &str) -> Option<()> {
    let code = code.replace("2::", "2:");
    let numbers =
        code.split([';', ':']).map(|number| if number.is_empty() { Some(0) } else { number.parse::<u8>().ok() });
    let mut numbers = numbers.collect::<Option<Vec<u8>>>()?.into_iter();
    while let Some(number) = numbers.next() {
        let mut extended = || match numbers.next()? {
            5 => numbers.next().map(Color::indexed),
            2 => Some(Color::rgb([numbers.next()?, numbers.next()?, numbers.next()?])),
            _ => None,
        };
        match number {
            0 => *style = Style::PLAIN,
            1..=4 => style.marks |= [Style::BOLD, Style::DIM, Style::ITALIC, Style::UNDERLINE][usize::from(number - 1)],
            7 => style.marks |= Style::REVERSE,
            22 => style.marks &= !(Style::BOLD | Style::DIM),
            23 => style.marks &= !Style::ITALIC,
            24 => style.marks &= !Style::UNDERLINE,
            27 => style.marks &= !Style::REVERSE,
            30..=37 => style.ink = Color::indexed(number - 30),
            38 => style.ink = extended()?,
            39 => style.ink = Color::NONE,
            40..=47 => style.paper = Color::indexed(number - 40),
            48 => style.paper = extended()?,
            49 => style.paper = Color::NONE,
            90..=97 => style.ink = Color::indexed(number - 82),
            100..=107 => style.paper = Color::indexed(number - 92),
            // Blinking and the like: harmless, and left out.
            _ => {}
        }
    }
    Some(())
}

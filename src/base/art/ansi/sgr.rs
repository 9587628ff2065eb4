//! Reading SGR (Select Graphic Rendition) sequences, which set colours and marks: `CSI … m`.

use vte::{Params, ParamsIter};

use crate::base::text::{Color, Style};

/// After a 38, 48 or 58, this says that red, green and blue follow.
const RGB_MODE: u8 = 2;
/// After a 38, 48 or 58, this says that the number of one of the 256 colours follows.
const INDEXED_MODE: u8 = 5;

/// Changes `style` as the parameters of one sequence ask.
pub(super) fn apply(parameters: &Params, style: &mut Style) {
    let mut parameters = parameters.iter();
    while let Some([code, subparameters @ ..]) = parameters.next() {
        let Ok(code) = u8::try_from(*code) else { continue };
        match code {
            0 => *style = Style::PLAIN,
            1 => style.marks |= Style::BOLD,
            2 => style.marks |= Style::DIM,
            3 => style.marks |= Style::ITALIC,
            4 if subparameters == [0] => style.marks &= !Style::UNDERLINE,
            4 => style.marks |= Style::UNDERLINE,
            7 => style.marks |= Style::REVERSE,
            22 => style.marks &= !(Style::BOLD | Style::DIM),
            23 => style.marks &= !Style::ITALIC,
            24 => style.marks &= !Style::UNDERLINE,
            27 => style.marks &= !Style::REVERSE,
            30..=37 => style.ink = Color::indexed(code - 30),
            38 => style.ink = read_extended_color(subparameters, &mut parameters).unwrap_or(style.ink),
            39 => style.ink = Color::NONE,
            40..=47 => style.paper = Color::indexed(code - 40),
            48 => style.paper = read_extended_color(subparameters, &mut parameters).unwrap_or(style.paper),
            49 => style.paper = Color::NONE,
            58 => {
                // The colour of an underline is read only so that its numbers are not taken for codes.
                read_extended_color(subparameters, &mut parameters);
            }
            90..=97 => style.ink = Color::indexed(code - 90 + 8),
            100..=107 => style.paper = Color::indexed(code - 100 + 8),
            // Blinking and the like are harmless, and are left out.
            _ => {}
        }
    }
}

/// Reads the colour after a 38, 48 or 58. Written with colons, it is in the `subparameters`, perhaps with a colour
/// space. Written with semicolons, it is taken from the `later` parameters.
fn read_extended_color(subparameters: &[u16], later: &mut ParamsIter) -> Option<Color> {
    let mut numbers = subparameters.to_vec();
    if numbers.is_empty() {
        let mode = later.next()?[0];
        let count = if mode == u16::from(RGB_MODE) { 3 } else { 1 };
        numbers.push(mode);
        numbers.extend(later.take(count).map(|parameter| parameter[0]));
    }
    let bytes: Vec<u8> = numbers.into_iter().map(u8::try_from).collect::<Result<_, _>>().ok()?;
    match bytes[..] {
        [INDEXED_MODE, index] => Some(Color::indexed(index)),
        [RGB_MODE, red, green, blue] | [RGB_MODE, _, red, green, blue, ..] => Some(Color::rgb([red, green, blue])),
        _ => None,
    }
}

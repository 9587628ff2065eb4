//! ASCII stand-ins for symbols that many Korean and Japanese terminals draw two columns wide.

/// The ASCII character for a narrow symbol. Letters of any script have none, and are drawn as they are.
pub fn stand_in(c: char) -> Option<char> {
    if c.is_ascii() || c.is_alphabetic() {
        return None;
    }
    Some(match c {
        '─' | '━' | '┄' | '┈' | '╌' | '–' | '—' | '―' | '‐' | '−' => '-',
        '═' | '▬' | '≡' => '=',
        '│' | '┃' | '║' | '┆' | '┊' | '▌' | '▐' => '|',
        '╱' => '/',
        '╲' => '\\',
        '╳' | '×' | '✗' => 'x',
        '─'..='╿' | '✓' => '+',
        '▀' | '“' | '”' => '"',
        '▄' | '▁' => '_',
        '░' | '·' | '…' => '.',
        '▒' => ':',
        '▀'..='▟' | '■' => '#',
        '▶' | '▸' | '►' | '→' | '›' | '»' => '>',
        '◀' | '◂' | '◄' | '←' | '‹' | '«' => '<',
        '▲' | '▴' | '↑' => '^',
        '▼' | '▾' | '↓' => 'v',
        '●' | '○' | '◉' | '°' => 'o',
        '‘' | '’' => '\'',
        '♠' => 's',
        '♥' => 'h',
        '♦' => 'd',
        '♣' => 'c',
        _ if c.is_whitespace() => ' ',
        _ => '*',
    })
}

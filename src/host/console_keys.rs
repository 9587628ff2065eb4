//! The key records of the Windows console, made into presses. Nothing here needs Windows, so it is tested everywhere.

use terminput::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Whether Alt is being used to type a character by its number.
#[derive(Default)]
pub struct AltCodes {
    /// The characters that are down. A release of any other is how the console delivers such a character, and also one
    /// that is pasted and has no key in the layout.
    down: Vec<char>,
}

impl AltCodes {
    /// The event as a press, if it types a character that had none.
    pub fn mend(&mut self, event: KeyEvent) -> KeyEvent {
        let KeyCode::Char(typed) = event.code else { return event };
        // Shift may be let go before its letter.
        let key = typed.to_lowercase().next().unwrap_or(typed);
        let was_down = self.down.contains(&key);
        self.down.retain(|&down| down != key);
        match event.kind {
            KeyEventKind::Release if was_down || typed.is_ascii() => event,
            KeyEventKind::Release => KeyEvent {
                kind: KeyEventKind::Press,
                modifiers: KeyModifiers::NONE,
                ..event
            },
            _ => {
                self.down.push(key);
                event
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release};

    use super::*;

    #[test]
    fn a_character_is_typed_once_whether_or_not_it_has_a_key() {
        let records = [
            ('한', Press),
            ('한', Release),
            ('é', Release),
            ('é', Release),
            ('Ж', Press),
            ('ж', Release),
        ];
        let mut codes = AltCodes::default();
        let mut typed = String::new();
        for (c, kind) in records.into_iter().chain([('!', Press), ('1', Release)]) {
            if codes
                .mend(KeyEvent {
                    kind,
                    ..KeyEvent::new(KeyCode::Char(c))
                })
                .kind
                == Press
            {
                typed.push(c);
            }
        }
        assert_eq!(typed, "한ééЖ!");
    }
}

//! What the environment says of the player and the terminal.

use std::hash::{BuildHasher, RandomState};
use std::io::IsTerminal;

use crate::screen::{Depth, Look};

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The languages that the player reads, the best first.
pub fn locales() -> Vec<String> {
    // Where the variables are set, they are read as gettext does. The crate would drop a script, as in `sr@latin`.
    match ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable) {
        Some(locale) if matches!(locale.as_str(), "C" | "POSIX") => Vec::new(),
        Some(locale) => variable("LANGUAGE")
            .iter()
            .flat_map(|list| list.split(':'))
            .map(str::to_owned)
            .chain([locale])
            .collect(),
        None => sys_locale::get_locales().collect(),
    }
}

/// A seed that differs from run to run.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(std::time::SystemTime::now())
}

/// Whether escape sequences would be shown as rubbish.
fn is_dumb() -> bool {
    // Asking turns them on in the Windows console.
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return true;
    }
    variable("TERM").as_deref() == Some("dumb")
}

/// Whether full-screen play is possible. Both streams are tested, since crossterm would ignore piped input.
pub fn has_terminal() -> bool {
    std::io::stdin().is_terminal() && std::io::stdout().is_terminal() && !is_dumb()
}

/// Whether the terminal may be asked about pictures. tmux and GNU Screen answer for themselves, and then show no
/// picture, or not in its pane; the Linux console prints the questions; and on Windows answers would come as keys.
pub(super) fn may_ask_terminal() -> bool {
    let term = variable("TERM").unwrap_or_default();
    let is_multiplexed = ["TMUX", "STY"].into_iter().find_map(variable).is_some();
    let has_none = ["screen", "tmux", "linux"].iter().any(|name| term.starts_with(name));
    cfg!(unix) && !is_multiplexed && !has_none
}

/// Whether somebody is at this machine to hear it, and wants to.
pub fn may_sound() -> bool {
    let is_silenced = ["MADANG_SILENT", "SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"]
        .into_iter()
        .find_map(variable)
        .is_some();
    std::io::stdin().is_terminal() && std::io::stdout().is_terminal() && !is_silenced
}

/// Whether diagnostics may be coloured.
pub fn wants_color() -> bool {
    std::io::stderr().is_terminal() && variable("NO_COLOR").is_none() && !is_dumb()
}

pub(super) fn look(ascii: bool) -> Look {
    let term = variable("TERM").unwrap_or_default();
    // GNU Screen passes on what the terminal outside it has said, but before version 5 cannot show full colour.
    let in_screen = variable("TMUX").is_none() && (term.starts_with("screen") || variable("STY").is_some());
    let says_true = variable("COLORTERM").is_some_and(|kind| kind == "truecolor" || kind == "24bit")
        || variable("WT_SESSION").is_some()
        // Every Windows console that takes escape sequences has full colour, and none sets `TERM`.
        || cfg!(windows) && term.is_empty()
        || ["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"].iter().any(|name| term.contains(name));
    let depth = match term.as_str() {
        _ if variable("NO_COLOR").is_some() => Depth::None,
        _ if says_true && !in_screen && term != "linux" => Depth::True,
        _ if says_true && in_screen || term.contains("256") => Depth::Indexed,
        _ if term.starts_with("vt") || term.ends_with("-mono") => Depth::None,
        _ => Depth::Basic,
    };
    Look {
        depth,
        ascii,
        erases_in_color: !in_screen,
    }
}

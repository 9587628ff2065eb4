//! Standard error.

use std::io::Write;

use crate::base::diagnostic::{Diagnostic, Sources};

/// Prints a line on standard error, as it is.
pub fn complain(line: &str) {
    _ = writeln!(std::io::stderr(), "{line}");
}

/// Keeps a panic off standard error if it will be caught, and reported as the fault of a script or a file.
pub fn hush_caught_panics() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !crate::base::panics::is_catching() {
            report(panic);
        }
    }));
}

/// Prints diagnostics on standard error, in colour where that is wanted.
pub fn report<'a>(faults: impl IntoIterator<Item = &'a Diagnostic>, sources: &Sources) {
    let color = super::environment::wants_color();
    for fault in faults {
        complain(&format!("{}\n", fault.render(sources, color)));
    }
}

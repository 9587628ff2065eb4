//! Standard error.

use std::io::Write;

use crate::diagnostic::{Diagnostic, Sources};

/// Prints a line on standard error, as it is.
pub fn complain(line: &str) {
    _ = writeln!(std::io::stderr(), "{line}");
}

/// Prints diagnostics on standard error, in colour where that is wanted.
pub fn report<'a>(faults: impl IntoIterator<Item = &'a Diagnostic>, sources: &Sources) {
    let color = super::environment::wants_color();
    for fault in faults {
        complain(&format!("{}\n", fault.render(sources, color)));
    }
}

//! The one route shortener: a greedy pass from the start of a route to its end.
//!
//! A route may be a list of moves or a path in the search tree. Its owner proposes an edit at each position, and
//! replays the result to see that it still leads to the same place.

/// What came of trying to edit a route at one position.
pub enum RouteEdit<R> {
    /// This simpler route still leads there. The same position is tried again, in it.
    Keep(R),
    /// No edit works here, so the pass moves on by this many positions.
    Skip(usize),
    /// The route, or the effort that may go into it, has run out.
    Done,
}

/// Goes over a route once, and keeps each edit that `edit_at` finds for it at a position.
pub fn shorten<R>(mut route: R, mut edit_at: impl FnMut(&R, usize) -> RouteEdit<R>) -> R {
    let mut position = 0;
    loop {
        match edit_at(&route, position) {
            RouteEdit::Keep(simpler) => route = simpler,
            RouteEdit::Skip(positions) => position += positions,
            RouteEdit::Done => return route,
        }
    }
}

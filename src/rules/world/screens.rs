//! What a story defines for showing its own values: meters in the top row, and screens.

use crate::base::id::{ArtId, TextId};
use crate::keys::Key;
use crate::rules::expr::Expr;

/// A value that is kept in view: a number, a text, or with a maximum, a gauge.
#[derive(Clone, Debug)]
pub struct Figure {
    pub value: Expr,
    /// The value at which the gauge is full.
    pub max: Option<Expr>,
}

/// A figure in the top row.
#[derive(Clone, Debug)]
pub struct Meter {
    pub title: TextId,
    pub figure: Figure,
    /// The meter shows only while this holds.
    pub condition: Option<Expr>,
}

/// One of the author's own pages.
#[derive(Clone, Debug, Default)]
pub struct Screen {
    pub title: TextId,
    /// The key that opens it.
    pub key: Option<Key>,
    /// It can be opened only while this holds.
    pub condition: Option<Expr>,
    pub rows: Vec<ScreenRow>,
}

/// A row of a screen.
#[derive(Clone, Debug)]
pub struct ScreenRow {
    pub text: TextId,
    /// The row shows only while this holds.
    pub condition: Option<Expr>,
    pub art: Option<ArtId>,
    /// The row's description.
    pub about: Option<TextId>,
    pub figure: Option<Figure>,
}

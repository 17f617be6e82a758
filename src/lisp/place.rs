//! Where something stands in ChessLisp source, for programs that embed the library.

use serde::Serialize;

use super::{Error, Span};

/// A stretch of ChessLisp source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// The file's path, or the name that a text was loaded under.
    pub file: String,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The column at which it starts, in characters from 1.
    pub column: usize,
    /// What stands there.
    pub text: String,
}

impl Place {
    pub(crate) fn of(span: &Span) -> Place {
        Place {
            file: span.file().into(),
            line: span.line(),
            column: span.column(),
            text: span.text().into(),
        }
    }
}

impl Error {
    /// Where the fault is, if it is one in ChessLisp.
    pub fn place(&self) -> Option<Place> {
        self.span().map(Place::of)
    }
}

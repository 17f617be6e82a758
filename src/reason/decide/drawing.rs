//! What there is to draw of an analysis, for programs with a board of their own.

use super::Analysis;

impl Analysis {
    /// The arrows of the key move's motif, each from one square to another, such as `c7` to `a8`.
    pub fn arrows(&self) -> impl Iterator<Item = [String; 2]> {
        (self.arrows.iter()).map(|(from, to)| [from.to_string(), to.to_string()])
    }

    /// The squares of the men in the key move's motif.
    pub fn squares(&self) -> impl Iterator<Item = String> {
        self.marks.iter().map(ToString::to_string)
    }
}

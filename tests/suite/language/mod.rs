//! The production language and the commands around it.

mod checker;
mod commands;
mod published;
mod verify;

use crate::desk::Desk;

pub const FORK: &str = "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1";
/// The options that choose the fixed library of [`desk`].
pub const SMALL: &str = "--no-library --load small.lisp";

/// A folder that holds `small.lisp`.
pub fn desk() -> Desk {
    Desk::with(&[("small.lisp", include_str!("small.lisp"))])
}

//! The special forms, which decide for themselves what to evaluate.

mod binding;
mod control;
mod loops;
mod places;

use std::ops::RangeInclusive;

use super::function::SpecialFn;

/// A name, an arity, a line of help that follows the name, and the code.
pub type Special = (&'static str, RangeInclusive<usize>, &'static str, SpecialFn);

pub const TABLES: [&[Special]; 4] = [control::FORMS, binding::FORMS, places::FORMS, loops::FORMS];

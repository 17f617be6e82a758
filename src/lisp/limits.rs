//! The limits that turn a runaway program into an error. docs/chesslisp.md states them.

/// Levels of brackets and quote marks in source text or in a macro's expansion.
pub const NESTING: usize = 500;
/// Evaluations waiting on one another.
pub const DEPTH: usize = 100_000;
/// Times that a macro call may expand straight into another.
pub const EXPANSIONS: usize = 1_000;
/// Steps of one sealed evaluation.
pub const SEALED_STEPS: u64 = 1_000_000;
/// List cells and variables that one evaluation may keep alive.
pub const CELLS: usize = 5_000_000;
/// Bytes in one string.
pub const STRING_BYTES: usize = 16 << 20;
/// Bytes in all the strings that one evaluation keeps alive.
pub const ALL_STRING_BYTES: usize = 256 << 20;
/// Files loading one another.
pub const LOADS: usize = 100;
/// Faults of syntax reported for one text.
pub const FAULTS: usize = 20;
/// Steps of one form that an editor tries.
pub const REHEARSED_STEPS: u64 = 2_000_000;

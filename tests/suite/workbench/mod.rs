//! The tools for writing productions, and the docs that teach them.

mod docs;
mod packs;
mod pictures;
mod repl;
#[cfg(unix)]
mod terminal;
mod tools;

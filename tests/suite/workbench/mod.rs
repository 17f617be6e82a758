//! The tools for writing productions, and the docs that teach them.

mod diagnose;
mod docs;
mod editors;
mod packs;
mod pictures;
mod records;
mod repl;
mod scripts;
#[cfg(unix)]
mod terminal;
mod tools;

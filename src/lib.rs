//! A chess reasoner: it finds the tactic in a bare position, proves it and says why.
//!
//! ```
//! use zwischen::{Library, Question, Reasoner, Verdict};
//!
//! let reasoner = Reasoner::new(Library::builtin()?);
//! let position = "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1".parse()?;
//! let analysis = reasoner.analyse(&Question::new(position))?;
//! assert_eq!(analysis.verdict, Verdict::Gain(5.0));
//! assert_eq!(position.san(analysis.line[0]), "Nc7+");
//! assert!(analysis.themes.iter().any(|theme| theme == "fork"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(missing_docs)]

mod board;
mod cli;
mod formats;
mod lab;
mod lisp;
mod play;
mod reason;
mod rules;

pub use board::{FenError, Move, MoveError, Position};
#[doc(hidden)]
pub use cli::main;
#[cfg(fuzzing)]
pub use formats::fuzzing;
pub use lisp::Error;
pub use reason::{Analysis, Question, Reasoner, Verdict};
pub use rules::Library;
#[doc(hidden)]
pub use rules::timing;

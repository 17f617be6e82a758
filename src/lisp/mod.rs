//! ChessLisp: reader, values, evaluator, macros and built-ins. This layer knows no chess.

mod builtins;
mod cancel;
mod context;
mod error;
mod eval;
mod form;
mod function;
mod interpreter;
mod limits;
mod macros;
mod memory;
mod outline;
mod parameters;
mod place;
mod printer;
mod reader;
mod scope;
mod special;
mod symbol;
#[cfg(test)]
mod tests;
mod value;

pub use cancel::Cancel;
pub use context::Context;
pub(crate) use error::Signal;
pub use error::{Error, suggest};
pub use form::{Form, Span};
pub(crate) use interpreter::source_text;
pub use interpreter::{Host, Interpreter};
pub(crate) use limits::FAULTS as MOST_FAULTS;
pub(crate) use outline::{Node, Outline, Shape};
pub use place::Place;
pub(crate) use reader::forms;
pub use reader::read;
pub use symbol::Symbol;
pub use value::{HostValue, Value};

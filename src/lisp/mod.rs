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
pub use interpreter::{Host, Interpreter};
pub use place::Place;
pub use reader::read;
pub use symbol::Symbol;
pub use value::{HostValue, Value};

//! The interpreter, tested through its interface.

mod embedding;
mod language;
mod reading;
mod runaways;

use super::{Error, Interpreter, Value};

fn run(text: &str) -> Result<Value, Error> {
    Interpreter::new().run("test", text, &mut ())
}

#[track_caller]
fn gives(text: &str, expected: &str) {
    match run(text) {
        Ok(value) => assert_eq!(value.to_string(), expected, "{text}"),
        Err(error) => panic!("{text}\n{}", error.report()),
    }
}

#[track_caller]
fn fails(text: &str, expected: &str) {
    let error = run(text).expect_err(text);
    assert!(error.message().contains(expected), "{text}\n{error}");
}

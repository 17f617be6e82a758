//! Values as text.

use std::fmt::{self, Write};

use super::reader::MARKS;
use super::{Value, limits};

const BRIEF_BYTES: usize = 60;

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&print(self, Style::Readable, limits::STRING_BYTES))
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Value {
    /// The value as `~a` prints it: strings have no quotes.
    pub fn plain(&self) -> String {
        print(self, Style::Plain, limits::STRING_BYTES)
    }

    /// The value cut short enough for an error message.
    pub fn brief(&self) -> String {
        print(self, Style::Readable, BRIEF_BYTES)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Readable,
    Plain,
}

enum Pending<'a> {
    Whole(&'a Value),
    RestOfList(&'a Value),
}

/// Stops after `limit` bytes, since a small list that shares its parts can print endlessly.
fn print(value: &Value, style: Style, limit: usize) -> String {
    let mut out = String::new();
    let mut pending = vec![Pending::Whole(value)];
    while let Some(next) = pending.pop() {
        match next {
            Pending::Whole(value) => print_start(value, style, &mut out, &mut pending),
            Pending::RestOfList(Value::Nil) => out.push(')'),
            Pending::RestOfList(Value::Cons(cell)) => {
                out.push(' ');
                pending.extend([Pending::RestOfList(&cell.cdr), Pending::Whole(&cell.car)]);
            }
            Pending::RestOfList(tail) => {
                out.push_str(" . ");
                pending.extend([Pending::RestOfList(&Value::Nil), Pending::Whole(tail)]);
            }
        }
        if out.len() > limit {
            out.truncate(out.floor_char_boundary(limit));
            return out + " ...";
        }
    }
    out
}

fn print_start<'a>(
    value: &'a Value,
    style: Style,
    out: &mut String,
    pending: &mut Vec<Pending<'a>>,
) {
    // Writing to a string cannot fail.
    let _ = match value {
        Value::Nil => out.write_str("nil"),
        Value::True => out.write_str("t"),
        Value::Int(n) => write!(out, "{n}"),
        Value::Real(x) => write!(out, "{:?}", rounded(*x)),
        Value::Str(text) if style == Style::Plain => out.write_str(text),
        Value::Str(text) => write!(
            out,
            "\"{}\"",
            text.replace('\\', "\\\\").replace('"', "\\\"")
        ),
        Value::Symbol(symbol) => write!(out, "{symbol}"),
        Value::Function(function) => write!(out, "{function}"),
        Value::Host(host) => write!(out, "{host}"),
        Value::Cons(cell) => match abbreviation(value) {
            Some((mark, inner)) => {
                pending.push(Pending::Whole(inner));
                out.write_str(mark)
            }
            None => {
                pending.extend([Pending::RestOfList(&cell.cdr), Pending::Whole(&cell.car)]);
                out.write_char('(')
            }
        },
    };
}

/// `(quote x)` prints as `'x`, and likewise the other marks.
fn abbreviation(value: &Value) -> Option<(&'static str, &Value)> {
    let (name, inner) = value.as_marked()?;
    let (mark, _) = MARKS.iter().find(|(_, long)| *long == name)?;
    let reads_as_splice = matches!(inner.car, Value::Symbol(s) if s.name().starts_with('@'));
    (!reads_as_splice).then_some((mark, &inner.car))
}

/// Keeps ten decimals (ten significant ones below 1), and no digit that is only binary noise.
fn rounded(x: f64) -> f64 {
    let whole_digits = (x.abs().log10().floor() + 1.0).clamp(0.0, 5.0) as usize;
    let nearest = format!("{x:.*e}", 9 + whole_digits).parse().ok();
    nearest.filter(|near: &f64| near.is_finite()).unwrap_or(x) + 0.0
}

//! Strings, and the names of symbols.

use std::cmp::Ordering;

use super::Builtin;
use super::lists::append;
use super::tables::symbol;
use crate::lisp::function::MANY;
use crate::lisp::memory::check_string_length;
use crate::lisp::{Context, Error, Value, read};

/// Symbols are never freed, so a program may not make huge ones.
const SYMBOL_BYTES: usize = 1000;

#[rustfmt::skip]
pub(super) const FUNCTIONS: &[Builtin] = &[
    ("string princ-to-string", 1..=1, "x) x as text, the way ~a prints it.", |cx, args| cx.string(&args[0].plain())),
    ("prin1-to-string write-to-string", 1..=1, "x) x as text, the way ~s prints it.", |cx, args| cx.string(&args[0].to_string())),
    ("string-append", 0..=MANY, "string...) The strings joined.", |cx, args| join(cx, args, "")),
    ("concatenate", 1..=MANY, "type sequence...) The sequences joined; type is 'string or 'list.", concatenate),
    ("string-join", 1..=2, "strings [separator]) A list of strings joined, by spaces unless told.", string_join),
    ("string-split", 1..=2, "string [separator]) The parts between separators, or else the words.", string_split),
    ("string-upcase", 1..=1, "string) The string in capitals.", |cx, args| cx.string(&name_or_text(&args[0])?.to_uppercase())),
    ("string-downcase", 1..=1, "string) The string in small letters.", |cx, args| cx.string(&name_or_text(&args[0])?.to_lowercase())),
    ("string-trim", 2..=2, "characters string) The string without those characters at either end.", string_trim),
    ("search", 2..=2, "part string) The index at which the part first occurs, or nil.", search),
    ("string= string=?", 2..=2, "a b) Whether two strings or names are the same.", |cx, args| compare(cx, args, Ordering::is_eq)),
    ("string< string<?", 2..=2, "a b) Whether string or name a sorts before b.", |cx, args| compare(cx, args, Ordering::is_lt)),
    ("string> string>?", 2..=2, "a b) Whether string or name a sorts after b.", |cx, args| compare(cx, args, Ordering::is_gt)),
    ("parse-integer", 1..=1, "string) The integer that the string spells.", parse_integer),
    ("read-from-string", 1..=1, "string) The first form in the string, unevaluated.", read_from_string),
    ("symbol-name", 1..=1, "symbol) The symbol's name as a string.", |cx, args| cx.string(&symbol(&args[0])?.to_string())),
    ("intern", 1..=1, "string) The symbol with that name.", intern),
    ("gensym", 0..=1, ") A symbol unlike any other, for a macro's own variables.", |cx, _| Ok(Value::Symbol(cx.generate_symbol()))),
];

pub(super) fn text(value: &Value) -> Result<&str, Error> {
    match value {
        Value::Str(text) => Ok(text),
        other => Err(other.mismatch("a string")),
    }
}

/// A string that is about to be read through.
fn scanned<'a>(cx: &mut Context, value: &'a Value) -> Result<&'a str, Error> {
    let text = text(value)?;
    cx.charge_text(text.len())?;
    Ok(text)
}

fn name_or_text(value: &Value) -> Result<&str, Error> {
    text(value).or_else(|error| symbol(value).map(|symbol| symbol.name()).map_err(|_| error))
}

fn join(cx: &mut Context, parts: &[Value], separator: &str) -> Result<Value, Error> {
    let parts: Vec<_> = parts.iter().map(text).collect::<Result<_, _>>()?;
    let separators = separator.len() * parts.len().saturating_sub(1);
    check_string_length(parts.iter().map(|part| part.len()).sum::<usize>() + separators)?;
    cx.string(&parts.join(separator))
}

fn concatenate(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    match &args[0] {
        kind if kind.is_symbol("string") => join(cx, &args[1..], ""),
        kind if kind.is_symbol("list") => append(cx, &[&args[1..], &[Value::Nil]].concat()),
        other => Err(other.mismatch("'string or 'list")),
    }
}

fn string_join(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let parts = cx.items(&args[0])?;
    join(cx, &parts, args.get(1).map_or(Ok(" "), text)?)
}

fn string_split(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let whole = scanned(cx, &args[0])?;
    let parts: Vec<_> = match args.get(1).map(text).transpose()? {
        Some("") => whole.split_inclusive(|_| true).collect(),
        Some(separator) => whole.split(separator).collect(),
        None => whole.split_whitespace().collect(),
    };
    cx.meter.reserve(parts.len())?;
    let parts = parts
        .into_iter()
        .map(|part| cx.string(part))
        .collect::<Result<_, _>>()?;
    cx.list(parts)
}

fn string_trim(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let unwanted: rustc_hash::FxHashSet<char> = scanned(cx, &args[0])?.chars().collect();
    let trimmed = scanned(cx, &args[1])?.trim_matches(|c| unwanted.contains(&c));
    cx.string(trimmed)
}

fn search(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let (part, whole) = (text(&args[0])?, scanned(cx, &args[1])?);
    Ok(whole.find(part).map_or(Value::Nil, |at| {
        Value::Int(whole[..at].chars().count() as i64)
    }))
}

fn compare(cx: &mut Context, args: &[Value], holds: fn(Ordering) -> bool) -> Result<Value, Error> {
    let (a, b) = (name_or_text(&args[0])?, name_or_text(&args[1])?);
    cx.charge_text(a.len().min(b.len()))?;
    Ok(holds(a.cmp(b)).into())
}

fn parse_integer(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let parsed = scanned(cx, &args[0])?.trim().parse();
    parsed
        .map(Value::Int)
        .map_err(|_| args[0].mismatch("the digits of an integer"))
}

fn read_from_string(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let source = text(&args[0])?;
    cx.charge(source.len())?;
    let forms =
        read("string", source).map_err(|error| Error::new(format!("cannot read {error}")))?;
    let first = forms
        .into_iter()
        .next()
        .ok_or_else(|| args[0].mismatch("a form"))?;
    Ok(first.value)
}

fn intern(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    match scanned(cx, &args[0])? {
        name if name.len() > SYMBOL_BYTES => {
            Err(args[0].mismatch(&format!("a name of at most {SYMBOL_BYTES} bytes")))
        }
        name => Ok(Value::named(name)),
    }
}

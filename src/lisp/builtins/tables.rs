//! Association lists and property lists.

use super::Builtin;
use super::lists::split;
use super::sequences::Matcher;
use crate::lisp::{Context, Error, Symbol, Value};

#[rustfmt::skip]
pub(super) const FUNCTIONS: &[Builtin] = &[
    ("assoc", 2..=6, "key alist [:test f] [:key f]) The first pair with that car, or nil.", |cx, args| assoc(cx, args, false)),
    ("rassoc", 2..=6, "value alist [:test f] [:key f]) The first pair with that cdr, or nil.", |cx, args| assoc(cx, args, true)),
    ("acons", 3..=3, "key value alist) The alist with the pair (key . value) in front.", acons),
    ("pairlis", 2..=3, "keys values [alist]) An alist that pairs the keys with the values.", pairlis),
    ("getf", 2..=3, "plist key [default]) The value after the key in a list of keys and values.", |cx, args| property(cx, &args[0], &args[1], args.get(2))),
    ("get", 2..=3, "symbol key [default]) A property of the symbol.", |cx, args| property(cx, &properties(cx, symbol(&args[0])?), &args[1], args.get(2))),
    ("putprop", 3..=3, "symbol value key) Sets a property of the symbol and gives the value.", putprop),
    ("remprop", 2..=2, "symbol key) Removes a property of the symbol; t if it was there.", remprop),
    ("symbol-plist", 1..=1, "symbol) All the symbol's keys and values.", |cx, args| Ok(properties(cx, symbol(&args[0])?))),
];

pub fn symbol(value: &Value) -> Result<Symbol, Error> {
    match value {
        Value::Symbol(symbol) => Ok(*symbol),
        Value::Nil | Value::True => Ok(Symbol::new(&value.plain())),
        other => Err(other.mismatch("a symbol")),
    }
}

fn assoc(cx: &mut Context, args: &[Value], by_cdr: bool) -> Result<Value, Error> {
    let matcher = Matcher::of_items(&args[2..])?;
    let mut rest = &args[1];
    while rest.is_true() {
        let pair;
        (pair, rest) = split(rest)?;
        let (car, cdr) = split(pair).map_err(|_| pair.mismatch("a pair"))?;
        if pair.is_true() && matcher.matches(cx, &args[0], if by_cdr { cdr } else { car })? {
            return Ok(pair.clone());
        }
    }
    Ok(Value::Nil)
}

fn acons(_: &mut Context, args: &[Value]) -> Result<Value, Error> {
    Ok(Value::cons(
        Value::cons(args[0].clone(), args[1].clone()),
        args[2].clone(),
    ))
}

fn pairlis(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let (keys, values) = (cx.items(&args[0])?, cx.items(&args[1])?);
    if keys.len() != values.len() {
        return Err(args[1].mismatch("as many values as keys"));
    }
    cx.meter.reserve(2 * keys.len())?;
    let pairs = keys
        .into_iter()
        .zip(values)
        .map(|(key, value)| Value::cons(key, value));
    Ok(Value::dotted(
        pairs.collect(),
        args.get(2).cloned().unwrap_or_default(),
    ))
}

/// The keys and values of a property list, and the index of `key` among them.
fn locate(
    cx: &mut Context,
    list: &Value,
    key: &Value,
) -> Result<(Vec<Value>, Option<usize>), Error> {
    let items = cx.items(list)?;
    if !items.len().is_multiple_of(2) {
        return Err(list.mismatch("a value after each key"));
    }
    let index = (0..items.len())
        .step_by(2)
        .find(|&index| items[index].same(key));
    Ok((items, index))
}

pub fn property(
    cx: &mut Context,
    list: &Value,
    key: &Value,
    default: Option<&Value>,
) -> Result<Value, Error> {
    let (items, index) = locate(cx, list, key)?;
    Ok(index
        .map(|index| &items[index + 1])
        .or(default)
        .cloned()
        .unwrap_or_default())
}

/// The list with this value for the key, or without the key.
pub fn with_property(
    cx: &mut Context,
    list: &Value,
    key: &Value,
    value: Option<Value>,
) -> Result<Value, Error> {
    let (mut items, index) = locate(cx, list, key)?;
    let old = index.map_or(0..0, |index| index..index + 2);
    items.splice(
        old,
        value.into_iter().flat_map(|value| [key.clone(), value]),
    );
    cx.list(items)
}

pub fn properties(cx: &Context, name: Symbol) -> Value {
    cx.interpreter()
        .properties
        .get(&name)
        .cloned()
        .unwrap_or_default()
}

pub fn set_properties(cx: &mut Context, name: Symbol, list: Value) -> Result<(), Error> {
    cx.unsealed(format_args!("change a property of `{name}`"))?
        .properties
        .insert(name, list);
    Ok(())
}

fn putprop(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let name = symbol(&args[0])?;
    let list = with_property(cx, &properties(cx, name), &args[2], Some(args[1].clone()))?;
    set_properties(cx, name, list)?;
    Ok(args[1].clone())
}

fn remprop(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let name = symbol(&args[0])?;
    let old = properties(cx, name);
    let new = with_property(cx, &old, &args[1], None)?;
    let was_there = new.cells().count() < old.cells().count();
    set_properties(cx, name, new)?;
    Ok(was_there.into())
}

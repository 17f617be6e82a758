//! Building lists and taking them apart.

use super::Builtin;
use super::numbers::{integer, natural};
use crate::lisp::function::MANY;
use crate::lisp::parameters::keyword_arguments;
use crate::lisp::{Context, Error, Value};

#[rustfmt::skip]
pub(super) const FUNCTIONS: &[Builtin] = &[
    ("cons", 2..=2, "x list) The list with x in front, or the pair (x . y).", |_, args| Ok(Value::cons(args[0].clone(), args[1].clone()))),
    ("list", 0..=MANY, "x...) A list of the arguments.", |cx, args| cx.list(args.to_vec())),
    ("list*", 1..=MANY, "x... list) The list with the other arguments in front.", list_star),
    ("make-list", 1..=3, "count [:initial-element x]) A list of that many x, or nil.", make_list),
    ("range", 1..=3, "[start] end [step]) The integers from start, or 0, up to but without end.", range),
    ("car first", 1..=1, "list) The first element, or nil.", |_, args| follow(&args[0], "a")),
    ("cdr rest", 1..=1, "list) The list without its first element.", |_, args| follow(&args[0], "d")),
    ("cadr second", 1..=1, "list) The second element, or nil.", |_, args| follow(&args[0], "ad")),
    ("caddr third", 1..=1, "list) The third element, or nil.", |_, args| follow(&args[0], "add")),
    ("cadddr fourth", 1..=1, "list) The fourth element, or nil.", |_, args| follow(&args[0], "addd")),
    ("fifth", 1..=1, "list) The fifth element, or nil.", |_, args| follow(&args[0], "adddd")),
    ("caar", 1..=1, "list) The car of the car.", |_, args| follow(&args[0], "aa")),
    ("cdar", 1..=1, "list) The cdr of the car.", |_, args| follow(&args[0], "da")),
    ("cadar", 1..=1, "list) The second element of the car.", |_, args| follow(&args[0], "ada")),
    ("caadr", 1..=1, "list) The car of the second element.", |_, args| follow(&args[0], "aad")),
    ("cddr", 1..=1, "list) The list without its first two elements.", |_, args| follow(&args[0], "dd")),
    ("cdddr", 1..=1, "list) The list without its first three elements.", |_, args| follow(&args[0], "ddd")),
    ("nth", 2..=2, "index list) The element at that index, counted from 0, or nil.", |cx, args| follow(&nthcdr(cx, args)?, "a")),
    ("nthcdr", 2..=2, "count list) The list without that many elements.", nthcdr),
    ("last", 1..=2, "list [count]) A list of the last element, or of the last few.", |cx, args| cut_end(cx, args, true)),
    ("butlast", 1..=2, "list [count]) The list without its last element, or its last few.", |cx, args| cut_end(cx, args, false)),
    ("append", 0..=MANY, "list...) The lists joined.", append),
    ("copy-list", 1..=1, "list) A list with the same elements.", |cx, args| append(cx, &[args[0].clone(), Value::Nil])),
    ("length", 1..=1, "sequence) The number of elements in a list, or of characters in a string.", length),
    ("reverse nreverse", 1..=1, "sequence) A list or string backwards.", reverse),
    ("subseq", 2..=3, "sequence start [end]) The part of a list or string from start up to but without end.", subseq),
    ("subst", 3..=3, "new old tree) The tree with new in place of everything equal to old.", |cx, args| subst(cx, &args[0], &args[1], &args[2])),
];

/// The car and the cdr. Both are `nil` for `nil`.
pub fn split(list: &Value) -> Result<(&Value, &Value), Error> {
    match list {
        Value::Cons(cell) => Ok((&cell.car, &cell.cdr)),
        Value::Nil => Ok((list, list)),
        other => Err(other.mismatch("a list")),
    }
}

/// Follows the letters of a name such as c*ad*r, from right to left.
fn follow(list: &Value, path: &str) -> Result<Value, Error> {
    let step = |list, letter| split(list).map(|(car, cdr)| if letter == b'a' { car } else { cdr });
    path.bytes().try_rfold(list, step).cloned()
}

fn list_star(_: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let mut items = args.to_vec();
    let tail = items.pop().unwrap_or_default();
    Ok(Value::dotted(items, tail))
}

fn make_list(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let count = natural(&args[0])?;
    let element = keyword_arguments(&args[1..], &["initial-element"])?[0];
    cx.meter.reserve(count)?;
    cx.list(vec![element.cloned().unwrap_or_default(); count])
}

fn range(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let (start, end) = match args {
        [end] => (0, integer(end)?),
        _ => (integer(&args[0])?, integer(&args[1])?),
    };
    let step = args.get(2).map_or(Ok(1), integer)?;
    if step == 0 {
        return Err(args[2].mismatch("a step other than 0"));
    }
    let distance = if (start < end) == (step > 0) {
        start.abs_diff(end)
    } else {
        0
    };
    let count = usize::try_from(distance.div_ceil(step.unsigned_abs())).unwrap_or(usize::MAX);
    cx.meter.reserve(count)?;
    let integers = std::iter::successors(Some(start), |n| n.checked_add(step));
    cx.list(integers.take(count).map(Value::Int).collect())
}

fn nthcdr(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let mut rest = &args[1];
    for _ in 0..natural(&args[0])? {
        cx.charge(1)?;
        rest = split(rest)?.1;
        if !rest.is_true() {
            break;
        }
    }
    Ok(rest.clone())
}

fn cut_end(cx: &mut Context, args: &[Value], keep_end: bool) -> Result<Value, Error> {
    let mut items = cx.items(&args[0])?;
    let count = args.get(1).map_or(Ok(1), natural)?;
    let end = items.split_off(items.len().saturating_sub(count));
    cx.list(if keep_end { end } else { items })
}

pub(super) fn append(cx: &mut Context, lists: &[Value]) -> Result<Value, Error> {
    let Some((last, others)) = lists.split_last() else {
        return Ok(Value::Nil);
    };
    let mut items = Vec::new();
    for list in others {
        items.extend(cx.items(list)?);
        cx.meter.reserve(items.len())?;
    }
    Ok(Value::dotted(items, last.clone()))
}

fn length(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let length = match &args[0] {
        Value::Str(text) => text.chars().count(),
        list => list.checked_cells()?.count(),
    };
    cx.charge(length)?;
    Ok(Value::Int(length as i64))
}

fn reverse(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    if let Value::Str(text) = &args[0] {
        return cx.string(&text.chars().rev().collect::<String>());
    }
    let mut items = cx.items(&args[0])?;
    items.reverse();
    cx.list(items)
}

fn subseq(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let length = natural(&length(cx, args)?)?;
    let start = natural(&args[1])?;
    let end = args
        .get(2)
        .filter(|end| end.is_true())
        .map_or(Ok(length), natural)?;
    if start > end || end > length {
        return Err(Error::new(format!(
            "{start} to {end} is no part of a sequence of length {length}"
        )));
    }
    match &args[0] {
        Value::Str(text) => cx.string(&text.chars().take(end).skip(start).collect::<String>()),
        list => cx.list(
            list.cells()
                .take(end)
                .skip(start)
                .map(|cell| cell.car.clone())
                .collect(),
        ),
    }
}

fn subst(cx: &mut Context, new: &Value, old: &Value, tree: &Value) -> Result<Value, Error> {
    let mut items = Vec::new();
    let mut rest = tree;
    while !super::system::equal(cx, rest, old)? {
        let Value::Cons(cell) = rest else {
            return Ok(Value::dotted(items, rest.clone()));
        };
        items.push(cx.nested(|cx| subst(cx, new, old, &cell.car))?);
        rest = &cell.cdr;
    }
    Ok(Value::dotted(items, new.clone()))
}

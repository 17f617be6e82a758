//! Mapping, searching, filtering and sorting lists.

use super::lists::{append, split};
use super::system::equal;
use super::{Builtin, BuiltinFn};
use crate::lisp::function::MANY;
use crate::lisp::memory::Scratch;
use crate::lisp::parameters::keyword_arguments;
use crate::lisp::{Context, Error, Value};

use self::By::{Item, Negation, Predicate};

#[rustfmt::skip]
pub(super) const FUNCTIONS: &[Builtin] = &[
    ("mapcar", 2..=MANY, "function list...) The results of calling the function on each element.", |cx, args| map(cx, args, |cx, results| cx.list(results.to_vec()))),
    ("mapcan", 2..=MANY, "function list...) Like mapcar, but joins the results, which are lists.", |cx, args| map(cx, args, append)),
    ("mapc", 2..=MANY, "function list...) Calls the function on each element and gives the first list.", |cx, args| each(cx, args, |_| true).map(|()| args[1].clone())),
    ("every", 2..=MANY, "predicate list...) Whether the predicate holds for each element.", every),
    ("some", 2..=MANY, "predicate list...) The first true result of the predicate, or nil.", some),
    ("notany", 2..=MANY, "predicate list...) Whether the predicate holds for no element.", |cx, args| Ok((!some(cx, args)?.is_true()).into())),
    ("reduce", 2..=8, "function list [:initial-value x] [:key f] [:from-end t]) Combines the elements, two at a time.", reduce),
    ("sort stable-sort", 2..=4, "list predicate [:key f]) A sorted copy; equal elements keep their order.", sort),
    ("member", 2..=6, "x list [:test f] [:key f]) The list from the first x on, or nil.", |cx, args| member(cx, args, Item)),
    ("member-if", 2..=4, "predicate list [:key f]) The list from the first element that passes, or nil.", |cx, args| member(cx, args, Predicate)),
    ("find", 2..=6, "x list [:test f] [:key f]) The first x in the list, or nil.", |cx, args| find(cx, args, Item)),
    ("find-if", 2..=4, "predicate list [:key f]) The first element that passes, or nil.", |cx, args| find(cx, args, Predicate)),
    ("position", 2..=6, "x list [:test f] [:key f]) The index of the first x, or nil.", |cx, args| position(cx, args, Item)),
    ("position-if", 2..=4, "predicate list [:key f]) The index of the first element that passes, or nil.", |cx, args| position(cx, args, Predicate)),
    ("count", 2..=6, "x list [:test f] [:key f]) How often x occurs.", |cx, args| count(cx, args, Item)),
    ("count-if", 2..=4, "predicate list [:key f]) How many elements pass.", |cx, args| count(cx, args, Predicate)),
    ("remove", 2..=6, "x list [:test f] [:key f]) The list without any x.", |cx, args| remove(cx, args, Item)),
    ("remove-if", 2..=4, "predicate list [:key f]) The elements that fail.", |cx, args| remove(cx, args, Predicate)),
    ("remove-if-not filter", 2..=4, "predicate list [:key f]) The elements that pass.", |cx, args| remove(cx, args, Negation)),
    ("remove-duplicates", 1..=5, "list [:test f] [:key f]) The list with only the last of equal elements.", remove_duplicates),
    ("adjoin", 2..=6, "x list [:test f] [:key f]) The list with x in front, unless it has x.", adjoin),
    ("union", 2..=6, "a b [:test f] [:key f]) The elements of a that are not in b, and then b.", union),
    ("intersection", 2..=6, "a b [:test f] [:key f]) The elements of a that are in b.", |cx, args| shared(cx, args, true)),
    ("set-difference", 2..=6, "a b [:test f] [:key f]) The elements of a that are not in b.", |cx, args| shared(cx, args, false)),
];

/// What the first argument of a search is.
#[derive(Clone, Copy)]
enum By {
    Item,
    Predicate,
    Negation,
}

/// How elements are recognised: the `:test` and `:key` arguments.
pub(super) struct Matcher<'a> {
    by: By,
    test: Option<&'a Value>,
    key: Option<&'a Value>,
}

impl<'a> Matcher<'a> {
    pub fn of_items(options: &'a [Value]) -> Result<Matcher<'a>, Error> {
        Matcher::new(Item, options)
    }

    fn new(by: By, options: &'a [Value]) -> Result<Matcher<'a>, Error> {
        let names: &[&str] = if matches!(by, Item) {
            &["key", "test"]
        } else {
            &["key"]
        };
        let found = keyword_arguments(options, names)?;
        Ok(Matcher {
            by,
            key: found[0],
            test: found.get(1).copied().flatten(),
        })
    }

    pub fn matches(
        &self,
        cx: &mut Context,
        wanted: &Value,
        element: &Value,
    ) -> Result<bool, Error> {
        let element = key_of(cx, self.key, element)?;
        match (self.by, self.test) {
            (Item, None) => equal(cx, wanted, &element),
            (Item, Some(test)) => Ok(cx.call(test, &[wanted.clone(), element])?.is_true()),
            (Predicate, _) => Ok(cx.call(wanted, &[element])?.is_true()),
            (Negation, _) => Ok(!cx.call(wanted, &[element])?.is_true()),
        }
    }

    /// The index of the first match, and the list from there on.
    fn search(
        &self,
        cx: &mut Context,
        wanted: &Value,
        list: &Value,
    ) -> Result<Option<(usize, Value)>, Error> {
        let (mut index, mut rest) = (0, list);
        while rest.is_true() {
            let (element, after) = split(rest)?;
            if self.matches(cx, wanted, element)? {
                return Ok(Some((index, rest.clone())));
            }
            (index, rest) = (index + 1, after);
        }
        Ok(None)
    }

    /// Whether the list has an element with the same key as this one.
    fn has(&self, cx: &mut Context, element: &Value, list: &Value) -> Result<bool, Error> {
        let wanted = key_of(cx, self.key, element)?;
        Ok(self.search(cx, &wanted, list)?.is_some())
    }
}

fn key_of(cx: &mut Context, key: Option<&Value>, element: &Value) -> Result<Value, Error> {
    match key {
        None | Some(Value::Nil) => Ok(element.clone()),
        Some(key) => cx.call(key, std::slice::from_ref(element)),
    }
}

/// Calls `args[0]` across the lists, until the shortest ends or `goes_on` refuses a result.
fn each(
    cx: &mut Context,
    args: &[Value],
    mut goes_on: impl FnMut(Value) -> bool,
) -> Result<(), Error> {
    let mut lists: Vec<&Value> = args[1..].iter().collect();
    while lists.iter().all(|list| list.is_true()) {
        let mut row = Vec::with_capacity(lists.len());
        for list in &mut lists {
            let (element, rest) = split(list)?;
            row.push(element.clone());
            *list = rest;
        }
        if !goes_on(cx.call(&args[0], &row)?) {
            break;
        }
    }
    Ok(())
}

fn map(cx: &mut Context, args: &[Value], join: BuiltinFn) -> Result<Value, Error> {
    let mut results = Vec::new();
    each(cx, args, |result| {
        results.push(result);
        true
    })?;
    join(cx, &results)
}

fn every(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let mut holds = true;
    each(cx, args, |result| {
        holds = result.is_true();
        holds
    })?;
    Ok(holds.into())
}

fn some(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let mut found = Value::Nil;
    each(cx, args, |result| {
        found = result;
        !found.is_true()
    })?;
    Ok(found)
}

fn reduce(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let options = keyword_arguments(&args[2..], &["initial-value", "key", "from-end"])?;
    let from_end = options[2].is_some_and(Value::is_true);
    let mut items = cx.items(&args[1])?;
    let _scratch = Scratch::new(items.len());
    if from_end {
        items.reverse();
    }
    let mut total = options[0].cloned();
    for item in &items {
        let item = key_of(cx, options[1], item)?;
        total = Some(match total {
            None => item,
            Some(total) if from_end => cx.call(&args[0], &[item, total])?,
            Some(total) => cx.call(&args[0], &[total, item])?,
        });
    }
    total.map_or_else(|| cx.call(&args[0], &[]), Ok)
}

fn sort(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let key = keyword_arguments(&args[2..], &["key"])?[0];
    let items = cx.items(&args[0])?;
    let _scratch = Scratch::new(items.len());
    let keys: Vec<_> = items
        .iter()
        .map(|item| key_of(cx, key, item))
        .collect::<Result<_, _>>()?;
    let mut before = |a: usize, b: usize| {
        Ok(cx
            .call(&args[1], &[keys[a].clone(), keys[b].clone()])?
            .is_true())
    };
    let order = merge_sort(0..items.len(), &mut before)?;
    cx.list(
        order
            .into_iter()
            .map(|index| items[index].clone())
            .collect(),
    )
}

/// The standard library's sorts cannot stop on an error, and may panic on a predicate like `<=`.
fn merge_sort(
    indices: std::ops::Range<usize>,
    before: &mut impl FnMut(usize, usize) -> Result<bool, Error>,
) -> Result<Vec<usize>, Error> {
    if indices.len() < 2 {
        return Ok(indices.collect());
    }
    let middle = indices.start.midpoint(indices.end);
    let mut left = merge_sort(indices.start..middle, before)?
        .into_iter()
        .peekable();
    let mut right = merge_sort(middle..indices.end, before)?
        .into_iter()
        .peekable();
    let mut merged = Vec::with_capacity(indices.len());
    while let (Some(&a), Some(&b)) = (left.peek(), right.peek()) {
        merged.extend(if before(b, a)? {
            right.next()
        } else {
            left.next()
        });
    }
    merged.extend(left.chain(right));
    Ok(merged)
}

fn member(cx: &mut Context, args: &[Value], by: By) -> Result<Value, Error> {
    let found = Matcher::new(by, &args[2..])?.search(cx, &args[0], &args[1])?;
    Ok(found.map_or(Value::Nil, |(_, rest)| rest))
}

fn find(cx: &mut Context, args: &[Value], by: By) -> Result<Value, Error> {
    Ok(split(&member(cx, args, by)?)?.0.clone())
}

fn position(cx: &mut Context, args: &[Value], by: By) -> Result<Value, Error> {
    let found = Matcher::new(by, &args[2..])?.search(cx, &args[0], &args[1])?;
    Ok(found.map_or(Value::Nil, |(index, _)| Value::Int(index as i64)))
}

fn count(cx: &mut Context, args: &[Value], by: By) -> Result<Value, Error> {
    let matcher = Matcher::new(by, &args[2..])?;
    let mut count = 0;
    for cell in args[1].checked_cells()? {
        count += i64::from(matcher.matches(cx, &args[0], &cell.car)?);
    }
    Ok(Value::Int(count))
}

/// The elements for which `keeps` holds. It sees each element and the list after it.
fn select(
    cx: &mut Context,
    list: &Value,
    keeps: impl Fn(&mut Context, &Value, &Value) -> Result<bool, Error>,
) -> Result<Value, Error> {
    let mut kept = Vec::new();
    for cell in list.checked_cells()? {
        if keeps(cx, &cell.car, &cell.cdr)? {
            kept.push(cell.car.clone());
        }
    }
    cx.list(kept)
}

fn remove(cx: &mut Context, args: &[Value], by: By) -> Result<Value, Error> {
    let matcher = Matcher::new(by, &args[2..])?;
    select(cx, &args[1], |cx, element, _| {
        Ok(!matcher.matches(cx, &args[0], element)?)
    })
}

fn remove_duplicates(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let matcher = Matcher::of_items(&args[1..])?;
    select(cx, &args[0], |cx, element, later| {
        Ok(!matcher.has(cx, element, later)?)
    })
}

fn adjoin(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let (element, list) = (args[0].clone(), args[1].clone());
    let is_there = Matcher::of_items(&args[2..])?.has(cx, &element, &list)?;
    Ok(if is_there {
        list
    } else {
        Value::cons(element, list)
    })
}

fn shared(cx: &mut Context, args: &[Value], wanted: bool) -> Result<Value, Error> {
    let matcher = Matcher::of_items(&args[2..])?;
    select(cx, &args[0], |cx, element, _| {
        Ok(matcher.has(cx, element, &args[1])? == wanted)
    })
}

fn union(cx: &mut Context, args: &[Value]) -> Result<Value, Error> {
    let only_in_first = shared(cx, args, false)?;
    append(cx, &[only_in_first, args[1].clone()])
}

//! The data of ChessLisp. Lists and strings never change once made.

use std::any::Any;
use std::cmp::Ordering;
use std::fmt::Display;
use std::sync::Arc;

use super::function::Function;
use super::{Error, Span, Symbol, memory};

/// Anything that a ChessLisp expression can give.
#[derive(Clone, Default)]
pub enum Value {
    /// False, and the empty list.
    #[default]
    Nil,
    True,
    Int(i64),
    Real(f64),
    Str(Arc<str>),
    Symbol(Symbol),
    Cons(Arc<Cons>),
    Function(Arc<Function>),
    Host(Arc<dyn HostValue>),
}

/// A value of the embedding program, opaque to the Lisp.
pub trait HostValue: Any + Display + Send + Sync {
    /// What error messages call this kind of value.
    fn type_name(&self) -> &'static str;
    /// Whether `eq?` holds.
    fn same(&self, other: &dyn HostValue) -> bool;
}

impl dyn HostValue {
    /// The value as its own type, if that is `T`.
    pub fn downcast_ref<T: Any>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }
}

/// One cell of a list.
pub struct Cons {
    pub car: Value,
    pub cdr: Value,
    origin: Option<Box<Origin>>,
}

/// Where a cell of code was written.
struct Origin {
    item: Span,
    /// On a first cell, the whole list: it goes along when a macro moves the list elsewhere.
    list: Option<Span>,
}

impl Value {
    pub fn cons(car: Value, cdr: Value) -> Value {
        Value::Cons(Cons::new(car, cdr, None, None))
    }

    pub fn list(items: impl IntoIterator<Item = Value>) -> Value {
        Value::dotted(items.into_iter().collect(), Value::Nil)
    }

    /// The items, followed by `tail` in place of `nil`.
    pub fn dotted(items: Vec<Value>, tail: Value) -> Value {
        items
            .into_iter()
            .rfold(tail, |cdr, car| Value::cons(car, cdr))
    }

    /// What the reader makes of a name.
    pub fn named(name: &str) -> Value {
        match name {
            "nil" => Value::Nil,
            "t" => Value::True,
            _ => Value::Symbol(Symbol::new(name)),
        }
    }

    pub fn is_true(&self) -> bool {
        !matches!(self, Value::Nil)
    }

    /// The elements of a proper list.
    pub fn to_vec(&self) -> Option<Vec<Value>> {
        let mut cells = self.cells();
        let items = cells.by_ref().map(|cell| cell.car.clone()).collect();
        (!cells.rest.is_true()).then_some(items)
    }

    pub fn as_number(&self) -> Option<f64> {
        match *self {
            Value::Int(n) => Some(n as f64),
            Value::Real(x) => Some(x),
            _ => None,
        }
    }

    pub fn as_host<T: Any>(&self) -> Option<&T> {
        match self {
            Value::Host(host) => host.downcast_ref(),
            _ => None,
        }
    }

    pub fn type_name(&self) -> &'static str {
        match self {
            Value::Nil => "nil",
            Value::True => "boolean",
            Value::Int(_) => "integer",
            Value::Real(_) => "real",
            Value::Str(_) => "string",
            Value::Symbol(_) => "symbol",
            Value::Cons(_) => "list",
            Value::Function(_) => "function",
            Value::Host(host) => host.type_name(),
        }
    }

    /// What `eq?` does: numbers and strings by value, lists and functions by identity.
    pub fn same(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::Nil, Value::Nil) | (Value::True, Value::True) => true,
            (Value::Str(a), Value::Str(b)) => a == b,
            (Value::Symbol(a), Value::Symbol(b)) => a == b,
            (Value::Cons(a), Value::Cons(b)) => Arc::ptr_eq(a, b),
            (Value::Function(a), Value::Function(b)) => Arc::ptr_eq(a, b),
            (Value::Host(a), Value::Host(b)) => a.same(b.as_ref()),
            _ => self.compare_numbers(other) == Some(Ordering::Equal),
        }
    }

    /// The exact order of two numbers, even of an integer that no real can hold.
    pub fn compare_numbers(&self, other: &Value) -> Option<Ordering> {
        match (self, other) {
            (Value::Int(a), Value::Int(b)) => Some(a.cmp(b)),
            (Value::Real(a), Value::Real(b)) => a.partial_cmp(b),
            (&Value::Int(a), &Value::Real(b)) => Some(
                (a as f64)
                    .partial_cmp(&b)?
                    .then(i128::from(a).cmp(&(b as i128))),
            ),
            (Value::Real(_), Value::Int(_)) => other.compare_numbers(self).map(Ordering::reverse),
            _ => None,
        }
    }

    /// The error for finding this value in place of `wanted`, such as "a number".
    pub fn mismatch(&self, wanted: &str) -> Error {
        Error::new(match self {
            Value::Nil | Value::True => format!("expected {wanted}, got {self}"),
            _ => format!(
                "expected {wanted}, got the {} {}",
                self.type_name(),
                self.brief()
            ),
        })
    }

    pub(super) fn cells(&self) -> Cells<'_> {
        Cells { rest: self }
    }

    /// Walks along a proper list.
    pub(super) fn checked_cells(&self) -> Result<Cells<'_>, Error> {
        match self.cells().last().map_or(self, |last| &last.cdr) {
            Value::Nil => Ok(self.cells()),
            _ if matches!(self, Value::Cons(_)) => Err(self.mismatch("a list without a dot")),
            _ => Err(self.mismatch("a list")),
        }
    }

    /// The cells of a proper list.
    pub(super) fn proper_cells(&self) -> Result<Vec<&Arc<Cons>>, Error> {
        Ok(self.checked_cells()?.collect())
    }

    pub(super) fn is_symbol(&self, name: &str) -> bool {
        matches!(self, Value::Symbol(symbol) if symbol.name() == name)
    }

    /// The symbol's name and the other element, for a list such as `(quote x)`.
    pub(super) fn as_marked(&self) -> Option<(&'static str, &Arc<Cons>)> {
        let Value::Cons(first) = self else {
            return None;
        };
        match (&first.car, &first.cdr) {
            (Value::Symbol(mark), Value::Cons(second)) if !second.cdr.is_true() => {
                Some((mark.name(), second))
            }
            _ => None,
        }
    }
}

impl From<bool> for Value {
    fn from(holds: bool) -> Value {
        if holds { Value::True } else { Value::Nil }
    }
}

impl Cons {
    pub(super) fn new(car: Value, cdr: Value, item: Option<Span>, list: Option<Span>) -> Arc<Cons> {
        memory::acquire();
        let origin = item.map(|item| Box::new(Origin { item, list }));
        Arc::new(Cons { car, cdr, origin })
    }

    /// Where this cell's element was written.
    pub(super) fn span(&self) -> Option<&Span> {
        match (&self.origin, &self.car) {
            (Some(origin), _) => Some(&origin.item),
            (None, Value::Cons(first)) => first.list_span(),
            (None, _) => None,
        }
    }

    /// Where the list that starts with this cell was written.
    pub(super) fn list_span(&self) -> Option<&Span> {
        self.origin.as_ref()?.list.as_ref()
    }

    /// Places an error at this cell's element, unless it has a place.
    pub(super) fn blame(&self, error: Error) -> Error {
        match self.span() {
            Some(span) => error.or_at(span),
            None => error,
        }
    }
}

impl Drop for Cons {
    fn drop(&mut self) {
        memory::release((std::mem::take(&mut self.car), std::mem::take(&mut self.cdr)));
    }
}

/// Walks along a list. At the end, `rest` is `nil` or what follows the dot.
pub(super) struct Cells<'a> {
    pub rest: &'a Value,
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a Arc<Cons>;

    fn next(&mut self) -> Option<&'a Arc<Cons>> {
        let Value::Cons(cell) = self.rest else {
            return None;
        };
        self.rest = &cell.cdr;
        Some(cell)
    }
}

//! Code together with the place where it was written.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::value::Cons;
use super::{Symbol, Value};

/// A value read as code.
#[derive(Clone, Debug)]
pub struct Form {
    pub value: Value,
    pub span: Span,
}

impl Form {
    /// A list that keeps the spans of its items.
    pub fn list(items: Vec<Form>, span: Span) -> Form {
        Form::dotted(items, Value::Nil, span)
    }

    pub(super) fn dotted(items: Vec<Form>, tail: Value, span: Span) -> Form {
        let value = items
            .into_iter()
            .enumerate()
            .rfold(tail, |cdr, (index, item)| {
                let whole = (index == 0).then(|| span.clone());
                Value::Cons(Cons::new(item.value, cdr, Some(item.span), whole))
            });
        Form { value, span }
    }

    /// The elements of a proper list. One without a span of its own gets this form's.
    pub fn items(&self) -> Option<Vec<Form>> {
        let mut cells = self.value.cells();
        let items = cells
            .by_ref()
            .map(|cell| Form::in_cell(cell, &self.span))
            .collect();
        (!cells.rest.is_true()).then_some(items)
    }

    pub fn symbol(&self) -> Option<Symbol> {
        match self.value {
            Value::Symbol(symbol) => Some(symbol),
            _ => None,
        }
    }

    pub(super) fn in_cell(cell: &Cons, fallback: &Span) -> Form {
        Form {
            value: cell.car.clone(),
            span: cell.span().unwrap_or(fallback).clone(),
        }
    }

    /// The form as the evaluator takes it.
    pub(super) fn to_cell(&self) -> Arc<Cons> {
        Cons::new(
            self.value.clone(),
            Value::Nil,
            Some(self.span.clone()),
            None,
        )
    }
}

/// A stretch of source text.
#[derive(Clone)]
pub struct Span {
    source: Arc<Source>,
    start: usize,
    end: usize,
}

struct Source {
    name: String,
    text: String,
}

impl Span {
    /// The whole of a text.
    pub fn new(name: &str, text: &str) -> Span {
        let source = Arc::new(Source {
            name: name.to_owned(),
            text: text.to_owned(),
        });
        Span {
            source,
            start: 0,
            end: text.len(),
        }
    }

    /// The place of code that a program built.
    pub(super) fn nowhere() -> Span {
        Span::new("<generated>", "")
    }

    /// Another stretch of the same source.
    pub(crate) fn with_range(&self, Range { start, end }: Range<usize>) -> Span {
        Span {
            source: self.source.clone(),
            start,
            end,
        }
    }

    /// Whether both come from the same place in one reading of a text.
    pub(super) fn is(&self, other: &Span) -> bool {
        Arc::ptr_eq(&self.source, &other.source) && self.start == other.start
    }

    /// Whether the other lies within this one, in the same reading of a text.
    pub(crate) fn contains(&self, other: &Span) -> bool {
        Arc::ptr_eq(&self.source, &other.source)
            && self.start <= other.start
            && other.end <= self.end
    }

    pub fn file(&self) -> &str {
        &self.source.name
    }

    /// The line of the first character, from 1.
    pub fn line(&self) -> usize {
        self.source.text[..self.start].matches('\n').count() + 1
    }

    /// The column of the first character, from 1.
    pub fn column(&self) -> usize {
        self.source.text[self.first_line().start..self.start]
            .chars()
            .count()
            + 1
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.range()]
    }

    pub(crate) fn range(&self) -> Range<usize> {
        self.start..self.end
    }

    pub(crate) fn source_text(&self) -> &str {
        &self.source.text
    }

    /// The whole line on which the span starts, without its ending.
    pub(super) fn first_line(&self) -> Range<usize> {
        let (before, after) = self.source.text.split_at(self.start);
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        start..self.start + after.find(['\r', '\n']).unwrap_or(after.len())
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file(), self.line(), self.column())
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

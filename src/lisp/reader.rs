//! Text to forms.

use super::{Error, Form, Node, Outline, Shape, Value};

/// The quote marks, and the forms that they abbreviate.
pub(super) const MARKS: [(&str, &str); 5] = [
    ("'", "quote"),
    ("`", "quasiquote"),
    (",", "unquote"),
    (",@", "unquote-splicing"),
    ("#'", "function"),
];

/// Enough stack for the deepest nesting allowed.
const STACK_BYTES: usize = 1536 << 10;

/// Reads every form of `text`. The error holds all the faults, and calls the text `name`.
pub fn read(name: &str, text: &str) -> Result<Vec<Form>, Error> {
    stacker::maybe_grow(STACK_BYTES, STACK_BYTES, || {
        let outline = Outline::of(name, text);
        outline.check().map(|()| forms(&outline))
    })
}

/// The forms of an outline that hold no fault.
pub(crate) fn forms(outline: &Outline) -> Vec<Form> {
    let nodes = outline
        .nodes
        .iter()
        .filter(|node| node.shape != Shape::Comment);
    nodes.map(|node| build(node, outline)).collect()
}

fn build(node: &Node, outline: &Outline) -> Form {
    let (span, text) = (
        outline.source.with_range(node.range.clone()),
        outline.text(node),
    );
    let value = match node.shape {
        Shape::List | Shape::Set | Shape::Quoted(_) => return build_list(node, outline),
        Shape::Integer => text.parse().map_or(Value::Nil, Value::Int),
        Shape::Real => text.parse().map_or(Value::Nil, Value::Real),
        Shape::String => Value::Str(unescape(&text[1..text.len() - 1]).into()),
        _ => Value::named(text),
    };
    Form { value, span }
}

fn build_list(list: &Node, outline: &Outline) -> Form {
    let (mut items, mut tail, mut after_dot) = (Vec::new(), Value::Nil, false);
    let head = match list.shape {
        Shape::Set => Some(("{", "SetOf")),
        Shape::Quoted(length) => {
            (MARKS.into_iter()).find(|mark| mark.0 == &outline.text(list)[..length])
        }
        _ => None,
    };
    let start = list.range.start;
    items.extend(head.map(|(mark, name)| Form {
        value: Value::named(name),
        span: outline.source.with_range(start..start + mark.len()),
    }));
    for node in list.items() {
        match node.shape {
            Shape::Dot => after_dot = true,
            _ if after_dot => tail = build(node, outline).value,
            _ => items.push(build(node, outline)),
        }
    }
    Form::dotted(items, tail, outline.source.with_range(list.range.clone()))
}

fn unescape(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => out.extend(chars.next().map(|escaped| match escaped {
                'n' => '\n',
                't' => '\t',
                other => other,
            })),
            _ => out.push(c),
        }
    }
    out
}

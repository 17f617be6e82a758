//! Text to forms.

use pest::Parser;
use pest::error::InputLocation;
use pest::iterators::{Pair, Pairs};

use self::grammar::{Grammar, Rule};
use super::{Error, Form, Signal, Span, Value, limits};

mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "../grammar/chesslisp.pest"]
    pub struct Grammar;
}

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

/// Reads every form of `text`. Errors call it `name`.
pub fn read(name: &str, text: &str) -> Result<Vec<Form>, Error> {
    let source = Span::new(name, text.strip_prefix('\u{FEFF}').unwrap_or(text));
    stacker::maybe_grow(STACK_BYTES, STACK_BYTES, || {
        check_balance(&source)?;
        parse(Rule::program, &source)?
            .filter(|pair| pair.as_rule() != Rule::EOI)
            .map(|pair| build(pair, &source))
            .collect()
    })
}

fn parse(rule: Rule, source: &Span) -> Result<Pairs<'_, Rule>, Error> {
    Grammar::parse(rule, source.text()).map_err(|error| {
        let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
        // `check_balance` has ruled out every fault of syntax but one.
        misplaced_dot(source, at)
            .unwrap_or_else(|| Error::at(&source.with_range(at..at), error.variant.message()))
    })
}

/// Blames the last dot that the parser reached before it gave up at `offset`.
fn misplaced_dot(source: &Span, offset: usize) -> Option<Error> {
    let dot = Grammar::parse(Rule::tokens, source.text())
        .ok()?
        .rfind(|token| token.as_rule() == Rule::dot && token.as_span().start() <= offset)?;
    let error = Error::at(&span_of(&dot, source), "misplaced dot");
    Some(error.with_help("a dot comes just before a list's last element: (a . b)"))
}

fn span_of(pair: &Pair<Rule>, source: &Span) -> Span {
    source.with_range(pair.as_span().start()..pair.as_span().end())
}

fn check_balance(source: &Span) -> Result<(), Error> {
    let fault = |token: &Pair<Rule>, message: &str| Error::at(&span_of(token, source), message);
    let is_mark = |token: &mut Pair<Rule>| token.as_rule() == Rule::mark;
    let mut waiting: Vec<Pair<Rule>> = Vec::new();
    for token in parse(Rule::tokens, source)? {
        match token.as_rule() {
            Rule::open | Rule::mark if waiting.len() == limits::NESTING => {
                let message = format!("nested more than {} levels deep", limits::NESTING);
                return Err(fault(&token, &message));
            }
            Rule::open | Rule::mark => {
                waiting.push(token);
                continue;
            }
            Rule::close | Rule::dot | Rule::EOI if let Some(mark) = waiting.pop_if(is_mark) => {
                let error = fault(&mark, &format!("nothing follows this {}", mark.as_str()));
                return Err(
                    error.signalling((token.as_rule() == Rule::EOI).then_some(Signal::Incomplete))
                );
            }
            Rule::close => {
                let opened = waiting.pop().map(|open| open.as_str());
                if !matches!(
                    (opened, token.as_str()),
                    (Some("("), ")") | (Some("{"), "}")
                ) {
                    return Err(fault(
                        &token,
                        &format!("this {} closes nothing", token.as_str()),
                    ));
                }
            }
            Rule::EOI if let Some(open) = waiting.last() => {
                return Err(
                    fault(open, &format!("this {} is never closed", open.as_str()))
                        .signalling(Some(Signal::Incomplete)),
                );
            }
            Rule::stray => return Err(stray(&span_of(&token, source))),
            _ => {}
        }
        while waiting.pop_if(is_mark).is_some() {}
    }
    Ok(())
}

fn stray(span: &Span) -> Error {
    match span.text() {
        "\"" => Error::at(span, "this string is never closed").signalling(Some(Signal::Incomplete)),
        "#|" => {
            Error::at(span, "this comment is never closed").signalling(Some(Signal::Incomplete))
        }
        "#" => {
            Error::at(span, "unexpected #").with_help("# only starts #'function and #| comment |#")
        }
        other => Error::at(
            span,
            format!("unexpected character {}", other.escape_unicode()),
        ),
    }
}

fn build(pair: Pair<Rule>, source: &Span) -> Result<Form, Error> {
    let span = span_of(&pair, source);
    let text = pair.as_str();
    let too_large = |kind| Error::at(&span, format!("this {kind} is too large for 64 bits"));
    let value = match pair.as_rule() {
        Rule::list | Rule::set | Rule::quoted => return build_list(pair, span),
        Rule::integer => Value::Int(text.parse().map_err(|_| too_large("integer"))?),
        Rule::real => {
            let real = text.parse().ok().filter(|x: &f64| x.is_finite());
            Value::Real(real.ok_or_else(|| too_large("real"))?)
        }
        Rule::string => Value::Str(unescape(&text[1..text.len() - 1]).into()),
        _ => Value::named(
            MARKS
                .iter()
                .find(|(mark, _)| *mark == text)
                .map_or(text, |(_, name)| name),
        ),
    };
    Ok(Form { value, span })
}

fn build_list(list: Pair<Rule>, span: Span) -> Result<Form, Error> {
    let (mut items, mut tail, mut after_dot) = (Vec::new(), Value::Nil, false);
    if list.as_rule() == Rule::set {
        let start = span.range().start;
        items.push(Form {
            value: Value::named("SetOf"),
            span: span.with_range(start..start + 1),
        });
    }
    for pair in list.into_inner() {
        match pair.as_rule() {
            Rule::dot => after_dot = true,
            _ if after_dot => tail = build(pair, &span)?.value,
            _ => items.push(build(pair, &span)?),
        }
    }
    Ok(Form::dotted(items, tail, span))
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

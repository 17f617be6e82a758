//! Clauses that stand alone, as `search --where` takes them.

use super::{BOARD_KINDS, CLAUSES, Clause, ClauseKind, Name, Source};
use super::{clauses, is_variable, is_wildcard, kinds_read, production};
use crate::lisp::{Error, Form, Interpreter, Span, Symbol, Value, read, suggest};

pub(crate) struct Query {
    forms: Vec<Form>,
    span: Span,
}

impl Query {
    pub const PRODUCTION: &str = "PnWhere";

    /// The texts make one list of clauses. `name` is for error messages.
    pub fn read(name: &str, texts: &[String]) -> Result<Query, Error> {
        let mut forms = Vec::new();
        for text in texts {
            let read = read(name, text)?;
            if read.is_empty() {
                return Err(Error::new(format!("{name} has no clauses")));
            }
            forms.extend(read);
        }
        let span = Span::new(name, &texts.join(" "));
        Ok(Query { forms, span })
    }

    /// Whether it has only the language's own words, variables and names that pass `is_known`.
    pub fn says_only(&self, is_known: impl Fn(Symbol) -> bool) -> bool {
        let mut waiting = self.forms.clone();
        while let Some(form) = waiting.pop() {
            let items = form.items().unwrap_or_default();
            if head(&items).is_some_and(|head| head == "Material") {
                continue;
            }
            waiting.extend(items);
            let is_plain = |symbol: Symbol| {
                let name = symbol.name();
                name.starts_with(['$', ':'])
                    || is_signature(name)
                    || CLAUSES.contains(&name)
                    || BOARD_KINDS.iter().any(|kind| kind.0 == name)
            };
            if (form.symbol()).is_some_and(|symbol| !is_plain(symbol) && !is_known(symbol)) {
                return false;
            }
        }
        true
    }

    /// The production that has these clauses, needs what they read, and posts their variables.
    pub fn production(&self, lisp: &Interpreter, others: &[Source]) -> Result<Source, Error> {
        let forms = Vec::from_iter(self.forms.iter().map(|form| as_clause(form, lisp)));
        let clauses = clauses(&forms)?;
        let word = |name: &str| named(name, &self.span);
        let list = |items| Form::list(items, self.span.clone());
        let headed = |head, rest: Vec<Form>| list([vec![word(head)], rest].concat());
        let needs = kinds_read(&clauses).into_iter().filter_map(|kind| {
            let posts = |other: &&Source| other.kinds_posted().any(|k| k.symbol == kind.symbol);
            Some(others.iter().find(posts)?.name.form())
        });
        let mut variables = Vec::new();
        visible(&clauses, &mut variables);
        let slot = |variable: Name| list(vec![word(&variable.symbol.name()[1..]), variable.form()]);
        let slots = list(variables.into_iter().map(slot).collect());
        let sections = vec![
            word(Query::PRODUCTION),
            headed("Needs", needs.collect()),
            headed("Declare", forms),
            headed(
                "Actions",
                vec![headed("Post", vec![word("IkWhere"), slots])],
            ),
        ];
        production(&headed("Production", sections))
    }
}

/// A bare test is to be satisfied, and a bare signature is a test of the material.
fn as_clause(form: &Form, lisp: &Interpreter) -> Form {
    let wrapped = |head, inner| Form::list(vec![named(head, &form.span), inner], form.span.clone());
    if (form.symbol()).is_some_and(|symbol| is_signature(symbol.name())) {
        return wrapped("Satisfy", wrapped("Material", form.clone()));
    }
    let mut items = form.items().unwrap_or_default();
    let is_misspelt = |head| {
        lisp.global(Symbol::new(head)).is_none()
            && !Interpreter::is_special_form(Symbol::new(head))
            && suggest(head, CLAUSES.iter().copied().chain(lisp.names()))
                .is_some_and(|near| CLAUSES.contains(&near))
    };
    let first_inner = match head(&items) {
        Some("NoneOf" | "FirstOf" | "AfterPass") => 1,
        Some("Count" | "After" | "Before" | "Later" | "Earlier") => 2,
        Some("Soon" | "InARow") => 3,
        Some(head) if CLAUSES.contains(&head) || is_misspelt(head) => return form.clone(),
        _ => return wrapped("Satisfy", form.clone()),
    };
    for inner in items.iter_mut().skip(first_inner) {
        *inner = as_clause(inner, lisp);
    }
    Form::list(items, form.span.clone())
}

fn is_signature(name: &str) -> bool {
    let is_army = |letters: &str| letters.chars().all(|c| "KQRBNP*+?".contains(c));
    name.starts_with('K')
        && (name.split_once(['-', 'v'])).is_some_and(|(a, b)| is_army(a) && is_army(b))
}

/// Adds the variables that can be read after these clauses.
fn visible(clauses: &[Clause], found: &mut Vec<Name>) {
    for clause in clauses {
        let (bound, shows_inner) = match &clause.what {
            ClauseKind::Board(name, ..)
            | ClauseKind::TempVar(name, _)
            | ClauseKind::Before(name, _)
            | ClauseKind::Later(name, _)
            | ClauseKind::Soon(_, name, _)
            | ClauseKind::Earlier(name, _) => (vec![name.form()], true),
            ClauseKind::Posted(name, _, patterns) => {
                let patterns = patterns.iter().map(|(_, pattern)| pattern.clone());
                ([name.form()].into_iter().chain(patterns).collect(), true)
            }
            ClauseKind::Count(name, _) => (vec![name.form()], false),
            ClauseKind::InARow(length, ..) => (vec![length.clone()], false),
            ClauseKind::NoneOf(_) => (Vec::new(), false),
            _ => (Vec::new(), true),
        };
        for name in bound.iter().filter_map(|form| super::name(form).ok()) {
            let is_new = found.iter().all(|known| known.symbol != name.symbol);
            if is_new && is_variable(name.symbol) && !is_wildcard(name.symbol) {
                found.push(name);
            }
        }
        if shows_inner {
            visible(clause.inner(), found);
        }
    }
}

fn head(items: &[Form]) -> Option<&'static str> {
    Some(items.first()?.symbol()?.name())
}

fn named(name: &str, span: &Span) -> Form {
    Form {
        value: Value::Symbol(Symbol::new(name)),
        span: span.clone(),
    }
}

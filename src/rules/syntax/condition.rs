//! Conditions that productions share: the signs of a move, and the tests that they open with.

use super::{
    Clause, ClauseKind, Name, Range, Source, call, clauses, is_variable, leading, name, one_line,
    signs_asked, text,
};
use crate::lisp::{Error, Form, Symbol, Value};
use crate::rules::world::Type;

/// Clauses about one move or man, or about the position alone.
#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub subject: Option<(Symbol, Type)>,
    pub clauses: Vec<Clause>,
}

/// A named condition on `$Move`.
#[derive(Clone, Debug)]
pub(crate) struct Sign {
    pub name: Name,
    /// What follows "the move" when it shows the sign, and when it lacks it.
    pub words: [String; 2],
    pub condition: Condition,
    pub is_built_in: bool,
}

/// One of the tests that a production opens with.
pub(crate) enum Opening<'s> {
    Sign(&'s Name),
    /// A test, and the variable that it is about.
    Test(&'s Form, Option<(Symbol, Type)>),
}

/// The tests that a production opens with, and whether each must hold or fail.
#[derive(Default)]
pub(crate) struct Openings<'s> {
    pub tests: Vec<(Opening<'s>, bool)>,
    /// Whether it has no other clause, and only names the slots of its goal.
    pub are_all: bool,
}

pub(crate) fn sign(form: &Form, is_built_in: bool) -> Result<Sign, Error> {
    let (_, args) = call(form, "a declaration", &["MoveSign"])?;
    let usage = "(MoveSign Name \"does this\" \"does not\" clause...)";
    let ([first, shown, lacked], rest) = leading(form, &args, usage)?;
    let (name, clauses) = (name(first)?, clauses(rest)?);
    if let Some(inner) = signs_asked(&clauses).first() {
        return Err(Error::at(&inner.span, "a sign cannot ask for another sign"));
    }
    Ok(Sign {
        name,
        words: [one_line(&text(shown)?), one_line(&text(lacked)?)],
        condition: Condition {
            subject: Some((Symbol::new("$Move"), Type::Move)),
            clauses,
        },
        is_built_in,
    })
}

impl Condition {
    pub fn of_test(test: &Form, subject: Option<(Symbol, Type)>) -> Condition {
        let (span, form) = (test.span.clone(), test.value.clone());
        Condition {
            subject,
            clauses: vec![Clause {
                span,
                form,
                what: ClauseKind::Satisfy(test.clone()),
            }],
        }
    }
}

impl Source {
    /// Its first tests, as long as they read nothing but the position and one subject: the `Move`
    /// of its goal, or the first move or man that it binds.
    pub fn openings(&self) -> Openings<'_> {
        let mut openings = Openings::default();
        let patterns = self.answers.iter().flat_map(|(_, patterns)| patterns);
        let mut variables = Vec::new();
        for (slot, pattern) in patterns {
            match pattern.symbol().filter(|&symbol| is_variable(symbol)) {
                Some(symbol) if variables.iter().all(|&(_, known)| known != symbol) => {
                    variables.push((slot, symbol))
                }
                _ => return openings,
            }
        }
        let given = variables
            .iter()
            .find(|(slot, _)| slot.symbol.name() == "Move");
        let mut subject = given.map(|&(_, symbol)| (symbol, Type::Move));
        let mut clauses = self.clauses.iter();
        openings.are_all = clauses.all(|clause| match &clause.what {
            ClauseKind::Satisfy(test) => openings.add(test, subject, true),
            ClauseKind::Exclude(test) => openings.add(test, subject, false),
            ClauseKind::Sign(played, sign, shows)
                if subject == Some((played.symbol, Type::Move)) =>
            {
                openings.tests.push((Opening::Sign(sign), *shows));
                true
            }
            ClauseKind::Board(name, range @ (Range::Men | Range::Moves), filters)
                if subject.is_none() && self.answers.is_none() =>
            {
                let of = if *range == Range::Men {
                    Type::Man
                } else {
                    Type::Move
                };
                subject = Some((name.symbol, of));
                filters
                    .iter()
                    .all(|filter| openings.add(filter, subject, true))
            }
            _ => false,
        });
        openings
    }
}

impl<'s> Openings<'s> {
    /// False if the test reads another variable.
    fn add(&mut self, test: &'s Form, subject: Option<(Symbol, Type)>, holds: bool) -> bool {
        let mut read = Vec::new();
        variables_in(&test.value, &mut read);
        let about = subject.filter(|_| !read.is_empty());
        let is_opening = read
            .iter()
            .all(|&variable| about.is_some_and(|(symbol, _)| symbol == variable));
        if is_opening {
            self.tests.push((Opening::Test(test, about), holds));
        }
        is_opening
    }
}

fn variables_in(value: &Value, found: &mut Vec<Symbol>) {
    match value {
        Value::Symbol(symbol) if is_variable(*symbol) => found.push(*symbol),
        Value::Cons(_) => stacker::maybe_grow(32 << 10, 1 << 20, || {
            value
                .to_vec()
                .iter()
                .flatten()
                .for_each(|item| variables_in(item, found));
        }),
        _ => {}
    }
}

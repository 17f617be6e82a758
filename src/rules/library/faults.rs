//! Goes on past a declaration that has a fault, so that one load finds the faults of the others too.

use crate::lisp::{Error, Form, MOST_FAULTS, Span};
use crate::rules::syntax::Source;
use crate::rules::syntax::condition::Sign;

#[derive(Default)]
pub(super) struct Faults {
    pub found: Vec<Error>,
    /// The names of what has been left out for a fault. Whatever uses one has no fault of its own.
    missing: Vec<String>,
    removed: usize,
}

impl Faults {
    /// Notes a fault for which a definition is left out.
    pub fn note(&mut self, fault: Error, name: Option<String>) {
        let mut words = fault.message().split([' ', '`', ',', ':']);
        let follows = words.any(|word| self.missing.iter().any(|name| name == word));
        let is_known = |known: &Error| known.to_string() == fault.to_string();
        if !follows && !self.found.iter().any(is_known) {
            self.found.push(fault);
        }
        self.missing.extend(name);
    }

    pub fn leave_out(&mut self, name: &str) {
        self.missing.push(name.into());
    }

    /// Takes away the production or the sign in which a fault lies. Says whether it did, which
    /// it stops doing once there have been too many.
    pub fn remove_culprit(
        &mut self,
        fault: Error,
        (sources, signs): (&mut Vec<Source>, &mut Vec<Sign>),
    ) -> bool {
        let place = fault.span().filter(|_| self.removed < 2 * MOST_FAULTS);
        let holds = |whole: &Span| place.is_some_and(|place| whole.contains(place));
        let is_at_fault = |sign: &Sign| sign.condition.clauses.iter().any(|c| holds(&c.span));
        let mut names = Vec::new();
        if let Some(index) = sources.iter().position(|source| holds(&source.form.span)) {
            let source = sources.remove(index);
            names.extend(
                source
                    .kinds_posted()
                    .chain([&source.name])
                    .map(|name| name.symbol),
            );
        } else if let Some(index) = signs.iter().position(is_at_fault) {
            names.push(signs.remove(index).name.symbol);
        }
        self.note(fault, None);
        self.missing.extend(names.iter().map(ToString::to_string));
        self.removed += 1;
        !names.is_empty()
    }
}

/// The name that a definition or a declaration gives.
pub(super) fn name_in(form: &Form) -> Option<String> {
    Some(form.items()?.get(1)?.symbol()?.to_string())
}

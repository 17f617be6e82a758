//! Loads text that is still being written: whatever can be had of it, and all its faults.

use super::conflicts::Origin;
use super::faults::name_in;
use super::{Draft, Library};
use crate::board::Position;
use crate::lisp::{Cancel, Error, Form, Outline, Signal, forms};

/// The forms that only define, and so are run even where the rest of a program is not.
#[rustfmt::skip]
const DEFINITIONS: &[&str] = &[
    "defun", "defmacro", "defconstant", "defvar", "defparameter",
    "Production", "Goal", "MoveSign", "Pack",
];

impl Library {
    /// Loads `own` after the definitions of the other files of its pack. Nothing is printed, and a
    /// program is followed only until it takes long or wants the reasoner. The library, if one can be
    /// had, holds all that has no fault.
    pub(crate) fn rehearse(
        &self,
        others: &[Outline],
        own: &Outline,
    ) -> (Option<Library>, Vec<Error>) {
        let mut draft = self.draft(Position::default(), &Cancel::new());
        for other in others {
            draft.rehearse(other, false);
        }
        draft.faults.found.clear();
        draft.rehearse(own, true);
        draft.link()
    }
}

impl Draft {
    fn rehearse(&mut self, outline: &Outline, mut runs_all: bool) {
        self.faults.found.extend_from_slice(&outline.faults);
        for name in outline.broken.iter().filter_map(|node| node.items().nth(1)) {
            self.faults.leave_out(outline.text(name));
        }
        for form in forms(outline) {
            if !runs_all && !is_definition(&form) {
                continue;
            }
            match self.run(Origin::File, |lisp, world| lisp.rehearse(&form, world)) {
                Ok(_) => {}
                Err(stop) if stop.is(Signal::OutOfBudget) => {
                    runs_all = false;
                    name_in(&form).inspect(|name| self.faults.leave_out(name));
                }
                // Beside a lost bracket, this may be a part of the broken form.
                Err(_) if !outline.faults.is_empty() && !is_definition(&form) => {}
                Err(fault) => self
                    .faults
                    .note(fault, name_in(&form).filter(|_| is_definition(&form))),
            }
        }
    }
}

fn is_definition(form: &Form) -> bool {
    let head = form.items().and_then(|items| items.first()?.symbol());
    head.is_some_and(|head| DEFINITIONS.contains(&head.name()))
}

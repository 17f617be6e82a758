//! Gates: the conditions that a production opens with, compiled once for all that share them.

use rustc_hash::FxHashMap;

use super::assemble::Entry;
use super::clauses::{condition, sign_named};
use super::code::Step;
use super::lower::Lowering;
use super::program::{Linker, Program};
use crate::lisp::{Error, Form, Symbol};
use crate::rules::syntax::condition::{Condition, Opening};
use crate::rules::syntax::{Name, Source, signs_asked};
use crate::rules::world::Type;

/// A test is worked out for every move or man, so it pays only when this many productions share it.
const LEAST_SHARED: usize = 32;

/// A compiled condition.
pub(crate) struct Check {
    pub entry: Entry,
    pub subject: Option<Type>,
    /// The sign, or the first production to make the test.
    pub owner: Name,
}

/// The checks that one subject must pass or fail, in the order written, for a production to match.
#[derive(Default)]
pub(crate) struct Gate {
    pub tests: Vec<(u32, bool)>,
    /// Whether passing is all there is to matching.
    pub is_whole: bool,
}

/// How many productions open with each test, and its check once it has one.
pub(super) struct Sharing(FxHashMap<String, (usize, Option<usize>)>);

impl Sharing {
    pub fn among(sources: &[Source]) -> Sharing {
        let mut tests = FxHashMap::<_, (usize, _)>::default();
        for (opening, _) in sources.iter().flat_map(|source| source.openings().tests) {
            if let Opening::Test(test, subject) = opening {
                tests.entry(printed(test, subject)).or_default().0 += 1;
            }
        }
        Sharing(tests)
    }
}

impl Program {
    /// Also compiles every sign that the production asks for.
    pub(super) fn gate_of(&mut self, source: &Source, linker: &mut Linker) -> Result<Gate, Error> {
        for name in signs_asked(&source.clauses) {
            self.link_sign(sign_named(&self.signs, name)?, linker)?;
        }
        let (openings, mut tests) = (source.openings(), Vec::new());
        for (opening, holds) in &openings.tests {
            let check = match *opening {
                Opening::Sign(name) => Some(sign_named(&self.signs, name)?),
                Opening::Test(test, subject) => self.shared(test, subject, &source.name, linker),
            };
            let Some(check) = check else { break };
            tests.push((check as u32, *holds));
        }
        let is_whole = openings.are_all && tests.len() == openings.tests.len();
        Ok(Gate { tests, is_whole })
    }

    /// A pack may have given a function that a built-in sign calls another meaning. That is a fault
    /// only if something asks for the sign.
    pub(super) fn link_unused_signs(&mut self, linker: &mut Linker) -> Result<(), Error> {
        (0..self.signs.len()).try_for_each(|index| match self.link_sign(index, linker) {
            Err(_) if self.signs[index].is_built_in => Ok(()),
            linked => linked,
        })
    }

    fn link_sign(&mut self, index: usize, linker: &mut Linker) -> Result<(), Error> {
        if self.checks[index].is_none() {
            let sign = &self.signs[index];
            self.checks[index] = self.check_of(&sign.condition, &sign.name, |_| true, linker)?;
        }
        Ok(())
    }

    /// The check for a test that many share, and that can neither fail nor look ahead. A fault in
    /// the test is left for its production to report.
    fn shared(
        &mut self,
        test: &Form,
        subject: Option<(Symbol, Type)>,
        owner: &Name,
        linker: &mut Linker,
    ) -> Option<usize> {
        let key = printed(test, subject);
        let (count, known) = *linker.sharing.0.get(&key)?;
        if known.is_some() || count < LEAST_SHARED {
            return known;
        }
        let is_harmless = |step: &Step| !matches!(step, Step::Test(test) if !test.is_harmless());
        let check = self.check_of(
            &Condition::of_test(test, subject),
            owner,
            is_harmless,
            linker,
        );
        let index = check.ok().flatten().map(|check| {
            self.checks.push(Some(check));
            self.checks.len() - 1
        });
        linker.sharing.0.insert(key, (0, index));
        index
    }

    fn check_of(
        &self,
        source: &Condition,
        owner: &Name,
        allows: fn(&Step) -> bool,
        linker: &mut Linker,
    ) -> Result<Option<Check>, Error> {
        let lowering = Lowering::new(
            &self.interpreter,
            &self.kinds,
            &mut linker.world,
            &mut linker.registers,
        );
        let (mut steps, subject) = condition(source, lowering)?;
        Ok(steps.iter().all(allows).then(|| {
            linker
                .facts
                .share_in_steps(&mut steps, &mut linker.registers);
            Check {
                entry: linker.assembler.condition(&steps, subject),
                subject: source.subject.map(|(_, of)| of),
                owner: owner.clone(),
            }
        }))
    }
}

fn printed(test: &Form, subject: Option<(Symbol, Type)>) -> String {
    format!("{} {}", subject.map_or("", |(_, of)| of.name()), test.value)
}

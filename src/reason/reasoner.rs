//! The reasoner's front door.

use super::Analysis;
use super::agenda::Agenda;
use super::explorer::Explorer;
use super::inquiry::Inquiry;
use super::planner::Planner;
use crate::board::{Move, Position};
use crate::lisp::Error;
use crate::rules::{Account, Effect, Library, Meter, Priorities, World, to_error};

/// Finds, proves and explains tactics with one library. It can be shared between threads.
#[derive(Clone)]
pub struct Reasoner {
    library: Library,
    agenda: Agenda,
    budget: u64,
}

/// A position to analyse, and what to ask about it.
#[derive(Clone, Debug)]
pub struct Question {
    pub(crate) position: Position,
    last: Option<(Position, Move)>,
    pub(super) only_move: Option<Move>,
    pub(super) all: bool,
    pub(super) checks_plans: bool,
    pub(super) traces: bool,
}

impl Reasoner {
    /// The most positions visited for one question, unless [`Reasoner::with_budget`] says otherwise.
    pub const DEFAULT_BUDGET: u64 = 30_000;

    /// The largest budget. The search keeps up to 400 bytes for each position it visits.
    pub const MOST_BUDGET: u64 = 100_000_000;

    /// A reasoner with the default budget and all of the library's productions.
    pub fn new(library: Library) -> Reasoner {
        let agenda = Agenda::new(&library, Reasoner::DEFAULT_BUDGET, true);
        Reasoner {
            library,
            agenda,
            budget: Reasoner::DEFAULT_BUDGET,
        }
    }

    /// Sets the most positions visited for one question.
    #[must_use]
    pub fn with_budget(self, budget: u64) -> Reasoner {
        let budget = budget.min(Reasoner::MOST_BUDGET);
        Reasoner {
            agenda: Agenda::new(&self.library, budget, self.agenda.with_catch_alls),
            budget,
            ..self
        }
    }

    pub(crate) fn set_priorities(&mut self, priorities: Priorities) {
        self.library.priorities = priorities;
        self.agenda = Agenda::new(&self.library, self.budget, self.agenda.with_catch_alls);
    }

    /// Leaves out the productions that propose a move only because it checks or captures.
    #[must_use]
    pub fn without_catch_alls(self) -> Reasoner {
        Reasoner {
            agenda: Agenda::new(&self.library, self.budget, false),
            ..self
        }
    }

    /// Answers a question. It fails if a production does, or if a move in it is not legal.
    pub fn analyse(&self, question: &Question) -> Result<Analysis, Error> {
        self.inquire(question, &mut None)
    }

    /// Answers a question, perhaps without one production, and gives each production's account.
    pub(crate) fn metered(
        &self,
        question: &Question,
        left_out: Option<usize>,
    ) -> Result<(Analysis, Vec<Account>), Error> {
        let mut meter = Some(Meter::new(&self.library.program, left_out));
        let analysis = self.inquire(question, &mut meter)?;
        Ok((analysis, meter.map(|m| m.accounts).unwrap_or_default()))
    }

    fn inquire(&self, question: &Question, meter: &mut Option<Meter>) -> Result<Analysis, Error> {
        let program = &*self.library.program;
        let mut world = World::new(question.position, program.values, self.budget);
        let mut root = World::FIRST;
        if let Some((previous, m)) = question.last {
            if !previous
                .play(m)
                .is_some_and(|reached| reached.repeats(&question.position))
            {
                return Err(Error::new("the last move does not lead to the position"));
            }
            let before = world.adopt(previous, None);
            root = world.adopt(question.position, Some((before, Some(m))));
        }
        if question
            .only_move
            .is_some_and(|m| question.position.play(m).is_none())
        {
            return Err(Error::new(
                "the move asked about is not legal in the position",
            ));
        }
        world.meter = meter.take();
        let mut planner = Planner::new(program, &self.agenda, world);
        let inquiry = Inquiry::new(Explorer::new(&mut planner), root);
        // Callers' threads may be small, and the search recurses.
        let analysis = stacker::maybe_grow(1 << 20, 8 << 20, || inquiry.answer(question));
        *meter = planner.world.meter;
        analysis.map_err(to_error)
    }

    /// What the productions, or `only` one of them, post in a position: one line each, with no search.
    pub fn instances(&self, position: &Position, only: Option<&str>) -> Result<Vec<String>, Error> {
        let program = &*self.library.program;
        let chosen = match only {
            Some(name) => vec![program.find(name)?],
            None => (0..program.productions.len())
                .filter(|&p| self.agenda.includes(program, p))
                .collect(),
        };
        self.lines(position, &chosen)
    }

    /// The instances and remarks that are worth a reader's notice: no plans, and no groundwork.
    pub(crate) fn motifs(&self, position: &Position) -> Result<Vec<String>, Error> {
        let program = &*self.library.program;
        let posts = |&p: &usize| {
            program
                .actions_of(p)
                .iter()
                .all(|a| a.effect != Effect::Plan)
        };
        let is_motif = |&p: &usize| {
            !program.productions[p].source.is_groundwork && !program.actions_of(p).is_empty()
        };
        let chosen: Vec<_> = (0..program.productions.len())
            .filter(posts)
            .filter(is_motif)
            .collect();
        self.lines(position, &chosen)
    }

    /// Matching is no search, so a small budget does not cut it short.
    fn lines(&self, position: &Position, productions: &[usize]) -> Result<Vec<String>, Error> {
        let program = &*self.library.program;
        let mut world = World::new(
            *position,
            program.values,
            self.budget.max(Reasoner::DEFAULT_BUDGET),
        );
        program
            .lines(&mut world, World::FIRST, productions)
            .map_err(to_error)
    }

    pub(crate) fn budget(&self) -> u64 {
        self.budget
    }

    pub(crate) fn library(&self) -> &Library {
        &self.library
    }
}

impl Question {
    /// Asks for the best tactic of the side to move.
    pub fn new(position: Position) -> Question {
        Question {
            position,
            last: None,
            only_move: None,
            all: false,
            checks_plans: false,
            traces: false,
        }
    }

    /// Gives the move that led to the position, which some themes depend on.
    #[must_use]
    pub fn reached_by(self, previous: Position, m: Move) -> Question {
        Question {
            last: Some((previous, m)),
            ..self
        }
    }

    /// Asks what this one move achieves, or how it is refuted.
    #[must_use]
    pub fn only_move(self, m: Move) -> Question {
        Question {
            only_move: Some(m),
            ..self
        }
    }

    /// Asks for the other first moves that do as well.
    #[must_use]
    pub fn all(self, all: bool) -> Question {
        Question { all, ..self }
    }

    /// Asks for the plans that the search tried, and what stopped each.
    pub(crate) fn tracing(self) -> Question {
        Question {
            traces: true,
            ..self
        }
    }

    /// Asks what became of each plan for the first move.
    pub(crate) fn checking_plans(self) -> Question {
        Question {
            checks_plans: true,
            ..self
        }
    }
}

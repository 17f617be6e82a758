//! What the productions that give a theme tell about where to look for it.

use crate::lisp::Value;
use crate::rules::compile::program::{Production, Program};
use crate::rules::syntax::{Clause, ClauseKind};

pub(crate) struct ThemeSources {
    /// The productions whose own plans have one of the themes.
    pub planners: Vec<&'static str>,
    /// Whether a draw or a won ending may have one of them.
    pub has_results: bool,
    /// Whether one of them is given only to such a result, or only to a mate.
    pub needs_result: bool,
    pub needs_mate: bool,
}

impl Program {
    pub fn sources_of(&self, themes: &[String]) -> ThemeSources {
        let givers = |theme: &String| {
            let actions = self.actions.iter();
            let actions =
                actions.filter(|action| action.themes.iter().any(|own| own.name() == theme));
            Vec::from_iter(actions.map(|action| &self.productions[action.production]))
        };
        let givers = Vec::from_iter(themes.iter().map(givers));
        let tells_of_results = |production: &&Production| {
            let goal = production
                .goal
                .map(|goal| self.goals[goal].name.symbol.name());
            matches!(goal, Some("GoDrawn" | "GoEnding"))
        };
        let tells_of_mates =
            |production: &&Production| production.source.clauses.iter().any(asks_for_mate);
        let planners = givers
            .iter()
            .flatten()
            .filter(|production| production.goal.is_none());
        ThemeSources {
            planners: planners.map(|production| production.name()).collect(),
            has_results: givers.iter().flatten().any(tells_of_results),
            needs_result: givers.iter().any(|all| all.iter().all(tells_of_results)),
            needs_mate: givers.iter().any(|all| all.iter().all(tells_of_mates)),
        }
    }
}

fn asks_for_mate(clause: &Clause) -> bool {
    fn implies_mate(test: &Value) -> bool {
        match &test.to_vec().unwrap_or_default()[..] {
            [Value::Symbol(head), rest @ ..] if head.name() == "and" => {
                rest.iter().any(implies_mate)
            }
            [Value::Symbol(head)] => matches!(head.name(), "EndsInMate" | "MatesNow"),
            _ => false,
        }
    }
    matches!(&clause.what, ClauseKind::Satisfy(test) if implies_mate(&test.value))
}

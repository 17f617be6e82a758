//! Finding a player among the names that games give.

use std::collections::BTreeMap;

use crate::rules::listed;

const NEAREST: usize = 5;

/// The names that have been met, with their numbers of games.
#[derive(Default)]
pub(crate) struct Roster(BTreeMap<String, usize>);

/// Case, commas and the order of names do not matter: "Doe, Jane" is "jane doe".
pub(crate) fn spelling(name: &str) -> String {
    let name = name.to_lowercase().replace(',', " ");
    let mut words = Vec::from_iter(name.split_whitespace());
    words.sort_unstable();
    words.join(" ")
}

impl Roster {
    pub fn add(&mut self, name: &str) {
        *self.0.entry(name.into()).or_default() += 1;
    }

    /// Fails, with the nearest names, unless somebody has this one.
    pub fn check(&self, name: &str) -> Result<(), String> {
        let wanted = spelling(name);
        if self.0.keys().any(|known| spelling(known) == wanted) {
            return Ok(());
        }
        let likeness = |known: &str| {
            let known = spelling(known);
            let parts = known.split(' ').chain([&*known]);
            parts
                .map(|part| strsim::normalized_damerau_levenshtein(part, &wanted))
                .fold(0.0, f64::max)
                + f64::from(known.contains(&wanted))
        };
        let mut names = Vec::from_iter(
            self.0
                .iter()
                .map(|(known, &games)| (likeness(known), games, known)),
        );
        names.sort_by(|a, b| b.0.total_cmp(&a.0).then(b.1.cmp(&a.1)));
        let nearest = Vec::from_iter(
            names
                .iter()
                .take(NEAREST)
                .map(|(.., known)| format!("{known:?}")),
        );
        Err(match nearest.is_empty() {
            true => format!("nobody is called {name:?}: no game names its players"),
            false => format!(
                "nobody is called {name:?}: the nearest names are {}",
                listed(nearest, "and")
            ),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Roster;

    #[test]
    fn a_name_is_found_however_it_is_typed_or_else_the_nearest_are_given() {
        let mut roster = Roster::default();
        ["Black", "Pupil, Second", "Émile"]
            .iter()
            .for_each(|name| roster.add(name));
        assert_eq!(
            [" second  PUPIL", "émile"].map(|name| roster.check(name)),
            [Ok(()), Ok(())]
        );
        for name in ["Pupil", "Puppil, Second"] {
            let fault = roster.check(name).expect_err("nobody");
            assert!(
                fault.contains("the nearest names are \"Pupil, Second\", "),
                "{fault}"
            );
        }
    }
}

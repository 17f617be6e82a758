//! The two matchers, bare, for benches/matcher.rs. This is no part of the library's API.

use super::{Library, World, to_error};
use crate::board::Position;
use crate::lisp::Error;

/// One production, and a world that is reused from position to position.
pub struct Matcher {
    library: Library,
    production: usize,
    world: World,
}

impl Matcher {
    /// The compiled matcher for the named production, or the naive one.
    pub fn new(library: &Library, name: &str, naive: bool) -> Result<Matcher, Error> {
        let mut world = World::new(Position::default(), library.program.values, u64::MAX);
        world.naive = naive;
        Ok(Matcher {
            library: library.clone(),
            production: library.program.find(name)?,
            world,
        })
    }

    /// How many rows the production posts.
    pub fn count(&mut self, position: &Position) -> Result<usize, Error> {
        self.world.restart(*position);
        let rows = (self.library.program).run(&mut self.world, self.production, World::FIRST, 0);
        Ok(rows.map_err(to_error)?.len())
    }

    /// The rows as `zwischen match` prints them.
    pub fn lines(&mut self, position: &Position) -> Result<Vec<String>, Error> {
        self.world.restart(*position);
        let lines = (self.library.program).lines(&mut self.world, World::FIRST, &[self.production]);
        lines.map_err(to_error)
    }
}

//! The order in which productions are compiled: each after all that it reads.

use super::clauses::{kind_named, sign_named};
use super::program::Kind;
use crate::lisp::Error;
use crate::rules::syntax::condition::Sign;
use crate::rules::syntax::{Name, Source, kinds_read, signs_asked, unknown};

/// Reading a kind runs its producers there and then, so a chain of them uses the stack.
const LONGEST_CHAIN: usize = 64;

/// What each production waits for: those it `Needs`, and every producer of a kind it reads.
pub(super) struct Graph<'a> {
    sources: &'a [Source],
    edges: Vec<Vec<(usize, &'a Name)>>,
}

impl<'a> Graph<'a> {
    pub fn new(sources: &'a [Source], kinds: &[Kind], signs: &[Sign]) -> Result<Graph<'a>, Error> {
        let names = || sources.iter().map(|source| source.name.symbol.name());
        let mut edges = Vec::new();
        for source in sources {
            let mut waits = Vec::new();
            for need in &source.needs {
                let index = names().position(|name| name == need.symbol.name());
                waits.push((
                    index.ok_or_else(|| unknown("production", need, names()))?,
                    need,
                ));
            }
            let needed: Vec<usize> = waits.iter().map(|wait| wait.0).collect();
            for asked in signs_asked(&source.clauses) {
                for name in kinds_read(&signs[sign_named(signs, asked)?].condition.clauses) {
                    let producers = &kinds[kind_named(kinds, name)?].producers;
                    waits.extend(producers.iter().map(|&producer| (producer, asked)));
                }
            }
            for name in kinds_read(&source.clauses) {
                let producers = &kinds[kind_named(kinds, name)?].producers;
                if !producers.iter().any(|producer| needed.contains(producer)) {
                    let error = Error::at(
                        &name.span,
                        format!("nothing in Needs posts {}", name.symbol),
                    );
                    let producer = sources[producers[0]].name.symbol;
                    return Err(error.with_help(format!("add {producer} to (Needs ...)")));
                }
                waits.extend(producers.iter().map(|&producer| (producer, name)));
            }
            edges.push(waits);
        }
        Ok(Graph { sources, edges })
    }

    pub fn order(&self) -> Result<Vec<usize>, Error> {
        let mut order = Vec::new();
        let mut heights = vec![None; self.sources.len()];
        for index in 0..self.sources.len() {
            self.visit(index, &mut Vec::new(), &mut heights, &mut order)?;
        }
        Ok(order)
    }

    /// Returns the length of the longest chain that the production waits for.
    fn visit(
        &self,
        index: usize,
        path: &mut Vec<usize>,
        heights: &mut [Option<usize>],
        order: &mut Vec<usize>,
    ) -> Result<usize, Error> {
        if let Some(height) = heights[index] {
            return Ok(height);
        }
        path.push(index);
        let mut height = 0;
        for &(next, name) in &self.edges[index] {
            if let Some(start) = path.iter().position(|&seen| seen == next) {
                let cycle = path[start..].iter().chain([&next]);
                let cycle: Vec<_> = cycle.map(|&p| self.sources[p].name.symbol.name()).collect();
                return Err(Error::at(
                    &name.span,
                    format!("a cycle: {}", cycle.join(" needs ")),
                ));
            }
            if path.len() <= LONGEST_CHAIN {
                height = height.max(self.visit(next, path, heights, order)? + 1);
            }
            if path.len().max(height) > LONGEST_CHAIN {
                let message = format!("a chain of Needs may be at most {LONGEST_CHAIN} long");
                return Err(Error::at(&name.span, message));
            }
        }
        path.pop();
        heights[index] = Some(height);
        order.push(index);
        Ok(height)
    }
}

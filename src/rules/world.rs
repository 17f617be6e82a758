//! Everything that one analysis has seen: its scenes, what was posted in them, and its budget.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::memo::Memo;
use super::meter::Meter;
use super::scene::Scene;
use super::word::Played;
use crate::board::{Material, Move, Position, Values};
use crate::lisp::{Error, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SceneId(pub u32);

/// What one action of a production posted for one match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    /// An index into the program's actions, which say what the fields mean.
    pub action: u32,
    /// Where the fields start among the world's words.
    pub start: u32,
    pub scene: SceneId,
}

/// Why work stopped short.
#[derive(Debug)]
pub(crate) enum Halt {
    Budget,
    Fault(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        Halt::Fault(error)
    }
}

/// The positions made so far, and the most that may be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub visited: u64,
    pub limit: u64,
}

impl Budget {
    /// Makes a move and charges for the position. All search and look-ahead comes through here.
    #[inline]
    pub fn make(&mut self, position: &Position, m: Move) -> Result<Position, Halt> {
        self.charge().map(|()| position.after(m))
    }

    /// Passes and charges for the position. `None` in check.
    pub fn pass(&mut self, position: &Position) -> Result<Option<Position>, Halt> {
        let passed = position.after_pass();
        passed.map(|p| self.charge().map(|()| p)).transpose()
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.visited)
    }

    #[inline]
    fn charge(&mut self) -> Result<(), Halt> {
        if self.visited >= self.limit {
            return Err(Halt::Budget);
        }
        self.visited += 1;
        Ok(())
    }
}

pub(crate) struct World {
    pub values: Values,
    pub budget: Budget,
    /// The least that the side to move must win for a plan to be of use.
    pub need: Material,
    pub meter: Option<Meter>,
    /// The scene that intrinsics see when the interpreter calls them.
    pub(super) here: SceneId,
    /// Whether productions run on the naive matcher.
    pub(super) naive: bool,
    pub(super) scenes: Vec<Scene>,
    children: FxHashMap<(SceneId, Option<Move>), SceneId>,
    pub(super) registers: Vec<u64>,
    pub(super) words: Vec<u64>,
    pub(super) rows: Vec<Row>,
    /// Rows of the productions still running. Runs nest, so this is a stack.
    pub(super) pending: Vec<Row>,
    /// The rows of each production that has posted instances in a scene.
    pub(super) posted: FxHashMap<(SceneId, u32), Range<u32>>,
    /// The moves of the loops still running.
    pub(super) moves: Vec<Move>,
    pub(super) checks: Vec<Move>,
    pub(super) memo: Memo,
    /// Values of type `Any`, which registers hold by index.
    pub(super) boxed: Vec<Value>,
    /// Productions and goals declared by the Lisp being evaluated, for the library to collect.
    pub(super) declared: Vec<crate::lisp::Form>,
}

impl World {
    /// The scene that a world starts with.
    pub const FIRST: SceneId = SceneId(0);

    pub fn new(position: Position, values: Values, limit: u64) -> World {
        World {
            values,
            budget: Budget { visited: 0, limit },
            need: 0,
            meter: None,
            here: World::FIRST,
            naive: false,
            scenes: vec![Scene::new(World::FIRST, position, None)],
            children: FxHashMap::default(),
            registers: Vec::new(),
            words: Vec::new(),
            rows: Vec::new(),
            pending: Vec::new(),
            posted: FxHashMap::default(),
            moves: Vec::new(),
            checks: Vec::new(),
            memo: Memo::default(),
            boxed: Vec::new(),
            declared: Vec::new(),
        }
    }

    /// Forgets everything but keeps the memory, ready for another position.
    pub fn restart(&mut self, position: Position) {
        self.budget.visited = 0;
        self.here = World::FIRST;
        self.scenes.clear();
        self.scenes.push(Scene::new(World::FIRST, position, None));
        self.children.clear();
        self.words.clear();
        self.rows.clear();
        self.posted.clear();
        self.checks.clear();
        self.boxed.clear();
        self.memo.forget();
    }

    #[inline]
    pub fn scene(&self, id: SceneId) -> &Scene {
        &self.scenes[id.0 as usize]
    }

    #[inline]
    pub fn position(&self, id: SceneId) -> &Position {
        &self.scene(id).position
    }

    /// A scene for a position that was given, not made by the search.
    pub fn adopt(
        &mut self,
        position: Position,
        before: Option<(SceneId, Option<Move>)>,
    ) -> SceneId {
        let id = SceneId(self.scenes.len() as u32);
        self.scenes.push(Scene::new(id, position, before));
        id
    }

    /// The scene after a legal move. It is made and charged once, whoever asks.
    pub fn after(&mut self, scene: SceneId, m: Move) -> Result<SceneId, Halt> {
        if let Some(&known) = self.children.get(&(scene, Some(m))) {
            return Ok(known);
        }
        let position = (self.budget).make(&self.scenes[scene.0 as usize].position, m)?;
        Ok(self.keep(scene, Some(m), position))
    }

    /// The scene after a line of legal moves.
    pub fn after_line(&mut self, scene: SceneId, line: &[Move]) -> Result<SceneId, Halt> {
        line.iter()
            .try_fold(scene, |scene, &m| self.after(scene, m))
    }

    /// The scene after a move, if it has been made already.
    pub fn made(&self, scene: SceneId, m: Move) -> Option<SceneId> {
        self.children.get(&(scene, Some(m))).copied()
    }

    /// The scene after a pass, or `None` in check.
    pub fn after_pass(&mut self, scene: SceneId) -> Result<Option<SceneId>, Halt> {
        if let Some(&known) = self.children.get(&(scene, None)) {
            return Ok(Some(known));
        }
        let position = self.budget.pass(&self.scenes[scene.0 as usize].position)?;
        Ok(position.map(|position| self.keep(scene, None, position)))
    }

    /// The scene after a move that may come from elsewhere, or `None` if it is not legal here.
    pub fn after_played(&mut self, scene: SceneId, p: Played) -> Result<Option<SceneId>, Halt> {
        let m = self.legal_in(scene, p);
        m.map(|m| self.after(scene, m)).transpose()
    }

    /// The legal move of `scene` that `played` stands for.
    pub fn legal_in(&self, scene: SceneId, played: Played) -> Option<Move> {
        if played.scene == scene && !played.imagined {
            return Some(played.m);
        }
        self.position(scene).move_like(played.m)
    }

    /// Fresh scenes along a finished line, linked both ways so that productions can read it.
    pub fn lay_line(&mut self, from: SceneId, line: &[Move]) -> Result<Vec<SceneId>, Halt> {
        let mut last = self.adopt(*self.position(from), self.scene(from).before);
        let mut scenes = vec![last];
        for &m in line {
            let position = (self.budget).make(&self.scenes[last.0 as usize].position, m)?;
            let next = self.adopt(position, Some((last, Some(m))));
            self.scenes[last.0 as usize].later = Some((m, next));
            scenes.push(next);
            last = next;
        }
        Ok(scenes)
    }

    /// Stores the slots of a goal, and returns where they start.
    pub fn pose(&mut self, slots: &[u64]) -> u32 {
        self.words.extend(slots);
        (self.words.len() - slots.len()) as u32
    }

    pub fn words(&self, start: u32, count: usize) -> &[u64] {
        &self.words[start as usize..][..count]
    }

    pub fn row(&self, index: u32) -> Row {
        self.rows[index as usize]
    }

    #[inline]
    pub fn field(&self, row: Row, index: usize) -> u64 {
        self.words[row.start as usize + index]
    }

    /// Where the legal checking moves of a scene lie in `self.checks`.
    pub(super) fn checks_in(&mut self, id: SceneId) -> Range<usize> {
        let scene = &mut self.scenes[id.0 as usize];
        let (start, end) = scene.checks.unwrap_or_else(|| {
            let start = self.checks.len() as u32;
            let push = |m| self.checks.push(m);
            scene.position.each_check(scene.restraint(), push);
            (start, self.checks.len() as u32)
        });
        scene.checks = Some((start, end));
        start as usize..end as usize
    }

    /// Records the child of a scene whose position is already paid for.
    pub fn keep(&mut self, scene: SceneId, m: Option<Move>, position: Position) -> SceneId {
        let id = self.adopt(position, Some((scene, m)));
        self.children.insert((scene, m), id);
        id
    }
}

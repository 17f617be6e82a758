//! The positions that one analysis has kept, and how they lead to each other.

use std::ops::Index;

use rustc_hash::FxHashMap;

use super::budget::{Budget, Halt};
use super::scene::{Scene, SceneId};
use super::word::Played;
use crate::board::{Move, Position, Wanted};

pub(crate) struct Scenes {
    all: Vec<Scene>,
    /// `None` stands for a pass.
    children: FxHashMap<(SceneId, Option<Move>), SceneId>,
    /// The moves of the scenes that were asked for them.
    moves: Vec<Move>,
}

impl Scenes {
    pub fn new(first: Position) -> Scenes {
        Scenes {
            all: vec![Scene::new(SceneId::FIRST, first, None)],
            children: FxHashMap::default(),
            moves: Vec::new(),
        }
    }

    pub fn restart(&mut self, first: Position) {
        self.all.clear();
        self.children.clear();
        self.moves.clear();
        self.adopt(first, None);
    }

    pub fn get(&self, id: SceneId) -> Option<&Scene> {
        self.all.get(id.0 as usize)
    }

    /// A scene for a position that was given, not made by the search.
    pub fn adopt(
        &mut self,
        position: Position,
        before: Option<(SceneId, Option<Move>)>,
    ) -> SceneId {
        let id = SceneId(self.all.len() as u32);
        self.all.push(Scene::new(id, position, before));
        id
    }

    /// Records the child of a scene whose position is already paid for.
    pub fn keep(&mut self, scene: SceneId, m: Option<Move>, position: Position) -> SceneId {
        let id = self.adopt(position, Some((scene, m)));
        self.children.insert((scene, m), id);
        id
    }

    /// The scene after a move or a pass, if it has been made already.
    pub fn made(&self, scene: SceneId, m: Option<Move>) -> Option<SceneId> {
        self.children.get(&(scene, m)).copied()
    }

    /// Fresh scenes along a finished line, linked both ways so that productions can read it.
    pub fn lay_line(
        &mut self,
        from: SceneId,
        line: &[Move],
        budget: &mut Budget,
    ) -> Result<Vec<SceneId>, Halt> {
        let mut last = self.adopt(self[from].position, self[from].before);
        let mut scenes = vec![last];
        for &m in line {
            let position = budget.make(&self[last].position, m)?;
            let next = self.adopt(position, Some((last, Some(m))));
            self.all[last.0 as usize].later = Some((m, next));
            scenes.push(next);
            last = next;
        }
        Ok(scenes)
    }

    /// Lays a game out from the first scene, so that a scene's number is its ply. Each step is a
    /// move, or `None` for a null move, with the position that it leads to.
    pub fn lay_game<'p>(&mut self, steps: impl Iterator<Item = (Option<Move>, &'p Position)>) {
        let mut last = SceneId::FIRST;
        for (m, position) in steps {
            let next = self.keep(last, m, *position);
            self.all[last.0 as usize].later = m.map(|m| (m, next));
            last = next;
        }
    }

    /// Says whether the move that led to a scene of a game counts as a part of the finished line.
    pub fn join(&mut self, id: SceneId, is_joined: bool) {
        if let Some((previous, m)) = self[id].before {
            self.all[previous.0 as usize].later = m.filter(|_| is_joined).map(|m| (m, id));
        }
    }

    /// The move that a finished line makes in a scene, and the scene of that side's next turn.
    pub fn turn_at(&self, id: SceneId) -> Option<(Played, Option<SceneId>)> {
        let (m, reached) = self[id].later?;
        Some((
            Played::legal(m, id),
            self[reached].later.map(|(_, next)| next),
        ))
    }

    /// The previous move of the side to move, unless a pass lies between.
    pub fn turn_before(&self, id: SceneId) -> Option<Played> {
        let (between, _) = self[id].before.filter(|(_, reply)| reply.is_some())?;
        let (previous, m) = self[between].before?;
        Some(Played::legal(m?, previous))
    }

    /// The legal checking moves of a scene, which are listed once.
    pub fn checks_in(&mut self, id: SceneId) -> &[Move] {
        self.listed(id, 0, |scene, moves| {
            scene
                .position
                .each_check(scene.restraint(), |m| moves.push(m))
        })
    }

    pub fn moves_in(&mut self, id: SceneId) -> &[Move] {
        self.listed(id, 1, |scene, moves| {
            scene
                .position
                .each_move(scene.restraint(), Wanted::ALL, |m| moves.push(m))
        })
    }

    #[inline]
    fn listed(
        &mut self,
        id: SceneId,
        list: usize,
        fill: impl FnOnce(&Scene, &mut Vec<Move>),
    ) -> &[Move] {
        let scene = &mut self.all[id.0 as usize];
        let (start, end) = scene.listed[list].unwrap_or_else(|| {
            let start = self.moves.len() as u32;
            fill(scene, &mut self.moves);
            (start, self.moves.len() as u32)
        });
        scene.listed[list] = Some((start, end));
        &self.moves[start as usize..end as usize]
    }

    /// About the memory that the scenes take.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.all[..]) + size_of_val(&self.moves[..]) + 24 * self.children.len()
    }
}

impl Index<SceneId> for Scenes {
    type Output = Scene;

    #[inline]
    fn index(&self, id: SceneId) -> &Scene {
        &self.all[id.0 as usize]
    }
}

//! Turns the moves of a line into clauses about the position it starts from. Each test is tried
//! on the men of that position before it is written, so a draft says nothing false of its example.

use shakmaty::{Bitboard, Square, attacks};

use crate::board::{Move, Position, role_name};
use crate::lisp::{Error, Symbol, Value, read};
use crate::rules::compile::program::Program;
use crate::rules::vm::naive::Bindings;
use crate::rules::world::ChessValue;
use crate::rules::world::Type;
use crate::rules::world::{Played, SceneId, Word, World};

const ROLES: [&str; 6] = [
    "IsPawn", "IsKnight", "IsBishop", "IsRook", "IsQueen", "IsKing",
];

pub(super) struct Drafter<'a> {
    pub clauses: Vec<String>,
    /// The steps of the plan.
    pub steps: Vec<String>,
    /// The variables that stand for men, by their squares at the start.
    pub men: Vec<(Square, String)>,
    program: &'a Program,
    world: World,
    bindings: Bindings,
    line: &'a [Move],
    /// The position before each move of the line, and after the last.
    positions: Vec<Position>,
    /// The moves so far that have a variable.
    named: Vec<(Move, String)>,
    /// The men taken after the first move, and whether we took them.
    taken: Vec<(String, bool)>,
}

impl<'a> Drafter<'a> {
    /// Drafts the first `length` moves of a line.
    pub fn new(
        program: &'a Program,
        start: &Position,
        line: &'a [Move],
        length: usize,
    ) -> Result<Drafter<'a>, Error> {
        let mut positions = vec![*start];
        for (index, &m) in line.iter().enumerate() {
            positions.push(positions[index].after(m));
        }
        let mut drafter = Drafter {
            clauses: Vec::new(),
            steps: Vec::new(),
            men: Vec::new(),
            program,
            world: World::new(*start, program.values, u64::MAX),
            bindings: Vec::new(),
            line,
            positions,
            named: Vec::new(),
            taken: Vec::new(),
        };
        for ply in 0..length {
            if ply % 2 == 0 || drafter.matters(ply) {
                drafter.add_move(ply)?;
            }
        }
        Ok(drafter)
    }

    /// What the plan hopes for, where that can be counted, and the words for it.
    pub fn hope(&self) -> (Option<String>, String) {
        if self.positions[self.line.len()].is_checkmate() {
            let words = if self.line.len() == 1 {
                "mates"
            } else {
                "leads to mate"
            };
            return (Some("Mate".into()), words.into());
        }
        let worths = |ours: bool| -> String {
            let men = self.taken.iter().filter(|taken| taken.1 == ours);
            men.map(|(man, _)| format!(" (QValue {man})")).collect()
        };
        let mut gain = "(Haul $Move1)".to_string();
        for (sign, worths) in [('+', worths(true)), ('-', worths(false))] {
            if !worths.is_empty() {
                gain = format!("({sign} {gain}{worths})");
            }
        }
        let promotes = self.line[1..].iter().any(|m| m.promotion().is_some());
        let is_counted = !promotes && self.line.iter().any(|m| !m.keeps_material());
        let prize = self
            .taken
            .iter()
            .rfind(|(man, ours)| *ours && man.starts_with('$'));
        let words = prize.map_or("wins material".into(), |(man, _)| format!("wins {{{man}}}"));
        (is_counted.then_some(gain), words)
    }

    /// Whether the rest of the line depends on this reply, rather than following any.
    fn matters(&self, ply: usize) -> bool {
        let (reply, before) = (self.line[ply], &self.positions[ply]);
        let touched = Bitboard::from(reply.from()) | reply.to();
        let depends = |(later, m): (usize, &Move)| {
            let path = attacks::between(m.from(), m.to()) | m.from() | m.to();
            let is_ours = later % 2 == 0;
            let was_guarded = before.attacks_of(reply.mover()).contains(m.to());
            let checks_it =
                reply.role() == shakmaty::Role::King && self.positions[later + 1].is_check();
            path.intersects(touched) || (is_ours && (was_guarded || checks_it))
        };
        reply.is_capture() || self.line.iter().enumerate().skip(ply + 1).any(depends)
    }

    fn add_move(&mut self, ply: usize) -> Result<(), Error> {
        let (m, is_ours) = (self.line[ply], ply.is_multiple_of(2));
        let name = format!("${}{}", if is_ours { "Move" } else { "Reply" }, ply / 2 + 1);
        self.clauses
            .push(format!(";; {}", self.positions[ply].numbered(m)));
        let mover = self.man(m.from());
        let victim = m.is_capture().then(|| self.man(m.victim_square()));
        if ply == 0 {
            self.first_move(&mover, victim.as_deref());
        } else {
            let square = self.landing(ply, victim.as_deref());
            self.reach(m.from(), m.to(), &square);
            if !is_ours && victim.is_none() {
                self.parry(ply, &square);
            }
            let imagined = format!("(MoveOf {mover} {square})");
            let value = self.value(&imagined)?;
            self.bindings.push((Symbol::new(&name), value));
            self.clauses.push(format!("(TempVar {name} {imagined})"));
            self.taken
                .extend(victim.clone().map(|victim| (victim, is_ours)));
        }
        self.steps.push(format!(
            "({} {name})",
            if is_ours { "Play" } else { "Expect" }
        ));
        self.named.push((m, name.clone()));
        if is_ours {
            self.defences(ply, victim, &name);
            self.checks(ply, &name);
        }
        Ok(())
    }

    fn first_move(&mut self, mover: &str, victim: Option<&str>) {
        let word = Played::legal(self.line[0], SceneId::FIRST).pack();
        let value = self.world.to_value(word, Type::Move);
        let mut filters = vec![format!("(From {mover})")];
        filters.extend(victim.map(|victim| format!("(To {victim})")));
        let traits = [
            "TakesNothing",
            "IsEnPassant",
            "IsCastling",
            "IsPromotion",
            "GivesCheck",
            "IsMate",
        ];
        filters.extend(traits.map(String::from));
        self.declare("$Move1", "IkMove", value, filters);
        if let Some(role) = self.line[0].promotion() {
            self.require([format!("({} (QArrived $Move1))", ROLES[role as usize - 1])]);
        }
    }

    /// The square that a later move goes to: a man's, an earlier move's, or a new variable.
    fn landing(&mut self, ply: usize, victim: Option<&str>) -> String {
        let m = self.line[ply];
        let earlier = self
            .named
            .iter()
            .rev()
            .find_map(|(earlier, name)| match m.to() {
                to if to == earlier.to() => Some(format!("(QToSq {name})")),
                to if to == earlier.from() => Some(format!("(QFrSq {name})")),
                _ => None,
            });
        let victim = victim.filter(|_| !m.is_en_passant()).map(String::from);
        earlier.or(victim).unwrap_or_else(|| {
            let name = self.fresh("$Square");
            self.declare(
                &name,
                "IkSquare",
                ChessValue::Square(m.to()).into(),
                vec!["(Outwith (Men))".into()],
            );
            name
        })
    }

    /// How the man now on `from` gets at `to`, for which `target` stands.
    fn reach(&mut self, from: Square, to: Square, target: &str) {
        let man = self.man(from);
        let mut gone = Vec::new();
        for square in attacks::between(from, to) & self.positions[0].occupied() {
            let screen = self.original(square);
            self.require([format!("(In {screen} (Between {man} {target}))")]);
            gone.push(screen);
        }
        let gone = match &gone[..] {
            [] => "(Nowhere)".into(),
            [only] => only.clone(),
            all => format!("(Union {})", all.join(" ")),
        };
        self.require([
            format!("(Defends {man} {target})"),
            format!("(Attacks {man} {target})"),
            format!("(In {target} (AttackSetWithout {man} {gone}))"),
            format!("(In {target} (StepForward {man} {man}))"),
            format!("(In {target} (Intersect (Ahead {man}) (OwnRank {man} 4)))"),
        ]);
    }

    /// A reply that blocks a check, or a king's step to a square that the first move leaves it.
    fn parry(&mut self, ply: usize, square: &str) {
        let position = self.positions[ply];
        if let Some(checker) = position.checkers().first() {
            let (checker, king) = (self.man(checker), self.man(position.king(position.turn())));
            let flight = (ply == 1).then(|| format!("(In {square} (FlightsAfter $Move1))"));
            self.require(
                [format!("(In {square} (Between {checker} {king}))")]
                    .into_iter()
                    .chain(flight),
            );
        }
    }

    /// The guards of a move's square that the line has already dealt with, or the lack of any.
    fn defences(&mut self, ply: usize, victim: Option<String>, name: &str) {
        let (start, to) = (self.positions[0], self.line[ply].to());
        let standing = victim.filter(|victim| victim.starts_with('$'));
        if let Some(victim) = &standing {
            self.require([
                format!("(IsLoose {victim})"),
                format!("(Within (Defenders {victim}) (PinnedMen))"),
                format!("(HasSingleDefender {victim})"),
            ]);
        }
        for guard in start.attackers(to, !start.turn(), start.occupied()) {
            let is_gone = |m: &Move| (m.from() == guard && m.to() != to) || m.to() == guard;
            if self.line[..ply].iter().any(is_gone) {
                let guard = self.original(guard);
                let defends = standing
                    .iter()
                    .map(|victim| format!("(Defends {guard} {victim})"));
                self.require(defends.chain([format!("(In (QToSq {name}) (AttackSet {guard}))")]));
            }
        }
    }

    /// The lines along which a move checks, and what makes the check mate.
    fn checks(&mut self, ply: usize, name: &str) {
        let (after, to) = (self.positions[ply + 1], self.line[ply].to());
        let king = after.king(after.turn());
        for checker in after.checkers().into_iter().filter(|&c| ply > 0 || c != to) {
            let target = self.man(king);
            self.reach(checker, king, &target);
        }
        if ply > 0 && after.is_checkmate() {
            let backer = after.attackers(to, !after.turn(), after.occupied()).first();
            if let Some(backer) = backer.filter(|_| to.distance(king) == 1) {
                self.reach(backer, to, &format!("(QToSq {name})"));
            }
            let flights = self.positions[0].flights(after.turn()).count();
            self.require([format!("(<= (Size (Flights (PasKing))) {flights})")]);
        }
    }

    /// The man that now stands on a square.
    fn man(&mut self, square: Square) -> String {
        match self.named.iter().rfind(|(m, _)| m.to() == square) {
            Some((_, name)) => format!("(QArrived {name})"),
            None => self.original(square),
        }
    }

    /// The variable for the man that stood on a square at the start, declared on first use.
    fn original(&mut self, square: Square) -> String {
        if let Some((_, name)) = self.men.iter().find(|(known, _)| *known == square) {
            return name.clone();
        }
        let start = self.positions[0];
        // Only a rook that has castled stands where neither it nor a named move put it.
        let Some(man) = start.man_at(square) else {
            return "(ActKing)".into();
        };
        let is_ours = man.piece.color == start.turn();
        let (initial, rest) = role_name(man.piece.role).split_at(1);
        let side = if is_ours { "Our" } else { "Their" };
        let name = self.fresh(&format!("${side}{}{rest}", initial.to_uppercase()));
        let mover = if is_ours { "ActMover" } else { "PasMover" };
        let mut filters = vec![mover.into(), ROLES[man.piece.role as usize - 1].into()];
        filters.extend((!is_ours).then(|| "IsPinned".into()));
        let twins = self
            .men
            .iter()
            .filter(|(other, _)| start.man_at(*other).is_some_and(|m| m.piece == man.piece));
        filters.extend(twins.map(|(_, twin)| format!("(neq? {twin})")));
        self.declare(&name, "IkMan", ChessValue::Man(man).into(), filters);
        self.men.push((square, name.clone()));
        name
    }

    fn fresh(&self, stem: &str) -> String {
        let is_taken = |name: &str| self.bindings.iter().any(|(known, _)| known.name() == name);
        let mut name = stem.to_string();
        for number in 2.. {
            if !is_taken(&name) {
                break;
            }
            name = format!("{stem}{number}");
        }
        name
    }

    /// Writes an `InstVar` with those of the filters that its value passes.
    fn declare(&mut self, name: &str, kind: &str, value: Value, mut filters: Vec<String>) {
        self.bindings.push((Symbol::new(name), value));
        filters.retain(|filter| match filter.split_once(' ') {
            Some((head, rest)) => self.holds(&format!("{head} {name} {rest}")),
            None => self.holds(&format!("({filter} {name})")),
        });
        self.clauses
            .push(format!("(InstVar {name} {kind} ({}))", filters.join(" ")));
    }

    /// Writes the first of the tests that holds, if any does.
    fn require(&mut self, tests: impl IntoIterator<Item = String>) {
        let found = tests.into_iter().find(|test| self.holds(test));
        let clause = found.map(|test| format!("(Satisfy {test})"));
        let clause = clause.filter(|clause| !self.clauses.contains(clause));
        self.clauses.extend(clause);
    }

    fn holds(&mut self, test: &str) -> bool {
        self.value(test).is_ok_and(|value| value.is_true())
    }

    fn value(&mut self, text: &str) -> Result<Value, Error> {
        let forms = read("<draft>", text)?;
        (self.program.interpreter).eval_sealed(&forms[0], &self.bindings, &mut self.world)
    }
}

//! Puts what a proof wins into words: "wins a rook for a knight".

use shakmaty::{Color, Role};

use super::judge::LEAST_GAIN;
use super::proof::{MATE, Proof, is_mate};
use crate::board::{Material, Position, Values, in_pawns, role_name};
use crate::rules::listed;

/// How many captures past the end of a line are tried, to see which men the gain consists of.
const LAST_CAPTURES: usize = 4;

/// Counts gains from one position.
#[derive(Clone, Copy)]
pub(super) struct Spoils<'a> {
    pub start: &'a Position,
    pub values: &'a Values,
}

impl Spoils<'_> {
    /// What the main line of a proof played in `from` achieves, as a verb phrase.
    pub fn of(&self, from: &Position, proof: &Proof) -> String {
        if is_mate(proof.score) {
            return match MATE - proof.score {
                1 => "mates".into(),
                moves => format!("forces mate in {moves}"),
            };
        }
        let side = from.turn();
        let end = (proof.line().iter()).fold(*from, |position, &m| position.after(m));
        let shown = proof.end().score;
        let least = proof.score - self.values.balance(self.start, side);
        let least = format!("at least {}", pawns(in_pawns(least)));
        let traded = (self.settled(end, side, shown))
            .and_then(|(end, captures)| Some((trade(self.start, &end, side)?, captures)));
        match traded {
            Some((trade, _)) if shown >= proof.score + LEAST_GAIN => {
                format!("{trade} in this line, and gains {least} against any defence")
            }
            Some((trade, 0 | 1)) => trade,
            Some((trade, _)) => format!("{trade} once the captures are over"),
            None => format!("wins material worth {least}"),
        }
    }

    /// A line stops at the capture that decides. This plays the plain captures that are left, until
    /// the board shows the proven score, and counts them.
    fn settled(
        &self,
        mut position: Position,
        side: Color,
        score: Material,
    ) -> Option<(Position, usize)> {
        let mut nearest = None;
        for captures in 0..=LAST_CAPTURES {
            let surplus = self.values.balance(&position, side) - score;
            if surplus == 0 {
                return Some((position, captures));
            }
            if surplus.abs() < LEAST_GAIN && captures <= 1 {
                nearest = nearest.or(Some((position, captures)));
            }
            let moves = position.legal_moves().into_iter();
            let sound = moves
                .filter(|m| !m.keeps_material())
                .map(|m| (position.exchange(m, self.values), self.values.haul(m), m))
                .filter(|&(exchange, ..)| exchange > -LEAST_GAIN);
            match sound.max_by_key(|&(exchange, haul, _)| (exchange, haul)) {
                Some((.., m)) => position = position.after(m),
                None => break,
            }
        }
        nearest
    }
}

/// The men that changed hands between two positions, if that can be put in a few words.
fn trade(start: &Position, end: &Position, side: Color) -> Option<String> {
    let change = |role, side| {
        end.men_of(side, role).count() as i32 - start.men_of(side, role).count() as i32
    };
    let mut net = Role::ALL.map(|role| change(role, side) - change(role, !side));
    // A promotion by the defender, or a second one, is past saying briefly.
    let promotions = |side| {
        Role::ALL
            .map(|role| change(role, side).max(0))
            .iter()
            .sum::<i32>()
    };
    if promotions(!side) > 0 || promotions(side) > 1 {
        return None;
    }
    let promoted = Role::ALL.into_iter().find(|&role| change(role, side) > 0);
    if let Some(role) = promoted {
        net[role as usize - 1] -= 1;
        net[0] += 1;
    }
    // A bishop for a knight is no news.
    let minors = if net[1] * net[2] < 0 {
        net[1].abs().min(net[2].abs())
    } else {
        0
    };
    (net[1], net[2]) = (
        net[1] - minors * net[1].signum(),
        net[2] - minors * net[2].signum(),
    );
    // With such a trade in the line, which of the two is the prize is a matter of taste.
    let is_traded = [Role::Knight, Role::Bishop].map(|role| change(role, side) < 0);
    let name = |role, sign| match role {
        Role::Knight | Role::Bishop if sign > 0 && is_traded.contains(&true) => "piece",
        _ => role_name(role),
    };
    let men = |sign: i32| {
        let roles = Role::ALL
            .into_iter()
            .zip(net)
            .rev()
            .filter(|(_, count)| count * sign > 0);
        let mut kinds: Vec<(&str, i32)> = Vec::new();
        for (role, count) in roles {
            match kinds.last_mut().filter(|last| last.0 == name(role, sign)) {
                Some(last) => last.1 += count.abs(),
                None => kinds.push((name(role, sign), count.abs())),
            }
        }
        let words: Vec<_> = kinds.iter().map(|&(kind, n)| counted(n, kind)).collect();
        (!words.is_empty()).then(|| listed(words, "and"))
    };
    let price = men(-1)
        .map(|lost| format!(" for {lost}"))
        .unwrap_or_default();
    match (promoted.map(role_name), men(1)) {
        (Some(role), Some(won)) => Some(format!("gets a new {role} and wins {won}{price}")),
        (Some(role), None) => Some(format!("gets a new {role}{price}")),
        (None, won) => won.map(|won| format!("wins {won}{price}")),
    }
}

fn counted(count: i32, noun: &str) -> String {
    match count {
        1 => format!("a {noun}"),
        2 => format!("two {noun}s"),
        3 => format!("three {noun}s"),
        _ => format!("{count} {noun}s"),
    }
}

/// "1 pawn", "3.25 pawns".
fn pawns(amount: f64) -> String {
    format!("{amount} pawn{}", if amount == 1.0 { "" } else { "s" })
}

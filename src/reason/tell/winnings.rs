//! Puts what a proof wins into words: "wins a rook for a knight".

use shakmaty::{Color, Role, Square};

use crate::board::{Material, Move, Position, Values, in_pawns, role_name};
use crate::reason::guide::margins::LEAST_GAIN;
use crate::reason::proof::{MATE, Proof, is_mate};
use crate::rules::listed;

/// How many captures past the end of a line are tried, to see which men the gain consists of.
const LAST_CAPTURES: usize = 4;

/// Counts gains from one position.
#[derive(Clone, Copy)]
pub(super) struct Winnings<'a> {
    pub start: &'a Position,
    pub values: &'a Values,
}

/// What the main line of a proof wins, as verb phrases.
struct Tally {
    /// For a line that is written out.
    in_full: String,
    /// For a line that is not.
    in_brief: String,
    /// Whether a better defence concedes less than the line shows. `in_brief` is then that amount.
    is_generous: bool,
}

impl Winnings<'_> {
    /// What the main line of a proof played in `from` achieves, as a verb phrase.
    pub fn of(&self, from: &Position, proof: &Proof) -> String {
        let tally = self.tally(from, proof);
        match tally.is_generous {
            true => format!(
                "{}, and {} against any defence",
                tally.in_full, tally.in_brief
            ),
            false => tally.in_full,
        }
    }

    /// The same for a side line, where a second amount would be taken for that of the whole proof.
    pub fn of_side_line(&self, from: &Position, proof: &Proof) -> String {
        self.tally(from, proof).in_full
    }

    /// The same for a line that is not written out.
    pub fn in_brief(&self, from: &Position, proof: &Proof) -> String {
        self.tally(from, proof).in_brief
    }

    fn tally(&self, from: &Position, proof: &Proof) -> Tally {
        let only = |words: String| Tally {
            in_full: words.clone(),
            in_brief: words,
            is_generous: false,
        };
        if is_mate(proof.score) {
            return only(match MATE - proof.score {
                1 => "mates".into(),
                moves => format!("forces mate in {moves}"),
            });
        }
        let (side, last) = (from.turn(), proof.end());
        let end = from.after_line(&proof.line());
        let least = proof.score - self.values.balance(self.start, side);
        let least = format!("at least {}", pawns(in_pawns(least)));
        let (gains, square) = (format!("gains {least}"), last.play.to());
        let settled = self.settled(end, side, last.score).and_then(|captures| {
            let men = trade(self.start, &end.after_line(&captures), side, "wins")?;
            Some((men, captures))
        });
        let Some((men, captures)) = settled else {
            // The board shows more than is proven to stay, so the men are only said to be taken.
            let taken = (self.at_rest(end, square))
                .filter(|rest| self.values.balance(rest, side) >= proof.score)
                .and_then(|rest| trade(self.start, &rest, side, "takes"));
            return Tally {
                in_full: match taken {
                    Some(taken) => format!("{taken}, keeping a gain of {least}"),
                    None => format!("wins material worth {least}"),
                },
                ..only(gains)
            };
        };
        let counting = match captures[..] {
            [] => String::new(),
            [retaking] if retaking.to() == square => String::new(),
            _ => format!(" (counting {})", end.line(&captures)),
        };
        match last.score >= proof.score + LEAST_GAIN {
            true => Tally {
                in_full: format!("{men} in this line{counting}"),
                in_brief: gains,
                is_generous: true,
            },
            false => Tally {
                in_full: format!("{men}{counting}"),
                ..only(men)
            },
        }
    }

    /// The end of a line once the defender has retaken on `square`, if that pays. `None` if it
    /// can win something back elsewhere.
    fn at_rest(&self, end: Position, square: Square) -> Option<Position> {
        let pays = |&m: &Move| end.exchange(m, self.values) >= LEAST_GAIN;
        match self.captures(end).next().filter(pays) {
            Some(m) => (m.to() == square).then(|| end.after(m)),
            None => Some(end),
        }
    }

    /// A line stops at the capture that decides. These are the plain captures that follow, up to
    /// the point where the board shows the proven score.
    fn settled(&self, end: Position, side: Color, score: Material) -> Option<Vec<Move>> {
        let captures: Vec<Move> = self.captures(end).collect();
        let surplus = |count| {
            self.values
                .balance(&end.after_line(&captures[..count]), side)
                - score
        };
        let exact = (0..=captures.len()).find(|&count| surplus(count) == 0);
        let near = || (0..=captures.len().min(1)).find(|&count| surplus(count).abs() < LEAST_GAIN);
        Some(captures[..exact.or_else(near)?].to_vec())
    }

    /// Each side in turn makes its best capture or promotion that loses nothing.
    fn captures(&self, mut position: Position) -> impl Iterator<Item = Move> {
        let values = self.values;
        let best = move || {
            let moves = position.legal_moves().into_iter();
            let (.., m) = moves
                .filter(|m| !m.keeps_material())
                .map(|m| (position.exchange(m, values), values.haul(m), m))
                .filter(|&(exchange, ..)| exchange > -LEAST_GAIN)
                .max_by_key(|&(exchange, haul, _)| (exchange, haul))?;
            position = position.after(m);
            Some(m)
        };
        std::iter::from_fn(best).take(LAST_CAPTURES)
    }
}

/// The men that changed hands between two positions, if that can be put in a few words.
fn trade(start: &Position, end: &Position, side: Color, verb: &str) -> Option<String> {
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
        (Some(role), Some(won)) => Some(format!("gets a new {role} and {verb} {won}{price}")),
        (Some(role), None) => Some(format!("gets a new {role}{price}")),
        (None, won) => won.map(|won| format!("{verb} {won}{price}")),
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

//! The reasons that go with a move of a game.

use super::{Draw, Finding, Tactic};
use crate::board::{Values, of_pawns};
use crate::reason::{Analysis, Verdict};

/// What a note is about, with the analysis that proves it.
#[derive(Clone, Copy)]
pub(crate) enum Topic<'f> {
    Found(&'f Analysis),
    Missed(&'f Analysis),
    Allowed(&'f Analysis),
    Estimate,
}

impl Finding {
    /// What there is to say of the move played, if anything. Every mark has its reason here.
    pub fn note(&self) -> Option<String> {
        let texts = self.notes().into_iter().map(|(_, text)| text);
        texts.reduce(|all, text| format!("{all} {text}"))
    }

    pub(crate) fn notes(&self) -> Vec<(Topic<'_>, String)> {
        let Some(turn) = &self.turn else {
            return Vec::new();
        };
        let with_key = |verb, analysis: &Analysis| {
            format!(
                "{verb} {} with {}.",
                prize(analysis),
                analysis.position.numbered(analysis.shown_line()[0])
            )
        };
        let own = turn.tactic.as_ref().map(|tactic| match tactic {
            Tactic::Found(found) => (
                Topic::Found(found),
                format!("Finds {}. {}", prize(found), found.explanation),
            ),
            Tactic::Missed => (
                Topic::Missed(&self.analysis),
                with_key("Misses", &self.analysis),
            ),
        });
        let allowed = (turn.allowed.as_ref())
            .map(|allowed| (Topic::Allowed(allowed), with_key("Allows", allowed)));
        let draw = turn.draw.as_ref().and_then(|draw| match draw {
            // The tactic's own words have told of it.
            Draw::Found(_) if turn.tactic.is_some() => None,
            Draw::Found(found) => Some((
                Topic::Found(found),
                format!("Finds {}. {}", prize(found), found.explanation),
            )),
            Draw::Missed(missed) => Some((Topic::Missed(missed), with_key("Misses", missed))),
            Draw::Allowed(allowed) => Some((Topic::Allowed(allowed), with_key("Allows", allowed))),
        });
        let estimate = turn.estimate.clone().map(|text| (Topic::Estimate, text));
        [own, draw, allowed, estimate]
            .into_iter()
            .flatten()
            .collect()
    }
}

/// What is proven, as the object of a sentence: `mate in 2 (backRankMate)`.
pub(crate) fn prize(analysis: &Analysis) -> String {
    let prize = match analysis.verdict {
        Verdict::Mate(moves) => format!("mate in {moves}"),
        Verdict::Gain(1.0) => "a gain of 1 pawn".into(),
        Verdict::Gain(pawns) => format!("a gain of {pawns} pawns"),
        _ if analysis.draw().is_some() => "a draw".into(),
        _ if analysis.outcome.is_some() => "a won ending".into(),
        Verdict::None => "no tactic".into(),
        Verdict::Unknown => "nothing proven".into(),
    };
    match analysis.themes.is_empty() {
        true => prize,
        false => format!("{prize} ({})", analysis.themes.join(", ")),
    }
}

/// Mating at once, or taking what was left hanging, earns no praise.
pub(super) fn is_plain(analysis: &Analysis) -> bool {
    let values = analysis
        .values
        .map_or_else(Values::default, |listed| Values::new(listed.map(of_pawns)));
    match (analysis.verdict, &analysis.line[..]) {
        (Verdict::Gain(gain), &[key, _, ..]) => values.haul(key) >= of_pawns(gain),
        (_, line) => line.len() <= 1,
    }
}

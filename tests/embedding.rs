//! The public API, as a program that embeds the library uses it. It needs no feature.

use zwischen::{
    Cancel, GameQuestion, JsonRecord, Library, Position, Proof, Question, Reasoner, Reviewer, Slot,
    Tactic, svg, verify,
};

const FORK: &str = "r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1";

fn reasoner() -> Reasoner {
    Reasoner::new(Library::builtin().expect("it loads"))
}

fn position(fen: &str) -> Position {
    fen.parse().expect("a valid FEN")
}

fn assert_complete(position: Position, proof: &Proof) {
    let next = position.play(proof.play).expect("a legal move");
    let Some(replies) = proof.replies().map(Vec::from_iter) else {
        return;
    };
    assert_eq!(replies.len(), next.legal_moves().len());
    for (reply, answer) in replies {
        let reached = next.play(reply).expect("a legal reply");
        answer.inspect(|answer| assert_complete(reached, answer));
    }
}

#[test]
fn a_result_can_be_walked_stored_checked_and_drawn() {
    let start = position(FORK);
    let analysis = reasoner()
        .analyse(&Question::new(start))
        .expect("an answer");
    let tree = analysis.tree().expect("a claim");
    assert_eq!((&*start.san(tree.play), tree.by), ("Nc7+", "PnPlayFork"));
    assert!(tree.defences[0].answer.is_some());
    assert_complete(start, analysis.proof().expect("a claim"));

    let bare = JsonRecord::new("fork", &analysis).to_string();
    assert!(bare.starts_with(r#"{"schema":1,"id":"fork","#) && verify(&bare).is_err());
    let record = JsonRecord::new("fork", &analysis)
        .with_proof(true)
        .to_string();
    assert!(verify(&record).expect("a valid proof"));
    let forged = verify(&record.replacen(r#""gain":5.0"#, r#""gain":6.0"#, 1));
    assert!(forged.is_err_and(|fault| fault.message().contains("does not stand")));
    assert!(svg(&analysis).contains("<title>1. Nc7+"));
}

#[test]
fn instances_have_named_slots() {
    let forks = reasoner()
        .matches(&position(FORK), Some("PnFork"))
        .expect("instances");
    let royal = forks
        .iter()
        .find(|fork| fork.slot("Gain") == Some(&Slot::Number(5.0)));
    let royal = royal.expect("the fork of king and rook");
    assert_eq!((royal.kind, royal.by), ("IkFork", "PnFork"));
    assert_eq!(royal.slot("Move"), Some(&Slot::Move("d5c7".into())));
    assert_eq!(
        royal.slot("Targets"),
        Some(&Slot::Set(vec!["a8".into(), "e8".into()]))
    );
}

#[test]
fn a_game_is_annotated_and_its_moves_are_checked() {
    let start = position(FORK);
    let m = start.parse_move("Kf2").expect("a legal move");
    let game = GameQuestion::new(start, [m]).expect("a legal game");
    let findings = Reviewer::new(reasoner()).annotate(&game).expect("findings");
    let turn = findings[0].turn.as_ref().expect("a move");
    assert!(findings.len() == 1 && matches!(turn.tactic, Some(Tactic::Missed)));
    let twice = GameQuestion::new(start, [m, m]);
    assert!(twice.is_err_and(|fault| fault.message().starts_with("half-move 2 ")));
}

#[test]
fn cancelling_one_question_leaves_the_others_alone() {
    let (reasoner, question, cancel) = (reasoner(), Question::new(position(FORK)), Cancel::new());
    let doomed = question.clone().cancelled_by(&cancel);
    cancel.cancel();
    assert!(
        reasoner
            .analyse(&doomed)
            .is_err_and(|error| error.is_cancelled())
    );
    assert!(
        reasoner
            .analyse(&question)
            .expect("an answer")
            .verdict
            .is_claim()
    );
}

//! The REPL through a real terminal.

use rexpect::session::{PtySession, spawn_command};

use crate::desk::Desk;
use crate::language::{FORK, SMALL, desk};

const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";
/// The line editor asks for bracketed paste when it is ready for keys.
const READY: &str = "\x1b[?2004h";

struct Typist(PtySession);

impl Typist {
    fn start(desk: &Desk, no_colour: &str) -> Typist {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_zwischen"));
        command.current_dir(desk.0.path()).args(SMALL.split(' '));
        command.envs([
            ("TERM", "xterm"),
            ("NO_COLOR", no_colour),
            ("ZWISCHEN_HISTORY", "history"),
        ]);
        let mut typist = Typist(spawn_command(command, Some(60_000)).expect("a terminal"));
        typist.until(READY);
        typist
    }

    fn press(&mut self, keys: &str) {
        self.0
            .send(keys)
            .and_then(|_| self.0.flush())
            .expect("keys are taken");
    }

    #[track_caller]
    fn until(&mut self, text: &str) -> String {
        self.0.exp_string(text).expect(text)
    }

    /// Types keys and Enter, and gives all that is shown before the next prompt.
    #[track_caller]
    fn enter(&mut self, keys: &str) -> String {
        self.press(&format!("{keys}\r"));
        self.until(READY)
    }
}

#[test]
fn tab_completes_commands_names_files_and_moves() {
    let desk = desk();
    let mut typist = Typist::start(&desk, "1");
    typist.enter(FORK);
    assert!(
        typist
            .enter("mat\t PnKn\t")
            .contains("KnightFork Nc7+ bRa8")
    );
    assert!(typist.enter("(CountMo\t)").contains("\n15\r"));
    assert!(typist.enter("load sma\t").contains("loaded PnTakeLoose"));
    assert!(typist.enter("Nc7\t Kd7 Nx\t").contains("after 2. Nxa8"));
}

#[test]
fn forms_span_lines_and_history_outlives_the_session() {
    let desk = desk();
    let mut typist = Typist::start(&desk, "1");
    assert!(typist.enter("(* 6\r7)").contains("\n42\r"));
    typist.press("\x04");
    typist.0.exp_eof().expect("Ctrl-D leaves");
    assert!(Typist::start(&desk, "1").enter(UP).contains("\n42\r"));
}

#[test]
fn a_paste_of_several_entries_is_obeyed_in_turn() {
    let desk = desk();
    let shown =
        Typist::start(&desk, "1").enter(&format!("\x1b[200~{FORK}\n(+ 1\n2)\nmatch\x1b[201~"));
    assert!(shown.contains("\n3\r\nKnightFork Nc7+"), "{shown}");
}

#[test]
fn ctrl_c_and_errors_lose_nothing() {
    let desk = desk();
    let mut typist = Typist::start(&desk, "1");
    typist.enter("(defvar *kept* 1234)");
    typist.enter(FORK);
    typist.press("(progn (print (* 111 5)) (loop (+ 1 1)))\r");
    typist.until("555");
    typist.press("\x03");
    assert!(typist.until(READY).contains("interrupted"));
    typist.press("(half typed\x03");
    typist.until(READY);
    assert!(typist.enter("(car 1)").contains("expected a list"));
    assert!(
        typist
            .enter("(list *kept* (ManAt d5))")
            .contains("(1234 wNd5)")
    );
}

#[test]
fn an_edited_file_takes_effect_on_reload() {
    let desk = desk();
    let mut typist = Typist::start(&desk, "1");
    typist.enter(FORK);
    desk.write(
        "small.lisp",
        desk.read("small.lisp").replace("KnightFork", "Prong"),
    );
    typist.enter("reload");
    let shown = typist.enter("match");
    assert!(
        shown.contains("Prong Nc7+") && !shown.contains("KnightFork"),
        "{shown}"
    );
}

#[test]
fn there_is_colour_unless_it_is_declined() {
    let (desk, marked_rook) = (desk(), "\x1b[48;5;71m[r]");
    let mut typist = Typist::start(&desk, "");
    typist.enter(FORK);
    assert!(typist.enter("explain").contains(marked_rook));
    typist.press(&format!("(list (+ 1 2){LEFT}"));
    typist.until("\x1b[1;34m(\x1b[0m+ 1 2)");

    let mut typist = Typist::start(&desk, "1");
    typist.enter(FORK);
    let shown = typist.enter("explain");
    assert!(shown.contains("[r]") && !shown.contains(";5;"), "{shown}");
}

use super::{fails, gives, run};
use crate::lisp::{Interpreter, limits};

#[test]
fn tail_calls_take_no_depth() {
    for call in [
        "(f (- n 1))",
        "(funcall #'f (- n 1))",
        "(apply f (list (- n 1)))",
        "(let* ((m (- n 1))) (when t (cond (t (and t (or nil (case 1 (1 (again m)))))))))",
    ] {
        let count = limits::DEPTH + 1;
        let definitions =
            format!("(defmacro again (m) `(f ,m)) (defun f (n) (if (= n 0) 'done {call}))");
        gives(&format!("{definitions} (f {count})"), "done");
    }
}

#[test]
fn deep_recursion_works_and_endless_recursion_stops() {
    gives(
        "(defun f (n) (if (= n 0) (read-from-string \"0\") (+ 1 (f (- n 1))))) (f 50000)",
        "50000",
    );
    fails("(defun f () (+ 1 (f))) (f)", "recursion deeper");
    fails("(defun f (x) (mapcar f '(1))) (f 1)", "recursion deeper");
    fails("(defun f (&optional (x (f))) x) (f)", "recursion deeper");
    fails("(defmacro m () '(m)) (m)", "still a macro call");
    fails("(defmacro m () `(+ 1 (m))) (m)", "recursion deeper");
}

#[test]
fn long_and_deep_data_is_compared_printed_and_freed() {
    let deep = "(defun deep () (let (x) (dotimes (i 200000 x) (setq x (list x)))))";
    gives(
        &format!("{deep} (list (equal (deep) (deep)) (length (string (deep))))"),
        "(t 400003)",
    );
    gives("(equal (range 300000) (range 300000))", "t");
    gives(
        "(let (f) (dotimes (i 200000) (let ((g f)) (setq f (lambda () g)))))",
        "nil",
    );
    fails(
        &format!("{deep} (defmacro m () (deep)) (m)"),
        "nested more than",
    );
}

#[test]
fn lists_that_share_their_parts_do_not_hang() {
    let huge = "(defun huge () (let (x) (dotimes (i 99 x) (setq x (cons x x)))))";
    assert!(
        run(&format!("{huge} (huge)"))
            .unwrap()
            .to_string()
            .ends_with("...")
    );
    fails(
        &format!("{huge} (equal (huge) (huge))"),
        "too large to compare",
    );
}

#[test]
fn runaway_memory_is_an_error() {
    fails(
        "(let ((x '(1))) (loop (setq x (append x x))))",
        "out of memory",
    );
    fails("(let (x) (loop (push 1 x)))", "out of memory");
    fails(
        "(setq xs (range 50000)) (defun f (a b) (reduce f xs)) (f 1 2)",
        "out of memory",
    );
    fails("(range 1000000000000)", "out of memory");
    fails(
        "(let ((s \"a\")) (loop (setq s (string-append s s))))",
        "out of memory",
    );
    fails(
        "(let ((s \"a\")) (loop (setq s (format nil \"~a~a\" s s))))",
        "out of memory",
    );
    fails(
        "(let ((s (format nil \"~1000a\" 1)) x) (loop (push (string-append s s s s) x)))",
        "out of memory",
    );
}

#[test]
fn the_step_limit_and_the_host_stop_a_loop() {
    struct Impatient;
    impl crate::lisp::Host for Impatient {
        fn is_cancelled(&self) -> bool {
            true
        }
    }
    let mut lisp = Interpreter::new();
    assert!(
        lisp.run("test", "(while t)", &mut Impatient)
            .unwrap_err()
            .is_cancelled()
    );
    lisp.set_step_limit(Some(100));
    assert_eq!(
        lisp.run("test", "(while t)", &mut ())
            .unwrap_err()
            .message(),
        "gave up after 100 steps"
    );
    assert_eq!(
        lisp.run("test", "(+ 1 2)", &mut ()).unwrap().to_string(),
        "3"
    );
}

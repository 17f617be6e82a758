use std::fmt;
use std::sync::Arc;

use crate::lisp::{Error, Form, Host, HostValue, Interpreter, Symbol, Value, read};

fn lisp_with(text: &str) -> Interpreter {
    let mut lisp = Interpreter::new();
    lisp.run("setup", text, &mut ()).unwrap();
    lisp
}

fn form(text: &str) -> Form {
    read("test", text).unwrap().remove(0)
}

#[test]
fn sealed_code_changes_nothing_that_outlives_it() {
    let lisp = lisp_with("(defvar *g* 1) (let ((n 0)) (defun count-up () (incf n)))");
    let sealed =
        |text| lisp.eval_sealed(&form(text), &[(Symbol::new("$x"), Value::Int(2))], &mut ());
    for text in [
        "(setq *g* 2)",
        "(setq new 2)",
        "(defun f ())",
        "(count-up)",
        "(putprop 'a 1 'b)",
        "(setf (get 'a 'b) 1)",
        "(print 1)",
        "(format t \"x\")",
        "(load \"x\")",
    ] {
        let error = sealed(text).unwrap_err();
        assert!(
            error.message().starts_with("cannot ") && error.message().ends_with(" here"),
            "{error}"
        );
    }
    assert!(
        sealed("(while t)")
            .unwrap_err()
            .message()
            .starts_with("gave up")
    );
    assert_eq!(
        sealed("(let ((*g* 5)) (incf *g* $x))").unwrap().to_string(),
        "7"
    );
    assert_eq!(
        sealed("(gensym)").unwrap().to_string(),
        sealed("(gensym)").unwrap().to_string()
    );

    let counter = sealed("(let ((n 0)) (lambda () (incf n)))").unwrap();
    assert!(
        lisp.call_sealed(&counter, &[], &mut ())
            .unwrap_err()
            .message()
            .contains("captured")
    );
}

#[test]
fn threads_share_an_interpreter_and_clones_do_not_share_globals() {
    let lisp = lisp_with("(defvar k 2) (defun scale (x) (* k x))");
    lisp.clone().run("test", "(setq k 3)", &mut ()).unwrap();
    let scale = lisp.global(Symbol::new("scale")).unwrap();
    std::thread::scope(|threads| {
        for n in 0..4 {
            let (lisp, scale) = (&lisp, &scale);
            threads.spawn(move || {
                assert!(
                    lisp.call_sealed(scale, &[Value::Int(n)], &mut ())
                        .unwrap()
                        .same(&Value::Int(2 * n))
                );
            });
        }
    });
}

struct Token(u8);

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#<token {}>", self.0)
    }
}

impl Host for u8 {}
impl Host for Vec<Form> {}

impl HostValue for Token {
    fn type_name(&self) -> &'static str {
        "token"
    }

    fn same(&self, other: &dyn HostValue) -> bool {
        other
            .downcast_ref::<Token>()
            .is_some_and(|other| other.0 == self.0)
    }
}

#[test]
fn natives_see_the_host_and_return_its_values() {
    let mut lisp = Interpreter::new();
    lisp.define_native("token", "The host's token.", 0..=0, |cx, _| {
        let number = cx
            .host()
            .downcast_ref::<u8>()
            .ok_or_else(|| Error::new("no host"))?;
        Ok(Value::Host(Arc::new(Token(*number))))
    });
    let value = lisp
        .run("test", "(list (= (token) (token)) (token))", &mut 7u8)
        .unwrap();
    assert_eq!(value.to_string(), "(t #<token 7>)");
    assert_eq!(value.to_vec().unwrap()[1].as_host::<Token>().unwrap().0, 7);
    assert_eq!(
        lisp.run("test", " (token)", &mut ())
            .unwrap_err()
            .to_string(),
        "test:1:2: no host"
    );
}

#[test]
fn declarations_arrive_whole_even_from_macros() {
    let mut lisp = Interpreter::new();
    lisp.define_declaration("Rule", "Declares a rule.", |form, host| {
        host.downcast_mut::<Vec<Form>>().unwrap().push(form.clone());
        Ok(Value::Nil)
    });
    let mut seen: Vec<Form> = Vec::new();
    lisp.run(
        "test",
        "(Rule a (b))\n(defmacro m (x) `(progn (Rule ,x) 1))\n(m (c))",
        &mut seen,
    )
    .unwrap();
    let seen: Vec<_> = seen
        .iter()
        .map(|form| format!("{} {}", form.span, form.value))
        .collect();
    assert_eq!(seen, ["test:1:1 (Rule a (b))", "test:3:1 (Rule (c))"]);
    assert!(lisp.eval_sealed(&form("(Rule a)"), &[], &mut ()).is_err());
}

#[test]
fn a_compiler_can_look_inside_functions_and_macros() {
    let lisp = lisp_with(
        "(defun f (a b) \"Doc.\" (+ a b)) (defun g (&optional a) a) (let ((k 1)) (defun h () k))
         (defun abs (x) x) (defmacro m (x y) `(f ,x ,y))",
    );
    let (parameters, body) = lisp.source_of(Symbol::new("f")).unwrap();
    assert_eq!(
        (parameters.len(), body.len(), body[0].span.text()),
        (2, 1, "(+ a b)")
    );
    assert!(
        ["g", "h", "m", "+"]
            .iter()
            .all(|name| lisp.source_of(Symbol::new(name)).is_none())
    );
    assert!(lisp.is_builtin(Symbol::new("+")) && !lisp.is_builtin(Symbol::new("abs")));
    assert_eq!(lisp.arity_of(Symbol::new("g")), Some(0..=1));
    assert!(
        Interpreter::is_special_form(Symbol::new("let*"))
            && !Interpreter::is_special_form(Symbol::new("not"))
    );

    let expansion = lisp
        .expand_once(&form("(m $a (g))"), &mut ())
        .unwrap()
        .unwrap();
    let spans: Vec<_> = expansion
        .items()
        .unwrap()
        .iter()
        .map(|item| item.span.text().to_owned())
        .collect();
    assert_eq!(spans, ["(m $a (g))", "$a", "(g)"]);
    assert!(lisp.expand_once(&expansion, &mut ()).unwrap().is_none());
}

#[test]
fn files_load_relative_to_each_other() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("sub")).unwrap();
    for (name, text) in [
        (
            "main.lisp",
            &b"(load \"sub/a.lisp\") (load \"sub/a.lisp\") x"[..],
        ),
        ("sub/a.lisp", b"(load \"b.lisp\")"),
        ("sub/b.lisp", b"\xEF\xBB\xBF(defvar x 0) (incf x)"),
        ("cycle.lisp", b"(load \"sub/../cycle.lisp\")"),
        ("latin1.lisp", b"1\n\"\xE9\""),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut lisp = Interpreter::new();
    let mut load = |name| lisp.load(&folder.path().join(name), &mut ());
    assert!(
        load("cycle.lisp")
            .unwrap_err()
            .message()
            .starts_with("a cycle of loads")
    );
    assert!(
        load("missing.lisp")
            .unwrap_err()
            .message()
            .starts_with("cannot read")
    );
    assert!(
        load("latin1.lisp")
            .unwrap_err()
            .to_string()
            .ends_with(":2:2: this is not UTF-8 text")
    );
    assert_eq!(load("main.lisp").unwrap().to_string(), "2");
}

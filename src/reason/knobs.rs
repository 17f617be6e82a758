// TEMPORARY
pub fn knob(i: usize, default: i32) -> i32 {
    static K: std::sync::LazyLock<Vec<Option<i32>>> = std::sync::LazyLock::new(|| {
        (0..64)
            .map(|i| {
                std::env::var(format!("K{i}"))
                    .ok()
                    .map(|v| v.parse().unwrap())
            })
            .collect()
    });
    K[i].unwrap_or(default)
}
thread_local!(pub static LOG: std::cell::RefCell<String> = Default::default());
pub fn log(s: String) {
    LOG.with_borrow_mut(|l| l.push_str(&s));
}

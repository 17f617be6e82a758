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
pub static STATS: std::sync::Mutex<std::collections::BTreeMap<&'static str, (u64, u64, u64)>> =
    std::sync::Mutex::new(std::collections::BTreeMap::new());
pub fn tsc() -> u64 {
    if knob(62, 0) == 1 {
        unsafe { std::arch::x86_64::_rdtsc() }
    } else {
        0
    }
}
pub fn stat(name: &'static str, t0: u64, visited: u64) {
    if t0 != 0 {
        let t = (tsc() - t0).min(2_000_000);
        let mut s = STATS.lock().unwrap();
        let e = s.entry(name).or_default();
        e.0 += 1;
        e.1 += t;
        e.2 += visited;
    }
}
pub fn dump() {
    let s = STATS.lock().unwrap();
    let mut v: Vec<_> = s.iter().collect();
    v.sort_by_key(|e| std::cmp::Reverse(e.1.1));
    for (n, e) in v {
        eprintln!(
            "{n:26} calls {:8} Mcyc {:6} per {:6} visited {}",
            e.0,
            e.1 / 1000000,
            e.1 / e.0,
            e.2
        );
    }
}

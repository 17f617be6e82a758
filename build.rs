fn main() {
    // The library is embedded, and Cargo cannot see that by itself.
    println!("cargo::rerun-if-changed=productions");
}

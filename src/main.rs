//! The `zwischen` command.

fn main() -> std::process::ExitCode {
    zwischen::main()
}

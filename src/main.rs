//! The `zwischen` command.

// A search makes and drops many small lists, at which the system's allocator is slow.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    zwischen::main()
}

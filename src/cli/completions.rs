//! `completions`: a completion script for a shell.

use clap::{Args, CommandFactory as _};
use clap_complete::Shell;

use super::{Cli, Outcome, Status, show};

#[derive(Args)]
#[command(
    after_help = "Example:\n  zwischen completions bash > ~/.local/share/bash-completion/completions/zwischen"
)]
pub(super) struct Completions {
    /// The shell to write for
    shell: Shell,
}

impl Completions {
    pub fn run(&self) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "zwischen", &mut script);
        show(&String::from_utf8_lossy(&script))?;
        Ok(Status::Done)
    }
}

//! The scripts with which a shell completes our options.

use std::io::{self, Write};

use clap::{Command, CommandFactory, ValueHint};
use clap_complete::Shell;

use super::arguments::Arguments;
use super::help;
use crate::play::Language;

pub(super) fn print(shell: Shell, out: &mut impl Write) -> io::Result<()> {
    let command = help::described(Arguments::command(), Language::ENGLISH.texts());
    let mut command = without_files(command).mut_subcommands(without_files);
    // The generator panics if it cannot write, so it is given memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "tictactoe", &mut script);
    let script = String::from_utf8_lossy(&script);
    // The fish script gives up at an option that has no value yet, which is when values are wanted.
    out.write_all(script.replace("    or return\n", "    or return 0\n").as_bytes())
}

/// A shell offers files as the value of an option unless it is told not to.
fn without_files(command: Command) -> Command {
    command.mut_args(|option| {
        let has_value = !option.is_positional() && option.get_action().takes_values();
        if has_value { option.value_hint(ValueHint::Other) } else { option }
    })
}

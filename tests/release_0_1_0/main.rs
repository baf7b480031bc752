//! What release 0.1.0 (commit `5b9f7d4`) promised. Its data is never edited, and a test only
//! where `docs/changelog.md` gives an upgrade step.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod commands;
mod library;
#[cfg(unix)]
mod stored;

use std::path::Path;
use std::process::Output;

use assert_cmd::Command;
use serde_json::Value;

fn run_in(home: &Path, arguments: &[&str], input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    command.env_clear().envs(["HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, home)));
    command.args(arguments).write_stdin(input).output().unwrap()
}

fn run(arguments: &[&str], input: &str) -> Output {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

#[track_caller]
fn printed(output: Output) -> String {
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn json(output: Output) -> Value {
    serde_json::from_str(&printed(output)).unwrap()
}

/// Equality, except that an object may have gained keys.
#[track_caller]
fn assert_includes(found: &Value, promised: &Value) {
    match (found, promised) {
        (Value::Object(found), Value::Object(promised)) => {
            for (key, value) in promised {
                assert!(found.contains_key(key), "no {key:?} in {found:?}");
                assert_includes(&found[key], value);
            }
        }
        (Value::Array(found), Value::Array(promised)) => {
            assert_eq!(found.len(), promised.len(), "{found:?}");
            for (found, promised) in found.iter().zip(promised) {
                assert_includes(found, promised);
            }
        }
        _ => assert_eq!(found, promised),
    }
}

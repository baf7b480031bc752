//! Finds every call of `tr!` in the source code.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub(super) struct Call {
    pub(super) file: PathBuf,
    pub(super) id: String,
    pub(super) arguments: BTreeSet<String>,
}

pub(super) fn all() -> Vec<Call> {
    calls_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
}

/// Tests are left out, so that they cannot keep a message in use.
fn calls_under(path: &Path) -> Vec<Call> {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return Vec::new();
    }
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.flat_map(|entry| calls_under(&entry.unwrap().path())).collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return Vec::new();
    }
    calls_in(path, &fs::read_to_string(path).unwrap())
}

fn calls_in(file: &Path, source: &str) -> Vec<Call> {
    let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let mut calls = Vec::new();
    for (start, opening) in code.match_indices("tr!(") {
        // The name of another macro may end alike, as `include_str` does.
        if code[..start].ends_with(char::is_alphanumeric) {
            continue;
        }
        let parts = comma_separated(&code[start + opening.len()..]);
        let name = |argument: &&str| argument.split('=').next().unwrap().trim().to_owned();
        calls.push(Call {
            file: file.to_owned(),
            id: parts[1].trim_matches('"').to_owned(),
            arguments: parts[2..].iter().map(name).filter(|name| !name.is_empty()).collect(),
        });
    }
    calls
}

/// What stands between the commas of a call, up to its closing bracket.
fn comma_separated(code: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (index, character) in code.char_indices() {
        match (character, depth) {
            (',' | ')', 0) => {
                parts.push(code[start..index].trim());
                start = index + 1;
                if character == ')' {
                    break;
                }
            }
            ('(' | '[' | '{', _) => depth += 1,
            (')' | ']' | '}', _) => depth -= 1,
            _ => {}
        }
    }
    parts
}

#[test]
fn a_call_is_found_inside_another_and_not_in_a_comment() {
    let source = r#"
        // tr!(text, "comment")
        include_str!("file");
        tr!(text, "outer", mark, cause = tr!(text, "inner", cells = list(a, b)),)"#;
    let calls = calls_in(Path::new(""), source);
    let found: Vec<_> =
        calls.iter().map(|call| format!("{} {:?}", call.id, call.arguments)).collect();
    assert_eq!(found, [r#"outer {"cause", "mark"}"#, r#"inner {"cells"}"#]);
}

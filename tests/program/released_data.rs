//! A data folder that release 0.1.0 wrote. It is never edited, and all of it must open, whole.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::home::Home;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/release_0_1_0");

/// An object may have gained keys.
#[track_caller]
fn assert_includes(found: &Value, expected: &Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(found.get(key), Some(value), "{key} of {found}");
    }
}

/// Oldest first.
fn files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn released_games(folder: &str) -> Vec<PathBuf> {
    files(&Path::new(DATA).join(folder))
}

fn home_with(paths: &[PathBuf]) -> Home {
    let home = Home::new();
    for path in paths {
        let copy = home.data().join(path.strip_prefix(DATA).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(path, copy).unwrap();
    }
    home
}

/// The only unfinished game, after this input.
fn game_after(home: &Home, arguments: &[&str], input: &str) -> Value {
    let run = home.run(arguments, input);
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
    let games = files(&home.data().join("unfinished"));
    assert_eq!(games.len(), 1, "{games:?}");
    read(&games[0])
}

#[test]
fn every_game_is_read_with_all_its_moves() {
    let games = [released_games("finished"), released_games("unfinished")].concat();
    let results = ["x", "o", "draw", "x", "x", "o", "unfinished", "unfinished", "unfinished"];
    assert_eq!(games.len(), results.len());
    for (path, result) in games.iter().zip(results) {
        let review = Home::new().json(&["review", path.to_str().unwrap(), "--time", "0.01"]);
        let moves = review["moves"].as_array().unwrap().iter();
        let cells: Vec<&str> = moves.map(|entry| entry["cell"].as_str().unwrap()).collect();
        assert_eq!(read(path)["moves"], cells.join(" "));
        assert_eq!(review["result"], result);
    }
}

#[test]
fn the_scores_are_as_they_were() {
    let home = home_with(&[released_games("finished"), released_games("unfinished")].concat());
    let row = |board, opponent, [wins, draws, losses, assisted, streak]: [u8; 5]| {
        json!({"board": board, "connect": 3, "opponent": opponent, "wins": wins, "draws": draws,
               "losses": losses, "assisted": assisted, "streak": streak})
    };
    let expected = [
        row("3x3", "easy", [1, 0, 0, 1, 1]),
        row("3x3", "best", [0, 0, 1, 1, 0]),
        row("3x3", "human", [1, 1, 0, 0, 0]),
        row("4x4", "hard", [0, 0, 1, 0, 0]),
    ];
    let scores = home.json(&["scores"]);
    let rows = scores.as_array().unwrap();
    assert_eq!(rows.len(), expected.len());
    for (found, expected) in rows.iter().zip(&expected) {
        assert_includes(found, expected);
    }
}

#[test]
fn every_unfinished_game_goes_on_and_keeps_all_that_it_held() {
    for path in released_games("unfinished") {
        let home = home_with(std::slice::from_ref(&path));
        let mut after = game_after(&home, &["--resume", "--time", "0.01"], "a1\n");
        let mut before = read(&path);
        let [old, new] = [&mut before, &mut after].map(|game| game["moves"].take());
        let expected = format!("{} a1", old.as_str().unwrap());
        assert!(new.as_str().unwrap().starts_with(expected.trim()), "{new} after {old}");
        before["version"] = 5.into();
        assert_includes(&after, &before);
    }
}

#[test]
fn the_settings_set_up_the_next_game() {
    let home = home_with(&[Path::new(DATA).join("settings.json")]);
    let expected = json!({"width": 15, "height": 15, "connect": 5, "x": "human", "o": "hard"});
    assert_includes(&game_after(&home, &["--plain"], "1\nh8\n"), &expected);
}

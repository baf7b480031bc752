//! Each command, at its smallest, writes a whole file of weights that differs from its start.

use std::fs;

use tempfile::TempDir;

use super::train;
use crate::engine::classic::evaluate::network::weights as gomoku;
use crate::engine::classic::pattern::weights::{WEIGHTS, Weights};
use crate::engine::classic::prove::exact::defence::{self, DefenceWeights};
use crate::engine::ultimate::network as ultimate;

fn written_by(command: &str) -> Vec<u8> {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("weights");
    train(command.split(' ').chain(["--output", path.to_str().unwrap()])).unwrap();
    fs::read(path).unwrap()
}

#[test]
fn the_weights_of_shapes_are_written_as_the_engine_reads_them() {
    let file = String::from_utf8(written_by("train shapes --games 1 --nodes 50")).unwrap();
    let numbers = Weights::read(&file).numbers;
    assert_eq!(numbers.len(), WEIGHTS.numbers.len());
    assert_ne!(numbers, WEIGHTS.numbers);
    // One game moves no weight far, so each must still be in its place.
    assert!(numbers.iter().zip(&WEIGHTS.numbers).all(|(a, b)| a.abs_diff(*b) < 30));
}

/// Trains the network for five in a row on a file that holds this text.
fn learned_from(games: &str) -> anyhow::Result<Vec<u8>> {
    let folder = TempDir::new().unwrap();
    let [input, output] = ["games", "weights"].map(|name| folder.path().join(name));
    fs::write(&input, games).unwrap();
    train(["train", "gomoku", input.to_str().unwrap(), "--output", output.to_str().unwrap()])?;
    Ok(fs::read(output).unwrap())
}

#[test]
fn the_gomoku_network_learns_from_a_file_of_games_under_each_rule() {
    let games =
        String::from_utf8(written_by("train games --games 12 --nodes 50 --seed 1")).unwrap();
    assert_eq!(games.lines().count(), 12);
    let file = learned_from(&games).unwrap();
    assert_eq!(file.len(), gomoku::WEIGHTS_FILE.len());
    let [mut after, mut before] = [&file, gomoku::WEIGHTS_FILE].map(gomoku::GomokuWeights::read);
    for (after, before) in after.tables().zip(before.tables()) {
        assert!(after != before && after.iter().zip(before).all(|(a, b)| (*a - *b).abs() < 0.1));
    }
}

#[test]
fn a_line_that_is_no_game_is_refused_by_its_number() {
    let good = r#"{"rule":"renju","side":15,"moves":[112,113],"opinions":[[113,-40]]}"#;
    assert!(learned_from(&format!("{good}\r\n\r\n{good}")).is_ok());
    let faults = [
        ("112", "113"),
        ("112", "225"),
        ("[113", "[225"),
        ("renju", "go"),
        ("15", "99"),
        ("}", ""),
    ];
    for (right, wrong) in faults {
        let error = learned_from(&format!("{good}\n{}", good.replace(right, wrong))).unwrap_err();
        assert!(error.to_string().starts_with("line 2 of"), "{error}");
    }
}

#[test]
fn the_ultimate_network_is_written_as_the_engine_reads_it() {
    let file = written_by("train ultimate --rounds 1 --games 1 --nodes 10 --batches 2");
    let [after, before] =
        [str::from_utf8(&file).unwrap(), ultimate::WEIGHTS_FILE].map(ultimate::read_weights);
    assert_eq!(after.len(), before.len());
    assert!(after != before && after.iter().zip(&before).all(|(a, b)| a.abs_diff(*b) < 30));
}

#[test]
fn the_defenders_network_is_written_as_the_prover_reads_it() {
    let file = written_by("train defence --rounds 1 --games 8 --nodes 20 --batches 2");
    let file = str::from_utf8(&file).unwrap();
    assert_eq!(file.split_whitespace().count(), defence::WEIGHTS_FILE.split_whitespace().count());
    let [after, before] = [file, defence::WEIGHTS_FILE]
        .map(|text| DefenceWeights::read(text).rows().flat_map(|row| *row).collect::<Vec<_>>());
    assert!(after != before && after.iter().zip(&before).all(|(a, b)| (a - b).abs() < 0.1));
}

#[test]
fn a_file_that_exists_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("weights");
    fs::write(&path, "precious").unwrap();
    let no_games = tempfile::NamedTempFile::new().unwrap();
    let gomoku = ["gomoku", no_games.path().to_str().unwrap()];
    for command in
        [&["shapes"][..], &["games", "--seed", "1"], &gomoku, &["defence"], &["ultimate"]]
    {
        let output = ["--output", path.to_str().unwrap()];
        let error = train([&["train"], command, &output].concat()).unwrap_err();
        assert!(error.to_string().starts_with("cannot create"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    }
}

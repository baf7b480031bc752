//! Each command, at its smallest, writes a whole file of weights that differs from its start.

use std::fs;

use tempfile::TempDir;

use super::train;
use crate::engine::classic::evaluate::network::weights as gomoku;
use crate::engine::classic::pattern::weights::{WEIGHTS, Weights};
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

#[test]
fn the_gomoku_network_is_written_as_the_engine_reads_it() {
    let file = written_by("train gomoku --games 1 --nodes 50");
    assert_eq!(file.len(), gomoku::WEIGHTS_FILE.len());
    let [after, before] = [&file, gomoku::WEIGHTS_FILE].map(gomoku::read_rows);
    assert!(after != before);
    let mut pairs = after.as_flattened().iter().zip(before.as_flattened());
    assert!(pairs.all(|(a, b)| (a - b).abs() < 0.1));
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
fn a_file_that_exists_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("weights");
    fs::write(&path, "precious").unwrap();
    for command in ["shapes", "gomoku", "ultimate"] {
        let error = train(["train", command, "--output", path.to_str().unwrap()]).unwrap_err();
        assert!(error.to_string().starts_with("cannot create"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    }
}

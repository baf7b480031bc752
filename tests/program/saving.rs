//! What stored games survive.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::home::{Home, PROGRAM, Run};
use crate::pty::Pty;

const TWO_PEOPLE: [&str; 2] = ["--opponent", "human"];
const X_WINS: &str = "a1\na2\nb1\nb2\nc1\n";

fn data(home: &Home) -> PathBuf {
    let inside = if cfg!(target_os = "macos") { "Library/Application Support" } else { "" };
    home.path().join(inside).join("tictactoe")
}

/// The moves of each stored game. A file that is not whole fails the test.
fn stored_moves(home: &Home) -> Vec<String> {
    let shelves = ["unfinished", "finished"].map(|shelf| fs::read_dir(data(home).join(shelf)));
    let paths = shelves.into_iter().flatten().flatten().map(|entry| entry.unwrap().path());
    let games = paths.filter(|path| path.extension().is_some_and(|ending| ending == "json"));
    let read = |path| serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap();
    let mut moves: Vec<String> =
        games.map(|path| read(path)["moves"].as_str().unwrap().to_owned()).collect();
    moves.sort();
    moves
}

#[test]
fn scores_are_printed_as_text_and_as_json() {
    let home = Home::new();
    assert_eq!(home.json(&["scores"]), json!([]));
    home.run(&TWO_PEOPLE, format!("{X_WINS}1\nc3\nundo\n{X_WINS}"));
    home.run(&["scores"], "").said(&["Won", "3x3, three in a row", "human", "2"]);
    let row = json!({"board": "3x3", "connect": 3, "opponent": "human", "wins": 2, "draws": 0, "losses": 0, "assisted": 1, "streak": 2});
    assert_eq!(home.json(&["scores", "--lang", "zh"]), json!([row]));
}

#[test]
fn a_game_passes_between_the_two_modes() {
    let home = Home::new();
    home.run(&TWO_PEOPLE, "a1\n");
    Pty::start(&home, &["--resume"]).expect("O to move").send("5").expect("X to move");
    home.run(&[], "2\nboard\n").said(&["2. Continue", "X has a1.", "O has b2."]);
    assert_eq!(stored_moves(&home), ["a1 b2"]);
}

#[test]
fn kill_9_loses_no_move_that_was_shown() {
    let cells: Vec<String> = (1..=4)
        .flat_map(|row| "abcdefg".chars().map(move |column| format!("{column}{row}")))
        .collect();
    for shown in 1..=12 {
        let home = Home::new();
        let mut pty = Pty::start(&home, &["--opponent", "human", "--board", "8", "--connect", "8"]);
        pty.expect("X to move");
        for cell in &cells[..shown] {
            pty.send(&format!(":{cell}\r")).expect(&format!("({cell})"));
        }
        // More moves keep it saving while the signal is on its way.
        for cell in &cells[shown..] {
            pty.send(&format!(":{cell}\r"));
            std::thread::sleep(std::time::Duration::from_micros(37 * shown as u64));
        }
        pty.signal(Signal::KILL).wait();
        let on_screen = cells
            .iter()
            .rposition(|cell| pty.screen().contains(&format!("({cell})")))
            .unwrap_or(shown - 1);
        let stored = stored_moves(&home);
        assert!(
            stored.len() == 1 && stored[0].starts_with(&cells[..=on_screen].join(" ")),
            "{stored:?}"
        );
    }
}

#[test]
fn every_game_of_several_copies_is_counted() {
    let home = Home::new();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                assert_eq!(home.run(&TWO_PEOPLE, format!("{X_WINS}1\n").repeat(5)).err, "")
            });
        }
    });
    assert_eq!(home.json(&["scores"])[0]["wins"], 30);
}

#[test]
fn two_copies_that_resume_one_game_lose_neither_line() {
    let home = Home::new();
    home.run(&TWO_PEOPLE, "a1\n");
    let mut copies = [(); 2].map(|()| Pty::start(&home, &["--resume"]));
    for pty in &mut copies {
        pty.expect("O to move");
    }
    for (pty, key) in copies.iter_mut().zip(["5", "9"]) {
        pty.send(key).expect("X to move");
    }
    assert_eq!(stored_moves(&home), ["a1 b2", "a1 c3"]);
}

/// A limit of no bytes on the size of files stands in for a full disk.
#[test]
fn a_full_disk_gives_one_warning_and_spoils_nothing() {
    let home = Home::new();
    home.run(&TWO_PEOPLE, "a1\n");
    let full = ["/bin/sh", "-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" --resume", PROGRAM];
    let run = Run::of(home.command(full[0]).args(&full[1..]).write_stdin("a2\nb1\nb2\nc1\n"));
    assert_eq!(run.said(&["X wins", "X 1"]).err, "Games are not being saved: the disk is full.\n");
    Pty::start_command(&home, &full)
        .expect("O to move")
        .send("4")
        .expect("the disk is full")
        .send("253")
        .expect("X wins");
    assert_eq!(stored_moves(&home), ["a1"]);
}

#[test]
fn a_read_only_folder_or_no_home_gives_one_warning() {
    let home = Home::new();
    home.run(&TWO_PEOPLE, "b2\n");
    let shelf = data(&home).join("unfinished");
    fs::set_permissions(&shelf, fs::Permissions::from_mode(0o555)).unwrap();
    let mut homeless = home.command(PROGRAM);
    homeless.env("HOME", "/dev/null").env_remove("XDG_DATA_HOME");
    // Permissions do not bind the superuser.
    let read_only = (!rustix::process::geteuid().is_root()).then(|| home.command(PROGRAM));
    for mut command in read_only.into_iter().chain([homeless]) {
        let run = Run::of(command.args(TWO_PEOPLE).write_stdin(X_WINS));
        assert!(
            run.said(&["X wins"]).err.starts_with("Games are not being saved")
                && run.err.lines().count() == 1
        );
    }
    fs::set_permissions(&shelf, fs::Permissions::from_mode(0o755)).unwrap();
    assert_eq!(stored_moves(&home), ["b2"]);
}

#[test]
fn a_damaged_file_is_named_in_every_mode() {
    let home = Home::new();
    home.run(&TWO_PEOPLE, X_WINS);
    fs::write(data(&home).join("finished/torn.json"), "{\"vers").unwrap();
    for arguments in [&[][..], &["scores"]] {
        assert!(home.run(arguments, "").said(&["1"]).err.contains("torn.json: it is cut short"));
    }
    Pty::start(&home, &TWO_PEOPLE).expect("torn.json").expect("X 1");
}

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

const NO_ROOM: &str = "Games are not being saved: a quota or size limit was reached.\n";
/// A game's flags, a first move, and two replies to it.
const EACH_GAME: [(&[&str], &str, [&str; 2]); 5] = [
    (&[], "a1", ["b2", "c3"]),
    (&["--rule", "renju"], "h8", ["h9", "i9"]),
    (&["--game", "sliding"], "a3-a2", ["b1-b2", "c1-c2"]),
    (&["--game", "vanishing"], "a1", ["b2", "c3"]),
    (&["--game", "ultimate"], "e5", ["d4", "f6"]),
];
/// A limit of no bytes on the size of files stands in for a full disk.
const WITH_A_FULL_DISK: [&str; 4] = ["/bin/sh", "-c", "ulimit -f 0; exec \"$0\" \"$@\"", PROGRAM];

fn on_a_full_disk(home: &Home, arguments: &[&str], input: &str) -> Run {
    let [shell, words @ ..] = WITH_A_FULL_DISK;
    Run::of(home.command(shell).args(words).args(arguments).write_stdin(input))
}

/// The moves of each stored game. A file that is not whole fails the test.
fn stored_moves(home: &Home) -> Vec<String> {
    let folders = ["unfinished", "finished"].map(|folder| fs::read_dir(home.data().join(folder)));
    let paths = folders.into_iter().flatten().flatten().map(|entry| entry.unwrap().path());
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
    home.run(&["scores"], "").said(&["Won", "3x3, three in a row", "human", "1", "0", "1"]);
    let pair = json!({"names": [null, null], "wins": 1, "draws": 0, "losses": 1, "assisted": 1, "streak": 0});
    let row = json!({"game": "classic", "board": "3x3", "connect": 3, "rule": "freestyle", "opponent": "human", "wins": 2, "draws": 0, "losses": 0, "assisted": 1, "streak": 2, "highest_beaten": null, "people": [pair]});
    assert_eq!(home.json(&["scores", "--lang", "zh"]), json!([row]));
}

#[test]
fn a_game_passes_between_the_two_modes() {
    let home = Home::new();
    home.run(&TWO_PEOPLE, "a1\n");
    Pty::start(&home, &["--resume"]).expect("O to move").send("5").expect("X to move");
    home.run(&[], "2\nboard\n").said(&[
        "1. Play",
        "2. Continue",
        "0. Exit",
        "X has a1.",
        "O has b2.",
    ]);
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
        pty.expect("Black to move");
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
    for (game, first, replies) in EACH_GAME {
        let home = Home::new();
        home.run(&[game, &TWO_PEOPLE].concat(), format!("{first}\n"));
        let [x_to_move, o_to_move] = match game.contains(&"renju") {
            true => ["Black to move", "White to move"],
            false => ["X to move", "O to move"],
        };
        let mut copies = [(); 2].map(|()| Pty::start(&home, &["--resume"]));
        for pty in &mut copies {
            pty.expect(o_to_move);
        }
        for (pty, reply) in copies.iter_mut().zip(replies) {
            pty.send(&format!(":{reply}\r")).expect(x_to_move).signal(Signal::KILL).wait();
        }
        assert_eq!(stored_moves(&home), replies.map(|reply| format!("{first} {reply}")));
    }
}

#[test]
fn a_full_disk_leaves_the_last_save_of_each_game_whole() {
    for (game, first, [reply, _]) in EACH_GAME {
        let home = Home::new();
        home.run(&[game, &TWO_PEOPLE].concat(), format!("{first}\n"));
        let run = on_a_full_disk(&home, &["--resume"], &format!("{reply}\n"));
        let err = &run.said(&["O to move", "X to move"]).err;
        assert!(err.starts_with(NO_ROOM) && err.ends_with(&format!(" {first} {reply}\n")), "{err}");
        assert_eq!(stored_moves(&home), [first]);
    }
}

#[test]
fn puzzle_progress_survives_a_kill_a_full_disk_and_rival_copies() {
    let home = Home::new();
    let puzzle = |seed| {
        let flags = ["puzzle", "--win-in", "1", "--seed", seed];
        (flags, format!("{}\n", home.json(&flags)["solutions"][0].as_str().unwrap()))
    };
    let (flags, solution) = puzzle("3");
    let mut pty = Pty::start(&home, &flags);
    pty.expect("win in 1")
        .send(&format!(":{solution}"))
        .expect("Solved!")
        .signal(Signal::KILL)
        .wait();

    let (flags, solution) = puzzle("4");
    assert_eq!(on_a_full_disk(&home, &flags, &solution).said(&["Solved 2"]).err, NO_ROOM);

    // The first is the one that is solved already, and so does not count.
    std::thread::scope(|scope| {
        for (flags, solution) in ["3", "5", "6", "7", "8", "9", "10"].map(puzzle) {
            let home = &home;
            scope.spawn(move || assert_eq!(home.run(&flags, solution).said(&["Solved!"]).err, ""));
        }
    });
    assert_eq!(home.run(&[], "2\n").said(&["Solved 7, Streak 7"]).err, "");
}

#[test]
fn a_full_disk_gives_one_warning_and_spoils_nothing() {
    let home = Home::new();
    home.run(&TWO_PEOPLE, "a1\n");
    let run = on_a_full_disk(&home, &["--resume"], "a2\nb1\nb2\nc1\n");
    let err = &run.said(&["X wins", "Player 1: 1"]).err;
    assert!(err.starts_with(NO_ROOM) && err.lines().count() == 3, "{err}");
    let rescued = home.run(&["export", "-"], err.lines().last().unwrap());
    rescued.said(&["a1 a2 b1 b2 c1"]);
    Pty::start_command(&home, &[&WITH_A_FULL_DISK[..], &["--resume"]].concat())
        .expect("O to move")
        .send("4")
        .expect("size limit")
        .send("253")
        .expect("X wins")
        .send("q")
        .expect("could not be saved");
    assert_eq!(stored_moves(&home), ["a1"]);
}

#[test]
fn a_full_disk_has_a_study_printed_with_its_branches_and_comments() {
    let work = "h8\ni9\ncomment Why \u{202e}not?\nundo\ng7\n";
    let (saved, full) = (Home::new(), Home::new());
    saved.run(&["analyze", "--board", "15", "--time", "0.001"], work);
    let run = on_a_full_disk(&full, &["analyze", "--board", "15", "--time", "0.001"], work);
    assert!(!run.err.contains('\u{202e}'), "{}", run.err);

    let rescued = full.run(&["export", "-", "--to", "sgf"], run.err.lines().last().unwrap());
    rescued.said(&["B[hh]", "(;W[ig]C[Why ", "(;W[gi])"]);
    assert_eq!(rescued.out, saved.run(&["export", "--to", "sgf"], "").out);
}

#[test]
fn a_read_only_folder_or_no_home_gives_one_warning() {
    let home = Home::new();
    home.run(&TWO_PEOPLE, "b2\n");
    let folder = home.data().join("unfinished");
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o555)).unwrap();
    let mut homeless = home.command(PROGRAM);
    homeless.env("HOME", "/dev/null").env_remove("XDG_DATA_HOME");
    // Permissions do not bind the superuser.
    let read_only = (!rustix::process::geteuid().is_root()).then(|| home.command(PROGRAM));
    for mut command in read_only.into_iter().chain([homeless]) {
        let run = Run::of(command.args(TWO_PEOPLE).write_stdin(X_WINS));
        assert!(
            run.said(&["X wins"]).err.starts_with("Games are not being saved")
                && run.err.lines().count() == 3
        );
    }
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
    assert_eq!(stored_moves(&home), ["b2"]);
}

#[test]
fn a_damaged_file_is_named_in_every_mode() {
    let home = Home::new();
    home.run(&TWO_PEOPLE, X_WINS);
    fs::write(home.data().join("finished/torn.json"), "{\"vers").unwrap();
    for arguments in [&[][..], &["scores"]] {
        assert!(home.run(arguments, "").said(&["1"]).err.contains("torn.json: it is cut short"));
    }
    Pty::start(&home, &TWO_PEOPLE).expect("torn.json").expect("Player 1: 1");
}

#[test]
fn a_save_that_fails_as_the_game_ends_is_tried_again_with_no_key() {
    let home = Home::new();
    // The data folder is a link, so that it can go and come back in one step.
    let link_to = |name: &str| {
        std::os::unix::fs::symlink(home.path().join(name), home.path().join("link")).unwrap();
        fs::rename(home.path().join("link"), home.data()).unwrap();
    };
    for folder in [home.data().parent().unwrap(), &home.path().join("drive")] {
        fs::create_dir_all(folder).unwrap();
    }
    link_to("drive");
    let mut pty = Pty::start(&home, &TWO_PEOPLE);
    pty.expect("X to move").send("1425").expect("(b2)");
    link_to("nowhere");
    pty.send("3").expect("not being saved");
    link_to("drive");
    pty.expect("Tic-tac-toe");
    assert_eq!(stored_moves(&home), ["a1 a2 b1 b2 c1"]);
    assert_eq!(home.json(&["scores"])[0]["wins"], 1);
}

#[test]
fn a_finished_position_or_an_empty_board_leaves_nothing_behind() {
    let home = Home::new();
    home.run(&["--opponent", "best", "--moves", "a1 a2 b1 b2 c1"], "").said(&["You win", "Won 0"]);
    home.run(&TWO_PEOPLE, "undo\n");
    assert_eq!((stored_moves(&home), home.json(&["scores"])), (vec![], json!([])));
}

#[test]
fn the_data_folder_is_the_users_alone_and_an_older_one_becomes_so() {
    let home = Home::new();
    let script = ["-c", "umask 022; exec \"$0\" --moves a1a2b1b2", PROGRAM];
    let mode = |path: PathBuf| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    for _ in 0..2 {
        Run::of(home.command("/bin/sh").args(script)).said(&[]);
        let game = home.json(&["history"])[0]["file"].as_str().unwrap().into();
        assert_eq!([home.data(), game].map(mode), [0o700, 0o600]);
        fs::set_permissions(home.data(), fs::Permissions::from_mode(0o755)).unwrap();
    }
}

#[test]
fn moving_up_in_line_mode_is_remembered_but_a_flag_is_not() {
    let home = Home::new();
    home.run(&["--board", "4", "--connect", "3", "--moves", "a1 a2 b1 b2"], "c1\n2\n");
    home.run(&["--opponent", "hard", "--moves", "a1 a2 b1 b2"], "c1\n2\n").said(&["(best)"]);
    home.run(&[], "1\n").said(&["3x3", "Computer (easy)"]);
}

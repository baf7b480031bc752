//! A whole game on a terminal, and each way out of one.

use std::io::{Read, Write};
use std::time::Instant;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::process::Signal;

use crate::home::{Home, PROGRAM};
use crate::pty::{PATIENCE, Pty};

const TWO_PEOPLE: [&str; 2] = ["--opponent", "human"];

#[test]
fn a_newcomer_plays_a_whole_game_against_the_computer() {
    let home = Home::new();
    let mut pty = Pty::start(&home, &[]);
    pty.expect("Play")
        .send("\r")
        .expect("Your move")
        .send("\x1b[A\x1b[D\r")
        .expect("Computer plays")
        .expect("a1");
    pty.send("23456789").expect("play again").send("q");
    assert!(pty.wait().success() && pty.is_as_found());
    let score = &home.json(&["scores"])[0];
    assert_eq!(
        ["wins", "draws", "losses"].map(|key| score[key].as_u64().unwrap()).iter().sum::<u64>(),
        1
    );
}

#[test]
fn the_mouse_and_caps_lock_work() {
    let home = Home::new();
    let mut pty = Pty::start(&home, &TWO_PEOPLE);
    pty.expect("X to move")
        .send("\x1b[<0;12;5M\x1b[<0;12;5m")
        .expect("(a1)")
        .send("JL ")
        .expect("(b2)");
}

#[test]
fn quitting_hands_the_terminal_back() {
    for key in ["q", "Q", "\x03"] {
        let home = Home::new();
        let mut pty = Pty::start(&home, &[]);
        assert!(!pty.expect("Play").is_as_found());
        assert!(pty.send(key).wait().success() && pty.is_as_found(), "{key:?}");
    }
}

#[test]
fn a_signal_hands_the_terminal_back_and_then_takes_its_course() {
    for (signal, name) in
        [(Signal::TERM, "Terminated"), (Signal::INT, "Interrupt"), (Signal::HUP, "Hangup")]
    {
        let home = Home::new();
        let mut pty = Pty::start(&home, &[]);
        let status = pty.expect("Play").signal(signal).wait();
        assert!(
            status.signal().is_some_and(|found| found.starts_with(name)) && pty.is_as_found(),
            "{status}"
        );
    }
}

#[test]
fn ctrl_z_suspends_and_fg_repaints() {
    let home = Home::new();
    let script = "set -m; \"$0\" --opponent human; echo at the shell; read line; fg";
    let mut pty = Pty::start_command(&home, &["/bin/sh", "-c", script, PROGRAM]);
    assert!(
        pty.expect("X to move")
            .send("1")
            .expect("(a1)")
            .send("\x1a")
            .expect("at the shell")
            .is_as_found()
    );
    pty.send("\n").expect("O to move").send("2").expect("(b1)").send("q");
    assert!(pty.wait().success() && pty.is_as_found());
}

#[test]
fn it_exits_when_the_terminal_closes_with_or_without_a_signal() {
    for is_controlling in [true, false] {
        let home = Home::new();
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(PROGRAM);
        command.set_controlling_tty(is_controlling);
        home.variables().into_iter().for_each(|(name, value)| command.env(name, value));
        let mut child = pair.slave.spawn_command(command).unwrap();
        // Otherwise the read would never end if the program failed to start.
        drop(pair.slave);
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
        // A key wakes the thread that waits for a hang-up, which must then go on waiting.
        pair.master.take_writer().unwrap().write_all(b"j").unwrap();
        std::thread::sleep(PATIENCE / 100);
        drop(pair.master);

        let deadline = Instant::now() + PATIENCE;
        while child.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "it is still running: {:?}", child.kill());
            std::thread::sleep(PATIENCE / 3_000);
        }
    }
}

/// The computer is given a day to think, so only a screen that does not wait for it can pass.
#[test]
fn the_screen_answers_while_the_computer_thinks() {
    let home = Home::new();
    let mut pty = Pty::start(&home, &["--board", "15", "--opponent", "best", "--time", "86400"]);
    pty.expect("Your move").send("\r").expect("Computer is thinking").send("u").expect("Took back");
    pty.send("h\r").expect("(g8)").resize(30, 8).expect("too small").resize(80, 24);
    pty.expect("Computer is thinking").send("n").expect("Your move");
    pty.send("\r").expect("Computer is thinking").send("q");
    assert!(pty.wait().success() && pty.is_as_found());
}

#[test]
fn a_resize_keeps_the_game() {
    let home = Home::new();
    let mut pty = Pty::start(&home, &TWO_PEOPLE);
    pty.expect("X to move")
        .send("1")
        .expect("O to move")
        .resize(0, 0)
        .resize(23, 6)
        .expect("too small");
    pty.resize(40, 12).expect("O to move").send("2").expect("X to move");
}

#[test]
fn a_burst_of_keys_is_read_to_its_end() {
    let home = Home::new();
    let mut pty = Pty::start(&home, &TWO_PEOPLE);
    pty.expect("X to move")
        .send(&"\x1b[D\x1b[Cjk".repeat(2_500))
        .send("\r1")
        .expect("(a1)")
        .send("2")
        .expect("(b1)");
    assert!(pty.screen().contains("1. b2    2. a1"), "{}", pty.screen());
}

#[test]
fn no_color_sends_no_colours_and_ascii_no_other_bytes() {
    let home = Home::new();
    let mut pty = Pty::start_command(&home, &["/usr/bin/env", "NO_COLOR=1", PROGRAM, "--ascii"]);
    pty.expect("Play").send("\r5").expect("Computer plays");
    let output = String::from_utf8_lossy(&pty.output);
    assert!(output.is_ascii() && !output.contains("38;5;") && output.contains("\x1b[7m"));
}

#[test]
fn a_dumb_terminal_gets_line_mode() {
    let home = Home::new();
    let mut pty = Pty::start_command(&home, &["/usr/bin/env", "TERM=dumb", PROGRAM]);
    pty.expect("Choose:").send("0\n").expect("Goodbye");
    assert!(!pty.output.contains(&0x1b));
}

#[test]
fn pasted_text_is_not_taken_for_keys() {
    let home = Home::new();
    let mut pty = Pty::start(&home, &TWO_PEOPLE);
    pty.expect("X to move").paste("not a quiet game").expect("not a move list");
    pty.paste("b2 a1").expect("(a1)").send("q");
    assert!(pty.wait().success() && pty.is_as_found());
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_that_is_not_utf_8_gets_ascii() {
    let cases = [
        ("TERM=vt100", true),
        ("LC_ALL=de_DE.ISO-8859-1", true),
        ("LC_CTYPE=C", true),
        ("LC_ALL=C.utf8", false),
    ];
    for (variable, is_ascii) in cases {
        let home = Home::new();
        let mut pty = Pty::start_command(&home, &["/usr/bin/env", variable, PROGRAM]);
        assert_eq!(pty.expect("q quit").output.is_ascii(), is_ascii, "{variable}");
    }
}

#[test]
fn a_resize_is_drawn_after_a_key_that_cannot_be_parsed() {
    const KEYPAD_5: &str = "\x1b[E";
    let home = Home::new();
    let mut pty = Pty::start(&home, &TWO_PEOPLE);
    pty.expect("X to move").send(KEYPAD_5);
    // Nothing shows that the key has been read, and a resize before that would prove nothing.
    std::thread::sleep(PATIENCE / 100);
    pty.resize(30, 6).expect("too small");
}

#[test]
fn c_copies_through_the_terminal_and_the_line_is_printed_on_leaving() {
    let home = Home::new();
    let mut pty = Pty::start(&home, &["--opponent", "human", "--seed", "7"]);
    assert!(pty.expect("X to move").send("51c").expect("Copied").send("q").wait().success());
    let output = String::from_utf8_lossy(&pty.output);
    let line = r#"[Game "classic"] [Board "3x3"] [Match "00000007"] b2 a1"#;
    let in_base_64 = "W0dhbWUgImNsYXNzaWMiXSBbQm9hcmQgIjN4MyJdIFtNYXRjaCAiMDAwMDAwMDciXSBiMiBhMQ==";
    assert!(output.contains(&format!("\x1b]52;c;{in_base_64}")), "{output:?}");
    assert!(output.ends_with(&format!("{line}\r\n")), "{output:?}");
}

#[test]
fn a_flag_of_the_display_may_stand_before_any_command() {
    let home = Home::new();
    Pty::start(&home, &["--plain", "puzzle", "--seed", "1"]).expect("Your move (X):");
    home.run(&["--plain", "--ascii", "solve"], "").said(&["draw"]);
}

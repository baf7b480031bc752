//! Two programs that play each other, on the loopback address.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::home::Home;
use crate::piped::Piped;

const HOST: [&str; 5] = ["host", "--listen", "127.0.0.1:0", "--name", "Ann"];

fn host(home: &Home, game: &[&str]) -> (Piped, String) {
    let mut host = Piped::start(home, &[&HOST[..], game].concat());
    let invitation = host.invitation();
    (host, invitation)
}

fn address_and_code(invitation: &str) -> (&str, &str) {
    invitation.split_once('/').unwrap()
}

#[test]
fn each_side_keeps_its_language_and_has_the_game_in_its_history() {
    let (anns, mings) = (Home::new(), Home::new());
    let (mut ann, invitation) =
        host(&anns, &["--game", "vanishing", "--clock", "5+3", "--first", "friend"]);
    let mut ming = Piped::start(
        &mings,
        &["join", &invitation.to_uppercase(), "--name", "小明", "--lang", "zh-Hans"],
    );
    ming.send("b2");
    ann.expect("X: 小明. O: Ann.")
        .expect("小明 plays b2.")
        .send("hint")
        .expect("The coach is off")
        .send("a1");
    ming.expect("Ann 下了 a1").send("悔棋");
    ann.expect("小明 asks to take back").send("accept");
    ming.expect("已悔棋").send("c3");
    ann.expect("小明 plays c3.").send("draw");
    ming.expect("Ann 提和").send("拒绝");
    ann.expect("The draw was declined.");

    let code = address_and_code(&invitation).1;
    for command in [&["export"][..], &["export", "--to", "sgf"], &["history", "--json"]] {
        let run = anns.run(command, "");
        assert!(!(run.out + &run.err).contains(code), "{command:?}");
    }
    assert!(anns.run(&["review"], "").err.contains("The coach is off"));
    ming.send("认输");
    ann.expect("Ann wins! 小明 resigned.").send("review").expect("c3").send("rematch");
    ming.expect("再来一局。").send("同意");
    ann.expect("X: Ann. O: 小明.").send("b2\nresign").expect("小明 wins!").send("quit");
    assert!(ann.finish() && ming.expect("朋友已离开").finish());

    for file in std::fs::read_dir(anns.data().join("finished")).unwrap() {
        assert!(!std::fs::read_to_string(file.unwrap().path()).unwrap().contains(code));
    }
    for games in [anns, mings].map(|home| home.json(&["history"])) {
        let (first, names) = (&games[1], json!({"x": "小明", "o": "Ann"}));
        assert_eq!(
            (&first["moves"], &first["ending"], &first["names"]),
            (&json!("c3"), &json!("resignation"), &names)
        );
        assert_eq!(
            (&first["x"], &first["o"], &games[2]),
            (&json!("human"), &json!("human"), &json!(null))
        );
    }
}

#[test]
fn two_scripts_can_give_all_their_moves_ahead() {
    let (anns, bos) = (Home::new(), Home::new());
    let (mut ann, invitation) = host(&anns, &["--rule", "renju", "--opening", "swap2"]);
    ann.send("h8\na1\ni8\na2\na3\na4\na5\nquit");
    let run = bos.run(&["join", "tictactoe", "join", &invitation], "black\nc13\nm13\nm3\n");
    run.said(&["Ann is setting out stones", "You play X.", "Ann plays a5.", "Ann wins!"]);
    assert!(ann.finish());
    anns.run(&["--resume"], "").said(&["no unfinished game"]);
}

#[test]
fn either_program_can_be_killed_and_the_game_goes_on() {
    let (anns, bos) = (Home::new(), Home::new());
    let (mut ann, invitation) = host(&anns, &[]);
    let join = || Piped::start(&bos, &["join", &invitation, "--name", "Bo"]);
    ann.send("a1");
    let mut bo = join();
    bo.expect("Ann plays a1.").send("a2");
    ann.expect("Bo plays a2.");
    drop(bo);
    ann.expect("The link has dropped.").send("b1");

    let mut bo = join();
    bo.expect("Ann plays b1.");
    drop(ann);
    bo.expect("The link has dropped. Calling again").send("b2");
    let mut ann = Piped::start(&anns, &["--resume"]);
    assert_eq!(ann.invitation(), invitation);
    ann.expect("Bo plays b2.").send("c1").expect("Ann wins!");
    assert!(ann.finish() && bo.expect("Ann wins!").finish());
    for games in [anns, bos].map(|home| home.json(&["history"])) {
        assert_eq!((&games[0]["moves"], &games[1]), (&json!("a1 a2 b1 b2 c1"), &json!(null)));
    }
}

#[test]
fn a_browser_a_wrong_code_and_a_second_guest_do_not_disturb_the_game() {
    let (anns, bos, others) = (Home::new(), Home::new(), Home::new());
    let (mut ann, invitation) = host(&anns, &[]);
    let address = address_and_code(&invitation).0;
    let browse = || {
        let (mut browser, mut page) = (TcpStream::connect(address).unwrap(), Vec::new());
        let request = format!("GET / HTTP/1.1\r\nHost: {address}\r\nAccept: text/html\r\n\r\n");
        browser.write_all(request.as_bytes()).unwrap();
        let _ = browser.read_to_end(&mut page);
        assert_eq!(page, b"");
    };
    let refusal = |invitation: &str| {
        let run = others.run(&["join", invitation], "");
        assert!(run.status == Some(1) && run.err.contains("Play by message"), "{}", run.err);
        run.err
    };
    browse();
    assert!(refusal(&format!("{address}/{}", "c".repeat(24))).contains("not to this code"));
    let mut bo = Piped::start(&bos, &["join", &invitation]);
    ann.send("b2");
    bo.expect("Ann plays b2.");
    browse();
    assert!(refusal(&invitation).contains("already playing"));
    bo.send("a1");
    assert!(ann.expect("Friend plays a1.").finish());
    assert!(refusal(&invitation).contains("Nobody is hosting"));
}

#[test]
fn what_is_no_invitation_or_address_is_refused_and_a_code_is_not_repeated() {
    for (arguments, cause) in [
        (&["join"][..], "INVITATION"),
        (&["join", "127.0.0.1/zzww"], "HOST:PORT/CODE"),
        (&["join", "127.0.0.1:1/zzww-zzww"], "24 letters"),
        (&["host", "--listen", "13335"], "HOST:PORT"),
        (&["host", "--listen", "127.0.0.1:0", "--opening", "swap2"], "--board 15"),
    ] {
        let run = Home::new().run(arguments, "");
        assert!(run.status == Some(2) && run.err.contains(cause), "{}", run.err);
        assert!(!run.err.contains("zzww"));
    }
}

#[cfg(unix)]
mod full_screen {
    use std::net::TcpListener;

    use super::*;
    use crate::pty::Pty;

    const ESC: &str = "\x1b";

    fn invitation_on(pty: &mut Pty) -> String {
        let screen = pty.expect("This one is for").screen();
        screen.split_once("join ").unwrap().1.split_whitespace().next().unwrap().to_owned()
    }

    #[test]
    fn the_host_can_leave_while_waiting_and_the_port_is_then_free_for_the_next_game() {
        let (anns, bos) = (Home::new(), Home::new());
        let mut ann = Pty::start(&anns, &HOST);
        let first = invitation_on(&mut ann);
        let address = address_and_code(&first).0;
        let busy = Home::new().run(&["host", "--listen", address], "");
        assert!(busy.status == Some(1) && busy.err.contains("using that port"), "{}", busy.err);
        ann.send(ESC).expect("History").send("\r").expect("Ann to move");
        assert!(TcpStream::connect(address).is_err());

        let mut again = Pty::start(&anns, &["host", "--listen", address]);
        let mut bo = Pty::start(&bos, &[]);
        bo.expect("History").paste(&invitation_on(&mut again)).expect("Waiting for Ann");
        again.expect("Your move").send("5");
        bo.expect("Ann plays b2").send(ESC).expect("Main menu").send("q");
        assert!(bo.wait().success() && bo.is_as_found());
        assert!(again.expect("Your friend has left.").send("q").wait().success());
    }

    #[test]
    fn the_screen_answers_while_a_call_goes_unanswered() {
        let silent = TcpListener::bind("127.0.0.1:0").unwrap();
        let (home, address) = (Home::new(), silent.local_addr().unwrap());
        let mut pty = Pty::start(&home, &["join", &format!("{address}/{}", "c".repeat(24))]);
        let _kept_waiting = silent.accept().unwrap();
        pty.expect("Calling").send("?").expect("Help").send("?").expect("Calling");
        assert!(pty.send(ESC).expect("History").send("q").wait().success());
    }
}

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::burst::{Burst, EndedBurst};
use super::input::{KeyDecoder, without_alt_gr};
use crate::tui::keys::{Action, Direction, Key};

fn decoded(events: &[KeyEvent]) -> Vec<Key> {
    let mut decoder = KeyDecoder::default();
    let keys: Vec<Key> = events.iter().flat_map(|&event| decoder.take(event)).collect();
    [keys, decoder.release()].concat()
}

fn letter(c: char) -> KeyEvent {
    KeyCode::Char(c).into()
}

fn with(modifiers: KeyModifiers, c: char) -> KeyEvent {
    KeyEvent::new(KeyCode::Char(c), modifiers)
}

#[test]
fn caps_lock_and_full_width_change_nothing() {
    let actions = decoded(&['U', 'ｕ', '：', '５'].map(letter)).into_iter().map(Key::action);
    assert!(actions.eq([Action::Undo, Action::Undo, Action::TypeCell, Action::Digit(5)].map(Some)));
}

#[test]
fn control_keys_are_not_taken_for_letters() {
    let keys = decoded(&['j', 'h', 'L'].map(|c| with(KeyModifiers::CONTROL, c)));
    assert_eq!(keys, [Key::Enter, Key::Backspace, Key::Ctrl('l')]);
}

#[test]
fn crlf_is_one_enter_and_a_release_is_no_key() {
    let release =
        KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
    assert_eq!(
        decoded(&[KeyCode::Enter.into(), with(KeyModifiers::CONTROL, 'j'), release]),
        [Key::Enter]
    );
}

#[test]
fn a_split_arrow_is_rejoined_and_a_real_esc_is_kept() {
    let esc = KeyCode::Esc.into();
    assert_eq!(
        decoded(&[esc, letter('['), letter('C'), esc]),
        [Key::Arrow(Direction::Right), Key::Esc]
    );
    assert_eq!(decoded(&[with(KeyModifiers::ALT, 'q')]), [Key::Esc, Key::Char('q')]);
}

/// The test runs itself again on a pseudo-terminal, where that copy panics on a second thread.
#[cfg(unix)]
#[test]
fn a_panic_on_any_thread_hands_the_terminal_back() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    if std::env::var_os("TICTACTOE_PANIC_TEST").is_some() {
        let _terminal = super::TerminalGuard::take(&mut std::io::stdout()).unwrap();
        std::thread::spawn(|| panic!("a worker's bug"));
        loop {
            std::thread::park();
        }
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = pty.master.get_termios();
    let mut copy = CommandBuilder::new(std::env::current_exe().unwrap());
    copy.args(["--nocapture", "a_panic_on_any_thread"]);
    copy.env("TICTACTOE_PANIC_TEST", "1");
    copy.env("RUST_BACKTRACE", "0");
    let mut child = pty.slave.spawn_command(copy).unwrap();
    drop(pty.slave);
    let mut output = Vec::new();
    pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();

    assert_eq!((child.wait().unwrap().exit_code(), pty.master.get_termios()), (101, modes));
    assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"), "it never took the screen");
    let mut terminal = vt100::Parser::default();
    terminal.process(&output);
    let screen = terminal.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert!(screen.contents().contains("a worker's bug"));
}

#[test]
fn a_character_typed_with_alt_gr_is_no_chord() {
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    assert_eq!(['?', '+'].map(|c| without_alt_gr(with(alt_gr, c))), ['?', '+'].map(letter));
}

fn released(event: KeyEvent) -> KeyEvent {
    KeyEvent { kind: KeyEventKind::Release, ..event }
}

/// Each key goes down and up, as Windows reports it.
fn burst_of(keys: impl IntoIterator<Item = KeyEvent>) -> Burst {
    let mut burst = Burst::default();
    for key in keys {
        assert!(burst.keep(key) && burst.keep(released(key)));
    }
    burst
}

#[test]
fn text_that_comes_all_at_once_is_a_paste() {
    for text in ["b2", "h8 i9 j10 k7", "ｈ８，黑"] {
        assert_eq!(burst_of(text.chars().map(letter)).end(), EndedBurst::Pasted(text.into()));
    }
    let line_feed = KeyEvent::new(KeyCode::Enter, KeyModifiers::CONTROL);
    let keys =
        [with(KeyModifiers::SHIFT, 'B'), KeyCode::Tab.into(), KeyCode::Enter.into(), line_feed];
    assert_eq!(burst_of(keys).end(), EndedBurst::Pasted("B\t\r\n".into()));
}

#[test]
fn one_key_or_a_held_one_is_typed() {
    for keys in [vec![letter('q')], vec![letter('j'); 9], vec![KeyCode::Enter.into(); 2]] {
        assert_eq!(burst_of(keys.clone()).end(), EndedBurst::Typed(keys));
    }
}

#[test]
fn only_text_is_held_back_and_a_paste_is_given_longer() {
    let mut burst = Burst::default();
    for key in [KeyCode::Up.into(), KeyCode::Esc.into(), with(KeyModifiers::CONTROL, 'c')] {
        assert!(!burst.keep(key) && burst.keep(released(key)) && burst.timeout().is_none());
    }
    let [typed, pasted] = ["h", "h8"].map(|text| burst_of(text.chars().map(letter)).timeout());
    assert!(None < typed && typed < pasted);
}

#[test]
fn an_alt_code_in_a_paste_is_its_character() {
    let mut burst = burst_of([letter('R'), letter('é')]);
    assert!(burst.keep(released(letter('ø'))));
    assert_eq!(burst.end(), EndedBurst::Pasted("Réø".into()));
}

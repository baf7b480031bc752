//! Reads the terminal's events, and turns the many ways of sending a key into one.

use std::io;
use std::time::Duration;

use crossterm::event::{
    self as term, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::TerminalEvent;
use super::burst::{Burst, EndedBurst};
use crate::tui::keys::{Direction, Input, Key};

/// How long an Esc waits to see whether it begins an arrow key.
const ESCAPE_WAIT: Duration = Duration::from_millis(20);

pub(super) fn read_for_ever(report: impl Fn(TerminalEvent)) {
    let mut reader = Reader { report, decoder: KeyDecoder::default(), burst: Burst::default() };
    while reader.read().is_ok() {}
    reader.pass_on(Some(TerminalEvent::Ended));
}

/// Holds keys back for as long as their meaning depends on what follows.
struct Reader<Report> {
    report: Report,
    decoder: KeyDecoder,
    burst: Burst,
}

impl<Report: Fn(TerminalEvent)> Reader<Report> {
    fn read(&mut self) -> io::Result<()> {
        let timeout = self.burst.timeout().or(self.decoder.is_holding().then_some(ESCAPE_WAIT));
        if let Some(timeout) = timeout
            && !term::poll(timeout)?
        {
            self.pass_on(None);
            return Ok(());
        }
        match term::read()? {
            term::Event::Key(key) => self.take_key(without_alt_gr(key)),
            // On Unix the thread that waits for signals reports it.
            term::Event::Resize(..) if cfg!(windows) => self.pass_on(Some(TerminalEvent::Resized)),
            term::Event::Paste(text) => self.pass_on(Some(Input::Paste(text).into())),
            term::Event::Mouse(mouse) => match input_of(mouse) {
                // A mouse that only moves must not cut a paste in two.
                None if self.burst.is_paste() => {}
                input => self.pass_on(input.map(TerminalEvent::from)),
            },
            _ => {}
        }
        Ok(())
    }

    fn take_key(&mut self, key: KeyEvent) {
        if cfg!(windows) && self.burst.keep(key) {
            return;
        }
        // Windows's own console leaves Ctrl-V to a program that reads keys one by one.
        #[cfg(windows)]
        if key == KeyEvent::new(KeyCode::Char('v'), KeyModifiers::CONTROL) {
            let text = clipboard_win::get_clipboard_string().ok();
            return self.pass_on(text.map(|text| Input::Paste(text).into()));
        }
        self.end_burst();
        let keys = self.decoder.take(key);
        self.report_keys(keys);
    }

    /// Reports all that was held back, and then this.
    fn pass_on(&mut self, event: Option<TerminalEvent>) {
        self.end_burst();
        let keys = self.decoder.release();
        self.report_keys(keys);
        event.into_iter().for_each(&self.report);
    }

    fn end_burst(&mut self) {
        match self.burst.end() {
            EndedBurst::Typed(events) => {
                let keys = events.into_iter().flat_map(|event| self.decoder.take(event)).collect();
                self.report_keys(keys);
            }
            EndedBurst::Pasted(text) => self.pass_on(Some(Input::Paste(text).into())),
        }
    }

    fn report_keys(&self, keys: Vec<Key>) {
        keys.into_iter().map(|key| Input::Key(key).into()).for_each(&self.report);
    }
}

fn input_of(mouse: MouseEvent) -> Option<Input> {
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            Some(Input::Click(Position::new(mouse.column, mouse.row)))
        }
        MouseEventKind::ScrollUp => Some(Input::Key(Key::Wheel(Direction::Up))),
        MouseEventKind::ScrollDown => Some(Input::Key(Key::Wheel(Direction::Down))),
        _ => None,
    }
}

/// Rejoins what belongs together: the bytes of an arrow key that a burst or a slow link has
/// split, and the two halves of a CRLF.
#[derive(Default)]
pub(super) struct KeyDecoder {
    held: Vec<Key>,
    after_return: bool,
}

impl KeyDecoder {
    pub(super) fn take(&mut self, event: KeyEvent) -> Vec<Key> {
        if event.is_release() {
            return Vec::new();
        }
        let is_line_feed = event == KeyEvent::new(KeyCode::Char('j'), KeyModifiers::CONTROL);
        if std::mem::replace(&mut self.after_return, event.code == KeyCode::Enter) && is_line_feed {
            return Vec::new();
        }
        let arrow = match (&self.held[..], event.code) {
            ([Key::Esc], KeyCode::Char('[')) => {
                self.held.push(Key::Char('['));
                return Vec::new();
            }
            ([_, _], KeyCode::Char('A')) => Direction::Up,
            ([_, _], KeyCode::Char('B')) => Direction::Down,
            ([_, _], KeyCode::Char('C')) => Direction::Right,
            ([_, _], KeyCode::Char('D')) => Direction::Left,
            _ => {
                let mut keys = self.release();
                // Esc and a key in quick succession arrive as that key with Alt.
                keys.extend(event.modifiers.contains(KeyModifiers::ALT).then_some(Key::Esc));
                match key_of(event) {
                    Some(Key::Esc) => self.held.push(Key::Esc),
                    key => keys.extend(key),
                }
                return keys;
            }
        };
        self.held.clear();
        vec![Key::Arrow(arrow)]
    }

    fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    pub(super) fn release(&mut self) -> Vec<Key> {
        std::mem::take(&mut self.held)
    }
}

/// Windows reports AltGr as Ctrl and Alt, with the character that it typed. Elsewhere those two
/// with a letter or a digit are an Esc and a control key in quick succession.
pub(super) fn without_alt_gr(event: KeyEvent) -> KeyEvent {
    match event.code {
        KeyCode::Char(c)
            if event.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT)
                && (cfg!(windows) || !(c.is_ascii_alphanumeric() || c == ' ')) =>
        {
            event.code.into()
        }
        _ => event,
    }
}

fn key_of(event: KeyEvent) -> Option<Key> {
    Some(match event.code {
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Char('\t'),
        KeyCode::Char(c) if event.modifiers.contains(KeyModifiers::CONTROL) => {
            match c.to_ascii_lowercase() {
                'j' | 'm' => Key::Enter,
                'h' => Key::Backspace,
                c => Key::Ctrl(c),
            }
        }
        KeyCode::Char(c) => Key::Char(c),
        _ => return None,
    })
}

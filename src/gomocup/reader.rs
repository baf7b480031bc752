//! Reads the manager on a thread of its own, so that it is heard while the brain thinks.
//!
//! The channel holds nothing, so this thread is never more than one request ahead. An order to stop
//! therefore stops the request just before it, and no earlier one.

use std::io::{self, BufRead};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::request::{ErrorMessage, InfoSetting, ManagerRequest, Stone};
use crate::engine::SearchControl;
use crate::game::notation::normalize;
use crate::input::{InputLine, read_line};

/// A script sends END without waiting for its last move, and should still get a good one.
const LEAST_TIME_BEFORE_END: Duration = Duration::from_millis(250);
const MOST_SETTINGS_HELD: usize = 100;

pub(super) struct PendingRequest {
    /// These came before the request. They get no reply, so they can wait for one that does.
    pub(super) settings: Vec<InfoSetting>,
    pub(super) request: Result<ManagerRequest, ErrorMessage>,
    pub(super) control: Arc<SearchControl>,
    /// Dropping this tells the reader that the request has been answered.
    pub(super) _unanswered: Sender<()>,
}

pub(super) fn spawn(
    mut input: impl BufRead + Send + 'static,
) -> io::Result<Receiver<io::Result<PendingRequest>>> {
    let (requests, receiver) = mpsc::sync_channel(0);
    thread::Builder::new().spawn(move || {
        if let Err(error) = read_all(&mut input, &requests) {
            let _ = requests.send(Err(error));
        }
    })?;
    Ok(receiver)
}

fn read_all(
    input: &mut dyn BufRead,
    requests: &SyncSender<io::Result<PendingRequest>>,
) -> io::Result<()> {
    let (mut settings, mut is_in_unknown_block) = (Vec::new(), false);
    let (mut control, mut answered, mut sent_at) =
        (Arc::<SearchControl>::default(), mpsc::channel().1, Instant::now());
    while let Some(line) = next_line(input)? {
        // An unknown command may have lines of numbers after it, and DONE. It is answered once.
        if is_in_unknown_block && (line == "done" || line.starts_with(|c: char| c.is_ascii_digit()))
        {
            is_in_unknown_block = line != "done";
            continue;
        }
        let request = match ManagerRequest::read(&line) {
            Ok(ManagerRequest::Board(_)) => read_stones(input, Stone::read, ManagerRequest::Board)?,
            Ok(ManagerRequest::Swap2Board(_)) => {
                read_stones(input, Stone::read_unowned, ManagerRequest::Swap2Board)?
            }
            request => request,
        };
        is_in_unknown_block = matches!(request, Ok(ManagerRequest::Unknown));
        match request {
            Ok(ManagerRequest::End) => {
                let _ =
                    answered.recv_timeout(LEAST_TIME_BEFORE_END.saturating_sub(sent_at.elapsed()));
                control.stop();
            }
            Ok(
                ManagerRequest::Stop
                | ManagerRequest::Info(Some(InfoSetting::Turn(Duration::ZERO))),
            ) => control.stop(),
            _ => {}
        }
        if let Ok(ManagerRequest::Info(setting)) = request {
            settings.extend(setting);
            if settings.len() < MOST_SETTINGS_HELD {
                continue;
            }
        }

        let _unanswered;
        (control, (_unanswered, answered)) = (Arc::default(), mpsc::channel());
        let (settings, control) = (std::mem::take(&mut settings), Arc::clone(&control));
        if requests.send(Ok(PendingRequest { settings, request, control, _unanswered })).is_err() {
            break;
        }
        sent_at = Instant::now();
    }
    Ok(())
}

/// The next line that is not blank, normalized.
fn next_line(input: &mut dyn BufRead) -> io::Result<Option<String>> {
    loop {
        match read_line(input)? {
            InputLine::Text(text) if normalize(&text).is_empty() => {}
            InputLine::Text(text) => return Ok(Some(normalize(&text))),
            InputLine::TooLong => return Ok(Some(String::new())),
            InputLine::End => return Ok(None),
        }
    }
}

/// Reads to DONE even after a bad line, because the manager is not listening before then.
fn read_stones(
    input: &mut dyn BufRead,
    read: impl Fn(&str) -> Result<Stone, ErrorMessage>,
    request: impl Fn(Vec<Stone>) -> ManagerRequest,
) -> io::Result<Result<ManagerRequest, ErrorMessage>> {
    let mut stones = Ok(Vec::new());
    loop {
        match next_line(input)?.as_deref() {
            Some("done") => return Ok(stones.map(request)),
            Some("end") | None => return Ok(Ok(ManagerRequest::End)),
            Some(line) => stones = stones.and_then(|stones| read(line)?.added_to(stones)),
        }
    }
}

//! Raw mode, the alternate screen, the mouse, pasting and the cursor: all that must be put back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

#[cfg(windows)]
use super::old_console;

/// Global because the modes are, and because a panic hook has nothing else to go by.
static ENTERED: AtomicBool = AtomicBool::new(false);

pub(super) fn are_ours() -> bool {
    ENTERED.load(Ordering::SeqCst)
}

/// What it writes waits in `out`, and goes with the next frame.
pub(super) fn enter(out: &mut impl Write) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    ENTERED.store(true, Ordering::SeqCst);
    queue!(out, EnableMouseCapture)?;
    #[cfg(windows)]
    if old_console::is_in_use() {
        return Ok(());
    }
    // On Windows crossterm would take the marks around a paste for keys.
    if cfg!(unix) {
        queue!(out, EnableBracketedPaste)?;
    }
    // A terminal that has no alternate screen still shows what was there.
    queue!(out, EnterAlternateScreen, Clear(ClearType::All), cursor::Hide)
}

/// Errors are dropped: they mean that the terminal has gone, and there is nobody left to tell.
pub(super) fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = leave_screen();
        let _ = terminal::disable_raw_mode();
    }
}

fn leave_screen() -> io::Result<()> {
    #[cfg(windows)]
    if old_console::is_in_use() {
        return old_console::show_first_screen();
    }
    execute!(io::stdout(), DisableBracketedPaste, LeaveAlternateScreen, cursor::Show)
}

/// A panic on any thread ends the program, or the screen would run on without its modes.
pub(super) fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        // Holding the output keeps the main thread from drawing over the message.
        let _out = io::stdout().lock();
        let was_full_screen = are_ours();
        leave();
        report(panic);
        if was_full_screen {
            std::process::exit(101);
        }
    }));
}

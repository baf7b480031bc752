//! The full-screen front end.
//!
//! [`app::App`] holds the controller and the open screens, and touches nothing outside itself.
//! [`event_loop::EventLoop`] feeds it events, carries out the effects that it asks for, and draws it.

mod app;
mod event_loop;
mod host;
mod keys;
mod screens;
mod terminal;
mod widgets;
mod worker;

use std::io::{self, BufWriter, Write};

use ratatui::backend::{Backend, CrosstermBackend};

use crate::controller::Launch;
use crate::store::Store;
use app::App;
use event_loop::EventLoop;
use host::RealHost;
pub(crate) use terminal::has_full_screen;
use widgets::Colours;

/// A frame that fits in this goes out in one write, so nobody sees it half drawn.
const FRAME_BYTES: usize = 1 << 20;

/// Runs the full screen until the player quits, a signal comes or the terminal goes.
pub(crate) fn run(launch: Launch, store: Store) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
    let host = RealHost::take_terminal(&mut out, launch.thinking_time)?;
    #[cfg(windows)]
    if terminal::old_console::is_in_use() {
        // Its fonts lack some of our lines and signs.
        let settings = crate::play::Settings { ascii: true, ..launch.settings };
        let backend = terminal::old_console::OldConsole::open()?;
        return run_on(backend, Colours::Sixteen, host, Launch { settings, ..launch }, store);
    }
    run_on(CrosstermBackend::new(out), Colours::All, host, launch, store)
}

fn run_on(
    backend: impl Backend<Error = io::Error>,
    colours: Colours,
    host: RealHost,
    launch: Launch,
    store: Store,
) -> anyhow::Result<()> {
    let wants_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let colours = if wants_colour { colours } else { Colours::None };
    let mut event_loop = EventLoop::new(App::new(launch, colours), backend, host, store)?;
    let outcome = event_loop.run();
    // Dropping a `Terminal` panics if the window has closed. The host puts everything back instead.
    std::mem::forget(event_loop.terminal);
    event_loop.host.hand_back(outcome)?;
    let text = event_loop.app.controller.settings().language.unwrap_or_default().texts();
    for line in
        event_loop.app.lines_on_exit().into_iter().chain(text.unsaved_games(&event_loop.saves))
    {
        // The terminal may have gone, and then nobody is left to tell.
        let _ = writeln!(io::stdout(), "{line}");
    }
    Ok(())
}

#[cfg(test)]
mod tests;

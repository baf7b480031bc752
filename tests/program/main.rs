//! End-to-end tests of the real binary. Each has a home folder of its own.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod analysis;
mod arguments;
mod five_rules;
#[cfg(unix)]
mod full_screen;
mod gomocup;
mod home;
mod line_mode;
#[cfg(target_os = "linux")]
mod namespaces;
#[cfg(unix)]
mod other_platform;
mod piped;
#[cfg(unix)]
mod pty;
mod puzzles;
mod records;
mod released_data;
mod remote;
mod review;
#[cfg(unix)]
mod saving;
mod solve;
mod two_players;
mod variants;

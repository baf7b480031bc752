//! Tests of the full screen that need no terminal.

mod analysis;
mod coaching;
mod event_loop;
mod every_screen;
mod five_rules;
mod history;
mod layout;
mod menu;
mod monkey;
mod motion;
mod pictures;
mod playing;
mod puzzles;
mod records;
mod remote;
mod review;
mod scenes;
mod snapshots;
mod studies;
mod svg;
mod test_app;
mod test_host;
mod two_players;
mod variants;

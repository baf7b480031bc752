//! Tests of the full screen that need no terminal.

mod history;
mod layout;
mod menu;
mod monkey;
mod playing;
mod rig;
mod scenes;
mod snapshots;

//! The full-screen front end.
//!
//! [`app::App`] holds the controller and the open screens, and touches nothing outside itself.
//! The event loop feeds it events, carries out the effects that it asks for, and draws it.

mod app;
mod event_loop;
mod keys;
mod keys_ahead;
mod screens;
mod terminal;
mod timing;
mod widgets;
mod worker;

pub(crate) use event_loop::run;

#[cfg(test)]
mod tests;

//! What the module of each game but the classic one offers, as a constant named `DEFINITION`.

use crate::engine::Engine;
use crate::game::Position;

pub(super) struct Definition {
    pub(super) start: fn() -> Box<dyn Position>,
    pub(super) engine: fn() -> Box<dyn Engine>,
    /// A move list, for the picture in the menu.
    pub(super) example: &'static str,
}

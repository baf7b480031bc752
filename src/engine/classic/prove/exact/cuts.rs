//! Which ways of leaving moves out are in use. Only tests turn any off, to check each by itself.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cuts {
    pub(crate) zones: bool,
    pub(crate) twins: bool,
    pub(crate) forks: bool,
    pub(crate) redundant_lines: bool,
    /// Makes every pass even on a tiny position, which usually gets only the exact one. Tests set it,
    /// since a naive search can check only tiny boards.
    pub(crate) even_if_tiny: bool,
}

impl Cuts {
    pub(crate) const USUAL: Self =
        Self { zones: true, twins: true, forks: true, redundant_lines: true, even_if_tiny: false };
}

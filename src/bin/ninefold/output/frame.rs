//! The text before, between and after the answers.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) opening: &'static str,
    pub(crate) separator: &'static str,
    pub(crate) closing: &'static str,
}

impl Frame {
    /// Each answer follows the one before it directly.
    pub(crate) const LINES: Self = Self { opening: "", separator: "", closing: "" };
    /// An empty line stands between two answers.
    pub(crate) const PARAGRAPHS: Self = Self { separator: "\n", ..Self::LINES };
}

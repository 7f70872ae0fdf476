//! Grids on paper, for the book and for SVG. Lengths are in points, from the top left corner of a page.

pub(crate) mod canvas;
pub(crate) mod layout;
pub(crate) mod paper;
pub(crate) mod svg;

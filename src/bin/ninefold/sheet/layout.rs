//! Where things go on a page.

use super::canvas::{Point, Square};
use super::paper::{MM, Paper};

/// The margin, and the least space between two grids with their captions, on paper as wide as A4.
pub(super) const MARGIN: f32 = 18.0 * MM;
const GAP: f32 = 7.0 * MM;
const A4_WIDTH: f32 = 210.0 * MM;
/// The height of a line of text, as a multiple of its size.
pub(crate) const LINE_HEIGHT: f32 = 1.4;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(crate) enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
}

/// How grids share an upright page.
#[derive(Clone, Copy)]
pub(crate) struct Arrangement {
    columns: usize,
    rows: usize,
    caption_size: f32,
}

impl Arrangement {
    /// From the smallest grids to the largest.
    pub(crate) const FOR_SOLUTIONS: [Self; 5] = [
        Self::new(3, 4, 8.5),
        Self::new(2, 3, 8.5),
        Self::new(2, 2, 8.5),
        Self::new(1, 2, 8.5),
        Self::new(1, 1, 8.5),
    ];

    pub(crate) const fn of_puzzles(per_page: PerPage) -> Self {
        match per_page {
            PerPage::One => Self::new(1, 1, 14.0),
            PerPage::Two => Self::new(1, 2, 12.0),
            PerPage::Four => Self::new(2, 2, 11.0),
            PerPage::Six => Self::new(2, 3, 10.0),
        }
    }

    const fn new(columns: usize, rows: usize, caption_size: f32) -> Self {
        Self { columns, rows, caption_size }
    }
}

/// The part of a page that is inside its margins.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub(crate) width: f32,
    pub(crate) height: f32,
    /// The margin at the top, at the bottom and at the outer edge.
    pub(crate) margin: f32,
    inner_margin: f32,
    /// The shorter side of the paper as a share of the width of A4, up to 1.
    scale: f32,
}

impl Frame {
    pub(crate) fn new(paper: Paper, inner_margin: f32) -> Self {
        let scale = (paper.width.min(paper.height) / A4_WIDTH).min(1.0);
        let margin = scale * MARGIN;
        let (width, height) = (paper.width - margin - inner_margin, paper.height - 2.0 * margin);
        Self { width, height, margin, inner_margin, scale }
    }

    /// A book opens with a right-hand page, so odd pages are bound on the left.
    pub(crate) const fn corner(&self, page_number: usize) -> Point {
        let x = if page_number % 2 == 1 { self.inner_margin } else { self.margin };
        Point { x, y: self.margin }
    }

    /// The size of type that is `size` on A4. It shrinks less than the paper, to stay legible.
    pub(crate) fn type_size(&self, size: f32) -> f32 {
        size * self.scale.sqrt()
    }

    /// Shares out the frame, but for the `head` at its top.
    pub(crate) fn slots(&self, arrangement: Arrangement, head: f32, caption_lines: usize) -> Slots {
        let Arrangement { columns, rows, caption_size } = arrangement;
        let (columns, rows) =
            if self.width > self.height { (rows, columns) } else { (columns, rows) };
        let (gap, caption_size) = (self.scale * GAP, self.type_size(caption_size));
        let top = if head > 0.0 { head + gap / 2.0 } else { 0.0 };
        let across = (self.width + gap) / columns as f32;
        let down = (self.height - top + gap) / rows as f32;
        let caption = LINE_HEIGHT * caption_size * caption_lines as f32;
        // The grids are as large as they can be, and the space that is left is spread around them.
        let side = across.min(down - caption) - gap;
        let first =
            Point { x: (across - gap - side) / 2.0, y: top + (down - gap - side + caption) / 2.0 };
        Slots { count: columns * rows, side, caption_size, columns, first, across, down }
    }
}

/// The places of the grids on a page.
pub(crate) struct Slots {
    pub(crate) count: usize,
    pub(crate) side: f32,
    pub(crate) caption_size: f32,
    columns: usize,
    /// The corner of the first grid, from that of the frame.
    first: Point,
    /// The distances from one grid to the next.
    across: f32,
    down: f32,
}

impl Slots {
    pub(crate) fn square(&self, frame_corner: Point, place: usize) -> Square {
        let x = frame_corner.x + self.first.x + (place % self.columns) as f32 * self.across;
        let y = frame_corner.y + self.first.y + (place / self.columns) as f32 * self.down;
        Square { corner: Point { x, y }, side: self.side }
    }
}

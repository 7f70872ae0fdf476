//! Draws boards as SVG, for printing.

use std::io::{self, Write};

use ninefold::{Cell, Digit};

use crate::sudoku::Sudoku;

/// A4, in millimetres, the unit of the sheet.
const PAGE_WIDTH: usize = 210;
const PAGE_HEIGHT: usize = 297;
/// The sides of a cell and of a grid, before the grid is scaled to its size on the page.
const CELL: usize = 60;
const GRID: usize = 9 * CELL;

/// How the grids share a page. Each layout also fits the shorter US Letter.
#[derive(Clone, Copy)]
struct SheetLayout {
    columns: usize,
    rows: usize,
    /// The side of a grid, in millimetres.
    side: usize,
}

impl SheetLayout {
    const GAP: usize = 10;
    const TOP: usize = 14;

    const fn for_count(sudokus: usize) -> Self {
        match sudokus {
            0 | 1 => Self { columns: 1, rows: 1, side: 162 },
            2 => Self { columns: 1, rows: 2, side: 120 },
            _ => Self { columns: 2, rows: 3, side: 78 },
        }
    }

    const fn per_page(self) -> usize {
        self.columns * self.rows
    }

    /// The top left corner of a grid.
    const fn corner(self, index: usize) -> (usize, usize) {
        let (page, place) = (index / self.per_page(), index % self.per_page());
        let pitch = self.side + Self::GAP;
        let left = (PAGE_WIDTH + Self::GAP - self.columns * pitch) / 2;
        let top = page * PAGE_HEIGHT + Self::TOP;
        (left + place % self.columns * pitch, top + place / self.columns * pitch)
    }
}

/// Writes one drawing, a page wide and as many pages long as the sudokus need.
pub(crate) fn write_sheet(out: &mut impl Write, sudokus: &[Sudoku]) -> io::Result<()> {
    let layout = SheetLayout::for_count(sudokus.len());
    let height = sudokus.len().div_ceil(layout.per_page()).max(1) * PAGE_HEIGHT;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{PAGE_WIDTH}mm" height="{height}mm" viewBox="0 0 {PAGE_WIDTH} {height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">
<title>Sudoku</title>
<rect width="{PAGE_WIDTH}" height="{height}" fill="white"/>"#
    )?;
    let scale = layout.side as f64 / GRID as f64;
    let grid_lines = grid_lines();
    for (index, sudoku) in sudokus.iter().enumerate() {
        let (x, y) = layout.corner(index);
        writeln!(out, r#"<g transform="translate({x} {y}) scale({scale:.4})" font-size="40">"#)?;
        out.write_all(grid_lines.as_bytes())?;
        write_digits(out, sudoku)?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

/// The thin lines around the cells and the thick ones around the boxes.
fn grid_lines() -> String {
    let path = |spacing, colour, width| {
        let lines = (0..=GRID).step_by(spacing).map(|at| format!("M0 {at}H{GRID}M{at} 0V{GRID}"));
        let lines: String = lines.collect();
        format!(
            "<path d=\"{lines}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" \
             stroke-linecap=\"square\"/>\n"
        )
    };
    path(CELL, "gray", 1) + &path(3 * CELL, "black", 4)
}

/// Text is placed by its baseline, as not every renderer can centre it vertically.
fn write_digits(out: &mut impl Write, sudoku: &Sudoku) -> io::Result<()> {
    let givens = sudoku.givens();
    for cell in Cell::ALL {
        let (left, top) = (cell.column() * CELL, cell.row() * CELL);
        if let Some(digit) = givens.get(cell) {
            writeln!(out, r#"<text x="{}" y="{}">{digit}</text>"#, left + CELL / 2, top + 44)?;
        } else if let Sudoku::Marks(marks) = sudoku {
            marks[cell].iter().try_for_each(|digit| write_mark(out, left, top, digit))?;
        }
    }
    Ok(())
}

/// Each digit has its own place in a cell, as on a telephone's keys.
fn write_mark(out: &mut impl Write, left: usize, top: usize, digit: Digit) -> io::Result<()> {
    let (x, y) = (left + 13 + digit.index() % 3 * 17, top + 18 + digit.index() / 3 * 17);
    writeln!(out, r#"<text x="{x}" y="{y}" font-size="15" fill="dimgray">{digit}</text>"#)
}

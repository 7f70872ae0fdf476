//! A sheet of sudokus as SVG.

use std::fmt::Write as _;
use std::io::{self, Write};

use ninefold::Sudoku;

use super::canvas::{Anchor, Canvas, Point, Weight};
use super::layout::{Arrangement, Frame, MARGIN, PerPage};
use super::paper::{MM, Paper};

/// The sides of A4, in millimetres.
const WIDTH: usize = 210;
const HEIGHT: usize = 297;
/// The part of a page that is drawn on, which also fits the shorter US Letter.
const USED: Paper = Paper { width: WIDTH as f32 * MM, height: 279.0 * MM };

/// Lengths are written as whole numbers of so many parts of a point, since floats are slow to print.
const PARTS: f32 = 10.0;

/// The elements of one grid.
struct Elements(String);

fn in_parts<const N: usize>(lengths: [f32; N]) -> [u32; N] {
    lengths.map(|length| (length * PARTS).round() as u32)
}

impl Canvas for Elements {
    fn text(&mut self, text: &str, _: Weight, size: f32, _: Anchor, at: Point) {
        let [x, y, size] = in_parts([at.x, at.y, size]);
        _ = writeln!(self.0, r#"<text x="{x}" y="{y}" font-size="{size}">{text}</text>"#);
    }

    fn lines(&mut self, lines: impl Iterator<Item = [Point; 2]>, width: f32, grey: f32) {
        self.0 += "<path d=\"";
        for [from, to] in lines {
            let [x1, y1, x2, y2] = in_parts([from.x, from.y, to.x, to.y]);
            _ = write!(self.0, "M{x1} {y1}L{x2} {y2}");
        }
        let (colour, [width]) = (0x01_01_01 * (255.0 * grey) as u32, in_parts([width]));
        _ = writeln!(self.0, r##"" stroke="#{colour:06x}" stroke-width="{width}"/>"##);
    }
}

/// Writes one drawing, a page wide and as many pages long as the sudokus need.
pub(crate) fn write_sheet(out: &mut impl Write, sudokus: &[Sudoku]) -> io::Result<()> {
    let per_page = match sudokus.len() {
        0 | 1 => PerPage::One,
        2 => PerPage::Two,
        _ => PerPage::Six,
    };
    let frame = Frame::new(USED, MARGIN);
    let slots = frame.slots(Arrangement::of_puzzles(per_page), 0.0, 0);
    let height = sudokus.len().div_ceil(slots.count).max(1) * HEIGHT;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}mm" height="{height}mm" viewBox="0 0 {WIDTH} {height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linecap="square">
<title>Sudoku</title>
<rect width="{WIDTH}" height="{height}" fill="white"/>"#
    )?;
    for (index, sudoku) in sudokus.iter().enumerate() {
        let (top, mut elements) = (index / slots.count * HEIGHT, Elements(String::new()));
        elements.draw_puzzle(slots.square(frame.corner(1), index % slots.count), sudoku);
        writeln!(
            out,
            "<g transform=\"translate(0 {top}) scale({})\">\n{}</g>",
            1.0 / (MM * PARTS),
            elements.0
        )?;
    }
    writeln!(out, "</svg>")
}

//! A sheet of sudokus as SVG.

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

/// The elements of one grid.
struct Elements(String);

impl Canvas for Elements {
    fn text(&mut self, text: &str, _: Weight, size: f32, _: Anchor, Point { x, y }: Point) {
        self.0 +=
            &format!("<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\">{text}</text>\n");
    }

    fn lines(&mut self, lines: impl Iterator<Item = [Point; 2]>, width: f32, grey: f32) {
        let path: String =
            lines.map(|[a, b]| format!("M{:.1} {:.1}L{:.1} {:.1}", a.x, a.y, b.x, b.y)).collect();
        let colour = format!("{:02x}", (255.0 * grey) as u8).repeat(3);
        self.0 +=
            &format!("<path d=\"{path}\" stroke=\"#{colour}\" stroke-width=\"{width:.1}\"/>\n");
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
            1.0 / MM,
            elements.0
        )?;
    }
    writeln!(out, "</svg>")
}

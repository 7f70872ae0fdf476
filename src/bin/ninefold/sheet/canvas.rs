//! Draws a puzzle or its solution.

use ninefold::{Board, Cell, Digit, Sudoku};

/// The height of a digit, as a multiple of its size.
const DIGIT_HEIGHT: f32 = 0.73;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

/// Which part of a text stands at the point that is given for it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Anchor {
    Left,
    Middle,
    Right,
}

/// The place of a grid on its page.
#[derive(Clone, Copy)]
pub(crate) struct Square {
    pub(crate) corner: Point,
    pub(crate) side: f32,
}

impl Square {
    /// The point that is so many cells to the right of the corner, and so many below it.
    fn at(self, right: f32, down: f32) -> Point {
        let cell = self.side / 9.0;
        Point { x: self.corner.x + right * cell, y: self.corner.y + down * cell }
    }
}

/// Something to draw on.
pub(crate) trait Canvas {
    /// Draws one line of text, whose baseline passes through `at`.
    fn text(&mut self, text: &str, weight: Weight, size: f32, anchor: Anchor, at: Point);

    /// Draws straight lines. `grey` goes from 0 for black to 1 for white.
    fn lines(&mut self, lines: impl Iterator<Item = [Point; 2]>, width: f32, grey: f32);

    fn draw_puzzle(&mut self, square: Square, sudoku: &Sudoku) {
        self.draw_grid(square);
        let givens = sudoku.board();
        for cell in Cell::ALL {
            if let Some(digit) = givens.get(cell) {
                self.draw_digit(square, cell, digit, Weight::Regular);
            } else if let Sudoku::Marks(marks) = sudoku {
                marks[cell].iter().for_each(|digit| self.draw_mark(square, cell, digit));
            }
        }
    }

    fn draw_solution(&mut self, square: Square, givens: &Board, solution: &Board) {
        self.draw_grid(square);
        for cell in Cell::ALL {
            let weight = if givens.get(cell).is_some() { Weight::Bold } else { Weight::Regular };
            if let Some(digit) = solution.get(cell) {
                self.draw_digit(square, cell, digit, weight);
            }
        }
    }

    /// Draws thin grey lines around the cells, and thick black ones around the boxes.
    fn draw_grid(&mut self, square: Square) {
        for (step, width, grey) in [(1, 0.5, 0.45), (3, 0.9 + square.side / 250.0, 0.0)] {
            let offsets = (0..=9u8).step_by(step).map(f32::from);
            let lines = offsets.flat_map(|at| {
                [[square.at(0.0, at), square.at(9.0, at)], [square.at(at, 0.0), square.at(at, 9.0)]]
            });
            self.lines(lines, width, grey);
        }
    }

    fn draw_digit(&mut self, square: Square, cell: Cell, digit: Digit, weight: Weight) {
        let centre = square.at(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5);
        self.draw_centred(digit, weight, square.side / 14.5, centre);
    }

    /// Each mark has its own place in a cell, as on a telephone's keys.
    fn draw_mark(&mut self, square: Square, cell: Cell, digit: Digit) {
        let offset = |line: usize, third: usize| line as f32 + 0.21 + 0.29 * third as f32;
        let (right, down) = (digit.index() % 3, digit.index() / 3);
        let centre = square.at(offset(cell.column(), right), offset(cell.row(), down));
        self.draw_centred(digit, Weight::Regular, square.side / 36.0, centre);
    }

    fn draw_centred(&mut self, digit: Digit, weight: Weight, size: f32, centre: Point) {
        let at = Point { y: centre.y + DIGIT_HEIGHT * size / 2.0, ..centre };
        self.text(&digit.to_string(), weight, size, Anchor::Middle, at);
    }
}

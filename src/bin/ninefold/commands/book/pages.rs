//! Lays out the pages of a book.

use ninefold::{Board, Cell, Difficulty, Digit};

use super::pdf::{Anchor, Document, Point, Weight};
use crate::sudoku::Sudoku;

/// A millimetre, in points.
const MM: f32 = 72.0 / 25.4;
const MARGIN: f32 = 18.0 * MM;
/// The least space between two grids, with their captions.
const GAP: f32 = 7.0 * MM;
/// The height of a line of text, as a multiple of its size.
const LINE_HEIGHT: f32 = 1.4;
/// The height of a digit, as a multiple of its size.
const DIGIT_HEIGHT: f32 = 0.73;

const TITLE_SIZE: f32 = 18.0;
/// The size of a title that does not fit on one line at the full size.
const LONG_TITLE_SIZE: f32 = 12.0;
const MAX_TITLE_LINES: usize = 4;
const HEADING_SIZE: f32 = 14.0;
const PAGE_NUMBER_SIZE: f32 = 9.0;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(super) enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(super) enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
}

/// How grids share a page.
#[derive(Clone, Copy)]
struct PageLayout {
    columns: usize,
    rows: usize,
    caption_size: f32,
}

impl PageLayout {
    const SOLUTIONS: Self = Self { columns: 3, rows: 4, caption_size: 8.5 };

    const fn of_puzzles(per_page: PerPage) -> Self {
        match per_page {
            PerPage::One => Self { columns: 1, rows: 1, caption_size: 14.0 },
            PerPage::Two => Self { columns: 1, rows: 2, caption_size: 12.0 },
            PerPage::Four => Self { columns: 2, rows: 2, caption_size: 11.0 },
            PerPage::Six => Self { columns: 2, rows: 3, caption_size: 10.0 },
        }
    }
}

/// The part of the book that a page is in.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Puzzles,
    Solutions,
}

pub(super) struct BookPuzzle {
    pub(super) sudoku: Sudoku,
    pub(super) solution: Board,
    pub(super) difficulty: Difficulty,
}

/// The place of a grid on its page.
#[derive(Clone, Copy)]
struct Square {
    corner: Point,
    side: f32,
}

impl Square {
    /// The point that is so many cells to the right of the corner, and so many below it.
    fn at(self, right: f32, down: f32) -> Point {
        let cell = self.side / 9.0;
        Point { x: self.corner.x + right * cell, y: self.corner.y + down * cell }
    }
}

pub(super) struct Book {
    document: Document,
    title: String,
    title_lines: Vec<String>,
    title_size: f32,
}

impl Book {
    /// A book without pages, or the reason why this title cannot be printed.
    pub(super) fn new(paper: Paper, title: &str) -> Result<Self, String> {
        let document = match paper {
            Paper::A4 => Document::new(210.0 * MM, 297.0 * MM),
            Paper::Letter => Document::new(8.5 * 72.0, 11.0 * 72.0),
        };
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
        let font = document.font(Weight::Bold);
        if let Some(character) = title.chars().find(|&character| !font.can_print(character)) {
            return Err(format!(
                "the title cannot be printed, because of {character:?}; \
                 Latin, Greek and Cyrillic letters can"
            ));
        }
        let fits = |text: &str, size| size * font.width(text) <= document.width - 2.0 * MARGIN;
        let title_size = if fits(&title, TITLE_SIZE) { TITLE_SIZE } else { LONG_TITLE_SIZE };
        let title_lines = wrap(&title, |line| fits(line, title_size));
        if title_lines.len() > MAX_TITLE_LINES {
            return Err(format!("the title is too long: it must fit on {MAX_TITLE_LINES} lines"));
        }
        Ok(Self { document, title, title_lines, title_size })
    }

    /// The PDF file.
    pub(super) fn typeset(mut self, puzzles: &[BookPuzzle], per_page: PerPage) -> Vec<u8> {
        self.add_section(Section::Puzzles, PageLayout::of_puzzles(per_page), puzzles);
        self.add_section(Section::Solutions, PageLayout::SOLUTIONS, puzzles);
        self.document.finish(&self.title)
    }

    fn add_section(&mut self, section: Section, layout: PageLayout, puzzles: &[BookPuzzle]) {
        let mut numbers = 1..;
        for on_page in puzzles.chunks(layout.columns * layout.rows) {
            let top = self.draw_headings(section);
            for ((place, puzzle), number) in on_page.iter().enumerate().zip(&mut numbers) {
                let square = self.square(layout, top, place);
                self.draw_caption(square, layout.caption_size, number, puzzle.difficulty);
                self.draw_grid(square);
                match section {
                    Section::Puzzles => self.draw_puzzle(square, &puzzle.sudoku),
                    Section::Solutions => self.draw_solution(square, puzzle),
                }
            }
            let number = self.document.page_number().to_string();
            let at = Point { x: self.document.width / 2.0, y: self.document.height - 0.6 * MARGIN };
            self.document.text(&number, Weight::Regular, PAGE_NUMBER_SIZE, Anchor::Middle, at);
            self.document.end_page();
        }
    }

    /// Returns how far down the page the free space starts.
    fn draw_headings(&mut self, section: Section) -> f32 {
        let title = self.title_lines.iter().map(|line| (&line[..], Weight::Bold, self.title_size));
        let heading =
            (section == Section::Solutions).then_some(("Solutions", Weight::Regular, HEADING_SIZE));
        let (x, mut top) = (self.document.width / 2.0, MARGIN);
        for (text, weight, size) in title.chain(heading) {
            self.document.text(text, weight, size, Anchor::Middle, Point { x, y: top + size });
            top += LINE_HEIGHT * size;
        }
        if top > MARGIN { top + GAP / 2.0 } else { top }
    }

    /// The grids are as large as they can be, and the space that is left is spread around them.
    fn square(&self, layout: PageLayout, top: f32, place: usize) -> Square {
        let caption = LINE_HEIGHT * layout.caption_size;
        let slot_width = (self.document.width - 2.0 * MARGIN + GAP) / layout.columns as f32;
        let slot_height = (self.document.height - MARGIN - top + GAP) / layout.rows as f32;
        let side = slot_width.min(slot_height - caption) - GAP;
        let (column, row) = ((place % layout.columns) as f32, (place / layout.columns) as f32);
        let x = MARGIN + column * slot_width + (slot_width - GAP - side) / 2.0;
        let y = top + row * slot_height + (slot_height - GAP - side + caption) / 2.0;
        Square { corner: Point { x, y }, side }
    }

    fn draw_caption(&mut self, square: Square, size: f32, number: usize, difficulty: Difficulty) {
        let left = Point { y: square.corner.y - size / 2.0, ..square.corner };
        let right = Point { x: left.x + square.side, ..left };
        self.document.text(&format!("Puzzle {number}"), Weight::Bold, size, Anchor::Left, left);
        self.document.text(&difficulty.to_string(), Weight::Regular, size, Anchor::Right, right);
    }

    /// Draws thin grey lines around the cells, and thick black ones around the boxes.
    fn draw_grid(&mut self, square: Square) {
        for (step, width, grey) in [(1, 0.5, 0.45), (3, 0.9 + square.side / 250.0, 0.0)] {
            let offsets = (0..=9u8).step_by(step).map(f32::from);
            let lines = offsets.flat_map(|at| {
                [[square.at(0.0, at), square.at(9.0, at)], [square.at(at, 0.0), square.at(at, 9.0)]]
            });
            self.document.lines(lines, width, grey);
        }
    }

    fn draw_puzzle(&mut self, square: Square, sudoku: &Sudoku) {
        let givens = sudoku.givens();
        for cell in Cell::ALL {
            if let Some(digit) = givens.get(cell) {
                self.draw_digit(square, cell, digit, Weight::Regular);
            } else if let Sudoku::Marks(marks) = sudoku {
                marks[cell].iter().for_each(|digit| self.draw_mark(square, cell, digit));
            }
        }
    }

    fn draw_solution(&mut self, square: Square, puzzle: &BookPuzzle) {
        let givens = puzzle.sudoku.givens();
        for cell in Cell::ALL {
            let weight = if givens.get(cell).is_some() { Weight::Bold } else { Weight::Regular };
            if let Some(digit) = puzzle.solution.get(cell) {
                self.draw_digit(square, cell, digit, weight);
            }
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
        self.document.text(&digit.to_string(), weight, size, Anchor::Middle, at);
    }
}

/// Cuts `text` into lines that each fit: at a space, or inside a word that is longer than a line.
fn wrap(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), text);
    while !rest.is_empty() {
        let overflows =
            |&(at, character): &(usize, char)| !fits(&rest[..at + character.len_utf8()]);
        let end = match rest.char_indices().skip(1).find(overflows) {
            Some((at, ' ')) => at,
            Some((at, _)) => rest[..at].rfind(' ').unwrap_or(at),
            None => rest.len(),
        };
        lines.push(rest[..end].to_owned());
        rest = rest[end..].trim_start();
    }
    lines
}

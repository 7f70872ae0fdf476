//! Sets the pages of a book: their headings, and the grids with their captions.

use ninefold::{Board, Difficulty, Sudoku};

use super::pdf::Document;
use super::text::Text;
use super::words::{Word, Words};
use crate::sheet::canvas::{Anchor, Canvas, Point, Square, Weight};
use crate::sheet::layout::{Arrangement, Frame, LINE_HEIGHT, PerPage, Slots};
use crate::sheet::paper::{MM, Paper};

const TITLE_SIZE: f32 = 18.0;
const HEADING_SIZE: f32 = 14.0;
/// The size of a title or a heading that does not fit on one line at its full size.
const LONG_HEADING_SIZE: f32 = 12.0;
const PAGE_NUMBER_SIZE: f32 = 9.0;
const MAX_HEADING_LINES: usize = 4;
const MAX_CAPTION_LINES: usize = 3;

/// A page gets fewer grids, if it may, rather than grids that are too small to write in or to read.
const GOOD_PUZZLE_SIDE: f32 = 50.0 * MM;
const GOOD_SOLUTION_SIDE: f32 = 30.0 * MM;
const MIN_SIDE: f32 = 25.0 * MM;

pub(super) struct BookPuzzle {
    pub(super) caption: Text,
    pub(super) sudoku: Sudoku,
    pub(super) solution: Board,
    pub(super) difficulty: Difficulty,
}

#[derive(Clone)]
struct HeadingLine {
    text: String,
    weight: Weight,
    size: f32,
}

/// The plan for the pages of the puzzles, or for those of the solutions.
struct Section {
    headings: Vec<HeadingLine>,
    slots: Slots,
    /// The lines above each grid. The tier stands at the end of the last.
    captions: Vec<Vec<String>>,
}

pub(super) struct Book {
    document: Document,
    frame: Frame,
    words: Words,
    title: String,
    title_lines: Vec<HeadingLine>,
    solutions_lines: Vec<HeadingLine>,
    /// The word for each tier.
    tiers: Vec<String>,
}

impl Book {
    /// A book without pages, or the reason why it cannot be printed.
    pub(super) fn new(
        paper: Paper,
        inner_margin: f32,
        title: &str,
        words: Words,
    ) -> Result<Self, String> {
        let document = Document::new(paper.width, paper.height);
        let frame = Frame::new(paper, inner_margin);
        if frame.width < MIN_SIDE {
            return Err("the inner margin leaves no room for a grid".to_owned());
        }
        let heading = |text: &str, subject: &str, weight, full_size| {
            let font = document.font(weight);
            let text = Text::new(text, font, subject)?;
            let fits = |line: &str, size| frame.type_size(size) * font.width(line) <= frame.width;
            let is_short = fits(&text.on_one_line(), full_size);
            let size = if is_short { full_size } else { LONG_HEADING_SIZE };
            let lines = text.wrap(|line| fits(line, size));
            if lines.len() > MAX_HEADING_LINES {
                return Err(format!(
                    "{subject} is too long: it must fit on {MAX_HEADING_LINES} lines"
                ));
            }
            let line = |text| HeadingLine { text, weight, size: frame.type_size(size) };
            Ok((text.on_one_line(), lines.into_iter().map(line).collect()))
        };
        let (title, title_lines) = heading(title, "the title", Weight::Bold, TITLE_SIZE)?;
        let word = |word, weight| {
            heading(&words.get(word), &format!("the text for \"{word}\""), weight, HEADING_SIZE)
        };
        // This word is set later, with each number, but a fault in it is reported only once.
        word(Word::Puzzle, Weight::Bold)?;
        let (_, solutions_lines) = word(Word::Solutions, Weight::Regular)?;
        let tiers =
            Difficulty::ALL.iter().map(|&tier| Ok(word(Word::Tier(tier), Weight::Regular)?.0));
        let tiers = tiers.collect::<Result<_, String>>()?;
        Ok(Self { document, frame, words, title, title_lines, solutions_lines, tiers })
    }

    /// The caption of a puzzle: its name, or if that is blank, its number.
    pub(super) fn caption(&self, name: &str, number: usize) -> Result<Text, String> {
        let text = if name.trim().is_empty() { &self.words.numbered(number) } else { name };
        Text::new(text, self.document.font(Weight::Bold), "the name")
    }

    pub(super) fn add_puzzles(
        &mut self,
        puzzles: &[BookPuzzle],
        per_page: Option<PerPage>,
    ) -> Result<(), String> {
        let choices =
            per_page.map_or(vec![PerPage::Four, PerPage::Two, PerPage::One], |it| vec![it]);
        let choices = choices.into_iter().map(Arrangement::of_puzzles);
        let section = self.plan(self.title_lines.clone(), choices, GOOD_PUZZLE_SIDE, puzzles)?;
        self.add(&section, puzzles, |document, square, it| {
            document.draw_puzzle(square, &it.sudoku)
        });
        Ok(())
    }

    pub(super) fn add_solutions(&mut self, puzzles: &[BookPuzzle]) -> Result<(), String> {
        let headings = [&self.title_lines[..], &self.solutions_lines].concat();
        let section =
            self.plan(headings, Arrangement::FOR_SOLUTIONS, GOOD_SOLUTION_SIDE, puzzles)?;
        self.add(&section, puzzles, |document, square, it| {
            document.draw_solution(square, &it.sudoku.board(), &it.solution);
        });
        Ok(())
    }

    /// The PDF file.
    pub(super) fn finish(self) -> Vec<u8> {
        self.document.finish(&self.title)
    }

    /// Takes the first of the `choices` whose grids have a good size and room for their captions, or
    /// else the last.
    fn plan(
        &self,
        headings: Vec<HeadingLine>,
        choices: impl IntoIterator<Item = Arrangement>,
        good_side: f32,
        puzzles: &[BookPuzzle],
    ) -> Result<Section, String> {
        let head = headings.iter().map(|line| LINE_HEIGHT * line.size).sum();
        let mut choices = choices.into_iter().peekable();
        let mut why = "the paper is too small for so many grids; try a lower --per-page".to_owned();
        while let Some(arrangement) = choices.next() {
            let least_side = if choices.peek().is_some() { good_side } else { MIN_SIDE };
            for lines in 1..=MAX_CAPTION_LINES {
                let slots = self.frame.slots(arrangement, head, lines);
                if slots.side < least_side {
                    break;
                }
                match puzzles.iter().map(|it| self.caption_lines(it, &slots, lines)).collect() {
                    Ok(captions) => return Ok(Section { headings, slots, captions }),
                    Err(too_long) => why = too_long,
                }
            }
        }
        Err(why)
    }

    /// Fits a caption and its tier above a grid, on at most so many lines.
    fn caption_lines(
        &self,
        puzzle: &BookPuzzle,
        slots: &Slots,
        most: usize,
    ) -> Result<Vec<String>, String> {
        let (room, bold) = (slots.side / slots.caption_size, self.document.font(Weight::Bold));
        let tier = self.tier(puzzle);
        let room_left = room - self.document.font(Weight::Regular).width(tier);
        let mut lines = puzzle.caption.wrap(|line| bold.width(line) <= room);
        let fits_beside = |line: &String| bold.width(line) + bold.width(" ") <= room_left;
        if !tier.is_empty() && !lines.last().is_some_and(fits_beside) {
            lines.push(String::new());
        }
        if lines.len() <= most && room_left >= 0.0 {
            return Ok(lines);
        }
        let caption = puzzle.caption.on_one_line();
        Err(format!("\"{caption}\" and \"{tier}\" are too long to fit above their grid"))
    }

    fn tier(&self, puzzle: &BookPuzzle) -> &str {
        &self.tiers[puzzle.difficulty as usize]
    }

    fn add(
        &mut self,
        Section { headings, slots, captions }: &Section,
        puzzles: &[BookPuzzle],
        draw: impl Fn(&mut Document, Square, &BookPuzzle),
    ) {
        for (puzzles, captions) in puzzles.chunks(slots.count).zip(captions.chunks(slots.count)) {
            let number = self.document.page_number();
            let corner = self.frame.corner(number);
            let (x, mut top) = (corner.x + self.frame.width / 2.0, corner.y);
            for &HeadingLine { ref text, weight, size } in headings {
                self.document.text(text, weight, size, Anchor::Middle, Point { x, y: top + size });
                top += LINE_HEIGHT * size;
            }
            for (place, (puzzle, caption)) in puzzles.iter().zip(captions).enumerate() {
                let square = slots.square(corner, place);
                self.draw_caption(square, slots.caption_size, caption, puzzle);
                draw(&mut self.document, square, puzzle);
            }
            let size = self.frame.type_size(PAGE_NUMBER_SIZE);
            let at = Point { x, y: corner.y + self.frame.height + 0.4 * self.frame.margin };
            self.document.text(&number.to_string(), Weight::Regular, size, Anchor::Middle, at);
            self.document.end_page();
        }
    }

    fn draw_caption(&mut self, square: Square, size: f32, lines: &[String], puzzle: &BookPuzzle) {
        let last = Point { y: square.corner.y - size / 2.0, ..square.corner };
        for (line, lines_below) in lines.iter().zip((0..lines.len()).rev()) {
            let at = Point { y: last.y - LINE_HEIGHT * size * lines_below as f32, ..last };
            self.document.text(line, Weight::Bold, size, Anchor::Left, at);
        }
        let (tier, at) = (self.tier(puzzle).to_owned(), Point { x: last.x + square.side, ..last });
        self.document.text(&tier, Weight::Regular, size, Anchor::Right, at);
    }
}

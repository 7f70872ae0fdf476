//! Draws boards on a terminal.

use std::io::{self, IsTerminal};
use std::{env, fmt};

use anstyle::{AnsiColor, Style};
use ninefold::{Board, Cell, CellSet};

pub(super) const ALARM: Style = AnsiColor::Red.on_default().bold();

/// Standard output, when a person is looking at it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terminal {
    has_colour: bool,
}

impl Terminal {
    pub(crate) fn detect() -> Option<Self> {
        let is_turned_off = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
        io::stdout().is_terminal().then_some(Self { has_colour: !is_turned_off && !is_dumb })
    }

    pub(crate) const fn style(self, style: Style) -> Style {
        if self.has_colour { style } else { Style::new() }
    }

    pub(crate) fn draw(self, picture: Picture) -> impl fmt::Display {
        Drawing { terminal: self, picture }
    }
}

/// A board, and which of its cells to highlight.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Picture {
    board: Board,
    solved: CellSet,
    added: CellSet,
    clashing: CellSet,
    doubtful: CellSet,
}

impl Picture {
    pub(crate) fn of(board: Board) -> Self {
        let clashing = board.conflicts();
        Self {
            board,
            solved: CellSet::EMPTY,
            added: CellSet::EMPTY,
            clashing,
            doubtful: CellSet::EMPTY,
        }
    }

    pub(crate) fn of_solution(givens: Board, solution: Board) -> Self {
        Self { solved: !givens.filled(), ..Self::of(solution) }
    }

    /// Points out the cells that a diagnosis names.
    pub(crate) const fn with_doubtful(self, doubtful: CellSet) -> Self {
        Self { doubtful, ..self }
    }

    /// Points out the clues that a repair has added.
    pub(crate) const fn with_added(self, added: CellSet) -> Self {
        Self { added, ..self }
    }

    /// A cell's style, and the two characters that surround the cell when colour is off.
    fn appearance(&self, cell: Cell) -> (Style, [char; 2]) {
        if self.clashing.contains(cell) {
            (ALARM.invert(), ['!', '!'])
        } else if self.doubtful.contains(cell) {
            (AnsiColor::Yellow.on_default().invert(), ['?', '?'])
        } else if self.added.contains(cell) {
            (AnsiColor::Green.on_default().invert(), ['(', ')'])
        } else if self.solved.contains(cell) {
            (AnsiColor::Cyan.on_default(), [' ', ' '])
        } else if self.board.get(cell).is_none() {
            (Style::new().dimmed(), [' ', ' '])
        } else {
            (Style::new().bold(), if self.solved.is_empty() { [' ', ' '] } else { ['[', ']'] })
        }
    }
}

struct Drawing {
    terminal: Terminal,
    picture: Picture,
}

impl Drawing {
    fn write_cell(&self, f: &mut fmt::Formatter<'_>, cell: Cell) -> fmt::Result {
        let symbol = self.picture.board.get(cell).map_or('.', char::from);
        let (style, [before, after]) = self.picture.appearance(cell);
        if self.terminal.has_colour {
            write!(f, "{style} {symbol} {style:#}")
        } else {
            write!(f, "{before}{symbol}{after}")
        }
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "┌─────────┬─────────┬─────────┐")?;
        for (index, row) in Cell::ALL.chunks(9).enumerate() {
            if matches!(index, 3 | 6) {
                writeln!(f, "├─────────┼─────────┼─────────┤")?;
            }
            for third in row.chunks(3) {
                f.write_str("│")?;
                third.iter().try_for_each(|&cell| self.write_cell(f, cell))?;
            }
            writeln!(f, "│")?;
        }
        writeln!(f, "└─────────┴─────────┴─────────┘")
    }
}

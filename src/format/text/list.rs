//! A list of cells in brackets that goes on over several lines, as pretty-printers write one.

use super::cells::Cells;
use super::piece::Piece;
use super::shape::{Shape, read_cells};
use super::token::is_colon;

#[derive(Default)]
pub(super) struct List {
    /// Whether nothing has come since an opening bracket.
    pub(super) is_at_start: bool,
    /// The cells so far, and the line of their first fault or else of their start.
    gathered: Option<(u64, Cells)>,
}

impl List {
    pub(super) fn is_open(&self) -> bool {
        self.is_at_start || self.gathered.is_some()
    }

    /// Takes the cells of `piece` if they start or continue such a list, and tells whether they do.
    pub(super) fn take_in(&mut self, piece: Piece<'_>, shape: &Shape, line: u64) -> bool {
        let continues = self.gathered.is_some() && !piece.span.has(is_colon);
        let starts = |cells: &Cells| {
            let goes_on = !piece.ends_at_bracket() && piece.span.visible().next_back() == Some(',');
            // A first line that is a row, or nearly a board, is an item in its own right.
            self.is_at_start && goes_on && !cells.are(9) && cells.count < 75
        };
        let more = match shape {
            Shape::Row(cells) | Shape::Board(cells) if continues || starts(cells) => cells,
            Shape::Words if continues => &read_cells(piece),
            _ => return false,
        };
        let (start, cells) = self.gathered.get_or_insert((line, Cells::NONE));
        if cells.fault.is_none() && more.fault.is_some() {
            (*start, cells.fault) = (line, more.fault);
        }
        cells.extend(more);
        true
    }

    pub(super) fn close(&mut self) -> Option<(u64, Cells)> {
        self.gathered.take()
    }
}

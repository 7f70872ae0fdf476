//! Draws a game with embedded-graphics as a 4.2-inch e-ink screen would show it, and writes the
//! picture: `cargo run --example eink -- [FILE]`, by default to `docs/game.png`.
//!
//! `draw` takes any one-colour `DrawTarget`, so a display's driver can stand in for `Screen`.

use std::convert::Infallible;
use std::error::Error;
use std::{env, fs};

use embedded_graphics::mono_font::ascii::{
    FONT_5X7, FONT_7X13, FONT_7X13_BOLD, FONT_9X18_BOLD, FONT_10X20,
};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, PrimitiveStyle, Rectangle, RoundedRectangle};
use embedded_graphics::text::{Alignment, Baseline, Text, TextStyleBuilder};
use ninefold::{Cell, CellSet, Difficulty, Game, Generator, Hint, Step, Symmetry};

const INK: BinaryColor = BinaryColor::On;
const PAPER: BinaryColor = BinaryColor::Off;

const SCREEN: Size = Size::new(400, 300);
const CELL: u32 = 31;
const GRID: Point = Point::new(10, 10);
const PANEL: Point = Point::new(301, 8);
/// How many characters fit on a line of the panel.
const PANEL_COLUMNS: usize = 13;

const SEED: u64 = 20270131;
const TIER: Difficulty = Difficulty::Hard;

fn main() -> Result<(), Box<dyn Error>> {
    let mut generator = Generator::new(SEED).difficulty(TIER).symmetry(Symmetry::HalfTurn);
    let mut game: Game = Game::new(&generator.next().ok_or("the stream ended")?.givens)?;

    // Play on until the next step needs the notes.
    game.fill_notes();
    let step = loop {
        match game.hint().ok_or("the game was won without notes")? {
            Hint::Step(step) if step.placement().is_none() => break step,
            _ => game.apply_hint(),
        };
    };

    let mut screen = Screen(vec![PAPER; (SCREEN.width * SCREEN.height) as usize]);
    draw(&game, &step, &mut screen)?;
    let path = env::args().nth(1).unwrap_or("docs/game.png".into());
    fs::write(&path, screen.to_png()?)?;
    println!("wrote {path}");
    Ok(())
}

fn draw<D: DrawTarget<Color = BinaryColor>>(
    game: &Game,
    hint: &Step,
    screen: &mut D,
) -> Result<(), D::Error> {
    for cell in CellSet::ALL {
        draw_cell(game, hint, cell, screen)?;
    }
    for line in 0..=9 {
        let bulge = u32::from(line % 3 == 0);
        let (offset, width, length) =
            ((line * CELL) as i32 - bulge as i32, 1 + 2 * bulge, 9 * CELL + 3);
        screen.fill_solid(
            &Rectangle::new(GRID + Point::new(offset, -1), Size::new(width, length)),
            INK,
        )?;
        screen.fill_solid(
            &Rectangle::new(GRID + Point::new(-1, offset), Size::new(length, width)),
            INK,
        )?;
    }
    draw_panel(game, hint, screen)
}

/// Givens are bold and shaded, the hint's notes are ringed, and those it removes are inverted.
fn draw_cell<D: DrawTarget<Color = BinaryColor>>(
    game: &Game,
    hint: &Step,
    cell: Cell,
    screen: &mut D,
) -> Result<(), D::Error> {
    let corner = GRID + Point::new(cell.column() as i32, cell.row() as i32) * CELL as i32;
    let area = Rectangle::new(corner, Size::new_equal(CELL + 1));
    let middle = area.center() + Point::new(1, 1);
    if let Some(digit) = game.board().get(cell) {
        if game.givens().get(cell).is_some() {
            let is_dot =
                |at: &Point| (at.x % 4, at.y % 4) == (0, 0) || (at.x % 4, at.y % 4) == (2, 2);
            screen.draw_iter(area.points().filter(is_dot).map(|at| Pixel(at, INK)))?;
            Circle::with_center(area.center(), 24)
                .into_styled(PrimitiveStyle::with_fill(PAPER))
                .draw(screen)?;
            draw_text(digit, middle - Point::new(1, 0), &FONT_10X20, INK, screen)?;
        }
        draw_text(digit, middle, &FONT_10X20, INK, screen)?;
    }
    for note in game.notes(cell) {
        let slot = note.index() as i32;
        let at = middle + Point::new(slot % 3 - 1, slot / 3 - 1) * 8;
        let ring = Circle::with_center(at - Point::new(1, 1), 12);
        let is_struck = hint.removals().any(|mark| mark == (cell, note));
        if is_struck {
            ring.into_styled(PrimitiveStyle::with_fill(INK)).draw(screen)?;
        } else if hint.cells().contains(cell) && hint.digits().contains(note) {
            ring.into_styled(PrimitiveStyle::with_stroke(INK, 1)).draw(screen)?;
        }
        draw_text(note, at, &FONT_5X7, if is_struck { PAPER } else { INK }, screen)?;
    }
    Ok(())
}

fn draw_text<D: DrawTarget<Color = BinaryColor>>(
    text: impl ToString,
    middle: Point,
    font: &MonoFont<'_>,
    colour: BinaryColor,
    screen: &mut D,
) -> Result<(), D::Error> {
    let centred =
        TextStyleBuilder::new().alignment(Alignment::Center).baseline(Baseline::Middle).build();
    Text::with_text_style(&text.to_string(), middle, MonoTextStyle::new(font, colour), centred)
        .draw(screen)?;
    Ok(())
}

fn draw_panel<D: DrawTarget<Color = BinaryColor>>(
    game: &Game,
    hint: &Step,
    screen: &mut D,
) -> Result<(), D::Error> {
    let paragraphs = [
        (&FONT_9X18_BOLD, "ninefold".to_owned(), 2),
        (&FONT_7X13, format!("{TIER}, {} left", 81 - game.board().filled().len()), 24),
        (&FONT_7X13_BOLD, hint.technique().to_string(), 4),
        (&FONT_7X13, hint.to_string(), 0),
    ];
    let mut at = PANEL;
    for (font, text, gap) in paragraphs {
        for line in wrap(&text) {
            Text::with_baseline(&line, at, MonoTextStyle::new(font, INK), Baseline::Top)
                .draw(screen)?;
            at.y += font.character_size.height as i32 + 1;
        }
        at.y += gap;
    }
    let keys = [("Apply hint", true), ("Undo", game.can_undo()), ("Redo", game.can_redo())];
    for (row, (label, is_enabled)) in (0..).zip(keys) {
        let key = Rectangle::new(PANEL + Point::new(0, 207 + 27 * row), Size::new(90, 22));
        let (style, colour) = match is_enabled {
            true => (PrimitiveStyle::with_fill(INK), PAPER),
            false => (PrimitiveStyle::with_stroke(INK, 1), INK),
        };
        RoundedRectangle::with_equal_corners(key, Size::new_equal(5))
            .into_styled(style)
            .draw(screen)?;
        draw_text(label, key.center(), &FONT_7X13, colour, screen)?;
    }
    Ok(())
}

fn wrap(text: &str) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= PANEL_COLUMNS => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// The pixels of the screen, row by row.
struct Screen(Vec<BinaryColor>);

impl Screen {
    /// The picture at twice the size, in the greys of e-ink.
    fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let grey = |&pixel: &BinaryColor| [if pixel == INK { 0x22 } else { 0xEA }; 2];
        let rows = self.0.chunks(SCREEN.width as usize).flat_map(|row| [row; 2]);
        let greys: Vec<u8> = rows.flatten().flat_map(grey).collect();

        let mut file = Vec::new();
        let mut writer =
            png::Encoder::new(&mut file, 2 * SCREEN.width, 2 * SCREEN.height).write_header()?;
        writer.write_image_data(&greys)?;
        writer.finish()?;
        Ok(file)
    }
}

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        SCREEN
    }
}

impl DrawTarget for Screen {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        let bounds = self.bounding_box();
        for Pixel(at, colour) in pixels.into_iter().filter(|pixel| bounds.contains(pixel.0)) {
            self.0[at.y as usize * SCREEN.width as usize + at.x as usize] = colour;
        }
        Ok(())
    }
}

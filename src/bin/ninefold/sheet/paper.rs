//! Sizes of paper, and lengths with their units.

use std::ops::RangeInclusive;
use std::str::FromStr;

/// A millimetre, in points.
pub(crate) const MM: f32 = 72.0 / 25.4;
const INCH: f32 = 72.0;

/// From a page that holds one small grid to the largest that PDF allows.
const SIDES: RangeInclusive<f32> = 70.0 * MM..=5000.0 * MM;

/// The size of a page, in points.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Paper {
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl FromStr for Paper {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = compact(text);
        let size = match &*text {
            "a4" => "210x297mm",
            "a5" => "148x210mm",
            "letter" => "8.5x11in",
            size => size,
        };
        let paper = Self::of_size(size).ok_or(
            "expected a4, a5, letter, or a width and a height in mm, cm or in, such as 6x9in",
        )?;
        if SIDES.contains(&paper.width) && SIDES.contains(&paper.height) {
            Ok(paper)
        } else {
            Err("each side of the paper must be from 70 mm to 5000 mm")
        }
    }
}

impl Paper {
    /// A unit after the height counts for the width too, unless that has its own.
    fn of_size(text: &str) -> Option<Self> {
        let (width, height) = text.split_once(['x', '×', '*'])?;
        let ((width, own_unit), (height, unit)) = (measure(width)?, measure(height)?);
        Some(Self { width: width * own_unit.or(unit)?, height: height * unit? })
    }
}

/// A length in points, from text such as `20mm`.
pub(crate) fn parse_length(text: &str) -> Result<f32, &'static str> {
    let length = measure(&compact(text)).and_then(|(number, unit)| Some(number * unit?));
    length.ok_or("expected a length in mm, cm or in, such as 20mm")
}

/// The text in lower case, without spaces, and with a point for a decimal comma.
fn compact(text: &str) -> String {
    text.to_lowercase().replace(char::is_whitespace, "").replace(',', ".")
}

/// A number, and the points in its unit if it has one.
fn measure(text: &str) -> Option<(f32, Option<f32>)> {
    let unit = text.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.');
    let points = match unit {
        "" => None,
        "mm" => Some(MM),
        "cm" => Some(10.0 * MM),
        "in" | "inch" | "inches" | "\"" | "”" | "″" => Some(INCH),
        _ => return None,
    };
    Some((text.strip_suffix(unit)?.parse().ok()?, points))
}

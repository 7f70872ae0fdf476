//! The puzzles that some seeds give. The emulated boards check this list too.
//!
//! FROZEN: users rely on these. If one changes, the code is wrong and not the list.

use ninefold::Difficulty::{self, *};
use ninefold::{Board, Cell, CellSet, Generator, Rating, Symmetry, Technique, Techniques, board};

pub(crate) fn generator(seed: u64, tier: Option<Difficulty>, symmetry: Symmetry) -> Generator {
    let generator = Generator::new(seed).symmetry(symmetry);
    match tier {
        Some(tier) => generator.difficulty(tier),
        None => generator,
    }
}

pub(crate) struct Pin {
    /// The seed, the tier, the symmetry and the place in the stream.
    key: (u64, Option<Difficulty>, Symmetry, u64),
    pub(crate) givens: Board,
}

impl Pin {
    pub(crate) fn generator(&self) -> Generator {
        let (seed, tier, symmetry, index) = self.key;
        generator(seed, tier, symmetry).starting_at(index)
    }
}

macro_rules! pins {
    ($($seed:expr, $tier:expr, $symmetry:ident, $index:expr => $givens:literal;)*) => {
        &[$(Pin { key: ($seed, $tier, Symmetry::$symmetry, $index), givens: board!($givens) }),*]
    };
}

pub(crate) static PINS: &[Pin] = pins! {
    0, None, None, 0 =>
        ".....1.8429.........1..6.3....9453..6..1.......7...5...6......7.19.6.......4..2..";
    1, None, HalfTurn, 0 =>
        ".1...486....7.......51...34.498..6..6.......1..8..354.76...84.......1....912...7.";
    20270131, None, QuarterTurn, 0 =>
        "..74..5......8.1..16...7..4..6751..9.4.2.9.7.7..3482..9..8...52..3.9......5..49..";
    1 << 32, None, Mirror, 1 =>
        ".9.....4..42.9.56.8.......9..18.43..3.......646.1.3.92............9.2...71.6.8.35";
    u64::MAX, None, Diagonal, 1000 =>
        ".8....6.21.4.8.9...5.6.4..8..152.....3.7.......2...36.82...1.9......972.9.3......";
    1, Some(Easy), None, 1 << 40 =>
        "5..1......4..89..5..9....6..7.......6..5.81..4.8..37...8.7.5...15......6...3...1.";
    20270131, Some(Easy), HalfTurn, 0 =>
        "..2...6...4.8.6...7.51......3...8..99.16.37.56..9...3......59.7...3.1.8...8...1..";
    1 << 32, Some(Easy), QuarterTurn, 0 =>
        "2..3..6.5..9.561..35..7..9..1......9.63...85.9......4..3..2..18..468.7..7.8..3..4";
    u64::MAX, Some(Easy), Mirror, 0 =>
        ".4.6.3.1.238...546...........9.5.4.....3.8....8.1.6.3...3...7...17...25.5.6...1.4";
    0, Some(Easy), Diagonal, 0 =>
        "..5....2...61.9...4817.2.6..48...235.....4..8.67.2...1...2..9..7.24........597...";
    20270131, Some(Medium), None, 1 =>
        "2..485...........2.....2.4..4.9...1.9...56....1...3.6.52.6..9...81..4......2..6..";
    1 << 32, Some(Medium), HalfTurn, 1000 =>
        "6.3..........34..1.817.....35.8.1..4.9.....7.1..9.7.56.....951.5..47..........4.9";
    u64::MAX, Some(Medium), QuarterTurn, 1 << 40 =>
        "..9...3.....2.17..217...5.4.6.928.4....6.3....4.715.3.5.6...479..18.7.....2...8..";
    0, Some(Medium), Mirror, 0 =>
        ".6..8..7.9..6.4..2..3...4.....4.3....1..2..5..4287569...5...7..6.9...5.8.8.....3.";
    1, Some(Medium), Diagonal, 0 =>
        ".3.1..5..74...9.......83...4.....2....3..8.15.61.7.3..9..5.26......9........3...8";
    1 << 32, Some(Hard), None, 0 =>
        "..5..73.....4.1..53.......2.92....68....9....51....2........6.....1...3.68.32.5..";
    u64::MAX, Some(Hard), HalfTurn, 0 =>
        "6.24..19..9..5...3.5....6....81...3...........2...97....4....1.2...1..8..61..59.4";
    0, Some(Hard), QuarterTurn, 1 =>
        "7.6.32.544..........5..79.89.2.6....5..4.9..2....2.6.58.73..5..........929.85.4.7";
    1, Some(Hard), Mirror, 1000 =>
        "1..8.7..9.8.9.4.3..............6....2.......74.7...8.18.31.29.5..25.83...4.....1.";
    20270131, Some(Hard), Diagonal, 1 << 40 =>
        ".9..7.6.138.4..7....1.......2.1.....4....2.53....9...463......7....3...85...8431.";
    u64::MAX, Some(Expert), None, 0 =>
        "..8..5.74.3..4.9..1...83.2..7...8...6.....48...9.....7..2.....3.9..5.......7..192";
    0, Some(Expert), HalfTurn, 0 =>
        "....7.45.67.4.3.9............3..6.7.1.6...2.5.9.2..8............6.8.7.23.42.5....";
    1, Some(Expert), QuarterTurn, 0 =>
        "6.......1..9..26...4..3..7..7.654.....27.83.....321.6..2..6..5...39..2..4.......8";
    20270131, Some(Expert), Mirror, 0 =>
        "..3.2.6..9...8...724.....85.5.....7.6.9...8.11..8.9..6....6....7.1...2.4...1.5...";
    1 << 32, Some(Expert), Diagonal, 1 =>
        "962......1.3..8...74..1.23......29....5.9..4..3.1..86...62.3..8..1.64.........3..";
    0, Some(Extreme), None, 1000 =>
        "..63.....15.........9.51..6.6.....1.73..............92....4.....73.1..5..1..86.4.";
    1, Some(Extreme), HalfTurn, 1 << 40 =>
        "16..2...7.....7..3...1..6.2....4..39..25.81..63..1....9.8..1...4..9.....5...8..94";
    20270131, Some(Extreme), QuarterTurn, 0 =>
        ".7...28...397...545......1.2..8.7.3...........9.1.4..2.8......546...178...59...2.";
    1 << 32, Some(Extreme), Mirror, 0 =>
        "...719............8..3.2..75.......8.37...54....965.......2....3.48.61.561.....74";
    u64::MAX, Some(Extreme), Diagonal, 0 =>
        ".....32.7..2.95..6.874..3....95.28...6..8..9.83.9.....4.32.........4....67.......";
};

const fn rating(tenths: u8) -> Rating {
    Rating::from_tenths(tenths).unwrap()
}

pub(crate) const HEART: &str =
    ".xx...xx.xxxx.xxxxx..xxx..xx...x...xxx.....xx.xx...xx...xx.xx.....xxx.......x....";
pub(crate) const SPARSE: &str =
    ".x.......x..x..x..x.x..x.x......x.xx.x.....x......x.x..x..xx.......x.x.x..x......";

pub(crate) fn cells(picture: &str) -> CellSet {
    let signs = Cell::ALL.into_iter().zip(picture.bytes());
    signs.filter_map(|(cell, sign)| (sign == b'x').then_some(cell)).collect()
}

macro_rules! steered_pins {
    ($($generator:expr => $givens:literal;)*) => { &[$((|| $generator, board!($givens))),*] };
}

type SteeredPin = (fn() -> Generator, Board);

/// Generators with a range of clues or efforts, a technique, ratings, a choice or a pattern, and their first puzzles.
pub(crate) static STEERED_PINS: &[SteeredPin] = steered_pins! {
    Generator::new(0).clues(22..=22) =>
        "....2....5.61.....7.....43..62.5.7...8..........4...9..9..6...3...9...1.43.2.....";
    Generator::new(1).difficulty(Easy).clues(38..=42) =>
        "...63..8.5.9.14.6.6....921429...8573..64...9.81...564....94.128.6..2.459.4.85..3.";
    Generator::new(2).difficulty(Hard).symmetry(Symmetry::HalfTurn).clues(34..=36) =>
        ".63......15...92.34.21...5.82...56....49683....67...85.4...38.66.58...37......51.";
    Generator::new(3).difficulty(Extreme).clues(30..=40).starting_at(1 << 40) =>
        "2....657..43...6...6.4..1.....85..417..6.4..9.54.9..67...5.9.8....7489..4.826.715";
    Generator::new(4).technique(Technique::XWing) =>
        "......1.48.....29...37......3...46...2...3..5...5....1....6.....1..9.42...68.7...";
    Generator::new(5).technique(Technique::UniqueRectangle).symmetry(Symmetry::Mirror) =>
        "..5...8..8.9.5.6.1...4.8...6..5.2..7.1.6.7.2..52...48...7...1..29..3..68.4.....7.";
    Generator::new(6).ratings(rating(26)..=rating(30)) =>
        "..6.1.4..78....5..9...2...6..924...1..........2.9.....634.................5.376.9";
    Generator::new(u64::MAX).techniques(Techniques::SINGLES) =>
        ".3.52..8.....94.23.51......8.24....6.....38...4.......3....9.......58.4.5.....97.";
    Generator::new(4).clues(19..=19) =>
        ".....23....4...7.81...53....2.........917....6......5..8.............9......69.4.";
    Generator::new(8).effort(100..=120) =>
        "1.6783.2...349.581.841....3.9.3.4.6.3.....1...42.1583.2.7.394.6..8..17..5.9.4.3.8";
    Generator::new(9).difficulty(Hard).effort(500..=600).symmetry(Symmetry::HalfTurn) =>
        "...1.7.....9.2.78.2.3.8.61...84.....9.6...1.2.....28...91.3.4.6.45.1.3.....8.9...";
    Generator::new(0).pattern(cells(SPARSE)) =>
        ".5.......8..9..1..4.9..5.3......2.84.8.....2......9.7..3..24.......1.6.7..6......";
    Generator::new(1).pattern(cells(HEART)).difficulty(Hard).symmetry(Symmetry::Mirror) =>
        ".12...76.7543.92818..172..51...8...228.....16.67...84...89.76.....428.......3....";
    Generator::new(2).pattern(cells(HEART)).technique(Technique::NakedSingle) =>
        ".85...74.2176.45389..578..63...2...557.....62.29...31...28.76.....349.......1....";
};

//! Makes each kind of call in a thread no larger than its limit, and prints the results, which must be
//! the same in every build. With the argument `measure`, it also finds the smallest thread for each.

use std::fmt::Debug;
use std::hint::black_box;
use std::process::{Command, ExitCode, Stdio};
use std::{env, thread};

use ninefold::{
    Board, Candidates, Difficulty, Game, Generator, Search, Symmetry, Technique, Techniques, board,
};

const KIB: usize = 1024;
const HARD: Board =
    board!("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
/// This needs chains, but no nested ones.
const CHAINS: Board =
    board!("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..41.....7..7...3..");
/// The first hard step here can be one of the deepest nested chains.
const NESTED: Board =
    board!(".....1.8429.........1..6.3....9453..6..1.......7...5...6......7.19.6.......4..2..");
const FLAT: Techniques = Techniques::up_to_technique(Technique::DynamicForcingChains);

/// A name, a limit in KiB, and the call.
type Case = (&'static str, usize, fn() -> String);

const CASES: &[Case] = &[
    ("solve", 32, || said([Board::EMPTY.solve(), HARD.solve(), draft().solve()])),
    ("solve marks", 32, || said(Candidates::ALL.solve_unique())),
    ("Search", 32, || said((Search::new(&HARD).run(50), Board::EMPTY.solutions().nth(50)))),
    ("count_solutions", 96, || said(Board::EMPTY.count_solutions(5000))),
    ("diagnose, repair", 96, || said((draft().diagnose(), draft().repair(Symmetry::None)))),
    ("canonical, minimize", 96, || said(HARD.solve().map(|it| (it.canonical(), it.minimize())))),
    ("parse", 96, || said(format!("{HARD:#}").parse::<Board>())),
    ("difficulty", 96, || said(HARD.difficulty())),
    ("chains", 96, || said(CHAINS.rate_with(FLAT))),
    ("links, arrows", 96, drawn_steps),
    ("Generator", 96, generated),
    ("Game", 96, played),
    ("nested chains", if cfg!(feature = "std") { 96 } else { 256 }, nested_step),
];

fn said(result: impl Debug) -> String {
    format!("{result:?}")
}

fn draft() -> Board {
    let mut draft = CHAINS;
    CHAINS.filled().iter().take(1).for_each(|cell| draft.set(cell, None));
    draft
}

fn drawn_steps() -> String {
    let (mut steps, mut listed) = (CHAINS.steps().unwrap(), 0);
    CHAINS.for_each_step(FLAT, |_| listed += 1).unwrap();
    let path = std::iter::from_fn(|| steps.next_with(FLAT));
    said((
        listed,
        path.map(|step| (step.links().count(), step.arrows().count())).collect::<Vec<_>>(),
    ))
}

fn generated() -> String {
    let mut said_so_far = said(Generator::new(1).difficulty(Difficulty::Expert).next());
    said_so_far += &said(Generator::new(1).technique(Technique::ForcingChain).next());
    said_so_far + &said(Generator::new(1).pattern(CHAINS.filled()).next())
}

fn played() -> String {
    // Its first hint explains a chain.
    let puzzle =
        board!(".9.58.1..521739684.8..1..59269.715.887592..61134.5..9.612.9...5947165823358247916");
    let mut game: Game = Game::new(&puzzle).unwrap();
    let hints = std::iter::from_fn(|| game.apply_hint_with(FLAT));
    let sentences: String = hints.map(|hint| hint.to_string()).collect();
    sentences + &said(Game::<8>::load(&game.save()).map(|it| it.is_won()))
}

fn nested_step() -> String {
    let mut steps = NESTED.steps().unwrap();
    while steps.next_basic().is_some() {}
    let step = steps.next_with(Techniques::of(Technique::NestedDynamicChains)).unwrap();
    said((step, step.links().count()))
}

/// Whether the case finishes in a thread of so many KiB. An overflow ends the process, so this starts one.
fn fits(index: usize, size: usize) -> Option<String> {
    let mut child = Command::new(env::current_exe().unwrap());
    let output =
        child.args([index, size].map(|it| it.to_string())).stderr(Stdio::null()).output().unwrap();
    output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
}

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    if let [index, size] = &arguments[..] {
        let (_, _, call) = CASES[index.parse::<usize>().unwrap()];
        let thread = thread::Builder::new().stack_size(size.parse::<usize>().unwrap() * KIB);
        print!("{}", thread.spawn(black_box(call)).unwrap().join().unwrap());
        return ExitCode::SUCCESS;
    }
    let mut status = ExitCode::SUCCESS;
    for (index, &(name, limit, _)) in CASES.iter().enumerate() {
        let result = fits(index, limit);
        println!("{name}: {}", result.as_deref().unwrap_or_default());
        if result.is_none() {
            eprintln!("{name} does not fit in {limit} KiB");
            status = ExitCode::FAILURE;
        }
        if arguments == ["measure"] {
            let sizes: Vec<_> = (16..=512).step_by(4).collect();
            let least = sizes.partition_point(|&size| fits(index, size).is_none());
            eprintln!("{name}: {:?} KiB", sizes.get(least));
        }
    }
    // The control: a thread that is too small must be noticed.
    assert_eq!(fits(CASES.len() - 1, 16), None);
    status
}

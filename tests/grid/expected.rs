//! What a Rust programmer expects to compile.

use std::error::Error;

use ninefold::{Board, Cell, Digit, Game, Generator, LogicError, Technique, Techniques};

#[test]
fn boards_convert_in_the_usual_ways() -> Result<(), Box<dyn Error>> {
    let board = Generator::new(1).next().unwrap().givens;
    let rows: Vec<Vec<Option<u8>>> = board.to_rows();
    assert!(Cell::ALL.iter().all(|&it| rows[it.row()][it.column()] == board[it].map(u8::from)));
    assert_eq!(Board::from_rows(&rows)?, board);
    assert!(Board::from_rows([[Some(10_u8); 9]; 9]).is_err());
    assert_eq!(
        (Board::try_from(&*board.to_string())?, Board::try_from(board.to_bytes())?),
        (board, board)
    );
    assert!(Board::try_from([10; 81]).is_err() && Board::try_from("123").is_err());
    assert_eq!(["7", "0", "77", ""].map(|it| it.parse().ok()), [Some(Digit::D7), None, None, None]);
    Ok(())
}

#[test]
fn errors_pass_through_the_question_mark() {
    let clash = Board::try_from([1; 81]).unwrap();
    let solve = || -> Result<Board, LogicError> { Ok(clash.solve()?) };
    assert_eq!(solve().err(), clash.rate().err());
    let error: Box<dyn Error> = clash.diagnose().unwrap().into();
    assert!(error.to_string().starts_with("1 appears twice"));
}

#[test]
fn games_compare_and_techniques_join() {
    let game: Game = Generator::new(1).next().unwrap().into();
    let mut played = game.clone();
    assert_eq!(played, game);
    played.apply_hint();
    assert_ne!(played, game);
    let joined = Techniques::of(Technique::XWing) | Techniques::of(Technique::LastCell);
    assert_eq!(Vec::from_iter(joined), [Technique::LastCell, Technique::XWing]);
}

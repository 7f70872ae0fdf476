//! The options as words.

use ninefold::{Difficulty, Symmetry};

const TIERS: [&str; 5] = ["easy", "medium", "hard", "expert", "extreme"];
const SYMMETRIES: [&str; 5] = ["none", "half-turn", "quarter-turn", "mirror", "diagonal"];

#[test]
fn names_print_and_parse_in_any_case() {
    for (tier, name) in Difficulty::ALL.into_iter().zip(TIERS) {
        assert_eq!((tier.to_string().as_str(), name.to_uppercase().parse()), (name, Ok(tier)));
    }
    for (&symmetry, name) in Symmetry::ALL.iter().zip(SYMMETRIES) {
        assert_eq!((symmetry.to_string().as_str(), name.parse()), (name, Ok(symmetry)));
    }
    let error = "evil".parse::<Difficulty>().unwrap_err();
    assert_eq!(error.to_string(), "the name must be one of easy, medium, hard, expert, extreme");
}

#[cfg(feature = "serde")]
#[test]
fn serde_stores_the_names() {
    let options = (Difficulty::Hard, Symmetry::HalfTurn);
    let (json, bytes) = (r#"["hard","half-turn"]"#, b"\x04hard\x09half-turn");
    assert_eq!(serde_json::to_string(&options).unwrap(), json);
    assert_eq!(postcard::to_slice(&options, &mut [0; 20]).unwrap(), bytes);
    assert_eq!(serde_json::from_str(json).ok(), Some(options));
    assert_eq!(postcard::from_bytes(bytes), Ok(options));
    assert!(serde_json::from_str::<Symmetry>(r#""spiral""#).is_err());
}

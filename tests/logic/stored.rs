//! The serde forms of steps and ratings. FROZEN: `docs/formats.md` describes them.

use ninefold::{
    Candidates, Generator, Grade, Hint, House, HouseSet, Puzzle, Rating, Step, Technique,
    Techniques,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json, to_value};

use crate::common::argument;
use crate::techniques::examples;
use crate::{ESCARGOT, GENTLE};

/// Checks that `value` comes back from both JSON crates and from postcard, and gives both forms.
fn stored<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(
    value: &T,
) -> (Value, Vec<u8>) {
    let (json, mut buffer) = (to_value(value).unwrap(), [0; 2000]);
    let length = serde_json_core::to_slice(value, &mut buffer).unwrap();
    assert_eq!(buffer[..length], serde_json::to_vec(value).unwrap());
    assert_eq!(serde_json_core::from_slice::<T>(&buffer[..length]).unwrap().0, *value);
    let bytes = postcard::to_slice(value, &mut buffer).unwrap();
    assert_eq!(from_value::<T>(json.clone()).unwrap(), *value);
    assert_eq!(postcard::from_bytes::<T>(bytes).unwrap(), *value);
    (json, bytes.to_vec())
}

#[test]
fn small_values_are_their_names() {
    let houses = HouseSet::of(House::Box2).with(House::Row9);
    let all = (
        Technique::XyWing,
        House::Column3,
        houses,
        ESCARGOT.rate_with(crate::WITHOUT_INNER_STEPS).unwrap(),
    );
    let grade = json!({ "rating": "9.0+", "technique": "Trial and Error" });
    assert_eq!(stored(&all).0, json!(["XY-Wing", "column 3", ["row 9", "box 2"], grade]));
    assert_eq!(stored(&GENTLE.rate().unwrap()).1, b"\x031.2\x01\x0dHidden Single");
    for rating in (0..120).filter_map(Rating::from_tenths) {
        assert_eq!(stored(&rating).0, json!(rating.to_string()));
    }
    for house in House::ALL {
        assert_eq!(stored(&house).0, json!(house.to_string()));
    }
    for text in ["", "12.0", "4.", ".5", "4.25", "9.5++", "-1.0", "row 0", "rows 1"] {
        assert!(
            from_value::<Rating>(json!(text)).is_err() && from_value::<House>(json!(text)).is_err()
        );
    }
    assert!(from_value::<Grade>(json!({ "rating": "4.2", "technique": "Guess" })).is_err());
}

#[test]
fn a_grade_reads_a_number_as_its_rating() {
    let grade = |rating: Value, technique| {
        serde_json::from_str::<Grade>(
            &json!({ "rating": rating, "technique": technique }).to_string(),
        )
    };
    for tenths in 0..120 {
        let rating = grade(json!(f64::from(tenths) / 10.0), "X-Wing").unwrap().rating();
        assert_eq!(Some(rating), Rating::from_tenths(tenths));
    }
    assert_eq!(grade(json!(4), "Skyscraper").unwrap().to_string(), "4.0 expert Skyscraper");
    for rating in [json!(9.6), json!("9.6+")] {
        assert_eq!(grade(rating, "Trial and Error").unwrap().rating().to_string(), "9.6+");
    }
    let past_the_scale = json!({ "rating": 11.9, "at_least": true, "technique": "Nested Chains" });
    let as_yaml = serde_yaml::from_str::<Grade>(&past_the_scale.to_string());
    assert_eq!(as_yaml.unwrap().rating().to_string(), "11.9+");
    assert_eq!(from_value::<Grade>(past_the_scale).unwrap().rating().to_string(), "11.9+");
    assert!([-0.1, 4.25, 12.0].iter().all(|number| grade(json!(number), "X-Wing").is_err()));
}

#[test]
fn a_step_is_pinned() {
    let step = GENTLE.next_step().unwrap().unwrap();
    let marks = Candidates::from(GENTLE).to_string();
    let (json, bytes) = stored(&step);
    let expected = json!({
        "technique": "Hidden Single", "rating": "1.2", "cells": [78], "digits": [1],
        "pattern": { "single": { "cell": 78, "digit": 1, "house": "box 9" } },
        "effect": { "place": [78, 1] }, "candidates": marks,
    });
    assert_eq!(json, expected);
    let start =
        b"\x0dHidden Single\x031.2\x01\x4e\x01\x01\x00\x4e\x01\x01\x05box 9\x00\x4e\x01\xd9\x05";
    assert_eq!(bytes, [start, marks.as_bytes()].concat());
}

#[test]
fn every_pattern_keeps_its_name_and_number() {
    let mut patterns = std::collections::BTreeMap::new();
    let rare = [Technique::TrialAndError, Technique::NestedDynamicChains]
        .map(|technique| ESCARGOT.next_step_with(Techniques::of(technique)).unwrap().unwrap());
    for step in examples().map(|(_, step, _)| step).chain(rare) {
        let copy: Step = from_value(stored(&step).0).unwrap();
        assert!(copy.links().eq(step.links()) && copy.arrows().eq(step.arrows()));
        stored(&Hint::Step(step));
        step.links().for_each(|link| _ = stored(&link));
        step.arrows().for_each(|arrow| _ = stored(&arrow));
        let (json, bytes) = stored(&step.pattern());
        let name =
            json.as_object().map_or(json.as_str(), |map| map.keys().next().map(|key| &**key));
        patterns.insert(bytes[0], name.unwrap().to_owned());
    }
    assert_eq!(
        patterns.into_values().collect::<Vec<_>>().join(" "),
        "single confined direct_pointing naked_set hidden_set two_strong_links three_strong_links \
         wing large_wing unique_loop grave exclusion contradiction cycle cell_cases house_cases trial \
         finned_fish w_wing colouring xy_chain almost_locked_sets denial candidate_cases"
    );
}

/// The searches for these chains have changed since they were stored.
#[test]
fn chains_that_0_1_1_stored_have_links_that_follow() {
    for line in include_str!("chains-0.1.1.jsonl").lines() {
        let step: Step = serde_json::from_str(line).unwrap();
        assert!(
            step.links().count() > 3 && argument::follows(&step, &step.candidates()),
            "{step:?}"
        );
        assert_eq!(to_value(step).unwrap(), line.parse::<Value>().unwrap());
    }
}

#[test]
fn a_step_that_makes_no_sense_is_still_harmless() {
    let steps: Vec<_> = examples().map(|(_, step, _)| to_value(step).unwrap()).collect();
    for (step, other) in
        steps.iter().flat_map(|step| steps.iter().step_by(3).map(move |o| (step, o)))
    {
        for field in ["pattern", "technique", "candidates", "effect"] {
            let mut mixed = step.clone();
            mixed[field] = other[field].clone();
            let mixed: Step = from_value(mixed).unwrap();
            assert!(!mixed.to_string().is_empty() && mixed.arrows().count() <= 9 * 730);
            assert!(mixed.marks().all(|(cell, digit)| mixed.candidates()[cell].contains(digit)));
        }
    }
}

#[test]
fn a_puzzle_is_its_two_lines() {
    let puzzle = Generator::new(0).next().unwrap();
    let lines = json!({ "givens": puzzle.givens, "solution": puzzle.solution });
    assert_eq!(stored(&puzzle).0, lines);
    let mismatched = json!({ "givens": GENTLE, "solution": puzzle.solution });
    assert!(from_value::<Puzzle>(mismatched).is_err());
}

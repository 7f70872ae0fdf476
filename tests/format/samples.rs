//! The files in `samples/`, each of which has the outcome that `samples/expected.tsv` gives.

use std::fs;
use std::path::Path;

use ninefold::{Reader, Record};

#[test]
fn every_sample_has_its_expected_outcome() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format/samples");
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(expected.lines().count(), fs::read_dir(&folder).unwrap().count());
    let mut failures = String::new();
    for line in expected.lines().skip(1) {
        let [name, outcome, count, first] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let results: Vec<_> = Reader::open(folder.join(name)).unwrap().collect();
        let records: Vec<&Record> = results.iter().flatten().collect();
        let errors = results.len() - records.len();
        let is_read = records.len().to_string() == count
            && records.first().is_some_and(|record| record.board().to_string() == first);
        let is_right = match outcome {
            "read" => is_read && errors == 0,
            "read with one error" => is_read && errors == 1,
            "refuse" => records.is_empty() && errors == 1,
            "read or refuse" => is_read && errors == 0 || records.is_empty(),
            "read or report" => is_read || errors > 0,
            "no solution" => errors == 0 && records[0].marks().unwrap().solve().is_err(),
            _ => panic!("{line}"),
        };
        if !is_right {
            failures += &format!("{name}: {results:?}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

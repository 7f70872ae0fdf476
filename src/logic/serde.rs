//! The serde forms of steps and ratings. `docs/formats.md` describes them, and they are permanent.

use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::deduction::{Argument, Deduction, Effect};
use super::mark_set::MarkSet;
use super::{Pattern, Rating, Step, Technique};
use crate::format::{as_line, deserialize_set};
use crate::grid::{Candidates, Cell, CellSet, Digit, DigitSet};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Step")]
struct StepForm {
    technique: Technique,
    rating: Rating,
    cells: CellSet,
    digits: DigitSet,
    pattern: Pattern,
    effect: Effect,
    #[serde(with = "as_line")]
    candidates: Candidates,
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Deduction { argument, effect } = *self.deduction();
        let Argument { technique, rating, digits, cells, pattern } = argument;
        let candidates = self.candidates();
        StepForm { technique, rating, cells, digits, pattern, effect, candidates }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StepForm { technique, rating, cells, digits, pattern, effect, candidates } =
            StepForm::deserialize(deserializer)?;
        let argument = Argument { technique, rating, digits, cells, pattern };
        Ok(Self::new(&Deduction { argument, effect }, &candidates))
    }
}

impl Serialize for MarkSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.iter().count()))?;
        self.iter().try_for_each(|mark| list.serialize_element(&mark))?;
        list.end()
    }
}

impl<'de> Deserialize<'de> for MarkSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_set::<(Cell, Digit), _, _>(deserializer)
    }
}

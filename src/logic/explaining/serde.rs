//! The serde forms of steps and ratings. `docs/formats.md` describes them, and they are permanent.

use core::{any, fmt};

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::format::{as_line, deserialize_set};
use crate::grid::{Candidates, Cell, CellSet, Digit, DigitSet};
use crate::logic::MarkSet;
use crate::logic::search::deduction::{Argument, Deduction, Effect};
use crate::logic::{Explanation, Grade, Pattern, Rating, Step, Technique};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Step")]
struct StepForm {
    technique: Technique,
    rating: Rating,
    cells: CellSet,
    digits: DigitSet,
    pattern: Pattern,
    effect: EffectForm,
    #[serde(with = "as_line")]
    candidates: Candidates,
}

/// Each variant has one field, since serde-json-core has no tuple variants.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Effect", rename_all = "snake_case")]
enum EffectForm {
    Place((Cell, Digit)),
    Remove(MarkSet),
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Deduction { argument, effect } = *self.deduction();
        let Argument { technique, rating, digits, cells, pattern } = argument;
        let effect = match effect {
            Effect::Place(cell, digit) => EffectForm::Place((cell, digit)),
            Effect::Remove(marks) => EffectForm::Remove(marks),
        };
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
        let effect = match effect {
            EffectForm::Place((cell, digit)) => Effect::Place(cell, digit),
            EffectForm::Remove(marks) => Effect::Remove(marks),
        };
        Ok(Self::new(&Deduction { argument, effect }, &candidates))
    }
}

/// The list of its steps.
impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(Some(self.steps().count()))?;
        self.steps().try_for_each(|step| list.serialize_element(&step))?;
        list.end()
    }
}

impl<'de> Deserialize<'de> for Explanation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ExplanationVisitor)
    }
}

struct ExplanationVisitor;

impl<'de> Visitor<'de> for ExplanationVisitor {
    type Value = Explanation;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of steps, each of which follows from the one before")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut steps: A) -> Result<Explanation, A::Error> {
        let broken = || de::Error::invalid_value(Unexpected::Seq, &self);
        let mut explanation = Explanation::of(steps.next_element()?.ok_or_else(broken)?);
        while let Some(step) = steps.next_element()? {
            explanation = explanation.then(step).ok_or_else(broken)?;
        }
        Ok(explanation)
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

/// A format with named fields may also hold what `ninefold rate --json` writes.
impl<'de> Deserialize<'de> for Grade {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Grade", &["rating", "technique"], GradeVisitor)
    }
}

struct GradeVisitor;

#[derive(Deserialize)]
struct GradeFields {
    #[serde(deserialize_with = "text_or_number")]
    rating: Rating,
    technique: Option<Technique>,
    #[serde(default)]
    at_least: bool,
}

impl<'de> Visitor<'de> for GradeVisitor {
    type Value = Grade;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a rating and a technique")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<Grade, A::Error> {
        let (rating, technique) = Deserialize::deserialize(SeqAccessDeserializer::new(fields))?;
        Ok(GradeFields { rating, technique, at_least: false }.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Grade, A::Error> {
        GradeFields::deserialize(MapAccessDeserializer::new(fields)).map(Grade::from)
    }
}

impl From<GradeFields> for Grade {
    fn from(GradeFields { rating, technique, at_least }: GradeFields) -> Self {
        let is_bound = at_least || technique == Some(Technique::TrialAndError);
        Self { rating: if is_bound { rating.or_more() } else { rating }, technique }
    }
}

fn text_or_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rating, D::Error> {
    // serde_json refuses a number when it is asked for text, and serde-json-core and quick-xml give
    // text only when they are asked for it. serde has no way to tell the two kinds apart.
    if any::type_name::<D::Error>().starts_with("serde_json::") {
        deserializer.deserialize_any(RatingVisitor)
    } else {
        Rating::deserialize(deserializer)
    }
}

struct RatingVisitor;

impl Visitor<'_> for RatingVisitor {
    type Value = Rating;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a rating from 0.0 to 11.9")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Rating, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Rating, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Rating, E> {
        let tenths = (number * 10.0 + 0.5) as u8;
        let rating = Rating::from_tenths(tenths).filter(|_| f64::from(tenths) / 10.0 == number);
        rating.ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
    }
}

//! Parsers for the values of options.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::NameError;

/// Takes each of `values` by the name that it prints as.
pub(crate) fn one_of<T>(values: &[T]) -> impl TypedValueParser<Value = T>
where
    T: Clone + Display + FromStr<Err = NameError> + Send + Sync + 'static,
{
    // clap wants names that live as long as the program.
    let names = values.iter().map(|value| &*value.to_string().leak());
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

/// Parses one value, two with a `-` between them, or one with a `+` for that or more, up to `top`.
pub(crate) fn range<T: FromStr + PartialOrd>(
    top: &'static str,
) -> impl Fn(&str) -> Result<RangeInclusive<T>, &'static str> + Clone {
    move |text| {
        let open = text.trim_end().strip_suffix(['+', '-']).map(|low| (low, top));
        let (low, high) = open.or(text.split_once('-')).unwrap_or((text, text));
        match (low.trim().parse(), high.trim().parse()) {
            (Ok(low), Ok(high)) if low <= high => Ok(low..=high),
            (Ok(_), Ok(_)) => Err("the lower end of a range comes first"),
            _ => {
                Err("expected a value or a range: clues such as 38-42, or a rating such as 3.0-3.8")
            }
        }
    }
}

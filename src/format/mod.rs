//! Text in and out, packed bytes, serde and the `std` reader.

//! Solving by search.

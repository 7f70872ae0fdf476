//! Solving as a person does: techniques, steps and ratings.

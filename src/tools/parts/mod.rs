//! The parts from which a problem is judged.

pub mod built;

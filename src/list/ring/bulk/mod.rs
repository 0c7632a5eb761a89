//! Edits of ranges and of whole chunks.

mod build;
mod compact;
mod drag;
mod insert;
mod lend;
mod merge;
mod move_within;
mod reorder;
mod retain;
mod rotate;
mod sort;
mod span;
mod transfer;

//! Edits of ranges and of whole chunks.

mod build;
mod compact;
mod drag;
mod lend;
mod merge;
mod reorder;
mod retain;
mod sort;
mod span;
mod splice;
mod transfer;

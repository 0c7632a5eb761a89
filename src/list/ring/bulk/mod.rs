//! Edits of ranges and of whole chunks.

mod compact;
mod lend;
mod reorder;
mod span;
mod splice;

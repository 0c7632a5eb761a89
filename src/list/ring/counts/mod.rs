//! The counts: a B-tree of chunk lengths, which leads from an index to its chunk and back.
//!
//! `tree` and `node` are the tree itself. `upkeep` keeps it in step with the ring, and `seek` and
//! `bisect` ask it.

mod bisect;
mod check;
mod node;
mod numbering;
mod seek;
mod tree;
mod upkeep;

pub use self::node::TreePos;
pub use self::tree::Counts;

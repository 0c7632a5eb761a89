//! The iterators. Each walks contiguous runs, so its inner loop is a slice's.

mod borrowed;
mod chunks;
mod flat;
mod owned;
mod slices;

pub use self::borrowed::{Iter, IterMut};
pub use self::chunks::{Chunk, Chunks};
pub use self::owned::{Drain, IntoIter};
pub use self::slices::Slices;

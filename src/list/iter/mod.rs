//! The iterators. Most walk one slice after another, so their inner loop is a slice's.

mod borrowed;
mod chunks;
mod extract_if;
mod flat;
mod handles;
mod lent;
mod owned;
mod slices;

pub use self::borrowed::{Iter, IterMut};
pub use self::chunks::{Chunk, Chunks};
pub use self::extract_if::ExtractIf;
pub use self::handles::{Cursors, Marks};
pub use self::owned::{Drain, IntoIter};
pub use self::slices::Slices;

//! The marks. A mark leads to a slot in the `table`, that to a chunk's marks, and they to an offset.

mod chunk_marks;
mod offsets;
mod ops;
mod table;
mod walk;

pub use self::chunk_marks::{ChunkMarks, follow_edit};
pub use self::ops::Detached;
pub use self::table::{MarkId, MarkTable, NO_SLOT, Slot};
pub use self::walk::MarkWalk;

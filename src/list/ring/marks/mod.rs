//! The marks. A mark leads to a slot in the `table`, that to a chunk's marks, and they to an offset.

mod adopted;
mod chunk_marks;
mod names;
mod offsets;
mod ops;
mod recycled;
mod serials;
mod table;
mod travel;
mod upkeep;
mod walk;

pub use self::chunk_marks::{ChunkMarks, Detached};
pub use self::names::{MarkId, NO_SLOT, Slot};
pub use self::recycled::RecycledRoom;
pub use self::serials::Serials;
pub use self::table::MarkTable;
pub use self::walk::MarkWalk;

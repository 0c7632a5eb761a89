//! The operation model that the tests and the fuzz targets share.
//!
//! Each list runs beside a plain `Vec`. After every operation the two are compared, the chunks and
//! the memory are held to the rules, and every old cursor and mark is tried. A mismatch panics.

pub mod bag;
mod fuse;
mod handles;
mod layout;
pub mod long_chunks;
pub mod measured;
pub mod op;
mod position;
mod reading;
mod session;
mod shadowed;
mod survey;
mod world;

use std::rc::Rc;

use self::op::{ChunkSize, Op};
pub use self::world::World;

/// Runs `ops` after `setup`, on elements with a destructor and then on elements without.
/// Returns the height of the counts after each operation.
pub fn run(chunk_size: ChunkSize, setup: &[Op], ops: &[Op]) -> Vec<usize> {
    World::<Rc<()>>::new(chunk_size).prepared_by(setup).run(ops);
    World::<()>::new(chunk_size).prepared_by(setup).run(ops)
}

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
mod reading;
mod session;
mod shadowed;
mod survey;
mod world;

pub use self::world::World;

//! The operation model that the tests and the fuzz targets share.
//!
//! Each list runs beside a plain `Vec` and a prediction of its chunks. After every operation the
//! two are compared, and so is what each old cursor and mark reaches. A mismatch panics.

pub mod bag;
mod handles;
mod layout;
pub mod op;
mod reading;
mod session;
mod shadowed;
mod world;

pub use self::world::World;

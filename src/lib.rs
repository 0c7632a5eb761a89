//! A circular, doubly linked list that stores its elements in chunks, with no unsafe code.
//!
//! [`ChunkList`] iterates at nearly a `Vec`'s speed, edits in the middle without moving more than
//! a chunk, and checks every position that you hand it. [`GrabBag`] is built on it, and gives its
//! items back in random order.
//!
//! # Three kinds of position
//!
//! | | Borrows the list | After an edit | Use it to |
//! | --- | --- | --- | --- |
//! | [`Cursor`] | no | is stale if its chunk was edited | name a place for a call, or keep your place between your own edits |
//! | [`CursorMut`] | yes | stays on its element | walk and edit in one go, at the best speed |
//! | [`Mark`] | no | follows its element | remember elements while others come and go |
//!
//! A cursor or mark reaches its own element or gives an [`Error`]. It never reaches another.
//!
//! **The list is a circle, so a loop that waits for `end()` never ends.** The element after the
//! last is the first. [`end()`](ChunkList::end) is the *seam* between them: you can insert there or
//! finish a range there, but no step lands on it. For one lap, use [`iter`](ChunkList::iter) or
//! [`iter_from`](ChunkList::iter_from), or count [`len()`](ChunkList::len) steps.
//!
//! # A round-robin scheduler
//!
//! The current task is stored beside the list. A mark keeps it through other tasks' arrivals.
//!
//! ```
//! use chunk_list::{ChunkList, Error, Mark};
//!
//! struct Scheduler {
//!     tasks: ChunkList<&'static str>,
//!     current: Mark,
//! }
//!
//! impl Scheduler {
//!     /// Adds a task, to run after all the others.
//!     fn join(&mut self, task: &'static str) -> Result<(), Error> {
//!         self.tasks.insert(self.tasks.locate(self.current)?, task)?;
//!         Ok(())
//!     }
//!
//!     /// Returns the current task and moves on.
//!     fn run(&mut self) -> Result<&'static str, Error> {
//!         let at = self.tasks.locate(self.current)?;
//!         self.tasks.unmark(self.current)?;
//!         self.current = self.tasks.mark(self.tasks.next(at)?)?;
//!         self.tasks.get(at).copied()
//!     }
//!
//!     /// Removes the current task, which must not be the only one.
//!     fn finish(&mut self) -> Result<(), Error> {
//!         let (_, next) = self.tasks.erase(self.tasks.locate(self.current)?)?;
//!         self.current = self.tasks.mark(next)?;
//!         Ok(())
//!     }
//! }
//!
//! let mut tasks = ChunkList::from(["mail", "build", "backup"]);
//! let current = tasks.mark(tasks.begin())?;
//! let mut scheduler = Scheduler { tasks, current };
//! assert_eq!(scheduler.run()?, "mail");
//! scheduler.join("index")?;
//! scheduler.finish()?;
//! assert_eq!([scheduler.run()?, scheduler.run()?, scheduler.run()?], ["backup", "mail", "index"]);
//! # Ok::<(), Error>(())
//! ```
//!
//! # An LRU cache
//!
//! ```
//! use chunk_list::{ChunkList, Error, Mark};
//! use std::collections::HashMap;
//!
//! let mut by_age = ChunkList::with_chunk_size(64)?;
//! let mut marks: HashMap<char, Mark> = HashMap::new();
//!
//! for key in "abcaad".chars() {
//!     if let Some(&mark) = marks.get(&key) {
//!         by_age.move_before(by_age.locate(mark)?, by_age.end())?;
//!         continue;
//!     }
//!     if by_age.len() == 3 {
//!         marks.remove(&by_age.pop_front().unwrap());
//!     }
//!     let newest = by_age.insert(by_age.end(), key)?;
//!     marks.insert(key, by_age.mark(newest)?);
//! }
//! assert_eq!(by_age, ChunkList::from(['c', 'a', 'd']));
//! # Ok::<(), Error>(())
//! ```
//!
//! # When to choose something else
//!
//! - **`Vec`**, if you index, sort or slice, or if the collection stays under a few thousand
//!   elements. Here an index costs a walk over the chunks.
//! - **`VecDeque`**, if you edit only at the ends.
//! - **`dlv-list`**, if you keep a handle to every element and seldom iterate, as a busy LRU cache
//!   does. Its handles are free, while marks cost time and memory.
//!
//! # Costs
//!
//! Costs are given for *n* elements in *k* chunks of at most *C* each. In a packed list *k* is
//! *n* / *C*. "The peak *k*" is the most chunks held since the last [`clear`](ChunkList::clear) or
//! [`compact`](ChunkList::compact). Editing a chunk that has marks [costs more](Mark#cost).
//!
//! # Features
//!
//! | Feature | Default | Adds |
//! | --- | --- | --- |
//! | `std` | on | Bags that seed themselves. Without it the crate is `no_std`, and needs `alloc`. |
//! | `cli` | on | The `Proj2` and `deckwars` commands and their dependencies. Implies `std`. |
//! | `serde` | off | `Serialize` and `Deserialize` for `ChunkList`, as a plain sequence. |

#![cfg_attr(not(feature = "std"), no_std)]
#![forbid(unsafe_code)]

extern crate alloc;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod facade;
#[cfg(feature = "cli")]
mod games;
mod invariant;
mod list;
mod random;

pub use facade::GrabBag;
pub use list::{
    Chunk, ChunkList, Chunks, Cursor, CursorMut, Cursors, Drain, Error, ExtractIf, InsertError,
    IntoIter, Iter, IterMut, Mark, Marks, Slices,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;

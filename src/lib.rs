//! A circular, doubly linked list that stores its elements in chunks, with no unsafe code.
//!
//! [`ChunkList`] is the list. A [`MeasuredList`] is one that also adds up its elements' lines, pixels
//! or quantities, and a [`GrabBag`] gives its items back in random order.
//!
//! | To | Use | On a `MeasuredList` |
//! | --- | --- | --- |
//! | Add and remove at the ends | [`push_back`](ChunkList::push_back), [`pop_front`](ChunkList::pop_front), [`pop_front_if`](ChunkList::pop_front_if) and their mirrors; [`resize`](ChunkList::resize) | Adds O(log *n*). It lacks `resize` and the `_if` forms. |
//! | Read or edit by index | `list[i]`, [`get_at`](ChunkList::get_at), [`insert_at`](ChunkList::insert_at), [`remove_at`](ChunkList::remove_at), [`replace_range`](ChunkList::replace_range) | Reads are the same. Edits add O(log *n*), and O(1) for each new element. |
//! | Edit at a position | [`cursor_at`](ChunkList::cursor_at) or [`find`](ChunkList::find), then [`insert`](ChunkList::insert), [`insert_after`](ChunkList::insert_after), [`insert_many`](ChunkList::insert_many), [`erase`](ChunkList::erase) | Adds O(log *n*). For `insert_many`, use `replace_range`. |
//! | Keep hold of an element through edits | [`mark`](ChunkList::mark), then `list[mark]` or [`locate`](ChunkList::locate), and [`index_of_mark`](ChunkList::index_of_mark) | The same |
//! | List or move the marks | [`marks_in`](ChunkList::marks_in), [`marks_at`](ChunkList::marks_at), [`move_mark`](ChunkList::move_mark), [`move_marks`](ChunkList::move_marks) | The same |
//! | Know the line, pixel or quantity at an element, or find the element at one | [`sum_before`](MeasuredList::sum_before), [`seek`](MeasuredList::seek), [`seek_in`](MeasuredList::seek_in), [`rseek_in`](MeasuredList::rseek_in) | Only it has these. O(log *n*). |
//! | Go round the circle | [`next`](ChunkList::next), [`prev`](ChunkList::prev), [`advance`](ChunkList::advance), [`rotate_to`](ChunkList::rotate_to), [`rotate_left`](ChunkList::rotate_left) | Steps are the same. `rotate_to` measures its shorter side. It lacks `rotate_left`. |
//! | Walk and edit in one go | [`cursor_mut`](ChunkList::cursor_mut) | Only through `edit` |
//! | Iterate | [`iter`](ChunkList::iter), [`range`](ChunkList::range), [`iter_from`](ChunkList::iter_from), [`cursors_from`](ChunkList::cursors_from), [`chunks`](ChunkList::chunks) | The same |
//! | Change elements in place | [`iter_mut`](ChunkList::iter_mut), [`range_mut`](ChunkList::range_mut), [`get_pair_mut`](ChunkList::get_pair_mut) | It lacks these. Use [`update`](MeasuredList::update), [`update_at`](MeasuredList::update_at) or [`update_range`](MeasuredList::update_range). |
//! | Remove many | [`erase_range`](ChunkList::erase_range), [`drain`](ChunkList::drain), [`truncate`](ChunkList::truncate), [`retain`](ChunkList::retain), [`extract_if`](ChunkList::extract_if) | `truncate` and `replace_range` add O(log *n*). The rest only through `edit`. |
//! | Reorder, keeping marks | [`swap`](ChunkList::swap), [`move_before`](ChunkList::move_before), [`move_range`](ChunkList::move_range), [`reverse_range`](ChunkList::reverse_range), [`sort`](ChunkList::sort) | Adds O(log *n*), and measures what moves. `sort` only through `edit`. |
//! | Search a sorted list | [`binary_search`](ChunkList::binary_search), [`binary_search_by_key`](ChunkList::binary_search_by_key), [`partition_point`](ChunkList::partition_point) | The same |
//! | Split, join or copy | [`split_to`](ChunkList::split_to), [`split_off`](ChunkList::split_off), [`split_range`](ChunkList::split_range), [`append`](ChunkList::append), [`splice_before`](ChunkList::splice_before), `clone` | Adds O(log *n*), and measures what moves or is copied. |
//! | Give memory back | [`compact`](ChunkList::compact) | Only through `edit` |
//!
//! [`edit`](MeasuredList::edit) allows any edit of a `MeasuredList`, and then measures all of it
//! again in O(*n*). [Costs](#costs) explains the letters.
//!
//! # Three kinds of position
//!
//! | | Borrows the list | After an edit | Use it to |
//! | --- | --- | --- | --- |
//! | [`Cursor`] | no | is stale if its chunk was edited | name a place for a call, or keep your place between your own edits |
//! | [`CursorMut`] | yes | stays on its element | walk and edit with no errors to handle |
//! | [`Mark`] | no | follows its element | remember elements while others come and go |
//!
//! A cursor or mark reaches its own element or gives an [`Error`]. It never reaches another.
//!
//! **The list is a circle, so a loop that waits for `end()` never ends.** The element after the
//! last is the first. [`end()`](ChunkList::end) is the *seam* between them: you can insert there or
//! finish a range there, but no step lands on it. For one lap, use [`iter`](ChunkList::iter) or
//! [`iter_from`](ChunkList::iter_from), or count [`len()`](ChunkList::len) steps.
//!
//! # Ranges
//!
//! A range of cursors, `from..to`, is half-open and runs forward, with `end()` counting as index
//! `len()`. If `to` stands before `from`, it crosses the seam. `from == to` is empty, and `begin()`
//! to `end()` is everything. A range of indices never crosses the seam.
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
//!         self.tasks.move_mark(self.current, self.tasks.next(at)?)?;
//!         Ok(self.tasks[at])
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
//! let mut by_age = ChunkList::new();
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
//! - **`Vec`**, if you mostly read by index or need a slice, or if the collection stays under a few
//!   thousand elements. It also suits millions of tiny lists: one of four `u32` takes 440 bytes
//!   here on a 64-bit target, its own struct included.
//! - **`VecDeque`**, if you edit only at the ends, or keep many short queues.
//! - **A rope**, such as `crop`, for plain text with no anchors. It takes less memory, and its
//!   snapshots share their text, where `clone` copies every element.
//! - **`dlv-list`**, if you keep a handle to every element and seldom iterate, as a busy LRU cache
//!   does. Its handles are free, while marks cost time and memory.
//!
//! Unlike std's collections, a list [must be dropped](ChunkList#elements-that-borrow) before any
//! data that its elements borrow.
//!
//! # Costs
//!
//! Costs are given for *n* elements in *k* chunks of at most *C* each. In a packed list *k* is
//! *n* / *C*. "The peak *k*" is the most chunks held since the last [`clear`](ChunkList::clear) or
//! [`compact`](ChunkList::compact). Editing a chunk that has marks [costs more](Mark#cost). Each
//! O(log *k*) of an edit is amortized, since the index over the chunks is now and then rebuilt.
//!
//! # Features
//!
//! | Feature | Default | Adds |
//! | --- | --- | --- |
//! | `std` | on | Bags that seed themselves. Without it the crate is `no_std`, and needs `alloc`. |
//! | `cli` | on | The `Proj2`, `deckwars` and `chunk-list` commands and their dependencies. Implies `std`. |
//! | `serde` | off | `Serialize` and `Deserialize`: either list as a plain sequence, and a bag with its generator. |
//!
//! The target must have atomic compare-and-swap, which ARMv6-M and RISC-V without the A extension
//! lack.

#![cfg_attr(not(feature = "std"), no_std)]
#![forbid(unsafe_code)]

extern crate alloc;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod counter;
mod facade;
#[cfg(feature = "cli")]
mod games;
mod invariant;
mod list;
mod measured;
mod random;
mod work;

pub use facade::GrabBag;
pub use list::{
    Chunk, ChunkList, Chunks, Cursor, CursorMut, Cursors, Drain, Error, ExtractIf, InsertError,
    IntoIter, Iter, IterMut, Mark, Marks, Slices,
};
pub use measured::{Measure, MeasuredList};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;

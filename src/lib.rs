//! An unrolled linked list with stable handles and prefix sums, and no unsafe code.
//!
//! ```
//! use chunk_list::ChunkList;
//!
//! let mut fruit = ChunkList::from(["pear", "fig", "plum"]);
//! let pear = fruit.mark(0)?; // a stable handle
//! fruit.insert(pear, "apple")?;
//! fruit.sort();
//! assert_eq!((fruit[pear], fruit.index_of(pear)?), ("pear", 2));
//!
//! fruit.erase(pear)?;
//! assert!(fruit.get(pear).is_err()); // never another element
//! # Ok::<(), chunk_list::Error>(())
//! ```
//!
//! [`ChunkList`] is the list. [`MeasuredList`] adds prefix sums, such as lines, pixels or quantities.
//! [`GrabBag`] gives its items back in random order. The repository's `docs/performance.md` says when
//! another collection is the better choice.
//!
//! # Positions
//!
//! The list stores its elements in small arrays, called *chunks*. An edit shifts elements only within
//! its own chunk. A method that takes a [`Position`] takes any of these:
//!
//! | | After an edit | Use it to |
//! | --- | --- | --- |
//! | An index | names whichever element is there now | count from the front |
//! | A [`Cursor`] | is invalidated if its chunk was edited | go on from where a call left off |
//! | A [`Mark`], which is a stable handle | follows its element, into clones and other lists too | remember an element while others come and go |
//! | [`End`] | is still the end | name the end of a list without borrowing it |
//!
//! These docs call an invalidated cursor or mark *stale*. Using one gives [`Error::Stale`], and never
//! another element. A [`CursorMut`] borrows the list instead, to walk and edit with no errors to handle.
//!
//! The list is circular, and [`end()`](ChunkList::end) is the *seam* between its last element and its
//! first. You can insert there, or finish a range there. Before you loop up to it, see
//! [`next`](ChunkList::next).
//!
//! # Finding a method
//!
//! | To | Use |
//! | --- | --- |
//! | Add and remove at the ends | [`push_back`](ChunkList::push_back), [`pop_front`](ChunkList::pop_front), [`pop_front_if`](ChunkList::pop_front_if) and their mirrors; [`resize`](ChunkList::resize) |
//! | Read or edit at a [position](#positions) | [`get`](ChunkList::get), [`insert`](ChunkList::insert), [`insert_after`](ChunkList::insert_after), [`insert_many`](ChunkList::insert_many), [`erase`](ChunkList::erase) |
//! | Read or edit by index, as on a `VecDeque` | `list[i]`, [`get_at`](ChunkList::get_at), [`insert_at`](ChunkList::insert_at), [`remove_at`](ChunkList::remove_at), [`replace_range`](ChunkList::replace_range) |
//! | Keep hold of an element through edits | [`mark`](ChunkList::mark) or [`insert_marked`](ChunkList::insert_marked), then `list[mark]` and [`index_of`](ChunkList::index_of) |
//! | Find, move or release the marks | [`mark_at`](ChunkList::mark_at), [`marks_in`](ChunkList::marks_in), [`marks_at`](ChunkList::marks_at), [`move_mark`](ChunkList::move_mark), [`move_marks`](ChunkList::move_marks), [`unmark`](ChunkList::unmark), [`clear_marks`](ChunkList::clear_marks) |
//! | Get a prefix sum, or find the element at one | [`sum_before`](MeasuredList::sum_before), [`seek`](MeasuredList::seek), [`seek_in`](MeasuredList::seek_in), [`rseek_in`](MeasuredList::rseek_in) |
//! | Step along a line, or around the circle | [`after`](ChunkList::after), [`before`](ChunkList::before); [`next`](ChunkList::next), [`prev`](ChunkList::prev), [`advance`](ChunkList::advance), [`rotate_to`](ChunkList::rotate_to) |
//! | Walk and edit in one go | [`cursor_mut`](ChunkList::cursor_mut) |
//! | Iterate | [`iter`](ChunkList::iter), [`range`](ChunkList::range), [`iter_from`](ChunkList::iter_from), [`cursors_from`](ChunkList::cursors_from), [`slices`](ChunkList::slices), [`chunks`](ChunkList::chunks) |
//! | Change elements in place | [`get_mut`](ChunkList::get_mut), [`iter_mut`](ChunkList::iter_mut), [`range_mut`](ChunkList::range_mut); with sums, [`update`](MeasuredList::update) and [`edit`](MeasuredList::edit) |
//! | Remove many | [`erase_range`](ChunkList::erase_range), [`drain`](ChunkList::drain), [`truncate`](ChunkList::truncate), [`retain`](ChunkList::retain), [`extract_if`](ChunkList::extract_if) |
//! | Reorder | [`swap`](ChunkList::swap), [`move_before`](ChunkList::move_before), [`move_range`](ChunkList::move_range), [`reverse_range`](ChunkList::reverse_range), [`sort`](ChunkList::sort) |
//! | Search | [`find`](ChunkList::find), [`binary_search`](ChunkList::binary_search), [`partition_point`](ChunkList::partition_point) |
//! | Move to another list | [`move_to`](ChunkList::move_to), [`move_range_to`](ChunkList::move_range_to); to a new one, [`split_range`](ChunkList::split_range) |
//! | Split, join or copy | [`split_to`](ChunkList::split_to), [`split_off`](ChunkList::split_off), [`append`](ChunkList::append), [`splice_before`](ChunkList::splice_before), `clone` |
//! | Give memory back | [`compact`](ChunkList::compact) |
//!
//! # Ranges
//!
//! A range of positions, `from..to`, has the element at `from` and stops before `to`. Here `end()`
//! counts as the index `len()`. To include the element at `last`, end the range at `after(last)`.
//!
//! A *bad range* has a [bad position](Position#errors) at either end, or gives [`Error::Backward`]
//! because `to` comes before `from`. To cross the seam on purpose, pass [`Around(to)`](Around).
//! If `from` and `to` are the same place, the range is empty, with `Around` or without. It never
//! means the whole list.
//!
//! # Walking by handle
//!
//! Start from a mark, and then stay on cursors. A step from a cursor is cheap, but finding an element's
//! mark searches the marks of its chunk. So call [`mark_at`](ChunkList::mark_at) only for a handle to
//! keep. Do not call `mark` at each step, which would add a new mark every time.
//!
//! ```
//! use chunk_list::{ChunkList, End, Error, Mark};
//!
//! /// The mark of the nearest label before an instruction.
//! fn label_before(code: &ChunkList<&str>, instruction: Mark) -> Result<Option<Mark>, Error> {
//!     let mut cursor = code.locate(instruction)?;
//!     while let Some(earlier) = code.before(cursor)? {
//!         if code[earlier].ends_with(':') {
//!             return code.mark_at(earlier);
//!         }
//!         cursor = earlier;
//!     }
//!     Ok(None)
//! }
//!
//! let mut code = ChunkList::new();
//! let label = code.insert_marked(End, "top:")?;
//! code.extend(["load", "add"]);
//! let jump = code.insert_marked(End, "jump")?;
//! assert_eq!(label_before(&code, jump)?, Some(label));
//! assert_eq!(label_before(&code, label)?, None);
//! # Ok::<(), Error>(())
//! ```
//!
//! To walk forward, step with [`after`](ChunkList::after) until you reach `end()`.
//!
//! # A round-robin scheduler
//!
//! The current task is stored beside the list. It is a mark, so it stays valid when other tasks
//! arrive.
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
//!         self.tasks.insert(self.current, task)?;
//!         Ok(())
//!     }
//!
//!     /// Returns the current task and moves on.
//!     fn run(&mut self) -> Result<&'static str, Error> {
//!         let task = self.tasks[self.current];
//!         self.tasks.move_mark(self.current, self.tasks.next(self.current)?)?;
//!         Ok(task)
//!     }
//!
//!     /// Removes the current task, which must not be the only one.
//!     fn finish(&mut self) -> Result<(), Error> {
//!         let (_, next) = self.tasks.erase(self.current)?;
//!         self.current = self.tasks.mark(next)?;
//!         Ok(())
//!     }
//! }
//!
//! let mut tasks = ChunkList::from(["mail", "build", "backup"]);
//! let current = tasks.mark(0)?;
//! let mut scheduler = Scheduler { tasks, current };
//! assert_eq!(scheduler.run()?, "mail");
//! scheduler.join("index")?;
//! scheduler.finish()?;
//! assert_eq!([scheduler.run()?, scheduler.run()?, scheduler.run()?], ["backup", "mail", "index"]);
//! # Ok::<(), Error>(())
//! ```
//!
//! # Attaching data to a mark
//!
//! A mark holds no data, but it can be the key of a side table, such as a `HashMap`. Remove an
//! element's entries before you erase it, since its marks are gone afterwards.
//!
//! If many references lead to one element, as a spreadsheet's formulas do, let them share one mark.
//! Every edit scans the marks of its chunk, so a mark for each reference would slow edits down. Count
//! the references in the table, and [`unmark`](ChunkList::unmark) when the last one goes. Use separate
//! marks only for references that move separately, such as two carets.
//!
//! ```
//! use chunk_list::{ChunkList, Mark};
//! use std::collections::HashMap;
//!
//! let mut rows = ChunkList::from([120, 80, 45]);
//! let mut readers: HashMap<Mark, Vec<&str>> = HashMap::new();
//! for (formula, row) in [("total", 1), ("tax", 1), ("tip", 2)] {
//!     let mark = match rows.mark_at(row)? {
//!         Some(shared) => shared,
//!         None => rows.mark(row)?,
//!     };
//!     readers.entry(mark).or_default().push(formula);
//! }
//!
//! let broken: Vec<_> = rows.marks_at(1)?.filter_map(|mark| readers.remove(&mark)).collect();
//! rows.erase(1)?;
//! assert_eq!(broken, [["total", "tax"]]);
//! # Ok::<(), chunk_list::Error>(())
//! ```
//!
//! # A list kept in order
//!
//! A leaderboard inserts each score where [`partition_point`](ChunkList::partition_point) says. A
//! player's mark then gives their rank, with no need to know their score or to search for it.
//!
//! ```
//! use chunk_list::{ChunkList, Error};
//!
//! let mut board = ChunkList::new();
//! let mut enter = |score: u32| {
//!     // The highest score is first, and a tie goes to whoever came earlier.
//!     let index = board.partition_point(|&other| other >= score);
//!     board.insert_marked(index, score)
//! };
//! let ada = enter(70)?;
//! let bo = enter(95)?;
//! let cy = enter(70)?;
//! assert_eq!([ada, bo, cy].map(|player| board.index_of(player)), [Ok(1), Ok(0), Ok(2)]);
//! # Ok::<(), Error>(())
//! ```
//!
//! # One list or many
//!
//! Suppose that groups trade elements, as the columns of a kanban board trade cards. You can keep all
//! the groups in one [`MeasuredList`], and start each with a *fence*: an element such as a heading. A
//! sum that counts the fences then finds any mark's group in O(log *n*). Short groups also take less
//! memory this way, since they share chunks and tables. It may be slower, though, because every edit
//! updates the sums. The repository's `docs/examples/board.rs` is such a board.
//!
//! Keep a list for each group if the groups have different owners or threads, or if they are long and
//! you join them whole. [`move_to`](ChunkList::move_to) carries marks between the lists. To learn
//! which list has a mark, you must then ask each one, or keep a record.
//!
//! # Costs
//!
//! Costs are given for *n* elements in *k* chunks of at most *C* each. In a packed list *k* is
//! *n* / *C*. Editing a chunk that has marks [costs more](Mark#cost).
//!
//! A few costs name "the peak *k*". That is the most chunks that the list has held since its last
//! [`clear`](ChunkList::clear) or [`compact`](ChunkList::compact), since its table of chunks stays
//! that large. A list that is split off or joined to can inherit a high peak, but only
//! [in proportion to its marks](ChunkList#splitting-and-joining).
//!
//! Each O(log *k*) of an edit is amortized, since the index over the chunks is now and then rebuilt.
//! A table that is full must also grow. When the table of marks grows at a million marks, that one call
//! takes 8 to 20 ms.
//!
//! Running out of memory aborts the process, and there is no `try_reserve`. Unlike std's collections, a
//! list [must be dropped](ChunkList#elements-that-borrow) before any data that its elements borrow. Box
//! [elements of over about 32 KiB](ChunkList#large-elements).
//!
//! # Features
//!
//! | Feature | Default | Adds |
//! | --- | --- | --- |
//! | `std` | on | Bags that seed themselves. Without it the crate is `no_std`, and needs `alloc`. |
//! | `cli` | on | The `Proj2`, `deckwars` and `chunk-list` commands and their dependencies. Implies `std`. |
//! | `grade` | on | The `Proj2-grade` command, and `nix` where that runs. Implies `cli`. |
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
    Around, Chunk, ChunkList, Chunks, Cursor, CursorMut, Cursors, Drain, End, Error, ExtractIf,
    InsertError, IntoIter, Iter, IterMut, Mark, Marks, Position, RangeEnd, Slices,
};
pub use measured::{Measure, MeasuredList};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;

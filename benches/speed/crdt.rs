//! A sequence CRDT on the editing history, against generic-btree.
//!
//! Every typed character has an id, and an element is a *run* of characters whose ids follow one
//! another. A deleted run stays, flagged. One replica types the history and another receives it.

use std::collections::BTreeMap;

use chunk_list::{End, Mark, Measure, MeasuredList};
use generic_btree::LeafIndex;

use crate::common::leaf_tree::{LeafTree, Weight, Weighted};
use crate::common::{Weighed, mix};
use crate::race::{self, Finish, Race, timed};
use crate::text::History;

/// The author, and how many characters they had typed before.
type Id = (u32, u32);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Run {
    id: Id,
    len: u32,
    is_deleted: bool,
}

/// It stands before the text, so that every insert comes after some character.
const START: Run = Run { id: (0, 0), len: 1, is_deleted: false };

impl Run {
    fn id_at(&self, offset: u32) -> Id {
        (self.id.0, self.id.1 + offset)
    }

    fn part(&self, start: u32, end: u32) -> Option<Self> {
        (start < end).then(|| Self { id: self.id_at(start), len: end - start, ..*self })
    }
}

impl Weighted for Run {
    #[inline]
    fn weight(&self) -> u64 {
        if self.is_deleted { 0 } else { self.len.into() }
    }
}

impl Measure<Run> for Weighed {
    type Sum = usize;

    #[inline]
    fn of(run: &Run) -> usize {
        run.weight() as usize
    }
}

/// What one replica tells another about the character with this id.
#[derive(Clone, Copy)]
enum Change {
    InsertAfter(Run),
    /// So many characters from it on, all in one run.
    Delete(u32),
}

trait Runs: Sized + 'static {
    const NAME: &str;
    /// It lasts through edits, where a `Place` lasts until the next.
    type Handle: Copy;
    type Place: Copy;

    fn new() -> (Self, Self::Handle);
    fn get(&self, place: Self::Place) -> Run;
    fn all(&self) -> impl Iterator<Item = &Run>;
    /// The run with the visible character at `position`, and the position at which it starts.
    fn find(&self, position: usize) -> (Self::Place, usize);
    fn locate(&self, handle: Self::Handle) -> (Self::Place, usize);
    /// Changes a run to `first`, if given, and puts `rest` after it. Tells `added` of those.
    fn rewrite(
        &mut self,
        place: Self::Place,
        first: Option<Run>,
        rest: [Option<Run>; 2],
        added: impl FnMut(Id, Self::Handle),
    );
}

impl Runs for MeasuredList<Run, Weighed> {
    const NAME: &str = "MeasuredList";
    type Handle = Mark;
    type Place = usize;

    fn new() -> (Self, Mark) {
        let mut list = Self::default();
        let start = list.insert_marked(End, START).unwrap();
        (list, start)
    }

    fn get(&self, index: usize) -> Run {
        self[index]
    }

    fn all(&self) -> impl Iterator<Item = &Run> {
        self.iter()
    }

    fn find(&self, position: usize) -> (usize, usize) {
        self.seek(|&end| end > position).unwrap()
    }

    fn locate(&self, mark: Mark) -> (usize, usize) {
        let index = self.index_of(mark).unwrap();
        (index, self.sum(..index))
    }

    fn rewrite(
        &mut self,
        index: usize,
        first: Option<Run>,
        rest: [Option<Run>; 2],
        mut added: impl FnMut(Id, Mark),
    ) {
        if let Some(first) = first {
            self.update_at(index, |run| *run = first);
        }
        for (index, run) in (index + 1..).zip(rest.into_iter().flatten()) {
            added(run.id, self.insert_marked(index, run).unwrap());
        }
    }
}

/// generic-btree splits a leaf in one call, or else by a change and inserts that add differences.
struct Theirs<const IN_ONE_CALL: bool>(LeafTree<Weight, Run>);

impl<const IN_ONE_CALL: bool> Runs for Theirs<IN_ONE_CALL> {
    const NAME: &str =
        if IN_ONE_CALL { "generic-btree (`update_leaf`)" } else { "generic-btree (differences)" };
    type Handle = LeafIndex;
    type Place = LeafIndex;

    fn new() -> (Self, LeafIndex) {
        let (tree, leaves) = LeafTree::collected([START].into_iter());
        (Self(tree), leaves[0])
    }

    fn get(&self, leaf: LeafIndex) -> Run {
        *self.0.get(leaf)
    }

    fn all(&self) -> impl Iterator<Item = &Run> {
        self.0.values()
    }

    fn find(&self, position: usize) -> (LeafIndex, usize) {
        let (leaf, Weight(start)) = self.0.seek(position as u64);
        (leaf, start as usize)
    }

    fn locate(&self, leaf: LeafIndex) -> (LeafIndex, usize) {
        (leaf, self.0.sum_before(leaf).0 as usize)
    }

    fn rewrite(
        &mut self,
        mut leaf: LeafIndex,
        first: Option<Run>,
        rest: [Option<Run>; 2],
        mut added: impl FnMut(Id, LeafIndex),
    ) {
        let runs = rest.into_iter().flatten();
        if let Some(first) = first.filter(|_| IN_ONE_CALL && rest[0].is_some()) {
            let leaves = self.0.split(leaf, first, rest);
            return runs.zip(leaves).for_each(|(run, leaf)| added(run.id, leaf));
        }
        if let Some(first) = first {
            self.0.update(leaf, |run| *run = first);
        }
        for run in runs {
            leaf = self.0.insert_after(leaf, run);
            added(run.id, leaf);
        }
    }
}

struct Replica<R: Runs> {
    runs: R,
    /// By the id of each run's first character.
    handles: BTreeMap<Id, R::Handle>,
}

impl<R: Runs> Replica<R> {
    fn new() -> Self {
        let (runs, start) = R::new();
        Self { runs, handles: [(START.id, start)].into() }
    }

    /// Splits, extends or flags the run at `place`, for a change at its character `offset`.
    fn apply(&mut self, place: R::Place, run: Run, offset: u32, change: Change) {
        let (first, rest) = match change {
            Change::InsertAfter(new) if new.id == run.id_at(run.len) && offset + 1 == run.len => {
                (Run { len: run.len + new.len, ..run }, [None; 2])
            }
            Change::InsertAfter(new) => {
                (Run { len: offset + 1, ..run }, [Some(new), run.part(offset + 1, run.len)])
            }
            Change::Delete(len) => {
                let gone = Run { id: run.id_at(offset), len, is_deleted: true };
                let after = run.part(offset + len, run.len);
                run.part(0, offset)
                    .map_or((gone, [after, None]), |kept| (kept, [Some(gone), after]))
            }
        };
        let first = Some(first).filter(|&first| first != run);
        self.runs.rewrite(place, first, rest, |id, handle| _ = self.handles.insert(id, handle));
    }

    /// Makes the history's edits, and gives each change to `send`.
    fn type_in(&mut self, history: &History, mut send: impl FnMut(Id, Change)) {
        let mut edit = |position: usize, change: &mut dyn FnMut(u32) -> Change| {
            let (place, start) = self.runs.find(position);
            let (run, offset) = (self.runs.get(place), (position - start) as u32);
            let change = change(run.len - offset);
            self.apply(place, run, offset, change);
            send(run.id_at(offset), change);
        };
        let start = [(0..0, history.start.chars().count())];
        let patches = history.edits.iter().map(|edit| (edit.chars.clone(), edit.letters.len()));
        let mut typed = 0;
        for (range, len) in start.into_iter().chain(patches) {
            let (mut doomed, len) = (range.len() as u32, len as u32);
            while doomed > 0 {
                edit(range.start + 1, &mut |left_in_run| {
                    let len = doomed.min(left_in_run);
                    doomed -= len;
                    Change::Delete(len)
                });
            }
            if len > 0 {
                let new = Run { id: (1, typed), len, is_deleted: false };
                edit(range.start, &mut |_| Change::InsertAfter(new));
                typed += len;
            }
        }
    }

    /// Makes another replica's change, and returns its position for the editor to show.
    fn receive(&mut self, id: Id, change: Change) -> usize {
        let (_, &handle) = self.handles.range(..=id).next_back().unwrap();
        let (place, start) = self.runs.locate(handle);
        let run = self.runs.get(place);
        self.apply(place, run, id.1 - run.id.1, change);
        start + (id.1 - run.id.1) as usize
    }

    fn checksum(&self) -> u64 {
        self.runs.all().fold(0, |checksum, run| mix(mix(checksum, run.id.1.into()), run.weight()))
    }
}

fn typing<'a, R: Runs>(race: &mut Race<'a>, history: &'a History) {
    race.enter(R::NAME, move || {
        let (mut replica, mut sent) = (Replica::<R>::new(), 0);
        let (time, _) =
            timed(|| replica.type_in(history, |id, _| sent = mix(sent, id.1.into())), |()| 0);
        (time, mix(sent, replica.checksum()))
    });
}

fn receiving<'a, R: Runs>(race: &mut Race<'a>, changes: &'a [(Id, Change)]) {
    race.enter(R::NAME, move || {
        let mut replica = Replica::<R>::new();
        let receive = |checksum, &(id, change)| mix(checksum, replica.receive(id, change) as u64);
        let (time, positions) = timed(|| changes.iter().fold(0, receive), u64::from);
        (time, mix(positions, replica.checksum()))
    });
}

pub fn races(history: &History) -> Vec<Finish> {
    type Ours = MeasuredList<Run, Weighed>;
    let mut changes = Vec::new();
    Replica::<Ours>::new().type_in(history, |id, change| changes.push((id, change)));
    let (source, count) = (history.source, changes.len() as u64);
    let typed = race::run(&format!("CRDT: typing, {source}"), count, |race| {
        typing::<Ours>(race, history);
        typing::<Theirs<false>>(race, history);
        typing::<Theirs<true>>(race, history);
    });
    let received = race::run(&format!("CRDT: receiving, {source}"), count, |race| {
        receiving::<Ours>(race, &changes);
        receiving::<Theirs<false>>(race, &changes);
        receiving::<Theirs<true>>(race, &changes);
    });
    [typed, received].into_iter().flatten().map(Finish::all_marked).collect()
}

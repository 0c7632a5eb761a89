//! Everyday calls against `VecDeque`, and `LinkedList` where it has the call. One body serves all.

use std::collections::{LinkedList, VecDeque};
use std::hint::black_box;
use std::ops::RangeFull;

use chunk_list::ChunkList;

use crate::common::{Random, mix};
use crate::race::{self, Finish, Lap, STEPS, timed};
use crate::report::{figure, nanos_of};

const LENGTHS: [usize; 3] = [10, 1000, 1_000_000];

trait Item: Copy + 'static {
    fn new(number: usize) -> Self;
    fn key(&self) -> u64;
    fn bump(&mut self);
}

macro_rules! item {
    ($type:ty, |$number:ident| $new:expr $(, $field:tt)?) => {
        impl Item for $type {
            fn new($number: usize) -> Self {
                $new
            }

            fn key(&self) -> u64 {
                (*self)$($field)?.into()
            }

            fn bump(&mut self) {
                (*self)$($field)? = (*self)$($field)?.wrapping_add(1);
            }
        }
    };
}
item!(u8, |number| number as u8 % 128);
item!(u64, |number| number as u64 % 128);
item!([u64; 8], |number| [number as u64 % 128; 8], [0]);

trait DrainFront<T> {
    fn drain_front(&mut self, count: usize) -> impl Iterator<Item = T>;
}

trait Slices<T> {
    fn slices(&self, all: RangeFull) -> std::array::IntoIter<&[T], 2>;
}

impl<T> Slices<T> for VecDeque<T> {
    fn slices(&self, _: RangeFull) -> std::array::IntoIter<&[T], 2> {
        <[_; 2]>::from(self.as_slices()).into_iter()
    }
}

impl<T> DrainFront<T> for VecDeque<T> {
    fn drain_front(&mut self, count: usize) -> impl Iterator<Item = T> {
        self.drain(..count)
    }
}

impl<T> DrainFront<T> for ChunkList<T> {
    fn drain_front(&mut self, count: usize) -> impl Iterator<Item = T> {
        self.drain(0, count).unwrap()
    }
}

/// Laps of `calls` calls, each given two random indices. The list is opaque to the compiler at each
/// call, so that it cannot merge calls or cancel a push against a pop.
fn laps<L>(
    mut list: L,
    [len, calls]: [usize; 2],
    call: impl Fn(&mut L, [usize; 2]) -> u64,
) -> impl FnMut() -> Lap {
    let mut random = Random::new();
    move || {
        let indices = Vec::from_iter((0..calls).map(|_| [(); 2].map(|()| random.below(len))));
        let step = |checksum, &at| mix(checksum, call(black_box(&mut list), at));
        timed(|| indices.iter().fold(0, step), u64::from)
    }
}

/// The races of one call, on elements of the type `T`. `$len` turns a column's length into the
/// list's, or leaves the column out. A `pass` visits every element, so a lap has fewer of them.
macro_rules! row {
    ($name:literal, $len:expr, $is_pass:expr, [$($peer:ident),+], |$list:ident, $at:pat_param| $call:expr) => {
        ($name, LENGTHS.map(|column| {
            let len: usize = Option::from($len(column))?;
            let calls = if $is_pass { (10_000 / len).max(1) } else { STEPS as usize };
            let name = format!("Everyday: {}, {column} of {} bytes", $name, size_of::<T>());
            race::run(&name, calls as u64, |race| {
                row!(race, ChunkList, len, calls, |$list, $at| $call);
                $(row!(race, $peer, len, calls, |$list, $at| $call);)+
            })
        }))
    };
    ($race:ident, $type:ident, $len:ident, $calls:ident, |$list:ident, $at:pat_param| $call:expr) => {{
        // With a little room to spare, the `VecDeque` never has to grow into fresh pages.
        let mut list = $type::from_iter((0..$len + 4).map(T::new));
        (0..4).for_each(|_| _ = list.pop_back());
        $race.enter(stringify!($type), laps(list, [$len, $calls], |$list, $at| $call))
    }};
}

/// A call, and how it finished at each length.
type Row = (&'static str, [Option<Finish>; LENGTHS.len()]);

#[rustfmt::skip]
fn rows<T: Item>() -> [Row; 13] {
    let (any, short) = (|len| len, |len| (len == 10).then_some(len));
    let none = |len| (len == 10).then_some(0);
    let whole_chunks = |len: usize| len.next_multiple_of(ChunkList::<T>::new().chunk_size());
    [
        row!("`rotate_left(1)`", any, false, [VecDeque], |list, _| {
            list.rotate_left(1);
            list.len() as u64
        }),
        row!("`rotate_right(3)`", any, false, [VecDeque], |list, _| {
            list.rotate_right(3);
            list.len() as u64
        }),
        row!("Push and pop, on an empty list", none, false, [VecDeque, LinkedList], |list, [i, _]| {
            list.push_back(T::new(i));
            black_box(&mut *list).pop_back().unwrap().key()
        }),
        row!("Push and pop, on a full chunk", whole_chunks, false, [VecDeque, LinkedList], |list, [i, _]| {
            list.push_back(T::new(i));
            black_box(&mut *list).pop_back().unwrap().key()
        }),
        row!("`swap` at random", any, false, [VecDeque], |list, [i, j]| {
            #[allow(clippy::let_unit_value, reason = "ours gives a `Result`")]
            let _ = list.swap(i, j);
            list.len() as u64
        }),
        row!("`list[i]` at random", any, false, [VecDeque], |list, [i, _]| list[i].key()),
        row!("`list[i]` in order", any, true, [VecDeque], |list, _| {
            (0..list.len()).fold(0, |checksum, i| mix(checksum, list[i].key()))
        }),
        row!("`for` over `iter_mut`", any, true, [VecDeque, LinkedList], |list, _| {
            for item in list.iter_mut() {
                item.bump();
            }
            list.len() as u64
        }),
        row!("`range_mut` of 5", any, false, [VecDeque], |list, [i, _]| {
            let start = i.min(list.len() - 5);
            list.range_mut(start..start + 5).for_each(T::bump);
            list.len() as u64
        }),
        row!("`iter().find`, with no match", any, true, [VecDeque, LinkedList], |list, _| {
            list.iter().find(|item| item.key() == 200).map_or(0, T::key)
        }),
        row!("`clear` and `extend`", short, false, [VecDeque, LinkedList], |list, [i, _]| {
            let len = list.len();
            list.clear();
            list.extend((i..i + len).map(T::new));
            list.len() as u64
        }),
        row!("`extend` by 4, `drain` 4", any, false, [VecDeque], |list, [i, _]| {
            list.extend((i..i + 4).map(T::new));
            list.drain_front(4).fold(0, |checksum, item| mix(checksum, item.key()))
        }),
        row!("Copy to a `Vec` by `slices`", any, true, [VecDeque], |list, [i, _]| {
            let mut copy = Vec::with_capacity(list.len());
            list.slices(..).for_each(|slice| copy.extend_from_slice(slice));
            black_box(copy)[i].key()
        }),
    ]
}

/// Our time over a peer's.
fn ratio(finish: &Option<Finish>, peer: &str) -> Option<f64> {
    let finish = finish.as_ref()?;
    Some(finish.ours / nanos_of(finish, peer)?)
}

pub fn table() -> String {
    let mut table = String::from("| Call | 10 | 1k | 1M | Over `LinkedList` |\n");
    table += "| --- | --: | --: | --: | --: |\n";
    let by_type = [rows::<u8>(), rows::<u64>(), rows::<[u64; 8]>()];
    for (nth, (name, _)) in by_type[0].iter().enumerate() {
        let over = |peer, column: usize| {
            by_type.iter().filter_map(move |rows| ratio(&rows[nth].1[column], peer))
        };
        let cell = |column| Vec::from_iter(over("VecDeque", column).map(figure)).join(", ");
        let linked = (0..LENGTHS.len()).flat_map(|column| over("LinkedList", column));
        let ends = [f64::min, f64::max].map(|pick| linked.clone().reduce(pick).map(figure));
        let linked = Vec::from_iter(ends.into_iter().flatten()).join(" to ");
        table += &format!("| {name} | {} | {linked} |\n", [0, 1, 2].map(cell).join(" | "));
    }
    table
}

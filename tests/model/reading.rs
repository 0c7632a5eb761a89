//! The operations that only read: iterators, views and comparisons.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::ops::Range;

use chunk_list::{Chunk, ChunkList};

use super::op::{Finish, Walk};
use super::shadowed::{Census, Item, Shadowed, Value};

/// Uses up an iterator from both ends, beside one over the values that it should give.
pub fn walk<I, V>(mut actual: I, expected: &[V], plan: Walk, mut read: impl FnMut(I::Item) -> V)
where
    I: DoubleEndedIterator + ExactSizeIterator,
    V: PartialEq + Debug,
{
    let mut expected = expected.iter();
    for step in 0..plan.steps % 32 {
        let (n, jumps) = (usize::from(plan.stride / 2), plan.stride % 2 == 0 && step % 2 == 1);
        let (item, value) = match (plan.ends >> (step % 8) & 1, jumps) {
            (0, false) => (actual.next(), expected.next()),
            (_, false) => (actual.next_back(), expected.next_back()),
            (0, true) => (actual.nth(n), expected.nth(n)),
            (_, true) => (actual.nth_back(n), expected.nth_back(n)),
        };
        assert_eq!(item.map(&mut read).as_ref(), value);
        assert_eq!(actual.size_hint(), expected.size_hint());
    }
    assert_eq!(actual.len(), expected.len());
    match plan.finish {
        Finish::Fold => actual.fold((), |(), item| assert_eq!(Some(&read(item)), expected.next())),
        Finish::FoldBack => {
            actual.rfold((), |(), item| assert_eq!(Some(&read(item)), expected.next_back()));
        }
        Finish::Position(nth) => {
            let wanted = expected.as_slice().get(usize::from(nth));
            let position = expected.position(|value| Some(value) == wanted);
            assert_eq!(actual.position(|item| Some(&read(item)) == wanted), position);
            assert_eq!(actual.len(), expected.len());
            assert_eq!(actual.next().map(read).as_ref(), expected.next());
            return;
        }
        Finish::Search(nth, way) => {
            let wanted = expected.as_slice().get(usize::from(nth % 32));
            let mut is_wanted = |item| Some(&read(item)) == wanted;
            // These two lend each item, so it is known by its turn.
            let mut is_nth = (0..).map(|turn| turn == nth % 32);
            let found = match way % 5 {
                0 => actual.any(is_wanted),
                1 => !actual.all(|item| !is_wanted(item)),
                2 => actual.find_map(|item| is_wanted(item).then_some(way)) == Some(way),
                3 => actual.find(|_| is_nth.next() == Some(true)).is_some_and(is_wanted),
                _ => {
                    let found = actual.rfind(|_| is_nth.next() == Some(true)).map(&mut read);
                    assert_eq!(found.as_ref(), expected.nth_back(usize::from(nth % 32)));
                    return assert_eq!(actual.len(), expected.len());
                }
            };
            assert_eq!(found, expected.any(|value| Some(value) == wanted));
            return assert_eq!(actual.next().map(read).as_ref(), expected.next());
        }
        Finish::Count => return assert_eq!(actual.count(), expected.count()),
        Finish::Last => return assert_eq!(actual.last().map(read).as_ref(), expected.last()),
        Finish::Drop => return,
    }
    assert_eq!(expected.next(), None);
}

pub fn walk_chunks<C: Census>(Shadowed { list, shadow }: &Shadowed<C>, plan: Walk) {
    let mut values = shadow.values.iter().copied();
    let chunks = shadow.layout.lens().into_iter().map(|len| values.by_ref().take(len).collect());
    walk(list.chunks(), &chunks.collect::<Vec<Vec<Value>>>(), plan, |chunk: Chunk<Item<C>>| {
        let values: Vec<Value> = chunk.slices().flatten().map(|item| item.0).collect();
        assert!(chunk.slices().all(|run| !run.is_empty()));
        assert!(chunk.slices().rev().flat_map(|run| run.iter().rev()).eq(chunk.iter().rev()));
        walk(chunk.into_iter(), &values, plan, |item| item.0);
        values
    });
}

pub fn slices<C: Census>(Shadowed { list, shadow }: &Shadowed<C>, range: Range<usize>, ends: u8) {
    let (mut slices, mut rest) = (list.slices(range.clone()), &shadow.values[range]);
    for from_back in (0..8).cycle().map(|bit| ends >> bit & 1 == 1) {
        let Some(slice) = (if from_back { slices.next_back() } else { slices.next() }) else {
            break;
        };
        let (front, back) =
            rest.split_at(if from_back { rest.len() - slice.len() } else { slice.len() });
        let expected;
        (expected, rest) = if from_back { (back, front) } else { (front, back) };
        assert!(!slice.is_empty() && slice.iter().map(|item| &item.0).eq(expected));
    }
    assert_eq!(rest, []);
}

pub fn find<C: Census>(Shadowed { list, shadow }: &Shadowed<C>, wanted: &Item<C>) {
    assert_eq!(list.contains(wanted), shadow.values.contains(&wanted.0));
    let is_match = |value: &Value| value.id % 7 == wanted.0.id % 7;
    let index = shadow.values.iter().position(is_match);
    assert_eq!(list.find(|item| is_match(&item.0)), index.and_then(|index| list.cursor_at(index)));
}

/// Searches by index, which is an order that any list is sorted in. In runs, neighbours count as equal.
pub fn search<C: Census>(Shadowed { list, shadow }: &Shadowed<C>, n: u16) {
    let (len, n) = (shadow.len(), usize::from(n));
    let indices: HashMap<u32, usize> =
        shadow.values.iter().map(|value| value.id).zip(0..).collect();
    for run in [1, 3, 40, usize::MAX] {
        // Elements stand at the odd numbers, so an even one is missing.
        let numbers = Vec::from_iter((0..len).map(|index| index / run * 2 + 1));
        let number = |item: &Item<C>| numbers[indices[&item.0.id]];
        let wanted = n % (2 * len.div_ceil(run) + 1);
        let index = numbers.partition_point(|&number| number < wanted);
        assert_eq!(list.partition_point(|item| number(item) < wanted), index);
        // Of several matches, the list finds the first.
        let expected = numbers.binary_search(&wanted).map(|_| index);
        assert_eq!(list.binary_search_by(|item| number(item).cmp(&wanted)), expected);
        assert_eq!(list.binary_search_by_key(&wanted, number), expected);
    }
    if let Some(item) = list.get_at(n % (len + 1)).filter(|_| shadow.values.is_sorted()) {
        assert_eq!(list.binary_search(item), Ok(n % (len + 1)));
    }

    // A predicate that does not partition the list, and here does not even keep to its answers.
    let mut answers = (0..16).map(|bit| n >> bit & 1 == 1).cycle();
    assert!(list.partition_point(|_| answers.next() == Some(true)) <= len);
    let found = list.binary_search_by(|_| answers.next().cmp(&answers.next()));
    assert!(found.map_or_else(|index| index <= len, |index| index < len));
}

/// Compares with the other list, with the same elements in other chunks, and with a prefix.
pub fn compare<C: Census>(list: &ChunkList<Item<C>>, other: &ChunkList<Item<C>>) {
    fn hash(value: &impl Hash) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
    }
    let items: Vec<&Item<C>> = list.iter().collect();
    let repacked: ChunkList<Item<C>> = list.iter().cloned().collect();
    let prefix: ChunkList<Item<C>> = list.iter().take(list.len() / 2).cloned().collect();
    for rival in [other, &repacked, &prefix] {
        let rival_items: Vec<&Item<C>> = rival.iter().collect();
        assert_eq!(list == rival, items == rival_items);
        assert_eq!(list.cmp(rival), items.cmp(&rival_items));
        assert_eq!(list.partial_cmp(rival), items.partial_cmp(&rival_items));
        assert_eq!(hash(list) == hash(rival), items == rival_items);
    }
    assert_eq!(format!("{list:?}"), format!("{items:?}"));
}

/// The operations that need plain elements: extending from references, `resize` and serde.
pub fn copy_out(values: &[Value], chunk_size: usize) {
    let ids: Vec<u32> = values.iter().map(|value| value.id).collect();
    let mut list: ChunkList<u32> = ChunkList::with_chunk_size(chunk_size).unwrap();
    list.extend(&ids);
    assert!(list.iter().eq(&ids));
    for len in [ids.len() + 7, ids.len(), ids.len() / 2] {
        let (mut resized, mut expected) = (list.clone(), ids.clone());
        resized.resize(len, 9);
        expected.resize(len, 9);
        assert_eq!(Vec::from(resized), expected);
    }
    #[cfg(feature = "serde")]
    {
        let json = serde_json::to_string(&list).unwrap();
        assert_eq!(json, serde_json::to_string(&ids).unwrap());
        assert_eq!(serde_json::from_str::<ChunkList<u32>>(&json).unwrap(), list);
    }
}

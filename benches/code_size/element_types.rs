//! A program that pushes, inserts, removes, indexes and iterates, for several element types.
//!
//! Variables choose what is compiled: `MANY_TYPES` gives nine types in place of one, and `DEQUE`
//! gives a `VecDeque` in place of our list.

use std::collections::VecDeque;
use std::hint::black_box;

use chunk_list::ChunkList;

const HAS_MANY_TYPES: bool = option_env!("MANY_TYPES").is_some();
const IS_DEQUE: bool = option_env!("DEQUE").is_some();

macro_rules! exercise {
    ($list:expr, $insert:ident, $remove:ident, $value:expr) => {{
        let mut list = $list;
        for _ in 0..black_box(100) {
            list.push_back($value);
            list.push_front($value);
            list.$insert(black_box(1), $value);
            black_box(list.$remove(black_box(2)));
            black_box(&list[black_box(1)]);
        }
        for element in &list {
            black_box(element);
        }
    }};
}

/// The types differ in size, so that the compiler cannot merge their code.
#[inline(never)]
fn use_elements_of<const WORDS: usize>() {
    if IS_DEQUE {
        exercise!(VecDeque::new(), insert, remove, black_box([0_u64; WORDS]));
    } else {
        exercise!(ChunkList::new(), insert_at, remove_at, black_box([0_u64; WORDS]));
    }
}

fn main() {
    use_elements_of::<1>();
    if HAS_MANY_TYPES {
        use_elements_of::<2>();
        use_elements_of::<3>();
        use_elements_of::<4>();
        use_elements_of::<5>();
        use_elements_of::<6>();
        use_elements_of::<7>();
        use_elements_of::<8>();
        use_elements_of::<9>();
    }
}

//! Indices, cursors and marks as arguments, and ranges that run backward.

use chunk_list::{Around, ChunkList, Error};

use crate::support::{CHUNK_SIZES, layout, list_of};

#[test]
fn a_selection_that_was_dragged_leftward_is_refused_by_every_call_on_a_range() {
    for chunk_size in CHUNK_SIZES {
        let mut text = list_of(chunk_size, "hello world".chars());
        let (before, mark, cursor) =
            (layout(&text), text.mark(7).unwrap(), text.locate(4).unwrap());
        let errors = [
            text.erase_range(7, 4).err(),
            text.erase_range(text.end(), 0).err(),
            text.drain(mark, cursor).err(),
            text.split_range(mark, 4).err(),
            text.reverse_range(7, cursor).err(),
            text.move_range(mark, cursor, 5).err(),
            text.marks_in(mark, 4).err(),
            text.move_marks(mark, cursor, 0).err(),
        ];
        assert_eq!(errors, [Some(Error::Backward); 8]);
        assert_eq!((layout(&text), text.index_of(mark), text[cursor]), (before, Ok(7), 'o'));

        text.erase_range(mark, Around(cursor)).unwrap();
        assert_eq!(String::from_iter(text), "o w");
    }
}

#[test]
fn after_the_last_element_is_the_end() {
    let mut rows = ChunkList::from(['a', 'b', 'c']);
    let last = rows.mark(2).unwrap();
    assert_eq!((rows.after(last), rows.next(last)), (Ok(rows.end()), Ok(rows.begin())));
    assert_eq!(rows.after(rows.end()), Err(Error::AtEnd));

    let dropped = rows.insert_marked(rows.after(last).unwrap(), 'd').unwrap();
    let cut = rows.split_range(0, rows.after(dropped).unwrap()).unwrap();
    assert_eq!((String::from_iter(cut), rows.after(0)), ("abcd".into(), Err(Error::AtEnd)));
}

#[test]
fn an_index_beyond_the_length_is_an_error_that_hands_an_element_back() {
    let mut list = ChunkList::from(['a']);
    assert_eq!([1, 2].map(|index| list.index_of(index)), [Ok(1), Err(Error::OutOfBounds)]);
    let refused = list.insert_marked(usize::MAX, 'x').unwrap_err();
    assert_eq!((refused.error, refused.value), (Error::OutOfBounds, 'x'));
    assert_eq!(list.erase_range(0, Around(2)), Err(Error::OutOfBounds));
}

#[test]
fn a_borrowed_cursor_and_a_drain_let_go_at_their_last_use() {
    let mut list = ChunkList::from([1, 2, 3]);
    let mut cursor = list.cursor_mut(1).unwrap();
    cursor.insert_after(9);
    let mut drain = list.drain(0, 2).unwrap();
    let first = drain.next();
    list.extend(first);
    assert_eq!(list, ChunkList::from([9, 3, 1]));
}

//! The layout after each chunk rule, spelled out. Rule 4 is in `tests/memory/`.

use chunk_list::{Around, ChunkList};

use crate::support::{at, layout, list_of};

fn after_insert(chunk_size: usize, text: &str, index: usize) -> String {
    let mut list = list_of(chunk_size, text.chars());
    list.insert(at(&list, index), 'X').unwrap();
    layout(&list)
}

/// Chunks of 4, without the dashes.
fn sparse(text: &str) -> ChunkList<char> {
    let mut list = list_of(4, text.chars().filter(|&letter| letter != ' '));
    list.extract_if(|&mut letter| letter == '-').for_each(drop);
    list
}

#[test]
fn an_insert_uses_the_room_in_its_own_chunk() {
    assert_eq!(after_insert(3, "abcde", 3), "abc Xde");
    assert_eq!(after_insert(3, "abcde", 4), "abc dXe");
    assert_eq!(after_insert(3, "abcde", 5), "abc deX");
}

#[test]
fn a_full_chunk_splits_evenly_even_if_a_neighbour_has_room() {
    assert_eq!(after_insert(1, "ab", 1), "a X b");
    assert_eq!(after_insert(3, "abcd", 0), "Xa bc d");
    assert_eq!(after_insert(3, "abcd", 2), "ab Xc d");
    assert_eq!(after_insert(4, "abcde", 1), "aX bcd e");
    assert_eq!(after_insert(4, "abcde", 3), "ab cXd e");
}

#[test]
fn a_push_onto_a_full_chunk_starts_a_new_one() {
    let mut list = list_of(3, "cde".chars());
    list.push_back('f');
    list.push_front('b');
    list.push_front('a');
    assert_eq!(layout(&list), "ab cde f");
    assert_eq!(after_insert(3, "abc", 3), "abc X");
}

#[test]
fn erase_removes_a_node_only_with_its_last_element() {
    let mut list = list_of(2, "abcdef".chars());
    for (index, expected) in
        [(0, "b cd ef"), (1, "b d ef"), (2, "b d f"), (1, "b f"), (1, "b"), (0, "")]
    {
        list.erase(at(&list, index)).unwrap();
        assert_eq!(layout(&list), expected);
    }
}

#[test]
fn compact_packs_the_chunks_and_a_clone_keeps_them() {
    let mut list = list_of(3, "aXbXXcdeXf".chars());
    list.retain(char::is_ascii_lowercase);
    assert_eq!(layout(&list.clone()), "ab c de f");
    list.compact();
    assert_eq!(layout(&list), "abc def");
}

#[test]
fn retain_merges_neighbours_that_both_lost_elements_and_fit_in_half_a_chunk() {
    for (text, expected) in [
        ("a----- b----- c----- d----- ef---- gh----", "abc def gh"),
        ("ab---- cd---- e-----", "ab cde"),
        ("a----- ------ b-----", "ab"),
        ("a----- bcdefg h-----", "a bcdefg h"),
        ("a----- b", "a b"),
    ] {
        let mut list = list_of(6, text.chars().filter(|&letter| letter != ' '));
        let last = list.mark(list.iter().rposition(|&letter| letter != '-').unwrap()).unwrap();
        list.retain(|&letter| letter != '-');
        assert_eq!((layout(&list), list.index_of(last)), (expected.into(), Ok(list.len() - 1)));
    }
}

#[test]
fn append_keeps_each_chunk_size() {
    let (mut pairs, mut fives) = (list_of(2, "abc".chars()), list_of(5, "defgh".chars()));
    pairs.append(&mut fives);
    assert_eq!((layout(&pairs), layout(&fives)), ("ab cd ef gh".into(), String::new()));
    fives.append(&mut pairs);
    assert_eq!(layout(&fives), "abcde fgh");
}

#[test]
fn the_default_chunk_size_follows_the_element_size() {
    assert_eq!(ChunkList::<()>::new().chunk_size(), 1024);
    assert_eq!(ChunkList::<u8>::new().chunk_size(), 1024);
    assert_eq!(ChunkList::<u64>::new().chunk_size(), 512);
    assert_eq!(ChunkList::<[u8; 1000]>::new().chunk_size(), 16);
}

#[test]
fn a_move_across_the_seam_leaves_a_cursor_two_chunks_from_every_cut_valid() {
    let mut list = sparse("a--- b--- c--- d--- ef-- g--- h");
    assert_eq!(layout(&list), "a b c d ef g h");
    let c = at(&list, 2);
    let h = list.move_range(7, Around(5), 6).unwrap();
    assert_eq!((list.get(c), list.get(h)), (Ok(&'c'), Ok(&'h')));
    assert_eq!(layout(&list).replace(' ', ""), "fhabcdeg");
}

#[test]
fn a_short_move_either_way_merges_the_chunks_that_it_leaves() {
    for (before, expected) in [(1, "ajbc defg hikl mnop qrs"), (17, "abc defg hikl mnop qjrs")] {
        let mut list = sparse("abc- defg hij- kl-- mnop qrs");
        list.move_range(9, 10, before).unwrap();
        assert_eq!(layout(&list), expected);
    }
}

#[test]
fn splitting_out_a_range_up_to_the_end_leaves_the_front_alone() {
    let mut list = sparse("a--- b--- cdef ghij kl");
    let back = list.split_range(9, list.end()).unwrap();
    assert_eq!([layout(&list), layout(&back)], ["a b cdef ghi", "jkl"]);
}

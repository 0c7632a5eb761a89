//! `chunk-list` on large rings, of which it draws only a part after an edit.

use crate::playground::{reply, run};
use crate::support::{text, with_input};

/// What the last line prints, after its rule, in a ring of `chunks` chunks that count from 0.
fn drawn(chunks: usize, lines: &str) -> String {
    let words: String = (0..4 * chunks).map(|number| format!(" {number}")).collect();
    let said = reply(&format!("clear\npush_back{words}\n{lines}"));
    said[said.find("  +->").unwrap()..].into()
}

#[test]
fn a_long_ring_is_drawn_at_its_ends_and_where_the_line_touched_it() {
    let lines = "hidden = cursor_at 50\nm = mark hidden\nlast = prev end\nit = cursor_at 121\nnew = insert it x";
    let expected = [
        "  +-> head  4/4 [0 1 2 3]",
        "  |         ... 28 chunks left out",
        "  |         4/4 [116 117 118 119]",
        "  |         2/4 [120 x]",
        "  |                  ^new",
        "  |         3/4 [121 122 123]",
        "  |         ... 28 chunks left out",
        "  |   tail  4/4 [236 237 238 239]",
        "  |                          ^last",
        "  +-- back to the head",
        "Cursors gone stale: it",
    ];
    assert_eq!(Vec::from_iter(drawn(60, lines).lines()), expected);
}

#[test]
fn each_edit_of_a_long_ring_shows_what_it_changed() {
    for (line, rows) in [
        ("erase it", &["[120 122 123]"][..]),
        ("erase_range it far", &["[120]", "[181 182 183]"]),
        ("move_before it far", &["[120 122 123]", "[180 121]", "[181 182 183]"]),
        ("rotate_to it", &["[121 122 123]", "[316 317 318 319]", "[0 1 2 3]", "[120]"]),
        ("m = mark it", &["*m"]),
        ("m = mark it\nunmark m", &["[120 121 122 123]"]),
        ("push_front a b c d e f g h i j k l m", &["[m]", "[l k j i]", "[d c b a]"]),
        ("push_back a b c d e f g h i j k l m", &["[a b c d]", "[e f g h]", "[m]"]),
        ("pop_back", &["[316 317 318]", "78 chunks left out"]),
        ("reverse", &["[319 318 317 316]", "78 chunks left out"]),
    ] {
        let said = drawn(80, &format!("it = cursor_at 121\nfar = cursor_at 181\n{line}"));
        let is_short = said.contains("left out") && said.lines().count() < 20;
        assert!(is_short && rows.iter().all(|row| said.contains(row)), "{line}\n{said}");
    }
}

#[test]
fn show_and_rings_of_up_to_fifty_chunks_are_drawn_whole() {
    let chunks_drawn = |chunks, line| drawn(chunks, line).matches('[').count();
    assert_eq!([chunks_drawn(50, "pop_back"), chunks_drawn(51, "pop_back")], [50, 2]);
    assert_eq!(chunks_drawn(200, "show"), 200);
}

#[test]
fn a_script_that_pushes_too_many_words_one_by_one_prints_little_before_it_is_refused() {
    let output = with_input("chunk-list", "push_back w\n".repeat(10_001).as_bytes());
    assert!(text(&output.stderr).contains("line 10001 of the input: the list is limited"));
    assert!(output.stdout.len() < 3_000_000, "{} bytes", output.stdout.len());
}

/// What the last line prints, after `len` numbers are pushed at this chunk size.
fn drawn_at(chunk_size: usize, len: usize, lines: &str) -> String {
    let pushes: String = (0..len).map(|number| format!("push_back {number}\n")).collect();
    reply(&format!("with_chunk_size {chunk_size}\n{pushes}{lines}"))
}

#[test]
fn a_chunk_of_over_a_hundred_words_is_drawn_at_its_ends_and_where_it_was_touched() {
    let expected = [
        "Rule 1: the chunk had room, so x went into it.",
        "  +-> head 101/200 [0 1 2 ... 44 words left out ... 47 48 49 x 50 51 52",
        "  |                                                          ^it",
        "  |                 ... 44 words left out ... 97 98 99]",
        "  +-- back to the head",
    ];
    let lines = "it = cursor_at 50\nit = insert it x";
    assert_eq!(Vec::from_iter(drawn_at(200, 100, lines).lines()), expected);
    assert!(!drawn_at(200, 99, lines).contains("left out"));
    assert!(!drawn_at(200, 300, "show").contains("left out"));
}

#[test]
fn a_ring_of_over_a_thousand_words_is_drawn_short_however_few_its_chunks() {
    let chunks_drawn = |len| drawn_at(100, len, "pop_back").matches('[').count();
    assert_eq!([1001, 1002].map(chunks_drawn), [10, 2]);
}

#[test]
fn a_word_with_many_names_shows_eight_until_it_is_asked() {
    let marks: String = (10..30).map(|nth| format!("m{nth} = mark begin\n")).collect();
    let said = reply(&marks);
    assert!(
        said.contains("*m17") && !said.contains("*m18") && said.contains("(12 more)"),
        "{said}"
    );
    assert_eq!(reply(&format!("{marks}show")).matches('*').count(), 20);
}

#[test]
fn output_follows_the_scripts_length_at_any_chunk_size_and_with_any_number_of_names() {
    let lines: [fn(usize) -> String; 3] = [
        |_| "push_back w\n".into(),
        |nth| format!("c{nth} = end\nm{nth} = mark begin\n"),
        |nth| format!("c{nth} = insert end w\n"),
    ];
    let cases = [1, 50, 100, 200, 1_000_000].into_iter().flat_map(|n| lines.map(|l| (n, l)));
    for (size, line) in crate::sampling::sample(14, cases) {
        let [short, long] = [1500, 3000].map(|count| {
            let script = String::from_iter((0..count).map(line));
            run(&format!("with_chunk_size {size}\npush_back w\n{script}")).len()
        });
        assert!(long < short * 21 / 10, "at chunk size {size}, {short} bytes became {long}");
    }
}

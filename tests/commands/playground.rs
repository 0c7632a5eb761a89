//! `chunk-list`.

use std::fs;

use crate::support::{assert_refused, stdout, text, utf16, with_input};

/// What a script that must succeed prints.
#[track_caller]
fn run(script: &str) -> String {
    let output = with_input("chunk-list", script.as_bytes());
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""), "{script}");
    text(&output.stdout).into()
}

/// What the last line prints, in a list of `a` to `e`.
#[track_caller]
fn reply(lines: &str) -> String {
    let said = run(&format!("push_back a b c d e\n{lines}"));
    said.rsplit_once("\n> ").unwrap().1.split_once('\n').unwrap().1.into()
}

#[test]
fn the_script_for_each_rule_gives_its_pinned_output() {
    for name in ["rule-1-insert", "rule-2-push", "rule-3-erase", "rule-4-buffers"] {
        let pinned = fs::read_to_string(format!("tests/data/playground/{name}.txt")).unwrap();
        assert_eq!(stdout(&format!("chunk-list docs/examples/{name}.txt")), pinned, "{name}");
    }
}

#[test]
fn a_script_may_be_saved_or_typed_in_many_ways() {
    let script = "push_back a b c d e\nit = cursor_at 1\ninsert it x\n";
    let results = |script: &str| -> Vec<String> {
        run(script).lines().filter(|line| !line.starts_with('>')).map(Into::into).collect()
    };
    for form in [
        script.replace('\n', "\r\n"),
        script.replace('\n', " # why\r"),
        script.replace('\n', "  # why\n\n"),
        script.replace(' ', "\t"),
        script.replace(' ', "\u{a0}"),
        script.replace(" = ", "=").replace("insert", "Insert"),
        script.trim_end().into(),
        format!("\u{feff}{script}quit\nclear\n"),
    ] {
        assert_eq!(results(&form), results(script), "{form:?}");
    }
    assert_refused(&with_input("chunk-list", &utf16(script)), "save the script as UTF-8");
}

#[test]
fn operations_give_what_the_list_gives() {
    for (lines, expected) in [
        ("it = advance begin -2", "it is at d, index 3.\n"),
        ("it = prev begin\nnext it", "That is at a, index 0.\n"),
        ("index_of end", "5\n"),
        ("cursor_at 5", "That is at the end.\n"),
        ("cursor_at 6", "None: the length is 5\n"),
        ("pop_front\npop_back\nlen", "3\n"),
        ("it = cursor_at 3\nrotate_to it\nget begin", "d\n"),
        ("m = mark begin\nreverse\nlocate m", "That is at a, index 4.\n"),
        ("m = mark begin\npush_back 0\nsort\ncompact\nlocate m", "That is at a, index 1.\n"),
        ("m = mark begin\nmove_before begin end\nlocate m", "That is at a, index 4.\n"),
        ("it = insert_after begin x\nindex_of it", "1\n"),
        ("clear\npop_back", "None: the list is empty\n"),
    ] {
        assert_eq!(reply(lines), expected, "{lines}");
    }
}

#[test]
fn an_error_is_a_result_and_the_script_goes_on() {
    for (lines, error) in [
        ("get end", "Error::AtEnd"),
        ("it = begin\npop_front\nget it", "Error::Stale"),
        ("m = mark begin\nunmark m\nlocate m", "Error::Stale"),
        ("it = begin\nwith_chunk_size 2\nget it", "Error::Foreign"),
        ("clear\nnext end", "Error::Empty"),
        ("with_chunk_size 0", "Error::ZeroChunkSize"),
    ] {
        assert!(reply(lines).starts_with(error), "{lines}");
        assert!(run(&format!("push_back a\n{lines}\nclear\nlen")).ends_with("> len\n0\n"));
    }
}

#[test]
fn everything_that_help_lists_can_be_run() {
    let help = reply("help");
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
    let usages: Vec<&str> =
        help.lines().take_while(|line| !line.starts_with('`')).map(|line| &line[7..33]).collect();
    assert_eq!(usages.len(), 30);
    for usage in usages {
        let words = usage.split_whitespace().map(|word| match word {
            "CURSOR" | "FROM" => "begin",
            "TO" => "end",
            "MARK" => "m",
            "STEPS" | "INDEX" | "SIZE" => "2",
            other => other,
        });
        let line = words.collect::<Vec<_>>().join(" ");
        let said = reply(&format!("m = mark begin\n{line}"));
        assert!(!said.is_empty() && !said.starts_with("Error"), "{line}: {said}");
    }
}

#[test]
fn a_bad_line_ends_the_script_with_its_number() {
    for (line, cause) in [
        ("shove a", "unknown operation \"shove\""),
        ("insert begin", "expected `insert CURSOR WORD`"),
        ("pop_back 2", "expected `pop_back`"),
        ("get it", "no cursor is named \"it\""),
        ("locate m", "no mark is named \"m\""),
        ("cursor_at -1", "INDEX must be a whole number"),
        ("x = len", "`len` gives no cursor or mark"),
        ("x =", "an operation must follow"),
        ("= begin", "a name is a letter"),
        ("end = begin", "choose another name"),
        ("\x1b[2J", r#""\u{1b}[2J""#),
        (&"#".repeat(4097), "the line is longer than 4096 bytes"),
    ] {
        let output = with_input("chunk-list", format!("\r\n\r{line}\nlen\n").as_bytes());
        assert_refused(&output, cause);
        assert_refused(&output, "line 3 of the input");
    }
    assert!(run(&format!("{}\r\nlen", "#".repeat(4096))).ends_with("0\n"));
}

#[test]
fn the_list_holds_ten_thousand_words_and_no_more() {
    let full = format!("push_back{}\n", " w".repeat(2000)).repeat(5);
    for line in ["push_front x", "insert begin x"] {
        let output = with_input("chunk-list --chunk-size 999", format!("{full}{line}").as_bytes());
        let expected = "chunk-list: line 6 of the input: the list is limited to 10000 words\n";
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(2), expected));
    }
}

#[test]
fn control_characters_are_shown_escaped() {
    let said = run("push_back \x1b[2J é \u{202e}x\nget begin\nbegin\nerase begin # \x07");
    assert!(said.contains(r"[\u{1b}[2J é \u{202e}x]"), "{said}");
    assert!(!said.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'), "{said}");
}

#[test]
fn a_line_that_is_not_utf8_is_refused_by_its_number() {
    for line in [&b"push_back caf\xe9 caf\xe8"[..], b"len # caf\xe9"] {
        let output = with_input("chunk-list", &[b"\n", line, b"\nlen"].concat());
        assert_refused(&output, "line 2 of the input: the line is not UTF-8");
    }
    assert!(run("push_back café cafè \u{fffd}").contains("[café cafè \u{fffd}]"));
}

#[test]
fn a_hash_starts_a_comment_only_at_the_start_of_a_word() {
    assert!(run("#one\npush_back C# F# G\t#two # three").contains("[C# F# G]"));
}

#[test]
fn an_equals_sign_is_part_of_a_word_unless_it_names_a_handle() {
    assert!(run("push_back == != a=b").contains("[== != a=b]"));
    assert!(run("push_front =").contains("[=]"));
    assert!(run("push_back a\npush_back = begin").contains("push_back is at a, index 0."));
}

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

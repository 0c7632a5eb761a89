//! The stored formats, which every later release must go on reading.

use std::{fs, iter};

use chunk_list::{ChunkList, GrabBag, Measure, MeasuredList};
use serde::de::DeserializeOwned;
use serde::de::value::{Error, MapDeserializer};
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_test::{Token, assert_de_tokens_error, assert_tokens};

use crate::support::list_of;

#[test]
fn a_list_is_a_plain_sequence_with_a_known_length() {
    let tokens =
        [Token::Seq { len: Some(3) }, Token::U8(1), Token::U8(2), Token::U8(3), Token::SeqEnd];
    assert_tokens(&vec![1u8, 2, 3], &tokens);
    assert_tokens(&list_of(2, [1u8, 2, 3]), &tokens);
}

#[test]
fn it_reads_what_a_vec_wrote() {
    let rows = vec![vec![], vec!["a".to_string()], vec!["b".into(); 500]];
    let json = serde_json::to_string(&rows).unwrap();
    let lists: ChunkList<ChunkList<String>> = serde_json::from_str(&json).unwrap();
    assert!(lists.into_iter().map(Vec::from_iter).eq(rows));
}

#[test]
fn anything_else_is_refused_by_name() {
    let error = "invalid type: boolean `true`, expected a sequence";
    assert_de_tokens_error::<ChunkList<u8>>(&[Token::Bool(true)], error);
}

const SAVED_BAG: &str = concat!(
    r#"{"items":[0,7,8,3,4,9,6],"generator":"#,
    "[4205986070,44337549,2128597295,1421335701,1685489059,793606104,2676959483,627581764]}"
);

fn grabs(mut bag: GrabBag<u8>) -> Vec<u8> {
    assert_eq!(bag.check_invariants(), Ok(()));
    iter::from_fn(|| bag.grab()).collect()
}

#[test]
fn a_bag_is_its_items_and_its_generator_and_goes_on_as_it_would_have() {
    let mut bag = GrabBag::with_seed_and_chunk_size(2024, 3).unwrap();
    bag.extend(0..10);
    assert_eq!([bag.grab(), bag.grab(), bag.grab()], [5, 2, 1].map(Some));
    assert_eq!(serde_json::to_string(&bag).unwrap(), SAVED_BAG);
    assert_eq!(grabs(serde_json::from_str(SAVED_BAG).unwrap()), [8, 4, 9, 3, 7, 0, 6]);
}

/// There is a file for each version of a format, written by the first release that had it.
fn stored<T: DeserializeOwned + Serialize>(name: &str) -> T {
    let text = fs::read_to_string(format!("tests/data/stored/{name}.json")).unwrap();
    let opened = serde_json::from_str(&text).unwrap();
    assert_eq!(serde_json::to_string(&opened).unwrap(), text.trim_end());
    opened
}

#[test]
fn each_version_of_each_format_opens_whole() {
    let words = ["one", "two", "", "café", "\"quoted\"\n", "🦀", "six", "seven"];
    assert_eq!(Vec::from(stored::<ChunkList<String>>("sequence-1")), words);
    assert_eq!(grabs(stored("bag-1")), [11, 12, 7, 14, 9, 15, 6, 13, 8, 4, 3, 1]);

    enum Bytes {}
    impl Measure<String> for Bytes {
        type Sum = usize;

        fn of(word: &String) -> usize {
            word.len()
        }
    }
    let measured: MeasuredList<String, Bytes> = stored("sequence-1");
    assert_eq!(measured.total(), words.concat().len());
    assert!(measured.iter().eq(words));
}

#[test]
fn a_bags_fields_may_come_in_order_by_number_or_as_bytes() {
    let saved: serde_json::Value = serde_json::from_str(SAVED_BAG).unwrap();
    let (items, generator) = (&saved["items"], &saved["generator"]);
    let numbered = MapDeserializer::new([(1_u64, generator), (0, items)].into_iter());
    let as_bytes =
        MapDeserializer::new([(&b"items"[..], items), (b"generator", generator)].into_iter());
    let bags = [
        GrabBag::deserialize(json!([items, generator])),
        GrabBag::deserialize(numbered),
        GrabBag::deserialize(as_bytes),
    ];
    assert_eq!(bags.map(|bag| grabs(bag.unwrap())), [[8, 4, 9, 3, 7, 0, 6]; 3]);
}

#[test]
fn a_damaged_bag_is_refused_by_name() {
    let cases = [
        (r#"{"items":[1],"generator":[0,0,0,0,0,0,0,0]}"#, "cannot be all zeros"),
        (r#"{"items":[1],"generator":[1,2,3]}"#, "invalid length 3"),
        (r#"{"items":[1],"generator":[-1,0,0,0,0,0,0,0]}"#, "expected u32"),
        (r#"{"items":[1]}"#, "missing field `generator`"),
        (r#"{"generator":[1,0,0,0,0,0,0,0]}"#, "missing field `items`"),
        (r#"{"items":[1],"items":[2]}"#, "duplicate field `items`"),
        (r#"{"itmes":[1]}"#, "unknown field `itmes`"),
        (r#"[[1]]"#, "missing field `generator`"),
        ("7", "expected a bag's items and generator"),
    ];
    for (json, cause) in cases {
        let error = serde_json::from_str::<GrabBag<u8>>(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{json}: {error}");
    }
    for end in 0..SAVED_BAG.len() {
        assert!(serde_json::from_str::<GrabBag<u8>>(&SAVED_BAG[..end]).is_err());
    }
    let third_field = MapDeserializer::<_, Error>::new([(2_u64, ())].into_iter());
    let error = GrabBag::<u8>::deserialize(third_field).unwrap_err();
    assert_eq!(error.to_string(), "invalid value: integer `2`, expected `items` or `generator`");
}

//! The stored format, which every later release must go on reading.

use chunk_list::ChunkList;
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

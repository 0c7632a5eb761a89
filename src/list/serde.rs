//! A list is stored as a plain sequence, exactly as a `Vec` is.

use core::{fmt, marker::PhantomData};

use serde::de::{Deserialize, Deserializer, SeqAccess, Visitor};
use serde::ser::{Serialize, Serializer};

use super::ChunkList;

/// Writes the elements as a sequence, front to back. The chunk size and marks are not stored.
impl<T: Serialize> Serialize for ChunkList<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

/// Reads a sequence into a list with the default chunk size. Memory is allocated as elements
/// arrive, whatever length the input declares.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for ChunkList<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ListVisitor(PhantomData))
    }
}

struct ListVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ListVisitor<T> {
    type Value = ChunkList<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Self::Value, A::Error> {
        let mut list = ChunkList::new();
        while let Some(element) = sequence.next_element()? {
            list.push_back(element);
        }
        Ok(list)
    }
}

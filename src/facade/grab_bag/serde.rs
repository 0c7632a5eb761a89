//! A bag is stored as a struct of its items and its generator's state.

use core::{fmt, marker::PhantomData};

use serde::de::{self, Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::GrabBag;
use crate::ChunkList;
use crate::random::Xoshiro;

const NAME: &str = "GrabBag";
const ITEMS: &str = "items";
const GENERATOR: &str = "generator";
const FIELDS: &[&str] = &[ITEMS, GENERATOR];

/// Writes a struct with two fields. `items` is a sequence, in the order of
/// [`iter`](GrabBag::iter). `generator` is eight `u32`: the four words of xoshiro256++, each as its
/// low half and then its high half, which JavaScript and TOML can hold exactly. The chunk size is
/// not stored, and never affects a grab.
impl<T: Serialize> Serialize for GrabBag<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct(NAME, FIELDS.len())?;
        fields.serialize_field(ITEMS, &self.items)?;
        fields.serialize_field(GENERATOR, &self.generator.state())?;
        fields.end()
    }
}

/// Reads a bag that makes the same grabs as the saved one. A generator of all zeros is refused.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for GrabBag<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct(NAME, FIELDS, BagVisitor(PhantomData))
    }
}

fn assemble<T, E: Error>(
    items: Option<ChunkList<T>>,
    state: Option<[u32; 8]>,
) -> Result<GrabBag<T>, E> {
    let items = items.ok_or_else(|| E::missing_field(ITEMS))?;
    let state = state.ok_or_else(|| E::missing_field(GENERATOR))?;
    let Some(generator) = Xoshiro::from_state(state) else {
        return Err(E::custom("a bag's generator cannot be all zeros"));
    };
    Ok(GrabBag::from_parts(items, generator))
}

struct BagVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for BagVisitor<T> {
    type Value = GrabBag<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a bag's items and generator")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let items = fields.next_element()?;
        let state = fields.next_element()?;
        assemble(items, state)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let mut items = None;
        let mut state = None;
        while let Some(Field(name)) = fields.next_key()? {
            let is_repeated;
            if name == ITEMS {
                is_repeated = items.is_some();
                items = Some(fields.next_value()?);
            } else {
                is_repeated = state.is_some();
                state = Some(fields.next_value()?);
            }
            if is_repeated {
                return Err(Error::duplicate_field(name));
            }
        }
        assemble(items, state)
    }
}

/// One of `FIELDS`. A format may give it by name, as text or bytes, or by number.
struct Field(&'static str);

impl<'de> Deserialize<'de> for Field {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_identifier(FieldVisitor)
    }
}

struct FieldVisitor;

impl Visitor<'_> for FieldVisitor {
    type Value = Field;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("`items` or `generator`")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Field, E> {
        match FIELDS.iter().find(|&&field| field == name) {
            Some(field) => Ok(Field(field)),
            None => Err(E::unknown_field(name, FIELDS)),
        }
    }

    fn visit_bytes<E: Error>(self, name: &[u8]) -> Result<Field, E> {
        self.visit_str(&alloc::string::String::from_utf8_lossy(name))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Field, E> {
        match number {
            0 => Ok(Field(ITEMS)),
            1 => Ok(Field(GENERATOR)),
            _ => Err(E::invalid_value(de::Unexpected::Unsigned(number), &self)),
        }
    }
}

//! Reading a user's file or typing, within limits.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use super::usage::UsageError;

pub const MAX_LINE_BYTES: usize = 4096;
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A file, or stdin if the path is `-`.
pub struct Source {
    /// For messages.
    pub name: String,
    pub reader: Box<dyn BufRead>,
}

impl Source {
    pub fn open(path: &str) -> Result<Self, UsageError> {
        if path == "-" {
            return Ok(Self { name: "the input".into(), reader: Box::new(io::stdin().lock()) });
        }
        let name = format!("{path:?}");
        match File::open(path) {
            Ok(file) => Ok(Self { name, reader: Box::new(BufReader::new(file)) }),
            Err(cause) => Err(UsageError(format!("cannot read {name}: {cause}"))),
        }
    }
}

/// The next line without its LF, CRLF or CR, or `None` if there is no more.
pub fn read_line(reader: &mut dyn BufRead) -> io::Result<Option<Vec<u8>>> {
    if reader.fill_buf()?.is_empty() {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    for byte in reader.bytes().take(BYTE_ORDER_MARK.len() + MAX_LINE_BYTES + 1) {
        match byte? {
            b'\n' => break,
            b'\r' => {
                if reader.fill_buf()?.starts_with(b"\n") {
                    reader.consume(1);
                }
                break;
            }
            byte => bytes.push(byte),
        }
    }
    let line = bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(&bytes);
    if line.len() > MAX_LINE_BYTES {
        let cause = format!("the line is longer than {MAX_LINE_BYTES} bytes");
        return Err(io::Error::new(ErrorKind::InvalidData, cause));
    }
    Ok(Some(line.into()))
}

pub fn means_quit(line: &str) -> bool {
    ["q", "quit", "exit"].iter().any(|word| line.trim().eq_ignore_ascii_case(word))
}

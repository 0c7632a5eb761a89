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

/// The next line without its ending, or `None` if there is no more.
pub fn read_line(reader: &mut dyn BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let most = BYTE_ORDER_MARK.len() + MAX_LINE_BYTES + "\r\n".len();
    if reader.take(most as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = bytes.strip_prefix(BYTE_ORDER_MARK.as_bytes()).unwrap_or(&bytes);
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    if line.len() > MAX_LINE_BYTES {
        let cause = format!("the line is longer than {MAX_LINE_BYTES} bytes");
        return Err(io::Error::new(ErrorKind::InvalidData, cause));
    }
    Ok(Some(String::from_utf8_lossy(line).into_owned()))
}

pub fn means_quit(line: &str) -> bool {
    ["q", "quit", "exit"].iter().any(|word| line.trim().eq_ignore_ascii_case(word))
}

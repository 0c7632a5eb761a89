//! Finding the students in a folder, and their programs.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::os::unix::fs::MetadataExt;
use std::path::{self, Path, PathBuf};

use crate::cli::usage::{UsageError, excerpt};

/// What the assignment calls every student's program.
const PROGRAM: &str = "Proj2";

/// How a file that this system can run begins: as a script, or as Mach-O or ELF.
const MAGIC_NUMBERS: &[&[u8]] = if cfg!(target_os = "macos") {
    &[b"#!", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"]
} else {
    &[b"#!", b"\x7fELF"]
};

/// The most files that are named of a folder with no program.
const MOST_FILES: usize = 3;

pub struct Student {
    pub name: String,
    /// An absolute path.
    pub program: Result<PathBuf, Missing>,
    /// The program's path in the student's folder, if it lies in a folder within that.
    pub nested_path: Option<String>,
}

/// Why there is nothing to run.
pub struct Missing {
    pub cause: String,
    lacks_only_the_mode: bool,
}

impl Missing {
    fn new(cause: String) -> Self {
        Self { cause, lacks_only_the_mode: false }
    }
}

/// In order of name. A single program is a class of one.
pub fn read(folder: &Path) -> Result<Vec<Student>, UsageError> {
    let entries = match students_entries(folder) {
        Ok(entries) => entries,
        Err(cause) => return Err(UsageError(format!("cannot read {folder:?}: {cause}"))),
    };
    let class: Vec<Student> = entries.iter().map(|entry| student(entry)).collect();
    if class.iter().any(|student| student.program.is_ok()) {
        return Ok(class);
    }
    // Unpacking an archive may take the mode from every program.
    let mut causes = class.iter().filter_map(|student| student.program.as_ref().err());
    let advice = if causes.any(|missing| missing.lacks_only_the_mode) {
        "Give the programs the executable mode, with chmod +x".into()
    } else {
        format!("A student is an executable file, or a folder with one named {PROGRAM}")
    };
    Err(UsageError(format!("{folder:?} has no program to run. {advice}")))
}

fn students_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let path = path::absolute(folder)?;
    if path.is_file() { Ok(vec![path]) } else { entries(&path) }
}

/// In order of name, without what is hidden and what macOS adds to an archive.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        if !name.as_encoded_bytes().starts_with(b".") && name != "__MACOSX" {
            paths.push(folder.join(name));
        }
    }
    paths.sort();
    Ok(paths)
}

fn student(entry: &Path) -> Student {
    let name = text_of(entry.file_name().unwrap_or_default());
    if !entry.is_dir() {
        return Student { name, program: runnable(entry, "It"), nested_path: None };
    }
    match program_in(entry) {
        Ok(path) => {
            let is_nested = path.parent() != Some(entry);
            let nested_path = is_nested.then(|| path_within(entry, &path));
            Student { name, program: runnable(&path, PROGRAM), nested_path }
        }
        Err(cause) => Student { name, program: Err(Missing::new(cause)), nested_path: None },
    }
}

/// The one file named as the program, at the least depth that has any. The error says why there is none.
fn program_in(folder: &Path) -> Result<PathBuf, String> {
    let mut level =
        entries(folder).map_err(|cause| format!("The folder cannot be read: {cause}."))?;
    let mut other_files = Vec::new();
    while !level.is_empty() {
        let mut programs = Vec::new();
        let mut subfolders = Vec::new();
        for path in level {
            if path.is_dir() {
                subfolders.push(path);
            } else if path.ends_with(PROGRAM) {
                programs.push(path);
            } else {
                other_files.push(path);
            }
        }
        if programs.len() > 1 {
            return Err(format!(
                "The folder has more than one program: {}.",
                listed(folder, &programs)
            ));
        }
        if let Some(program) = programs.pop() {
            return Ok(program);
        }
        // A link may lead to another student's folder, or round in a circle.
        subfolders.retain(|path| !path.is_symlink());
        level = subfolders.iter().flat_map(|path| entries(path).unwrap_or_default()).collect();
    }
    Err(no_program(folder, &other_files))
}

fn no_program(folder: &Path, files: &[PathBuf]) -> String {
    let mut held = listed(folder, &files[..files.len().min(MOST_FILES)]);
    if files.is_empty() {
        held += "no files";
    } else if files.len() > MOST_FILES {
        held += &format!(" and {} more", files.len() - MOST_FILES);
    }
    format!("The folder has no program named {PROGRAM}. It holds {held}.")
}

fn listed(folder: &Path, paths: &[PathBuf]) -> String {
    let names: Vec<String> = paths.iter().map(|path| path_within(folder, path)).collect();
    names.join(", ")
}

fn path_within(folder: &Path, path: &Path) -> String {
    let within = path.strip_prefix(folder).unwrap_or(path);
    excerpt(&text_of(within.as_os_str()))
}

/// Bytes that are not UTF-8 are escaped, so that names which differ only in those stay different.
fn text_of(name: &OsStr) -> String {
    let parts = name.as_encoded_bytes().utf8_chunks();
    parts.map(|part| format!("{}{}", part.valid(), part.invalid().escape_ascii())).collect()
}

/// Every file on a Windows drive has the executable mode, and some C libraries give text to a shell.
fn runnable(path: &Path, subject: &str) -> Result<PathBuf, Missing> {
    let unreadable = |cause: io::Error| Missing::new(format!("{subject} cannot be read: {cause}."));
    let metadata = path.metadata().map_err(unreadable)?;
    // Reading a named pipe would wait for ever.
    let line = if metadata.is_file() { first_line(path).map_err(unreadable)? } else { Vec::new() };
    if !MAGIC_NUMBERS.iter().any(|magic| line.starts_with(magic)) {
        return Err(Missing::new(format!("{subject} is not an executable file for this system.")));
    }
    if line.starts_with(b"#!") && line.ends_with(b"\r\n") {
        let cause =
            format!("{subject} cannot start, since its #! line ends in CRLF, as on Windows.");
        return Err(Missing::new(cause));
    }
    if metadata.mode() & 0o111 == 0 {
        let cause = format!("{subject} lacks the executable mode. Give it that with chmod +x.");
        return Err(Missing { cause, lacks_only_the_mode: true });
    }
    Ok(path.into())
}

fn first_line(path: &Path) -> io::Result<Vec<u8>> {
    let mut start = BufReader::new(File::open(path)?.take(256));
    let mut line = Vec::new();
    start.read_until(b'\n', &mut line)?;
    Ok(line)
}

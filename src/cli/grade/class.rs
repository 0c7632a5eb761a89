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
const MAGIC_NUMBERS: &[&[u8]] = match cfg!(target_os = "macos") {
    true => &[b"#!", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"],
    false => &[b"#!", b"\x7fELF"],
};

pub struct Student {
    pub name: String,
    /// An absolute path, or why there is nothing to run.
    pub program: Result<PathBuf, String>,
    /// The program's path in the student's folder, if it lies in a folder within that.
    pub nested_path: Option<String>,
}

/// In order of name. A single program is a class of one.
pub fn read(folder: &Path) -> Result<Vec<Student>, UsageError> {
    let list = |path: PathBuf| if path.is_file() { Ok(vec![path]) } else { entries(&path) };
    let entries = path::absolute(folder).and_then(list);
    let entries =
        entries.map_err(|cause| UsageError(format!("cannot read {folder:?}: {cause}")))?;
    let class = Vec::from_iter(entries.iter().map(|entry| student(entry)));
    if class.iter().all(|student| student.program.is_err()) {
        let wanted = format!("an executable file, or a folder with one named {PROGRAM}");
        return Err(UsageError(format!("{folder:?} has no program. A student is {wanted}")));
    }
    Ok(class)
}

/// In order of name, without what is hidden and what macOS adds to an archive.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let names = fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name()));
    let mut names: Vec<_> = names.collect::<io::Result<_>>()?;
    names.retain(|name| !name.as_encoded_bytes().starts_with(b".") && name != "__MACOSX");
    names.sort();
    Ok(names.iter().map(|name| folder.join(name)).collect())
}

fn student(entry: &Path) -> Student {
    let name = text_of(entry.file_name().unwrap_or_default());
    let within =
        |path: &PathBuf| excerpt(&text_of(path.strip_prefix(entry).unwrap_or(path).as_ref()));
    let mut nested_path = None;
    let program = match entry.is_dir().then(|| shallowest(entry)) {
        None => runnable(entry, "It"),
        Some(Err(cause)) => Err(format!("The folder cannot be read: {cause}.")),
        Some(Ok(found)) => match &found[..] {
            [] => Err(format!("The folder has no program named {PROGRAM}.")),
            [path] => {
                nested_path = Some(within(path)).filter(|path| path != PROGRAM);
                runnable(path, PROGRAM)
            }
            _ => {
                let paths = Vec::from_iter(found.iter().map(within)).join(", ");
                Err(format!("The folder has more than one program: {paths}."))
            }
        },
    };
    Student { name, program, nested_path }
}

/// Bytes that are not UTF-8 are escaped, so that names which differ only in those stay different.
fn text_of(name: &OsStr) -> String {
    let parts = name.as_encoded_bytes().utf8_chunks();
    parts.map(|part| format!("{}{}", part.valid(), part.invalid().escape_ascii())).collect()
}

/// The files named as the program, at the least depth that has any.
fn shallowest(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut level = entries(folder)?;
    loop {
        let (folders, mut files): (Vec<_>, _) = level.into_iter().partition(|path| path.is_dir());
        files.retain(|path| path.ends_with(PROGRAM));
        if !files.is_empty() || folders.is_empty() {
            return Ok(files);
        }
        // A link may lead to another student's folder, or round in a circle.
        let real = folders.iter().filter(|path| !path.is_symlink());
        level = real.flat_map(|path| entries(path).unwrap_or_default()).collect();
    }
}

/// Every file on a Windows drive has the executable mode, and some C libraries give text to a shell.
fn runnable(path: &Path, it: &str) -> Result<PathBuf, String> {
    let mut line = Vec::new();
    let read = path.metadata().and_then(|file| match file.is_file() && file.mode() & 0o111 != 0 {
        true => BufReader::new(File::open(path)?.take(256)).read_until(b'\n', &mut line),
        false => Ok(0),
    });
    read.map_err(|cause| format!("{it} cannot be read: {cause}."))?;
    if line.starts_with(b"#!") && line.ends_with(b"\r\n") {
        return Err(format!("{it} cannot start, since its #! line ends in CRLF, as on Windows."));
    }
    let is_runnable = MAGIC_NUMBERS.iter().any(|magic| line.starts_with(magic));
    is_runnable
        .then(|| path.into())
        .ok_or(format!("{it} is not an executable file for this system."))
}

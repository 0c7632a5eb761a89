//! Finding the students in a folder, and their programs.

use std::fs;
use std::io::{self, ErrorKind};
use std::os::unix::fs::PermissionsExt;
use std::path::{self, Path, PathBuf};

use crate::cli::usage::UsageError;

/// What the assignment calls every student's program.
const PROGRAM: &str = "Proj2";

pub struct Student {
    pub name: String,
    /// An absolute path, or why there is nothing to run.
    pub program: Result<PathBuf, String>,
}

/// In order of name.
pub fn read(folder: &Path) -> Result<Vec<Student>, UsageError> {
    let list = || -> io::Result<Vec<PathBuf>> {
        fs::read_dir(path::absolute(folder)?)?.map(|entry| Ok(entry?.path())).collect()
    };
    let mut entries = list()
        .map_err(|cause| UsageError(format!("cannot read the folder {folder:?}: {cause}")))?;
    entries.sort();
    let student = |entry: PathBuf| {
        let name = entry.file_name()?.to_string_lossy().into_owned();
        (!name.starts_with('.')).then(|| Student { name, program: program_of(entry) })
    };
    let class = Vec::from_iter(entries.into_iter().filter_map(student));
    if class.iter().all(|student| student.program.is_err()) {
        let wanted = format!("an executable file, or a folder with one named {PROGRAM}");
        return Err(UsageError(format!("{folder:?} has no program. A student is {wanted}")));
    }
    Ok(class)
}

fn program_of(entry: PathBuf) -> Result<PathBuf, String> {
    let (path, it) = if entry.is_dir() { (entry.join(PROGRAM), PROGRAM) } else { (entry, "It") };
    match path.metadata() {
        Ok(file) if file.is_file() && file.permissions().mode() & 0o111 != 0 => Ok(path),
        Ok(_) => Err(format!("{it} is not an executable file.")),
        Err(cause) if cause.kind() == ErrorKind::NotFound && !path.is_symlink() => {
            Err(format!("The folder has no program named {PROGRAM}."))
        }
        Err(cause) => Err(format!("{it} cannot be read: {cause}.")),
    }
}

//! The database's files. They hold names and seeds, so only the server's user may read them.

use std::error::Error;
use std::fs::{DirBuilder, File};
use std::io;
use std::path::Path;

/// Creates the file and its folder if need be, and returns a lock that keeps other servers out.
/// SQLite's own exclusive lock would also block backups.
pub fn create_and_lock(file: &Path) -> Result<File, Box<dyn Error>> {
    let (mut folder, mut options) = (DirBuilder::new(), File::options());
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        folder.mode(0o700);
        options.mode(0o600);
    }
    folder
        .recursive(true)
        .create(file.parent().unwrap_or(file))?;
    options.create(true).append(true);
    let lock = options.open(file.with_added_extension("lock"))?;
    lock.try_lock()
        .or(Err("another sleuth-server is using it"))?;
    if !file.try_exists()? {
        options.open(file)?;
        let file = std::path::absolute(file)?;
        tracing::warn!("Made a new database, with no rooms, at {}", file.display());
    }
    Ok(lock)
}

/// Makes the files private if anyone can read them. A mode that the operator narrowed is kept.
#[cfg(unix)]
pub fn make_private(file: &Path) -> io::Result<()> {
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::PermissionsExt;

    for ending in ["", "-wal", "-shm"] {
        let mut path = file.as_os_str().to_owned();
        path.push(ending);
        if std::fs::metadata(&path).is_ok_and(|it| it.permissions().mode() & 0o007 != 0) {
            set_permissions(path, Permissions::from_mode(0o600))?;
        }
    }
    Ok(())
}

#[cfg(not(unix))]
pub fn make_private(_file: &Path) -> io::Result<()> {
    Ok(())
}

//! Writing zip files.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// A zip with the given files and `comment`. Those that start with `#!/` are executable.
pub(crate) fn pack<N: AsRef<str>, C: AsRef<[u8]>>(
    files: impl IntoIterator<Item = (N, C)>,
    comment: &str,
) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.set_comment(comment)?;
    for (name, contents) in files {
        let contents = contents.as_ref();
        let mode = if contents.starts_with(b"#!/") {
            0o755
        } else {
            0o644
        };
        archive.start_file(
            name.as_ref(),
            SimpleFileOptions::default().unix_permissions(mode),
        )?;
        archive.write_all(contents)?;
    }
    Ok(archive.finish()?.into_inner())
}

//! SHA-256 hashes of texts, which are the same in every release.

use sha2::{Digest, Sha256};

/// The digest of `parts`, in their order, as hexadecimal digits.
pub(crate) fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut all = Sha256::new();
    for part in parts {
        all.update((part.as_ref().len() as u64).to_le_bytes());
        all.update(part);
    }
    all.finalize()
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

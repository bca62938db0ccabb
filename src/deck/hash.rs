//! The hashes in links, storage keys and the names of pictures.

/// A hash of the bytes: 64-bit FNV-1a, which must never change. Not for security.
pub fn digest(bytes: &[u8]) -> String {
    let hash = bytes.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    format!("{hash:016x}")
}

/// A few letters that tell two texts apart.
pub fn short_hash(text: &str) -> String {
    digest(text.as_bytes()).chars().rev().take(4).collect()
}

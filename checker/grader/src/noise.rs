//! Random input, from fixed seeds. Any bytes must give an error or a value, never a panic.

use fastrand::Rng;

/// Up to `most` of `pieces`, with now and then any character among them.
pub(crate) fn jumble(rng: &mut Rng, pieces: &[&str], most: usize) -> String {
    (0..rng.usize(..=most))
        .map(|_| {
            if rng.u8(..8) == 0 {
                rng.char(..).to_string()
            } else {
                pieces[rng.usize(..pieces.len())].to_owned()
            }
        })
        .collect()
}

/// `bytes` after a few random changes, insertions and cuts.
pub(crate) fn damaged(rng: &mut Rng, bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.usize(1..6) {
        let at = rng.usize(..=bytes.len());
        let end = bytes.len().min(at + rng.usize(..3));
        let new = match rng.u8(..3) {
            0 => vec![rng.u8(..)],
            _ => jumble(rng, &[",", ";", "\"", "\n", "\r", "\u{feff}", "\0", "é"], 2).into(),
        };
        bytes.splice(at..end, new);
    }
    bytes
}

//! The letters that tell equal items apart, as in `[2A, 1, 2B]`.

/// Rust would read `2E` as the start of an exponent.
const ALPHABET: &[u8] = b"ABCDFGHIJKLMNOPQRSTUVWXYZ";
const BASE: u64 = ALPHABET.len() as u64;

/// Nothing for 0, `A` for 1, and `AA` after `Z`.
pub(crate) fn letters(number: u64) -> String {
    match number.checked_sub(1) {
        Some(rest) => format!(
            "{}{}",
            letters(rest / BASE),
            char::from(ALPHABET[(rest % BASE) as usize])
        ),
        None => String::new(),
    }
}

/// The number that has these letters. Any other character is passed over.
#[allow(dead_code, reason = "the harness only writes tags")]
pub(crate) fn number(letters: &str) -> u64 {
    let digits = letters
        .bytes()
        .filter_map(|letter| ALPHABET.iter().position(|it| *it == letter));
    digits.fold(0, |number: u64, digit| {
        number.wrapping_mul(BASE).wrapping_add(digit as u64 + 1)
    })
}

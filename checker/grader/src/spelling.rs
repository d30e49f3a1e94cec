//! Comparing words however they were typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// `text` for comparing: lower case, no accents, and words apart by single spaces.
pub(crate) fn fold(text: &str) -> String {
    let plain: String = text
        .nfkd()
        .filter(|c| !is_combining_mark(*c))
        .flat_map(char::to_lowercase)
        .collect();
    let words: Vec<_> = plain
        .split(|c: char| c.is_whitespace() || c == '_')
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ")
}

/// `name` for sorting: folded, and with the Latin letters that folding leaves whole spelt in a to z.
pub(crate) fn alphabetical(name: &str) -> String {
    const LETTERS: [(char, &str); 10] = [
        ('æ', "ae"),
        ('ð', "d"),
        ('đ', "d"),
        ('ħ', "h"),
        ('ı', "i"),
        ('ł', "l"),
        ('ø', "o"),
        ('œ', "oe"),
        ('ß', "ss"),
        ('þ', "th"),
    ];
    let spell = |name: String, (letter, plain)| name.replace(letter, plain);
    LETTERS.into_iter().fold(fold(name), spell)
}

//! Compares and writes numbers that have been through floating point.

/// Numbers that differ by less than this share are one number.
pub(crate) const TINY: f64 = 1e-9;

/// The largest denominator that is looked for.
const FINEST: u32 = 20_000;

pub(crate) fn is_close(a: f64, b: f64) -> bool {
    (a - b).abs() <= TINY * a.abs().max(b.abs()).max(1.0)
}

pub(crate) fn is_whole(number: f64) -> bool {
    (number - number.round()).abs() <= TINY + number.abs() * 1e-13
}

/// As a whole number or a fraction, if it is one, or else rounded.
pub(crate) fn fraction(number: f64) -> String {
    match (1..=FINEST)
        .map(f64::from)
        .find(|below| is_whole(number * below) && (number * below).abs() > 0.5)
    {
        Some(1.0) => format!("{number:.0}"),
        Some(below) => format!("{:.0}/{below}", number * below),
        None => decimal(number),
    }
}

/// The same, in brackets unless it can stand before a letter or under a power.
pub(crate) fn factor(number: f64) -> String {
    match fraction(number) {
        text if text.contains('/') => format!("({text})"),
        text => text,
    }
}

/// With two decimals, or with more if it would then pass for a rounder number than it is.
pub(crate) fn decimal(number: f64) -> String {
    if is_whole(number * 100.0) {
        return ((number * 100.0).round() / 100.0 + 0.0).to_string();
    }
    let texts = (2..10).map(|places| format!("{number:.places$}"));
    texts
        .into_iter()
        .find(|it| !it.ends_with('0'))
        .unwrap_or(number.to_string())
}

/// `number` times `what`, which may be "1".
pub(crate) fn multiple(number: f64, what: &str) -> String {
    match what {
        "1" => fraction(number),
        _ if is_close(number, 1.0) => what.to_owned(),
        _ if what.starts_with(|c: char| c.is_ascii_digit() || c == '(') => {
            format!("{} * {what}", factor(number))
        }
        _ if what.starts_with("log") => format!("{} {what}", factor(number)),
        _ => format!("{}{what}", factor(number)),
    }
}

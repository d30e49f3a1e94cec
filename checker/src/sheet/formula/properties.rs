//! Seeded tests of reading and working out.

use std::cmp::Ordering;

use fastrand::Rng;

use super::exact::Exact;
use super::grammar::{self, SyntaxError};
use super::growth;
use super::sum::{EvalError, EvalResult};
use super::tree::{Meaning, Precision};

fn worked(text: &str, meaning: &Meaning) -> EvalResult<Exact> {
    let chain = grammar::read(text).unwrap_or_else(|why| panic!("{text}: {why:?}"));
    chain.sides.last().unwrap().0.value(meaning)
}

fn value(text: &str) -> Exact {
    worked(text, &Meaning::open()).unwrap_or_else(|why| panic!("{text}: {why:?}"))
}

#[test]
fn the_forms_in_a_row_are_equal_and_those_of_two_rows_are_not() {
    let rows: &[&[&str]] = &[
        &[
            "2^n - 1",
            "2**n-1",
            "2ⁿ − 1",
            "2·2ⁿ⁻¹ – 1",
            "T(N) = 2^{N} - 1.",
            "(4^n-1)/(2^n+1)",
        ],
        &[
            "2^(n-1)",
            "0.5 × 2^n",
            "2^n/2",
            "4^(n/2) 2^-1",
            "2^(n-1) for n > 1",
        ],
        &[
            "3·2ⁿ − 2",
            "6*2^(n-1)-2",
            "2(3*2^(n-1) - 1)",
            "6^n/3^(n-1) - 2",
            "-2 + (3)2^n",
        ],
        &[
            "4T(n-2) + 3",
            "2[2t(N - 1 - 1) + 1] + 1",
            "= 2^2T(n-2)+2+1, n >= 2",
        ],
        &["4T(n-1) + 3"],
        &["2^kT(n/2^k) + kn", "2ᵏ T(n 2^-k) + n log(2^k)"],
        &[
            "n log n",
            "nlogn",
            "n lg n",
            "n*log2(n)",
            "N log₂ N",
            "log_2(n) n",
            "n log2 n",
        ],
        &[
            "log n",
            "ln n / ln 2",
            "log(n^2)/2",
            "log(2n) - 1",
            "2 log_4 n",
            "log n/log2",
        ],
        &["ln n"],
        &["log^2 n", "log(n)^2", "(log n)²", "log² n", "log n log n"],
        &["log n^2", "2 log n"],
        &[
            "n",
            "2^log n",
            "3^(log_3 n)",
            "n^(log 2)",
            "(n^2 + n)/(n + 1)",
        ],
        &["-2^2", "-4", "2 - 3 - 3", "-16/2/2"],
        &["2^3^2", "512"],
        &["10000000000000000000001"],
        &["10000000000000000000000"],
    ];
    let all = || {
        (0..)
            .zip(rows)
            .flat_map(|(row, it)| it.iter().map(move |it| (row, it)))
    };
    let values = Vec::from_iter(all().map(|(row, text)| (row, text, value(text))));
    for (row, text, first) in &values {
        for (other_row, other, second) in &values {
            assert_eq!(first.equals(second), row == other_row, "{text} and {other}");
        }
    }
}

#[test]
fn each_row_grows_faster_than_those_above_it() {
    let rows: &[&[&str]] = &[
        &["O(1)", "Θ(7 + 1/n)", "log 3"],
        &["O(log log n)"],
        &["O(log n)", "Theta(ln(n + 1))", "big-O(log10(n^3))"],
        &["O(n/log n)"],
        &["Θ(N)", "O(3n - log n)", "O(n) + O(1)"],
        &["O(n log n)", "θ(5n lg n + 9n)"],
        &["n^(log 3)"],
        &["O(n²)", "n(n-1)/2"],
        &["O(2^n)"],
        &["O(n 2^n)"],
        &["O(3^n)", "7*3^(n-1) - 2", "3^n + 2^n n^9"],
        &["O(n^n)"],
        &["2^(n^2)"],
    ];
    let roughly = Meaning {
        precision: Precision::ForLargeN,
        ..Meaning::open()
    };
    let all = || {
        (0..)
            .zip(rows)
            .flat_map(|(row, it)| it.iter().map(move |it| (row, it)))
    };
    for (row, text) in all() {
        for (other_row, other) in all() {
            let [a, b] = [text, other].map(|it| worked(it, &roughly).unwrap());
            let expected: Ordering = usize::cmp(&row, &other_row);
            assert_eq!(growth::compare(&a, &b), Ok(expected), "{text} and {other}");
        }
    }
    for text in ["0(n)", "5 - n"] {
        assert_eq!(
            growth::compare(&value(text), &value("n")),
            Err(EvalError::Undefined)
        );
    }
}

#[test]
fn what_cannot_be_read_is_refused_at_its_place() {
    let (long, deep) = ("1+".repeat(100), "(".repeat(12));
    for (before, after, error) in [
        ("2^n - ", "", SyntaxError::Missing),
        ("2 + ", "* n", SyntaxError::Missing),
        ("T(", ")", SyntaxError::Missing),
        ("4T(n - 2", "", SyntaxError::Unclosed),
        ("2ⁿ", ") - 1", SyntaxError::Unknown),
        ("3 · ", "m", SyntaxError::Unknown),
        ("O(n", "!)", SyntaxError::Unknown),
        ("", "o(n)", SyntaxError::Unknown),
        ("n + 1", ",504", SyntaxError::Comma),
        ("n", "2", SyntaxError::Ambiguous),
        ("1 ", "000", SyntaxError::Ambiguous),
        ("2^2", "n", SyntaxError::Ambiguous),
        ("n log 2 ", "n", SyntaxError::Ambiguous),
        ("1 + 2 + ", "... + 2^k", SyntaxError::OpenSum),
        ("n + ", &"9".repeat(50), SyntaxError::TooLarge),
        (&long, "1", SyntaxError::TooLong),
        (&deep, "(", SyntaxError::TooDeep),
    ] {
        let refusal = grammar::read(&[before, after].concat()).err();
        assert_eq!(refusal, Some((error, before.len())), "{before}{after}");
    }
}

#[test]
fn a_huge_power_is_refused() {
    let tower = "9^".repeat(99) + "9";
    for text in [
        "9^9^9",
        "2^(1000000n)",
        "(n+k+log n+T(n))^99",
        "((n^99)^99)^99^2",
        &tower,
    ] {
        assert_eq!(
            worked(text, &Meaning::open()).err(),
            Some(EvalError::TooLarge),
            "{text}"
        );
    }
}

/// A formula in some spelling, and its value for n = 8 and k = 3, by plain arithmetic.
fn random(rng: &mut Rng, depth: u32) -> (String, i128) {
    let pick = |rng: &mut Rng, spellings: &[&'static str]| *rng.choice(spellings).unwrap();
    if depth == 0 {
        let number = rng.i128(0..10);
        return match rng.u8(0..6) {
            0 => (pick(rng, &["n", "N", "(2^lg n)"]).to_owned(), 8),
            1 => (pick(rng, &["k", "log(2^k)"]).to_owned(), 3),
            2 => (
                pick(rng, &["log(n)", "log₂(N)", "(ln n / ln 2)"]).to_owned(),
                3,
            ),
            3 => (
                pick(rng, &["6^(k-1)", "6ᵏ⁻¹", "(2**k 3**k / 6)"]).to_owned(),
                36,
            ),
            _ => (number.to_string(), number),
        };
    }
    let ((left, a), (right, b)) = (random(rng, depth - 1), random(rng, depth - 1));
    match rng.u8(0..4) {
        0 => (format!("({left} + {right})"), a + b),
        1 => (
            format!("[{left}{}{right}]", pick(rng, &["-", " − "])),
            a - b,
        ),
        2 => (
            format!("({left}{}{right})", pick(rng, &["*", "·", " × "])),
            a * b,
        ),
        _ => (format!("({left})({right})"), a * b),
    }
}

#[test]
fn a_formula_has_the_value_of_plain_arithmetic() {
    let (mut rng, point) = (
        Rng::with_seed(1),
        Meaning {
            n: 8.into(),
            k: 3.into(),
            ..Meaning::open()
        },
    );
    for _ in 0..500 {
        let (text, expected) = random(&mut rng, 3);
        assert_eq!(
            worked(&text, &point).unwrap().whole(),
            Some(expected),
            "{text}"
        );
    }
}

#[test]
fn the_laws_of_algebra_hold_and_equal_formulas_have_equal_values() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let [(a, at_a), (b, at_b), (c, _)] = [(); 3].map(|()| random(&mut rng, 1));
        let whole = value(&format!("{a} * ({b} + {c})"));
        assert!(
            whole.equals(&value(&format!("{c} * {a} + {b} * {a}"))),
            "{a} {b} {c}"
        );
        assert!(
            !whole.equals(&value(&format!("{a} * ({b} + {c}) + 1/2^n"))),
            "{a} {b} {c}"
        );
        assert!(at_a == at_b || !value(&a).equals(&value(&b)), "{a} {b}");
    }
}

#[test]
fn any_text_is_read_or_refused_at_one_of_its_characters() {
    let pieces =
        Vec::from_iter("n k T( O( ( ) + - * / ^ ² ⁻ 0 2 9 .5 log ln _ = é \u{a0}".split(' '));
    let (mut rng, mut valued) = (Rng::with_seed(3), 0);
    for _ in 0..20_000 {
        let text: String = (0..rng.u8(0..9))
            .map(|_| *rng.choice(&pieces).unwrap())
            .collect();
        match grammar::read(&text) {
            Ok(chain) => valued += usize::from(chain.sides[0].0.value(&Meaning::open()).is_ok()),
            Err((_, at)) => assert!(text.is_char_boundary(at), "{text}"),
        }
    }
    assert!(valued > 500);
}

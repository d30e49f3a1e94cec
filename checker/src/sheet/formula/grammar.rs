//! Reads formulas. What could be meant in two ways is refused, and never guessed.

use std::ops::Range;

use winnow::combinator::{
    alt, cut_err, delimited, empty, eof, fail, opt, peek, preceded, separated, terminated,
};
use winnow::error::{ContextError, ErrMode};
use winnow::stream::{LocatingSlice, Stream};
use winnow::token::{one_of, take_while};
use winnow::{ModalResult, Parser};

use super::tree::{Formula, Operator, Order, Rounding};

/// The most characters in a formula, and the most brackets around any part of it.
pub(crate) const LONGEST: usize = 200;
pub(crate) const DEEPEST: usize = 12;

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];
const MINUS: [char; 5] = ['-', '−', '–', '—', '‐'];
const TIMES: [char; 7] = ['*', 'x', '·', '×', '⋅', '∗', '•'];

/// Raised and lowered characters, and what each stands for.
const RAISED: (&str, &str) = ("⁰¹²³⁴⁵⁶⁷⁸⁹ⁿᴺᵏᴷ⁺⁻⁽⁾", "0123456789nnkk+-()");
const LOWERED: (&str, &str) = ("₀₁₂₃₄₅₆₇₈₉", "0123456789");

/// Why the reading stops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SyntaxError {
    TooLong,
    TooDeep,
    TooLarge,
    /// It is no part of a formula.
    Unknown,
    /// A formula should begin here.
    Missing,
    Unclosed,
    /// As in `n2`, `2^3n` and `log 2 n`.
    Ambiguous,
    /// A sum with dots, or with Σ.
    OpenSum,
    /// It parts two formulas, or the digits of a number.
    Comma,
}

/// The sizes that a formula is said to be for, as in `for n > 1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sizes {
    One,
    Larger,
    All,
}

#[derive(Debug)]
pub(crate) struct Chain {
    pub(crate) sides: Vec<Side>,
    pub(crate) sizes: Sizes,
}

/// One of the formulas in a chain such as `T(n) = 2(n + 1) = 2n + 2`, and its bytes.
pub(crate) type Side = (Formula, Range<usize>);

type Source<'a> = LocatingSlice<&'a str>;
type ParseError = ErrMode<ContextError<SyntaxError>>;
type Parsed<T> = ModalResult<T, ContextError<SyntaxError>>;

/// What `text` says, or else the error and its byte.
pub(crate) fn read(text: &str) -> Result<Chain, (SyntaxError, usize)> {
    let mut depth = 0_usize;
    for (count, (at, character)) in text.char_indices().enumerate() {
        depth += usize::from(OPENING.contains(&character));
        depth = depth.saturating_sub(CLOSING.contains(&character).into());
        if count == LONGEST {
            return Err((SyntaxError::TooLong, at));
        } else if depth > DEEPEST {
            return Err((SyntaxError::TooDeep, at));
        }
    }
    let mut text = lowered(text);
    let tail = |(at, _)| Some((at, condition.parse(Source::new(&text[at..])).ok()?));
    let (end, sizes) = text
        .char_indices()
        .find_map(tail)
        .unwrap_or((text.len(), Sizes::All));
    text.truncate(end);

    let signs_of_a_sum = ["..", "…", "⋯", "···", "Σ", "∑", "sum"];
    while let Some(at) = signs_of_a_sum.iter().find_map(|it| text.find(it)) {
        // Such a sum may be a step on the way to the last side. It is passed over.
        let end = at + text[at..].find('=').ok_or((SyntaxError::OpenSum, at))?;
        let start = text[..at].rfind('=').map_or(0, |it| it + 1);
        text.replace_range(start..=end, &" ".repeat(end + 1 - start));
    }
    let sides = sides.parse(Source::new(&text)).map_err(|error| {
        let cause = error.inner().context().next().copied();
        match (cause.unwrap_or(SyntaxError::Unknown), error.offset()) {
            (SyntaxError::Unknown, at) if text[at..].starts_with(',') => (SyntaxError::Comma, at),
            other => other,
        }
    })?;
    Ok(Chain { sides, sizes })
}

/// `text` in small letters, but for the O of a bound, since o(n) is another claim.
fn lowered(text: &str) -> String {
    let is_bound = |at: usize| {
        text[at..]
            .strip_prefix('O')
            .is_some_and(|it| it.trim_start().starts_with(OPENING))
    };
    let letter = |(at, it): (usize, char)| {
        if is_bound(at) {
            it
        } else {
            it.to_ascii_lowercase()
        }
    };
    text.char_indices().map(letter).collect()
}

fn condition(input: &mut Source) -> Parsed<Sizes> {
    let word = || token(alt(("for", "if", "when")));
    let start = alt((
        preceded(token(one_of([',', '('])), opt(word())).void(),
        word().void(),
    ));
    let at_least = || token(alt((">=", "≥")));
    let sizes = alt((
        (token(alt(("==", "="))), "1").value(Sizes::One),
        (at_least(), "1").value(Sizes::All),
        alt(((at_least(), "2"), (token(">"), "1"))).value(Sizes::Larger),
    ));
    delimited(
        (start, token("n")),
        token(sizes),
        take_while(0.., [')', '.', ' ']),
    )
    .parse_next(input)
}

fn sides(input: &mut Source) -> Parsed<Vec<Side>> {
    let equals = || token(one_of(['=', '∈']));
    let sides = separated(1.., sum.with_span(), equals());
    let end = (opt(token("steps")), opt(token(one_of(['.', ';']))));
    delimited((token(empty), opt(equals())), sides, end).parse_next(input)
}

fn sum(input: &mut Source) -> Parsed<Formula> {
    let mut left = product(input)?;
    while let Some(operator) = opt(sign).parse_next(input)? {
        left = operator.of(left, product(input)?);
    }
    Ok(left)
}

fn product(input: &mut Source) -> Parsed<Formula> {
    let (mut left, mut written) = signed.with_taken().parse_next(input)?;
    loop {
        let operator = alt((
            one_of(TIMES).value(Operator::Times),
            one_of(['/', '÷', '∕']).value(Operator::Over),
        ));
        let (operator, (right, text)) = match opt(token(operator)).parse_next(input)? {
            Some(operator) => (operator, signed.with_taken().parse_next(input)?),
            None => {
                let start = input.checkpoint();
                let Some(next) = opt(power.with_taken()).parse_next(input)? else {
                    return Ok(left);
                };
                if is_ambiguous(written, &next) {
                    input.reset(&start);
                    return refuse(SyntaxError::Ambiguous).parse_next(input);
                }
                (Operator::Times, next)
            }
        };
        (left, written) = (operator.of(left, right), text);
    }
}

/// Whether it may be no product if `next` follows `written` with no sign between them.
fn is_ambiguous(written: &str, (next, text): &(Formula, &str)) -> bool {
    let is_digit = |it: char| it.is_ascii_digit();
    let before_digits = written.trim_end().trim_end_matches(is_digit).trim_end();
    let ends_in_digits = written.trim_end().ends_with(is_digit);
    if text.starts_with(is_digit) {
        ends_in_digits || matches!(next, Formula::Number(_)) && !before_digits.ends_with(CLOSING)
    } else {
        let is_in_power = before_digits.ends_with(['^', '*']) && written.ends_with(is_digit);
        let is_in_log = before_digits.ends_with("log");
        ends_in_digits && (is_in_log || is_in_power && text.starts_with(['n', 'k']))
    }
}

fn signed(input: &mut Source) -> Parsed<Formula> {
    let sign = opt(sign).parse_next(input)?;
    let missing = peek(alt((eof, one_of((CLOSING, TIMES, MINUS, b"+/^=")).take())));
    let missing = preceded(missing, refuse(SyntaxError::Missing));
    let formula = alt((power, missing, refuse(SyntaxError::Unknown))).parse_next(input)?;
    Ok(match sign {
        Some(sign) => sign.of(Formula::Number(0), formula),
        None => formula,
    })
}

fn power(input: &mut Source) -> Parsed<Formula> {
    (atom, opt(exponent)).map(raised).parse_next(input)
}

fn raised((base, exponent): (Formula, Option<Formula>)) -> Formula {
    match exponent {
        Some(exponent) => Operator::Power.of(base, exponent),
        None => base,
    }
}

fn exponent(input: &mut Source) -> Parsed<Formula> {
    let small = token(respelt(RAISED)).verify_map(|it| sum.parse(Source::new(&it)).ok());
    alt((preceded(token(alt(("^", "**"))), signed), small)).parse_next(input)
}

fn atom(input: &mut Source) -> Parsed<Formula> {
    let big = opt((token("big"), opt("-")));
    let order = alt((
        alt(("theta", "Θ", "θ", "ϴ")).value(Order::Exactly),
        alt(("O", "Ο", "𝒪")).value(Order::AtMost),
        alt(("omega", "Ω", "Ω")).value(Order::AtLeast),
    ));
    alt((
        number,
        bracketed,
        log,
        rounded,
        root,
        letter,
        (big, token(order), bracketed).map(|(_, order, it)| Formula::Order(order, it.into())),
        preceded(token(one_of(['t', 's'])), bracketed).map(|size| Formula::T(size.into())),
    ))
    .parse_next(input)
}

/// The number of a tree's level is called i, and that of substitutions k. They are one thing.
fn letter(input: &mut Source) -> Parsed<Formula> {
    token(alt((
        "n".value(Formula::N),
        one_of(['k', 'i']).value(Formula::K),
        ('c', opt((opt('_'), one_of(('0'..='9', '₀'..='₉'))))).value(Formula::C),
        alt(("phi", "φ", "ϕ")).value(Formula::Phi),
    )))
    .parse_next(input)
}

fn rounded(input: &mut Source) -> Parsed<Formula> {
    let between = |open, close| delimited(token(open), sum, token(close));
    let down = alt((preceded(token("floor"), bracketed), between('⌊', '⌋')));
    let up = alt((
        preceded(token(("ceil", opt("ing"))), bracketed),
        between('⌈', '⌉'),
    ));
    alt((
        down.map(|it| Formula::Rounded(Rounding::Down, it.into())),
        up.map(|it| Formula::Rounded(Rounding::Up, it.into())),
    ))
    .parse_next(input)
}

fn root(input: &mut Source) -> Parsed<Formula> {
    let degree = token(alt((
        alt(("sqrt", "√")).value(2),
        alt(("cbrt", "∛")).value(3),
    )));
    let (degree, of) = (degree, atom).parse_next(input)?;
    Ok(Operator::Power.of(
        of,
        Operator::Over.of(Formula::Number(1), Formula::Number(degree)),
    ))
}

fn bracketed(input: &mut Source) -> Parsed<Formula> {
    inside(sum).parse_next(input)
}

/// `parser`, between brackets.
fn inside<'a, T>(
    parser: impl Parser<Source<'a>, T, ParseError>,
) -> impl Parser<Source<'a>, T, ParseError> {
    let unclosed = preceded(peek(alt((eof, "="))), refuse(SyntaxError::Unclosed));
    let closing = alt((
        token(one_of(CLOSING)),
        unclosed,
        refuse(SyntaxError::Unknown),
    ));
    delimited(token(one_of(OPENING)), parser, closing)
}

/// `log(n)^2` and `log^2 n` are squares of a logarithm, and `log n^2` is the logarithm of a square.
fn log(input: &mut Source) -> Parsed<Formula> {
    let begins = peek(one_of((OPENING, b"nkl^s", '²')));
    let base = alt((
        preceded("_", cut_err(alt((number, bracketed)))),
        token(respelt(LOWERED)).verify_map(|it| Some(Formula::Number(it.parse().ok()?))),
        terminated(number, begins),
        token(empty).value(Formula::Number(2)),
    ));
    let name = alt((
        preceded("log", base),
        token("lg").value(Formula::Number(2)),
        token("ln").value(Formula::E),
    ));
    let (base, exponent) = (name, opt(exponent)).parse_next(input)?;
    // Of `log(n, 2)` and `log(2, n)`, the plain number is the base.
    let (base, of) = match opt(inside((sum, opt(preceded(token(','), sum))))).parse_next(input)? {
        Some((of, Some(base @ Formula::Number(_))) | (base, Some(of))) => (base, of),
        Some((of, None)) => (base, of),
        None => (base, signed(input)?),
    };
    Ok(raised((Operator::Log.of(base, of), exponent)))
}

/// A decimal is a fraction, so that it stays exact.
fn number(input: &mut Source) -> Parsed<Formula> {
    let digits = || take_while(1.., '0'..='9');
    let written = (digits(), opt(preceded('.', digits())));
    let value = token(written).verify_map(|(whole, part): (&str, Option<&str>)| {
        let above = Formula::Number([whole, part.unwrap_or("")].concat().parse().ok()?);
        let Some(part) = part else { return Some(above) };
        let below = Formula::Number(10_i128.checked_pow(part.len() as u32)?);
        Some(Operator::Over.of(above, below))
    });
    preceded(
        peek(digits()),
        cut_err(value).context(SyntaxError::TooLarge),
    )
    .parse_next(input)
}

fn sign(input: &mut Source) -> Parsed<Operator> {
    let sign = alt((
        '+'.value(Operator::Plus),
        one_of(MINUS).value(Operator::Minus),
    ));
    token(sign).parse_next(input)
}

/// A run of `small` characters, as the `usual` ones.
fn respelt<'a>((small, usual): (&'a str, &'a str)) -> impl Parser<Source<'a>, String, ParseError> {
    let plain = move |it| small.chars().zip(usual.chars()).find(|pair| pair.0 == it);
    let run = take_while(1.., move |it| plain(it).is_some());
    run.map(move |run: &str| run.chars().filter_map(plain).map(|pair| pair.1).collect())
}

/// `parser`, and the white space after it.
fn token<'a, T>(
    parser: impl Parser<Source<'a>, T, ParseError>,
) -> impl Parser<Source<'a>, T, ParseError> {
    terminated(parser, take_while(0.., char::is_whitespace))
}

fn refuse<'a, T>(error: SyntaxError) -> impl Parser<Source<'a>, T, ParseError> {
    cut_err(fail).context(error)
}

//! Holds the solver to known answers, and to the recurrence worked out in numbers.

use super::guess::{Claim, Fit};
use super::{equations::formulas, solve};
use crate::system::random::Random;

#[test]
fn known_recurrences_get_their_bounds() {
    for (recurrence, bound) in [
        ("T(n) = 3T(n/2) + n", "n^1.58"),
        ("T(n) = 7T(n/2) + n²", "n^2.81"),
        ("T(n) = T(n/3) + T(2n/3) + n", "n log n"),
        ("T(n) = T(n/5) + T(7n/10) + n", "n"),
        ("T(n) = 2T(n/2) + n log n", "n log^2 n"),
        ("T(n) = T(n − 1) + T(n − 2) + 1", "1.62^n"),
        ("F(0) = 0, F(1) = 1, F(n) = F(n-1) + F(n-2)", "1.62^n"),
        ("T(n) = T(⌊n/2⌋) + T(⌈n/2⌉) + Θ(n)", "n log n"),
        ("T(n) <= T(ceil(n/5)) + T(7n/10 + 6) + O(n)", "n"),
        ("T(n) = 2T(n/4) + √n", "n^0.5 log n"),
        ("T(n) = 8T(n/2) + cn^2 for n > 1; T(1) = c", "n^3"),
        ("T(n) = 1 if n <= 1, T(n) = T(n/2) + c otherwise", "log n"),
        ("T(n) = T(n-1) + T(0) + c(n - 1) + 1", "n^2"),
        ("T(n) = T(n-2) + log n", "n log n"),
        ("T(n) = T(n-1) + 1/n", "log n"),
        ("T(n) = 4T(n-2) + n^3", "2^n"),
        ("T(n) = 2T(n/2)", "n"),
        ("T(x) = 2T(x/2) + c1 x + c2", "n log n"),
    ] {
        assert_eq!(
            solve(recurrence).map(|it| it.bound.rate.to_string()),
            Ok(bound.to_owned()),
            "{recurrence}"
        );
    }
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    for (recurrence, cause) in [
        ("T(n) = nT(n-1)", "plain number"),
        ("T(n) = cT(n/2) + n", "plain number"),
        ("T(n) = T(n/2)^2", "inside something else"),
        ("T(n) = T(sqrt(n)) + 1", "share of n"),
        ("T(n) = T(n - c) + 1", "share of n"),
        ("T(n) = T(n) + 1", "never ends"),
        ("T(n) = T(n/2) + T(n-1)", "another subtracts"),
        ("T(n) = 2T(n-1) - T(n-2)", "subtracts a T"),
        ("T(n) = 2T(n/2) + n/log n", "log log n"),
        ("T(n) = 2T(n/2) + 2^n", "exponential"),
        ("T(n) = 2T(n/2) + n^c", "cannot be told"),
        ("T(n) = 2T(n/2) + cn - n", "cannot be told"),
        ("T(n) = 2T(n/2) - n", "below zero"),
        ("T(0) = 0, T(n) = 2T(n-1) + n - 2", "the work is -1"),
        ("T(0) = 0, T(n) = 2T(n-1)", "still 0"),
        ("T(n+1) = 2T(n)", "must be T(n)"),
        ("T(n) = aT(n/b) + n", "cannot be read"),
        ("T(n) = T(n-1) + ... + T(1)", "dots"),
        ("T(n) = n^2", "no recurrence"),
        ("T(n) = 2T(n/2) + S(n/2)", "two functions"),
        ("M(n) = 2M(n/2) + T(n/2)", "two functions"),
        ("T(n) = 2T(n/2) + n = O(n log n)", "goes on"),
        ("", "Nothing says"),
    ] {
        let refusal = solve(recurrence).err().unwrap_or_default();
        assert!(refusal.contains(cause), "{recurrence}: {refusal}");
    }
}

#[test]
fn a_guess_is_tight_loose_or_wrong() {
    let truth = solve("T(n) = 3T(n/2) + n").unwrap().bound.rate;
    for (fit, guesses) in [
        (
            Fit::Tight,
            &[
                "O(n^1.58)",
                "Θ(n^1.585)",
                "n^1.59",
                "3^(log n)",
                "T(n) = O(n^(log_2 3) + n)",
            ][..],
        ),
        (
            Fit::Loose,
            &["O(n^2)", "O(n^1.6)", "O(n^1.58 log n)", "Ω(n)", "O(2^n)"],
        ),
        (
            Fit::Wrong,
            &["O(n log n)", "Theta(n^2)", "O(n^1.5)", "Omega(n^2)"],
        ),
    ] {
        for guess in guesses {
            assert_eq!(Claim::read(guess).unwrap().fit(truth), fit, "{guess}");
        }
    }
}

#[test]
fn a_power_may_round_to_a_zero_but_not_to_a_whole_number() {
    for (recurrence, guess, fit) in [
        ("T(n) = 7T(n/4) + n", "n^1.40", Fit::Tight),
        ("T(n) = 63T(n/8) + n", "n^2.00", Fit::Loose),
    ] {
        let truth = solve(recurrence).unwrap().bound.rate;
        assert_eq!(Claim::read(guess).unwrap().fit(truth), fit, "{guess}");
    }
}

/// The logarithm of T, which stays small where T itself would not.
fn log_sum(terms: impl Iterator<Item = f64> + Clone) -> f64 {
    let most = terms.clone().fold(f64::MIN, f64::max);
    most + terms.map(|it| (it - most).exp2()).sum::<f64>().log2()
}

#[test]
fn a_bound_grows_as_the_numbers_do() {
    let random = &mut Random::seeded([1]);
    for round in 0..200 {
        let divides = round % 2 == 0;
        let calls = Vec::from_iter(
            (0..random.among(1..=2)).map(|_| (random.among(1..=4), random.among(1..=3) as usize)),
        );
        let (power, log) = (
            f64::from(random.among(0..=6)) / 2.0,
            f64::from(random.among(0..=2)),
        );
        let call = |&(times, by): &(u32, usize)| match divides {
            true => format!("{times}T(n/{}) + ", 1 << by),
            false => format!("{times}T(n - {by}) + "),
        };
        let text = format!(
            "T(n) = {}n^{power} * log(n)^{log}",
            String::from_iter(calls.iter().map(call))
        );
        let rate = solve(&text).unwrap().bound.rate;

        // Each step doubles n, or adds one to it.
        let log_n = |step: usize| {
            if divides {
                step as f64
            } else {
                (step as f64).log2()
            }
        };
        let mut logs = vec![0.0; 4];
        for step in 4..=6000 {
            let smaller = calls
                .iter()
                .map(|&(times, by)| f64::from(times).log2() + logs[step - by]);
            logs.push(log_sum(
                smaller.chain([power * log_n(step) + log * log_n(step).log2()]),
            ));
        }
        let excess = |step: usize| {
            logs[step]
                - step as f64 * rate.base.log2()
                - rate.power * log_n(step)
                - rate.log * log_n(step).log2()
        };
        // One log n too many or too few would make this 1 where n doubles, and 0.12 where it does not.
        assert!(
            (excess(6000) - excess(3000)).abs() < 0.07,
            "{text} is not Θ({rate})"
        );
    }
}

#[test]
fn a_closed_form_as_it_is_written_gives_later_values_too() {
    let random = &mut Random::seeded([2]);
    for round in 0..200 {
        let [calls, base, slope, fixed, by] =
            [1..=5, 1..=9, 0..=4, 0..=9, 2..=4].map(|it| random.among(it));
        let (start, size, n) = match round % 2 {
            0 => (round % 3, "n - 1".to_owned(), 14),
            _ => (by.pow(round % 3), format!("n/{by}"), u64::from(by).pow(9)),
        };
        let text = format!("T({start}) = {base}, T(n) = {calls}T({size}) + {slope}n + {fixed}");
        let solution = solve(&text).unwrap();
        let form = solution.closed_form().expect(&text);
        let value = formulas(&form).unwrap()[0]
            .number(n as f64, 0.0, &mut |_| None)
            .unwrap();
        assert!(
            (value / solution.equations.value(n).unwrap() - 1.0).abs() < 1e-9,
            "{text} is not {form}"
        );
    }
}

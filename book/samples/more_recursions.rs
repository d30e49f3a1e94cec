//! The listings of the chapter "More recursions", and tests of what it says about them.

// ANCHOR: count_to
fn count_to(n: u32) -> String {
    if n <= 1 {
        return n.to_string();
    }
    let earlier = count_to(n - 1);
    format!("{earlier}, {n}")
}
// ANCHOR_END: count_to

#[test]
fn the_first_call_writes_last() {
    assert_eq!([1, 2, 3].map(count_to), ["1", "1, 2", "1, 2, 3"]);
}

#[test]
fn format_takes_names_and_values() {
    // ANCHOR: text
    let row = "B";
    let seat = format!("{row}{}", 3 + 4);
    assert_eq!(seat, "B7");
    // ANCHOR_END: text
}

// ANCHOR: is_even
fn is_even(n: u32) -> bool {
    if n == 0 {
        return true;
    }
    if n == 1 {
        return false;
    }
    is_even(n - 2)
}
// ANCHOR_END: is_even

#[test]
fn each_chain_ends_in_a_base_case() {
    assert_eq!([0, 1, 4, 5].map(is_even), [true, false, true, false]);
}

#[test]
fn a_range_leaves_out_its_end() {
    // ANCHOR: letters
    let word = ['s', 't', 'o', 'p'];
    let last = word.len() - 1;
    assert_eq!(word[last], 'p');
    assert_eq!(&word[1..last], ['t', 'o']);
    // ANCHOR_END: letters
}

// ANCHOR: fib
fn fib(n: u32) -> u32 {
    if n < 2 {
        return n;
    }
    fib(n - 1) + fib(n - 2)
}
// ANCHOR_END: fib

#[test]
fn each_fibonacci_number_adds_the_two_before() {
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(fib), [0, 1, 1, 2, 3, 5, 8]);
}

#[test]
fn a_slice_is_cut_in_two() {
    // ANCHOR: halves
    let ages: &[i64] = &[9, 4, 7, 1, 6];
    let (front, back) = ages.split_at(2);
    assert_eq!(front, [9, 4]);
    assert_eq!(back, [7, 1, 6]);

    assert_eq!(front[1].max(back[0]), 7);
    // ANCHOR_END: halves
    assert_eq!([5].split_at(1 / 2), (&[][..], &[5][..]));
}

// ANCHOR: question_mark
fn half(n: u32) -> Option<u32> {
    if n % 2 == 1 {
        return None;
    }
    Some(n / 2)
}

fn add_halves(a: u32, b: u32) -> Option<u32> {
    Some(half(a)? + half(b)?)
}
// ANCHOR_END: question_mark

#[test]
fn the_question_mark_passes_none_on() {
    assert_eq!(add_halves(4, 6), Some(5));
    assert_eq!(add_halves(4, 7), None);
}

//! The listings of the chapter "The closest pair".

// ANCHOR: runner
#[derive(Clone, Copy, Debug)]
struct Runner {
    lane: usize,
    time: i64,
}
// ANCHOR_END: runner

#[test]
fn a_runner_keeps_its_lane_through_a_sort() {
    // ANCHOR: sort
    let clocks = [(2, 10), (1, 55), (2, 3)];
    let mut runners = Vec::new();
    for (lane, &(minutes, seconds)) in clocks.iter().enumerate() {
        let time = 60 * minutes + seconds;
        runners.push(Runner { lane, time });
    }
    runners.sort_by_key(|runner| runner.time);
    assert_eq!(runners[0].lane, 1);
    // ANCHOR_END: sort
    for &runner in &runners {
        assert!(runner.time.pow(2) >= 115 * 115);
    }
}

#[test]
fn tuples_compare_by_their_first_part() {
    // ANCHOR: tuples
    let nobody = (i64::MAX, None);
    let (mut time, mut lane) = nobody.min((130, Some(0)));
    assert_eq!((time, lane), (130, Some(0)));

    (time, lane) = (115, Some(1)); // Sets both.
    assert!((time, lane) < (123, Some(0)));
    // ANCHOR_END: tuples
}

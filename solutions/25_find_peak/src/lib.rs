//! Exercise 25, solved: find a number that no neighbour exceeds.

/// The index of a number that is no smaller than its neighbours.
pub fn find_peak(numbers: &[i64]) -> usize {
    if numbers.len() == 1 {
        return 0;
    }
    // Keep the half on the higher side of the cut. The other half cannot spoil a peak of that one.
    let middle = numbers.len() / 2;
    if numbers[middle - 1] >= numbers[middle] {
        find_peak(&numbers[..middle])
    } else {
        middle + find_peak(&numbers[middle..])
    }
}

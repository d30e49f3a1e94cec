// expect: wrong-base-case points=0
pub fn find_peak(numbers: &[i64]) -> usize {
    if numbers.len() <= 2 {
        return 0;
    }
    let mid = numbers.len() / 2;
    if numbers[mid - 1] >= numbers[mid] {
        find_peak(&numbers[..mid])
    } else {
        mid + find_peak(&numbers[mid..])
    }
}

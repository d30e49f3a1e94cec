// expect: index-in-half points=0
pub fn find_peak(numbers: &[i64]) -> usize {
    if numbers.len() == 1 {
        return 0;
    }
    let mid = numbers.len() / 2;
    if numbers[mid - 1] >= numbers[mid] {
        find_peak(&numbers[..mid])
    } else {
        find_peak(&numbers[mid..])
    }
}

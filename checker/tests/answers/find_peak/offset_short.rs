// expect: wrong-value points=0
pub fn find_peak(numbers: &[i64]) -> usize {
    let mid = numbers.len() / 2;
    if mid > 0 && numbers[mid - 1] > numbers[mid] {
        return find_peak(&numbers[..mid]);
    }
    if mid + 1 < numbers.len() && numbers[mid + 1] > numbers[mid] {
        return mid + find_peak(&numbers[mid + 1..]);
    }
    mid
}

// expect: too-much-work points=15
pub fn find_peak(numbers: &[i64]) -> usize {
    if numbers.len() == 1 {
        return 0;
    }
    let m = numbers.len() / 2;
    let a = find_peak(&numbers[..m]);
    let b = m + find_peak(&numbers[m..]);
    if numbers[a] >= numbers[b] {
        a
    } else {
        b
    }
}

//! What `count_inversions` promises.

fn check<T: Ord>(items: &[T], result: u64) -> Result<(), String> {
    let mut pairs = 0;
    for (index, earlier) in items.iter().enumerate() {
        pairs += items[index..]
            .iter()
            .filter(|&later| earlier > later)
            .count() as u64;
    }
    match pairs == result {
        true => Ok(()),
        false => Err(format!("It should return `{pairs}`.")),
    }
}

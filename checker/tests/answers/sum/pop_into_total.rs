// expect: passed
/// All of `numbers`, added up.
pub fn sum(numbers: &[i64]) -> i64 {
    let mut pile = numbers.to_vec();
    let mut sum = 0;
    add_up(&mut pile, &mut sum);
    println!("sum = {sum}");
    sum
}

fn add_up(pile: &mut Vec<i64>, total: &mut i64) {
    if let Some(top) = pile.pop() {
        *total += top;
        add_up(pile, total);
    }
}

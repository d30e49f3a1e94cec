// expect: passed
pub fn factorial(n: u32) -> u64 {
    println!("factorial({n})");
    assert!(n <= 20);
    match n {
        0 | 1 => 1,
        _ => u64::from(n).checked_mul(factorial(n - 1)).expect("fits"),
    }
}

// fault: The loop runs one time too few.
pub fn count_moves(n: u32) -> u64 {
    let mut total = 0;
    for disk in 1..n { // <- the fault
        total = total * 2 + 1;
        println!("{disk} disks: {total}");
    }
    total
}

// fault: The lines are printed instead of being collected.
fn tell(n: u32, from: &str, to: &str, aux: &str, out: &mut Vec<String>) {
    if n > 0 {
        tell(n - 1, from, aux, to, out);
        println!("Disk {} moved from {} to {}", n, from, to); // <- the fault
        tell(n - 1, aux, to, from, out);
    }
}

pub fn narrate(n: u32, from: &str, to: &str, aux: &str) -> Vec<String> {
    let mut out = Vec::new();
    tell(n, from, to, aux, &mut out);
    return out;
}

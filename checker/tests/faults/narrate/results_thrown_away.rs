// fault: The lines returned by the recursive calls are thrown away.
pub fn narrate(n: u32, from: &str, to: &str, aux: &str) -> Vec<String> {
    let mut lines = Vec::new();
    if n == 0 {
        return lines;
    }
    narrate(n - 1, from, aux, to); // <- the fault
    lines.push(format!("Disk {} moved from {} to {}", n, from, to));
    narrate(n - 1, aux, to, from); // <- the fault
    lines
}

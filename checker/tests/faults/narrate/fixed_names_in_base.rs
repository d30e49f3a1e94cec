// fault: The base case always names the poles A and C.
pub fn narrate(n: u32, from: &str, to: &str, aux: &str) -> Vec<String> {
    if n == 1 {
        return vec![String::from("Disk 1 moved from A to C")]; // <- the fault
    }
    let mut result = narrate(n - 1, from, aux, to);
    result.push(format!("Disk {n} moved from {from} to {to}"));
    result.append(&mut narrate(n - 1, aux, to, from));
    result
}

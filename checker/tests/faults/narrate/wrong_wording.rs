// fault: The lines say "moves" instead of "moved".
pub fn narrate(n: u32, from: &str, to: &str, aux: &str) -> Vec<String> {
    if n == 0 {
        return vec![];
    }
    let before = narrate(n - 1, from, aux, to);
    let line = format!("Disk {n} moves from {from} to {to}"); // <- the fault
    let after = narrate(n - 1, aux, to, from);
    [before, vec![line], after].concat()
}

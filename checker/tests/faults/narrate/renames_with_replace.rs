// fault: The poles are renamed by chained replacements, which also rewrite the names just put in.
fn letters(n: u32, from: char, to: char, aux: char) -> Vec<String> {
    if n == 0 {
        return Vec::new();
    }
    let mut v = letters(n - 1, from, aux, to);
    v.push(format!("Disk {n} moved from {from} to {to}"));
    v.extend(letters(n - 1, aux, to, from));
    v
}

pub fn narrate(n: u32, from: &str, to: &str, aux: &str) -> Vec<String> {
    letters(n, 'A', 'C', 'B') // <- the fault
        .iter()
        .map(|line| line.replace('A', from).replace('B', aux).replace('C', to)) // <- the fault
        .collect()
}

// fault: Splitting the text at each newline leaves an empty line at the end.
fn text(n: u32, from: &str, to: &str, aux: &str) -> String {
    if n == 0 {
        return String::new();
    }
    let mut s = text(n - 1, from, aux, to);
    s += &format!("Disk {} moved from {} to {}\n", n, from, to);
    s += &text(n - 1, aux, to, from);
    s
}

pub fn narrate(n: u32, from: &str, to: &str, aux: &str) -> Vec<String> {
    let all = text(n, from, to, aux);
    all.split('\n').map(String::from).collect() // <- the fault
}

// fault: A space is missing after "Disk", and the second call has target and spare swapped.
pub fn narrate(n: u32, from: &str, to: &str, aux: &str) -> Vec<String> {
    let mut list: Vec<String> = Vec::new();
    if n >= 1 {
        for s in narrate(n - 1, from, aux, to) {
            list.push(s);
        }
        let name = "Disk".to_string() + &n.to_string(); // <- the fault
        list.push(name + " moved from " + from + " to " + to);
        for s in narrate(n - 1, aux, from, to) { // <- the fault
            list.push(s);
        }
    }
    return list;
}

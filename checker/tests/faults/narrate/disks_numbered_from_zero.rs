// fault: The disks are numbered from 0.
pub fn narrate(n: u32, from: &str, to: &str, aux: &str) -> Vec<String> {
    match n.checked_sub(1) {
        None => Vec::new(),
        Some(k) => narrate(k, from, aux, to)
            .into_iter()
            .chain([format!("Disk {k} moved from {from} to {to}")]) // <- the fault
            .chain(narrate(k, aux, to, from))
            .collect(),
    }
}

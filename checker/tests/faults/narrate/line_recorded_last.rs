// fault: The largest disk's line is recorded after both smaller towers.
struct Story {
    lines: Vec<String>,
}

impl Story {
    fn record(&mut self, disk: u32, from: &str, to: &str) {
        let line = format!("Disk {disk} moved from {from} to {to}");
        self.lines.push(line);
    }

    fn tower(&mut self, n: u32, from: &str, to: &str, aux: &str) {
        if n == 0 {
            return;
        }
        self.tower(n - 1, from, aux, to);
        self.tower(n - 1, aux, to, from); // <- the fault
        self.record(n, from, to); // <- the fault
    }
}

pub fn narrate(n: u32, from: &str, to: &str, aux: &str) -> Vec<String> {
    let mut story = Story { lines: Vec::new() };
    story.tower(n, from, to, aux);
    story.lines
}

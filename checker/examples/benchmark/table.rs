//! The rows of the Markdown table that the manual quotes.

use std::time::Duration;

use crate::timing::Times;

pub fn head() {
    println!("| What is timed | Median | Against | Median | Ratio | Range | Target | |");
    println!("| --- | --: | --- | --: | --: | --- | --: | --- |");
}

pub fn row((what, ours): (&str, &Times), (peer, theirs): (&str, &Times), target: f64) {
    let (least, most) = ours.range_against(theirs);
    let ratio = ours.ratio_to(theirs);
    let [ours, theirs] = [ours, theirs].map(|it| spelt(it.median()));
    let verdict = if ratio <= target { "met" } else { "**missed**" };
    println!(
        "| {what} | {ours} | {peer} | {theirs} | {ratio:.2} | {least:.2}–{most:.2} | {target} | {verdict} |"
    );
}

fn spelt(time: Duration) -> String {
    match time.as_millis() {
        millis @ ..1000 => format!("{millis} ms"),
        _ => format!("{:.1} s", time.as_secs_f64()),
    }
}

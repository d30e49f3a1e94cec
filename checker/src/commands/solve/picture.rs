//! Draws the first levels of a recursion tree, as a page with no script.

use crate::commands::replay::page::{HEAD, escaped};
use crate::sheet::formula::numbers::is_whole;
use crate::sheet::solver::Solution;
use crate::sheet::solver::shape::Shrinking;
use crate::sheet::solver::working::LEVELS;
use crate::system::backups::BLANK_CHECKSUM;
use crate::system::text::message::Block;

/// A level with more calls than this is not drawn.
const MOST_DRAWN: f64 = 130.0;

/// A level with more calls than this has no room for their sizes, on a phone.
const MOST_LABELLED: usize = 5;

const STYLE: &str = "
:root { color-scheme: light dark }
body { font: 1rem/1.5 system-ui, sans-serif; max-width: 50rem; margin: 1rem auto; padding: 0 1rem }
h1 { font-size: 1.3rem }
pre { overflow-x: auto }
svg { display: block; width: 100%; height: 4.5rem; overflow: visible }
line { stroke: GrayText }
circle { fill: #2f7fd0 }
text { fill: CanvasText; stroke: Canvas; stroke-width: 4px; paint-order: stroke; font-size: .85rem; text-anchor: middle }
li { margin: .5rem 0 }
.bar { height: .8rem; min-width: 2px; background: #2f7fd0; print-color-adjust: exact }
";

pub(super) fn page(solution: &Solution) -> String {
    let title = escaped(&format!("T(n) = {}", solution.shape.text()));
    let blocks = solution
        .working()
        .0
        .into_iter()
        .skip(1)
        .map(|block| match &block {
            Block::Paragraph(text) => format!("<p>{}</p>\n", escaped(&text.replace('`', ""))),
            Block::Listing(text) => format!("<pre>{}</pre>\n", escaped(text)),
        });
    format!(
        r#"{HEAD}<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{STYLE}</style>
<h1>{title}</h1>
<div role="img" aria-label="The first levels of the recursion tree. The table below describes them.">
{}</div>
<ol start="0" style="list-style: none; padding: 0">
{}</ol>
{}</html>
<!-- {BLANK_CHECKSUM} -->
"#,
        tree(solution),
        bars(solution),
        String::from_iter(blocks)
    )
}

/// A strip for each level. Each call is known by how much it has shrunk from n.
fn tree(solution: &Solution) -> String {
    let shape = &solution.shape;
    let (nothing, further): (f64, fn(f64, f64) -> f64) = match shape.shrinking {
        Shrinking::Divide => (1.0, |a, b| a * b),
        Shrinking::Subtract => (0.0, |a, b| a + b),
    };
    let is_drawn = |level: &u32| {
        *level == 0
            || shape.calls.iter().all(|it| is_whole(it.times))
                && shape.branches().powi(*level as i32) <= MOST_DRAWN
    };
    let (mut calls, mut strips) = (vec![nothing], String::new());
    for level in (0..LEVELS).take_while(is_drawn) {
        let parents = calls.len();
        if level > 0 {
            let made = shape
                .calls
                .iter()
                .flat_map(|it| vec![it.by; it.times.round() as usize]);
            calls = calls
                .iter()
                .flat_map(|&so_far| made.clone().map(move |by| further(so_far, by)))
                .collect();
        }
        let place = |at: usize, of: usize| format!("{:.2}%", (at as f64 + 0.5) / of as f64 * 100.0);
        strips += "<svg>";
        for (at, &shrunk) in calls.iter().enumerate() {
            let (x, above) = (
                place(at, calls.len()),
                place(at * parents / calls.len(), parents),
            );
            if level > 0 {
                strips += &format!(r#"<line x1="{above}" y1="0" x2="{x}" y2="100%"/>"#);
            }
            strips += &format!(
                r#"<circle cx="{x}" cy="100%" r="{}"/>"#,
                if calls.len() > 30 { 1.5 } else { 5.0 }
            );
            if calls.len() <= MOST_LABELLED || at == calls.len() / 2 {
                strips += &format!(
                    r#"<text x="{x}" y="82%">{}</text>"#,
                    shape.size(shrunk, level.min(1))
                );
            }
        }
        strips += "</svg>\n";
    }
    strips
}

/// The work of each level, in words and as a bar for a large n.
fn bars(solution: &Solution) -> String {
    let works = Vec::from_iter((0..LEVELS).map(|it| solution.level_ratio().powi(it as i32)));
    let most = if solution.shape.main_work().is_some() {
        works.iter().copied().fold(0.0, f64::max)
    } else {
        f64::INFINITY
    };
    let bar = |(level, share): (u32, &f64)| {
        let [_, _, _, work] = solution.level(level);
        format!(
            "<li>Level {level} does {}<div class=\"bar\" style=\"width: {:.1}%\"></div></li>\n",
            escaped(&work),
            share / most * 100.0
        )
    };
    (0..).zip(&works).map(bar).collect()
}

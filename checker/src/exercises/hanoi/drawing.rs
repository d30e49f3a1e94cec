//! The parts of a report that show pegs, disks and moves.

use crate::exercises::findings::Measured;
use crate::exercises::puzzle::Peg;
use crate::system::terminal::style::Style;

/// The most columns that a drawing takes.
const WIDTH: usize = 76;

/// The lines of a drawing, from the top. Each stack lists its disks from the bottom up.
/// The poles are as high as the highest stack, or `height`, with one line to spare.
pub(crate) fn pegs(stacks: &[Vec<u32>], height: usize, style: Style) -> Vec<String> {
    let largest = stacks.iter().flatten().copied().max().unwrap_or(1) as usize;
    let widest_arm = (WIDTH / stacks.len().max(1)).saturating_sub(3) / 2;
    let reach = (largest + 1).clamp(4, widest_arm.max(4));
    let column = 2 * reach + 1;
    // A wide tower is drawn narrower than life. The numbers still tell its disks apart.
    let arm = |disk: u32| (disk as usize * (reach - 1)).div_ceil(largest.max(reach - 1));

    let height = stacks.iter().map(Vec::len).fold(height, usize::max);
    let mut lines = Vec::new();
    for level in (0..=height).rev() {
        let cells = stacks.iter().map(|stack| match stack.get(level) {
            Some(&disk) => format!("{disk:=^width$}", width = 2 * arm(disk) + 1),
            None => "|".to_owned(),
        });
        let line: String = cells.map(|cell| format!("{cell:^column$}")).collect();
        lines.push(line.trim_end().to_owned());
    }

    let floor = style.either("─", "-").repeat(reach);
    let feet = (0..stacks.len()).map(|peg| format!("{floor}{}{floor}", Peg(peg as u8)));
    lines.push(feet.collect());
    lines
}

/// The lines of a table with a column for each tower.
pub(crate) fn table(measured: &[Measured]) -> Vec<String> {
    if measured.is_empty() {
        return Vec::new();
    }
    let mut rows = ["disks", "moves", "fewest", "depth"].map(|name| format!("  {name:<6}"));
    for row in measured {
        let numbers = [row.n.into(), row.moves, row.fewest, row.depth.into()];
        let width = numbers
            .iter()
            .max()
            .map_or(0, |most| most.to_string().len())
            + 2;
        for (line, number) in rows.iter_mut().zip(numbers) {
            *line += &format!("{number:>width$}");
        }
    }
    let shown = if measured.iter().any(|row| row.depth > 0) {
        4
    } else {
        3
    };
    rows[..shown].to_vec()
}

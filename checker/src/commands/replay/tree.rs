//! A story as a tree of text.

use std::iter;

use super::story::{Frame, FrameKind, Story};
use crate::calls::recording::{Cut, Keeping, brief};
use crate::judge::verdict::Status;
use crate::system::terminal::style::{Style, Tone};
use crate::system::text::printable;

/// A longer tree is cut, but for the way to its first mistake.
const MOST_LINES: usize = 200;

/// A recursion that runs away is shown down to this depth.
const FIRST_LEVELS: usize = 6;

/// The tree's lines, and a sentence on any that are left out.
pub(crate) fn draw(story: &Story, style: Style) -> (String, Option<String>) {
    let is_row = |moment: &&Frame| !matches!(moment.kind, FrameKind::Return);
    let rows: Vec<&Frame> = story.moments.iter().filter(is_row).collect();
    // The call that a row stands under, and those that that one stands under.
    let above = |row: &Frame| {
        let parent = |call: &usize| story.calls[*call].parent;
        let calls = iter::successors(row.call, parent);
        calls.skip(matches!(row.kind, FrameKind::Call).into())
    };

    let is_culprit = |row: &Frame| matches!(row.kind, FrameKind::Call) && row.call == story.culprit;
    let mistake = rows
        .iter()
        .position(|row| row.mistake)
        .or_else(|| rows.iter().position(|row| is_culprit(row)));
    let way = mistake.into_iter().flat_map(|index| above(rows[index]));
    let way: Vec<usize> = way.collect();
    let leads_to_mistake = |index, row: &Frame| match row.kind {
        FrameKind::Call => is_culprit(row) || row.call.is_some_and(|call| way.contains(&call)),
        _ => Some(index) == mistake,
    };
    let first = match story.cut {
        Some(Cut::Depth) => rows
            .iter()
            .position(|row| above(row).count() == FIRST_LEVELS),
        _ => None,
    };
    let first = first.unwrap_or(usize::MAX).min(MOST_LINES);
    let follows_way = story.cut != Some(Cut::Depth);

    // The last row under each call closes its branch.
    let mut last = vec![0; story.calls.len()];
    let mut begins = last.clone();
    for (index, row) in rows.iter().enumerate() {
        above(row).take(1).for_each(|call| last[call] = index);
        if let (FrameKind::Call, Some(call)) = (&row.kind, row.call) {
            begins[call] = index;
        }
    }
    let branches = |index: usize, row: &Frame| {
        let (mut child, mut parts) = (index, Vec::new());
        for call in above(row) {
            parts.push(match (child == index, child == last[call]) {
                (true, true) => style.either("└─ ", "`- "),
                (true, false) => style.either("├─ ", "|- "),
                (false, true) => "   ",
                (false, false) => style.either("│  ", "|  "),
            });
            child = begins[call];
        }
        style.paint(Tone::Quiet, &parts.into_iter().rev().collect::<String>())
    };

    let (mut text, mut shown) = (String::new(), 0);
    for (index, row) in rows.iter().enumerate() {
        if index < first || follows_way && leads_to_mistake(index, row) {
            text += &format!("{}{}\n", branches(index, row), line(story, row, style));
            shown += 1;
        } else if index == first {
            text += &format!("{}...\n", branches(index, row));
        }
    }
    let is_cut = shown < rows.len() && follows_way;
    let cut = format!(
        "The tree is cut: these are {shown} of {} lines. Step through them all with \
         `--html FILE`.",
        rows.len()
    );
    (text, is_cut.then_some(cut))
}

fn line(story: &Story, row: &Frame, style: Style) -> String {
    let arrow = style.either("→", "->");
    let call = row.call.map(|index| &story.calls[index]);
    let wrong = |why: &str| format!("{} {}", style.mark(Status::Failed), printable(why));
    let what = match (&row.kind, call) {
        (FrameKind::Call, Some(call)) => {
            let result = call
                .result()
                .map(|value| format!("  {arrow} {}", brief(value)));
            let mark = match call.promise {
                _ if row.call == story.culprit => format!(
                    "  {} {}",
                    style.mark(Status::Failed),
                    style.paint(Tone::Bad, "the first to go wrong")
                ),
                Some(Keeping::Broken) => format!("  {}", style.mark(Status::Failed)),
                Some(Keeping::Kept) => format!("  {}", style.mark(Status::Passed)),
                None => String::new(),
            };
            let text = printable(&(call.label() + &result.unwrap_or_default())) + &mark;
            if call.parent.is_none() {
                return text;
            }
            text
        }
        (FrameKind::Step { step }, _) => {
            let step = &story.moves.steps[*step];
            let objection = step.objection().map(|why| match row.mistake {
                true => format!("   {}", wrong(&why)),
                false => style.paint(Tone::Quiet, &format!("   ({why})")),
            });
            style.paint(Tone::Strong, &step.label(arrow)) + &objection.unwrap_or_default()
        }
        (FrameKind::Print { text }, _) => format!("prints: {}", printable(text)),
        (FrameKind::Panic { text }, _) => wrong(text),
        (FrameKind::Call | FrameKind::Return, _) => String::new(),
    };
    let is_faulty = story
        .fault
        .as_ref()
        .is_some_and(|it| (row.file, row.line) == (Some(it.place.file), Some(it.place.line)));
    let what = if is_faulty {
        format!("{what}  {}", style.paint(Tone::Bad, "(the faulty line)"))
    } else {
        what
    };
    match story.place(row.file, row.line) {
        Some(place) => format!("{}  {what}", style.paint(Tone::Quiet, &printable(&place))),
        None => what,
    }
}

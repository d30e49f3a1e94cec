//! Plays a replay in the terminal.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::calls::recording::Keeping;
use crate::commands::replay::story::{Frame, FrameKind, Story};
use crate::commands::screen::{GLANCE, Key, Page, Screen, legend};
use crate::exercises::hanoi::drawing;
use crate::exercises::puzzle::Peg;
use crate::judge::verdict::Status;
use crate::system::terminal;
use crate::system::terminal::style::{Style, Tone};
use crate::system::text::{printable, wrap};

/// Steps a second.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 64, 256];

struct Animation<'a> {
    story: &'a Story,
    /// How many moments have passed.
    at: usize,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// When the next step is due, unless it is paused.
    due: Option<Instant>,
}

pub(crate) fn play(story: &Story, style: Style) -> Result<()> {
    let mut screen = Screen::open(style)?;
    let mut animation = Animation {
        story,
        at: 0,
        speed: 1,
        due: None,
    };
    animation.carry_on();
    let mut top = usize::MAX;
    loop {
        screen.show(Page {
            body: animation.picture(style),
            top,
            keys: animation.keys(style),
        })?;
        let left = animation
            .due
            .map(|due| due.saturating_duration_since(Instant::now()));
        match screen.key(left.unwrap_or(GLANCE).min(GLANCE))? {
            Some(Key::Quit) => return Ok(()),
            Some(key @ (Key::Up | Key::Down)) => top = screen.scrolled(key).unwrap_or(top),
            Some(key) => animation.press(key),
            None => animation.tick(),
        }
    }
}

impl Animation<'_> {
    fn press(&mut self, key: Key) {
        let last = self.story.moments.len();
        match key {
            Key::Char(' ') if self.due.is_some() => self.due = None,
            Key::Char(' ') => {
                self.at = if self.at == last { 0 } else { self.at };
                self.carry_on();
            }
            Key::Right | Key::Char('n') => {
                self.pause_at(self.stop(self.at + 1..=last).unwrap_or(last))
            }
            Key::Left | Key::Char('b') => self.pause_at(self.stop((1..self.at).rev()).unwrap_or(0)),
            Key::Char('s') => self.pause_at(self.at + 1),
            Key::Char('a') => self.pause_at(self.at.saturating_sub(1)),
            Key::Home | Key::Char('r') => self.pause_at(0),
            Key::End | Key::Char('e') => self.pause_at(last),
            Key::Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Key::Char('-') => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }

    /// The first of `places` that is just after a move. With no moves at all, any will do.
    fn stop(&self, mut places: impl Iterator<Item = usize>) -> Option<usize> {
        let Story { moves, moments, .. } = self.story;
        places.find(|at| {
            moves.steps.is_empty() || matches!(moments[at - 1].kind, FrameKind::Step { .. })
        })
    }

    fn pause_at(&mut self, step: usize) {
        self.at = step.min(self.story.moments.len());
        self.due = None;
    }

    fn carry_on(&mut self) {
        let beat = Duration::from_secs(1) / SPEEDS[self.speed];
        self.due = (self.at < self.story.moments.len()).then(|| Instant::now() + beat);
    }

    fn tick(&mut self) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            self.pause_at(self.at + 1);
            if self.moment().is_some_and(|moment| !moment.mistake) {
                self.carry_on();
            }
        }
    }

    fn moment(&self) -> Option<&Frame> {
        self.story.moments.get(self.at.checked_sub(1)?)
    }

    fn picture(&self, style: Style) -> String {
        let (story, moves) = (self.story, &self.story.moves);
        let mut passed = story.moments[..self.at].iter().rev();
        let latest = passed.find_map(|moment| match moment.kind {
            FrameKind::Step { step } => moves.steps.get(step),
            _ => None,
        });
        let is_over = self.at == story.moments.len();
        let state = match self.due {
            Some(_) => "playing",
            None if is_over => "the end",
            None => "paused",
        };
        let made = latest.map_or(0, |step| step.moves);
        let score = moves
            .fewest
            .map(|it| format!("moves: {made}   fewest: {it}   "));
        let mut lines = vec![format!(
            "{}   {}{state}   speed: {}/s\n",
            style.paint(Tone::Strong, &story.exercise),
            score.unwrap_or_default(),
            SPEEDS[self.speed]
        )];

        if !moves.start.is_empty() {
            let stacks = latest.map_or_else(|| moves.start.clone(), |step| step.board.stacks());
            let pegs = drawing::pegs(&stacks, moves.start.concat().len(), style);
            lines.extend(pegs.iter().map(|line| format!(" {line}")));
        }
        let marked = |status, text: &str| {
            let paragraph = wrap(text, "  ");
            format!("{} {}", style.mark(status), paragraph.trim_start())
        };
        lines.push(match (self.moment(), moves.target) {
            (Some(moment), _) if moment.mistake => marked(Status::Failed, &moment.caption),
            (Some(moment), _) => match (
                &moment.kind,
                moment.call.and_then(|it| story.calls[it].promise),
            ) {
                (FrameKind::Return, Some(Keeping::Kept)) => marked(Status::Passed, &moment.caption),
                (FrameKind::Return, Some(Keeping::Broken)) => {
                    marked(Status::Failed, &moment.caption)
                }
                _ => wrap(&moment.caption, "  "),
            },
            (None, Some(target)) => format!("  The disks have to go to {}.", Peg(target)),
            (None, None) => "  Nothing has been called yet.".to_owned(),
        });

        if is_over {
            let status = match story.ending.solved {
                true => Status::Passed,
                false => Status::Failed,
            };
            let remarks = story.notes.iter().chain(&story.ending.preface);
            lines.extend(remarks.map(|remark| wrap(remark, "  ")));
            lines.push(marked(status, &story.ending.message));
            let fault = story
                .fault
                .as_ref()
                .and_then(|it| story.place(Some(it.place.file), Some(it.place.line)));
            lines.extend(fault.map(|it| {
                style.paint(Tone::Bad, &format!("  The fault is at {}.", printable(&it)))
            }));
        } else {
            // The keys and their rule take two rows.
            let height = terminal::size().map_or(24, |(_, height)| height);
            let used = lines.join("\n").lines().count() + 2;
            lines.extend(self.stack(height.saturating_sub(used), style));
        }
        lines.join("\n")
    }

    /// The calls in progress, newest on top, each with the line that it has reached.
    fn stack(&self, room: usize, style: Style) -> Vec<String> {
        let (story, mut frames) = (self.story, Vec::new());
        let Some(moment) = self.moment() else {
            return frames;
        };
        let width = terminal::size().map_or(80, |(width, _)| width);
        let mut place = match moment.kind {
            FrameKind::Call => None,
            _ => story.place(moment.file, moment.line),
        };
        let mut next = moment.call;
        while let Some(call) = next.map(|index| &story.calls[index]) {
            let bar = style.either("│", "|");
            let frame = format!("  {bar} {:<9} {}", place.unwrap_or_default(), call.label());
            frames.push(printable(&frame).chars().take(width).collect());
            place = story.place(story.file(call.site), Some(call.site.line));
            next = call.parent;
        }
        if let Some(newest) = frames.first_mut() {
            *newest = style.paint(Tone::Strong, newest);
        }
        if frames.len() > room.max(2) {
            let older = frames.drain(room.max(2) - 1..).count();
            frames.push(format!("    and {older} older calls"));
        }
        frames
    }

    fn keys(&self, style: Style) -> String {
        let keys = [
            ("space", if self.due.is_some() { "pause" } else { "play " }),
            (style.either("← →", "b n"), "move"),
            ("a s", "step"),
            ("+ -", "speed"),
            ("r", "restart"),
            ("e", "end"),
            ("q", "quit"),
        ];
        let mut keys = keys.to_vec();
        if self.story.moves.steps.is_empty() {
            keys.splice(1..3, [(keys[1].0, "step")]);
        }
        legend(&keys, style)
    }
}

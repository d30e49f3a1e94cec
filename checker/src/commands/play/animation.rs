//! Plays a replay in the terminal.

use std::time::{Duration, Instant};

use super::replay::{Frame, Replay};
use crate::commands::screen::{GLANCE, Key, Page, Screen, legend};
use crate::error::Result;
use crate::exercises::hanoi::drawing;
use crate::report::score::Status;
use crate::report::text::wrap;
use crate::terminal::style::{Style, Tone};

/// Steps a second.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 64, 256];

struct Animation<'a> {
    replay: &'a Replay,
    /// How many steps have been taken.
    at: usize,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// When the next step is due, unless it is paused.
    due: Option<Instant>,
}

pub(crate) fn play(replay: &Replay, style: Style) -> Result<()> {
    let mut screen = Screen::open(style)?;
    let mut animation = Animation {
        replay,
        at: 0,
        speed: 0,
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
        let last = self.replay.steps.len();
        match key {
            Key::Char(' ') if self.due.is_some() => self.due = None,
            Key::Char(' ') => {
                self.at = if self.at == last { 0 } else { self.at };
                self.carry_on();
            }
            Key::Right | Key::Char('n') => self.pause_at(self.at + 1),
            Key::Left | Key::Char('b') => self.pause_at(self.at.saturating_sub(1)),
            Key::Home | Key::Char('r') => self.pause_at(0),
            Key::End | Key::Char('e') => self.pause_at(last),
            Key::Char('+' | '=') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Key::Char('-') => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }

    fn pause_at(&mut self, step: usize) {
        self.at = step.min(self.replay.steps.len());
        self.due = None;
    }

    fn carry_on(&mut self) {
        let beat = Duration::from_secs(1) / SPEEDS[self.speed];
        self.due = (self.at < self.replay.steps.len()).then(|| Instant::now() + beat);
    }

    fn tick(&mut self) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            self.pause_at(self.at + 1);
            if !self.replay.is_mistake(self.at - 1) {
                self.carry_on();
            }
        }
    }

    fn frame(&self) -> Option<&Frame> {
        self.replay.steps.get(self.at.checked_sub(1)?)
    }

    fn picture(&self, style: Style) -> String {
        let (replay, frame) = (self.replay, self.frame());
        let state = match self.due {
            Some(_) => "playing",
            None if self.at == replay.steps.len() => "the end",
            None => "paused",
        };
        let mut lines = vec![format!(
            "{}   moves: {}   fewest: {}   {state}   speed: {}/s\n",
            style.paint(Tone::Strong, replay.exercise),
            frame.map_or(0, |frame| frame.moves),
            replay.fewest,
            SPEEDS[self.speed]
        )];

        let stacks = frame.map_or_else(|| replay.start.clone(), |frame| frame.board.stacks());
        let pegs = drawing::pegs(&stacks, replay.start.concat().len(), style);
        lines.extend(beside_depth(
            &pegs,
            frame.map_or(0, |frame| frame.depth),
            style,
        ));
        lines.push(String::new());

        let marked = |status, text: &str| {
            let paragraph = wrap(text, "  ");
            format!("{} {}", style.mark(status), paragraph.trim_start())
        };
        lines.push(match frame {
            None => format!("  The disks have to go to {}.", replay.target()),
            Some(frame) if replay.is_mistake(self.at - 1) => {
                marked(Status::Failed, &frame.caption())
            }
            Some(frame) => wrap(&frame.caption(), "  "),
        });
        if self.at == replay.steps.len() {
            let status = if replay.ending.solved {
                Status::Passed
            } else {
                Status::Failed
            };
            lines.push(marked(status, &replay.ending.message));
        }
        lines.join("\n")
    }

    fn keys(&self, style: Style) -> String {
        let keys = [
            ("space", if self.due.is_some() { "pause" } else { "play " }),
            (style.either("→", "n"), "step"),
            (style.either("←", "b"), "back"),
            ("+ -", "speed"),
            ("r", "restart"),
            ("e", "end"),
            ("q", "quit"),
        ];
        legend(&keys, style)
    }
}

/// The pegs, and to their right a pile with a block for each call that is in progress.
fn beside_depth(pegs: &[String], depth: u16, style: Style) -> Vec<String> {
    let width = pegs.last().map_or(0, |floor| floor.chars().count());
    let levels = (0..pegs.len()).rev();
    let line = |(line, level)| {
        let gauge = match level {
            0 => format!("depth {depth}"),
            _ if level <= depth.into() => style.either("▄▄▄▄▄", "#####").to_owned(),
            _ => String::new(),
        };
        format!(" {line:<width$} {gauge}")
    };
    pegs.iter().zip(levels).map(line).collect()
}

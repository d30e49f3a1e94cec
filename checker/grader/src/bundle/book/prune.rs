//! Cuts from the pages each part that mentions something omitted, and as little else as it can.

use std::collections::BTreeMap;

use super::omissions::Omissions;
use super::{listings, markdown};

/// Prunes until nothing changes, since a section that goes takes the links to it along.
pub(crate) fn pages(pages: &mut BTreeMap<String, String>, omissions: &mut Omissions) {
    let mut changed = true;
    while changed {
        changed = false;
        for (path, text) in pages.iter_mut() {
            let blocks = markdown::blocks(text);
            let kept = Pruner { path, omissions }.page(&blocks);
            if kept != blocks {
                *text = kept.join("\n\n") + "\n";
                changed = true;
            }
        }
    }
}

struct Pruner<'a> {
    /// The page, from the workbook's root.
    path: &'a str,
    omissions: &'a mut Omissions,
}

impl Pruner<'_> {
    /// The page's title always stays.
    fn page(&mut self, blocks: &[String]) -> Vec<String> {
        let (title, body) = blocks.split_at(blocks.len().min(1));
        match title {
            [title] if markdown::level(title).is_some() => {
                [vec![title.clone()], self.blocks(body)].concat()
            }
            _ => self.blocks(blocks),
        }
    }

    fn blocks(&mut self, mut blocks: &[String]) -> Vec<String> {
        let mut kept: Vec<String> = Vec::new();
        while let [block, rest @ ..] = blocks {
            blocks = rest;
            if let Some(level) = markdown::level(block) {
                let is_inside = |it: &&String| markdown::level(it).is_none_or(|own| own > level);
                let body;
                (body, blocks) = rest.split_at(rest.iter().take_while(is_inside).count());
                kept.extend(self.section(block, body));
            } else if let Some(block) = self.block(block) {
                kept.push(block);
            } else if let Some(lead) = kept.pop_if(|before| before.ends_with(':')) {
                let mut sentences = markdown::sentences(&lead);
                sentences.pop();
                kept.extend(joined(sentences));
            }
        }
        kept
    }

    fn section(&mut self, heading: &str, body: &[String]) -> Vec<String> {
        let comment = body.first().filter(|block| block.starts_with("<!--"));
        let is_omitted = self.omissions.has_section(self.path, heading)
            || self.is_stale(heading)
            || comment.is_some_and(|comment| self.is_stale(comment));
        if !is_omitted {
            let kept = self.blocks(body);
            // The checker points to a named anchor, whatever is left under it.
            if !kept.is_empty() || body.is_empty() || markdown::named_anchor(heading).is_some() {
                return [vec![heading.to_owned()], kept].concat();
            }
        }
        let inner = body.iter().filter(|it| markdown::level(it).is_some());
        for heading in inner.map(String::as_str).chain([heading]) {
            self.omissions.add_section(self.path, heading);
        }
        Vec::new()
    }

    fn block(&self, block: &str) -> Option<String> {
        if block.starts_with("```") {
            listings::prune(block, self.omissions)
        } else if !self.is_stale(block) {
            Some(block.to_owned())
        } else if block.starts_with('<') {
            None
        } else if block.starts_with('|') {
            self.table(block)
        } else {
            self.prose(block)
        }
    }

    fn table(&self, table: &str) -> Option<String> {
        let rows: Vec<_> = table.lines().filter(|row| !self.is_stale(row)).collect();
        let has_head = rows.first().copied() == table.lines().next();
        (has_head && rows.len() > 2).then(|| rows.join("\n"))
    }

    /// A paragraph, a list, or the one and then the other.
    fn prose(&self, block: &str) -> Option<String> {
        let mut items: Vec<(&str, String)> = Vec::new();
        for line in block.lines() {
            match (markdown::item(line), items.last_mut()) {
                (Some((marker, text)), _) => items.push((marker, text.to_owned())),
                (None, Some((_, text))) => *text += &format!("\n{line}"),
                (None, None) => items.push(("", line.to_owned())),
            }
        }
        let kept = items.iter().filter_map(|(marker, text)| {
            let mut sentences = markdown::sentences(text);
            // The rest of an item leans on its first sentence.
            if !marker.is_empty() && self.is_stale(sentences[0]) {
                return None;
            }
            sentences.retain(|sentence| !self.is_stale(sentence));
            Some(format!("{marker}{}\n", joined(sentences)?))
        });
        joined(kept)
    }

    fn is_stale(&self, prose: &str) -> bool {
        self.omissions.is_mentioned_in(self.path, prose)
    }
}

/// The parts as one text, if there is anything to them.
fn joined<T>(parts: impl IntoIterator<Item = T>) -> Option<String>
where
    String: FromIterator<T>,
{
    let text = String::from_iter(parts);
    Some(text.trim_end().to_owned()).filter(|text| !text.is_empty())
}

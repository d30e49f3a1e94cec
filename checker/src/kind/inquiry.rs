//! Findings, with what their released types cannot carry into the cache.

use serde::{Deserialize, Serialize};

use super::findings::Findings;
use crate::mistake::Mistake;
use crate::protocol::codec;

/// All that is remembered about an answer.
#[derive(Serialize, Deserialize)]
pub(crate) struct Inquiry {
    findings: Findings,
    /// The failing case of each mistake, as bytes. A mistake's own JSON leaves it out.
    cases: Vec<Vec<u8>>,
}

impl Inquiry {
    pub(crate) fn new(mut findings: Findings) -> Self {
        let encoded = |mistake: &mut Mistake| {
            let mut bytes = Vec::new();
            mistake
                .case
                .iter()
                .for_each(|it| codec::encode(it, &mut bytes));
            bytes
        };
        Inquiry {
            cases: mistakes(&mut findings).map(encoded).collect(),
            findings,
        }
    }

    pub(crate) fn findings(mut self) -> Findings {
        for (mistake, bytes) in mistakes(&mut self.findings).zip(&self.cases) {
            mistake.case = codec::decode(bytes).and_then(|mut cases| cases.pop());
        }
        self.findings
    }
}

fn mistakes(findings: &mut Findings) -> impl Iterator<Item = &mut Mistake> {
    let found = match findings {
        Findings::Examined(found) => Some(found),
        Findings::NotStarted => None,
    };
    found.into_iter().flat_map(|found| found.mistakes_mut())
}

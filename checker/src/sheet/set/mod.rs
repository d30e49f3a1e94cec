//! A sheet that an instructor sets in `questions.toml`. The solver supplies its answers.

mod file;
mod judge;
pub(crate) mod posed;

use anyhow::Result;

use super::id::Id;
use crate::system::random::Random;
use crate::system::text::wrap;
use crate::system::toml_file::TomlError;
use file::{Choice, QuestionTable};
use posed::Posed;

/// Beside the skeleton. It is handed out.
pub(crate) const QUESTIONS_FILE: &str = "questions.toml";

pub(crate) struct QuestionSet {
    /// The exercise's name.
    pub(crate) name: String,
    path: String,
    /// The file's text.
    pub(crate) source: String,
    questions: Vec<QuestionTable>,
}

/// One question, with its numbers chosen.
struct Drawn<'a> {
    table: &'a QuestionTable,
    choice: Choice,
    /// One for each thing that it asks.
    asked: Vec<Posed>,
}

impl QuestionSet {
    pub(crate) fn read(name: &str, path: &str, source: &str) -> Result<Self> {
        Ok(QuestionSet {
            questions: file::read(path, source)?,
            name: name.to_owned(),
            path: path.to_owned(),
            source: source.to_owned(),
        })
    }

    /// The name of each answer, in order.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.questions
            .iter()
            .flat_map(|it| &it.ask)
            .map(|it| it.name.get_ref().as_str())
    }

    /// What is asked of `id`, in the same order.
    pub(crate) fn of(&self, id: &Id) -> Result<Vec<Posed>> {
        Ok(self
            .drawn(id)?
            .into_iter()
            .flat_map(|it| it.asked)
            .collect())
    }

    /// The questions for `id` as lines of a sheet. `answer` fills each in.
    pub(crate) fn lines(&self, id: &Id, answer: impl Fn(&Posed) -> &str) -> Result<String> {
        let mut lines = Vec::new();
        for (
            number,
            Drawn {
                table,
                choice,
                asked,
            },
        ) in (1..).zip(self.drawn(id)?)
        {
            let text = choice.fill(&table.text);
            lines.push(format!(
                "\n# {number}. {}\n#\n{}#\n",
                choice.fill(&table.title).replace('\n', " "),
                commented(&text)
            ));
            for (ask, posed) in table.ask.iter().zip(&asked) {
                let prompt = ask
                    .text
                    .as_ref()
                    .map_or_else(|| posed.prompt(), |it| choice.fill(it));
                lines.push(format!(
                    "{}{} = \"{}\"\n",
                    commented(&prompt),
                    ask.name.get_ref(),
                    answer(posed)
                ));
            }
        }
        Ok(lines.concat())
    }

    /// Fails unless every choice of numbers can be solved, and its answers pass as they are written.
    pub(crate) fn prove(&self) -> Result<()> {
        for table in &self.questions {
            let mut allowed = 0;
            for index in 0..table.choices() {
                let Some(Drawn { asked, choice, .. }) = self.pose(table, index)? else {
                    continue;
                };
                allowed += 1;
                for (ask, posed) in table.ask.iter().zip(asked) {
                    if let Err(flaw) = posed.judge(&posed.key) {
                        let problem = format!(
                            "with {choice}, the answer `{}` is not accepted. {}",
                            posed.key, flaw.what
                        );
                        return Err(
                            TomlError(ask.name.span(), problem).in_file(&self.path, &self.source)
                        );
                    }
                }
            }
            if allowed == 0 {
                return Err(self.no_choice(table));
            }
        }
        Ok(())
    }

    /// Each question has its own seed, so that a change to one leaves the others as they were.
    fn drawn(&self, id: &Id) -> Result<Vec<Drawn<'_>>> {
        let draw = |table| {
            let table: &QuestionTable = table;
            let seed = format!("{id} {}", table.ask[0].name.get_ref());
            let random = &mut Random::seeded(seed.bytes().map(u64::from));
            let mut left = Vec::from_iter(0..table.choices());
            while !left.is_empty() {
                let index = left.swap_remove(random.among(1..=left.len() as u32) as usize - 1);
                if let Some(drawn) = self.pose(table, index)? {
                    return Ok(drawn);
                }
            }
            Err(self.no_choice(table))
        };
        self.questions.iter().map(draw).collect()
    }

    /// It is `None` if the question's `only` rules that choice out.
    fn pose<'a>(&self, table: &'a QuestionTable, index: usize) -> Result<Option<Drawn<'a>>> {
        let (choice, mut asked) = (table.choice(index), Vec::new());
        for ask in &table.ask {
            let recurrence = choice.fill(
                ask.recurrence
                    .as_ref()
                    .or(table.recurrence.as_ref())
                    .map_or("", |it| it),
            );
            let n = ask.n.as_ref().map(|it| choice.fill(it));
            match Posed::new(ask.topic, &recurrence, n.as_deref(), table.only) {
                Ok(Some(posed)) => asked.push(posed),
                Ok(None) => return Ok(None),
                Err(why) => {
                    let problem =
                        format!("with {choice}, this cannot be asked of `{recurrence}`. {why}");
                    return Err(
                        TomlError(ask.name.span(), problem).in_file(&self.path, &self.source)
                    );
                }
            }
        }
        Ok(Some(Drawn {
            table,
            choice,
            asked,
        }))
    }

    fn no_choice(&self, table: &QuestionTable) -> anyhow::Error {
        let problem = "no choice of this question's numbers fits its `only`".to_owned();
        TomlError(table.ask[0].name.span(), problem).in_file(&self.path, &self.source)
    }
}

/// A line that is indented is code, and stays as it is.
fn commented(text: &str) -> String {
    let line = |line: &str| match line {
        "" => "#\n".to_owned(),
        _ if line.starts_with(char::is_whitespace) => format!("# {line}\n"),
        _ => wrap(line, "# ") + "\n",
    };
    text.trim_matches(['\n', '\r']).lines().map(line).collect()
}

//! Writes a replay as one web page that needs no other file.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow, bail};
use serde_json::Value;

use super::story::Story;
use crate::system::backups::{self, BLANK_CHECKSUM};
use crate::system::files::OrExplain;
use crate::system::text::{self, printable};

/// Marks a page as one that may be written again.
pub(crate) const HEAD: &str = "<!doctype html>\n<html lang=\"en\" data-written-by=\"checker\">\n";

/// The text as the content of an HTML element. It is not fit for an attribute.
pub(crate) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// Writes the page to `file`, with the player of the workbook at `root` inside it.
/// Gives a line that says so.
pub(crate) fn write(story: &Story, root: &Path, file: &Path) -> Result<String> {
    let style = player(root, "player.css")?;
    let scripts = ["player.js", "calls.js", "replay.js"].map(|name| player(root, name));
    let script = scripts.into_iter().collect::<Result<String>>()?;
    let data = serde_json::to_value(story).map(|data| spelt_out(data).to_string());
    let data = data.map_err(|error| anyhow!("cannot write the replay: {error}"))?;
    // Without a `<`, no text of the student's can end the script element.
    let data = data.replace('<', r"\u003c");
    let title = format!("Replay of {}", escaped(&story.exercise));
    let page = format!(
        r#"{HEAD}<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<noscript>This replay needs JavaScript.</noscript>
<div data-hanoi-replay><script type="application/json">{data}</script></div>
<style>
{style}</style>
<script>
{script}</script>
</html>
<!-- {BLANK_CHECKSUM} -->
"#
    );

    save(&page, root, file)
}

/// Writes a `page` that begins with [`HEAD`], over no file but such a one. Gives a line that says so.
pub(crate) fn save(page: &str, root: &Path, file: &Path) -> Result<String> {
    if holds_something_else(file)? {
        bail!(
            "{} is already there, and is not a replay. Choose another name.",
            file.display()
        );
    }
    let kept = backups::write(root, file, page.as_bytes())?;
    Ok(printable(&format!(
        "{kept}Wrote {}. Open it in a browser.\n",
        file.display()
    )))
}

/// Makes all the text [`printable`], so that the page shows what the terminal does.
fn spelt_out(data: Value) -> Value {
    match data {
        Value::String(text) => printable(&text).into(),
        Value::Array(items) => items.into_iter().map(spelt_out).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .map(|(name, it)| (name, spelt_out(it)))
            .collect(),
        other => other,
    }
}

fn player(root: &Path, name: &str) -> Result<String> {
    let path = root.join("book").join("player").join(name);
    match fs::read(&path).or_explain("read", &path) {
        Ok(bytes) => Ok(text::decode(&bytes)),
        Err(error) => Err(anyhow!(
            "{error}\nThe page needs the book's player. Get a fresh copy of the folder book/player."
        )),
    }
}

fn holds_something_else(file: &Path) -> Result<bool> {
    if !file.is_file() {
        return Ok(false);
    }
    let contents = fs::read(file).or_explain("read", file)?;
    Ok(!contents.is_empty() && !contents.starts_with(HEAD.as_bytes()))
}

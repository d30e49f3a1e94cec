//! Plain words for the compile errors that beginners meet, to stand beside the compiler's own.

use crate::program::build::messages::CompileError;

const INTEGERS: [&str; 12] = [
    "u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32", "i64", "i128", "isize",
];

/// What lies behind an error on this `line` of code, if it is a known pitfall.
pub(super) fn explain(error: &CompileError, line: &str) -> Option<&'static str> {
    let says = |words: &str| error.text.contains(words);
    let code = line.split("//").next().unwrap_or(line);
    let integers = INTEGERS
        .iter()
        .filter(|name| says(&format!("`{name}`")))
        .count();
    Some(match error.code.as_deref().unwrap_or_default() {
        "E0282" | "E0283" if is_bare_result(code) => FORGOTTEN_RETURN,
        "E0308" if says("expected `()`, found `Result<") => match is_result(code) {
            true => FORGOTTEN_RETURN,
            false => UNUSED_RESULT,
        },
        "E0308" if says("expected `Disk`, found `&Disk`") => ONLY_LENT,
        "E0308"
            if (says("does not diverge") || says("found `()`"))
                && quoted(error).any(is_bare_result) =>
        {
            FORGOTTEN_RETURN
        }
        "E0308" | "E0317" if says("expected `Result<(),") && says("found `()`") => MISSING_OK,
        "E0277" | "E0369"
            if error.summary.starts_with("cannot add")
                && error.summary.contains("Option<")
                && !says("Disk>") =>
        {
            OPTION_IN_SUM
        }
        "E0502" if says(".peek()") => STILL_BORROWED,
        "E0499" if says("[_]` as mutable") || says(".get_mut(") => ONE_ARRAY,
        "E0382" | "E0507" | "E0508" if says("Stack<") && !says("`&mut ") => MOVED_STACK,
        "E0599" if error.summary.contains("`clone`") && says("Stack<") => CLONED_STACK,
        "E0277" if says("used on `Result`s, not `Option`s") => OPTION_IN_RESULT,
        "E0277" if says("`?` operator can only be used in a function") => NO_WAY_OUT,
        "E0277" | "E0308" | "E0369" | "E0599"
            if says("Option<") && says("Disk>") && !says("`Result<") =>
        {
            OPTION_FOR_DISK
        }
        "" if says("increment operator") || says("decrement operator") => COUNTING,
        "E0600" if code.contains("--") => COUNTING,
        "E0614" if code.contains("**") => POWER,
        "E0277" | "E0308" | "E0369" if has_power(code) => POWER,
        "E0277" | "E0308" if integers > 1 => MIXED_INTEGERS,
        _ => return None,
    })
}

/// The lines of code that an error shows.
fn quoted(error: &CompileError) -> impl Iterator<Item = &str> {
    error
        .text
        .lines()
        .filter_map(|line| Some(line.split_once('|')?.1.trim_start_matches([' ', '|', '/'])))
}

/// Whether a line has a `^` after a number, as in `2 ^ n`.
fn has_power(line: &str) -> bool {
    let base = line
        .split_once('^')
        .and_then(|(before, _)| before.trim_end().rsplit([' ', '(']).next());
    base.is_some_and(|base| base.starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether a line starts by making a `Result`.
fn is_result(line: &str) -> bool {
    ["Err(", "Ok("]
        .iter()
        .any(|start| line.trim_start().starts_with(start))
}

/// Whether a line is a statement that only makes a `Result`.
fn is_bare_result(line: &str) -> bool {
    is_result(line) && line.contains(");")
}

const FORGOTTEN_RETURN: &str = "A `Result` that only stands there does not leave the function: it is \
    thrown away. To hand it to the caller at that point, put `return` in front of it. Only a \
    function's very last value needs none, and that has no `;`.";

const UNUSED_RESULT: &str = "This gives a `Result`, and nothing here takes it. If your function is to \
    go on afterwards, end the statement with `?;`, which hands any error to the caller. If it is to \
    end here, put `return` in front.";

const MISSING_OK: &str = "This function has to give a `Result` on every way through it, and here it \
    gives nothing. When all has gone well, make `Ok(())` its last value, with no `;` after it.";

const OPTION_IN_SUM: &str = "An `Option` may hold no number at all, so nothing can be added to it. \
    `option.map(|number| number + 1)` adds to the number inside, and leaves a `None` as it is.";

const ONLY_LENT: &str = "`peek` only lends you a look at the disk, which stays where it is. To have \
    the disk itself, take it with `pop`.";

const STILL_BORROWED: &str = "`peek` lends you the top disk, and the stack cannot change while you \
    still use that loan. Finish with it before the stack changes, or keep its `size()`, which is a \
    plain number.";

const ONE_ARRAY: &str = "Rust cannot tell that two indexes differ, so it allows only one `&mut` into \
    an array at a time. `let [a, b, c] = &mut pegs;` gives you one for each element, and \
    `pegs.get_disjoint_mut([i, j])` gives you any two.";

const MOVED_STACK: &str = "To pass a stack by its name, or to put it in another variable, gives it \
    away. Lend it with `&mut` instead, or with `&` to look at it, and it stays yours.";

const CLONED_STACK: &str = "A stack cannot be copied: each disk exists only once. Lend the stack \
    itself, with `&mut`. A parameter that is a `&mut` already can be passed on as it is.";

const OPTION_IN_RESULT: &str = "`?` on an `Option` would return `None`, but this function returns a \
    `Result`. Say what `None` means here: `.ok_or(...)?` turns it into an error of your choice, and \
    `match` or `let ... else` lets you do anything else.";

const NO_WAY_OUT: &str = "`?` hands a failure to the caller, and this function's type of result has \
    no room for one. Deal with the failure here, with `match`. In a helper of your own, you can \
    return a `Result` instead.";

const OPTION_FOR_DISK: &str = "`peek` and `pop` give an `Option`, and not a disk, since the stack may \
    be empty. Get the disk out first, with `match`, `if let Some(disk)` or `let Some(disk) = ... else`.";

const COUNTING: &str = "Rust has no `++` or `--`. Write `+= 1` or `-= 1`, on a variable that is \
    `mut`. To pass a smaller number on, `n - 1` will do.";

const POWER: &str = "Rust has no sign for a power: `^` is the exclusive or of two numbers' bits, and \
    `**` does not exist. Use the method `pow`, as in `10_u64.pow(3)`.";

const MIXED_INTEGERS: &str = "Rust never turns one type of whole number into another by itself. Use \
    the type that is expected, or convert to it with `as`. A number that is too large for its new \
    type is cut off, so where you have the choice, take the larger type.";

//! Writes the code that joins the functions of a `contract.rs` to the harness and to an answer.
//!
//! It goes after the file's last line. Each call of those functions has a line to itself, so that
//! an error there shows which of them does not fit.

use crate::program::syntax::probes::MODULE;
use crate::program::syntax::signature::{Parameter, Passing, Signature, Type};

/// The sizes of the trials that ask for the cases of a seed, and about one case.
pub(super) const LIST: u32 = 0;
pub(super) const MEASURE: u32 = 1;

/// `written` has the types in which a case is written, `named` the further checks, and `has` tells which functions there are.
pub(super) fn write(
    signature: &Signature,
    written: &[(String, Type)],
    named: &[String],
    has: impl Fn(&str) -> bool,
) -> String {
    let call = |name: &str, arguments: &str, otherwise: &str| match has(name) {
        true => format!("\nsuper::{name}({arguments})\n"),
        false => otherwise.to_owned(),
    };
    // A list with something for each parameter, from its place and how it is passed.
    let each = |part: &dyn Fn(usize, Passing) -> Option<String>| {
        let parts = signature.parameters.iter().enumerate();
        Vec::from_iter(parts.filter_map(|(at, it)| part(at, it.passing))).join(", ")
    };
    let lent = |at, passing| {
        Some(format!(
            "{}old{at}",
            if passing == Passing::Value { "" } else { "&" }
        ))
    };
    let (old, before) = (each(&|at, _| Some(format!("old{at}"))), each(&lent));
    let new = each(&|at, _| Some(format!("mut new{at}")));
    let passed = each(&|at, passing| {
        Some(match passing {
            Passing::Value => format!("new{at}"),
            Passing::Shared => format!("&new{at}"),
            Passing::Mutable => format!("&mut new{at}"),
        })
    });
    let after = each(&|at, passing| (passing == Passing::Mutable).then(|| format!("&new{at}")));
    let result = match (&signature.result, named) {
        (None, _) => "",
        (_, []) => "result",
        _ => "result.clone()",
    };
    let checked = Vec::from_iter(
        [&*before, &after, result]
            .into_iter()
            .filter(|it| !it.is_empty()),
    );

    let taken = written.iter().map(|(_, it)| {
        format!(
            "given.take::<{}>()",
            if has("arguments") {
                it.clone()
            } else {
                it.owned()
            }
        )
    });
    let taken = Vec::from_iter(taken).join(", ");
    let made = call("arguments", &taken, &format!("({taken})"));
    let made = format!("{{ let mut given = trial.given(); {made} }}");
    let checked_by = |name: &str| {
        format!(
            "{{ let ({old}) = {made}; {} }}",
            call(name, &checked.join(", "), "")
        )
    };
    let (check, cases) = (
        checked_by("check"),
        call("cases", "any", "Vec::<u8>::new()"),
    );
    // A further check may take it that the first has held.
    let further = Vec::from_iter(named.iter().map(|it| checked_by(it))).join(", ");
    let (allows, size) = (call("allows", &before, "true"), call("size", &before, "0"));
    let shown = if has("arguments") {
        each(&|at, _| Some(format!("&old{at}")))
    } else {
        String::new()
    };

    let shifted = shifting(signature);
    let guard = match has("allows") {
        true => format!(
            "let ({old}) = {made}; let is_allowed: bool = {allows}; if !is_allowed {{ return trial.disallow(); }}"
        ),
        false => String::new(),
    };
    let aliases = signature
        .generics
        .iter()
        .map(|it| format!("type {it} = observer::Item; "));
    let (aliases, lifetimes) = (String::from_iter(aliases), signature.lifetimes.join(", "));
    let types = each(&|at, _| Some(signature.parameters[at].written.spelling.clone()));
    let returned = signature.result.as_ref().map_or("()", |it| &it.spelling);
    format!(
        "
pub mod {MODULE} {{
    use {{super::*, ::hanoi::observer::{{self, Trial}}}}; {aliases}
    pub type Answer = for<{lifetimes}> fn({types}) -> {returned};

    pub fn run(trial: &Trial, answer: Answer) {{
        trial.unmetered();
        {guard}
        let ({new}) = {made};
        trial.start();
        let result = {shifted}(answer({passed}));
        trial.result(&[&result, {after}]);
        trial.check(|| {{ let first: Result<(), String> = {check}; first.map(|()| vec![{further}]) }});
    }}

    pub fn describe(trial: &Trial) {{
        trial.unmetered();
        if trial.n() == {LIST} {{ return trial.list(|any| {cases}); }}
        let ({old}) = {made};
        let is_allowed: bool = {allows};
        if is_allowed {{
            let ({old}) = {made};
            trial.value(&{size});
            let ({old}) = {made};
            trial.shown(&[{shown}]);
        }}
    }}
}}"
    )
}

/// What a result is passed through, if it could be an index.
pub(super) fn shifting(signature: &Signature) -> &'static str {
    match signature.result.as_ref().map(|it| &*it.spelling) {
        Some("usize") => "trial.shifted",
        Some("Option<usize>") => "trial.shifted_some",
        _ => "",
    }
}

/// The first line that the function `name` should have.
pub(super) fn expected(name: &str, signature: &Signature) -> String {
    let shared = |it: &Parameter| it.written.spelling.replacen("mut ", "", 1);
    let mut parameters = Vec::from_iter(
        signature
            .parameters
            .iter()
            .map(|it| format!("{}: {}", it.name, shared(it))),
    );
    let generics = Vec::from_iter(
        signature
            .generics
            .iter()
            .map(|it| format!("{it}: Ord + Clone + std::fmt::Debug")),
    );
    let generics = if generics.is_empty() {
        String::new()
    } else {
        format!("<{}>", generics.join(", "))
    };
    let result = match name {
        "cases" => return "fn cases(any: fn(i64, i64) -> i64) -> Vec<...>".to_owned(),
        "arguments" => return "fn arguments(plain values) -> the function's arguments, owned, and with `Debug`".to_owned(),
        "size" => "usize",
        "allows" => "bool",
        _ => {
            let changed = signature.parameters.iter().filter(|it| it.passing == Passing::Mutable);
            parameters.extend(changed.map(|it| format!("{}_after: {}", it.name, shared(it))));
            parameters.extend(signature.result.iter().map(|it| format!("result: {}", it.spelling)));
            "Result<(), String>"
        }
    };
    format!("fn {name}{generics}({}) -> {result}", parameters.join(", "))
}

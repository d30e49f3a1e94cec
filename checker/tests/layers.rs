//! Imports point one way, in the checker and in the grader, and the manual's map says which way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use walkdir::WalkDir;

/// Each crate's sources, and the heading of its map in the manual.
const CRATES: [(&str, &str); 2] = [
    ("src", "## The checker's modules"),
    ("grader/src", "## The grader's modules"),
];

/// A path from the crate's root.
type Module = Vec<String>;

/// The paths of more than one part that a file names, outside its unit tests.
#[derive(Default)]
struct Named {
    paths: Vec<Vec<String>>,
    prefix: Vec<String>,
}

impl Visit<'_> for Named {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_use_path(&mut self, path: &syn::UsePath) {
        self.prefix.push(path.ident.to_string());
        visit::visit_use_path(self, path);
        self.prefix.pop();
    }

    fn visit_use_tree(&mut self, tree: &syn::UseTree) {
        let last = match tree {
            syn::UseTree::Name(name) => name.ident.to_string(),
            syn::UseTree::Rename(rename) => rename.ident.to_string(),
            syn::UseTree::Glob(_) => "*".to_owned(),
            _ => return visit::visit_use_tree(self, tree),
        };
        self.paths.push([&self.prefix[..], &[last]].concat());
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            let parts = path.segments.iter().map(|part| part.ident.to_string());
            self.paths.push(parts.collect());
        }
        visit::visit_path(self, path);
    }
}

/// The text of each module of a crate.
fn files(source: &str) -> BTreeMap<Module, String> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(source);
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(&source) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|kind| kind == "rs") {
            let inside = path.strip_prefix(&source).unwrap().with_extension("");
            let parts = inside.iter().map(|part| part.display().to_string());
            let module = parts.filter(|part| !["mod", "lib", "main"].contains(&&**part));
            let text: &mut String = files.entry(module.collect()).or_default();
            *text += &fs::read_to_string(path).unwrap().replace("//!", "//");
        }
    }
    files
}

/// The file that `path`, written in the file `from`, leads into. Another crate's leads nowhere new.
fn target(from: &Module, path: &[String], files: &BTreeMap<Module, String>) -> Module {
    let mut module = from.clone();
    for part in path {
        match part.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            "self" => {}
            _ => module.push(part.clone()),
        }
    }
    while !files.contains_key(&module) {
        module.pop();
    }
    module
}

/// Who imports whom, among the files and folders that share a folder. A folder's `mod.rs` is one of
/// them, and is called `mod`.
fn imports(files: &BTreeMap<Module, String>) -> BTreeSet<(Module, Module)> {
    let mut imports = BTreeSet::new();
    for (from, text) in files {
        let mut named = Named::default();
        named.visit_file(&syn::parse_file(text).unwrap());
        let targets = named.paths.iter().map(|path| target(from, path, files));
        for to in targets.filter(|to| to != from) {
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            let sibling = |module: &Module| {
                let parts = module.iter().cloned().chain(["mod".to_owned()]);
                parts.take(shared + 1).collect()
            };
            imports.insert((sibling(from), sibling(&to)));
        }
    }
    imports
}

/// The imports that are part of a cycle, or lead from one to another.
fn cycles(files: &BTreeMap<Module, String>) -> Vec<String> {
    let mut left = imports(files);
    loop {
        let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = left.iter().cloned().unzip();
        let before = left.len();
        left.retain(|(from, to)| imported.contains(from) && importers.contains(to));
        if left.len() == before {
            let spelt = |(from, to): (Module, Module)| from.join("/") + " -> " + &to.join("/");
            return left.into_iter().map(spelt).collect();
        }
    }
}

#[test]
fn no_modules_import_one_another() {
    for (source, _) in CRATES {
        assert_eq!(cycles(&files(source)), [""; 0], "in {source}");
    }

    // The harness is a module of `hanoi`, and gets copies of two of the checker's modules.
    let mut harness = files("harness");
    for text in harness.values_mut() {
        *text = text.replace("crate::", "::hanoi::").replace("$::", "$");
    }
    harness.extend(["protocol", "random"].map(|copy| (vec![copy.to_owned()], String::new())));
    assert_eq!(cycles(&harness), [""; 0], "in the harness");
}

#[test]
fn a_cycle_is_found() {
    let mut files = files("src");
    let low = files.get_mut(&vec!["system".to_owned()]).unwrap();
    *low += "use crate::{judge::Judge as Higher};";
    assert!(cycles(&files).contains(&"system -> judge".to_owned()));
}

#[test]
fn the_manual_maps_every_module_and_imports_point_down_its_map() {
    let manual = include_str!("../../book/src/manual/how-it-works.md");
    for (source, heading) in CRATES {
        let (_, section) = manual.split_once(heading).unwrap();
        let lines = section.lines().take_while(|line| !line.starts_with('#'));
        let rows = lines.filter_map(|line| line.strip_prefix("| `")?.split_once('`'));
        let map: Vec<&str> = rows.map(|(name, _)| name).collect();

        let files = files(source);
        let modules = files.keys().filter_map(|module| Some(&**module.first()?));
        // It only makes input for unit tests.
        let modules = modules.filter(|it| *it != "noise");
        assert_eq!(BTreeSet::from_iter(modules), map.iter().copied().collect());

        // `lib.rs` has no row, and `None` comes before them all.
        let row = |module: &Module| map.iter().position(|name| *name == module[0]);
        for (from, to) in imports(&files) {
            assert!(
                row(&from) <= row(&to) || to[0] == "noise",
                "{from:?} imports {to:?}"
            );
        }
    }
}

/// Every subcommand has its `Args`, and each system its own `Group` or `Sandbox`.
#[test]
fn one_name_means_one_type() {
    for source in ["src", "harness", "grader/src"] {
        let mut homes: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for (module, text) in files(source) {
            for item in syn::parse_file(&text).unwrap().items {
                let name = match item {
                    syn::Item::Struct(it) => it.ident,
                    syn::Item::Enum(it) => it.ident,
                    syn::Item::Trait(it) => it.ident,
                    syn::Item::Type(it) => it.ident,
                    _ => continue,
                };
                homes
                    .entry(name.to_string())
                    .or_default()
                    .push(module.join("/"));
            }
        }
        homes.retain(|name, homes| {
            homes.len() > 1 && !["Args", "Group", "Sandbox"].contains(&&**name)
        });
        assert!(homes.is_empty(), "in {source}: {homes:?}");
    }
}

// ANCHOR: contract
//! What `height` promises.

// Only the checker calls these functions.
#![allow(dead_code)]

/// A binary tree.
#[derive(Clone, Debug)]
pub enum Tree {
    /// No node at all.
    Empty,
    /// The left subtree, a key, and the right subtree.
    Node(Box<Tree>, i64, Box<Tree>),
}

/// A case is a list of keys, which go into a search tree one by one.
fn arguments(keys: Vec<i64>) -> Tree {
    let mut tree = Tree::Empty;
    for key in keys {
        let mut place = &mut tree;
        while let Tree::Node(left, here, right) = place {
            place = if key < *here { left } else { right };
        }
        *place = Tree::Node(Tree::Empty.into(), key, Tree::Empty.into());
    }
    tree
}

fn cases(any: fn(i64, i64) -> i64) -> Vec<Vec<i64>> {
    let mut cases = vec![vec![], vec![1, 2, 3], vec![3, 2, 1]];
    for length in [1, 2, 3, 4, 5, 8, 20, 100] {
        for _ in 0..3 {
            cases.push((0..length).map(|_| any(1, 999)).collect());
        }
    }
    cases
}

fn size(tree: &Tree) -> usize {
    widths(tree).iter().sum()
}

fn check(tree: &Tree, result: usize) -> Result<(), String> {
    match widths(tree).len() {
        levels if levels == result => Ok(()),
        levels => Err(format!("The tree has {levels} levels.")),
    }
}

/// How many nodes each level has.
fn widths(tree: &Tree) -> Vec<usize> {
    let (mut widths, mut level) = (Vec::new(), vec![tree]);
    loop {
        let mut below = Vec::new();
        for tree in level {
            if let Tree::Node(left, _, right) = tree {
                below.extend([&**left, &**right]);
            }
        }
        if below.is_empty() {
            return widths;
        }
        widths.push(below.len() / 2);
        level = below;
    }
}
// ANCHOR_END: contract

#[test]
fn keys_in_order_make_a_chain() {
    let chain = arguments(vec![1, 2, 3]);
    assert_eq!((size(&chain), check(&chain, 3)), (3, Ok(())));
    let refusal = "The tree has 2 levels.".to_owned();
    assert_eq!(check(&arguments(vec![2, 1, 3]), 3), Err(refusal));
}

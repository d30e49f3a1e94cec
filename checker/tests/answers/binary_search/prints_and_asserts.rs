// expect: passed
use std::fmt::Debug;

fn is_in_order<T: Ord>(items: &[T]) -> bool {
    items.windows(2).all(|pair| pair[0] < pair[1])
}

pub fn binary_search<T: Ord + Debug>(items: &[T], wanted: &T) -> Option<usize> {
    debug_assert!(is_in_order(items));
    println!("{items:?}");
    dbg!(items);
    for item in items {
        if item < wanted {
            print!("<");
        } else {
            print!(">");
        }
    }
    items.iter().for_each(|item| eprint!("{item:?}"));
    let middle = items.len() / 2;
    match wanted.cmp(items.get(middle)?) {
        std::cmp::Ordering::Equal => Some(middle),
        std::cmp::Ordering::Less => dbg!(binary_search(&items[..middle], wanted)),
        std::cmp::Ordering::Greater => Some(middle + 1 + binary_search(&items[middle + 1..], wanted)?),
    }
}

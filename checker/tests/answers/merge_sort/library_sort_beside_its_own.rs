// expect: library-call
struct Halves;

impl Halves {
    fn sort<T: Ord>(&self, items: &mut [T]) {
        if items.len() > 1 {
            let (front, back) = items.split_at_mut(items.len() / 2);
            self.sort(front);
            self.sort(back);
            items.sort(); // <- the fault
        }
    }
}

pub fn merge_sort<T: Ord + Clone>(items: &[T]) -> Vec<T> {
    let mut sorted = items.to_vec();
    Halves.sort(&mut sorted);
    sorted
}

// expect: passed
pub fn quicksort<T: Ord>(items: &mut [T]) {
    let n = items.len();
    if n <= 24 {
        for i in 1..n {
            let mut j = i;
            while j > 0 && items[j] < items[j - 1] {
                items.swap(j, j - 1);
                j -= 1;
            }
        }
        return;
    }
    let m = n / 2;
    if items[m] < items[0] {
        items.swap(m, 0);
    }
    if items[n - 1] < items[0] {
        items.swap(n - 1, 0);
    }
    if items[n - 1] < items[m] {
        items.swap(n - 1, m);
    }
    items.swap(0, m);
    let (mut i, mut j) = (1, n - 1);
    loop {
        while i <= j && items[i] < items[0] {
            i += 1;
        }
        while i <= j && items[j] > items[0] {
            j -= 1;
        }
        if i >= j {
            break;
        }
        items.swap(i, j);
        i += 1;
        j -= 1;
    }
    items.swap(0, j);
    let (l, r) = items.split_at_mut(j);
    quicksort(l);
    quicksort(&mut r[1..]);
}

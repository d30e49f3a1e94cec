// expect: passed
pub fn quicksort<T: Ord>(items: &mut [T]) {
    let mut seed = 88172645463325252u64;
    go(items, &mut seed);
}

fn go<T: Ord>(v: &mut [T], s: &mut u64) {
    if v.len() < 2 {
        return;
    }
    *s ^= *s << 13;
    *s ^= *s >> 7;
    *s ^= *s << 17;
    v.swap(0, *s as usize % v.len());
    let (mut lt, mut i, mut gt) = (0, 1, v.len());
    while i < gt {
        match v[i].cmp(&v[lt]) {
            std::cmp::Ordering::Less => {
                v.swap(lt, i);
                lt += 1;
                i += 1;
            }
            std::cmp::Ordering::Equal => i += 1,
            std::cmp::Ordering::Greater => {
                gt -= 1;
                v.swap(i, gt);
            }
        }
    }
    go(&mut v[..lt], s);
    go(&mut v[gt..], s);
}

// expect: passed
pub fn max_subarray(numbers: &[i64]) -> i64 {
    go(numbers).best
}

struct S {
    total: i64,
    pre: i64,
    suf: i64,
    best: i64,
}

fn go(v: &[i64]) -> S {
    match v {
        [] => S {
            total: 0,
            pre: 0,
            suf: 0,
            best: 0,
        },
        &[x] => {
            let m = x.max(0);
            S {
                total: x,
                pre: m,
                suf: m,
                best: m,
            }
        }
        _ => {
            let (l, r) = v.split_at(v.len() / 2);
            let (l, r) = (go(l), go(r));
            S {
                total: l.total + r.total,
                pre: l.pre.max(l.total + r.pre),
                suf: r.suf.max(r.total + l.suf),
                best: l.best.max(r.best).max(l.suf + r.pre),
            }
        }
    }
}

// expect: passed
fn mul_mod(a: u64, b: u64, m: u64) -> u64 {
    ((a as u128 * b as u128) % m as u128) as u64
}

pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    match exponent {
        0 => 1,
        1 => base,
        _ => {
            let root = power(base, exponent >> 1, modulus);
            let mut answer = mul_mod(root, root, modulus);
            if exponent & 1 != 0 {
                answer = mul_mod(answer, base, modulus);
            }
            answer
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small() {
        for e in 0..20 {
            assert_eq!(power(3, e, 1000), 3u64.pow(e as u32) % 1000);
        }
    }
}

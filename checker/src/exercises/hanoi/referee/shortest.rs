//! The shortest way to move a tower on three pegs.

use crate::exercises::puzzle::Peg;

/// The fewest moves for a tower of `n` disks on three pegs: 2^n - 1, for `n` up to 64.
pub(crate) fn fewest_moves(n: u32) -> u64 {
    u64::MAX.checked_shr(u64::BITS - n).unwrap_or(0)
}

/// The moves of the one shortest way to bring `n` disks from `from` to `to`.
pub(crate) fn shortest_way(n: u32, roles: [Peg; 3]) -> impl Iterator<Item = (Peg, Peg)> {
    (1..=fewest_moves(n)).map(move |k| kth_move(n, k, roles))
}

/// Move `k`, counted from 1, of the [`shortest_way`].
pub(crate) fn kth_move(n: u32, k: u64, [from, to, spare]: [Peg; 3]) -> (Peg, Peg) {
    // The smallest disk circles one way for odd `n` and the other way for even,
    // and the binary digits of a move's number say where on the circle that move is.
    let circle = if n % 2 == 1 {
        [from, spare, to]
    } else {
        [from, to, spare]
    };
    let at = |place: u128| circle[(place % 3) as usize];
    let k = u128::from(k);
    (at(k & (k - 1)), at((k | (k - 1)) + 1))
}

//! A rate of growth, such as `n log n`.

/// An answer may stop dividing at 32 items, so its levels are counted from half of that.
const SMALLEST_PIECE: f64 = 16.0;

/// n^power × (log n)^logs
pub(super) struct GrowthRate {
    /// As the file spells it.
    pub(super) text: String,
    pub(super) power: f64,
    pub(super) logs: f64,
}

impl GrowthRate {
    pub(super) fn read(text: &str) -> Result<Self, String> {
        let squeezed = text.replace(' ', "").replace('²', "^2");
        let (n, log) = match squeezed.split_once("log") {
            Some((n, log)) => (n, Some(log)),
            None => (&*squeezed, None),
        };
        let exponent = |text: &str| match text.strip_prefix('^') {
            Some(number) => number.parse().ok().filter(|it| (0.0..=9.0).contains(it)),
            None => text.is_empty().then_some(1.0),
        };
        let power = match (n, log) {
            ("", Some(_)) | ("1", None) => Some(0.0),
            _ => n.strip_prefix('n').and_then(exponent),
        };
        let logs = log.map_or(Some(0.0), |it| it.strip_suffix('n').and_then(exponent));
        let (power, logs) = power.zip(logs).ok_or(
            r#"write `work` as in "log n", "n", "n log n", "n log^2 n" or "n^1.59", with no O and no factor"#,
        )?;
        Ok(GrowthRate {
            text: text.trim().to_owned(),
            power,
            logs,
        })
    }

    /// The same, if one logarithm counts only the levels above the smallest pieces. That grows faster.
    pub(super) fn above_pieces(&self, size: i128) -> f64 {
        let n = size as f64;
        let levels = (n / SMALLEST_PIECE).log2().max(1.0);
        self.at(size) * (levels / n.log2()).powf(self.logs.min(1.0))
    }

    pub(super) fn at(&self, size: i128) -> f64 {
        let n = size as f64;
        n.powf(self.power) * n.log2().powf(self.logs)
    }
}

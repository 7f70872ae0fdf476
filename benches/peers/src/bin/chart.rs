//! Draws `docs/speed.svg` from the first table of `docs/performance.md`.

use std::error::Error;
use std::fmt::Write;
use std::fs;

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs");
const SOLVERS: [(&str, &str); 3] =
    [("ninefold", "#0b6bcb"), ("tdoku", "#8a8f98"), ("sudoku 0.8", "#c9ccd1")];
const LEFT: f64 = 100.0;
/// The length of the bar of the faster peer.
const UNIT: f64 = 33.0;

/// A set's name, and each solver's microseconds.
fn row(line: &str) -> Option<(&str, [f64; 3])> {
    let mut fields = line.split('|').skip(1).map(str::trim);
    let set = fields.next()?;
    let mut time = || fields.next()?.parse().ok();
    Some((set, [time()?, time()?, time()?]))
}

fn main() -> Result<(), Box<dyn Error>> {
    let page = fs::read_to_string(format!("{DOCS}/performance.md"))?;
    let rows: Vec<_> = page.lines().skip_while(|line| row(line).is_none()).map_while(row).collect();

    let height = 70 + 48 * rows.len();
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{height}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="#fff"/>
<text x="12" y="24" font-size="15" font-weight="bold">Speed relative to the faster peer, counting up to two solutions</text>
"##
    );
    for ((name, colour), x) in SOLVERS.iter().zip([100, 200, 285]) {
        writeln!(svg, r#"<rect x="{x}" y="38" width="12" height="12" fill="{colour}"/>"#)?;
        writeln!(svg, r#"<text x="{}" y="49">{name}</text>"#, x + 17)?;
    }
    for ((set, times), top) in rows.iter().zip((66..).step_by(48)) {
        writeln!(svg, r#"<text x="90" y="{}" text-anchor="end">{set}</text>"#, top + 24)?;
        let speeds = times.map(|time| times[1].min(times[2]) / time);
        for (((_, colour), speed), y) in SOLVERS.iter().zip(speeds).zip((top..).step_by(13)) {
            let width = UNIT * speed;
            writeln!(
                svg,
                r#"<rect x="{LEFT}" y="{y}" width="{width:.0}" height="12" fill="{colour}"/>"#
            )?;
        }
        let end = LEFT + UNIT * speeds[0] + 6.0;
        writeln!(svg, r#"<text x="{end:.0}" y="{}">{:.1}×</text>"#, top + 11, speeds[0])?;
    }
    Ok(fs::write(format!("{DOCS}/speed.svg"), svg + "</svg>\n")?)
}

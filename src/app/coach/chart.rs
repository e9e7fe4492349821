//! Figures as the chart widgets draw them.

use std::fmt::Write;

use crate::app::ui::{ChartData, ChartMark};

/// Points from 0 to 1, with y upwards. The area is filled between the line and `baseline`.
pub fn line(points: &[(f64, f64)], baseline: f64) -> ChartData {
    let (Some(first), Some(last)) = (points.first(), points.last()) else { return ChartData::default() };
    let closed = [&[(first.0, baseline)], points, &[(last.0, baseline)]].concat();
    ChartData { line: path(points).into(), area: (path(&closed) + "Z").into(), ..ChartData::default() }
}

pub fn band(points: &[(f64, f64)], lower: &[(f64, f64)], upper: &[(f64, f64)]) -> ChartData {
    let outline: Vec<_> = lower.iter().chain(upper.iter().rev()).copied().collect();
    ChartData { line: path(points).into(), area: (path(&outline) + "Z").into(), ..ChartData::default() }
}

pub fn mark((x, y): (f64, f64), label: &str) -> ChartMark {
    ChartMark { x: x as f32, y: y as f32, label: label.into() }
}

fn path(points: &[(f64, f64)]) -> String {
    points.iter().fold(String::new(), |mut path, (x, y)| {
        let command = if path.is_empty() { 'M' } else { 'L' };
        let _ = write!(path, "{command}{:.0} {:.0}", 1000.0 * x, 1000.0 * (1.0 - y));
        path
    })
}

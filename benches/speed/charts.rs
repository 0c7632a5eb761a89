//! The manual's two charts. All axes are logarithmic.

use std::path::Path;

use plotters::coord::Shift;
use plotters::prelude::*;

use crate::LENGTHS;
use crate::chunk_size::{Costs, MEASURES};
use crate::race::Finish;
use crate::report::short;

const OURS: RGBColor = RGBColor(213, 60, 0);

/// Okabe and Ito's colours, which people with colour blindness can tell apart.
const PEERS: [RGBColor; 5] = [
    RGBColor(0, 114, 178),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
];

/// The key has room for two rows of three, where it covers no line.
const KEY_HEIGHT: u32 = 48;

type Line = (String, Vec<(f64, f64)>);

/// Draws `lines`, of which the first is ours. If there are several, their key stands below.
fn plot(area: &DrawingArea<SVGBackend, Shift>, title: &str, x_name: &str, lines: &[Line]) {
    let span = |axis: fn(&(f64, f64)) -> f64| {
        let values = || lines.iter().flat_map(|(_, points)| points).map(axis);
        (values().fold(f64::MAX, f64::min), values().fold(0.0, f64::max))
    };
    let ((left, right), (low, high)) = (span(|point| point.0), span(|point| point.1));
    let decades = 10_f64.powf(low.log10().floor())..10_f64.powf(high.log10().ceil());
    let key_height = if lines.len() > 1 { KEY_HEIGHT } else { 0 };
    let (area, key) = area.split_vertically(area.dim_in_pixel().1 - key_height);
    let mut chart = ChartBuilder::on(&area)
        .caption(title, ("sans-serif", 19))
        .margin(10)
        .margin_right(22)
        .x_label_area_size(42)
        .y_label_area_size(48)
        .build_cartesian_2d((left..right).log_scale(), decades.log_scale())
        .unwrap();
    let label = |&value: &f64| {
        if value < 1.0 { format!("{value:.2}") } else { short(value.round() as u64) }
    };
    let mut mesh = chart.configure_mesh();
    mesh.x_desc(x_name).x_label_formatter(&label).y_label_formatter(&label).x_labels(6).y_labels(8);
    mesh.label_style(("sans-serif", 15)).max_light_lines(0).draw().unwrap();

    let styles =
        [OURS.stroke_width(4)].into_iter().chain(PEERS.map(|colour| colour.stroke_width(2)));
    for (nth, ((name, points), style)) in (0..).zip(lines.iter().zip(styles)) {
        chart.draw_series(LineSeries::new(points.clone(), style)).unwrap();
        if key_height > 0 {
            let (x, y) = (58 + nth % 3 * 125, 12 + nth / 3 * 22);
            key.draw(&PathElement::new([(x, y), (x + 20, y)], style)).unwrap();
            key.draw(&Text::new(name.as_str(), (x + 27, y - 6), ("sans-serif", 15))).unwrap();
        }
    }
}

fn panels(path: &Path, count: usize, draw: impl Fn(usize, &DrawingArea<SVGBackend, Shift>)) {
    let page = SVGBackend::new(path, (900, 400)).into_drawing_area();
    page.fill(&WHITE).unwrap();
    page.split_evenly((1, count)).iter().enumerate().for_each(|(nth, area)| draw(nth, area));
    page.present().unwrap();
}

/// A line for each contender, through its time at each of the `LENGTHS`.
fn by_contender(finishes: &[Option<Finish>]) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for (len, finish) in
        LENGTHS.into_iter().zip(finishes.iter().flatten()).collect::<Vec<_>>().into_iter().rev()
    {
        let peers = finish.peers.iter().map(|peer| (peer.family(), peer.nanos));
        for (name, nanos) in [("ChunkList", finish.ours)].into_iter().chain(peers) {
            match lines.iter_mut().find(|line| line.0 == name) {
                Some((_, points)) => points.push((len as f64, nanos)),
                None => lines.push((name.into(), vec![(len as f64, nanos)])),
            }
        }
    }
    lines
}

pub fn edit_by_length(path: &Path, numbers: &[Option<Finish>], text: &[Option<Finish>]) {
    let races = [("A random edit among u64, ns", numbers), ("A random edit in text, ns", text)];
    panels(path, races.len(), |nth, area| {
        plot(area, races[nth].0, "Length", &by_contender(races[nth].1));
    });
}

pub fn cost_by_chunk_size(path: &Path, costs: &[Costs]) {
    panels(path, MEASURES.len(), |nth, area| {
        let points = costs.iter().map(|(size, costs)| (*size as f64, costs[nth])).collect();
        plot(area, MEASURES[nth], "Chunk size", &[(String::new(), points)]);
    });
}

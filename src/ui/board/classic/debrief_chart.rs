use yew::prelude::*;

use super::seats::colour;
use crate::rules::sleuth::Seat;
use crate::rules::sleuth::classic::PlayerView;
use crate::ui::i18n::t;
use crate::ui::narration::ClassicNarrator;

/// Cards held after each round: the first seat's from the bottom, and the others' from the top.
pub fn chart(view: &PlayerView, narrator: &ClassicNarrator, turning_point: u32) -> Html {
    let (width, height) = (view.rounds.len(), view.notebook.dealt());
    let dealt = height / view.seats.count();
    let piles = || view.rounds.iter().map(|round| round.held);
    // The other seats' areas start at the top, each partly covered by those of later seats.
    let area = |seat: Seat| {
        let y = |held: &[usize]| match seat {
            Seat::FIRST => height - held[0],
            _ => held[seat.0..].iter().sum(),
        };
        let edge = if seat == Seat::FIRST { height } else { 0 };
        let mut points = format!("0,{edge}");
        for (x, held) in [view.seats.map(|_| dealt)]
            .into_iter()
            .chain(piles())
            .enumerate()
        {
            points += &format!(" {x},{}", y(held.values()));
        }
        points + &format!(" {width},{edge}")
    };
    let counts: Vec<String> = piles().map(|it| it[Seat::FIRST].to_string()).collect();
    let (who, name) = narrator.person(Seat::FIRST);
    let label = t!("classic-chart", who, name, counts = counts.join(", "));
    html! {
        <figure>
            <svg viewBox={format!("0 0 {width} {height}")} preserveAspectRatio="none" role="img"
                aria-label={label}>
                for seat in view.seats.seats() {
                    <polygon style={colour(seat)} points={area(seat)} />
                }
                <path d={format!("M0 {}H{width}M{turning_point} 0V{height}", height - dealt)} />
            </svg>
            <figcaption class="quiet">
                // In the order of the areas, from the bottom up.
                <ul class="key">
                    for seat in view.seats.seats() {
                        <li style={colour(seat)}>{narrator.label(seat)}</li>
                        if seat == Seat::FIRST { <li>{t!("classic-draw-pile")}</li> }
                    }
                </ul>
                {t!("classic-chart-caption", rounds = width)}
            </figcaption>
        </figure>
    }
}

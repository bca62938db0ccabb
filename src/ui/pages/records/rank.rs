use yew::prelude::*;

use crate::profile::{Rank, Records};
use crate::ui::platform::address;

/// The player's rank, and the badge of every rank.
pub fn rank(records: &Records) -> Html {
    let rank = Rank::of(records);
    let rung = |(place, (title, needed)): (usize, (&'static str, u32))| {
        let earned = place <= rank.place;
        let state = match earned {
            true => "Earned".to_owned(),
            false => format!("{needed} points"),
        };
        html! {
            <li class={classes!((!earned).then_some("locked"))}>
                {badge(place)}<b>{title}</b>{" "}<span class="quiet">{state}</span>
            </li>
        }
    };
    let points = rank.points;
    html! {
        <section class="panel rank dark" aria-label="Rank">
            {badge(rank.place)}
            <div class="stack">
                <h2><span>{"Your rank"}</span>{" "}{rank.title}</h2>
                if let Some((next, needed)) = rank.next {
                    <progress value={points.to_string()} max={needed.to_string()}
                        aria-label={format!("Progress to {next}")} />
                    <p>{format!("{points} of {needed} points to {next}. \
                        Harder wins earn more.")}</p>
                } else {
                    <p>{format!("{points} points. There is nobody left to impress.")}</p>
                }
            </div>
            <ol aria-label="Badges">{for Rank::LADDER.into_iter().enumerate().map(rung)}</ol>
        </section>
    }
}

fn badge(place: usize) -> Html {
    let src = address::asset(&format!("ranks/{place}.svg"));
    html! { <img {src} alt="" width="100" height="100" /> }
}

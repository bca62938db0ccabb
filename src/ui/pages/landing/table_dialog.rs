use yew::prelude::*;

use crate::rules::sleuth::{BySeat, Length, Level, Occupant, Seat};
use crate::store::Setting;
use crate::ui::components::{Modal, length_choice, name_field, select};
use crate::ui::platform::focus;
use crate::ui::rivals::Rival;
use crate::ui::store::use_store;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_deal: Callback<(BySeat<Occupant>, Length)>,
    pub on_close: Callback<()>,
}

/// Seats two to four, people and computer rivals in any mix. The first is always a person.
#[component]
pub fn TableDialog(props: &Props) -> Html {
    let store = use_store();
    let hester = Occupant::Computer(Level::Medium);
    let seats = use_state(|| vec![Occupant::Person, Occupant::Person, hester]);
    let length = use_state(|| Length::Family);

    let resize = {
        let seats = seats.clone();
        Callback::from(move |at: usize| {
            let mut next = (*seats).clone();
            next.resize(at + 2, Occupant::Person);
            seats.set(next);
        })
    };
    let kinds: Vec<Occupant> = Occupant::all().collect();
    let describe = |kind: &Occupant| match *kind {
        Occupant::Person => "A person".to_owned(),
        Occupant::Computer(level) => Rival(level).with_level(),
    };
    let labels: Vec<String> = kinds.iter().map(describe).collect();
    let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
    let row = |(at, name): (usize, &String)| {
        let (all, choices) = (seats.clone(), kinds.clone());
        let reseat = Callback::from(move |choice: usize| {
            let mut next = (*all).clone();
            next[at] = choices[choice];
            all.set(next);
        });
        let chosen = kinds.iter().position(|&it| it == seats[at]).unwrap_or(0);
        let rename = store.on_setting(move |name| Setting::Name(at, name));
        html! {
            <div class="fields">
                if Seat(at) != Seat::FIRST {
                    {select(&format!("Seat {}", at + 1), &labels, chosen, reseat)}
                }
                if seats[at] == Occupant::Person {
                    {name_field(&format!("Player {}’s name", at + 1), name, at, rename)}
                }
            </div>
        }
    };
    let (table, chosen, on_deal) = (seats.clone(), length.clone(), props.on_deal.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        // Enter in a name field moves to the next empty one, if there is any.
        let next_name = ".seats > :focus-within ~ * :placeholder-shown";
        if !focus::move_from(".seats input", next_name)
            && let Some(seats) = BySeat::new((*table).clone())
        {
            on_deal.emit((seats, *chosen));
        }
    };
    let set_length = length.setter();
    html! {
        <Modal title="Round one table" on_close={&props.on_close}>
            <p>{"The classic game on this device, with eight cards each."}</p>
            <form class="stack seats" {onsubmit}>
                <div class="fields">
                    {select("Seats", &["Two", "Three", "Four"], seats.len() - 2, resize)}
                    {length_choice(*length, Callback::from(move |it| set_length.set(it)))}
                </div>
                {for store.settings.names.iter().take(seats.len()).enumerate().map(row)}
                <div class="actions">
                    <button type="submit" class="button primary">{"Deal"}</button>
                </div>
            </form>
        </Modal>
    }
}

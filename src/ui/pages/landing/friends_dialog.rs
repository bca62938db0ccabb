use stylist::yew::use_style;
use yew::prelude::*;

use super::terms::{NewGame, Terms};
use crate::rules::sleuth::{BySeat, Calling, Length, Occupant, Opponent, Seat, Variant};
use crate::store::{Query, Setting};
use crate::ui::components::{Modal, calling_choice, length_choice, link, name_field, select};
use crate::ui::hooks::updating;
use crate::ui::i18n::t;
use crate::ui::platform::focus;
use crate::ui::rivals::Rival;
use crate::ui::route::Route;
use crate::ui::store::{Store, use_store};
use crate::ui::words::variant_name;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game that is chosen at first.
    pub variant: Variant,
    /// A callback that starts each variant.
    pub starts: [Callback<NewGame>; 2],
    /// The deck for a room, as a link names it.
    pub deck: Option<String>,
    pub on_close: Callback<()>,
}

/// What has been chosen so far. A rule that has not been chosen follows the seats.
#[derive(Clone, Copy)]
struct Table {
    seats: BySeat<Occupant>,
    variant: Variant,
    length: Option<Length>,
    calling: Option<Calling>,
}

impl Table {
    fn variant(self) -> Variant {
        match self.seats.count() > self.variant.max_seats() {
            true => Variant::Classic,
            false => self.variant,
        }
    }

    fn rules(self) -> (Length, Calling) {
        let (length, calling) = match self.seats {
            seats if seats.is_shared() => (Length::BETWEEN_PEOPLE, Calling::Turns),
            seats if seats.is_duel() => (Length::Full, Calling::Winner),
            _ => (Length::Family, Calling::Winner),
        };
        (
            self.length.unwrap_or(length),
            self.calling.unwrap_or(calling),
        )
    }

    fn resize(&mut self, count: usize) {
        let mut seats = self.seats.values().to_vec();
        seats.resize(count, Occupant::Person);
        self.seats = BySeat::new(seats).unwrap_or(self.seats);
    }
}

/// Offers a room online, or seats two to four at this device. The first is always a person.
#[component]
pub fn FriendsDialog(props: &Props) -> Html {
    let store = use_store();
    let style = use_style(include_str!("friends_dialog.css"));
    let table = use_state(|| Table {
        seats: Opponent::Friend.seats(),
        variant: props.variant,
        length: None,
        calling: None,
    });

    let (chosen, starts) = (table.clone(), props.starts.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        // Enter in a name field moves to the next empty one, if there is any.
        let next_name = ".seats > :focus-within ~ * :placeholder-shown";
        if !focus::move_from(".seats input", next_name) {
            let (length, calling) = chosen.rules();
            starts[chosen.variant() as usize].emit((chosen.seats, Terms::Chosen(length, calling)));
        }
    };
    let (count, variant, (length, calling)) = (table.seats.count(), table.variant(), table.rules());
    let (sizes, games) = (
        [2, 3, 4].map(|seats| t!("landing-seat-count", seats)),
        Variant::ALL.map(variant_name),
    );
    let on_size = updating(&table, |it, at: usize| it.resize(at + 2));
    let on_game = updating(&table, |it, at: usize| it.variant = Variant::ALL[at]);
    let on_length = updating(&table, |it, length| it.length = Some(length));
    let on_calling = updating(&table, |it, calling| it.calling = Some(calling));
    let online = Route::Online.with_query(Query::for_deck(props.deck.clone()));
    html! {
        <Modal title={t!("landing-friends")} on_close={&props.on_close}>
            <div class={classes!("online", "needs-server", style.clone())}>
                <div>
                    <h3>{t!("landing-online")}</h3>
                    <p class="quiet">{t!("landing-online-about")}</p>
                </div>
                {link(online, "button", t!("landing-play-online"))}
            </div>
            <form class={classes!("stack", "seats", style)} {onsubmit}>
                <h3>{t!("landing-one-device")}</h3>
                <p class="quiet">{t!("landing-one-device-about")}</p>
                <div class="fields">
                    {select(&t!("landing-seats"), &sizes, count - 2, on_size)}
                    if count <= Variant::Wits.max_seats() {
                        {select(&t!("landing-game"), &games, variant as usize, on_game)}
                    }
                </div>
                for seat in table.seats.seats() { {seat_fields(seat, &table, &store)} }
                if variant == Variant::Classic {
                    <div class="fields">
                        {length_choice(length, on_length)}
                        {calling_choice(calling, on_calling)}
                    </div>
                }
                <div class="deal">
                    <button type="submit" class="button primary">{t!("landing-deal")}</button>
                </div>
            </form>
        </Modal>
    }
}

/// Who has a seat and, if it is a person, their name.
fn seat_fields(seat: Seat, table: &UseStateHandle<Table>, store: &Store) -> Html {
    let describe = |kind| match kind {
        Occupant::Person => t!("landing-person"),
        Occupant::Computer(level) => Rival(level).with_level(),
    };
    let kinds: Vec<String> = Occupant::all().map(describe).collect();
    let (occupant, number) = (table.seats[seat], seat.0 + 1);
    let chosen = Occupant::all().position(|it| it == occupant).unwrap_or(0);
    let reseat = updating(table, move |it, at| {
        it.seats[seat] = Occupant::all().nth(at).unwrap_or_default();
    });
    let name = &store.settings.names[seat.0];
    let rename = store.on_setting(move |name| Setting::Name(seat.0, name));
    html! {
        <div class="fields">
            if seat != Seat::FIRST { {select(&t!("landing-seat", number), &kinds, chosen, reseat)} }
            if occupant == Occupant::Person {
                {name_field(&t!("landing-player-name", number), name, seat.0, rename)}
            }
        </div>
    }
}

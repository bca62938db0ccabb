use std::cell::Cell;
use std::rc::Rc;

use gloo::file::File;
use stylist::yew::use_style;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::drops::use_drops;
use super::editor::Editor;
use super::handle::{DraftHandle, address_of, use_workshop};
use super::home::Home;
use super::intake::{Input, Intake, Outcome};
use super::preview::Preview;
use super::report::Report;
use super::undo::undo_bar;
use crate::deck::import::Import;
use crate::ui::components::{Frame, use_go, use_navigation_id, use_query};
use crate::ui::hooks::{use_change, use_latest};
use crate::ui::i18n::{self, t};
use crate::ui::platform::{focus, pictures, storage};
use crate::ui::store::use_store;

/// The list of decks or, with `?draft=`, one deck's editor. An import's preview replaces either.
#[component]
pub fn WorkshopPage() -> Html {
    let (store, go, dispatch) = (use_store(), use_go(), use_workshop());
    let style = use_style(include_str!("workshop.css"));
    use_effect_with((), |()| spawn_local(pictures::tidy()));
    let asked = use_query().draft();
    let open = asked.and_then(|id| Some((id, store.workshop.get(id)?.clone())));
    let handle = open.as_ref().map(|&(id, _)| DraftHandle {
        id,
        dispatch: dispatch.clone(),
    });

    // A report is tied to the draft that was open, or to the draft that its import created.
    let report = use_state(|| None::<(Option<u64>, Report)>);
    let preview = use_preview();
    let selected = use_state(|| 0);
    let (set_preview, select) = (preview.setter(), selected.setter());
    let navigation = use_navigation_id();
    use_change(navigation, move || {
        set_preview.set(None);
        select.set(0);
    });
    let shown = (*report).clone().filter(|it| it.0 == asked).map(|it| it.1);
    // The editor's own check lists what is still wrong after an edit.
    let is_outdated = shown.as_ref().is_some_and(Report::is_not_ready);
    let clear = report.setter();
    use_change(open.clone(), move || {
        if is_outdated {
            clear.set(None);
        }
    });
    use_change(shown.clone(), || _ = focus::move_to(".report:has(p)"));

    let (set_report, previews, select) = (report.setter(), preview.clone(), selected.setter());
    let on_outcome = use_latest(Callback::from(move |outcome| match outcome {
        Outcome::Report(report) => set_report.set(Some((asked, report))),
        Outcome::Table(import, photos) => {
            set_report.set(None);
            let count = previews.as_ref().map_or(0, |it| it.0 + 1);
            previews.set(Some((count, import.into(), photos)));
        }
        Outcome::Saved { id, card, report } => {
            storage::report_change();
            previews.set(None);
            select.set(card);
            set_report.set(Some((Some(id), report)));
            if asked != Some(id) {
                go.emit(address_of(id));
            }
        }
    }));
    let intake = Intake {
        site: store.deck.clone(),
        open: handle.clone().zip(open.as_ref().map(|it| it.1.clone())),
        selected: *selected,
        done: on_outcome.clone(),
    };
    let is_busy = use_state(|| false);
    let busy = is_busy.setter();
    let on_input = use_latest(Callback::from(move |given: Input| {
        let (intake, busy) = (intake.clone(), busy.clone());
        busy.set(true);
        spawn_local(async move {
            intake.import(given).await;
            busy.set(false);
        });
    }));
    use_drops(on_input.clone());

    let notice = html! {
        <div class="report" role="status" tabindex="-1">{shown.as_ref().map(Report::draw)}</div>
    };
    let (set_preview, select) = (preview.setter(), selected.setter());
    let on_select = use_latest(Callback::from(move |card| select.set(card)));
    let (title, view) = match ((*preview).clone(), handle.zip(open)) {
        (Some((key, import, photos)), _) => {
            let on_confirm = on_input.reform(move |it| Input::Checked(it, photos.clone()));
            let on_cancel = Callback::from(move |_| set_preview.set(None));
            (
                t!("workshop-page-title-preview"),
                html! {
                    <Preview {key} {import} {notice} is_busy={*is_busy} {on_confirm} {on_cancel} />
                },
            )
        }
        (None, Some((handle, (key, draft)))) => {
            let on_report = on_outcome.reform(Outcome::Report);
            let editor = html! {
                <Editor {key} {handle} {draft} selected={*selected} {notice}
                    {on_select} {on_input} {on_report} />
            };
            (t!("workshop-page-title-edit"), editor)
        }
        (None, None) => (
            t!("workshop-page-title"),
            html! { <Home {notice} {on_input} /> },
        ),
    };
    use_change(store.workshop.removed.len(), || {
        // Many buttons here remove themselves when pressed, which loses the focus.
        focus::rescue(".undo button");
        focus::rescue(focus::START);
    });
    html! {
        <Frame {title}>
            <div class={classes!("sheet", "stack", style)}>
                <>{view}</>
                if preview.is_none() { {undo_bar(&store.workshop, &dispatch)} }
            </div>
        </Frame>
    }
}

/// A table that is being checked: its key, the import, and the photos that came with it.
type Pending = (u32, Rc<Import>, Vec<File>);

/// A change of language replaces this page, so the table is kept outside it for that moment.
#[hook]
fn use_preview() -> UseStateHandle<Option<Pending>> {
    thread_local! {
        static KEPT: Cell<Option<Pending>> = const { Cell::new(None) };
    }
    let preview = use_state(|| KEPT.take());
    let (last, language) = (preview.clone(), i18n::language());
    use_effect_with((), move |()| {
        move || KEPT.set((*last).clone().filter(|_| language != i18n::language()))
    });
    preview
}

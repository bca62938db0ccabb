use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::controls::typed;
use crate::protocol::MAX_NAME;

/// An input that selects its text when it gets the focus, so that typing replaces the name.
pub fn auto_select_input(
    label: &str,
    placeholder: &str,
    name: &str,
    changed: Callback<String>,
) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    // Safari would otherwise end the first click by putting a caret in place of the selection.
    let onmousedown = |event: MouseEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if input.matches(":focus") == Ok(false) {
            event.prevent_default();
            _ = input.focus();
        }
    };
    html! {
        <input aria-label={label.to_owned()} placeholder={placeholder.to_owned()}
            value={name.to_owned()} maxlength={MAX_NAME.to_string()} autocomplete="off"
            spellcheck="false" enterkeyhint="done" oninput={typed(changed)}
            {onfocus} {onmousedown} />
    }
}

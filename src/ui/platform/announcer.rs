//! The live region that screen readers follow.

use gloo::utils::document;

use super::find;

/// Adds a line to the live region, which keeps the last few.
pub fn announce(text: &str) {
    if let (Some(log), Ok(line)) = (find("#announcer"), document().create_element("p")) {
        line.set_text_content(Some(text));
        _ = log.append_child(&line);
        if let Some(oldest) = log
            .first_element_child()
            .filter(|_| log.child_element_count() > 8)
        {
            oldest.remove();
        }
    }
}

pub fn clear() {
    find("#announcer")
        .iter()
        .for_each(|log| log.set_text_content(None));
}

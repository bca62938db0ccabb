//! Component styles. Colours, type and sizes come from the tokens in `web/tokens.css`.

use std::cell::RefCell;

use stylist::Style;
use yew::Classes;

thread_local! {
    /// Each sheet in use, found again by its address.
    static SHEETS: RefCell<Vec<(&'static str, Style)>> = const { RefCell::new(Vec::new()) };
}

/// The class that scopes a component's sheet to it. In the sheet, `&` is that class.
pub fn scoped(css: &'static str) -> Classes {
    SHEETS.with_borrow_mut(|sheets| {
        let known = sheets.iter().find(|(source, _)| std::ptr::eq(*source, css));
        let style = known.map(|(_, style)| style.clone()).or_else(|| {
            let style = Style::create("s", css).ok()?;
            sheets.push((css, style.clone()));
            Some(style)
        });
        style.map(|style| style.get_class_name().to_owned()).into()
    })
}

/// Parses the sheet that every page has. stylist keeps the result.
pub fn warm_up() {
    _ = include_str!("widgets/frame.css").parse::<stylist::ast::Sheet>();
}

/// The CSS of every sheet that has been used since the last call.
#[cfg(feature = "prerender")]
pub fn take_used_css() -> String {
    SHEETS
        .take()
        .iter()
        .map(|(_, style)| style.get_style_str())
        .collect()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// stylist stops, without an error, at the first thing that it cannot parse.
    #[test]
    fn stylist_reads_every_sheet_to_its_end() {
        let children = |path| {
            fs::read_dir(path)
                .into_iter()
                .flatten()
                .map(|it| it.unwrap().path())
        };
        let paths = children("src/ui".into()).flat_map(|path| children(path.clone()).chain([path]));
        let sheets: Vec<_> = paths
            .filter(|path| path.extension().is_some_and(|it| it == "css"))
            .collect();
        assert!(!sheets.is_empty());
        for path in sheets {
            let css = fs::read_to_string(&path).unwrap();
            let style = Style::new(css.as_str()).unwrap();
            let declarations = |css: &str| css.matches(";\n").count();
            assert_eq!(
                declarations(style.get_style_str()),
                declarations(&css),
                "{path:?}"
            );
        }
    }
}

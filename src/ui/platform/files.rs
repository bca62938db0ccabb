//! Files to and from the player's device.

use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, CanvasRenderingContext2d, File, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement,
    Url,
};
use yew::Callback;

/// The side of a kept picture, in pixels.
const PICTURE_SIZE: u32 = 360;

fn create<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    gloo::utils::document()
        .create_element(tag)
        .map(JsCast::unchecked_into)
}

/// Reads one byte past `limit` at most, which is enough to refuse a file of any size.
pub fn read(file: File, limit: usize, done: Callback<Result<Vec<u8>, String>>) {
    spawn_local(async move {
        let bytes = async {
            let start = file.slice_with_f64_and_f64(0.0, limit as f64 + 1.0)?;
            let buffer = JsFuture::from(start.array_buffer()).await?;
            Ok(Uint8Array::new(&buffer).to_vec())
        };
        done.emit(
            bytes
                .await
                .map_err(|_: JsValue| format!("{} could not be read.", file.name())),
        );
    });
}

pub fn download(name: &str, text: &str) {
    let offer = || {
        let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
        let anchor: HtmlAnchorElement = create("a")?;
        let url = Url::create_object_url_with_blob(&blob)?;
        anchor.set_href(&url);
        anchor.set_download(name);
        anchor.click();
        Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
        Ok::<(), JsValue>(())
    };
    _ = offer();
}

/// The middle square of a picture, scaled down, as a `data:` address.
pub fn read_picture(file: File, done: Callback<Result<String, String>>) {
    spawn_local(async move {
        let picture = scale_down(&file).await.map_err(|_| {
            format!(
                "{} is not a picture that this browser can open. Try a JPEG or PNG.",
                file.name()
            )
        });
        done.emit(picture);
    });
}

async fn scale_down(file: &File) -> Result<String, JsValue> {
    let image = HtmlImageElement::new()?;
    let url = Url::create_object_url_with_blob(file)?;
    image.set_src(&url);
    let decoded = JsFuture::from(image.decode()).await;
    Url::revoke_object_url(&url)?;
    decoded?;

    let canvas: HtmlCanvasElement = create("canvas")?;
    canvas.set_width(PICTURE_SIZE);
    canvas.set_height(PICTURE_SIZE);
    let pen: CanvasRenderingContext2d = canvas
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into();
    let size = f64::from(PICTURE_SIZE);
    // JPEG has no transparency, and would make it black.
    pen.set_fill_style_str("#e7decd");
    pen.fill_rect(0.0, 0.0, size, size);
    let [width, height] =
        [image.natural_width(), image.natural_height()].map(|side| f64::from(side.max(1)));
    let scale = size / width.min(height);
    let (width, height) = (width * scale, height * scale);
    // Faces tend to be above the middle.
    let (x, y) = ((size - width) / 2.0, (size - height) / 3.0);
    pen.draw_image_with_html_image_element_and_dw_and_dh(&image, x, y, width, height)?;
    canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &0.8.into())
}

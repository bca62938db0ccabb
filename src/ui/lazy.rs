//! Code that is downloaded when it is first needed, as a part of the one wasm program.

/// A part of the app could not be downloaded. A later call tries again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotDownloaded;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for NotDownloaded {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

/// Makes each function `async`, and makes it return `Result<_, NotDownloaded>`.
///
/// With the `split` feature, the function and the code that only it uses go in the named part,
/// which the first call downloads. Without it, as under `trunk serve`, there is one wasm file.
macro_rules! lazy {
    ($(
        $(#[doc = $doc:literal])*
        #[part($part:ident)]
        $vis:vis fn $name:ident($($arg:ident: $kind:ty),*) -> $output:ty $body:block
    )*) => {$(
        $(#[doc = $doc])*
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        $vis fn $name($($arg: $kind),*) -> Result<$output, $crate::ui::lazy::NotDownloaded> {
            let output = $body;
            Ok(output)
        }

        $(#[doc = $doc])*
        #[cfg(not(feature = "split"))]
        $vis async fn $name($($arg: $kind),*) -> Result<$output, $crate::ui::lazy::NotDownloaded> {
            let output = $body;
            Ok(output)
        }
    )*};
}
pub(super) use lazy;

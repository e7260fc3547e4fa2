//! Pictures: dice faces and charts, as PNGs. It knows nothing of what they are for.

mod canvas;
mod chart;
mod die;
mod style;
mod timeline;

pub use chart::{Bars, Chart};
pub use die::die;
pub use timeline::Timeline;

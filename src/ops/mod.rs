//! What a host runs or watches: the audit, the export, and the health and metrics endpoints.

pub mod audit;
pub mod copier;
pub mod export;
pub mod monitor;

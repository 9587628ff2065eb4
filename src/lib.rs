//! Madang.
pub mod diagnostic; pub mod id; pub mod yaml; pub mod text; pub mod keys; pub mod screen; pub mod art; pub mod expr; pub mod template;
pub mod world; pub mod widgets; pub mod games;
pub mod story; pub mod scene;
pub mod progress; pub mod check;

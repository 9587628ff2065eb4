//! Values and file formats that know nothing of stories: text, YAML, pictures, sound, ids and diagnostics.

pub mod art;
pub mod audio;
pub mod cache;
pub mod diagnostic;
pub mod id;
pub mod panics;
pub mod parallel;
pub mod text;
pub mod yaml;

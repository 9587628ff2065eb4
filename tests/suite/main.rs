//! Tests of behaviour, in one binary so that they link once.

mod support;

mod any_screen;
mod battle_rules;
mod blackjack;
mod campaign;
mod codes;
mod comforts;
mod commands;
mod editing;
mod edits;
mod every_game;
mod explorer;
mod fullscreen;
mod graphics;
mod interludes;
mod keeping;
mod keymap;
mod loading;
mod maps;
mod own_games;
mod own_rules;
mod own_shell;
mod packing;
mod parsers;
mod pictures;
mod plain;
mod plurals;
mod portraits;
mod project;
mod reach;
mod real_play;
#[cfg(target_os = "linux")]
mod real_terminals;
mod renames;
mod replaying;
mod rpg;
mod sandbox;
mod saves;
mod screen;
mod scripts;
mod set_in_battle;
mod snake;
mod sound;
mod soundness;
mod staging;
mod steps;
mod strangers;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminal_pictures;
mod tictactoe;
mod translating;
mod two_copies;
mod whole_stories;
mod wire;
mod words;
mod workshop;

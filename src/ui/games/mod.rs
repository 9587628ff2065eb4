//! The faces of the games: how each is drawn, and which keys make its moves.

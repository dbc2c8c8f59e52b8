"""The part of view.yaml that draws what lies beside the board, and the faces of cards."""

"""What lies beside the board: cards, piles, player boards, score sheets and dice."""

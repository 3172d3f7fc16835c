"""What is stored of a room, apart from its ledger."""

"""The searches and players that several analyses share."""

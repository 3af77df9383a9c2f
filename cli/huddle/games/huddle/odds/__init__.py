"""What the dice should bring: the odds of a season, who can still get where, and who has been lucky."""

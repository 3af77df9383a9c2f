"""What any game shares: entries, round robins, results and standings."""

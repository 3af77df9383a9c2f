"""What a screen shows and asks, in any game, as plain values that a front end draws."""

"""What is worked out about a game of Fearsome Floors."""

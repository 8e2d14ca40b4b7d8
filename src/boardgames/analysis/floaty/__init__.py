"""What is worked out about a game of Floaty Fight!"""

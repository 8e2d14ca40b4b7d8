"""All that mends Textual's input and output. No other package uses a private name of Textual's."""

"""The screens and widgets of Fearsome Floors."""

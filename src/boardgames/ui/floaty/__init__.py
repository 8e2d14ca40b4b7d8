"""The screens and widgets of Floaty Fight!"""

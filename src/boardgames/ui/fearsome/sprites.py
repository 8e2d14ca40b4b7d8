"""The dungeon's art. A piece is 4 by 2 cells, and is stretched for larger squares."""

from boardgames.ui.art.canvas import Sprite

INKS = {"w": 231, "k": 16, "h": 249, "l": 246, "s": 243, "C": 195, "c": 123, "b": 37}
INKS |= {"e": 229, "y": 229, "a": 117, "v": 71, "d": 242, "o": 246}

# P is the shirt and f the skin.
WAVING = Sprite("..ffff.. ..ffff.f .PPPPPPP .PPPPPP.")
STANDING = Sprite("..ffff.. ..ffff.. .PPPPPP. .PPPPPP.")
STONE = Sprite("..hhhl.. .hhhlll. .llllls. .ssssss.", "/##\\\n\\##/", "s")
CRYSTAL = Sprite("..CCcc.. .CCCccc. ..ccbb.. ...cb...", "/\\/\\\n\\**/", "c")
DISC = Sprite(".dddddd. dddddddd dddddddd .dddddd.", "(  )\n(  )", "d")
# T is a teleporter's ring, and U its stripe.
HOLE = Sprite(".TUUUUT. TTkkkkTT TTkkkkTT .TUUUUT.", "/~~\\\n\\  /", "T")
CHEQUERS = Sprite("sswwssww sswwssww wwsswwss wwsswwss", "::::\n::::")
STEPPING = Sprite("........ ...oo... ........ ........", "+")
STAR = Sprite("...ee... eeeeeeee ..eeee.. .ee..ee.", "\\||/\n/**\\", "e")
ARMS = Sprite("g. g. g. .."), Sprite(".g .g .g ..")
FEET = Sprite("GGG..GGG ........")
# Above the monster's square, by the kit's head. g is its colour and G its shade.
CRESTS = {
    "horned": Sprite("y......y yy.gg.yy", "\\__/"),
    "bolted": Sprite("........ yGGGGGGy", "=##="),
    "cyclops": Sprite("...GG... .gggggg.", "_/\\_"),
    "bat": Sprite("gg....gg ggg..ggg", "^__^"),
    "skull": Sprite("..wwww.. wwwwwwww", ".--."),
    "snail": Sprite("ww....ww .g....g.", "o  o"),
}
DAYLIGHT = Sprite("""
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaeeeeaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaawwwaaaaa
    aaeeeeeeaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaawwwwwwwwaaa
    aaeeeeeeaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaeeeeaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaaaaaavvvvvvvvaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    aaaavvvvvvvvvvvvvvvvaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaavvvvvvvvvvvaaaaa
    vvvvvvvvvvvvvvvvvvvvvvvvvaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaavvvvvvvvvvvvvvvvvvvvvv
    vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv
    vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv""")

"""The scores."""

from band import Band
from instruments import brush, drum, flute, guitar, piano, ride, rim, shaker, vibraphone
from signals import Signal


def lobby() -> Signal:
    """A slow swing in F major: AABA and a tag. The bridge turns the theme upside down."""
    band = Band(tempo=90, bars=36, swing=0.28)
    opening = "Fmaj9 | Am7 D7b9 | Gm9 | C13 | Cm9 F13 | Bbmaj9 Eb9"
    home = f"{opening} | Gm9 C13 | F69"
    theme = "r C5 E5 A5:3 G5 E5 | G5:3 E5 F#5 Eb5:3 | D5 Bb4 D5 G5:3 F5 D5"
    in_two = "1---5--- 1---5--< 1---5--- 1--15-<-"

    def brushes(force: float) -> None:
        band.beat(brush, "o---o---", force * 0.55)
        band.beat(brush, "..x...x. ..x..ox. ..x...x. ..x...xo", force)

    band.section(f"{opening} | Am7 D7b9 | Gm7 C13")
    band.tune(
        vibraphone,
        f"""{theme} | E5:6 r:2 | r G4 Bb4 Eb5:2 D5 C5 D5 | F5:3 D5 Db5:3 Bb4 |
        C5:3 A4 C5 Eb5 D5 A4 | Bb4:3 A4:3 r:2""",
    )
    band.comp(piano, "x------- x--o---- x----o-- x--o----")
    band.bass(in_two)
    brushes(0.8)

    band.section(home)
    band.tune(
        vibraphone,
        f"""{theme} | E5:3 A4:3 r:2 | r Bb4 Eb5 G5:2 F5 Eb5 G5 | F5:3 D5 Db5:3 Bb4 |
        A4 Bb4 D5 F5 A5:3 G5 | F5:6 r:2""",
    )
    band.comp(piano, "x--o---. x--x---. .x--.o-- x--x---.")
    band.comp(guitar, "o.x.o.x.", 0.8)
    band.bass(in_two)
    brushes(1)

    band.section("Ebm9 | Ab13 | Dbmaj9 | Dbmaj9 | Em7b5 | A7b13 | Dm9 G13 | Gm9 C7b9")
    band.tune(
        flute,
        """r Bb5 Gb5 F5:3 Eb5 Db5 | C5:3 Eb5 F5:4 | r Ab5 F5 Eb5:3 Db5 Ab4 | C5:6 r:2 |
        r G4 Bb4 D5:3 E5 G5 | Bb5:3 A5 G5 F5 E5 C#5 | E5:3 F5 A5:2 E5:2 | D5:4 Db5:3 r""",
    )
    band.comp(guitar, "o.x.o.x.", 0.9)
    band.sustain(0.7)
    band.bass("1-3-5-<- 1-5-3->- 1-3-5-3- 8-5-3-<- 1-3-5->- 1-3-5->- 1-<-1-5- 1->-1-5-")
    band.beat(ride, "x.xox.xo x.xox.x.")
    brushes(0.8)

    band.section(home)
    band.tune(
        vibraphone,
        f"""{theme} | E5:3 G5 A5:2 r:2 | r Eb5 G5 Bb5:2 A5 G5 A5 | C6:3 A5 G5:3 F5 |
        D5 Bb4 D5 F5 A5:2 E5 F5 | ~:6 r:2""",
        0.82,
    )
    band.tune(
        flute,
        "A4:8 | G4:4 F#4:4 | F4:7 r | r:3 E4 G4 A4 Bb4:2 | ~:4 A4:4 | ~:4 G4:3 r | F4:4 E4:4 | A4:6 r:2",
        0.42,
    )
    band.comp(piano, "x--o---. x--x---. .x--.o-- x--x---.")
    band.comp(guitar, "o.x.o.x.", 0.8)
    band.bass("1-3-5-<- 1->-1->- 1-3-5-<- 1-3-5-3- 1-<-1->- 1-<-1-5- 1-<-1->- 1---5-3-")
    band.beat(ride, "x.xox.xo x.xox.x.", 0.85)
    brushes(1)

    band.section("Bbmaj9 | Eb9 | Am7 D7b9 | Gm7 C13")
    band.tune(piano, "r F4 A4 D5:3 C5 A4 | r G4 Bb4 F5:3 Db5 Bb4 | C5:4 A4:4 | Bb4:3 G4:3 r:2", 0.95)
    band.comp(piano, "o------- o------- o---o--- o---o---")
    band.sustain(0.5)
    band.bass("1------- 1-----5- 1---1--- 1---1---")
    brushes(0.6)
    return band.mix()


def table() -> Signal:
    """A bossa nova in D minor, on a theme of five notes: verse, bridge, a quiet solo, verse."""
    band = Band(tempo=126, bars=72)
    vamp = "Dm9 | G13 | Dm9 | A7b13"
    verse = """Dm9 | Dm9 | G13 | G13 | Gm9 | C13 | Fmaj9 | Bbmaj9 |
        Em7b5 | A7b13 | Dm9 | Cm9 F13 | Bbmaj9 | A7b13 | Dm9 | Dm9"""
    theme = """r:2 A4 D5:2 E5 F5 E5 | ~:6 r:2 | r:2 A4 D5:2 E5 G5 E5 | ~:2 D5 B4:3 r:2 |
        r:2 D5 F5:2 G5 Bb5 A5 | ~:3 G5:2 E5 D5 E5 | ~:3 C5:2 A4:2 D5 | ~:6 r:2 |
        r:2 G4 Bb4:2 D5 E5 G5 | ~:3 F5:2 E5 C#5 E5 | ~:3 D5:4 r | r Eb5 G5 Bb5:2 A5 G5 F5 |
        ~:3 D5:2 A4:2 C#5 | ~:2 E5 F5:2 E5:2 D5 | ~:8 | r:8"""

    def groove(chords: str, force: float, clave: bool = True) -> None:
        band.section(chords)
        band.comp(guitar, "X-x-.x-. .x-o.x-. X-x-.x-x -.x-.x-.", force)
        band.bass("1--15--5 1--15--. 1--15--5 1--15--<")
        band.beat(shaker, "xoXoxoXo", force)
        band.beat(drum, "x..ox..o", force)
        if clave:
            band.beat(rim, "x..x..x. ..x..x..", force)

    groove(vamp, 0.85, clave=False)

    groove(verse, 0.95)
    band.tune(flute, theme)

    groove(
        """Bbmaj9 | Bbm6 | Am7 | D7b9 | Gm9 | C9 | Fmaj9 | F13 |
        Bm7b5 | Bbm6 | Am7 | Abdim7 | Gm9 | Gm9 | Em7b5 | A7b13""",
        1,
    )
    band.tune(
        vibraphone,
        """A5:3 F5:3 D5 C5 | Db5:3 F5:2 G5:3 | G5:3 E5:3 C5 A4 | C5:3 Eb5:2 F#5:3 |
        F5:3 D5:3 Bb4 A4 | Bb4:3 D5:2 E5:2 G5 | ~:8 | r:3 C5 Eb5 F5 G5 A5 |
        ~:3 F5:2 A5:2 G5 | ~:3 F5:2 Db5:3 | G5:3 E5:2 G5:2 F5 | ~:3 D5:2 B4:3 |
        D5:3 F5:2 A5:3 | ~:4 r:4 | r:2 Bb4 D5:2 E5 G5 F5 | ~:3 E5:2 C#5:2 r""",
    )
    band.sustain(0.7)
    band.beat(ride, "x.o.x.oo", 0.8)

    groove(verse, 0.75, clave=False)
    band.beat(brush, "o---o---", 0.7)
    band.tune(
        piano,
        """r:3 E5 F5 E5 D5 A4 | ~:4 r:4 | r:3 E5 F5 E5 D5 B4 | ~:2 A4 B4:3 r:2 |
        r G4 Bb4 D5 F5 A5:2 G5 | ~:2 E5 D5 Bb4:2 A4 G4 | A4 C5 E5 G5:4 F5 | ~:3 C5:3 r:2 |
        r:2 D5 Bb4 G4 Bb4 D5 C#5 | ~:2 Bb4 A4 G4 F4 G4 A4 | ~:2 C5 E5:4 r | r D5 Eb5 G5:2 D5 Eb5 C5 |
        ~:2 D5 A5:3 F5 E5 | ~:2 C#5 Bb4:2 A4 G4 A4 | ~:6 r:2 | r:8""",
        0.85,
    )

    groove(verse, 1)
    band.tune(flute, theme, 0.82)
    band.tune(
        vibraphone,
        """r:8 | r:2 C6 A5:2 D5 C5 A4 | r:8 | r:4 G4 A4 B4 D5 | ~:4 r:4 | G4:8 | A4:6 r:2 |
        r:2 F5 A5:2 C6 A5 G5 | ~:4 r:4 | G4:8 | A4:8 | G4:4 A4:4 | F4:8 | G4:8 |
        r:4 F4 A4 C5 E5 | ~ G5:2 A5:5""",
        0.48,
    )
    band.sustain(0.6)

    groove("Bbmaj9 | Eb9 | Em7b5 | A7b13", 0.85)
    band.tune(piano, "r:2 F4 A4:2 C5 D5 C5 | ~:3 Bb4:5 | r:2 E4 G4:2 A4 Bb4 A4 | ~:6 r:2", 0.7)
    return band.mix()


def match_point() -> Signal:
    """The table's theme, faster and in fragments, over a pulse that never resolves."""
    band = Band(tempo=140, bars=40)
    sinking = "Dm | Dmmaj9 | Dm9 | Dm6 | Bbmaj9 | Bbmaj9 | Em7b5 | A7b13"
    theme = """r:2 A4 D5:2 E5 F5 E5 | ~:6 r:2 | r:2 A4 D5:2 E5 G5 F5 | ~:6 r:2 |
        r:2 A4 D5:2 F5 Bb5 A5 | ~:3 F5:3 E5:2 | G5:3 E5:3 Bb4:2 | C#5:6 r:2"""

    def pulse(chords: str, force: float) -> None:
        band.section(chords)
        band.pick(guitar, "02132132 02132131", 0.8 * force)
        band.bass("1-.1-.1- 1-.1-.5<")
        band.beat(drum, "Xx..Xx..", force)
        band.beat(shaker, "XoxXoxXo", force)
        band.beat(rim, "..o...o. ..o..o.x", force)
        band.sustain(force**2)

    pulse(sinking, 0.8)
    band.tune(
        piano,
        "r:8 | r:2 A4 D5:2 E5:3 | r:8 | r:2 A4 D5:2 F5:3 | r:8 | r:2 A4 D5:2 E5 F5 E5 | ~:8 | C#5:6 r:2",
    )

    pulse(sinking, 0.9)
    band.tune(vibraphone, theme)

    pulse("Gm | Gmmaj9 | Gm9 | Gm6 | Ebmaj9 | Ebmaj9 | Em7b5 | A7b13", 0.95)
    band.tune(
        flute,
        """r:2 D5 G5:2 A5 Bb5 A5 | ~:6 r:2 | r:2 D5 G5:2 A5 C6 Bb5 | ~:3 G5:3 E5:2 |
        r:2 Bb4 Eb5:2 F5 G5 F5 | ~:3 D5:3 r:2 | D5:3 E5:3 G5:2 | Bb5:3 A5:4 r""",
    )

    pulse("Dm7 | Ebmaj9 | Em7b5 | Fm6 | F#dim7 | Gm9 | Abdim7 | A7b13", 1)
    band.tune(
        vibraphone,
        """A4 D5 E5 F5:3 r:2 | Bb4 Eb5 F5 G5:3 r:2 | Bb4 D5 E5 G5:3 r:2 | C5 F5 G5 Ab5:3 r:2 |
        C5 Eb5 F#5 A5:3 r:2 | D5 G5 A5 Bb5:3 r:2 | D5 F5 Ab5 B5:3 r:2 | C#6:3 Bb5:3 A5:2""",
    )
    band.comp(piano, "x-.x-.o-", 0.8)
    band.beat(ride, "x.xox.xo")

    pulse(sinking, 0.9)
    band.tune(flute, theme, 0.65)
    band.tune(vibraphone, theme, 0.4)
    return band.mix()

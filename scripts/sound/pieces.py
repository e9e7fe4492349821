"""The scores."""

from band import Band
from instruments import brush, drum, flute, guitar, piano, ride, rim, shaker, vibraphone
from signals import Signal, gain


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


def palifico() -> Signal:
    """The table's theme on tiptoe: swung, clipped, and sidling up to its notes from below."""
    band = Band(tempo=112, bars=8, swing=0.3)
    band.section("Dm6 | Dm6 | Bb9 | A7b13 | Dm6 | G13 | Bb9 | A7b13")
    band.tune(
        vibraphone,
        """r G#4 A4 r D5 r E5 F5 | r E5 r:6 | r G4 Ab4 r D5 r F5 Ab5 | r G5 r:6 |
        r G#4 A4 r D5 r E5 F5 | r E5 r B4 r:4 | Ab5 G5 F5 D5 r:2 C5 C#5 | ~:2 r:6""",
        0.6,
    )
    band.tune(flute, "r:8 | r:4 C5 B4:2 r | r:8 | r:4 Bb4 A4:2 r | r:8 | r:8 | r:8 | r:3 F4 E4 Eb4 E4 r", 0.5)
    band.comp(guitar, "...o.... ......o.")
    band.bass("1...5..< 1.3.5.<.")
    band.beat(rim, "..x...x.", 0.8)
    band.beat(brush, "o---....", 0.5)
    return band.mix() * gain(-2)


def last_die() -> Signal:
    """A heartbeat and a clock over a bass that cannot leave D, and a theme that cannot finish."""
    band = Band(tempo=130, bars=8)
    band.section("Dm | Dm | Dmmaj9 | Dmmaj9 | Dm7b5 | Dm7b5 | Ddim7 | Ddim7")
    band.tune(
        piano,
        """r:2 A4 D5:2 E5:3 | ~:4 r:4 | r:2 A4 D5:2 E5 F5 E5 | ~:4 r:4 |
        r:2 Ab4 D5:2 F5:3 | ~:4 r:4 | r:2 B4 D5:2 F5 Ab5:2 | ~:3 G5 F5 E5 C#5:2""",
        0.65,
    )
    band.pick(guitar, "03030303 03030323", 0.55)
    band.sustain(0.8)
    band.bass("11..11..")
    band.beat(drum, "Xx..Xx..")
    band.beat(rim, "x.o.x.o.")
    return band.mix() * gain(-1)


def final_two() -> Signal:
    """Flute and vibraphone outbid each other over a galloping Spanish cadence, then play at once."""
    band = Band(tempo=152, bars=16)

    def gallop(chords: str, force: float) -> None:
        band.section(chords)
        band.comp(guitar, "X-oX-oX- X-oX-oxo", force)
        band.bass("1--5--1- 1--5--1<")
        band.beat(drum, "X..x..x. X..x..xx", force)
        band.beat(rim, "..o..o.x ..o..oxx", force)
        band.beat(shaker, "XooXooXo", force)
        band.sustain(force**2)

    gallop("Dm | Dm | C9 | C9 | Bbmaj9 | Bbmaj9 | A7b9 | A7b9", 0.85)
    band.tune(flute, "A4 D5 A4 D5 A5:4 | ~:3 r:5 | C5 E5 C5 E5 Bb5:4 | ~:3 r:5 | D5 F5 D5 F5 C6:4 | ~:3 r:5")
    band.tune(
        vibraphone,
        """r:8 | r:2 A4 D5:2 E5 F5 E5 | ~:2 r:6 | r:2 C5 E5:2 F5 G5 F5 |
        ~:2 r:6 | r:2 D5 F5:2 G5 Bb5 A5 | ~:3 G5:3 F5:2 | E5:3 C#5:3 r:2""",
    )

    gallop("Gm | Gm9 | Dm | Dm9 | Bbmaj9 | Em7b5 | A7b9 | A7b13", 1)
    band.tune(
        flute,
        """r:2 D5 G5:2 A5 Bb5 A5 | ~:6 r:2 | r:2 A4 D5:2 E5 F5 A5 | ~:6 r:2 |
        F5:3 A5:3 Bb5:2 | G5:3 Bb5:3 D6:2 | C#6:6 Bb5:2 | A5:5 r:3""",
        0.82,
    )
    band.tune(
        vibraphone,
        """Bb4:4 r:4 | r:2 D5 F5:2 D5 Bb4 A4 | ~:2 r:6 | r:2 F5 E5:2 D5 C5 A4 |
        D5:3 F5:3 D5:2 | Bb4:3 D5:3 G5:2 | E5:6 G5:2 | r:2 F5 E5 C#5 Bb4 A4 G4""",
        0.7,
    )
    band.beat(ride, "x..x..x.")
    return band.mix()


def knockout() -> Signal:
    """The table's theme, slow and an octave down. It is quiet, since the verdict is read over it."""
    band = Band(tempo=84, bars=4, swing=0.2)
    band.section("Dm9 | Bbmaj9 | Gm9 Gm6 | Em7b5 A7b13")
    band.tune(vibraphone, "r A3 D4 E4 F4:3 E4 | ~:2 D4:5 r | r A4 G4 F4 E4:3 D4 | Bb3:4 C#4:3 r", 0.55)
    band.comp(piano, "o------- o------- o---o--- o---o---", 0.8)
    band.sustain(0.6)
    band.bass("1------- 1-----5- 1---5--- 1---1---")
    return band.mix() * gain(-4)

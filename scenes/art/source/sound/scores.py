"""The eight loops. notation.py says how to read them."""

from instruments import bell, flute, gayageum, geomungo, muted, piri
from notation import GYEMYEONJO, PYEONGJO, Drums, Melody, Score

# An empty road, in slow jinyangjo. The gayageum asks, and a flute answers from a long way off.
NIGHT = Score(
    mode=GYEMYEONJO,
    tonic=57,
    pulse=0.8,
    metre=6,
    bars=8,
    reverb=(2.8, 0.45),
    melodies=(
        Melody(
            gayageum,
            octave=0,
            level=0,
            bars="""4, 1 3 4/~:3 | 5 4:.5 3:.5 2> 3~:3 | 4, 1 3 4:.5 5:.5 1'~:2 | 5^ 4 3 4~:3 |
                    1:3 4:3 | 3:3 1:3 | 4,~:3 5,:2 4, | 1:3 -:3""",
        ),
        Melody(
            flute,
            octave=1,
            level=-3,
            bars="""-:6 | -:6 | -:6 | -:5 4 |
                    1'/~:3 5 4:2 | 5 4:.5 3:.5 4~:3 - | 3^ 2> 1 4,~:2 2> | 1~:4 -:2""",
        ),
        Melody(geomungo, octave=-1, level=-9, bars="1:6 | 3:6 | 1:6 | 4,~:6"),
    ),
    drums=(Drums(-16, "K...T. | ....TT | K...T. | K....r"),),
    gongs=(0,),
)

# Stalls and lanterns, in swinging gutgeori: a tune, the flute's reply, and the tune with both.
MARKET = Score(
    mode=PYEONGJO,
    tonic=62,
    pulse=0.25,
    metre=12,
    bars=12,
    reverb=(1.3, 0.28),
    melodies=(
        Melody(
            gayageum,
            octave=0,
            level=0,
            bars="""1:2 3 4:2 5 4^:2 3 4~:3 | 5:2 1' 5 4 3 2:2 3 1~:3 |
                    1:2 3 4:2 5 1'/:2 2' 1'~:3 | 5^:2 4 3:2 5 4~:6 |
                    3:3 -:2 1 3:3 -:3 | 2:3 -:2 5, 2:3 - 3 4 | 5:3 -:2 3 1:3 -:3 | 4,:3 -:3 4, 5, 1 2 3 2 |
                    1:2 3 4:2 5 4^:2 3 4~:3 | 5:2 1' 5 4 3 2:2 3 1~:3 |
                    3:2 4 5 4 3 2^:2 1 5,:2 4, | 1/~:6 1:3 -:2 4,""",
        ),
        Melody(
            flute,
            octave=1,
            level=-2,
            bars="""-:12 | -:12 | -:12 | -:9 3:2 4 |
                    5/~:5 4 5:2 1' 5:3 | 4^:2 3 2~:6 -:3 | 3:2 4 5:3 4^:2 3 2:2 3 | 4~:8 -:4 |
                    1:6 4~:5 - | 5:3 3:3 2:3 1:2 - | 3~:6 2:3 5,:3 | 1~:7 -:5""",
        ),
        Melody(geomungo, octave=-1, level=-7, bars="1:6 4,:6 | 5,:6 1:6 | 3:6 1:6 | 4,:6 1:3 4,:3"),
    ),
    drums=(Drums(-7, "D.gKr.K.gKr. | D.gKr.K.gKT. | D.gKr.K.gKr. | D.gKTTK..T.."),),
)

# Stars in still water, in a slow semachi: ripples, drops, and a flute that has waited a thousand years.
POND = Score(
    mode=PYEONGJO,
    tonic=53,
    pulse=0.46,
    metre=9,
    bars=8,
    reverb=(3.6, 0.6),
    melodies=(
        Melody(
            flute,
            octave=1,
            level=0,
            bars="""-:3 4/~:6 | 5:2 4 3~:5 - | 2:3 3:2 4 5^:3 | 4~:6 -:3 |
                    -:2 5 1'/~:6 | 2':2 1' 5~:5 - | 4^:3 3:2 2 3>:3 | 1~:6 -:3""",
        ),
        Melody(
            gayageum,
            octave=0,
            level=-3,
            bars="""1 4 1':4 4:3 | 3 5 1':7 | 2 5 2':4 5:3 | 4, 2 4:4 5 4 2 |
                    1 4 1':4 4:3 | 5, 3 5:7 | 4, 2 4:4 2:3 | 1 4 1'~:7""",
        ),
        Melody(bell, octave=2, level=-13, bars="-:7 4:2 | -:6 1' 5:2 | -:9 | -:6 2' 1' 4"),
    ),
    drums=(Drums(-17, "K..K..... | K....T..."),),
)

# The house usually wins: a prowling bass in jungjungmori, and a tune that slides into every note that matters.
DEN = Score(
    mode=GYEMYEONJO,
    tonic=55,
    pulse=0.3,
    metre=12,
    bars=8,
    reverb=(0.9, 0.25),
    melodies=(
        Melody(
            geomungo,
            octave=-1,
            level=0,
            bars="""1:2 1 2/:2 - 3:2 2> 1:2 - | 1:2 1 4/~:3 3 2 1 5,:2 4, |
                    3:2 3 4/:2 - 5:2 4 3:2 2 | 4~:5 - 3 2>:2 1:2 5,""",
        ),
        Melody(
            gayageum,
            octave=1,
            level=-1,
            bars="""-:5 1 4/~:4 3 2 | 3/>:3 1:3 -:6 | -:5 3 5/~:4 4 3 | 4/~:6 -:6 |
                    -:2 4 1'/~:3 5:2 4 5/>:3 | 3:2 4 3 2>:2 1:3 -:3 | 3/:2 4 5>:3 3^:2 2 3:3 | 4,~:5 5, 2>:3 1:3""",
        ),
    ),
    drums=(Drums(-8, "D.T..TK.g... | K.T..TK.g..r"), Drums(-20, "............ | .........x.x")),
)

# Now serving 444: a clock, and a stiff taryeong that gets as far as the counter and is sent to the back.
OFFICE = Score(
    mode=PYEONGJO,
    tonic=60,
    pulse=0.28,
    metre=12,
    bars=8,
    reverb=(1.7, 0.3),
    melodies=(
        Melody(
            muted,
            octave=0,
            level=0,
            bars="""1:2 1 1:2 2 3:3 -:3 | 2:2 2 2:2 3 4:3 -:3 | 3:2 3 3:2 4 5:2 4 3:2 2 | 4:3 4,:3 -:6 |
                    1:2 1 1:2 2 3:3 -:3 | 2:2 2 2:2 3 4:2 5 1':3 | -:6 5 4 3 2:2 5, | 1:3 1:3 -:6""",
        ),
        Melody(
            piri,
            octave=0,
            level=-4,
            bars="-:9 5>:3 | -:12 | -:12 | -:6 5:2 4~:4 | -:9 5>:3 | -:12 | 1'~>:5 -:7 | -:12",
        ),
        Melody(geomungo, octave=-1, level=-1, bars="1:6 3:6 | 2:6 4,:6 | 3:6 2:6 | 4,:12"),
        Melody(bell, octave=2, level=-14, bars="-:12 | -:12 | -:12 | -:12 | -:12 | -:12 | -:12 | -:6 4:3 1:3"),
    ),
    drums=(Drums(-14, "x..o..x..o.."), Drums(-13, "D.....K.T... | K........g..")),
)

# A scuffle, in quick jajinmori, with bars of three against two where somebody loses their footing.
BATTLE = Score(
    mode=GYEMYEONJO,
    tonic=62,
    pulse=0.15,
    metre=12,
    bars=16,
    reverb=(0.9, 0.2),
    melodies=(
        Melody(
            gayageum,
            octave=0,
            level=0,
            bars="""1:2 1 3:2 1 4:2 3 2>:3 | 1:2 1 3:2 4 5^:3 4:3 | 1':2 5:2 4:2 5:2 4:2 3:2 | 4~:6 -:3 4,:2 5, |
                    1:2 1 3:2 1 4:2 3 2>:3 | 1:2 1 3:2 4 5:2 1' 2'>:3 | 1':2 5:2 4:2 3:2 2:2 5,:2 | 1:3 1:3 -:6 |
                    1:2 4 -:3 1:2 4 -:3 | 5,:2 3 -:3 5,:2 3 -:3 | 3:2 1:2 3:2 1:2 3:2 5:2 | 4:3 -:3 1' 5 4 3 2 5, |
                    1:2 1 3:2 1 4:2 3 2>:3 | 1:2 1 3:2 4 5:2 1' 2'>:3 | 1':2 5:2 4:2 3:2 2:2 5,:2 | 1:6 -:3 4,:2 5,""",
        ),
        Melody(
            flute,
            octave=1,
            level=-2,
            bars="""-:12 | -:12 | -:12 | -:12 | -:12 | -:12 | -:12 | -:9 3:2 4 |
                    1'/~:9 5:2 4 | 5~:6 4:3 3:2 - | 3:4 4:4 5:4 | 4~:9 -:3 |
                    4/~:9 2>:3 | 1:6 3:3 5:3 | 4:4 3:4 2>:4 | 1~:8 -:4""",
        ),
        Melody(geomungo, octave=-1, level=-5, bars="1:3 1:3 4,:3 5,:3 | 1:3 1:3 5,:6 | 3:4 1:4 5,:4 | 4,:6 1:3 4,:3"),
    ),
    drums=(Drums(-3, "D..K.TK.TKT. | D.TK.TK.TKT. | D.T.D.T.D.T. | D..D..KTTKT."),),
)

# Something much bigger than you, in limping eotmori (3 + 2 + 3 + 2), with the reed and the gong.
BOSS = Score(
    mode=GYEMYEONJO,
    tonic=52,
    pulse=0.18,
    metre=10,
    bars=16,
    reverb=(1.6, 0.3),
    melodies=(
        Melody(
            piri,
            octave=1,
            level=-1,
            bars="""-:10 | -:8 4,:2 | 1/~:8 2>:2 | 1:3 5,:2 4,~:4 - |
                    1:3 2:2 3/~:5 | 4:3 3:2 2>:4 - | 3^:3 2:2 1:3 2:2 | 4,~:8 -:2 |
                    4/~:8 5:2 | 4:3 3:2 4~:4 - | 5:3 1':2 2'>:5 | 1'~:8 -:2 |
                    5^:3 4:2 3:3 4:2 | 3:3 2>:2 1:4 - | 4,~:5 5,:3 2>:2 | 1~:8 -:2""",
        ),
        Melody(
            geomungo,
            octave=0,
            level=-1,
            bars="1,:2 1, 4,:2 1,:2 1, 5,:2 | 1,:2 1, 4,:2 1:2 5, 4,:2 | 3,:2 3, 1:2 3,:2 3, 2,:2 | 1,:3 4,:2 4,~:5",
        ),
        Melody(muted, octave=1, level=-10, bars="-:10 | -:5 1' 5 4 3 4 | -:10 | -:5 4 4 5 1':2"),
    ),
    drums=(Drums(-1, "D.TK.K.TK. | D.TK.K.TKT | D.TK.D.TK. | D..D.KTTgT"),),
    gongs=(0, 4, 8, 12),
)

# The night's tune turned to the bright mode, over a jungmori of twelve beats (two bars here). A bird tries one note.
DAWN = Score(
    mode=PYEONGJO,
    tonic=57,
    pulse=0.68,
    metre=6,
    bars=8,
    reverb=(2.4, 0.4),
    melodies=(
        Melody(
            flute,
            octave=1,
            level=0,
            bars="""4, 1 3 4/~:3 | 5 4:.5 3:.5 2 3~:2.5 -:.5 | 4, 1 3 4:.5 5:.5 1'~:2 | 5^ 4 3 4~:2 - |
                    1'/~:3 2' 1':.5 5:.5 4 | 5 4:.5 3:.5 4~:3 - | 3^ 4:.5 3:.5 2 5,~:2 2 | 1~:4 -:2""",
        ),
        Melody(
            gayageum,
            octave=0,
            level=-2,
            bars="""1 4 1':2 4 2 | 3 5 1':2 5 3 | 1 4 1':2 5 3 | 2 5 2' 4:.5 5:.5 1':.5 2':.5 4' |
                    3 5 1':2 3' 1' | 1 4 1':2 2' 4 | 3 5 2:2 4,~:2 | 1 4 1' 2':.5 4':.5 1'':2""",
        ),
        Melody(geomungo, octave=-1, level=-9, bars="1:6 | 3:6 | 1:6 | 2:3 4:3 | 3:6 | 1:6 | 3:3 4:3 | 1:6"),
        Melody(bell, octave=3, level=-20, bars="-:6 | -:5 1:.5 1:.5 | -:6 | -:6"),
    ),
    drums=(Drums(-14, "D.TK.r | K.TK.."),),
    gongs=(0,),
)

SCORES = {
    "night": NIGHT,
    "market": MARKET,
    "pond": POND,
    "den": DEN,
    "office": OFFICE,
    "battle": BATTLE,
    "boss": BOSS,
    "dawn": DAWN,
}

"""The four kings."""

from scripts.deck import heads, props
from scripts.deck import ornament as o
from scripts.deck.court import SASH, Court
from scripts.deck.heads import curls, hair, head
from scripts.deck.ink import BLACK, BLUE, GOLD, RED, WHITE, dots, flat, line, place, shape
from scripts.deck.paths import between, moved

FAR_HAIR = hair(
    "M-37 52Q-42 90-38 122", "M-41 54Q-49 90-46 120", "M-39 50Q-54 84-51 124H-20V50Z", WHITE, 2
) + curls(WHITE, -45 + 127j)
LONG_HAIR = hair(
    "M34 52C40 80 32 104 38 128",
    "M43 52C56 76 50 100 62 124",
    "M28 48C36 80 26 104 32 134L68 128C54 100 62 76 46 48Z",
    WHITE,
)


def spades() -> Court:
    robe = (
        o.cloth("M0 214L110 166 130 340H0Z", BLUE, o.STAR, WHITE),
        o.cloth("M210 166L320 204V340H150Z", RED, o.LOZENGE, GOLD, 18),
        o.cloth("M100 170H220L190 340H120Z", GOLD, o.SPADE, BLACK, 24),
        o.toothed("M-4 262Q40 236 96 244", 18, GOLD, BLACK, RED),
        o.zigzag("M88 168Q84 250 132 340", 22, RED, WHITE, GOLD),
        o.zigzag("M222 168Q236 240 200 340", 22, BLACK, WHITE, GOLD),
        o.beaded("M-8 214Q30 176 104 166M210 166Q280 174 328 206", 14, RED, WHITE),
        o.ringed("M92 160C110 232 200 232 222 160", 20, BLUE, GOLD, RED, WHITE),
    )
    face = head(
        158,
        FAR_HAIR,
        heads.KING_FACE,
        heads.beard(
            "Q-42 140-28 166Q-16 166-10 156Q-2 168 12 166Q40 140 40 100",
            "M-31 124Q-34 144-26 162",
            "M33 108Q30 140 12 162",
        ),
        LONG_HAIR,
        curls(WHITE, 39 + 136j, 61 + 130j),
        heads.STERN_NOSE,
        heads.eyes(),
        heads.lips(-11 + 121j, -1, 0.8),
        heads.moustache(WHITE, 3),
        heads.crown(
            BLUE,
            "M-46 0Q-30 44-20 0M-12 0Q3 44 18 0M26 0Q37 44 54 0",
            dots("M-15 28h0M21 28h0", RED, 10),
            RED,
        ),
        right=True,
    )
    sword = place(276 + 198j, props.sword(192, RED), props.fist(GOLD, BLUE))
    return Court((*robe, face, sword), o.chequered(SASH, 21, WHITE, BLACK, GOLD), 11)


def hearts() -> Court:
    robe = (
        o.cloth("M0 216L110 168 130 340H0Z", RED, o.QUATREFOIL, GOLD, 24),
        o.cloth("M210 168L320 200V340H190Z", GOLD, o.HEART, RED, 24),
        o.cloth("M100 166H230L210 340H110Z", BLACK, o.STAR, WHITE, 20),
        o.herringbone("M164 200V340", GOLD, RED, BLUE),
        o.ermine("M104 168Q92 240 118 340M226 168Q236 240 212 340", 28, RED),
        o.barred("M-8 218Q30 180 104 168M214 166Q280 174 328 200", 14, GOLD),
        o.ringed("M112 166C126 222 200 222 218 164", 18, RED, GOLD, BLACK),
    )
    raised_arm = (
        shape("M280 116Q280 170 246 198L280 240H324V98Z", RED),
        line(between("M290 112Q292 176 258 208", "M314 104Q324 190 292 236", 3), GOLD, 4),
        o.beaded("M244 194Q262 238 324 238", 14, BLUE, WHITE),
        place(278 + 80j, place(0, props.sword(200, RED), turn=-90), props.fist(BLUE)),
    )
    face = head(
        160,
        FAR_HAIR,
        heads.KING_FACE,
        heads.beard(
            "Q-40 130-30 150H20Q40 130 40 100", "M-31 124Q-31 136-27 146", "M33 108Q30 130 16 146"
        ),
        curls(WHITE, -23 + 152j, -5 + 156j, 13 + 152j, size=0.82),
        LONG_HAIR,
        curls(WHITE, 39 + 134j, 60 + 126j, 54 + 105j),
        heads.LONG_NOSE,
        heads.eyes(2),
        heads.lips(-10 + 116j, 1),
        heads.crown(
            RED,
            "M-47 0L-29 26-21 0M-14 0L3 25 20 0M27 0L36 26 55 0",
            flat(moved(o.LOZENGE, -15 + 28j) + moved(o.LOZENGE, 21 + 28j), BLACK),
            BLUE,
        ),
    )
    second_hand = place(88 + 238j, props.fist(GOLD, BLUE), flip=True, turn=28)
    return Court(
        (*robe, *raised_arm, face, second_hand), o.toothed(SASH, 20, GOLD, RED, BLACK), -10
    )


def diamonds() -> Court:
    axe = place(286 + 62j, props.shaft(0, 150, RED, GOLD), props.axe(BLUE), size=1.05)
    robe = (
        o.cloth("M0 230L130 170 110 340H0Z", BLACK, o.LOZENGE, GOLD, 18),
        o.cloth("M120 170H220L320 206V340H90Z", RED, o.DIAMOND, WHITE, 24),
        o.toothed("M330 240Q250 226 232 340", 20, BLUE, WHITE, GOLD),
        o.figured("M216 168Q190 260 110 340", 24, GOLD, o.QUATREFOIL, BLACK, BLUE),
        o.barred("M122 170Q108 250 66 340", 18, WHITE, BLUE, RED),
        o.beaded("M-8 236Q50 186 124 172M210 162Q280 176 328 208", 14, GOLD, BLUE),
        o.ermine("M116 180Q180 230 230 168", 24),
    )
    face = head(
        166,
        heads.PROFILE,
        hair(
            "M-27 128Q-36 146-32 162",
            "M18 98Q22 136-4 160",
            "M14 84Q10 118-14 124L-30 125Q-42 146-37 170Q30 166 28 100Z",
            WHITE,
            7,
        ),
        hair(
            "M16 52C24 80 14 104 24 130",
            "M43 52C58 76 48 100 58 126",
            "M9 48C18 80 8 104 17 136L65 130C52 100 64 76 46 48Z",
            WHITE,
            6,
        ),
        curls(WHITE, 26 + 138j, 48 + 138j, 62 + 121j),
        heads.PROFILE_FEATURES,
        shape("M-33 106Q-20 103-13 113Q-7 119 1 113Q-2 128-16 121Q-24 112-35 112Z", WHITE),
        heads.crown(
            RED,
            "M-46 0Q-44 20-30 18Q-20 16-24 0M-14 0Q-16 20 3 20Q22 20 20 0"
            "M30 0Q26 16 37 18Q51 20 54 0",
            dots("M-28 31Q3 26 40 32", BLUE, 7, 13),
            BLACK,
        ),
    )
    hand = (
        o.striped("M54 196Q50 250 86 310", 36, BLUE, GOLD),
        place(54 + 156j, props.OPEN_HAND, size=1.15, turn=-6),
        o.beaded("M32 198L80 194", 15, RED, WHITE),
    )
    return Court((axe, *robe, face, *hand), o.ringed(SASH, 20, BLUE, WHITE, RED, GOLD), -12)


def clubs() -> Court:
    robe = (
        o.cloth("M0 210L110 168 150 340H0Z", BLUE, o.SCALE, BLACK, 20),
        o.cloth("M210 166L320 204V340H170Z", BLACK, o.QUATREFOIL, WHITE, 24),
        o.cloth("M100 170H230L220 340H140Z", WHITE, o.HARLEQUIN, RED, 22),
        o.figured("M104 168Q106 250 160 340", 24, GOLD, o.CLUB, BLACK, RED),
        o.beaded("M228 168Q226 250 250 340", 18, RED, WHITE, GOLD),
        o.zigzag("M-8 214Q30 178 108 168M214 166Q280 174 328 206", 16, GOLD, BLACK),
        o.toothed("M106 164C124 226 206 226 228 160", 20, WHITE, BLUE, GOLD),
    )
    face = head(
        162,
        FAR_HAIR,
        heads.KING_FACE,
        heads.beard(
            "Q-40 146-14 178Q38 150 40 100", "M-31 124Q-30 150-16 170", "M33 108Q26 146-8 170"
        ),
        LONG_HAIR,
        curls(WHITE, 51 + 132j, size=1.6),
        heads.LONG_NOSE,
        heads.eyes(-2, 2),
        heads.lips(-11 + 121j, 0, 0.8),
        heads.moustache(WHITE, -2),
        heads.crown(
            BLACK,
            "M-48 0Q-32 26-26 0M-14 0Q3 30 20 0M32 0Q40 26 56 0",
            flat("".join(moved(o.CLUB, x + 24j) for x in (-18, 24)), RED),
            BLUE,
        ),
    )
    sword = place(282 + 196j, props.sword(190, BLUE), props.fist(WHITE, RED))
    orb = place(66 + 224j, props.ORB, size=1.4)
    return Court((*robe, face, sword, orb), o.zigzag(SASH, 20, RED, GOLD, BLUE), 9)

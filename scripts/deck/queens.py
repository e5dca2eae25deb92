"""The four queens."""

from scripts.deck import heads, props
from scripts.deck import ornament as o
from scripts.deck.court import SASH, Court
from scripts.deck.heads import head
from scripts.deck.ink import BLACK, BLUE, GOLD, RED, WHITE, dots, line, place, shape
from scripts.deck.paths import between, circle

PARTED_HAIR = shape(
    "M-14 42Q-22 58-36 66L-38 44ZM-14 42Q4 58 25 62Q33 84 28 112L44 104 40 46Z", GOLD
) + heads.fine("M-4 44Q12 56 30 57Q37 84 33 108", BLACK)

SPIKES = "L-48-22Q-32-6-26-27Q-14-4 0-32Q14-4 26-30Q32-4 52-22"
LOBES = "L-46-20Q-36-26-30-10Q-32-34-15-14Q0-46 15-14Q34-38 31-9Q44-32 52-16"
RAYS = "L-47-20-33-12-30-26-17-14-10-29 0-16 10-33 18-14 31-31 34-10 52-22"
FLEURONS = "L-47-21-36-22Q-22-2-6-16L-11-23 0-33 11-23 6-16Q24-2 38-28L52-20"


def veil(colour: str, fold: str) -> str:
    return shape("M-30 30L-50 62Q-46 120-56 158L80 166Q60 110 60 46L20 20Z", colour) + line(
        between("M48 56Q48 110 52 164", "M55 56Q57 110 72 164", 3) + "M-44 110Q-42 134-46 160",
        fold,
    )


def spades() -> Court:
    robe = (
        o.cloth("M0 222L100 176 160 340H0Z", BLACK, o.QUATREFOIL, WHITE, 24),
        o.cloth("M214 176L320 214V340H160Z", BLUE, o.STAR, WHITE),
        shape("M100 170H216L160 300Z", RED),
        line(between("M110 216H210", "M146 276H174", 6), GOLD, 4),
        o.barred("M-8 226Q30 186 100 176M214 174Q280 182 328 216", 14, GOLD, RED),
    )
    face = head(
        158,
        veil(BLACK, WHITE),
        heads.BARE_NECK,
        heads.QUEEN_FACE,
        PARTED_HAIR,
        heads.FINE_NOSE,
        heads.eyes(3, 1),
        heads.lips(-10 + 117j, 0, 0.9),
        heads.necklace("M-19 148Q2 164 30 146", RED),
        heads.coronet(BLUE, SPIKES, RED),
        heads.hood("M-42 112L-44 60-15 35 38 56 42 128", RED, WHITE),
        right=True,
    )
    bodice = (
        o.beaded("M104 196Q158 226 214 196", 14, BLUE, WHITE),
        o.toothed("M88 172L160 306 228 172", 18, WHITE, BLACK, GOLD),
    )
    sceptre = place(
        282 + 222j,
        props.shaft(-140, 40),
        shape(
            "M0-214Q-16-194-4-176Q-28-196-24-166L-8-158H8L24-166Q28-196 4-176Q16-194 0-214Z", GOLD
        ),
        shape(circle(13, -148j), RED),
        dots("M0-148h0", WHITE, 8),
        props.fist(GOLD, RED),
    )
    flower = place(
        42 + 224j,
        props.stem(-70j),
        place(-84j, props.tulip(RED, GOLD)),
        props.fist(GOLD),
        flip=True,
        size=0.9,
    )
    return Court((*robe, face, *bodice, sceptre, flower), o.herringbone(SASH, GOLD, BLACK, RED), 10)


def hearts() -> Court:
    robe = (
        o.cloth("M0 220L100 176 110 340H0Z", RED, o.HEART, WHITE, 24),
        o.cloth("M210 176L320 216V340H190Z", RED, o.SCALE, GOLD, 20),
        o.cloth("M96 176H220L210 340H100Z", GOLD, o.LOZENGE, RED, 16),
        o.figured("M92 170Q76 250 104 340", 22, BLACK, o.QUATREFOIL, WHITE, GOLD),
        o.figured("M216 170Q196 250 222 340", 22, BLACK, o.QUATREFOIL, WHITE, GOLD),
        o.zigzag("M152 220Q142 280 160 340", 18, BLUE, WHITE),
        o.beaded("M-8 224Q30 186 100 176M214 176Q280 184 328 218", 14, BLACK, GOLD),
    )
    face = head(
        152,
        veil(RED, GOLD),
        heads.BARE_NECK,
        heads.ROUND_FACE,
        PARTED_HAIR,
        heads.SHORT_NOSE,
        heads.eyes(-1),
        heads.lips(-10 + 114j, 2),
        heads.necklace("M-19 146Q2 158 30 142", WHITE),
        heads.coronet(RED, LOBES, BLUE),
        heads.hood("M-38 128L-45 62-14 35 38 58 40 112 30 134", BLACK, GOLD),
    )
    round_collar = o.ringed("M100 174C106 230 206 230 216 174", 22, BLUE, WHITE, RED, GOLD)
    flower = place(
        276 + 218j,
        props.stem(4 - 80j),
        place(4 - 96j, props.rose(RED, GOLD), size=1.25),
        props.fist(GOLD, BLUE),
        size=0.95,
    )
    return Court((*robe, face, round_collar, flower), o.beaded(SASH, 16, BLUE, WHITE, GOLD), -9)


def diamonds() -> Court:
    robe = (
        o.cloth("M0 226L120 178 120 340H0Z", BLUE, o.SCALE, WHITE, 20),
        o.cloth("M220 176L320 210V340H170Z", GOLD, o.DIAMOND, RED, 22),
        shape("M110 176H240L190 340H100Z", RED),
        line(between("M124 200L108 340", "M220 200L176 340", 8), BLACK, 4),
        o.herringbone("M246 176Q240 260 180 340", WHITE, BLUE, BLACK),
        o.zigzag("M-8 232Q40 190 120 178M224 176Q284 182 328 212", 16, RED, WHITE),
    )
    face = head(
        174,
        veil(BLUE, WHITE),
        heads.BARE_NECK,
        heads.QUEEN_FACE,
        PARTED_HAIR,
        heads.SHORT_NOSE,
        heads.eyes(1, 3),
        heads.lips(-10 + 115j, 0, 0.85),
        heads.coronet(BLACK, RAYS, RED),
        heads.hood("M-44 100L-43 58-16 35 36 54 46 104 36 122", GOLD, RED),
    )
    collar = o.chequered("M118 174Q172 246 240 174", 27, WHITE, BLACK, RED)
    flower = place(
        54 + 214j,
        props.stem(-70j),
        place(-84j, props.daisy(GOLD, RED), size=1.2),
        place(0, props.fist(WHITE), turn=-14),
        size=0.95,
    )
    broad_cuff = (
        o.striped("M96 256L150 330", 44, BLACK, GOLD),
        o.figured("M62 278L116 232", 28, RED, o.QUATREFOIL, WHITE, GOLD),
    )
    return Court(
        (*robe, face, collar, flower, *broad_cuff), o.toothed(SASH, 18, WHITE, BLUE, RED), -11
    )


def clubs() -> Court:
    robe = (
        o.cloth("M0 222L110 178 130 340H0Z", RED, o.STAR, GOLD),
        o.cloth("M214 176L320 210V340H200Z", GOLD, o.CLUB, BLACK, 26),
        o.cloth("M110 190H230L210 340H130Z", BLUE, o.QUATREFOIL, WHITE, 22),
        o.beaded("M-8 228Q40 188 116 176M220 174Q284 180 328 210", 14, BLUE, WHITE),
    )
    face = head(
        168,
        veil(GOLD, RED),
        heads.BARE_NECK,
        heads.ROUND_FACE,
        PARTED_HAIR,
        heads.FINE_NOSE,
        heads.eyes(4),
        heads.lips(-10 + 117j, 1, 0.9),
        heads.necklace("M-19 146L2 166 30 144", GOLD),
        heads.coronet(RED, FLEURONS, BLUE),
        heads.hood("M-48 124L-40 104-43 58-14 35 37 56 39 110 52 130", BLUE, WHITE),
    )
    straight_neckline = (
        o.toothed("M112 214H232", 18, GOLD, RED, BLACK),
        o.barred("M112 172L124 340M232 172L212 340", 14, WHITE, BLACK, RED),
    )
    flower = place(
        52 + 226j,
        props.stem(-4 - 76j),
        place(-4 - 90j, props.rose(GOLD, RED, 4), size=1.15),
        props.fist(GOLD, BLACK),
        size=0.95,
    )
    return Court(
        (*robe, face, *straight_neckline, flower), o.ringed(SASH, 18, BLACK, GOLD, RED, WHITE), 11
    )

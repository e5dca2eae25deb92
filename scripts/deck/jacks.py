"""The four jacks."""

from scripts.deck import heads, props
from scripts.deck import ornament as o
from scripts.deck.court import SASH, Court
from scripts.deck.heads import curls, hair, head
from scripts.deck.ink import BLACK, BLUE, GOLD, RED, WHITE, dots, flat, line, place, shape
from scripts.deck.paths import between

FAR_HAIR = hair(
    "M-38 52Q-42 90-38 116", "M-41 54Q-49 90-46 114", "M-39 48Q-54 84-51 118H-20V48Z", GOLD, 2
)


def spades() -> Court:
    tunic = (
        o.cloth("M0 204L92 166Q130 260 222 340H0Z", RED, o.LOZENGE, WHITE, 18),
        o.cloth("M92 166H200L320 210V340H222Q130 260 92 166Z", BLUE, o.SCALE, WHITE, 20),
        o.toothed("M-8 250Q56 226 76 340", 20, BLACK, GOLD, WHITE),
        o.figured("M92 168Q130 260 222 340", 26, GOLD, o.SPADE, BLACK, RED),
        o.beaded("M206 166Q236 240 236 340", 16, BLACK, WHITE, RED),
        o.barred("M-8 206Q40 172 110 164M190 166Q270 176 328 214", 16, GOLD),
    )
    face = head(
        150,
        heads.PROFILE,
        shape("M8 46L14 126H58L48 46Z", GOLD),
        curls(
            GOLD,
            *(complex(16 + 17 * i + 2 * row, 62 + 17 * row) for row in range(5) for i in range(3)),
            size=0.82,
        ),
        heads.PROFILE_FEATURES,
        shape("M-33 107Q-22 104-15 111Q-8 114-4 106Q-2 122-17 117Q-24 112-34 112Z", GOLD),
        heads.cap(
            "M-36 42L-52 8Q0-4 62 8L46 42Z",
            between("M-38 12L-28 38", "M48 12L38 38", 5),
            BLUE,
            WHITE,
        ),
        right=True,
    )
    collar = o.zigzag("M98 160Q140 200 186 168", 20, BLACK, WHITE, GOLD)
    staff = place(
        276 + 216j,
        props.shaft(-96, 50, GOLD, RED),
        o.beaded("M0-96C-50-132 46-166 8-198Q0-204-8-198C-46-166 50-132 0-96", 9, GOLD, BLACK),
        shape("M0-108L12-94 0-80-12-94Z", RED),
        props.fist(WHITE, RED),
    )
    return Court((*tunic, face, collar, staff), o.herringbone(SASH, WHITE, RED, BLACK), 12)


def hearts() -> Court:
    axe = place(286 + 60j, props.shaft(0, 150), props.axe(GOLD), size=1.05)
    tunic = (
        o.cloth("M0 220L120 170 110 340H0Z", GOLD, o.HARLEQUIN, RED),
        o.cloth("M210 166L320 200V340H200Z", BLUE, o.HEART, WHITE, 24),
        shape("M110 170H230L220 340H100Z", RED),
        line(between("M116 204L166 228 222 200", "M110 304L162 328 220 300", 7), GOLD, 5),
        o.chequered("M120 168Q100 250 108 340M230 168Q216 250 226 340", 18, WHITE, BLACK, GOLD),
        o.beaded("M-8 226Q50 180 130 170M206 162Q280 172 328 202", 15, RED, WHITE),
    )
    face = head(
        166,
        heads.PROFILE,
        hair(
            "M14 52C22 80 10 100 20 122",
            "M43 52C54 76 46 100 54 120",
            "M6 48C16 80 4 100 12 130H60C50 100 60 76 46 48Z",
            GOLD,
            6,
        ),
        curls(GOLD, 22 + 130j, 50 + 129j, size=1.27),
        heads.PROFILE_FEATURES,
        shape("M-33 108Q-24 106-14 115Q-25 114-34 112Z", GOLD),
        heads.cap(
            "M-36 42L-56 20-50 4H56L62 20 46 42Z", "M-50 20H56M-20 6V20M4 6V20M28 6V20", BLACK, GOLD
        ),
    )
    collar = o.ringed("M132 170Q176 204 222 164", 20, BLUE, GOLD, RED, WHITE)
    leaf = place(52 + 214j, place(-34j, props.veined_leaf(GOLD), size=1.1), props.fist(WHITE, BLUE))
    return Court((axe, *tunic, face, collar, leaf), o.zigzag(SASH, 18, BLACK, GOLD, RED), -10)


def diamonds() -> Court:
    tunic = (
        o.cloth("M0 204L94 166 84 340H0Z", BLACK, o.DIAMOND, GOLD, 22),
        o.cloth("M94 166H210L320 206V340H80Z", RED, o.STAR, WHITE),
        o.striped("M94 166Q70 250 86 340", 24, GOLD, BLUE),
        o.ringed("M216 166Q190 250 110 340", 22, BLUE, GOLD, BLACK, WHITE),
        o.barred("M244 180Q226 264 160 346", 14, GOLD),
        o.toothed("M-8 208Q30 174 104 166M204 164Q280 174 328 208", 16, GOLD, RED),
    )
    face = head(
        152,
        heads.NECK,
        FAR_HAIR,
        curls(GOLD, -46 + 122j, -45 + 62j),
        heads.JACK_FACE,
        hair(
            "M34 60C38 80 30 104 38 122",
            "M46 60C56 76 50 100 58 120",
            "M28 48C34 80 24 104 32 128H62C54 100 62 76 46 48Z",
            GOLD,
        ),
        curls(GOLD, 47 + 128j, 44 + 64j, size=1.35),
        heads.SNUB_NOSE,
        heads.eyes(4),
        heads.lips(-11 + 116j, 1, 0.9),
        heads.CHIN,
        heads.cap(
            "M-36 42L-50 4H60L46 42Z", "M-42 10L-26 34-12 10 4 34 20 10 36 34 52 10", GOLD, BLACK
        ),
    )
    collar = o.barred("M108 166Q150 216 208 162", 22, WHITE, BLUE, RED)
    polearm = place(
        284 + 218j,
        props.shaft(-110, 60, RED, GOLD),
        shape(
            "M-7-108V-146Q-26-150-34-130Q-42-170-8-170L2-212Q18-176 12-156L28-150 10-140 7-108Z",
            BLUE,
        ),
        line("M2-194V-116M-2-158Q-24-164-31-146", WHITE),
        o.band("M-13-106H13", 8, GOLD),
        props.fist(GOLD, BLUE),
    )
    return Court((*tunic, face, collar, polearm), o.chequered(SASH, 18, GOLD, RED, BLUE), -12)


def clubs() -> Court:
    tunic = (
        o.cloth("M0 204L110 166 110 340H0Z", BLUE, o.LOZENGE, WHITE, 18),
        o.cloth("M210 166L320 208V340H200Z", GOLD, o.HARLEQUIN, BLACK),
        o.cloth("M96 166H230L210 340H110Z", RED, o.CLUB, GOLD, 24),
        o.striped("M-6 250Q44 232 96 262", 22, RED, WHITE),
        o.herringbone("M96 168L110 340M230 166L214 340", GOLD, BLACK, RED),
        o.beaded("M-8 208Q40 174 112 166M210 166Q280 176 328 210", 15, GOLD, RED),
    )
    feather = place(118 + 52j, props.veined_leaf(BLUE), turn=-148, size=1.05)
    face = head(
        168,
        heads.NECK,
        FAR_HAIR,
        heads.JACK_FACE,
        hair(
            "M33 52C38 80 30 104 36 132",
            "M43 52C54 76 48 104 56 130",
            "M27 48C34 80 24 104 30 138Q48 144 62 134C52 104 60 76 46 48Z",
            GOLD,
            5,
        ),
        heads.STERN_NOSE,
        heads.eyes(-1, 1),
        heads.lips(-11 + 117j, -1, 0.9),
        heads.CHIN,
        heads.cap("M-36 42Q-66 16-44 4H50Q70 16 46 42Z", "M-46 16Q4 34 54 16", BLACK, WHITE),
        dots("M-18 12h0M4 14h0M26 12h0", WHITE, 7),
        right=True,
    )
    collar = o.toothed("M112 164L168 204 218 166", 20, WHITE, BLUE, GOLD)
    staff = place(
        282 + 220j,
        props.shaft(-162, 60, WHITE, RED),
        shape("M0-214L21-148 0-160-21-148Z", GOLD),
        flat("M0-208L18-152 0-162Z", BLACK),
        shape("M-5-130L-18-114V-88L-5-104ZM5-130L18-114V-88L5-104Z", RED),
        props.fist(GOLD, RED),
    )
    return Court((*tunic, face, feather, collar, staff), o.beaded(SASH, 18, BLUE, GOLD, WHITE), 10)

"""Each language's letters, those that children mix up, and the words that must not arise."""

from __future__ import annotations

# In capitals, and in small letters.
ALPHABETS = {
    "en": ("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz"),
    "ar": ("ابتثجحخدذرزسشصضطظعغفقكلمنهوي",) * 2,
    "ru": ("АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
}
# Letters within a group are mistaken for each other.
LOOK_ALIKE = (
    "BDPR CGOQ EF IJLT KXY MNW SZ UVY AH bdpq aceo gqy hnr mnw uvy ijl ft sz kx "
    "بتثني جحخ دذرز سش صض طظ عغ فق كل مهو "
    "БВЗР ГТП ЕЁЭ ЖХК ИЙНП ЛДМА ОСФЮ ЦШЩ ЧУ ЪЫЬ ЯР бвд гтп еёэз жхк ийнп лм аосфю цшщ чу ъыь яр"
)
SOUND_ALIKE = (
    "aeiou iy ckq csz gj bp dt fv mn lr wv "
    "اأإى تطة هةح ثسص ذزظ دض قك ءئؤع "
    "ао еиэя иый её ую бп вф гкх дт жш зсц чщ ьъ"
)
# Rare letters hardly ever make another word.
RARE = {"en": "jqvxz", "ar": "ثذضظغ", "ru": "фцщъэ"}
# Each stands for the words that begin with it too.
_RUDE = (
    "anal anus arse ass bitch boob butt clit cock coon crap cum cunt damn dick dyke fag fart fck "
    "fuc fuk gay hell homo jew jiz kike kkk nazi nig paki penis piss poo porn puss rape sex shag "
    "shit slag slut spic tit turd twat wank whor wtf "
    "бля гавн говн дерьм дроч еба ебл ебу ёб жид жоп залуп манда муда пид пизд попа секс сра "
    "сук трах хер хуе хуё хуи хуй хуя чмо шлюх "
    "خرا خول زب زان شرمو طيز عرص عاهر قحب كس لعن منيك نيك"
)


def small(letter: str) -> str:
    """As `str.lower`, which in MicroPython knows only ASCII."""
    for capitals, smalls in (ALPHABETS["en"], ALPHABETS["ru"]):
        if letter in capitals:
            return smalls[capitals.index(letter)]
    return letter


def language_of(word: str) -> str:
    """Whose letters it has, or "" for another script."""
    tags = [tag for one in word for tag in ALPHABETS if small(one) in ALPHABETS[tag][1]]
    return tags[0] if tags else ""


def akin(letter: str, groups: str) -> list[str]:
    return [one for group in groups.split() if letter in group for one in group if one != letter]


def rude_words(language: str) -> tuple[str, ...]:
    return tuple([word for word in _RUDE.split() if language_of(word) == language])

"""Arabic, model-translated."""

NAME = "العربية"
ENGLISH_NAME = "Arabic"
IS_RTL = True
IS_PRINTED_BY_KDP = False  # It seems to take no paperback that is bound on the right.

WORDS = {
    "width": "العرض",
    "height": "الارتفاع",
    "sheet": "رقم الورقة",
    "maze": "متاهة",
    "solution": "الحل",
    "start": "البداية",
    "end": "النهاية",
    "name": "الاسم",
    "date": "التاريخ",
    "level": "الطابق {}",
    "stairs": "الدرج يصعد ▲ أو ينزل ▼ إلى الحرف نفسه في الطابق المجاور",
    "bridges": "عند الجسر يمرّ طريق من فوقه وطريق من تحته",
    "hidden": "لوّن الطريق الصحيح لتظهر صورة",
    "heat": "اللون: عدد الخطوات من البداية، من الأصفر (0) إلى الأزرق ({})",
    "find": "للعثور على هذه المتاهة مرة أخرى:",
    "own": "مع صورتها أو كلمتها",
    "own.questions": "مع أسئلتها",
    "qr.link": "امسح الرمز لتلعب هذه المتاهة أو ترى حلّها",
    "qr.recipe": "للعثور على هذه المتاهة مرة أخرى امسح الرمز والصق نصه",
    "qr.or": "أو اكتب",
}

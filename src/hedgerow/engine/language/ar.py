"""Arabic, model-translated."""

NAME = "العربية"
ENGLISH_NAME = "Arabic"
IS_RTL = True
DIGITS = "0123456789"  # Not its own, so that the numbers match the recipe and any keyboard.
IS_PRINTED_BY_KDP = False  # It seems to take no paperback that is bound on the right.

WORDS = {
    # On a sheet.
    "width": "العرض",
    "height": "الارتفاع",
    "rings": "الحلقات",
    "sheet": "رقم الورقة",
    "recipe": "الوصفة",
    "more": "+ الوصفة أدناه",
    "tricky": "مخادعة",
    "maze": "متاهة",
    "solution": "الحل",
    "name": "الاسم",
    "date": "التاريخ",
    "level": "الطابق {}",
    "stairs": "الدرج يصعد ▲ أو ينزل ▼ إلى الحرف نفسه في الطابق المجاور",
    "hidden": "لوّن الطريق الصحيح لتظهر صورة",
    "heat": "اللون: عدد الخطوات من البداية، من الأصفر (0) إلى الأزرق ({})",
    "word": "الكلمة «{}»",
    "picture": "شكل من اختيارك",
    "rest": "احتفظ به، أو برابط المتاهة أو ملف JSON",
    "qr.link": "امسح الرمز لتلعب هذه المتاهة أو ترى حلّها",
    "qr.recipe": "يحمل الرمز وصفة هذه المتاهة",
    # In a book.
    "book.title": "متاهات",
    "book.rights": "جميع الحقوق محفوظة.",
    "book.contents": "المحتويات",
    "book.chapter": "الفصل {}",
    "book.mazes": "المتاهات من {} إلى {}",
    "book.maze": "المتاهة {}",
    "book.answers": "الحلول",
    "book.answer on": "الحل في الصفحة {}",
    "book.maze on": "المتاهة {}، الصفحة {}",
    "book.own": "ارسم متاهتك بنفسك",
    "book.how": "طريقة اللعب",
    "book.how.lead": "أوصل القنفذ إلى التفاحة. ارسم خطًا على طول الممرات، ولا تعبر أي جدار.",
    "book.how.stuck": (
        "إذا انسدّ الطريق فعُد إلى آخر مفترق وجرّب طريقًا آخر. استخدم قلم رصاص لتتمكن من المحو."
    ),
    "book.how.weave": "عند الجسر يمر طريق تحت آخر مباشرة، ولا يمكنك الانعطاف هناك.",
    "book.how.levels": "لكل درج حرف، وهو يؤدي إلى الحرف نفسه في الطابق المجاور.",
    "book.how.braid": "لبعض المتاهات أكثر من طريق، ويُظهر الحل أحد أقصرها.",
    "book.how.dots": "كلما زادت النقاط السوداء فوق المتاهة زادت صعوبتها. تبدأ الحلول في الصفحة {}.",
}

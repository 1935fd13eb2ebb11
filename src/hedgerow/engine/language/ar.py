"""Arabic, model-translated."""

NAME = "العربية"
ENGLISH_NAME = "Arabic"
IS_RTL = True
IS_PRINTED_BY_KDP = False  # It seems to take no paperback that is bound on the right.

WORDS = {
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
}

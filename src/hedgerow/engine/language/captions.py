"""The words of the captions that releases 1.0.0 and 1.1.0 printed, which are still read."""

# For each label, its words in each language. A plain maze still has three of them.
LABELS = (
    ("width", "Width", "العرض", "Ширина"),
    ("height", "Height", "الارتفاع", "Высота"),
    ("rings", "Rings", "الحلقات", "Кольца"),
    ("sheet", "Sheet number", "رقم الورقة", "Номер листа"),
    ("recipe", "Recipe", "الوصفة", "Рецепт"),
    ("tricky", "Tricky", "مخادعة", "Хитрый"),
    ("solution", "Solution", "الحل", "Решение"),
)
WORD_LABELS = ("The word ", "الكلمة ", "Слово ")
STRAY_LABELS = ("الكلمة", "الوصفة")
SENTENCES = (
    "+ the recipe below", "+ الوصفة أدناه", "+ рецепт ниже",
    "An outline of your own", "شكل من اختيارك", "Ваш собственный контур",
    "Keep it, or the maze's link or JSON file",
    "احتفظ به، أو برابط المتاهة أو ملف JSON",
    "Сохраните его, ссылку на лабиринт или файл JSON",
    "Its link or JSON file holds the whole recipe",
    "الوصفة الكاملة في الرابط أو في ملف JSON",
    "Полный рецепт — в ссылке или в файле JSON",
    "Scan the code to walk this maze or see its answer",
    "امسح الرمز لتلعب هذه المتاهة أو ترى حلّها",
    "Отсканируйте код, чтобы пройти лабиринт или увидеть ответ",
    "The code holds this maze's recipe",
    "يحمل الرمز وصفة هذه المتاهة",
    "В коде записан рецепт этого лабиринта",
    "Fluent Emoji © Microsoft Corporation (MIT)",
)  # fmt: skip

"""The fairy tales."""

TEXT = """
fairy-toadstool
Flit home to the house with spots, Fairy!
طيري إلى البيت المنقّط يا جنية!
Лети, фея, в домик в горошек!
Who lives in the toadstool? Knock and see!
من يسكن في الفطر؟ اطرق الباب لترى!
Кто живёт в грибочке? Постучи и узнай!
Fairy's wings are tired. Take her home.
تعب جناحا الجنية. خذها إلى بيتها.
У феи устали крылышки. Проводи её домой.
Sprinkle fairy dust all the way to the little door.
انثر الغبار السحري حتى الباب الصغير.
Сыпь волшебную пыльцу до самой дверки.

prince-tower
Who is singing in the tower? Go and see, Prince!
من يغني في البرج؟ اذهب لترى يا أمير!
Кто поёт в башне? Узнай, принц!
Be brave, Prince. The tower is not far!
تشجع يا أمير. البرج ليس بعيدًا!
Смелее, принц. Башня уже близко!
The prince wants to see the stars from the tower.
يريد الأمير أن يرى النجوم من البرج.
Принц хочет посмотреть на звёзды с башни.
Once upon a time, a prince set off for a tower.
كان يا ما كان، أمير انطلق إلى برج.
Жил-был принц, и отправился он к башне.

girl-gingerbread
A house you can eat! Which way, Gretel?
بيت يؤكل! أين الطريق يا غريتل؟
Домик, который можно съесть! Куда идти, Гретель?
Gretel can smell gingerbread.
غريتل تشمّ رائحة الحلوى.
Гретель чует запах пряников.
The birds ate the crumbs. Draw Gretel a new trail!
أكلت الطيور الفتات. ارسم لغريتل طريقًا جديدًا!
Птицы склевали крошки. Нарисуй Гретель дорожку!
Is that roof made of icing? Go and taste it!
هل السقف من السكر؟ اذهب وتذوقه!
Неужели крыша из глазури? Дойди и попробуй!

princess-castle
The ball starts soon. Run to the castle, Princess!
ستبدأ الحفلة. اركضي إلى القلعة يا أميرة!
Скоро бал. Беги в замок, принцесса!
Open the gates! The princess is coming home.
افتحوا الأبواب! الأميرة عائدة.
Открывайте ворота! Принцесса возвращается.
The princess has been exploring. Which way is home?
خرجت الأميرة تستكشف. أين طريق العودة؟
Принцесса путешествовала. Как ей попасть домой?
Hold on to your crown and dash to the castle!
أمسك التاج وأسرع إلى القلعة!
Придержи корону и беги к замку!

unicorn-rainbow
Gallop to the rainbow before it fades!
اركض إلى قوس قزح قبل أن يختفي!
Скачи к радуге, пока она не растаяла!
Unicorn wants to slide down the rainbow.
يريد الحصان السحري أن يتزحلق على قوس قزح.
Единорог хочет скатиться с радуги.
What is at the rainbow's end? Ask Unicorn to look!
ماذا في آخر قوس قزح؟ اذهب مع الحصان السحري!
Что на конце радуги? Проверь с единорогом!
Follow the magic horn to the rainbow.
اتبع القرن السحري إلى قوس قزح.
Волшебный рог укажет путь к радуге.

dragon-treasure
Dragon counted his jewels. One is missing!
عدّ التنين جواهره. هناك واحدة ناقصة!
Дракон пересчитал алмазы. Одного не хватает!
Twist and twirl with Dragon to the jewel.
لفّ ودُر مع التنين إلى الجوهرة.
Извивайся с драконом до самого алмаза.
Dragons love anything that sparkles!
التنين يحب كل ما يلمع!
Драконы любят всё, что блестит!
Huff and puff your way to the treasure!
انفخ النار وانطلق إلى الكنز!
Пыхти огнём и лети за сокровищем!

fairy-tooth
A wobbly tooth came out! Call the tooth fairy.
سقطت سن صغيرة! نادِ جنية الأسنان.
Выпал зубик! Зови зубную фею.
Fly softly to the tooth, and wake no one.
طِر بهدوء إلى السن ولا توقظ أحدًا.
Лети к зубику тихо и никого не разбуди.
The fairy has a coin to swap for that tooth.
مع الجنية قطعة نقود بدل تلك السن.
Фея несёт монетку в обмен на зубик.
Can the fairy get the tooth before morning?
هل تصل الجنية إلى السن قبل الصباح؟
Успеет ли фея за зубиком до утра?

wizard-crystal-ball
Abracadabra! Where did the crystal ball go?
أين اختفت الكرة البلورية؟
Абракадабра! Куда делся хрустальный шар?
The wizard wants to peek at tomorrow.
يريد الساحر أن يرى الغد في كرته.
Волшебник хочет заглянуть в завтрашний день.
Don't trip on your beard, Wizard! The ball is near.
لا تتعثر بلحيتك يا ساحر! الكرة قريبة.
Не наступи на бороду, волшебник! Шар близко.
Your pencil is a wand. Point it to the magic ball!
قلمك عصا سحرية. وجّهه إلى الكرة!
Твой карандаш волшебный. Веди его к шару!

frog-crown
This is no ordinary frog. Find the crown!
هذا ليس ضفدعًا عاديًا. اعثر على التاج!
Это не простая лягушка. Найди корону!
Hop to the crown and break the spell!
اقفز إلى التاج ليزول السحر!
Допрыгай до короны и разрушь чары!
Will the crown fit Frog? Let's try it on!
هل يناسب التاج الضفدع؟ لنجرّبه!
Подойдёт ли лягушке корона? Давай примерим!
Croak! Who will rule the pond?
من سيصبح ملك البركة؟
Ква! Кто будет править прудом?

prince-slipper
The clock struck twelve, and someone lost a shoe!
دقت الساعة الثانية عشرة، وضاع حذاء!
Часы пробили полночь, и кто-то потерял туфельку!
Whose slipper is that? The prince must know.
لمن هذا الحذاء؟ لا بد أن يعرف الأمير.
Чья это туфелька? Принц должен узнать.
Cinderella needs her shoe back. Hurry, Prince!
سندريلا تحتاج إلى حذائها. أسرع يا أمير!
Золушке нужна её туфелька. Скорее, принц!
Dance with the prince all the way to the slipper.
ارقص مع الأمير حتى الحذاء.
Кружись с принцем в танце до самой туфельки.

genie-key
Poof! The genie is out, and he wants that key.
خرج المارد، وهو يريد ذلك المفتاح!
Пуф! Джинн на свободе и ищет ключ.
Find the key, and you get three wishes!
اعثر على المفتاح ولك ثلاث أمنيات!
Найди ключ, и джинн исполнит три желания!
What does the old key open? Genie knows!
ماذا يفتح المفتاح القديم؟ المارد يعرف!
Что открывает старый ключ? Джинн знает!
Swirl like smoke to the secret key.
التفّ كالدخان حتى المفتاح السري.
Вейся дымком до заветного ключика.

elf-rose
The magic rose blooms for just one night!
الوردة السحرية تتفتح ليلة واحدة فقط!
Волшебная роза цветёт всего одну ночь!
Elf can hear the rose whisper. Follow the sound!
جنية الغابة تسمع همس الوردة. اتبع الصوت!
Эльфийка слышит шёпот розы. Иди на звук!
The rose is thirsty, and Elf is on her way.
الوردة عطشى، والجنية في طريقها إليها.
Роза хочет пить, и эльфийка уже спешит.
Step lightly to the rose, and look out for thorns.
امشِ بخفة إلى الوردة واحذر الشوك.
Ступай к розе легко и не уколись.
"""

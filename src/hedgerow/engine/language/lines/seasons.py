"""The seasons."""

TEXT = """
fox-autumn
The leaves are falling. Run and catch one, Fox!
الأوراق تتساقط. اركض وأمسك واحدة يا ثعلب!
Листья падают. Беги ловить, лисичка!
Fox wants to curl up under the tree.
يريد الثعلب أن ينام تحت الشجرة.
Лисичка хочет свернуться клубком под деревом.
Rustle, rustle! Who is trotting to the tree?
خش خش! من يسير إلى الشجرة؟
Шур-шур! Кто это бежит к дереву?
Get Fox to the tree before the last leaf drops.
أوصل الثعلب إلى الشجرة قبل سقوط آخر ورقة.
Доведи лису до дерева, пока не упал последний лист.

duck-puddle
Hooray for rain! Duck is off to the puddle.
ما أجمل المطر! البطة ذاهبة إلى البركة.
Ура, дождик! Уточка спешит к луже.
Duck needs no boots to jump in a puddle.
البطة لا تحتاج إلى جزمة لتقفز في الماء.
Уточке не нужны сапоги, чтобы прыгать по лужам.
Waddle to the puddle before it dries up!
أسرع إلى البركة قبل أن تجف!
Доберись до лужи, пока она не высохла!
One, two, three, splash! Can Duck get there?
واحد، اثنان، ثلاثة، اقفزي في الماء يا بطة!
Раз, два, три, плюх! Доберётся ли уточка?

bee-hive
Bee has been busy all summer day. Home she goes!
عملت النحلة طوال النهار. هيا إلى البيت!
Пчёлка трудилась весь летний день. Пора домой!
It's time to make honey. Back to the hive!
حان وقت صنع العسل. عودي إلى الخلية!
Пора делать мёд. Назад, в улей!
The queen is calling. Buzz home, Bee!
الملكة تنادي. عودي يا نحلة!
Королева зовёт. Лети домой, пчёлка!
Zigzag with Bee to the hive.
تعرّج مع النحلة حتى الخلية.
Лети с пчёлкой зигзагами к улью.

rabbit-snowman
Rabbit wants a look at the snowman's carrot nose!
يريد الأرنب أن يرى أنف رجل الثلج!
Зайчику приглянулся нос снеговика!
Hop through the snow to a frosty friend.
اقفز في الثلج إلى الصديق البارد.
Скачи по снегу к снежному другу.
Snowman can't walk, so Rabbit will go to him.
رجل الثلج لا يمشي، فليذهب الأرنب إليه.
Снеговик ходить не умеет, зайчик придёт сам.
Say hello to the snowman before he melts!
سلّم على رجل الثلج قبل أن يذوب!
Поздоровайся со снеговиком, пока он не растаял!

snowman-gloves
Brr! Snowman's hands are cold.
يا للبرد! يدا رجل الثلج باردتان.
Бр-р! У снеговика замёрзли руки.
Snowman has a hat, but where are his gloves?
عند رجل الثلج قبعة، لكن أين قفازاه؟
Шляпа у снеговика есть, а где перчатки?
Gloves first, then a snowball fight!
القفازان أولًا، ثم اللعب بكرات الثلج!
Сначала перчатки, потом игра в снежки!
Slip and slide to the warm gloves.
تزحلق حتى القفازين الدافئين.
Скользи к тёплым перчаткам.

bee-blossom
Spring is here! Wake up, Bee.
جاء الربيع! استيقظي يا نحلة.
Весна пришла! Просыпайся, пчёлка.
The cherry tree is in bloom, and Bee can smell it.
أزهرت شجرة الكرز، والنحلة تشمّ عطرها.
Вишня зацвела, и пчёлка это чует.
Hum a little song on the way to the blossom.
دندن أغنية في طريقك إلى الزهرة.
Жужжи песенку по дороге к цветку.
Five soft petals are waiting for Bee.
خمس بتلات ناعمة تنتظر النحلة.
Пять нежных лепестков ждут пчёлку.

girl-beach
It's summer! Last one to the beach is a crab!
جاء الصيف! من يسبق إلى الشاطئ؟
Лето! Кто первый добежит до пляжа?
The sand is hot. Run to the shade!
الرمل ساخن. اركض إلى الظل!
Песок горячий. Беги в тень!
She can hear the waves. Which way is the beach?
البنت تسمع الأمواج. أين الشاطئ؟
Девочка слышит шум волн. Где же пляж?
Grab a towel, and let's go for a swim!
خذ المنشفة وهيا نسبح!
Бери полотенце, идём купаться!

hedgehog-leaves
Hedgehog is yawning. It's time for his winter sleep!
القنفذ يتثاءب. حان وقت نوم الشتاء!
Ёжик зевает. Пора в зимнюю спячку!
Leaves make the best blanket for a hedgehog.
أوراق الشجر أفضل غطاء للقنفذ.
Листья для ёжика лучше всякого одеяла.
Snuffle along to the crunchy leaves.
امشِ مع القنفذ إلى الأوراق اليابسة.
Топай с ёжиком к шуршащим листьям.
The wind blew Hedgehog's bed away!
طيّرت الريح فراش القنفذ!
Ветер унёс ёжикову постель!

penguin-sled
Fresh snow! Get the sled, Penguin.
نزل الثلج! أحضر الزلاجة يا بطريق.
Выпал снег! Бери санки, пингвин.
Penguin can't fly, but he can zoom on a sled!
البطريق لا يطير، لكنه ينطلق بالزلاجة!
Пингвин не летает, зато на санках мчится!
The sled went down the hill without Penguin!
نزلت الزلاجة من التل دون البطريق!
Санки уехали с горки без пингвина!
Who wants a sled ride? Waddle this way!
من يريد ركوب الزلاجة؟ تعال من هنا!
Кто хочет на санках? Топай сюда!

raindrop-seedling
Drip, drop! The little plant is thirsty.
النبتة الصغيرة عطشى!
Кап-кап! Росток хочет пить.
One drop of rain will help it grow.
قطرة مطر واحدة تساعد النبتة لتكبر.
Одна капелька поможет ростку подрасти.
Trickle down to the two tiny leaves.
انزل مع القطرة إلى الورقتين الصغيرتين.
Теки, капелька, к двум маленьким листочкам.
What will the seedling be? Water it and see!
ماذا ستصبح النبتة؟ اسقها لترى!
Что вырастет из ростка? Полей и узнаешь!

sun-sunflower
Good morning, Sunflower! Here comes the sun.
صباح الخير يا زهرة! الشمس قادمة.
Доброе утро, подсолнух! Солнышко идёт.
Draw a sunbeam all the way to the flower.
ارسم شعاع شمس حتى الزهرة.
Нарисуй лучик до самого цветка.
The sun has seen a flower that looks like her!
رأت الشمس زهرة تشبهها!
Солнышко увидело цветок, похожий на него!
Sunflower needs a warm hug to grow tall.
تحتاج الزهرة إلى دفء الشمس لتطول.
Подсолнуху нужно тепло, чтобы вырасти.

boy-umbrella
Here comes the rain! Run for the umbrella.
المطر قادم! اركض إلى المظلة.
Дождь начинается! Беги за зонтиком.
Whoosh! The wind took his umbrella.
أخذت الريح مظلة الولد!
Фью! Ветер унёс у мальчика зонтик.
Can he get to the umbrella and stay dry?
هل يصل إلى المظلة قبل أن يبتل؟
Добежит ли он до зонтика сухим?
Was that thunder? Time to find the umbrella!
أهذا صوت الرعد؟ حان وقت المظلة!
Это гром? Пора искать зонтик!

girl-kite
What a windy day! Let's get the kite.
يا له من يوم عاصف! لنحضر الطائرة الورقية.
Какой ветер! Бежим за воздушным змеем.
Oops, she let go of the string!
أوه، أفلت الخيط من يدها!
Ой, девочка выпустила нитку!
Draw a long, long string to the kite.
ارسم خيطًا طويلًا حتى الطائرة الورقية.
Нарисуй длинную-длинную нитку до змея.
The kite is dancing away. Catch its tail!
الطائرة الورقية تبتعد. أمسك ذيلها!
Змей улетает. Лови его за хвост!
"""

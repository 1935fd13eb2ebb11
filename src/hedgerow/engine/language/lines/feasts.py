"""The feasts."""

TEXT = """
girl-fanous
Ramadan is here! Let's get the lantern.
جاء رمضان! لنحضر الفانوس.
Наступил Рамадан! Идём за фонариком.
The sun has set. Follow the lantern's glow!
غربت الشمس. اتبع نور الفانوس!
Солнце село. Иди на свет фонарика!
Her friends are singing. She needs her lantern!
صديقاتها يغنين، وهي تحتاج إلى فانوسها!
Подружки уже поют. Девочке нужен фонарик!
Find the lantern and light up the night.
اعثر على الفانوس وأضئ الليل.
Найди фонарик и освети ночь.

boy-dreidel
The dreidel spun away. After it!
دار البلبل وابتعد. الحق به!
Волчок укатился. Скорее за ним!
It's his turn to spin the dreidel!
جاء دور الولد ليدير البلبل!
Очередь мальчика крутить волчок!
Twirl and whirl to the Hanukkah top.
لفّ ودُر حتى بلبل حانوكا.
Кружись до самого ханукального волчка.
Which side will the dreidel land on? Go and see!
على أي وجه سيقع البلبل؟ اذهب لترى!
На какой бок упадёт волчок? Иди посмотри!

chick-painted-egg
Chick has never seen such a fancy egg!
لم يرَ الكتكوت بيضة بهذا الجمال!
Цыплёнок ещё не видел такого нарядного яйца!
The egg hunt has begun. Run, Chick!
بدأ البحث عن البيض. اركض يا كتكوت!
Все ищут пасхальные яйца. Беги, цыплёнок!
Peep, peep! Who painted that egg?
الكتكوت يسأل: من لوّن تلك البيضة؟
Пи-пи! Кто раскрасил это яйцо?
Take Chick to the egg with the zigzag.
خذ الكتكوت إلى البيضة المزخرفة.
Отведи цыплёнка к яйцу с узором.

santa-christmas-tree
Ho, ho, ho! Which way is the tree?
بابا نويل يسأل: أين الشجرة؟
Хо-хо-хо! Где же ёлка?
Tiptoe to the tree, Santa. Everyone is asleep!
امشِ بهدوء إلى الشجرة. الجميع نائمون!
Тихонько к ёлке, Дед Мороз. Все спят!
Santa has one last tree to visit tonight.
بقيت لبابا نويل شجرة واحدة الليلة.
Деду Морозу осталась последняя ёлка.
Follow the twinkling lights, Santa!
اتبع الأضواء اللامعة يا بابا نويل!
Иди на огоньки, Дед Мороз!

boy-crescent
Is it Eid tomorrow? Look for the new moon!
هل العيد غدًا؟ ابحث عن الهلال!
Завтра праздник? Ищи молодой месяц!
Who will be first to see the thin moon?
من سيرى الهلال أولًا؟
Кто первым увидит тонкий месяц?
The moon looks like a smile. Go and smile back!
الهلال يشبه ابتسامة. اذهب وابتسم له!
Месяц похож на улыбку. Иди улыбнись в ответ!
Find the moon, and the feast can begin!
اعثر على الهلال ليبدأ العيد!
Найди месяц, и начнётся праздник!

girl-diya
Happy Diwali! One little lamp is waiting.
ديوالي سعيد! مصباح صغير ينتظر.
С праздником Дивали! Маленький светильник ждёт.
Follow the flicker to the clay lamp.
اتبع الوميض إلى مصباح الطين.
Иди на огонёк к глиняному светильнику.
She needs one more lamp for the doorstep.
تحتاج البنت إلى مصباح آخر لعتبة البيت.
Девочке нужен ещё один светильник у порога.
It's the night of lights. Go and get yours!
إنها ليلة الأنوار. اذهب وخذ مصباحك!
Сегодня ночь огней. Иди за своим огоньком!

dragon-lantern
Dance, Dragon, dance to the lantern!
ارقص يا تنين، ارقص حتى الفانوس!
Танцуй, дракон, до самого фонарика!
The drums are beating. Lead the dragon parade!
الطبول تقرع. قُد موكب التنين!
Бьют барабаны. Веди дракона на парад!
Dragon is bringing luck for the New Year.
التنين يحمل الحظ للسنة الجديدة.
Дракон несёт удачу на Новый год.
Wind that long tail all the way to the light.
لفّ الذيل الطويل حتى الضوء.
Вей длинный хвост до самого огонька.

candle-menorah
It's Hanukkah! Time to light the menorah.
إنه عيد حانوكا! حان وقت إضاءة الشمعدان.
Ханука! Пора зажигать светильник.
One little candle will light all the rest.
شمعة صغيرة ستضيء كل الشموع.
Одна свечка зажжёт все остальные.
Keep the flame safe on the way to the menorah.
احمِ اللهب في طريقك إلى الشمعدان.
Береги огонёк по дороге к светильнику.
A new night needs a new candle.
لكل ليلة جديدة شمعة جديدة.
Новому вечеру нужна новая свеча.

rabbit-egg
Bunny hid an egg, and forgot where!
خبأ الأرنب بيضة ونسي مكانها!
Кролик спрятал яйцо и забыл где!
One more egg for the Easter basket!
بيضة أخرى لسلة الفصح!
Ещё одно яйцо в пасхальную корзинку!
Hop to the egg before the children wake up.
اقفز إلى البيضة قبل أن يستيقظ الأطفال.
Допрыгай до яйца, пока дети не проснулись.
Is the paint dry? Bunny is going to check.
هل جفّ الطلاء؟ الأرنب ذاهب ليتأكد.
Высохла ли краска? Кролик идёт проверить.

ghost-pumpkin
Boo! Ghost is off to surprise the pumpkin.
الشبح ذاهب ليفاجئ اليقطينة!
Бу! Привидение летит пугать тыкву.
Who is grinning in the dark? Float over and see!
من يبتسم في الظلام؟ اقترب لترى!
Кто улыбается в темноте? Подлети и посмотри!
Little Ghost wants a night light.
الشبح الصغير يريد ضوءًا لليل.
Маленькому привидению нужен ночник.
Trick or treat? Swoop to the pumpkin!
خدعة أم حلوى؟ طِر إلى اليقطينة!
Сладость или гадость? Лети к тыкве!

girl-mosque
It's Eid morning! Let's walk to the mosque.
إنه صباح العيد! هيا إلى المسجد.
Праздничное утро! Идём в мечеть.
Her family is waiting by the big dome.
أسرتها تنتظر عند القبة الكبيرة.
Семья ждёт девочку у большого купола.
New shoes on, and off to the Eid prayer!
لبست حذاءها الجديد وانطلقت إلى صلاة العيد!
В новых туфельках на праздничную молитву!
Can you see the tall minarets? Go that way!
هل ترى المآذن العالية؟ اتجه إليها!
Видишь высокие минареты? Иди к ним!

rabbit-mooncake
The moon is full. It's time for mooncake!
اكتمل القمر. حان وقت كعكة القمر!
Луна полная. Пора есть лунный пряник!
Rabbit hopped down from the moon for a treat.
نزل الأرنب من القمر ليأكل الحلوى.
Заяц спрыгнул с луны за угощением.
What is as round as the moon, and sweet?
ما الشيء الحلو المستدير كالقمر؟
Что круглое, как луна, и сладкое?
Get the mooncake, Rabbit, and share it!
خذ الكعكة يا أرنب وتقاسمها مع أصدقائك!
Добудь пряник, заяц, и поделись с друзьями!

boy-hyacinth
Happy Nowruz! The table still needs a flower.
نوروز سعيد! المائدة تنقصها زهرة.
С Наврузом! На столе не хватает цветка.
What smells like spring? Go and sniff!
ما الذي يفوح برائحة الربيع؟ اذهب وشمّه!
Что так пахнет весной? Подойди и понюхай!
He is picking a flower for Grandma's New Year.
الولد يقطف زهرة لجدته في رأس السنة.
Мальчик идёт за цветком для бабушки.
Run to the hyacinth and welcome the spring!
اركض إلى الزهرة ورحّب بالربيع!
Беги к гиацинту встречать весну!

reindeer-present
A present fell off the sleigh!
سقطت هدية من العربة!
Из саней выпал подарок!
Jingle, jingle! Reindeer is on his way.
الأجراس ترنّ! الرنة في الطريق.
Динь-динь! Олень уже в пути.
This present is for Reindeer. He has earned it!
هذه الهدية للرنة. لقد استحقتها!
Этот подарок для оленя. Он заслужил!
Dash to the present before Christmas morning.
أسرع إلى الهدية قبل صباح الميلاد.
Домчись до подарка, пока не настало Рождество.
"""

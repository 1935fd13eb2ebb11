"""The vehicles."""

TEXT = """
tractor-barn
Chug, chug! The tractor is going home to the barn.
الجرار عائد إلى الحظيرة!
Тыр-тыр! Трактор едет в амбар.
The work is done. Park the tractor in the barn!
انتهى العمل. أوقف الجرار في الحظيرة!
Работа сделана. Поставь трактор в амбар!
The cows want their hay. Off to the barn!
الأبقار تنتظر القش. هيا إلى الحظيرة!
Коровы ждут сена. Скорее к амбару!
Roll those big, muddy wheels to the barn.
دحرج العجلات الكبيرة إلى الحظيرة.
Кати большие колёса к амбару.

balloon-windmill
Up, up and away to the windmill!
ارتفع عاليًا وطِر إلى الطاحونة!
Выше, выше, и прямо к мельнице!
Let the wind blow your balloon to the windmill.
دع الريح تحمل منطادك إلى الطاحونة.
Пусть ветер несёт твой шар к мельнице.
Climb into the basket! Can you see the windmill?
اصعد إلى السلة! هل ترى الطاحونة؟
Забирайся в корзину! Видишь мельницу?
Land the balloon gently by the windmill.
اهبط بالمنطاد برفق قرب الطاحونة.
Мягко посади шар у мельницы.

car-fuel
The tank is nearly empty. Find the pump!
الخزان يكاد يفرغ. اعثر على المضخة!
Бак почти пуст. Найди заправку!
Beep, beep! The little car is thirsty.
بيب بيب! السيارة الصغيرة عطشى.
Би-би! Машинка хочет пить.
Fill up the car before the big trip.
املأ خزان السيارة قبل الرحلة الطويلة.
Заправь машину перед дальней дорогой.
Left or right? The car needs the pump!
يمين أم يسار؟ السيارة تحتاج إلى الوقود!
Налево или направо? Машине нужен бензин!

fire-engine-fire
Sirens on! There's a fire to put out.
شغّل الصفارة! هناك حريق يجب إطفاؤه.
Включай сирену! Надо тушить пожар.
Make way for the fire engine!
أفسحوا الطريق لسيارة الإطفاء!
Дорогу пожарной машине!
Grab the hose and race to the fire!
خذ الخرطوم وأسرع إلى الحريق!
Хватай шланг и мчись на пожар!
Who smells smoke? Go, brave firefighters!
من يشمّ الدخان؟ هيا يا رجال الإطفاء!
Пахнет дымом? Вперёд, смелые пожарные!

bus-school
The bell is about to ring. Hurry, bus!
سيدق الجرس. أسرعي يا حافلة!
Скоро звонок. Поспеши, автобус!
Is everyone on the bus? Then off to school!
هل ركب الجميع؟ إذن إلى المدرسة!
Все сели? Тогда едем в школу!
Today you are the school bus driver!
أنت اليوم سائق حافلة المدرسة!
Сегодня школьный автобус ведёшь ты!
The teacher is waiting. Where is that bus?
المعلمة تنتظر. أين الحافلة؟
Учительница ждёт. Где же автобус?

tractor-corn
The corn is ripe. Start the tractor!
نضجت الذرة. شغّل الجرار!
Кукуруза поспела. Заводи трактор!
Bump, bump, bump, all the way to the corn!
اهتزّ مع الجرار حتى الذرة!
По кочкам, по кочкам, до самой кукурузы!
Who wants popcorn? The tractor will get the corn!
من يريد الفشار؟ الجرار سيحضر الذرة!
Кто хочет попкорна? Трактор привезёт кукурузу!
Get to the corn before the crows do!
صِل إلى الذرة قبل الغربان!
Доберись до кукурузы раньше ворон!

train-circus
All aboard the circus train!
اركبوا جميعًا قطار السيرك!
По вагонам, поезд идёт в цирк!
Puff, puff! Steam along to the big tent.
انطلق بالقطار إلى الخيمة الكبيرة!
Чух-чух! На всех парах к большому шатру.
The show can't start until the train comes!
لن يبدأ العرض حتى يصل القطار!
Без паровозика представление не начнётся!
The clowns are on the train. Don't be late!
المهرجون في القطار. لا تتأخر!
В поезде едут клоуны. Не опоздай!

airplane-island
Ready for takeoff? The island is waiting!
هل أنت مستعد للإقلاع؟ الجزيرة تنتظر!
Готовы к взлёту? Остров ждёт!
Loop and swoop to the sunny island.
حلّق ودُر حتى الجزيرة المشمسة.
Закладывай виражи до солнечного острова.
Pilot, can you land by the palm tree?
أيها الطيار، هل تهبط قرب النخلة؟
Пилот, сможешь сесть возле пальмы?
Pack your sun hat. We're flying to the beach!
خذ قبعتك. نحن نطير إلى الشاطئ!
Бери панамку. Мы летим на пляж!

ambulance-hospital
Lights flashing, rush to the hospital!
أشعل الأضواء وأسرع إلى المستشفى!
Включай мигалку и мчись в больницу!
The doctor is waiting for the ambulance.
الطبيبة تنتظر سيارة الإسعاف.
Доктор ждёт скорую помощь.
Teddy has a sore paw. Drive him to the doctor!
يد الدبدوب تؤلمه. خذه إلى الطبيب!
У мишки болит лапа. Отвези его к врачу!
Quick but careful, ambulance driver!
أسرع بحذر يا سائق الإسعاف!
Быстро, но осторожно, водитель скорой!

racing-car-cup
Ready, set, go for the cup!
استعد، تأهب، انطلق إلى الكأس!
На старт, внимание, марш за кубком!
Vroom! Who will win the big race?
من سيفوز في السباق الكبير؟
Вж-ж-ж! Кто выиграет большую гонку?
Hold on tight at every bend, champion!
تمسّك جيدًا عند كل منعطف يا بطل!
Держись крепче на поворотах, чемпион!
It's the last lap, and the cup is so close!
إنها اللفة الأخيرة، والكأس قريبة!
Последний круг, и кубок совсем близко!

helicopter-mountain
Whoosh! The helicopter is off to the mountain.
المروحية تنطلق إلى الجبل!
Винт крутится, вертолёт летит к горе!
A climber needs a ride. Fly to the mountain!
متسلق ينتظر المساعدة. طِر إلى الجبل!
Альпиниста надо забрать. Лети к горе!
Can you land right on the mountain top?
هل تستطيع الهبوط على قمة الجبل؟
Сможешь сесть прямо на вершину?
What is behind the mountain? Fly and see!
ماذا وراء الجبل؟ طِر لترى!
Что там за горой? Слетай и посмотри!

truck-parcel
Honk, honk! There's a parcel to pick up.
هناك طرد ينتظر الشاحنة!
Би-бип! Пора забрать посылку.
What is in the box? Drive over and see!
ماذا في الصندوق؟ قُد الشاحنة لترى!
Что в коробке? Подъезжай и посмотри!
Oops! A parcel fell off the truck.
أوه! سقط طرد من الشاحنة.
Ой! Посылка выпала из грузовика.
The truck has room for one more box.
في الشاحنة مكان لصندوق آخر.
В грузовике есть место ещё для одной коробки.

bicycle-house
Ring your bell and pedal home!
رنّ الجرس وانطلق إلى البيت!
Звони в звонок и крути педали к дому!
Dinner is on the table. Hop on your bike!
العشاء على المائدة. اركب دراجتك!
Ужин на столе. Садись на велосипед!
Two wheels will take you to Grandma's house.
عجلتان توصلانك إلى بيت الجدة.
Два колеса довезут тебя до бабушки.
Can you ride to the house without a wobble?
هل تصل إلى البيت دون أن تتمايل؟
Доедешь до дома, ни разу не вильнув?
"""

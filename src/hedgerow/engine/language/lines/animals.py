"""The animals."""

TEXT = """
rabbit-carrot
Hop, hop, hop to the crunchy carrot!
اقفز مع الأرنب إلى الجزرة اللذيذة!
Прыг-скок за хрустящей морковкой!
Whose nose is twitching? Rabbit smells a carrot!
أنف من يتحرك؟ الأرنب يشمّ جزرة!
Чей это носик дрожит? Зайчик почуял морковку!

monkey-banana
Monkey wants a banana for breakfast!
القرد يريد موزة للفطور!
Обезьянка хочет банан на завтрак!
The banana is peeled. Come and get it, Monkey!
الموزة مقشّرة. تعال وخذها يا قرد!
Банан уже очищен. Беги за ним, обезьянка!

dog-bone
Woof! Where did Dog leave his bone?
أين ترك الكلب عظمته يا ترى؟
Гав! Где пёсик оставил косточку?
Follow that wagging tail to the bone!
الكلب يهزّ ذيله. خذه إلى العظمة!
Виляя хвостом, беги за косточкой!

cat-yarn
The ball of wool rolled away. After it, Cat!
تدحرجت كرة الصوف. الحقي بها يا قطة!
Клубок укатился. Догоняй, кошка!
Creep, creep, Cat, and pounce on the ball of wool!
تسللي يا قطة واقفزي على كرة الصوف!
Крадись, кошка, и прыгай на клубок!

mouse-cheese
Squeak! Mouse can smell cheese.
الفأر يشمّ رائحة الجبن!
Пи-пи! Мышка почуяла сыр.
Tiptoe to the cheese, as quiet as a mouse.
تسلل مع الفأر بهدوء إلى الجبن.
Тихо, как мышка, проберись к сыру.

bear-honey
Bear's tummy is rumbling. Where is the honey?
بطن الدب يقرقر. أين العسل؟
У мишки урчит в животе. Где же мёд?
A whole pot of honey is waiting for Bear!
جرة عسل كاملة تنتظر الدب!
Мишку ждёт целый горшок мёда!

bee-sunflower
Buzz along with Bee to the big sunflower!
طِر مع النحلة إلى الزهرة الكبيرة!
Лети с пчёлкой к большому подсолнуху!
Which way to the sunflower, busy Bee?
أين دوار الشمس أيتها النحلة النشيطة؟
Где твой подсолнух, пчёлка-труженица?

squirrel-nut
Squirrel hid a nut, but where?
خبأ السنجاب حبة فول سوداني، لكن أين؟
Белочка спрятала орешек, но где?
One more nut for winter! Run, Squirrel!
حبة أخرى للشتاء! اركض يا سنجاب!
Ещё один орешек на зиму! Беги, белочка!

elephant-watermelon
Stomp with Elephant to the juicy watermelon!
امشِ مع الفيل إلى البطيخ اللذيذ!
Топай со слоном к сочному арбузу!
Elephant is hot. A slice of watermelon will help!
الفيل يشعر بالحر. خذه إلى شريحة البطيخ!
Слону жарко. Выручит ломтик арбуза!

horse-apple
Clip, clop! Horse is off to get an apple.
انطلق الحصان ليأكل تفاحة!
Цок-цок! Лошадка спешит за яблоком.
Gallop all the way to the shiny apple!
اركض مع الحصان إلى التفاحة اللامعة!
Скачи во весь опор к наливному яблочку!

cow-clover
Moo! Cow would love some clover.
البقرة تشتهي بعض البرسيم!
Му-у! Корове хочется клевера.
Can Cow find the lucky clover?
هل تجد البقرة ورقة البرسيم؟
Найдёт ли корова счастливый клевер?

pig-corn
Oink, oink! It's corn for lunch.
غداء الخنزير الصغير اليوم ذرة!
Хрю-хрю! На обед кукуруза.
Trot to the corn, little Piglet!
أسرع إلى الذرة أيها الخنزير الصغير!
Беги к кукурузе, поросёнок!

chick-hen
Cheep, cheep! Where is Mother Hen?
الكتكوت ينادي: أين أمي الدجاجة؟
Пи-пи-пи! Где же мама-курица?
Hen is calling. Run to her, Chick!
الدجاجة تنادي. اركض إليها يا كتكوت!
Курочка зовёт. Беги к ней, цыплёнок!

bird-nest
The eggs are getting cold. Fly home, Bird!
البيض يبرد. عودي إلى العش يا عصفورة!
Яйца остывают. Лети домой, птичка!
Flap, flap, all the way to the nest!
رفرف مع العصفورة حتى العش!
Маши крыльями до самого гнезда!

frog-lily
Ribbit! Frog wants to sit by the water lily.
يريد الضفدع أن يجلس قرب زنبقة الماء.
Ква! Лягушка хочет посидеть у кувшинки.
Leap with Frog to the water lily!
اقفز مع الضفدع إلى زنبقة الماء!
Прыгай с лягушкой к кувшинке!

turtle-strawberry
Slow and steady, Turtle gets the strawberry.
خطوة خطوة تصل السلحفاة إلى الفراولة.
Не спеша черепаха дойдёт до клубники.
Turtle has spotted a sweet strawberry!
رأت السلحفاة حبة فراولة حلوة!
Черепаха заметила сладкую ягодку!

snail-mushroom
Make a trail for Snail to the mushroom.
ارسم للحلزون طريقًا إلى الفطر.
Нарисуй улитке дорожку к грибу.
Snail needs an umbrella. That mushroom will do!
الحلزون يحتاج إلى مظلة. الفطر يكفي!
Улитке нужен зонтик. Гриб подойдёт!

butterfly-tulip
Flutter with Butterfly to the tulip!
رفرف مع الفراشة إلى الزهرة!
Порхай с бабочкой к тюльпану!
The tulip is open. Come and see, Butterfly!
تفتحت الزهرة. تعالي يا فراشة!
Тюльпан раскрылся. Лети сюда, бабочка!

giraffe-tree
The best leaves are at the top. Go on, Giraffe!
أطيب الأوراق في أعلى الشجرة. هيا يا زرافة!
Лучшие листья на макушке. Вперёд, жираф!
Which way do those long legs go to the tree?
كيف تصل الزرافة الطويلة إلى الشجرة؟
Как длинноногому жирафу дойти до дерева?

camel-palm
Camel wants a nap under the palm tree.
يريد الجمل قيلولة تحت النخلة.
Верблюд хочет вздремнуть под пальмой.
Phew, it's hot! Find Camel some shade.
ما أشد الحر! خذ الجمل إلى الظل.
Уф, жара! Отведи верблюда в тень.

penguin-fish
Waddle, waddle! Penguin is going fishing.
البطريق ذاهب ليصطاد سمكة!
Вперевалочку пингвин идёт на рыбалку.
Slip and slide with Penguin to the fish!
تزحلق مع البطريق إلى السمكة!
Скользи с пингвином прямо к рыбке!

owl-tree
Who wants to go back to her tree? Owl does!
من تريد العودة إلى شجرتها؟ إنها البومة!
Кто хочет обратно на ёлку? Сова!
Owl is sleepy. Take her to her tree.
البومة نعسانة. خذها إلى شجرتها.
Сова хочет спать. Проводи её к ёлке.

fox-grapes
Can clever Fox get the grapes?
هل يصل الثعلب الذكي إلى العنب؟
Достанет ли хитрая лиса виноград?
The grapes are ripe, and Fox knows it!
نضج العنب، والثعلب يعرف ذلك!
Виноград поспел, и лиса это знает!

lion-crown
Roar! Who has seen King Lion's crown?
من رأى تاج الملك الأسد؟
Р-р-р! Кто видел корону царя зверей?
A king needs a crown. This way, Lion!
لا بد للملك من تاج. من هنا يا أسد!
Царю нужна корона. Сюда, лев!

koala-leaves
Wake up, Koala! It's time for leaves.
استيقظ يا كوالا! حان وقت أكل الأوراق.
Просыпайся, коала! Пора есть листья.
Koala wants leaves, and only leaves!
الكوالا لا يريد إلا أوراق الشجر!
Коала хочет листьев, и только листьев!

duck-bread
Quack, quack! Duck has spotted the bread.
رأت البطة رغيف الخبز!
Кря-кря! Утка заметила хлеб.
Is there a crumb for Duck? Go and see!
هل بقي فتات للبطة؟ اذهب وانظر!
Найдётся ли крошка для утки? Сходи проверь!

parrot-mango
Parrot says, “Mango, please!”
يقول الببغاء: «مانجو من فضلك!»
Попугай просит: «Манго, пожалуйста!»
Swoop with Parrot to the ripe mango!
حلّق مع الببغاء إلى المانجو الناضجة!
Лети с попугаем к спелому манго!

ladybird-flower
Little Ladybird is looking for a flower.
الدعسوقة الصغيرة تبحث عن زهرة.
Божья коровка ищет цветок.
Six tiny legs are off to the flower!
ست أرجل صغيرة تسير إلى الزهرة!
Шесть маленьких лапок спешат к цветку!

beaver-log
Busy Beaver needs one more log.
القندس النشيط يحتاج إلى جذع آخر.
Бобру нужно ещё одно бревно.
Find Beaver a log to chew!
اعثر للقندس على جذع يقضمه!
Найди бобру, что погрызть!

goat-lettuce
Look out, lettuce! Here comes Goat.
انتبه يا خس! العنزة قادمة.
Берегись, салат! Идёт коза.
Skip along with Goat to the crisp lettuce.
اقفز مع العنزة إلى الخس الطازج.
Скачи с козой к хрустящему салату.

sheep-clover
Baa! Where does the sweet clover grow?
الخروف يسأل: أين ينمو البرسيم؟
Бе-е! Где растёт сладкий клевер?
Fluffy Sheep is off to nibble clover.
الخروف ذاهب ليأكل البرسيم.
Пушистая овечка идёт щипать клевер.

zebra-water
Zebra needs a long, cool drink.
الحمار الوحشي يحتاج إلى ماء بارد.
Зебре хочется прохладной воды.
Race Zebra to the pond!
سابق الحمار الوحشي إلى البركة!
Беги с зеброй наперегонки к пруду!

caterpillar-pear
Wiggle, wiggle, all the way to the pear!
ازحف مع اليرقة حتى الكمثرى!
Ползи, ползи до самой груши!
Such a big pear for such a small caterpillar!
يا لها من كمثرى كبيرة ليرقة صغيرة!
Такая большая груша для маленькой гусеницы!

kangaroo-ball
Boing, boing! Kangaroo wants to play ball.
الكنغر يريد أن يلعب بالكرة!
Прыг, прыг! Кенгуру хочет поиграть в мяч.
What a kick! Fetch the ball, Kangaroo.
يا لها من ركلة! أحضر الكرة يا كنغر.
Вот это удар! Скачи за мячом, кенгуру.

tiger-dinner
Dinner is ready, Tiger!
العشاء جاهز يا نمر!
Ужин готов, тигр!
Creep with Tiger, on soft paws, to his dinner.
تسلل مع النمر بهدوء إلى عشائه.
Крадись с тигром на мягких лапах к ужину.

panda-bamboo
Munch, crunch! Panda wants more bamboo.
الباندا يريد المزيد من الخيزران!
Хрум-хрум! Панда хочет ещё бамбука.
Roll along with Panda to the bamboo.
تدحرج مع الباندا إلى الخيزران.
Катись с пандой кувырком к бамбуку.

hedgehog-mushroom
Sniff, sniff! Hedgehog is on a mushroom hunt.
خرج القنفذ يبحث عن الفطر!
Фыр-фыр! Ёжик пошёл по грибы.
Take prickly Hedgehog to the mushroom with spots.
خذ القنفذ إلى الفطر المنقّط.
Отведи колючего ёжика к грибу в крапинку.

deer-forest
Shy Deer wants to hide behind the tree.
يريد الغزال الخجول أن يختبئ خلف الشجرة.
Робкий олень хочет спрятаться за ёлкой.
Leap with Deer to the fir tree!
اقفز مع الغزال إلى الشجرة!
Скачи с оленем к ёлочке!

rooster-sun
It's morning! Rooster must tell the sun.
طلع الصباح! على الديك أن يخبر الشمس.
Ку-ка-ре-ку! Петушок спешит к солнышку.
Strut with Rooster to say hello to the sun.
امشِ مع الديك لتحيّي الشمس.
Шагай с петушком здороваться с солнцем.

swan-lily
Glide with Swan to the water lily.
اسبح مع البجعة إلى زنبقة الماء.
Плыви с лебедем к кувшинке.
Swan is looking for the prettiest flower.
البجعة تبحث عن أجمل زهرة.
Лебедь ищет самый красивый цветок.

hippo-melon
Open wide, Hippo! There's a melon ahead.
افتح فمك يا فرس النهر! أمامك شمامة.
Открывай рот, бегемот! Впереди дыня.
Hippo can eat a melon in one bite!
فرس النهر يأكل الشمامة بلقمة واحدة!
Бегемот съест дыню в один присест!

rhino-leaves
Make way! Rhino is coming for his leaves.
أفسحوا الطريق! وحيد القرن قادم إلى أوراقه.
Дорогу! Носорог идёт за листьями.
Thump, thump! Take Rhino to his leafy lunch.
خذ وحيد القرن إلى غدائه من الأوراق.
Топ-топ! Отведи носорога к веточке на обед.

flamingo-shrimp
Step high with Flamingo to the shrimp.
امشِ مع طائر النحام إلى الروبيان.
Шагай с фламинго к креветке.
Where is that shrimp hiding, Flamingo?
أين يختبئ الروبيان يا طائر النحام؟
Где прячется креветка, фламинго?

llama-mountain
Up, up, up to the mountain goes Llama!
هيا نصعد مع اللاما إلى الجبل!
Всё выше и выше идёт лама в горы!
Llama misses her mountain. Take her home!
اشتاقت اللاما إلى جبلها. أعدها إليه!
Лама скучает по горам. Отведи её домой!
"""

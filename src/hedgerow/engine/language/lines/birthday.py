"""A birthday."""

TEXT = """
teddy-hat
Teddy can't go to the party without a hat!
لن يذهب الدبدوب إلى الحفلة بلا قبعة!
Мишка не пойдёт на праздник без колпака!
Which hat for Teddy? The pointy one!
أي قبعة للدبدوب؟ القبعة المدببة!
Что наденет мишка? Острый колпак!
Teddy danced so hard that his hat flew off!
رقص الدبدوب حتى طارت قبعته!
Мишка так плясал, что колпак слетел!
Pad along on soft paws to the party hat.
امشِ مع الدبدوب إلى قبعة الحفلة.
Топай мягкими лапами к колпаку.

monkey-drum
Boom, boom! Monkey wants to bang the drum.
بوم بوم! القرد يريد أن يقرع الطبل.
Бум-бум! Обезьянка хочет бить в барабан.
The party band needs a drummer. Go, Monkey!
فرقة الحفلة تحتاج إلى طبّال. هيا يا قرد!
Оркестру нужен барабанщик. Вперёд, обезьянка!
It's too quiet in here. Get to the drum!
المكان هادئ جدًا. اذهب إلى الطبل!
Что-то слишком тихо. Беги к барабану!
March with Monkey to the birthday beat!
سر مع القرد على إيقاع الحفلة!
Маршируй с обезьянкой к барабану!

penguin-ice-cream
Penguin likes his party food cold!
البطريق يحب حلوى الحفلة باردة!
Пингвин любит угощение похолоднее!
No cake for Penguin. Ice cream, please!
لا كعك للبطريق. مثلجات من فضلك!
Торта пингвину не надо. Мороженого, пожалуйста!
Waddle faster, the ice cream is melting!
أسرع يا بطريق، المثلجات تذوب!
Топай быстрее, мороженое тает!
Penguin is all dressed up for his treat.
لبس البطريق أجمل ثيابه من أجل الحلوى.
Пингвин надел фрак и идёт за угощением.

elephant-lollipop
Elephant won a prize. It's a lollipop!
ربح الفيل جائزة. إنها مصاصة!
Слон выиграл приз. Это леденец!
Can that long trunk reach the lollipop?
هل يصل الخرطوم الطويل إلى المصاصة؟
Дотянется ли длинный хобот до леденца?
The biggest guest wants something sweet.
أكبر الضيوف يريد شيئًا حلوًا.
Самый большой гость хочет сладкого.
Elephant never forgets a lollipop!
الفيل لا ينسى مصاصته أبدًا!
Слон ни за что не забудет про леденец!

girl-cake
The candles are lit. Come and make a wish!
الشموع مضاءة. تعالي وتمنّي أمنية!
Свечи горят. Иди загадывать желание!
Everyone is singing. Where is the birthday girl?
الجميع يغنون. أين صاحبة العيد؟
Все уже поют. Где же именинница?
Take a big breath and run to the candles!
خذ نفسًا عميقًا واركض إلى الشموع!
Набери побольше воздуха и беги к свечкам!
Who gets the first slice of cake?
من سيأخذ أول قطعة من الكعكة؟
Кому достанется первый кусок торта?

boy-present
What is in the box with the big bow?
ماذا في العلبة ذات الشريط الكبير؟
Что в коробке с большим бантом?
He can't wait to open his present!
الولد متشوق ليفتح هديته!
Мальчику не терпится открыть подарок!
Someone hid a present. Warmer, warmer!
خبأ أحدهم هدية. اقتربت، اقتربت!
Кто-то спрятал подарок. Теплее, теплее!
Is it a robot or a book? Go and unwrap it!
أهي لعبة أم كتاب؟ اذهب وافتحها!
Там робот или книжка? Дойди и разверни!

teddy-balloon
Teddy's balloon is floating away!
بالون الدبدوب يطير بعيدًا!
Мишкин шарик улетает!
Get to the balloon, but don't pop it!
صِل إلى البالون ولا تفرقعه!
Доберись до шарика, только не лопни его!
With a balloon, maybe Teddy can fly!
ربما يطير الدبدوب بالبالون!
Может, на шарике мишка полетит?
Jump, Teddy, and grab the string!
اقفز يا دبدوب وأمسك الخيط!
Прыгай, мишка, хватай ниточку!

candle-cake
One year older means one more candle!
سنة جديدة تعني شمعة جديدة!
На год старше, на свечку больше!
Walk slowly to the cake, so the flame stays lit.
امشِ ببطء إلى الكعكة كي لا تنطفئ الشمعة.
Иди к торту медленно, чтобы свечка не погасла.
This candle wants to join its friends on the cake.
تريد الشمعة أن تلحق بصديقاتها على الكعكة.
Свечка хочет к подружкам на торт.
Don't blow yet! The candle is still on its way.
لا تنفخ الآن! الشمعة ما زالت في الطريق.
Ещё не дуй! Свечка пока в пути.

dog-party
Pop! Puppy can hear the party starting.
الجرو يسمع الحفلة تبدأ!
Хлоп! Щенок слышит: праздник начался.
Puppy is invited too. Show him the way!
الجرو مدعو أيضًا. دلّه على الطريق!
Щенка тоже пригласили. Покажи ему дорогу!
Wag your tail and chase the streamers!
هزّ ذيلك والحق بالشرائط الملونة!
Виляй хвостом и беги за серпантином!
Get there in time to shout “Surprise!”
صِل في الوقت لتصيح: «مفاجأة!»
Успей добежать и крикнуть: «Сюрприз!»

pinata-sweet
The piñata is empty! Let's fill it up.
دمية البينياتا فارغة! لنملأها بالحلوى.
Пиньята пустая! Давай её наполним.
Trot, little piñata, to the tasty treat.
أسرعي يا بينياتا إلى الحلوى اللذيذة.
Скачи, пиньята, к вкусной конфете.
Something sweet fell out. Go back for it!
سقطت قطعة حلوى. ارجع وخذها!
Одна конфета выпала. Вернись за ней!
There's room for one more treat in that tummy.
في بطن الدمية مكان لقطعة حلوى أخرى.
В животике есть место ещё для одной конфеты.

unicorn-cupcake
It's Unicorn's birthday! Where is her cupcake?
اليوم عيد ميلاد الحصان السحري! أين كعكته؟
У единорога день рождения! Где его пирожное?
Unicorns eat cupcakes with extra sprinkles.
الحصان السحري يحب الكعك المزيّن.
Единороги любят пирожные с посыпкой.
Prance to the cupcake with the swirly top.
تبختر إلى الكعكة المغطاة بالكريمة.
Гарцуй к пирожному с завитком.
Who will get icing on her horn?
من سيلطخ قرنه بالكريمة؟
Кто сейчас испачкает рог в креме?

cat-present
Kitten only wants the box!
القطة الصغيرة تريد العلبة فقط!
Котёнку нужна только коробка!
Look at that ribbon! Kitten wants to pull it.
انظر إلى الشريط! القطة تريد أن تشدّه.
Какая ленточка! Котёнок хочет её дёрнуть.
Purr! Is that present for Kitten?
مياو! هل هذه الهدية للقطة؟
Мур! Этот подарок для котёнка?
Sneak up on the present and take a peek.
تسلل إلى الهدية وألقِ نظرة.
Подкрадись к подарку и загляни внутрь.
"""

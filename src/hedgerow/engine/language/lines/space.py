"""Space."""

TEXT = """
rocket-mars
Three, two, one, blast off for Mars!
ثلاثة، اثنان، واحد، انطلق إلى المريخ!
Три, два, один, летим на Марс!
Does anyone live on Mars? Fly there and see!
هل يسكن أحد في المريخ؟ طِر لترى!
Живёт ли кто на Марсе? Слетай и узнай!
Be the very first to land on Mars!
كن أول من يهبط على المريخ!
Опереди всех и высадись на Марсе!
Buckle up! The next stop is Mars.
اربط الحزام! المحطة التالية المريخ.
Пристегнись! Следующая остановка: Марс.

saucer-home
The flying saucer is a long way from home.
الطبق الطائر بعيد جدًا عن بيته.
Летающая тарелка залетела далеко от дома.
Spin, saucer, spin back to your planet!
دُر أيها الطبق وعد إلى كوكبك!
Крутись, тарелка, лети к своей планете!
The aliens are late for dinner. Fly them home!
تأخر الفضائيون عن العشاء. أعدهم إلى كوكبهم!
Пришельцы опаздывают к ужину. Отвези их домой!
Home is the planet with a ring. Can you get there?
البيت هو الكوكب ذو الحلقة. هل تصل إليه؟
Дом там, где планета с кольцом. Долетишь?

alien-robot
Alien has a new friend who says “beep”!
للفضائي صديق جديد، إنه الروبوت!
У пришельца новый друг, и это робот!
Robot wants to play. Come on over, Alien!
الروبوت يريد اللعب. تعال أيها الفضائي!
Робот зовёт играть. Приходи, пришелец!
Robot has a loose screw. Alien can fix it!
ارتخى برغي في الروبوت. الفضائي سيصلحه!
У робота открутился винтик. Пришелец починит!
Take Alien to meet the robot.
خذ الفضائي ليتعرف إلى الروبوت.
Познакомь пришельца с роботом.

rocket-planet
Zoom to the planet with the ring!
انطلق إلى الكوكب ذي الحلقة!
Мчись к планете с кольцом!
A new planet! What will you call it when you land?
كوكب جديد! ماذا ستسميه حين تهبط؟
Новая планета! Как назовёшь её, когда долетишь?
Fire the engines and head for Saturn!
شغّل المحركات واتجه إلى زحل!
Включай двигатели и держи курс на Сатурн!
You are the pilot. Land on that planet!
أنت الطيار. اهبط على ذلك الكوكب!
Ты пилот. Посади ракету на планету!

astronaut-rocket
Wait for me! The astronaut needs the rocket.
انتظروني! رائد الفضاء يريد اللحاق بالصاروخ.
Подождите! Космонавт спешит к ракете.
Take big, bouncy steps to the rocket.
اقفز قفزات كبيرة إلى الصاروخ.
Большими прыжками доберись до ракеты.
The space walk is over. Back to the rocket!
انتهت جولة الفضاء. عد إلى الصاروخ!
Прогулка по космосу окончена. Назад, в ракету!
Now, where did the astronaut park the rocket?
أين أوقف رائد الفضاء صاروخه؟
Где же космонавт оставил ракету?

alien-saucer
Alien wants to go for a spin in the saucer.
يريد الفضائي جولة في طبقه الطائر.
Пришелец хочет прокатиться на тарелке.
Those big eyes are looking for a flying saucer!
هاتان العينان الكبيرتان تبحثان عن طبق طائر!
Эти большие глаза ищут летающую тарелку!
Hurry, Alien! Your saucer is about to leave.
أسرع أيها الفضائي! طبقك سيقلع.
Скорее, пришелец! Тарелка вот-вот улетит.
Alien is new here. Show him to his saucer!
الفضائي غريب هنا. دلّه على طبقه!
Пришелец тут впервые. Покажи, где его тарелка!

robot-battery
Beep, beep! Robot is running out of power.
طاقة الروبوت توشك أن تنفد!
Бип-бип! У робота кончается заряд.
What do robots eat? Take this one to the battery!
ماذا يأكل الروبوت؟ خذه إلى البطارية!
Что едят роботы? Отведи этого к батарейке!
Clank, clank, clank to the battery!
امشِ مع الروبوت خطوة خطوة إلى البطارية!
Дзынь, бряк, шагай к батарейке!
With a new battery, Robot can dance all night.
ببطارية جديدة يرقص الروبوت طوال الليل.
С новой батарейкой робот будет плясать всю ночь.

rocket-moon
The Moon is smiling. Fly up and say hello!
القمر يبتسم. طِر إليه وسلّم عليه!
Луна улыбается. Лети поздороваться!
Is the Moon made of cheese? Go and find out!
هل القمر من الجبن؟ اذهب لتعرف!
Правда ли, что Луна из сыра? Слетай и проверь!
Zoom, zoom, we're off to the Moon!
هيا هيا، نحن ذاهبون إلى القمر!
Вжух, и мы летим на Луну!
Can the rocket reach the Moon by bedtime?
هل يصل الصاروخ إلى القمر قبل موعد النوم؟
Успеет ли ракета на Луну до сна?

saucer-earth
Visitors are coming! Show them the way to Earth.
الزوار قادمون! دلّهم على الأرض.
К нам летят гости! Покажи им путь к Земле.
The aliens want to see where you live.
يريد الفضائيون أن يروا أين تسكن.
Пришельцы хотят посмотреть, где ты живёшь.
Whirl the saucer all the way to Earth!
دُر بالطبق الطائر حتى الأرض!
Кружись на тарелке до самой Земли!
Which way is Earth? The saucer has no map!
أين الأرض؟ ليس في الطبق خريطة!
Где Земля? На тарелке нет карты!

astronaut-star
Reach the star and make a wish!
صِل إلى النجمة وتمنَّ أمنية!
Доберись до звезды и загадай желание!
The astronaut has seen something twinkle.
رأت رائدة الفضاء شيئًا يتلألأ.
Космонавтка заметила: что-то мерцает.
Float with the astronaut to the brightest star.
اسبح مع رائدة الفضاء إلى ألمع نجمة.
Лети с космонавткой к самой яркой звезде.
Helmet on! It's a long way to that star.
البس الخوذة! الطريق إلى النجمة طويل.
Надень шлем! До звезды далеко.

comet-sun
Whoosh! The comet is racing to the Sun.
المذنّب يسابق نحو الشمس!
Вжих! Комета мчится к Солнцу.
The comet is chilly. Take it to the warm Sun!
المذنّب بردان. خذه إلى الشمس الدافئة!
Комета замёрзла. Проводи её к тёплому Солнцу!
Draw the comet a long tail, right to the Sun.
ارسم للمذنّب ذيلًا طويلًا حتى الشمس.
Нарисуй комете длинный хвост до самого Солнца.
The Sun is waiting for an old friend with a tail.
الشمس تنتظر صديقًا قديمًا له ذيل.
Солнце ждёт в гости хвостатую подругу.

satellite-earth
Earth is calling! Come in, satellite.
الأرض تنادي! عد أيها القمر الصناعي.
Земля вызывает! Спутник, возвращайся.
The satellite has photos to bring to Earth.
مع القمر الصناعي صور يحملها إلى الأرض.
Спутник везёт на Землю фотографии.
The satellite has drifted off. Steer it home!
ابتعد القمر الصناعي. أعده إلى مكانه!
Спутник сбился с пути. Верни его домой!
Twist and turn through space, back to Earth.
لفّ ودُر في الفضاء عائدًا إلى الأرض.
Петляй по космосу обратно к Земле.
"""

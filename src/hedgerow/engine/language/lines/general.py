"""For any maze, whatever its pictures, and for a hidden picture."""

TEXT = """
any
Pencil ready? Off you go!
هل القلم جاهز؟ انطلق!
Карандаш готов? Вперёд!
Which way will you try first?
أي طريق ستجرب أولًا؟
Какой путь попробуешь первым?
Twist and turn until you get there!
لفّ ودُر حتى تصل!
Петляй, пока не дойдёшь!
Try it with your finger, then with your pencil.
جرّب بإصبعك ثم بقلمك.
Пройди сначала пальцем, потом карандашом.
Left or right? You choose!
يمين أم يسار؟ الاختيار لك!
Налево или направо? Выбирай!
Take your time, and you will find the way.
خذ وقتك وستجد الطريق.
Не спеши, и дорога найдётся.
Can you get through without lifting your pencil?
هل تعبر دون أن ترفع قلمك؟
Пройдёшь, не отрывая карандаша?
Look before you turn!
انظر قبل أن تنعطف!
Посмотри, прежде чем свернуть!
Every adventure starts with one step.
كل مغامرة تبدأ بخطوة.
Любое приключение начинается с первого шага.
A dead end? Just turn back and try again!
طريق مسدود؟ ارجع وحاول من جديد!
Тупик? Вернись и попробуй снова!
Be an explorer and find the way!
كن مستكشفًا واعثر على الطريق!
Стань следопытом и отыщи путь!
Wiggle your line all the way to the end.
ارسم خطك المتعرج حتى النهاية.
Веди извилистую линию до самого конца.
Sharp eyes will spot the way.
العين اليقظة ترى الطريق.
Зоркий глаз заметит дорогу.
Go as slowly as a snail, and you won't get lost.
سر ببطء كالحلزون ولن تضيع.
Ползи, как улитка, и не заблудишься.
What is around the next bend?
ماذا بعد المنعطف التالي؟
Что там, за поворотом?
Take your pencil for a walk.
خذ قلمك في نزهة.
Своди карандаш на прогулку.
This maze wants to trick you. Don't let it!
هذه المتاهة تريد أن تخدعك. لا تدعها!
Лабиринт хочет тебя запутать. Не поддавайся!
Tiptoe through, as quiet as can be.
اعبر على أطراف أصابعك بهدوء.
Пройди на цыпочках, тихо-тихо.
Can you find the way with just your eyes?
هل تجد الطريق بعينيك فقط؟
Найдёшь дорогу одними глазами?
Count the turns as you go!
عُدّ المنعطفات في طريقك!
Считай повороты по пути!
Take a deep breath and dive in!
خذ نفسًا عميقًا وابدأ!
Вдохни поглубже и ныряй!
Show a friend how to get through.
أرِ صديقك كيف يعبر.
Покажи другу, как тут пройти.
Where does this one lead?
إلى أين تقود هذه المتاهة؟
Куда ведёт этот лабиринт?
Keep going, and you'll get there!
واصل السير وستصل!
Иди вперёд, и дойдёшь!
Draw the way with your favourite pencil.
ارسم الطريق بقلمك المفضل.
Нарисуй путь любимым карандашом.
Stop and think at every fork.
قف وفكّر عند كل مفترق.
На каждой развилке остановись и подумай.
Zig and zag to the finish!
تعرّج يمينًا ويسارًا حتى النهاية!
Зигзагами к финишу!
You are the guide today.
أنت الدليل اليوم.
Сегодня проводник ты.
Hum a tune as you find the way.
دندن لحنًا وأنت تبحث عن الطريق.
Ищи дорогу и напевай песенку.
Can you untangle this one?
هل تفكّ هذه العقدة؟
Распутаешь эту путаницу?
Put on your thinking cap!
شغّل عقلك وابدأ!
Ну-ка, включай смекалку!
Leave a trail for others to follow.
اترك أثرًا يتبعه الآخرون.
Оставь след для тех, кто пойдёт за тобой.
Ready, steady, find the way!
استعد، تأهب، ابحث عن الطريق!
Раз, два, три, дорогу найди!
A wrong turn is part of the fun.
المنعطف الخطأ جزء من المتعة.
Свернуть не туда тоже весело.
Slither through like a snake.
انسلّ بين الممرات كالثعبان.
Проскользни, как змейка.
How neat can you make your line?
هل ترسم خطًا مرتبًا حتى النهاية؟
Сможешь провести линию ровно-ровно?
Be a detective and track down the way!
كن محققًا واكشف الطريق!
Стань сыщиком и выследи путь!
The finish is waiting for you.
النهاية في انتظارك.
Финиш ждёт тебя.
Go in, go on, and get there!
ادخل وتقدّم حتى تصل!
Заходи, шагай и дойди!
Can you do it on the first try?
هل تنجح من أول محاولة؟
Получится с первого раза?
Pretend your pencil is a little car.
تخيّل أن قلمك سيارة صغيرة.
Представь, что карандаш стал машинкой.
So many turns! Which ones do you need?
ما أكثر المنعطفات! أيها تحتاج؟
Сколько поворотов! Какие тебе нужны?
Make a plan, then draw your line.
ضع خطة ثم ارسم خطك.
Придумай план, а потом рисуй.
Hop along from start to finish.
اقفز من البداية إلى النهاية.
Проскачи от старта до финиша.
No map? You can make your own!
لا خريطة؟ ارسم خريطتك بنفسك!
Нет карты? Нарисуй свою!
Brave explorers, step this way!
تقدّموا أيها المستكشفون الشجعان!
Смелые путешественники, сюда!
Little by little, you'll reach the end.
شيئًا فشيئًا ستبلغ النهاية.
Шаг за шагом дойдёшь до конца.
Will your line be long or short?
هل سيكون خطك طويلًا أم قصيرًا؟
Длинной будет твоя линия или короткой?
Flow through like a little river.
اجرِ بين الممرات كنهر صغير.
Протеки по лабиринту, как ручеёк.
Give a cheer when you get to the end!
اهتف فرحًا حين تصل!
Крикни «ура», когда дойдёшь!
Sniff out the way like a puppy.
تتبّع الطريق كجرو صغير.
Возьми след, как щенок.
Here is a puzzle just for you.
هذا لغز لك أنت.
Эта загадка специально для тебя.
Try this one with your other hand!
جرّب هذه بيدك الأخرى!
Попробуй пройти другой рукой!
Don't get dizzy on the way!
لا تدع رأسك يدور في الطريق!
Смотри, чтобы голова не закружилась!
Tell a story as you go.
احكِ قصة وأنت تسير.
Иди и сочиняй по дороге сказку.
Peek at the finish, then set off.
ألقِ نظرة على النهاية ثم انطلق.
Взгляни на финиш и отправляйся.
Steer carefully, captain!
قُد بحذر أيها القبطان!
Рули осторожно, капитан!
Join the start to the finish with one line.
صِل البداية بالنهاية بخط واحد.
Соедини старт и финиш одной линией.
Who can solve this one? You can!
من يحلّ هذه المتاهة؟ أنت!
Кто с этим справится? Ты!
On you go, maze master!
تقدّم يا بطل المتاهات!
Вперёд, знаток лабиринтов!

hidden
What is hiding here? Colour in the way to see!
ما الذي يختبئ هنا؟ لوّن الطريق لترى!
Что тут спрятано? Закрась путь и увидишь!
Colour in the way, and a surprise appears!
لوّن الطريق لتظهر مفاجأة!
Закрась путь, и появится сюрприз!
The right way draws a picture. Colour it in!
الطريق الصحيح يرسم صورة. لوّنه!
Верный путь рисует картинку. Закрась его!
Can you guess the picture as you colour the way?
هل تخمّن الصورة وأنت تلوّن الطريق؟
Угадаешь рисунок, пока закрашиваешь путь?
Find the way, fill it in, and name what you see.
اعثر على الطريق ولوّنه وقل ماذا ترى.
Найди путь, закрась его и скажи, что вышло.
This maze has a secret. Colour the way to find it!
في هذه المتاهة سر. لوّن الطريق لتكشفه!
У лабиринта есть секрет. Закрась путь и узнай его!
"""

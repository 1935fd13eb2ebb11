"""The dinosaurs."""

TEXT = """
triceratops-fern
Three horns, one fern. Off you go!
ثلاثة قرون وسرخس واحد. انطلق!
Три рога, один папоротник. Вперёд!
Triceratops wants a fern for lunch.
الترايسيراتوبس يريد سرخسًا للغداء.
Трицератопс хочет папоротник на обед.
Stomp, stomp, stomp to the curly fern!
دبّ بقدميك حتى السرخس الملتف!
Топ, топ, топ к кудрявому папоротнику!
Where does the best fern grow, Triceratops?
أين ينمو أطيب سرخس يا ترايسيراتوبس؟
Где растёт лучший папоротник, трицератопс?

stegosaurus-pond
It's bath time, Stegosaurus!
حان وقت الاستحمام يا ستيغوصور!
Пора купаться, стегозавр!
Slurp! Stegosaurus could drink the whole pond.
الستيغوصور عطشان وقد يشرب البركة كلها!
Стегозавр готов выпить весь пруд!
Swing that spiky tail and plod to the pond.
هزّ ذيلك الشائك وامشِ إلى البركة.
Маши колючим хвостом и шагай к пруду.
Who will make the biggest splash in the pond?
من سيقفز في البركة أكبر قفزة؟
Кто громче всех плюхнется в пруд?

pterodactyl-nest
Spread your wings and swoop to the nest!
افرد جناحيك وحلّق إلى العش!
Расправь крылья и лети к гнезду!
The eggs may hatch soon. Hurry, Pterodactyl!
سيفقس البيض قريبًا. أسرع أيها الديناصور الطائر!
Скоро вылупятся птенцы. Спеши, птеродактиль!
Pterodactyl is flying home to count her eggs.
الديناصور الطائر عائد ليعدّ بيضه.
Птеродактиль летит домой считать яйца.
Can you spot the nest from up high?
هل ترى العش من الأعلى؟
Разглядишь гнездо с высоты?

t-rex-baby
Crack! Baby T. rex is here, so run and see!
فقست البيضة! اركض لترى التيرانوصور الصغير!
Крак! Малыш вылупился, беги смотреть!
Who made that tiny roar? Go and look, T. rex!
من صاحب هذا الزئير الصغير؟ اذهب وانظر!
Кто это тихонько рычит? Проверь, тираннозавр!
Baby needs a hug from those little arms.
الصغير ينتظر حضنًا من أمه.
Малыш ждёт, когда мама его обнимет.
Tiptoe to the baby, big T. rex!
امشِ بهدوء إلى الصغير أيها التيرانوصور!
На цыпочках к малышу, большой тираннозавр!

ankylosaurus-cave
Rain is coming! Into the cave, Ankylosaurus!
المطر قادم! إلى الكهف يا أنكيلوصور!
Скоро дождь! В пещеру, анкилозавр!
Thump goes his tail, all the way to the cave.
يضرب الأرض بذيله طوال الطريق إلى الكهف.
Бум-бум хвостом до самой пещеры.
Sleepy Ankylosaurus wants his cosy cave.
الأنكيلوصور النعسان يريد كهفه الدافئ.
Сонный анкилозавр хочет в уютную пещеру.
Is there an echo in the cave? Go and shout!
هل في الكهف صدى؟ اذهب ونادِ!
Есть ли в пещере эхо? Дойди и крикни!

parasaurolophus-egg
Honk! Who has seen an egg with spots?
من رأى بيضة منقّطة؟
Ту-у! Кто видел яйцо в крапинку?
The egg rolled away. Run after it!
تدحرجت البيضة بعيدًا. اركض وراءها!
Яйцо укатилось. Беги за ним!
This dinosaur wants to sing to her egg.
يريد الديناصور أن يغني لبيضته.
Мама-динозавр хочет спеть яйцу песенку.
Tap, tap! Something is moving in that egg.
طق طق! شيء يتحرك في تلك البيضة.
Тук-тук! В яйце кто-то шевелится.

baby-sauropod
Baby has just hatched. Where is Mum?
خرج الصغير من البيضة. أين ماما؟
Малыш только что вылупился. Где мама?
Take little steps to great big Mum.
امشِ بخطوات صغيرة إلى الأم الكبيرة.
Маленькими шажками к большой-большой маме.
Look for the longest neck, Baby!
ابحث عن أطول رقبة يا صغير!
Ищи самую длинную шею, малыш!
Baby wants a ride on Mum's back.
يريد الصغير أن يركب على ظهر أمه.
Малыш хочет покататься у мамы на спине.

triceratops-friend
Can Stegosaurus come out to play?
هل يخرج الستيغوصور ليلعب؟
А стегозавр выйдет поиграть?
Triceratops has a joke to tell his friend.
عند الترايسيراتوبس نكتة لصديقه.
Трицератопс спешит рассмешить друга.
Hide, Stegosaurus! Triceratops is coming.
اختبئ يا ستيغوصور! الترايسيراتوبس قادم.
Прячься, стегозавр! Трицератопс идёт искать.
Bring the two best friends together.
اجمع الصديقين معًا.
Помоги лучшим друзьям встретиться.

t-rex-dinner
Roar! T. rex is very, very hungry.
التيرانوصور جائع جدًا جدًا!
Р-р-р! Тираннозавр очень-очень голоден.
Is that thunder? No, T. rex needs his dinner!
أهذا رعد؟ لا، إنه بطن التيرانوصور الجائع!
Это гром? Нет, тираннозавру пора ужинать!
Follow your nose to dinner, T. rex!
اتبع أنفك إلى العشاء يا تيرانوصور!
Иди на запах ужина, тираннозавр!
Big teeth need a big dinner. Go and get it!
الأسنان الكبيرة تريد عشاء كبيرًا. اذهب إليه!
Большим зубам нужен большой ужин. Вперёд, к нему!

sauropod-palm
Who is as tall as the palm tree? Go and see!
من طوله كطول النخلة؟ اذهب لترى!
Кто ростом с пальму? Подойди и сравни!
A long neck is just right for a palm tree.
الرقبة الطويلة تصل إلى أعلى النخلة.
С длинной шеей легко дотянуться до пальмы.
Boom, boom! Big feet are off to the palm tree.
أقدام ضخمة تسير إلى النخلة!
Бум, бум! Большие ноги шагают к пальме.
Dinosaur wants to scratch his back on the tree.
يريد الديناصور أن يحكّ ظهره بالنخلة.
Динозавр хочет почесать спину о пальму.

t-rex-egg
Oh no! T. rex has lost her egg.
يا للهول! أضاعت أم التيرانوصور بيضتها.
Ой! Мама-тираннозавр потеряла яйцо.
The egg is getting cold. Hurry back, T. rex!
البيضة تبرد. عد بسرعة يا تيرانوصور!
Яйцо остывает. Скорее назад, тираннозавр!
Step softly, T. rex, all the way to the egg.
امشِ برفق يا تيرانوصور حتى البيضة.
Ступай мягко, тираннозавр, до самого яйца.
Has it hatched yet? T. rex can't wait to see!
هل فقست البيضة؟ التيرانوصور متشوق ليرى!
Уже вылупился? Тираннозавру не терпится узнать!

sauropod-leaves
Munch, munch! Where are the next leaves?
الديناصور يمضغ ويمضغ. أين بقية الأوراق؟
Хрум-хрум! Где ещё растут листья?
Such a big dinosaur, and such a small snack!
يا له من ديناصور كبير ووجبة صغيرة!
Такой большой динозавр и такая маленькая веточка!
Stretch that long neck to the leaves!
مدّ رقبتك الطويلة إلى الأوراق!
Тяни длинную шею к листьям!
It's salad for dinner again. Lead the way!
العشاء سلطة أوراق اليوم. دلّه على الطريق!
На ужин опять салат. Показывай дорогу!

t-rex-volcano
Rumble, rumble! T. rex wants to see the volcano.
البركان يدمدم، والتيرانوصور يريد أن يراه!
Что за грохот? Тираннозавр идёт к вулкану.
Who is louder, T. rex or the volcano?
من صوته أعلى، التيرانوصور أم البركان؟
Кто громче, тираннозавр или вулкан?
Follow the smoke to the volcano!
اتبع الدخان إلى البركان!
Иди на дым, к вулкану!
T. rex has cold toes. The volcano is warm!
قدما التيرانوصور باردتان، والبركان دافئ!
У тираннозавра замёрзли лапы, а у вулкана тепло!

sauropod-egg
Big Dinosaur is looking for her little egg.
الديناصور الكبير يبحث عن بيضته الصغيرة.
Большая мама-динозавр ищет маленькое яйцо.
Watch your feet! There's an egg ahead.
انتبه لقدميك! أمامك بيضة.
Смотри под ноги! Впереди яйцо.
It's time to kiss the egg good night.
حان وقت قبلة المساء للبيضة.
Пора пожелать яйцу спокойной ночи.
Which way to the egg, Long Neck?
أين طريق البيضة يا طويل الرقبة؟
Как дойти до яйца, Длинная Шея?

sauropod-friend
T. rex is lonely. Let's go and say hello!
التيرانوصور وحيد. لنذهب ونسلّم عليه!
Тираннозавру одиноко. Пойдём поздороваемся!
Two dinosaurs want to dance. Help them meet!
ديناصوران يريدان الرقص. ساعدهما ليلتقيا!
Два динозавра хотят танцевать. Помоги им встретиться!
Who is roaring over there? It's a friend!
من يزأر هناك؟ إنه صديق!
Кто там рычит? Это друг!
T. rex has an itch he can't reach. Go and help!
التيرانوصور لا يستطيع حكّ ظهره. اذهب وساعده!
Тираннозавру не почесать спинку. Иди на помощь!
"""

"""The sea."""

TEXT = """
dolphin-shipwreck
Dive down with Dolphin to the old ship!
اغطس مع الدلفين إلى السفينة القديمة!
Ныряй с дельфином к старому кораблю!
What is inside the shipwreck? Dolphin wants to know!
ماذا في السفينة الغارقة؟ الدلفين يريد أن يعرف!
Что там, на затонувшем корабле? Дельфину интересно!
Ship ahoy! Swim and see, Dolphin.
هناك سفينة! اسبح إليها يا دلفين.
Впереди корабль! Плыви посмотреть, дельфин.

mermaid-chest
What is in the chest? Let's see, Mermaid!
ماذا في الصندوق؟ لنرَ يا حورية البحر!
Что в сундуке? Посмотрим, русалочка!
Swish your tail and swim to the treasure!
اسبح مع الحورية إلى الكنز!
Взмахни хвостом и плыви к сокровищам!
Pirates lost a chest. Can Mermaid find it?
أضاع القراصنة صندوقًا. هل تجده الحورية؟
Пираты потеряли сундук. Найдёт ли его русалочка?

sailboat-lighthouse
The lighthouse is shining. Steer for the light!
المنارة تضيء. وجّه القارب نحو الضوء!
Маяк горит. Держи курс на свет!
Blow, wind, blow the boat to the lighthouse!
هبّي يا ريح وادفعي القارب إلى المنارة!
Дуй, ветер, гони парусник к маяку!
Captain, can you reach the lighthouse by dark?
أيها القبطان، هل تبلغ المنارة قبل الظلام؟
Капитан, успеешь к маяку до темноты?

crab-sandcastle
Crab wants to be king of the sandcastle!
يريد السلطعون أن يصبح ملك قلعة الرمل!
Краб хочет стать королём песочного замка!
Scuttle sideways to the sandcastle!
امشِ مع السلطعون إلى قلعة الرمل!
Бочком, бочком к замку из песка!
Who built that castle? Crab is going to look.
من بنى تلك القلعة؟ السلطعون ذاهب ليرى.
Кто построил этот замок? Краб идёт посмотреть.

fish-starfish
Starfish wants to play. Swim over, little Fish!
نجم البحر يريد اللعب. تعالي يا سمكة!
Морская звезда зовёт играть. Плыви, рыбка!
Ready or not, Starfish, here comes Fish!
اختبئ يا نجم البحر، فالسمكة قادمة!
Прячься, морская звезда, рыбка идёт искать!
Little Fish has a friend with five arms. Find her!
للسمكة صديق بخمس أذرع. اعثر عليه!
У рыбки есть подружка с пятью лучами. Найди её!

dolphin-ball
Splash! Dolphin is after the ball.
الدلفين يلاحق الكرة!
Плюх! Дельфин мчится за мячом.
The ball is floating away. Quick, Dolphin!
الكرة تبتعد. أسرع يا دلفين!
Мяч уплывает. Скорее, дельфин!
Dolphin has a new trick, but he needs his ball.
عند الدلفين حركة جديدة، لكن أين كرته؟
Дельфин выучил новый трюк, но где же мяч?

fish-coral
Fish lives in the coral. Which way is home?
السمكة تسكن في المرجان. أين طريق البيت؟
Рыбка живёт в кораллах. Как попасть домой?
Blow bubbles all the way to the coral!
انفخ الفقاعات مع السمكة حتى المرجان!
Пускай пузыри до самых кораллов!
It's bedtime, Fish. Back to the coral!
حان وقت النوم يا سمكة. عودي إلى المرجان!
Пора спать, рыбка. Плыви к кораллам!

crab-shell
Snip, snap! Crab has seen a curly shell.
رأى السلطعون صدفة ملتفة!
Щёлк-щёлк! Краб увидел витую ракушку.
Is anyone home in that shell? Go and knock, Crab!
هل في الصدفة أحد؟ اذهب واطرقها يا سلطعون!
Кто в ракушке живёт? Постучи, краб!
Crab wants to hear the sea in the shell.
يريد السلطعون أن يسمع البحر في الصدفة.
Краб хочет послушать море в ракушке.

octopus-treasure
Eight arms are reaching for one jewel!
ثماني أذرع تمتد إلى جوهرة واحدة!
Восемь щупалец тянутся к одному алмазу!
What is that sparkle? Octopus must find out.
ما الذي يلمع؟ لا بد أن يعرف الأخطبوط.
Что это блестит? Осьминогу надо узнать.
Wriggle with Octopus to the shiny jewel.
اسبح مع الأخطبوط إلى الجوهرة اللامعة.
Проберись с осьминогом к блестящему камешку.

whale-wave
Whoosh! Whale wants to ride the wave.
الحوت يريد أن يركب الموجة!
Ух! Кит хочет прокатиться на волне.
A big whale needs a big wave!
الحوت الكبير يحتاج إلى موجة كبيرة!
Большому киту нужна большая волна!
Splish, splash, swim with Whale to the wave!
اسبح مع الحوت إلى الموجة العالية!
Плыви с китом навстречу волне!

seal-fish
Seal is playing tag with the fish!
الفقمة تلعب المطاردة مع السمكة!
Тюлень играет с рыбкой в догонялки!
Flip, flop, flippers! Where is that fish?
هيا يا فقمة! أين تلك السمكة؟
Шлёп-шлёп ластами! Где же рыбка?
Slide on your tummy to the fish, Seal!
تزحلقي على بطنك إلى السمكة يا فقمة!
Скользи на брюшке к рыбке, тюлень!

turtle-island
Paddle, Turtle, paddle to the island!
جدّفي يا سلحفاة، جدّفي إلى الجزيرة!
Греби, черепаха, греби к острову!
Turtle is dreaming of warm island sand.
السلحفاة تحلم برمل الجزيرة الدافئ.
Черепаха мечтает о тёплом песке на острове.
Can you get Turtle to the palm tree?
هل توصل السلحفاة إلى النخلة؟
Доведёшь черепаху до пальмы?

mermaid-pearl
Mermaid needs one more pearl for her necklace.
تحتاج الحورية إلى لؤلؤة أخرى لعقدها.
Русалочке нужна ещё одна жемчужина для бус.
The shell is open. Quick, Mermaid, get the pearl!
انفتحت المحارة. أسرعي إلى اللؤلؤة يا حورية!
Раковина открылась. Скорее за жемчужиной!
Dive deep with Mermaid to the pearl.
اغطس مع الحورية إلى اللؤلؤة.
Нырни с русалочкой за жемчужиной.

shark-toothbrush
So many teeth! Where is Shark's toothbrush?
ما أكثر الأسنان! أين فرشاة سمكة القرش؟
Сколько зубов! Где же акулья щётка?
Time to brush your teeth, Shark!
حان وقت تنظيف أسنانك يا سمكة القرش!
Пора чистить зубы, акула!
Shark wants a shiny smile. Get her the brush!
سمكة القرش تريد ابتسامة لامعة. خذها إلى الفرشاة!
Акула хочет сиять улыбкой. Проводи её к щётке!

sailboat-island
Land ho! Set sail for the island.
ظهرت اليابسة! أبحر إلى الجزيرة.
Земля! Поднимай парус и плыви к острову.
All aboard for a picnic on the island!
اركبوا جميعًا، فالنزهة على الجزيرة!
Все на борт, плывём на остров на пикник!
Which way to the island, little boat?
أين طريق الجزيرة أيها القارب الصغير؟
Как доплыть до острова, кораблик?

jellyfish-coral
Wobble, wobble! Jellyfish is off to the coral.
قنديل البحر يتمايل نحو المرجان!
Медуза, покачиваясь, плывёт к кораллам.
Float to the coral, and don't get in a tangle!
اسبح مع قنديل البحر إلى المرجان ولا تتشابك!
Плыви к кораллам и не запутайся в щупальцах!
There's a dance at the coral. Come on, Jellyfish!
عند المرجان حفلة رقص. هيا يا قنديل البحر!
У кораллов танцы. Скорее, медуза!

ship-anchor
Toot, toot! The ship has lost its anchor.
أضاعت السفينة مرساتها!
Ту-ту! Корабль потерял якорь.
Full speed ahead to the anchor!
إلى المرساة بأقصى سرعة!
Полный вперёд, к якорю!
The ship can't stop until it has its anchor!
لن تتوقف السفينة حتى تجد مرساتها!
Без якоря кораблю не остановиться!
"""

"""Food."""

TEXT = """
cook-pie
The pie is ready! Run and get it, Cook.
الفطيرة جاهزة! أسرعي إليها يا طباخة.
Пирог готов! Поспеши, повариха.
What smells so good? Follow your nose to the pie!
ما هذه الرائحة الطيبة؟ اتبعها إلى الفطيرة!
Чем так вкусно пахнет? Иди на запах пирога!
Cook left her pie to cool, but where?
تركت الطباخة فطيرتها لتبرد، لكن أين؟
Повариха поставила пирог остывать, но куда?
Apple or plum? Get to the pie and taste it!
تفاح أم برقوق؟ صِل إلى الفطيرة وتذوقها!
С яблоками или со сливами? Дойди и попробуй!

squirrel-cherries
Two cherries for one hungry squirrel!
حبتا كرز لسنجاب جائع واحد!
Две вишенки для одной голодной белочки!
No nuts today. Squirrel wants cherries!
لا بندق اليوم. السنجاب يريد الكرز!
Сегодня без орехов. Белочка хочет вишен!
Scamper to the cherries before the birds come.
أسرع إلى الكرز قبل أن تأتي العصافير.
Скачи к вишням, пока не прилетели птицы.
Squirrel is making cherry jam. What does she need?
السنجاب يصنع مربى الكرز. ماذا ينقصه؟
Белочка варит вишнёвое варенье. Что ей нужно?

cook-pizza
Hurry, Cook, while the pizza is hot!
أسرع يا طباخ ما دامت البيتزا ساخنة!
Скорее, повар, пока пицца горячая!
There's just one slice left. Go and get it!
بقيت شريحة واحدة. اذهب وخذها!
Остался один кусочек. Успей его взять!
This pizza needs more cheese. Send for the cook!
البيتزا تحتاج إلى مزيد من الجبن. نادِ الطباخ!
В пицце мало сыра. Зови повара!
Hold on to your hat, Cook. It's pizza time!
أمسك قبعتك يا طباخ. حان وقت البيتزا!
Держи колпак, повар. Пора за пиццей!

girl-ice-cream
Quick, before the ice cream melts!
أسرع قبل أن تذوب المثلجات!
Скорее, пока мороженое не растаяло!
What a hot day! Who wants an ice cream?
يا له من يوم حار! من يريد المثلجات؟
Какая жара! Кто хочет мороженого?
Skip all the way to the ice cream cone.
اقفز مع البنت حتى المثلجات.
Беги вприпрыжку к рожку с мороженым.
Drip, drip! Get there for the very first lick.
المثلجات تقطر! صِل إليها لتتذوقها.
Кап-кап! Успей лизнуть мороженое.

cookie-milk
Cookie wants a swim in the milk!
البسكويتة تريد أن تسبح في الحليب!
Печенье хочет искупаться в молоке!
Roll to the milk, and don't drop a crumb.
تدحرج إلى الحليب ولا تسقط أي فتات.
Катись к молоку и не урони ни крошки.
Milk and Cookie are best friends. Help them meet!
الحليب والبسكويتة صديقان. ساعدهما ليلتقيا!
Молоко и печенье дружат. Помоги им встретиться!
Ready to dunk? Find the glass!
هل أنت مستعد للتغميس؟ اعثر على الكوب!
Будем макать? Найди стакан!

ant-watermelon
Left, right! Ant is marching to the watermelon.
النملة تسير بهمّة إلى البطيخ!
Левой, правой! Муравей шагает к арбузу.
What a huge slice for a tiny ant!
يا لها من شريحة ضخمة لنملة صغيرة!
Какой огромный ломоть для крошки-муравья!
Who is coming to the picnic? It's Ant!
من القادم إلى النزهة؟ إنها النملة!
Кто спешит на пикник? Муравей!
Ant wants to count the watermelon seeds.
تريد النملة أن تعدّ بذور البطيخ.
Муравей хочет сосчитать арбузные семечки.

boy-pancakes
Wake up! There are pancakes for breakfast.
استيقظ! الفطائر جاهزة للفطور.
Просыпайся! На завтрак блины.
How tall is that pile of pancakes? Go and see!
كم فطيرة في الكومة؟ اذهب وعدّها!
Сколько блинов в стопке? Дойди и сосчитай!
The butter is melting. Run to the pancakes!
الزبدة تذوب. اركض إلى الفطائر!
Масло тает. Беги к блинам!
This boy could eat ten pancakes!
هذا الولد يستطيع أكل عشر فطائر!
Этот мальчик съест хоть десять блинов!

strawberry-cake
Something is missing from the cake. A strawberry!
شيء ينقص الكعكة. إنها الفراولة!
Торту чего-то не хватает. Клубнички!
Strawberry wants to sit right on top.
تريد حبة الفراولة أن تجلس فوق الكعكة.
Клубничка хочет сидеть на самой верхушке.
Carry the strawberry to the cake. No nibbling!
احمل الفراولة إلى الكعكة ولا تقضمها!
Неси клубнику к торту. Чур, не откусывать!
Tumble, little berry, into the cream!
تدحرجي يا فراولة إلى الكريمة!
Катись, ягодка, прямо в крем!

teapot-cup
It's time for tea! Where is the cup?
حان وقت الشاي! أين الفنجان؟
Пора пить чай! Где же чашка?
Get to the cup, and don't spill a drop!
صِل إلى الفنجان ولا تسكب قطرة!
Дойди до чашки и не пролей ни капли!
Would you like some more? Here comes the teapot!
هل تريد المزيد؟ ها هو الإبريق قادم!
Хотите ещё чаю? Чайник уже идёт!
Teapot has something warm for Cup.
عند الإبريق شيء دافئ للفنجان.
Чайник несёт чашке кое-что горячее.

farmer-tomato
The tomato is ripe at last, Farmer!
نضجت الطماطم أخيرًا يا مزارعة!
Помидор наконец созрел, фермер!
One more tomato, and the soup is done.
حبة طماطم أخرى ويجهز الحساء.
Ещё один помидор, и суп готов.
Boots on! Let's find the biggest tomato.
البس الجزمة! لنبحث عن أكبر حبة طماطم.
Надевай сапоги! Ищем самый большой помидор.
Will Farmer's tomato win a prize? Go and look!
هل تفوز طماطم المزارعة بجائزة؟ اذهب وانظر!
Получит ли помидор приз? Сходи посмотри!

apple-basket
Plop! An apple fell, and it needs a basket.
سقطت تفاحة، وهي تحتاج إلى سلة!
Бух! Упало яблоко, ему нужна корзинка.
Apple wants to come to the picnic too!
التفاحة تريد الذهاب إلى النزهة أيضًا!
Яблоко тоже хочет на пикник!
The basket is empty. Bring the apple!
السلة فارغة. أحضر التفاحة!
Корзинка пуста. Неси яблоко!
Get the apple to the basket without a bump.
أوصل التفاحة إلى السلة دون أن تصطدم.
Докати яблоко до корзинки и не побей бока.

mouse-doughnut
Shh! Mouse has seen a doughnut.
اهدأ! لقد رأى الفأر كعكة.
Тс-с! Мышка увидела пончик.
Mouse wants to peek through the doughnut.
يريد الفأر أن يطل من ثقب الكعكة.
Мышка хочет заглянуть в дырку пончика.
Mouse loves sprinkles. Show her the way!
الفأر يحب الحلوى. دلّه على الطريق!
Мышка любит посыпку. Покажи ей дорогу!
Scurry to the doughnut for a little nibble.
أسرع إلى الكعكة لتأخذ قضمة صغيرة.
Шмыгни к пончику и откуси кусочек.
"""

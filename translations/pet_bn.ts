<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="bn" sourcelanguage="en">
<context>
    <name>GameOver</name>
    <message>
        <source>Game over. Goodbye, %1.</source>
        <extracomment>%1 is the pet's name.</extracomment>
        <translation>খেলা শেষ। বিদায়, %1।</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>নতুন প্রাণী</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>Keep your pet alive</source>
        <translation>তোমার পোষা প্রাণীকে বাঁচিয়ে রাখো</translation>
    </message>
    <message>
        <source>Your pet is six numbers, called its stats. Time changes them, and so do your keys. Feed it before Hunger reaches 80, and let it nap before Sleep does. Nothing has an upper limit.</source>
        <translation>তোমার পোষা প্রাণী আসলে ছয়টি সংখ্যা, এগুলো তার মান। সময় এগুলো বদলায়, তোমার বোতামও বদলায়। খিদে ৮০ হওয়ার আগে খাওয়াও, আর ঘুম ৮০ হওয়ার আগে ঘুম পাড়াও। কোনো মানেরই ঊর্ধ্বসীমা নেই।</translation>
    </message>
    <message>
        <source>Every update, in this order</source>
        <translation>প্রতিটি হালনাগাদে, এই ক্রমে</translation>
    </message>
    <message>
        <source>Hunger and Sleep each rise by 1.</source>
        <translation>খিদে আর ঘুম দুটোই ১ করে বাড়ে।</translation>
    </message>
    <message>
        <source>If Hunger is 80 or more, Health falls by 1.</source>
        <translation>খিদে ৮০ বা তার বেশি হলে স্বাস্থ্য ১ কমে।</translation>
    </message>
    <message>
        <source>If Sleep is 80 or more, it becomes 0 and Hunger rises by 9 more.</source>
        <translation>ঘুম ৮০ বা তার বেশি হলে তা ০ হয়ে যায়, আর খিদে আরও ৯ বাড়ে।</translation>
    </message>
    <message>
        <source>If Health is 80 or more, Money rises by 1.</source>
        <translation>স্বাস্থ্য ৮০ বা তার বেশি হলে টাকা ১ বাড়ে।</translation>
    </message>
    <message>
        <source>If Health is 0, the game ends.</source>
        <translation>স্বাস্থ্য ০ হলে খেলা শেষ।</translation>
    </message>
    <message>
        <source>Five keys, which act at once</source>
        <translation>পাঁচটি বোতাম, যা সঙ্গে সঙ্গে কাজ করে</translation>
    </message>
    <message>
        <source>Food falls by 1 and Hunger by 9. It needs Food, and Hunger above 8.</source>
        <translation>খাবার ১ আর খিদে ৯ কমে। খাবার থাকতে হবে, আর খিদে ৮-এর বেশি হতে হবে।</translation>
    </message>
    <message>
        <source>Sleep becomes 0.</source>
        <translation>ঘুম ০ হয়ে যায়।</translation>
    </message>
    <message>
        <source>Potions fall by 1 and Health rises by 9. It needs a potion.</source>
        <translation>ওষুধ ১ কমে আর স্বাস্থ্য ৯ বাড়ে। একটি ওষুধ থাকতে হবে।</translation>
    </message>
    <message>
        <source>Money falls by 9 and Potions rise by 1. It needs Money above 8.</source>
        <translation>টাকা ৯ কমে আর ওষুধ ১ বাড়ে। টাকা ৮-এর বেশি থাকতে হবে।</translation>
    </message>
    <message>
        <source>Money falls by 9 and Food rises by 1. It needs Money above 8.</source>
        <translation>টাকা ৯ কমে আর খাবার ১ বাড়ে। টাকা ৮-এর বেশি থাকতে হবে।</translation>
    </message>
    <message>
        <source>It waits for you</source>
        <translation>সে তোমার জন্য অপেক্ষা করে</translation>
    </message>
    <message>
        <source>Your pet grows older only while you can see it. Space pauses, and N starts again with a new pet. It is saved as you play, so you can close Glassbox and come back another day.</source>
        <translation>তুমি যতক্ষণ দেখতে পাও, শুধু ততক্ষণই তোমার পোষা প্রাণীর বয়স বাড়ে। স্পেস চাপলে বিরতি, আর N চাপলে নতুন পোষা প্রাণী নিয়ে শুরু। খেলার সাথে সাথে সে সংরক্ষিত হয়, তাই Glassbox বন্ধ করে অন্য দিন ফিরে আসতে পারো।</translation>
    </message>
</context>
<context>
    <name>InsidePage</name>
    <message>
        <source>This is a recording of your caretaker, up to update %1. After that, or once you act yourself, it is off duty.</source>
        <translation>এটি তোমার পালকের রেকর্ড, হালনাগাদ %1 পর্যন্ত। তারপর, অথবা তুমি নিজে কিছু করলেই, তার ছুটি।</translation>
    </message>
    <message>
        <source>Starting stats</source>
        <translation>শুরুর মান</translation>
    </message>
</context>
<context>
    <name>LifeChart</name>
    <message>
        <source>Chart</source>
        <translation>লেখচিত্র</translation>
    </message>
    <message>
        <source>Needs</source>
        <extracomment>The chart of Health, Hunger and Sleep; and that of Food, Potions and Money.</extracomment>
        <translation>চাহিদা</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>মজুত</translation>
    </message>
    <message>
        <source>Chart of the stats over time</source>
        <translation>সময়ের সাথে মানগুলোর লেখচিত্র</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>হালনাগাদ %1</translation>
    </message>
</context>
<context>
    <name>LongestLives</name>
    <message>
        <source>Longest lives</source>
        <translation>দীর্ঘতম জীবন</translation>
    </message>
</context>
<context>
    <name>PetAlgorithm</name>
    <message>
        <source>The clock ticks, so an update begins.</source>
        <translation>ঘড়ি টিক করল, তাই একটি হালনাগাদ শুরু হলো।</translation>
    </message>
    <message>
        <source>Time makes the pet hungrier: Hunger is now %1.</source>
        <translation>সময়ের সাথে প্রাণীটির খিদে বাড়ে: খিদে এখন %1।</translation>
    </message>
    <message>
        <source>Time makes the pet sleepier: Sleep is now %1.</source>
        <translation>সময়ের সাথে প্রাণীটির ঘুম পায়: ঘুম এখন %1।</translation>
    </message>
    <message>
        <source>Starving hurts: Health is now %1.</source>
        <translation>না খেয়ে থাকলে ক্ষতি হয়: স্বাস্থ্য এখন %1।</translation>
    </message>
    <message>
        <source>It falls asleep where it stands, so Sleep is back to 0.</source>
        <translation>সে দাঁড়িয়েই ঘুমিয়ে পড়ে, তাই ঘুম আবার ০।</translation>
    </message>
    <message>
        <source>It wakes up much hungrier: Hunger is now %1.</source>
        <translation>সে অনেক বেশি খিদে নিয়ে জেগে ওঠে: খিদে এখন %1।</translation>
    </message>
    <message>
        <source>It earns a coin: Money is now %1.</source>
        <translation>সে এক টাকা আয় করে: টাকা এখন %1।</translation>
    </message>
    <message>
        <source>The game ends. No line will run again.</source>
        <translation>খেলা শেষ। আর কোনো লাইন চলবে না।</translation>
    </message>
    <message>
        <source>The F key asks the pet to eat.</source>
        <translation>F বোতাম প্রাণীটিকে খেতে বলে।</translation>
    </message>
    <message>
        <source>A meal leaves the basket: Food is now %1.</source>
        <translation>ঝুড়ি থেকে একটি খাবার নেওয়া হলো: খাবার এখন %1।</translation>
    </message>
    <message>
        <source>The pet eats it: Hunger is now %1.</source>
        <translation>প্রাণীটি তা খেল: খিদে এখন %1।</translation>
    </message>
    <message>
        <source>The S key asks the pet to nap.</source>
        <translation>S বোতাম প্রাণীটিকে ঘুমাতে বলে।</translation>
    </message>
    <message>
        <source>The P key asks the pet to drink a potion.</source>
        <translation>P বোতাম প্রাণীটিকে ওষুধ খেতে বলে।</translation>
    </message>
    <message>
        <source>A potion leaves the shelf: Potions is now %1.</source>
        <translation>তাক থেকে একটি ওষুধ নেওয়া হলো: ওষুধ এখন %1।</translation>
    </message>
    <message>
        <source>The pet drinks it: Health is now %1.</source>
        <translation>প্রাণীটি তা খেল: স্বাস্থ্য এখন %1।</translation>
    </message>
    <message>
        <source>The B key asks the shop for a potion.</source>
        <translation>B বোতাম দোকানে ওষুধ চায়।</translation>
    </message>
    <message>
        <source>The T key asks the shop for food.</source>
        <translation>T বোতাম দোকানে খাবার চায়।</translation>
    </message>
    <message>
        <source>You pay: Money is now %1.</source>
        <translation>তুমি দাম দিলে: টাকা এখন %1।</translation>
    </message>
    <message>
        <source>The potion goes on the shelf: Potions is now %1.</source>
        <translation>ওষুধটি তাকে রাখা হলো: ওষুধ এখন %1।</translation>
    </message>
    <message>
        <source>The meal goes in the basket: Food is now %1.</source>
        <translation>খাবারটি ঝুড়িতে রাখা হলো: খাবার এখন %1।</translation>
    </message>
    <message>
        <source>Hunger is 80 or more: the pet is starving.</source>
        <translation>খিদে ৮০ বা তার বেশি: প্রাণীটি খিদেয় কাতর।</translation>
    </message>
    <message>
        <source>Hunger is below 80, so Health is safe.</source>
        <translation>খিদে ৮০-র নিচে, তাই স্বাস্থ্য নিরাপদ।</translation>
    </message>
    <message>
        <source>Sleep is 80 or more: the pet cannot stay awake.</source>
        <translation>ঘুম ৮০ বা তার বেশি: প্রাণীটি আর জেগে থাকতে পারছে না।</translation>
    </message>
    <message>
        <source>Sleep is below 80, so the pet stays awake.</source>
        <translation>ঘুম ৮০-র নিচে, তাই প্রাণীটি জেগে থাকে।</translation>
    </message>
    <message>
        <source>Health is 80 or more: the pet is well enough to earn.</source>
        <translation>স্বাস্থ্য ৮০ বা তার বেশি: প্রাণীটি আয় করার মতো সুস্থ।</translation>
    </message>
    <message>
        <source>Health is below 80, so the pet earns nothing.</source>
        <translation>স্বাস্থ্য ৮০-র নিচে, তাই প্রাণীটি কিছু আয় করে না।</translation>
    </message>
    <message>
        <source>Health is 0: the pet has died.</source>
        <translation>স্বাস্থ্য ০: প্রাণীটি মারা গেছে।</translation>
    </message>
    <message>
        <source>Health is not 0, so the pet lives on.</source>
        <translation>স্বাস্থ্য ০ নয়, তাই প্রাণীটি বেঁচে থাকে।</translation>
    </message>
    <message>
        <source>The pet is hungry enough, and there is food.</source>
        <translation>প্রাণীটির যথেষ্ট খিদে আছে, খাবারও আছে।</translation>
    </message>
    <message>
        <source>There is a potion to drink.</source>
        <translation>খাওয়ার মতো ওষুধ আছে।</translation>
    </message>
    <message>
        <source>There is enough Money.</source>
        <translation>যথেষ্ট টাকা আছে।</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>হালনাগাদ %1</translation>
    </message>
    <message>
        <source>Run the updates, or press one of the pet's keys. Your own pet is not touched.</source>
        <translation>হালনাগাদ চালাও, অথবা প্রাণীটির একটি বোতাম চাপো। তোমার নিজের পোষা প্রাণীর কিছু হবে না।</translation>
    </message>
    <message>
        <source>Go back in time and act differently, or start from other stats.</source>
        <translation>পেছনে গিয়ে অন্য কিছু করো, অথবা অন্য মান থেকে শুরু করো।</translation>
    </message>
</context>
<context>
    <name>PetChallenges</name>
    <message>
        <source>health hunger sleep food potions money feed nap use_potion buy_potion buy_food</source>
        <extracomment>Names in code, between spaces. Each must be one that PetVocabulary.cpp accepts.</extracomment>
        <translation>স্বাস্থ্য খিদে ঘুম খাবার ওষুধ টাকা খাওয়াও ঘুম_পাড়াও ওষুধ_দাও ওষুধ_কেনো খাবার_কেনো</translation>
    </message>
    <message>
        <source>Dinner time</source>
        <translation>খাওয়ার সময়</translation>
    </message>
    <message>
        <source>A caretaker is a program that runs after every update. Fill the blank with a number, so that the pet lives for ever.</source>
        <translation>পালক হলো একটি প্রোগ্রাম, যা প্রতিটি হালনাগাদের পর চলে। শূন্যস্থানে এমন একটি সংখ্যা বসাও, যাতে প্রাণীটি চিরকাল বাঁচে।</translation>
    </message>
    <message>
        <source>nap
if food == 0 then buy_food
if hunger &gt;= ___ then feed</source>
        <extracomment>Code. Keep the blank, and use the names that the palette shows.</extracomment>
        <translation>ঘুম_পাড়াও
যদি খাবার == ০ তাহলে খাবার_কেনো
যদি খিদে &gt;= ___ তাহলে খাওয়াও</translation>
    </message>
    <message>
        <source>Health falls in every update in which Hunger is 80 or more.</source>
        <translation>যে হালনাগাদে খিদে ৮০ বা তার বেশি, তাতেই স্বাস্থ্য কমে।</translation>
    </message>
    <message>
        <source>The caretaker runs after the update, so at 80 it is already too late.</source>
        <translation>পালক চলে হালনাগাদের পরে, তাই ৮০-তে দেরি হয়ে যায়।</translation>
    </message>
    <message>
        <source>Try 70.</source>
        <translation>৭০ দিয়ে দেখো।</translation>
    </message>
    <message>
        <source>Your own caretaker</source>
        <translation>তোমার নিজের পালক</translation>
    </message>
    <message>
        <source>Write a caretaker from nothing. The pet lives for ever if its six stats come back to values that they had before.</source>
        <translation>একদম শুরু থেকে একটি পালক লেখো। ছয়টি মানই যদি আগের কোনো অবস্থায় ফিরে আসে, তাহলে প্রাণীটি চিরকাল বাঁচে।</translation>
    </message>
    <message>
        <source>The pet needs three things: sleep, meals, and more food when the basket is empty.</source>
        <translation>প্রাণীটির তিনটি জিনিস লাগে: ঘুম, খাওয়া, আর ঝুড়ি খালি হলে নতুন খাবার।</translation>
    </message>
    <message>
        <source>If it falls asleep by itself, it wakes up hungrier than its Money can pay for.</source>
        <translation>নিজে নিজে ঘুমিয়ে পড়লে সে এত খিদে নিয়ে জাগে যে তার টাকায় কুলায় না।</translation>
    </message>
    <message>
        <source>A refused action does no harm. Try nap, buy_food and feed, each on its own line.</source>
        <translation>কোনো কাজ করা না গেলেও ক্ষতি নেই। ঘুম_পাড়াও, খাবার_কেনো আর খাওয়াও আলাদা আলাদা লাইনে লিখে দেখো।</translation>
    </message>
    <message>
        <source>Get well soon</source>
        <translation>সেরে ওঠো</translation>
    </message>
    <message>
        <source>This pet starts with Health 40. Make it live for ever.</source>
        <translation>এই প্রাণীটি শুরু করে স্বাস্থ্য ৪০ নিয়ে। তাকে চিরকাল বাঁচিয়ে রাখো।</translation>
    </message>
    <message>
        <source>nap
buy_food
feed</source>
        <extracomment>Code. Use the names that the palette shows.</extracomment>
        <translation>ঘুম_পাড়াও
খাবার_কেনো
খাওয়াও</translation>
    </message>
    <message>
        <source>Check the answer as it is, and look at Money in the chart of supplies.</source>
        <translation>উত্তরটি যেমন আছে তেমনই যাচাই করো, তারপর মজুতের লেখচিত্রে টাকা দেখো।</translation>
    </message>
    <message>
        <source>The pet earns Money only while Health is 80 or more. Do not spend it all on food first.</source>
        <translation>স্বাস্থ্য ৮০ বা তার বেশি থাকলেই শুধু প্রাণীটি টাকা আয় করে। আগেই সব টাকা খাবারে খরচ কোরো না।</translation>
    </message>
    <message>
        <source>Begin with: if health &lt; 80 { buy_potion; use_potion }. Buy food only when there is none.</source>
        <translation>এভাবে শুরু করো: যদি স্বাস্থ্য &lt; ৮০ { ওষুধ_কেনো; ওষুধ_দাও }। খাবার ফুরোলে তবেই খাবার কেনো।</translation>
    </message>
    <message>
        <source>Potions only</source>
        <translation>শুধু ওষুধ</translation>
    </message>
    <message>
        <source>Feeding is not allowed. Keep the pet alive for a million updates.</source>
        <translation>খাওয়ানো যাবে না। দশ লাখ হালনাগাদ পর্যন্ত প্রাণীটিকে বাঁচিয়ে রাখো।</translation>
    </message>
    <message>
        <source>However high Hunger is, it costs only 1 Health in each update.</source>
        <translation>খিদে যত বেশিই হোক, প্রতি হালনাগাদে স্বাস্থ্য মাত্র ১ কমে।</translation>
    </message>
    <message>
        <source>In 9 updates a healthy pet earns 9 Money. What does that buy?</source>
        <translation>সুস্থ প্রাণী ৯ হালনাগাদে ৯ টাকা আয় করে। তা দিয়ে কী কেনা যায়?</translation>
    </message>
    <message>
        <source>Use buy_potion and use_potion before Health falls below 80.</source>
        <translation>স্বাস্থ্য ৮০-র নিচে নামার আগেই ওষুধ_কেনো আর ওষুধ_দাও ব্যবহার করো।</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>ঠিক সময়ে</translation>
    </message>
    <message>
        <source>This pet starts with Health 2, Hunger 110 and only 81 Money. Make it live for ever.</source>
        <translation>এই প্রাণীটি শুরু করে স্বাস্থ্য ২, খিদে ১১০ আর মাত্র ৮১ টাকা নিয়ে। তাকে চিরকাল বাঁচিয়ে রাখো।</translation>
    </message>
    <message>
        <source>The Money buys just enough potions, so stop the starving at once. An action may be written many times.</source>
        <translation>যে টাকা আছে তাতে কোনোমতে ওষুধ কেনা যায়, তাই এখনই খিদে কমাও। একই কাজ অনেকবার লেখা যায়।</translation>
    </message>
    <message>
        <source>After the first update Hunger is 111. How many meals bring it below 79?</source>
        <translation>প্রথম হালনাগাদের পর খিদে ১১১। কতবার খাওয়ালে তা ৭৯-র নিচে নামবে?</translation>
    </message>
    <message>
        <source>When Hunger is 79 or more, feed four times. Then nap, heal the pet up to Health 80, and buy food only when there is none.</source>
        <translation>খিদে ৭৯ বা তার বেশি হলে চারবার খাওয়াও। তারপর ঘুম পাড়াও, স্বাস্থ্য ৮০ পর্যন্ত সারিয়ে তোলো, আর খাবার ফুরোলে তবেই খাবার কেনো।</translation>
    </message>
    <message>
        <source>The last coins</source>
        <translation>শেষ সম্বল</translation>
    </message>
    <message>
        <source>Health 53, Hunger 69, no food and 27 Money. There is not a coin or an update to spare. Make the pet live for ever.</source>
        <translation>স্বাস্থ্য ৫৩, খিদে ৬৯, খাবার নেই, আর আছে ২৭ টাকা। একটি টাকা বা একটি হালনাগাদও নষ্ট করা যাবে না। প্রাণীটিকে চিরকাল বাঁচিয়ে রাখো।</translation>
    </message>
    <message>
        <source>Hunger reaches 79 at update 10. By then you need 9 Money for a meal.</source>
        <translation>১০ নম্বর হালনাগাদে খিদে ৭৯ হয়। ততক্ষণে খাবারের জন্য ৯ টাকা চাই।</translation>
    </message>
    <message>
        <source>So the pet must earn in every update from the second. Its Health must be 80 by then.</source>
        <translation>তাই দ্বিতীয় হালনাগাদ থেকে প্রতিবারই প্রাণীটিকে আয় করতে হবে। তার আগেই স্বাস্থ্য ৮০ হওয়া চাই।</translation>
    </message>
    <message>
        <source>Buy and use three potions in the first turn. After that nap, and buy food and feed as soon as you can.</source>
        <translation>প্রথম পালাতেই তিনটি ওষুধ কিনে খাইয়ে দাও। তারপর ঘুম পাড়াও, আর যত তাড়াতাড়ি পারো খাবার কিনে খাওয়াও।</translation>
    </message>
</context>
<context>
    <name>PetCommands</name>
    <message>
        <source>A full stop is an update, and f s p b t are keys.</source>
        <translation>একটি বিন্দু (.) মানে একটি হালনাগাদ, আর f s p b t হলো বোতাম।</translation>
    </message>
    <message>
        <source>Print the six stats after some moves.</source>
        <translation>কয়েকটি চালের পর ছয়টি মান দেখাও।</translation>
    </message>
    <message>
        <source>Judge a caretaker: does its pet die, or live for ever?</source>
        <translation>একটি পালক যাচাই করো: তার প্রাণী কি মারা যায়, নাকি চিরকাল বাঁচে?</translation>
    </message>
</context>
<context>
    <name>PetGame</name>
    <message>
        <source>Virtual Pet</source>
        <translation>পোষা প্রাণী</translation>
    </message>
    <message>
        <source>Variables and events</source>
        <translation>চলক ও ঘটনা</translation>
    </message>
    <message>
        <source>Six numbers and five keys keep a small creature alive.</source>
        <translation>ছয়টি সংখ্যা আর পাঁচটি বোতাম দিয়ে ছোট্ট প্রাণীটিকে বাঁচিয়ে রাখো।</translation>
    </message>
    <message>
        <source>The pet's rules come from a code-golf challenge for a virtual pet.</source>
        <translation>পোষা প্রাণীর নিয়মগুলো ভার্চুয়াল পোষা প্রাণী নিয়ে একটি কোড-গলফ চ্যালেঞ্জ থেকে নেওয়া।</translation>
    </message>
    <message>
        <source>Milliseconds between the pet's updates, from 500 to 1000.</source>
        <translation>পোষা প্রাণীর দুই হালনাগাদের মাঝে কত মিলিসেকেন্ড, ৫০০ থেকে ১০০০।</translation>
    </message>
    <message>
        <source>The original pet: no save and no pause. It prints its stats, and exits when it dies.</source>
        <translation>মূল পোষা প্রাণী: সংরক্ষণ নেই, বিরতি নেই। মানগুলো ছাপা হয়, আর মারা গেলে প্রোগ্রাম বন্ধ হয়।</translation>
    </message>
</context>
<context>
    <name>PetListing</name>
    <message>
        <source>move</source>
        <extracomment>A variable in pseudocode, so one word: a key, or the full stop that stands for an update.</extracomment>
        <translation>চাল</translation>
    </message>
</context>
<context>
    <name>PetOptions</name>
    <message>
        <source>Begin an unsaved pet from these stats, such as health=3,hunger=90.</source>
        <translation>এই মানগুলো দিয়ে একটি পোষা প্রাণী শুরু করো, যা সংরক্ষিত হবে না; যেমন health=3,hunger=90।</translation>
    </message>
    <message>
        <source>“%1” is not a stat with its value, such as hunger=90.</source>
        <translation>“%1” কোনো নাম ও তার মান নয়, যেমন hunger=90।</translation>
    </message>
    <message>
        <source>“%1” is given more than once.</source>
        <translation>“%1” একাধিকবার দেওয়া হয়েছে।</translation>
    </message>
    <message>
        <source>Character %1 is “%2”, which is not a move. The moves are: . f s p b t</source>
        <translation>%1 নম্বর অক্ষরটি “%2”, যা কোনো চাল নয়। চালগুলো হলো: . f s p b t</translation>
    </message>
</context>
<context>
    <name>PetQuestion</name>
    <message>
        <source>What is your pet called?</source>
        <translation>তোমার পোষা প্রাণীর নাম কী?</translation>
    </message>
    <message>
        <source>Start again with a new pet? %1 will not come back.</source>
        <extracomment>%1 is the pet's name.</extracomment>
        <translation>নতুন পোষা প্রাণী নিয়ে আবার শুরু করবে? %1 আর ফিরে আসবে না।</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>Keep this name</source>
        <translation>এই নাম রাখো</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>নতুন প্রাণী</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>বাতিল</translation>
    </message>
</context>
<context>
    <name>PetWording</name>
    <message>
        <source>Health</source>
        <translation>স্বাস্থ্য</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>খিদে</translation>
    </message>
    <message>
        <source>Sleep</source>
        <extracomment>How sleepy the pet is.</extracomment>
        <translation>ঘুম</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>খাবার</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>ওষুধ</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>টাকা</translation>
    </message>
    <message>
        <source>Update</source>
        <extracomment>One tick of the game's clock.</extracomment>
        <translation>হালনাগাদ</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>খাওয়াও</translation>
    </message>
    <message>
        <source>Nap</source>
        <translation>ঘুম পাড়াও</translation>
    </message>
    <message>
        <source>Use a potion</source>
        <translation>ওষুধ দাও</translation>
    </message>
    <message>
        <source>Buy a potion</source>
        <translation>ওষুধ কেনো</translation>
    </message>
    <message>
        <source>Buy food</source>
        <translation>খাবার কেনো</translation>
    </message>
    <message>
        <source>Pip</source>
        <extracomment>The name of a pet that the player has not named.</extracomment>
        <translation>পিপ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln updates</source>
        <translation>
            <numerusform>%Ln হালনাগাদ</numerusform>
            <numerusform>%Ln হালনাগাদ</numerusform>
        </translation>
    </message>
    <message>
        <source>Your pet is content.</source>
        <translation>তোমার পোষা প্রাণী খুশি আছে।</translation>
    </message>
    <message>
        <source>Your pet is hungry. Feed it before Hunger reaches 80.</source>
        <translation>তোমার পোষা প্রাণীর খিদে পেয়েছে। খিদে ৮০ হওয়ার আগে খাওয়াও।</translation>
    </message>
    <message>
        <source>Your pet is starving! It loses Health until Hunger is below 80.</source>
        <translation>তোমার পোষা প্রাণী খিদেয় কাতর! খিদে ৮০-র নিচে না নামা পর্যন্ত স্বাস্থ্য কমবে।</translation>
    </message>
    <message>
        <source>Your pet is drowsy. Let it nap before Sleep reaches 80.</source>
        <translation>তোমার পোষা প্রাণীর ঘুম পেয়েছে। ঘুম ৮০ হওয়ার আগে ঘুম পাড়াও।</translation>
    </message>
    <message>
        <source>Your pet is ill. Keep Hunger below 80, and heal it with potions.</source>
        <translation>তোমার পোষা প্রাণী অসুস্থ। খিদে ৮০-র নিচে রাখো, আর ওষুধ দিয়ে সারিয়ে তোলো।</translation>
    </message>
    <message>
        <source>Your pet has died.</source>
        <translation>তোমার পোষা প্রাণী মারা গেছে।</translation>
    </message>
    <message>
        <source>Yum! Hunger falls by 9.</source>
        <translation>দারুণ স্বাদ! খিদে ৯ কমল।</translation>
    </message>
    <message>
        <source>A good nap. Sleep is back to 0.</source>
        <translation>ভালো ঘুম হলো। ঘুম আবার ০।</translation>
    </message>
    <message>
        <source>Gulp! Health rises by 9.</source>
        <translation>ঢক ঢক! স্বাস্থ্য ৯ বাড়ল।</translation>
    </message>
    <message>
        <source>You bought a potion for 9 Money.</source>
        <translation>তুমি ৯ টাকায় একটি ওষুধ কিনলে।</translation>
    </message>
    <message>
        <source>You bought food for 9 Money.</source>
        <translation>তুমি ৯ টাকায় খাবার কিনলে।</translation>
    </message>
    <message>
        <source>Not hungry yet: Hunger must be more than 8.</source>
        <translation>এখনো খিদে পায়নি: খিদে ৮-এর বেশি হতে হবে।</translation>
    </message>
    <message>
        <source>There is no food. Buy some with T.</source>
        <translation>খাবার নেই। T চেপে কেনো।</translation>
    </message>
    <message>
        <source>There is no food, and Hunger must be more than 8.</source>
        <translation>খাবার নেই, আর খিদে ৮-এর বেশি হতে হবে।</translation>
    </message>
    <message>
        <source>There is no potion. Buy one with B.</source>
        <translation>ওষুধ নেই। B চেপে কেনো।</translation>
    </message>
    <message>
        <source>Not enough Money: it costs 9.</source>
        <translation>যথেষ্ট টাকা নেই: দাম ৯ টাকা।</translation>
    </message>
    <message numerus="yes">
        <source>Hunger was 80 or more for the last %Ln updates, and Health fell to 0.</source>
        <translation>
            <numerusform>শেষ %Ln হালনাগাদে খিদে ছিল ৮০ বা তার বেশি, তাই স্বাস্থ্য ০ হয়ে গেছে।</numerusform>
            <numerusform>শেষ %Ln হালনাগাদে খিদে ছিল ৮০ বা তার বেশি, তাই স্বাস্থ্য ০ হয়ে গেছে।</numerusform>
        </translation>
    </message>
    <message>
        <source>There was still food in the basket.</source>
        <translation>ঝুড়িতে তখনো খাবার ছিল।</translation>
    </message>
    <message>
        <source>There was still a potion on the shelf.</source>
        <translation>তাকে তখনো ওষুধ ছিল।</translation>
    </message>
    <message>
        <source>The food had run out, but there was Money to buy more.</source>
        <translation>খাবার ফুরিয়ে গিয়েছিল, তবে কেনার মতো টাকা ছিল।</translation>
    </message>
    <message>
        <source>The food had run out, and there was too little Money to buy more.</source>
        <translation>খাবার ফুরিয়ে গিয়েছিল, আর কেনার মতো টাকাও ছিল না।</translation>
    </message>
    <message>
        <source>The pet dies at update %1.</source>
        <translation>প্রাণীটি %1 নম্বর হালনাগাদে মারা যায়।</translation>
    </message>
    <message>
        <source>The pet lives for ever: update %1 repeats update %2, a period of %3.</source>
        <translation>প্রাণীটি চিরকাল বাঁচে: হালনাগাদ %1 হুবহু হালনাগাদ %2-এর মতো, চক্রের দৈর্ঘ্য %3।</translation>
    </message>
    <message numerus="yes">
        <source>The pet is alive after %Ln updates. Its stats never repeated, so there is no proof that it lives for ever.</source>
        <translation>
            <numerusform>%Ln হালনাগাদের পরেও প্রাণীটি বেঁচে আছে। তার মানগুলো একবারও ফিরে আসেনি, তাই সে চিরকাল বাঁচবে এমন প্রমাণ নেই।</numerusform>
            <numerusform>%Ln হালনাগাদের পরেও প্রাণীটি বেঁচে আছে। তার মানগুলো একবারও ফিরে আসেনি, তাই সে চিরকাল বাঁচবে এমন প্রমাণ নেই।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Age: %1</source>
        <extracomment>%1 is a number of updates, such as "12 updates".</extracomment>
        <translation>বয়স: %1</translation>
    </message>
    <message>
        <source>Age: %1 (not saved)</source>
        <translation>বয়স: %1 (সংরক্ষিত নয়)</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>নাম বদলাও</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>বিরতি</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>চালাও</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>শুরু</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>স্পেস</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>নতুন প্রাণী</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Time between updates: %1 milliseconds</source>
        <translation>দুই হালনাগাদের মাঝের সময়: %1 মিলিসেকেন্ড</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>New pet</source>
        <translation>নতুন প্রাণী</translation>
    </message>
    <message>
        <source>Like mine</source>
        <extracomment>Copies the stats of the pet on the Play page.</extracomment>
        <translation>আমারটির মতো</translation>
    </message>
    <message>
        <source>In trouble</source>
        <extracomment>Stats at which the pet is about to starve.</extracomment>
        <translation>বিপদে</translation>
    </message>
</context>
<context>
    <name>glassbox::pet::PetModel</name>
    <message>
        <source>Your pet is waiting for you. Press a key or click to begin.</source>
        <translation>তোমার পোষা প্রাণী অপেক্ষা করছে। শুরু করতে একটি বোতাম চাপো বা ক্লিক করো।</translation>
    </message>
    <message>
        <source>Paused. Time stands still until you go on.</source>
        <translation>বিরতি। তুমি আবার চালু না করা পর্যন্ত সময় থেমে থাকবে।</translation>
    </message>
</context>
<context>
    <name>glassbox::pet::PetWrite</name>
    <message>
        <source>This challenge does not allow this action: %1.</source>
        <translation>এই চ্যালেঞ্জে এই কাজটি করা যাবে না: %1।</translation>
    </message>
    <message>
        <source>The pet after update %1</source>
        <translation>হালনাগাদ %1-এর পর প্রাণীটি</translation>
    </message>
    <message>
        <source>The pet starts like this</source>
        <translation>প্রাণীটি এভাবে শুরু করে</translation>
    </message>
    <message>
        <source>Look inside where it went wrong</source>
        <translation>যেখানে ভুল হলো, তার ভেতরে দেখো</translation>
    </message>
    <message>
        <source>Look inside where the loop begins</source>
        <translation>যেখানে চক্র শুরু, তার ভেতরে দেখো</translation>
    </message>
    <message>
        <source>Look inside the last update</source>
        <translation>শেষ হালনাগাদের ভেতরে দেখো</translation>
    </message>
</context>
</TS>

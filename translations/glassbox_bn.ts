<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="bn" sourcelanguage="en">
<context>
    <name>Actors</name>
    <message>
        <source>Lumi the octopus, who keeps the secret</source>
        <translation>অক্টোপাস লুমি, যে গোপন সংখ্যাটি পাহারা দেয়</translation>
    </message>
    <message>
        <source>Secret: %1</source>
        <translation>গোপন সংখ্যা: %1</translation>
    </message>
    <message>
        <source>Too low!</source>
        <translation>বেশি ছোট!</translation>
    </message>
    <message>
        <source>Too high!</source>
        <translation>বেশি বড়!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>তুমি জিতেছ!</translation>
    </message>
    <message>
        <source>Here it is!</source>
        <translation>এই যে সংখ্যাটি!</translation>
    </message>
    <message>
        <source>That cannot be!</source>
        <translation>এটা হতেই পারে না!</translation>
    </message>
</context>
<context>
    <name>AllRulesJudge</name>
    <message>
        <source>In this case (%1) your function for “%2” should give false, but it gives true.</source>
        <translation>এই ক্ষেত্রে (%1) “%2”-এর জন্য তোমার ফাংশনের মিথ্যা দেওয়ার কথা, কিন্তু এটি সত্য দেয়।</translation>
    </message>
    <message>
        <source>In this case (%1) your function for “%2” should give true, but it gives false.</source>
        <translation>এই ক্ষেত্রে (%1) “%2”-এর জন্য তোমার ফাংশনের সত্য দেওয়ার কথা, কিন্তু এটি মিথ্যা দেয়।</translation>
    </message>
</context>
<context>
    <name>AnnalynAlgorithm</name>
    <message>
        <source>%1: the rule is given the facts of the camp.</source>
        <extracomment>%1 is the name of an action.</extracomment>
        <translation>%1: নিয়মটিকে শিবিরের তথ্যগুলো দেওয়া হলো।</translation>
    </message>
    <message>
        <source>So this part is true.</source>
        <translation>তাই এই অংশটি সত্য।</translation>
    </message>
    <message>
        <source>So this part is false.</source>
        <translation>তাই এই অংশটি মিথ্যা।</translation>
    </message>
    <message>
        <source>That makes the whole rule true, so the rest is skipped.</source>
        <translation>এতেই পুরো নিয়মটি সত্য, তাই বাকিটা বাদ যায়।</translation>
    </message>
    <message>
        <source>That makes the whole rule true.</source>
        <translation>এতে পুরো নিয়মটি সত্য হলো।</translation>
    </message>
    <message>
        <source>That makes the whole rule false, so the rest is skipped.</source>
        <translation>এতেই পুরো নিয়মটি মিথ্যা, তাই বাকিটা বাদ যায়।</translation>
    </message>
    <message>
        <source>That makes the whole rule false.</source>
        <translation>এতে পুরো নিয়মটি মিথ্যা হলো।</translation>
    </message>
    <message>
        <source>That makes this bracket false, so the rest of it is skipped.</source>
        <translation>এতেই এই বন্ধনী মিথ্যা, তাই এর বাকিটা বাদ যায়।</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <extracomment>The name of an action, and a row of its truth table.</extracomment>
        <translation>%1, সারি %2</translation>
    </message>
    <message>
        <source>Switch a fact or pick a row. Run goes down the truth table.</source>
        <translation>একটি তথ্য বদলাও বা একটি সারি বেছে নাও। চালালে সত্যক সারণির সারিগুলো একে একে চলে।</translation>
    </message>
    <message>
        <source>The knight is awake.</source>
        <translation>নাইট জেগে আছে।</translation>
    </message>
    <message>
        <source>The knight is asleep.</source>
        <translation>নাইট ঘুমিয়ে আছে।</translation>
    </message>
    <message>
        <source>The archer is awake.</source>
        <translation>তিরন্দাজ জেগে আছে।</translation>
    </message>
    <message>
        <source>The archer is asleep.</source>
        <translation>তিরন্দাজ ঘুমিয়ে আছে।</translation>
    </message>
    <message>
        <source>The prisoner is awake.</source>
        <translation>বন্দি জেগে আছে।</translation>
    </message>
    <message>
        <source>The prisoner is asleep.</source>
        <translation>বন্দি ঘুমিয়ে আছে।</translation>
    </message>
    <message>
        <source>The dog is here.</source>
        <translation>কুকুর সঙ্গে আছে।</translation>
    </message>
    <message>
        <source>The dog is away.</source>
        <translation>কুকুর সঙ্গে নেই।</translation>
    </message>
    <message>
        <source>True means awake; for the dog, it means here.</source>
        <translation>সত্য মানে জেগে; কুকুরের বেলায় মানে সঙ্গে আছে।</translation>
    </message>
</context>
<context>
    <name>AnnalynCommands</name>
    <message>
        <source>Print JSON, which is never translated.</source>
        <translation>JSON দেখাও, যা কখনো অনুবাদ হয় না।</translation>
    </message>
    <message>
        <source>Print the four rules on all 16 rows of the facts, as CSV.</source>
        <translation>তথ্যের ১৬টি সারির সবগুলোতে চারটি নিয়মের ফল CSV হিসেবে দেখাও।</translation>
    </message>
    <message>
        <source>Print the night of a seed, and a best plan.</source>
        <translation>একটি খেলার কোডের রাত আর তার সেরা পরিকল্পনা দেখাও।</translation>
    </message>
    <message>
        <source>The seed of the night.</source>
        <translation>রাতটির খেলার কোড।</translation>
    </message>
    <message>
        <source>Compare your own answer with a rule, on all 16 rows.</source>
        <translation>১৬টি সারিতেই তোমার উত্তর একটি নিয়মের সঙ্গে মিলিয়ে দেখো।</translation>
    </message>
    <message>
        <source>A best plan (par %1):</source>
        <translation>একটি সেরা পরিকল্পনা (লক্ষ্য %1):</translation>
    </message>
</context>
<context>
    <name>AnnalynGame</name>
    <message>
        <source>Annalyn&apos;s Infiltration</source>
        <translation>অ্যানালিনের গোপন অভিযান</translation>
    </message>
    <message>
        <source>And, or, not</source>
        <extracomment>What the game teaches: the three words of logic.</extracomment>
        <translation>এবং, অথবা, নয়</translation>
    </message>
    <message>
        <source>See who is awake, pick your moment and free your friend.</source>
        <translation>দেখো কে জেগে আছে, ঠিক সময়টা বেছে নাও আর বন্ধুকে মুক্ত করো।</translation>
    </message>
    <message>
        <source>The story and its four rules come from Exercism&apos;s exercise of that name (MIT licence).</source>
        <translation>গল্প আর তার চারটি নিয়ম Exercism-এর একই নামের অনুশীলন থেকে নেওয়া (MIT লাইসেন্স)।</translation>
    </message>
</context>
<context>
    <name>AnnalynTaskJudge</name>
    <message>
        <source>The operators can be %1, or %2 with one or both of %3 and %4.</source>
        <translation>অপারেটর হতে পারে %1, অথবা %2-এর সঙ্গে %3 ও %4-এর একটি বা দুটিই।</translation>
    </message>
</context>
<context>
    <name>AnnalynTrialRecording</name>
    <message>
        <source>%1, row %2</source>
        <extracomment>The name of an action, and a row of its truth table.</extracomment>
        <translation>%1, সারি %2</translation>
    </message>
    <message>
        <source>Switch a fact or pick a row. Run goes down the truth table.</source>
        <translation>একটি তথ্য বদলাও বা একটি সারি বেছে নাও। চালালে সত্যক সারণির সারিগুলো একে একে চলে।</translation>
    </message>
</context>
<context>
    <name>AnswerActions</name>
    <message>
        <source>Run mine</source>
        <extracomment>Runs the learner&apos;s own answer in the game.</extracomment>
        <translation>চালাও</translation>
    </message>
    <message>
        <source>Step mine</source>
        <extracomment>Goes through the learner&apos;s own answer, line by line.</extracomment>
        <translation>ধাপে ধাপে</translation>
    </message>
</context>
<context>
    <name>AnswerArgument</name>
    <message>
        <source>Read the answer from this file; - is standard input.</source>
        <translation>এই ফাইল থেকে উত্তর পড়ো; - মানে স্ট্যান্ডার্ড ইনপুট।</translation>
    </message>
    <message>
        <source>Print the verdict as JSON.</source>
        <translation>ফলাফল JSON হিসেবে দেখাও।</translation>
    </message>
    <message>
        <source>Read the answer in this notation.</source>
        <translation>উত্তরটি এই লেখার রীতিতে পড়ো।</translation>
    </message>
    <message>
        <source>The text of the answer, in quotes.</source>
        <translation>উত্তরের লেখা, উদ্ধৃতিচিহ্নের ভেতরে।</translation>
    </message>
    <message>
        <source>Give either ANSWER or --file, not both.</source>
        <translation>ANSWER অথবা --file দাও, দুটো একসঙ্গে নয়।</translation>
    </message>
    <message>
        <source>The answer is missing. Give ANSWER or --file PATH.</source>
        <translation>উত্তর দেওয়া হয়নি। ANSWER অথবা --file PATH দাও।</translation>
    </message>
</context>
<context>
    <name>AnswerBar</name>
    <message>
        <source>One less</source>
        <translation>এক কম</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>এক বেশি</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>যাচাই করো</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>দেখিয়ে দাও</translation>
    </message>
</context>
<context>
    <name>AnswerEditor</name>
    <message>
        <source>Your answer</source>
        <translation>তোমার উত্তর</translation>
    </message>
    <message>
        <source>Type here, or use the keys below.</source>
        <translation>এখানে লেখো, অথবা নিচের বোতামগুলো ব্যবহার করো।</translation>
    </message>
</context>
<context>
    <name>AnswerPage</name>
    <message>
        <source>Previous pupil</source>
        <translation>আগের শিক্ষার্থী</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>পরের শিক্ষার্থী</translation>
    </message>
    <message>
        <source>The pupil&apos;s answer</source>
        <translation>শিক্ষার্থীর উত্তর</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Unknown option “%1”.</source>
        <translation>“%1” নামে কোনো অপশন নেই।</translation>
    </message>
    <message>
        <source>“%1” was not expected here. Text with spaces needs quotes around it.</source>
        <translation>এখানে “%1” থাকার কথা নয়। লেখায় স্পেস থাকলে সেটি উদ্ধৃতিচিহ্নের ভেতরে দাও।</translation>
    </message>
    <message>
        <source>This is missing: %1.</source>
        <translation>এটি দেওয়া হয়নি: %1।</translation>
    </message>
    <message>
        <source>This option was given more than once.</source>
        <translation>এই অপশনটি একবারের বেশি দেওয়া হয়েছে।</translation>
    </message>
    <message>
        <source>“%1” is not one of these: %2.</source>
        <translation>“%1” এগুলোর কোনোটি নয়: %2।</translation>
    </message>
</context>
<context>
    <name>BarChart</name>
    <message>
        <source>%1: %2%</source>
        <extracomment>The name of a strategy, and a chance in per cent.</extracomment>
        <translation>%1: %2%</translation>
    </message>
</context>
<context>
    <name>BenchGates</name>
    <message>
        <source>This one is too much to draw as gates, but the table shows it.</source>
        <translation>এটি গেট দিয়ে আঁকার পক্ষে বেশি জটিল, তবে সারণিতে দেখা যাচ্ছে।</translation>
    </message>
</context>
<context>
    <name>BenchInputs</name>
    <message>
        <source>Expression</source>
        <translation>রাশি</translation>
    </message>
    <message>
        <source>A second one, to compare</source>
        <translation>তুলনার জন্য আরেকটি রাশি</translation>
    </message>
</context>
<context>
    <name>BenchPage</name>
    <message>
        <source>Back</source>
        <translation>ফিরে যাও</translation>
    </message>
    <message>
        <source>Logic bench</source>
        <translation>যুক্তির কর্মশালা</translation>
    </message>
</context>
<context>
    <name>BenchTable</name>
    <message>
        <source>Truth table</source>
        <translation>সত্যক সারণি</translation>
    </message>
    <message>
        <source>The up and down keys choose a row.</source>
        <translation>ওপর আর নিচের তির বোতাম দিয়ে সারি বাছা যায়।</translation>
    </message>
</context>
<context>
    <name>BestsCard</name>
    <message>
        <source>Personal bests</source>
        <translation>নিজের সেরা ফল</translation>
    </message>
    <message>
        <source>1 to %1: best %2, mean %3</source>
        <extracomment>A row of records: the range, the fewest tries, and the mean number of tries.</extracomment>
        <translation>১ থেকে %1: সেরা %2, গড় %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wins</source>
        <translation>
            <numerusform>%Ln বার জয়</numerusform>
            <numerusform>%Ln বার জয়</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardCard</name>
    <message>
        <source>Notation</source>
        <translation>লেখার রীতি</translation>
    </message>
    <message>
        <source>Pick your answer.</source>
        <translation>তোমার উত্তর বেছে নাও।</translation>
    </message>
    <message>
        <source>Drag the lines into the right order.</source>
        <translation>লাইনগুলো টেনে ঠিক ক্রমে সাজাও।</translation>
    </message>
    <message>
        <source>Pick the tile that fits the gap.</source>
        <translation>শূন্যস্থানে যে কার্ডটি বসবে, সেটি বেছে নাও।</translation>
    </message>
    <message>
        <source>Click the line that is wrong.</source>
        <translation>ভুল লাইনটিতে ক্লিক করো।</translation>
    </message>
    <message>
        <source>Now pick a better line.</source>
        <translation>এবার ঠিক লাইনটি বেছে নাও।</translation>
    </message>
    <message>
        <source>Pick the lines that you need, in order.</source>
        <translation>যে লাইনগুলো দরকার, পরপর বেছে নাও।</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>ফিরিয়ে নাও</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>গোড়া থেকে শুরু করো</translation>
    </message>
    <message>
        <source>Type it instead</source>
        <translation>টাইপ করে লেখো</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>বিকল্প</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>কার্ড</translation>
    </message>
</context>
<context>
    <name>BoardLines</name>
    <message>
        <source>Listing</source>
        <translation>কোড</translation>
    </message>
    <message>
        <source>Your lines go here.</source>
        <translation>তোমার লাইনগুলো এখানে আসবে।</translation>
    </message>
</context>
<context>
    <name>BoardRow</name>
    <message>
        <source>Line %1: %2</source>
        <translation>লাইন %1: %2</translation>
    </message>
    <message>
        <source>Up and Down move this line.</source>
        <translation>ওপর আর নিচ বোতাম এই লাইনটি সরায়।</translation>
    </message>
    <message>
        <source>Move the line up</source>
        <translation>লাইনটি ওপরে তোলো</translation>
    </message>
    <message>
        <source>Move the line down</source>
        <translation>লাইনটি নিচে নামাও</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>লাইনটি মুছে দাও</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Key: %1</source>
        <translation>বোতাম: %1</translation>
    </message>
</context>
<context>
    <name>CampPanel</name>
    <message>
        <source>What can Annalyn do?</source>
        <translation>অ্যানালিন কী করতে পারে?</translation>
    </message>
    <message>
        <source>Click someone in the camp to switch them. Then try an action.</source>
        <translation>শিবিরের কাউকে ক্লিক করে তার অবস্থা বদলাও। তারপর একটি কাজ করে দেখো।</translation>
    </message>
    <message>
        <source>Go on the Quest</source>
        <translation>অভিযানে চলো</translation>
    </message>
    <message>
        <source>Logic bench</source>
        <translation>যুক্তির কর্মশালা</translation>
    </message>
</context>
<context>
    <name>CampScene</name>
    <message>
        <source>The camp at night</source>
        <translation>রাতের শিবির</translation>
    </message>
</context>
<context>
    <name>CampWording</name>
    <message>
        <source>Knight</source>
        <translation>নাইট</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>তিরন্দাজ</translation>
    </message>
    <message>
        <source>Prisoner</source>
        <translation>বন্দি</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>কুকুর</translation>
    </message>
    <message>
        <source>Fast attack</source>
        <translation>দ্রুত আক্রমণ</translation>
    </message>
    <message>
        <source>Spy</source>
        <extracomment>The action of watching the camp in secret.</extracomment>
        <translation>নজরদারি</translation>
    </message>
    <message>
        <source>Signal</source>
        <extracomment>The action of calling to the prisoner like a bird.</extracomment>
        <translation>সংকেত</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>The action of freeing the prisoner.</extracomment>
        <translation>মুক্ত করা</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>অপেক্ষা</translation>
    </message>
    <message>
        <source>here</source>
        <extracomment>Said of the dog, when it is with Annalyn.</extracomment>
        <translation>সঙ্গে</translation>
    </message>
    <message>
        <source>away</source>
        <translation>দূরে</translation>
    </message>
    <message>
        <source>awake</source>
        <translation>জেগে</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>ঘুমিয়ে</translation>
    </message>
    <message>
        <source>The knight must be asleep.</source>
        <translation>নাইটকে ঘুমিয়ে থাকতে হবে।</translation>
    </message>
    <message>
        <source>At least one of the three must be awake.</source>
        <translation>তিনজনের অন্তত একজনকে জেগে থাকতে হবে।</translation>
    </message>
    <message>
        <source>The prisoner must be awake and the archer asleep.</source>
        <translation>বন্দিকে জেগে আর তিরন্দাজকে ঘুমিয়ে থাকতে হবে।</translation>
    </message>
    <message>
        <source>With the dog, the archer must be asleep. Without it, the prisoner must be awake and both guards asleep.</source>
        <translation>কুকুর সঙ্গে থাকলে তিরন্দাজকে ঘুমিয়ে থাকতে হবে। না থাকলে বন্দিকে জেগে আর দুই পাহারাদারকেই ঘুমিয়ে থাকতে হবে।</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>সম্ভব</translation>
    </message>
    <message>
        <source>not possible</source>
        <translation>সম্ভব নয়</translation>
    </message>
    <message>
        <source>All three are asleep, so there is nothing to watch.</source>
        <translation>তিনজনই ঘুমিয়ে, তাই দেখার কিছু নেই।</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <extracomment>An action, &quot;possible&quot; or &quot;not possible&quot;, and one or more sentences that say why.</extracomment>
        <translation>%1: %2। %3</translation>
    </message>
    <message>
        <source>The knight is asleep, with his armour off.</source>
        <translation>নাইট বর্ম খুলে ঘুমিয়ে আছে।</translation>
    </message>
    <message>
        <source>The knight is awake, so there is someone to watch.</source>
        <translation>নাইট জেগে, তাই নজর রাখার মতো কেউ আছে।</translation>
    </message>
    <message>
        <source>The archer is awake, so there is someone to watch.</source>
        <translation>তিরন্দাজ জেগে, তাই নজর রাখার মতো কেউ আছে।</translation>
    </message>
    <message>
        <source>The prisoner is awake, so there is someone to watch.</source>
        <translation>বন্দি জেগে, তাই নজর রাখার মতো কেউ আছে।</translation>
    </message>
    <message>
        <source>The prisoner is awake and the archer is asleep.</source>
        <translation>বন্দি জেগে আর তিরন্দাজ ঘুমিয়ে আছে।</translation>
    </message>
    <message>
        <source>The archer is asleep, and the knight is afraid of the dog.</source>
        <translation>তিরন্দাজ ঘুমিয়ে, আর নাইট কুকুরকে ভয় পায়।</translation>
    </message>
    <message>
        <source>The prisoner is awake and both guards are asleep.</source>
        <translation>বন্দি জেগে আর দুই পাহারাদারই ঘুমিয়ে আছে।</translation>
    </message>
    <message>
        <source>The knight is awake, with no dog to scare him.</source>
        <translation>নাইট জেগে, আর তাকে ভয় দেখানোর কুকুরও নেই।</translation>
    </message>
    <message>
        <source>The knight is awake and in his armour.</source>
        <translation>নাইট বর্ম পরে জেগে আছে।</translation>
    </message>
    <message>
        <source>The archer is awake and on guard.</source>
        <translation>তিরন্দাজ জেগে পাহারা দিচ্ছে।</translation>
    </message>
    <message>
        <source>The archer is awake and knows bird calls.</source>
        <translation>তিরন্দাজ জেগে আছে, আর সে পাখির ডাকের সংকেত বোঝে।</translation>
    </message>
    <message>
        <source>The prisoner is asleep, and without the dog that is too risky.</source>
        <translation>বন্দি ঘুমিয়ে, আর কুকুর ছাড়া তাতে খুব ঝুঁকি।</translation>
    </message>
    <message>
        <source>The prisoner is asleep and would not hear.</source>
        <translation>বন্দি ঘুমিয়ে আছে, শুনতে পাবে না।</translation>
    </message>
    <message>
        <source>AND</source>
        <extracomment>The operators of logic.</extracomment>
        <translation>এবং</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>অথবা</translation>
    </message>
    <message>
        <source>NOT</source>
        <translation>নয়</translation>
    </message>
</context>
<context>
    <name>CaseWording</name>
    <message>
        <source>Checked: the values of %1 at the end.</source>
        <translation>যাচাই করা হয়: শেষে %1-এর মান।</translation>
    </message>
    <message>
        <source>Checked: the numbers that your program prints, in order.</source>
        <translation>যাচাই করা হয়: তোমার প্রোগ্রাম যে সংখ্যাগুলো দেখায়, সেই ক্রমে।</translation>
    </message>
    <message>
        <source>Checked: the last number that your program prints.</source>
        <translation>যাচাই করা হয়: তোমার প্রোগ্রাম সবার শেষে যে সংখ্যাটি দেখায়।</translation>
    </message>
    <message>
        <source>Checked: when your program says %1. Any other words are up to you.</source>
        <translation>যাচাই করা হয়: তোমার প্রোগ্রাম কখন %1 বলে। বাকি কথা তোমার ইচ্ছামতো।</translation>
    </message>
    <message>
        <source>Checked: the lines that your program prints. Capitals and spaces do not matter.</source>
        <translation>যাচাই করা হয়: তোমার প্রোগ্রাম যে লাইনগুলো দেখায়। বড় হাতের অক্ষর বা স্পেসে কিছু যায় আসে না।</translation>
    </message>
    <message>
        <source>Right, in every case! Cases tried: %1.</source>
        <translation>সব ক্ষেত্রেই ঠিক! যতগুলো ক্ষেত্র দেখা হয়েছে: %1।</translation>
    </message>
    <message>
        <source>No fault found!</source>
        <translation>কোনো ভুল পাওয়া যায়নি!</translation>
    </message>
    <message>
        <source>The task&apos;s own solution fails in this case: %1. %2</source>
        <translation>চ্যালেঞ্জের নিজের সমাধানই এই ক্ষেত্রে আটকে যায়: %1। %2</translation>
    </message>
    <message>
        <source>Tried: every game of up to %1 guesses, and %2 whole games at random.</source>
        <translation>দেখা হয়েছে: %1টি অনুমান পর্যন্ত সব খেলা, আর এলোমেলোভাবে %2টি পুরো খেলা।</translation>
    </message>
    <message>
        <source>Tried: every case of up to %1 inputs and draws, and %2 whole runs at random.</source>
        <translation>দেখা হয়েছে: %1টি ইনপুট ও এলোমেলো সংখ্যা পর্যন্ত সব ক্ষেত্র, আর এলোমেলোভাবে %2 বার পুরো প্রোগ্রাম।</translation>
    </message>
    <message>
        <source>There are too many cases to try them all. Cases tried: %1.</source>
        <translation>ক্ষেত্র এত বেশি যে সব দেখা যায় না। যতগুলো ক্ষেত্র দেখা হয়েছে: %1।</translation>
    </message>
    <message>
        <source>random numbers: %1</source>
        <translation>এলোমেলো সংখ্যা: %1</translation>
    </message>
    <message>
        <source>input: %1</source>
        <translation>ইনপুট: %1</translation>
    </message>
    <message>
        <source>the very start</source>
        <translation>একেবারে শুরুতে</translation>
    </message>
    <message>
        <source>In this case (%1) your program should end, but it asks for more input.</source>
        <translation>এই ক্ষেত্রে (%1) তোমার প্রোগ্রামের শেষ হওয়ার কথা, কিন্তু এটি আরও ইনপুট চায়।</translation>
    </message>
    <message>
        <source>In this case (%1) your program should ask for input, but it ends.</source>
        <translation>এই ক্ষেত্রে (%1) তোমার প্রোগ্রামের ইনপুট চাওয়ার কথা, কিন্তু এটি শেষ হয়ে যায়।</translation>
    </message>
    <message>
        <source>In this case (%1) your program should pick at random from %2 numbers, but it picks from %3.</source>
        <translation>এই ক্ষেত্রে (%1) তোমার প্রোগ্রামের %2টি সংখ্যা থেকে এলোমেলোভাবে বাছার কথা, কিন্তু এটি %3টি থেকে বাছে।</translation>
    </message>
    <message>
        <source>In this case (%1) your program stops with an error. %2</source>
        <translation>এই ক্ষেত্রে (%1) তোমার প্রোগ্রাম ভুল করে থেমে যায়। %2</translation>
    </message>
    <message>
        <source>In this case (%1) your program does not end. %2</source>
        <translation>এই ক্ষেত্রে (%1) তোমার প্রোগ্রাম শেষ হয় না। %2</translation>
    </message>
    <message>
        <source>In this case (%1) your program should end with %2, but it ends with %3.</source>
        <translation>এই ক্ষেত্রে (%1) তোমার প্রোগ্রামের শেষে %2 হওয়ার কথা, কিন্তু হয় %3।</translation>
    </message>
    <message>
        <source>In this case (%1) your program prints %2, but it should not.</source>
        <translation>এই ক্ষেত্রে (%1) তোমার প্রোগ্রাম %2 দেখায়, কিন্তু দেখানোর কথা নয়।</translation>
    </message>
    <message>
        <source>In this case (%1) your program should print %2, but it prints %3.</source>
        <translation>এই ক্ষেত্রে (%1) তোমার প্রোগ্রামের %2 দেখানোর কথা, কিন্তু এটি %3 দেখায়।</translation>
    </message>
    <message>
        <source>In this case (%1) your program should print %2, but it does not.</source>
        <translation>এই ক্ষেত্রে (%1) তোমার প্রোগ্রামের %2 দেখানোর কথা, কিন্তু দেখায় না।</translation>
    </message>
    <message>
        <source>Use these very words: %1.</source>
        <translation>ঠিক এই কথাগুলোই ব্যবহার করো: %1।</translation>
    </message>
    <message>
        <source>One comparison goes wrong just where its two sides are equal.</source>
        <translation>একটি তুলনায় ভুল হয় ঠিক যখন তার দুই দিক সমান।</translation>
    </message>
    <message>
        <source>Look at line %1. What should happen at exactly %2?</source>
        <translation>লাইন %1 দেখো। ঠিক %2 হলে কী হওয়ার কথা?</translation>
    </message>
    <message>
        <source>One comparison is true for the wrong values.</source>
        <translation>একটি তুলনা ভুল মানের জন্য সত্য হয়।</translation>
    </message>
    <message>
        <source>Look at line %1. For which values should it be true?</source>
        <translation>লাইন %1 দেখো। কোন কোন মানের জন্য এটি সত্য হওয়ার কথা?</translation>
    </message>
    <message>
        <source>Think about “and” and “or”: one needs both parts, and the other just one.</source>
        <translation>“এবং” আর “অথবা” নিয়ে ভাবো: একটিতে দুটি অংশই লাগে, অন্যটিতে একটিই যথেষ্ট।</translation>
    </message>
    <message>
        <source>Look at line %1. Must both parts be true, or is one enough?</source>
        <translation>লাইন %1 দেখো। দুটি অংশই কি সত্য হতে হবে, নাকি একটিই যথেষ্ট?</translation>
    </message>
    <message>
        <source>One condition says the opposite of what it should.</source>
        <translation>একটি শর্ত যা বলার কথা তার উল্টোটা বলছে।</translation>
    </message>
    <message>
        <source>Look at line %1. When should it be true?</source>
        <translation>লাইন %1 দেখো। এটি কখন সত্য হওয়ার কথা?</translation>
    </message>
    <message>
        <source>One value is just 1 too big or too small.</source>
        <translation>একটি মান ঠিক ১ বেশি বা ১ কম।</translation>
    </message>
    <message>
        <source>Look at line %1. Work it out by hand, for the smallest case.</source>
        <translation>লাইন %1 দেখো। সবচেয়ে ছোট ক্ষেত্রটির জন্য নিজে হিসাব করো।</translation>
    </message>
    <message>
        <source>In one choice, the right things are done in the wrong cases.</source>
        <translation>এক জায়গায় ঠিক কাজগুলো ভুল ক্ষেত্রে করা হচ্ছে।</translation>
    </message>
    <message>
        <source>Look at line %1. What should happen when it is true, and what when it is false?</source>
        <translation>লাইন %1 দেখো। সত্য হলে কী হওয়ার কথা, আর মিথ্যা হলে কী?</translation>
    </message>
    <message>
        <source>Giving a value changes only the variable on the left.</source>
        <translation>মান রাখলে শুধু বাঁ দিকের চলকটি বদলায়।</translation>
    </message>
    <message>
        <source>Look at line %1. Which variable should change?</source>
        <translation>লাইন %1 দেখো। কোন চলকটির বদলানোর কথা?</translation>
    </message>
    <message>
        <source>A line inside a loop runs in every round, and a line outside it only once.</source>
        <translation>লুপের ভেতরের লাইন প্রতিবার চলে, আর বাইরের লাইন চলে মাত্র একবার।</translation>
    </message>
    <message>
        <source>Look at line %1. Should it run once, or in every round?</source>
        <translation>লাইন %1 দেখো। এটি কি একবার চলবে, নাকি প্রতিবার?</translation>
    </message>
    <message>
        <source>Each input comes on a line of its own.</source>
        <translation>প্রতিটি ইনপুট আলাদা লাইনে আসে।</translation>
    </message>
</context>
<context>
    <name>CasesCard</name>
    <message>
        <source>Ranges of the inputs</source>
        <translation>ইনপুটের সীমা</translation>
    </message>
    <message>
        <source>One for each read. The last serves any further reads.</source>
        <translation>প্রতিবার পড়ার জন্য একটি। এর পরের সব পড়ায় শেষেরটি চলে।</translation>
    </message>
    <message>
        <source>Hints, starter and comparison</source>
        <translation>ইঙ্গিত, শুরুর কোড ও মেলানো</translation>
    </message>
    <message>
        <source>Hints, one on each line</source>
        <translation>ইঙ্গিত, প্রতি লাইনে একটি</translation>
    </message>
    <message>
        <source>The code that pupils begin with.</source>
        <translation>যে কোড নিয়ে শিক্ষার্থীরা শুরু করবে।</translation>
    </message>
    <message>
        <source>What is compared</source>
        <translation>কী মেলানো হবে</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>নিজে থেকে</translation>
    </message>
    <message>
        <source>Last number</source>
        <translation>শেষ সংখ্যা</translation>
    </message>
    <message>
        <source>All numbers</source>
        <translation>সব সংখ্যা</translation>
    </message>
    <message>
        <source>Whole text</source>
        <translation>পুরো লেখা</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>কথা</translation>
    </message>
</context>
<context>
    <name>ChallengeCard</name>
    <message>
        <source>Another hint</source>
        <translation>আরেকটি ইঙ্গিত</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ইঙ্গিত</translation>
    </message>
</context>
<context>
    <name>ChallengeRow</name>
    <message>
        <source>Challenges</source>
        <translation>চ্যালেঞ্জ</translation>
    </message>
    <message>
        <source>The lesson before</source>
        <translation>আগের পাঠ</translation>
    </message>
    <message>
        <source>The lesson after</source>
        <translation>পরের পাঠ</translation>
    </message>
    <message>
        <source>%1 (harder)</source>
        <translation>%1 (একটু কঠিন)</translation>
    </message>
</context>
<context>
    <name>ChallengeStone</name>
    <message>
        <source>Challenge %1, solved: %2</source>
        <translation>চ্যালেঞ্জ %1, সমাধান হয়েছে: %2</translation>
    </message>
    <message>
        <source>Challenge %1: %2</source>
        <translation>চ্যালেঞ্জ %1: %2</translation>
    </message>
</context>
<context>
    <name>ChanceChart</name>
    <message>
        <source>The exact chance of winning</source>
        <translation>জেতার নির্ভুল সম্ভাবনা</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>অর্ধেক করা</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>এলোমেলো</translation>
    </message>
    <message numerus="yes">
        <source>Within %Ln tries:</source>
        <translation>
            <numerusform>%Ln চেষ্টার মধ্যে:</numerusform>
            <numerusform>%Ln চেষ্টার মধ্যে:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangePanel</name>
    <message>
        <source>Change a number, or swap two rules. Then play the game that results.</source>
        <translation>একটি সংখ্যা বদলাও, অথবা দুটি নিয়মের জায়গা অদলবদল করো। তারপর নতুন খেলাটি খেলে দেখো।</translation>
    </message>
    <message>
        <source>Your changed rules</source>
        <translation>তোমার বদলানো নিয়ম</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>খেলে দেখো</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>এখন নয়</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>আগের মতো করো</translation>
    </message>
</context>
<context>
    <name>ChangedBar</name>
    <message>
        <source>These are your changed rules.</source>
        <translation>এগুলো তোমার বদলানো নিয়ম।</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>শুরু থেকে খেলো</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>আগের মতো করো</translation>
    </message>
</context>
<context>
    <name>ChartCommand</name>
    <message>
        <source>Draw a program as a flowchart, a struktogram or numbered steps.</source>
        <translation>প্রোগ্রামকে ফ্লোচার্ট, স্ট্রাকটোগ্রাম বা নম্বর দেওয়া ধাপ হিসেবে আঁকো।</translation>
    </message>
    <message>
        <source>What to draw. A flowchart, if you do not say.</source>
        <translation>কী আঁকা হবে। না বললে ফ্লোচার্ট।</translation>
    </message>
    <message>
        <source>The picture to save. Its name ends in .svg, .pdf or .png.</source>
        <translation>যে ছবিটি সংরক্ষণ করা হবে। নামের শেষে .svg, .pdf বা .png থাকে।</translation>
    </message>
    <message>
        <source>That file is the program itself. Choose another name.</source>
        <translation>ওই ফাইলটিই প্রোগ্রাম। অন্য নাম বেছে নাও।</translation>
    </message>
</context>
<context>
    <name>ChartPane</name>
    <message>
        <source>Kind of chart</source>
        <translation>চার্টের ধরন</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>ফ্লোচার্ট</translation>
    </message>
    <message>
        <source>Struktogram</source>
        <translation>স্ট্রাক্টোগ্রাম</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ধাপ</translation>
    </message>
    <message>
        <source>The chart appears here as soon as the program can be read.</source>
        <translation>প্রোগ্রামটি পড়া গেলেই এখানে তার চার্ট দেখা যাবে।</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>ছোট করো</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>বড় করো</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>চার্ট সংরক্ষণ করো</translation>
    </message>
</context>
<context>
    <name>CheckButton</name>
    <message>
        <source>Checking: %1%. Cancel</source>
        <translation>যাচাই চলছে: %1%। বাতিল করো</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>যাচাই করো</translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <translation>তবুও এগিয়ে যাও</translation>
    </message>
    <message>
        <source>Save and go on</source>
        <translation>সংরক্ষণ করে এগিয়ে যাও</translation>
    </message>
</context>
<context>
    <name>ClassColumns</name>
    <message>
        <source>The task “%1” cannot be marked. %2</source>
        <translation>“%1” কাজটি যাচাই করা যাচ্ছে না। %2</translation>
    </message>
    <message>
        <source>This Glassbox has no task “%1”, so its answers are not marked.</source>
        <translation>এই Glassbox-এ “%1” কাজটি নেই, তাই এর উত্তরগুলো যাচাই করা হয়নি।</translation>
    </message>
    <message>
        <source>The set “%1” has no task “%2” now, so its answers are not marked.</source>
        <translation>“%1” তালিকায় এখন “%2” কাজটি নেই, তাই এর উত্তরগুলো যাচাই করা হয়নি।</translation>
    </message>
    <message>
        <source>Some answers to “%1” are not marked. Put its file in the folder, and mark again.</source>
        <translation>“%1”-এর কিছু উত্তর যাচাই করা হয়নি। এর ফাইলটি ফোল্ডারে রেখে আবার যাচাই করো।</translation>
    </message>
</context>
<context>
    <name>ClassCommand</name>
    <message>
        <source>Mark a folder of hand-ins.</source>
        <translation>জমা দেওয়া কাজের একটি ফোল্ডার যাচাই করো।</translation>
    </message>
    <message>
        <source>Print JSON, which is never translated.</source>
        <translation>JSON দেখাও, যা কখনো অনুবাদ হয় না।</translation>
    </message>
    <message>
        <source>Print a table for a spreadsheet.</source>
        <translation>স্প্রেডশিটের জন্য সারণি দেখাও।</translation>
    </message>
    <message>
        <source>Take your own tasks and sets from the saves in this folder.</source>
        <translation>এই ফোল্ডারের সংরক্ষিত কাজ থেকে তোমার নিজের কাজ ও কাজের তালিকা নাও।</translation>
    </message>
    <message>
        <source>The hand-ins, and any set or task files that they answer.</source>
        <translation>জমা দেওয়া কাজগুলো, আর সেগুলো যে তালিকা বা কাজের উত্তর তার ফাইল।</translation>
    </message>
    <message>
        <source>Give only one of %1 and %2.</source>
        <translation>%1 ও %2-এর মধ্যে শুধু একটি দাও।</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>“%1” কোনো ফোল্ডার নয়।</translation>
    </message>
</context>
<context>
    <name>ClassTable</name>
    <message>
        <source>There are no hand-ins to mark in this folder.</source>
        <translation>এই ফোল্ডারে যাচাই করার মতো কোনো জমা দেওয়া কাজ নেই।</translation>
    </message>
</context>
<context>
    <name>ClassWork</name>
    <message>
        <source>“%1” was not opened. If it holds hand-ins, unpack it first.</source>
        <translation>“%1” খোলা হয়নি। এতে জমা দেওয়া কাজ থাকলে আগে এটি আনজিপ করো।</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>Classroom</source>
        <translation>শ্রেণিকক্ষ</translation>
    </message>
    <message>
        <source>For teachers: set work, mark it and print it.</source>
        <translation>শিক্ষকদের জন্য: কাজ দাও, নম্বর দাও আর ছাপাও।</translation>
    </message>
</context>
<context>
    <name>CodeCommand</name>
    <message>
        <source>The notation to print.</source>
        <translation>কোন রীতিতে লেখা হবে।</translation>
    </message>
    <message>
        <source>The algorithm to print. The default is %1.</source>
        <translation>কোন অ্যালগরিদম লেখা হবে। না বললে %1।</translation>
    </message>
    <message>
        <source>Print the rules as a whole program.</source>
        <translation>নিয়মগুলো পুরো প্রোগ্রাম হিসেবে দেখায়।</translation>
    </message>
</context>
<context>
    <name>CodeEditor</name>
    <message>
        <source>Your program</source>
        <translation>তোমার প্রোগ্রাম</translation>
    </message>
    <message>
        <source>Esc, then Tab, leaves the editor.</source>
        <translation>এডিটর থেকে বের হতে Esc, তারপর Tab চাপো।</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The output could not be written.</source>
        <translation>আউটপুট লেখা যায়নি।</translation>
    </message>
    <message>
        <source>Name a command: %1. For the window, run “%2”.</source>
        <translation>একটি কমান্ড দাও: %1। উইন্ডো খুলতে “%2” চালাও।</translation>
    </message>
</context>
<context>
    <name>CommonMistakes</name>
    <message>
        <source>The program does not end.</source>
        <translation>প্রোগ্রামটি শেষ হয় না।</translation>
    </message>
    <message>
        <source>Wrong where the two sides are equal</source>
        <translation>দুই পাশ সমান হলে ভুল হয়</translation>
    </message>
    <message>
        <source>The wrong comparison</source>
        <translation>ভুল তুলনা</translation>
    </message>
    <message>
        <source>“And” and “or” mixed up</source>
        <translation>“এবং” আর “অথবা” গুলিয়ে গেছে</translation>
    </message>
    <message>
        <source>The opposite condition</source>
        <translation>উল্টো শর্ত</translation>
    </message>
    <message>
        <source>Off by one</source>
        <translation>এক কম বা বেশি</translation>
    </message>
    <message>
        <source>The branches swapped</source>
        <translation>শাখা দুটি অদলবদল হয়েছে</translation>
    </message>
    <message>
        <source>The sides of an assignment swapped</source>
        <translation>মান রাখার দুই পাশ অদলবদল হয়েছে</translation>
    </message>
    <message>
        <source>A line on the wrong side of a loop</source>
        <translation>একটি লাইন ভুল করে লুপের ভেতরে বা বাইরে</translation>
    </message>
</context>
<context>
    <name>CompletionList</name>
    <message>
        <source>Suggestions</source>
        <translation>পরামর্শ</translation>
    </message>
</context>
<context>
    <name>ComputerGuessesPanel</name>
    <message>
        <source>Think of a number from 1 to %1, and answer the computer&apos;s guesses.</source>
        <translation>১ থেকে %1 পর্যন্ত একটি সংখ্যা ভাবো, তারপর কম্পিউটারের অনুমানের উত্তর দাও।</translation>
    </message>
    <message>
        <source>Too low: mine is larger</source>
        <translation>বেশি ছোট: আমারটা আরও বড়</translation>
    </message>
    <message>
        <source>Too high: mine is smaller</source>
        <translation>বেশি বড়: আমারটা আরও ছোট</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>তুমি জিতেছ!</translation>
    </message>
    <message>
        <source>Take back: %1</source>
        <extracomment>%1 is an answer, such as &quot;50 is too high.&quot;</extracomment>
        <translation>ফিরিয়ে নাও: %1</translation>
    </message>
    <message>
        <source>Leaves no number</source>
        <translation>কোনো সংখ্যা বাকি থাকে না</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>নতুন খেলা</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>ফিরিয়ে নাও</translation>
    </message>
</context>
<context>
    <name>ConsolePane</name>
    <message>
        <source>Output</source>
        <translation>আউটপুট</translation>
    </message>
    <message>
        <source>What the program prints shows here.</source>
        <translation>প্রোগ্রাম যা দেখায়, তা এখানে আসবে।</translation>
    </message>
    <message>
        <source>Input for the program</source>
        <translation>প্রোগ্রামের ইনপুট</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>পাঠাও</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Print a pseudocode program in another language&apos;s keywords, or as Python or C.</source>
        <translation>একটি সুডোকোড প্রোগ্রাম অন্য ভাষার শব্দে, অথবা Python বা C-তে দেখাও।</translation>
    </message>
    <message>
        <source>The notation to print.</source>
        <translation>কোন রীতিতে লেখা হবে।</translation>
    </message>
    <message>
        <source>Only pseudocode can be converted.</source>
        <translation>শুধু সুডোকোডই রূপান্তর করা যায়।</translation>
    </message>
</context>
<context>
    <name>DeskDialogs</name>
    <message>
        <source>Take off this list</source>
        <translation>এই তালিকা থেকে সরাও</translation>
    </message>
    <message>
        <source>Take “%1” off this list? Its file stays, and you need that file to mark it.</source>
        <translation>“%1” এই তালিকা থেকে সরাবে? এর ফাইল থেকে যাবে, আর ফলাফল দেখতে সেই ফাইল লাগবে।</translation>
    </message>
</context>
<context>
    <name>DeskPage</name>
    <message>
        <source>Classroom</source>
        <translation>শ্রেণিকক্ষ</translation>
    </message>
</context>
<context>
    <name>Domain</name>
    <message>
        <source>“%1” is not a list of values. Write whole numbers in rising order, such as 0, 5..9, or only words.</source>
        <translation>“%1” মানের তালিকা নয়। ছোট থেকে বড় ক্রমে পূর্ণসংখ্যা লেখো, যেমন 0, 5..9, অথবা শুধু শব্দ লেখো।</translation>
    </message>
</context>
<context>
    <name>DraftBar</name>
    <message>
        <source>New</source>
        <translation>নতুন</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>খোলো</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>ফিরিয়ে আনো</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>ফেলে দাও</translation>
    </message>
</context>
<context>
    <name>EditView</name>
    <message>
        <source>Notation</source>
        <translation>লেখার রীতি</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>সুডোকোড</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>ফিরিয়ে নাও</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>আবার করো</translation>
    </message>
    <message>
        <source>Write your program here.</source>
        <translation>এখানে তোমার প্রোগ্রাম লেখো।</translation>
    </message>
</context>
<context>
    <name>EditorCard</name>
    <message>
        <source>Notation</source>
        <translation>লেখার রীতি</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>নতুন লাইন</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>মোছো</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>ফিরিয়ে নাও</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>আবার করো</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>গোড়া থেকে শুরু করো</translation>
    </message>
    <message>
        <source>Names and operators</source>
        <translation>নাম ও অপারেটর</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>অঙ্ক</translation>
    </message>
    <message>
        <source>Bring back the answer that solved it</source>
        <translation>যে উত্তরে সমাধান হয়েছিল সেটি ফিরিয়ে আনো</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>চার্ট দেখাও</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>আরও দেখাও</translation>
    </message>
</context>
<context>
    <name>ErrandRow</name>
    <message>
        <source>Test: task %1 of %2</source>
        <translation>পরীক্ষা: %2টির মধ্যে %1 নম্বর কাজ</translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation>%2টির মধ্যে %1 নম্বর কাজ</translation>
    </message>
    <message>
        <source>All tasks</source>
        <translation>সব কাজ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>ফিরে যাও</translation>
    </message>
</context>
<context>
    <name>ExerciseFrame</name>
    <message>
        <source>Step</source>
        <comment>verb</comment>
        <extracomment>A button: run one line.</extracomment>
        <translation>ধাপ</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>কার্ড</translation>
    </message>
</context>
<context>
    <name>ExpressionCard</name>
    <message>
        <source>Only a rule that is one short expression is drawn here and as gates.</source>
        <translation>নিয়মটি একটি ছোট রাশি হলে তবেই তা এখানে আর গেট দিয়ে আঁকা হয়।</translation>
    </message>
</context>
<context>
    <name>FileBar</name>
    <message>
        <source>New</source>
        <translation>নতুন</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>খোলো</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>সাম্প্রতিক ফাইল</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>অন্য নামে সংরক্ষণ করো…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>সংরক্ষিত নয়</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ধাপ</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>থামাও</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>চালাও</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>চার্ট দেখাও</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>You write no test cases. Glassbox runs each answer beside your model solution, on every input in the ranges.</source>
        <translation>যাচাইয়ের ক্ষেত্র তোমাকে লিখতে হবে না। Glassbox সীমার প্রতিটি ইনপুটে প্রতিটি উত্তরকে তোমার নমুনা সমাধানের পাশে চালায়।</translation>
    </message>
    <message>
        <source>Start from an example</source>
        <translation>উদাহরণ থেকে শুরু করো</translation>
    </message>
    <message>
        <source>Trying the model solution on every case…</source>
        <translation>নমুনা সমাধান প্রতিটি ক্ষেত্রে চালানো হচ্ছে…</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>ইনপুট</translation>
    </message>
    <message>
        <source>An answer must print</source>
        <translation>উত্তরকে দেখাতে হবে</translation>
    </message>
</context>
<context>
    <name>GameOver</name>
    <message>
        <source>Game over. Goodbye, %1.</source>
        <extracomment>%1 is the pet&apos;s name.</extracomment>
        <translation>খেলা শেষ। বিদায়, %1।</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>নতুন প্রাণী</translation>
    </message>
</context>
<context>
    <name>GateDiagram</name>
    <message>
        <source>Gate diagram</source>
        <translation>লজিক গেটের চিত্র</translation>
    </message>
</context>
<context>
    <name>Gathering</name>
    <message>
        <source>The work cannot be handed in. %1</source>
        <translation>কাজ জমা দেওয়া যাচ্ছে না। %1</translation>
    </message>
</context>
<context>
    <name>GridPage</name>
    <message numerus="yes">
        <source>%Ln pupil(s) marked</source>
        <translation>
            <numerusform>%Ln জন শিক্ষার্থীর কাজ যাচাই হয়েছে</numerusform>
            <numerusform>%Ln জন শিক্ষার্থীর কাজ যাচাই হয়েছে</numerusform>
        </translation>
    </message>
    <message>
        <source>Marking: %1 of %2 done</source>
        <translation>যাচাই চলছে: %2 জনের মধ্যে %1 জন শেষ</translation>
    </message>
    <message>
        <source>Stopped: %1 of %2 done</source>
        <translation>থামানো হয়েছে: %2 জনের মধ্যে %1 জন শেষ</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>থামাও</translation>
    </message>
    <message>
        <source>Mark the whole folder</source>
        <translation>পুরো ফোল্ডার যাচাই করো</translation>
    </message>
    <message>
        <source>Mark again</source>
        <translation>আবার যাচাই করো</translation>
    </message>
    <message>
        <source>Another folder</source>
        <translation>অন্য ফোল্ডার</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>CSV হিসেবে সংরক্ষণ করো</translation>
    </message>
</context>
<context>
    <name>GuessHistory</name>
    <message>
        <source>Guesses so far</source>
        <translation>এ পর্যন্ত অনুমান</translation>
    </message>
    <message>
        <source>too low</source>
        <translation>বেশি ছোট</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>বেশি বড়</translation>
    </message>
    <message>
        <source>right!</source>
        <translation>ঠিক!</translation>
    </message>
</context>
<context>
    <name>GuessReader</name>
    <message>
        <source>A line of the input is longer than 64 KiB, so it cannot be a guess.</source>
        <translation>ইনপুটের একটি লাইন ৬৪ KiB-এর চেয়ে লম্বা, তাই সেটি অনুমান হতে পারে না।</translation>
    </message>
</context>
<context>
    <name>GuessResult</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>তারা: ৩টির মধ্যে %1টি</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>নতুন খেলা</translation>
    </message>
</context>
<context>
    <name>HandInCard</name>
    <message>
        <source>Handed in! Give this file to your teacher: %1</source>
        <translation>জমার ফাইল তৈরি! এই ফাইলটি তোমার শিক্ষককে দাও: %1</translation>
    </message>
    <message>
        <source>All your answers go into one file for your teacher. You can hand in again later.</source>
        <translation>তোমার সব উত্তর শিক্ষকের জন্য একটি ফাইলে যাবে। পরে আবার জমা দিতে পারবে।</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>তোমার নাম কী?</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>নাম: %1</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>জমা দাও</translation>
    </message>
</context>
<context>
    <name>HandInCommand</name>
    <message>
        <source>Put one pupil&apos;s work into a file for the teacher.</source>
        <translation>একজন শিক্ষার্থীর কাজ শিক্ষকের জন্য একটি ফাইলে রাখো।</translation>
    </message>
    <message>
        <source>Whose work it is.</source>
        <translation>কাজটি কার।</translation>
    </message>
    <message>
        <source>Read the saves in this folder.</source>
        <translation>এই ফোল্ডারের সংরক্ষিত কাজ পড়ো।</translation>
    </message>
    <message>
        <source>The file to write, or a folder for it.</source>
        <translation>যে ফাইল লেখা হবে, অথবা তার ফোল্ডার।</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>“%1” কোনো ফোল্ডার নয়।</translation>
    </message>
    <message>
        <source>This save is damaged, unreadable or of a newer Glassbox, so its work is left out: %1</source>
        <translation>এই ফাইলটি নষ্ট, পড়া যায় না, অথবা আরও নতুন Glassbox-এর, তাই এর কাজ বাদ গেছে: %1</translation>
    </message>
    <message numerus="yes">
        <source>The work on %Ln task(s) is in this file: %1</source>
        <translation>
            <numerusform>%Lnটি কাজের উত্তর এই ফাইলে আছে: %1</numerusform>
            <numerusform>%Lnটি কাজের উত্তর এই ফাইলে আছে: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HandInFolder</name>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>“%1” নামে কোনো ফোল্ডার নেই।</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>“%1” কোনো ফোল্ডার নয়।</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>এই ফোল্ডারটি পড়া যাচ্ছে না।</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>এটি সাধারণ ফাইল নয়।</translation>
    </message>
</context>
<context>
    <name>HandingIn</name>
    <message>
        <source>Hand in</source>
        <translation>জমা দাও</translation>
    </message>
    <message>
        <source>Put all your work into one file for your teacher.</source>
        <translation>তোমার সব কাজ শিক্ষকের জন্য একটি ফাইলে রাখো।</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>How to play</source>
        <translation>কীভাবে খেলবে</translation>
    </message>
    <message>
        <source>Every game has three views</source>
        <translation>প্রতিটি খেলার তিনটি দৃশ্য</translation>
    </message>
    <message>
        <source>Play it first (F2). Then look inside (F3), to watch its rules run line by line. Last, write a rule of your own (F4), and Glassbox checks it on every case.</source>
        <translation>আগে খেলো (F2)। তারপর ভেতরে দেখো (F3), নিয়মগুলো কীভাবে এক লাইন এক লাইন করে চলে। শেষে নিজে একটি নিয়ম লেখো (F4); Glassbox সেটি সব ক্ষেত্রে যাচাই করবে।</translation>
    </message>
    <message>
        <source>Keys that work everywhere</source>
        <translation>যে বোতামগুলো সব জায়গায় চলে</translation>
    </message>
    <message>
        <source>Follow the trail</source>
        <translation>পথ ধরে চলো</translation>
    </message>
    <message>
        <source>Press Continue, or pick any lesson on the map. Each challenge gives a star. Finish a lesson, and its picture moves into the game.</source>
        <translation>“এগিয়ে চলো” চাপো, বা মানচিত্র থেকে যেকোনো পাঠ বেছে নাও। প্রতিটি চ্যালেঞ্জে একটি তারা পাবে। একটি পাঠ শেষ করলে তার ছবিটি খেলার ভেতরে চলে আসবে।</translation>
    </message>
    <message>
        <source>Tab moves to the next control, and Space or Enter presses it. Ctrl+H goes home. Ctrl with plus or minus changes the text size. F11 fills the screen. F6 switches the Projector on and off. Ctrl+P asks who is playing.</source>
        <translation>Tab চাপলে পরের বোতামে যায়, আর Space বা Enter সেটি চাপে। Ctrl+H প্রথম পাতায় নেয়। Ctrl-এর সঙ্গে যোগ বা বিয়োগ চিহ্ন চাপলে লেখার আকার বদলায়। F11 চাপলে পুরো পর্দা জুড়ে দেখায়। F6 প্রজেক্টর চালু ও বন্ধ করে। Ctrl+P জানতে চায় কে খেলছে।</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Show this help.</source>
        <translation>এই সাহায্য দেখাও।</translation>
    </message>
    <message>
        <source>Glassbox: three small games that teach the first ideas of programming.</source>
        <translation>Glassbox: প্রোগ্রামিংয়ের প্রথম ধারণাগুলো শেখার তিনটি ছোট খেলা।</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>অপশন:</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>সংস্করণ দেখাও।</translation>
    </message>
    <message>
        <source>Console commands, which need no display and change no save:</source>
        <translation>কনসোলের কমান্ড; এগুলোতে ডিসপ্লে লাগে না, সংরক্ষিত খেলাও বদলায় না:</translation>
    </message>
    <message>
        <source>Exit status: 0 done or right, 1 a wrong answer, 2 input that cannot be read.</source>
        <translation>এক্সিট কোড: 0 মানে শেষ বা ঠিক, 1 মানে ভুল উত্তর, 2 মানে ইনপুট পড়া যায়নি।</translation>
    </message>
    <message>
        <source>Open the window. FILE is a program, a task, a set of work or a hand-in.</source>
        <translation>উইন্ডো খোলো। FILE হলো প্রোগ্রাম, চ্যালেঞ্জ, কাজের তালিকা বা জমা দেওয়া কাজ।</translation>
    </message>
</context>
<context>
    <name>HiLoAlgorithm</name>
    <message>
        <source>The number is</source>
        <extracomment>The secret is printed after these words.</extracomment>
        <translation>সংখ্যাটি হলো</translation>
    </message>
    <message>
        <source>The number was</source>
        <extracomment>The secret is printed after these words.</extracomment>
        <translation>সংখ্যাটি ছিল</translation>
    </message>
    <message>
        <source>Player A draws the secret: %1.</source>
        <translation>খেলোয়াড় A গোপন সংখ্যা বেছে নিল: %1।</translation>
    </message>
    <message>
        <source>Your guess goes into b: %1.</source>
        <translation>তোমার অনুমান b-তে রাখা হলো: %1।</translation>
    </message>
    <message>
        <source>The guess is 0, which means giving up.</source>
        <translation>অনুমান ০, যার মানে হার মানা।</translation>
    </message>
    <message>
        <source>The guess is not 0, so you are not giving up.</source>
        <translation>অনুমান ০ নয়, তাই তুমি হার মানছ না।</translation>
    </message>
    <message>
        <source>It is neither larger nor smaller, so you win.</source>
        <translation>বড়ও নয়, ছোটও নয়, তাই তুমি জিতেছ।</translation>
    </message>
    <message>
        <source>You have not won and not given up, so the loop goes round again.</source>
        <translation>তুমি জেতোনি, হারও মানোনি, তাই লুপ আবার ঘুরবে।</translation>
    </message>
    <message>
        <source>The game is decided, so the loop ends.</source>
        <translation>খেলার ফল ঠিক হয়ে গেছে, তাই লুপ শেষ।</translation>
    </message>
    <message>
        <source>The guess, %1, is larger than the secret.</source>
        <translation>অনুমান %1 গোপন সংখ্যার চেয়ে বড়।</translation>
    </message>
    <message>
        <source>The guess, %1, is not larger than the secret.</source>
        <translation>অনুমান %1 গোপন সংখ্যার চেয়ে বড় নয়।</translation>
    </message>
    <message>
        <source>Player A answers “too high”.</source>
        <translation>খেলোয়াড় A বলল “বেশি বড়”।</translation>
    </message>
    <message>
        <source>The guess, %1, is smaller than the secret.</source>
        <translation>অনুমান %1 গোপন সংখ্যার চেয়ে ছোট।</translation>
    </message>
    <message>
        <source>The guess, %1, is not smaller than the secret.</source>
        <translation>অনুমান %1 গোপন সংখ্যার চেয়ে ছোট নয়।</translation>
    </message>
    <message>
        <source>Player A answers “too low”.</source>
        <translation>খেলোয়াড় A বলল “বেশি ছোট”।</translation>
    </message>
    <message>
        <source>There is no guess yet, so b starts at 0.</source>
        <translation>এখনো কোনো অনুমান নেই, তাই b শুরু হয় ০ দিয়ে।</translation>
    </message>
    <message>
        <source>The lowest possible number is now %1.</source>
        <translation>সম্ভাব্য সবচেয়ে ছোট সংখ্যা এখন %1।</translation>
    </message>
    <message>
        <source>The highest possible number is now %1.</source>
        <translation>সম্ভাব্য সবচেয়ে বড় সংখ্যা এখন %1।</translation>
    </message>
    <message>
        <source>The number of tries is read: %1.</source>
        <translation>চেষ্টার সংখ্যা পড়া হলো: %1।</translation>
    </message>
    <message>
        <source>There are tries left, so the loop runs.</source>
        <translation>চেষ্টা বাকি আছে, তাই লুপ চলবে।</translation>
    </message>
    <message>
        <source>No tries are left, so the loop ends.</source>
        <translation>কোনো চেষ্টা বাকি নেই, তাই লুপ শেষ।</translation>
    </message>
    <message>
        <source>Player B takes the middle of %1 to %2: %3.</source>
        <translation>খেলোয়াড় B %1 থেকে %2-এর মাঝের সংখ্যাটি নিল: %3।</translation>
    </message>
    <message>
        <source>Player B picks at random from %1 to %2: %3.</source>
        <translation>খেলোয়াড় B %1 থেকে %2-এর মধ্যে এলোমেলোভাবে বাছল: %3।</translation>
    </message>
    <message>
        <source>The tries, the range and the guess are printed.</source>
        <translation>বাকি চেষ্টা, সীমা আর অনুমান দেখানো হলো।</translation>
    </message>
    <message>
        <source>One try is used up, which leaves %1.</source>
        <translation>একটি চেষ্টা খরচ হলো, বাকি রইল %1।</translation>
    </message>
    <message>
        <source>It is neither larger nor smaller, so Player B wins.</source>
        <translation>বড়ও নয়, ছোটও নয়, তাই খেলোয়াড় B জিতেছে।</translation>
    </message>
    <message>
        <source>The last guess was the secret.</source>
        <translation>শেষ অনুমানটিই গোপন সংখ্যা ছিল।</translation>
    </message>
    <message>
        <source>The secret was not found.</source>
        <translation>গোপন সংখ্যাটি পাওয়া যায়নি।</translation>
    </message>
    <message>
        <source>Player A shows the secret: %1.</source>
        <translation>খেলোয়াড় A গোপন সংখ্যাটি দেখাল: %1।</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>&quot;Start&quot; is a noun here; &quot;Try 3&quot; is the third guess.</extracomment>
        <translation>শুরু</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>চেষ্টা %1</translation>
    </message>
    <message>
        <source>The program has ended. Go back, or start with a new secret.</source>
        <translation>প্রোগ্রাম শেষ। পেছনে যাও, অথবা নতুন গোপন সংখ্যা নিয়ে শুরু করো।</translation>
    </message>
    <message>
        <source>Type a guess, or click one on the number line.</source>
        <translation>একটি অনুমান লেখো, অথবা সংখ্যারেখায় ক্লিক করো।</translation>
    </message>
</context>
<context>
    <name>HiLoCommands</name>
    <message>
        <source>Player A&apos;s number, in place of a random one.</source>
        <translation>এলোমেলো সংখ্যার বদলে খেলোয়াড় A-র সংখ্যা।</translation>
    </message>
    <message>
        <source>The same seed always gives the same game.</source>
        <translation>খেলার কোড একই হলে খেলাও সব সময় একই হয়।</translation>
    </message>
    <message>
        <source>How many guesses Player B may make.</source>
        <translation>খেলোয়াড় B কতবার অনুমান করতে পারবে।</translation>
    </message>
    <message>
        <source>How Player B picks from low and high. The default is at random.</source>
        <translation>খেলোয়াড় B যেভাবে নিচের সীমা (low) আর ওপরের সীমা (high) দেখে বাছে। না দিলে এলোমেলোভাবে।</translation>
    </message>
    <message>
        <source>Read the strategy from this file; - is standard input.</source>
        <translation>এই ফাইল থেকে কৌশল পড়ো; - মানে স্ট্যান্ডার্ড ইনপুট।</translation>
    </message>
    <message>
        <source>Guess the secret, one guess a line. 0 gives up.</source>
        <translation>গোপন সংখ্যাটি অনুমান করো, প্রতি লাইনে একটি অনুমান। ০ মানে হার মানা।</translation>
    </message>
    <message>
        <source>Let the computer play both sides, and print the transcript.</source>
        <translation>কম্পিউটার দুই পক্ষেই খেলে এবং খেলার বিবরণ দেখায়।</translation>
    </message>
    <message>
        <source>Play a strategy against every secret.</source>
        <translation>প্রতিটি গোপন সংখ্যায় একটি কৌশল চালিয়ে দেখো।</translation>
    </message>
    <message>
        <source>The largest secret of Hi-Lo, from 2 to 1000000. The default is 100.</source>
        <translation>হাই-লো খেলার সবচেয়ে বড় গোপন সংখ্যা, ২ থেকে ১০০০০০০। না দিলে ১০০।</translation>
    </message>
    <message>
        <source>Give either --strategy or --file, not both.</source>
        <translation>--strategy অথবা --file দাও, দুটো একসঙ্গে নয়।</translation>
    </message>
    <message>
        <source>Guess from 1 to %1 (0 gives up):</source>
        <translation>১ থেকে %1 পর্যন্ত অনুমান করো (০ দিলে হার মানা):</translation>
    </message>
</context>
<context>
    <name>HiLoGame</name>
    <message>
        <source>Hi-Lo</source>
        <translation>হাই-লো</translation>
    </message>
    <message>
        <source>Loops and searching</source>
        <translation>লুপ আর খোঁজা</translation>
    </message>
    <message>
        <source>Lumi hides a number in her shell. How few guesses do you need?</source>
        <translation>লুমি তার ঝিনুকে একটি সংখ্যা লুকিয়েছে। কত কম অনুমানে তুমি পারবে?</translation>
    </message>
    <message>
        <source>The algorithms and the transcript follow an Indonesian worked answer to the exercise of that name.</source>
        <translation>অ্যালগরিদম ও খেলার বিবরণ একই নামের অনুশীলনীর একটি ইন্দোনেশীয় সমাধান অনুসরণ করে।</translation>
    </message>
</context>
<context>
    <name>HiLoTaskJudge</name>
    <message>
        <source>This goal also needs: %1</source>
        <translation>এই লক্ষ্যের জন্য এটিও দরকার: %1</translation>
    </message>
    <message>
        <source>Here the guess must not be picked at random.</source>
        <translation>এখানে অনুমান এলোমেলোভাবে বাছা যাবে না।</translation>
    </message>
    <message>
        <source>Here the guess has to be picked at random.</source>
        <translation>এখানে অনুমান এলোমেলোভাবে বাছতে হবে।</translation>
    </message>
    <message>
        <source>In one game it hears “too high” %1 times, and only once is allowed.</source>
        <translation>একটি খেলায় এটি %1 বার “বেশি বড়” শোনে, অথচ মাত্র একবার শোনা যাবে।</translation>
    </message>
    <message>
        <source>The worst case has to be %1 or less.</source>
        <translation>সবচেয়ে খারাপ ক্ষেত্রেও চেষ্টা %1 বা তার কম হতে হবে।</translation>
    </message>
    <message>
        <source>The worst case has to be %1.</source>
        <translation>সবচেয়ে খারাপ ক্ষেত্রে %1টি চেষ্টা লাগতে হবে।</translation>
    </message>
    <message>
        <source>The mean has to be below %1.</source>
        <translation>গড় %1-এর কম হতে হবে।</translation>
    </message>
    <message>
        <source>The first guess is %1, and it can be smaller.</source>
        <translation>প্রথম অনুমান %1, এটি আরও ছোট হতে পারে।</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>চেষ্টা %1</translation>
    </message>
</context>
<context>
    <name>HiLoWording</name>
    <message>
        <source>too low</source>
        <translation>বেশি ছোট</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>বেশি বড়</translation>
    </message>
    <message>
        <source>you win</source>
        <translation>তুমি জিতেছ</translation>
    </message>
    <message>
        <source>%1 is too low.</source>
        <translation>%1 বেশি ছোট।</translation>
    </message>
    <message>
        <source>%1 is too high.</source>
        <translation>%1 বেশি বড়।</translation>
    </message>
    <message>
        <source>%1 is right!</source>
        <translation>%1 ঠিক!</translation>
    </message>
    <message>
        <source>Player A&apos;s number is %1.</source>
        <translation>খেলোয়াড় A-র সংখ্যা হলো %1।</translation>
    </message>
    <message>
        <source>Max tries: %1</source>
        <translation>সর্বোচ্চ চেষ্টা: %1</translation>
    </message>
    <message>
        <source>Tries left: %1</source>
        <translation>চেষ্টা বাকি: %1</translation>
    </message>
    <message>
        <source>Player B is picking a number from %1 to %2.</source>
        <translation>খেলোয়াড় B %1 থেকে %2 পর্যন্ত একটি সংখ্যা বাছছে।</translation>
    </message>
    <message>
        <source>Player B&apos;s guess =&gt; %1.</source>
        <translation>খেলোয়াড় B-র অনুমান =&gt; %1।</translation>
    </message>
    <message>
        <source>Player A&apos;s number was %1.</source>
        <translation>খেলোয়াড় A-র সংখ্যা ছিল %1।</translation>
    </message>
    <message>
        <source>Player B wins!</source>
        <translation>খেলোয়াড় B জিতেছে!</translation>
    </message>
    <message>
        <source>Player B gives up.</source>
        <translation>খেলোয়াড় B হার মানল।</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Continue</source>
        <translation>এগিয়ে চলো</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>Set work</source>
        <translation>কাজের তালিকা</translation>
    </message>
    <message>
        <source>Do the tasks that your teacher has set.</source>
        <translation>শিক্ষকের দেওয়া কাজগুলো করো।</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>The story</source>
        <translation>গল্প</translation>
    </message>
    <message>
        <source>A knight and an archer hold Annalyn&apos;s friend in their camp. Each of the three is awake or asleep, and Annalyn&apos;s dog is with her or not. These four facts decide what she can do.</source>
        <translation>এক নাইট আর এক তিরন্দাজ অ্যানালিনের বন্ধুকে তাদের শিবিরে আটকে রেখেছে। তিনজনের প্রত্যেকে হয় জেগে, নয় ঘুমিয়ে; আর অ্যানালিনের কুকুর হয় সঙ্গে আছে, নয় নেই। এই চারটি তথ্যই ঠিক করে সে কী করতে পারবে।</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>শিবির</translation>
    </message>
    <message>
        <source>Switch the facts with a click, or with the keys K, A, P and D. Each action says why it is or is not possible. The keys 1 to 4 try them.</source>
        <translation>ক্লিক করে বা K, A, P আর D বোতাম চেপে তথ্য বদলাও। প্রতিটি কাজ বলে দেয় কেন সেটি সম্ভব বা সম্ভব নয়। ১ থেকে ৪ বোতাম চেপে কাজগুলো করে দেখো।</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>অভিযান</translation>
    </message>
    <message>
        <source>A night has ten watches, and you take one action in each: wait (W), spy (S), signal (B), fast attack (A) or free (F). Spying shows the rest of the night. Freeing the prisoner wins it.</source>
        <translation>এক রাতে দশটি প্রহর, আর প্রতি প্রহরে তুমি একটি কাজ করবে: অপেক্ষা (W), নজরদারি (S), সংকেত (B), দ্রুত আক্রমণ (A) বা মুক্ত করা (F)। নজরদারি করলে বাকি রাতটা দেখা যায়। বন্দিকে মুক্ত করলেই জয়।</translation>
    </message>
    <message>
        <source>You have two tricks, each once a night. After a signal the prisoner stays awake for the next three watches. After a fast attack the knight counts as asleep for the next three watches.</source>
        <translation>তোমার দুটি কৌশল আছে, প্রতিটি রাতে একবার চলে। সংকেতের পর বন্দি পরের তিন প্রহর জেগে থাকে। দ্রুত আক্রমণের পর নাইটকে পরের তিন প্রহর ঘুমন্ত ধরা হয়।</translation>
    </message>
    <message>
        <source>An action whose rule is false makes a noise and uses up the watch, but not the trick. Three noises, or dawn, lose the night.</source>
        <translation>যে কাজের নিয়ম মিথ্যা, তাতে শব্দ হয় আর প্রহরটা খরচ হয়ে যায়, তবে কৌশলটা থাকে। তিনবার শব্দ হলে বা ভোর হলে হার।</translation>
    </message>
    <message>
        <source>The par badge</source>
        <translation>লক্ষ্যের পদক</translation>
    </message>
    <message>
        <source>No night needs luck: wait until you can spy, spy, then plan. Par is the earliest watch in which you can win. Reach it on your first try, without undo (U) or hints (H), to earn the badge.</source>
        <translation>কোনো রাতেই ভাগ্য লাগে না: নজরদারি সম্ভব হওয়া পর্যন্ত অপেক্ষা করো, নজরদারি করো, তারপর পরিকল্পনা করো। সবচেয়ে আগে যে প্রহরে জেতা যায় সেটাই লক্ষ্য। চাল না ফিরিয়ে (U) আর ইঙ্গিত (H) না নিয়ে প্রথম চেষ্টাতেই লক্ষ্যে পৌঁছালে পদক পাবে।</translation>
    </message>
    <message>
        <source>You guess</source>
        <translation>তুমি অনুমান করো</translation>
    </message>
    <message>
        <source>Lumi keeps a secret number in her shell. Type a guess and press Enter: she says whether it is too high or too low. To give up, guess 0. Anything that is not a whole number in the range costs no try.</source>
        <translation>লুমি তার ঝিনুকে একটি গোপন সংখ্যা রাখে। একটি অনুমান লিখে Enter চাপো: সে বলবে সেটি বেশি বড় না বেশি ছোট। হার মানতে ০ লেখো। সীমার ভেতরের পূর্ণসংখ্যা ছাড়া অন্য কিছু লিখলে কোনো চেষ্টা খরচ হয় না।</translation>
    </message>
    <message>
        <source>The number line</source>
        <translation>সংখ্যারেখা</translation>
    </message>
    <message>
        <source>The secret is always between the two crabs, and they close in with each answer. Guess in the middle, and half of the numbers go at once. That is called halving, and it always earns three stars.</source>
        <translation>গোপন সংখ্যাটি সব সময় দুই কাঁকড়ার মাঝে থাকে, আর প্রতি উত্তরে ওরা কাছে আসে। ঠিক মাঝখানে অনুমান করলে অর্ধেক সংখ্যা একবারেই বাদ যায়। একে বলে অর্ধেক করা, আর এতে সব সময় তিনটি তারা মেলে।</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>দেখো</translation>
    </message>
    <message>
        <source>The computer plays both sides. Player A keeps the secret. Player B picks at random or by halving, and gives up when the tries run out. Choose Both to race the two on the same secret.</source>
        <translation>কম্পিউটার দুই পক্ষেই খেলে। খেলোয়াড় A গোপন সংখ্যাটি রাখে। খেলোয়াড় B এলোমেলোভাবে বা অর্ধেক করে বাছে, আর চেষ্টা ফুরালে হার মানে। একই গোপন সংখ্যায় দুই পদ্ধতির পাল্লা দেখতে “দুটোই” বেছে নাও।</translation>
    </message>
    <message>
        <source>Computer guesses</source>
        <translation>কম্পিউটার অনুমান করে</translation>
    </message>
    <message>
        <source>Now you keep the secret. Answer with L for too low, H for too high and W when the computer wins. If your answers leave no number, you see the two that clash and can take one back.</source>
        <translation>এবার গোপন সংখ্যাটি তোমার কাছে। বেশি ছোট হলে L, বেশি বড় হলে H, আর কম্পিউটার জিতলে W চাপো। তোমার উত্তরে কোনো সংখ্যা বাকি না থাকলে যে দুটি উত্তর মেলে না সেগুলো দেখবে, আর একটি ফিরিয়ে নিতে পারবে।</translation>
    </message>
    <message>
        <source>One game for the whole class</source>
        <translation>পুরো ক্লাসের জন্য একই খেলা</translation>
    </message>
    <message>
        <source>Everyone who types the same seed and the same range gets the same secret. The range can go up to a million, and halving still needs only 20 tries.</source>
        <translation>যারা একই খেলার কোড আর একই সীমা লেখে, তারা সবাই একই গোপন সংখ্যা পায়। সীমা দশ লাখ পর্যন্ত হতে পারে, তবু অর্ধেক করলে মাত্র ২০টি চেষ্টা লাগে।</translation>
    </message>
    <message>
        <source>Keep your pet alive</source>
        <translation>তোমার পোষা প্রাণীকে বাঁচিয়ে রাখো</translation>
    </message>
    <message>
        <source>Every update, in this order</source>
        <translation>ঘড়ির প্রতিটি টিকে, এই ক্রমে</translation>
    </message>
    <message>
        <source>Hunger and Sleep each rise by 1.</source>
        <translation>খিদে আর ঘুম দুটোই ১ করে বাড়ে।</translation>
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
        <translation>তুমি যতক্ষণ দেখতে পাও, শুধু ততক্ষণই তোমার পোষা প্রাণীর বয়স বাড়ে। স্পেস চাপলে বিরতি, আর N চাপলে নতুন পোষা প্রাণী নিয়ে শুরু। খেলা নিজে থেকেই সংরক্ষিত হয়, তাই Glassbox বন্ধ করে অন্য দিন ফিরে আসতে পারো।</translation>
    </message>
    <message>
        <source>Logic bench</source>
        <translation>যুক্তির কর্মশালা</translation>
    </message>
    <message>
        <source>Press G, and type any expression of up to six names to see its truth table and its gates. Type a second one to find out whether the two are equal.</source>
        <translation>G চাপো, তারপর ছয়টি পর্যন্ত নাম দিয়ে যেকোনো রাশি লিখে তার সত্যক সারণি আর গেট দেখো। দ্বিতীয় একটি লিখলে জানবে দুটি সমান কি না।</translation>
    </message>
    <message>
        <source>Your pet is six numbers, called its stats. Time changes them, and so do your keys. Feed it before Hunger reaches %1, and let it nap before Sleep does. Nothing has an upper limit.</source>
        <translation>তোমার পোষা প্রাণী আসলে ছয়টি সংখ্যা, এগুলো তার মান। সময় এগুলো বদলায়, তোমার বোতামও বদলায়। খিদে %1 হওয়ার আগে খাওয়াও, আর ঘুম %1 হওয়ার আগে ঘুম পাড়াও। কোনো মানেরই ঊর্ধ্বসীমা নেই।</translation>
    </message>
    <message>
        <source>If Hunger is %1 or more, Health falls by 1.</source>
        <translation>খিদে %1 বা তার বেশি হলে স্বাস্থ্য ১ কমে।</translation>
    </message>
    <message>
        <source>If Sleep is %1 or more, it becomes 0 and Hunger rises by 9 more.</source>
        <translation>ঘুম %1 বা তার বেশি হলে তা ০ হয়ে যায়, আর খিদে আরও ৯ বাড়ে।</translation>
    </message>
    <message>
        <source>If Health is %1 or more, Money rises by 1.</source>
        <translation>স্বাস্থ্য %1 বা তার বেশি হলে টাকা ১ বাড়ে।</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>কর্মশালা</translation>
    </message>
    <message>
        <source>Write any program in pseudocode, Python or C. Its chart is drawn as you type. Run (F5) starts it, and Step (F8) goes through it line by line. Your program is still here when you come back, even if it is not saved in a file.</source>
        <translation>সুডোকোড, Python বা C-তে যেকোনো প্রোগ্রাম লেখো। লেখার সঙ্গে সঙ্গে তার চার্ট আঁকা হয়। চালাও (F5) চাপলে এটি শুরু হয়, আর ধাপ (F8) চাপলে এক লাইন করে এগোয়। ফাইলে সংরক্ষণ না করলেও ফিরে এসে তোমার প্রোগ্রাম এখানেই পাবে।</translation>
    </message>
    <message>
        <source>Keys in the editor</source>
        <translation>এডিটরের বোতাম</translation>
    </message>
    <message>
        <source>Tab indents, and Shift+Tab takes an indent away. When words are suggested, Tab takes the marked one. In pseudocode you can type &lt;- for ←. Esc, then Tab, leaves the editor.</source>
        <translation>Tab ইনডেন্ট বাড়ায়, আর Shift+Tab কমায়। শব্দের পরামর্শ এলে Tab চিহ্নিত শব্দটি বসায়। সুডোকোডে ← চিহ্নের বদলে &lt;- লিখতে পারো। এডিটর থেকে বের হতে Esc, তারপর Tab চাপো।</translation>
    </message>
    <message>
        <source>Set work</source>
        <translation>কাজের তালিকা</translation>
    </message>
    <message>
        <source>Do the tasks in any order. What you type is saved by itself. In a test you can run your program, but Glassbox does not say whether it is right.</source>
        <translation>কাজগুলো যেকোনো ক্রমে করো। যা লেখো তা নিজে থেকেই সংরক্ষিত হয়। পরীক্ষায় তোমার প্রোগ্রাম চালাতে পারবে, কিন্তু সেটি ঠিক কি না Glassbox তা বলবে না।</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>জমা দাও</translation>
    </message>
    <message>
        <source>Hand in makes one file with all your answers, and how many tries and hints you used. Glassbox sends it nowhere: give it to your teacher, on a USB stick for example.</source>
        <translation>“জমা দাও” একটি ফাইল বানায়, যাতে থাকে তোমার সব উত্তর এবং কতবার চেষ্টা করেছ ও কয়টি ইঙ্গিত নিয়েছ। Glassbox এটি কোথাও পাঠায় না: পেনড্রাইভে বা অন্যভাবে তোমার শিক্ষককে দাও।</translation>
    </message>
</context>
<context>
    <name>InsideHelp</name>
    <message>
        <source>Look inside</source>
        <translation>ভেতরে দেখো</translation>
    </message>
    <message>
        <source>Watch the game&apos;s real rules run. The yellow line has just run. Click a line to make the run stop there. Go back and do something else to get a new future. Turn on Predict to say what each line will do before you see it.</source>
        <translation>খেলার আসল নিয়মগুলো চলতে দেখো। হলুদ লাইনটি এইমাত্র চলেছে। কোনো লাইনে ক্লিক করলে প্রোগ্রাম সেখানে থামবে। পেছনে গিয়ে অন্য কিছু করলে খেলা অন্যভাবে এগোয়। কোন লাইন কী করবে তা দেখার আগেই বলতে চাইলে “আগে বলো” চালু করো।</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>স্পেস</translation>
    </message>
    <message>
        <source>Run or pause</source>
        <translation>চালাও বা থামাও</translation>
    </message>
    <message>
        <source>One line forward</source>
        <translation>এক লাইন সামনে</translation>
    </message>
    <message>
        <source>One line back</source>
        <translation>এক লাইন পেছনে</translation>
    </message>
    <message>
        <source>One event forward</source>
        <translation>এক ঘটনা সামনে</translation>
    </message>
    <message>
        <source>One event back</source>
        <translation>এক ঘটনা পেছনে</translation>
    </message>
    <message>
        <source>Faster or slower</source>
        <translation>আরও দ্রুত বা আরও ধীরে</translation>
    </message>
    <message>
        <source>Set or clear a stop on the yellow line</source>
        <translation>হলুদ লাইনে থামার চিহ্ন বসাও বা সরাও</translation>
    </message>
    <message>
        <source>The pencil lets you change the rules, and play the game that results.</source>
        <translation>পেনসিল চেপে নিয়ম বদলাতে পারো, তারপর নতুন খেলাটি খেলতে পারো।</translation>
    </message>
</context>
<context>
    <name>InsidePage</name>
    <message>
        <source>Gates and truth table</source>
        <translation>গেট ও সত্যক সারণি</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>চেষ্টা: %1</translation>
    </message>
    <message>
        <source>Tries left: %1</source>
        <translation>চেষ্টা বাকি: %1</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>অ্যালগরিদম</translation>
    </message>
    <message>
        <source>You guess</source>
        <translation>তুমি অনুমান করো</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>এলোমেলো</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>অর্ধেক করা</translation>
    </message>
    <message>
        <source>Your guess, from 1 to %1</source>
        <translation>তোমার অনুমান, ১ থেকে %1</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>অনুমান করো</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>হার মানো</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>নতুন খেলা</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>সম্ভাবনা</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>প্রস্তুতি</translation>
    </message>
    <message>
        <source>This is a recording of your caretaker, up to update %1. After that, or once you act yourself, it is off duty.</source>
        <translation>এখানে %1 নম্বর টিক পর্যন্ত তোমার যত্নকারীর কাজ দেখছ। তারপর, অথবা তুমি নিজে কিছু করলেই, তার ছুটি।</translation>
    </message>
    <message>
        <source>Starting stats</source>
        <translation>শুরুর মান</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>Erase a digit</source>
        <translation>একটি অঙ্ক মোছো</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Language</source>
        <translation>ভাষা</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>“%1” কোনো ফোল্ডার নয়।</translation>
    </message>
    <message>
        <source>The language to speak.</source>
        <translation>যে ভাষায় চলবে।</translation>
    </message>
    <message>
        <source>Go straight into this game.</source>
        <translation>সরাসরি এই খেলায় যাও।</translation>
    </message>
    <message>
        <source>Open games on this view.</source>
        <translation>খেলা এই দৃশ্যে খোলো।</translation>
    </message>
    <message>
        <source>The same seed gives everyone the same game.</source>
        <translation>খেলার কোড একই হলে সবাই একই খেলা পায়।</translation>
    </message>
    <message>
        <source>Keep all saves and settings in this folder.</source>
        <translation>সব সংরক্ষিত খেলা ও সেটিংস এই ফোল্ডারে রাখো।</translation>
    </message>
    <message>
        <source>There is no task “%1”. The command “tasks” lists them.</source>
        <translation>“%1” নামে কোনো কাজ নেই। “tasks” কমান্ড তাদের তালিকা দেখায়।</translation>
    </message>
    <message>
        <source>Go straight to this task of the lessons.</source>
        <translation>সরাসরি পাঠের এই কাজটিতে যাও।</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>“%1” নামে কোনো ফাইল নেই।</translation>
    </message>
    <message>
        <source>Play as this pupil. A new name adds one.</source>
        <translation>এই শিক্ষার্থী হিসেবে খেলো। নতুন নাম দিলে নতুন শিক্ষার্থী যোগ হয়।</translation>
    </message>
    <message>
        <source>Show large code and scene, and nothing else.</source>
        <translation>শুধু কোড আর দৃশ্য বড় করে দেখাও।</translation>
    </message>
</context>
<context>
    <name>LessonPlace</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>পাঠ %1: %2</translation>
    </message>
</context>
<context>
    <name>LifeChart</name>
    <message>
        <source>Chart</source>
        <translation>চার্ট</translation>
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
        <translation>সময়ের সঙ্গে মানগুলোর লেখচিত্র</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>টিক %1</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>result</source>
        <extracomment>The value that a function gives back.</extracomment>
        <translation>ফল</translation>
    </message>
    <message>
        <source>true</source>
        <extracomment>What a condition gave.</extracomment>
        <translation>সত্য</translation>
    </message>
    <message>
        <source>false</source>
        <translation>মিথ্যা</translation>
    </message>
</context>
<context>
    <name>ListingLine</name>
    <message>
        <source>Line %1: %2</source>
        <translation>লাইন %1: %2</translation>
    </message>
    <message>
        <source>%1 (breakpoint)</source>
        <translation>%1 (থামার চিহ্ন)</translation>
    </message>
</context>
<context>
    <name>ListingPanel</name>
    <message>
        <source>Pseudocode</source>
        <translation>সুডোকোড</translation>
    </message>
    <message>
        <source>Copy the listing</source>
        <translation>কোড কপি করো</translation>
    </message>
    <message>
        <source>Save as a whole program</source>
        <translation>পুরো প্রোগ্রাম হিসেবে সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>বদলে দেখো</translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <extracomment>%1 is a chain of calls that have not returned, such as &quot;f(3) › f(2)&quot;.</extracomment>
        <translation>কল: %1</translation>
    </message>
</context>
<context>
    <name>ListingView</name>
    <message>
        <source>Listing</source>
        <translation>কোড</translation>
    </message>
    <message>
        <source>Up and Down pick a line. Space sets or clears its breakpoint.</source>
        <translation>ওপর ও নিচের তির দিয়ে লাইন বাছো। স্পেস চাপলে থামার চিহ্ন বসে বা সরে যায়।</translation>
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
    <name>MarkTable</name>
    <message>
        <source>Open a cell to see the answer, or a task&apos;s title to see the commonest mistakes.</source>
        <translation>উত্তর দেখতে একটি ঘর খোলো, আর সবচেয়ে বেশি হওয়া ভুলগুলো দেখতে কাজের নাম খোলো।</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>ফলাফল</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>সমাধান হয়েছে</translation>
    </message>
</context>
<context>
    <name>MarkingWording</name>
    <message>
        <source>The fewest possible: %1.</source>
        <translation>সবচেয়ে কম লাগে: %1।</translation>
    </message>
    <message>
        <source>Right on all 16 rows.</source>
        <translation>১৬টি সারিতেই ঠিক।</translation>
    </message>
    <message>
        <source>Wrong on %1 of the 16 rows.</source>
        <translation>১৬টি সারির %1টিতে ভুল।</translation>
    </message>
    <message>
        <source>It uses something that this challenge does not allow.</source>
        <translation>এতে এমন কিছু আছে যা এই চ্যালেঞ্জে চলে না।</translation>
    </message>
    <message>
        <source>Operators used: %1.</source>
        <translation>অপারেটর লেগেছে: %1।</translation>
    </message>
    <message>
        <source>Your answer says true, and it works.</source>
        <translation>তোমার উত্তর বলছে সত্য, আর কাজটা সফল হয়।</translation>
    </message>
    <message>
        <source>Your answer says false, and Annalyn is right to stay hidden.</source>
        <translation>তোমার উত্তর বলছে মিথ্যা, আর অ্যানালিন লুকিয়ে থেকে ঠিকই করে।</translation>
    </message>
    <message>
        <source>Your answer says true, so Annalyn tries, and makes a noise.</source>
        <translation>তোমার উত্তর বলছে সত্য, তাই অ্যানালিন চেষ্টা করতে গিয়ে শব্দ করে ফেলে।</translation>
    </message>
    <message>
        <source>Your answer says false, so Annalyn misses her chance.</source>
        <translation>তোমার উত্তর বলছে মিথ্যা, তাই অ্যানালিন সুযোগ হারায়।</translation>
    </message>
    <message>
        <source>Operators allowed: %1.</source>
        <extracomment>%1 is a list, such as &quot;NOT, AND&quot;.</extracomment>
        <translation>যেসব অপারেটর চলবে: %1।</translation>
    </message>
</context>
<context>
    <name>MarksCsv</name>
    <message>
        <source>Pupil</source>
        <translation>শিক্ষার্থী</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>সমাধান হয়েছে</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>চেষ্টা</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>ইঙ্গিত</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ফাইল</translation>
    </message>
</context>
<context>
    <name>MarksTab</name>
    <message>
        <source>Marks</source>
        <translation>ফলাফল</translation>
    </message>
</context>
<context>
    <name>MarksWelcome</name>
    <message>
        <source>Mark your class&apos;s work</source>
        <translation>তোমার ক্লাসের কাজ যাচাই করো</translation>
    </message>
    <message>
        <source>Put your pupils&apos; hand-ins in one folder, and open it. Glassbox checks every answer again, and shows who solved what.</source>
        <translation>শিক্ষার্থীদের জমা দেওয়া কাজ একটি ফোল্ডারে রেখে সেটি খোলো। Glassbox প্রতিটি উত্তর আবার যাচাই করে, আর দেখায় কে কোনটি সমাধান করেছে।</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>ফোল্ডার পড়া হচ্ছে…</translation>
    </message>
    <message>
        <source>Open a folder of hand-ins</source>
        <translation>জমা দেওয়া কাজের ফোল্ডার খোলো</translation>
    </message>
</context>
<context>
    <name>ModelRuns</name>
    <message>
        <source>The model solution does not end in this case: after %1 inputs (%2) it still asks for more. Is the value that stops it in the range?</source>
        <translation>এই ক্ষেত্রে নমুনা সমাধান শেষ হয় না: %1টি ইনপুটের (%2) পরেও আরও চায়। যে মানে এটি থামে, তা কি সীমার মধ্যে আছে?</translation>
    </message>
</context>
<context>
    <name>ModelStudy</name>
    <message>
        <source>These ranges make too many cases: more than %1. Narrow them.</source>
        <translation>এই সীমাগুলোতে ক্ষেত্র খুব বেশি হয়: %1টিরও বেশি। সীমা ছোট করো।</translation>
    </message>
    <message>
        <source>The model solution prints no result, so there is nothing to check.</source>
        <translation>নমুনা সমাধান কোনো ফল দেখায় না, তাই যাচাই করার কিছু নেই।</translation>
    </message>
    <message>
        <source>To compare phrases, the model solution must print from 1 to %1 different ones.</source>
        <translation>কথা মেলাতে হলে নমুনা সমাধানকে ১ থেকে %1টি আলাদা কথা দেখাতে হবে।</translation>
    </message>
    <message>
        <source>The model solution prints no number, so comparing numbers would pass any answer. Compare the text.</source>
        <translation>নমুনা সমাধান কোনো সংখ্যা দেখায় না, তাই সংখ্যা মেলালে যেকোনো উত্তরই উতরে যাবে। লেখা মেলাও।</translation>
    </message>
    <message>
        <source>There are more ranges than reads, so this one is not used: %1</source>
        <translation>যতবার পড়া হয় তার চেয়ে সীমা বেশি, তাই এটি কাজে লাগছে না: %1</translation>
    </message>
    <message>
        <source>The model solution prints results between its reads, so an answer must too. A prompt on a line of its own counts as one of them.</source>
        <translation>নমুনা সমাধান দুই ইনপুটের মাঝে ফল দেখায়, তাই উত্তরকেও তা করতে হবে। আলাদা লাইনে ইনপুট চাওয়ার কথাও ফল বলে ধরা হয়।</translation>
    </message>
    <message>
        <source>The model solution&apos;s words differ from case to case, but only its numbers are compared.</source>
        <translation>নমুনা সমাধানের কথা একেক ক্ষেত্রে একেক রকম, কিন্তু শুধু সংখ্যাই মেলানো হয়।</translation>
    </message>
    <message>
        <source>An answer must print every number of “%1”. If only the result matters, print nothing else.</source>
        <translation>উত্তরকে “%1”-এর প্রতিটি সংখ্যা দেখাতে হবে। শুধু ফলটাই দরকার হলে আর কিছু দেখিও না।</translation>
    </message>
    <message>
        <source>An answer that rounds %1 in another way is wrong. Say in the task how many places to print.</source>
        <translation>যে উত্তর %1-কে অন্যভাবে আসন্ন মানে নেয়, তা ভুল হবে। দশমিকের পরে কত ঘর দেখাতে হবে, তা চ্যালেঞ্জে বলে দাও।</translation>
    </message>
    <message>
        <source>An answer is tried on the shortest cases and on a sample of the rest.</source>
        <translation>উত্তর যাচাই হয় সবচেয়ে ছোট ক্ষেত্রগুলোতে, আর বাকিগুলোর কিছু নমুনায়।</translation>
    </message>
    <message>
        <source>The task has more cases than can be counted.</source>
        <translation>চ্যালেঞ্জটির ক্ষেত্র গুনে শেষ করা যায় না।</translation>
    </message>
    <message>
        <source>The task has one case.</source>
        <translation>চ্যালেঞ্জটির ক্ষেত্র একটি।</translation>
    </message>
    <message>
        <source>The task has %1 cases.</source>
        <translation>চ্যালেঞ্জটির ক্ষেত্র %1টি।</translation>
    </message>
    <message>
        <source>That is too many to try them all.</source>
        <translation>এত ক্ষেত্র সব চালিয়ে দেখা যায় না।</translation>
    </message>
    <message>
        <source>The model solution reads an input. Give a range for each read, such as 1..20.</source>
        <translation>নমুনা সমাধান ইনপুট পড়ে। প্রতিবার পড়ার জন্য একটি সীমা দাও, যেমন 1..20।</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>Your turn to predict</source>
        <translation>এবার তুমি আগে বলো</translation>
    </message>
    <message>
        <source>%1 (breakpoint)</source>
        <translation>%1 (থামার চিহ্ন)</translation>
    </message>
    <message>
        <source>Click a line to make it stop there.</source>
        <translation>কোনো লাইনে ক্লিক করলে প্রোগ্রাম সেখানে থামবে।</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>পরের প্রশ্ন</translation>
    </message>
</context>
<context>
    <name>NewTaskCommand</name>
    <message>
        <source>Make a task from a model solution, and say how many cases it has.</source>
        <translation>নমুনা সমাধান থেকে একটি চ্যালেঞ্জ বানাও, আর তার কয়টি ক্ষেত্র তা বলো।</translation>
    </message>
    <message>
        <source>The title that pupils see.</source>
        <translation>যে শিরোনাম শিক্ষার্থীরা দেখবে।</translation>
    </message>
    <message>
        <source>The model solution, in pseudocode, Python or C.</source>
        <translation>নমুনা সমাধান: সুডোকোড, Python বা C-তে।</translation>
    </message>
    <message>
        <source>One range for each read, such as 1..20,-5..5. The last serves any further reads.</source>
        <translation>প্রতিবার পড়ার জন্য একটি সীমা, যেমন 1..20,-5..5। এর পরের সব পড়ায় শেষেরটি চলে।</translation>
    </message>
    <message>
        <source>What is compared. The default goes by what the model solution prints.</source>
        <translation>কী মেলানো হবে। না বললে, নমুনা সমাধান যা দেখায় তা থেকে ঠিক হয়।</translation>
    </message>
    <message>
        <source>What the task asks for.</source>
        <translation>চ্যালেঞ্জটিতে যা করতে বলা হয়।</translation>
    </message>
    <message>
        <source>The code that pupils begin with.</source>
        <translation>যে কোড নিয়ে শিক্ষার্থীরা শুরু করবে।</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>যে ফাইল লেখা হবে।</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in %1.</source>
        <translation>ফাইলের নামের শেষে %1 থাকতে হবে।</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>খেয়াল রেখো: %1</translation>
    </message>
</context>
<context>
    <name>NightEnding</name>
    <message>
        <source>The par badge!</source>
        <translation>লক্ষ্যের পদক!</translation>
    </message>
    <message>
        <source>Free at last!</source>
        <translation>অবশেষে মুক্তি!</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>দেরি হয়ে গেল</translation>
    </message>
    <message>
        <source>Too noisy</source>
        <translation>বেশি শব্দ হলো</translation>
    </message>
    <message>
        <source>Next night</source>
        <translation>পরের রাত</translation>
    </message>
    <message>
        <source>Start the night again</source>
        <translation>রাতটা আবার শুরু করো</translation>
    </message>
</context>
<context>
    <name>NightList</name>
    <message>
        <source>Night %1</source>
        <translation>রাত %1</translation>
    </message>
</context>
<context>
    <name>NightTimeline</name>
    <message>
        <source>The watches of the night</source>
        <translation>রাতের প্রহরগুলো</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Read as algebra:</source>
        <translation>বীজগণিত হিসেবে পড়া হলো:</translation>
    </message>
    <message>
        <source>Read as Lisp:</source>
        <translation>Lisp হিসেবে পড়া হলো:</translation>
    </message>
    <message>
        <source>Read as code:</source>
        <translation>কোড হিসেবে পড়া হলো:</translation>
    </message>
</context>
<context>
    <name>NotationChoice</name>
    <message>
        <source>Notation</source>
        <translation>লেখার রীতি</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>সুডোকোড</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>বন্ধ করো</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>অন্য কোথাও রাখো…</translation>
    </message>
</context>
<context>
    <name>NumberLine</name>
    <message>
        <source>Number line: no number is possible</source>
        <translation>সংখ্যারেখা: কোনো সংখ্যাই সম্ভব নয়</translation>
    </message>
    <message>
        <source>Number line: %1 to %2 is still possible</source>
        <translation>সংখ্যারেখা: %1 থেকে %2 এখনো সম্ভব</translation>
    </message>
    <message>
        <source>Lowest possible: %1</source>
        <translation>সম্ভাব্য সবচেয়ে ছোট: %1</translation>
    </message>
    <message>
        <source>Highest possible: %1</source>
        <translation>সম্ভাব্য সবচেয়ে বড়: %1</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>Nothing was typed. Type a whole number from %1 to %2.</source>
        <translation>কিছু লেখা হয়নি। %1 থেকে %2 পর্যন্ত একটি পূর্ণসংখ্যা লেখো।</translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Type one from %2 to %3.</source>
        <translation>“%1” পূর্ণসংখ্যা নয়। %2 থেকে %3 পর্যন্ত একটি পূর্ণসংখ্যা লেখো।</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type a whole number from %2 to %3.</source>
        <translation>“%1” কোনো সংখ্যা নয়। %2 থেকে %3 পর্যন্ত একটি পূর্ণসংখ্যা লেখো।</translation>
    </message>
    <message>
        <source>%1 is too small. Type a number from %2 to %3.</source>
        <translation>%1 সীমার চেয়ে ছোট। %2 থেকে %3 পর্যন্ত একটি সংখ্যা লেখো।</translation>
    </message>
    <message>
        <source>%1 is too big. Type a number from %2 to %3.</source>
        <translation>%1 সীমার চেয়ে বড়। %2 থেকে %3 পর্যন্ত একটি সংখ্যা লেখো।</translation>
    </message>
</context>
<context>
    <name>OfferedRow</name>
    <message>
        <source>Hide its tasks</source>
        <translation>এর চ্যালেঞ্জগুলো লুকাও</translation>
    </message>
    <message>
        <source>Show its tasks</source>
        <translation>এর চ্যালেঞ্জগুলো দেখাও</translation>
    </message>
</context>
<context>
    <name>OutputCard</name>
    <message>
        <source>The program has ended.</source>
        <translation>প্রোগ্রাম শেষ হয়েছে।</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>প্রোগ্রাম থামানো হয়েছে।</translation>
    </message>
</context>
<context>
    <name>OwnTaskPage</name>
    <message>
        <source>Your tasks</source>
        <translation>তোমার চ্যালেঞ্জ</translation>
    </message>
    <message>
        <source>Try it as a pupil</source>
        <translation>শিক্ষার্থী হয়ে দেখো</translation>
    </message>
    <message>
        <source>Save the task</source>
        <translation>চ্যালেঞ্জটি সংরক্ষণ করো</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Seed %1 · Copy %2</source>
        <extracomment>At the foot of a worksheet. %2 is the number of this copy.</extracomment>
        <translation>খেলার কোড %1 · কপি %2</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>উত্তরপত্র</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>নাম:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>তারিখ:</translation>
    </message>
    <message>
        <source>Your working</source>
        <extracomment>Over the lines on which a pupil works things out.</extracomment>
        <translation>খসড়ার জায়গা</translation>
    </message>
</context>
<context>
    <name>PaperWords</name>
    <message>
        <source>This task&apos;s model solution cannot be put on paper.</source>
        <translation>এই চ্যালেঞ্জের নমুনা সমাধান কাগজে দেখানো যায় না।</translation>
    </message>
    <message>
        <source>(line break)</source>
        <translation>(নতুন লাইন)</translation>
    </message>
    <message>
        <source>A B C D E F G H</source>
        <extracomment>The first letters of the alphabet, between spaces. They label lines to choose from.</extracomment>
        <translation>ক খ গ ঘ ঙ চ ছ জ</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>আউটপুট</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>ইনপুট</translation>
    </message>
    <message>
        <source>This program is too long or too wide for one page.</source>
        <translation>এই প্রোগ্রামটি এক পাতার তুলনায় বেশি লম্বা বা বেশি চওড়া।</translation>
    </message>
    <message>
        <source>This program is empty.</source>
        <translation>এই প্রোগ্রামটি খালি।</translation>
    </message>
    <message>
        <source>This program cannot be shown in that notation.</source>
        <translation>এই প্রোগ্রামটি ওই লেখার রীতিতে দেখানো যায় না।</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>অনুশীলনপত্র</translation>
    </message>
    <message>
        <source>No boxes of this flowchart can be left empty so that there is just one right answer.</source>
        <translation>এই ফ্লোচার্টের কোনো ঘর এমনভাবে খালি রাখা যায় না যাতে সঠিক উত্তর একটিই হয়।</translation>
    </message>
    <message>
        <source>This flowchart is too large for one page.</source>
        <translation>এই ফ্লোচার্টটি এক পাতায় ধরে না।</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>টুকরো</translation>
    </message>
    <message>
        <source>Write the letter of a piece in each empty box, so that the flowchart does what the examples show. Use no piece twice. Some are left over.</source>
        <translation>প্রতিটি খালি ঘরে একটি টুকরোর অক্ষর লেখো, যাতে ফ্লোচার্টটি উদাহরণের মতো কাজ করে। কোনো টুকরো দুবার ব্যবহার কোরো না। কিছু টুকরো বাকি থাকবে।</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>উদাহরণ</translation>
    </message>
    <message>
        <source>This program has no lines that work in just one order.</source>
        <translation>এই প্রোগ্রামে এমন লাইন নেই যেগুলো কেবল একটি ক্রমেই কাজ করে।</translation>
    </message>
    <message>
        <source>Missing lines</source>
        <translation>হারানো লাইন</translation>
    </message>
    <message>
        <source>Write each missing line in its place, with its letter in the box, so that the program does what the examples show. A line keeps its indent.</source>
        <translation>প্রতিটি হারানো লাইন তার জায়গায় লেখো, আর তার অক্ষরটি লেখো ঘরে, যাতে প্রোগ্রামটি উদাহরণের মতো কাজ করে। লাইনের শুরুর ফাঁকা জায়গা বদলাবে না।</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>ফল</translation>
    </message>
    <message>
        <source>This program prints nothing that could be predicted.</source>
        <translation>এই প্রোগ্রাম এমন কিছু দেখায় না যা আগে বলা যায়।</translation>
    </message>
    <message>
        <source>Each row is one run of the program. Follow it with that row&apos;s values, and fill in the rest.</source>
        <translation>প্রতিটি সারির জন্য প্রোগ্রামটি একবার চলে। সেই সারির মান নিয়ে প্রোগ্রামটি অনুসরণ করো, আর বাকি ঘর পূরণ করো।</translation>
    </message>
    <message>
        <source>Follow each program, and fill in its table.</source>
        <translation>প্রতিটি প্রোগ্রাম অনুসরণ করো, আর তার সারণি পূরণ করো।</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(কিছু না)</translation>
    </message>
    <message>
        <source>Random values</source>
        <translation>এলোমেলো মান</translation>
    </message>
    <message>
        <source>What it prints to ask for an input does not count.</source>
        <translation>ইনপুট চাইতে প্রোগ্রাম যা দেখায় তা ধরা হবে না।</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>শুরুতে</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>শেষে</translation>
    </message>
    <message>
        <source>No run of this program was found that is short enough to do by hand.</source>
        <translation>হাতে করার মতো ছোট কোনো ক্ষেত্র এই প্রোগ্রামে পাওয়া যায়নি।</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>লাইন</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>শর্ত</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>ফেরত দেয়</translation>
    </message>
    <message>
        <source>Follow the program. Take a new row each time that a line sets a variable, tests a condition or prints. Write the line&apos;s number, and only what that line does. Some rows may stay empty.</source>
        <translation>প্রোগ্রামটি অনুসরণ করো। যখনই কোনো লাইন চলকে মান রাখে, শর্ত যাচাই করে বা কিছু দেখায়, তখন একটি নতুন সারি নাও। লাইনের নম্বর লেখো, আর শুধু সেই লাইন যা করে তা লেখো। কিছু সারি খালি থাকতে পারে।</translation>
    </message>
    <message>
        <source>A function takes a row for its parameters, and one for what it returns.</source>
        <translation>ফাংশনের প্যারামিটারের জন্য একটি সারি লাগে, আর সে যা ফেরত দেয় তার জন্য আরেকটি।</translation>
    </message>
    <message>
        <source>This program does nothing that can be traced.</source>
        <translation>এই প্রোগ্রাম এমন কিছু করে না যা ট্রেস করা যায়।</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>ইনপুট: %1</translation>
    </message>
    <message>
        <source>%1 gives %2</source>
        <extracomment>%1 is code that picks at random, and %2 is what it picks each time.</extracomment>
        <translation>%1 দেয় %2</translation>
    </message>
    <message>
        <source>Stop when the table is full.</source>
        <translation>সারণি ভরে গেলে থামো।</translation>
    </message>
    <message>
        <source>Follow the program for each row, and fill in its truth table.</source>
        <translation>প্রতিটি সারির জন্য প্রোগ্রামটি অনুসরণ করো, আর তার সত্যক সারণি পূরণ করো।</translation>
    </message>
    <message>
        <source>A truth table needs a condition with AND, OR or NOT, of at most four parts. This program has none.</source>
        <translation>সত্যক সারণির জন্য ‘এবং’, ‘অথবা’ বা ‘নয়’ দিয়ে লেখা একটি শর্ত লাগে, যাতে বড়জোর চারটি অংশ থাকে। এই প্রোগ্রামে তেমন কিছু নেই।</translation>
    </message>
    <message>
        <source>Fill in each truth table, one column at a time. The last column is for the whole condition.</source>
        <translation>প্রতিটি সত্যক সারণি এক এক কলাম করে পূরণ করো। শেষ কলামটি পুরো শর্তের জন্য।</translation>
    </message>
    <message>
        <source>The program cannot be followed on paper. %1</source>
        <translation>প্রোগ্রামটি কাগজে অনুসরণ করা যায় না। %1</translation>
    </message>
    <message numerus="yes">
        <source>The program gives only %Ln different sheet(s), so copies repeat.</source>
        <translation>
            <numerusform>এই প্রোগ্রাম থেকে মাত্র %Ln রকম অনুশীলনপত্র হয়, তাই কিছু কপি একই রকম।</numerusform>
            <numerusform>এই প্রোগ্রাম থেকে মাত্র %Ln রকম অনুশীলনপত্র হয়, তাই কিছু কপি একই রকম।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PetAlgorithm</name>
    <message>
        <source>The clock ticks, so an update begins.</source>
        <translation>ঘড়ির কাঁটা নড়ল: নতুন একটি টিক শুরু হলো।</translation>
    </message>
    <message>
        <source>Time makes the pet hungrier: Hunger is now %1.</source>
        <translation>সময়ের সঙ্গে প্রাণীটির খিদে বাড়ে: খিদে এখন %1।</translation>
    </message>
    <message>
        <source>Time makes the pet sleepier: Sleep is now %1.</source>
        <translation>সময়ের সঙ্গে প্রাণীটির ঘুম পায়: ঘুম এখন %1।</translation>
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
        <translation>তাক থেকে একটি ওষুধ নামানো হলো: ওষুধ এখন %1।</translation>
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
        <translation>ওষুধটি তাকের ওপর রাখা হলো: ওষুধ এখন %1।</translation>
    </message>
    <message>
        <source>The meal goes in the basket: Food is now %1.</source>
        <translation>খাবারটি ঝুড়িতে রাখা হলো: খাবার এখন %1।</translation>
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
        <translation>টিক %1</translation>
    </message>
    <message>
        <source>Run the updates, or press one of the pet&apos;s keys. Your own pet is not touched.</source>
        <translation>ঘড়ি চালাও, অথবা প্রাণীটির একটি বোতাম চাপো। তোমার নিজের পোষা প্রাণীর কিছু হবে না।</translation>
    </message>
    <message>
        <source>Go back in time and act differently, or start from other stats.</source>
        <translation>পেছনে গিয়ে অন্য কিছু করো, অথবা অন্য মান থেকে শুরু করো।</translation>
    </message>
    <message>
        <source>move</source>
        <extracomment>A variable in pseudocode, so one word: a key, or the full stop that stands for an update.</extracomment>
        <translation>চাল</translation>
    </message>
    <message>
        <source>Hunger is %1 or more: the pet is starving.</source>
        <translation>খিদে %1 বা তার বেশি: প্রাণীটি খিদেয় কাতর।</translation>
    </message>
    <message>
        <source>Hunger is below %1, so Health is safe.</source>
        <translation>খিদে %1-এর নিচে, তাই স্বাস্থ্য নিরাপদ।</translation>
    </message>
    <message>
        <source>Sleep is %1 or more: the pet cannot stay awake.</source>
        <translation>ঘুম %1 বা তার বেশি: প্রাণীটি আর জেগে থাকতে পারছে না।</translation>
    </message>
    <message>
        <source>Sleep is below %1, so the pet stays awake.</source>
        <translation>ঘুম %1-এর নিচে, তাই প্রাণীটি জেগে থাকে।</translation>
    </message>
    <message>
        <source>Health is %1 or more: the pet is well enough to earn.</source>
        <translation>স্বাস্থ্য %1 বা তার বেশি: প্রাণীটি আয় করার মতো সুস্থ।</translation>
    </message>
    <message>
        <source>Health is below %1, so the pet earns nothing.</source>
        <translation>স্বাস্থ্য %1-এর নিচে, তাই প্রাণীটি কিছু আয় করে না।</translation>
    </message>
</context>
<context>
    <name>PetCommands</name>
    <message>
        <source>A full stop is an update, and f s p b t are keys.</source>
        <translation>একটি বিন্দু (.) মানে একটি টিক, আর f s p b t হলো বোতাম।</translation>
    </message>
    <message>
        <source>Print the six stats after some moves.</source>
        <translation>কয়েকটি চালের পর ছয়টি মান দেখাও।</translation>
    </message>
    <message>
        <source>Judge a caretaker: does its pet die, or live for ever?</source>
        <translation>একটি যত্নকারী যাচাই করো: তার প্রাণী কি মারা যায়, নাকি চিরকাল বাঁচে?</translation>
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
        <source>The pet&apos;s rules come from a code-golf challenge for a virtual pet.</source>
        <translation>পোষা প্রাণীর নিয়মগুলো ভার্চুয়াল পোষা প্রাণী নিয়ে একটি কোড-গলফ চ্যালেঞ্জ থেকে নেওয়া।</translation>
    </message>
    <message>
        <source>Milliseconds between the pet&apos;s updates, from 500 to 1000.</source>
        <translation>পোষা প্রাণীর দুই টিকের মাঝে কত মিলিসেকেন্ড, ৫০০ থেকে ১০০০।</translation>
    </message>
    <message>
        <source>The original pet: no save and no pause. It prints its stats, and exits when it dies.</source>
        <translation>মূল পোষা প্রাণী: সংরক্ষণ নেই, বিরতি নেই। মানগুলো দেখানো হয়, আর মারা গেলে প্রোগ্রাম বন্ধ হয়।</translation>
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
        <extracomment>%1 is the pet&apos;s name.</extracomment>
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
    <name>PetTaskJudge</name>
    <message>
        <source>health hunger sleep food potions money feed nap use_potion buy_potion buy_food</source>
        <extracomment>Names in code, between spaces. Each must be one that PetVocabulary.cpp accepts.</extracomment>
        <translation>স্বাস্থ্য খিদে ঘুম খাবার ওষুধ টাকা খাওয়াও ঘুম_পাড়াও ওষুধ_দাও ওষুধ_কেনো খাবার_কেনো</translation>
    </message>
    <message>
        <source>This challenge does not allow this action: %1.</source>
        <translation>এই চ্যালেঞ্জে এই কাজটি করা যাবে না: %1।</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>টিক %1</translation>
    </message>
</context>
<context>
    <name>PetTrialRecording</name>
    <message>
        <source>Update %1</source>
        <translation>টিক %1</translation>
    </message>
    <message>
        <source>Run the updates, or press one of the pet&apos;s keys. Your own pet is not touched.</source>
        <translation>ঘড়ি চালাও, অথবা প্রাণীটির একটি বোতাম চাপো। তোমার নিজের পোষা প্রাণীর কিছু হবে না।</translation>
    </message>
    <message>
        <source>Go back in time and act differently, or start from other stats.</source>
        <translation>পেছনে গিয়ে অন্য কিছু করো, অথবা অন্য মান থেকে শুরু করো।</translation>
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
        <extracomment>One tick of the game&apos;s clock.</extracomment>
        <translation>টিক</translation>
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
            <numerusform>%Ln টিক</numerusform>
            <numerusform>%Ln টিক</numerusform>
        </translation>
    </message>
    <message>
        <source>Your pet is content.</source>
        <translation>তোমার পোষা প্রাণী খুশি আছে।</translation>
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
    <message>
        <source>There was still food in the basket.</source>
        <translation>ঝুড়িতে তখনো খাবার ছিল।</translation>
    </message>
    <message>
        <source>There was still a potion on the shelf.</source>
        <translation>তাকের ওপর তখনো ওষুধ ছিল।</translation>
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
        <translation>প্রাণীটি %1 নম্বর টিকে মারা যায়।</translation>
    </message>
    <message>
        <source>The pet lives for ever: update %1 repeats update %2, a period of %3.</source>
        <translation>প্রাণীটি চিরকাল বাঁচে: %1 নম্বর টিক হুবহু %2 নম্বর টিকের মতো, তাই %3 টিক পরপর সব ফিরে আসে।</translation>
    </message>
    <message numerus="yes">
        <source>The pet is alive after %Ln updates. Its stats never repeated, so there is no proof that it lives for ever.</source>
        <translation>
            <numerusform>%Ln টিকের পরেও প্রাণীটি বেঁচে আছে। তার মানগুলো একবারও ফিরে আসেনি, তাই সে চিরকাল বাঁচবে এমন প্রমাণ নেই।</numerusform>
            <numerusform>%Ln টিকের পরেও প্রাণীটি বেঁচে আছে। তার মানগুলো একবারও ফিরে আসেনি, তাই সে চিরকাল বাঁচবে এমন প্রমাণ নেই।</numerusform>
        </translation>
    </message>
    <message>
        <source>A good nap. Sleep went back to 0.</source>
        <translation>ভালো ঘুম হলো। ঘুম ০-তে নেমে গিয়েছিল।</translation>
    </message>
    <message>
        <source>Your pet is hungry. Feed it before Hunger reaches %1.</source>
        <translation>তোমার পোষা প্রাণীর খিদে পেয়েছে। খিদে %1 হওয়ার আগে খাওয়াও।</translation>
    </message>
    <message>
        <source>Your pet is starving! It loses Health until Hunger is below %1.</source>
        <translation>তোমার পোষা প্রাণী খিদেয় কাতর! খিদে %1-এর নিচে না নামা পর্যন্ত স্বাস্থ্য কমবে।</translation>
    </message>
    <message>
        <source>Your pet is drowsy. Let it nap before Sleep reaches %1.</source>
        <translation>তোমার পোষা প্রাণীর ঘুম পেয়েছে। ঘুম %1 হওয়ার আগে ঘুম পাড়াও।</translation>
    </message>
    <message>
        <source>Your pet is ill. Keep Hunger below %1, and heal it with potions.</source>
        <translation>তোমার পোষা প্রাণী অসুস্থ। খিদে %1-এর নিচে রাখো, আর ওষুধ দিয়ে সারিয়ে তোলো।</translation>
    </message>
    <message numerus="yes">
        <source>Hunger was %1 or more for the last %Ln updates, and Health fell to 0.</source>
        <translation>
            <numerusform>শেষ %Ln টিকে খিদে ছিল %1 বা তার বেশি, তাই স্বাস্থ্য ০ হয়ে গেছে।</numerusform>
            <numerusform>শেষ %Ln টিকে খিদে ছিল %1 বা তার বেশি, তাই স্বাস্থ্য ০ হয়ে গেছে।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PickedRow</name>
    <message>
        <source>Move up</source>
        <translation>ওপরে নাও</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>নিচে নাও</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>বাদ দাও</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Way to play</source>
        <translation>খেলার ধরন</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>শিবির</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>অভিযান</translation>
    </message>
    <message>
        <source>You guess</source>
        <translation>তুমি অনুমান করো</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>দেখো</translation>
    </message>
    <message>
        <source>Computer guesses</source>
        <translation>কম্পিউটার অনুমান করে</translation>
    </message>
    <message>
        <source>My secret is a number from 1 to %1. Can you find it?</source>
        <translation>আমার গোপন সংখ্যা ১ থেকে %1 পর্যন্ত। খুঁজে বের করতে পারবে?</translation>
    </message>
    <message>
        <source>I will guard your secret. Tell the robot how it is doing!</source>
        <translation>তোমার গোপন সংখ্যা আমি পাহারা দেব। রোবটকে উত্তর দাও!</translation>
    </message>
    <message>
        <source>Random: %1</source>
        <translation>এলোমেলো: %1</translation>
    </message>
    <message>
        <source>Halving: %1</source>
        <translation>অর্ধেক করা: %1</translation>
    </message>
    <message>
        <source>Age: %1</source>
        <extracomment>%1 is a number of updates, such as &quot;12 updates&quot;.</extracomment>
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
    <name>PredictToggle</name>
    <message>
        <source>Predict</source>
        <translation>আগে বলো</translation>
    </message>
</context>
<context>
    <name>PredictionJudge</name>
    <message>
        <source>The program gives “%1”, which is none of the choices.</source>
        <translation>প্রোগ্রামের ফল “%1”, যা কোনো বিকল্পের সঙ্গে মেলে না।</translation>
    </message>
    <message>
        <source>The program does not reach its end with this example.</source>
        <translation>এই উদাহরণে প্রোগ্রামটি শেষ পর্যন্ত পৌঁছায় না।</translation>
    </message>
    <message>
        <source>Yes, that is what the program does!</source>
        <translation>হ্যাঁ, প্রোগ্রামটি ঠিক তা-ই করে!</translation>
    </message>
    <message>
        <source>Pick one of the choices.</source>
        <translation>একটি উত্তর বেছে নাও।</translation>
    </message>
    <message>
        <source>The program does something else. Follow it line by line.</source>
        <translation>প্রোগ্রামটি অন্য কিছু করে। এক লাইন এক লাইন করে দেখো।</translation>
    </message>
    <message>
        <source>The choice is “%1”, but the program gives “%2”.</source>
        <translation>বাছা হয়েছে “%1”, কিন্তু প্রোগ্রাম দেয় “%2”।</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>It happens in this case: %1.</source>
        <extracomment>%1 is a list such as &quot;low = 1, high = 100&quot;.</extracomment>
        <translation>এটা ঘটে এই ক্ষেত্রে: %1।</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>লাইন %1, কলাম %2: %3</translation>
    </message>
    <message>
        <source>true</source>
        <translation>সত্য</translation>
    </message>
    <message>
        <source>false</source>
        <translation>মিথ্যা</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>The program is still running after %2 steps, so it was stopped here. Does this loop ever end?</source>
        <translation>%2 ধাপের পরেও প্রোগ্রাম চলছে, তাই এখানে থামানো হলো। এই লুপ কি কখনো শেষ হয়?</translation>
    </message>
    <message>
        <source>More than %2 calls are waiting for each other. A function that calls itself needs a case in which it stops.</source>
        <translation>%2টির বেশি কল একে অন্যের জন্য অপেক্ষা করছে। যে ফাংশন নিজেকে কল করে, তার থামার একটি শর্ত লাগে।</translation>
    </message>
    <message>
        <source>The program&apos;s values need more than %2 MiB. Does a text or a list keep growing?</source>
        <translation>প্রোগ্রামের মানগুলোর জন্য %2 MiB-এর বেশি জায়গা লাগছে। কোনো লেখা বা লিস্ট কি বেড়েই চলেছে?</translation>
    </message>
    <message>
        <source>This loop never ends: it comes round again with everything just as it was.</source>
        <translation>এই লুপ কখনো শেষ হয় না: সবকিছু ঠিক আগের মতো রেখে এটি আবার ঘুরে আসে।</translation>
    </message>
    <message>
        <source>The program wants more input, but the input has ended.</source>
        <translation>প্রোগ্রাম আরও ইনপুট চায়, কিন্তু ইনপুট শেষ হয়ে গেছে।</translation>
    </message>
    <message>
        <source>Overflow: “%1” is too large a number.</source>
        <translation>সীমা ছাড়িয়েছে: “%1” সংখ্যাটি বেশি বড়।</translation>
    </message>
    <message>
        <source>“%1” is used before it has a value.</source>
        <translation>মান পাওয়ার আগেই “%1” ব্যবহার করা হয়েছে।</translation>
    </message>
    <message>
        <source>“%1” has no value yet inside this function.</source>
        <translation>এই ফাংশনের ভেতরে “%1”-এর এখনো কোনো মান নেই।</translation>
    </message>
    <message>
        <source>“%1” ended without giving a result.</source>
        <translation>“%1” কোনো ফল না দিয়েই শেষ হয়েছে।</translation>
    </message>
    <message>
        <source>“%2” is not a function. It is %3.</source>
        <translation>“%2” ফাংশন নয়। এর মান %3।</translation>
    </message>
    <message>
        <source>“%1” cannot take a value named “%2” here.</source>
        <translation>এখানে “%1” “%2” নামের কোনো মান নিতে পারে না।</translation>
    </message>
    <message>
        <source>The program raised an error: %2</source>
        <translation>প্রোগ্রাম একটি ভুল জানিয়েছে: %2</translation>
    </message>
    <message>
        <source>Division by zero in “%1”.</source>
        <translation>“%1”-এ শূন্য দিয়ে ভাগ হয়েছে।</translation>
    </message>
    <message>
        <source>This cannot be worked out: %2.</source>
        <translation>এটি হিসাব করা যায় না: %2।</translation>
    </message>
    <message>
        <source>These two cannot be compared: %2.</source>
        <translation>এই দুটির তুলনা করা যায় না: %2।</translation>
    </message>
    <message>
        <source>“%1” has no answer among ordinary numbers.</source>
        <translation>সাধারণ সংখ্যার মধ্যে “%1”-এর কোনো উত্তর নেই।</translation>
    </message>
    <message>
        <source>Bits cannot be shifted like this: %2.</source>
        <translation>এভাবে বিট সরানো যায় না: %2।</translation>
    </message>
    <message>
        <source>True or false is needed here, not %2.</source>
        <translation>এখানে সত্য বা মিথ্যা লাগবে, %2 নয়।</translation>
    </message>
    <message>
        <source>A number is needed here, not %2.</source>
        <translation>এখানে সংখ্যা লাগবে, %2 নয়।</translation>
    </message>
    <message>
        <source>A whole number is needed here, not %2.</source>
        <translation>এখানে পূর্ণসংখ্যা লাগবে, %2 নয়।</translation>
    </message>
    <message>
        <source>Text is needed here, not %2.</source>
        <translation>এখানে লেখা লাগবে, %2 নয়।</translation>
    </message>
    <message>
        <source>The number %2 does not fit in this type.</source>
        <translation>%2 সংখ্যাটি এই ডেটা টাইপে ধরে না।</translation>
    </message>
    <message>
        <source>“%1” has no number to pick: the first is above the second.</source>
        <translation>“%1”-এ বেছে নেওয়ার মতো সংখ্যা নেই: প্রথমটি দ্বিতীয়টির চেয়ে বড়।</translation>
    </message>
    <message>
        <source>A step of 0 would never get anywhere.</source>
        <translation>ধাপ ০ হলে গোনা কখনো এগোয় না।</translation>
    </message>
    <message>
        <source>Glassbox cannot be sure what Python gives for “%1”, so it stops here.</source>
        <translation>Python-এ “%1” কী দেয় তা Glassbox নিশ্চিত জানে না, তাই এখানে থামছে।</translation>
    </message>
    <message>
        <source>A list or a text is needed here, not %2.</source>
        <translation>এখানে লিস্ট বা লেখা লাগবে, %2 নয়।</translation>
    </message>
    <message>
        <source>There is no index %2. The indexes run from %3 to %4.</source>
        <translation>%2 ইনডেক্সটি নেই। ইনডেক্স আছে %3 থেকে %4 পর্যন্ত।</translation>
    </message>
    <message>
        <source>There is nothing to take from %2: it is empty.</source>
        <translation>%2 থেকে নেওয়ার কিছু নেই: এটি খালি।</translation>
    </message>
    <message>
        <source>The dictionary has no key %2.</source>
        <translation>ডিকশনারিতে %2 কি (key) নেই।</translation>
    </message>
    <message>
        <source>%2 cannot be a key, because it can change.</source>
        <translation>%2 কি (key) হতে পারে না, কারণ এটি বদলাতে পারে।</translation>
    </message>
    <message>
        <source>A part of %2 cannot be changed. Make a new value instead.</source>
        <translation>%2-এর কোনো অংশ বদলানো যায় না। নতুন একটি মান বানাও।</translation>
    </message>
    <message>
        <source>The dictionary&apos;s keys changed while a loop was going through them.</source>
        <translation>লুপ চলার সময় ডিকশনারির কি (key) বদলে গেছে।</translation>
    </message>
    <message>
        <source>%3 does not have the right number of values. It needs %2.</source>
        <translation>%3-এ মানের সংখ্যা ঠিক নেই। লাগবে %2টি।</translation>
    </message>
    <message>
        <source>%2 is text, as all that input() gives is. Use int(...) to make it a number.</source>
        <translation>%2 হলো লেখা; input() সব সময় লেখাই দেয়। সংখ্যা বানাতে int(...) ব্যবহার করো।</translation>
    </message>
    <message>
        <source>To join a number to a text, use str(...).</source>
        <translation>লেখার সঙ্গে সংখ্যা জুড়তে str(...) ব্যবহার করো।</translation>
    </message>
    <message>
        <source>To divide and get a whole number, use %2.</source>
        <translation>ভাগ করে পূর্ণসংখ্যা পেতে %2 ব্যবহার করো।</translation>
    </message>
    <message>
        <source>To use the one outside, start the function with “global %1”.</source>
        <translation>বাইরের চলকটি ব্যবহার করতে ফাংশনের শুরুতে “global %1” লেখো।</translation>
    </message>
    <message>
        <source>A function gives None if it has no return.</source>
        <translation>return না থাকলে ফাংশন None দেয়।</translation>
    </message>
    <message>
        <source>In its test, this never changes: %2.</source>
        <translation>এর শর্তে এটি কখনো বদলায় না: %2।</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %2 KiB.</source>
        <translation>লেখাটি বেশি লম্বা: সীমা %2 KiB।</translation>
    </message>
    <message>
        <source>The nesting is too deep: the limit is %2 levels.</source>
        <translation>একটার ভেতরে আরেকটা অনেক বেশি বার বসেছে: সীমা %2 স্তর।</translation>
    </message>
    <message>
        <source>This is not plain text in UTF-8. Save it as UTF-8 and try again.</source>
        <translation>এটি UTF-8 সাধারণ লেখা নয়। UTF-8 হিসেবে সংরক্ষণ করে আবার চেষ্টা করো।</translation>
    </message>
    <message>
        <source>“%1” does not fit here.</source>
        <translation>“%1” এখানে বসে না।</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>“%1”-এর পরে কিছু বাদ পড়েছে।</translation>
    </message>
    <message>
        <source>“%2” is missing after “%1”.</source>
        <translation>“%1”-এর পরে “%2” বাদ পড়েছে।</translation>
    </message>
    <message>
        <source>“%1” is opened here but never closed.</source>
        <translation>“%1” এখানে শুরু হয়েছে, কিন্তু শেষ হয়নি।</translation>
    </message>
    <message>
        <source>The indent of this line does not match its block.</source>
        <translation>এই লাইনের শুরুর ফাঁকা জায়গা তার ব্লকের সঙ্গে মেলে না।</translation>
    </message>
    <message>
        <source>Glassbox cannot run “%1”.</source>
        <translation>Glassbox “%1” চালাতে পারে না।</translation>
    </message>
    <message>
        <source>“%1” is an unknown name.</source>
        <translation>“%1” নামটি অচেনা।</translation>
    </message>
    <message>
        <source>“%1” is declared twice. Choose another name.</source>
        <translation>“%1” দুবার ঘোষণা করা হয়েছে। অন্য নাম বেছে নাও।</translation>
    </message>
    <message>
        <source>“%1” has the wrong number of values. It takes %2.</source>
        <translation>“%1”-এ মানের সংখ্যা ভুল। লাগবে %2টি।</translation>
    </message>
    <message>
        <source>“%1” is not a variable, so it cannot be given a value.</source>
        <translation>“%1” চলক নয়, তাই এতে মান রাখা যায় না।</translation>
    </message>
    <message>
        <source>“%1” belongs to the game, so an answer cannot set it.</source>
        <translation>“%1” খেলার নিজের, তাই উত্তর এর মান বসাতে পারে না।</translation>
    </message>
    <message>
        <source>“%1” works only inside a loop.</source>
        <translation>“%1” শুধু লুপের ভেতরে চলে।</translation>
    </message>
    <message>
        <source>“%1” works only inside a function.</source>
        <translation>“%1” শুধু ফাংশনের ভেতরে চলে।</translation>
    </message>
    <message>
        <source>“%1” is too large a number. Whole numbers have at most 64 bits here.</source>
        <translation>“%1” বেশি বড় সংখ্যা। এখানে পূর্ণসংখ্যা সর্বোচ্চ ৬৪ বিটের হয়।</translation>
    </message>
    <message>
        <source>Did you mean “%2”?</source>
        <translation>তুমি কি “%2” লিখতে চেয়েছ?</translation>
    </message>
    <message>
        <source>Write this instead: %2</source>
        <translation>এর বদলে এটি লেখো: %2</translation>
    </message>
    <message>
        <source>One = gives a value. To compare, write ==.</source>
        <translation>একটি = দিয়ে মান রাখা হয়। তুলনা করতে == লেখো।</translation>
    </message>
    <message>
        <source>The program ended with this exit status: %2</source>
        <translation>প্রোগ্রাম এই স্ট্যাটাস দিয়ে শেষ হয়েছে: %2</translation>
    </message>
    <message>
        <source>The format “%2” does not fit the value %3.</source>
        <translation>“%2” ফরম্যাটটি %3 মানের সঙ্গে মেলে না।</translation>
    </message>
    <message>
        <source>To compare values, write == or !=.</source>
        <translation>মান তুলনা করতে == বা != লেখো।</translation>
    </message>
    <message>
        <source>“%1” asks for letters that are not in %2.</source>
        <translation>“%1” এমন অক্ষর চাইছে যা %2-এ নেই।</translation>
    </message>
    <message>
        <source>One character is needed here, not %2.</source>
        <translation>এখানে একটি অক্ষর দরকার, %2 নয়।</translation>
    </message>
    <message>
        <source>No character has the code %2.</source>
        <translation>কোনো অক্ষরের কোড %2 নয়।</translation>
    </message>
    <message>
        <source>An array&apos;s indexes cannot run from %2 to %3.</source>
        <translation>অ্যারের ইনডেক্স %2 থেকে %3 পর্যন্ত হতে পারে না।</translation>
    </message>
    <message>
        <source>“%1” is not a statement that a computer can follow.</source>
        <translation>“%1” এমন কোনো নির্দেশ নয় যা কম্পিউটার মানতে পারে।</translation>
    </message>
    <message>
        <source>It is not clear where “%1” ends. Indent its lines, or end it with “%2”.</source>
        <translation>“%1” কোথায় শেষ হয়েছে তা বোঝা যাচ্ছে না। এর লাইনগুলো ইনডেন্ট করো, অথবা “%2” দিয়ে শেষ করো।</translation>
    </message>
    <message>
        <source>“%1” needs a last line that says when to stop, such as “%2”.</source>
        <translation>“%1”-এর শেষে একটি লাইন দরকার যা বলে কখন থামতে হবে, যেমন “%2”।</translation>
    </message>
    <message>
        <source>“%1” has no block to end here.</source>
        <translation>এখানে “%1” দিয়ে শেষ করার মতো কোনো ব্লক নেই।</translation>
    </message>
    <message>
        <source>“%1” does not belong to any “%2” here.</source>
        <translation>এখানে “%1” কোনো “%2”-এর অংশ নয়।</translation>
    </message>
    <message>
        <source>The loop that ends here counts with “%2”, not “%1”.</source>
        <translation>এখানে যে লুপ শেষ হচ্ছে সেটি “%2” দিয়ে গোনে, “%1” দিয়ে নয়।</translation>
    </message>
    <message>
        <source>“%1” stands after the end of the program.</source>
        <translation>“%1” প্রোগ্রাম শেষ হওয়ার পরে লেখা হয়েছে।</translation>
    </message>
    <message>
        <source>“%1” starts inside another block. End that block first.</source>
        <translation>“%1” অন্য একটি ব্লকের ভেতরে শুরু হয়েছে। আগে সেই ব্লকটি শেষ করো।</translation>
    </message>
    <message>
        <source>“%1” is not a type. These are: %2.</source>
        <translation>“%1” কোনো ডেটা টাইপ নয়। ডেটা টাইপগুলো হলো: %2।</translation>
    </message>
    <message>
        <source>“%1” is a constant, so it cannot be given another value.</source>
        <translation>“%1” একটি ধ্রুবক, তাই এতে অন্য মান রাখা যায় না।</translation>
    </message>
    <message>
        <source>To use “%1” like this, first declare it as an array: %2</source>
        <translation>“%1” এভাবে ব্যবহার করতে আগে এটিকে অ্যারে হিসেবে ঘোষণা করো: %2</translation>
    </message>
    <message>
        <source>The name of a variable cannot have spaces: “%1”.</source>
        <translation>চলকের নামে স্পেস থাকতে পারে না: “%1”।</translation>
    </message>
    <message>
        <source>“%1” does not say where its numbers start. Give the lowest and the highest: %2</source>
        <translation>“%1” থেকে বোঝা যায় না সংখ্যা কত থেকে শুরু। সবচেয়ে ছোট আর সবচেয়ে বড় সংখ্যাটি দাও: %2</translation>
    </message>
    <message>
        <source>“%1” could be a long arrow, or an arrow and a minus. Put a space after the arrow.</source>
        <translation>“%1” লম্বা তিরচিহ্ন হতে পারে, আবার তিরচিহ্ন আর বিয়োগ চিহ্নও হতে পারে। তিরচিহ্নের পরে একটি স্পেস দাও।</translation>
    </message>
    <message>
        <source>“%1” could set two variables, or compare. Give each variable its own line, or put the comparison in brackets.</source>
        <translation>“%1” দুটি চলকে মান রাখতে পারে, আবার তুলনাও করতে পারে। প্রতিটি চলক আলাদা লাইনে লেখো, অথবা তুলনাটি বন্ধনীতে রাখো।</translation>
    </message>
    <message>
        <source>The indent of this line does not match the words that end the blocks. Glassbox follows the words.</source>
        <translation>এই লাইনের ইনডেন্ট ব্লক শেষ করার শব্দগুলোর সঙ্গে মিলছে না। Glassbox শব্দগুলোই মানছে।</translation>
    </message>
    <message>
        <source>“%1” is a comment. To divide and get a whole number, use DIV.</source>
        <translation>“%1” একটি মন্তব্য। ভাগ করে পূর্ণসংখ্যা পেতে DIV ব্যবহার করো।</translation>
    </message>
    <message>
        <source>The nearest real statement looks like this: %2</source>
        <translation>সবচেয়ে কাছাকাছি আসল নির্দেশটি এরকম: %2</translation>
    </message>
    <message>
        <source>If it is text, put it in quotes.</source>
        <translation>এটি লেখা হলে উদ্ধৃতিচিহ্নের মধ্যে রাখো।</translation>
    </message>
    <message>
        <source>The text %2 is not a whole number.</source>
        <translation>%2 লেখাটি পূর্ণসংখ্যা নয়।</translation>
    </message>
    <message>
        <source>The text %2 is not a number.</source>
        <translation>%2 লেখাটি সংখ্যা নয়।</translation>
    </message>
    <message>
        <source>“%1” cannot work with the value %2.</source>
        <translation>“%1” %2 মানটি নিয়ে কাজ করতে পারে না।</translation>
    </message>
    <message>
        <source>The value %2 has nothing called “%3”.</source>
        <translation>%2 মানটির “%3” নামে কিছু নেই।</translation>
    </message>
    <message>
        <source>%2 is not in %3.</source>
        <translation>%3-এর মধ্যে %2 নেই।</translation>
    </message>
    <message>
        <source>Glassbox cannot hand the function %2 to another one. Use a loop instead.</source>
        <translation>Glassbox %2 ফাংশনটি অন্য ফাংশনকে দিতে পারে না। এর বদলে লুপ ব্যবহার করো।</translation>
    </message>
    <message>
        <source>A program cannot reach outside Glassbox, so the command %2 is refused. Only cls, clear and pause work.</source>
        <translation>প্রোগ্রাম Glassbox-এর বাইরে যেতে পারে না, তাই %2 কমান্ডটি চলবে না। শুধু cls, clear আর pause চলে।</translation>
    </message>
    <message>
        <source>For a number with a fraction, use float(...).</source>
        <translation>দশমিক সংখ্যার জন্য float(...) ব্যবহার করো।</translation>
    </message>
    <message>
        <source>In a program, a fraction is written with a point: 2.5.</source>
        <translation>প্রোগ্রামে দশমিক সংখ্যা বিন্দু দিয়ে লেখা হয়: 2.5।</translation>
    </message>
    <message>
        <source>After this colon, the next line must be indented.</source>
        <translation>এই কোলনের পরের লাইনটি ইনডেন্ট করে, মানে একটু ভেতর থেকে, শুরু করতে হবে।</translation>
    </message>
    <message>
        <source>This line&apos;s indent mixes tabs and spaces in another way than the lines above.</source>
        <translation>এই লাইনের ইনডেন্টে ট্যাব আর স্পেস ওপরের লাইনগুলোর থেকে অন্যভাবে মেশানো।</translation>
    </message>
    <message>
        <source>A whole number such as “%1” cannot start with 0.</source>
        <translation>“%1”-এর মতো পূর্ণসংখ্যা 0 দিয়ে শুরু হতে পারে না।</translation>
    </message>
    <message>
        <source>Glassbox cannot let a function use “%1” from the function around it. Give it as a parameter.</source>
        <translation>Glassbox-এ কোনো ফাংশন তার বাইরের ফাংশনের “%1” ব্যবহার করতে পারে না। এটি প্যারামিটার হিসেবে দাও।</translation>
    </message>
    <message>
        <source>“global %1” must come before the function uses that name.</source>
        <translation>ফাংশন নামটি ব্যবহার করার আগেই “global %1” লিখতে হবে।</translation>
    </message>
    <message>
        <source>“%1” must come before those that have an =.</source>
        <translation>যেগুলোতে = আছে, “%1” তাদের আগে লিখতে হবে।</translation>
    </message>
    <message>
        <source>Glassbox cannot run a generator. Put “%1” in square brackets to make a list.</source>
        <translation>Glassbox জেনারেটর চালাতে পারে না। লিস্ট বানাতে “%1” তৃতীয় বন্ধনীর ভেতরে রাখো।</translation>
    </message>
    <message>
        <source>Glassbox cannot run a set such as “%1”. Use a list, in square brackets.</source>
        <translation>Glassbox “%1”-এর মতো সেট চালাতে পারে না। তৃতীয় বন্ধনী দিয়ে লিস্ট ব্যবহার করো।</translation>
    </message>
    <message>
        <source>“%1” does nothing without brackets. To call it, write %1().</source>
        <translation>বন্ধনী ছাড়া “%1” কিছুই করে না। কল করতে %1() লেখো।</translation>
    </message>
    <message>
        <source>“%1” is read as “%2” here. Python itself needs the exact name.</source>
        <translation>এখানে “%1”-কে “%2” হিসেবে পড়া হয়েছে। আসল Python-এ হুবহু নামটি লাগে।</translation>
    </message>
    <message>
        <source>This line only compares, and changes nothing. To give a value, write one =.</source>
        <translation>এই লাইন শুধু তুলনা করে, কিছু বদলায় না। মান রাখতে একটি = লেখো।</translation>
    </message>
    <message>
        <source>Start the program with this line: %2</source>
        <translation>প্রোগ্রামের শুরুতে এই লাইনটি লেখো: %2</translation>
    </message>
    <message>
        <source>Python needs straight quotes: &quot;like this&quot;.</source>
        <translation>Python-এ সোজা উদ্ধৃতিচিহ্ন লাগে: &quot;এই রকম&quot;।</translation>
    </message>
    <message>
        <source>The program wants another random draw, but the list of draws has ended.</source>
        <translation>প্রোগ্রাম আরেকটি এলোমেলো সংখ্যা চায়, কিন্তু দেওয়া তালিকা শেষ হয়ে গেছে।</translation>
    </message>
    <message>
        <source>The next listed draw is %2, but this one can only give %3.</source>
        <translation>তালিকার পরের সংখ্যা %2, কিন্তু এখানে শুধু %3 আসতে পারে।</translation>
    </message>
    <message>
        <source>An array needs a size of at least 1, not %2.</source>
        <translation>অ্যারের আকার অন্তত 1 হতে হবে, %2 নয়।</translation>
    </message>
    <message>
        <source>There are more values than the array has room for.</source>
        <translation>অ্যারেতে যত জায়গা আছে, মান তার চেয়ে বেশি।</translation>
    </message>
    <message>
        <source>The length of a row is %2 here, but %3 in the array that was passed.</source>
        <translation>এখানে এক সারির দৈর্ঘ্য %2, কিন্তু পাঠানো অ্যারেতে তা %3।</translation>
    </message>
    <message>
        <source>The text does not fit in the array. Places needed, with the end mark: %2. Places there: %3.</source>
        <translation>লেখাটি অ্যারেতে ধরে না। শেষের চিহ্নসহ ঘর লাগবে: %2। ঘর আছে: %3।</translation>
    </message>
    <message>
        <source>The text in “%1” has no value yet, or lacks its end mark &apos;\0&apos;.</source>
        <translation>“%1”-এর লেখাটির এখনও কোনো মান নেই, অথবা তার শেষের চিহ্ন &apos;\0&apos; নেই।</translation>
    </message>
    <message>
        <source>A text in quotes cannot be changed. Keep it in a char array instead.</source>
        <translation>উদ্ধৃতিচিহ্নের ভেতরের লেখা বদলানো যায় না। সেটি একটি char অ্যারেতে রাখো।</translation>
    </message>
    <message>
        <source>“%1” uses a pointer that points to nothing.</source>
        <translation>“%1” এমন একটি পয়েন্টার ব্যবহার করছে, যা কিছুই দেখায় না।</translation>
    </message>
    <message>
        <source>Glassbox cannot keep the pointer “%1” here, because what it points to may be gone before it is used.</source>
        <translation>Glassbox এখানে “%1” পয়েন্টারটি রাখতে পারে না, কারণ এটি যা দেখায় তা ব্যবহারের আগেই হারিয়ে যেতে পারে।</translation>
    </message>
    <message>
        <source>“%2” is not a format that Glassbox knows. To print a percent sign, write it twice.</source>
        <translation>“%2” Glassbox-এর চেনা কোনো ফরম্যাট নয়। শতকরা চিহ্ন ছাপতে হলে সেটি দুবার লেখো।</translation>
    </message>
    <message>
        <source>The format “%2” has no value to go with it.</source>
        <translation>“%2” ফরম্যাটের জন্য কোনো মান দেওয়া হয়নি।</translation>
    </message>
    <message>
        <source>The format “%2” does not fit “%1”, whose type is %3.</source>
        <translation>“%2” ফরম্যাটটি “%1”-এর সঙ্গে মেলে না, কারণ তার টাইপ %3।</translation>
    </message>
    <message>
        <source>The value to print is not a number. It comes from something like 0.0 / 0 or the root of a negative number.</source>
        <translation>যে মানটি ছাপতে হবে তা কোনো সংখ্যা নয়। এটি 0.0 / 0 বা ঋণাত্মক সংখ্যার বর্গমূলের মতো কিছু থেকে এসেছে।</translation>
    </message>
    <message>
        <source>Glassbox cannot run the command “%2”. It knows only cls, clear and pause.</source>
        <translation>Glassbox “%2” কমান্ডটি চালাতে পারে না। সে শুধু cls, clear আর pause চেনে।</translation>
    </message>
    <message>
        <source>The check “%1” has failed.</source>
        <translation>“%1” যাচাইটি ব্যর্থ হয়েছে।</translation>
    </message>
    <message>
        <source>The program has no function called main, which is where C starts.</source>
        <translation>প্রোগ্রামে main নামের কোনো ফাংশন নেই, অথচ C সেখান থেকেই শুরু হয়।</translation>
    </message>
    <message>
        <source>C needs straight quotes, not curly ones.</source>
        <translation>C-তে সোজা উদ্ধৃতিচিহ্ন লাগে, বাঁকা নয়।</translation>
    </message>
    <message>
        <source>Single quotes hold one plain letter. For a text, use double quotes.</source>
        <translation>একক উদ্ধৃতিচিহ্নে শুধু একটি ইংরেজি অক্ষর বা চিহ্ন ধরে। লেখার জন্য জোড়া উদ্ধৃতিচিহ্ন দাও।</translation>
    </message>
    <message>
        <source>“%1” is not a number as C writes it.</source>
        <translation>“%1” C-এর নিয়মে লেখা কোনো সংখ্যা নয়।</translation>
    </message>
    <message>
        <source>Glassbox does not have the header “%1”.</source>
        <translation>Glassbox-এ “%1” হেডারটি নেই।</translation>
    </message>
    <message>
        <source>Glassbox cannot run a #define that takes values. Write “%1” as a function.</source>
        <translation>যে #define মান নেয়, Glassbox তা চালাতে পারে না। “%1”-কে ফাংশন হিসেবে লেখো।</translation>
    </message>
    <message>
        <source>“%1” is a name from C++. Write std:: before it, or “using namespace std;” at the top.</source>
        <translation>“%1” C++-এর একটি নাম। এর আগে std:: লেখো, অথবা ওপরে “using namespace std;” লেখো।</translation>
    </message>
    <message>
        <source>A name is needed here, not “%1”.</source>
        <translation>এখানে একটি নাম লাগবে, “%1” নয়।</translation>
    </message>
    <message>
        <source>“%1” needs a type before it, such as int.</source>
        <translation>“%1”-এর আগে একটি টাইপ লাগবে, যেমন int।</translation>
    </message>
    <message>
        <source>“%1” is a variable, not a function. To multiply, write *.</source>
        <translation>“%1” একটি চলক, ফাংশন নয়। গুণ করতে * লেখো।</translation>
    </message>
    <message>
        <source>Only declarations can stand outside a function. Is there a } too many above “%1”?</source>
        <translation>ফাংশনের বাইরে শুধু ঘোষণা থাকতে পারে। “%1”-এর ওপরে কি একটি } বেশি আছে?</translation>
    </message>
    <message>
        <source>The function “%1” is inside another one. Is a } missing above it?</source>
        <translation>“%1” ফাংশনটি আরেকটি ফাংশনের ভেতরে আছে। এর ওপরে কি একটি } বাদ পড়েছে?</translation>
    </message>
    <message>
        <source>This else has no if. Look for a ; right after the if&apos;s test, or for missing { }.</source>
        <translation>এই else-এর কোনো if নেই। দেখো if-এর শর্তের ঠিক পরে ; আছে কি না, বা { } বাদ পড়েছে কি না।</translation>
    </message>
    <message>
        <source>“%1” must stand directly inside a switch.</source>
        <translation>“%1”-কে সরাসরি একটি switch-এর ভেতরে থাকতে হবে।</translation>
    </message>
    <message>
        <source>This switch already has “%1”.</source>
        <translation>এই switch-এ “%1” আগে থেকেই আছে।</translation>
    </message>
    <message>
        <source>“%1” must be a fixed value that is known before the program runs.</source>
        <translation>“%1” এমন একটি স্থির মান হতে হবে, যা প্রোগ্রাম চলার আগেই জানা থাকে।</translation>
    </message>
    <message>
        <source>The array “%1” needs a size in its square brackets.</source>
        <translation>“%1” অ্যারের তৃতীয় বন্ধনীর ভেতরে আকার লিখতে হবে।</translation>
    </message>
    <message>
        <source>The function “%1” is declared, but its body is missing.</source>
        <translation>“%1” ফাংশনটি ঘোষণা করা হয়েছে, কিন্তু তার ভেতরের অংশ লেখা হয়নি।</translation>
    </message>
    <message>
        <source>“%1” is called before it is declared. Move the function up, or put its first line at the top, with a ; after it.</source>
        <translation>“%1”-কে ঘোষণার আগেই ডাকা হয়েছে। ফাংশনটি ওপরে সরাও, অথবা তার প্রথম লাইনটি শেষে ; দিয়ে ওপরে লেখো।</translation>
    </message>
    <message>
        <source>“%1” was declared earlier with other types. Glassbox needs one name for each function.</source>
        <translation>“%1” আগে অন্য টাইপ দিয়ে ঘোষণা করা হয়েছে। Glassbox-এ প্রতিটি ফাংশনের আলাদা নাম লাগে।</translation>
    </message>
    <message>
        <source>“%1” is a function. To call it, put ( ) after its name.</source>
        <translation>“%1” একটি ফাংশন। একে ডাকতে নামের পরে ( ) দাও।</translation>
    </message>
    <message>
        <source>“%1” has the type %2, but %3 is needed here.</source>
        <translation>“%1”-এর টাইপ %2, কিন্তু এখানে %3 লাগবে।</translation>
    </message>
    <message>
        <source>“%1” has the type %2, which cannot be used like this.</source>
        <translation>“%1”-এর টাইপ %2, যা এভাবে ব্যবহার করা যায় না।</translation>
    </message>
    <message>
        <source>“%1” gives no value that can be used here.</source>
        <translation>“%1” এমন কোনো মান দেয় না, যা এখানে ব্যবহার করা যায়।</translation>
    </message>
    <message>
        <source>“%1” is const, so it cannot be changed.</source>
        <translation>“%1” হলো const, তাই একে বদলানো যায় না।</translation>
    </message>
    <message>
        <source>“%1” is an array, so = cannot fill it. Use a loop, or strcpy for a text.</source>
        <translation>“%1” একটি অ্যারে, তাই = দিয়ে একে ভরা যায় না। লুপ ব্যবহার করো, আর লেখার জন্য strcpy।</translation>
    </message>
    <message>
        <source>“%1” compares where two things are kept, not what they hold. To compare texts, use strcmp.</source>
        <translation>“%1” তুলনা করে দুটি জিনিস কোথায় রাখা আছে, তাদের ভেতরে কী আছে তা নয়। লেখা তুলনা করতে strcmp ব্যবহার করো।</translation>
    </message>
    <message>
        <source>Glassbox cannot calculate with a pointer or an array, as “%1” does. Use an index in [ ].</source>
        <translation>Glassbox “%1”-এর মতো পয়েন্টার বা অ্যারে নিয়ে হিসাব করতে পারে না। [ ]-এর ভেতরে ইনডেক্স ব্যবহার করো।</translation>
    </message>
    <message>
        <source>Glassbox has no clock, so “%1” can only be given to srand.</source>
        <translation>Glassbox-এর কোনো ঘড়ি নেই, তাই “%1” শুধু srand-কেই দেওয়া যায়।</translation>
    </message>
    <message>
        <source>scanf needs to know where to put the value. Write &amp; before “%1”.</source>
        <translation>মানটি কোথায় রাখতে হবে, scanf-কে তা জানাতে হয়। “%1”-এর আগে &amp; লেখো।</translation>
    </message>
    <message>
        <source>The arrows point the wrong way. Write cout &lt;&lt; and cin &gt;&gt;.</source>
        <translation>তিরচিহ্নগুলো উল্টো দিকে আছে। লেখো cout &lt;&lt; আর cin &gt;&gt;।</translation>
    </message>
    <message>
        <source>“%1” changes a variable and uses it again, and C does not say which comes first. Split it into two statements.</source>
        <translation>“%1” একটি চলককে বদলায়, আবার তাকে ব্যবহারও করে; কোনটি আগে হবে, C তা বলে না। একে দুটি নির্দেশে ভাগ করো।</translation>
    </message>
    <message>
        <source>The result of “%1” depends on which part is worked out first, and C does not say. Put the call in a statement of its own.</source>
        <translation>“%1”-এর ফল নির্ভর করে কোন অংশ আগে হিসাব হয় তার ওপর, আর C তা বলে না। ফাংশন ডাকাটিকে আলাদা নির্দেশে লেখো।</translation>
    </message>
    <message>
        <source>This test changes a variable: “%1”.</source>
        <translation>এই শর্তটি একটি চলককে বদলে দেয়: “%1”।</translation>
    </message>
    <message>
        <source>This ; ends the statement, so what follows does not belong to it.</source>
        <translation>এই ; নির্দেশটিকে শেষ করে দেয়, তাই এর পরের অংশ আর তার ভেতরে পড়ে না।</translation>
    </message>
    <message>
        <source>“%1” compares the 0 or 1 of its first comparison with the last value. Join two comparisons with &amp;&amp; instead.</source>
        <translation>“%1” প্রথম তুলনার ফল 0 বা 1-কে শেষ মানটির সঙ্গে তুলনা করে। এর বদলে দুটি তুলনাকে &amp;&amp; দিয়ে জোড়ো।</translation>
    </message>
    <message>
        <source>“%1” is the size of a pointer here, not of the array. Pass the array&apos;s length too.</source>
        <translation>এখানে “%1” হলো একটি পয়েন্টারের আকার, অ্যারের নয়। অ্যারের দৈর্ঘ্যও পাঠাও।</translation>
    </message>
    <message>
        <source>“%1” does nothing here, as on Linux. To skip a line break, put a space at the start of the next scanf&apos;s format.</source>
        <translation>Linux-এর মতো এখানেও “%1” কিছু করে না। লাইনের শেষটুকু বাদ দিতে পরের scanf-এর ফরম্যাটের শুরুতে একটি ফাঁকা দাও।</translation>
    </message>
    <message>
        <source>The answer is empty.</source>
        <translation>উত্তরটি ফাঁকা।</translation>
    </message>
    <message>
        <source>This game has no algebra notation. Choose code or Lisp.</source>
        <translation>এই খেলায় বীজগণিতের রীতিতে লেখা যায় না। কোড বা Lisp বেছে নাও।</translation>
    </message>
    <message>
        <source>Fill in the blank.</source>
        <translation>শূন্যস্থান পূরণ করো।</translation>
    </message>
    <message>
        <source>This mark means “not” only in algebra, which has single letters and no words.</source>
        <translation>এই চিহ্নের মানে “নয়” শুধু বীজগণিতে, যেখানে শব্দ নয়, একটি করে অক্ষর থাকে।</translation>
    </message>
    <message>
        <source>“%2” is missing near “%1”.</source>
        <translation>“%1”-এর কাছে “%2” বাদ পড়েছে।</translation>
    </message>
    <message>
        <source>“%1” is unsupported in this small language.</source>
        <translation>এই ছোট ভাষায় “%1” লেখা যায় না।</translation>
    </message>
    <message>
        <source>“%1” is unsupported: this answer takes whole numbers only.</source>
        <translation>“%1” চলবে না: এই উত্তরে শুধু পূর্ণসংখ্যা লেখা যায়।</translation>
    </message>
    <message>
        <source>This has two readings: “%2” or “%3”. Write it so that it has only one.</source>
        <translation>এটা দুইভাবে পড়া যায়: “%2” অথবা “%3”। এমনভাবে লেখো যাতে একটাই মানে হয়।</translation>
    </message>
    <message>
        <source>A second function is unsupported. Give one function, with nothing before it.</source>
        <translation>দুটি ফাংশন লেখা যাবে না। একটিই ফাংশন লেখো, তার আগে কিছু রেখো না।</translation>
    </message>
    <message>
        <source>What should happen then is missing. Write it after “%1”.</source>
        <translation>তখন কী হবে, তা লেখা হয়নি। সেটি “%1”-এর পরে লেখো।</translation>
    </message>
    <message>
        <source>“%1” gets a value, but the answer gives no result. Add the line “return %1”.</source>
        <translation>“%1” একটি মান পায়, কিন্তু উত্তরটি কোনো ফল দেয় না। “return %1” লাইনটি যোগ করো।</translation>
    </message>
    <message>
        <source>In code, write “%2” in place of “%1”.</source>
        <translation>কোডে “%1”-এর বদলে “%2” লেখো।</translation>
    </message>
    <message>
        <source>Write one action per line.</source>
        <translation>প্রতি লাইনে একটি করে কাজ লেখো।</translation>
    </message>
    <message>
        <source>Remove the line numbers: they are not part of the code.</source>
        <translation>লাইনের নম্বরগুলো মুছে দাও: ওগুলো কোডের অংশ নয়।</translation>
    </message>
    <message>
        <source>The header needs exactly these parameters: %2.</source>
        <translation>ফাংশনের প্রথম লাইনে ঠিক এই প্যারামিটারগুলো লাগবে: %2।</translation>
    </message>
    <message>
        <source>“%1” is in the wrong place. Parameters bind by position, in this order: %2.</source>
        <translation>“%1” ভুল জায়গায় আছে। প্যারামিটার মান পায় অবস্থান অনুযায়ী, এই ক্রমে: %2।</translation>
    </message>
    <message>
        <source>“%1” is the rule being asked, so the answer cannot call it.</source>
        <translation>“%1” নিয়মটিই লিখতে বলা হয়েছে, তাই উত্তরে এটিকে কল করা যাবে না।</translation>
    </message>
    <message>
        <source>“%1” is not allowed here: with chance in the answer, nothing could be proved.</source>
        <translation>এখানে “%1” চলবে না: উত্তর ভাগ্যের ওপর নির্ভর করলে কিছুই প্রমাণ করা যায় না।</translation>
    </message>
    <message>
        <source>“%1” is a number, but true or false is needed here.</source>
        <translation>“%1” একটি সংখ্যা, কিন্তু এখানে সত্য বা মিথ্যা দরকার।</translation>
    </message>
    <message>
        <source>“%1” is a number, but true or false is needed here. A comparison is missing, as in “%1 &gt; 5”.</source>
        <translation>“%1” একটি সংখ্যা, কিন্তু এখানে সত্য বা মিথ্যা দরকার। একটি তুলনা বাদ পড়েছে, যেমন “%1 &gt; ৫”।</translation>
    </message>
    <message>
        <source>“%1” is true or false, but a number is needed here.</source>
        <translation>“%1” সত্য বা মিথ্যা, কিন্তু এখানে সংখ্যা দরকার।</translation>
    </message>
    <message>
        <source>“%1” gives no value, but one is needed here.</source>
        <translation>“%1” কোনো মান দেয় না, কিন্তু এখানে মান দরকার।</translation>
    </message>
    <message>
        <source>“%1” is a value, but an action is needed here.</source>
        <translation>“%1” একটি মান, কিন্তু এখানে একটি কাজ দরকার।</translation>
    </message>
    <message>
        <source>Glassbox cannot be sure what “%1” does in %2. Write it in a plainer way.</source>
        <translation>%2 ভাষায় “%1” কী করে, Glassbox তা নিশ্চিত জানে না। আরও সহজ করে লেখো।</translation>
    </message>
    <message>
        <source>Put brackets around “%1”: %2 may group it in another way than you expect.</source>
        <translation>“%1” বন্ধনীর ভেতরে রাখো: তুমি যেভাবে ভাবছ, %2 হয়তো সেভাবে পড়বে না।</translation>
    </message>
    <message>
        <source>In %2, “%1” on its own does nothing.</source>
        <translation>%2 ভাষায় শুধু “%1” লিখলে কিছুই হয় না।</translation>
    </message>
    <message>
        <source>It is not clear which function is the answer. Name it “%2”.</source>
        <translation>কোন ফাংশনটি উত্তর, তা বোঝা যাচ্ছে না। সেটির নাম দাও “%2”।</translation>
    </message>
    <message>
        <source>“%1” is outside the answer&apos;s function. Move it inside.</source>
        <translation>“%1” উত্তরের ফাংশনের বাইরে আছে। এটিকে ভেতরে নাও।</translation>
    </message>
    <message>
        <source>The answer gives no result.</source>
        <translation>উত্তরটি কোনো ফল দেয় না।</translation>
    </message>
    <message>
        <source>“%1” cannot be used in an answer, because the game runs the answer by itself.</source>
        <translation>উত্তরে “%1” ব্যবহার করা যায় না, কারণ খেলা নিজেই উত্তরটি চালায়।</translation>
    </message>
    <message>
        <source>This function keeps a value from one call to the next. Here its result may depend only on these: %2.</source>
        <translation>এই ফাংশন এক ডাক থেকে পরের ডাকে একটি মান মনে রাখে। এখানে এর ফল শুধু এগুলোর ওপর নির্ভর করতে পারে: %2।</translation>
    </message>
    <message>
        <source>The answer takes too many steps to be checked on every case. Make it do less.</source>
        <translation>উত্তরটিতে এত বেশি ধাপ লাগে যে সব ক্ষেত্রে যাচাই করা যায় না। এর কাজ কমাও।</translation>
    </message>
    <message>
        <source>This line is outside the condition above, which guards only one statement. Use { } to guard several.</source>
        <translation>এই লাইনটি ওপরের শর্তের বাইরে, কারণ শর্তটি শুধু একটি নির্দেশে খাটে। কয়েকটি নির্দেশের জন্য { } ব্যবহার করো।</translation>
    </message>
    <message>
        <source>Glassbox understands “%1”, but in %2 you would write “%3”.</source>
        <translation>Glassbox “%1” বোঝে, কিন্তু %2 ভাষায় লিখতে হয় “%3”।</translation>
    </message>
    <message>
        <source>%2 has no plain way to do exactly what “%1” does.</source>
        <translation>“%1” যা করে, ঠিক সেটাই করার কোনো সহজ উপায় %2-এ নেই।</translation>
    </message>
    <message>
        <source>“%1” holds different types of value at different times, so it cannot be written in %2. Use one variable for each type.</source>
        <translation>“%1”-এ একেক সময় একেক ডেটা টাইপের মান থাকে, তাই এটি %2-এ লেখা যায় না। প্রতিটি ডেটা টাইপের জন্য আলাদা চলক নাও।</translation>
    </message>
    <message>
        <source>To write “%1” in %2, its array needs one declaration, with a first index that is a plain number from 0 up.</source>
        <translation>“%1” %2-এ লিখতে হলে অ্যারেটি একবার ঘোষণা করতে হবে, আর তার প্রথম ইনডেক্স হতে হবে ০ বা তার বেশি কোনো সাধারণ সংখ্যা।</translation>
    </message>
    <message>
        <source>%2 might work out the parts of “%1” in another order. Put each call in a statement of its own.</source>
        <translation>%2 “%1”-এর অংশগুলো অন্য ক্রমে হিসাব করতে পারে। প্রতিটি কল আলাদা নির্দেশে লেখো।</translation>
    </message>
    <message>
        <source>%2 cannot share “%1” with a subprogram in this way. Let a function return the new value instead.</source>
        <translation>%2 এভাবে “%1” কোনো পদ্ধতি বা ফাংশনের সঙ্গে ভাগ করে নিতে পারে না। তার বদলে একটি ফাংশন দিয়ে নতুন মানটি ফেরত দাও।</translation>
    </message>
    <message>
        <source>%2 counts bytes, not letters, so “%1” would go wrong on letters such as é or ক.</source>
        <translation>%2 অক্ষর নয়, বাইট গোনে। তাই é বা ক-এর মতো অক্ষরে “%1” ভুল হবে।</translation>
    </message>
    <message>
        <source>“%1” is too long, or nested too deeply, for %2.</source>
        <translation>“%1” %2-এর জন্য খুব লম্বা, অথবা একটির ভেতরে আরেকটি খুব বেশি বার বসেছে।</translation>
    </message>
    <message>
        <source>On Windows, rand() has only 32768 outcomes, which is too few for “%1”.</source>
        <translation>Windows-এ rand() মাত্র ৩২৭৬৮ রকম ফল দেয়, যা “%1”-এর জন্য যথেষ্ট নয়।</translation>
    </message>
    <message>
        <source>“%1” has no declared type, so it is read as a whole number. If it can be something else, declare it.</source>
        <translation>“%1”-এর ডেটা টাইপ ঘোষণা করা নেই, তাই এটি পূর্ণসংখ্যা হিসেবে পড়া হবে। অন্য কিছু হতে পারলে ঘোষণা করে দাও।</translation>
    </message>
    <message>
        <source>%2 counts bytes, not letters, so “%1” is right only if the input has no letters such as é or ক.</source>
        <translation>%2 অক্ষর নয়, বাইট গোনে। তাই ইনপুটে é বা ক-এর মতো অক্ষর না থাকলে তবেই “%1” ঠিক হবে।</translation>
    </message>
    <message>
        <source>The game calls “%2” by itself. Remove the line that calls it.</source>
        <translation>খেলা নিজেই “%2” ফাংশনটি ডাকে। যে লাইনটি এটিকে ডাকে, সেটি মুছে দাও।</translation>
    </message>
    <message>
        <source>To call a function, write brackets after its name.</source>
        <translation>ফাংশন কল করতে তার নামের পরে বন্ধনী লেখো।</translation>
    </message>
    <message>
        <source>“%1” is one of Python&apos;s own words. Choose another name.</source>
        <translation>“%1” Python-এর নিজের একটি শব্দ। অন্য একটি নাম বেছে নাও।</translation>
    </message>
    <message>
        <source>“%1” compares a text with a number, and those are never equal.</source>
        <translation>“%1” একটি লেখাকে একটি সংখ্যার সঙ্গে তুলনা করে, আর এ দুটি কখনো সমান হয় না।</translation>
    </message>
    <message>
        <source>After “or”, “%1” on its own always counts as true.</source>
        <translation>“or”-এর পরে শুধু “%1” থাকলে সেটি সব সময় সত্য ধরা হয়।</translation>
    </message>
    <message>
        <source>If you mean it as text, put it in quotes.</source>
        <translation>যদি এটি লেখা হিসেবে বোঝাতে চাও, তবে উদ্ধৃতিচিহ্নের মধ্যে রাখো।</translation>
    </message>
    <message>
        <source>That is too many names: a table has room for %2.</source>
        <translation>নাম বেশি হয়ে গেছে: সারণিতে %2টির জায়গা আছে।</translation>
    </message>
    <message>
        <source>In algebra, every letter is a name. With longer names, use words such as AND and OR.</source>
        <translation>বীজগণিতে প্রতিটি অক্ষরই একটি নাম। বড় নামের সঙ্গে “এবং”, “অথবা”-র মতো শব্দ ব্যবহার করো।</translation>
    </message>
    <message>
        <source>Glassbox cannot match “%1” with the random picks of this task, so it cannot tell whether your program is right.</source>
        <translation>Glassbox “%1”-কে এই কাজের এলোমেলো বাছাইয়ের সাথে মেলাতে পারছে না, তাই তোমার প্রোগ্রাম ঠিক কি না বলতে পারছে না।</translation>
    </message>
    <message>
        <source>A worksheet cannot say what this random step gives.</source>
        <translation>এই এলোমেলো ধাপটি কী দেয়, অনুশীলনপত্রে তা বলা যায় না।</translation>
    </message>
</context>
<context>
    <name>ProgramFile</name>
    <message>
        <source>The program; - is standard input.</source>
        <translation>প্রোগ্রামটি; - মানে স্ট্যান্ডার্ড ইনপুট।</translation>
    </message>
    <message>
        <source>Read the program in this notation, whatever the file is called.</source>
        <translation>ফাইলের নাম যা-ই হোক, প্রোগ্রামটি এই রীতিতে পড়ো।</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>“%1” নামে কোনো ফাইল নেই।</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation>“%1” একটি ফোল্ডার, ফাইল নয়।</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>“%1” পড়া যাচ্ছে না: %2</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>সতর্কতা: %1</translation>
    </message>
</context>
<context>
    <name>ProgramJudge</name>
    <message>
        <source>The model solution cannot be read. %1</source>
        <translation>নমুনা সমাধানটি পড়া যাচ্ছে না। %1</translation>
    </message>
</context>
<context>
    <name>ProgressCard</name>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>উত্তর দিয়েছ: %2টির মধ্যে %1টি</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>সমাধান হয়েছে: %2টির মধ্যে %1টি</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>এগিয়ে চলো</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>শুরু</translation>
    </message>
</context>
<context>
    <name>ProgressLine</name>
    <message>
        <source>Checking… %1% done</source>
        <translation>যাচাই চলছে… %1% হয়েছে</translation>
    </message>
</context>
<context>
    <name>ProjectorFoot</name>
    <message>
        <source>One line back</source>
        <translation>এক লাইন পেছনে</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>verb</comment>
        <extracomment>A button: run one line.</extracomment>
        <translation>ধাপ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>থামাও</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>চালাও</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>স্পেস</translation>
    </message>
</context>
<context>
    <name>Pupil</name>
    <message>
        <source>Type a name.</source>
        <translation>একটি নাম লেখো।</translation>
    </message>
    <message numerus="yes">
        <source>That name is too long. Use at most %Ln character(s).</source>
        <translation>
            <numerusform>নামটি বেশি লম্বা। সবচেয়ে বেশি %Lnটি অক্ষর লেখো।</numerusform>
            <numerusform>নামটি বেশি লম্বা। সবচেয়ে বেশি %Lnটি অক্ষর লেখো।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PupilButton</name>
    <message>
        <source>Add a pupil</source>
        <translation>শিক্ষার্থী যোগ করো</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>কে খেলছে?</translation>
    </message>
</context>
<context>
    <name>PupilForm</name>
    <message>
        <source>Fox</source>
        <translation>শিয়াল</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>পান্ডা</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>ব্যাঙ</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>বিড়াল</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>বাঘ</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>খরগোশ</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>হাতি</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>বানর</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>পেঙ্গুইন</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>কোয়ালা</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>সিংহ</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>ভালুক</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>a pupil&apos;s</comment>
        <translation>নাম</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>তোমার ছবি</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>যোগ হয়েছে: %1</translation>
    </message>
    <message>
        <source>Another pupil has this name. A number and the picture will tell the two apart.</source>
        <translation>এই নামে আরেকজন শিক্ষার্থী আছে। নম্বর আর ছবি দেখে দুজনকে আলাদা করা যাবে।</translation>
    </message>
    <message>
        <source>A new pupil starts with no stars. The work so far stays with: %1</source>
        <extracomment>%1 is &quot;First pupil&quot;.</extracomment>
        <translation>নতুন শিক্ষার্থী কোনো তারা ছাড়াই শুরু করে। এ পর্যন্ত করা কাজ যার কাছে থাকবে: %1</translation>
    </message>
    <message>
        <source>Add and play</source>
        <translation>যোগ করে খেলো</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>Add, then the next</source>
        <translation>যোগ করো, তারপর পরের জন</translation>
    </message>
    <message>
        <source>Remove this pupil</source>
        <translation>এই শিক্ষার্থীকে সরাও</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>হয়ে গেছে</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>এখন নয়</translation>
    </message>
</context>
<context>
    <name>PupilGrid</name>
    <message>
        <source>Add a pupil</source>
        <translation>শিক্ষার্থী যোগ করো</translation>
    </message>
</context>
<context>
    <name>PupilTile</name>
    <message>
        <source>Playing now</source>
        <translation>এখন খেলছে</translation>
    </message>
</context>
<context>
    <name>PupilsPage</name>
    <message>
        <source>Add a pupil</source>
        <translation>শিক্ষার্থী যোগ করো</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>নাম ও ছবি</translation>
    </message>
    <message>
        <source>Pick a pupil to change</source>
        <translation>কাকে বদলাবে বেছে নাও</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>কে খেলছে?</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>তোমার নাম লেখো</translation>
    </message>
    <message>
        <source>Removed: %1. Their work is kept.</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>সরানো হয়েছে: %1। তার কাজ রাখা আছে।</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>ফিরিয়ে নাও</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>হয়ে গেছে</translation>
    </message>
    <message>
        <source>Rename, remove or bring back</source>
        <translation>নাম বদলাও, সরাও বা ফিরিয়ে আনো</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>সরানো হয়েছে: %1</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>ফিরিয়ে আনো</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>ফোল্ডার</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>ড্রাইভ</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>“%1”-এর পরে মান দেওয়া হয়নি।</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>“%1”-এর পরে কোনো মান লাগে না।</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>যেখানে দেখবে:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>ফাইলের নাম:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>ফাইলের ধরন:</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ফাইল</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>পাশের তালিকা</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>খোলো</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>ফিরে যাও</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>সামনে যাও</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>ওপরের ফোল্ডার</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>নতুন ফোল্ডার বানাও</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>নতুন ফোল্ডার</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>নতুন ফোল্ডার</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>তালিকা</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>বিস্তারিত তালিকা</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>নাম বদলাও</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>মোছো</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>মোছো</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>সরাও</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>লুকানো ফাইল দেখাও</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>ফোল্ডার</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>“%1” কি সত্যিই মুছতে চাও?</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 আগে থেকেই আছে।
এটি কি বদলে দিতে চাও?</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
ফোল্ডার পাওয়া যায়নি।
নামটি আবার দেখে নাও।</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>বেছে নাও</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>ফোল্ডার:</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>ফোল্ডার</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>আকার</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>ধরন</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>বদলের তারিখ</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>কম্পিউটার</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>ঠিক আছে</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>বাতিল</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>বন্ধ করো</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>ফিরিয়ে নাও</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>আবার করো</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>কাট করো</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>কপি করো</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>পেস্ট করো</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>মোছো</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>সব বাছো</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>ঠিক আছে</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>খোলো</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>বাতিল</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>বন্ধ করো</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>হ্যাঁ</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>না</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <translation>কপি করো</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>সব বাছো</translation>
    </message>
</context>
<context>
    <name>QuestPanel</name>
    <message>
        <source>Opens the list of nights.</source>
        <translation>রাতের তালিকা খোলে।</translation>
    </message>
    <message>
        <source>Endless nights</source>
        <translation>অফুরন্ত রাত</translation>
    </message>
    <message>
        <source>Every seed is a night that can be won. Give a class one seed, and all get the same night.</source>
        <translation>প্রতিটি খেলার কোড থেকে এমন একটি রাত হয়, যা জেতা যায়। পুরো ক্লাসকে একই কোড দিলে সবাই একই রাত পাবে।</translation>
    </message>
    <message>
        <source>Endless nights won: %1</source>
        <translation>জেতা অফুরন্ত রাত: %1</translation>
    </message>
    <message>
        <source>A new night</source>
        <translation>নতুন রাত</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ইঙ্গিত</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>ফিরিয়ে নাও</translation>
    </message>
    <message>
        <source>Start the night again</source>
        <translation>রাতটা আবার শুরু করো</translation>
    </message>
</context>
<context>
    <name>QuestStatus</name>
    <message>
        <source>Watch %1 of %2</source>
        <translation>প্রহর %1/%2</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <extracomment>Par is the earliest watch in which a night can be won.</extracomment>
        <translation>লক্ষ্য: %1</translation>
    </message>
    <message>
        <source>Noises: %1 of %2</source>
        <translation>শব্দ: %1/%2</translation>
    </message>
</context>
<context>
    <name>QuestWording</name>
    <message>
        <source>Learn the way</source>
        <translation>পথ চেনা</translation>
    </message>
    <message>
        <source>Sleeping guards</source>
        <translation>ঘুমন্ত পাহারাদার</translation>
    </message>
    <message>
        <source>A loyal friend</source>
        <translation>বিশ্বস্ত বন্ধু</translation>
    </message>
    <message>
        <source>Mind the archer</source>
        <translation>তিরন্দাজ থেকে সাবধান</translation>
    </message>
    <message>
        <source>A short cut</source>
        <translation>শর্টকাট</translation>
    </message>
    <message>
        <source>Bird calls</source>
        <translation>পাখির ডাক</translation>
    </message>
    <message>
        <source>Armour off</source>
        <translation>বর্ম খোলা</translation>
    </message>
    <message>
        <source>Three watches</source>
        <translation>তিন প্রহর</translation>
    </message>
    <message>
        <source>Not too soon</source>
        <translation>তাড়াহুড়ো নয়</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>ধৈর্য</translation>
    </message>
    <message>
        <source>Two tricks</source>
        <translation>দুই কৌশল</translation>
    </message>
    <message>
        <source>The right moment</source>
        <translation>ঠিক মুহূর্ত</translation>
    </message>
    <message>
        <source>False hopes</source>
        <translation>মিথ্যে আশা</translation>
    </message>
    <message>
        <source>Only one way</source>
        <translation>একটাই পথ</translation>
    </message>
    <message>
        <source>Just before dawn</source>
        <translation>ভোরের ঠিক আগে</translation>
    </message>
    <message>
        <source>Night %1: %2</source>
        <extracomment>The number of a night, and its name.</extracomment>
        <translation>রাত %1: %2</translation>
    </message>
    <message>
        <source>The night of seed %1</source>
        <translation>রাত (খেলার কোড %1)</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <extracomment>One of the ten parts of a night, with its number.</extracomment>
        <translation>প্রহর %1</translation>
    </message>
    <message>
        <source>This night can be won without a trick.</source>
        <translation>এই রাত কোনো কৌশল ছাড়াই জেতা যায়।</translation>
    </message>
    <message>
        <source>This night needs one trick.</source>
        <translation>এই রাতে একটি কৌশল লাগে।</translation>
    </message>
    <message>
        <source>This night needs both tricks.</source>
        <translation>এই রাতে দুটি কৌশলই লাগে।</translation>
    </message>
    <message>
        <source>Free Annalyn&apos;s friend before dawn. Take one action in each watch.</source>
        <translation>ভোরের আগে অ্যানালিনের বন্ধুকে মুক্ত করো। প্রতি প্রহরে একটি কাজ করো।</translation>
    </message>
    <message>
        <source>That was the third noise: Annalyn has to run.</source>
        <translation>এই নিয়ে তিনবার শব্দ হলো: অ্যানালিনকে পালাতে হবে।</translation>
    </message>
    <message>
        <source>Dawn has come, and the prisoner is not free.</source>
        <translation>ভোর হয়ে গেল, বন্দি মুক্ত হলো না।</translation>
    </message>
    <message>
        <source>This night is over.</source>
        <translation>এই রাত শেষ।</translation>
    </message>
    <message>
        <source>You have already signalled tonight.</source>
        <translation>আজ রাতে তুমি আগেই সংকেত দিয়েছ।</translation>
    </message>
    <message>
        <source>You have already attacked tonight.</source>
        <translation>আজ রাতে তুমি আগেই আক্রমণ করেছ।</translation>
    </message>
    <message>
        <source>No sure win is left from here. Undo, or start the night again.</source>
        <translation>এখান থেকে আর নিশ্চিত জয় নেই। চাল ফেরাও, বা রাতটা আবার শুরু করো।</translation>
    </message>
    <message>
        <source>Spy now, to see the rest of the night.</source>
        <translation>বাকি রাতটা দেখতে এখনই নজরদারি করো।</translation>
    </message>
    <message>
        <source>Signal now, to keep the prisoner awake for three watches.</source>
        <translation>বন্দিকে তিন প্রহর জাগিয়ে রাখতে এখনই সংকেত দাও।</translation>
    </message>
    <message>
        <source>Attack now, to keep him down for three watches.</source>
        <translation>নাইটকে তিন প্রহর কাবু রাখতে এখনই আক্রমণ করো।</translation>
    </message>
    <message>
        <source>Free the prisoner now!</source>
        <translation>এখনই বন্দিকে মুক্ত করো!</translation>
    </message>
    <message>
        <source>Wait. Your best chance to free the prisoner comes in watch %1.</source>
        <translation>অপেক্ষা করো। বন্দিকে মুক্ত করার সেরা সুযোগ আসবে %1 নম্বর প্রহরে।</translation>
    </message>
    <message>
        <source>Wait until you can spy.</source>
        <translation>নজরদারি সম্ভব হওয়া পর্যন্ত অপেক্ষা করো।</translation>
    </message>
    <message>
        <source>Annalyn spies. The timeline shows the rest of the night.</source>
        <translation>অ্যানালিন নজর রাখছে। সময়রেখায় বাকি রাতটা দেখা যাচ্ছে।</translation>
    </message>
    <message>
        <source>A bird call! The prisoner stays awake to the end of watch %1.</source>
        <translation>পাখির ডাক! বন্দি %1 নম্বর প্রহরের শেষ পর্যন্ত জেগে থাকবে।</translation>
    </message>
    <message>
        <source>A hit! The knight counts as asleep to the end of watch %1.</source>
        <translation>লেগেছে! নাইটকে %1 নম্বর প্রহরের শেষ পর্যন্ত ঘুমন্ত ধরা হবে।</translation>
    </message>
    <message>
        <source>Annalyn waits in the dark.</source>
        <translation>অ্যানালিন অন্ধকারে অপেক্ষা করছে।</translation>
    </message>
    <message>
        <source>A noise in watch %1!</source>
        <translation>%1 নম্বর প্রহরে শব্দ হলো!</translation>
    </message>
    <message>
        <source>All three were asleep.</source>
        <translation>তিনজনই ঘুমিয়ে ছিল।</translation>
    </message>
    <message>
        <source>The knight was awake.</source>
        <translation>নাইট জেগে ছিল।</translation>
    </message>
    <message>
        <source>The archer was awake.</source>
        <translation>তিরন্দাজ জেগে ছিল।</translation>
    </message>
    <message>
        <source>The prisoner was asleep.</source>
        <translation>বন্দি ঘুমিয়ে ছিল।</translation>
    </message>
    <message>
        <source>The dog was away.</source>
        <translation>কুকুর সঙ্গে ছিল না।</translation>
    </message>
    <message>
        <source>The prisoner is free, in watch %1!</source>
        <translation>%1 নম্বর প্রহরে বন্দি মুক্ত হলো!</translation>
    </message>
    <message>
        <source>That is par on your first try: you earn the badge.</source>
        <extracomment>Par is the earliest watch in which a night can be won.</extracomment>
        <translation>প্রথম চেষ্টাতেই লক্ষ্য পূরণ: পদক তোমার।</translation>
    </message>
    <message>
        <source>That is par. The badge needs a first try, without undo or hints.</source>
        <translation>লক্ষ্য পূরণ হয়েছে। পদক পেতে হলে চাল না ফিরিয়ে আর ইঙ্গিত না নিয়ে প্রথম চেষ্টায় জিততে হয়।</translation>
    </message>
    <message>
        <source>It can be done by watch %1.</source>
        <translation>এটা %1 নম্বর প্রহরেই করা যায়।</translation>
    </message>
</context>
<context>
    <name>RangeField</name>
    <message>
        <source>Numbers from 1 to</source>
        <translation>সবচেয়ে বড় সংখ্যা</translation>
    </message>
    <message>
        <source>Smaller range</source>
        <translation>সীমা ছোট করো</translation>
    </message>
    <message>
        <source>Larger range</source>
        <translation>সীমা বড় করো</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Fewer</source>
        <translation>কম দেখাও</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>সব (%1)</translation>
    </message>
</context>
<context>
    <name>ReportWording</name>
    <message>
        <source>Worst case: %1 (best possible %2, distance %3).</source>
        <translation>সবচেয়ে খারাপ ক্ষেত্রে: %1 (সম্ভাব্য সেরা %2, ব্যবধান %3)।</translation>
    </message>
    <message>
        <source>Worst case seen: %1 (best possible %2, distance %3).</source>
        <translation>দেখা সবচেয়ে খারাপ ক্ষেত্রে: %1 (সম্ভাব্য সেরা %2, ব্যবধান %3)।</translation>
    </message>
    <message>
        <source>It finds every secret from 1 to %1.</source>
        <translation>এটি ১ থেকে %1 পর্যন্ত প্রতিটি গোপন সংখ্যা খুঁজে পায়।</translation>
    </message>
    <message>
        <source>It found the secret in every one of %1 seeded trials from 1 to %2. These figures are estimates.</source>
        <translation>১ থেকে %2 পর্যন্ত গোপন সংখ্যা নিয়ে %1টি খেলা চালানো হয়েছে, প্রতিটিতেই এটি সফল। এই হিসাবগুলো আনুমানিক।</translation>
    </message>
    <message>
        <source>Mean: %1 (best possible %2, distance %3).</source>
        <translation>গড়: %1 (সম্ভাব্য সেরা %2, ব্যবধান %3)।</translation>
    </message>
    <message>
        <source>Fault: with low = %1 and high = %2 it guesses %3, which is outside them. A secret that leads there is %4.</source>
        <translation>ভুল: নিচের সীমা (low) %1 আর ওপরের সীমা (high) %2 হলে এটি %3 অনুমান করে, যা সীমার বাইরে। গোপন সংখ্যা %4 হলে এমন হয়।</translation>
    </message>
    <message>
        <source>Its guesses for the secret %1: %2</source>
        <translation>গোপন সংখ্যা %1 হলে এর অনুমানগুলো: %2</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>চেষ্টা</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>তোমার</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>অর্ধেক করা</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>এলোমেলো</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Back</source>
        <translation>ফিরে যাও</translation>
    </message>
</context>
<context>
    <name>RewardCard</name>
    <message>
        <source>You earned: %1</source>
        <extracomment>%1 is a thing, such as &quot;Toy train&quot;.</extracomment>
        <translation>তুমি পেয়েছ: %1</translation>
    </message>
    <message>
        <source>Go and see it</source>
        <translation>দেখে এসো</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>First pupil</source>
        <translation>প্রথম শিক্ষার্থী</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>নাম নেই</translation>
    </message>
    <message>
        <source>There is no pupil “%1” here. The pupils are: %2</source>
        <translation>এখানে “%1” নামে কোনো শিক্ষার্থী নেই। যারা আছে: %2</translation>
    </message>
    <message>
        <source>Several pupils have that name. Give one of these: %1</source>
        <translation>এই নামে একাধিক শিক্ষার্থী আছে। এদের একজনকে বেছে নাও: %1</translation>
    </message>
    <message>
        <source>This pupil was removed, and can be brought back in the window: %1</source>
        <translation>এই শিক্ষার্থীকে সরানো হয়েছে, উইন্ডো থেকে তাকে ফিরিয়ে আনা যায়: %1</translation>
    </message>
    <message>
        <source>No pupil can be added, because this folder is missing, read-only or full: %1</source>
        <translation>শিক্ষার্থী যোগ করা যাচ্ছে না, কারণ এই ফোল্ডারটি নেই, শুধু পড়া যায়, অথবা ভরে গেছে: %1</translation>
    </message>
    <message>
        <source>This pupil is playing in another window. Close that one first.</source>
        <translation>এই শিক্ষার্থী অন্য একটি উইন্ডোতে খেলছে। আগে সেটি বন্ধ করো।</translation>
    </message>
    <message>
        <source>Nothing was changed, because this folder is missing, read-only or full: %1</source>
        <translation>কিছুই বদলানো হয়নি, কারণ এই ফোল্ডারটি নেই, শুধু পড়া যায়, অথবা ভরে গেছে: %1</translation>
    </message>
</context>
<context>
    <name>RunCard</name>
    <message>
        <source>Your program starts with:</source>
        <translation>তোমার প্রোগ্রাম শুরু হয় এই মান নিয়ে:</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>প্রোগ্রাম শেষ হয়েছে।</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>থামাও</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1” পূর্ণসংখ্যা নয়।</translation>
    </message>
    <message>
        <source>Run a program in pseudocode, Python or C.</source>
        <translation>সুডোকোড, Python বা C-তে লেখা প্রোগ্রাম চালাও।</translation>
    </message>
    <message>
        <source>Make the same random draws each time.</source>
        <translation>প্রতিবার একই এলোমেলো সংখ্যাগুলো নাও।</translation>
    </message>
    <message>
        <source>What the random draws give, in turn.</source>
        <translation>এলোমেলো সংখ্যাগুলো পরপর কী হবে।</translation>
    </message>
    <message>
        <source>Stop the program after this many steps.</source>
        <translation>এতগুলো ধাপের পরে প্রোগ্রাম থামাও।</translation>
    </message>
    <message>
        <source>Save a trace table, with a row for each step.</source>
        <translation>ট্রেস সারণি সংরক্ষণ করো, প্রতি ধাপে একটি সারি।</translation>
    </message>
    <message>
        <source>That file is the program itself. Choose another name.</source>
        <translation>ওই ফাইলটিই প্রোগ্রাম। অন্য নাম বেছে নাও।</translation>
    </message>
    <message numerus="yes">
        <source>The trace table holds only the first %Ln steps.</source>
        <translation>
            <numerusform>ট্রেস সারণিতে শুধু প্রথম %Lnটি ধাপ আছে।</numerusform>
            <numerusform>ট্রেস সারণিতে শুধু প্রথম %Lnটি ধাপ আছে।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SaveNotice</name>
    <message>
        <source>A save was damaged, so its good copy was loaded. The damaged file is kept here: %1</source>
        <translation>একটি সংরক্ষিত ফাইল নষ্ট ছিল, তাই তার ভালো কপি খোলা হয়েছে। নষ্ট ফাইলটি এখানে রাখা আছে: %1</translation>
    </message>
    <message>
        <source>A save was damaged and has no good copy, so that part starts anew. The damaged file is kept here: %1</source>
        <translation>একটি সংরক্ষিত ফাইল নষ্ট, তার ভালো কপিও নেই, তাই ওই অংশ নতুন করে শুরু হচ্ছে। নষ্ট ফাইলটি এখানে রাখা আছে: %1</translation>
    </message>
    <message>
        <source>A newer Glassbox wrote this save, so it is left untouched: %1</source>
        <translation>এই ফাইলটি Glassbox-এর নতুন সংস্করণে লেখা, তাই এতে হাত দেওয়া হয়নি: %1</translation>
    </message>
    <message>
        <source>This save cannot be read, so it is left untouched: %1</source>
        <translation>এই ফাইলটি পড়া যাচ্ছে না, তাই এতে হাত দেওয়া হয়নি: %1</translation>
    </message>
    <message>
        <source>Your work is not saved yet. This folder is read-only or its disk is full, so nothing can be saved there: %1</source>
        <translation>তোমার কাজ এখনো সংরক্ষণ হয়নি। এই ফোল্ডারে লেখার অনুমতি নেই বা ডিস্ক ভরে গেছে, তাই এখানে কিছু রাখা যাচ্ছে না: %1</translation>
    </message>
    <message>
        <source>Your work is not saved yet. If you use a USB stick, put it in. This folder is missing: %1</source>
        <translation>তোমার কাজ এখনো সংরক্ষণ হয়নি। পেনড্রাইভ ব্যবহার করলে সেটি লাগাও। এই ফোল্ডারটি পাওয়া যাচ্ছে না: %1</translation>
    </message>
    <message>
        <source>Another Glassbox is already using these saves. What you do in this window is kept in a folder of its own: %1</source>
        <translation>আরেকটি Glassbox এই ফাইলগুলো ব্যবহার করছে। এই উইন্ডোতে যা করবে তা আলাদা একটি ফোল্ডারে রাখা হবে: %1</translation>
    </message>
    <message>
        <source>The saves here now are not the ones you started with, so they are left untouched. Your work is kept in a folder of its own: %1</source>
        <translation>এখানে এখন যে ফাইলগুলো আছে, তুমি সেগুলো দিয়ে শুরু করোনি, তাই সেগুলোতে হাত দেওয়া হয়নি। তোমার কাজ আলাদা একটি ফোল্ডারে রাখা আছে: %1</translation>
    </message>
    <message>
        <source>Your work is saved in this folder for now: %1</source>
        <translation>তোমার কাজ আপাতত এই ফোল্ডারে রাখা আছে: %1</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll</source>
        <translation>স্ক্রল</translation>
    </message>
</context>
<context>
    <name>SeedField</name>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a random game is made.</extracomment>
        <translation>খেলার কোড</translation>
    </message>
    <message>
        <source>Pick a random seed</source>
        <translation>এলোমেলো একটি খেলার কোড নাও</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>Many lines ran at full speed, and were not recorded.</source>
        <translation>অনেকগুলো লাইন পুরো গতিতে চলেছে, সেগুলো রেকর্ড করা হয়নি।</translation>
    </message>
    <message>
        <source>A call begins: %1.</source>
        <extracomment>%1 is a function with its values, such as factorial(3).</extracomment>
        <translation>একটি কল শুরু হলো: %1।</translation>
    </message>
    <message>
        <source>This line makes a call, and waits until it is over.</source>
        <translation>এই লাইনটি একটি কল করে, আর সেটি শেষ হওয়া পর্যন্ত অপেক্ষা করে।</translation>
    </message>
    <message>
        <source>%1 is over, and gives back %2.</source>
        <extracomment>%1 is a function with its values, and %2 is its result.</extracomment>
        <translation>%1 শেষ হলো, ফেরত দিল %2।</translation>
    </message>
    <message>
        <source>This value chooses the case that runs.</source>
        <translation>এই মানটি ঠিক করে কোন ক্ষেত্রটি চলবে।</translation>
    </message>
    <message>
        <source>The test is true, so its lines run.</source>
        <translation>শর্তটি সত্য, তাই এর লাইনগুলো চলবে।</translation>
    </message>
    <message>
        <source>The test is false, so its lines are skipped.</source>
        <translation>শর্তটি মিথ্যা, তাই এর লাইনগুলো বাদ যাবে।</translation>
    </message>
    <message>
        <source>The loop goes round.</source>
        <translation>লুপ ঘুরছে।</translation>
    </message>
    <message>
        <source>The loop ends.</source>
        <translation>লুপ শেষ হলো।</translation>
    </message>
    <message>
        <source>This part is true.</source>
        <translation>এই অংশটি সত্য।</translation>
    </message>
    <message>
        <source>This part is false.</source>
        <translation>এই অংশটি মিথ্যা।</translation>
    </message>
    <message>
        <source>The loop is left at once.</source>
        <translation>প্রোগ্রাম সঙ্গে সঙ্গে লুপ থেকে বেরিয়ে এল।</translation>
    </message>
    <message>
        <source>The rest of this round is skipped.</source>
        <translation>এই পাকের বাকিটুকু বাদ যাবে।</translation>
    </message>
    <message>
        <source>The call is over.</source>
        <translation>কলটি শেষ হলো।</translation>
    </message>
    <message>
        <source>The program stops.</source>
        <translation>প্রোগ্রাম থেমে যায়।</translation>
    </message>
    <message>
        <source>The line has run.</source>
        <translation>লাইনটি চলেছে।</translation>
    </message>
    <message>
        <source>It reads “%1”.</source>
        <translation>প্রোগ্রাম পড়ল “%1”।</translation>
    </message>
    <message>
        <source>It prints “%1”.</source>
        <translation>প্রোগ্রাম দেখাল “%1”।</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <extracomment>%1 is the name of a variable.</extracomment>
        <translation>%1 এখন %2।</translation>
    </message>
</context>
<context>
    <name>SetCard</name>
    <message>
        <source>Title of the set</source>
        <translation>তালিকার শিরোনাম</translation>
    </message>
    <message>
        <source>Tick a whole lesson, or single tasks. They go into one file for your pupils.</source>
        <translation>পুরো একটি পাঠে, বা আলাদা আলাদা চ্যালেঞ্জে টিক দাও। সব মিলে তোমার শিক্ষার্থীদের জন্য একটি ফাইল হবে।</translation>
    </message>
    <message>
        <source>Test: no hints, and only you see the verdicts</source>
        <translation>পরীক্ষা: ইঙ্গিত নেই, আর ফলাফল শুধু তুমি দেখবে</translation>
    </message>
    <message>
        <source>Saving mends the set that you gave out. Pupils keep their work.</source>
        <translation>সংরক্ষণ করলে আগে দেওয়া তালিকাটিই শুধরে যাবে। শিক্ষার্থীদের কাজ থেকে যাবে।</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>কপি বানাও</translation>
    </message>
</context>
<context>
    <name>SetCommand</name>
    <message>
        <source>Put tasks into one file for pupils.</source>
        <translation>শিক্ষার্থীদের জন্য চ্যালেঞ্জগুলো একটি ফাইলে রাখো।</translation>
    </message>
    <message>
        <source>The title that pupils see.</source>
        <translation>যে শিরোনাম শিক্ষার্থীরা দেখবে।</translation>
    </message>
    <message>
        <source>Make it a test: no hints, and verdicts only for the teacher.</source>
        <translation>এটিকে পরীক্ষা বানাও: ইঙ্গিত নেই, আর ফলাফল শুধু শিক্ষকের জন্য।</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>যে ফাইল লেখা হবে।</translation>
    </message>
    <message>
        <source>The id of a built-in task or of a lesson, or a task file.</source>
        <translation>সঙ্গে থাকা কোনো চ্যালেঞ্জ বা পাঠের id, অথবা চ্যালেঞ্জের ফাইল।</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in %1.</source>
        <translation>ফাইলের নামের শেষে %1 থাকতে হবে।</translation>
    </message>
    <message numerus="yes">
        <source>The set has %Ln task(s).</source>
        <translation>
            <numerusform>তালিকায় %Lnটি চ্যালেঞ্জ আছে।</numerusform>
            <numerusform>তালিকায় %Lnটি চ্যালেঞ্জ আছে।</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetPage</name>
    <message>
        <source>Your sets</source>
        <translation>তোমার তালিকা</translation>
    </message>
    <message>
        <source>Save the set</source>
        <translation>তালিকা সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>No work is set yet</source>
        <translation>এখনও কোনো কাজ দেওয়া হয়নি</translation>
    </message>
    <message>
        <source>This is a test. There are no hints, and only your teacher sees what is right. You can change your answers until you hand in.</source>
        <translation>এটি একটি পরীক্ষা। কোনো ইঙ্গিত নেই, আর কোনটি ঠিক তা শুধু তোমার শিক্ষক দেখবেন। জমা দেওয়ার আগে পর্যন্ত উত্তর বদলাতে পারবে।</translation>
    </message>
    <message>
        <source>When your teacher gives you a file of tasks, open it here.</source>
        <translation>শিক্ষক কাজের ফাইল দিলে সেটি এখানে খোলো।</translation>
    </message>
    <message>
        <source>Your other set work</source>
        <translation>তোমার অন্য কাজের তালিকা</translation>
    </message>
    <message>
        <source>Open set work…</source>
        <translation>কাজের তালিকা খোলো…</translation>
    </message>
</context>
<context>
    <name>SetWork</name>
    <message>
        <source>This Glassbox has no task “%1”.</source>
        <translation>এই Glassbox-এ “%1” নামে কোনো চ্যালেঞ্জ নেই।</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>চ্যালেঞ্জ %1: %2</translation>
    </message>
    <message>
        <source>Two of the tasks have the id “%1”.</source>
        <translation>দুটি চ্যালেঞ্জের id একই: “%1”।</translation>
    </message>
    <message>
        <source>A set needs a title, of at most %1 characters.</source>
        <translation>তালিকার একটি শিরোনাম লাগবে, বড়জোর %1 অক্ষরের।</translation>
    </message>
    <message>
        <source>A set needs at least one task, and at most %1.</source>
        <translation>তালিকায় অন্তত একটি, আর বড়জোর %1টি চ্যালেঞ্জ থাকতে পারে।</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>সেটিংস</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>রং</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>সিস্টেমের মতো</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>হালকা</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>গাঢ়</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>লেখার আকার</translation>
    </message>
    <message>
        <source>Moving pictures</source>
        <translation>ছবির নড়াচড়া</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Time between updates: %1 milliseconds</source>
        <translation>দুই টিকের মাঝের সময়: %1 মিলিসেকেন্ড</translation>
    </message>
</context>
<context>
    <name>SharedFile</name>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>“%1” পড়া যাচ্ছে না: %2</translation>
    </message>
    <message>
        <source>Such a file can be at most %1 MiB long.</source>
        <translation>এ ধরনের ফাইল বড়জোর %1 MiB হতে পারে।</translation>
    </message>
    <message>
        <source>This is not a text in UTF-8. Save it again with that encoding.</source>
        <translation>এটি UTF-8 লেখা নয়। ওই এনকোডিংয়ে আবার সংরক্ষণ করো।</translation>
    </message>
    <message>
        <source>The file is damaged or cut short, at line %1.</source>
        <translation>ফাইলটি নষ্ট বা অসম্পূর্ণ, %1 নম্বর লাইনে।</translation>
    </message>
    <message>
        <source>This is not a file of the kind “%1”.</source>
        <translation>এটি “%1” ধরনের ফাইল নয়।</translation>
    </message>
    <message>
        <source>A newer Glassbox made this file. Open it with that one.</source>
        <translation>ফাইলটি আরও নতুন Glassbox দিয়ে তৈরি। সেটি দিয়েই খোলো।</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is missing or makes no sense.</source>
        <translation>ফাইলটি নষ্ট: “%1” নেই, বা তার কোনো মানে হয় না।</translation>
    </message>
</context>
<context>
    <name>SheetPreview</name>
    <message>
        <source>Worksheet</source>
        <translation>অনুশীলনপত্র</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>উত্তরপত্র</translation>
    </message>
    <message>
        <source>Previous copy</source>
        <translation>আগের কপি</translation>
    </message>
    <message>
        <source>Next copy</source>
        <translation>পরের কপি</translation>
    </message>
</context>
<context>
    <name>SolutionCard</name>
    <message>
        <source>Title of the task</source>
        <translation>চ্যালেঞ্জের শিরোনাম</translation>
    </message>
    <message>
        <source>What should the program read, and what should it print?</source>
        <translation>প্রোগ্রাম কী পড়বে, আর কী দেখাবে?</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>লেখার রীতি</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>সুডোকোড</translation>
    </message>
    <message>
        <source>Take the model solution from a file</source>
        <translation>ফাইল থেকে নমুনা সমাধান নাও</translation>
    </message>
    <message>
        <source>Model solution</source>
        <translation>নমুনা সমাধান</translation>
    </message>
    <message>
        <source>Write a program that does it.</source>
        <translation>এটি করে এমন একটি প্রোগ্রাম লেখো।</translation>
    </message>
</context>
<context>
    <name>SourcePicker</name>
    <message>
        <source>Open a program or a task</source>
        <translation>প্রোগ্রাম বা চ্যালেঞ্জ খোলো</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>No answer</source>
        <translation>উত্তর নেই</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>যাচাই হয়নি</translation>
    </message>
    <message>
        <source>Does not run</source>
        <translation>চলে না</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>ভুল</translation>
    </message>
    <message>
        <source>Undecided</source>
        <extracomment>Glassbox cannot tell whether an answer is right.</extracomment>
        <translation>অনিশ্চিত</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>সমাধান হয়েছে</translation>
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
    <name>Startup</name>
    <message>
        <source>There is no display to open the window on. The console commands need none: “glassbox --help” lists them.</source>
        <translation>উইন্ডো খোলার মতো কোনো ডিসপ্লে নেই। কনসোলের কমান্ডে ডিসপ্লে লাগে না: তালিকা দেখতে “glassbox --help” চালাও।</translation>
    </message>
</context>
<context>
    <name>StepView</name>
    <message>
        <source>Back to the editor</source>
        <translation>এডিটরে ফিরে যাও</translation>
    </message>
</context>
<context>
    <name>StrategyRecording</name>
    <message>
        <source>Try %1</source>
        <translation>চেষ্টা %1</translation>
    </message>
    <message>
        <source>The program has ended. Go back, or start with a new secret.</source>
        <translation>প্রোগ্রাম শেষ। পেছনে যাও, অথবা নতুন গোপন সংখ্যা নিয়ে শুরু করো।</translation>
    </message>
</context>
<context>
    <name>TabCard</name>
    <message>
        <source>Trace table</source>
        <translation>ট্রেস সারণি</translation>
    </message>
    <message>
        <source>Ways to see it</source>
        <translation>দেখার উপায়</translation>
    </message>
    <message>
        <source>Save the table for a spreadsheet</source>
        <translation>স্প্রেডশিটের জন্য সারণি সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>Show the scene again</source>
        <translation>ছবিটি আবার দেখাও</translation>
    </message>
    <message>
        <source>Make this larger</source>
        <translation>বড় করে দেখাও</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>আউটপুট</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>চার্ট</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>A special pet</source>
        <translation>একটি বিশেষ প্রাণী</translation>
    </message>
    <message>
        <source>This pet starts with stats that were chosen for it. Make it live for ever, if that can be done.</source>
        <translation>এই প্রাণীটি শুরু করে তার জন্য বেছে দেওয়া মান নিয়ে। সম্ভব হলে তাকে চিরকাল বাঁচিয়ে রাখো।</translation>
    </message>
    <message>
        <source>The pet needs three things: sleep, meals, and more food when the basket is empty.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রাণীটির তিনটি জিনিস লাগে: ঘুম, খাওয়া, আর ঝুড়ি খালি হলে নতুন খাবার।</translation>
    </message>
    <message>
        <source>The whole program</source>
        <extracomment>The title of a task.</extracomment>
        <translation>পুরো প্রোগ্রাম</translation>
    </message>
    <message>
        <source>Write all four rules as functions of one program. Each gives true or false, and is tried on all 16 rows.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>চারটি নিয়মই একটি প্রোগ্রামের ফাংশন হিসেবে লেখো। প্রতিটি সত্য বা মিথ্যা দেয়, আর ১৬টি সারিতেই পরখ করা হয়।</translation>
    </message>
    <message>
        <source>The first function is done. The others have the same shape.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রথম ফাংশনটি করা আছে। বাকিগুলোর গড়নও একই।</translation>
    </message>
    <message>
        <source>Python writes and, or, not. C writes &amp;&amp;, ||, !.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Python-এ লেখা হয় and, or, not। C-তে লেখা হয় &amp;&amp;, ||, !।</translation>
    </message>
    <message>
        <source>FUNCTION fast_attack(knight)
    RETURN NOT knight
END FUNCTION

FUNCTION spy(knight, archer, prisoner)
    RETURN ___
END FUNCTION

FUNCTION signal(archer, prisoner)
    RETURN ___
END FUNCTION

FUNCTION free(knight, archer, prisoner, dog)
    RETURN ___
END FUNCTION</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>ফাংশন দ্রুত_আক্রমণ(নাইট)
    ফেরত দাও নয় নাইট
ফাংশন শেষ

ফাংশন নজরদারি(নাইট, তিরন্দাজ, বন্দি)
    ফেরত দাও ___
ফাংশন শেষ

ফাংশন সংকেত(তিরন্দাজ, বন্দি)
    ফেরত দাও ___
ফাংশন শেষ

ফাংশন মুক্ত_করা(নাইট, তিরন্দাজ, বন্দি, কুকুর)
    ফেরত দাও ___
ফাংশন শেষ</translation>
    </message>
    <message>
        <source>def can_fast_attack(knight):
    return not knight

def can_spy(knight, archer, prisoner):
    return ___

def can_signal_prisoner(archer, prisoner):
    return ___

def can_free_prisoner(knight, archer, prisoner, dog):
    return ___</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>def can_fast_attack(knight):
    return not knight

def can_spy(knight, archer, prisoner):
    return ___

def can_signal_prisoner(archer, prisoner):
    return ___

def can_free_prisoner(knight, archer, prisoner, dog):
    return ___</translation>
    </message>
    <message>
        <source>#include &lt;stdbool.h&gt;

bool can_fast_attack(bool knight) {
    return !knight;
}

bool can_spy(bool knight, bool archer, bool prisoner) {
    return ___;
}

bool can_signal_prisoner(bool archer, bool prisoner) {
    return ___;
}

bool can_free_prisoner(bool knight, bool archer, bool prisoner, bool dog) {
    return ___;
}</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>#include &lt;stdbool.h&gt;

bool can_fast_attack(bool knight) {
    return !knight;
}

bool can_spy(bool knight, bool archer, bool prisoner) {
    return ___;
}

bool can_signal_prisoner(bool archer, bool prisoner) {
    return ___;
}

bool can_free_prisoner(bool knight, bool archer, bool prisoner, bool dog) {
    return ___;
}</translation>
    </message>
    <message>
        <source>Fill in the blank</source>
        <extracomment>The title of a task.</extracomment>
        <translation>শূন্যস্থান পূরণ করো</translation>
    </message>
    <message>
        <source>Finish the rule for the signal. A name is true when that person is awake.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>সংকেতের নিয়মটি শেষ করো। কেউ জেগে থাকলে তার নামের মান সত্য।</translation>
    </message>
    <message>
        <source>Who knows bird calls, and must not be awake?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>পাখির ডাকের সংকেত কে বোঝে? তার জেগে থাকা চলবে না।</translation>
    </message>
    <message>
        <source>Put archer in place of the blank.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>শূন্যস্থানে লেখো: তিরন্দাজ</translation>
    </message>
    <message>
        <source>prisoner and not ___</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>বন্দি এবং নয় ___</translation>
    </message>
    <message>
        <source>Fast attack</source>
        <extracomment>The title of a task.</extracomment>
        <translation>দ্রুত আক্রমণ</translation>
    </message>
    <message>
        <source>Write the rule for the fast attack.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>দ্রুত আক্রমণের নিয়মটি লেখো।</translation>
    </message>
    <message>
        <source>Only one of the four facts matters here.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>এখানে চারটি তথ্যের মাত্র একটি কাজে লাগে।</translation>
    </message>
    <message>
        <source>The name knight is true when he is awake. Which word turns that round?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>নাইট জেগে থাকলে তার নামের মান সত্য। কোন শব্দ সেটা উল্টে দেয়?</translation>
    </message>
    <message>
        <source>The master key</source>
        <extracomment>The title of a task.</extracomment>
        <translation>সব তালার চাবি</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner in the fewest operators, without AND.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>বন্দিকে মুক্ত করার নিয়মটি ‘এবং’ ছাড়া সবচেয়ে কম অপারেটরে লেখো।</translation>
    </message>
    <message>
        <source>Start from the shortest form that has AND.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>‘এবং’ দিয়ে লেখা সবচেয়ে ছোট রূপটি থেকে শুরু করো।</translation>
    </message>
    <message>
        <source>De Morgan&apos;s law: x and y is the same as not (not x or not y).</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ডি মরগানের সূত্র: x এবং y মানে হলো নয় (নয় x অথবা নয় y)।</translation>
    </message>
    <message>
        <source>Two NOTs in a row cancel each other out.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>পরপর দুটি ‘নয়’ কাটাকাটি হয়ে যায়।</translation>
    </message>
    <message>
        <source>Free, as short as can be</source>
        <extracomment>The title of a task.</extracomment>
        <translation>মুক্ত করার সবচেয়ে ছোট নিয়ম</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner in the fewest operators.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>বন্দিকে মুক্ত করার নিয়মটি সবচেয়ে কম অপারেটরে লেখো।</translation>
    </message>
    <message>
        <source>Both ways need the archer asleep. Say that only once.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>দুই উপায়েই তিরন্দাজকে ঘুমিয়ে থাকতে হয়। সেটা একবারই লেখো।</translation>
    </message>
    <message>
        <source>If the prisoner is awake and both guards sleep, does it matter where the dog is?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>বন্দি জেগে আর দুই পাহারাদারই ঘুমিয়ে থাকলে কুকুর কোথায় আছে তাতে কি কিছু যায় আসে?</translation>
    </message>
    <message>
        <source>Start like this: not archer and (dog or ___)</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>এভাবে শুরু করো: নয় তিরন্দাজ এবং (কুকুর অথবা ___)</translation>
    </message>
    <message>
        <source>Free, without OR</source>
        <extracomment>The title of a task.</extracomment>
        <translation>‘অথবা’ ছাড়া মুক্ত করা</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner another way.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>বন্দিকে মুক্ত করার নিয়মটি অন্যভাবে লেখো।</translation>
    </message>
    <message>
        <source>Freeing works unless both ways fail.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>মুক্ত করা শুধু তখনই ব্যর্থ হয়, যখন দুটি উপায়ের একটিও খাটে না।</translation>
    </message>
    <message>
        <source>De Morgan&apos;s law: x or y is the same as not (not x and not y).</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ডি মরগানের সূত্র: x অথবা y মানে হলো নয় (নয় x এবং নয় y)।</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>The title of a task.</extracomment>
        <translation>মুক্ত করা</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner. The name dog is true when the dog is here.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>বন্দিকে মুক্ত করার নিয়মটি লেখো। কুকুর সঙ্গে থাকলে তার নামের মান সত্য।</translation>
    </message>
    <message>
        <source>There are two ways to succeed. Put each in brackets, and join them with OR.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>সফল হওয়ার দুটি উপায় আছে। প্রতিটিকে বন্ধনীতে রেখে ‘অথবা’ দিয়ে জোড়ো।</translation>
    </message>
    <message>
        <source>The first way is: dog and not archer</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রথম উপায়: কুকুর এবং নয় তিরন্দাজ</translation>
    </message>
    <message>
        <source>The second way joins three things with AND, and two of them need NOT.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>দ্বিতীয় উপায়ে তিনটি জিনিস ‘এবং’ দিয়ে জোড়া, আর তার দুটির আগে ‘নয়’ লাগে।</translation>
    </message>
    <message>
        <source>Only NAND</source>
        <extracomment>The title of a task.</extracomment>
        <translation>শুধু NAND</translation>
    </message>
    <message>
        <source>One kind of gate can build any rule: x nand y is the same as not (x and y). Write the rule for the signal with it alone.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>এক রকমের গেট দিয়েই যেকোনো নিয়ম বানানো যায়: x nand y আর নয় (x এবং y) একই। শুধু এটি দিয়ে সংকেতের নিয়মটি লেখো।</translation>
    </message>
    <message>
        <source>What is x nand x when x is true? And when it is false?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>x সত্য হলে x nand x কী হয়? আর মিথ্যা হলে?</translation>
    </message>
    <message>
        <source>So archer nand archer says that the archer is asleep. Join it to prisoner with another nand.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>তাই তিরন্দাজ nand তিরন্দাজ মানে তিরন্দাজ ঘুমিয়ে আছে। আরেকটি nand দিয়ে একে বন্দি নামটির সঙ্গে জোড়ো।</translation>
    </message>
    <message>
        <source>That gives the opposite of the rule. Turn it round as you did the archer.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>এতে নিয়মের উল্টোটা পাওয়া যায়। তিরন্দাজকে যেভাবে উল্টেছ, একেও সেভাবে উল্টে দাও।</translation>
    </message>
    <message>
        <source>Signal, without AND</source>
        <extracomment>The title of a task.</extracomment>
        <translation>‘এবং’ ছাড়া সংকেত</translation>
    </message>
    <message>
        <source>Write the rule for the signal another way.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>সংকেতের নিয়মটি অন্যভাবে লেখো।</translation>
    </message>
    <message>
        <source>A signal fails if the archer is awake or the prisoner is asleep. Write that first.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>তিরন্দাজ জেগে থাকলে অথবা বন্দি ঘুমিয়ে থাকলে সংকেত ব্যর্থ হয়। আগে সেটা লেখো।</translation>
    </message>
    <message>
        <source>Put all of it in brackets, with NOT in front.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>পুরোটা বন্ধনীতে রেখে তার আগে ‘নয়’ লেখো।</translation>
    </message>
    <message>
        <source>Signal</source>
        <extracomment>The title of a task.</extracomment>
        <translation>সংকেত</translation>
    </message>
    <message>
        <source>Write the whole rule for the signal yourself.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>সংকেতের পুরো নিয়মটি নিজে লেখো।</translation>
    </message>
    <message>
        <source>Two things must both hold, so join them with AND.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>দুটি শর্তই মিলতে হবে, তাই সেগুলো ‘এবং’ দিয়ে জোড়ো।</translation>
    </message>
    <message>
        <source>One of the two is about someone asleep, so it needs NOT.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>দুটির একটি ঘুমিয়ে থাকা নিয়ে, তাই তার আগে ‘নয়’ লাগবে।</translation>
    </message>
    <message>
        <source>Spy, without OR</source>
        <extracomment>The title of a task.</extracomment>
        <translation>‘অথবা’ ছাড়া নজরদারি</translation>
    </message>
    <message>
        <source>Write the rule for spying another way.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>নজরদারির নিয়মটি অন্যভাবে লেখো।</translation>
    </message>
    <message>
        <source>When is spying not possible? Write that first.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>কখন নজরদারি সম্ভব নয়? আগে সেটা লেখো।</translation>
    </message>
    <message>
        <source>Spy</source>
        <extracomment>The title of a task.</extracomment>
        <translation>নজরদারি</translation>
    </message>
    <message>
        <source>Write the rule for spying.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>নজরদারির নিয়মটি লেখো।</translation>
    </message>
    <message>
        <source>The knight, the archer and the prisoner all count. The dog does not.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>নাইট, তিরন্দাজ আর বন্দি, তিনজনকেই ধরতে হবে। কুকুরকে নয়।</translation>
    </message>
    <message>
        <source>OR is true when at least one of its sides is true. Use it twice.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>অন্তত এক পাশ সত্য হলেই ‘অথবা’ সত্য হয়। এটি দুবার লেখো।</translation>
    </message>
    <message>
        <source>Leave it to chance</source>
        <extracomment>The title of a task.</extracomment>
        <translation>ভাগ্যের হাতে ছাড়ো</translation>
    </message>
    <message>
        <source>Pick at random, but never a number that has been ruled out. From 1 to 100, the mean must stay below 8 tries.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>এলোমেলোভাবে (random) বাছো, তবে বাদ পড়া সংখ্যা কখনো নয়। ১ থেকে ১০০-তে গড়ে ৮টির কম চেষ্টা লাগতে হবে।</translation>
    </message>
    <message>
        <source>random(1, 100) forgets every answer that it has been given.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>random(1, 100) প্রতিবার ১ থেকে ১০০-র মধ্যে এলোমেলোভাবে বাছে, তাই আগের সব উত্তর ভুলে যায়।</translation>
    </message>
    <message>
        <source>The two ends of what is still possible are low and high.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>যে সংখ্যাগুলো এখনো সম্ভব, তাদের দুই প্রান্ত হলো নিচের সীমা (low) আর ওপরের সীমা (high)।</translation>
    </message>
    <message>
        <source>random(___, ___)</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>random(___, ___)</translation>
    </message>
    <message>
        <source>Fourteen tries</source>
        <extracomment>The title of a task.</extracomment>
        <translation>চোদ্দ চেষ্টা</translation>
    </message>
    <message>
        <source>Again Lumi says “too high” only once. Now find any secret from 1 to 100 within 14 tries, which is the best possible.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>এবারও লুমি মাত্র একবার “বেশি বড়” বলবে। এখন ১ থেকে ১০০-র যেকোনো গোপন সংখ্যা ১৪ চেষ্টার মধ্যে খুঁজে বের করো; এর চেয়ে ভালো সম্ভব নয়।</translation>
    </message>
    <message>
        <source>Each jump uses a try, so one try fewer is left for counting up after it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রতিটি লাফে একটি চেষ্টা যায়, তাই পরে এক এক করে গোনার জন্য একটি চেষ্টা কম থাকে।</translation>
    </message>
    <message>
        <source>Make each jump one shorter than the last: 14, then 13, then 12.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রতিটি লাফ আগেরটির চেয়ে এক কম করো: ১৪, তারপর ১৩, তারপর ১২।</translation>
    </message>
    <message>
        <source>Guess 14, 27, 39, 50, 60 and so on. low tells you how far you have come.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>১৪, ২৭, ৩৯, ৫০, ৬০, এভাবে অনুমান করো। নিচের সীমা (low) দেখে বুঝবে কতদূর এসেছ।</translation>
    </message>
    <message>
        <source>Your own strategy</source>
        <extracomment>The title of a task.</extracomment>
        <translation>তোমার নিজের কৌশল</translation>
    </message>
    <message>
        <source>Write any way to pick the next guess from low and high. It is played against every secret in the range that you choose.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>নিচের সীমা (low) আর ওপরের সীমা (high) দেখে পরের অনুমান বাছার যেকোনো উপায় লেখো। তোমার বেছে নেওয়া সীমার প্রতিটি গোপন সংখ্যায় সেটি চালিয়ে দেখা হবে।</translation>
    </message>
    <message>
        <source>Try a quarter of the way, or a random step, and compare the bars.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>চার ভাগের এক ভাগ দূরত্ব বা এলোমেলো ধাপ দিয়ে দেখো, তারপর স্তম্ভগুলো তুলনা করো।</translation>
    </message>
    <message>
        <source>low + (high - low) / 3</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>low + (high - low) / 3</translation>
    </message>
    <message>
        <source>Start low</source>
        <extracomment>The title of a task.</extracomment>
        <translation>ছোট দিয়ে শুরু</translation>
    </message>
    <message>
        <source>Seven tries leave room to spare. Make the first guess as small as it can be, and still find any secret from 1 to 100 within 7 tries.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>সাত চেষ্টায় কিছু বাড়তি সুযোগ থাকে। প্রথম অনুমান যত ছোট পারো করো, তবু ১ থেকে ১০০-র যেকোনো গোপন সংখ্যা ৭ চেষ্টার মধ্যে খুঁজে বের করো।</translation>
    </message>
    <message>
        <source>After the first guess, 6 tries are left. Halving uses them best.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রথম অনুমানের পর ৬টি চেষ্টা বাকি থাকে। অর্ধেক করলে সেগুলো সবচেয়ে কাজে লাগে।</translation>
    </message>
    <message>
        <source>With 1, 2 and 3 tries, halving can search 1, 3 and 7 numbers. How many with 6?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>১, ২ ও ৩ চেষ্টায় অর্ধেক করে ১, ৩ ও ৭টি সংখ্যায় খোঁজা যায়। ৬ চেষ্টায় কয়টি?</translation>
    </message>
    <message>
        <source>At most 63 numbers may lie above the first guess.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রথম অনুমানের ওপরে বড়জোর ৬৩টি সংখ্যা থাকতে পারে।</translation>
    </message>
    <message>
        <source>if low == 1 and high == 100 then return ___
return ___</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>if low == 1 and high == 100 then return ___
return ___</translation>
    </message>
    <message>
        <source>Guess the middle</source>
        <extracomment>The title of a task.</extracomment>
        <translation>মাঝেরটি অনুমান করো</translation>
    </message>
    <message>
        <source>The secret is between low and high. Fill the blank so that the guess is in the middle, and any secret from 1 to 100 is found within 7 tries.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>গোপন সংখ্যাটি নিচের সীমা (low) আর ওপরের সীমার (high) মধ্যে আছে। শূন্যস্থান পূরণ করো, যেন অনুমান মাঝখানে পড়ে আর ১ থেকে ১০০-র যেকোনো গোপন সংখ্যা ৭ চেষ্টার মধ্যে পাওয়া যায়।</translation>
    </message>
    <message>
        <source>The middle of 10 and 20 is 15. What do you do to their sum?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>১০ আর ২০-এর মাঝে ১৫। এদের যোগফলকে কী করতে হয়?</translation>
    </message>
    <message>
        <source>Divide the sum by 2. Division here always rounds down.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>যোগফলকে ২ দিয়ে ভাগ করো। এখানে ভাগফল সব সময় পূর্ণসংখ্যা, ভাগশেষ বাদ যায়।</translation>
    </message>
    <message>
        <source>(low + high) / ___</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>(low + high) / ___</translation>
    </message>
    <message>
        <source>Mend the search</source>
        <extracomment>The title of a task.</extracomment>
        <translation>খোঁজার ভুল ঠিক করো</translation>
    </message>
    <message>
        <source>This strategy has a bug. Mend it, so that any secret from 1 to 1,000,000 is found within 20 tries.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>এই কৌশলে একটি ভুল আছে। সেটি ঠিক করো, যেন ১ থেকে ১০,০০,০০০-এর যেকোনো গোপন সংখ্যা ২০ চেষ্টার মধ্যে পাওয়া যায়।</translation>
    </message>
    <message>
        <source>Check it as it is, and look at the guess that goes wrong.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>যেমন আছে তেমনই যাচাই করো, আর দেখো কোন অনুমানটি ভুল হয়।</translation>
    </message>
    <message>
        <source>step is a distance, not a place on the number line. Where does it start from?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ধাপ (step) একটি দূরত্ব, সংখ্যারেখার কোনো জায়গা নয়। এটি কোথা থেকে শুরু হয়?</translation>
    </message>
    <message>
        <source>Add step to low.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>নিচের সীমার (low) সঙ্গে ধাপ (step) যোগ করো।</translation>
    </message>
    <message>
        <source>step = (high - low) / 2
return step</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>step = (high - low) / 2
return step</translation>
    </message>
    <message>
        <source>Only one “too high”</source>
        <extracomment>The title of a task.</extracomment>
        <translation>মাত্র একবার “বেশি বড়”</translation>
    </message>
    <message>
        <source>Lumi will say “too high” only once in a game. Find any secret from 1 to 100 within 20 tries.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>লুমি এক খেলায় মাত্র একবার “বেশি বড়” বলবে। ১ থেকে ১০০-র যেকোনো গোপন সংখ্যা ২০ চেষ্টার মধ্যে খুঁজে বের করো।</translation>
    </message>
    <message>
        <source>As long as high is 100, you have not heard “too high” yet.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>যতক্ষণ ওপরের সীমা (high) ১০০, ততক্ষণ তুমি “বেশি বড়” শোনোনি।</translation>
    </message>
    <message>
        <source>After it, only one guess can never be too high. Before it, you can jump.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>“বেশি বড়” শোনার পর মাত্র একটি অনুমানই নিরাপদ। শোনার আগে তুমি লাফ দিতে পারো।</translation>
    </message>
    <message>
        <source>If high &lt; 100, guess low. Otherwise jump to low + 9, but never past high: min helps.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ওপরের সীমা (high) ১০০-র কম হলে নিচের সীমা (low) অনুমান করো। নাহলে low + 9-এ লাফ দাও, তবে high ছাড়িয়ে নয়: min দুটি সংখ্যার ছোটটি বেছে দেয়।</translation>
    </message>
    <message>
        <source>The slowest search</source>
        <extracomment>The title of a task.</extracomment>
        <translation>সবচেয়ে ধীর খোঁজ</translation>
    </message>
    <message>
        <source>Write a strategy, without random, that finds every secret from 1 to 100 but needs all 100 tries for one of them.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>এলোমেলো বাছাই (random) ছাড়া এমন কৌশল লেখো, যা ১ থেকে ১০০-র প্রতিটি গোপন সংখ্যা খুঁজে পায়, কিন্তু একটির জন্য পুরো ১০০ চেষ্টা নেয়।</translation>
    </message>
    <message>
        <source>Each guess should rule out only itself.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রতিটি অনুমানে যেন শুধু সেই সংখ্যাটিই বাদ যায়।</translation>
    </message>
    <message>
        <source>Always guess the lowest number that is still possible. It has a name.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>সব সময় সম্ভাব্য সবচেয়ে ছোট সংখ্যাটি অনুমান করো। সেটির একটি নাম আছে।</translation>
    </message>
    <message>
        <source>The last coins</source>
        <extracomment>The title of a task.</extracomment>
        <translation>শেষ সম্বল</translation>
    </message>
    <message>
        <source>Buy and use three potions in the first turn. After that nap, and buy food and feed as soon as you can.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রথম পালাতেই তিনটি ওষুধ কিনে খাইয়ে দাও। তারপর ঘুম পাড়াও, আর যত তাড়াতাড়ি পারো খাবার কিনে খাওয়াও।</translation>
    </message>
    <message>
        <source>Dinner time</source>
        <extracomment>The title of a task.</extracomment>
        <translation>খাওয়ার সময়</translation>
    </message>
    <message>
        <source>A caretaker is a program that runs after every update. Fill the blank with a number, so that the pet lives for ever.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>যত্নকারী হলো একটি প্রোগ্রাম, যা ঘড়ির প্রতিটি টিকের পর চলে। শূন্যস্থানে এমন একটি সংখ্যা বসাও, যাতে প্রাণীটি চিরকাল বাঁচে।</translation>
    </message>
    <message>
        <source>nap
if food == 0 then buy_food
if hunger &gt;= ___ then feed</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>ঘুম_পাড়াও
যদি খাবার == ০ তাহলে খাবার_কেনো
যদি খিদে &gt;= ___ তাহলে খাওয়াও</translation>
    </message>
    <message>
        <source>Get well soon</source>
        <extracomment>The title of a task.</extracomment>
        <translation>সেরে ওঠো</translation>
    </message>
    <message>
        <source>This pet starts with Health 40. Make it live for ever.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>এই প্রাণীটি শুরু করে স্বাস্থ্য ৪০ নিয়ে। তাকে চিরকাল বাঁচিয়ে রাখো।</translation>
    </message>
    <message>
        <source>Check the answer as it is, and look at Money in the chart of supplies.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>উত্তরটি যেমন আছে তেমনই যাচাই করো, তারপর মজুতের লেখচিত্রে টাকা দেখো।</translation>
    </message>
    <message>
        <source>nap
buy_food
feed</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>ঘুম_পাড়াও
খাবার_কেনো
খাওয়াও</translation>
    </message>
    <message>
        <source>Your own caretaker</source>
        <extracomment>The title of a task.</extracomment>
        <translation>তোমার নিজের যত্নকারী</translation>
    </message>
    <message>
        <source>Write a caretaker from nothing. The pet lives for ever if its six stats come back to values that they had before.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>একদম শুরু থেকে একটি যত্নকারী লেখো। ছয়টি মানই যদি আগের কোনো অবস্থায় ফিরে আসে, তাহলে প্রাণীটি চিরকাল বাঁচে।</translation>
    </message>
    <message>
        <source>If it falls asleep by itself, it wakes up hungrier than its Money can pay for.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>নিজে নিজে ঘুমিয়ে পড়লে সে এত খিদে নিয়ে জাগে যে তার টাকায় কুলায় না।</translation>
    </message>
    <message>
        <source>A refused action does no harm. Try nap, buy_food and feed, each on its own line.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>কোনো কাজ করা না গেলেও ক্ষতি নেই। ঘুম_পাড়াও, খাবার_কেনো আর খাওয়াও আলাদা আলাদা লাইনে লিখে দেখো।</translation>
    </message>
    <message>
        <source>Potions only</source>
        <extracomment>The title of a task.</extracomment>
        <translation>শুধু ওষুধ</translation>
    </message>
    <message>
        <source>Feeding is not allowed. Keep the pet alive for a million updates.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>খাওয়ানো যাবে না। দশ লাখ টিক পর্যন্ত প্রাণীটিকে বাঁচিয়ে রাখো।</translation>
    </message>
    <message>
        <source>However high Hunger is, it costs only 1 Health in each update.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>খিদে যত বেশিই হোক, প্রতি টিকে স্বাস্থ্য মাত্র ১ কমে।</translation>
    </message>
    <message>
        <source>In 9 updates a healthy pet earns 9 Money. What does that buy?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>সুস্থ প্রাণী ৯ টিকে ৯ টাকা আয় করে। তা দিয়ে কী কেনা যায়?</translation>
    </message>
    <message>
        <source>Just in time</source>
        <extracomment>The title of a task.</extracomment>
        <translation>ঠিক সময়ে</translation>
    </message>
    <message>
        <source>The Money buys just enough potions, so stop the starving at once. An action may be written many times.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>যে টাকা আছে তাতে কোনোমতে ওষুধ কেনা যায়, তাই এখনই খিদে কমাও। একই কাজ অনেকবার লেখা যায়।</translation>
    </message>
    <message>
        <source>Be both players</source>
        <extracomment>The title of a task.</extracomment>
        <translation>দুই খেলোয়াড়ই হও</translation>
    </message>
    <message>
        <source>Read max_tries, and pick a random secret from 1 to 100. Player B picks at random among the numbers that are still possible. Say “too high” or “too low” after each miss, and end with either “wins” or “gives up”.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>চেষ্টার সীমা (max_tries) পড়ো, আর ১ থেকে ১০০-এর মধ্যে এলোমেলো একটি গোপন সংখ্যা নাও। যে সংখ্যাগুলো এখনো হতে পারে, খেলোয়াড় B সেগুলো থেকে এলোমেলোভাবে বাছে। না মিললে “বেশি বড়” বা “বেশি ছোট” বলো, আর শেষে বলো “জিতেছে” অথবা “হার মানল”।</translation>
    </message>
    <message>
        <source>Keep the lowest and the highest number that are still possible, and pick between them.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>এখনো হতে পারে এমন সবচেয়ে ছোট ও সবচেয়ে বড় সংখ্যা মনে রাখো, আর তাদের মধ্য থেকে বাছো।</translation>
    </message>
    <message>
        <source>After “too high” the highest is one below the pick. After “too low” the lowest is one above it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>“বেশি বড়”-র পরে সবচেয়ে বড় সংখ্যা হয় অনুমানের চেয়ে এক কম। “বেশি ছোট”-র পরে সবচেয়ে ছোট সংখ্যা হয় তার চেয়ে এক বেশি।</translation>
    </message>
    <message>
        <source>A win on the very last try is a win. Each game has just one ending.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>একেবারে শেষ চেষ্টায় জেতাও জেতা। প্রতিটি খেলার শেষ একটাই।</translation>
    </message>
    <message>
        <source>READ(max_tries)
secret ← RANDOM(1, 100)
low ← 1
high ← 100
PRINT(&quot;Player B gives up&quot;)</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>পড়ো(max_tries)
secret ← এলোমেলো(১, ১০০)
low ← ১
high ← ১০০
দেখাও(&quot;খেলোয়াড় B হার মানল&quot;)</translation>
    </message>
    <message>
        <source>import random

max_tries = int(input())
secret = random.randint(1, 100)
low = 1
high = 100
print(&quot;Player B gives up&quot;)</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>import random

max_tries = int(input())
secret = random.randint(1, 100)
low = 1
high = 100
print(&quot;খেলোয়াড় B হার মানল&quot;)</translation>
    </message>
    <message>
        <source>#include &lt;stdio.h&gt;
#include &lt;stdlib.h&gt;
#include &lt;time.h&gt;

int main(void) {
    int max_tries;
    scanf(&quot;%d&quot;, &amp;max_tries);
    srand(time(NULL));
    int secret = rand() % 100 + 1;
    int low = 1;
    int high = 100;
    puts(&quot;Player B gives up&quot;);
    return 0;
}</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>#include &lt;stdio.h&gt;
#include &lt;stdlib.h&gt;
#include &lt;time.h&gt;

int main(void) {
    int max_tries;
    scanf(&quot;%d&quot;, &amp;max_tries);
    srand(time(NULL));
    int secret = rand() % 100 + 1;
    int low = 1;
    int high = 100;
    puts(&quot;খেলোয়াড় B হার মানল&quot;);
    return 0;
}</translation>
    </message>
    <message>
        <source>Be Player A</source>
        <extracomment>The title of a task.</extracomment>
        <translation>খেলোয়াড় A হও</translation>
    </message>
    <message>
        <source>Pick a random secret from 1 to 100. Answer each guess with “too high”, “too low” or “you win”, and stop after a win. A guess of 0 gives up: stop, and give no hint.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>১ থেকে ১০০-এর মধ্যে এলোমেলো একটি গোপন সংখ্যা নাও। প্রতিটি অনুমানের উত্তরে “বেশি বড়”, “বেশি ছোট” বা “তুমি জিতেছ” বলো, আর জিতলে থামো। অনুমান ০ মানে হার মানা: কোনো ইঙ্গিত না দিয়ে থামো।</translation>
    </message>
    <message>
        <source>Pick the secret once, before the loop. Read a new guess in every round.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>গোপন সংখ্যা একবারই নাও, লুপের আগে। প্রতিবার নতুন অনুমান পড়ো।</translation>
    </message>
    <message>
        <source>The loop goes on while the guess is neither the secret nor 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>অনুমান যতক্ষণ গোপন সংখ্যাও নয়, ০-ও নয়, ততক্ষণ লুপ চলে।</translation>
    </message>
    <message>
        <source>0 is lower than every secret, so look for it before you say “too low”.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>০ সব গোপন সংখ্যার চেয়ে ছোট, তাই “বেশি ছোট” বলার আগে দেখে নাও অনুমান ০ কি না।</translation>
    </message>
    <message>
        <source>secret ← RANDOM(1, 100)
READ(guess)
IF guess &gt; secret THEN
    PRINT(&quot;too high&quot;)
END IF</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>secret ← এলোমেলো(১, ১০০)
পড়ো(guess)
যদি guess &gt; secret তাহলে
    দেখাও(&quot;বেশি বড়&quot;)
শর্ত শেষ</translation>
    </message>
    <message>
        <source>import random

secret = random.randint(1, 100)
guess = int(input())
if guess &gt; secret:
    print(&quot;too high&quot;)</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>import random

secret = random.randint(1, 100)
guess = int(input())
if guess &gt; secret:
    print(&quot;বেশি বড়&quot;)</translation>
    </message>
    <message>
        <source>#include &lt;stdio.h&gt;
#include &lt;stdlib.h&gt;
#include &lt;time.h&gt;

int main(void) {
    srand(time(NULL));
    int secret = rand() % 100 + 1;
    int guess;
    scanf(&quot;%d&quot;, &amp;guess);
    if (guess &gt; secret) {
        puts(&quot;too high&quot;);
    }
    return 0;
}</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>#include &lt;stdio.h&gt;
#include &lt;stdlib.h&gt;
#include &lt;time.h&gt;

int main(void) {
    srand(time(NULL));
    int secret = rand() % 100 + 1;
    int guess;
    scanf(&quot;%d&quot;, &amp;guess);
    if (guess &gt; secret) {
        puts(&quot;বেশি বড়&quot;);
    }
    return 0;
}</translation>
    </message>
    <message>
        <source>Write the five keys</source>
        <extracomment>The title of a task.</extracomment>
        <translation>পাঁচটি বোতাম লেখো</translation>
    </message>
    <message>
        <source>The variable key holds the key that was pressed. f: if hunger is over 8 and there is food, food falls by 1 and hunger by 9. s: sleep becomes 0. p: if there are potions, they fall by 1 and health rises by 9. b and t: if money is over 8, 9 of it buys one potion (b) or one food (t).</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>যে বোতাম চাপা হয়েছে তা key চলকে আছে। f: খিদে (hunger) ৮-এর বেশি হলে আর খাবার (food) থাকলে খাবার ১ কমে, খিদে ৯ কমে। s: ঘুম (sleep) ০ হয়। p: ওষুধ (potions) থাকলে তা ১ কমে, স্বাস্থ্য (health) ৯ বাড়ে। b ও t: টাকা (money) ৮-এর বেশি হলে ৯ টাকায় একটি ওষুধ (b) বা একটি খাবার (t) কেনা হয়।</translation>
    </message>
    <message>
        <source>Give each key an if of its own, as the starter does for s.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রতিটি বোতামের জন্য আলাদা শর্ত লেখো, যেমন s-এর জন্য লেখা আছে।</translation>
    </message>
    <message>
        <source>Join the key and what it needs with “and”. If something is missing, nothing changes.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>বোতাম আর তার জন্য যা লাগে, দুটিকে “এবং” দিয়ে জোড়ো। কিছু না থাকলে কিছুই বদলায় না।</translation>
    </message>
    <message>
        <source>IF key = &quot;s&quot; THEN
    sleep ← 0
END IF</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>IF key = &quot;s&quot; THEN
    sleep ← 0
END IF</translation>
    </message>
    <message>
        <source>if key == &quot;s&quot;:
    sleep = 0</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>if key == &quot;s&quot;:
    sleep = 0</translation>
    </message>
    <message>
        <source>if (key == &apos;s&apos;) {
    sleep = 0;
}</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>if (key == &apos;s&apos;) {
    sleep = 0;
}</translation>
    </message>
    <message>
        <source>Write one update</source>
        <extracomment>The title of a task.</extracomment>
        <translation>একটি টিক লেখো</translation>
    </message>
    <message>
        <source>The four variables already have their values. Just change them.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>চারটি চলকেরই মান আগে থেকে আছে। শুধু সেগুলো বদলাও।</translation>
    </message>
    <message>
        <source>Each rule is an if of its own, since several can happen in one update.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রতিটি নিয়মের জন্য আলাদা শর্ত লাগে, কারণ এক টিকে কয়েকটি ঘটতে পারে।</translation>
    </message>
    <message>
        <source>The order matters: a later rule sees what an earlier one changed.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ক্রম গুরুত্বপূর্ণ: আগের নিয়ম যা বদলায়, পরের নিয়ম তা দেখতে পায়।</translation>
    </message>
    <message>
        <source>hunger ← hunger + 1</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>hunger ← hunger + 1</translation>
    </message>
    <message>
        <source>hunger = hunger + 1</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>hunger = hunger + 1</translation>
    </message>
    <message>
        <source>hunger = hunger + 1;</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>hunger = hunger + 1;</translation>
    </message>
    <message>
        <source>The pet earns Money only while Health is ${threshold} or more. Do not spend it all on food first.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>স্বাস্থ্য ${threshold} বা তার বেশি থাকলেই শুধু প্রাণীটি টাকা আয় করে। আগেই সব টাকা খাবারে খরচ কোরো না।</translation>
    </message>
    <message>
        <source>Health ${threshold - 27}, Hunger ${threshold - 11}, no food and 27 Money. There is not a coin or an update to spare. Make the pet live for ever.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>স্বাস্থ্য ${threshold - 27}, খিদে ${threshold - 11}, খাবার নেই, আর আছে ২৭ টাকা। একটি টাকা বা একটি টিকও নষ্ট করা যাবে না। প্রাণীটিকে চিরকাল বাঁচিয়ে রাখো।</translation>
    </message>
    <message>
        <source>Hunger reaches ${threshold - 1} at update 10. By then you need 9 Money for a meal.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>১০ নম্বর টিকে খিদে ${threshold - 1} হয়। ততক্ষণে খাবারের জন্য ৯ টাকা চাই।</translation>
    </message>
    <message>
        <source>So the pet must earn in every update from the second. Its Health must be ${threshold} by then.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>তাই দ্বিতীয় টিক থেকে প্রতিবারই প্রাণীটিকে আয় করতে হবে। তার আগেই স্বাস্থ্য ${threshold} হওয়া চাই।</translation>
    </message>
    <message>
        <source>Health falls in every update in which Hunger is ${threshold} or more.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>খিদে ${threshold} বা তার বেশি থাকলে প্রতিটি টিকে স্বাস্থ্য কমে।</translation>
    </message>
    <message>
        <source>The caretaker runs after the update, so at ${threshold} it is already too late.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>যত্নকারী চলে টিকের পরে, তাই খিদে ${threshold} হয়ে গেলে দেরি হয়ে যায়।</translation>
    </message>
    <message>
        <source>Try ${threshold - 10}.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>${threshold - 10} দিয়ে দেখো।</translation>
    </message>
    <message>
        <source>Begin with: if health &lt; ${threshold} { buy_potion; use_potion }. Buy food only when there is none.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>এভাবে শুরু করো: যদি স্বাস্থ্য &lt; ${threshold} { ওষুধ_কেনো; ওষুধ_দাও }। খাবার ফুরোলে তবেই খাবার কেনো।</translation>
    </message>
    <message>
        <source>Use buy_potion and use_potion before Health falls below ${threshold}.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>স্বাস্থ্য ${threshold}-এর নিচে নামার আগেই ওষুধ_কেনো আর ওষুধ_দাও ব্যবহার করো।</translation>
    </message>
    <message>
        <source>This pet starts with Health 2, Hunger ${threshold + 30} and only 81 Money. Make it live for ever.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>এই প্রাণীটি শুরু করে স্বাস্থ্য ২, খিদে ${threshold + 30} আর মাত্র ৮১ টাকা নিয়ে। তাকে চিরকাল বাঁচিয়ে রাখো।</translation>
    </message>
    <message>
        <source>After the first update Hunger is ${threshold + 31}. How many meals bring it below ${threshold - 1}?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রথম টিকের পর খিদে ${threshold + 31}। কতবার খাওয়ালে তা ${threshold - 1}-এর নিচে নামবে?</translation>
    </message>
    <message>
        <source>When Hunger is ${threshold - 1} or more, feed four times. Then nap, heal the pet up to Health ${threshold}, and buy food only when there is none.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>খিদে ${threshold - 1} বা তার বেশি হলে চারবার খাওয়াও। তারপর ঘুম পাড়াও, স্বাস্থ্য ${threshold} পর্যন্ত সারিয়ে তোলো, আর খাবার ফুরোলে তবেই খাবার কেনো।</translation>
    </message>
    <message>
        <source>Add 1 to hunger and to sleep. Then, in this order: if hunger is ${threshold} or more, health falls by 1; if sleep is ${threshold} or more, it becomes 0 and hunger rises by 9; if health is ${threshold} or more, money rises by 1.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>খিদে (hunger) আর ঘুম (sleep) ১ করে বাড়াও। তারপর এই ক্রমে: খিদে ${threshold} বা বেশি হলে স্বাস্থ্য (health) ১ কমে; ঘুম ${threshold} বা বেশি হলে তা ০ হয় আর খিদে ৯ বাড়ে; স্বাস্থ্য ${threshold} বা বেশি হলে টাকা (money) ১ বাড়ে।</translation>
    </message>
    <message>
        <source>First steps</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>প্রথম ধাপ</translation>
    </message>
    <message>
        <source>Only if</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>শুধু যদি</translation>
    </message>
    <message>
        <source>This or that</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>এটা, নাহলে ওটা</translation>
    </message>
    <message>
        <source>The whole pet</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>পুরো পোষা প্রাণী</translation>
    </message>
    <message>
        <source>And, or, not</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>এবং, অথবা, নয়</translation>
    </message>
    <message>
        <source>Another way</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>অন্যভাবে</translation>
    </message>
    <message>
        <source>Functions</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>ফাংশন</translation>
    </message>
    <message>
        <source>Ask and tell</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>পড়ো আর দেখাও</translation>
    </message>
    <message>
        <source>Loops</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>লুপ</translation>
    </message>
    <message>
        <source>Lists</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>লিস্ট</translation>
    </message>
    <message>
        <source>Chance and halving</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>এলোমেলো আর অর্ধেক</translation>
    </message>
    <message>
        <source>The whole game</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>পুরো খেলা</translation>
    </message>
    <message>
        <source>Anyone awake?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>কেউ কি জেগে?</translation>
    </message>
    <message>
        <source>Annalyn should spy if at least one guard is awake. This rule makes her miss her chance.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>অন্তত একজন প্রহরী জেগে থাকলেই অ্যানালিনের নজরদারি করার কথা। এই নিয়মে তার সুযোগ হাতছাড়া হয়।</translation>
    </message>
    <message>
        <source>What does the rule give when only the knight is awake?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>শুধু নাইট জেগে থাকলে নিয়মটি কী বলে?</translation>
    </message>
    <message>
        <source>Which word is happy with one true side?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>কোন শব্দে এক দিক সত্য হলেই চলে?</translation>
    </message>
    <message>
        <source>Ask about whom?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>কার খোঁজ?</translation>
    </message>
    <message>
        <source>One function can ask about anyone. For a signal, the archer must be asleep.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>একই ফাংশনে যে কারও খোঁজ নেওয়া যায়। সংকেত দিতে হলে তিরন্দাজকে ঘুমিয়ে থাকতে হবে।</translation>
    </message>
    <message>
        <source>What is in the brackets goes into the function, as guard.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>বন্ধনীতে যা থাকে, তা প্রহরী নামে ফাংশনে ঢোকে।</translation>
    </message>
    <message>
        <source>The function has the NOT already.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ফাংশনের ভেতরে “নয়” আগে থেকেই আছে।</translation>
    </message>
    <message>
        <source>Brackets first</source>
        <extracomment>The title of a task.</extracomment>
        <translation>আগে বন্ধনী</translation>
    </message>
    <message>
        <source>What is in brackets is worked out first. The knight is asleep and the archer is awake, so what does go become?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>বন্ধনীর ভেতরটা আগে হিসাব হয়। নাইট ঘুমিয়ে আর তিরন্দাজ জেগে থাকলে “এগোও” কী হবে?</translation>
    </message>
    <message>
        <source>Is at least one guard awake?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>অন্তত একজন প্রহরী কি জেগে আছে?</translation>
    </message>
    <message>
        <source>NOT turns round all that is in the brackets.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>“নয়” পুরো বন্ধনীর মান উল্টে দেয়।</translation>
    </message>
    <message>
        <source>A rule with a name</source>
        <extracomment>The title of a task.</extracomment>
        <translation>নামওয়ালা নিয়ম</translation>
    </message>
    <message>
        <source>A function is a rule with a name. The knight is asleep, so what does go become?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>ফাংশন হলো নাম দেওয়া একটি নিয়ম। নাইট ঘুমিয়ে থাকলে “এগোও” কী হবে?</translation>
    </message>
    <message>
        <source>The last line calls the function. There, guard stands for the knight.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>শেষ লাইনটি ফাংশনকে কল করে। সেখানে প্রহরী মানে নাইট।</translation>
    </message>
    <message>
        <source>So guard is false. What does RETURN give back?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>তাই প্রহরী মিথ্যা। ফাংশনটি কী ফেরত দেয়?</translation>
    </message>
    <message>
        <source>Second thoughts</source>
        <extracomment>The title of a task.</extracomment>
        <translation>আরেকবার ভাবো</translation>
    </message>
    <message>
        <source>Annalyn plans to go if her dog is here. But if the archer is awake, she stays after all.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>কুকুর সঙ্গে থাকলে অ্যানালিন এগোবে বলে ঠিক করে। কিন্তু তিরন্দাজ জেগে থাকলে সে আর এগোয় না।</translation>
    </message>
    <message>
        <source>The last value that go gets is the one that counts.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>“এগোও” সবশেষে যে মান পায়, সেটাই থাকে।</translation>
    </message>
    <message>
        <source>Ask about the archer after the dog.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>কুকুরের পরে তিরন্দাজের খোঁজ নাও।</translation>
    </message>
    <message>
        <source>Build a function</source>
        <extracomment>The title of a task.</extracomment>
        <translation>ফাংশন বানাও</translation>
    </message>
    <message>
        <source>Put the function for the signal together. Then call it.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>সংকেতের ফাংশনটি সাজাও। তারপর সেটিকে কল করো।</translation>
    </message>
    <message>
        <source>A function has its name on top, and RETURN inside.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ফাংশনের নাম থাকে ওপরে, আর “ফেরত দাও” থাকে ভেতরে।</translation>
    </message>
    <message>
        <source>The line with go comes after END FUNCTION.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>“এগোও”-এর লাইনটি আসে “ফাংশন শেষ”-এর পরে।</translation>
    </message>
    <message>
        <source>Lost brackets</source>
        <extracomment>The title of a task.</extracomment>
        <translation>হারানো বন্ধনী</translation>
    </message>
    <message>
        <source>The archer must be asleep, and Annalyn needs the dog or the prisoner. Mend the rule with brackets.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>তিরন্দাজকে ঘুমিয়ে থাকতেই হবে, আর অ্যানালিনের লাগবে কুকুর অথবা বন্দিকে। বন্ধনী দিয়ে নিয়মটি ঠিক করো।</translation>
    </message>
    <message>
        <source>Without brackets, AND is worked out before OR.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>বন্ধনী না থাকলে “অথবা”-র আগে “এবং” হিসাব হয়।</translation>
    </message>
    <message>
        <source>The dog and the prisoner belong together.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>কুকুর আর বন্দি একসঙ্গে থাকবে।</translation>
    </message>
    <message>
        <source>Neither of them</source>
        <extracomment>The title of a task.</extracomment>
        <translation>দুজনের কেউ নয়</translation>
    </message>
    <message>
        <source>Say NOT (knight OR archer) without brackets. Pick the word.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>বন্ধনী ছাড়া বলো: নয় (নাইট অথবা তিরন্দাজ)। শব্দটি বেছে নাও।</translation>
    </message>
    <message>
        <source>It means that nobody is awake.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>এর মানে, কেউই জেগে নেই।</translation>
    </message>
    <message>
        <source>Must one guard be asleep, or both?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>একজন প্রহরী ঘুমালেই হবে, না দুজনকেই ঘুমাতে হবে?</translation>
    </message>
    <message>
        <source>Is he awake?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>সে কি জেগে?</translation>
    </message>
    <message>
        <source>The knight is awake, so knight is true. What does go become?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>নাইট জেগে আছে, তাই নাইট সত্য। “এগোও”-এর মান কী হবে?</translation>
    </message>
    <message>
        <source>NOT turns true into false, and false into true.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>“নয়” সত্যকে মিথ্যা করে, আর মিথ্যাকে সত্য।</translation>
    </message>
    <message>
        <source>Annalyn acts only if go is true. Would that be safe now?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>“এগোও” সত্য হলে তবেই অ্যানালিন এগোয়। এখন কি তা নিরাপদ?</translation>
    </message>
    <message>
        <source>One is enough</source>
        <extracomment>The title of a task.</extracomment>
        <translation>একজনই যথেষ্ট</translation>
    </message>
    <message>
        <source>The knight is asleep, and the archer is awake. What does go become?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>নাইট ঘুমিয়ে, আর তিরন্দাজ জেগে। “এগোও”-এর মান কী হবে?</translation>
    </message>
    <message>
        <source>Asleep is false, and awake is true.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ঘুমিয়ে মানে মিথ্যা, আর জেগে মানে সত্য।</translation>
    </message>
    <message>
        <source>OR is true if at least one side is true.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>অন্তত এক দিক সত্য হলেই “অথবা” সত্য।</translation>
    </message>
    <message>
        <source>In small steps</source>
        <extracomment>The title of a task.</extracomment>
        <translation>একটু একটু করে</translation>
    </message>
    <message>
        <source>Annalyn goes if no guard is awake and the prisoner is. Build the rule one line at a time.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>কোনো প্রহরী জেগে না থাকলে আর বন্দি জেগে থাকলে অ্যানালিন এগোয়। এক লাইন এক লাইন করে নিয়মটি গড়ো।</translation>
    </message>
    <message>
        <source>First find out whether any guard is awake.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>আগে দেখো কোনো প্রহরী জেগে আছে কি না।</translation>
    </message>
    <message>
        <source>Turn that round, and ask about the prisoner last.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>সেটা উল্টে দাও, আর সবশেষে বন্দির খোঁজ নাও।</translation>
    </message>
    <message>
        <source>Who is who?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>কে কোন জন?</translation>
    </message>
    <message>
        <source>The function is right, but Annalyn signals at the wrong time. Mend the call.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>ফাংশনটি ঠিক আছে, তবু অ্যানালিন ভুল সময়ে সংকেত দেয়। কল করার লাইনটি ঠিক করো।</translation>
    </message>
    <message>
        <source>Values go into a function by their order, not by their names.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ফাংশনে মান ঢোকে ক্রম অনুসারে, নাম অনুসারে নয়।</translation>
    </message>
    <message>
        <source>Compare the brackets of the first line and the last.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রথম আর শেষ লাইনের বন্ধনী মিলিয়ে দেখো।</translation>
    </message>
    <message>
        <source>Use it twice</source>
        <extracomment>The title of a task.</extracomment>
        <translation>দুবার কাজে লাগাও</translation>
    </message>
    <message>
        <source>Write a function that tells if a guard is asleep. Use it to make go true when both guards sleep.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>এমন একটি ফাংশন লেখো, যা বলে প্রহরী ঘুমিয়ে কি না। সেটি দিয়ে “এগোও” সত্য করো, যখন দুই প্রহরীই ঘুমিয়ে।</translation>
    </message>
    <message>
        <source>The function has three lines, and gives back the opposite of guard.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ফাংশনটি তিন লাইনের, আর প্রহরীর উল্টো মান ফেরত দেয়।</translation>
    </message>
    <message>
        <source>Call it once for the knight, and once for the archer.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>একবার নাইটের জন্য কল করো, আরেকবার তিরন্দাজের জন্য।</translation>
    </message>
    <message>
        <source>With the dog</source>
        <extracomment>The title of a task.</extracomment>
        <translation>কুকুরের সঙ্গে</translation>
    </message>
    <message>
        <source>Annalyn needs two things: her dog here, and the archer asleep. Pick the word.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>অ্যানালিনের দুটি জিনিস লাগে: সঙ্গে কুকুর, আর ঘুমন্ত তিরন্দাজ। শব্দটি বেছে নাও।</translation>
    </message>
    <message>
        <source>Is one of the two things enough?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>দুটির একটি হলেই কি চলবে?</translation>
    </message>
    <message>
        <source>AND is true only if both sides are true.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>দুই দিকই সত্য হলে তবেই “এবং” সত্য।</translation>
    </message>
    <message>
        <source>The next number</source>
        <extracomment>The title of a task.</extracomment>
        <translation>পরের সংখ্যা</translation>
    </message>
    <message>
        <source>Read a guess, add 1 to it, and show it.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>একটি অনুমান পড়ো, তাতে ১ যোগ করো, তারপর দেখাও।</translation>
    </message>
    <message>
        <source>A program cannot use a number before it has read it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>পড়ার আগে প্রোগ্রাম কোনো সংখ্যা কাজে লাগাতে পারে না।</translation>
    </message>
    <message>
        <source>Showing comes last.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>দেখানোর কাজ সবার শেষে।</translation>
    </message>
    <message>
        <source>Again and again</source>
        <extracomment>The title of a task.</extracomment>
        <translation>বারবার</translation>
    </message>
    <message>
        <source>A loop runs the line inside it again and again. What does this one show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>লুপ তার ভেতরের লাইনটি বারবার চালায়। এই লুপ কী দেখাবে?</translation>
    </message>
    <message>
        <source>In the first round guess is 1, and in the next it is 2.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রথম পাকে অনুমান ১, পরের পাকে ২।</translation>
    </message>
    <message>
        <source>There is a round for 3 too.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>৩-এর জন্যও একটি পাক আছে।</translation>
    </message>
    <message>
        <source>Countdown</source>
        <extracomment>The title of a task.</extracomment>
        <translation>উল্টো গোনা</translation>
    </message>
    <message>
        <source>WHILE repeats as long as its test is true. Read a number and count down from it: 3, 2, 1.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>শর্ত সত্য থাকা পর্যন্ত “যতক্ষণ” লুপ চলতে থাকে। একটি সংখ্যা পড়ে সেখান থেকে উল্টো গোনো: ৩, ২, ১।</translation>
    </message>
    <message>
        <source>Read just once, before the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>লুপের আগে একবারই পড়ো।</translation>
    </message>
    <message>
        <source>Show the number before you take 1 off it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>১ কমানোর আগে সংখ্যাটি দেখাও।</translation>
    </message>
    <message>
        <source>Stuck at one</source>
        <extracomment>The title of a task.</extracomment>
        <translation>একেই আটকে</translation>
    </message>
    <message>
        <source>This loop should count the guesses 10, 20, 30 and so on, up to the secret. But it always says 1.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>গোপন সংখ্যা পর্যন্ত ১০, ২০, ৩০ করে কয়টি অনুমান লাগে, এই লুপের তা গোনার কথা। কিন্তু সে সব সময় ১ বলে।</translation>
    </message>
    <message>
        <source>Watch tries in each round. Does it grow?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রতি পাকে চেষ্টার মান দেখো। তা কি বাড়ে?</translation>
    </message>
    <message>
        <source>To count, add 1 to what is there already.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>গুনতে হলে আগের মানের সঙ্গে ১ যোগ করো।</translation>
    </message>
    <message>
        <source>Lumi is not listening</source>
        <extracomment>The title of a task.</extracomment>
        <translation>লুমি শুনছে না</translation>
    </message>
    <message>
        <source>Lumi should say “you win” when the player types 42. But this program never asks.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>খেলোয়াড় ৪২ টাইপ করলে লুমির “তুমি জিতেছ” বলার কথা। কিন্তু এই প্রোগ্রাম কিছু জিজ্ঞেসই করে না।</translation>
    </message>
    <message>
        <source>Where does guess get its number now?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>এখন অনুমান তার সংখ্যাটি কোথা থেকে পায়?</translation>
    </message>
    <message>
        <source>The guess must come from the player.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>অনুমানটি খেলোয়াড়ের কাছ থেকে আসতে হবে।</translation>
    </message>
    <message>
        <source>How far apart?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>কত দূরে?</translation>
    </message>
    <message>
        <source>Read a small number, and then a big one. Show how far apart they are.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>আগে একটি ছোট সংখ্যা পড়ো, তারপর একটি বড়। দুটির দূরত্ব দেখাও।</translation>
    </message>
    <message>
        <source>Each number needs its own READ, and its own name.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রতিটি সংখ্যার জন্য আলাদা “পড়ো” আর আলাদা নাম লাগে।</translation>
    </message>
    <message>
        <source>From 10 to 60 it is 60 - 10.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>১০ থেকে ৬০-এর দূরত্ব ৬০ - ১০।</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <extracomment>The title of a task.</extracomment>
        <translation>ছক্কা চালো</translation>
    </message>
    <message>
        <source>RANDOM picks a number by chance, and this time it picks 4. What does the program show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>“এলোমেলো” যেকোনো একটি সংখ্যা তোলে, আর এবার উঠেছে ৪। প্রোগ্রাম কী দেখাবে?</translation>
    </message>
    <message>
        <source>How many times does the first line run?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রথম লাইনটি কয়বার চলে?</translation>
    </message>
    <message>
        <source>A variable keeps its number until a line changes it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>কোনো লাইন না বদলানো পর্যন্ত চলকের সংখ্যা একই থাকে।</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <extracomment>The title of a task.</extracomment>
        <translation>একে একে সবাই</translation>
    </message>
    <message>
        <source>This loop takes each guess of the list in turn. Read the secret, and show how far above each guess it is.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>এই লুপ লিস্টের অনুমানগুলো একে একে নেয়। গোপন সংখ্যাটি পড়ো, আর দেখাও তা প্রতিটি অনুমানের চেয়ে কত বেশি।</translation>
    </message>
    <message>
        <source>The list and the secret must be there before the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>লুপের আগেই লিস্ট আর গোপন সংখ্যা তৈরি থাকতে হবে।</translation>
    </message>
    <message>
        <source>Three numbers are shown, so PRINT is inside the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>তিনটি সংখ্যা দেখাতে হবে, তাই “দেখাও” লুপের ভেতরে থাকবে।</translation>
    </message>
    <message>
        <source>Your turn to type</source>
        <extracomment>The title of a task.</extracomment>
        <translation>এবার তুমি লেখো</translation>
    </message>
    <message>
        <source>READ puts what you type into a variable. You type 30, so what does the program show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>তুমি যা টাইপ করো, “পড়ো” তা একটি চলকে রাখে। তুমি ৩০ টাইপ করলে প্রোগ্রাম কী দেখাবে?</translation>
    </message>
    <message>
        <source>After the second line, guess is what you typed.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>দ্বিতীয় লাইনের পরে অনুমানে থাকে তোমার টাইপ করা সংখ্যা।</translation>
    </message>
    <message>
        <source>The 5 is gone by then.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ততক্ষণে ৫ মুছে গেছে।</translation>
    </message>
    <message>
        <source>Put the game together</source>
        <extracomment>The title of a task.</extracomment>
        <translation>খেলাটি সাজাও</translation>
    </message>
    <message>
        <source>Pick one secret, and read guesses until it is found. Say “too high” when a guess is too big.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>একটি গোপন সংখ্যা তোলো, আর তা না মেলা পর্যন্ত অনুমান পড়ো। অনুমান বড় হলে বলো “বেশি বড়”।</translation>
    </message>
    <message>
        <source>The secret is picked once, before the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>গোপন সংখ্যা একবারই তোলা হয়, লুপের আগে।</translation>
    </message>
    <message>
        <source>Only the win comes after the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>লুপের পরে থাকে শুধু জেতার কথা।</translation>
    </message>
    <message>
        <source>Halfway</source>
        <extracomment>The title of a task.</extracomment>
        <translation>মাঝামাঝি</translation>
    </message>
    <message>
        <source>DIV divides, and drops what is left over. Which guess does this show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>“ভাগফল” ভাগ করে, আর ভাগশেষ ফেলে দেয়। এটি কোন অনুমান দেখাবে?</translation>
    </message>
    <message>
        <source>Add the two numbers first.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>আগে সংখ্যা দুটি যোগ করো।</translation>
    </message>
    <message>
        <source>Half of 61 is 30, with 1 left over.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>৬১-কে দুই ভাগ করলে হয় ৩০, বাকি থাকে ১।</translation>
    </message>
    <message>
        <source>Hide a secret</source>
        <extracomment>The title of a task.</extracomment>
        <translation>সংখ্যা লুকাও</translation>
    </message>
    <message>
        <source>Read a number, and halve it. Then pick a secret by chance from 1 up to that half, and show it.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>একটি সংখ্যা পড়ে অর্ধেক করো। তারপর ১ থেকে সেই অর্ধেকের মধ্যে এলোমেলোভাবে গোপন সংখ্যা তুলে দেখাও।</translation>
    </message>
    <message>
        <source>Each line needs what the line above it made.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রতিটি লাইনের লাগে তার ওপরের লাইনের ফল।</translation>
    </message>
    <message>
        <source>Halve before you pick.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>সংখ্যা তোলার আগে অর্ধেক করো।</translation>
    </message>
    <message>
        <source>Many in one</source>
        <extracomment>The title of a task.</extracomment>
        <translation>একের ভেতর অনেক</translation>
    </message>
    <message>
        <source>A list holds many numbers, and its places count from 0. What does this program show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>লিস্টে অনেক সংখ্যা থাকে, আর তার ঘর গোনা হয় ০ থেকে। এই প্রোগ্রাম কী দেখাবে?</translation>
    </message>
    <message>
        <source>The number in square brackets is a place in the list.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>তৃতীয় বন্ধনীর সংখ্যাটি হলো লিস্টের ঘরের নম্বর।</translation>
    </message>
    <message>
        <source>Place 0 holds 50.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>০ নম্বর ঘরে আছে ৫০।</translation>
    </message>
    <message>
        <source>The biggest guess</source>
        <extracomment>The title of a task.</extracomment>
        <translation>সবচেয়ে বড় অনুমান</translation>
    </message>
    <message>
        <source>This should show the biggest guess in the list. But it always shows 0.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>এর লিস্টের সবচেয়ে বড় অনুমানটি দেখানোর কথা। কিন্তু সব সময় ০ দেখায়।</translation>
    </message>
    <message>
        <source>One variable keeps the biggest guess so far.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>এ পর্যন্ত পাওয়া সবচেয়ে বড় অনুমানটি একটি চলকে রাখা থাকে।</translation>
    </message>
    <message>
        <source>Should a smaller guess take its place, or a bigger one?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>তার জায়গা নেবে কে, ছোট অনুমান না বড় অনুমান?</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <extracomment>The title of a task.</extracomment>
        <translation>ভাগ্যের অনুমান</translation>
    </message>
    <message>
        <source>Pick a secret from 1 to 10 by chance, and read one guess. Say “you win” if it is right.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>১ থেকে ১০-এর মধ্যে এলোমেলোভাবে গোপন সংখ্যা তোলো, আর একটি অনুমান পড়ো। মিলে গেলে বলো “তুমি জিতেছ”।</translation>
    </message>
    <message>
        <source>RANDOM takes the smallest and the biggest number that it may pick.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>“এলোমেলো”-কে বলে দিতে হয় সবচেয়ে ছোট আর সবচেয়ে বড় কোন সংখ্যা উঠতে পারে।</translation>
    </message>
    <message>
        <source>Then compare the guess with the secret.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>তারপর অনুমানটি গোপন সংখ্যার সঙ্গে মিলিয়ে দেখো।</translation>
    </message>
    <message>
        <source>Rule it out</source>
        <extracomment>The title of a task.</extracomment>
        <translation>বাদ দিয়ে দাও</translation>
    </message>
    <message>
        <source>The guess was too big. Show the biggest number that the secret can still be.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>অনুমানটি বেশি বড় ছিল। গোপন সংখ্যা এখন সবচেয়ে বেশি কত হতে পারে, তা দেখাও।</translation>
    </message>
    <message>
        <source>If 50 is too big, can the secret be 50?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>৫০ বেশি বড় হলে গোপন সংখ্যা কি ৫০ হতে পারে?</translation>
    </message>
    <message>
        <source>Take the number just below the guess.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>অনুমানের ঠিক আগের সংখ্যাটি নাও।</translation>
    </message>
    <message>
        <source>One by one</source>
        <extracomment>The title of a task.</extracomment>
        <translation>এক এক করে</translation>
    </message>
    <message>
        <source>Read the secret. Show every guess from 1 up to it.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>গোপন সংখ্যাটি পড়ো। ১ থেকে সেই সংখ্যা পর্যন্ত প্রতিটি অনুমান দেখাও।</translation>
    </message>
    <message>
        <source>For a secret of 4, show 1, 2, 3, 4.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>গোপন সংখ্যা ৪ হলে দেখাও ১, ২, ৩, ৪।</translation>
    </message>
    <message>
        <source>The line that shows the guess goes inside the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>অনুমান দেখানোর লাইনটি লুপের ভেতরে বসবে।</translation>
    </message>
    <message>
        <source>Which try?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>কত নম্বর চেষ্টা?</translation>
    </message>
    <message>
        <source>The player types 1, 2 or 3. Show the first, second or third guess.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>খেলোয়াড় ১, ২ অথবা ৩ টাইপ করে। সেই মতো প্রথম, দ্বিতীয় বা তৃতীয় অনুমানটি দেখাও।</translation>
    </message>
    <message>
        <source>A variable can pick the place too.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>চলক দিয়েও ঘর বেছে নেওয়া যায়।</translation>
    </message>
    <message>
        <source>The first guess is at place 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রথম অনুমানটি আছে ০ নম্বর ঘরে।</translation>
    </message>
    <message>
        <source>What does Lumi say?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>লুমি কী বলবে?</translation>
    </message>
    <message>
        <source>Words in quotes are shown just as they are. Pick the words that fit this test.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>উদ্ধৃতিচিহ্নের ভেতরের কথা হুবহু দেখানো হয়। এই শর্তের সঙ্গে মেলে এমন কথাটি বেছে নাও।</translation>
    </message>
    <message>
        <source>The secret is 42. Which guesses make the test true?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>গোপন সংখ্যা ৪২। কোন অনুমানে শর্তটি সত্য হয়?</translation>
    </message>
    <message>
        <source>What would you say to a guess of 10?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>কেউ ১০ অনুমান করলে তুমি কী বলতে?</translation>
    </message>
    <message>
        <source>A short game</source>
        <extracomment>The title of a task.</extracomment>
        <translation>ছোট্ট খেলা</translation>
    </message>
    <message>
        <source>The player types 60, then 10, then 42. What does Lumi say?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>খেলোয়াড় টাইপ করে ৬০, তারপর ১০, তারপর ৪২। লুমি কী বলবে?</translation>
    </message>
    <message>
        <source>Follow the loop once for each guess.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রতিটি অনুমানের জন্য লুপটি একবার করে ঘুরে দেখো।</translation>
    </message>
    <message>
        <source>Does any line answer a guess that is too small?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>বেশি ছোট অনুমানের উত্তর দেয়, এমন কোনো লাইন আছে কি?</translation>
    </message>
    <message>
        <source>Say it</source>
        <extracomment>The title of a task.</extracomment>
        <translation>বলে দাও</translation>
    </message>
    <message>
        <source>PRINT shows a value. What does this program show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>“দেখাও” একটি মান দেখায়। এই প্রোগ্রাম কী দেখাবে?</translation>
    </message>
    <message>
        <source>The name secret stands for the number in it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>“গোপন” নামটির মানে তার ভেতরে রাখা সংখ্যা।</translation>
    </message>
    <message>
        <source>The sum is worked out first, and then shown.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>আগে যোগফল বের হয়, তারপর তা দেখানো হয়।</translation>
    </message>
    <message>
        <source>Is it in the list?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>লিস্টে আছে কি?</translation>
    </message>
    <message>
        <source>Read the secret. Say “you win” if one of the guesses in the list is right.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>গোপন সংখ্যাটি পড়ো। লিস্টের কোনো অনুমান মিলে গেলে বলো “তুমি জিতেছ”।</translation>
    </message>
    <message>
        <source>Look at each guess in turn.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>অনুমানগুলো একে একে দেখো।</translation>
    </message>
    <message>
        <source>The IF goes inside the loop, and ends before the loop does.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>“যদি” বসবে লুপের ভেতরে, আর শেষ হবে লুপ শেষের আগেই।</translation>
    </message>
    <message>
        <source>Three replies</source>
        <extracomment>The title of a task.</extracomment>
        <translation>তিন রকম উত্তর</translation>
    </message>
    <message>
        <source>Read one guess. Say “too high”, “too low” or “you win”.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>একটি অনুমান পড়ো। বলো “বেশি বড়”, “বেশি ছোট” অথবা “তুমি জিতেছ”।</translation>
    </message>
    <message>
        <source>ELSE IF asks a second question when the first answer was no.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রথম শর্ত মিথ্যা হলে “নাহলে যদি” দ্বিতীয় শর্তটি দেখে।</translation>
    </message>
    <message>
        <source>A guess that is neither too big nor too small wins.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>যে অনুমান বড়ও নয়, ছোটও নয়, সেটিই জেতে।</translation>
    </message>
    <message>
        <source>Three tries</source>
        <extracomment>The title of a task.</extracomment>
        <translation>তিনবার চেষ্টা</translation>
    </message>
    <message>
        <source>Read guesses until one is right, but three at most. Then show how many were read.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>ঠিক না হওয়া পর্যন্ত অনুমান পড়ো, তবে তিনটির বেশি নয়। তারপর দেখাও কয়টি পড়া হলো।</translation>
    </message>
    <message>
        <source>Count from 0, and add 1 for each guess.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>০ থেকে গোনো, আর প্রতিটি অনুমানে ১ যোগ করো।</translation>
    </message>
    <message>
        <source>The loop has two reasons to stop, and one is enough.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>লুপ থামার দুটি কারণ আছে, আর একটি হলেই চলে।</translation>
    </message>
    <message>
        <source>Two endings</source>
        <extracomment>The title of a task.</extracomment>
        <translation>দুই রকম শেষ</translation>
    </message>
    <message>
        <source>A win on the last try shows both “wins” and “gives up”. A game should have just one ending.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>শেষ চেষ্টায় জিতলে “জিতেছে” আর “হার মানল” দুটোই দেখায়। একটি খেলার শেষ একটাই হওয়া উচিত।</translation>
    </message>
    <message>
        <source>Try a wrong guess, and then 42.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>একটি ভুল অনুমান দাও, তারপর ৪২।</translation>
    </message>
    <message>
        <source>The player gives up only if the last guess missed.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>শেষ অনুমানটি না মিললে তবেই খেলোয়াড় হার মানে।</translation>
    </message>
    <message>
        <source>Until it is found</source>
        <extracomment>The title of a task.</extracomment>
        <translation>না পাওয়া পর্যন্ত</translation>
    </message>
    <message>
        <source>This loop stops when its last line is true. It should stop when the secret is found.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>শেষ লাইনের শর্ত সত্য হলে এই লুপ থামে। গোপন সংখ্যা পাওয়া গেলেই এর থামার কথা।</translation>
    </message>
    <message>
        <source>A guess that is too big must not end the game.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>বেশি বড় অনুমানে খেলা শেষ হলে চলবে না।</translation>
    </message>
    <message>
        <source>Found means that the two numbers are the same.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>পাওয়া গেছে মানে সংখ্যা দুটি সমান।</translation>
    </message>
    <message>
        <source>Zero gives up</source>
        <extracomment>The title of a task.</extracomment>
        <translation>শূন্য মানে হার মানা</translation>
    </message>
    <message>
        <source>A guess of 0 gives up, and should get no reply. But this program says “too low”.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>০ অনুমান করা মানে হার মানা, তার কোনো উত্তর হয় না। কিন্তু এই প্রোগ্রাম বলে “বেশি ছোট”।</translation>
    </message>
    <message>
        <source>ELSE takes every guess that is left, and 0 too.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>“নাহলে” বাকি সব অনুমানই ধরে, ০-কেও।</translation>
    </message>
    <message>
        <source>Give the last branch a test that leaves out 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>শেষ শাখায় এমন শর্ত দাও, যাতে ০ বাদ পড়ে।</translation>
    </message>
    <message>
        <source>Bedtime</source>
        <extracomment>The title of a task.</extracomment>
        <translation>ঘুমের সময়</translation>
    </message>
    <message>
        <source>First sleep rises by 1. Then, if it is at least ${threshold}, it becomes 0.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>প্রথমে ঘুম ১ বাড়ে। তারপর তা ${threshold} বা বেশি হলে ০ হয়ে যায়।</translation>
    </message>
    <message>
        <source>The line that always runs goes above the IF.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>যে লাইন সব সময় চলে, সেটি “যদি”-র ওপরে বসবে।</translation>
    </message>
    <message>
        <source>The line that is pushed in goes between IF and END IF.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ভেতরে সরানো লাইনটি “যদি” আর “শর্ত শেষ”-এর মাঝে বসবে।</translation>
    </message>
    <message>
        <source>Two things at once</source>
        <extracomment>The title of a task.</extracomment>
        <translation>একসঙ্গে দুই শর্ত</translation>
    </message>
    <message>
        <source>The pet eats only when both tests are true. Pick the word that joins them.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>দুটি শর্তই সত্য হলে তবেই প্রাণীটি খায়। জোড়ার শব্দটি বেছে নাও।</translation>
    </message>
    <message>
        <source>Can a hungry pet eat from an empty basket?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>খিদে পেলেও কি খালি ঝুড়ি থেকে খাওয়া যায়?</translation>
    </message>
    <message>
        <source>OR needs just one true test. AND needs both.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>“অথবা”-তে একটি শর্ত সত্য হলেই চলে। “এবং”-এ দুটোই লাগে।</translation>
    </message>
    <message>
        <source>One thing after another</source>
        <extracomment>The title of a task.</extracomment>
        <translation>একটার পর একটা</translation>
    </message>
    <message>
        <source>A test sees what the lines above it changed. Hunger is ${threshold - 5} and health is 50, so what is health at the end?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>ওপরের লাইনগুলো যা বদলায়, শর্ত তা দেখতে পায়। খিদে ${threshold - 5} আর স্বাস্থ্য ৫০ হলে শেষে স্বাস্থ্য কত?</translation>
    </message>
    <message>
        <source>What is hunger after the first line?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রথম লাইনের পরে খিদে কত?</translation>
    </message>
    <message>
        <source>The test uses the new hunger, which is ${threshold + 4}.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>শর্তটি নতুন খিদে দেখে, আর তা হলো ${threshold + 4}।</translation>
    </message>
    <message>
        <source>Line by line</source>
        <extracomment>The title of a task.</extracomment>
        <translation>এক লাইনের পর আরেক লাইন</translation>
    </message>
    <message>
        <source>Lines run from top to bottom. What is food at the end?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>লাইনগুলো ওপর থেকে নিচে চলে। শেষে খাবার কত?</translation>
    </message>
    <message>
        <source>A variable holds one number. A new one pushes the old one out.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>একটি চলকে একটিই সংখ্যা থাকে। নতুনটি এলে পুরোনোটি মুছে যায়।</translation>
    </message>
    <message>
        <source>After the second line, food is 2.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>দ্বিতীয় লাইনের পরে খাবার ২।</translation>
    </message>
    <message>
        <source>Eat or shop</source>
        <extracomment>The title of a task.</extracomment>
        <translation>খাও, নাহলে কেনো</translation>
    </message>
    <message>
        <source>If there is food, the pet eats 1 of it. Otherwise it gets 1 new food.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>খাবার থাকলে প্রাণীটি ১টি খায়। নাহলে সে ১টি নতুন খাবার আনে।</translation>
    </message>
    <message>
        <source>Only food changes: 3 becomes 2, and 0 becomes 1.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>শুধু খাবার বদলায়: ৩ হলে হবে ২, আর ০ হলে হবে ১।</translation>
    </message>
    <message>
        <source>Use one IF with an ELSE. With two IFs, both could run.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>একটি “যদি” আর তার সঙ্গে “নাহলে” নাও। দুটি “যদি” নিলে দুটোই চলতে পারে।</translation>
    </message>
    <message>
        <source>Right on the edge</source>
        <extracomment>The title of a task.</extracomment>
        <translation>ঠিক সীমায়</translation>
    </message>
    <message>
        <source>The sign ≥ means at least. Sleep is 60, so what is it at the end?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>≥ চিহ্ন মানে “সমান বা বেশি”। ঘুম ৬০ হলে শেষে তা কত?</translation>
    </message>
    <message>
        <source>At least 60 means 60 or more.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>≥ ৬০ মানে ৬০, অথবা তার বেশি।</translation>
    </message>
    <message>
        <source>The test is true, so the line inside runs.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>শর্তটি সত্য, তাই ভেতরের লাইনটি চলে।</translation>
    </message>
    <message>
        <source>One too late</source>
        <extracomment>The title of a task.</extracomment>
        <translation>এক ঘর দেরি</translation>
    </message>
    <message>
        <source>Health should fall by 1 when hunger is ${threshold} or more. This program gets one case wrong.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>খিদে ${threshold} বা বেশি হলে স্বাস্থ্য ১ কমার কথা। এই প্রোগ্রাম একটি ক্ষেত্রে ভুল করে।</translation>
    </message>
    <message>
        <source>What happens when hunger is exactly ${threshold}?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>খিদে ঠিক ${threshold} হলে কী হয়?</translation>
    </message>
    <message>
        <source>Look at the sign in the first line.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রথম লাইনের চিহ্নটি দেখো।</translation>
    </message>
    <message>
        <source>An empty basket</source>
        <extracomment>The title of a task.</extracomment>
        <translation>খালি ঝুড়ি</translation>
    </message>
    <message>
        <source>ELSE runs when the test is false. Food is 0 and hunger is 20, so what is hunger at the end?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>শর্ত মিথ্যা হলে “নাহলে” অংশটি চলে। খাবার ০ আর খিদে ২০ হলে শেষে খিদে কত?</translation>
    </message>
    <message>
        <source>Is 0 more than 0?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>০ কি ০-এর চেয়ে বড়?</translation>
    </message>
    <message>
        <source>Just one of the two lines inside runs, never both.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ভেতরের দুই লাইনের একটিই চলে, কখনো দুটোই নয়।</translation>
    </message>
    <message>
        <source>Enough money?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>টাকায় কুলোবে?</translation>
    </message>
    <message>
        <source>The pet buys food if it has 9 money or more. Pick the sign.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>টাকা ৯ বা তার বেশি থাকলে প্রাণীটি খাবার কেনে। চিহ্নটি বেছে নাও।</translation>
    </message>
    <message>
        <source>Exactly 9 is enough, and so is 20.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ঠিক ৯ টাকাতেও হয়, ২০ টাকাতেও হয়।</translation>
    </message>
    <message>
        <source>Which sign means at least?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>কোন চিহ্নের মানে “সমান বা বেশি”?</translation>
    </message>
    <message>
        <source>Too early to test</source>
        <extracomment>The title of a task.</extracomment>
        <translation>শর্ত দেখা হলো আগেই</translation>
    </message>
    <message>
        <source>Hunger should rise first, and cost 1 health if it is then ${threshold} or more. This program has two faults.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>আগে খিদে বাড়বে, তারপর তা ${threshold} বা বেশি হলে স্বাস্থ্য ১ কমবে। এই প্রোগ্রামে দুটি ভুল আছে।</translation>
    </message>
    <message>
        <source>One line is in the wrong place.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>একটি লাইন ভুল জায়গায় আছে।</translation>
    </message>
    <message>
        <source>What should happen at exactly ${threshold}?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>মান ঠিক ${threshold} হলে কী হওয়ার কথা?</translation>
    </message>
    <message>
        <source>A feast</source>
        <extracomment>The title of a task.</extracomment>
        <translation>ভোজ</translation>
    </message>
    <message>
        <source>The pet eats all its food at once. Each one takes 9 off hunger.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>প্রাণীটি সব খাবার একবারে খেয়ে ফেলে। প্রতিটি খাবারে খিদে ৯ কমে।</translation>
    </message>
    <message>
        <source>With 3 food, hunger falls by 9 * 3, and no food is left.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>৩টি খাবার থাকলে খিদে কমে ৯ * ৩, আর খাবার শেষ হয়ে যায়।</translation>
    </message>
    <message>
        <source>Use food before you set it to 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>খাবারকে ০ করার আগেই তার মান কাজে লাগাও।</translation>
    </message>
    <message>
        <source>Feed the pet</source>
        <extracomment>The title of a task.</extracomment>
        <translation>খেতে দাও</translation>
    </message>
    <message>
        <source>A meal uses 1 food and takes 9 off hunger. Write the two lines.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>একবার খেলে খাবার ১ কমে, আর খিদে ৯ কমে। লাইন দুটি লেখো।</translation>
    </message>
    <message>
        <source>One line changes food, and one changes hunger.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>একটি লাইন খাবার বদলায়, অন্যটি খিদে।</translation>
    </message>
    <message>
        <source>Both go down, so both lines have a minus.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>দুটোই কমে, তাই দুই লাইনেই বিয়োগ থাকবে।</translation>
    </message>
    <message>
        <source>Hungry or not?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>খিদে পেয়েছে কি?</translation>
    </message>
    <message>
        <source>The line inside IF runs only if the test is true. Hunger is 30 and health is 50, so what is health at the end?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>“যদি”-র ভেতরের লাইন চলে শুধু শর্ত সত্য হলে। খিদে ৩০ আর স্বাস্থ্য ৫০ হলে শেষে স্বাস্থ্য কত?</translation>
    </message>
    <message>
        <source>The sign &gt; means more than. Is 30 more than 60?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>&gt; চিহ্ন মানে “চেয়ে বড়”। ৩০ কি ৬০-এর চেয়ে বড়?</translation>
    </message>
    <message>
        <source>If the test is false, the line inside is skipped.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>শর্ত মিথ্যা হলে ভেতরের লাইনটি বাদ যায়।</translation>
    </message>
    <message>
        <source>Full to the brim</source>
        <extracomment>The title of a task.</extracomment>
        <translation>কানায় কানায়</translation>
    </message>
    <message>
        <source>Add 9 to health, but never let it end above 100.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>স্বাস্থ্য ৯ বাড়াও, তবে শেষে তা যেন ১০০-এর বেশি না হয়।</translation>
    </message>
    <message>
        <source>Health 50 becomes 59, and 95 becomes 100.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>স্বাস্থ্য ৫০ হলে হবে ৫৯, আর ৯৫ হলে হবে ১০০।</translation>
    </message>
    <message>
        <source>Add first. Then look whether it is too much.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>আগে যোগ করো। তারপর দেখো বেশি হয়ে গেল কি না।</translation>
    </message>
    <message>
        <source>A meal</source>
        <extracomment>The title of a task.</extracomment>
        <translation>একবেলা খাওয়া</translation>
    </message>
    <message>
        <source>Hunger is 20, and the pet eats. What is hunger after this line?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>খিদে ২০, এবার প্রাণীটি খায়। এই লাইনের পরে খিদে কত?</translation>
    </message>
    <message>
        <source>Work out the right side first. That is the new hunger.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>আগে ডান দিকটা হিসাব করো। সেটাই নতুন খিদে।</translation>
    </message>
    <message>
        <source>What is 20 - 9?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>২০ - ৯ কত?</translation>
    </message>
    <message>
        <source>Any potions left?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>ওষুধ আছে তো?</translation>
    </message>
    <message>
        <source>If there is a potion, use 1 and add 9 to health. If there is none, nothing happens.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>ওষুধ থাকলে ১টি খরচ করো, আর স্বাস্থ্য ৯ বাড়াও। না থাকলে কিছুই হবে না।</translation>
    </message>
    <message>
        <source>There is a potion when potions is more than 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ওষুধ ০-এর বেশি হলেই ওষুধ আছে।</translation>
    </message>
    <message>
        <source>Both changes go between IF and END IF.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>দুটো বদলই “যদি” আর “শর্ত শেষ”-এর মাঝে বসবে।</translation>
    </message>
    <message>
        <source>The wrong way round</source>
        <extracomment>The title of a task.</extracomment>
        <translation>উল্টো কাণ্ড</translation>
    </message>
    <message>
        <source>With health under 50 the pet should take a potion, and otherwise a meal. Mend the program.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>স্বাস্থ্য ৫০-এর কম হলে প্রাণীটি ওষুধ খাবে, নাহলে খাবার। প্রোগ্রামটি ঠিক করো।</translation>
    </message>
    <message>
        <source>Which pet gets the potion now, the ill one or the well one?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>এখন ওষুধ পাচ্ছে কে, অসুস্থ প্রাণী না সুস্থ প্রাণী?</translation>
    </message>
    <message>
        <source>Under 50 does not take in 50 itself.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>৫০-এর কম বললে ৫০ নিজে তার মধ্যে পড়ে না।</translation>
    </message>
    <message>
        <source>Pocket money</source>
        <extracomment>The title of a task.</extracomment>
        <translation>হাতখরচ</translation>
    </message>
    <message>
        <source>The pet finds 3 coins, then its money doubles, then it pays 9. Put the lines in that order.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>প্রাণীটি ৩ টাকা পায়, তারপর তার টাকা দ্বিগুণ হয়, তারপর সে ৯ টাকা দেয়। লাইনগুলো এই ক্রমে সাজাও।</translation>
    </message>
    <message>
        <source>The top line happens first.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>সবার ওপরের লাইনটি আগে ঘটে।</translation>
    </message>
    <message>
        <source>The sign * means times, so * 2 doubles.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>* চিহ্ন মানে গুণ, তাই * ২ মানে দ্বিগুণ।</translation>
    </message>
    <message>
        <source>A potion</source>
        <extracomment>The title of a task.</extracomment>
        <translation>এক শিশি ওষুধ</translation>
    </message>
    <message>
        <source>A potion adds 9 to health. Fill the blank.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>ওষুধ খেলে স্বাস্থ্য ৯ বাড়ে। শূন্যস্থান পূরণ করো।</translation>
    </message>
    <message>
        <source>Start from the health that the pet has now.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>এখন যত স্বাস্থ্য আছে, সেখান থেকে শুরু করো।</translation>
    </message>
    <message>
        <source>Health 40 must become 49.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>স্বাস্থ্য ৪০ হলে তা ৪৯ হতে হবে।</translation>
    </message>
    <message>
        <source>Two rules</source>
        <extracomment>The title of a task.</extracomment>
        <translation>দুটি নিয়ম</translation>
    </message>
    <message>
        <source>First a hungry pet loses 1 health. Then a pet that is still healthy earns 1 money.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>প্রথমে খিদে বেশি থাকলে স্বাস্থ্য ১ কমে। তারপরও প্রাণীটি সুস্থ থাকলে ১ টাকা আয় করে।</translation>
    </message>
    <message>
        <source>Each rule is three lines: IF, a change, and END IF.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রতিটি নিয়মে তিন লাইন: “যদি”, একটি বদল, আর “শর্ত শেষ”।</translation>
    </message>
    <message>
        <source>End the rule about hunger before the other begins.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>খিদের নিয়মটি শেষ করে তবেই অন্যটি শুরু করো।</translation>
    </message>
    <message>
        <source>At the shop</source>
        <extracomment>The title of a task.</extracomment>
        <translation>দোকানে</translation>
    </message>
    <message>
        <source>One food should cost 9 money. Mend the line that is wrong.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>একটি খাবারের দাম ৯ টাকা হওয়ার কথা। ভুল লাইনটি ঠিক করো।</translation>
    </message>
    <message>
        <source>Check it as it is, and watch the money.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>যেমন আছে তেমনই যাচাই করো, আর টাকার দিকে তাকাও।</translation>
    </message>
    <message>
        <source>When you pay, does money go up or down?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>দাম দিলে টাকা বাড়ে, না কমে?</translation>
    </message>
    <message>
        <source>Work or rest</source>
        <extracomment>The title of a task.</extracomment>
        <translation>কাজ, নাহলে বিশ্রাম</translation>
    </message>
    <message>
        <source>With health ${threshold} or more, the pet earns 1 money. Otherwise it naps, and sleep becomes 0.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>স্বাস্থ্য ${threshold} বা বেশি হলে প্রাণীটি ১ টাকা আয় করে। নাহলে সে ঘুমিয়ে নেয়, আর ঘুম ০ হয়।</translation>
    </message>
    <message>
        <source>IF comes first, and END IF last.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>“যদি” সবার আগে, আর “শর্ত শেষ” সবার পরে।</translation>
    </message>
    <message>
        <source>ELSE stands between earning and napping.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>আয় করা আর ঘুমানোর মাঝে বসে “নাহলে”।</translation>
    </message>
    <message>
        <source>The sum of the digits</source>
        <extracomment>The title of a task.</extracomment>
        <translation>অঙ্কগুলোর যোগফল</translation>
    </message>
    <message>
        <source>Read a whole number from 0 to 9999. Add up its digits, and print the sum as your last number. For 472 it is 13.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>০ থেকে ৯৯৯৯-এর মধ্যে একটি পূর্ণসংখ্যা পড়ো। তার অঙ্কগুলো যোগ করো, আর যোগফলটি শেষ সংখ্যা হিসেবে দেখাও। ৪৭২ হলে তা ১৩।</translation>
    </message>
    <message>
        <source>The last digit is the remainder of dividing by 10.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>১০ দিয়ে ভাগ করলে যে ভাগশেষ থাকে, সেটিই শেষ অঙ্ক।</translation>
    </message>
    <message>
        <source>To drop the last digit, divide by 10 and keep the whole part: DIV in pseudocode, // in Python.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>শেষ অঙ্ক বাদ দিতে ১০ দিয়ে ভাগ করে পূর্ণ অংশটি রাখো: সুডোকোডে DIV, Python-এ //।</translation>
    </message>
    <message>
        <source>Even or odd</source>
        <extracomment>The title of a task.</extracomment>
        <translation>জোড় না বিজোড়</translation>
    </message>
    <message>
        <source>Read a whole number from 0 to 200. Print “even” if it is even, or “odd” if it is odd, and nothing else.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>০ থেকে ২০০-র মধ্যে একটি পূর্ণসংখ্যা পড়ো। জোড় হলে “জোড়”, আর বিজোড় হলে “বিজোড়” দেখাও। আর কিছু দেখাবে না।</translation>
    </message>
    <message>
        <source>An even number leaves no remainder when it is divided by 2.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>জোড় সংখ্যাকে ২ দিয়ে ভাগ করলে ভাগশেষ থাকে না।</translation>
    </message>
    <message>
        <source>The remainder is n MOD 2 in pseudocode, and n % 2 in Python and C.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ভাগশেষ সুডোকোডে n MOD 2, আর Python ও C-তে n % 2।</translation>
    </message>
    <message>
        <source>Factorial</source>
        <extracomment>The title of a task.</extracomment>
        <translation>ফ্যাক্টোরিয়াল</translation>
    </message>
    <message>
        <source>Read a whole number n from 0 to 12. Multiply the numbers from 1 to n, and print the product as your last number. For 0 the product is 1.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>০ থেকে ১২-র মধ্যে একটি পূর্ণসংখ্যা n পড়ো। ১ থেকে n পর্যন্ত সংখ্যাগুলো গুণ করো, আর গুণফলটি শেষ সংখ্যা হিসেবে দেখাও। ০ হলে গুণফল ১।</translation>
    </message>
    <message>
        <source>A product starts at 1. What would happen if it started at 0?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>গুণফল শুরু হয় ১ থেকে। ০ থেকে শুরু হলে কী হতো?</translation>
    </message>
    <message>
        <source>Multiply by one number in each round. Does your loop reach n?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রতি পাকে একটি সংখ্যা দিয়ে গুণ করো। তোমার লুপ কি n পর্যন্ত যায়?</translation>
    </message>
    <message>
        <source>FizzBuzz</source>
        <extracomment>The title of a task.</extracomment>
        <translation>FizzBuzz</translation>
    </message>
    <message>
        <source>Read a whole number n from 1 to 100. For each number from 1 to n, print one line: “FizzBuzz” if it is divisible by both 3 and 5, or else “Fizz” if by 3, “Buzz” if by 5, or else the number itself. Print nothing else.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>১ থেকে ১০০-র মধ্যে একটি পূর্ণসংখ্যা n পড়ো। ১ থেকে n পর্যন্ত প্রতিটি সংখ্যার জন্য একটি লাইন দেখাও: ৩ ও ৫ দুটি দিয়েই বিভাজ্য হলে “FizzBuzz”, শুধু ৩ দিয়ে হলে “Fizz”, শুধু ৫ দিয়ে হলে “Buzz”, নইলে সংখ্যাটিই। আর কিছু দেখাবে না।</translation>
    </message>
    <message>
        <source>Put the choice inside a loop that counts from 1 to n.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>১ থেকে n পর্যন্ত গোনে এমন লুপের ভেতরে শর্তগুলো রাখো।</translation>
    </message>
    <message>
        <source>15 is divisible by 3 too, so test for both before you test for one.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>১৫ তো ৩ দিয়েও বিভাজ্য, তাই একটির আগে দুটি একসঙ্গে যাচাই করো।</translation>
    </message>
    <message>
        <source>The greatest common divisor</source>
        <extracomment>The title of a task.</extracomment>
        <translation>গরিষ্ঠ সাধারণ গুণনীয়ক</translation>
    </message>
    <message>
        <source>Read two whole numbers from 1 to 100, each from a line of its own. Find the greatest number that divides both with no remainder, and print it as your last number.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>১ থেকে ১০০-র মধ্যে দুটি পূর্ণসংখ্যা পড়ো, প্রতিটি আলাদা লাইন থেকে। সবচেয়ে বড় যে সংখ্যা দিয়ে দুটিই নিঃশেষে বিভাজ্য, সেটি শেষ সংখ্যা হিসেবে দেখাও।</translation>
    </message>
    <message>
        <source>You could try every number up to the smaller of the two, and keep the last that divides both.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>দুটির মধ্যে ছোটটি পর্যন্ত প্রতিটি সংখ্যা পরখ করতে পারো। শেষ যেটি দিয়ে দুটিই বিভাজ্য, সেটি রাখো।</translation>
    </message>
    <message>
        <source>Or take the smaller from the larger, again and again, until the two are equal.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>অথবা বড়টি থেকে ছোটটি বারবার বিয়োগ করো, যতক্ষণ না দুটি সমান হয়।</translation>
    </message>
    <message>
        <source>The largest of three</source>
        <extracomment>The title of a task.</extracomment>
        <translation>তিনটির মধ্যে বৃহত্তম</translation>
    </message>
    <message>
        <source>Read three whole numbers from -20 to 20, each from a line of its own. Print the largest as your last number. Some of them may be equal.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>-২০ থেকে ২০-র মধ্যে তিনটি পূর্ণসংখ্যা পড়ো, প্রতিটি আলাদা লাইন থেকে। সবচেয়ে বড়টি শেষ সংখ্যা হিসেবে দেখাও। কোনো কোনোটি সমানও হতে পারে।</translation>
    </message>
    <message>
        <source>Keep the largest so far in a variable. At first it is the first number, not 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>এ পর্যন্ত সবচেয়ে বড়টি একটি চলকে রাখো। শুরুতে সেটি প্রথম সংখ্যা, ০ নয়।</translation>
    </message>
    <message>
        <source>Compare each of the other two numbers with that variable.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>বাকি দুটি সংখ্যার প্রতিটিকে সেই চলকের সঙ্গে তুলনা করো।</translation>
    </message>
    <message>
        <source>Leap year</source>
        <extracomment>The title of a task.</extracomment>
        <translation>অধিবর্ষ</translation>
    </message>
    <message>
        <source>Read a year from 1600 to 2400. Print “yes” if it is a leap year, or “no” if it is not, and nothing else. A leap year is divisible by 4; but one that is divisible by 100 must be divisible by 400 too.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>১৬০০ থেকে ২৪০০-র মধ্যে একটি সাল পড়ো। অধিবর্ষ হলে “হ্যাঁ”, না হলে “না” দেখাও। আর কিছু দেখাবে না। অধিবর্ষ ৪ দিয়ে বিভাজ্য; তবে ১০০ দিয়ে বিভাজ্য হলে ৪০০ দিয়েও বিভাজ্য হতে হবে।</translation>
    </message>
    <message>
        <source>A number is divisible by 4 if its remainder is 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>ভাগশেষ ০ হলে সংখ্যাটি ৪ দিয়ে বিভাজ্য।</translation>
    </message>
    <message>
        <source>Try your program on 1900, which is no leap year, and on 2000, which is one.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>তোমার প্রোগ্রাম ১৯০০ আর ২০০০ দিয়ে চালিয়ে দেখো। প্রথমটি অধিবর্ষ নয়, দ্বিতীয়টি অধিবর্ষ।</translation>
    </message>
    <message>
        <source>Is it prime?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>মৌলিক কি না?</translation>
    </message>
    <message>
        <source>Read a whole number from 1 to 500. Print “yes” if it is prime, or “no” if it is not, and nothing else. A prime has exactly two divisors, so 1 is not prime.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>১ থেকে ৫০০-র মধ্যে একটি পূর্ণসংখ্যা পড়ো। মৌলিক হলে “হ্যাঁ”, না হলে “না” দেখাও। আর কিছু দেখাবে না। মৌলিক সংখ্যার গুণনীয়ক ঠিক দুটি, তাই ১ মৌলিক নয়।</translation>
    </message>
    <message>
        <source>Count the numbers from 1 to n that divide n with no remainder.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>১ থেকে n পর্যন্ত কয়টি সংখ্যা দিয়ে n নিঃশেষে বিভাজ্য, তা গোনো।</translation>
    </message>
    <message>
        <source>Print the answer once, after the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>উত্তরটি একবারই দেখাও, লুপের পরে।</translation>
    </message>
    <message>
        <source>Sum to n</source>
        <extracomment>The title of a task.</extracomment>
        <translation>n পর্যন্ত যোগফল</translation>
    </message>
    <message>
        <source>Read a whole number n from 1 to 200. Add up the numbers from 1 to n, with n itself. Print the sum as your last number.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>১ থেকে ২০০-র মধ্যে একটি পূর্ণসংখ্যা n পড়ো। ১ থেকে n পর্যন্ত সংখ্যাগুলো যোগ করো, n-সহ। যোগফলটি শেষ সংখ্যা হিসেবে দেখাও।</translation>
    </message>
    <message>
        <source>Start the sum at 0, before the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>লুপের আগে যোগফল ০ থেকে শুরু করো।</translation>
    </message>
    <message>
        <source>Add one number in each round. Does your loop reach n?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রতি পাকে একটি সংখ্যা যোগ করো। তোমার লুপ কি n পর্যন্ত যায়?</translation>
    </message>
    <message>
        <source>A times table</source>
        <extracomment>The title of a task.</extracomment>
        <translation>নামতা</translation>
    </message>
    <message>
        <source>Read a whole number n from 1 to 20. Print its ten multiples, from 1 × n to 10 × n, each on a line of its own. Print only the results, and no other number.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>১ থেকে ২০-র মধ্যে একটি পূর্ণসংখ্যা n পড়ো। ১ × n থেকে ১০ × n পর্যন্ত তার দশটি গুণিতক দেখাও, প্রতিটি আলাদা লাইনে। শুধু গুণফলগুলো দেখাবে, অন্য কোনো সংখ্যা নয়।</translation>
    </message>
    <message>
        <source>Use a loop that counts from 1 to 10.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>১ থেকে ১০ পর্যন্ত গোনে এমন একটি লুপ নাও।</translation>
    </message>
    <message>
        <source>In each round, print the counter times n.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>প্রতি পাকে গোনার চলককে n দিয়ে গুণ করে দেখাও।</translation>
    </message>
</context>
<context>
    <name>TaskCommands</name>
    <message>
        <source>Print JSON, which is never translated.</source>
        <translation>JSON দেখাও, যা কখনো অনুবাদ হয় না।</translation>
    </message>
    <message>
        <source>Read the answer in this notation.</source>
        <translation>উত্তরটি এই লেখার রীতিতে পড়ো।</translation>
    </message>
    <message>
        <source>List the built-in tasks.</source>
        <translation>সঙ্গে দেওয়া চ্যালেঞ্জগুলোর তালিকা দেখাও।</translation>
    </message>
    <message>
        <source>Check an answer to a task, on every case.</source>
        <translation>একটি চ্যালেঞ্জের উত্তর সব ক্ষেত্রে যাচাই করো।</translation>
    </message>
    <message>
        <source>The id of a built-in task, or a task file.</source>
        <translation>সঙ্গে দেওয়া কোনো চ্যালেঞ্জের id, অথবা চ্যালেঞ্জের ফাইল।</translation>
    </message>
    <message>
        <source>There is no task or file “%1”. “glassbox tasks” lists the tasks.</source>
        <translation>“%1” নামে কোনো চ্যালেঞ্জ বা ফাইল নেই। “glassbox tasks” চ্যালেঞ্জের তালিকা দেখায়।</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>সমাধান হয়েছে!</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>এখনো হয়নি</translation>
    </message>
</context>
<context>
    <name>TaskFile</name>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>“%1” পড়া যাচ্ছে না: %2</translation>
    </message>
    <message>
        <source>A task can be at most %1 KiB long.</source>
        <translation>একটি চ্যালেঞ্জ সবচেয়ে বেশি %1 KiB হতে পারে।</translation>
    </message>
    <message>
        <source>This is not a text in UTF-8. Save it again with that encoding.</source>
        <translation>এটি UTF-8 লেখা নয়। ওই এনকোডিংয়ে আবার সংরক্ষণ করো।</translation>
    </message>
    <message>
        <source>This task has version %1 of the format, and this Glassbox reads up to version %2. Open it with a newer Glassbox.</source>
        <translation>এই চ্যালেঞ্জটির ফরম্যাটের সংস্করণ %1, আর এই Glassbox সংস্করণ %2 পর্যন্ত পড়তে পারে। আরও নতুন Glassbox দিয়ে এটি খোলো।</translation>
    </message>
    <message>
        <source>An id is 1 to 64 letters, digits and hyphens.</source>
        <translation>একটি id-তে ১ থেকে ৬৪টি অক্ষর, অঙ্ক আর হাইফেন থাকে।</translation>
    </message>
    <message>
        <source>“%1” is given more than once.</source>
        <translation>“%1” একাধিকবার দেওয়া হয়েছে।</translation>
    </message>
    <message>
        <source>List the phrases to compare, and leave none of them empty.</source>
        <translation>যে কথাগুলো মেলানো হবে তার তালিকা দাও, কোনোটি ফাঁকা রেখো না।</translation>
    </message>
    <message>
        <source>No variable is given, so none can be compared.</source>
        <translation>কোনো চলক দেওয়া নেই, তাই মেলানোর মতো কিছু নেই।</translation>
    </message>
    <message>
        <source>A prediction needs a program, and two to four choices.</source>
        <translation>আগে বলার প্রশ্নে একটি প্রোগ্রাম আর দুই থেকে চারটি বিকল্প লাগে।</translation>
    </message>
    <message>
        <source>The starter must hold the solution&apos;s lines, in another order.</source>
        <translation>শুরুর কোডে (starter) সমাধানের লাইনগুলোই অন্য ক্রমে থাকতে হবে।</translation>
    </message>
    <message>
        <source>The starter needs a blank: ___</source>
        <translation>শুরুর কোডে (starter) একটি শূন্যস্থান লাগবে: ___</translation>
    </message>
</context>
<context>
    <name>TaskPage</name>
    <message>
        <source>Previous task</source>
        <translation>আগের কাজ</translation>
    </message>
    <message>
        <source>Next task</source>
        <translation>পরের কাজ</translation>
    </message>
    <message>
        <source>The commonest mistakes</source>
        <translation>সবচেয়ে বেশি হওয়া ভুল</translation>
    </message>
    <message>
        <source>No wrong answers</source>
        <translation>কোনো ভুল উত্তর নেই</translation>
    </message>
</context>
<context>
    <name>TaskPicker</name>
    <message>
        <source>Pick tasks from</source>
        <translation>যেখান থেকে চ্যালেঞ্জ বাছবে</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>পাঠ</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>উদাহরণ</translation>
    </message>
    <message>
        <source>Your tasks</source>
        <translation>তোমার চ্যালেঞ্জ</translation>
    </message>
    <message>
        <source>The tasks that you make under “Own task” appear here.</source>
        <translation>“নিজের চ্যালেঞ্জ”-এ যে চ্যালেঞ্জগুলো বানাবে, সেগুলো এখানে দেখা যাবে।</translation>
    </message>
    <message>
        <source>Add a task file…</source>
        <translation>চ্যালেঞ্জের ফাইল যোগ করো…</translation>
    </message>
</context>
<context>
    <name>TaskPlan</name>
    <message>
        <source>“%1” uses parts of the task format that this page lacks. Edit its file in a text editor.</source>
        <translation>“%1”-এ চ্যালেঞ্জের ফাইলের এমন অংশ আছে, যা এই পাতায় নেই। ফাইলটি টেক্সট এডিটরে বদলাও।</translation>
    </message>
    <message>
        <source>Give the task a title first.</source>
        <translation>আগে চ্যালেঞ্জটির একটি শিরোনাম দাও।</translation>
    </message>
    <message>
        <source>An answer must print these very words, but the task does not give them: %1</source>
        <translation>উত্তরকে ঠিক এই শব্দগুলো দেখাতে হবে, কিন্তু চ্যালেঞ্জের লেখায় এগুলো নেই: %1</translation>
    </message>
</context>
<context>
    <name>TaskRow</name>
    <message>
        <source>Answered</source>
        <translation>উত্তর দিয়েছ</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>সমাধান হয়েছে</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>শুরু করেছ</translation>
    </message>
</context>
<context>
    <name>TaskTable</name>
    <message>
        <source>“%1” has no meaning here.</source>
        <translation>এখানে “%1”-এর কোনো মানে নেই।</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>“%1” দেওয়া নেই।</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>লাইন %1: %2</translation>
    </message>
    <message>
        <source>“%1” needs a text in quotes here.</source>
        <translation>এখানে “%1”-এর জন্য উদ্ধৃতিচিহ্নের ভেতরে লেখা দরকার।</translation>
    </message>
    <message>
        <source>“%1” needs a table here.</source>
        <translation>এখানে “%1”-এর জন্য একটি টেবিল দরকার।</translation>
    </message>
    <message>
        <source>“%1” needs a list in square brackets here.</source>
        <translation>এখানে “%1”-এর জন্য তৃতীয় বন্ধনীর ভেতরে একটি তালিকা দরকার।</translation>
    </message>
    <message>
        <source>A task can hold at most %1 full stops.</source>
        <translation>একটি চ্যালেঞ্জে সবচেয়ে বেশি %1টি ডট থাকতে পারে।</translation>
    </message>
    <message>
        <source>This is not valid TOML. %1</source>
        <extracomment>%1 is the cause, in English.</extracomment>
        <translation>এটি সঠিক TOML নয়। %1</translation>
    </message>
    <message>
        <source>“%1” needs a whole number from %2 to %3, without quotes.</source>
        <translation>“%1”-এর জন্য উদ্ধৃতিচিহ্ন ছাড়া %2 থেকে %3 পর্যন্ত একটি পূর্ণসংখ্যা দরকার।</translation>
    </message>
    <message>
        <source>“%1” is not one of these: %2.</source>
        <translation>“%1” এগুলোর কোনোটি নয়: %2।</translation>
    </message>
    <message>
        <source>“%1” needs true or false, without quotes.</source>
        <translation>“%1”-এর জন্য উদ্ধৃতিচিহ্ন ছাড়া true বা false দরকার।</translation>
    </message>
</context>
<context>
    <name>TeacherTasks</name>
    <message>
        <source>“%1” differs from “%2”, and was not used.</source>
        <translation>“%1” ফাইলটি “%2” থেকে আলাদা, তাই ব্যবহার করা হয়নি।</translation>
    </message>
    <message>
        <source>“%1” differs from your own copy in the Classroom, and was not used.</source>
        <translation>“%1” ফাইলটি শ্রেণিকক্ষে থাকা তোমার নিজের কপি থেকে আলাদা, তাই ব্যবহার করা হয়নি।</translation>
    </message>
</context>
<context>
    <name>Thing</name>
    <message>
        <source>Toy train</source>
        <translation>খেলনা ট্রেন</translation>
    </message>
    <message>
        <source>Teddy bear</source>
        <translation>টেডি বিয়ার</translation>
    </message>
    <message>
        <source>Cuckoo clock</source>
        <translation>কোকিল ঘড়ি</translation>
    </message>
    <message>
        <source>Rainbow picture</source>
        <translation>রংধনুর ছবি</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>লণ্ঠন</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>কাঁটাচুয়া</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>পেঁচা</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>সমুদ্রঘোড়া</translation>
    </message>
    <message>
        <source>Sandcastle</source>
        <translation>বালির দুর্গ</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>জেলিফিশ</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>কচ্ছপ</translation>
    </message>
    <message>
        <source>Treasure chest</source>
        <translation>গুপ্তধনের সিন্দুক</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Back</source>
        <translation>ফিরে যাও</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>প্রথম পাতা</translation>
    </message>
    <message>
        <source>View</source>
        <translation>দৃশ্য</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>খেলো</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>ভেতরে দেখো</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>নিজে লেখো</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>কীভাবে খেলবে</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>সেটিংস</translation>
    </message>
    <message>
        <source>Switch sound on</source>
        <translation>আওয়াজ চালু করো</translation>
    </message>
    <message>
        <source>This computer cannot play sound</source>
        <translation>এই কম্পিউটারে আওয়াজ বাজানো যাচ্ছে না</translation>
    </message>
    <message>
        <source>Switch sound off</source>
        <translation>আওয়াজ বন্ধ করো</translation>
    </message>
    <message>
        <source>Play a game. Look inside it. Write your own rule.</source>
        <translation>খেলো। ভেতরে দেখো। নিজের নিয়ম লেখো।</translation>
    </message>
    <message>
        <source>Projector off</source>
        <translation>প্রজেক্টর বন্ধ করো</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>প্রজেক্টর</translation>
    </message>
</context>
<context>
    <name>TraceCsv</name>
    <message>
        <source>Step</source>
        <translation>ধাপ</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>ঘটনা</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>লাইন</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>কোড</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>শর্ত</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>ফল</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>আউটপুট</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>শুরু</translation>
    </message>
</context>
<context>
    <name>TraceTable</name>
    <message>
        <source>Trace table</source>
        <translation>ট্রেস সারণি</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ধাপ</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>লাইন</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>কোড</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>ফল</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>আউটপুট</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>One event back</source>
        <translation>এক ঘটনা পেছনে</translation>
    </message>
    <message>
        <source>One line back</source>
        <translation>এক লাইন পেছনে</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>থামাও</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>চালাও</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>স্পেস</translation>
    </message>
    <message>
        <source>One line forward</source>
        <translation>এক লাইন সামনে</translation>
    </message>
    <message>
        <source>One event forward</source>
        <translation>এক ঘটনা সামনে</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>সময়রেখা</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>গতি</translation>
    </message>
    <message>
        <source>Speed: %1×</source>
        <translation>গতি: %1×</translation>
    </message>
    <message>
        <source>Speed: as played</source>
        <translation>গতি: খেলার মতো</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>verb</comment>
        <extracomment>A button: run one line.</extracomment>
        <translation>ধাপ</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>কম দেখাও</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>আরও দেখাও</translation>
    </message>
</context>
<context>
    <name>TrialFrame</name>
    <message>
        <source>Back</source>
        <extracomment>Goes back to the editor.</extracomment>
        <translation>ফিরে যাও</translation>
    </message>
    <message>
        <source>This is the case that goes wrong.</source>
        <translation>এই ক্ষেত্রেই ভুল হয়।</translation>
    </message>
    <message>
        <source>This is your own code.</source>
        <translation>এটা তোমার নিজের কোড।</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>আবার শুরু করো</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>তোমার উত্তর</translation>
    </message>
</context>
<context>
    <name>TrialRecording</name>
    <message>
        <source>answer</source>
        <translation>উত্তর</translation>
    </message>
</context>
<context>
    <name>TrialView</name>
    <message>
        <source>Truth table</source>
        <translation>সত্যক সারণি</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>চেষ্টা: %1</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>নতুন প্রাণী</translation>
    </message>
    <message>
        <source>In trouble</source>
        <extracomment>Stats at which the pet is about to starve.</extracomment>
        <translation>বিপদে</translation>
    </message>
</context>
<context>
    <name>TriesField</name>
    <message>
        <source>Max tries</source>
        <translation>সর্বোচ্চ চেষ্টা</translation>
    </message>
    <message>
        <source>One try fewer</source>
        <translation>একটি চেষ্টা কম</translation>
    </message>
    <message>
        <source>One try more</source>
        <translation>একটি চেষ্টা বেশি</translation>
    </message>
</context>
<context>
    <name>TruthRows</name>
    <message>
        <source>The rule gives %1, and your answer gives %2.</source>
        <extracomment>Both are &quot;true&quot; or &quot;false&quot;.</extracomment>
        <translation>নিয়ম দেয় %1, আর তোমার উত্তর দেয় %2।</translation>
    </message>
</context>
<context>
    <name>TruthTable</name>
    <message>
        <source>Truth table</source>
        <translation>সত্যক সারণি</translation>
    </message>
    <message>
        <source>The up and down keys choose a row.</source>
        <translation>ওপর আর নিচের তির বোতাম দিয়ে সারি বাছা যায়।</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>Names the cross in a row of the truth table, for a screen reader.</extracomment>
        <translation>ভুল</translation>
    </message>
</context>
<context>
    <name>TypedRanges</name>
    <message>
        <source>A comma begins the next range. Write a large number without one, as in 1..1000.</source>
        <translation>কমা দিলে পরের সীমা শুরু হয়। বড় সংখ্যা কমা ছাড়া লেখো, যেমন 1..1000।</translation>
    </message>
    <message>
        <source>“%1” is not a range of whole numbers. Write one such as 1..20, with a comma before the next.</source>
        <translation>“%1” পূর্ণসংখ্যার সীমা নয়। 1..20-এর মতো করে লেখো, আর পরেরটির আগে কমা দাও।</translation>
    </message>
    <message>
        <source>“%1” runs backwards. Put the smaller number first: %2</source>
        <translation>“%1” উল্টো হয়ে গেছে। ছোট সংখ্যাটি আগে লেখো: %2</translation>
    </message>
</context>
<context>
    <name>VariableShelf</name>
    <message>
        <source>%1: no value yet</source>
        <translation>%1: এখনো কোনো মান নেই</translation>
    </message>
    <message>
        <source>%1: %2, was %3</source>
        <translation>%1: %2, আগে ছিল %3</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message>
        <source>Solved!</source>
        <translation>সমাধান হয়েছে!</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>এখনো হয়নি</translation>
    </message>
    <message>
        <source>Before your change</source>
        <translation>তোমার বদলের আগে</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Opens the next challenge.</extracomment>
        <translation>পরেরটি</translation>
    </message>
    <message>
        <source>You have solved every challenge of this game.</source>
        <translation>তুমি এই খেলার সব চ্যালেঞ্জ সমাধান করেছ।</translation>
    </message>
    <message>
        <source>Which line?</source>
        <translation>কোন লাইন?</translation>
    </message>
    <message>
        <source>What is wrong?</source>
        <translation>ভুল কোথায়?</translation>
    </message>
    <message>
        <source>Look inside where it went wrong</source>
        <translation>কোথায় ভুল হলো দেখো</translation>
    </message>
</context>
<context>
    <name>VerdictSheet</name>
    <message>
        <source>Tries: %1. Hints: %2.</source>
        <translation>চেষ্টা: %1। ইঙ্গিত: %2।</translation>
    </message>
    <message>
        <source>The hand-in calls this solved, but no answer in it passes.</source>
        <translation>জমা দেওয়া কাজে লেখা আছে এটির সমাধান হয়েছে, কিন্তু তার কোনো উত্তরই যাচাইয়ে টেকে না।</translation>
    </message>
</context>
<context>
    <name>WatchPanel</name>
    <message>
        <source>How Player B picks</source>
        <translation>খেলোয়াড় B যেভাবে বাছে</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>এলোমেলো</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>অর্ধেক করা</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>দুটোই</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>নতুন খেলা</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>থামাও</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>চালাও</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>স্পেস</translation>
    </message>
    <message>
        <source>One guess</source>
        <translation>একটি অনুমান</translation>
    </message>
    <message>
        <source>The same secret again</source>
        <translation>একই গোপন সংখ্যায় আবার</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>গতি</translation>
    </message>
    <message>
        <source>Transcript of random picking</source>
        <translation>এলোমেলো বাছাইয়ের বিবরণ</translation>
    </message>
    <message>
        <source>Transcript of halving</source>
        <translation>অর্ধেক করার বিবরণ</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>This program is too long to draw: it has more than %Ln statements.</source>
        <translation>
            <numerusform>প্রোগ্রামটি এত বড় যে আঁকা যায় না: এতে %Lnটির বেশি নির্দেশ আছে।</numerusform>
            <numerusform>প্রোগ্রামটি এত বড় যে আঁকা যায় না: এতে %Lnটির বেশি নির্দেশ আছে।</numerusform>
        </translation>
    </message>
    <message>
        <source>The name must end in .svg, .pdf or .png: “%1”</source>
        <translation>নামের শেষে .svg, .pdf বা .png থাকতে হবে: “%1”</translation>
    </message>
    <message>
        <source>This chart is too large for a %1 file. Save it as SVG.</source>
        <translation>ছবিটি %1 ফাইলের জন্য বেশি বড়। SVG হিসেবে সংরক্ষণ করো।</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a chart&apos;s first box</comment>
        <translation>শুরু</translation>
    </message>
    <message>
        <source>End</source>
        <comment>a chart&apos;s last box</comment>
        <translation>শেষ</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>হ্যাঁ</translation>
    </message>
    <message>
        <source>no</source>
        <translation>না</translation>
    </message>
    <message>
        <source>on to the next case</source>
        <translation>পরের ক্ষেত্রে যাও</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 অথবা %2</translation>
    </message>
    <message>
        <source>any error</source>
        <translation>যেকোনো ভুল</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>ভুল: %1</translation>
    </message>
    <message>
        <source>next</source>
        <translation>পরেরটি</translation>
    </message>
    <message>
        <source>done</source>
        <translation>আর নেই</translation>
    </message>
    <message>
        <source>Start.</source>
        <translation>শুরু করি।</translation>
    </message>
    <message>
        <source>Start of %1.</source>
        <translation>%1 শুরু করি।</translation>
    </message>
    <message>
        <source>End.</source>
        <translation>শেষ করি।</translation>
    </message>
    <message>
        <source>Go to step %1.</source>
        <translation>ধাপ %1-এ যাই।</translation>
    </message>
    <message>
        <source>From here to step %2, if this happens (%1), go to step %3.</source>
        <extracomment>%1 is such as &quot;error: ValueError&quot;.</extracomment>
        <translation>এখান থেকে ধাপ %2 পর্যন্ত এটি ঘটলে (%1) ধাপ %3-এ যাই।</translation>
    </message>
    <message>
        <source>If %1, go to step %2; otherwise go to step %3.</source>
        <translation>যদি %1 হয়, তবে ধাপ %2-এ যাই; অন্যথায় ধাপ %3-এ যাই।</translation>
    </message>
    <message>
        <source>%1: take the next value. If none is left, go to step %2.</source>
        <extracomment>%1 is a loop&apos;s first line, such as &quot;for name in names&quot;.</extracomment>
        <translation>%1: পরের মানটি নিই। আর না থাকলে ধাপ %2-এ যাই।</translation>
    </message>
    <message>
        <source>Step %1:</source>
        <translation>ধাপ %1:</translation>
    </message>
    <message>
        <source>Y</source>
        <extracomment>Yes and no, in the corners of a struktogram&apos;s condition.</extracomment>
        <translation>হ্যাঁ</translation>
    </message>
    <message>
        <source>N</source>
        <translation>না</translation>
    </message>
    <message>
        <source>try this</source>
        <translation>চেষ্টা করো</translation>
    </message>
    <message>
        <source>no error</source>
        <translation>ভুল না হলে</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>অন্যথায়</translation>
    </message>
    <message>
        <source>repeat for ever</source>
        <translation>বারবার করতে থাকো</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>যতক্ষণ না %1</translation>
    </message>
    <message>
        <source>while %1</source>
        <translation>যতক্ষণ %1</translation>
    </message>
    <message>
        <source>if the loop ran to its end</source>
        <translation>লুপটি শেষ পর্যন্ত চললে</translation>
    </message>
    <message>
        <source>Main program</source>
        <translation>মূল প্রোগ্রাম</translation>
    </message>
</context>
<context>
    <name>WorksheetCommand</name>
    <message>
        <source>Make worksheets from a task or a program: one A4 page a copy, each with other values.</source>
        <translation>চ্যালেঞ্জ বা প্রোগ্রাম থেকে অনুশীলনপত্র বানাও: প্রতি কপিতে একটি A4 পাতা, প্রতিটিতে আলাদা মান।</translation>
    </message>
    <message>
        <source>The kind of exercise. One that suits, if you do not say.</source>
        <translation>অনুশীলনের ধরন। না বললে মানানসই একটি।</translation>
    </message>
    <message>
        <source>Show a pseudocode program in this notation.</source>
        <translation>সুডোকোডের প্রোগ্রামটি এই লেখার রীতিতে দেখাও।</translation>
    </message>
    <message>
        <source>How many copies. One, if you do not say.</source>
        <translation>কয়টি কপি। না বললে একটি।</translation>
    </message>
    <message>
        <source>The same seed gives the same sheets again.</source>
        <translation>একই খেলার কোড দিলে আবার একই অনুশীলনপত্র হয়।</translation>
    </message>
    <message>
        <source>The file for the sheets.</source>
        <translation>অনুশীলনপত্রের ফাইল।</translation>
    </message>
    <message>
        <source>The file for the answer key.</source>
        <translation>উত্তরপত্রের ফাইল।</translation>
    </message>
    <message>
        <source>The id of a built-in task, a task file, or a program.</source>
        <translation>ভেতরের কোনো চ্যালেঞ্জের id, চ্যালেঞ্জের ফাইল, অথবা একটি প্রোগ্রাম।</translation>
    </message>
    <message>
        <source>The name must end in .pdf: “%1”</source>
        <translation>নামের শেষে .pdf থাকতে হবে: “%1”</translation>
    </message>
    <message>
        <source>The program, the sheets and the key each need a file of their own.</source>
        <translation>প্রোগ্রাম, অনুশীলনপত্র আর উত্তরপত্রের জন্য আলাদা আলাদা ফাইল লাগবে।</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>খেলার কোড: %1</translation>
    </message>
</context>
<context>
    <name>WorksheetPage</name>
    <message>
        <source>Back to the sheet</source>
        <translation>অনুশীলনপত্রে ফেরো</translation>
    </message>
    <message>
        <source>Another task or program</source>
        <translation>অন্য চ্যালেঞ্জ বা প্রোগ্রাম</translation>
    </message>
    <message>
        <source>Kind of exercise</source>
        <translation>অনুশীলনের ধরন</translation>
    </message>
    <message>
        <source>Trace table</source>
        <translation>ট্রেস সারণি</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>আগে বলো</translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation>সত্যক সারণি</translation>
    </message>
    <message>
        <source>Flowchart with gaps</source>
        <translation>শূন্যস্থানসহ ফ্লোচার্ট</translation>
    </message>
    <message>
        <source>Lines to order</source>
        <translation>লাইন সাজানো</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>লেখার রীতি</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>সুডোকোড</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>কপি</translation>
    </message>
    <message>
        <source>Save sheets and key</source>
        <translation>পত্র ও উত্তরপত্র সংরক্ষণ করো</translation>
    </message>
</context>
<context>
    <name>Workshop</name>
    <message>
        <source>Count down from?</source>
        <translation>কত থেকে উল্টো গুনব?</translation>
    </message>
    <message>
        <source>Lift-off!</source>
        <translation>রকেট উড়ল!</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>কর্মশালা</translation>
    </message>
    <message>
        <source>Write any program, run it, and see its chart.</source>
        <translation>যেকোনো প্রোগ্রাম লেখো, চালাও, আর তার চার্ট দেখো।</translation>
    </message>
</context>
<context>
    <name>WriteFile</name>
    <message>
        <source>Could not save %1 (%2). Try another folder.</source>
        <extracomment>%1 is a file, and %2 the system&apos;s reason.</extracomment>
        <translation>%1 সংরক্ষণ করা যায়নি (%2)। অন্য ফোল্ডারে চেষ্টা করো।</translation>
    </message>
</context>
<context>
    <name>WriteHelp</name>
    <message>
        <source>Write your own</source>
        <translation>নিজে লেখো</translation>
    </message>
    <message>
        <source>Pick a challenge and write your answer, with the keyboard or the keys under the editor. The box below it shows how your answer is read. Check (Ctrl+Enter) tries it on every case, and Esc cancels a long check. Hints come one at a time, and your drafts are saved.</source>
        <translation>একটি চ্যালেঞ্জ বেছে নিয়ে কিবোর্ড বা লেখার ঘরের নিচের বোতাম দিয়ে উত্তর লেখো। তার নিচের বাক্সে দেখবে উত্তরটি কীভাবে পড়া হলো। “যাচাই করো” (Ctrl+Enter) সব ক্ষেত্রে সেটি চালিয়ে দেখে, আর Esc লম্বা যাচাই বাতিল করে। ইঙ্গিত আসে একটি একটি করে, আর তোমার খসড়া সংরক্ষিত থাকে।</translation>
    </message>
    <message>
        <source>Run mine (F5) lets your answer play in the game, and Step mine (F8) goes through it line by line. The last challenges are whole programs, in pseudocode, Python or C.</source>
        <translation>চালাও (F5) তোমার উত্তরকে খেলায় নামায়, আর ধাপে ধাপে (F8) সেটি এক লাইন করে দেখায়। শেষের চ্যালেঞ্জগুলো পুরো প্রোগ্রাম: সুডোকোড, Python বা C-তে।</translation>
    </message>
</context>
<context>
    <name>WritePage</name>
    <message>
        <source>How many tries a game takes</source>
        <translation>এক খেলায় কত চেষ্টা লাগে</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>তোমার</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>অর্ধেক করা</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>এলোমেলো</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>চেষ্টা: %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>থামাও</translation>
    </message>
    <message>
        <source>Watch it go wrong</source>
        <translation>ভুলটি দেখো</translation>
    </message>
    <message>
        <source>Watch its worst secret</source>
        <translation>সবচেয়ে খারাপ খেলাটি দেখো</translation>
    </message>
    <message>
        <source>Guesses so far</source>
        <translation>এ পর্যন্ত অনুমান</translation>
    </message>
    <message>
        <source>Teach the robot to guess. I will try it on every secret!</source>
        <translation>রোবটকে অনুমান করতে শেখাও। আমি প্রতিটি গোপন সংখ্যায় পরখ করব!</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>নিয়ম</translation>
    </message>
    <message>
        <source>Now you write the game. I will try every way to play it!</source>
        <translation>এবার খেলাটা তুমি লেখো। আমি সব রকমভাবে খেলে দেখব!</translation>
    </message>
</context>
<context>
    <name>YouGuessPanel</name>
    <message>
        <source>Try %1: what is your guess?</source>
        <translation>চেষ্টা %1: তোমার অনুমান কত?</translation>
    </message>
    <message>
        <source>Your guess, from 1 to %1</source>
        <translation>তোমার অনুমান, ১ থেকে %1</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>অনুমান করো</translation>
    </message>
    <message>
        <source>Already ruled out</source>
        <translation>আগেই বাদ গেছে</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>হার মানো</translation>
    </message>
</context>
<context>
    <name>glassbox::AboutBox</name>
    <message>
        <source>Three small games that teach the first ideas of programming.</source>
        <translation>প্রোগ্রামিংয়ের প্রথম ধারণাগুলো শেখার তিনটি ছোট খেলা।</translation>
    </message>
    <message>
        <source>The art was made for Glassbox. The translations are model-translated. Built with Qt %1.</source>
        <translation>ছবিগুলো Glassbox-এর জন্য বানানো। অনুবাদ করেছে একটি ভাষা-মডেল। Qt %1 দিয়ে তৈরি।</translation>
    </message>
    <message>
        <source>About Glassbox</source>
        <translation>Glassbox সম্পর্কে</translation>
    </message>
</context>
<context>
    <name>glassbox::MainWindow</name>
    <message>
        <source>Open a file</source>
        <translation>ফাইল খোলো</translation>
    </message>
    <message>
        <source>Set work, tasks, hand-ins and programs</source>
        <translation>কাজের তালিকা, চ্যালেঞ্জ, জমা দেওয়া কাজ ও প্রোগ্রাম</translation>
    </message>
</context>
<context>
    <name>glassbox::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>খেলা (&amp;G)</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>প্রথম পাতা</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>সেটিংস</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>বেরিয়ে যাও</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>দৃশ্য (&amp;V)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>খেলো</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>ভেতরে দেখো</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>নিজে লেখো</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>লেখা বড় করো</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>লেখা ছোট করো</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>পুরো পর্দা</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>ভাষা (&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>সাহায্য (&amp;H)</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>কীভাবে খেলবে</translation>
    </message>
    <message>
        <source>About Glassbox</source>
        <translation>Glassbox সম্পর্কে</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>আওয়াজ</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ফাইল খোলো…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>কে খেলছে?</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>প্রজেক্টর</translation>
    </message>
</context>
<context>
    <name>glassbox::Notices</name>
    <message>
        <source>This computer has no font for this language: %1. Install the package fonts-noto-core, then open Glassbox again.</source>
        <extracomment>%1 is the language&apos;s name in English, since its own script cannot be shown.</extracomment>
        <translation>এই কম্পিউটারে এই ভাষার ফন্ট নেই: %1। fonts-noto-core প্যাকেজটি ইনস্টল করে Glassbox আবার খোলো।</translation>
    </message>
    <message>
        <source>The folder of Glassbox is read-only, so your work is saved on this computer instead: %1</source>
        <translation>Glassbox-এর ফোল্ডারে লেখা যায় না, তাই তোমার কাজ এই কম্পিউটারে সংরক্ষণ করা হচ্ছে: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::OpenDialog</name>
    <message>
        <source>All files</source>
        <translation>সব ফাইল</translation>
    </message>
</context>
<context>
    <name>glassbox::Pupils</name>
    <message>
        <source>That pupil is no longer here. If you use a USB stick, put it in.</source>
        <translation>সেই শিক্ষার্থী আর এখানে নেই। পেনড্রাইভ ব্যবহার করলে সেটি লাগাও।</translation>
    </message>
</context>
<context>
    <name>glassbox::UnsavedWork</name>
    <message>
        <source>Not saved</source>
        <translation>সংরক্ষিত নয়</translation>
    </message>
    <message>
        <source>If you quit now, your newest work will be lost.</source>
        <translation>এখন বেরিয়ে গেলে তোমার সবশেষ কাজ হারিয়ে যাবে।</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>অন্য কোথাও রাখো…</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>না রেখেই বেরিয়ে যাও</translation>
    </message>
    <message>
        <source>Choose a folder for your work</source>
        <translation>তোমার কাজ রাখার ফোল্ডার বেছে নাও</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>সংরক্ষণ হয়েছে</translation>
    </message>
    <message>
        <source>Nothing can be saved in that folder either. Try another.</source>
        <translation>ওই ফোল্ডারেও কিছু রাখা যাচ্ছে না। অন্য একটি বেছে নাও।</translation>
    </message>
    <message>
        <source>If another pupil plays now, your newest work will be lost.</source>
        <translation>এখন অন্য শিক্ষার্থী খেললে তোমার সবচেয়ে নতুন কাজ হারিয়ে যাবে।</translation>
    </message>
    <message>
        <source>Go on without saving</source>
        <translation>সংরক্ষণ না করেই এগিয়ে যাও</translation>
    </message>
</context>
<context>
    <name>glassbox::annalyn::AnnalynInsideModel</name>
    <message>
        <source>Algebra</source>
        <extracomment>A way to write logic: Boolean algebra as schools teach it, with + and overbars.</extracomment>
        <translation>বীজগণিত</translation>
    </message>
    <message>
        <source>bracket</source>
        <translation>বন্ধনী</translation>
    </message>
    <message>
        <source>skipped</source>
        <extracomment>Said of a part of a rule that did not have to be worked out.</extracomment>
        <translation>বাদ</translation>
    </message>
</context>
<context>
    <name>glassbox::annalyn::AnnalynTrial</name>
    <message>
        <source>Here your answer gives true.</source>
        <translation>এখানে তোমার উত্তরের মান হয় সত্য।</translation>
    </message>
    <message>
        <source>Here your answer gives false.</source>
        <translation>এখানে তোমার উত্তরের মান হয় মিথ্যা।</translation>
    </message>
</context>
<context>
    <name>glassbox::annalyn::BenchModel</name>
    <message>
        <source>Type an expression. You choose its names.</source>
        <translation>একটি রাশি লেখো। নামগুলো তুমিই বেছে নাও।</translation>
    </message>
    <message>
        <source>They are equal: they give the same result in every row.</source>
        <translation>দুটি সমান: প্রতিটি সারিতে একই ফল দেয়।</translation>
    </message>
    <message>
        <source>They are not equal.</source>
        <extracomment>%1 is a row, such as &quot;A = 0, B = 1&quot;.</extracomment>
        <translation>দুটি সমান নয়।</translation>
    </message>
    <message>
        <source>They are not equal. They first differ here: %1.</source>
        <translation>দুটি সমান নয়। প্রথম পার্থক্য এখানে: %1।</translation>
    </message>
    <message>
        <source>It is always false.</source>
        <translation>এটি সব সময় মিথ্যা।</translation>
    </message>
    <message>
        <source>It is always true.</source>
        <translation>এটি সব সময় সত্য।</translation>
    </message>
    <message>
        <source>It is true in %1 of the %2 rows.</source>
        <translation>%2টি সারির মধ্যে %1টিতে এটি সত্য।</translation>
    </message>
    <message>
        <source>The first expression gives %1.</source>
        <extracomment>%1 is 0 or 1.</extracomment>
        <translation>প্রথম রাশির ফল %1।</translation>
    </message>
    <message>
        <source>The second expression gives %1.</source>
        <extracomment>%1 is 0 or 1.</extracomment>
        <translation>দ্বিতীয় রাশির ফল %1।</translation>
    </message>
</context>
<context>
    <name>glassbox::annalyn::QuestModel</name>
    <message>
        <source>not seen yet</source>
        <extracomment>Said of a watch that is still to come.</extracomment>
        <translation>এখনো দেখা হয়নি</translation>
    </message>
    <message>
        <source>%1 (a noise)</source>
        <extracomment>%1 is the action that failed.</extracomment>
        <translation>%1 (শব্দ হয়েছে)</translation>
    </message>
    <message>
        <source>%1, won with the badge</source>
        <extracomment>%1 is the title of a night.</extracomment>
        <translation>%1, পদকসহ জেতা</translation>
    </message>
    <message>
        <source>%1, won</source>
        <translation>%1, জেতা</translation>
    </message>
    <message>
        <source>One watch back.</source>
        <translation>এক প্রহর পেছনে।</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::DraftTab</name>
    <message>
        <source>A draft with no title was put aside, unsaved.</source>
        <translation>শিরোনাম ছাড়া একটি খসড়া সরিয়ে রাখা হয়েছে, সংরক্ষণ করা হয়নি।</translation>
    </message>
    <message>
        <source>“%1” was put aside, unsaved.</source>
        <translation>“%1” সরিয়ে রাখা হয়েছে, সংরক্ষণ করা হয়নি।</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>সংরক্ষিত হয়েছে: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::HandInModel</name>
    <message>
        <source>Hand in</source>
        <translation>জমা দাও</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::HomeworkModel</name>
    <message>
        <source>Open set work</source>
        <translation>কাজের তালিকা খোলো</translation>
    </message>
    <message>
        <source>The tasks of this set cannot be read from your saves. Open its file again.</source>
        <translation>এই তালিকার কাজগুলো তোমার সংরক্ষিত ফাইল থেকে পড়া যাচ্ছে না। এর ফাইলটি আবার খোলো।</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::LiveStudy</name>
    <message>
        <source>Write the model solution first.</source>
        <translation>আগে নমুনা সমাধান লেখো।</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::OwnTaskModel</name>
    <message>
        <source>Own task</source>
        <translation>নিজের চ্যালেঞ্জ</translation>
    </message>
    <message>
        <source>Open a task to edit it</source>
        <translation>বদলানোর জন্য চ্যালেঞ্জ খোলো</translation>
    </message>
    <message>
        <source>Take the model solution from a file</source>
        <translation>ফাইল থেকে নমুনা সমাধান নাও</translation>
    </message>
    <message>
        <source>Save the task</source>
        <translation>চ্যালেঞ্জটি সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>Give pupils this file, or put the task into a set under “Set work”.</source>
        <translation>শিক্ষার্থীদের এই ফাইলটি দাও, অথবা চ্যালেঞ্জটি “কাজের তালিকা”-য় রাখো।</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::SetModel</name>
    <message>
        <source>Set work</source>
        <translation>কাজের তালিকা</translation>
    </message>
    <message>
        <source>Open a set to mend it</source>
        <translation>শোধরানোর জন্য তালিকা খোলো</translation>
    </message>
    <message>
        <source>Add a task file…</source>
        <translation>চ্যালেঞ্জের ফাইল যোগ করো…</translation>
    </message>
    <message>
        <source>%1 (test)</source>
        <translation>%1 (পরীক্ষা)</translation>
    </message>
    <message>
        <source>Give the set a title first.</source>
        <translation>আগে তালিকাটির একটি শিরোনাম দাও।</translation>
    </message>
    <message>
        <source>Pick at least one task first.</source>
        <translation>আগে অন্তত একটি চ্যালেঞ্জ বাছো।</translation>
    </message>
    <message>
        <source>Save the set</source>
        <translation>তালিকা সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>Pupils open it with a double click or from the Game menu, or find it on the home screen if it lies beside Glassbox on a USB stick.</source>
        <translation>শিক্ষার্থীরা এটি ডাবল ক্লিক করে বা “খেলা” মেনু থেকে খোলে। পেনড্রাইভে Glassbox-এর পাশে থাকলে প্রথম পাতাতেই পাবে।</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::Shelf</name>
    <message>
        <source>%1 (older)</source>
        <translation>%1 (আগের)</translation>
    </message>
</context>
<context>
    <name>glassbox::editor::LiveChart</name>
    <message>
        <source>Save the chart</source>
        <translation>চার্ট সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>সংরক্ষিত হয়েছে: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::editor::LiveProgram</name>
    <message>
        <source>Fix it</source>
        <translation>ঠিক করো</translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <extracomment>A button that puts this word or sign into the program.</extracomment>
        <translation>“%1” লেখো</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::ComputerGuesses</name>
    <message>
        <source>Is it %1?</source>
        <translation>সংখ্যাটি কি %1?</translation>
    </message>
    <message numerus="yes">
        <source>The computer found your number in %Ln tries.</source>
        <translation>
            <numerusform>কম্পিউটার %Ln চেষ্টায় তোমার সংখ্যাটি পেয়েছে।</numerusform>
            <numerusform>কম্পিউটার %Ln চেষ্টায় তোমার সংখ্যাটি পেয়েছে।</numerusform>
        </translation>
    </message>
    <message>
        <source>This answer leaves no number from 1 to %1. Take it back.</source>
        <translation>এই উত্তরে ১ থেকে %1 পর্যন্ত কোনো সংখ্যা বাকি থাকে না। উত্তরটি ফিরিয়ে নাও।</translation>
    </message>
    <message>
        <source>No number fits both of these answers. Take one back.</source>
        <translation>কোনো সংখ্যাই এই দুটি উত্তরের সঙ্গে মেলে না। একটি ফিরিয়ে নাও।</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::SampleReplay</name>
    <message>
        <source>%1 is not between low and high.</source>
        <translation>%1 সংখ্যাটি নিচের সীমা (low) আর ওপরের সীমার (high) মধ্যে নেই।</translation>
    </message>
    <message>
        <source>Try %1: %2</source>
        <extracomment>%2 is an answer, such as &quot;50 is too high.&quot;</extracomment>
        <translation>চেষ্টা %1: %2</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::Watch</name>
    <message>
        <source>Random: %1</source>
        <translation>এলোমেলো: %1</translation>
    </message>
    <message>
        <source>Halving: %1</source>
        <translation>অর্ধেক করা: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::WatchedGame</name>
    <message numerus="yes">
        <source>Found in %Ln tries!</source>
        <translation>
            <numerusform>%Ln চেষ্টায় পাওয়া গেছে!</numerusform>
            <numerusform>%Ln চেষ্টায় পাওয়া গেছে!</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of tries.</source>
        <translation>চেষ্টা ফুরিয়ে গেছে।</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::YouGuess</name>
    <message>
        <source>%1 was already ruled out. You knew this: %2</source>
        <extracomment>%1 is the guess; %2 is an earlier answer, such as &quot;50 is too high.&quot;</extracomment>
        <translation>%1 আগেই বাদ গিয়েছিল। তুমি জানতে: %2</translation>
    </message>
    <message numerus="yes">
        <source>Found in %Ln tries!</source>
        <translation>
            <numerusform>%Ln চেষ্টায় পাওয়া গেছে!</numerusform>
            <numerusform>%Ln চেষ্টায় পাওয়া গেছে!</numerusform>
        </translation>
    </message>
    <message>
        <source>The secret was %1.</source>
        <translation>গোপন সংখ্যাটি ছিল %1।</translation>
    </message>
    <message numerus="yes">
        <source>The best possible plan, halving, never needs more than %Ln tries.</source>
        <translation>
            <numerusform>সবচেয়ে ভালো উপায় অর্ধেক করা, তাতে কখনো %Lnটির বেশি চেষ্টা লাগে না।</numerusform>
            <numerusform>সবচেয়ে ভালো উপায় অর্ধেক করা, তাতে কখনো %Lnটির বেশি চেষ্টা লাগে না।</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It finds this secret in %Ln tries.</source>
        <translation>
            <numerusform>সেভাবে এই সংখ্যাটি %Ln চেষ্টায় পাওয়া যায়।</numerusform>
            <numerusform>সেভাবে এই সংখ্যাটি %Ln চেষ্টায় পাওয়া যায়।</numerusform>
        </translation>
    </message>
    <message>
        <source>You had seen this game before, so it sets no record.</source>
        <translation>এই খেলাটি তুমি আগে দেখেছ, তাই এতে রেকর্ড হবে না।</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>তোমার নতুন সেরা ফল!</translation>
    </message>
    <message>
        <source>A new secret, from 1 to %1.</source>
        <translation>নতুন গোপন সংখ্যা, ১ থেকে %1 পর্যন্ত।</translation>
    </message>
</context>
<context>
    <name>glassbox::inside::Exporter</name>
    <message>
        <source>The listing is copied.</source>
        <translation>কোড কপি হয়েছে।</translation>
    </message>
    <message>
        <source>Save as a whole program</source>
        <translation>পুরো প্রোগ্রাম হিসেবে সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>Save the table for a spreadsheet</source>
        <translation>স্প্রেডশিটের জন্য সারণি সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>সংরক্ষিত হয়েছে: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::inside::Narrator</name>
    <message>
        <source>Start</source>
        <translation>শুরু</translation>
    </message>
    <message>
        <source>%1 · line %2</source>
        <extracomment>%1 is an event, such as &quot;Update 80&quot;.</extracomment>
        <translation>%1 · লাইন %2</translation>
    </message>
    <message>
        <source>History starts at: %1</source>
        <extracomment>%1 is an event, such as &quot;Update 80&quot;. Older events are no longer kept.</extracomment>
        <translation>ধাপ রাখা আছে %1 থেকে</translation>
    </message>
    <message>
        <source>Line %1 runs next. What will %2 be after it?</source>
        <extracomment>%2 is the name of a variable.</extracomment>
        <translation>এবার লাইন %1 চলবে। তারপর %2 কত হবে?</translation>
    </message>
    <message>
        <source>Line %1 runs next. Will it give true or false?</source>
        <translation>এবার লাইন %1 চলবে। ফল সত্য হবে, না মিথ্যা?</translation>
    </message>
    <message>
        <source>Line %1 runs next. True or false: %2</source>
        <translation>এবার লাইন %1 চলবে। সত্য না মিথ্যা: %2</translation>
    </message>
    <message>
        <source>Right! The answer is %1.</source>
        <translation>ঠিক বলেছ! উত্তর: %1।</translation>
    </message>
    <message>
        <source>Not quite. You said %1, and the answer is %2.</source>
        <translation>হলো না। তুমি বলেছ %1, কিন্তু উত্তর %2।</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>উত্তর: %1।</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2টির মধ্যে %1টি ঠিক</translation>
    </message>
    <message>
        <source>Stopped at a breakpoint.</source>
        <translation>থামার চিহ্নে থেমেছে।</translation>
    </message>
</context>
<context>
    <name>glassbox::inside::Recording</name>
    <message>
        <source>Start</source>
        <translation>শুরু</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>One time round a loop.</extracomment>
        <translation>পাক %1</translation>
    </message>
    <message>
        <source>The program has ended. Go back, or start it again.</source>
        <translation>প্রোগ্রাম শেষ। পেছনে যাও, অথবা আবার শুরু করো।</translation>
    </message>
    <message>
        <source>The program waits for input. Type a line, and press Enter.</source>
        <translation>প্রোগ্রাম ইনপুটের অপেক্ষায়। একটি লাইন লিখে Enter চাপো।</translation>
    </message>
    <message>
        <source>Run the program, or go through it line by line.</source>
        <translation>প্রোগ্রামটি চালাও, অথবা এক লাইন করে এগোও।</translation>
    </message>
</context>
<context>
    <name>glassbox::inside::TraceModel</name>
    <message>
        <source>Line</source>
        <translation>লাইন</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>A narrow column: whether the line&apos;s condition was true or false.</extracomment>
        <translation>শর্ত</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>আউটপুট</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>শুরু</translation>
    </message>
    <message>
        <source>History starts here</source>
        <translation>এর আগের ধাপ রাখা নেই</translation>
    </message>
</context>
<context>
    <name>glassbox::marks::AnswerReview</name>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%2 names a mistake, such as &quot;Off by one&quot;.</extracomment>
        <translation>লাইন %1: %2</translation>
    </message>
</context>
<context>
    <name>glassbox::marks::MarkGrid</name>
    <message>
        <source>Solved by %1 of %2</source>
        <translation>%2 জনের মধ্যে %1 জন সমাধান করেছে</translation>
    </message>
</context>
<context>
    <name>glassbox::marks::MarksModel</name>
    <message>
        <source>Open a folder of hand-ins</source>
        <translation>জমা দেওয়া কাজের ফোল্ডার খোলো</translation>
    </message>
    <message>
        <source>There are no hand-ins to mark in this folder.</source>
        <translation>এই ফোল্ডারে যাচাই করার মতো কোনো জমা দেওয়া কাজ নেই।</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s) marked</source>
        <translation>
            <numerusform>%Ln জন শিক্ষার্থীর কাজ যাচাই হয়েছে</numerusform>
            <numerusform>%Ln জন শিক্ষার্থীর কাজ যাচাই হয়েছে</numerusform>
        </translation>
    </message>
    <message>
        <source>marks</source>
        <extracomment>The name of a file, without its ending.</extracomment>
        <translation>ফলাফল</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>CSV হিসেবে সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>সংরক্ষিত হয়েছে: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::paper::WorksheetModel</name>
    <message>
        <source>Worksheets</source>
        <translation>অনুশীলনপত্র</translation>
    </message>
    <message>
        <source>Your own tasks</source>
        <translation>তোমার নিজের চ্যালেঞ্জ</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>উদাহরণ</translation>
    </message>
    <message>
        <source>Open a program or a task</source>
        <translation>প্রোগ্রাম বা চ্যালেঞ্জ খোলো</translation>
    </message>
    <message>
        <source>Save sheets and key</source>
        <translation>পত্র ও উত্তরপত্র সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>%1 - key</source>
        <extracomment>The name of the file that holds the answer key. %1 is that of the sheets.</extracomment>
        <translation>%1 - উত্তরপত্র</translation>
    </message>
    <message>
        <source>Sheets: %1
Answer key: %2</source>
        <translation>অনুশীলনপত্র: %1
উত্তরপত্র: %2</translation>
    </message>
</context>
<context>
    <name>glassbox::path::LearningPath</name>
    <message>
        <source>Stars: %1 of %2.</source>
        <translation>তারা: %2টির মধ্যে %1টি।</translation>
    </message>
    <message>
        <source>Earned: %1.</source>
        <translation>পেয়েছ: %1।</translation>
    </message>
    <message>
        <source>To earn: %1.</source>
        <translation>পুরস্কার: %1।</translation>
    </message>
    <message>
        <source>You are here.</source>
        <translation>তুমি এখানে আছ।</translation>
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
    <name>glassbox::pet::PetWriteModel</name>
    <message>
        <source>The pet after update %1</source>
        <translation>%1 নম্বর টিকের পর প্রাণীটি</translation>
    </message>
    <message>
        <source>The pet starts like this</source>
        <translation>প্রাণীটি এভাবে শুরু করে</translation>
    </message>
    <message>
        <source>Look inside where it went wrong</source>
        <translation>কোথায় ভুল হলো দেখো</translation>
    </message>
    <message>
        <source>Look inside where the loop begins</source>
        <translation>চক্র কোথায় শুরু হলো দেখো</translation>
    </message>
    <message>
        <source>Look inside the last update</source>
        <translation>শেষ টিকের ভেতরে দেখো</translation>
    </message>
    <message>
        <source>The pet with your program</source>
        <translation>তোমার প্রোগ্রামে প্রাণীটি</translation>
    </message>
</context>
<context>
    <name>glassbox::workshop::FileCommands</name>
    <message>
        <source>New program</source>
        <translation>নতুন প্রোগ্রাম</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>প্রোগ্রাম খোলো</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>প্রোগ্রাম</translation>
    </message>
    <message>
        <source>“%1” is not saved. Save it first?</source>
        <translation>“%1” সংরক্ষণ করা হয়নি। আগে সংরক্ষণ করবে?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>সংরক্ষণ কোরো না</translation>
    </message>
    <message>
        <source>Something else has changed “%1” since you opened it. Saving over it would lose those changes.</source>
        <translation>তুমি খোলার পর অন্য কিছু “%1” বদলে দিয়েছে। এর ওপর সংরক্ষণ করলে সেই বদলগুলো হারিয়ে যাবে।</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>অন্য নামে সংরক্ষণ করো…</translation>
    </message>
    <message>
        <source>Save over it</source>
        <translation>এর ওপরেই সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>প্রোগ্রাম সংরক্ষণ করো</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>সংরক্ষিত হয়েছে: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::workshop::Workpiece</name>
    <message>
        <source>There is no file “%1”.</source>
        <translation>“%1” নামে কোনো ফাইল নেই।</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>“%1” পড়া যাচ্ছে না: %2</translation>
    </message>
</context>
<context>
    <name>glassbox::write::AnswerPalette</name>
    <message>
        <source>if</source>
        <extracomment>These words go into the answer, so each must be in the language&apos;s word table.</extracomment>
        <translation>যদি</translation>
    </message>
    <message>
        <source>then</source>
        <translation>তাহলে</translation>
    </message>
    <message>
        <source>else</source>
        <translation>নাহলে</translation>
    </message>
    <message>
        <source>and</source>
        <translation>এবং</translation>
    </message>
    <message>
        <source>or</source>
        <translation>অথবা</translation>
    </message>
    <message>
        <source>not</source>
        <translation>নয়</translation>
    </message>
    <message>
        <source>true</source>
        <translation>সত্য</translation>
    </message>
    <message>
        <source>false</source>
        <translation>মিথ্যা</translation>
    </message>
    <message>
        <source>Sign for not</source>
        <translation>“নয়”-এর চিহ্ন</translation>
    </message>
    <message>
        <source>Sign for and</source>
        <translation>“এবং”-এর চিহ্ন</translation>
    </message>
    <message>
        <source>Sign for or</source>
        <translation>“অথবা”-র চিহ্ন</translation>
    </message>
    <message>
        <source>Sign for exclusive or</source>
        <translation>“দুটির ঠিক একটি”-র চিহ্ন</translation>
    </message>
</context>
<context>
    <name>glassbox::write::Draft</name>
    <message>
        <source>Read as %1:</source>
        <extracomment>%1 is a programming language, such as Python.</extracomment>
        <translation>%1 হিসেবে পড়া হলো:</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>নম্বরগুলো মোছো</translation>
    </message>
    <message>
        <source>Split the line</source>
        <translation>আলাদা লাইনে লেখো</translation>
    </message>
    <message>
        <source>Add the line</source>
        <translation>লাইনটি যোগ করো</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>ঠিক করো</translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <extracomment>A button that puts this word or sign into the answer.</extracomment>
        <translation>“%1” লেখো</translation>
    </message>
    <message>
        <source>Glassbox can read this program.</source>
        <translation>Glassbox এই প্রোগ্রামটি পড়তে পারছে।</translation>
    </message>
</context>
<context>
    <name>glassbox::write::WriteModel</name>
    <message>
        <source>Auto</source>
        <extracomment>The program chooses the notation by looking at the text.</extracomment>
        <translation>স্বয়ংক্রিয়</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>কোড</translation>
    </message>
    <message>
        <source>Algebra</source>
        <translation>বীজগণিত</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>সুডোকোড</translation>
    </message>
</context>
</TS>

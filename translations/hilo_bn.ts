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
    <name>BarChart</name>
    <message>
        <source>%1: %2%</source>
        <extracomment>The name of a strategy, and a chance in per cent.</extracomment>
        <translation>%1: %2%</translation>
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
    <name>ComputerGuessesPanel</name>
    <message>
        <source>Think of a number from 1 to %1, and answer the computer's guesses.</source>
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
        <extracomment>%1 is an answer, such as "50 is too high."</extracomment>
        <translation>ফিরিয়ে নাও: %1</translation>
    </message>
    <message>
        <source>Leaves no number</source>
        <translation>কোনো সংখ্যা বাকি রাখে না</translation>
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
    <name>HiLoChallenges</name>
    <message>
        <source>Guess the middle</source>
        <translation>মাঝেরটি অনুমান করো</translation>
    </message>
    <message>
        <source>The secret is between low and high. Fill the blank so that the guess is in the middle, and any secret from 1 to 100 is found within 7 tries.</source>
        <translation>গোপন সংখ্যাটি low আর high-এর মধ্যে আছে। ফাঁকা জায়গা পূরণ করো, যেন অনুমান মাঝখানে পড়ে আর ১ থেকে ১০০-র যেকোনো গোপন সংখ্যা ৭ চেষ্টার মধ্যে পাওয়া যায়।</translation>
    </message>
    <message>
        <source>The middle of 10 and 20 is 15. What do you do to their sum?</source>
        <translation>১০ আর ২০-এর মাঝে ১৫। এদের যোগফলকে কী করতে হয়?</translation>
    </message>
    <message>
        <source>Divide the sum by 2. Division here always rounds down.</source>
        <translation>যোগফলকে ২ দিয়ে ভাগ করো। এখানে ভাগফল সব সময় নিচের পূর্ণসংখ্যায় নামে।</translation>
    </message>
    <message>
        <source>The slowest search</source>
        <translation>সবচেয়ে ধীর খোঁজ</translation>
    </message>
    <message>
        <source>Write a strategy, without random, that finds every secret from 1 to 100 but needs all 100 tries for one of them.</source>
        <translation>random ছাড়া এমন কৌশল লেখো যা ১ থেকে ১০০-র প্রতিটি গোপন সংখ্যা খুঁজে পায়, কিন্তু একটির জন্য পুরো ১০০ চেষ্টা নেয়।</translation>
    </message>
    <message>
        <source>Each guess should rule out only itself.</source>
        <translation>প্রতিটি অনুমানে যেন শুধু সেই সংখ্যাটিই বাদ যায়।</translation>
    </message>
    <message>
        <source>Always guess the lowest number that is still possible. It has a name.</source>
        <translation>সব সময় সম্ভাব্য সবচেয়ে ছোট সংখ্যাটি অনুমান করো। সেটির একটি নাম আছে।</translation>
    </message>
    <message>
        <source>Leave it to chance</source>
        <translation>ভাগ্যের হাতে ছাড়ো</translation>
    </message>
    <message>
        <source>Pick at random, but never a number that has been ruled out. From 1 to 100, the mean must stay below 8 tries.</source>
        <translation>এলোমেলোভাবে বাছো, তবে বাদ পড়া সংখ্যা কখনও নয়। ১ থেকে ১০০-তে গড় ৮ চেষ্টার কম হতে হবে।</translation>
    </message>
    <message>
        <source>random(1, 100) forgets every answer that it has been given.</source>
        <translation>random(1, 100) আগের সব উত্তর ভুলে যায়।</translation>
    </message>
    <message>
        <source>The two ends of what is still possible are low and high.</source>
        <translation>যা এখনও সম্ভব, তার দুই প্রান্ত হলো low আর high।</translation>
    </message>
    <message>
        <source>Mend the search</source>
        <translation>খোঁজটি সারাও</translation>
    </message>
    <message>
        <source>This strategy has a bug. Mend it, so that any secret from 1 to 1,000,000 is found within 20 tries.</source>
        <translation>এই কৌশলে একটি ভুল আছে। সারাও, যেন ১ থেকে ১০,০০,০০০-এর যেকোনো গোপন সংখ্যা ২০ চেষ্টার মধ্যে পাওয়া যায়।</translation>
    </message>
    <message>
        <source>Check it as it is, and look at the guess that goes wrong.</source>
        <translation>যেমন আছে তেমনই যাচাই করো, আর দেখো কোন অনুমানটি ভুল হয়।</translation>
    </message>
    <message>
        <source>step is a distance, not a place on the number line. Where does it start from?</source>
        <translation>step একটি দূরত্ব, সংখ্যারেখার কোনো জায়গা নয়। এটি কোথা থেকে শুরু হয়?</translation>
    </message>
    <message>
        <source>Add step to low.</source>
        <translation>low-এর সঙ্গে step যোগ করো।</translation>
    </message>
    <message>
        <source>Start low</source>
        <translation>ছোট দিয়ে শুরু</translation>
    </message>
    <message>
        <source>Seven tries leave room to spare. Make the first guess as small as it can be, and still find any secret from 1 to 100 within 7 tries.</source>
        <translation>সাত চেষ্টায় কিছু বাড়তি সুযোগ থাকে। প্রথম অনুমান যত ছোট পারো করো, তবু ১ থেকে ১০০-র যেকোনো গোপন সংখ্যা ৭ চেষ্টার মধ্যে খুঁজে বের করো।</translation>
    </message>
    <message>
        <source>After the first guess, 6 tries are left. Halving uses them best.</source>
        <translation>প্রথম অনুমানের পর ৬টি চেষ্টা বাকি থাকে। অর্ধেক করলে সেগুলো সবচেয়ে কাজে লাগে।</translation>
    </message>
    <message>
        <source>With 1, 2 and 3 tries, halving can search 1, 3 and 7 numbers. How many with 6?</source>
        <translation>১, ২ ও ৩ চেষ্টায় অর্ধেক করে ১, ৩ ও ৭টি সংখ্যায় খোঁজা যায়। ৬ চেষ্টায় কয়টি?</translation>
    </message>
    <message>
        <source>At most 63 numbers may lie above the first guess.</source>
        <translation>প্রথম অনুমানের ওপরে বড়জোর ৬৩টি সংখ্যা থাকতে পারে।</translation>
    </message>
    <message>
        <source>Only one “too high”</source>
        <translation>মাত্র একবার “বেশি বড়”</translation>
    </message>
    <message>
        <source>Lumi will say “too high” only once in a game. Find any secret from 1 to 100 within 20 tries.</source>
        <translation>লুমি এক খেলায় মাত্র একবার “বেশি বড়” বলবে। ১ থেকে ১০০-র যেকোনো গোপন সংখ্যা ২০ চেষ্টার মধ্যে খুঁজে বের করো।</translation>
    </message>
    <message>
        <source>As long as high is 100, you have not heard “too high” yet.</source>
        <translation>যতক্ষণ high ১০০, ততক্ষণ তুমি “বেশি বড়” শোনোনি।</translation>
    </message>
    <message>
        <source>After it, only one guess can never be too high. Before it, you can jump.</source>
        <translation>তার পরে মাত্র একটি অনুমানই কখনও বেশি বড় হয় না। তার আগে তুমি লাফ দিতে পারো।</translation>
    </message>
    <message>
        <source>If high &lt; 100, guess low. Otherwise jump to low + 9, but never past high: min helps.</source>
        <translation>high &lt; 100 হলে low অনুমান করো। নাহলে low + 9-এ লাফ দাও, তবে high ছাড়িয়ে নয়: min কাজে লাগবে।</translation>
    </message>
    <message>
        <source>Fourteen tries</source>
        <translation>চোদ্দ চেষ্টা</translation>
    </message>
    <message>
        <source>Again Lumi says “too high” only once. Now find any secret from 1 to 100 within 14 tries, which is the best possible.</source>
        <translation>এবারও লুমি মাত্র একবার “বেশি বড়” বলবে। এখন ১ থেকে ১০০-র যেকোনো গোপন সংখ্যা ১৪ চেষ্টার মধ্যে খুঁজে বের করো; এর চেয়ে ভালো সম্ভব নয়।</translation>
    </message>
    <message>
        <source>Each jump uses a try, so one try fewer is left for counting up after it.</source>
        <translation>প্রতিটি লাফে একটি চেষ্টা যায়, তাই পরে এক এক করে গোনার জন্য একটি চেষ্টা কম থাকে।</translation>
    </message>
    <message>
        <source>Make each jump one shorter than the last: 14, then 13, then 12.</source>
        <translation>প্রতিটি লাফ আগেরটির চেয়ে এক কম করো: ১৪, তারপর ১৩, তারপর ১২।</translation>
    </message>
    <message>
        <source>Guess 14, 27, 39, 50, 60 and so on. low tells you how far you have come.</source>
        <translation>১৪, ২৭, ৩৯, ৫০, ৬০, এভাবে অনুমান করো। low দেখে বুঝবে কতদূর এসেছ।</translation>
    </message>
    <message>
        <source>Your own strategy</source>
        <translation>তোমার নিজের কৌশল</translation>
    </message>
    <message>
        <source>Write any way to pick the next guess from low and high. It is played against every secret in the range that you choose.</source>
        <translation>low আর high থেকে পরের অনুমান বাছার যেকোনো উপায় লেখো। তোমার বেছে নেওয়া সীমার প্রতিটি গোপন সংখ্যায় সেটি খেলানো হবে।</translation>
    </message>
    <message>
        <source>Try a quarter of the way, or a random step, and compare the bars.</source>
        <translation>চার ভাগের এক ভাগ দূরত্ব বা এলোমেলো ধাপ দিয়ে দেখো, তারপর স্তম্ভগুলো তুলনা করো।</translation>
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
        <translation>সবচেয়ে খারাপ ক্ষেত্রে %1 বা তার কম হতে হবে।</translation>
    </message>
    <message>
        <source>The worst case has to be %1.</source>
        <translation>সবচেয়ে খারাপ ক্ষেত্রে %1 হতে হবে।</translation>
    </message>
    <message>
        <source>The mean has to be below %1.</source>
        <translation>গড় %1-এর কম হতে হবে।</translation>
    </message>
    <message>
        <source>The first guess is %1, and it can be smaller.</source>
        <translation>প্রথম অনুমান %1, এটি আরও ছোট হতে পারে।</translation>
    </message>
</context>
<context>
    <name>HiLoCommands</name>
    <message>
        <source>Player A's number, in place of a random one.</source>
        <translation>এলোমেলো সংখ্যার বদলে খেলোয়াড় A-র সংখ্যা।</translation>
    </message>
    <message>
        <source>The same seed always gives the same game.</source>
        <translation>একই বীজ সংখ্যায় সব সময় একই খেলা হয়।</translation>
    </message>
    <message>
        <source>How many guesses Player B may make.</source>
        <translation>খেলোয়াড় B কতবার অনুমান করতে পারবে।</translation>
    </message>
    <message>
        <source>How Player B picks from low and high. The default is at random.</source>
        <translation>খেলোয়াড় B যেভাবে low আর high থেকে বাছে। না দিলে এলোমেলোভাবে।</translation>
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
        <translation>কম্পিউটার দুই পক্ষেই খেলে এবং খেলার বিবরণ ছাপে।</translation>
    </message>
    <message>
        <source>Play a strategy against every secret.</source>
        <translation>প্রতিটি গোপন সংখ্যায় একটি কৌশল খেলিয়ে দেখো।</translation>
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
    <name>HiLoListings</name>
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
</context>
<context>
    <name>HiLoNarration</name>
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
        <translation>এখনও কোনো অনুমান নেই, তাই b শুরু হয় ০ দিয়ে।</translation>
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
        <translation>বাকি চেষ্টা, সীমা আর অনুমান ছাপা হলো।</translation>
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
        <source>The loop is left at once.</source>
        <translation>প্রোগ্রাম সঙ্গে সঙ্গে লুপ থেকে বেরিয়ে এল।</translation>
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
        <extracomment>"Start" is a noun here; "Try 3" is the third guess.</extracomment>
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
    <message>
        <source>Run the program, or go through it line by line.</source>
        <translation>প্রোগ্রামটি চালাও, অথবা এক লাইন করে এগোও।</translation>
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
        <source>Player A's number is %1.</source>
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
        <source>Player B's guess =&gt; %1.</source>
        <translation>খেলোয়াড় B-র অনুমান =&gt; %1।</translation>
    </message>
    <message>
        <source>Player A's number was %1.</source>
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
    <name>HowToPlay</name>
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
        <translation>যারা একই বীজ সংখ্যা আর একই সীমা লেখে, তারা সবাই একই গোপন সংখ্যা পায়। সীমা দশ লাখ পর্যন্ত হতে পারে, তবু অর্ধেক করলে মাত্র ২০টি চেষ্টা লাগে।</translation>
    </message>
</context>
<context>
    <name>InsidePage</name>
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
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>Erase a digit</source>
        <translation>একটি অঙ্ক মোছো</translation>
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
        <translation>সংখ্যারেখা: %1 থেকে %2 এখনও সম্ভব</translation>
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
    <name>PlayPage</name>
    <message>
        <source>Way to play</source>
        <translation>খেলার ধরন</translation>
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
        <translation>১ থেকে %2 পর্যন্ত বীজ সংখ্যা দিয়ে চালানো %1টি পরীক্ষার প্রতিটিতে এটি সফল। এই হিসাবগুলো আনুমানিক।</translation>
    </message>
    <message>
        <source>Mean: %1 (best possible %2, distance %3).</source>
        <translation>গড়: %1 (সম্ভাব্য সেরা %2, ব্যবধান %3)।</translation>
    </message>
    <message>
        <source>Fault: with low = %1 and high = %2 it guesses %3, which is outside them. A secret that leads there is %4.</source>
        <translation>ত্রুটি: low = %1 আর high = %2 হলে এটি %3 অনুমান করে, যা সীমার বাইরে। গোপন সংখ্যা %4 হলে এমন হয়।</translation>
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
        <translation>%1 low আর high-এর মধ্যে নেই।</translation>
    </message>
    <message>
        <source>Try %1: %2</source>
        <extracomment>%2 is an answer, such as "50 is too high."</extracomment>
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
        <extracomment>%1 is the guess; %2 is an earlier answer, such as "50 is too high."</extracomment>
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
            <numerusform>সবচেয়ে ভালো উপায় অর্ধেক করা, তাতে কখনও %Lnটির বেশি চেষ্টা লাগে না।</numerusform>
            <numerusform>সবচেয়ে ভালো উপায় অর্ধেক করা, তাতে কখনও %Lnটির বেশি চেষ্টা লাগে না।</numerusform>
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
</TS>

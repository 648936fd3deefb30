<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="bn" sourcelanguage="en">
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
</context>
<context>
    <name>AnnalynChallenges</name>
    <message>
        <source>Fill in the blank</source>
        <translation>ফাঁকা ঘর ভরো</translation>
    </message>
    <message>
        <source>Finish the rule for the signal. A name is true when that person is awake.</source>
        <translation>সংকেতের নিয়মটি শেষ করো। কেউ জেগে থাকলে তার নামের মান সত্য।</translation>
    </message>
    <message>
        <source>Who knows bird calls, and must not be awake?</source>
        <translation>কে পাখির ডাকের সংকেত বোঝে, যার জেগে থাকা চলবে না?</translation>
    </message>
    <message>
        <source>Put archer in place of the blank.</source>
        <translation>ফাঁকা ঘরে লেখো: তিরন্দাজ</translation>
    </message>
    <message>
        <source>prisoner and not ___</source>
        <translation>বন্দি এবং নয় ___</translation>
    </message>
    <message>
        <source>Write the rule for the fast attack.</source>
        <translation>দ্রুত আক্রমণের নিয়মটি লেখো।</translation>
    </message>
    <message>
        <source>Only one of the four facts matters here.</source>
        <translation>এখানে চারটি তথ্যের মাত্র একটি কাজে লাগে।</translation>
    </message>
    <message>
        <source>The name knight is true when he is awake. Which word turns that round?</source>
        <translation>নাইট জেগে থাকলে তার নামের মান সত্য। কোন শব্দ সেটা উল্টে দেয়?</translation>
    </message>
    <message>
        <source>Write the rule for spying.</source>
        <translation>নজরদারির নিয়মটি লেখো।</translation>
    </message>
    <message>
        <source>The knight, the archer and the prisoner all count. The dog does not.</source>
        <translation>নাইট, তিরন্দাজ আর বন্দি, তিনজনকেই ধরতে হবে। কুকুরকে নয়।</translation>
    </message>
    <message>
        <source>OR is true when at least one of its sides is true. Use it twice.</source>
        <translation>অন্তত এক পাশ সত্য হলেই ‘অথবা’ সত্য হয়। এটি দুবার লেখো।</translation>
    </message>
    <message>
        <source>Write the whole rule for the signal yourself.</source>
        <translation>সংকেতের পুরো নিয়মটি নিজে লেখো।</translation>
    </message>
    <message>
        <source>Two things must both hold, so join them with AND.</source>
        <translation>দুটি শর্তই মিলতে হবে, তাই সেগুলো ‘এবং’ দিয়ে জোড়ো।</translation>
    </message>
    <message>
        <source>One of the two is about someone asleep, so it needs NOT.</source>
        <translation>দুটির একটি ঘুমিয়ে থাকা নিয়ে, তাই তার আগে ‘নয়’ লাগবে।</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner. The name dog is true when the dog is here.</source>
        <translation>বন্দিকে মুক্ত করার নিয়মটি লেখো। কুকুর সঙ্গে থাকলে তার নামের মান সত্য।</translation>
    </message>
    <message>
        <source>There are two ways to succeed. Put each in brackets, and join them with OR.</source>
        <translation>সফল হওয়ার দুটি উপায় আছে। প্রতিটিকে বন্ধনীতে রেখে ‘অথবা’ দিয়ে জোড়ো।</translation>
    </message>
    <message>
        <source>The first way is: dog and not archer</source>
        <translation>প্রথম উপায়: কুকুর এবং নয় তিরন্দাজ</translation>
    </message>
    <message>
        <source>The second way joins three things with AND, and two of them need NOT.</source>
        <translation>দ্বিতীয় উপায়ে তিনটি জিনিস ‘এবং’ দিয়ে জোড়া, আর তার দুটির আগে ‘নয়’ লাগে।</translation>
    </message>
    <message>
        <source>Spy, without OR</source>
        <translation>‘অথবা’ ছাড়া নজরদারি</translation>
    </message>
    <message>
        <source>Write the rule for spying another way.</source>
        <translation>নজরদারির নিয়মটি অন্যভাবে লেখো।</translation>
    </message>
    <message>
        <source>When is spying not possible? Write that first.</source>
        <translation>কখন নজরদারি সম্ভব নয়? আগে সেটা লেখো।</translation>
    </message>
    <message>
        <source>Put all of it in brackets, with NOT in front.</source>
        <translation>পুরোটা বন্ধনীতে রেখে তার আগে ‘নয়’ লেখো।</translation>
    </message>
    <message>
        <source>Signal, without AND</source>
        <translation>‘এবং’ ছাড়া সংকেত</translation>
    </message>
    <message>
        <source>Write the rule for the signal another way.</source>
        <translation>সংকেতের নিয়মটি অন্যভাবে লেখো।</translation>
    </message>
    <message>
        <source>A signal fails if the archer is awake or the prisoner is asleep. Write that first.</source>
        <translation>তিরন্দাজ জেগে থাকলে অথবা বন্দি ঘুমিয়ে থাকলে সংকেত ব্যর্থ হয়। আগে সেটা লেখো।</translation>
    </message>
    <message>
        <source>Free, without OR</source>
        <translation>‘অথবা’ ছাড়া মুক্ত করা</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner another way.</source>
        <translation>বন্দিকে মুক্ত করার নিয়মটি অন্যভাবে লেখো।</translation>
    </message>
    <message>
        <source>Freeing works unless both ways fail.</source>
        <translation>দুটি উপায়ই ব্যর্থ না হলে মুক্ত করা যায়।</translation>
    </message>
    <message>
        <source>De Morgan's law: x or y is the same as not (not x and not y).</source>
        <translation>ডি মরগানের সূত্র: x অথবা y মানে হলো নয় (নয় x এবং নয় y)।</translation>
    </message>
    <message>
        <source>Free, as short as can be</source>
        <translation>সবচেয়ে ছোট করে মুক্ত করা</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner in the fewest operators.</source>
        <translation>বন্দিকে মুক্ত করার নিয়মটি সবচেয়ে কম অপারেটরে লেখো।</translation>
    </message>
    <message>
        <source>Both ways need the archer asleep. Say that only once.</source>
        <translation>দুই উপায়েই তিরন্দাজকে ঘুমিয়ে থাকতে হয়। সেটা একবারই লেখো।</translation>
    </message>
    <message>
        <source>If the prisoner is awake and both guards sleep, does it matter where the dog is?</source>
        <translation>বন্দি জেগে আর দুই পাহারাদারই ঘুমিয়ে থাকলে কুকুর কোথায় আছে তাতে কি কিছু যায় আসে?</translation>
    </message>
    <message>
        <source>Start like this: not archer and (dog or ___)</source>
        <translation>এভাবে শুরু করো: নয় তিরন্দাজ এবং (কুকুর অথবা ___)</translation>
    </message>
    <message>
        <source>The master key</source>
        <translation>সব তালার চাবি</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner in the fewest operators, without AND.</source>
        <translation>বন্দিকে মুক্ত করার নিয়মটি ‘এবং’ ছাড়া সবচেয়ে কম অপারেটরে লেখো।</translation>
    </message>
    <message>
        <source>Start from the shortest form that has AND.</source>
        <translation>‘এবং’ দিয়ে লেখা সবচেয়ে ছোট রূপটি থেকে শুরু করো।</translation>
    </message>
    <message>
        <source>De Morgan's law: x and y is the same as not (not x or not y).</source>
        <translation>ডি মরগানের সূত্র: x এবং y মানে হলো নয় (নয় x অথবা নয় y)।</translation>
    </message>
    <message>
        <source>Two NOTs in a row cancel each other out.</source>
        <translation>পরপর দুটি ‘নয়’ কাটাকাটি হয়ে যায়।</translation>
    </message>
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
        <translation>তোমার উত্তর বলছে সত্য, তাই অ্যানালিন চেষ্টা করে শব্দ করে ফেলে।</translation>
    </message>
    <message>
        <source>Your answer says false, so Annalyn misses her chance.</source>
        <translation>তোমার উত্তর বলছে মিথ্যা, তাই অ্যানালিন সুযোগ হারায়।</translation>
    </message>
    <message>
        <source>Operators allowed: %1.</source>
        <extracomment>%1 is a list, such as "NOT, AND".</extracomment>
        <translation>যেসব অপারেটর চলবে: %1।</translation>
    </message>
</context>
<context>
    <name>AnnalynCommands</name>
    <message>
        <source>Print JSON, which is never translated.</source>
        <translation>JSON ছাপো, যা কখনো অনুবাদ হয় না।</translation>
    </message>
    <message>
        <source>Print the four rules on all 16 rows of the facts, as CSV.</source>
        <translation>তথ্যের ১৬টি সারির সবগুলোতে চারটি নিয়মের ফল CSV হিসেবে ছাপো।</translation>
    </message>
    <message>
        <source>Print the night of a seed, and a best plan.</source>
        <translation>একটি বীজ সংখ্যার রাত আর তার সেরা পরিকল্পনা ছাপো।</translation>
    </message>
    <message>
        <source>The seed of the night.</source>
        <translation>রাতটির বীজ সংখ্যা।</translation>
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
        <source>Annalyn's Infiltration</source>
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
        <source>The story and its four rules come from Exercism's exercise of that name (MIT licence).</source>
        <translation>গল্প আর তার চারটি নিয়ম Exercism-এর একই নামের অনুশীলন থেকে নেওয়া (MIT লাইসেন্স)।</translation>
    </message>
</context>
<context>
    <name>AnnalynListing</name>
    <message>
        <source>result</source>
        <extracomment>The value that a function gives back.</extracomment>
        <translation>ফল</translation>
    </message>
    <message>
        <source>True means awake; for the dog, it means here.</source>
        <translation>সত্য মানে জেগে; কুকুরের বেলায় মানে সঙ্গে আছে।</translation>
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
        <extracomment>An action, "possible" or "not possible", and one or more sentences that say why.</extracomment>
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
    <name>GateDiagram</name>
    <message>
        <source>Gate diagram</source>
        <translation>লজিক গেটের চিত্র</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>The story</source>
        <translation>গল্প</translation>
    </message>
    <message>
        <source>A knight and an archer hold Annalyn's friend in their camp. Each of the three is awake or asleep, and Annalyn's dog is with her or not. These four facts decide what she can do.</source>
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
</context>
<context>
    <name>InsidePage</name>
    <message>
        <source>Gates and truth table</source>
        <translation>গেট ও সত্যক সারণি</translation>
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
        <translation>বড্ড দেরি</translation>
    </message>
    <message>
        <source>Too noisy</source>
        <translation>বড্ড শব্দ</translation>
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
        <translation>প্রতিটি বীজ সংখ্যাই একটি রাত, যা জেতা যায়। পুরো ক্লাসকে একটি বীজ সংখ্যা দিলে সবাই একই রাত পাবে।</translation>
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
        <translation>ফেরাও</translation>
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
        <translation>ছোট পথ</translation>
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
        <translation>রাত (বীজ সংখ্যা %1)</translation>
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
        <source>Free Annalyn's friend before dawn. Take one action in each watch.</source>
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
        <translation>তাকে তিন প্রহর কাবু রাখতে এখনই আক্রমণ করো।</translation>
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
    <name>TruthRows</name>
    <message>
        <source>The rule gives %1, and your answer gives %2.</source>
        <extracomment>Both are "true" or "false".</extracomment>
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
        <translation>এক প্রহর পিছনে।</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="bn" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>Unknown option “%1”.</source>
        <translation>“%1” নামে কোনো অপশন নেই।</translation>
    </message>
    <message>
        <source>“%1” was not expected here. Text with spaces needs quotes around it.</source>
        <translation>এখানে “%1” থাকার কথা নয়। ফাঁকসহ লেখা উদ্ধৃতিচিহ্নের ভেতরে দিতে হয়।</translation>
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
    <name>Button</name>
    <message>
        <source>Key: %1</source>
        <translation>বোতাম: %1</translation>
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
        <source>Tab moves to the next control, and Space or Enter presses it. Ctrl+H goes home. Ctrl with plus or minus changes the text size. F11 fills the screen, for a projector.</source>
        <translation>Tab চাপলে পরের বোতামে যায়, আর Space বা Enter সেটি চাপে। Ctrl+H প্রথম পাতায় নেয়। Ctrl-এর সঙ্গে যোগ বা বিয়োগ চিহ্ন চাপলে লেখার আকার বদলায়। প্রজেক্টরের জন্য F11 চাপলে পুরো পর্দা জুড়ে দেখায়।</translation>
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
        <source>Open the window.</source>
        <translation>উইন্ডো খোলো।</translation>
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
        <source>Console commands, which need no display and touch no save:</source>
        <translation>কনসোলের কমান্ড; এগুলোতে ডিসপ্লে লাগে না, সংরক্ষিত খেলাও বদলায় না:</translation>
    </message>
    <message>
        <source>Exit status: 0 done or right, 1 a wrong answer, 2 input that cannot be read.</source>
        <translation>প্রস্থানের কোড: 0 মানে শেষ বা ঠিক, 1 মানে ভুল উত্তর, 2 মানে ইনপুট পড়া যায়নি।</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Play a game. Look inside it. Write your own rule.</source>
        <translation>খেলো। ভেতরে দেখো। নিজের নিয়ম লেখো।</translation>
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
        <translation>একই বীজ সংখ্যায় সবাই একই খেলা পায়।</translation>
    </message>
    <message>
        <source>Keep all saves and settings in this folder.</source>
        <translation>সব সংরক্ষিত খেলা ও সেটিংস এই ফোল্ডারে রাখো।</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>বন্ধ করো</translation>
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
        <source>Missing value after '%1'.</source>
        <translation>“%1”-এর পরে মান দেওয়া হয়নি।</translation>
    </message>
    <message>
        <source>Unexpected value after '%1'.</source>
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
        <source>Are you sure you want to delete '%1'?</source>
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
        <translation>আগের অবস্থায় ফেরাও</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>আবার করো</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>কাটো</translation>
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
        <source>A newer Glassbox wrote this save, so it is left untouched and that part will not be saved: %1</source>
        <translation>এই ফাইলটি নতুন সংস্করণের Glassbox লিখেছে, তাই এটি যেমন আছে তেমনই থাকবে, ওই অংশ সংরক্ষণ হবে না: %1</translation>
    </message>
    <message>
        <source>This save cannot be read, so it is left untouched and that part will not be saved: %1</source>
        <translation>এই ফাইলটি পড়া যাচ্ছে না, তাই এটি যেমন আছে তেমনই থাকবে, ওই অংশ সংরক্ষণ হবে না: %1</translation>
    </message>
    <message>
        <source>You can keep playing, but nothing can be saved. This folder is read-only or its disk is full: %1</source>
        <translation>খেলা চালিয়ে যেতে পারো, কিন্তু কিছু সংরক্ষণ হবে না। এই ফোল্ডারে লেখা যায় না, অথবা ডিস্ক ভরে গেছে: %1</translation>
    </message>
    <message>
        <source>Another Glassbox is already using these saves. You can play here too, but this window will not save.</source>
        <translation>আরেকটি Glassbox এই ফাইলগুলো ব্যবহার করছে। এখানেও খেলতে পারো, কিন্তু এই উইন্ডো কিছু সংরক্ষণ করবে না।</translation>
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
        <translation>বীজ সংখ্যা</translation>
    </message>
    <message>
        <source>Pick a random seed</source>
        <translation>এলোমেলো বীজ সংখ্যা নাও</translation>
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
    <name>Startup</name>
    <message>
        <source>There is no display to open the window on. The console commands need none: “glassbox --help” lists them.</source>
        <translation>উইন্ডো খোলার মতো কোনো ডিসপ্লে নেই। কনসোলের কমান্ডে ডিসপ্লে লাগে না: তালিকা দেখতে “glassbox --help” চালাও।</translation>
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
</context>
<context>
    <name>glassbox::Shell</name>
    <message>
        <source>This computer has no font for this language: %1. Install the package fonts-noto-core, then open Glassbox again.</source>
        <extracomment>%1 is the language's name in English, since its own script cannot be shown.</extracomment>
        <translation>এই কম্পিউটারে এই ভাষার ফন্ট নেই: %1। fonts-noto-core প্যাকেজটি ইনস্টল করে Glassbox আবার খোলো।</translation>
    </message>
</context>
</TS>

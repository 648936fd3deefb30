<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="bn" sourcelanguage="en">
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
    <name>AnswerError</name>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>তুমি কি “%1” লিখতে চেয়েছিলে?</translation>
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
        <source>It happens in this case: %1.</source>
        <extracomment>%1 is a list such as "low = 1, high = 100".</extracomment>
        <translation>এটা ঘটে এই ক্ষেত্রে: %1।</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>লাইন %1, কলাম %2: %3</translation>
    </message>
    <message>
        <source>The answer is empty.</source>
        <translation>উত্তরটি ফাঁকা।</translation>
    </message>
    <message>
        <source>The answer is too long: the limit is %1 KiB.</source>
        <translation>উত্তরটি বেশি লম্বা: সীমা %1 KiB।</translation>
    </message>
    <message>
        <source>The nesting is too deep: the limit is %1 levels.</source>
        <translation>একটার ভেতরে আরেকটা অনেক বেশি বার বসেছে: সীমা %1 স্তর।</translation>
    </message>
    <message>
        <source>This is not plain text in UTF-8. Save it as UTF-8 and try again.</source>
        <translation>এটি UTF-8 সাধারণ লেখা নয়। UTF-8 হিসেবে সংরক্ষণ করে আবার চেষ্টা করো।</translation>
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
        <source>“%1” does not fit here.</source>
        <translation>“%1” এখানে বসে না।</translation>
    </message>
    <message>
        <source>This mark means “not” only in algebra, which has single letters and no words.</source>
        <translation>এই চিহ্নের মানে “নয়” শুধু বীজগণিতে, যেখানে শব্দ নয়, একটি করে অক্ষর থাকে।</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>“%1”-এর পরে কিছু বাদ পড়েছে।</translation>
    </message>
    <message>
        <source>“%2” is missing near “%1”.</source>
        <translation>“%1”-এর কাছে “%2” বাদ পড়েছে।</translation>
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
        <source>“%1” is unsupported in this small language.</source>
        <translation>এই ছোট ভাষায় “%1” সমর্থিত নয়।</translation>
    </message>
    <message>
        <source>“%1” is unsupported: use whole numbers only.</source>
        <translation>“%1” সমর্থিত নয়: শুধু পূর্ণসংখ্যা ব্যবহার করো।</translation>
    </message>
    <message>
        <source>This has two readings: “%1” or “%2”. Write it so that it has only one.</source>
        <translation>এটা দুইভাবে পড়া যায়: “%1” অথবা “%2”। এমনভাবে লেখো যাতে একটাই মানে হয়।</translation>
    </message>
    <message>
        <source>A second function is unsupported. Give one function, with nothing before it.</source>
        <translation>দ্বিতীয় ফাংশন সমর্থিত নয়। একটিই ফাংশন দাও, তার আগে কিছু রেখো না।</translation>
    </message>
    <message>
        <source>“%1” is an unknown name.</source>
        <translation>“%1” নামটি অচেনা।</translation>
    </message>
    <message>
        <source>“%1” belongs to the game, so an answer cannot set it.</source>
        <translation>“%1” খেলার নিজের, তাই উত্তর এর মান বসাতে পারে না।</translation>
    </message>
    <message>
        <source>“%1” is declared twice. Choose another name.</source>
        <translation>“%1” দুবার ঘোষণা করা হয়েছে। অন্য নাম বেছে নাও।</translation>
    </message>
    <message>
        <source>The header needs exactly these parameters: %1.</source>
        <translation>ফাংশনের প্রথম লাইনে ঠিক এই প্যারামিটারগুলো লাগবে: %1।</translation>
    </message>
    <message>
        <source>“%1” is in the wrong place. Parameters bind by position, in this order: %2.</source>
        <translation>“%1” ভুল জায়গায় আছে। প্যারামিটার মান পায় অবস্থান অনুযায়ী, এই ক্রমে: %2।</translation>
    </message>
    <message>
        <source>“%1” has the wrong number of values. It takes %2.</source>
        <translation>“%1”-এ মানের সংখ্যা ভুল। লাগবে %2টি।</translation>
    </message>
    <message>
        <source>“%1” is the rule being asked, so the answer cannot call it.</source>
        <translation>“%1” নিয়মটিই লিখতে বলা হয়েছে, তাই উত্তর এটিকে ডাকতে পারে না।</translation>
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
        <source>The answer gives no result.</source>
        <translation>উত্তরটি কোনো ফল দেয় না।</translation>
    </message>
    <message>
        <source>“%1” is used before it has a value.</source>
        <translation>মান পাওয়ার আগেই “%1” ব্যবহার করা হয়েছে।</translation>
    </message>
    <message>
        <source>Division by zero in “%1”.</source>
        <translation>“%1”-এ শূন্য দিয়ে ভাগ হয়েছে।</translation>
    </message>
    <message>
        <source>Overflow: “%1” is too large a number.</source>
        <translation>সীমা ছাড়িয়েছে: “%1” সংখ্যাটি বেশি বড়।</translation>
    </message>
    <message>
        <source>“%1” has no number to pick: the first is above the second.</source>
        <translation>“%1”-এ বেছে নেওয়ার মতো সংখ্যা নেই: প্রথমটি দ্বিতীয়টির চেয়ে বড়।</translation>
    </message>
    <message>
        <source>This line is outside the condition above, which guards only one statement. Use { } to guard several.</source>
        <translation>এই লাইনটি ওপরের শর্তের বাইরে, কারণ শর্তটি শুধু একটি নির্দেশে খাটে। কয়েকটি নির্দেশের জন্য { } ব্যবহার করো।</translation>
    </message>
</context>
<context>
    <name>AnswerPalette</name>
    <message>
        <source>if</source>
        <extracomment>These words go into the answer, so each must be in the language's word table.</extracomment>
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
    <name>ChallengeCard</name>
    <message>
        <source>Challenges</source>
        <translation>চ্যালেঞ্জ</translation>
    </message>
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
    <name>CheckButton</name>
    <message>
        <source>Checking: %1%. Cancel</source>
        <translation>যাচাই চলছে: %1%। বাতিল করো</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>যাচাই করো</translation>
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
        <translation>আগেরটা ফেরাও</translation>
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
</context>
<context>
    <name>glassbox::write::Draft</name>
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
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="bn" sourcelanguage="en">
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
        <translation>মিলিয়ে দেখো</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>দেখিয়ে দাও</translation>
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
    <name>InsideHelp</name>
    <message>
        <source>Look inside</source>
        <translation>ভেতরে দেখো</translation>
    </message>
    <message>
        <source>Watch the game's real rules run. The yellow line has just run. Click a line to make the run stop there. Go back and do something else to get a new future. Turn on Predict to say what each line will do before you see it.</source>
        <translation>খেলার আসল নিয়মগুলো চলতে দেখো। হলুদ লাইনটি এইমাত্র চলেছে। কোনো লাইনে ক্লিক করলে প্রোগ্রাম সেখানে থামবে। পেছনে গিয়ে অন্য কিছু করলে নতুন ভবিষ্যৎ শুরু হয়। কোন লাইন কী করবে তা দেখার আগেই বলতে চাইলে “আগে বলো” চালু করো।</translation>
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
        <source>Notation</source>
        <translation>লেখার রীতি</translation>
    </message>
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
    <name>Pseudocode</name>
    <message>
        <source>IF %1 THEN</source>
        <extracomment>The keywords of pseudocode, as this language's schools write them.</extracomment>
        <translation>যদি %1 তাহলে</translation>
    </message>
    <message>
        <source>ELSE IF %1 THEN</source>
        <translation>নইলে যদি %1 তাহলে</translation>
    </message>
    <message>
        <source>ELSE</source>
        <translation>নইলে</translation>
    </message>
    <message>
        <source>END IF</source>
        <translation>যদি শেষ</translation>
    </message>
    <message>
        <source>WHILE %1 DO</source>
        <extracomment>Opens a loop that tests first.</extracomment>
        <translation>যতক্ষণ %1 ততক্ষণ</translation>
    </message>
    <message>
        <source>END WHILE</source>
        <translation>লুপ শেষ</translation>
    </message>
    <message>
        <source>DO</source>
        <extracomment>Opens a loop that tests last.</extracomment>
        <translation>করো</translation>
    </message>
    <message>
        <source>WHILE %1</source>
        <extracomment>Closes a loop that tests last.</extracomment>
        <translation>যতক্ষণ %1</translation>
    </message>
    <message>
        <source>FOR EACH %1 DO</source>
        <translation>প্রতিটি %1 নিয়ে করো</translation>
    </message>
    <message>
        <source>END FOR</source>
        <translation>লুপ শেষ</translation>
    </message>
    <message>
        <source>BREAK</source>
        <translation>লুপ থেকে বেরোও</translation>
    </message>
    <message>
        <source>STOP</source>
        <translation>থামো</translation>
    </message>
    <message>
        <source>READ(%1)</source>
        <translation>পড়ো(%1)</translation>
    </message>
    <message>
        <source>PRINT(%1)</source>
        <translation>দেখাও(%1)</translation>
    </message>
    <message>
        <source>DECLARE %1 AS INTEGER</source>
        <translation>ধরো %1 পূর্ণসংখ্যা</translation>
    </message>
    <message>
        <source>PROCEDURE %1</source>
        <translation>পদ্ধতি %1</translation>
    </message>
    <message>
        <source>END PROCEDURE</source>
        <translation>পদ্ধতি শেষ</translation>
    </message>
    <message>
        <source>FUNCTION %1</source>
        <translation>ফাংশন %1</translation>
    </message>
    <message>
        <source>END FUNCTION</source>
        <translation>ফাংশন শেষ</translation>
    </message>
    <message>
        <source>RETURN %1</source>
        <translation>ফেরত দাও %1</translation>
    </message>
    <message>
        <source>AND</source>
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
    <message>
        <source>TRUE</source>
        <translation>সত্য</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>মিথ্যা</translation>
    </message>
    <message>
        <source>RANDOM</source>
        <translation>এলোমেলো</translation>
    </message>
    <message>
        <source>DIV</source>
        <extracomment>Division that rounds down.</extracomment>
        <translation>ভাগফল</translation>
    </message>
    <message>
        <source>←</source>
        <extracomment>Assignment.</extracomment>
        <translation>←</translation>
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
        <source>Predict</source>
        <translation>আগে বলো</translation>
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
    <message>
        <source>Could not save %1 (%2). Try another folder.</source>
        <extracomment>%1 is a file, and %2 the system's reason.</extracomment>
        <translation>%1 সংরক্ষণ করা যায়নি (%2)। অন্য ফোল্ডারে চেষ্টা করো।</translation>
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
        <extracomment>%1 is an event, such as "Update 80".</extracomment>
        <translation>%1 · লাইন %2</translation>
    </message>
    <message>
        <source>History starts at: %1</source>
        <extracomment>%1 is an event, such as "Update 80". Older events are no longer kept.</extracomment>
        <translation>ইতিহাসের শুরু: %1</translation>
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
    <name>glassbox::inside::TraceModel</name>
    <message>
        <source>Line</source>
        <translation>লাইন</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>A narrow column: whether the line's condition was true or false.</extracomment>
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
        <translation>ইতিহাসের শুরু এখানে</translation>
    </message>
</context>
</TS>

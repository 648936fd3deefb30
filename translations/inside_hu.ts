<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>AnswerBar</name>
    <message>
        <source>One less</source>
        <translation>Eggyel kevesebb</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Eggyel több</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Ellenőrzés</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mutasd</translation>
    </message>
</context>
<context>
    <name>CodeCommand</name>
    <message>
        <source>The notation to print.</source>
        <translation>A kiírás jelölésmódja.</translation>
    </message>
    <message>
        <source>The algorithm to print. The default is %1.</source>
        <translation>A kiírandó algoritmus. Alapértelmezés: %1.</translation>
    </message>
    <message>
        <source>Print the rules as a whole program.</source>
        <translation>Kiírja a szabályokat teljes programként.</translation>
    </message>
</context>
<context>
    <name>InsideHelp</name>
    <message>
        <source>Look inside</source>
        <translation>Nézz bele</translation>
    </message>
    <message>
        <source>Watch the game's real rules run. The yellow line has just run. Click a line to make the run stop there. Go back and do something else to get a new future. Turn on Predict to say what each line will do before you see it.</source>
        <translation>Nézd meg, hogyan futnak a játék valódi szabályai. A sárga sor futott le legutóbb. Kattints egy sorra, és a program ott megáll. Ha visszalépsz, és mást csinálsz, új jövő kezdődik. Kapcsold be a Jóslást, és mondd meg előre, mit tesznek a sorok.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Szóköz</translation>
    </message>
    <message>
        <source>Run or pause</source>
        <translation>Futtatás vagy szünet</translation>
    </message>
    <message>
        <source>One line forward</source>
        <translation>Egy sorral előre</translation>
    </message>
    <message>
        <source>One line back</source>
        <translation>Egy sorral vissza</translation>
    </message>
    <message>
        <source>One event forward</source>
        <translation>Egy eseménnyel előre</translation>
    </message>
    <message>
        <source>One event back</source>
        <translation>Egy eseménnyel vissza</translation>
    </message>
    <message>
        <source>Faster or slower</source>
        <translation>Gyorsabban vagy lassabban</translation>
    </message>
    <message>
        <source>Set or clear a stop on the yellow line</source>
        <translation>Töréspont be- vagy kikapcsolása a sárga soron</translation>
    </message>
</context>
<context>
    <name>ListingLine</name>
    <message>
        <source>Line %1: %2</source>
        <translation>%1. sor: %2</translation>
    </message>
    <message>
        <source>%1 (breakpoint)</source>
        <translation>%1 (töréspont)</translation>
    </message>
</context>
<context>
    <name>ListingPanel</name>
    <message>
        <source>Notation</source>
        <translation>Jelölésmód</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pszeudokód</translation>
    </message>
    <message>
        <source>Copy the listing</source>
        <translation>A kód másolása</translation>
    </message>
    <message>
        <source>Save as a whole program</source>
        <translation>Mentés teljes programként</translation>
    </message>
</context>
<context>
    <name>ListingView</name>
    <message>
        <source>Listing</source>
        <translation>Kód</translation>
    </message>
    <message>
        <source>Up and Down pick a line. Space sets or clears its breakpoint.</source>
        <translation>A fel és le nyíl sort választ. A szóköz töréspontot tesz rá, vagy leveszi róla.</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>Your turn to predict</source>
        <translation>Most te jósolsz</translation>
    </message>
    <message>
        <source>%1 (breakpoint)</source>
        <translation>%1 (töréspont)</translation>
    </message>
    <message>
        <source>Click a line to make it stop there.</source>
        <translation>Kattints egy sorra, és a program ott megáll.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Következő kérdés</translation>
    </message>
</context>
<context>
    <name>Pseudocode</name>
    <message>
        <source>IF %1 THEN</source>
        <extracomment>The keywords of pseudocode, as this language's schools write them.</extracomment>
        <translation>Ha %1 akkor</translation>
    </message>
    <message>
        <source>ELSE IF %1 THEN</source>
        <translation>különben ha %1 akkor</translation>
    </message>
    <message>
        <source>ELSE</source>
        <translation>különben</translation>
    </message>
    <message>
        <source>END IF</source>
        <translation>Elágazás vége</translation>
    </message>
    <message>
        <source>WHILE %1 DO</source>
        <extracomment>Opens a loop that tests first.</extracomment>
        <translation>Ciklus amíg %1</translation>
    </message>
    <message>
        <source>END WHILE</source>
        <translation>Ciklus vége</translation>
    </message>
    <message>
        <source>DO</source>
        <extracomment>Opens a loop that tests last.</extracomment>
        <translation>Ciklus</translation>
    </message>
    <message>
        <source>WHILE %1</source>
        <extracomment>Closes a loop that tests last.</extracomment>
        <translation>amíg %1</translation>
    </message>
    <message>
        <source>FOR EACH %1 DO</source>
        <translation>Ciklus minden %1 esetén</translation>
    </message>
    <message>
        <source>END FOR</source>
        <translation>Ciklus vége</translation>
    </message>
    <message>
        <source>BREAK</source>
        <translation>Kilépés a ciklusból</translation>
    </message>
    <message>
        <source>STOP</source>
        <translation>Állj</translation>
    </message>
    <message>
        <source>READ(%1)</source>
        <translation>Be: %1</translation>
    </message>
    <message>
        <source>PRINT(%1)</source>
        <translation>Ki: %1</translation>
    </message>
    <message>
        <source>DECLARE %1 AS INTEGER</source>
        <translation>Változó %1: egész</translation>
    </message>
    <message>
        <source>PROCEDURE %1</source>
        <translation>Eljárás %1</translation>
    </message>
    <message>
        <source>END PROCEDURE</source>
        <translation>Eljárás vége</translation>
    </message>
    <message>
        <source>FUNCTION %1</source>
        <translation>Függvény %1</translation>
    </message>
    <message>
        <source>END FUNCTION</source>
        <translation>Függvény vége</translation>
    </message>
    <message>
        <source>RETURN %1</source>
        <translation>Vissza: %1</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>és</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>vagy</translation>
    </message>
    <message>
        <source>NOT</source>
        <translation>nem</translation>
    </message>
    <message>
        <source>TRUE</source>
        <translation>igaz</translation>
    </message>
    <message>
        <source>FALSE</source>
        <translation>hamis</translation>
    </message>
    <message>
        <source>RANDOM</source>
        <translation>Véletlen</translation>
    </message>
    <message>
        <source>DIV</source>
        <extracomment>Division that rounds down.</extracomment>
        <translation>div</translation>
    </message>
    <message>
        <source>←</source>
        <extracomment>Assignment.</extracomment>
        <translation>:=</translation>
    </message>
    <message>
        <source>true</source>
        <extracomment>What a condition gave.</extracomment>
        <translation>igaz</translation>
    </message>
    <message>
        <source>false</source>
        <translation>hamis</translation>
    </message>
</context>
<context>
    <name>TabCard</name>
    <message>
        <source>Trace table</source>
        <translation>Nyomkövetés</translation>
    </message>
    <message>
        <source>Ways to see it</source>
        <translation>Nézetek</translation>
    </message>
    <message>
        <source>Save the table for a spreadsheet</source>
        <translation>A táblázat mentése táblázatkezelőhöz</translation>
    </message>
    <message>
        <source>Show the scene again</source>
        <translation>A jelenet visszahozása</translation>
    </message>
    <message>
        <source>Make this larger</source>
        <translation>Nagyobb méret</translation>
    </message>
</context>
<context>
    <name>TraceCsv</name>
    <message>
        <source>Step</source>
        <translation>Lépés</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Esemény</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Sor</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kód</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Feltétel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Eredmény</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Kimenet</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Kezdet</translation>
    </message>
</context>
<context>
    <name>TraceTable</name>
    <message>
        <source>Trace table</source>
        <translation>Nyomkövetés</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>One event back</source>
        <translation>Egy eseménnyel vissza</translation>
    </message>
    <message>
        <source>One line back</source>
        <translation>Egy sorral vissza</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Szünet</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Futtatás</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The space bar.</extracomment>
        <translation>Szóköz</translation>
    </message>
    <message>
        <source>One line forward</source>
        <translation>Egy sorral előre</translation>
    </message>
    <message>
        <source>One event forward</source>
        <translation>Egy eseménnyel előre</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Idővonal</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Sebesség</translation>
    </message>
    <message>
        <source>Speed: %1×</source>
        <translation>Sebesség: %1×</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Jóslás</translation>
    </message>
</context>
<context>
    <name>VariableShelf</name>
    <message>
        <source>%1: no value yet</source>
        <translation>%1: még nincs értéke</translation>
    </message>
    <message>
        <source>%1: %2, was %3</source>
        <translation>%1: %2, előtte %3</translation>
    </message>
</context>
<context>
    <name>glassbox::inside::Exporter</name>
    <message>
        <source>The listing is copied.</source>
        <translation>A kód a vágólapra került.</translation>
    </message>
    <message>
        <source>Save as a whole program</source>
        <translation>Mentés teljes programként</translation>
    </message>
    <message>
        <source>Save the table for a spreadsheet</source>
        <translation>A táblázat mentése táblázatkezelőhöz</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Elmentve: %1</translation>
    </message>
    <message>
        <source>Could not save %1 (%2). Try another folder.</source>
        <extracomment>%1 is a file, and %2 the system's reason.</extracomment>
        <translation>Nem sikerült menteni: %1 (%2). Próbálj másik mappát.</translation>
    </message>
</context>
<context>
    <name>glassbox::inside::Narrator</name>
    <message>
        <source>Start</source>
        <translation>Kezdet</translation>
    </message>
    <message>
        <source>%1 · line %2</source>
        <extracomment>%1 is an event, such as "Update 80".</extracomment>
        <translation>%1 · %2. sor</translation>
    </message>
    <message>
        <source>History starts at: %1</source>
        <extracomment>%1 is an event, such as "Update 80". Older events are no longer kept.</extracomment>
        <translation>Az előzmények kezdete: %1</translation>
    </message>
    <message>
        <source>Line %1 runs next. What will %2 be after it?</source>
        <extracomment>%2 is the name of a variable.</extracomment>
        <translation>Következik: %1. sor. Mi lesz utána %2 értéke?</translation>
    </message>
    <message>
        <source>Line %1 runs next. Will it give true or false?</source>
        <translation>Következik: %1. sor. Igaz vagy hamis lesz?</translation>
    </message>
    <message>
        <source>Line %1 runs next. True or false: %2</source>
        <translation>Következik: %1. sor. Igaz vagy hamis: %2</translation>
    </message>
    <message>
        <source>Right! The answer is %1.</source>
        <translation>Eltaláltad! A válasz: %1.</translation>
    </message>
    <message>
        <source>Not quite. You said %1, and the answer is %2.</source>
        <translation>Nem egészen. Te ezt mondtad: %1, a válasz pedig: %2.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>A válasz: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>Helyes: %1 / %2</translation>
    </message>
    <message>
        <source>Stopped at a breakpoint.</source>
        <translation>Megállt egy töréspontnál.</translation>
    </message>
</context>
<context>
    <name>glassbox::inside::TraceModel</name>
    <message>
        <source>Line</source>
        <translation>Sor</translation>
    </message>
    <message>
        <source>Test</source>
        <extracomment>A narrow column: whether the line's condition was true or false.</extracomment>
        <translation>Feltétel</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Kimenet</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Kezdet</translation>
    </message>
    <message>
        <source>History starts here</source>
        <translation>Itt kezdődnek az előzmények</translation>
    </message>
</context>
</TS>

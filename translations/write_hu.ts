<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>AnswerArgument</name>
    <message>
        <source>Read the answer from this file; - is standard input.</source>
        <translation>A válasz beolvasása ebből a fájlból; a - a szabványos bemenet.</translation>
    </message>
    <message>
        <source>Print the verdict as JSON.</source>
        <translation>Az eredmény kiírása JSON formátumban.</translation>
    </message>
    <message>
        <source>Read the answer in this notation.</source>
        <translation>A válasz olvasása ebben a jelölésmódban.</translation>
    </message>
    <message>
        <source>The text of the answer, in quotes.</source>
        <translation>A válasz szövege, idézőjelek között.</translation>
    </message>
    <message>
        <source>Give either ANSWER or --file, not both.</source>
        <translation>Az ANSWER és a --file közül csak az egyiket add meg.</translation>
    </message>
    <message>
        <source>The answer is missing. Give ANSWER or --file PATH.</source>
        <translation>Hiányzik a válasz. Add meg így: ANSWER vagy --file PATH.</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Nincs ilyen fájl: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation>Ez mappa, nem fájl: „%1”.</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>Ez nem olvasható: „%1”. %2</translation>
    </message>
</context>
<context>
    <name>AnswerEditor</name>
    <message>
        <source>Your answer</source>
        <translation>A válaszod</translation>
    </message>
    <message>
        <source>Type here, or use the keys below.</source>
        <translation>Írj ide, vagy használd a lenti gombokat.</translation>
    </message>
</context>
<context>
    <name>AnswerError</name>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Erre gondoltál: „%1”?</translation>
    </message>
    <message>
        <source>true</source>
        <translation>igaz</translation>
    </message>
    <message>
        <source>false</source>
        <translation>hamis</translation>
    </message>
    <message>
        <source>It happens in this case: %1.</source>
        <extracomment>%1 is a list such as "low = 1, high = 100".</extracomment>
        <translation>Ebben az esetben fordul elő: %1.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>%1. sor, %2. oszlop: %3</translation>
    </message>
    <message>
        <source>The answer is empty.</source>
        <translation>A válasz üres.</translation>
    </message>
    <message>
        <source>The answer is too long: the limit is %1 KiB.</source>
        <translation>A válasz túl hosszú: legfeljebb %1 KiB lehet.</translation>
    </message>
    <message>
        <source>The nesting is too deep: the limit is %1 levels.</source>
        <translation>Túl mély az egymásba ágyazás: legfeljebb %1 szint lehet.</translation>
    </message>
    <message>
        <source>This is not plain text in UTF-8. Save it as UTF-8 and try again.</source>
        <translation>Ez nem UTF-8 kódolású egyszerű szöveg. Mentsd UTF-8 kódolással, és próbáld újra.</translation>
    </message>
    <message>
        <source>This game has no algebra notation. Choose code or Lisp.</source>
        <translation>Ebben a játékban nincs algebrai jelölés. Válaszd a kódot vagy a Lispet.</translation>
    </message>
    <message>
        <source>Fill in the blank.</source>
        <translation>Töltsd ki az üres helyet.</translation>
    </message>
    <message>
        <source>“%1” does not fit here.</source>
        <translation>Ez nem illik ide: „%1”.</translation>
    </message>
    <message>
        <source>This mark means “not” only in algebra, which has single letters and no words.</source>
        <translation>Ez a jel csak az algebrában jelent tagadást, ahol szavak helyett betűk állnak.</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>Valami hiányzik ez után: „%1”.</translation>
    </message>
    <message>
        <source>“%2” is missing near “%1”.</source>
        <translation>Itt: „%1” hiányzik ez: „%2”.</translation>
    </message>
    <message>
        <source>“%1” is opened here but never closed.</source>
        <translation>Ez itt kinyílik, de nincs lezárva: „%1”.</translation>
    </message>
    <message>
        <source>The indent of this line does not match its block.</source>
        <translation>Ennek a sornak a behúzása nem illik a blokkjához.</translation>
    </message>
    <message>
        <source>“%1” is unsupported in this small language.</source>
        <translation>Ez a kis nyelv ezt nem támogatja: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is unsupported: use whole numbers only.</source>
        <translation>Ez nem támogatott: „%1”. Csak egész számokat használj.</translation>
    </message>
    <message>
        <source>This has two readings: “%1” or “%2”. Write it so that it has only one.</source>
        <translation>Ez kétféleképpen olvasható: „%1” vagy „%2”. Írd úgy, hogy csak egy jelentése legyen.</translation>
    </message>
    <message>
        <source>A second function is unsupported. Give one function, with nothing before it.</source>
        <translation>Második függvény nem támogatott. Egyetlen függvényt adj meg, és ne álljon előtte semmi.</translation>
    </message>
    <message>
        <source>“%1” is an unknown name.</source>
        <translation>Ismeretlen név: „%1”.</translation>
    </message>
    <message>
        <source>“%1” belongs to the game, so an answer cannot set it.</source>
        <translation>Ez a játékhoz tartozik, ezért a válasz nem adhat neki értéket: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is declared twice. Choose another name.</source>
        <translation>Ez a név kétszer van bevezetve: „%1”. Válassz másikat.</translation>
    </message>
    <message>
        <source>The header needs exactly these parameters: %1.</source>
        <translation>A fejlécbe pontosan ezek a paraméterek kellenek: %1.</translation>
    </message>
    <message>
        <source>“%1” is in the wrong place. Parameters bind by position, in this order: %2.</source>
        <translation>Ez rossz helyen áll: „%1”. A paraméterek a helyük szerint kapnak értéket, ebben a sorrendben: %2.</translation>
    </message>
    <message>
        <source>“%1” has the wrong number of values. It takes %2.</source>
        <translation>Itt nem jó az értékek száma: „%1”. Ennyi kell: %2.</translation>
    </message>
    <message>
        <source>“%1” is the rule being asked, so the answer cannot call it.</source>
        <translation>Éppen ezt a szabályt kell megírnod, ezért a válasz nem hívhatja meg: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is not allowed here: with chance in the answer, nothing could be proved.</source>
        <translation>Ez itt nem használható: „%1”. Ha a válasz a véletlenen múlik, semmit sem lehet bizonyítani.</translation>
    </message>
    <message>
        <source>“%1” is a number, but true or false is needed here.</source>
        <translation>Ez egy szám: „%1”, de ide igaz vagy hamis érték kell.</translation>
    </message>
    <message>
        <source>“%1” is true or false, but a number is needed here.</source>
        <translation>Ez igaz vagy hamis: „%1”, de ide szám kell.</translation>
    </message>
    <message>
        <source>“%1” gives no value, but one is needed here.</source>
        <translation>Ez nem ad értéket: „%1”, pedig ide érték kell.</translation>
    </message>
    <message>
        <source>“%1” is a value, but an action is needed here.</source>
        <translation>Ez egy érték: „%1”, de ide cselekvés kell.</translation>
    </message>
    <message>
        <source>The answer gives no result.</source>
        <translation>A válasz nem ad eredményt.</translation>
    </message>
    <message>
        <source>“%1” is used before it has a value.</source>
        <translation>Ennek még nincs értéke, amikor használod: „%1”.</translation>
    </message>
    <message>
        <source>Division by zero in “%1”.</source>
        <translation>Nullával való osztás itt: „%1”.</translation>
    </message>
    <message>
        <source>Overflow: “%1” is too large a number.</source>
        <translation>Túlcsordulás, ez a szám túl nagy: „%1”.</translation>
    </message>
    <message>
        <source>“%1” has no number to pick: the first is above the second.</source>
        <translation>Itt nincs miből választani: „%1”. Az első szám nagyobb a másodiknál.</translation>
    </message>
    <message>
        <source>This line is outside the condition above, which guards only one statement. Use { } to guard several.</source>
        <translation>Ez a sor kívül esik a fenti feltételen, amely csak egy utasításra vonatkozik. Több utasításhoz használd ezt: { }.</translation>
    </message>
</context>
<context>
    <name>AnswerPalette</name>
    <message>
        <source>if</source>
        <extracomment>These words go into the answer, so each must be in the language's word table.</extracomment>
        <translation>ha</translation>
    </message>
    <message>
        <source>then</source>
        <translation>akkor</translation>
    </message>
    <message>
        <source>else</source>
        <translation>különben</translation>
    </message>
    <message>
        <source>and</source>
        <translation>és</translation>
    </message>
    <message>
        <source>or</source>
        <translation>vagy</translation>
    </message>
    <message>
        <source>not</source>
        <translation>nem</translation>
    </message>
    <message>
        <source>true</source>
        <translation>igaz</translation>
    </message>
    <message>
        <source>false</source>
        <translation>hamis</translation>
    </message>
    <message>
        <source>Sign for not</source>
        <translation>A „nem” jele</translation>
    </message>
    <message>
        <source>Sign for and</source>
        <translation>Az „és” jele</translation>
    </message>
    <message>
        <source>Sign for or</source>
        <translation>A „vagy” jele</translation>
    </message>
    <message>
        <source>Sign for exclusive or</source>
        <translation>A „kizáró vagy” jele</translation>
    </message>
</context>
<context>
    <name>ChallengeCard</name>
    <message>
        <source>Challenges</source>
        <translation>Feladatok</translation>
    </message>
    <message>
        <source>Another hint</source>
        <translation>Még segítség</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Segítség</translation>
    </message>
</context>
<context>
    <name>ChallengeStone</name>
    <message>
        <source>Challenge %1, solved: %2</source>
        <translation>%1. feladat, megoldva: %2</translation>
    </message>
    <message>
        <source>Challenge %1: %2</source>
        <translation>%1. feladat: %2</translation>
    </message>
</context>
<context>
    <name>CheckButton</name>
    <message>
        <source>Checking: %1%. Cancel</source>
        <translation>Ellenőrzés: %1%. Megszakítás</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Ellenőrzés</translation>
    </message>
</context>
<context>
    <name>EditorCard</name>
    <message>
        <source>Notation</source>
        <translation>Jelölésmód</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Új sor</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Újra</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Elölről</translation>
    </message>
    <message>
        <source>Names and operators</source>
        <translation>Nevek és műveletek</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>Számjegyek</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Read as algebra:</source>
        <translation>Algebraként olvasva:</translation>
    </message>
    <message>
        <source>Read as Lisp:</source>
        <translation>Lispként olvasva:</translation>
    </message>
    <message>
        <source>Read as code:</source>
        <translation>Kódként olvasva:</translation>
    </message>
</context>
<context>
    <name>VerdictCard</name>
    <message>
        <source>Solved!</source>
        <translation>Megoldva!</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Még nem jó</translation>
    </message>
    <message>
        <source>Before your change</source>
        <translation>A módosításod előtt</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Opens the next challenge.</extracomment>
        <translation>Következő</translation>
    </message>
    <message>
        <source>You have solved every challenge of this game.</source>
        <translation>A játék minden feladatát megoldottad.</translation>
    </message>
</context>
<context>
    <name>WriteHelp</name>
    <message>
        <source>Write your own</source>
        <translation>Írd meg te</translation>
    </message>
    <message>
        <source>Pick a challenge and write your answer, with the keyboard or the keys under the editor. The box below it shows how your answer is read. Check (Ctrl+Enter) tries it on every case, and Esc cancels a long check. Hints come one at a time, and your drafts are saved.</source>
        <translation>Válassz egy feladatot, és írd meg a válaszod a billentyűzettel vagy a szerkesztő alatti gombokkal. Az alatta lévő doboz mutatja, hogyan olvassa a program. Az Ellenőrzés (Ctrl+Enter) minden esetre kipróbálja, az Esc megszakítja a hosszú ellenőrzést. A segítségek egyenként jönnek, a piszkozataid pedig megmaradnak.</translation>
    </message>
</context>
<context>
    <name>glassbox::write::Draft</name>
    <message>
        <source>Auto</source>
        <extracomment>The program chooses the notation by looking at the text.</extracomment>
        <translation>Automata</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kód</translation>
    </message>
    <message>
        <source>Algebra</source>
        <translation>Algebra</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="hu" sourcelanguage="en">
<context>
    <name>Actors</name>
    <message>
        <source>Lumi the octopus, who keeps the secret</source>
        <translation>Lumi, a polip, aki a titkos számot őrzi</translation>
    </message>
    <message>
        <source>Secret: %1</source>
        <translation>Titkos szám: %1</translation>
    </message>
    <message>
        <source>Too low!</source>
        <translation>Túl kicsi!</translation>
    </message>
    <message>
        <source>Too high!</source>
        <translation>Túl nagy!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Nyertél!</translation>
    </message>
    <message>
        <source>Here it is!</source>
        <translation>Itt van!</translation>
    </message>
    <message>
        <source>That cannot be!</source>
        <translation>Ez nem lehet!</translation>
    </message>
</context>
<context>
    <name>AllRulesJudge</name>
    <message>
        <source>In this case (%1) your function for “%2” should give false, but it gives true.</source>
        <translation>Ebben az esetben (%1) a függvényednek („%2”) hamisat kellene adnia, de igazat ad.</translation>
    </message>
    <message>
        <source>In this case (%1) your function for “%2” should give true, but it gives false.</source>
        <translation>Ebben az esetben (%1) a függvényednek („%2”) igazat kellene adnia, de hamisat ad.</translation>
    </message>
</context>
<context>
    <name>AnnalynAlgorithm</name>
    <message>
        <source>%1: the rule is given the facts of the camp.</source>
        <extracomment>%1 is the name of an action.</extracomment>
        <translation>%1: a szabály megkapja a tábor tényeit.</translation>
    </message>
    <message>
        <source>So this part is true.</source>
        <translation>Ez a rész tehát igaz.</translation>
    </message>
    <message>
        <source>So this part is false.</source>
        <translation>Ez a rész tehát hamis.</translation>
    </message>
    <message>
        <source>That makes the whole rule true, so the rest is skipped.</source>
        <translation>Ezzel az egész szabály igaz, így a többi kimarad.</translation>
    </message>
    <message>
        <source>That makes the whole rule true.</source>
        <translation>Ezzel az egész szabály igaz.</translation>
    </message>
    <message>
        <source>That makes the whole rule false, so the rest is skipped.</source>
        <translation>Ezzel az egész szabály hamis, így a többi kimarad.</translation>
    </message>
    <message>
        <source>That makes the whole rule false.</source>
        <translation>Ezzel az egész szabály hamis.</translation>
    </message>
    <message>
        <source>That makes this bracket false, so the rest of it is skipped.</source>
        <translation>Ezzel ez a zárójel hamis, így a többi része kimarad.</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <extracomment>The name of an action, and a row of its truth table.</extracomment>
        <translation>%1, %2. eset</translation>
    </message>
    <message>
        <source>Switch a fact or pick a row. Run goes down the truth table.</source>
        <translation>Válts át egy tényt, vagy válassz egy sort. A futtatás végigmegy az igazságtáblán.</translation>
    </message>
    <message>
        <source>The knight is awake.</source>
        <translation>A lovag ébren van.</translation>
    </message>
    <message>
        <source>The knight is asleep.</source>
        <translation>A lovag alszik.</translation>
    </message>
    <message>
        <source>The archer is awake.</source>
        <translation>Az íjász ébren van.</translation>
    </message>
    <message>
        <source>The archer is asleep.</source>
        <translation>Az íjász alszik.</translation>
    </message>
    <message>
        <source>The prisoner is awake.</source>
        <translation>A fogoly ébren van.</translation>
    </message>
    <message>
        <source>The prisoner is asleep.</source>
        <translation>A fogoly alszik.</translation>
    </message>
    <message>
        <source>The dog is here.</source>
        <translation>A kutya itt van.</translation>
    </message>
    <message>
        <source>The dog is away.</source>
        <translation>A kutya távol van.</translation>
    </message>
    <message>
        <source>True means awake; for the dog, it means here.</source>
        <translation>Az igaz azt jelenti: ébren van; a kutyánál azt: itt van.</translation>
    </message>
</context>
<context>
    <name>AnnalynCommands</name>
    <message>
        <source>Print JSON, which is never translated.</source>
        <translation>JSON kiírása, amely sosincs lefordítva.</translation>
    </message>
    <message>
        <source>Print the four rules on all 16 rows of the facts, as CSV.</source>
        <translation>A négy szabály kiírása a tények mind a 16 sorára, CSV-ként.</translation>
    </message>
    <message>
        <source>Print the night of a seed, and a best plan.</source>
        <translation>A játékkódhoz tartozó éjszaka és az egyik legjobb terv kiírása.</translation>
    </message>
    <message>
        <source>The seed of the night.</source>
        <translation>Az éjszaka játékkódja.</translation>
    </message>
    <message>
        <source>Compare your own answer with a rule, on all 16 rows.</source>
        <translation>A saját válaszod összevetése egy szabállyal, mind a 16 sorban.</translation>
    </message>
    <message>
        <source>A best plan (par %1):</source>
        <translation>Az egyik legjobb terv (szintidő: %1):</translation>
    </message>
</context>
<context>
    <name>AnnalynGame</name>
    <message>
        <source>Annalyn&apos;s Infiltration</source>
        <translation>Annalyn beszivárgása</translation>
    </message>
    <message>
        <source>And, or, not</source>
        <extracomment>What the game teaches: the three words of logic.</extracomment>
        <translation>És, vagy, nem</translation>
    </message>
    <message>
        <source>See who is awake, pick your moment and free your friend.</source>
        <translation>Nézd meg, ki van ébren, várd ki a pillanatot, és szabadítsd ki a barátodat.</translation>
    </message>
    <message>
        <source>The story and its four rules come from Exercism&apos;s exercise of that name (MIT licence).</source>
        <translation>A történet és a négy szabály az Exercism azonos nevű feladatából származik (MIT licenc).</translation>
    </message>
</context>
<context>
    <name>AnnalynTaskJudge</name>
    <message>
        <source>The operators can be %1, or %2 with one or both of %3 and %4.</source>
        <translation>A műveletek ezek lehetnek: %1, vagy %2 és mellette %3, %4 közül az egyik vagy mindkettő.</translation>
    </message>
</context>
<context>
    <name>AnnalynTrialRecording</name>
    <message>
        <source>%1, row %2</source>
        <extracomment>The name of an action, and a row of its truth table.</extracomment>
        <translation>%1, %2. eset</translation>
    </message>
    <message>
        <source>Switch a fact or pick a row. Run goes down the truth table.</source>
        <translation>Válts át egy tényt, vagy válassz egy sort. A futtatás végigmegy az igazságtáblán.</translation>
    </message>
</context>
<context>
    <name>AnswerActions</name>
    <message>
        <source>Run mine</source>
        <extracomment>Runs the learner&apos;s own answer in the game.</extracomment>
        <translation>Futtatás</translation>
    </message>
    <message>
        <source>Step mine</source>
        <extracomment>Goes through the learner&apos;s own answer, line by line.</extracomment>
        <translation>Léptetés</translation>
    </message>
</context>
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
</context>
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
    <name>AnswerPage</name>
    <message>
        <source>Previous pupil</source>
        <translation>Előző tanuló</translation>
    </message>
    <message>
        <source>Next pupil</source>
        <translation>Következő tanuló</translation>
    </message>
    <message>
        <source>The pupil&apos;s answer</source>
        <translation>A tanuló válasza</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Unknown option “%1”.</source>
        <translation>Ismeretlen kapcsoló: „%1”.</translation>
    </message>
    <message>
        <source>“%1” was not expected here. Text with spaces needs quotes around it.</source>
        <translation>Ez nem ide való: „%1”. A szóközt tartalmazó szöveget tedd idézőjelbe.</translation>
    </message>
    <message>
        <source>This is missing: %1.</source>
        <translation>Ez hiányzik: %1.</translation>
    </message>
    <message>
        <source>This option was given more than once.</source>
        <translation>Ez a kapcsoló többször szerepel.</translation>
    </message>
    <message>
        <source>“%1” is not one of these: %2.</source>
        <translation>Ez nem választható: „%1”. A lehetőségek: %2.</translation>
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
        <translation>Ez túl bonyolult ahhoz, hogy kapukkal lerajzoljuk, de a tábla mutatja.</translation>
    </message>
</context>
<context>
    <name>BenchInputs</name>
    <message>
        <source>Expression</source>
        <translation>Kifejezés</translation>
    </message>
    <message>
        <source>A second one, to compare</source>
        <translation>Egy másik, az összehasonlításhoz</translation>
    </message>
</context>
<context>
    <name>BenchPage</name>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Logic bench</source>
        <translation>Logikai labor</translation>
    </message>
</context>
<context>
    <name>BenchTable</name>
    <message>
        <source>Truth table</source>
        <translation>Igazságtábla</translation>
    </message>
    <message>
        <source>The up and down keys choose a row.</source>
        <translation>A fel és le nyíllal választhatsz sort.</translation>
    </message>
</context>
<context>
    <name>BestsCard</name>
    <message>
        <source>Personal bests</source>
        <translation>Egyéni csúcsok</translation>
    </message>
    <message>
        <source>1 to %1: best %2, mean %3</source>
        <extracomment>A row of records: the range, the fewest tries, and the mean number of tries.</extracomment>
        <translation>1–%1: legjobb %2, átlag %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wins</source>
        <translation>
            <numerusform>%Ln győzelem</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardCard</name>
    <message>
        <source>Notation</source>
        <translation>Jelölésmód</translation>
    </message>
    <message>
        <source>Pick your answer.</source>
        <translation>Válaszd ki a válaszod!</translation>
    </message>
    <message>
        <source>Drag the lines into the right order.</source>
        <translation>Húzd a sorokat a jó sorrendbe!</translation>
    </message>
    <message>
        <source>Pick the tile that fits the gap.</source>
        <translation>Válaszd ki, melyik kártya illik az üres helyre!</translation>
    </message>
    <message>
        <source>Click the line that is wrong.</source>
        <translation>Kattints a hibás sorra!</translation>
    </message>
    <message>
        <source>Now pick a better line.</source>
        <translation>Most válassz helyette jobb sort!</translation>
    </message>
    <message>
        <source>Pick the lines that you need, in order.</source>
        <translation>Válaszd ki sorban a szükséges sorokat!</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Elölről</translation>
    </message>
    <message>
        <source>Type it instead</source>
        <translation>Inkább begépelem</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Válaszok</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kártyák</translation>
    </message>
</context>
<context>
    <name>BoardLines</name>
    <message>
        <source>Listing</source>
        <translation>Kód</translation>
    </message>
    <message>
        <source>Your lines go here.</source>
        <translation>Ide kerülnek a soraid.</translation>
    </message>
</context>
<context>
    <name>BoardRow</name>
    <message>
        <source>Line %1: %2</source>
        <translation>%1. sor: %2</translation>
    </message>
    <message>
        <source>Up and Down move this line.</source>
        <translation>A Fel és a Le gomb mozgatja ezt a sort.</translation>
    </message>
    <message>
        <source>Move the line up</source>
        <translation>Sor feljebb</translation>
    </message>
    <message>
        <source>Move the line down</source>
        <translation>Sor lejjebb</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Sor törlése</translation>
    </message>
</context>
<context>
    <name>Button</name>
    <message>
        <source>Key: %1</source>
        <translation>Billentyű: %1</translation>
    </message>
</context>
<context>
    <name>CampPanel</name>
    <message>
        <source>What can Annalyn do?</source>
        <translation>Mit tehet Annalyn?</translation>
    </message>
    <message>
        <source>Click someone in the camp to switch them. Then try an action.</source>
        <translation>Kattints valakire a táborban, hogy átváltsd. Aztán próbálj ki egy akciót.</translation>
    </message>
    <message>
        <source>Go on the Quest</source>
        <translation>Irány a küldetés</translation>
    </message>
    <message>
        <source>Logic bench</source>
        <translation>Logikai labor</translation>
    </message>
</context>
<context>
    <name>CampScene</name>
    <message>
        <source>The camp at night</source>
        <translation>A tábor éjjel</translation>
    </message>
</context>
<context>
    <name>CampWording</name>
    <message>
        <source>Knight</source>
        <translation>Lovag</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Íjász</translation>
    </message>
    <message>
        <source>Prisoner</source>
        <translation>Fogoly</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Kutya</translation>
    </message>
    <message>
        <source>Fast attack</source>
        <translation>Gyors támadás</translation>
    </message>
    <message>
        <source>Spy</source>
        <extracomment>The action of watching the camp in secret.</extracomment>
        <translation>Kémkedés</translation>
    </message>
    <message>
        <source>Signal</source>
        <extracomment>The action of calling to the prisoner like a bird.</extracomment>
        <translation>Jelzés</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>The action of freeing the prisoner.</extracomment>
        <translation>Kiszabadítás</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Várakozás</translation>
    </message>
    <message>
        <source>here</source>
        <extracomment>Said of the dog, when it is with Annalyn.</extracomment>
        <translation>itt van</translation>
    </message>
    <message>
        <source>away</source>
        <translation>távol</translation>
    </message>
    <message>
        <source>awake</source>
        <translation>ébren</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>alszik</translation>
    </message>
    <message>
        <source>The knight must be asleep.</source>
        <translation>A lovagnak aludnia kell.</translation>
    </message>
    <message>
        <source>At least one of the three must be awake.</source>
        <translation>Hármuk közül legalább egy legyen ébren.</translation>
    </message>
    <message>
        <source>The prisoner must be awake and the archer asleep.</source>
        <translation>A fogoly legyen ébren, az íjász pedig aludjon.</translation>
    </message>
    <message>
        <source>With the dog, the archer must be asleep. Without it, the prisoner must be awake and both guards asleep.</source>
        <translation>Kutyával: az íjász aludjon. Kutya nélkül: a fogoly legyen ébren, és mindkét őr aludjon.</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>lehet</translation>
    </message>
    <message>
        <source>not possible</source>
        <translation>nem lehet</translation>
    </message>
    <message>
        <source>All three are asleep, so there is nothing to watch.</source>
        <translation>Mindhárman alszanak, így nincs mit megfigyelni.</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <extracomment>An action, &quot;possible&quot; or &quot;not possible&quot;, and one or more sentences that say why.</extracomment>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>The knight is asleep, with his armour off.</source>
        <translation>A lovag alszik, és nincs rajta a páncélja.</translation>
    </message>
    <message>
        <source>The knight is awake, so there is someone to watch.</source>
        <translation>A lovag ébren van, így van kit megfigyelni.</translation>
    </message>
    <message>
        <source>The archer is awake, so there is someone to watch.</source>
        <translation>Az íjász ébren van, így van kit megfigyelni.</translation>
    </message>
    <message>
        <source>The prisoner is awake, so there is someone to watch.</source>
        <translation>A fogoly ébren van, így van kit megfigyelni.</translation>
    </message>
    <message>
        <source>The prisoner is awake and the archer is asleep.</source>
        <translation>A fogoly ébren van, az íjász pedig alszik.</translation>
    </message>
    <message>
        <source>The archer is asleep, and the knight is afraid of the dog.</source>
        <translation>Az íjász alszik, a lovag pedig fél a kutyától.</translation>
    </message>
    <message>
        <source>The prisoner is awake and both guards are asleep.</source>
        <translation>A fogoly ébren van, és mindkét őr alszik.</translation>
    </message>
    <message>
        <source>The knight is awake, with no dog to scare him.</source>
        <translation>A lovag ébren van, és nincs kutya, amely elijesztené.</translation>
    </message>
    <message>
        <source>The knight is awake and in his armour.</source>
        <translation>A lovag ébren van, és páncélt visel.</translation>
    </message>
    <message>
        <source>The archer is awake and on guard.</source>
        <translation>Az íjász ébren van, és őrködik.</translation>
    </message>
    <message>
        <source>The archer is awake and knows bird calls.</source>
        <translation>Az íjász ébren van, és ismeri a madárjeleket.</translation>
    </message>
    <message>
        <source>The prisoner is asleep, and without the dog that is too risky.</source>
        <translation>A fogoly alszik, és ez kutya nélkül túl kockázatos.</translation>
    </message>
    <message>
        <source>The prisoner is asleep and would not hear.</source>
        <translation>A fogoly alszik, és nem hallaná meg.</translation>
    </message>
    <message>
        <source>AND</source>
        <extracomment>The operators of logic.</extracomment>
        <translation>ÉS</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>VAGY</translation>
    </message>
    <message>
        <source>NOT</source>
        <translation>NEM</translation>
    </message>
</context>
<context>
    <name>CaseWording</name>
    <message>
        <source>Checked: the values of %1 at the end.</source>
        <translation>Ezek értékét ellenőrizzük a végén: %1.</translation>
    </message>
    <message>
        <source>Checked: the numbers that your program prints, in order.</source>
        <translation>A programod által kiírt számokat ellenőrizzük, sorban.</translation>
    </message>
    <message>
        <source>Checked: the last number that your program prints.</source>
        <translation>A programod által utoljára kiírt számot ellenőrizzük.</translation>
    </message>
    <message>
        <source>Checked: when your program says %1. Any other words are up to you.</source>
        <translation>Azt ellenőrizzük, mikor írja ki a programod ezeket: %1. A többi szöveg rajtad áll.</translation>
    </message>
    <message>
        <source>Checked: the lines that your program prints. Capitals and spaces do not matter.</source>
        <translation>A programod által kiírt sorokat ellenőrizzük. A nagybetűk és a szóközök nem számítanak.</translation>
    </message>
    <message>
        <source>Right, in every case! Cases tried: %1.</source>
        <translation>Minden esetben helyes! Kipróbált esetek: %1.</translation>
    </message>
    <message>
        <source>No fault found!</source>
        <translation>Nem találtunk hibát!</translation>
    </message>
    <message>
        <source>The task&apos;s own solution fails in this case: %1. %2</source>
        <translation>A feladat saját megoldása hibára fut ebben az esetben: %1. %2</translation>
    </message>
    <message>
        <source>Tried: every game of up to %1 guesses, and %2 whole games at random.</source>
        <translation>Kipróbáltunk minden legfeljebb %1 tippes játékot, és még %2 véletlen teljes játékot.</translation>
    </message>
    <message>
        <source>Tried: every case of up to %1 inputs and draws, and %2 whole runs at random.</source>
        <translation>Kipróbáltunk minden esetet legfeljebb %1 bemenetig és húzásig, és még %2 véletlen teljes futást.</translation>
    </message>
    <message>
        <source>There are too many cases to try them all. Cases tried: %1.</source>
        <translation>Túl sok az eset ahhoz, hogy mindet kipróbáljuk. Kipróbált esetek: %1.</translation>
    </message>
    <message>
        <source>random numbers: %1</source>
        <translation>véletlen számok: %1</translation>
    </message>
    <message>
        <source>input: %1</source>
        <translation>bemenet: %1</translation>
    </message>
    <message>
        <source>the very start</source>
        <translation>rögtön az elején</translation>
    </message>
    <message>
        <source>In this case (%1) your program should end, but it asks for more input.</source>
        <translation>Ebben az esetben (%1) a programodnak véget kellene érnie, de újabb bemenetet kér.</translation>
    </message>
    <message>
        <source>In this case (%1) your program should ask for input, but it ends.</source>
        <translation>Ebben az esetben (%1) a programodnak bemenetet kellene kérnie, de véget ér.</translation>
    </message>
    <message>
        <source>In this case (%1) your program should pick at random from %2 numbers, but it picks from %3.</source>
        <translation>Ebben az esetben (%1) a programodnak %2 szám közül kellene húznia, de %3 közül húz.</translation>
    </message>
    <message>
        <source>In this case (%1) your program stops with an error. %2</source>
        <translation>Ebben az esetben (%1) a programod hibával leáll. %2</translation>
    </message>
    <message>
        <source>In this case (%1) your program does not end. %2</source>
        <translation>Ebben az esetben (%1) a programod nem ér véget. %2</translation>
    </message>
    <message>
        <source>In this case (%1) your program should end with %2, but it ends with %3.</source>
        <translation>Ebben az esetben (%1) a programod végén ennek kellene kijönnie: %2, de ez jön ki: %3.</translation>
    </message>
    <message>
        <source>In this case (%1) your program prints %2, but it should not.</source>
        <translation>Ebben az esetben (%1) a programod ezt írja ki: %2, pedig nem kellene.</translation>
    </message>
    <message>
        <source>In this case (%1) your program should print %2, but it prints %3.</source>
        <translation>Ebben az esetben (%1) a programodnak ezt kellene kiírnia: %2, de ezt írja ki: %3.</translation>
    </message>
    <message>
        <source>In this case (%1) your program should print %2, but it does not.</source>
        <translation>Ebben az esetben (%1) a programodnak ezt kellene kiírnia: %2, de nem írja ki.</translation>
    </message>
    <message>
        <source>Use these very words: %1.</source>
        <translation>Pontosan ezeket a szavakat használd: %1.</translation>
    </message>
    <message>
        <source>One comparison goes wrong just where its two sides are equal.</source>
        <translation>Az egyik összehasonlítás épp akkor téved, amikor a két oldala egyenlő.</translation>
    </message>
    <message>
        <source>Look at line %1. What should happen at exactly %2?</source>
        <translation>Nézd meg ezt a sort: %1. Mi történjen, ha az érték pontosan %2?</translation>
    </message>
    <message>
        <source>One comparison is true for the wrong values.</source>
        <translation>Az egyik összehasonlítás nem azokra az értékekre igaz, amelyekre kellene.</translation>
    </message>
    <message>
        <source>Look at line %1. For which values should it be true?</source>
        <translation>Nézd meg ezt a sort: %1. Mely értékekre kellene igaznak lennie?</translation>
    </message>
    <message>
        <source>Think about “and” and “or”: one needs both parts, and the other just one.</source>
        <translation>Gondolj az „és” meg a „vagy” szóra: az egyikhez mindkét rész kell, a másikhoz elég az egyik.</translation>
    </message>
    <message>
        <source>Look at line %1. Must both parts be true, or is one enough?</source>
        <translation>Nézd meg ezt a sort: %1. Mindkét résznek igaznak kell lennie, vagy elég az egyiknek?</translation>
    </message>
    <message>
        <source>One condition says the opposite of what it should.</source>
        <translation>Az egyik feltétel épp az ellenkezőjét mondja annak, amit kellene.</translation>
    </message>
    <message>
        <source>Look at line %1. When should it be true?</source>
        <translation>Nézd meg ezt a sort: %1. Mikor kellene igaznak lennie?</translation>
    </message>
    <message>
        <source>One value is just 1 too big or too small.</source>
        <translation>Az egyik érték épp eggyel nagyobb vagy kisebb a kelleténél.</translation>
    </message>
    <message>
        <source>Look at line %1. Work it out by hand, for the smallest case.</source>
        <translation>Nézd meg ezt a sort: %1. Számold ki kézzel a legkisebb esetre.</translation>
    </message>
    <message>
        <source>In one choice, the right things are done in the wrong cases.</source>
        <translation>Az egyik elágazásban a jó dolgok rossz esetben történnek.</translation>
    </message>
    <message>
        <source>Look at line %1. What should happen when it is true, and what when it is false?</source>
        <translation>Nézd meg ezt a sort: %1. Mi történjen, ha igaz, és mi, ha hamis?</translation>
    </message>
    <message>
        <source>Giving a value changes only the variable on the left.</source>
        <translation>Az értékadás csak a bal oldali változót változtatja meg.</translation>
    </message>
    <message>
        <source>Look at line %1. Which variable should change?</source>
        <translation>Nézd meg ezt a sort: %1. Melyik változónak kellene megváltoznia?</translation>
    </message>
    <message>
        <source>A line inside a loop runs in every round, and a line outside it only once.</source>
        <translation>A cikluson belüli sor minden körben lefut, a cikluson kívüli csak egyszer.</translation>
    </message>
    <message>
        <source>Look at line %1. Should it run once, or in every round?</source>
        <translation>Nézd meg ezt a sort: %1. Egyszer fusson le, vagy minden körben?</translation>
    </message>
    <message>
        <source>Each input comes on a line of its own.</source>
        <translation>Minden bemenet külön sorban érkezik.</translation>
    </message>
</context>
<context>
    <name>CasesCard</name>
    <message>
        <source>Ranges of the inputs</source>
        <translation>A bemenetek tartományai</translation>
    </message>
    <message>
        <source>One for each read. The last serves any further reads.</source>
        <translation>Beolvasásonként egy. A további beolvasásokra az utolsó érvényes.</translation>
    </message>
    <message>
        <source>Hints, starter and comparison</source>
        <translation>Segítség, kezdőkód és összevetés</translation>
    </message>
    <message>
        <source>Hints, one on each line</source>
        <translation>Segítségek, soronként egy</translation>
    </message>
    <message>
        <source>The code that pupils begin with.</source>
        <translation>A kód, amelyből a tanulók kiindulnak.</translation>
    </message>
    <message>
        <source>What is compared</source>
        <translation>Mit vessen össze</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatikus</translation>
    </message>
    <message>
        <source>Last number</source>
        <translation>Utolsó szám</translation>
    </message>
    <message>
        <source>All numbers</source>
        <translation>Minden szám</translation>
    </message>
    <message>
        <source>Whole text</source>
        <translation>Teljes szöveg</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Szófordulatok</translation>
    </message>
</context>
<context>
    <name>ChallengeCard</name>
    <message>
        <source>Another hint</source>
        <translation>Újabb segítség</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Segítség</translation>
    </message>
</context>
<context>
    <name>ChallengeRow</name>
    <message>
        <source>Challenges</source>
        <translation>Feladatok</translation>
    </message>
    <message>
        <source>The lesson before</source>
        <translation>Előző lecke</translation>
    </message>
    <message>
        <source>The lesson after</source>
        <translation>Következő lecke</translation>
    </message>
    <message>
        <source>%1 (harder)</source>
        <translation>%1 (nehezebb)</translation>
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
    <name>ChanceChart</name>
    <message>
        <source>The exact chance of winning</source>
        <translation>A nyerés pontos esélye</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>Felezés</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Véletlen</translation>
    </message>
    <message numerus="yes">
        <source>Within %Ln tries:</source>
        <translation>
            <numerusform>%Ln próbálkozáson belül:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangePanel</name>
    <message>
        <source>Change a number, or swap two rules. Then play the game that results.</source>
        <translation>Írj át egy számot, vagy cserélj fel két szabályt. Aztán játssz az új játékkal.</translation>
    </message>
    <message>
        <source>Your changed rules</source>
        <translation>Az átírt szabályaid</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Játssz vele</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Most nem</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Visszaállítás</translation>
    </message>
</context>
<context>
    <name>ChangedBar</name>
    <message>
        <source>These are your changed rules.</source>
        <translation>Ezek az átírt szabályaid.</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Játék elölről</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Visszaállítás</translation>
    </message>
</context>
<context>
    <name>ChartCommand</name>
    <message>
        <source>Draw a program as a flowchart, a struktogram or numbered steps.</source>
        <translation>Program lerajzolása folyamatábraként, struktogramként vagy számozott lépésekként.</translation>
    </message>
    <message>
        <source>What to draw. A flowchart, if you do not say.</source>
        <translation>Mit rajzoljon. Ha nem adod meg, folyamatábrát.</translation>
    </message>
    <message>
        <source>The picture to save. Its name ends in .svg, .pdf or .png.</source>
        <translation>A mentendő ábra. A neve .svg, .pdf vagy .png végű.</translation>
    </message>
    <message>
        <source>That file is the program itself. Choose another name.</source>
        <translation>Ez a fájl maga a program. Válassz másik nevet.</translation>
    </message>
</context>
<context>
    <name>ChartPane</name>
    <message>
        <source>Kind of chart</source>
        <translation>Az ábra fajtája</translation>
    </message>
    <message>
        <source>Flowchart</source>
        <translation>Folyamatábra</translation>
    </message>
    <message>
        <source>Struktogram</source>
        <translation>Struktogram</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Lépések</translation>
    </message>
    <message>
        <source>The chart appears here as soon as the program can be read.</source>
        <translation>Itt jelenik meg az ábra, amint a program olvasható.</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Kicsinyítés</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Nagyítás</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Ábra mentése</translation>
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
    <message>
        <source>Go on anyway</source>
        <translation>Mégis tovább</translation>
    </message>
    <message>
        <source>Save and go on</source>
        <translation>Mentés és tovább</translation>
    </message>
</context>
<context>
    <name>ClassColumns</name>
    <message>
        <source>The task “%1” cannot be marked. %2</source>
        <translation>Ez a feladat nem értékelhető: „%1”. %2</translation>
    </message>
    <message>
        <source>This Glassbox has no task “%1”, so its answers are not marked.</source>
        <translation>Ebben a Glassboxban nincs ilyen feladat: „%1”. A rá adott válaszok nincsenek értékelve.</translation>
    </message>
    <message>
        <source>The set “%1” has no task “%2” now, so its answers are not marked.</source>
        <translation>Ebben a feladatsorban („%1”) már nincs ilyen feladat: „%2”. A rá adott válaszok nincsenek értékelve.</translation>
    </message>
    <message>
        <source>Some answers to “%1” are not marked. Put its file in the folder, and mark again.</source>
        <translation>Ennek néhány válasza nincs értékelve: „%1”. Tedd a fájlját a mappába, és értékelj újra.</translation>
    </message>
</context>
<context>
    <name>ClassCommand</name>
    <message>
        <source>Mark a folder of hand-ins.</source>
        <translation>Egy mappányi beadott munka értékelése.</translation>
    </message>
    <message>
        <source>Print JSON, which is never translated.</source>
        <translation>JSON kiírása, amely sosincs lefordítva.</translation>
    </message>
    <message>
        <source>Print a table for a spreadsheet.</source>
        <translation>Táblázat kiírása táblázatkezelőhöz.</translation>
    </message>
    <message>
        <source>Take your own tasks and sets from the saves in this folder.</source>
        <translation>A saját feladataid és feladatsoraid ennek a mappának a mentéseiből jönnek.</translation>
    </message>
    <message>
        <source>The hand-ins, and any set or task files that they answer.</source>
        <translation>A beadott munkák, és a hozzájuk tartozó feladatsorok vagy feladatok fájljai.</translation>
    </message>
    <message>
        <source>Give only one of %1 and %2.</source>
        <translation>Csak az egyiket add meg: %1 vagy %2.</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>Ez nem mappa: „%1”.</translation>
    </message>
</context>
<context>
    <name>ClassTable</name>
    <message>
        <source>There are no hand-ins to mark in this folder.</source>
        <translation>Ebben a mappában nincs értékelhető beadott munka.</translation>
    </message>
</context>
<context>
    <name>ClassWork</name>
    <message>
        <source>“%1” was not opened. If it holds hand-ins, unpack it first.</source>
        <translation>Ez nem lett megnyitva: „%1”. Ha beadott munkák vannak benne, előbb csomagold ki.</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>Classroom</source>
        <translation>Tanterem</translation>
    </message>
    <message>
        <source>For teachers: set work, mark it and print it.</source>
        <translation>Tanároknak: feladatsor kiadása, javítása, nyomtatása.</translation>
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
    <name>CodeEditor</name>
    <message>
        <source>Your program</source>
        <translation>A programod</translation>
    </message>
    <message>
        <source>Esc, then Tab, leaves the editor.</source>
        <translation>Kilépés a szerkesztőből: Esc, majd Tab.</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The output could not be written.</source>
        <translation>A kimenetet nem sikerült kiírni.</translation>
    </message>
    <message>
        <source>Name a command: %1. For the window, run “%2”.</source>
        <translation>Adj meg egy parancsot: %1. Az ablakhoz ezt futtasd: „%2”.</translation>
    </message>
</context>
<context>
    <name>CommonMistakes</name>
    <message>
        <source>The program does not end.</source>
        <translation>A program nem ér véget.</translation>
    </message>
    <message>
        <source>Wrong where the two sides are equal</source>
        <translation>Akkor hibás, amikor a két oldal egyenlő</translation>
    </message>
    <message>
        <source>The wrong comparison</source>
        <translation>Rossz összehasonlítás</translation>
    </message>
    <message>
        <source>“And” and “or” mixed up</source>
        <translation>Az „és” meg a „vagy” felcserélve</translation>
    </message>
    <message>
        <source>The opposite condition</source>
        <translation>Fordított feltétel</translation>
    </message>
    <message>
        <source>Off by one</source>
        <translation>Eggyel több vagy kevesebb</translation>
    </message>
    <message>
        <source>The branches swapped</source>
        <translation>Felcserélt ágak</translation>
    </message>
    <message>
        <source>The sides of an assignment swapped</source>
        <translation>Az értékadás két oldala felcserélve</translation>
    </message>
    <message>
        <source>A line on the wrong side of a loop</source>
        <translation>Egy sor tévedésből a cikluson belül vagy kívül van</translation>
    </message>
</context>
<context>
    <name>CompletionList</name>
    <message>
        <source>Suggestions</source>
        <translation>Javaslatok</translation>
    </message>
</context>
<context>
    <name>ComputerGuessesPanel</name>
    <message>
        <source>Think of a number from 1 to %1, and answer the computer&apos;s guesses.</source>
        <translation>Gondolj egy számra 1 és %1 között, és válaszolj a gép tippjeire.</translation>
    </message>
    <message>
        <source>Too low: mine is larger</source>
        <translation>Túl kicsi: az enyém nagyobb</translation>
    </message>
    <message>
        <source>Too high: mine is smaller</source>
        <translation>Túl nagy: az enyém kisebb</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Nyertél!</translation>
    </message>
    <message>
        <source>Take back: %1</source>
        <extracomment>%1 is an answer, such as &quot;50 is too high.&quot;</extracomment>
        <translation>Visszavonom: %1</translation>
    </message>
    <message>
        <source>Leaves no number</source>
        <translation>Így nem marad szám</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Új játék</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
</context>
<context>
    <name>ConsolePane</name>
    <message>
        <source>Output</source>
        <translation>Kimenet</translation>
    </message>
    <message>
        <source>What the program prints shows here.</source>
        <translation>Itt látszik, amit a program kiír.</translation>
    </message>
    <message>
        <source>Input for the program</source>
        <translation>A program bemenete</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Küldés</translation>
    </message>
</context>
<context>
    <name>ConvertCommand</name>
    <message>
        <source>Print a pseudocode program in another language&apos;s keywords, or as Python or C.</source>
        <translation>Kiír egy pszeudokód-programot más nyelv kulcsszavaival, vagy Python, illetve C nyelven.</translation>
    </message>
    <message>
        <source>The notation to print.</source>
        <translation>A kiírás jelölésmódja.</translation>
    </message>
    <message>
        <source>Only pseudocode can be converted.</source>
        <translation>Csak pszeudokódot lehet átalakítani.</translation>
    </message>
</context>
<context>
    <name>DeskDialogs</name>
    <message>
        <source>Take off this list</source>
        <translation>Levétel a listáról</translation>
    </message>
    <message>
        <source>Take “%1” off this list? Its file stays, and you need that file to mark it.</source>
        <translation>Leveszed a listáról ezt: „%1”? A fájlja megmarad, és az értékeléshez szükséged lesz rá.</translation>
    </message>
</context>
<context>
    <name>DeskPage</name>
    <message>
        <source>Classroom</source>
        <translation>Tanterem</translation>
    </message>
</context>
<context>
    <name>Domain</name>
    <message>
        <source>“%1” is not a list of values. Write whole numbers in rising order, such as 0, 5..9, or only words.</source>
        <translation>Ez nem értékek listája: „%1”. Írj egész számokat növekvő sorrendben, például 0, 5..9, vagy csak szavakat.</translation>
    </message>
</context>
<context>
    <name>DraftBar</name>
    <message>
        <source>New</source>
        <translation>Új</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Megnyitás</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Visszahozás</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Eldobás</translation>
    </message>
</context>
<context>
    <name>EditView</name>
    <message>
        <source>Notation</source>
        <translation>Jelölésmód</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pszeudokód</translation>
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
        <source>Write your program here.</source>
        <translation>Ide írd a programodat.</translation>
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
    <message>
        <source>Bring back the answer that solved it</source>
        <translation>A jó megoldásod visszahozása</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>Ábra mutatása</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Több</translation>
    </message>
</context>
<context>
    <name>ErrandRow</name>
    <message>
        <source>Test: task %1 of %2</source>
        <translation>Dolgozat: %1. feladat (összesen %2)</translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation>%1. feladat (összesen %2)</translation>
    </message>
    <message>
        <source>All tasks</source>
        <translation>Minden feladat</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
</context>
<context>
    <name>ExerciseFrame</name>
    <message>
        <source>Step</source>
        <comment>verb</comment>
        <extracomment>A button: run one line.</extracomment>
        <translation>Lépés</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kártyák</translation>
    </message>
</context>
<context>
    <name>ExpressionCard</name>
    <message>
        <source>Only a rule that is one short expression is drawn here and as gates.</source>
        <translation>Itt és kapukkal csak az a szabály rajzolható le, amelyik egyetlen rövid kifejezés.</translation>
    </message>
</context>
<context>
    <name>FileBar</name>
    <message>
        <source>New</source>
        <translation>Új</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Megnyitás</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Legutóbbi fájlok</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Mentés másként…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nincs elmentve</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Lépés</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Leállítás</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Indítás</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>Ábra mutatása</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>You write no test cases. Glassbox runs each answer beside your model solution, on every input in the ranges.</source>
        <translation>Nem kell teszteseteket írnod. A Glassbox minden választ a mintamegoldásod mellett futtat, a tartományok minden bemenetén.</translation>
    </message>
    <message>
        <source>Start from an example</source>
        <translation>Indulj ki egy példából</translation>
    </message>
    <message>
        <source>Trying the model solution on every case…</source>
        <translation>A mintamegoldás fut minden eseten…</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Bemenet</translation>
    </message>
    <message>
        <source>An answer must print</source>
        <translation>A válasznak ezt kell kiírnia</translation>
    </message>
</context>
<context>
    <name>GameOver</name>
    <message>
        <source>Game over. Goodbye, %1.</source>
        <extracomment>%1 is the pet&apos;s name.</extracomment>
        <translation>Vége a játéknak. Ég veled, %1!</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>Új kisállat</translation>
    </message>
</context>
<context>
    <name>GateDiagram</name>
    <message>
        <source>Gate diagram</source>
        <translation>A logikai kapuk rajza</translation>
    </message>
</context>
<context>
    <name>Gathering</name>
    <message>
        <source>The work cannot be handed in. %1</source>
        <translation>A munkát nem lehet beadni. %1</translation>
    </message>
</context>
<context>
    <name>GridPage</name>
    <message numerus="yes">
        <source>%Ln pupil(s) marked</source>
        <translation>
            <numerusform>%Ln tanuló értékelve</numerusform>
        </translation>
    </message>
    <message>
        <source>Marking: %1 of %2 done</source>
        <translation>Értékelés: %1 / %2 kész</translation>
    </message>
    <message>
        <source>Stopped: %1 of %2 done</source>
        <translation>Leállítva: %1 / %2 kész</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Leállítás</translation>
    </message>
    <message>
        <source>Mark the whole folder</source>
        <translation>Az egész mappa értékelése</translation>
    </message>
    <message>
        <source>Mark again</source>
        <translation>Értékelés újra</translation>
    </message>
    <message>
        <source>Another folder</source>
        <translation>Másik mappa</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Mentés CSV-be</translation>
    </message>
</context>
<context>
    <name>GuessHistory</name>
    <message>
        <source>Guesses so far</source>
        <translation>Eddigi tippek</translation>
    </message>
    <message>
        <source>too low</source>
        <translation>túl kicsi</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>túl nagy</translation>
    </message>
    <message>
        <source>right!</source>
        <translation>talált!</translation>
    </message>
</context>
<context>
    <name>GuessReader</name>
    <message>
        <source>A line of the input is longer than 64 KiB, so it cannot be a guess.</source>
        <translation>A bemenet egyik sora hosszabb 64 KiB-nál, így nem lehet tipp.</translation>
    </message>
</context>
<context>
    <name>GuessResult</name>
    <message>
        <source>Stars: %1 of 3</source>
        <translation>Csillagok: 3-ból %1</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Új játék</translation>
    </message>
</context>
<context>
    <name>HandInCard</name>
    <message>
        <source>Handed in! Give this file to your teacher: %1</source>
        <translation>Kész! Ezt a fájlt add oda a tanárodnak: %1</translation>
    </message>
    <message>
        <source>All your answers go into one file for your teacher. You can hand in again later.</source>
        <translation>Minden válaszod egy fájlba kerül a tanárodnak. Később újra beadhatod.</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Hogy hívnak?</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>Név: %1</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Beadás</translation>
    </message>
</context>
<context>
    <name>HandInCommand</name>
    <message>
        <source>Put one pupil&apos;s work into a file for the teacher.</source>
        <translation>Egy tanuló munkáját fájlba teszi a tanárnak.</translation>
    </message>
    <message>
        <source>Whose work it is.</source>
        <translation>Kinek a munkája.</translation>
    </message>
    <message>
        <source>Read the saves in this folder.</source>
        <translation>Ebből a mappából olvassa a mentéseket.</translation>
    </message>
    <message>
        <source>The file to write, or a folder for it.</source>
        <translation>A megírandó fájl, vagy a mappája.</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>Ez nem mappa: „%1”.</translation>
    </message>
    <message>
        <source>This save is damaged, unreadable or of a newer Glassbox, so its work is left out: %1</source>
        <translation>Ez a mentés sérült, olvashatatlan, vagy újabb Glassbox írta, ezért a benne lévő munka kimarad: %1</translation>
    </message>
    <message numerus="yes">
        <source>The work on %Ln task(s) is in this file: %1</source>
        <translation>
            <numerusform>%Ln feladat munkája van ebben a fájlban: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HandInFolder</name>
    <message>
        <source>There is no folder “%1”.</source>
        <translation>Nincs ilyen mappa: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>Ez nem mappa: „%1”.</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Ez a mappa nem olvasható.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Ez nem közönséges fájl.</translation>
    </message>
</context>
<context>
    <name>HandingIn</name>
    <message>
        <source>Hand in</source>
        <translation>Beadás</translation>
    </message>
    <message>
        <source>Put all your work into one file for your teacher.</source>
        <translation>Tedd minden munkádat egy fájlba a tanárodnak.</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>How to play</source>
        <translation>Így játszhatsz</translation>
    </message>
    <message>
        <source>Every game has three views</source>
        <translation>Minden játéknak három nézete van</translation>
    </message>
    <message>
        <source>Play it first (F2). Then look inside (F3), to watch its rules run line by line. Last, write a rule of your own (F4), and Glassbox checks it on every case.</source>
        <translation>Először játssz (F2). Aztán nézz bele (F3), és figyeld, hogyan futnak a szabályok sorról sorra. Végül írj saját szabályt (F4), a Glassbox pedig minden esetre ellenőrzi.</translation>
    </message>
    <message>
        <source>Keys that work everywhere</source>
        <translation>Mindenhol működő billentyűk</translation>
    </message>
    <message>
        <source>Follow the trail</source>
        <translation>Kövesd az ösvényt</translation>
    </message>
    <message>
        <source>Press Continue, or pick any lesson on the map. Each challenge gives a star. Finish a lesson, and its picture moves into the game.</source>
        <translation>Nyomd meg a Folytatás gombot, vagy válassz egy leckét a térképen. Minden feladat egy csillagot ér. Ha befejezel egy leckét, a képe beköltözik a játékba.</translation>
    </message>
    <message>
        <source>Tab moves to the next control, and Space or Enter presses it. Ctrl+H goes home. Ctrl with plus or minus changes the text size. F11 fills the screen. F6 switches the Projector on and off. Ctrl+P asks who is playing.</source>
        <translation>A Tab a következő gombra lép, a szóköz vagy az Enter megnyomja. A Ctrl+H a kezdőlapra visz. A Ctrl és a plusz vagy a mínusz a betűméretet állítja. Az F11 teljes képernyőre vált. Az F6 be- és kikapcsolja a Kivetítőt. A Ctrl+P megkérdezi, ki játszik.</translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message>
        <source>Show this help.</source>
        <translation>Kiírja ezt a súgót.</translation>
    </message>
    <message>
        <source>Glassbox: three small games that teach the first ideas of programming.</source>
        <translation>Glassbox: három kis játék a programozás első lépéseihez.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Kapcsolók:</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Kiírja a verziót.</translation>
    </message>
    <message>
        <source>Console commands, which need no display and change no save:</source>
        <translation>Konzolos parancsok; nem kell hozzájuk grafikus felület, és nem nyúlnak a mentésekhez:</translation>
    </message>
    <message>
        <source>Exit status: 0 done or right, 1 a wrong answer, 2 input that cannot be read.</source>
        <translation>Kilépési kód: 0 kész vagy helyes, 1 hibás válasz, 2 olvashatatlan bemenet.</translation>
    </message>
    <message>
        <source>Open the window. FILE is a program, a task, a set of work or a hand-in.</source>
        <translation>Az ablak megnyitása. A FILE program, feladat, feladatsor vagy beadott munka.</translation>
    </message>
</context>
<context>
    <name>HiLoAlgorithm</name>
    <message>
        <source>The number is</source>
        <extracomment>The secret is printed after these words.</extracomment>
        <translation>A szám:</translation>
    </message>
    <message>
        <source>The number was</source>
        <extracomment>The secret is printed after these words.</extracomment>
        <translation>A szám ez volt:</translation>
    </message>
    <message>
        <source>Player A draws the secret: %1.</source>
        <translation>Az A játékos kisorsolja a titkos számot: %1.</translation>
    </message>
    <message>
        <source>Your guess goes into b: %1.</source>
        <translation>A tipped a b változóba kerül: %1.</translation>
    </message>
    <message>
        <source>The guess is 0, which means giving up.</source>
        <translation>A tipp 0, ami feladást jelent.</translation>
    </message>
    <message>
        <source>The guess is not 0, so you are not giving up.</source>
        <translation>A tipp nem 0, tehát nem adod fel.</translation>
    </message>
    <message>
        <source>It is neither larger nor smaller, so you win.</source>
        <translation>Se nem nagyobb, se nem kisebb, tehát nyertél.</translation>
    </message>
    <message>
        <source>You have not won and not given up, so the loop goes round again.</source>
        <translation>Nem nyertél, és nem is adtad fel, ezért a ciklus újra lefut.</translation>
    </message>
    <message>
        <source>The game is decided, so the loop ends.</source>
        <translation>A játék eldőlt, ezért a ciklus véget ér.</translation>
    </message>
    <message>
        <source>The guess, %1, is larger than the secret.</source>
        <translation>A tipp (%1) nagyobb a titkos számnál.</translation>
    </message>
    <message>
        <source>The guess, %1, is not larger than the secret.</source>
        <translation>A tipp (%1) nem nagyobb a titkos számnál.</translation>
    </message>
    <message>
        <source>Player A answers “too high”.</source>
        <translation>Az A játékos válasza: „túl nagy”.</translation>
    </message>
    <message>
        <source>The guess, %1, is smaller than the secret.</source>
        <translation>A tipp (%1) kisebb a titkos számnál.</translation>
    </message>
    <message>
        <source>The guess, %1, is not smaller than the secret.</source>
        <translation>A tipp (%1) nem kisebb a titkos számnál.</translation>
    </message>
    <message>
        <source>Player A answers “too low”.</source>
        <translation>Az A játékos válasza: „túl kicsi”.</translation>
    </message>
    <message>
        <source>There is no guess yet, so b starts at 0.</source>
        <translation>Még nincs tipp, ezért b kezdőértéke 0.</translation>
    </message>
    <message>
        <source>The lowest possible number is now %1.</source>
        <translation>A legkisebb lehetséges szám most %1.</translation>
    </message>
    <message>
        <source>The highest possible number is now %1.</source>
        <translation>A legnagyobb lehetséges szám most %1.</translation>
    </message>
    <message>
        <source>The number of tries is read: %1.</source>
        <translation>A program beolvassa a próbálkozások számát: %1.</translation>
    </message>
    <message>
        <source>There are tries left, so the loop runs.</source>
        <translation>Van még próbálkozás, ezért a ciklus lefut.</translation>
    </message>
    <message>
        <source>No tries are left, so the loop ends.</source>
        <translation>Nincs több próbálkozás, ezért a ciklus véget ér.</translation>
    </message>
    <message>
        <source>Player B takes the middle of %1 to %2: %3.</source>
        <translation>A B játékos %1 és %2 között a középső számot választja: %3.</translation>
    </message>
    <message>
        <source>Player B picks at random from %1 to %2: %3.</source>
        <translation>A B játékos véletlenszerűen választ %1 és %2 között: %3.</translation>
    </message>
    <message>
        <source>The tries, the range and the guess are printed.</source>
        <translation>A program kiírja a próbálkozások számát, a tartományt és a tippet.</translation>
    </message>
    <message>
        <source>One try is used up, which leaves %1.</source>
        <translation>Egy próbálkozás elfogyott, maradt %1.</translation>
    </message>
    <message>
        <source>It is neither larger nor smaller, so Player B wins.</source>
        <translation>Se nem nagyobb, se nem kisebb, tehát a B játékos nyert.</translation>
    </message>
    <message>
        <source>The last guess was the secret.</source>
        <translation>Az utolsó tipp a titkos szám volt.</translation>
    </message>
    <message>
        <source>The secret was not found.</source>
        <translation>A titkos szám nem lett meg.</translation>
    </message>
    <message>
        <source>Player A shows the secret: %1.</source>
        <translation>Az A játékos megmutatja a titkos számot: %1.</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>&quot;Start&quot; is a noun here; &quot;Try 3&quot; is the third guess.</extracomment>
        <translation>Kezdet</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1. próbálkozás</translation>
    </message>
    <message>
        <source>The program has ended. Go back, or start with a new secret.</source>
        <translation>A program véget ért. Lépj vissza, vagy kezdj új titkos számmal.</translation>
    </message>
    <message>
        <source>Type a guess, or click one on the number line.</source>
        <translation>Írj be egy tippet, vagy kattints a számegyenesre.</translation>
    </message>
</context>
<context>
    <name>HiLoCommands</name>
    <message>
        <source>Player A&apos;s number, in place of a random one.</source>
        <translation>Az A játékos száma, véletlen szám helyett.</translation>
    </message>
    <message>
        <source>The same seed always gives the same game.</source>
        <translation>Ugyanaz a játékkód mindig ugyanazt a játékot adja.</translation>
    </message>
    <message>
        <source>How many guesses Player B may make.</source>
        <translation>Hányszor tippelhet a B játékos.</translation>
    </message>
    <message>
        <source>How Player B picks from low and high. The default is at random.</source>
        <translation>Hogyan választ a B játékos az alsó határ (low) és a felső határ (high) alapján. Alapesetben véletlenszerűen.</translation>
    </message>
    <message>
        <source>Read the strategy from this file; - is standard input.</source>
        <translation>A stratégia beolvasása ebből a fájlból; a - a szabványos bemenet.</translation>
    </message>
    <message>
        <source>Guess the secret, one guess a line. 0 gives up.</source>
        <translation>Találd ki a titkos számot, soronként egy tippel. A 0 feladást jelent.</translation>
    </message>
    <message>
        <source>Let the computer play both sides, and print the transcript.</source>
        <translation>A gép játssza mindkét szerepet, és kiírja a játék menetét.</translation>
    </message>
    <message>
        <source>Play a strategy against every secret.</source>
        <translation>Egy stratégia kipróbálása minden titkos számon.</translation>
    </message>
    <message>
        <source>The largest secret of Hi-Lo, from 2 to 1000000. The default is 100.</source>
        <translation>A Hi-Lo legnagyobb titkos száma, 2 és 1000000 között. Alapértéke 100.</translation>
    </message>
    <message>
        <source>Give either --strategy or --file, not both.</source>
        <translation>A --strategy és a --file közül csak az egyiket add meg.</translation>
    </message>
    <message>
        <source>Guess from 1 to %1 (0 gives up):</source>
        <translation>Tippelj 1 és %1 között (0: feladás):</translation>
    </message>
</context>
<context>
    <name>HiLoGame</name>
    <message>
        <source>Hi-Lo</source>
        <translation>Hi-Lo</translation>
    </message>
    <message>
        <source>Loops and searching</source>
        <translation>Ciklusok és keresés</translation>
    </message>
    <message>
        <source>Lumi hides a number in her shell. How few guesses do you need?</source>
        <translation>Lumi egy számot rejt a kagylójában. Hány tippből találod ki?</translation>
    </message>
    <message>
        <source>The algorithms and the transcript follow an Indonesian worked answer to the exercise of that name.</source>
        <translation>Az algoritmusok és a játék kiírása az azonos nevű feladat egy indonéz nyelvű megoldását követik.</translation>
    </message>
</context>
<context>
    <name>HiLoTaskJudge</name>
    <message>
        <source>This goal also needs: %1</source>
        <translation>Ehhez a célhoz ez is kell: %1</translation>
    </message>
    <message>
        <source>Here the guess must not be picked at random.</source>
        <translation>Itt a tipp nem lehet véletlenszerű.</translation>
    </message>
    <message>
        <source>Here the guess has to be picked at random.</source>
        <translation>Itt a tippnek véletlenszerűnek kell lennie.</translation>
    </message>
    <message>
        <source>In one game it hears “too high” %1 times, and only once is allowed.</source>
        <translation>Az egyik játékban %1 alkalommal hallja, hogy „túl nagy”, pedig csak egyszer szabad.</translation>
    </message>
    <message>
        <source>The worst case has to be %1 or less.</source>
        <translation>A legrosszabb eset legfeljebb %1 próbálkozás lehet.</translation>
    </message>
    <message>
        <source>The worst case has to be %1.</source>
        <translation>A legrosszabb eset %1 próbálkozás legyen.</translation>
    </message>
    <message>
        <source>The mean has to be below %1.</source>
        <translation>Az átlag maradjon %1 alatt.</translation>
    </message>
    <message>
        <source>The first guess is %1, and it can be smaller.</source>
        <translation>Az első tipp %1, de lehet kisebb is.</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1. próbálkozás</translation>
    </message>
</context>
<context>
    <name>HiLoWording</name>
    <message>
        <source>too low</source>
        <translation>túl kicsi</translation>
    </message>
    <message>
        <source>too high</source>
        <translation>túl nagy</translation>
    </message>
    <message>
        <source>you win</source>
        <translation>nyertél</translation>
    </message>
    <message>
        <source>%1 is too low.</source>
        <translation>%1 túl kicsi.</translation>
    </message>
    <message>
        <source>%1 is too high.</source>
        <translation>%1 túl nagy.</translation>
    </message>
    <message>
        <source>%1 is right!</source>
        <translation>%1 talált!</translation>
    </message>
    <message>
        <source>Player A&apos;s number is %1.</source>
        <translation>Az A játékos száma: %1.</translation>
    </message>
    <message>
        <source>Max tries: %1</source>
        <translation>Legfeljebb ennyi próbálkozás: %1</translation>
    </message>
    <message>
        <source>Tries left: %1</source>
        <translation>Hátralévő próbálkozások: %1</translation>
    </message>
    <message>
        <source>Player B is picking a number from %1 to %2.</source>
        <translation>A B játékos %1 és %2 között választ számot.</translation>
    </message>
    <message>
        <source>Player B&apos;s guess =&gt; %1.</source>
        <translation>A B játékos tippje =&gt; %1.</translation>
    </message>
    <message>
        <source>Player A&apos;s number was %1.</source>
        <translation>Az A játékos száma %1 volt.</translation>
    </message>
    <message>
        <source>Player B wins!</source>
        <translation>A B játékos nyert!</translation>
    </message>
    <message>
        <source>Player B gives up.</source>
        <translation>A B játékos feladja.</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Continue</source>
        <translation>Folytatás</translation>
    </message>
</context>
<context>
    <name>Homework</name>
    <message>
        <source>Set work</source>
        <translation>Feladatsor</translation>
    </message>
    <message>
        <source>Do the tasks that your teacher has set.</source>
        <translation>Oldd meg a tanárodtól kapott feladatokat.</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>The story</source>
        <translation>A történet</translation>
    </message>
    <message>
        <source>A knight and an archer hold Annalyn&apos;s friend in their camp. Each of the three is awake or asleep, and Annalyn&apos;s dog is with her or not. These four facts decide what she can do.</source>
        <translation>Egy lovag és egy íjász fogva tartja Annalyn barátját a táborában. Mindhárman vagy ébren vannak, vagy alszanak, Annalyn kutyája pedig vagy vele van, vagy nincs. Ez a négy tény dönti el, mit tehet.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Tábor</translation>
    </message>
    <message>
        <source>Switch the facts with a click, or with the keys K, A, P and D. Each action says why it is or is not possible. The keys 1 to 4 try them.</source>
        <translation>A tényeket kattintással vagy a K, A, P és D billentyűvel válthatod át. Minden akció megmondja, miért lehetséges, vagy miért nem. Az 1–4 billentyűkkel kipróbálhatod őket.</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Küldetés</translation>
    </message>
    <message>
        <source>A night has ten watches, and you take one action in each: wait (W), spy (S), signal (B), fast attack (A) or free (F). Spying shows the rest of the night. Freeing the prisoner wins it.</source>
        <translation>Egy éjszaka tíz őrségből áll, és mindegyikben egy akciót választasz: várakozás (W), kémkedés (S), jelzés (B), gyors támadás (A) vagy kiszabadítás (F). A kémkedés megmutatja az éjszaka hátralévő részét. Ha kiszabadítod a foglyot, nyertél.</translation>
    </message>
    <message>
        <source>You have two tricks, each once a night. After a signal the prisoner stays awake for the next three watches. After a fast attack the knight counts as asleep for the next three watches.</source>
        <translation>Két cseled van, mindkettő éjszakánként egyszer használható. Jelzés után a fogoly a következő három őrségben ébren marad. Gyors támadás után a lovag a következő három őrségben alvónak számít.</translation>
    </message>
    <message>
        <source>An action whose rule is false makes a noise and uses up the watch, but not the trick. Three noises, or dawn, lose the night.</source>
        <translation>Ha egy akció szabálya hamis, zajt csapsz, és az őrség eltelik, de a cseled megmarad. Három zaj után vagy hajnalban vesztettél.</translation>
    </message>
    <message>
        <source>The par badge</source>
        <translation>A szintidő jelvénye</translation>
    </message>
    <message>
        <source>No night needs luck: wait until you can spy, spy, then plan. Par is the earliest watch in which you can win. Reach it on your first try, without undo (U) or hints (H), to earn the badge.</source>
        <translation>Egyik éjszakához sem kell szerencse: várj, amíg kémkedni lehet, kémkedj, aztán tervezz. A szintidő a legkorábbi őrség, amelyben nyerni lehet. A jelvényhez első próbálkozásra kell elérned, visszavonás (U) és segítség (H) nélkül.</translation>
    </message>
    <message>
        <source>You guess</source>
        <translation>Te tippelsz</translation>
    </message>
    <message>
        <source>Lumi keeps a secret number in her shell. Type a guess and press Enter: she says whether it is too high or too low. To give up, guess 0. Anything that is not a whole number in the range costs no try.</source>
        <translation>Lumi egy titkos számot őriz a kagylójában. Írj be egy tippet, és nyomd meg az Entert: megmondja, hogy túl nagy vagy túl kicsi. Ha feladod, tippelj 0-t. Ami nem a tartományba eső egész szám, az nem számít próbálkozásnak.</translation>
    </message>
    <message>
        <source>The number line</source>
        <translation>A számegyenes</translation>
    </message>
    <message>
        <source>The secret is always between the two crabs, and they close in with each answer. Guess in the middle, and half of the numbers go at once. That is called halving, and it always earns three stars.</source>
        <translation>A titkos szám mindig a két rák között van, ők pedig minden válasszal közelebb jönnek. Tippelj középre, és a számok fele egyszerre kiesik. Ez a felezés, és mindig három csillagot ér.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Figyeld</translation>
    </message>
    <message>
        <source>The computer plays both sides. Player A keeps the secret. Player B picks at random or by halving, and gives up when the tries run out. Choose Both to race the two on the same secret.</source>
        <translation>A gép játssza mindkét szerepet. Az A játékos őrzi a titkos számot. A B játékos véletlenszerűen vagy felezéssel választ, és feladja, ha elfogynak a próbálkozásai. A Mindkettő gombbal a két módszer ugyanazon a titkos számon versenyez.</translation>
    </message>
    <message>
        <source>Computer guesses</source>
        <translation>A gép tippel</translation>
    </message>
    <message>
        <source>Now you keep the secret. Answer with L for too low, H for too high and W when the computer wins. If your answers leave no number, you see the two that clash and can take one back.</source>
        <translation>Most te őrzöd a titkos számot. Nyomj L-t, ha a tipp túl kicsi, H-t, ha túl nagy, és W-t, ha a gép nyert. Ha a válaszaid után nem marad szám, látod a két ellentmondó választ, és az egyiket visszavonhatod.</translation>
    </message>
    <message>
        <source>One game for the whole class</source>
        <translation>Egy játék az egész osztálynak</translation>
    </message>
    <message>
        <source>Everyone who types the same seed and the same range gets the same secret. The range can go up to a million, and halving still needs only 20 tries.</source>
        <translation>Aki ugyanazt a játékkódot és tartományt írja be, ugyanazt a titkos számot kapja. A tartomány egymillióig nőhet, és a felezésnek akkor is elég 20 próbálkozás.</translation>
    </message>
    <message>
        <source>Keep your pet alive</source>
        <translation>Tartsd életben a kisállatodat!</translation>
    </message>
    <message>
        <source>Every update, in this order</source>
        <translation>Az óra minden ütemében, ebben a sorrendben</translation>
    </message>
    <message>
        <source>Hunger and Sleep each rise by 1.</source>
        <translation>Az Éhség és az Álmosság 1-gyel nő.</translation>
    </message>
    <message>
        <source>If Health is 0, the game ends.</source>
        <translation>Ha az Egészség 0, vége a játéknak.</translation>
    </message>
    <message>
        <source>Five keys, which act at once</source>
        <translation>Öt billentyű, amely azonnal hat</translation>
    </message>
    <message>
        <source>Food falls by 1 and Hunger by 9. It needs Food, and Hunger above 8.</source>
        <translation>Az Étel 1-gyel, az Éhség 9-cel csökken. Étel kell hozzá, és 8-nál nagyobb Éhség.</translation>
    </message>
    <message>
        <source>Sleep becomes 0.</source>
        <translation>Az Álmosság 0 lesz.</translation>
    </message>
    <message>
        <source>Potions fall by 1 and Health rises by 9. It needs a potion.</source>
        <translation>A Bájital 1-gyel csökken, az Egészség 9-cel nő. Egy bájital kell hozzá.</translation>
    </message>
    <message>
        <source>Money falls by 9 and Potions rise by 1. It needs Money above 8.</source>
        <translation>A Pénz 9-cel csökken, a Bájital 1-gyel nő. 8-nál több Pénz kell hozzá.</translation>
    </message>
    <message>
        <source>Money falls by 9 and Food rises by 1. It needs Money above 8.</source>
        <translation>A Pénz 9-cel csökken, az Étel 1-gyel nő. 8-nál több Pénz kell hozzá.</translation>
    </message>
    <message>
        <source>It waits for you</source>
        <translation>Megvár téged</translation>
    </message>
    <message>
        <source>Your pet grows older only while you can see it. Space pauses, and N starts again with a new pet. It is saved as you play, so you can close Glassbox and come back another day.</source>
        <translation>A kisállatodnak csak addig telik az idő, amíg látod. A Szóköz megállítja az időt, az N új kisállattal kezd. A Glassbox játék közben ment, így bezárhatod, és máskor folytathatod.</translation>
    </message>
    <message>
        <source>Logic bench</source>
        <translation>Logikai labor</translation>
    </message>
    <message>
        <source>Press G, and type any expression of up to six names to see its truth table and its gates. Type a second one to find out whether the two are equal.</source>
        <translation>Nyomd meg a G-t, és írj be bármilyen kifejezést legfeljebb hat névvel: megjelenik az igazságtáblája és a kapui. Írj be egy másodikat is, és kiderül, egyenlő-e a kettő.</translation>
    </message>
    <message>
        <source>Your pet is six numbers, called its stats. Time changes them, and so do your keys. Feed it before Hunger reaches %1, and let it nap before Sleep does. Nothing has an upper limit.</source>
        <translation>A kisállatod hat számból áll: ezek a jellemzői. Az idő és a billentyűid változtatják őket. Etesd meg, mielőtt az Éhség %1 lenne, és altasd el, mielőtt az Álmosság is elérné ezt. Semminek sincs felső határa.</translation>
    </message>
    <message>
        <source>If Hunger is %1 or more, Health falls by 1.</source>
        <translation>Ha az Éhség legalább %1, az Egészség 1-gyel csökken.</translation>
    </message>
    <message>
        <source>If Sleep is %1 or more, it becomes 0 and Hunger rises by 9 more.</source>
        <translation>Ha az Álmosság legalább %1, akkor 0 lesz, az Éhség pedig még 9-cel nő.</translation>
    </message>
    <message>
        <source>If Health is %1 or more, Money rises by 1.</source>
        <translation>Ha az Egészség legalább %1, a Pénz 1-gyel nő.</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Műhely</translation>
    </message>
    <message>
        <source>Write any program in pseudocode, Python or C. Its chart is drawn as you type. Run (F5) starts it, and Step (F8) goes through it line by line. Your program is still here when you come back, even if it is not saved in a file.</source>
        <translation>Írj bármilyen programot pszeudokódban, Pythonban vagy C-ben. Az ábrája gépelés közben készül. Az Indítás (F5) elindítja, a Lépés (F8) soronként megy végig rajta. A programod akkor is itt vár, ha nem mentetted fájlba.</translation>
    </message>
    <message>
        <source>Keys in the editor</source>
        <translation>Billentyűk a szerkesztőben</translation>
    </message>
    <message>
        <source>Tab indents, and Shift+Tab takes an indent away. When words are suggested, Tab takes the marked one. In pseudocode you can type &lt;- for ←. Esc, then Tab, leaves the editor.</source>
        <translation>A Tab növeli, a Shift+Tab csökkenti a behúzást. Ha javaslatok látszanak, a Tab beírja a kijelölt szót. Pszeudokódban ← helyett ezt is írhatod: &lt;-. Kilépés a szerkesztőből: Esc, majd Tab.</translation>
    </message>
    <message>
        <source>Set work</source>
        <translation>Feladatsor</translation>
    </message>
    <message>
        <source>Do the tasks in any order. What you type is saved by itself. In a test you can run your program, but Glassbox does not say whether it is right.</source>
        <translation>A feladatokat bármilyen sorrendben megoldhatod. Amit beírsz, magától mentődik. Dolgozatban is futtathatod a programodat, de a Glassbox nem árulja el, hogy jó-e.</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>Beadás</translation>
    </message>
    <message>
        <source>Hand in makes one file with all your answers, and how many tries and hints you used. Glassbox sends it nowhere: give it to your teacher, on a USB stick for example.</source>
        <translation>A Beadás egy fájlba teszi minden válaszodat, és azt, hogy hány próbálkozás és segítség kellett. A Glassbox nem küldi el sehová: add oda a tanárodnak, például pendrive-on.</translation>
    </message>
</context>
<context>
    <name>InsideHelp</name>
    <message>
        <source>Look inside</source>
        <translation>Nézz bele</translation>
    </message>
    <message>
        <source>Watch the game&apos;s real rules run. The yellow line has just run. Click a line to make the run stop there. Go back and do something else to get a new future. Turn on Predict to say what each line will do before you see it.</source>
        <translation>Nézd meg, hogyan futnak a játék valódi szabályai. A sárga sor futott le legutóbb. Kattints egy sorra, és a program ott megáll. Ha visszalépsz, és mást csinálsz, a játék másképp folytatódik. Kapcsold be a Jóslást, és mondd meg előre, mit tesznek a sorok.</translation>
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
    <message>
        <source>The pencil lets you change the rules, and play the game that results.</source>
        <translation>A ceruzával átírhatod a szabályokat, és játszhatsz az új játékkal.</translation>
    </message>
</context>
<context>
    <name>InsidePage</name>
    <message>
        <source>Gates and truth table</source>
        <translation>Kapuk és igazságtábla</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>Próbálkozások: %1</translation>
    </message>
    <message>
        <source>Tries left: %1</source>
        <translation>Hátralévő próbálkozások: %1</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritmus</translation>
    </message>
    <message>
        <source>You guess</source>
        <translation>Te tippelsz</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Véletlen</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>Felezés</translation>
    </message>
    <message>
        <source>Your guess, from 1 to %1</source>
        <translation>A tipped, 1 és %1 között</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>Tippelek</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Feladom</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Új játék</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Esélyek</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Előkészítés</translation>
    </message>
    <message>
        <source>This is a recording of your caretaker, up to update %1. After that, or once you act yourself, it is off duty.</source>
        <translation>Ez felvétel a gondozód munkájáról. A vége: %1. ütem. Utána, vagy ha közbelépsz, a gondozó már nem dolgozik.</translation>
    </message>
    <message>
        <source>Starting stats</source>
        <translation>Kezdőértékek</translation>
    </message>
</context>
<context>
    <name>Keypad</name>
    <message>
        <source>Erase a digit</source>
        <translation>Egy számjegy törlése</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Language</source>
        <translation>Nyelv</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>Ez nem mappa: „%1”.</translation>
    </message>
    <message>
        <source>The language to speak.</source>
        <translation>A használt nyelv.</translation>
    </message>
    <message>
        <source>Go straight into this game.</source>
        <translation>Rögtön ez a játék nyílik meg.</translation>
    </message>
    <message>
        <source>Open games on this view.</source>
        <translation>A játékok ebben a nézetben nyílnak meg.</translation>
    </message>
    <message>
        <source>The same seed gives everyone the same game.</source>
        <translation>Azonos játékkóddal mindenki ugyanazt a játékot kapja.</translation>
    </message>
    <message>
        <source>Keep all saves and settings in this folder.</source>
        <translation>Minden mentés és beállítás ebbe a mappába kerül.</translation>
    </message>
    <message>
        <source>There is no task “%1”. The command “tasks” lists them.</source>
        <translation>Nincs ilyen feladat: „%1”. A „tasks” parancs felsorolja őket.</translation>
    </message>
    <message>
        <source>Go straight to this task of the lessons.</source>
        <translation>Egyenesen a leckék e feladatát nyitja meg.</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Nincs ilyen fájl: „%1”.</translation>
    </message>
    <message>
        <source>Play as this pupil. A new name adds one.</source>
        <translation>Játék ennek a tanulónak a nevében. Az új név új tanulót vesz fel.</translation>
    </message>
    <message>
        <source>Show large code and scene, and nothing else.</source>
        <translation>Csak a kód és a jelenet látszik, nagyban.</translation>
    </message>
</context>
<context>
    <name>LessonPlace</name>
    <message>
        <source>Lesson %1: %2</source>
        <translation>%1. lecke: %2</translation>
    </message>
</context>
<context>
    <name>LifeChart</name>
    <message>
        <source>Chart</source>
        <translation>Ábra</translation>
    </message>
    <message>
        <source>Needs</source>
        <extracomment>The chart of Health, Hunger and Sleep; and that of Food, Potions and Money.</extracomment>
        <translation>Szükségletek</translation>
    </message>
    <message>
        <source>Supplies</source>
        <translation>Készletek</translation>
    </message>
    <message>
        <source>Chart of the stats over time</source>
        <translation>A jellemzők időbeli grafikonja</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>%1. ütem</translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>result</source>
        <extracomment>The value that a function gives back.</extracomment>
        <translation>eredmény</translation>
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
    <message>
        <source>Change it</source>
        <translation>Írd át</translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <extracomment>%1 is a chain of calls that have not returned, such as &quot;f(3) › f(2)&quot;.</extracomment>
        <translation>Hívások: %1</translation>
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
    <name>LongestLives</name>
    <message>
        <source>Longest lives</source>
        <translation>Leghosszabb életek</translation>
    </message>
</context>
<context>
    <name>MarkTable</name>
    <message>
        <source>Open a cell to see the answer, or a task&apos;s title to see the commonest mistakes.</source>
        <translation>Egy cellát megnyitva a választ látod, egy feladat címét megnyitva a leggyakoribb hibákat.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Eredmények</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Megoldva</translation>
    </message>
</context>
<context>
    <name>MarkingWording</name>
    <message>
        <source>The fewest possible: %1.</source>
        <translation>A lehető legkevesebb: %1.</translation>
    </message>
    <message>
        <source>Right on all 16 rows.</source>
        <translation>Mind a 16 sorban helyes.</translation>
    </message>
    <message>
        <source>Wrong on %1 of the 16 rows.</source>
        <translation>A 16 sorból %1 hibás.</translation>
    </message>
    <message>
        <source>It uses something that this challenge does not allow.</source>
        <translation>Olyasmit használ, amit ez a feladat nem enged meg.</translation>
    </message>
    <message>
        <source>Operators used: %1.</source>
        <translation>A műveletek száma: %1.</translation>
    </message>
    <message>
        <source>Your answer says true, and it works.</source>
        <translation>A válaszod szerint igaz, és sikerül is.</translation>
    </message>
    <message>
        <source>Your answer says false, and Annalyn is right to stay hidden.</source>
        <translation>A válaszod szerint hamis, és Annalyn jól teszi, hogy rejtve marad.</translation>
    </message>
    <message>
        <source>Your answer says true, so Annalyn tries, and makes a noise.</source>
        <translation>A válaszod szerint igaz, ezért Annalyn megpróbálja, és zajt csap.</translation>
    </message>
    <message>
        <source>Your answer says false, so Annalyn misses her chance.</source>
        <translation>A válaszod szerint hamis, ezért Annalyn elszalasztja az alkalmat.</translation>
    </message>
    <message>
        <source>Operators allowed: %1.</source>
        <extracomment>%1 is a list, such as &quot;NOT, AND&quot;.</extracomment>
        <translation>Megengedett műveletek: %1.</translation>
    </message>
</context>
<context>
    <name>MarksCsv</name>
    <message>
        <source>Pupil</source>
        <translation>Tanuló</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Megoldva</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Próbálkozások</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Segítségek</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fájl</translation>
    </message>
</context>
<context>
    <name>MarksTab</name>
    <message>
        <source>Marks</source>
        <translation>Eredmények</translation>
    </message>
</context>
<context>
    <name>MarksWelcome</name>
    <message>
        <source>Mark your class&apos;s work</source>
        <translation>Értékeld az osztály munkáját</translation>
    </message>
    <message>
        <source>Put your pupils&apos; hand-ins in one folder, and open it. Glassbox checks every answer again, and shows who solved what.</source>
        <translation>Tedd a tanulók beadott munkáit egy mappába, és nyisd meg. A Glassbox minden választ újra ellenőriz, és megmutatja, ki mit oldott meg.</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>A mappa olvasása…</translation>
    </message>
    <message>
        <source>Open a folder of hand-ins</source>
        <translation>Beadott munkák mappájának megnyitása</translation>
    </message>
</context>
<context>
    <name>ModelRuns</name>
    <message>
        <source>The model solution does not end in this case: after %1 inputs (%2) it still asks for more. Is the value that stops it in the range?</source>
        <translation>A mintamegoldás ebben az esetben nem ér véget: %1 bemenet (%2) után is újabbat kér. Benne van a tartományban az érték, amelyre megáll?</translation>
    </message>
</context>
<context>
    <name>ModelStudy</name>
    <message>
        <source>These ranges make too many cases: more than %1. Narrow them.</source>
        <translation>Ezek a tartományok túl sok esetet adnak: több mint %1. Szűkítsd őket.</translation>
    </message>
    <message>
        <source>The model solution prints no result, so there is nothing to check.</source>
        <translation>A mintamegoldás nem ír ki eredményt, így nincs mit ellenőrizni.</translation>
    </message>
    <message>
        <source>To compare phrases, the model solution must print from 1 to %1 different ones.</source>
        <translation>Szófordulatok összevetéséhez a mintamegoldásnak legalább 1, legfeljebb %1 különbözőt kell kiírnia.</translation>
    </message>
    <message>
        <source>The model solution prints no number, so comparing numbers would pass any answer. Compare the text.</source>
        <translation>A mintamegoldás nem ír ki számot, így a számok összevetésén bármely válasz átmenne. A szöveget vesd össze.</translation>
    </message>
    <message>
        <source>There are more ranges than reads, so this one is not used: %1</source>
        <translation>Több a tartomány, mint a beolvasás, ezért ez kimarad: %1</translation>
    </message>
    <message>
        <source>The model solution prints results between its reads, so an answer must too. A prompt on a line of its own counts as one of them.</source>
        <translation>A mintamegoldás a beolvasások között is kiír eredményt, így a válasznak is kell. A külön sorba írt kérdés is eredménynek számít.</translation>
    </message>
    <message>
        <source>The model solution&apos;s words differ from case to case, but only its numbers are compared.</source>
        <translation>A mintamegoldás szavai esetenként mások, de csak a számai számítanak.</translation>
    </message>
    <message>
        <source>An answer must print every number of “%1”. If only the result matters, print nothing else.</source>
        <translation>A válasznak ennek minden számát ki kell írnia: „%1”. Ha csak az eredmény számít, mást ne írj ki.</translation>
    </message>
    <message>
        <source>An answer that rounds %1 in another way is wrong. Say in the task how many places to print.</source>
        <translation>Hibás az a válasz, amely másképp kerekíti ezt: %1. Írd a feladatba, hány tizedesjegy kell.</translation>
    </message>
    <message>
        <source>An answer is tried on the shortest cases and on a sample of the rest.</source>
        <translation>A válasz a legrövidebb eseteken és a többiből vett mintán fut le.</translation>
    </message>
    <message>
        <source>The task has more cases than can be counted.</source>
        <translation>A feladatnak több esete van, mint amennyit meg lehet számolni.</translation>
    </message>
    <message>
        <source>The task has one case.</source>
        <translation>A feladatnak egy esete van.</translation>
    </message>
    <message>
        <source>The task has %1 cases.</source>
        <translation>A feladatnak %1 esete van.</translation>
    </message>
    <message>
        <source>That is too many to try them all.</source>
        <translation>Ez túl sok ahhoz, hogy mind sorra kerüljön.</translation>
    </message>
    <message>
        <source>The model solution reads an input. Give a range for each read, such as 1..20.</source>
        <translation>A mintamegoldás bemenetet olvas. Adj meg minden beolvasáshoz egy tartományt, például: 1..20.</translation>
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
    <name>NewTaskCommand</name>
    <message>
        <source>Make a task from a model solution, and say how many cases it has.</source>
        <translation>Feladatot készít egy mintamegoldásból, és megmondja, hány esete van.</translation>
    </message>
    <message>
        <source>The title that pupils see.</source>
        <translation>A cím, amelyet a tanulók látnak.</translation>
    </message>
    <message>
        <source>The model solution, in pseudocode, Python or C.</source>
        <translation>A mintamegoldás pszeudokódban, Pythonban vagy C-ben.</translation>
    </message>
    <message>
        <source>One range for each read, such as 1..20,-5..5. The last serves any further reads.</source>
        <translation>Beolvasásonként egy tartomány, például 1..20,-5..5. A további beolvasásokra az utolsó érvényes.</translation>
    </message>
    <message>
        <source>What is compared. The default goes by what the model solution prints.</source>
        <translation>Mit vet össze. Alapesetben a mintamegoldás kimenete dönti el.</translation>
    </message>
    <message>
        <source>What the task asks for.</source>
        <translation>Amit a feladat kér.</translation>
    </message>
    <message>
        <source>The code that pupils begin with.</source>
        <translation>A kód, amelyből a tanulók kiindulnak.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>A megírandó fájl.</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in %1.</source>
        <translation>A fájl nevének így kell végződnie: %1.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Figyelem: %1</translation>
    </message>
</context>
<context>
    <name>NightEnding</name>
    <message>
        <source>The par badge!</source>
        <translation>Tiéd a jelvény!</translation>
    </message>
    <message>
        <source>Free at last!</source>
        <translation>Végre szabad!</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Túl késő</translation>
    </message>
    <message>
        <source>Too noisy</source>
        <translation>Túl nagy a zaj</translation>
    </message>
    <message>
        <source>Next night</source>
        <translation>Következő éjszaka</translation>
    </message>
    <message>
        <source>Start the night again</source>
        <translation>Éjszaka újrakezdése</translation>
    </message>
</context>
<context>
    <name>NightList</name>
    <message>
        <source>Night %1</source>
        <translation>%1. éjszaka</translation>
    </message>
</context>
<context>
    <name>NightTimeline</name>
    <message>
        <source>The watches of the night</source>
        <translation>Az éjszaka őrségei</translation>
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
    <name>NotationChoice</name>
    <message>
        <source>Notation</source>
        <translation>Jelölésmód</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pszeudokód</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Mentés máshová…</translation>
    </message>
</context>
<context>
    <name>NumberLine</name>
    <message>
        <source>Number line: no number is possible</source>
        <translation>Számegyenes: egy szám sem lehetséges</translation>
    </message>
    <message>
        <source>Number line: %1 to %2 is still possible</source>
        <translation>Számegyenes: a szám még %1 és %2 között lehet</translation>
    </message>
    <message>
        <source>Lowest possible: %1</source>
        <translation>A legkisebb lehetséges: %1</translation>
    </message>
    <message>
        <source>Highest possible: %1</source>
        <translation>A legnagyobb lehetséges: %1</translation>
    </message>
</context>
<context>
    <name>Numbers</name>
    <message>
        <source>Nothing was typed. Type a whole number from %1 to %2.</source>
        <translation>Nem írtál be semmit. Írj be egy egész számot %1 és %2 között.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Type one from %2 to %3.</source>
        <translation>Ez nem egész szám: „%1”. Írj be egy egész számot %2 és %3 között.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type a whole number from %2 to %3.</source>
        <translation>Ez nem szám: „%1”. Írj be egy egész számot %2 és %3 között.</translation>
    </message>
    <message>
        <source>%1 is too small. Type a number from %2 to %3.</source>
        <translation>Ez kevesebb a megengedettnél: %1. Írj be egy számot %2 és %3 között.</translation>
    </message>
    <message>
        <source>%1 is too big. Type a number from %2 to %3.</source>
        <translation>Ez több a megengedettnél: %1. Írj be egy számot %2 és %3 között.</translation>
    </message>
</context>
<context>
    <name>OfferedRow</name>
    <message>
        <source>Hide its tasks</source>
        <translation>Feladatai elrejtése</translation>
    </message>
    <message>
        <source>Show its tasks</source>
        <translation>Feladatai mutatása</translation>
    </message>
</context>
<context>
    <name>OutputCard</name>
    <message>
        <source>The program has ended.</source>
        <translation>A program véget ért.</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>A program leállt.</translation>
    </message>
</context>
<context>
    <name>OwnTaskPage</name>
    <message>
        <source>Your tasks</source>
        <translation>Feladataid</translation>
    </message>
    <message>
        <source>Try it as a pupil</source>
        <translation>Kipróbálás tanulóként</translation>
    </message>
    <message>
        <source>Save the task</source>
        <translation>Feladat mentése</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Seed %1 · Copy %2</source>
        <extracomment>At the foot of a worksheet. %2 is the number of this copy.</extracomment>
        <translation>Játékkód: %1 · %2. példány</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Megoldókulcs</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Név:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Dátum:</translation>
    </message>
    <message>
        <source>Your working</source>
        <extracomment>Over the lines on which a pupil works things out.</extracomment>
        <translation>Itt számolhatsz</translation>
    </message>
</context>
<context>
    <name>PaperWords</name>
    <message>
        <source>This task&apos;s model solution cannot be put on paper.</source>
        <translation>Ennek a feladatnak a mintamegoldásából nem készíthető feladatlap.</translation>
    </message>
    <message>
        <source>(line break)</source>
        <translation>(új sor)</translation>
    </message>
    <message>
        <source>A B C D E F G H</source>
        <extracomment>The first letters of the alphabet, between spaces. They label lines to choose from.</extracomment>
        <translation>A B C D E F G H</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Kimenet</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Bemenet</translation>
    </message>
    <message>
        <source>This program is too long or too wide for one page.</source>
        <translation>Ez a program túl hosszú vagy túl széles egy oldalra.</translation>
    </message>
    <message>
        <source>This program is empty.</source>
        <translation>Ez a program üres.</translation>
    </message>
    <message>
        <source>This program cannot be shown in that notation.</source>
        <translation>Ez a program ebben a jelölésben nem mutatható meg.</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Feladatlap</translation>
    </message>
    <message>
        <source>No boxes of this flowchart can be left empty so that there is just one right answer.</source>
        <translation>Ennek a folyamatábrának egyik doboza sem hagyható üresen úgy, hogy csak egy jó válasz legyen.</translation>
    </message>
    <message>
        <source>This flowchart is too large for one page.</source>
        <translation>Ez a folyamatábra nem fér el egy oldalon.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Darabok</translation>
    </message>
    <message>
        <source>Write the letter of a piece in each empty box, so that the flowchart does what the examples show. Use no piece twice. Some are left over.</source>
        <translation>Írd minden üres dobozba egy darab betűjelét úgy, hogy a folyamatábra azt tegye, amit a példák mutatnak. Egy darabot legfeljebb egyszer használj. Lesz, ami kimarad.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Példák</translation>
    </message>
    <message>
        <source>This program has no lines that work in just one order.</source>
        <translation>Ebben a programban nincsenek olyan sorok, amelyek csak egy sorrendben működnek.</translation>
    </message>
    <message>
        <source>Missing lines</source>
        <translation>Hiányzó sorok</translation>
    </message>
    <message>
        <source>Write each missing line in its place, with its letter in the box, so that the program does what the examples show. A line keeps its indent.</source>
        <translation>Írd a helyükre a hiányzó sorokat, a betűjelüket pedig a négyzetbe úgy, hogy a program azt tegye, amit a példák mutatnak. A sorok behúzása nem változik.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Eredmény</translation>
    </message>
    <message>
        <source>This program prints nothing that could be predicted.</source>
        <translation>Ez a program semmit sem ír ki, amit meg lehetne jósolni.</translation>
    </message>
    <message>
        <source>Each row is one run of the program. Follow it with that row&apos;s values, and fill in the rest.</source>
        <translation>A táblázat minden sora a program egy futása. Kövesd végig a sor értékeivel, és töltsd ki a többit.</translation>
    </message>
    <message>
        <source>Follow each program, and fill in its table.</source>
        <translation>Kövesd végig mindegyik programot, és töltsd ki a táblázatát.</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(semmi)</translation>
    </message>
    <message>
        <source>Random values</source>
        <translation>Véletlen értékek</translation>
    </message>
    <message>
        <source>What it prints to ask for an input does not count.</source>
        <translation>Amit a bemenet kéréséhez ír ki, az nem számít.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Az elején</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>A végén</translation>
    </message>
    <message>
        <source>No run of this program was found that is short enough to do by hand.</source>
        <translation>Ennek a programnak nem került elő olyan rövid futása, amely kézzel végigkövethető.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Sor</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Feltétel</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Visszaadja</translation>
    </message>
    <message>
        <source>Follow the program. Take a new row each time that a line sets a variable, tests a condition or prints. Write the line&apos;s number, and only what that line does. Some rows may stay empty.</source>
        <translation>Kövesd végig a programot. Kezdj új sort a táblázatban, valahányszor egy programsor értéket ad, feltételt vizsgál vagy kiír. Írd be a számát, és csak azt, amit az a sor csinál. Maradhatnak üres sorok.</translation>
    </message>
    <message>
        <source>A function takes a row for its parameters, and one for what it returns.</source>
        <translation>A függvény paraméterei külön sort kapnak, és az is, amit visszaad.</translation>
    </message>
    <message>
        <source>This program does nothing that can be traced.</source>
        <translation>Ez a program semmi olyat nem csinál, amit nyomon lehetne követni.</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>Bemenet: %1</translation>
    </message>
    <message>
        <source>%1 gives %2</source>
        <extracomment>%1 is code that picks at random, and %2 is what it picks each time.</extracomment>
        <translation>%1 eredménye: %2</translation>
    </message>
    <message>
        <source>Stop when the table is full.</source>
        <translation>Állj meg, ha betelt a táblázat.</translation>
    </message>
    <message>
        <source>Follow the program for each row, and fill in its truth table.</source>
        <translation>Kövesd végig a programot minden sorral, és töltsd ki az igazságtábláját.</translation>
    </message>
    <message>
        <source>A truth table needs a condition with AND, OR or NOT, of at most four parts. This program has none.</source>
        <translation>Az igazságtáblához legfeljebb négy részből álló feltétel kell, amelyben van ÉS, VAGY vagy NEM. Ebben a programban nincs ilyen.</translation>
    </message>
    <message>
        <source>Fill in each truth table, one column at a time. The last column is for the whole condition.</source>
        <translation>Töltsd ki az igazságtáblákat oszlopról oszlopra. Az utolsó oszlop a teljes feltételé.</translation>
    </message>
    <message>
        <source>The program cannot be followed on paper. %1</source>
        <translation>A program papíron nem követhető végig. %1</translation>
    </message>
    <message numerus="yes">
        <source>The program gives only %Ln different sheet(s), so copies repeat.</source>
        <translation>
            <numerusform>A programból csak %Ln különböző lap készíthető, ezért a példányok ismétlődnek.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PetAlgorithm</name>
    <message>
        <source>The clock ticks, so an update begins.</source>
        <translation>Kattan az óra: új ütem kezdődik.</translation>
    </message>
    <message>
        <source>Time makes the pet hungrier: Hunger is now %1.</source>
        <translation>Az idő múlásával a kisállat éhesebb lesz: az Éhség most %1.</translation>
    </message>
    <message>
        <source>Time makes the pet sleepier: Sleep is now %1.</source>
        <translation>Az idő múlásával a kisállat álmosabb lesz: az Álmosság most %1.</translation>
    </message>
    <message>
        <source>Starving hurts: Health is now %1.</source>
        <translation>Az éhezés árt: az Egészség most %1.</translation>
    </message>
    <message>
        <source>It falls asleep where it stands, so Sleep is back to 0.</source>
        <translation>Ott helyben elalszik, így az Álmosság újra 0.</translation>
    </message>
    <message>
        <source>It wakes up much hungrier: Hunger is now %1.</source>
        <translation>Sokkal éhesebben ébred: az Éhség most %1.</translation>
    </message>
    <message>
        <source>It earns a coin: Money is now %1.</source>
        <translation>Keres egy érmét: a Pénz most %1.</translation>
    </message>
    <message>
        <source>The game ends. No line will run again.</source>
        <translation>Vége a játéknak. Több sor nem fut le.</translation>
    </message>
    <message>
        <source>The F key asks the pet to eat.</source>
        <translation>Az F billentyű evésre kéri a kisállatot.</translation>
    </message>
    <message>
        <source>A meal leaves the basket: Food is now %1.</source>
        <translation>Egy adag kikerül a kosárból: az Étel most %1.</translation>
    </message>
    <message>
        <source>The pet eats it: Hunger is now %1.</source>
        <translation>A kisállat megeszi: az Éhség most %1.</translation>
    </message>
    <message>
        <source>The S key asks the pet to nap.</source>
        <translation>Az S billentyű alvásra kéri a kisállatot.</translation>
    </message>
    <message>
        <source>The P key asks the pet to drink a potion.</source>
        <translation>A P billentyű arra kéri a kisállatot, hogy igyon bájitalt.</translation>
    </message>
    <message>
        <source>A potion leaves the shelf: Potions is now %1.</source>
        <translation>Egy bájital lekerül a polcról: a Bájital most %1.</translation>
    </message>
    <message>
        <source>The pet drinks it: Health is now %1.</source>
        <translation>A kisállat megissza: az Egészség most %1.</translation>
    </message>
    <message>
        <source>The B key asks the shop for a potion.</source>
        <translation>A B billentyű bájitalt kér a boltból.</translation>
    </message>
    <message>
        <source>The T key asks the shop for food.</source>
        <translation>A T billentyű ételt kér a boltból.</translation>
    </message>
    <message>
        <source>You pay: Money is now %1.</source>
        <translation>Fizetsz: a Pénz most %1.</translation>
    </message>
    <message>
        <source>The potion goes on the shelf: Potions is now %1.</source>
        <translation>A bájital a polcra kerül: a Bájital most %1.</translation>
    </message>
    <message>
        <source>The meal goes in the basket: Food is now %1.</source>
        <translation>Az adag a kosárba kerül: az Étel most %1.</translation>
    </message>
    <message>
        <source>Health is 0: the pet has died.</source>
        <translation>Az Egészség 0: a kisállat elpusztult.</translation>
    </message>
    <message>
        <source>Health is not 0, so the pet lives on.</source>
        <translation>Az Egészség nem 0, így a kisállat tovább él.</translation>
    </message>
    <message>
        <source>The pet is hungry enough, and there is food.</source>
        <translation>A kisállat elég éhes, és van étel.</translation>
    </message>
    <message>
        <source>There is a potion to drink.</source>
        <translation>Van bájital, amit megihat.</translation>
    </message>
    <message>
        <source>There is enough Money.</source>
        <translation>Van elég Pénz.</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>%1. ütem</translation>
    </message>
    <message>
        <source>Run the updates, or press one of the pet&apos;s keys. Your own pet is not touched.</source>
        <translation>Indítsd el az órát, vagy nyomd meg a kisállat egyik billentyűjét! A saját kisállatodat ez nem érinti.</translation>
    </message>
    <message>
        <source>Go back in time and act differently, or start from other stats.</source>
        <translation>Menj vissza az időben, és tégy másképp, vagy indulj más értékekről!</translation>
    </message>
    <message>
        <source>move</source>
        <extracomment>A variable in pseudocode, so one word: a key, or the full stop that stands for an update.</extracomment>
        <translation>lépés</translation>
    </message>
    <message>
        <source>Hunger is %1 or more: the pet is starving.</source>
        <translation>Az Éhség legalább %1: a kisállat éhezik.</translation>
    </message>
    <message>
        <source>Hunger is below %1, so Health is safe.</source>
        <translation>Az Éhség %1 alatt van, így az Egészség nem csökken.</translation>
    </message>
    <message>
        <source>Sleep is %1 or more: the pet cannot stay awake.</source>
        <translation>Az Álmosság legalább %1: a kisállat nem bír ébren maradni.</translation>
    </message>
    <message>
        <source>Sleep is below %1, so the pet stays awake.</source>
        <translation>Az Álmosság %1 alatt van, így a kisállat ébren marad.</translation>
    </message>
    <message>
        <source>Health is %1 or more: the pet is well enough to earn.</source>
        <translation>Az Egészség legalább %1: a kisállat elég jól van, hogy pénzt keressen.</translation>
    </message>
    <message>
        <source>Health is below %1, so the pet earns nothing.</source>
        <translation>Az Egészség %1 alatt van, így a kisállat nem keres pénzt.</translation>
    </message>
</context>
<context>
    <name>PetCommands</name>
    <message>
        <source>A full stop is an update, and f s p b t are keys.</source>
        <translation>A pont egy ütem, az f s p b t pedig billentyű.</translation>
    </message>
    <message>
        <source>Print the six stats after some moves.</source>
        <translation>A hat jellemző kiírása néhány lépés után.</translation>
    </message>
    <message>
        <source>Judge a caretaker: does its pet die, or live for ever?</source>
        <translation>Gondozó ellenőrzése: elpusztul a kisállata, vagy örökké él?</translation>
    </message>
</context>
<context>
    <name>PetGame</name>
    <message>
        <source>Virtual Pet</source>
        <translation>Virtuális kisállat</translation>
    </message>
    <message>
        <source>Variables and events</source>
        <translation>Változók és események</translation>
    </message>
    <message>
        <source>Six numbers and five keys keep a small creature alive.</source>
        <translation>Hat szám és öt billentyű tart életben egy apró lényt.</translation>
    </message>
    <message>
        <source>The pet&apos;s rules come from a code-golf challenge for a virtual pet.</source>
        <translation>A kisállat szabályai egy virtuális kisállatról szóló kódgolf-feladatból származnak.</translation>
    </message>
    <message>
        <source>Milliseconds between the pet&apos;s updates, from 500 to 1000.</source>
        <translation>A kisállat ütemei közötti idő ezredmásodpercben, 500-tól 1000-ig.</translation>
    </message>
    <message>
        <source>The original pet: no save and no pause. It prints its stats, and exits when it dies.</source>
        <translation>Az eredeti kisállat: nincs mentés és szünet. Kiírja a jellemzőit, és kilép, ha elpusztul.</translation>
    </message>
</context>
<context>
    <name>PetOptions</name>
    <message>
        <source>Begin an unsaved pet from these stats, such as health=3,hunger=90.</source>
        <translation>Mentés nélküli kisállat indítása ezekkel az értékekkel, például health=3,hunger=90.</translation>
    </message>
    <message>
        <source>“%1” is not a stat with its value, such as hunger=90.</source>
        <translation>Ez nem egy jellemző és az értéke (például hunger=90): „%1”.</translation>
    </message>
    <message>
        <source>“%1” is given more than once.</source>
        <translation>Ez többször szerepel: „%1”.</translation>
    </message>
    <message>
        <source>Character %1 is “%2”, which is not a move. The moves are: . f s p b t</source>
        <translation>%1. karakter: „%2” nem lépés. A lépések: . f s p b t</translation>
    </message>
</context>
<context>
    <name>PetQuestion</name>
    <message>
        <source>What is your pet called?</source>
        <translation>Hogy hívják a kisállatodat?</translation>
    </message>
    <message>
        <source>Start again with a new pet? %1 will not come back.</source>
        <extracomment>%1 is the pet&apos;s name.</extracomment>
        <translation>Újrakezded egy új kisállattal? %1 nem jön vissza.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Keep this name</source>
        <translation>Ez legyen a neve</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>Új kisállat</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
</context>
<context>
    <name>PetTaskJudge</name>
    <message>
        <source>health hunger sleep food potions money feed nap use_potion buy_potion buy_food</source>
        <extracomment>Names in code, between spaces. Each must be one that PetVocabulary.cpp accepts.</extracomment>
        <translation>egészség éhség álmosság étel bájital pénz etetés alvás bájital_itatása bájital_vásárlása étel_vásárlása</translation>
    </message>
    <message>
        <source>This challenge does not allow this action: %1.</source>
        <translation>Ebben a feladatban tilos ez az akció: %1.</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>%1. ütem</translation>
    </message>
</context>
<context>
    <name>PetTrialRecording</name>
    <message>
        <source>Update %1</source>
        <translation>%1. ütem</translation>
    </message>
    <message>
        <source>Run the updates, or press one of the pet&apos;s keys. Your own pet is not touched.</source>
        <translation>Indítsd el az órát, vagy nyomd meg a kisállat egyik billentyűjét! A saját kisállatodat ez nem érinti.</translation>
    </message>
    <message>
        <source>Go back in time and act differently, or start from other stats.</source>
        <translation>Menj vissza az időben, és tégy másképp, vagy indulj más értékekről!</translation>
    </message>
</context>
<context>
    <name>PetWording</name>
    <message>
        <source>Health</source>
        <translation>Egészség</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Éhség</translation>
    </message>
    <message>
        <source>Sleep</source>
        <extracomment>How sleepy the pet is.</extracomment>
        <translation>Álmosság</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Étel</translation>
    </message>
    <message>
        <source>Potions</source>
        <translation>Bájital</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Pénz</translation>
    </message>
    <message>
        <source>Update</source>
        <extracomment>One tick of the game&apos;s clock.</extracomment>
        <translation>Ütem</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>Etetés</translation>
    </message>
    <message>
        <source>Nap</source>
        <translation>Alvás</translation>
    </message>
    <message>
        <source>Use a potion</source>
        <translation>Bájital itatása</translation>
    </message>
    <message>
        <source>Buy a potion</source>
        <translation>Bájital vásárlása</translation>
    </message>
    <message>
        <source>Buy food</source>
        <translation>Étel vásárlása</translation>
    </message>
    <message>
        <source>Pip</source>
        <extracomment>The name of a pet that the player has not named.</extracomment>
        <translation>Pip</translation>
    </message>
    <message numerus="yes">
        <source>%Ln updates</source>
        <translation>
            <numerusform>%Ln ütem</numerusform>
        </translation>
    </message>
    <message>
        <source>Your pet is content.</source>
        <translation>A kisállatod elégedett.</translation>
    </message>
    <message>
        <source>Your pet has died.</source>
        <translation>A kisállatod elpusztult.</translation>
    </message>
    <message>
        <source>Yum! Hunger falls by 9.</source>
        <translation>Hamm! Az Éhség 9-cel csökken.</translation>
    </message>
    <message>
        <source>Gulp! Health rises by 9.</source>
        <translation>Glugy! Az Egészség 9-cel nő.</translation>
    </message>
    <message>
        <source>You bought a potion for 9 Money.</source>
        <translation>Vettél egy bájitalt 9 Pénzért.</translation>
    </message>
    <message>
        <source>You bought food for 9 Money.</source>
        <translation>Vettél egy adag ételt 9 Pénzért.</translation>
    </message>
    <message>
        <source>Not hungry yet: Hunger must be more than 8.</source>
        <translation>Még nem éhes: az Éhségnek 8-nál nagyobbnak kell lennie.</translation>
    </message>
    <message>
        <source>There is no food. Buy some with T.</source>
        <translation>Nincs étel. Vegyél a T billentyűvel!</translation>
    </message>
    <message>
        <source>There is no food, and Hunger must be more than 8.</source>
        <translation>Nincs étel, és az Éhségnek 8-nál nagyobbnak kell lennie.</translation>
    </message>
    <message>
        <source>There is no potion. Buy one with B.</source>
        <translation>Nincs bájital. Vegyél egyet a B billentyűvel!</translation>
    </message>
    <message>
        <source>Not enough Money: it costs 9.</source>
        <translation>Nincs elég Pénz: 9-be kerül.</translation>
    </message>
    <message>
        <source>There was still food in the basket.</source>
        <translation>Volt még étel a kosárban.</translation>
    </message>
    <message>
        <source>There was still a potion on the shelf.</source>
        <translation>Volt még bájital a polcon.</translation>
    </message>
    <message>
        <source>The food had run out, but there was Money to buy more.</source>
        <translation>Az étel elfogyott, de lett volna rá Pénz.</translation>
    </message>
    <message>
        <source>The food had run out, and there was too little Money to buy more.</source>
        <translation>Az étel elfogyott, és nem volt rá elég Pénz.</translation>
    </message>
    <message>
        <source>The pet dies at update %1.</source>
        <translation>A kisállat %1 ütem után elpusztul.</translation>
    </message>
    <message>
        <source>The pet lives for ever: update %1 repeats update %2, a period of %3.</source>
        <translation>A kisállat örökké él: %1 ütem után minden ugyanaz, mint %2 ütem után. Ez %3 ütemenként ismétlődik.</translation>
    </message>
    <message numerus="yes">
        <source>The pet is alive after %Ln updates. Its stats never repeated, so there is no proof that it lives for ever.</source>
        <translation>
            <numerusform>A kisállat %Ln ütem után is él. A jellemzői sosem ismétlődtek, így nincs bizonyíték arra, hogy örökké él.</numerusform>
        </translation>
    </message>
    <message>
        <source>A good nap. Sleep went back to 0.</source>
        <translation>Jót aludt. Az Álmosság 0-ra csökkent.</translation>
    </message>
    <message>
        <source>Your pet is hungry. Feed it before Hunger reaches %1.</source>
        <translation>A kisállatod éhes. Etesd meg, mielőtt az Éhség %1 lenne!</translation>
    </message>
    <message>
        <source>Your pet is starving! It loses Health until Hunger is below %1.</source>
        <translation>A kisállatod éhezik! Az Egészség addig fogy, amíg az Éhség %1 alá nem kerül.</translation>
    </message>
    <message>
        <source>Your pet is drowsy. Let it nap before Sleep reaches %1.</source>
        <translation>A kisállatod álmos. Altasd el, mielőtt az Álmosság %1 lenne!</translation>
    </message>
    <message>
        <source>Your pet is ill. Keep Hunger below %1, and heal it with potions.</source>
        <translation>A kisállatod beteg. Tartsd az Éhséget %1 alatt, és gyógyítsd bájitallal!</translation>
    </message>
    <message numerus="yes">
        <source>Hunger was %1 or more for the last %Ln updates, and Health fell to 0.</source>
        <translation>
            <numerusform>Az Éhség az utolsó %Ln ütemben legalább %1 volt, az Egészség pedig 0-ra csökkent.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PickedRow</name>
    <message>
        <source>Move up</source>
        <translation>Feljebb</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Lejjebb</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Kivétel</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>Way to play</source>
        <translation>Játékmód</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Tábor</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Küldetés</translation>
    </message>
    <message>
        <source>You guess</source>
        <translation>Te tippelsz</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Figyeld</translation>
    </message>
    <message>
        <source>Computer guesses</source>
        <translation>A gép tippel</translation>
    </message>
    <message>
        <source>My secret is a number from 1 to %1. Can you find it?</source>
        <translation>A titkos számom 1 és %1 között van. Kitalálod?</translation>
    </message>
    <message>
        <source>I will guard your secret. Tell the robot how it is doing!</source>
        <translation>Én őrzöm a titkodat. Válaszolj a robotnak!</translation>
    </message>
    <message>
        <source>Random: %1</source>
        <translation>Véletlen: %1</translation>
    </message>
    <message>
        <source>Halving: %1</source>
        <translation>Felezés: %1</translation>
    </message>
    <message>
        <source>Age: %1</source>
        <extracomment>%1 is a number of updates, such as &quot;12 updates&quot;.</extracomment>
        <translation>Életkor: %1</translation>
    </message>
    <message>
        <source>Age: %1 (not saved)</source>
        <translation>Életkor: %1 (nincs mentve)</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Átnevezés</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Szünet</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Tovább</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Kezdés</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Szóköz</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>Új kisállat</translation>
    </message>
</context>
<context>
    <name>PredictToggle</name>
    <message>
        <source>Predict</source>
        <translation>Jóslás</translation>
    </message>
</context>
<context>
    <name>PredictionJudge</name>
    <message>
        <source>The program gives “%1”, which is none of the choices.</source>
        <translation>A program eredménye nincs a válaszok között: „%1”.</translation>
    </message>
    <message>
        <source>The program does not reach its end with this example.</source>
        <translation>Ezzel a példával a program nem ér véget.</translation>
    </message>
    <message>
        <source>Yes, that is what the program does!</source>
        <translation>Igen, pontosan ezt csinálja a program!</translation>
    </message>
    <message>
        <source>Pick one of the choices.</source>
        <translation>Válassz egyet a válaszok közül.</translation>
    </message>
    <message>
        <source>The program does something else. Follow it line by line.</source>
        <translation>A program mást csinál. Kövesd végig sorról sorra.</translation>
    </message>
    <message>
        <source>The choice is “%1”, but the program gives “%2”.</source>
        <translation>A választás: „%1”, de a program ezt adja: „%2”.</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>It happens in this case: %1.</source>
        <extracomment>%1 is a list such as &quot;low = 1, high = 100&quot;.</extracomment>
        <translation>Ebben az esetben fordul elő: %1.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>%1. sor, %2. oszlop: %3</translation>
    </message>
    <message>
        <source>true</source>
        <translation>igaz</translation>
    </message>
    <message>
        <source>false</source>
        <translation>hamis</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>The program is still running after %2 steps, so it was stopped here. Does this loop ever end?</source>
        <translation>A program %2 lépés után is futott, ezért itt megállt. Véget ér valaha ez a ciklus?</translation>
    </message>
    <message>
        <source>More than %2 calls are waiting for each other. A function that calls itself needs a case in which it stops.</source>
        <translation>Több mint %2 hívás vár egymásra. Az önmagát meghívó függvénynek kell egy eset, amikor megáll.</translation>
    </message>
    <message>
        <source>The program&apos;s values need more than %2 MiB. Does a text or a list keep growing?</source>
        <translation>A program értékeinek több mint %2 MiB kell. Lehet, hogy egy szöveg vagy lista megállás nélkül nő?</translation>
    </message>
    <message>
        <source>This loop never ends: it comes round again with everything just as it was.</source>
        <translation>Ez a ciklus sosem ér véget: úgy kezdődik újra, hogy minden pontosan ugyanaz, mint korábban.</translation>
    </message>
    <message>
        <source>The program wants more input, but the input has ended.</source>
        <translation>A program még olvasna, de elfogyott a bemenet.</translation>
    </message>
    <message>
        <source>Overflow: “%1” is too large a number.</source>
        <translation>Túlcsordulás, ez a szám túl nagy: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is used before it has a value.</source>
        <translation>Ennek még nincs értéke, amikor használod: „%1”.</translation>
    </message>
    <message>
        <source>“%1” has no value yet inside this function.</source>
        <translation>Ennek még nincs értéke ebben a függvényben: „%1”.</translation>
    </message>
    <message>
        <source>“%1” ended without giving a result.</source>
        <translation>Ez úgy ért véget, hogy nem adott eredményt: „%1”.</translation>
    </message>
    <message>
        <source>“%2” is not a function. It is %3.</source>
        <translation>Ez nem függvény: „%2”. Az értéke: %3.</translation>
    </message>
    <message>
        <source>“%1” cannot take a value named “%2” here.</source>
        <translation>Ez a hívás: „%1” itt nem kaphat ilyen nevű értéket: „%2”.</translation>
    </message>
    <message>
        <source>The program raised an error: %2</source>
        <translation>A program hibát jelzett: %2</translation>
    </message>
    <message>
        <source>Division by zero in “%1”.</source>
        <translation>Nullával való osztás itt: „%1”.</translation>
    </message>
    <message>
        <source>This cannot be worked out: %2.</source>
        <translation>Ezt nem lehet kiszámolni: %2.</translation>
    </message>
    <message>
        <source>These two cannot be compared: %2.</source>
        <translation>Ezt a kettőt nem lehet összehasonlítani: %2.</translation>
    </message>
    <message>
        <source>“%1” has no answer among ordinary numbers.</source>
        <translation>Ennek nincs eredménye a szokásos számok között: „%1”.</translation>
    </message>
    <message>
        <source>Bits cannot be shifted like this: %2.</source>
        <translation>A biteket nem lehet így eltolni: %2.</translation>
    </message>
    <message>
        <source>True or false is needed here, not %2.</source>
        <translation>Ide igaz vagy hamis kell, nem ez: %2.</translation>
    </message>
    <message>
        <source>A number is needed here, not %2.</source>
        <translation>Ide szám kell, nem ez: %2.</translation>
    </message>
    <message>
        <source>A whole number is needed here, not %2.</source>
        <translation>Ide egész szám kell, nem ez: %2.</translation>
    </message>
    <message>
        <source>Text is needed here, not %2.</source>
        <translation>Ide szöveg kell, nem ez: %2.</translation>
    </message>
    <message>
        <source>The number %2 does not fit in this type.</source>
        <translation>Ez a szám nem fér el ebben a típusban: %2.</translation>
    </message>
    <message>
        <source>“%1” has no number to pick: the first is above the second.</source>
        <translation>Itt nincs miből választani: „%1”. Az első szám nagyobb a másodiknál.</translation>
    </message>
    <message>
        <source>A step of 0 would never get anywhere.</source>
        <translation>Ha a lépésköz 0, a számolás sosem halad.</translation>
    </message>
    <message>
        <source>Glassbox cannot be sure what Python gives for “%1”, so it stops here.</source>
        <translation>A Glassbox nem biztos benne, mit ad erre a Python, ezért itt megáll: „%1”.</translation>
    </message>
    <message>
        <source>A list or a text is needed here, not %2.</source>
        <translation>Ide lista vagy szöveg kell, nem ez: %2.</translation>
    </message>
    <message>
        <source>There is no index %2. The indexes run from %3 to %4.</source>
        <translation>Nincs ilyen index: %2. Az első index %3, az utolsó %4.</translation>
    </message>
    <message>
        <source>There is nothing to take from %2: it is empty.</source>
        <translation>Ebből nincs mit kivenni, mert üres: %2.</translation>
    </message>
    <message>
        <source>The dictionary has no key %2.</source>
        <translation>A szótárban nincs ilyen kulcs: %2.</translation>
    </message>
    <message>
        <source>%2 cannot be a key, because it can change.</source>
        <translation>Ez nem lehet kulcs, mert megváltozhat: %2.</translation>
    </message>
    <message>
        <source>A part of %2 cannot be changed. Make a new value instead.</source>
        <translation>Ennek a részeit nem lehet megváltoztatni: %2. Készíts inkább új értéket.</translation>
    </message>
    <message>
        <source>The dictionary&apos;s keys changed while a loop was going through them.</source>
        <translation>A szótár kulcsai megváltoztak, miközben egy ciklus végigment rajtuk.</translation>
    </message>
    <message>
        <source>%3 does not have the right number of values. It needs %2.</source>
        <translation>Ebben nem annyi érték van, amennyi kell: %3. Ennyi kell: %2.</translation>
    </message>
    <message>
        <source>%2 is text, as all that input() gives is. Use int(...) to make it a number.</source>
        <translation>Ez szöveg, mint minden, amit az input() ad: %2. Így lesz belőle szám: int(...).</translation>
    </message>
    <message>
        <source>To join a number to a text, use str(...).</source>
        <translation>Számot így fűzhetsz szöveghez: str(...).</translation>
    </message>
    <message>
        <source>To divide and get a whole number, use %2.</source>
        <translation>Ha egész számot szeretnél kapni, ezzel ossz: %2.</translation>
    </message>
    <message>
        <source>To use the one outside, start the function with “global %1”.</source>
        <translation>Ha a kinti változó kell, kezdd így a függvényt: „global %1”.</translation>
    </message>
    <message>
        <source>A function gives None if it has no return.</source>
        <translation>Ha egy függvényben nincs return, az eredménye None.</translation>
    </message>
    <message>
        <source>In its test, this never changes: %2.</source>
        <translation>A feltételében ez sosem változik: %2.</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %2 KiB.</source>
        <translation>A szöveg túl hosszú: a határ %2 KiB.</translation>
    </message>
    <message>
        <source>The nesting is too deep: the limit is %2 levels.</source>
        <translation>Túl sok zárójel vagy blokk van egymásban: legfeljebb %2 szint lehet.</translation>
    </message>
    <message>
        <source>This is not plain text in UTF-8. Save it as UTF-8 and try again.</source>
        <translation>Ez nem UTF-8 kódolású egyszerű szöveg. Mentsd UTF-8 kódolással, és próbáld újra.</translation>
    </message>
    <message>
        <source>“%1” does not fit here.</source>
        <translation>Ez nem illik ide: „%1”.</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>Valami hiányzik ez után: „%1”.</translation>
    </message>
    <message>
        <source>“%2” is missing after “%1”.</source>
        <translation>„%1” után hiányzik ez: „%2”.</translation>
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
        <source>Glassbox cannot run “%1”.</source>
        <translation>A Glassbox ezt nem tudja futtatni: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is an unknown name.</source>
        <translation>Ismeretlen név: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is declared twice. Choose another name.</source>
        <translation>Ez a név kétszer van bevezetve: „%1”. Válassz másikat.</translation>
    </message>
    <message>
        <source>“%1” has the wrong number of values. It takes %2.</source>
        <translation>Itt nem jó az értékek száma: „%1”. Ennyi kell: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a variable, so it cannot be given a value.</source>
        <translation>Ez nem változó, ezért nem kaphat értéket: „%1”.</translation>
    </message>
    <message>
        <source>“%1” belongs to the game, so an answer cannot set it.</source>
        <translation>Ez a játékhoz tartozik, ezért a válasz nem adhat neki értéket: „%1”.</translation>
    </message>
    <message>
        <source>“%1” works only inside a loop.</source>
        <translation>Ez csak cikluson belül működik: „%1”.</translation>
    </message>
    <message>
        <source>“%1” works only inside a function.</source>
        <translation>Ez csak függvényen belül működik: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is too large a number. Whole numbers have at most 64 bits here.</source>
        <translation>Ez túl nagy szám: „%1”. Az egész számok itt legfeljebb 64 bitesek.</translation>
    </message>
    <message>
        <source>Did you mean “%2”?</source>
        <translation>Erre gondoltál: „%2”?</translation>
    </message>
    <message>
        <source>Write this instead: %2</source>
        <translation>Írd inkább ezt: %2</translation>
    </message>
    <message>
        <source>One = gives a value. To compare, write ==.</source>
        <translation>Egy = értéket ad. Az összehasonlítás jele ==.</translation>
    </message>
    <message>
        <source>The program ended with this exit status: %2</source>
        <translation>A program ezzel a kilépési kóddal ért véget: %2</translation>
    </message>
    <message>
        <source>The format “%2” does not fit the value %3.</source>
        <translation>Ez a formátum: „%2” nem illik ehhez az értékhez: %3.</translation>
    </message>
    <message>
        <source>To compare values, write == or !=.</source>
        <translation>Értékeket így hasonlíthatsz össze: == vagy !=.</translation>
    </message>
    <message>
        <source>“%1” asks for letters that are not in %2.</source>
        <translation>„%1” olyan karaktereket kér, amelyek nincsenek benne ebben: %2.</translation>
    </message>
    <message>
        <source>One character is needed here, not %2.</source>
        <translation>Ide egyetlen karakter kell, nem ez: %2.</translation>
    </message>
    <message>
        <source>No character has the code %2.</source>
        <translation>Egyik karakternek sem ez a kódja: %2.</translation>
    </message>
    <message>
        <source>An array&apos;s indexes cannot run from %2 to %3.</source>
        <translation>Egy tömb első indexe (%2) nem lehet nagyobb az utolsónál (%3).</translation>
    </message>
    <message>
        <source>“%1” is not a statement that a computer can follow.</source>
        <translation>Ezt a számítógép nem tudja utasításként végrehajtani: „%1”.</translation>
    </message>
    <message>
        <source>It is not clear where “%1” ends. Indent its lines, or end it with “%2”.</source>
        <translation>Nem világos, hol ér véget ez: „%1”. Húzd beljebb a sorait, vagy zárd le ezzel: „%2”.</translation>
    </message>
    <message>
        <source>“%1” needs a last line that says when to stop, such as “%2”.</source>
        <translation>Ehhez kell egy utolsó sor, amely megmondja, mikor álljon meg: „%1”. Például: „%2”.</translation>
    </message>
    <message>
        <source>“%1” has no block to end here.</source>
        <translation>Itt nincs olyan blokk, amelyet ez lezárhatna: „%1”.</translation>
    </message>
    <message>
        <source>“%1” does not belong to any “%2” here.</source>
        <translation>Ennek itt nincs párja: „%1”. Hiányzik előle ez: „%2”.</translation>
    </message>
    <message>
        <source>The loop that ends here counts with “%2”, not “%1”.</source>
        <translation>Az itt véget érő ciklus változója „%2”, nem pedig „%1”.</translation>
    </message>
    <message>
        <source>“%1” stands after the end of the program.</source>
        <translation>Ez a program vége után áll: „%1”.</translation>
    </message>
    <message>
        <source>“%1” starts inside another block. End that block first.</source>
        <translation>Ez egy másik blokkon belül kezdődik: „%1”. Előbb zárd le azt a blokkot.</translation>
    </message>
    <message>
        <source>“%1” is not a type. These are: %2.</source>
        <translation>Ez nem típus: „%1”. A típusok: %2.</translation>
    </message>
    <message>
        <source>“%1” is a constant, so it cannot be given another value.</source>
        <translation>Ez konstans, ezért nem kaphat másik értéket: „%1”.</translation>
    </message>
    <message>
        <source>To use “%1” like this, first declare it as an array: %2</source>
        <translation>Ezt csak akkor használhatod így, ha előbb tömbként deklarálod: „%1”. Például: %2</translation>
    </message>
    <message>
        <source>The name of a variable cannot have spaces: “%1”.</source>
        <translation>Egy változó nevében nem lehet szóköz: „%1”.</translation>
    </message>
    <message>
        <source>“%1” does not say where its numbers start. Give the lowest and the highest: %2</source>
        <translation>Ebből nem derül ki, honnan indulnak a számok: „%1”. Add meg a legkisebbet és a legnagyobbat: %2</translation>
    </message>
    <message>
        <source>“%1” could be a long arrow, or an arrow and a minus. Put a space after the arrow.</source>
        <translation>Ez lehet hosszú nyíl, vagy nyíl és mínuszjel is: „%1”. Tegyél szóközt a nyíl után.</translation>
    </message>
    <message>
        <source>“%1” could set two variables, or compare. Give each variable its own line, or put the comparison in brackets.</source>
        <translation>Ez két értékadás is lehet, meg összehasonlítás is: „%1”. Írj minden változót külön sorba, vagy tedd zárójelbe az összehasonlítást.</translation>
    </message>
    <message>
        <source>The indent of this line does not match the words that end the blocks. Glassbox follows the words.</source>
        <translation>Ennek a sornak a behúzása nem illik a blokkokat lezáró szavakhoz. A Glassbox a szavakat követi.</translation>
    </message>
    <message>
        <source>“%1” is a comment. To divide and get a whole number, use DIV.</source>
        <translation>Ez megjegyzés: „%1”. Ha egész eredményű osztást szeretnél, használd ezt: DIV.</translation>
    </message>
    <message>
        <source>The nearest real statement looks like this: %2</source>
        <translation>A leginkább hasonló valódi utasítás így néz ki: %2</translation>
    </message>
    <message>
        <source>If it is text, put it in quotes.</source>
        <translation>Ha ez szöveg, tedd idézőjelbe.</translation>
    </message>
    <message>
        <source>The text %2 is not a whole number.</source>
        <translation>Ez a szöveg nem egész szám: %2.</translation>
    </message>
    <message>
        <source>The text %2 is not a number.</source>
        <translation>Ez a szöveg nem szám: %2.</translation>
    </message>
    <message>
        <source>“%1” cannot work with the value %2.</source>
        <translation>Ez: „%1” nem működik ezzel az értékkel: %2.</translation>
    </message>
    <message>
        <source>The value %2 has nothing called “%3”.</source>
        <translation>Ennek az értéknek: %2 nincs ilyen nevű része: „%3”.</translation>
    </message>
    <message>
        <source>%2 is not in %3.</source>
        <translation>Ez: %2 nincs benne ebben: %3.</translation>
    </message>
    <message>
        <source>Glassbox cannot hand the function %2 to another one. Use a loop instead.</source>
        <translation>A Glassbox ezt a függvényt nem tudja átadni egy másiknak: %2. Használj inkább ciklust.</translation>
    </message>
    <message>
        <source>A program cannot reach outside Glassbox, so the command %2 is refused. Only cls, clear and pause work.</source>
        <translation>A program nem nyúlhat ki a Glassboxból, ezért ez a parancs nem fut le: %2. Csak a cls, a clear és a pause működik.</translation>
    </message>
    <message>
        <source>For a number with a fraction, use float(...).</source>
        <translation>Tizedes törthöz ezt használd: float(...).</translation>
    </message>
    <message>
        <source>In a program, a fraction is written with a point: 2.5.</source>
        <translation>A programban a tizedes törtet ponttal írjuk: 2.5.</translation>
    </message>
    <message>
        <source>After this colon, the next line must be indented.</source>
        <translation>E kettőspont után a következő sort beljebb kell kezdeni.</translation>
    </message>
    <message>
        <source>This line&apos;s indent mixes tabs and spaces in another way than the lines above.</source>
        <translation>Ennek a sornak a behúzása másképp keveri a tabulátort és a szóközt, mint a fenti soroké.</translation>
    </message>
    <message>
        <source>A whole number such as “%1” cannot start with 0.</source>
        <translation>Egész szám nem kezdődhet nullával: „%1”.</translation>
    </message>
    <message>
        <source>Glassbox cannot let a function use “%1” from the function around it. Give it as a parameter.</source>
        <translation>A Glassboxban egy függvény nem használhatja a körülötte lévő függvény változóját: „%1”. Add át paraméterként.</translation>
    </message>
    <message>
        <source>“global %1” must come before the function uses that name.</source>
        <translation>Ezt még azelőtt kell leírni, hogy a függvény használná a nevet: „global %1”.</translation>
    </message>
    <message>
        <source>“%1” must come before those that have an =.</source>
        <translation>Ennek azok előtt a helye, amelyekben = van: „%1”.</translation>
    </message>
    <message>
        <source>Glassbox cannot run a generator. Put “%1” in square brackets to make a list.</source>
        <translation>A Glassbox nem tud generátort futtatni. Tedd szögletes zárójelbe, hogy lista legyen: „%1”.</translation>
    </message>
    <message>
        <source>Glassbox cannot run a set such as “%1”. Use a list, in square brackets.</source>
        <translation>A Glassbox nem tud halmazt futtatni: „%1”. Használj listát, szögletes zárójellel.</translation>
    </message>
    <message>
        <source>“%1” does nothing without brackets. To call it, write %1().</source>
        <translation>Zárójel nélkül ez nem csinál semmit: „%1”. Így hívhatod meg: %1().</translation>
    </message>
    <message>
        <source>“%1” is read as “%2” here. Python itself needs the exact name.</source>
        <translation>Ezt: „%1” itt így olvassuk: „%2”. Az igazi Pythonnak a pontos név kell.</translation>
    </message>
    <message>
        <source>This line only compares, and changes nothing. To give a value, write one =.</source>
        <translation>Ez a sor csak összehasonlít, semmit sem változtat. Értékadáshoz egy = kell.</translation>
    </message>
    <message>
        <source>Start the program with this line: %2</source>
        <translation>Kezdd ezzel a sorral a programot: %2</translation>
    </message>
    <message>
        <source>Python needs straight quotes: &quot;like this&quot;.</source>
        <translation>A Pythonnak egyenes idézőjel kell: &quot;így&quot;.</translation>
    </message>
    <message>
        <source>The program wants another random draw, but the list of draws has ended.</source>
        <translation>A program újabb véletlen számot húzna, de a húzások listája elfogyott.</translation>
    </message>
    <message>
        <source>The next listed draw is %2, but this one can only give %3.</source>
        <translation>A listán a következő húzás %2, de itt csak ez jöhet ki: %3.</translation>
    </message>
    <message>
        <source>An array needs a size of at least 1, not %2.</source>
        <translation>Egy tömb mérete legalább 1, nem lehet ennyi: %2.</translation>
    </message>
    <message>
        <source>There are more values than the array has room for.</source>
        <translation>Több érték van, mint amennyi a tömbben elfér.</translation>
    </message>
    <message>
        <source>The length of a row is %2 here, but %3 in the array that was passed.</source>
        <translation>Egy sor hossza itt %2, az átadott tömbben viszont %3.</translation>
    </message>
    <message>
        <source>The text does not fit in the array. Places needed, with the end mark: %2. Places there: %3.</source>
        <translation>A szöveg nem fér el a tömbben. Ennyi hely kell a lezáró jellel együtt: %2. Ennyi van: %3.</translation>
    </message>
    <message>
        <source>The text in “%1” has no value yet, or lacks its end mark &apos;\0&apos;.</source>
        <translation>Itt a szövegnek még nincs értéke, vagy hiányzik a végéről a &apos;\0&apos; jel: „%1”.</translation>
    </message>
    <message>
        <source>A text in quotes cannot be changed. Keep it in a char array instead.</source>
        <translation>Az idézőjelek közötti szöveg nem változtatható meg. Tedd inkább egy char tömbbe.</translation>
    </message>
    <message>
        <source>“%1” uses a pointer that points to nothing.</source>
        <translation>Ez olyan mutatót használ, amely nem mutat semmire: „%1”.</translation>
    </message>
    <message>
        <source>Glassbox cannot keep the pointer “%1” here, because what it points to may be gone before it is used.</source>
        <translation>A Glassbox itt nem tudja megőrizni ezt a mutatót, mert amire mutat, az a használat előtt megszűnhet: „%1”.</translation>
    </message>
    <message>
        <source>“%2” is not a format that Glassbox knows. To print a percent sign, write it twice.</source>
        <translation>A Glassbox nem ismeri ezt a formátumot: „%2”. Ha százalékjelet akarsz kiírni, írd le kétszer.</translation>
    </message>
    <message>
        <source>The format “%2” has no value to go with it.</source>
        <translation>Ehhez a formátumhoz nem tartozik érték: „%2”.</translation>
    </message>
    <message>
        <source>The format “%2” does not fit “%1”, whose type is %3.</source>
        <translation>Ez a formátum: „%2” nem illik ehhez: „%1”, mert a típusa %3.</translation>
    </message>
    <message>
        <source>The value to print is not a number. It comes from something like 0.0 / 0 or the root of a negative number.</source>
        <translation>A kiírandó érték nem szám. Olyasmiből származik, mint a 0.0 / 0 vagy egy negatív szám gyöke.</translation>
    </message>
    <message>
        <source>Glassbox cannot run the command “%2”. It knows only cls, clear and pause.</source>
        <translation>A Glassbox nem tudja futtatni ezt a parancsot: „%2”. Csak ezeket ismeri: cls, clear, pause.</translation>
    </message>
    <message>
        <source>The check “%1” has failed.</source>
        <translation>Ez az ellenőrzés nem teljesült: „%1”.</translation>
    </message>
    <message>
        <source>The program has no function called main, which is where C starts.</source>
        <translation>A programban nincs main nevű függvény, pedig a C ott indul.</translation>
    </message>
    <message>
        <source>C needs straight quotes, not curly ones.</source>
        <translation>A C-ben egyenes idézőjel kell, nem íves.</translation>
    </message>
    <message>
        <source>Single quotes hold one plain letter. For a text, use double quotes.</source>
        <translation>Az aposztrófok közé egyetlen ékezet nélküli karakter fér. Szöveghez használj dupla idézőjelet.</translation>
    </message>
    <message>
        <source>“%1” is not a number as C writes it.</source>
        <translation>A C-ben így nem lehet számot írni: „%1”.</translation>
    </message>
    <message>
        <source>Glassbox does not have the header “%1”.</source>
        <translation>A Glassboxban nincs ilyen fejlécfájl: „%1”.</translation>
    </message>
    <message>
        <source>Glassbox cannot run a #define that takes values. Write “%1” as a function.</source>
        <translation>A Glassbox nem futtat olyan #define-t, amely értékeket kap. Írd meg függvényként: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is a name from C++. Write std:: before it, or “using namespace std;” at the top.</source>
        <translation>Ez a C++ egyik neve: „%1”. Írd elé, hogy std::, vagy a program elejére, hogy „using namespace std;”.</translation>
    </message>
    <message>
        <source>A name is needed here, not “%1”.</source>
        <translation>Ide egy név kell, nem ez: „%1”.</translation>
    </message>
    <message>
        <source>“%1” needs a type before it, such as int.</source>
        <translation>Ez elé típus kell, például int: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is a variable, not a function. To multiply, write *.</source>
        <translation>Ez változó, nem függvény: „%1”. A szorzás jele a *.</translation>
    </message>
    <message>
        <source>Only declarations can stand outside a function. Is there a } too many above “%1”?</source>
        <translation>Függvényen kívül csak deklaráció állhat. Nincs eggyel több } e fölött: „%1”?</translation>
    </message>
    <message>
        <source>The function “%1” is inside another one. Is a } missing above it?</source>
        <translation>Ez a függvény egy másikon belül van: „%1”. Nem hiányzik fölötte egy }?</translation>
    </message>
    <message>
        <source>This else has no if. Look for a ; right after the if&apos;s test, or for missing { }.</source>
        <translation>Ehhez az else-hez nem tartozik if. Nézd meg, nincs-e ; rögtön az if feltétele után, vagy nem hiányzik-e a { }.</translation>
    </message>
    <message>
        <source>“%1” must stand directly inside a switch.</source>
        <translation>Ennek közvetlenül egy switch belsejében kell állnia: „%1”.</translation>
    </message>
    <message>
        <source>This switch already has “%1”.</source>
        <translation>Ebben a switch-ben ez már szerepel: „%1”.</translation>
    </message>
    <message>
        <source>“%1” must be a fixed value that is known before the program runs.</source>
        <translation>Ennek állandó értéknek kell lennie, amely már a futás előtt ismert: „%1”.</translation>
    </message>
    <message>
        <source>The array “%1” needs a size in its square brackets.</source>
        <translation>Ennek a tömbnek méret kell a szögletes zárójelébe: „%1”.</translation>
    </message>
    <message>
        <source>The function “%1” is declared, but its body is missing.</source>
        <translation>Ez a függvény deklarálva van, de a törzse hiányzik: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is called before it is declared. Move the function up, or put its first line at the top, with a ; after it.</source>
        <translation>Ezt a függvényt a deklarálása előtt hívod: „%1”. Vidd feljebb, vagy írd az első sorát a program elejére, pontosvesszővel a végén.</translation>
    </message>
    <message>
        <source>“%1” was declared earlier with other types. Glassbox needs one name for each function.</source>
        <translation>Ez korábban más típusokkal lett deklarálva: „%1”. A Glassboxban minden függvénynek saját név kell.</translation>
    </message>
    <message>
        <source>“%1” is a function. To call it, put ( ) after its name.</source>
        <translation>Ez egy függvény: „%1”. A hívásához írj ( ) jelet a neve után.</translation>
    </message>
    <message>
        <source>“%1” has the type %2, but %3 is needed here.</source>
        <translation>„%1” típusa %2, ide viszont ez kell: %3.</translation>
    </message>
    <message>
        <source>“%1” has the type %2, which cannot be used like this.</source>
        <translation>„%1” típusa %2, ezt pedig így nem lehet használni.</translation>
    </message>
    <message>
        <source>“%1” gives no value that can be used here.</source>
        <translation>Ez nem ad itt használható értéket: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is const, so it cannot be changed.</source>
        <translation>Ez const, ezért nem változtatható meg: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is an array, so = cannot fill it. Use a loop, or strcpy for a text.</source>
        <translation>Ez tömb, ezért az = nem tudja feltölteni: „%1”. Használj ciklust, szöveghez pedig strcpy-t.</translation>
    </message>
    <message>
        <source>“%1” compares where two things are kept, not what they hold. To compare texts, use strcmp.</source>
        <translation>Ez két dolog helyét hasonlítja össze, nem a tartalmát: „%1”. Szövegek összehasonlítására az strcmp való.</translation>
    </message>
    <message>
        <source>Glassbox cannot calculate with a pointer or an array, as “%1” does. Use an index in [ ].</source>
        <translation>A Glassbox nem tud mutatóval vagy tömbbel számolni, ahogy ez teszi: „%1”. Használj indexet a [ ] között.</translation>
    </message>
    <message>
        <source>Glassbox has no clock, so “%1” can only be given to srand.</source>
        <translation>A Glassboxnak nincs órája, ezért ezt csak az srand kaphatja meg: „%1”.</translation>
    </message>
    <message>
        <source>scanf needs to know where to put the value. Write &amp; before “%1”.</source>
        <translation>A scanf-nek tudnia kell, hová tegye az értéket. Írj &amp; jelet ez elé: „%1”.</translation>
    </message>
    <message>
        <source>The arrows point the wrong way. Write cout &lt;&lt; and cin &gt;&gt;.</source>
        <translation>A nyilak rossz irányba mutatnak. Így helyes: cout &lt;&lt; és cin &gt;&gt;.</translation>
    </message>
    <message>
        <source>“%1” changes a variable and uses it again, and C does not say which comes first. Split it into two statements.</source>
        <translation>Ez megváltoztat egy változót, és újra fel is használja, a C pedig nem mondja meg, melyik történik előbb: „%1”. Bontsd két utasításra.</translation>
    </message>
    <message>
        <source>The result of “%1” depends on which part is worked out first, and C does not say. Put the call in a statement of its own.</source>
        <translation>Ennek az eredménye attól függ, melyik része számolódik ki előbb, és ezt a C nem mondja meg: „%1”. Tedd a hívást külön utasításba.</translation>
    </message>
    <message>
        <source>This test changes a variable: “%1”.</source>
        <translation>Ez a feltétel megváltoztat egy változót: „%1”.</translation>
    </message>
    <message>
        <source>This ; ends the statement, so what follows does not belong to it.</source>
        <translation>Ez a ; lezárja az utasítást, így ami utána jön, már nem tartozik hozzá.</translation>
    </message>
    <message>
        <source>“%1” compares the 0 or 1 of its first comparison with the last value. Join two comparisons with &amp;&amp; instead.</source>
        <translation>Ez az első összehasonlítás 0 vagy 1 eredményét veti össze az utolsó értékkel: „%1”. Kapcsolj össze inkább két összehasonlítást &amp;&amp; jellel.</translation>
    </message>
    <message>
        <source>“%1” is the size of a pointer here, not of the array. Pass the array&apos;s length too.</source>
        <translation>Ez itt egy mutató mérete, nem a tömbé: „%1”. Add át a tömb hosszát is.</translation>
    </message>
    <message>
        <source>“%1” does nothing here, as on Linux. To skip a line break, put a space at the start of the next scanf&apos;s format.</source>
        <translation>Ez itt nem csinál semmit, ahogy Linuxon sem: „%1”. A sorvége átugrásához tegyél szóközt a következő scanf formátumának elejére.</translation>
    </message>
    <message>
        <source>The answer is empty.</source>
        <translation>A válasz üres.</translation>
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
        <source>This mark means “not” only in algebra, which has single letters and no words.</source>
        <translation>Ez a jel csak az algebrában jelent tagadást, ahol szavak helyett betűk állnak.</translation>
    </message>
    <message>
        <source>“%2” is missing near “%1”.</source>
        <translation>„%1” közelében hiányzik ez: „%2”.</translation>
    </message>
    <message>
        <source>“%1” is unsupported in this small language.</source>
        <translation>Ebben a kis nyelvben ez nem használható: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is unsupported: this answer takes whole numbers only.</source>
        <translation>Ez nem használható: „%1”. Ebben a válaszban csak egész számok lehetnek.</translation>
    </message>
    <message>
        <source>This has two readings: “%2” or “%3”. Write it so that it has only one.</source>
        <translation>Ez kétféleképpen olvasható: „%2” vagy „%3”. Írd úgy, hogy csak egy jelentése legyen.</translation>
    </message>
    <message>
        <source>A second function is unsupported. Give one function, with nothing before it.</source>
        <translation>Nem lehet két függvény. Csak egyet írj, és ne álljon előtte semmi.</translation>
    </message>
    <message>
        <source>What should happen then is missing. Write it after “%1”.</source>
        <translation>Hiányzik, hogy ilyenkor mi történjen. Írd „%1” után.</translation>
    </message>
    <message>
        <source>“%1” gets a value, but the answer gives no result. Add the line “return %1”.</source>
        <translation>„%1” értéket kap, de a válasz nem ad eredményt. Add hozzá ezt a sort: „return %1”.</translation>
    </message>
    <message>
        <source>In code, write “%2” in place of “%1”.</source>
        <translation>A kódban „%1” helyett ezt írd: „%2”.</translation>
    </message>
    <message>
        <source>Write one action per line.</source>
        <translation>Egy sorba csak egy akciót írj.</translation>
    </message>
    <message>
        <source>Remove the line numbers: they are not part of the code.</source>
        <translation>Töröld a sorszámokat: nem részei a kódnak.</translation>
    </message>
    <message>
        <source>The header needs exactly these parameters: %2.</source>
        <translation>A függvény első sorába pontosan ezek a paraméterek kellenek: %2.</translation>
    </message>
    <message>
        <source>“%1” is in the wrong place. Parameters bind by position, in this order: %2.</source>
        <translation>Ez rossz helyen áll: „%1”. A paraméterek a helyük szerint kapnak értéket, ebben a sorrendben: %2.</translation>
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
        <source>“%1” is a number, but true or false is needed here. A comparison is missing, as in “%1 &gt; 5”.</source>
        <translation>„%1” egy szám, de ide igaz vagy hamis kell. Hiányzik egy összehasonlítás, például: „%1 &gt; 5”.</translation>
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
        <translation>Ez egy érték: „%1”, de ide akció kell.</translation>
    </message>
    <message>
        <source>Glassbox cannot be sure what “%1” does in %2. Write it in a plainer way.</source>
        <translation>A Glassbox nem biztos benne, mit csinál ez %2 nyelven: „%1”. Írd le egyszerűbben.</translation>
    </message>
    <message>
        <source>Put brackets around “%1”: %2 may group it in another way than you expect.</source>
        <translation>Tedd zárójelbe ezt: „%1”. %2 nyelven másképp csoportosulhat, mint várnád.</translation>
    </message>
    <message>
        <source>In %2, “%1” on its own does nothing.</source>
        <translation>%2 nyelven ez önmagában semmit sem csinál: „%1”.</translation>
    </message>
    <message>
        <source>It is not clear which function is the answer. Name it “%2”.</source>
        <translation>Nem derül ki, melyik függvény a válasz. Legyen ez a neve: „%2”.</translation>
    </message>
    <message>
        <source>“%1” is outside the answer&apos;s function. Move it inside.</source>
        <translation>Ez a válasz függvényén kívül van: „%1”. Tedd bele a függvénybe.</translation>
    </message>
    <message>
        <source>The answer gives no result.</source>
        <translation>A válasz nem ad eredményt.</translation>
    </message>
    <message>
        <source>“%1” cannot be used in an answer, because the game runs the answer by itself.</source>
        <translation>Ez nem használható a válaszban, mert a választ a játék maga futtatja: „%1”.</translation>
    </message>
    <message>
        <source>This function keeps a value from one call to the next. Here its result may depend only on these: %2.</source>
        <translation>Ez a függvény megjegyez egy értéket a következő hívásig. Itt az eredménye csak ezektől függhet: %2.</translation>
    </message>
    <message>
        <source>The answer takes too many steps to be checked on every case. Make it do less.</source>
        <translation>A válasz túl sok lépésből áll ahhoz, hogy minden esetre ellenőrizni lehessen. Végezzen kevesebb munkát.</translation>
    </message>
    <message>
        <source>This line is outside the condition above, which guards only one statement. Use { } to guard several.</source>
        <translation>Ez a sor kívül esik a fenti feltételen, amely csak egy utasításra vonatkozik. Több utasításhoz használd ezt: { }.</translation>
    </message>
    <message>
        <source>Glassbox understands “%1”, but in %2 you would write “%3”.</source>
        <translation>A Glassbox érti ezt: „%1”, de %2 nyelven így kell írni: „%3”.</translation>
    </message>
    <message>
        <source>%2 has no plain way to do exactly what “%1” does.</source>
        <translation>%2 nyelven nem lehet egyszerűen leírni pontosan azt, amit ez csinál: „%1”.</translation>
    </message>
    <message>
        <source>“%1” holds different types of value at different times, so it cannot be written in %2. Use one variable for each type.</source>
        <translation>Ebben hol ilyen, hol olyan típusú érték van, ezért nem írható le %2 nyelven: „%1”. Használj minden típushoz külön változót.</translation>
    </message>
    <message>
        <source>To write “%1” in %2, its array needs one declaration, with a first index that is a plain number from 0 up.</source>
        <translation>Ez csak akkor írható le %2 nyelven, ha a tömböt egyszer deklarálod, és az első indexe egy sima szám, legalább 0: „%1”.</translation>
    </message>
    <message>
        <source>%2 might work out the parts of “%1” in another order. Put each call in a statement of its own.</source>
        <translation>%2 nyelven ennek a részei más sorrendben is kiszámolódhatnak: „%1”. Írj minden hívást külön utasításba.</translation>
    </message>
    <message>
        <source>%2 cannot share “%1” with a subprogram in this way. Let a function return the new value instead.</source>
        <translation>%2 nyelven ezt nem lehet így megosztani egy eljárással vagy függvénnyel: „%1”. Inkább egy függvény adja vissza az új értéket.</translation>
    </message>
    <message>
        <source>%2 counts bytes, not letters, so “%1” would go wrong on letters such as é or ক.</source>
        <translation>A %2 bájtokat számol, nem betűket, ezért ez hibázna az olyan betűknél, mint az é vagy a ক: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is too long, or nested too deeply, for %2.</source>
        <translation>Ez túl hosszú vagy túl mélyen egymásba ágyazott ahhoz, hogy %2 nyelven leírható legyen: „%1”.</translation>
    </message>
    <message>
        <source>On Windows, rand() has only 32768 outcomes, which is too few for “%1”.</source>
        <translation>Windowson a rand() csak 32768-féle számot ad, ami kevés ehhez: „%1”.</translation>
    </message>
    <message>
        <source>“%1” has no declared type, so it is read as a whole number. If it can be something else, declare it.</source>
        <translation>Ennek nincs megadva a típusa, ezért egész számként lesz beolvasva: „%1”. Ha más is lehet, deklaráld.</translation>
    </message>
    <message>
        <source>%2 counts bytes, not letters, so “%1” is right only if the input has no letters such as é or ক.</source>
        <translation>A %2 bájtokat számol, nem betűket, ezért ez csak akkor helyes, ha a bemenetben nincs olyan betű, mint az é vagy a ক: „%1”.</translation>
    </message>
    <message>
        <source>The game calls “%2” by itself. Remove the line that calls it.</source>
        <translation>Ezt a játék maga hívja meg: „%2”. Töröld azt a sort, amelyik meghívja.</translation>
    </message>
    <message>
        <source>To call a function, write brackets after its name.</source>
        <translation>A függvény hívásához írj zárójelet a neve után.</translation>
    </message>
    <message>
        <source>“%1” is one of Python&apos;s own words. Choose another name.</source>
        <translation>Ez a Python saját szava: „%1”. Válassz másik nevet.</translation>
    </message>
    <message>
        <source>“%1” compares a text with a number, and those are never equal.</source>
        <translation>Ez szöveget hasonlít össze számmal, és ezek soha nem egyenlők: „%1”.</translation>
    </message>
    <message>
        <source>After “or”, “%1” on its own always counts as true.</source>
        <translation>Az „or” után ez önmagában mindig igaznak számít: „%1”.</translation>
    </message>
    <message>
        <source>If you mean it as text, put it in quotes.</source>
        <translation>Ha szövegnek szánod, tedd idézőjelbe.</translation>
    </message>
    <message>
        <source>That is too many names: a table has room for %2.</source>
        <translation>Ez túl sok név: a táblában legfeljebb %2 fér el.</translation>
    </message>
    <message>
        <source>In algebra, every letter is a name. With longer names, use words such as AND and OR.</source>
        <translation>Az algebrában minden betű egy név. Hosszabb nevekhez használj szavakat, például: ÉS, VAGY.</translation>
    </message>
    <message>
        <source>Glassbox cannot match “%1” with the random picks of this task, so it cannot tell whether your program is right.</source>
        <translation>A Glassbox nem tudja összepárosítani a feladat véletlen húzásaival ezt: „%1”, ezért nem tudja eldönteni, jó-e a programod.</translation>
    </message>
    <message>
        <source>A worksheet cannot say what this random step gives.</source>
        <translation>A feladatlapon nem adható meg, mit ad ez a véletlen lépés.</translation>
    </message>
</context>
<context>
    <name>ProgramFile</name>
    <message>
        <source>The program; - is standard input.</source>
        <translation>A program; a - a szabványos bemenet.</translation>
    </message>
    <message>
        <source>Read the program in this notation, whatever the file is called.</source>
        <translation>Ebben a jelölésben olvassa a programot, bárhogy hívják is a fájlt.</translation>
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
    <message>
        <source>Warning: %1</source>
        <translation>Figyelmeztetés: %1</translation>
    </message>
</context>
<context>
    <name>ProgramJudge</name>
    <message>
        <source>The model solution cannot be read. %1</source>
        <translation>A mintamegoldás nem olvasható. %1</translation>
    </message>
</context>
<context>
    <name>ProgressCard</name>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>Megválaszolva: %1 / %2</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>Megoldva: %1 / %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Folytatás</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Kezdés</translation>
    </message>
</context>
<context>
    <name>ProgressLine</name>
    <message>
        <source>Checking… %1% done</source>
        <translation>Ellenőrzés… %1% kész</translation>
    </message>
</context>
<context>
    <name>ProjectorFoot</name>
    <message>
        <source>One line back</source>
        <translation>Egy sorral vissza</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>verb</comment>
        <extracomment>A button: run one line.</extracomment>
        <translation>Lépés</translation>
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
</context>
<context>
    <name>Pupil</name>
    <message>
        <source>Type a name.</source>
        <translation>Írj be egy nevet.</translation>
    </message>
    <message numerus="yes">
        <source>That name is too long. Use at most %Ln character(s).</source>
        <translation>
            <numerusform>Ez a név túl hosszú. Legfeljebb %Ln karakter lehet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PupilButton</name>
    <message>
        <source>Add a pupil</source>
        <translation>Új tanuló</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Ki játszik?</translation>
    </message>
</context>
<context>
    <name>PupilForm</name>
    <message>
        <source>Fox</source>
        <translation>Róka</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Béka</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Macska</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>Tigris</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Nyúl</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefánt</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Majom</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingvin</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Oroszlán</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Medve</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>a pupil&apos;s</comment>
        <translation>Név</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>A képed</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>Felvéve: %1</translation>
    </message>
    <message>
        <source>Another pupil has this name. A number and the picture will tell the two apart.</source>
        <translation>Már van ilyen nevű tanuló. Egy szám és a kép különbözteti meg őket.</translation>
    </message>
    <message>
        <source>A new pupil starts with no stars. The work so far stays with: %1</source>
        <extracomment>%1 is &quot;First pupil&quot;.</extracomment>
        <translation>Az új tanuló csillagok nélkül kezd. Az eddigi munka nála marad: %1</translation>
    </message>
    <message>
        <source>Add and play</source>
        <translation>Felvétel és játék</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Add, then the next</source>
        <translation>Felvétel, jöhet a következő</translation>
    </message>
    <message>
        <source>Remove this pupil</source>
        <translation>Tanuló eltávolítása</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Kész</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Most nem</translation>
    </message>
</context>
<context>
    <name>PupilGrid</name>
    <message>
        <source>Add a pupil</source>
        <translation>Új tanuló</translation>
    </message>
</context>
<context>
    <name>PupilTile</name>
    <message>
        <source>Playing now</source>
        <translation>Most ő játszik</translation>
    </message>
</context>
<context>
    <name>PupilsPage</name>
    <message>
        <source>Add a pupil</source>
        <translation>Új tanuló</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Név és kép</translation>
    </message>
    <message>
        <source>Pick a pupil to change</source>
        <translation>Kit szeretnél módosítani?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Ki játszik?</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Írd be a neved</translation>
    </message>
    <message>
        <source>Removed: %1. Their work is kept.</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>Eltávolítva: %1. A munkája megmarad.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Kész</translation>
    </message>
    <message>
        <source>Rename, remove or bring back</source>
        <translation>Átnevezés, eltávolítás, visszahozás</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <extracomment>%1 is a pupil&apos;s name.</extracomment>
        <translation>Eltávolítva: %1</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Visszahozás</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Folder</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Meghajtó</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>Hiányzik az érték ez után: „%1”.</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>Ez után nem állhat érték: „%1”.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Hely:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Fájlnév:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Fájltípus:</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fájlok</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>Oldalsáv</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Mentés</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Meg&amp;nyitás</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Előre</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Szülőmappa</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Új mappa létrehozása</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Új mappa</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>Új &amp;mappa</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Listanézet</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Részletes nézet</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Át&amp;nevezés</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Törlés</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eltávolítás</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>&amp;Rejtett fájlok mutatása</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>Biztosan törlöd ezt: „%1”?</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>Ez már létezik: %1
Lecseréled?</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
A mappa nem található.
Ellenőrizd a nevét.</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Kiválasztás</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Mappa:</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>Mappák</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Név</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Méret</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Típus</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Módosítás dátuma</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Számítógép</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>&amp;OK</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Mentés</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Még&amp;se</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Bezárás</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Visszavonás</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Új&amp;ra</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Kivágás</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Másolás</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Beillesztés</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Törlés</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Mindent kijelöl</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Megnyitás</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Mégse</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bezárás</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Igen</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Nem</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Másolás</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Mindent kijelöl</translation>
    </message>
</context>
<context>
    <name>QuestPanel</name>
    <message>
        <source>Opens the list of nights.</source>
        <translation>Megnyitja az éjszakák listáját.</translation>
    </message>
    <message>
        <source>Endless nights</source>
        <translation>Végtelen sok éjszaka</translation>
    </message>
    <message>
        <source>Every seed is a night that can be won. Give a class one seed, and all get the same night.</source>
        <translation>Minden játékkód egy megnyerhető éjszakát ad. Ha az osztály ugyanazt a játékkódot kapja, mindenki ugyanazt az éjszakát játssza.</translation>
    </message>
    <message>
        <source>Endless nights won: %1</source>
        <translation>Ebből megnyerve: %1</translation>
    </message>
    <message>
        <source>A new night</source>
        <translation>Új éjszaka</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Segítség</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Visszavonás</translation>
    </message>
    <message>
        <source>Start the night again</source>
        <translation>Éjszaka újrakezdése</translation>
    </message>
</context>
<context>
    <name>QuestStatus</name>
    <message>
        <source>Watch %1 of %2</source>
        <translation>Őrség: %1/%2</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <extracomment>Par is the earliest watch in which a night can be won.</extracomment>
        <translation>Szintidő: %1</translation>
    </message>
    <message>
        <source>Noises: %1 of %2</source>
        <translation>Zaj: %1/%2</translation>
    </message>
</context>
<context>
    <name>QuestWording</name>
    <message>
        <source>Learn the way</source>
        <translation>Első lépések</translation>
    </message>
    <message>
        <source>Sleeping guards</source>
        <translation>Alvó őrök</translation>
    </message>
    <message>
        <source>A loyal friend</source>
        <translation>Hű barát</translation>
    </message>
    <message>
        <source>Mind the archer</source>
        <translation>Vigyázz az íjászra</translation>
    </message>
    <message>
        <source>A short cut</source>
        <translation>Rövidebb út</translation>
    </message>
    <message>
        <source>Bird calls</source>
        <translation>Madárjelek</translation>
    </message>
    <message>
        <source>Armour off</source>
        <translation>Páncél nélkül</translation>
    </message>
    <message>
        <source>Three watches</source>
        <translation>Három őrség</translation>
    </message>
    <message>
        <source>Not too soon</source>
        <translation>Ne túl korán</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Türelem</translation>
    </message>
    <message>
        <source>Two tricks</source>
        <translation>Két csel</translation>
    </message>
    <message>
        <source>The right moment</source>
        <translation>A jó pillanat</translation>
    </message>
    <message>
        <source>False hopes</source>
        <translation>Hiú remények</translation>
    </message>
    <message>
        <source>Only one way</source>
        <translation>Egyetlen út</translation>
    </message>
    <message>
        <source>Just before dawn</source>
        <translation>Hajnal előtt</translation>
    </message>
    <message>
        <source>Night %1: %2</source>
        <extracomment>The number of a night, and its name.</extracomment>
        <translation>%1. éjszaka: %2</translation>
    </message>
    <message>
        <source>The night of seed %1</source>
        <translation>Éjszaka (játékkód: %1)</translation>
    </message>
    <message>
        <source>Watch %1</source>
        <extracomment>One of the ten parts of a night, with its number.</extracomment>
        <translation>%1. őrség</translation>
    </message>
    <message>
        <source>This night can be won without a trick.</source>
        <translation>Ez az éjszaka csel nélkül is megnyerhető.</translation>
    </message>
    <message>
        <source>This night needs one trick.</source>
        <translation>Ehhez az éjszakához egy csel kell.</translation>
    </message>
    <message>
        <source>This night needs both tricks.</source>
        <translation>Ehhez az éjszakához mindkét csel kell.</translation>
    </message>
    <message>
        <source>Free Annalyn&apos;s friend before dawn. Take one action in each watch.</source>
        <translation>Szabadítsd ki Annalyn barátját hajnal előtt. Őrségenként egy akciód van.</translation>
    </message>
    <message>
        <source>That was the third noise: Annalyn has to run.</source>
        <translation>Ez volt a harmadik zaj: Annalynnek menekülnie kell.</translation>
    </message>
    <message>
        <source>Dawn has come, and the prisoner is not free.</source>
        <translation>Eljött a hajnal, és a fogoly nem szabadult ki.</translation>
    </message>
    <message>
        <source>This night is over.</source>
        <translation>Ez az éjszaka véget ért.</translation>
    </message>
    <message>
        <source>You have already signalled tonight.</source>
        <translation>Ma éjjel már jeleztél.</translation>
    </message>
    <message>
        <source>You have already attacked tonight.</source>
        <translation>Ma éjjel már támadtál.</translation>
    </message>
    <message>
        <source>No sure win is left from here. Undo, or start the night again.</source>
        <translation>Innen már nincs biztos győzelem. Vond vissza a lépést, vagy kezdd újra az éjszakát.</translation>
    </message>
    <message>
        <source>Spy now, to see the rest of the night.</source>
        <translation>Kémkedj most, hogy lásd az éjszaka többi részét.</translation>
    </message>
    <message>
        <source>Signal now, to keep the prisoner awake for three watches.</source>
        <translation>Jelezz most, hogy a fogoly három őrségen át ébren maradjon.</translation>
    </message>
    <message>
        <source>Attack now, to keep him down for three watches.</source>
        <translation>Támadj most, hogy a lovag három őrségen át ne keljen fel.</translation>
    </message>
    <message>
        <source>Free the prisoner now!</source>
        <translation>Szabadítsd ki most a foglyot!</translation>
    </message>
    <message>
        <source>Wait. Your best chance to free the prisoner comes in watch %1.</source>
        <translation>Várj. A legjobb alkalom a kiszabadításra: %1. őrség.</translation>
    </message>
    <message>
        <source>Wait until you can spy.</source>
        <translation>Várj, amíg kémkedni lehet.</translation>
    </message>
    <message>
        <source>Annalyn spies. The timeline shows the rest of the night.</source>
        <translation>Annalyn kémkedik. Az idővonal mutatja az éjszaka többi részét.</translation>
    </message>
    <message>
        <source>A bird call! The prisoner stays awake to the end of watch %1.</source>
        <translation>Madárjel! A fogoly eddig marad ébren: %1. őrség vége.</translation>
    </message>
    <message>
        <source>A hit! The knight counts as asleep to the end of watch %1.</source>
        <translation>Talált! A lovag eddig számít alvónak: %1. őrség vége.</translation>
    </message>
    <message>
        <source>Annalyn waits in the dark.</source>
        <translation>Annalyn vár a sötétben.</translation>
    </message>
    <message>
        <source>A noise in watch %1!</source>
        <translation>%1. őrség: zajt csaptál!</translation>
    </message>
    <message>
        <source>All three were asleep.</source>
        <translation>Mindhárman aludtak.</translation>
    </message>
    <message>
        <source>The knight was awake.</source>
        <translation>A lovag ébren volt.</translation>
    </message>
    <message>
        <source>The archer was awake.</source>
        <translation>Az íjász ébren volt.</translation>
    </message>
    <message>
        <source>The prisoner was asleep.</source>
        <translation>A fogoly aludt.</translation>
    </message>
    <message>
        <source>The dog was away.</source>
        <translation>A kutya távol volt.</translation>
    </message>
    <message>
        <source>The prisoner is free, in watch %1!</source>
        <translation>%1. őrség: a fogoly kiszabadult!</translation>
    </message>
    <message>
        <source>That is par on your first try: you earn the badge.</source>
        <extracomment>Par is the earliest watch in which a night can be won.</extracomment>
        <translation>Szintidő első próbálkozásra: tiéd a jelvény.</translation>
    </message>
    <message>
        <source>That is par. The badge needs a first try, without undo or hints.</source>
        <translation>Ez a szintidő. A jelvényhez első próbálkozás kell, visszavonás és segítség nélkül.</translation>
    </message>
    <message>
        <source>It can be done by watch %1.</source>
        <translation>Hamarabb is lehet, a szintidő: %1.</translation>
    </message>
</context>
<context>
    <name>RangeField</name>
    <message>
        <source>Numbers from 1 to</source>
        <translation>A legnagyobb szám</translation>
    </message>
    <message>
        <source>Smaller range</source>
        <translation>Kisebb tartomány</translation>
    </message>
    <message>
        <source>Larger range</source>
        <translation>Nagyobb tartomány</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Fewer</source>
        <translation>Kevesebb</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Mind (%1)</translation>
    </message>
</context>
<context>
    <name>ReportWording</name>
    <message>
        <source>Worst case: %1 (best possible %2, distance %3).</source>
        <translation>Legrosszabb eset: %1 (legjobb: %2, eltérés: %3).</translation>
    </message>
    <message>
        <source>Worst case seen: %1 (best possible %2, distance %3).</source>
        <translation>A látott legrosszabb eset: %1 (legjobb: %2, eltérés: %3).</translation>
    </message>
    <message>
        <source>It finds every secret from 1 to %1.</source>
        <translation>Minden titkos számot megtalál 1 és %1 között.</translation>
    </message>
    <message>
        <source>It found the secret in every one of %1 seeded trials from 1 to %2. These figures are estimates.</source>
        <translation>%1 próbajátékból mindben megtalálta a számot 1 és %2 között. Ezek az adatok csak becslések.</translation>
    </message>
    <message>
        <source>Mean: %1 (best possible %2, distance %3).</source>
        <translation>Átlag: %1 (legjobb: %2, eltérés: %3).</translation>
    </message>
    <message>
        <source>Fault: with low = %1 and high = %2 it guesses %3, which is outside them. A secret that leads there is %4.</source>
        <translation>Hiba: ha az alsó határ (low) %1, a felső határ (high) pedig %2, a tipp %3, ami kívül esik rajtuk. Ide vezet például ez a titkos szám: %4.</translation>
    </message>
    <message>
        <source>Its guesses for the secret %1: %2</source>
        <translation>A tippjei, ha a titkos szám %1: %2</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Próbálkozások</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>A tiéd</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>Felezés</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Véletlen</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
</context>
<context>
    <name>RewardCard</name>
    <message>
        <source>You earned: %1</source>
        <extracomment>%1 is a thing, such as &quot;Toy train&quot;.</extracomment>
        <translation>A jutalmad: %1</translation>
    </message>
    <message>
        <source>Go and see it</source>
        <translation>Nézd meg</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>First pupil</source>
        <translation>Első tanuló</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Névtelen</translation>
    </message>
    <message>
        <source>There is no pupil “%1” here. The pupils are: %2</source>
        <translation>Itt nincs ilyen tanuló: „%1”. A tanulók: %2</translation>
    </message>
    <message>
        <source>Several pupils have that name. Give one of these: %1</source>
        <translation>Több tanulónak is ez a neve. Add meg az egyiket: %1</translation>
    </message>
    <message>
        <source>This pupil was removed, and can be brought back in the window: %1</source>
        <translation>Ezt a tanulót eltávolították, de az ablakban visszahozható: %1</translation>
    </message>
    <message>
        <source>No pupil can be added, because this folder is missing, read-only or full: %1</source>
        <translation>Nem lehet új tanulót felvenni, mert ez a mappa hiányzik, írásvédett vagy megtelt: %1</translation>
    </message>
    <message>
        <source>This pupil is playing in another window. Close that one first.</source>
        <translation>Ez a tanuló egy másik ablakban játszik. Előbb zárd be azt.</translation>
    </message>
    <message>
        <source>Nothing was changed, because this folder is missing, read-only or full: %1</source>
        <translation>Semmi sem változott, mert ez a mappa hiányzik, írásvédett vagy megtelt: %1</translation>
    </message>
</context>
<context>
    <name>RunCard</name>
    <message>
        <source>Your program starts with:</source>
        <translation>A programod ezekkel indul:</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>A program véget ért.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Leállítás</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>Ez nem egész szám: „%1”.</translation>
    </message>
    <message>
        <source>Run a program in pseudocode, Python or C.</source>
        <translation>Pszeudokódban, Pythonban vagy C-ben írt program futtatása.</translation>
    </message>
    <message>
        <source>Make the same random draws each time.</source>
        <translation>Mindig ugyanazokat a véletlen számokat húzza.</translation>
    </message>
    <message>
        <source>What the random draws give, in turn.</source>
        <translation>A véletlen húzások eredménye, sorban.</translation>
    </message>
    <message>
        <source>Stop the program after this many steps.</source>
        <translation>Ennyi lépés után megállítja a programot.</translation>
    </message>
    <message>
        <source>Save a trace table, with a row for each step.</source>
        <translation>Menti a nyomkövetést, lépésenként egy sorral.</translation>
    </message>
    <message>
        <source>That file is the program itself. Choose another name.</source>
        <translation>Ez a fájl maga a program. Válassz másik nevet.</translation>
    </message>
    <message numerus="yes">
        <source>The trace table holds only the first %Ln steps.</source>
        <translation>
            <numerusform>A nyomkövetésben csak az első %Ln lépés van benne.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SaveNotice</name>
    <message>
        <source>A save was damaged, so its good copy was loaded. The damaged file is kept here: %1</source>
        <translation>Egy mentés megsérült, ezért az ép másolata töltődött be. A sérült fájl itt maradt meg: %1</translation>
    </message>
    <message>
        <source>A save was damaged and has no good copy, so that part starts anew. The damaged file is kept here: %1</source>
        <translation>Egy mentés megsérült, és nincs ép másolata, ezért ez a rész elölről indul. A sérült fájl itt maradt meg: %1</translation>
    </message>
    <message>
        <source>A newer Glassbox wrote this save, so it is left untouched: %1</source>
        <translation>Ezt a mentést egy újabb Glassbox írta, ezért érintetlen marad: %1</translation>
    </message>
    <message>
        <source>This save cannot be read, so it is left untouched: %1</source>
        <translation>Ezt a mentést nem lehet beolvasni, ezért érintetlen marad: %1</translation>
    </message>
    <message>
        <source>Your work is not saved yet. This folder is read-only or its disk is full, so nothing can be saved there: %1</source>
        <translation>A munkád még nincs elmentve. Ez a mappa csak olvasható, vagy megtelt a lemez, ezért nem lehet ide menteni: %1</translation>
    </message>
    <message>
        <source>Your work is not saved yet. If you use a USB stick, put it in. This folder is missing: %1</source>
        <translation>A munkád még nincs elmentve. Ha pendrive-ot használsz, dugd be. Ez a mappa hiányzik: %1</translation>
    </message>
    <message>
        <source>Another Glassbox is already using these saves. What you do in this window is kept in a folder of its own: %1</source>
        <translation>Ezeket a mentéseket már egy másik Glassbox használja. Amit ebben az ablakban csinálsz, külön mappába kerül: %1</translation>
    </message>
    <message>
        <source>The saves here now are not the ones you started with, so they are left untouched. Your work is kept in a folder of its own: %1</source>
        <translation>Itt most nem azok a mentések vannak, amelyekkel elkezdted, ezért érintetlenek maradnak. A munkád külön mappába került: %1</translation>
    </message>
    <message>
        <source>Your work is saved in this folder for now: %1</source>
        <translation>A munkád egyelőre ebbe a mappába került: %1</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll</source>
        <translation>Görgetés</translation>
    </message>
</context>
<context>
    <name>SeedField</name>
    <message>
        <source>Seed</source>
        <extracomment>The number from which a random game is made.</extracomment>
        <translation>Játékkód</translation>
    </message>
    <message>
        <source>Pick a random seed</source>
        <translation>Véletlen játékkód</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>Many lines ran at full speed, and were not recorded.</source>
        <translation>Sok sor teljes sebességgel futott le, ezekről nincs felvétel.</translation>
    </message>
    <message>
        <source>A call begins: %1.</source>
        <extracomment>%1 is a function with its values, such as factorial(3).</extracomment>
        <translation>Elindul egy hívás: %1.</translation>
    </message>
    <message>
        <source>This line makes a call, and waits until it is over.</source>
        <translation>Ez a sor elindít egy hívást, és megvárja a végét.</translation>
    </message>
    <message>
        <source>%1 is over, and gives back %2.</source>
        <extracomment>%1 is a function with its values, and %2 is its result.</extracomment>
        <translation>%1 véget ért, és ezt adja vissza: %2.</translation>
    </message>
    <message>
        <source>This value chooses the case that runs.</source>
        <translation>Ez az érték dönti el, melyik eset fut le.</translation>
    </message>
    <message>
        <source>The test is true, so its lines run.</source>
        <translation>A feltétel igaz, így a sorai lefutnak.</translation>
    </message>
    <message>
        <source>The test is false, so its lines are skipped.</source>
        <translation>A feltétel hamis, így a sorai kimaradnak.</translation>
    </message>
    <message>
        <source>The loop goes round.</source>
        <translation>A ciklus megtesz egy kört.</translation>
    </message>
    <message>
        <source>The loop ends.</source>
        <translation>A ciklus véget ér.</translation>
    </message>
    <message>
        <source>This part is true.</source>
        <translation>Ez a rész igaz.</translation>
    </message>
    <message>
        <source>This part is false.</source>
        <translation>Ez a rész hamis.</translation>
    </message>
    <message>
        <source>The loop is left at once.</source>
        <translation>A program azonnal kilép a ciklusból.</translation>
    </message>
    <message>
        <source>The rest of this round is skipped.</source>
        <translation>A kör többi része kimarad.</translation>
    </message>
    <message>
        <source>The call is over.</source>
        <translation>A hívás véget ért.</translation>
    </message>
    <message>
        <source>The program stops.</source>
        <translation>A program leáll.</translation>
    </message>
    <message>
        <source>The line has run.</source>
        <translation>A sor lefutott.</translation>
    </message>
    <message>
        <source>It reads “%1”.</source>
        <translation>Ezt olvassa be: „%1”.</translation>
    </message>
    <message>
        <source>It prints “%1”.</source>
        <translation>Ezt írja ki: „%1”.</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <extracomment>%1 is the name of a variable.</extracomment>
        <translation>%1 értéke most %2.</translation>
    </message>
</context>
<context>
    <name>SetCard</name>
    <message>
        <source>Title of the set</source>
        <translation>A feladatsor címe</translation>
    </message>
    <message>
        <source>Tick a whole lesson, or single tasks. They go into one file for your pupils.</source>
        <translation>Jelölj ki egy egész leckét vagy egyes feladatokat. Egyetlen fájlba kerülnek a tanulóidnak.</translation>
    </message>
    <message>
        <source>Test: no hints, and only you see the verdicts</source>
        <translation>Dolgozat: nincs segítség, és az eredményt csak te látod</translation>
    </message>
    <message>
        <source>Saving mends the set that you gave out. Pupils keep their work.</source>
        <translation>A mentés a már kiadott feladatsort javítja. A tanulók munkája megmarad.</translation>
    </message>
    <message>
        <source>Make a copy</source>
        <translation>Másolat</translation>
    </message>
</context>
<context>
    <name>SetCommand</name>
    <message>
        <source>Put tasks into one file for pupils.</source>
        <translation>Feladatokat tesz egyetlen fájlba a tanulóknak.</translation>
    </message>
    <message>
        <source>The title that pupils see.</source>
        <translation>A cím, amelyet a tanulók látnak.</translation>
    </message>
    <message>
        <source>Make it a test: no hints, and verdicts only for the teacher.</source>
        <translation>Dolgozat legyen: nincs segítség, és az eredményt csak a tanár látja.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>A megírandó fájl.</translation>
    </message>
    <message>
        <source>The id of a built-in task or of a lesson, or a task file.</source>
        <translation>Beépített feladat vagy lecke azonosítója, vagy egy feladatfájl.</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in %1.</source>
        <translation>A fájl nevének így kell végződnie: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The set has %Ln task(s).</source>
        <translation>
            <numerusform>A feladatsorban %Ln feladat van.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetPage</name>
    <message>
        <source>Your sets</source>
        <translation>Feladatsoraid</translation>
    </message>
    <message>
        <source>Save the set</source>
        <translation>Feladatsor mentése</translation>
    </message>
    <message>
        <source>No work is set yet</source>
        <translation>Még nincs feladatsorod</translation>
    </message>
    <message>
        <source>This is a test. There are no hints, and only your teacher sees what is right. You can change your answers until you hand in.</source>
        <translation>Ez dolgozat. Nincs segítség, és csak a tanárod látja, mi a jó. A beadásig módosíthatod a válaszaidat.</translation>
    </message>
    <message>
        <source>When your teacher gives you a file of tasks, open it here.</source>
        <translation>Ha a tanárodtól feladatokat kapsz egy fájlban, itt nyisd meg.</translation>
    </message>
    <message>
        <source>Your other set work</source>
        <translation>A többi feladatsorod</translation>
    </message>
    <message>
        <source>Open set work…</source>
        <translation>Feladatsor megnyitása…</translation>
    </message>
</context>
<context>
    <name>SetWork</name>
    <message>
        <source>This Glassbox has no task “%1”.</source>
        <translation>Ebben a Glassboxban nincs ilyen feladat: „%1”.</translation>
    </message>
    <message>
        <source>Task %1: %2</source>
        <translation>%1. feladat: %2</translation>
    </message>
    <message>
        <source>Two of the tasks have the id “%1”.</source>
        <translation>Két feladatnak is ez az azonosítója: „%1”.</translation>
    </message>
    <message>
        <source>A set needs a title, of at most %1 characters.</source>
        <translation>A feladatsornak cím kell, legfeljebb %1 karakteres.</translation>
    </message>
    <message>
        <source>A set needs at least one task, and at most %1.</source>
        <translation>A feladatsorban legalább egy, legfeljebb %1 feladat lehet.</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Beállítások</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Színek</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>A rendszer szerint</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Világos</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sötét</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Betűméret</translation>
    </message>
    <message>
        <source>Moving pictures</source>
        <translation>Animációk</translation>
    </message>
</context>
<context>
    <name>SettingsPanel</name>
    <message>
        <source>Time between updates: %1 milliseconds</source>
        <translation>Az ütemek közötti idő: %1 ezredmásodperc</translation>
    </message>
</context>
<context>
    <name>SharedFile</name>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>Ez nem olvasható: „%1”. %2</translation>
    </message>
    <message>
        <source>Such a file can be at most %1 MiB long.</source>
        <translation>Az ilyen fájl legfeljebb %1 MiB lehet.</translation>
    </message>
    <message>
        <source>This is not a text in UTF-8. Save it again with that encoding.</source>
        <translation>Ez nem UTF-8 kódolású szöveg. Mentsd el újra ezzel a kódolással.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short, at line %1.</source>
        <translation>A fájl sérült vagy csonka, ebben a sorban: %1.</translation>
    </message>
    <message>
        <source>This is not a file of the kind “%1”.</source>
        <translation>Ez nem ilyen fajtájú fájl: „%1”.</translation>
    </message>
    <message>
        <source>A newer Glassbox made this file. Open it with that one.</source>
        <translation>Ezt a fájlt egy újabb Glassbox készítette. Azzal nyisd meg.</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is missing or makes no sense.</source>
        <translation>A fájl sérült, ez hiányzik vagy értelmetlen: „%1”.</translation>
    </message>
</context>
<context>
    <name>SheetPreview</name>
    <message>
        <source>Worksheet</source>
        <translation>Feladatlap</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Megoldókulcs</translation>
    </message>
    <message>
        <source>Previous copy</source>
        <translation>Előző példány</translation>
    </message>
    <message>
        <source>Next copy</source>
        <translation>Következő példány</translation>
    </message>
</context>
<context>
    <name>SolutionCard</name>
    <message>
        <source>Title of the task</source>
        <translation>A feladat címe</translation>
    </message>
    <message>
        <source>What should the program read, and what should it print?</source>
        <translation>Mit olvasson be a program, és mit írjon ki?</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Jelölésmód</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pszeudokód</translation>
    </message>
    <message>
        <source>Take the model solution from a file</source>
        <translation>Mintamegoldás betöltése fájlból</translation>
    </message>
    <message>
        <source>Model solution</source>
        <translation>Mintamegoldás</translation>
    </message>
    <message>
        <source>Write a program that does it.</source>
        <translation>Írj egy programot, amely megoldja.</translation>
    </message>
</context>
<context>
    <name>SourcePicker</name>
    <message>
        <source>Open a program or a task</source>
        <translation>Program vagy feladat megnyitása</translation>
    </message>
</context>
<context>
    <name>StandingWords</name>
    <message>
        <source>No answer</source>
        <translation>Nincs válasz</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Nincs értékelve</translation>
    </message>
    <message>
        <source>Does not run</source>
        <translation>Nem fut</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Hibás</translation>
    </message>
    <message>
        <source>Undecided</source>
        <extracomment>Glassbox cannot tell whether an answer is right.</extracomment>
        <translation>Nem dönthető el</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Megoldva</translation>
    </message>
</context>
<context>
    <name>StartTab</name>
    <message>
        <source>New pet</source>
        <translation>Új kisállat</translation>
    </message>
    <message>
        <source>Like mine</source>
        <extracomment>Copies the stats of the pet on the Play page.</extracomment>
        <translation>Mint az enyém</translation>
    </message>
    <message>
        <source>In trouble</source>
        <extracomment>Stats at which the pet is about to starve.</extracomment>
        <translation>Bajban</translation>
    </message>
</context>
<context>
    <name>Startup</name>
    <message>
        <source>There is no display to open the window on. The console commands need none: “glassbox --help” lists them.</source>
        <translation>Nincs grafikus felület, ahol az ablak megnyílhatna. A konzolos parancsokhoz nem is kell; ez sorolja fel őket: „glassbox --help”.</translation>
    </message>
</context>
<context>
    <name>StepView</name>
    <message>
        <source>Back to the editor</source>
        <translation>Vissza a szerkesztőhöz</translation>
    </message>
</context>
<context>
    <name>StrategyRecording</name>
    <message>
        <source>Try %1</source>
        <translation>%1. próbálkozás</translation>
    </message>
    <message>
        <source>The program has ended. Go back, or start with a new secret.</source>
        <translation>A program véget ért. Lépj vissza, vagy kezdj új titkos számmal.</translation>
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
        <translation>Mutasd újra a jelenetet</translation>
    </message>
    <message>
        <source>Make this larger</source>
        <translation>Nagyobb méret</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Kimenet</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Ábra</translation>
    </message>
</context>
<context>
    <name>Task</name>
    <message>
        <source>A special pet</source>
        <translation>Egy különleges kisállat</translation>
    </message>
    <message>
        <source>This pet starts with stats that were chosen for it. Make it live for ever, if that can be done.</source>
        <translation>Ez a kisállat külön neki választott értékekkel indul. Érd el, hogy örökké éljen, ha ez lehetséges!</translation>
    </message>
    <message>
        <source>The pet needs three things: sleep, meals, and more food when the basket is empty.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A kisállatnak három dolog kell: alvás, evés, és új étel, ha kiürül a kosár.</translation>
    </message>
    <message>
        <source>The whole program</source>
        <extracomment>The title of a task.</extracomment>
        <translation>A teljes program</translation>
    </message>
    <message>
        <source>Write all four rules as functions of one program. Each gives true or false, and is tried on all 16 rows.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Írd meg mind a négy szabályt egy program függvényeiként. Mindegyik igazat vagy hamisat ad, és mind a 16 soron kipróbáljuk.</translation>
    </message>
    <message>
        <source>The first function is done. The others have the same shape.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az első függvény kész. A többi ugyanilyen alakú.</translation>
    </message>
    <message>
        <source>Python writes and, or, not. C writes &amp;&amp;, ||, !.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Pythonban így írjuk: and, or, not. C-ben így: &amp;&amp;, ||, !.</translation>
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
        <translation>Függvény gyors_támadás(lovag)
    Vissza: nem lovag
Függvény vége

Függvény kémkedés(lovag, íjász, fogoly)
    Vissza: ___
Függvény vége

Függvény jelzés(íjász, fogoly)
    Vissza: ___
Függvény vége

Függvény kiszabadítás(lovag, íjász, fogoly, kutya)
    Vissza: ___
Függvény vége</translation>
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
        <translation>Töltsd ki az üres helyet</translation>
    </message>
    <message>
        <source>Finish the rule for the signal. A name is true when that person is awake.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Fejezd be a jelzés szabályát. Egy név akkor igaz, ha az illető ébren van.</translation>
    </message>
    <message>
        <source>Who knows bird calls, and must not be awake?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ki ismeri a madárjeleket? Ő nem lehet ébren.</translation>
    </message>
    <message>
        <source>Put archer in place of the blank.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Írd az üres helyre: íjász</translation>
    </message>
    <message>
        <source>prisoner and not ___</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>fogoly és nem ___</translation>
    </message>
    <message>
        <source>Fast attack</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Gyors támadás</translation>
    </message>
    <message>
        <source>Write the rule for the fast attack.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Írd meg a gyors támadás szabályát.</translation>
    </message>
    <message>
        <source>Only one of the four facts matters here.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Itt a négy tényből csak egy számít.</translation>
    </message>
    <message>
        <source>The name knight is true when he is awake. Which word turns that round?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A „lovag” akkor igaz, ha a lovag ébren van. Melyik szó fordítja ezt meg?</translation>
    </message>
    <message>
        <source>The master key</source>
        <extracomment>The title of a task.</extracomment>
        <translation>A mesterkulcs</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner in the fewest operators, without AND.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Írd meg a kiszabadítás szabályát a lehető legkevesebb művelettel, ÉS nélkül.</translation>
    </message>
    <message>
        <source>Start from the shortest form that has AND.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Indulj ki a legrövidebb alakból, amelyben még van ÉS.</translation>
    </message>
    <message>
        <source>De Morgan&apos;s law: x and y is the same as not (not x or not y).</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>De Morgan-azonosság: x és y ugyanaz, mint nem (nem x vagy nem y).</translation>
    </message>
    <message>
        <source>Two NOTs in a row cancel each other out.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Két egymás utáni NEM kioltja egymást.</translation>
    </message>
    <message>
        <source>Free, as short as can be</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Kiszabadítás a legrövidebben</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner in the fewest operators.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Írd meg a kiszabadítás szabályát a lehető legkevesebb művelettel.</translation>
    </message>
    <message>
        <source>Both ways need the archer asleep. Say that only once.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mindkét módhoz aludnia kell az íjásznak. Ezt csak egyszer írd le.</translation>
    </message>
    <message>
        <source>If the prisoner is awake and both guards sleep, does it matter where the dog is?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ha a fogoly ébren van, és mindkét őr alszik, számít-e, hol a kutya?</translation>
    </message>
    <message>
        <source>Start like this: not archer and (dog or ___)</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Kezdd így: nem íjász és (kutya vagy ___)</translation>
    </message>
    <message>
        <source>Free, without OR</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Kiszabadítás VAGY nélkül</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner another way.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Írd meg másképp a kiszabadítás szabályát.</translation>
    </message>
    <message>
        <source>Freeing works unless both ways fail.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A kiszabadítás csak akkor nem sikerül, ha egyik mód sem működik.</translation>
    </message>
    <message>
        <source>De Morgan&apos;s law: x or y is the same as not (not x and not y).</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>De Morgan-azonosság: x vagy y ugyanaz, mint nem (nem x és nem y).</translation>
    </message>
    <message>
        <source>Free</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Kiszabadítás</translation>
    </message>
    <message>
        <source>Write the rule for freeing the prisoner. The name dog is true when the dog is here.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Írd meg a kiszabadítás szabályát. A „kutya” akkor igaz, ha a kutya itt van.</translation>
    </message>
    <message>
        <source>There are two ways to succeed. Put each in brackets, and join them with OR.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Kétféleképpen sikerülhet. Tedd mindkettőt zárójelbe, és írj közéjük VAGY-ot.</translation>
    </message>
    <message>
        <source>The first way is: dog and not archer</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az első mód: kutya és nem íjász</translation>
    </message>
    <message>
        <source>The second way joins three things with AND, and two of them need NOT.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A második mód három dolgot köt össze ÉS-sel, és közülük kettő elé NEM kell.</translation>
    </message>
    <message>
        <source>Only NAND</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Csak NAND</translation>
    </message>
    <message>
        <source>One kind of gate can build any rule: x nand y is the same as not (x and y). Write the rule for the signal with it alone.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Egyetlen fajta kapuból bármelyik szabály megépíthető: x nand y ugyanaz, mint nem (x és y). Írd meg a jelzés szabályát csak ezzel.</translation>
    </message>
    <message>
        <source>What is x nand x when x is true? And when it is false?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mennyi x nand x, ha x igaz? És ha hamis?</translation>
    </message>
    <message>
        <source>So archer nand archer says that the archer is asleep. Join it to prisoner with another nand.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az íjász nand íjász tehát azt jelenti, hogy az íjász alszik. Kösd össze a fogoly névvel egy újabb nand kapuval.</translation>
    </message>
    <message>
        <source>That gives the opposite of the rule. Turn it round as you did the archer.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ez a szabály ellentétét adja. Fordítsd meg úgy, ahogy az íjászt.</translation>
    </message>
    <message>
        <source>Signal, without AND</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Jelzés ÉS nélkül</translation>
    </message>
    <message>
        <source>Write the rule for the signal another way.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Írd meg másképp a jelzés szabályát.</translation>
    </message>
    <message>
        <source>A signal fails if the archer is awake or the prisoner is asleep. Write that first.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A jelzés nem sikerül, ha az íjász ébren van, vagy a fogoly alszik. Először ezt írd le.</translation>
    </message>
    <message>
        <source>Put all of it in brackets, with NOT in front.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tedd az egészet zárójelbe, és írj elé NEM-et.</translation>
    </message>
    <message>
        <source>Signal</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Jelzés</translation>
    </message>
    <message>
        <source>Write the whole rule for the signal yourself.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Írd meg egyedül a jelzés teljes szabályát.</translation>
    </message>
    <message>
        <source>Two things must both hold, so join them with AND.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Két dolognak egyszerre kell teljesülnie, ezért ÉS kell közéjük.</translation>
    </message>
    <message>
        <source>One of the two is about someone asleep, so it needs NOT.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az egyik arról szól, hogy valaki alszik, ezért NEM kell elé.</translation>
    </message>
    <message>
        <source>Spy, without OR</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Kémkedés VAGY nélkül</translation>
    </message>
    <message>
        <source>Write the rule for spying another way.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Írd meg másképp a kémkedés szabályát.</translation>
    </message>
    <message>
        <source>When is spying not possible? Write that first.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mikor nem lehet kémkedni? Először ezt írd le.</translation>
    </message>
    <message>
        <source>Spy</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Kémkedés</translation>
    </message>
    <message>
        <source>Write the rule for spying.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Írd meg a kémkedés szabályát.</translation>
    </message>
    <message>
        <source>The knight, the archer and the prisoner all count. The dog does not.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A lovag, az íjász és a fogoly is számít. A kutya nem.</translation>
    </message>
    <message>
        <source>OR is true when at least one of its sides is true. Use it twice.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A VAGY akkor igaz, ha legalább az egyik oldala igaz. Használd kétszer.</translation>
    </message>
    <message>
        <source>Leave it to chance</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Bízd a véletlenre</translation>
    </message>
    <message>
        <source>Pick at random, but never a number that has been ruled out. From 1 to 100, the mean must stay below 8 tries.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Válassz véletlenszerűen (random), de sose olyan számot, amely már kiesett. 1-től 100-ig az átlag maradjon 8 próbálkozás alatt.</translation>
    </message>
    <message>
        <source>random(1, 100) forgets every answer that it has been given.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A random(1, 100) mindig 1 és 100 között választ véletlen számot, így minden korábbi választ elfelejt.</translation>
    </message>
    <message>
        <source>The two ends of what is still possible are low and high.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A még lehetséges számok két széle az alsó határ (low) és a felső határ (high).</translation>
    </message>
    <message>
        <source>random(___, ___)</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>random(___, ___)</translation>
    </message>
    <message>
        <source>Fourteen tries</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Tizennégy próbálkozás</translation>
    </message>
    <message>
        <source>Again Lumi says “too high” only once. Now find any secret from 1 to 100 within 14 tries, which is the best possible.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Lumi most is csak egyszer mondja, hogy „túl nagy”. Találj meg 1-től 100-ig minden titkos számot 14 próbálkozásból: ennél jobb nem lehetséges.</translation>
    </message>
    <message>
        <source>Each jump uses a try, so one try fewer is left for counting up after it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Minden ugrás egy próbálkozás, így utána eggyel kevesebb marad az egyesével haladásra.</translation>
    </message>
    <message>
        <source>Make each jump one shorter than the last: 14, then 13, then 12.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Legyen minden ugrás eggyel rövidebb az előzőnél: 14, aztán 13, aztán 12.</translation>
    </message>
    <message>
        <source>Guess 14, 27, 39, 50, 60 and so on. low tells you how far you have come.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A tippek: 14, 27, 39, 50, 60 és így tovább. Az alsó határ (low) megmutatja, meddig jutottál.</translation>
    </message>
    <message>
        <source>Your own strategy</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Saját stratégia</translation>
    </message>
    <message>
        <source>Write any way to pick the next guess from low and high. It is played against every secret in the range that you choose.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Írj bármilyen módszert, amely az alsó határ (low) és a felső határ (high) alapján kiválasztja a következő tippet. A választott tartomány minden titkos számán kipróbáljuk.</translation>
    </message>
    <message>
        <source>Try a quarter of the way, or a random step, and compare the bars.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Próbáld ki a távolság negyedét vagy egy véletlen lépést, és hasonlítsd össze az oszlopokat.</translation>
    </message>
    <message>
        <source>low + (high - low) / 3</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>low + (high - low) / 3</translation>
    </message>
    <message>
        <source>Start low</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Kezdd kicsivel</translation>
    </message>
    <message>
        <source>Seven tries leave room to spare. Make the first guess as small as it can be, and still find any secret from 1 to 100 within 7 tries.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Hét próbálkozásban van egy kis tartalék. Legyen az első tipp a lehető legkisebb, de 1-től 100-ig így is találj meg minden számot 7 próbálkozásból.</translation>
    </message>
    <message>
        <source>After the first guess, 6 tries are left. Halving uses them best.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az első tipp után 6 próbálkozás marad. Ezeket a felezés használja ki a legjobban.</translation>
    </message>
    <message>
        <source>With 1, 2 and 3 tries, halving can search 1, 3 and 7 numbers. How many with 6?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A felezés 1, 2 és 3 próbálkozással 1, 3 és 7 szám között tud keresni. És 6-tal?</translation>
    </message>
    <message>
        <source>At most 63 numbers may lie above the first guess.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az első tipp fölött legfeljebb 63 szám lehet.</translation>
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
        <translation>Tippelj középre</translation>
    </message>
    <message>
        <source>The secret is between low and high. Fill the blank so that the guess is in the middle, and any secret from 1 to 100 is found within 7 tries.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A titkos szám az alsó határ (low) és a felső határ (high) között van. Töltsd ki az üres helyet úgy, hogy a tipp középre essen, és 1-től 100-ig bármelyik szám meglegyen 7 próbálkozásból.</translation>
    </message>
    <message>
        <source>The middle of 10 and 20 is 15. What do you do to their sum?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>10 és 20 között középen a 15 van. Mit kell tenni az összegükkel?</translation>
    </message>
    <message>
        <source>Divide the sum by 2. Division here always rounds down.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Oszd el az összeget 2-vel. Az osztás itt mindig lefelé kerekít.</translation>
    </message>
    <message>
        <source>(low + high) / ___</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>(low + high) / ___</translation>
    </message>
    <message>
        <source>Mend the search</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Javítsd ki a keresést</translation>
    </message>
    <message>
        <source>This strategy has a bug. Mend it, so that any secret from 1 to 1,000,000 is found within 20 tries.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ez a stratégia hibás. Javítsd ki, hogy 1-től 1 000 000-ig bármelyik titkos szám meglegyen 20 próbálkozásból.</translation>
    </message>
    <message>
        <source>Check it as it is, and look at the guess that goes wrong.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ellenőrizd így, ahogy van, és nézd meg, melyik tipp rossz.</translation>
    </message>
    <message>
        <source>step is a distance, not a place on the number line. Where does it start from?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A lépés (step) egy távolság, nem egy hely a számegyenesen. Honnan indul?</translation>
    </message>
    <message>
        <source>Add step to low.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Add hozzá a lépést (step) az alsó határhoz (low).</translation>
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
        <translation>Csak egy „túl nagy”</translation>
    </message>
    <message>
        <source>Lumi will say “too high” only once in a game. Find any secret from 1 to 100 within 20 tries.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Lumi egy játékban csak egyszer mondja, hogy „túl nagy”. Találj meg 1-től 100-ig minden titkos számot 20 próbálkozásból.</translation>
    </message>
    <message>
        <source>As long as high is 100, you have not heard “too high” yet.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Amíg a felső határ (high) 100, még nem hallottad, hogy „túl nagy”.</translation>
    </message>
    <message>
        <source>After it, only one guess can never be too high. Before it, you can jump.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Utána csak egy olyan tipp van, amely biztosan nem túl nagy. Előtte ugorhatsz.</translation>
    </message>
    <message>
        <source>If high &lt; 100, guess low. Otherwise jump to low + 9, but never past high: min helps.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ha a felső határ (high) kisebb 100-nál, a tipp legyen az alsó határ (low). Különben low + 9, de sose több, mint high: a min két szám közül a kisebbet adja.</translation>
    </message>
    <message>
        <source>The slowest search</source>
        <extracomment>The title of a task.</extracomment>
        <translation>A leglassabb keresés</translation>
    </message>
    <message>
        <source>Write a strategy, without random, that finds every secret from 1 to 100 but needs all 100 tries for one of them.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Írj véletlen választás (random) nélkül olyan stratégiát, amely 1-től 100-ig minden titkos számot megtalál, de az egyikhez mind a 100 próbálkozás kell neki.</translation>
    </message>
    <message>
        <source>Each guess should rule out only itself.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Minden tipp csak önmagát zárja ki.</translation>
    </message>
    <message>
        <source>Always guess the lowest number that is still possible. It has a name.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mindig a legkisebb, még lehetséges számot tippeld. Van neve is.</translation>
    </message>
    <message>
        <source>The last coins</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Az utolsó érmék</translation>
    </message>
    <message>
        <source>Buy and use three potions in the first turn. After that nap, and buy food and feed as soon as you can.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az első körben vegyél és itass meg három bájitalt! Utána altasd, és amint lehet, vegyél ételt és etesd meg!</translation>
    </message>
    <message>
        <source>Dinner time</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Vacsoraidő</translation>
    </message>
    <message>
        <source>A caretaker is a program that runs after every update. Fill the blank with a number, so that the pet lives for ever.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A gondozó egy program, amely az óra minden üteme után lefut. Írj egy számot az üres helyre úgy, hogy a kisállat örökké éljen!</translation>
    </message>
    <message>
        <source>nap
if food == 0 then buy_food
if hunger &gt;= ___ then feed</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>alvás
ha étel == 0 akkor étel_vásárlása
ha éhség &gt;= ___ akkor etetés</translation>
    </message>
    <message>
        <source>Get well soon</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Jobbulást!</translation>
    </message>
    <message>
        <source>This pet starts with Health 40. Make it live for ever.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ez a kisállat 40 Egészséggel indul. Érd el, hogy örökké éljen!</translation>
    </message>
    <message>
        <source>Check the answer as it is, and look at Money in the chart of supplies.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ellenőrizd a választ úgy, ahogy van, és nézd meg a Pénzt a készletek grafikonján!</translation>
    </message>
    <message>
        <source>nap
buy_food
feed</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>alvás
étel_vásárlása
etetés</translation>
    </message>
    <message>
        <source>Your own caretaker</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Saját gondozó</translation>
    </message>
    <message>
        <source>Write a caretaker from nothing. The pet lives for ever if its six stats come back to values that they had before.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Írj gondozót a semmiből! A kisállat akkor él örökké, ha mind a hat jellemzője visszatér egy korábbi állapotba.</translation>
    </message>
    <message>
        <source>If it falls asleep by itself, it wakes up hungrier than its Money can pay for.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ha magától alszik el, olyan éhesen ébred, hogy a Pénze nem elég az ételre.</translation>
    </message>
    <message>
        <source>A refused action does no harm. Try nap, buy_food and feed, each on its own line.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Nem baj, ha egy akció éppen nem sikerül. Próbáld ezeket, mindet külön sorban: alvás, étel_vásárlása, etetés.</translation>
    </message>
    <message>
        <source>Potions only</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Csak bájital</translation>
    </message>
    <message>
        <source>Feeding is not allowed. Keep the pet alive for a million updates.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Etetni tilos. Tartsd életben a kisállatot egymillió ütemen át!</translation>
    </message>
    <message>
        <source>However high Hunger is, it costs only 1 Health in each update.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Bármekkora az Éhség, az Egészség ütemenként csak 1-gyel csökken.</translation>
    </message>
    <message>
        <source>In 9 updates a healthy pet earns 9 Money. What does that buy?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az egészséges kisállat 9 ütem alatt 9 Pénzt keres. Mire elég ez?</translation>
    </message>
    <message>
        <source>Just in time</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Az utolsó pillanatban</translation>
    </message>
    <message>
        <source>The Money buys just enough potions, so stop the starving at once. An action may be written many times.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A Pénz éppen elég a bájitalokra, ezért azonnal szüntesd meg az éhezést! Egy akciót többször is leírhatsz.</translation>
    </message>
    <message>
        <source>Be both players</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Légy te mindkét játékos</translation>
    </message>
    <message>
        <source>Read max_tries, and pick a random secret from 1 to 100. Player B picks at random among the numbers that are still possible. Say “too high” or “too low” after each miss, and end with either “wins” or “gives up”.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvasd be a próbálkozások számát (max_tries), és válassz véletlen titkos számot 1 és 100 között. A B játékos véletlenül választ a még lehetséges számok közül. Minden tévedés után írd ki: „túl nagy” vagy „túl kicsi”, a végén pedig: „nyert” vagy „feladja”.</translation>
    </message>
    <message>
        <source>Keep the lowest and the highest number that are still possible, and pick between them.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tartsd számon a legkisebb és a legnagyobb még lehetséges számot, és közülük válassz.</translation>
    </message>
    <message>
        <source>After “too high” the highest is one below the pick. After “too low” the lowest is one above it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>„Túl nagy” után a legnagyobb eggyel kisebb a tippnél. „Túl kicsi” után a legkisebb eggyel nagyobb nála.</translation>
    </message>
    <message>
        <source>A win on the very last try is a win. Each game has just one ending.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az utolsó próbálkozással elért győzelem is győzelem. Minden játéknak csak egy vége van.</translation>
    </message>
    <message>
        <source>READ(max_tries)
secret ← RANDOM(1, 100)
low ← 1
high ← 100
PRINT(&quot;Player B gives up&quot;)</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>Be: max_tries
secret := Véletlen(1, 100)
low := 1
high := 100
Ki: &quot;A B játékos feladja&quot;</translation>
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
print(&quot;A B játékos feladja&quot;)</translation>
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
    puts(&quot;A B játékos feladja&quot;);
    return 0;
}</translation>
    </message>
    <message>
        <source>Be Player A</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Légy te az A játékos</translation>
    </message>
    <message>
        <source>Pick a random secret from 1 to 100. Answer each guess with “too high”, “too low” or “you win”, and stop after a win. A guess of 0 gives up: stop, and give no hint.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Válassz véletlen titkos számot 1 és 100 között. Minden tippre ezt feleld: „túl nagy”, „túl kicsi” vagy „nyertél”, és győzelem után állj meg. A 0 tipp feladást jelent: állj meg, és ne segíts.</translation>
    </message>
    <message>
        <source>Pick the secret once, before the loop. Read a new guess in every round.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A titkos számot egyszer válaszd ki, a ciklus előtt. Minden körben olvass be új tippet.</translation>
    </message>
    <message>
        <source>The loop goes on while the guess is neither the secret nor 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A ciklus addig megy, amíg a tipp se nem a titkos szám, se nem 0.</translation>
    </message>
    <message>
        <source>0 is lower than every secret, so look for it before you say “too low”.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A 0 minden titkos számnál kisebb, ezért vizsgáld meg, mielőtt azt mondod: „túl kicsi”.</translation>
    </message>
    <message>
        <source>secret ← RANDOM(1, 100)
READ(guess)
IF guess &gt; secret THEN
    PRINT(&quot;too high&quot;)
END IF</source>
        <extracomment>Code. Keep each ___, and use only words that its notation reads.</extracomment>
        <translation>secret := Véletlen(1, 100)
Be: guess
Ha guess &gt; secret akkor
    Ki: &quot;túl nagy&quot;
Elágazás vége</translation>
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
    print(&quot;túl nagy&quot;)</translation>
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
        puts(&quot;túl nagy&quot;);
    }
    return 0;
}</translation>
    </message>
    <message>
        <source>Write the five keys</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Írd meg az öt billentyűt</translation>
    </message>
    <message>
        <source>The variable key holds the key that was pressed. f: if hunger is over 8 and there is food, food falls by 1 and hunger by 9. s: sleep becomes 0. p: if there are potions, they fall by 1 and health rises by 9. b and t: if money is over 8, 9 of it buys one potion (b) or one food (t).</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A key változóban van a lenyomott billentyű. f: ha az Éhség (hunger) több mint 8, és van Étel (food), az Étel eggyel, az Éhség 9-cel csökken. s: az Álmosság (sleep) 0 lesz. p: ha van Bájital (potions), eggyel csökken, az Egészség (health) pedig 9-cel nő. b és t: ha a Pénz (money) több mint 8, 9-ért egy Bájital (b) vagy egy Étel (t) jár.</translation>
    </message>
    <message>
        <source>Give each key an if of its own, as the starter does for s.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Minden billentyű kapjon saját elágazást, ahogy az s már kapott.</translation>
    </message>
    <message>
        <source>Join the key and what it needs with “and”. If something is missing, nothing changes.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A billentyűt és ami hozzá kell, „és” kösse össze. Ha valami hiányzik, semmi sem változik.</translation>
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
        <translation>Írj meg egy ütemet</translation>
    </message>
    <message>
        <source>The four variables already have their values. Just change them.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A négy változónak már van értéke. Csak módosítsd őket.</translation>
    </message>
    <message>
        <source>Each rule is an if of its own, since several can happen in one update.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Minden szabály külön elágazás, mert egy ütemben több is teljesülhet.</translation>
    </message>
    <message>
        <source>The order matters: a later rule sees what an earlier one changed.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A sorrend számít: a későbbi szabály már látja, amit a korábbi megváltoztatott.</translation>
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
        <translation>A kisállat csak addig keres Pénzt, amíg az Egészség legalább ${threshold}. Ne költsd el előbb az egészet ételre!</translation>
    </message>
    <message>
        <source>Health ${threshold - 27}, Hunger ${threshold - 11}, no food and 27 Money. There is not a coin or an update to spare. Make the pet live for ever.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>${threshold - 27} Egészség, ${threshold - 11} Éhség, semmi étel és 27 Pénz. Egyetlen érme vagy ütem sem veszhet kárba. Érd el, hogy a kisállat örökké éljen!</translation>
    </message>
    <message>
        <source>Hunger reaches ${threshold - 1} at update 10. By then you need 9 Money for a meal.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az Éhség a 10. ütemben már ${threshold - 1}. Addigra 9 Pénz kell egy adag ételre.</translation>
    </message>
    <message>
        <source>So the pet must earn in every update from the second. Its Health must be ${threshold} by then.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A kisállatnak tehát a másodiktól kezdve minden ütemben keresnie kell. Addigra az Egészség legyen ${threshold}.</translation>
    </message>
    <message>
        <source>Health falls in every update in which Hunger is ${threshold} or more.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az Egészség minden olyan ütemben csökken, amelyben az Éhség legalább ${threshold}.</translation>
    </message>
    <message>
        <source>The caretaker runs after the update, so at ${threshold} it is already too late.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A gondozó az ütem után fut, ezért ha az Éhség már ${threshold}, akkor késő.</translation>
    </message>
    <message>
        <source>Try ${threshold - 10}.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Próbáld ezt: ${threshold - 10}.</translation>
    </message>
    <message>
        <source>Begin with: if health &lt; ${threshold} { buy_potion; use_potion }. Buy food only when there is none.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Kezdd így: ha egészség &lt; ${threshold} { bájital_vásárlása; bájital_itatása }. Ételt csak akkor vegyél, ha elfogyott!</translation>
    </message>
    <message>
        <source>Use buy_potion and use_potion before Health falls below ${threshold}.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mielőtt az Egészség ${threshold} alá esne, használd ezeket: bájital_vásárlása, bájital_itatása.</translation>
    </message>
    <message>
        <source>This pet starts with Health 2, Hunger ${threshold + 30} and only 81 Money. Make it live for ever.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ez a kisállat 2 Egészséggel, ${threshold + 30} Éhséggel és mindössze 81 Pénzzel indul. Érd el, hogy örökké éljen!</translation>
    </message>
    <message>
        <source>After the first update Hunger is ${threshold + 31}. How many meals bring it below ${threshold - 1}?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az első ütem után az Éhség ${threshold + 31}. Hány adag viszi ${threshold - 1} alá?</translation>
    </message>
    <message>
        <source>When Hunger is ${threshold - 1} or more, feed four times. Then nap, heal the pet up to Health ${threshold}, and buy food only when there is none.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ha az Éhség legalább ${threshold - 1}, etesd meg négyszer! Aztán altasd, gyógyítsd ${threshold} Egészségig, és csak akkor vegyél ételt, ha elfogyott!</translation>
    </message>
    <message>
        <source>Add 1 to hunger and to sleep. Then, in this order: if hunger is ${threshold} or more, health falls by 1; if sleep is ${threshold} or more, it becomes 0 and hunger rises by 9; if health is ${threshold} or more, money rises by 1.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Növeld eggyel az Éhséget (hunger) és az Álmosságot (sleep). Aztán ebben a sorrendben: ha az Éhség legalább ${threshold}, az Egészség (health) eggyel csökken; ha az Álmosság legalább ${threshold}, akkor 0 lesz, és az Éhség 9-cel nő; ha az Egészség legalább ${threshold}, a Pénz (money) eggyel nő.</translation>
    </message>
    <message>
        <source>First steps</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Első lépések</translation>
    </message>
    <message>
        <source>Only if</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Csak ha</translation>
    </message>
    <message>
        <source>This or that</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Vagy ez, vagy az</translation>
    </message>
    <message>
        <source>The whole pet</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>A teljes kisállat</translation>
    </message>
    <message>
        <source>And, or, not</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>És, vagy, nem</translation>
    </message>
    <message>
        <source>Another way</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Másképpen</translation>
    </message>
    <message>
        <source>Functions</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Függvények</translation>
    </message>
    <message>
        <source>Ask and tell</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Kérdezz, felelek</translation>
    </message>
    <message>
        <source>Loops</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Ciklusok</translation>
    </message>
    <message>
        <source>Lists</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Listák</translation>
    </message>
    <message>
        <source>Chance and halving</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>Véletlen és felezés</translation>
    </message>
    <message>
        <source>The whole game</source>
        <extracomment>The title of a lesson.</extracomment>
        <translation>A teljes játék</translation>
    </message>
    <message>
        <source>Anyone awake?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Ébren van valaki?</translation>
    </message>
    <message>
        <source>Annalyn should spy if at least one guard is awake. This rule makes her miss her chance.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Annalyn akkor kémkedjen, ha legalább egy őr ébren van. Ezzel a szabállyal elszalasztja az alkalmat.</translation>
    </message>
    <message>
        <source>What does the rule give when only the knight is awake?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mit ad a szabály, ha csak a lovag van ébren?</translation>
    </message>
    <message>
        <source>Which word is happy with one true side?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Melyik szónak elég egy igaz oldal?</translation>
    </message>
    <message>
        <source>Ask about whom?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Kiről kérdezel?</translation>
    </message>
    <message>
        <source>One function can ask about anyone. For a signal, the archer must be asleep.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ugyanaz a függvény bárkiről tud kérdezni. A jelzéshez az íjásznak aludnia kell.</translation>
    </message>
    <message>
        <source>What is in the brackets goes into the function, as guard.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ami a zárójelben áll, az őr néven kerül a függvénybe.</translation>
    </message>
    <message>
        <source>The function has the NOT already.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A „nem” már benne van a függvényben.</translation>
    </message>
    <message>
        <source>Brackets first</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Előbb a zárójel</translation>
    </message>
    <message>
        <source>What is in brackets is worked out first. The knight is asleep and the archer is awake, so what does go become?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Először a zárójel belsejét számoljuk ki. A lovag alszik, az íjász ébren van: mi lesz a „mehet” értéke?</translation>
    </message>
    <message>
        <source>Is at least one guard awake?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ébren van legalább egy őr?</translation>
    </message>
    <message>
        <source>NOT turns round all that is in the brackets.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A „nem” az egész zárójelet megfordítja.</translation>
    </message>
    <message>
        <source>A rule with a name</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Szabály, amelynek neve van</translation>
    </message>
    <message>
        <source>A function is a rule with a name. The knight is asleep, so what does go become?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A függvény olyan szabály, amelynek neve van. A lovag alszik: mi lesz a „mehet” értéke?</translation>
    </message>
    <message>
        <source>The last line calls the function. There, guard stands for the knight.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az utolsó sor meghívja a függvényt. Ott az őr a lovagot jelenti.</translation>
    </message>
    <message>
        <source>So guard is false. What does RETURN give back?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az őr tehát hamis. Mit ad vissza a függvény?</translation>
    </message>
    <message>
        <source>Second thoughts</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Mégsem!</translation>
    </message>
    <message>
        <source>Annalyn plans to go if her dog is here. But if the archer is awake, she stays after all.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Annalyn indulni készül, ha vele van a kutyája. De ha az íjász ébren van, mégis marad.</translation>
    </message>
    <message>
        <source>The last value that go gets is the one that counts.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az számít, amit a „mehet” utoljára kap.</translation>
    </message>
    <message>
        <source>Ask about the archer after the dog.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Előbb a kutya jön, utána az íjász.</translation>
    </message>
    <message>
        <source>Build a function</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Építs függvényt!</translation>
    </message>
    <message>
        <source>Put the function for the signal together. Then call it.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Rakd össze a jelzés függvényét! Utána hívd meg.</translation>
    </message>
    <message>
        <source>A function has its name on top, and RETURN inside.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A függvény neve áll felül, a „Vissza” pedig belül.</translation>
    </message>
    <message>
        <source>The line with go comes after END FUNCTION.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A „mehet” sora a „Függvény vége” után jön.</translation>
    </message>
    <message>
        <source>Lost brackets</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Elveszett zárójel</translation>
    </message>
    <message>
        <source>The archer must be asleep, and Annalyn needs the dog or the prisoner. Mend the rule with brackets.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Az íjásznak aludnia kell, és Annalynnek kell a kutya vagy a fogoly. Javítsd ki a szabályt zárójellel!</translation>
    </message>
    <message>
        <source>Without brackets, AND is worked out before OR.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Zárójel nélkül az „és” előbb jön, mint a „vagy”.</translation>
    </message>
    <message>
        <source>The dog and the prisoner belong together.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A kutya és a fogoly tartozik össze.</translation>
    </message>
    <message>
        <source>Neither of them</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Egyik sem</translation>
    </message>
    <message>
        <source>Say NOT (knight OR archer) without brackets. Pick the word.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Mondd zárójel nélkül: nem (lovag vagy íjász). Válaszd ki a szót!</translation>
    </message>
    <message>
        <source>It means that nobody is awake.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ez azt jelenti, hogy senki sincs ébren.</translation>
    </message>
    <message>
        <source>Must one guard be asleep, or both?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Elég, ha az egyik őr alszik, vagy mindkettőnek kell?</translation>
    </message>
    <message>
        <source>Is he awake?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Ébren van?</translation>
    </message>
    <message>
        <source>The knight is awake, so knight is true. What does go become?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A lovag ébren van, ezért a lovag értéke igaz. Mi lesz a „mehet” értéke?</translation>
    </message>
    <message>
        <source>NOT turns true into false, and false into true.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A „nem” az igazból hamisat csinál, a hamisból igazat.</translation>
    </message>
    <message>
        <source>Annalyn acts only if go is true. Would that be safe now?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Annalyn csak akkor indul, ha a „mehet” igaz. Biztonságos lenne most?</translation>
    </message>
    <message>
        <source>One is enough</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Egy is elég</translation>
    </message>
    <message>
        <source>The knight is asleep, and the archer is awake. What does go become?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A lovag alszik, az íjász ébren van. Mi lesz a „mehet” értéke?</translation>
    </message>
    <message>
        <source>Asleep is false, and awake is true.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Aki alszik, az hamis, aki ébren van, az igaz.</translation>
    </message>
    <message>
        <source>OR is true if at least one side is true.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A „vagy” igaz, ha legalább az egyik oldala igaz.</translation>
    </message>
    <message>
        <source>In small steps</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Apránként</translation>
    </message>
    <message>
        <source>Annalyn goes if no guard is awake and the prisoner is. Build the rule one line at a time.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Annalyn akkor indul, ha egy őr sincs ébren, a fogoly viszont igen. Építsd fel a szabályt soronként!</translation>
    </message>
    <message>
        <source>First find out whether any guard is awake.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Először derítsd ki, ébren van-e valamelyik őr.</translation>
    </message>
    <message>
        <source>Turn that round, and ask about the prisoner last.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ezt fordítsd meg, és a fogoly jöjjön utoljára.</translation>
    </message>
    <message>
        <source>Who is who?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Ki kicsoda?</translation>
    </message>
    <message>
        <source>The function is right, but Annalyn signals at the wrong time. Mend the call.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A függvény jó, Annalyn mégis rosszkor jelez. Javítsd ki a hívást!</translation>
    </message>
    <message>
        <source>Values go into a function by their order, not by their names.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az értékek a sorrendjük szerint kerülnek a függvénybe, nem a nevük szerint.</translation>
    </message>
    <message>
        <source>Compare the brackets of the first line and the last.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Hasonlítsd össze az első és az utolsó sor zárójelét.</translation>
    </message>
    <message>
        <source>Use it twice</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Használd kétszer!</translation>
    </message>
    <message>
        <source>Write a function that tells if a guard is asleep. Use it to make go true when both guards sleep.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Írj függvényt, amely megmondja, alszik-e egy őr. Ezzel legyen a „mehet” igaz, ha mindkét őr alszik.</translation>
    </message>
    <message>
        <source>The function has three lines, and gives back the opposite of guard.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A függvény három sor, és az őr ellentétét adja vissza.</translation>
    </message>
    <message>
        <source>Call it once for the knight, and once for the archer.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Hívd meg egyszer a lovagra, egyszer az íjászra.</translation>
    </message>
    <message>
        <source>With the dog</source>
        <extracomment>The title of a task.</extracomment>
        <translation>A kutyával</translation>
    </message>
    <message>
        <source>Annalyn needs two things: her dog here, and the archer asleep. Pick the word.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Annalynnek két dolog kell: legyen vele a kutya, és aludjon az íjász. Válaszd ki a szót!</translation>
    </message>
    <message>
        <source>Is one of the two things enough?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Elég a kettőből az egyik?</translation>
    </message>
    <message>
        <source>AND is true only if both sides are true.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az „és” csak akkor igaz, ha mindkét oldala igaz.</translation>
    </message>
    <message>
        <source>The next number</source>
        <extracomment>The title of a task.</extracomment>
        <translation>A következő szám</translation>
    </message>
    <message>
        <source>Read a guess, add 1 to it, and show it.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvass be egy tippet, adj hozzá 1-et, és írd ki!</translation>
    </message>
    <message>
        <source>A program cannot use a number before it has read it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A program nem használhat olyan számot, amelyet még nem olvasott be.</translation>
    </message>
    <message>
        <source>Showing comes last.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A kiírás az utolsó.</translation>
    </message>
    <message>
        <source>Again and again</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Újra meg újra</translation>
    </message>
    <message>
        <source>A loop runs the line inside it again and again. What does this one show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A ciklus újra meg újra lefuttatja a belső sort. Mit ír ki ez a ciklus?</translation>
    </message>
    <message>
        <source>In the first round guess is 1, and in the next it is 2.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az első körben a tipp 1, a másodikban 2.</translation>
    </message>
    <message>
        <source>There is a round for 3 too.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A 3 is kap egy kört.</translation>
    </message>
    <message>
        <source>Countdown</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Visszaszámlálás</translation>
    </message>
    <message>
        <source>WHILE repeats as long as its test is true. Read a number and count down from it: 3, 2, 1.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A „Ciklus amíg” addig ismétel, amíg a feltétel igaz. Olvass be egy számot, és számolj vissza: 3, 2, 1.</translation>
    </message>
    <message>
        <source>Read just once, before the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Csak egyszer olvass be, a ciklus előtt.</translation>
    </message>
    <message>
        <source>Show the number before you take 1 off it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Előbb írd ki a számot, csak utána vonj ki belőle 1-et.</translation>
    </message>
    <message>
        <source>Stuck at one</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Egynél elakadt</translation>
    </message>
    <message>
        <source>This loop should count the guesses 10, 20, 30 and so on, up to the secret. But it always says 1.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A ciklusnak meg kellene számolnia a tippeket (10, 20, 30 és így tovább) a titkos számig. De mindig 1-et mond.</translation>
    </message>
    <message>
        <source>Watch tries in each round. Does it grow?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Figyeld a próbák értékét minden körben. Nő?</translation>
    </message>
    <message>
        <source>To count, add 1 to what is there already.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Számláláskor 1-et adunk ahhoz, ami már megvan.</translation>
    </message>
    <message>
        <source>Lumi is not listening</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Lumi nem figyel</translation>
    </message>
    <message>
        <source>Lumi should say “you win” when the player types 42. But this program never asks.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ha a játékos 42-t ír be, Lumi mondja azt: „nyertél”. De ez a program semmit sem kérdez.</translation>
    </message>
    <message>
        <source>Where does guess get its number now?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Most honnan kapja a tipp az értékét?</translation>
    </message>
    <message>
        <source>The guess must come from the player.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A tippet a játékosnak kell megadnia.</translation>
    </message>
    <message>
        <source>How far apart?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Milyen messze?</translation>
    </message>
    <message>
        <source>Read a small number, and then a big one. Show how far apart they are.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvass be egy kis számot, aztán egy nagyot. Írd ki, milyen messze vannak egymástól!</translation>
    </message>
    <message>
        <source>Each number needs its own READ, and its own name.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mindkét számhoz külön „Be” és külön név kell.</translation>
    </message>
    <message>
        <source>From 10 to 60 it is 60 - 10.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A 10 és a 60 távolsága 60 - 10.</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Dobj a kockával!</translation>
    </message>
    <message>
        <source>RANDOM picks a number by chance, and this time it picks 4. What does the program show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A „Véletlen” kisorsol egy számot, most éppen a 4-et. Mit ír ki a program?</translation>
    </message>
    <message>
        <source>How many times does the first line run?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Hányszor fut le az első sor?</translation>
    </message>
    <message>
        <source>A variable keeps its number until a line changes it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A változó addig őrzi a számát, amíg egy sor meg nem változtatja.</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Sorban mindegyik</translation>
    </message>
    <message>
        <source>This loop takes each guess of the list in turn. Read the secret, and show how far above each guess it is.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ez a ciklus sorra veszi a lista tippjeit. Olvasd be a titkos számot, és írd ki, mennyivel nagyobb az egyes tippeknél!</translation>
    </message>
    <message>
        <source>The list and the secret must be there before the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A listának és a titkos számnak már a ciklus előtt meg kell lennie.</translation>
    </message>
    <message>
        <source>Three numbers are shown, so PRINT is inside the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Három számot írunk ki, ezért a „Ki” a cikluson belül van.</translation>
    </message>
    <message>
        <source>Your turn to type</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Most te írsz</translation>
    </message>
    <message>
        <source>READ puts what you type into a variable. You type 30, so what does the program show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A „Be” egy változóba teszi, amit beírsz. Ha 30-at írsz be, mit ír ki a program?</translation>
    </message>
    <message>
        <source>After the second line, guess is what you typed.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A második sor után a tipp az, amit beírtál.</translation>
    </message>
    <message>
        <source>The 5 is gone by then.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az 5 addigra eltűnt.</translation>
    </message>
    <message>
        <source>Put the game together</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Rakd össze a játékot!</translation>
    </message>
    <message>
        <source>Pick one secret, and read guesses until it is found. Say “too high” when a guess is too big.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Sorsolj egy titkos számot, és olvass be tippeket, amíg meg nem lesz. A nagyobb tippre a válasz: „túl nagy”.</translation>
    </message>
    <message>
        <source>The secret is picked once, before the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A titkos számot egyszer sorsoljuk, a ciklus előtt.</translation>
    </message>
    <message>
        <source>Only the win comes after the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A ciklus után már csak a győzelem jön.</translation>
    </message>
    <message>
        <source>Halfway</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Félúton</translation>
    </message>
    <message>
        <source>DIV divides, and drops what is left over. Which guess does this show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A „div” oszt, és a maradékot eldobja. Melyik tippet írja ki a program?</translation>
    </message>
    <message>
        <source>Add the two numbers first.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Először add össze a két számot.</translation>
    </message>
    <message>
        <source>Half of 61 is 30, with 1 left over.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>61-ben a 2 megvan 30-szor, és marad 1.</translation>
    </message>
    <message>
        <source>Hide a secret</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Rejts el egy számot!</translation>
    </message>
    <message>
        <source>Read a number, and halve it. Then pick a secret by chance from 1 up to that half, and show it.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvass be egy számot, és felezd meg. Aztán sorsolj titkos számot 1-től a feléig, és írd ki!</translation>
    </message>
    <message>
        <source>Each line needs what the line above it made.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mindegyik sornak kell, amit a fölötte lévő kiszámolt.</translation>
    </message>
    <message>
        <source>Halve before you pick.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Előbb felezz, aztán sorsolj.</translation>
    </message>
    <message>
        <source>Many in one</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Sok szám egy helyen</translation>
    </message>
    <message>
        <source>A list holds many numbers, and its places count from 0. What does this program show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A listában sok szám fér el, és a helyeit 0-tól számozzuk. Mit ír ki ez a program?</translation>
    </message>
    <message>
        <source>The number in square brackets is a place in the list.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A szögletes zárójelben álló szám egy hely a listában.</translation>
    </message>
    <message>
        <source>Place 0 holds 50.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A nulladik helyen az 50 áll.</translation>
    </message>
    <message>
        <source>The biggest guess</source>
        <extracomment>The title of a task.</extracomment>
        <translation>A legnagyobb tipp</translation>
    </message>
    <message>
        <source>This should show the biggest guess in the list. But it always shows 0.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ennek a lista legnagyobb tippjét kellene kiírnia. De mindig 0-t ír ki.</translation>
    </message>
    <message>
        <source>One variable keeps the biggest guess so far.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az egyik változó az eddigi legnagyobb tippet őrzi.</translation>
    </message>
    <message>
        <source>Should a smaller guess take its place, or a bigger one?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Kisebb vagy nagyobb tipp léphet a helyére?</translation>
    </message>
    <message>
        <source>A lucky guess</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Szerencsés tipp</translation>
    </message>
    <message>
        <source>Pick a secret from 1 to 10 by chance, and read one guess. Say “you win” if it is right.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Sorsolj titkos számot 1-től 10-ig, és olvass be egy tippet. Ha talált, írd ki: „nyertél”.</translation>
    </message>
    <message>
        <source>RANDOM takes the smallest and the biggest number that it may pick.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A „Véletlen” a legkisebb és a legnagyobb sorsolható számot kéri.</translation>
    </message>
    <message>
        <source>Then compare the guess with the secret.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Utána hasonlítsd össze a tippet a titkos számmal.</translation>
    </message>
    <message>
        <source>Rule it out</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Zárd ki!</translation>
    </message>
    <message>
        <source>The guess was too big. Show the biggest number that the secret can still be.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A tipp túl nagy volt. Írd ki, legfeljebb mennyi lehet még a titkos szám!</translation>
    </message>
    <message>
        <source>If 50 is too big, can the secret be 50?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ha az 50 túl nagy, lehet a titkos szám 50?</translation>
    </message>
    <message>
        <source>Take the number just below the guess.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A tippnél eggyel kisebb szám kell.</translation>
    </message>
    <message>
        <source>One by one</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Egyesével</translation>
    </message>
    <message>
        <source>Read the secret. Show every guess from 1 up to it.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvasd be a titkos számot. Írj ki minden tippet 1-től addig a számig!</translation>
    </message>
    <message>
        <source>For a secret of 4, show 1, 2, 3, 4.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ha a titkos szám 4, ezt írd ki: 1, 2, 3, 4.</translation>
    </message>
    <message>
        <source>The line that shows the guess goes inside the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A tippet kiíró sor a ciklus belsejébe kerül.</translation>
    </message>
    <message>
        <source>Which try?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Hányadik próba?</translation>
    </message>
    <message>
        <source>The player types 1, 2 or 3. Show the first, second or third guess.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A játékos 1-et, 2-t vagy 3-at ír be. Írd ki az első, a második vagy a harmadik tippet!</translation>
    </message>
    <message>
        <source>A variable can pick the place too.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A helyet változóval is megadhatod.</translation>
    </message>
    <message>
        <source>The first guess is at place 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az első tipp a nulladik helyen áll.</translation>
    </message>
    <message>
        <source>What does Lumi say?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Mit mond Lumi?</translation>
    </message>
    <message>
        <source>Words in quotes are shown just as they are. Pick the words that fit this test.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Az idézőjelbe tett szavakat a program változatlanul írja ki. Válaszd ki, ami a feltételhez illik!</translation>
    </message>
    <message>
        <source>The secret is 42. Which guesses make the test true?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A titkos szám 42. Melyik tippekre igaz a feltétel?</translation>
    </message>
    <message>
        <source>What would you say to a guess of 10?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Te mit mondanál, ha a tipp 10?</translation>
    </message>
    <message>
        <source>A short game</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Egy rövid játék</translation>
    </message>
    <message>
        <source>The player types 60, then 10, then 42. What does Lumi say?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A játékos tippjei: 60, aztán 10, végül 42. Mit mond Lumi?</translation>
    </message>
    <message>
        <source>Follow the loop once for each guess.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Menj végig a cikluson mindegyik tippel.</translation>
    </message>
    <message>
        <source>Does any line answer a guess that is too small?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Van olyan sor, amely a túl kicsi tippre válaszol?</translation>
    </message>
    <message>
        <source>Say it</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Mondd ki!</translation>
    </message>
    <message>
        <source>PRINT shows a value. What does this program show?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A „Ki” kiír egy értéket. Mit ír ki ez a program?</translation>
    </message>
    <message>
        <source>The name secret stands for the number in it.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A „titok” név a benne lévő számot jelenti.</translation>
    </message>
    <message>
        <source>The sum is worked out first, and then shown.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Először kiszámolja az összeget, aztán kiírja.</translation>
    </message>
    <message>
        <source>Is it in the list?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Benne van a listában?</translation>
    </message>
    <message>
        <source>Read the secret. Say “you win” if one of the guesses in the list is right.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvasd be a titkos számot. Ha a lista valamelyik tippje talál, írd ki: „nyertél”.</translation>
    </message>
    <message>
        <source>Look at each guess in turn.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Nézd meg sorban mindegyik tippet.</translation>
    </message>
    <message>
        <source>The IF goes inside the loop, and ends before the loop does.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A „Ha” a ciklusba kerül, és előbb ér véget, mint a ciklus.</translation>
    </message>
    <message>
        <source>Three replies</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Háromféle válasz</translation>
    </message>
    <message>
        <source>Read one guess. Say “too high”, “too low” or “you win”.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvass be egy tippet. A válasz legyen „túl nagy”, „túl kicsi” vagy „nyertél”.</translation>
    </message>
    <message>
        <source>ELSE IF asks a second question when the first answer was no.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A „különben ha” újat kérdez, ha az első feltétel hamis volt.</translation>
    </message>
    <message>
        <source>A guess that is neither too big nor too small wins.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Amelyik tipp se nem nagy, se nem kicsi, az nyer.</translation>
    </message>
    <message>
        <source>Three tries</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Három próbálkozás</translation>
    </message>
    <message>
        <source>Read guesses until one is right, but three at most. Then show how many were read.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvass be tippeket, amíg az egyik nem talál, de legfeljebb hármat. Aztán írd ki, hány tipp volt.</translation>
    </message>
    <message>
        <source>Count from 0, and add 1 for each guess.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Indulj 0-ról, és minden tippnél adj hozzá 1-et.</translation>
    </message>
    <message>
        <source>The loop has two reasons to stop, and one is enough.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A ciklus két okból állhat le, és az egyik is elég.</translation>
    </message>
    <message>
        <source>Two endings</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Két befejezés</translation>
    </message>
    <message>
        <source>A win on the last try shows both “wins” and “gives up”. A game should have just one ending.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ha az utolsó tipp talál, ez is megjelenik: „nyert”, és ez is: „feladja”. Egy játéknak csak egy vége lehet.</translation>
    </message>
    <message>
        <source>Try a wrong guess, and then 42.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Próbálj ki egy rossz tippet, aztán a 42-t.</translation>
    </message>
    <message>
        <source>The player gives up only if the last guess missed.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A játékos csak akkor adja fel, ha az utolsó tipp nem talált.</translation>
    </message>
    <message>
        <source>Until it is found</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Amíg meg nem lesz</translation>
    </message>
    <message>
        <source>This loop stops when its last line is true. It should stop when the secret is found.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ez a ciklus akkor áll le, amikor az utolsó sora igaz. Akkor álljon le, amikor megvan a titkos szám.</translation>
    </message>
    <message>
        <source>A guess that is too big must not end the game.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A túl nagy tipp nem vethet véget a játéknak.</translation>
    </message>
    <message>
        <source>Found means that the two numbers are the same.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Akkor van meg, ha a két szám egyenlő.</translation>
    </message>
    <message>
        <source>Zero gives up</source>
        <extracomment>The title of a task.</extracomment>
        <translation>A nulla feladás</translation>
    </message>
    <message>
        <source>A guess of 0 gives up, and should get no reply. But this program says “too low”.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Aki 0-t tippel, feladja, és nem kap választ. De ez a program azt mondja: „túl kicsi”.</translation>
    </message>
    <message>
        <source>ELSE takes every guess that is left, and 0 too.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A „különben” minden maradék tippet elkap, a 0-t is.</translation>
    </message>
    <message>
        <source>Give the last branch a test that leaves out 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Adj az utolsó ágnak olyan feltételt, amely kihagyja a 0-t.</translation>
    </message>
    <message>
        <source>Bedtime</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Irány az ágy!</translation>
    </message>
    <message>
        <source>First sleep rises by 1. Then, if it is at least ${threshold}, it becomes 0.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Először az álmosság 1-gyel nő. Aztán ha legalább ${threshold}, akkor 0 lesz.</translation>
    </message>
    <message>
        <source>The line that always runs goes above the IF.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ami mindig lefut, az a „Ha” fölé kerül.</translation>
    </message>
    <message>
        <source>The line that is pushed in goes between IF and END IF.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A beljebb kezdődő sor a „Ha” és az „Elágazás vége” közé kerül.</translation>
    </message>
    <message>
        <source>Two things at once</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Két feltétel egyszerre</translation>
    </message>
    <message>
        <source>The pet eats only when both tests are true. Pick the word that joins them.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A kisállat csak akkor eszik, ha mindkét feltétel igaz. Válaszd ki az összekötő szót!</translation>
    </message>
    <message>
        <source>Can a hungry pet eat from an empty basket?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tud enni az éhes kisállat az üres kosárból?</translation>
    </message>
    <message>
        <source>OR needs just one true test. AND needs both.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A „vagy” beéri egy igaz feltétellel. Az „és” mindkettőt kéri.</translation>
    </message>
    <message>
        <source>One thing after another</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Egyik a másik után</translation>
    </message>
    <message>
        <source>A test sees what the lines above it changed. Hunger is ${threshold - 5} and health is 50, so what is health at the end?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A feltétel már látja, amit a fölötte lévő sorok megváltoztattak. Az éhség ${threshold - 5}, az egészség 50: mennyi az egészség a végén?</translation>
    </message>
    <message>
        <source>What is hunger after the first line?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mennyi az éhség az első sor után?</translation>
    </message>
    <message>
        <source>The test uses the new hunger, which is ${threshold + 4}.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A feltétel az új éhséget nézi, ami ${threshold + 4}.</translation>
    </message>
    <message>
        <source>Line by line</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Sorról sorra</translation>
    </message>
    <message>
        <source>Lines run from top to bottom. What is food at the end?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A sorok fentről lefelé futnak. Mennyi az étel a végén?</translation>
    </message>
    <message>
        <source>A variable holds one number. A new one pushes the old one out.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Egy változóban egy szám fér el. Az új kiszorítja a régit.</translation>
    </message>
    <message>
        <source>After the second line, food is 2.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A második sor után az étel 2.</translation>
    </message>
    <message>
        <source>Eat or shop</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Evés vagy vásárlás</translation>
    </message>
    <message>
        <source>If there is food, the pet eats 1 of it. Otherwise it gets 1 new food.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ha van étel, a kisállat megeszik 1-et. Különben szerez 1 újat.</translation>
    </message>
    <message>
        <source>Only food changes: 3 becomes 2, and 0 becomes 1.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Csak az étel változik: a 3-ból 2 lesz, a 0-ból 1.</translation>
    </message>
    <message>
        <source>Use one IF with an ELSE. With two IFs, both could run.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Egy „Ha” kell, „különben” ággal. Két „Ha” közül mindkettő lefuthatna.</translation>
    </message>
    <message>
        <source>Right on the edge</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Épp a határon</translation>
    </message>
    <message>
        <source>The sign ≥ means at least. Sleep is 60, so what is it at the end?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A ≥ jel azt jelenti: legalább. Az álmosság 60: mennyi lesz a végén?</translation>
    </message>
    <message>
        <source>At least 60 means 60 or more.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A legalább 60 azt jelenti: 60 vagy több.</translation>
    </message>
    <message>
        <source>The test is true, so the line inside runs.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A feltétel igaz, ezért a belső sor lefut.</translation>
    </message>
    <message>
        <source>One too late</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Eggyel később</translation>
    </message>
    <message>
        <source>Health should fall by 1 when hunger is ${threshold} or more. This program gets one case wrong.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Az egészségnek 1-gyel csökkennie kell, ha az éhség ${threshold} vagy több. Ez a program egy esetben téved.</translation>
    </message>
    <message>
        <source>What happens when hunger is exactly ${threshold}?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mi történik, ha az éhség pontosan ${threshold}?</translation>
    </message>
    <message>
        <source>Look at the sign in the first line.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Nézd meg a jelet az első sorban.</translation>
    </message>
    <message>
        <source>An empty basket</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Üres kosár</translation>
    </message>
    <message>
        <source>ELSE runs when the test is false. Food is 0 and hunger is 20, so what is hunger at the end?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A „különben” ág akkor fut le, ha a feltétel hamis. Az étel 0, az éhség 20: mennyi az éhség a végén?</translation>
    </message>
    <message>
        <source>Is 0 more than 0?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Nagyobb a 0, mint a 0?</translation>
    </message>
    <message>
        <source>Just one of the two lines inside runs, never both.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A két belső sorból mindig csak az egyik fut le.</translation>
    </message>
    <message>
        <source>Enough money?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Elég a pénz?</translation>
    </message>
    <message>
        <source>The pet buys food if it has 9 money or more. Pick the sign.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A kisállat akkor vesz ételt, ha 9 vagy több pénze van. Válaszd ki a jelet!</translation>
    </message>
    <message>
        <source>Exactly 9 is enough, and so is 20.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Pontosan 9 is elég, és 20 is.</translation>
    </message>
    <message>
        <source>Which sign means at least?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Melyik jel jelenti azt, hogy legalább?</translation>
    </message>
    <message>
        <source>Too early to test</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Túl korai kérdés</translation>
    </message>
    <message>
        <source>Hunger should rise first, and cost 1 health if it is then ${threshold} or more. This program has two faults.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Először nőjön az éhség, és ha így legalább ${threshold}, csökkenjen 1-gyel az egészség. A programban két hiba van.</translation>
    </message>
    <message>
        <source>One line is in the wrong place.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az egyik sor rossz helyen van.</translation>
    </message>
    <message>
        <source>What should happen at exactly ${threshold}?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Minek kell történnie, ha az érték pontosan ${threshold}?</translation>
    </message>
    <message>
        <source>A feast</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Lakoma</translation>
    </message>
    <message>
        <source>The pet eats all its food at once. Each one takes 9 off hunger.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A kisállat egyszerre megeszi az összes ételét. Mindegyik 9-cel csökkenti az éhséget.</translation>
    </message>
    <message>
        <source>With 3 food, hunger falls by 9 * 3, and no food is left.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>3 étellel az éhség 9 * 3-mal csökken, és nem marad étel.</translation>
    </message>
    <message>
        <source>Use food before you set it to 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Előbb használd az étel értékét, csak utána nullázd le.</translation>
    </message>
    <message>
        <source>Feed the pet</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Etesd meg!</translation>
    </message>
    <message>
        <source>A meal uses 1 food and takes 9 off hunger. Write the two lines.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Egy etetéskor 1 étel elfogy, és az éhség 9-cel csökken. Írd meg a két sort!</translation>
    </message>
    <message>
        <source>One line changes food, and one changes hunger.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az egyik sor az ételt változtatja, a másik az éhséget.</translation>
    </message>
    <message>
        <source>Both go down, so both lines have a minus.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mindkettő csökken, ezért mindkét sorban kivonás van.</translation>
    </message>
    <message>
        <source>Hungry or not?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Éhes vagy nem?</translation>
    </message>
    <message>
        <source>The line inside IF runs only if the test is true. Hunger is 30 and health is 50, so what is health at the end?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A „Ha” alatti sor csak akkor fut le, ha a feltétel igaz. Az éhség 30, az egészség 50: mennyi az egészség a végén?</translation>
    </message>
    <message>
        <source>The sign &gt; means more than. Is 30 more than 60?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A &gt; jel azt jelenti: nagyobb. Nagyobb a 30, mint a 60?</translation>
    </message>
    <message>
        <source>If the test is false, the line inside is skipped.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ha a feltétel hamis, a belső sor kimarad.</translation>
    </message>
    <message>
        <source>Full to the brim</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Csordultig</translation>
    </message>
    <message>
        <source>Add 9 to health, but never let it end above 100.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Növeld 9-cel az egészséget, de a végén sose legyen több, mint 100.</translation>
    </message>
    <message>
        <source>Health 50 becomes 59, and 95 becomes 100.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az 50-ből 59 lesz, a 95-ből pedig 100.</translation>
    </message>
    <message>
        <source>Add first. Then look whether it is too much.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Először adj hozzá. Utána nézd meg, nem lett-e túl sok.</translation>
    </message>
    <message>
        <source>A meal</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Ebéd</translation>
    </message>
    <message>
        <source>Hunger is 20, and the pet eats. What is hunger after this line?</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Az éhség 20, és a kisállat eszik. Mennyi az éhség a sor után?</translation>
    </message>
    <message>
        <source>Work out the right side first. That is the new hunger.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Először számold ki a jobb oldalt. Az lesz az új éhség.</translation>
    </message>
    <message>
        <source>What is 20 - 9?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mennyi 20 - 9?</translation>
    </message>
    <message>
        <source>Any potions left?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Van még bájital?</translation>
    </message>
    <message>
        <source>If there is a potion, use 1 and add 9 to health. If there is none, nothing happens.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ha van bájital, használj el 1-et, és növeld 9-cel az egészséget. Ha nincs, ne történjen semmi.</translation>
    </message>
    <message>
        <source>There is a potion when potions is more than 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Akkor van bájital, ha a száma nagyobb, mint 0.</translation>
    </message>
    <message>
        <source>Both changes go between IF and END IF.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mindkét változás a „Ha” és az „Elágazás vége” közé kerül.</translation>
    </message>
    <message>
        <source>The wrong way round</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Pont fordítva</translation>
    </message>
    <message>
        <source>With health under 50 the pet should take a potion, and otherwise a meal. Mend the program.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ha az egészség kisebb, mint 50, a kisállat igyon bájitalt, különben egyen. Javítsd ki a programot!</translation>
    </message>
    <message>
        <source>Which pet gets the potion now, the ill one or the well one?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Most ki kapja a bájitalt, a beteg vagy az egészséges?</translation>
    </message>
    <message>
        <source>Under 50 does not take in 50 itself.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az 50 maga nem kisebb, mint 50.</translation>
    </message>
    <message>
        <source>Pocket money</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Zsebpénz</translation>
    </message>
    <message>
        <source>The pet finds 3 coins, then its money doubles, then it pays 9. Put the lines in that order.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A kisállat talál 3 érmét, aztán megduplázódik a pénze, végül fizet 9-et. Rakd ilyen sorrendbe a sorokat!</translation>
    </message>
    <message>
        <source>The top line happens first.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A legfelső sor történik először.</translation>
    </message>
    <message>
        <source>The sign * means times, so * 2 doubles.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A * jel szorzás, tehát a * 2 dupláz.</translation>
    </message>
    <message>
        <source>A potion</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Egy korty bájital</translation>
    </message>
    <message>
        <source>A potion adds 9 to health. Fill the blank.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>A bájital 9-cel növeli az egészséget. Töltsd ki az üres helyet!</translation>
    </message>
    <message>
        <source>Start from the health that the pet has now.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Abból indulj ki, amennyi egészsége most van.</translation>
    </message>
    <message>
        <source>Health 40 must become 49.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ha az egészség 40, akkor 49 legyen belőle.</translation>
    </message>
    <message>
        <source>Two rules</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Két szabály</translation>
    </message>
    <message>
        <source>First a hungry pet loses 1 health. Then a pet that is still healthy earns 1 money.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Először az éhes kisállat veszít 1 egészséget. Aztán ha még egészséges, keres 1 pénzt.</translation>
    </message>
    <message>
        <source>Each rule is three lines: IF, a change, and END IF.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Mindkét szabály három sor: „Ha”, egy változás, „Elágazás vége”.</translation>
    </message>
    <message>
        <source>End the rule about hunger before the other begins.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Zárd le az éhség szabályát, mielőtt a másik elkezdődik.</translation>
    </message>
    <message>
        <source>At the shop</source>
        <extracomment>The title of a task.</extracomment>
        <translation>A boltban</translation>
    </message>
    <message>
        <source>One food should cost 9 money. Mend the line that is wrong.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Egy étel 9 pénzbe kerül. Javítsd ki a hibás sort!</translation>
    </message>
    <message>
        <source>Check it as it is, and watch the money.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ellenőrizd úgy, ahogy van, és figyeld a pénzt.</translation>
    </message>
    <message>
        <source>When you pay, does money go up or down?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Ha fizetsz, több vagy kevesebb pénzed lesz?</translation>
    </message>
    <message>
        <source>Work or rest</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Munka vagy pihenés</translation>
    </message>
    <message>
        <source>With health ${threshold} or more, the pet earns 1 money. Otherwise it naps, and sleep becomes 0.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Ha az egészség legalább ${threshold}, a kisállat 1 pénzt keres. Különben szundít, és az álmosság 0 lesz.</translation>
    </message>
    <message>
        <source>IF comes first, and END IF last.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A „Ha” az első, az „Elágazás vége” az utolsó.</translation>
    </message>
    <message>
        <source>ELSE stands between earning and napping.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A „különben” a pénzkeresés és a szundítás között áll.</translation>
    </message>
    <message>
        <source>The sum of the digits</source>
        <extracomment>The title of a task.</extracomment>
        <translation>A számjegyek összege</translation>
    </message>
    <message>
        <source>Read a whole number from 0 to 9999. Add up its digits, and print the sum as your last number. For 472 it is 13.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvass be egy egész számot 0-tól 9999-ig. Add össze a számjegyeit, és utolsó számként az összeget írd ki. 472 esetén ez 13.</translation>
    </message>
    <message>
        <source>The last digit is the remainder of dividing by 10.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az utolsó számjegy a 10-zel való osztás maradéka.</translation>
    </message>
    <message>
        <source>To drop the last digit, divide by 10 and keep the whole part: DIV in pseudocode, // in Python.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az utolsó számjegy elhagyásához ossz 10-zel, és tartsd meg az egész részt: pszeudokódban DIV, Pythonban //.</translation>
    </message>
    <message>
        <source>Even or odd</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Páros vagy páratlan</translation>
    </message>
    <message>
        <source>Read a whole number from 0 to 200. Print “even” if it is even, or “odd” if it is odd, and nothing else.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvass be egy egész számot 0-tól 200-ig. Ha páros, írd ki: „páros”, ha páratlan, írd ki: „páratlan”. Mást ne írj ki.</translation>
    </message>
    <message>
        <source>An even number leaves no remainder when it is divided by 2.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A páros szám 2-vel osztva nem ad maradékot.</translation>
    </message>
    <message>
        <source>The remainder is n MOD 2 in pseudocode, and n % 2 in Python and C.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A maradék pszeudokódban n MOD 2, Pythonban és C-ben n % 2.</translation>
    </message>
    <message>
        <source>Factorial</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Faktoriális</translation>
    </message>
    <message>
        <source>Read a whole number n from 0 to 12. Multiply the numbers from 1 to n, and print the product as your last number. For 0 the product is 1.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvass be egy n egész számot 0-tól 12-ig. Szorozd össze a számokat 1-től n-ig, és utolsó számként a szorzatot írd ki. 0 esetén a szorzat 1.</translation>
    </message>
    <message>
        <source>A product starts at 1. What would happen if it started at 0?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A szorzat 1-ről indul. Mi lenne, ha 0-ról indulna?</translation>
    </message>
    <message>
        <source>Multiply by one number in each round. Does your loop reach n?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Minden körben egy számmal szorozz. Eljut a ciklusod n-ig?</translation>
    </message>
    <message>
        <source>FizzBuzz</source>
        <extracomment>The title of a task.</extracomment>
        <translation>FizzBuzz</translation>
    </message>
    <message>
        <source>Read a whole number n from 1 to 100. For each number from 1 to n, print one line: “FizzBuzz” if it is divisible by both 3 and 5, or else “Fizz” if by 3, “Buzz” if by 5, or else the number itself. Print nothing else.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvass be egy n egész számot 1-től 100-ig. 1-től n-ig minden számhoz írj ki egy sort: „FizzBuzz”, ha 3-mal és 5-tel is osztható, „Fizz”, ha csak 3-mal, „Buzz”, ha csak 5-tel, különben magát a számot. Mást ne írj ki.</translation>
    </message>
    <message>
        <source>Put the choice inside a loop that counts from 1 to n.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Tedd az elágazást egy ciklusba, amely 1-től n-ig számol.</translation>
    </message>
    <message>
        <source>15 is divisible by 3 too, so test for both before you test for one.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A 15 osztható 3-mal is, ezért előbb a kettőt együtt vizsgáld, csak utána külön.</translation>
    </message>
    <message>
        <source>The greatest common divisor</source>
        <extracomment>The title of a task.</extracomment>
        <translation>A legnagyobb közös osztó</translation>
    </message>
    <message>
        <source>Read two whole numbers from 1 to 100, each from a line of its own. Find the greatest number that divides both with no remainder, and print it as your last number.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvass be két egész számot 1-től 100-ig, mindegyiket külön sorból. Keresd meg a legnagyobb számot, amely mindkettőt maradék nélkül osztja, és utolsó számként ezt írd ki.</translation>
    </message>
    <message>
        <source>You could try every number up to the smaller of the two, and keep the last that divides both.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Kipróbálhatsz minden számot a kisebbikig, és megjegyezheted az utolsót, amely mindkettőt osztja.</translation>
    </message>
    <message>
        <source>Or take the smaller from the larger, again and again, until the two are equal.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Vagy vond ki a nagyobbikból a kisebbiket újra meg újra, amíg egyenlők nem lesznek.</translation>
    </message>
    <message>
        <source>The largest of three</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Háromból a legnagyobb</translation>
    </message>
    <message>
        <source>Read three whole numbers from -20 to 20, each from a line of its own. Print the largest as your last number. Some of them may be equal.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvass be három egész számot -20-tól 20-ig, mindegyiket külön sorból. Utolsó számként a legnagyobbat írd ki. Lehetnek köztük egyenlők.</translation>
    </message>
    <message>
        <source>Keep the largest so far in a variable. At first it is the first number, not 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az eddigi legnagyobbat tartsd egy változóban. Ez kezdetben az első szám, nem a 0.</translation>
    </message>
    <message>
        <source>Compare each of the other two numbers with that variable.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A másik két számot egyenként hasonlítsd ehhez a változóhoz.</translation>
    </message>
    <message>
        <source>Leap year</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Szökőév</translation>
    </message>
    <message>
        <source>Read a year from 1600 to 2400. Print “yes” if it is a leap year, or “no” if it is not, and nothing else. A leap year is divisible by 4; but one that is divisible by 100 must be divisible by 400 too.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvass be egy évszámot 1600-tól 2400-ig. Ha szökőév, írd ki: „igen”, ha nem az, írd ki: „nem”. Mást ne írj ki. A szökőév osztható 4-gyel; de ha 100-zal osztható, akkor 400-zal is oszthatónak kell lennie.</translation>
    </message>
    <message>
        <source>A number is divisible by 4 if its remainder is 0.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Egy szám akkor osztható 4-gyel, ha a maradéka 0.</translation>
    </message>
    <message>
        <source>Try your program on 1900, which is no leap year, and on 2000, which is one.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Próbáld ki a programod 1900-zal, amely nem szökőév, és 2000-rel, amely az.</translation>
    </message>
    <message>
        <source>Is it prime?</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Prímszám-e?</translation>
    </message>
    <message>
        <source>Read a whole number from 1 to 500. Print “yes” if it is prime, or “no” if it is not, and nothing else. A prime has exactly two divisors, so 1 is not prime.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvass be egy egész számot 1-től 500-ig. Ha prím, írd ki: „igen”, ha nem az, írd ki: „nem”. Mást ne írj ki. A prímnek pontosan két osztója van, ezért az 1 nem prím.</translation>
    </message>
    <message>
        <source>Count the numbers from 1 to n that divide n with no remainder.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Számold meg, hány szám osztja n-et maradék nélkül 1-től n-ig.</translation>
    </message>
    <message>
        <source>Print the answer once, after the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>A választ egyszer írd ki, a ciklus után.</translation>
    </message>
    <message>
        <source>Sum to n</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Összeg n-ig</translation>
    </message>
    <message>
        <source>Read a whole number n from 1 to 200. Add up the numbers from 1 to n, with n itself. Print the sum as your last number.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvass be egy n egész számot 1-től 200-ig. Add össze a számokat 1-től n-ig, n-et is beleértve. Utolsó számként az összeget írd ki.</translation>
    </message>
    <message>
        <source>Start the sum at 0, before the loop.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Az összeg 0-ról induljon, még a ciklus előtt.</translation>
    </message>
    <message>
        <source>Add one number in each round. Does your loop reach n?</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Minden körben egy számot adj hozzá. Eljut a ciklusod n-ig?</translation>
    </message>
    <message>
        <source>A times table</source>
        <extracomment>The title of a task.</extracomment>
        <translation>Szorzótábla</translation>
    </message>
    <message>
        <source>Read a whole number n from 1 to 20. Print its ten multiples, from 1 × n to 10 × n, each on a line of its own. Print only the results, and no other number.</source>
        <extracomment>What a task asks for. Keep each ${...}, which is a number.</extracomment>
        <translation>Olvass be egy n egész számot 1-től 20-ig. Írd ki tíz többszörösét 1 × n-től 10 × n-ig, mindegyiket külön sorba. Csak az eredményeket írd ki, más számot ne.</translation>
    </message>
    <message>
        <source>Use a loop that counts from 1 to 10.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Használj ciklust, amely 1-től 10-ig számol.</translation>
    </message>
    <message>
        <source>In each round, print the counter times n.</source>
        <extracomment>A hint. Code in it may use this language&apos;s keywords and names. Keep each ${...}.</extracomment>
        <translation>Minden körben írd ki a számláló n-szeresét.</translation>
    </message>
</context>
<context>
    <name>TaskCommands</name>
    <message>
        <source>Print JSON, which is never translated.</source>
        <translation>JSON kiírása, amely sosincs lefordítva.</translation>
    </message>
    <message>
        <source>Read the answer in this notation.</source>
        <translation>A válasz olvasása ebben a jelölésmódban.</translation>
    </message>
    <message>
        <source>List the built-in tasks.</source>
        <translation>Felsorolja a beépített feladatokat.</translation>
    </message>
    <message>
        <source>Check an answer to a task, on every case.</source>
        <translation>Minden esetre ellenőrzi egy feladat megoldását.</translation>
    </message>
    <message>
        <source>The id of a built-in task, or a task file.</source>
        <translation>Egy beépített feladat azonosítója, vagy egy feladatfájl.</translation>
    </message>
    <message>
        <source>There is no task or file “%1”. “glassbox tasks” lists the tasks.</source>
        <translation>Nincs ilyen feladat vagy fájl: „%1”. A feladatokat a „glassbox tasks” sorolja fel.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Megoldva!</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Még nem jó</translation>
    </message>
</context>
<context>
    <name>TaskFile</name>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>Ez nem olvasható: „%1”. %2</translation>
    </message>
    <message>
        <source>A task can be at most %1 KiB long.</source>
        <translation>Egy feladat legfeljebb %1 KiB méretű lehet.</translation>
    </message>
    <message>
        <source>This is not a text in UTF-8. Save it again with that encoding.</source>
        <translation>Ez nem UTF-8 kódolású szöveg. Mentsd el újra ezzel a kódolással.</translation>
    </message>
    <message>
        <source>This task has version %1 of the format, and this Glassbox reads up to version %2. Open it with a newer Glassbox.</source>
        <translation>A feladat formátumának verziója %1, ez a Glassbox pedig legfeljebb ezt olvassa: %2. Nyisd meg egy újabb Glassboxszal.</translation>
    </message>
    <message>
        <source>An id is 1 to 64 letters, digits and hyphens.</source>
        <translation>Az id 1–64 betűből, számjegyből és kötőjelből áll.</translation>
    </message>
    <message>
        <source>“%1” is given more than once.</source>
        <translation>Ez többször szerepel: „%1”.</translation>
    </message>
    <message>
        <source>List the phrases to compare, and leave none of them empty.</source>
        <translation>Sorold fel az összehasonlítandó kifejezéseket, és egyiket se hagyd üresen.</translation>
    </message>
    <message>
        <source>No variable is given, so none can be compared.</source>
        <translation>Nincs megadott változó, így nincs mit összehasonlítani.</translation>
    </message>
    <message>
        <source>A prediction needs a program, and two to four choices.</source>
        <translation>A jósláshoz egy program kell, és legalább két, legfeljebb négy válasz.</translation>
    </message>
    <message>
        <source>The starter must hold the solution&apos;s lines, in another order.</source>
        <translation>A kezdő kódban (starter) a megoldás sorainak kell állniuk, más sorrendben.</translation>
    </message>
    <message>
        <source>The starter needs a blank: ___</source>
        <translation>A kezdő kódba (starter) kell egy üres hely: ___</translation>
    </message>
</context>
<context>
    <name>TaskPage</name>
    <message>
        <source>Previous task</source>
        <translation>Előző feladat</translation>
    </message>
    <message>
        <source>Next task</source>
        <translation>Következő feladat</translation>
    </message>
    <message>
        <source>The commonest mistakes</source>
        <translation>A leggyakoribb hibák</translation>
    </message>
    <message>
        <source>No wrong answers</source>
        <translation>Nincs hibás válasz</translation>
    </message>
</context>
<context>
    <name>TaskPicker</name>
    <message>
        <source>Pick tasks from</source>
        <translation>Feladatok forrása</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leckék</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Példák</translation>
    </message>
    <message>
        <source>Your tasks</source>
        <translation>Feladataid</translation>
    </message>
    <message>
        <source>The tasks that you make under “Own task” appear here.</source>
        <translation>Itt jelennek meg a „Saját feladat” lapon készített feladataid.</translation>
    </message>
    <message>
        <source>Add a task file…</source>
        <translation>Feladatfájl hozzáadása…</translation>
    </message>
</context>
<context>
    <name>TaskPlan</name>
    <message>
        <source>“%1” uses parts of the task format that this page lacks. Edit its file in a text editor.</source>
        <translation>Ez a feladat a formátum olyan részeit használja, amelyek ezen a lapon nincsenek: „%1”. A fájlját szövegszerkesztőben módosítsd.</translation>
    </message>
    <message>
        <source>Give the task a title first.</source>
        <translation>Előbb adj címet a feladatnak.</translation>
    </message>
    <message>
        <source>An answer must print these very words, but the task does not give them: %1</source>
        <translation>A válasznak pontosan ezeket a szavakat kell kiírnia, de a feladat nem adja meg őket: %1</translation>
    </message>
</context>
<context>
    <name>TaskRow</name>
    <message>
        <source>Answered</source>
        <translation>Megválaszolva</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Megoldva</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Elkezdve</translation>
    </message>
</context>
<context>
    <name>TaskTable</name>
    <message>
        <source>“%1” has no meaning here.</source>
        <translation>Ennek itt nincs jelentése: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Hiányzik: „%1”.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1. sor: %2</translation>
    </message>
    <message>
        <source>“%1” needs a text in quotes here.</source>
        <translation>Ide idézőjeles szöveg kell: „%1”.</translation>
    </message>
    <message>
        <source>“%1” needs a table here.</source>
        <translation>Ide táblázat kell: „%1”.</translation>
    </message>
    <message>
        <source>“%1” needs a list in square brackets here.</source>
        <translation>Ide szögletes zárójelbe tett lista kell: „%1”.</translation>
    </message>
    <message>
        <source>A task can hold at most %1 full stops.</source>
        <translation>Egy feladatban legfeljebb %1 pont karakter lehet.</translation>
    </message>
    <message>
        <source>This is not valid TOML. %1</source>
        <extracomment>%1 is the cause, in English.</extracomment>
        <translation>Ez nem érvényes TOML. %1</translation>
    </message>
    <message>
        <source>“%1” needs a whole number from %2 to %3, without quotes.</source>
        <translation>Ide idézőjel nélküli egész szám kell %2 és %3 között: „%1”.</translation>
    </message>
    <message>
        <source>“%1” is not one of these: %2.</source>
        <translation>Ez nem választható: „%1”. A lehetőségek: %2.</translation>
    </message>
    <message>
        <source>“%1” needs true or false, without quotes.</source>
        <translation>Ide true vagy false kell, idézőjel nélkül: „%1”.</translation>
    </message>
</context>
<context>
    <name>TeacherTasks</name>
    <message>
        <source>“%1” differs from “%2”, and was not used.</source>
        <translation>Ez a fájl kimaradt: „%1”, mert eltér ettől: „%2”.</translation>
    </message>
    <message>
        <source>“%1” differs from your own copy in the Classroom, and was not used.</source>
        <translation>Ez a fájl kimaradt, mert eltér a Tanteremben lévő saját példányodtól: „%1”.</translation>
    </message>
</context>
<context>
    <name>Thing</name>
    <message>
        <source>Toy train</source>
        <translation>Játékvonat</translation>
    </message>
    <message>
        <source>Teddy bear</source>
        <translation>Plüssmaci</translation>
    </message>
    <message>
        <source>Cuckoo clock</source>
        <translation>Kakukkos óra</translation>
    </message>
    <message>
        <source>Rainbow picture</source>
        <translation>Szivárványos kép</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lámpás</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Süni</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Bagoly</translation>
    </message>
    <message>
        <source>Seahorse</source>
        <translation>Csikóhal</translation>
    </message>
    <message>
        <source>Sandcastle</source>
        <translation>Homokvár</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Medúza</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Teknős</translation>
    </message>
    <message>
        <source>Treasure chest</source>
        <translation>Kincsesláda</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Back</source>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Kezdőlap</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Nézet</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Nézz bele</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>Írd meg te</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Így játszhatsz</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Beállítások</translation>
    </message>
    <message>
        <source>Switch sound on</source>
        <translation>Hang bekapcsolása</translation>
    </message>
    <message>
        <source>This computer cannot play sound</source>
        <translation>Ez a számítógép nem tud hangot lejátszani</translation>
    </message>
    <message>
        <source>Switch sound off</source>
        <translation>Hang kikapcsolása</translation>
    </message>
    <message>
        <source>Play a game. Look inside it. Write your own rule.</source>
        <translation>Játssz! Nézz bele! Írj saját szabályt!</translation>
    </message>
    <message>
        <source>Projector off</source>
        <translation>Kivetítő kikapcsolása</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Kivetítő</translation>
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
    <message>
        <source>Step</source>
        <translation>Lépés</translation>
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
        <source>Result</source>
        <translation>Eredmény</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Kimenet</translation>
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
        <source>Speed: as played</source>
        <translation>Sebesség: mint játékban</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>verb</comment>
        <extracomment>A button: run one line.</extracomment>
        <translation>Lépés</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>Kevesebb</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Több</translation>
    </message>
</context>
<context>
    <name>TrialFrame</name>
    <message>
        <source>Back</source>
        <extracomment>Goes back to the editor.</extracomment>
        <translation>Vissza</translation>
    </message>
    <message>
        <source>This is the case that goes wrong.</source>
        <translation>Ebben az esetben hibázik.</translation>
    </message>
    <message>
        <source>This is your own code.</source>
        <translation>Ez a te kódod.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Újrakezdés</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>A válaszod</translation>
    </message>
</context>
<context>
    <name>TrialRecording</name>
    <message>
        <source>answer</source>
        <translation>válasz</translation>
    </message>
</context>
<context>
    <name>TrialView</name>
    <message>
        <source>Truth table</source>
        <translation>Igazságtábla</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>Próbálkozások: %1</translation>
    </message>
    <message>
        <source>New pet</source>
        <translation>Új kisállat</translation>
    </message>
    <message>
        <source>In trouble</source>
        <extracomment>Stats at which the pet is about to starve.</extracomment>
        <translation>Bajban</translation>
    </message>
</context>
<context>
    <name>TriesField</name>
    <message>
        <source>Max tries</source>
        <translation>Próbálkozások száma</translation>
    </message>
    <message>
        <source>One try fewer</source>
        <translation>Eggyel kevesebb próbálkozás</translation>
    </message>
    <message>
        <source>One try more</source>
        <translation>Eggyel több próbálkozás</translation>
    </message>
</context>
<context>
    <name>TruthRows</name>
    <message>
        <source>The rule gives %1, and your answer gives %2.</source>
        <extracomment>Both are &quot;true&quot; or &quot;false&quot;.</extracomment>
        <translation>A szabály szerint %1, a válaszod szerint %2.</translation>
    </message>
</context>
<context>
    <name>TruthTable</name>
    <message>
        <source>Truth table</source>
        <translation>Igazságtábla</translation>
    </message>
    <message>
        <source>The up and down keys choose a row.</source>
        <translation>A fel és le nyíllal választhatsz sort.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>Names the cross in a row of the truth table, for a screen reader.</extracomment>
        <translation>Hibás</translation>
    </message>
</context>
<context>
    <name>TypedRanges</name>
    <message>
        <source>A comma begins the next range. Write a large number without one, as in 1..1000.</source>
        <translation>A vessző után új tartomány kezdődik. A nagy számot vessző nélkül írd, például: 1..1000.</translation>
    </message>
    <message>
        <source>“%1” is not a range of whole numbers. Write one such as 1..20, with a comma before the next.</source>
        <translation>Ez nem egész számok tartománya: „%1”. Így írd: 1..20, és tegyél vesszőt a következő elé.</translation>
    </message>
    <message>
        <source>“%1” runs backwards. Put the smaller number first: %2</source>
        <translation>Ez fordítva van: „%1”. A kisebb szám álljon elöl: %2</translation>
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
    <message>
        <source>Which line?</source>
        <translation>Melyik sor?</translation>
    </message>
    <message>
        <source>What is wrong?</source>
        <translation>Mi a hiba?</translation>
    </message>
    <message>
        <source>Look inside where it went wrong</source>
        <translation>Nézz bele, hol romlott el</translation>
    </message>
</context>
<context>
    <name>VerdictSheet</name>
    <message>
        <source>Tries: %1. Hints: %2.</source>
        <translation>Próbálkozás: %1. Segítség: %2.</translation>
    </message>
    <message>
        <source>The hand-in calls this solved, but no answer in it passes.</source>
        <translation>A beadott munka szerint ez meg van oldva, de egyik válasza sem jó.</translation>
    </message>
</context>
<context>
    <name>WatchPanel</name>
    <message>
        <source>How Player B picks</source>
        <translation>Hogyan választ a B játékos</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Véletlen</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>Felezés</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Mindkettő</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Új játék</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Szünet</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Indítás</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Szóköz</translation>
    </message>
    <message>
        <source>One guess</source>
        <translation>Egy tipp</translation>
    </message>
    <message>
        <source>The same secret again</source>
        <translation>Újra ugyanazzal a titkos számmal</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Sebesség</translation>
    </message>
    <message>
        <source>Transcript of random picking</source>
        <translation>A véletlen választás menete</translation>
    </message>
    <message>
        <source>Transcript of halving</source>
        <translation>A felezés menete</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>This program is too long to draw: it has more than %Ln statements.</source>
        <translation>
            <numerusform>Ez a program túl hosszú a lerajzoláshoz: több mint %Ln utasításból áll.</numerusform>
        </translation>
    </message>
    <message>
        <source>The name must end in .svg, .pdf or .png: “%1”</source>
        <translation>A név vége .svg, .pdf vagy .png legyen: „%1”</translation>
    </message>
    <message>
        <source>This chart is too large for a %1 file. Save it as SVG.</source>
        <translation>Ez az ábra túl nagy egy %1-fájlhoz. Mentsd SVG-ként.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a chart&apos;s first box</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>End</source>
        <comment>a chart&apos;s last box</comment>
        <translation>Stop</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>igen</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nem</translation>
    </message>
    <message>
        <source>on to the next case</source>
        <translation>tovább a következő esetre</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 vagy %2</translation>
    </message>
    <message>
        <source>any error</source>
        <translation>bármilyen hiba</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>hiba: %1</translation>
    </message>
    <message>
        <source>next</source>
        <translation>következő</translation>
    </message>
    <message>
        <source>done</source>
        <translation>elfogyott</translation>
    </message>
    <message>
        <source>Start.</source>
        <translation>Kezdés.</translation>
    </message>
    <message>
        <source>Start of %1.</source>
        <translation>%1 kezdete.</translation>
    </message>
    <message>
        <source>End.</source>
        <translation>Vége.</translation>
    </message>
    <message>
        <source>Go to step %1.</source>
        <translation>Ugrás: %1.&#xa0;lépés.</translation>
    </message>
    <message>
        <source>From here to step %2, if this happens (%1), go to step %3.</source>
        <extracomment>%1 is such as &quot;error: ValueError&quot;.</extracomment>
        <translation>Ha a következő lépésekben (az utolsó: %2.) ez történik (%1), ugrás: %3.&#xa0;lépés.</translation>
    </message>
    <message>
        <source>If %1, go to step %2; otherwise go to step %3.</source>
        <translation>Ha %1, akkor ugrás: %2.&#xa0;lépés; különben: %3.&#xa0;lépés.</translation>
    </message>
    <message>
        <source>%1: take the next value. If none is left, go to step %2.</source>
        <extracomment>%1 is a loop&apos;s first line, such as &quot;for name in names&quot;.</extracomment>
        <translation>%1: vedd a következő értéket. Ha elfogyott, ugrás: %2.&#xa0;lépés.</translation>
    </message>
    <message>
        <source>Step %1:</source>
        <translation>%1. lépés:</translation>
    </message>
    <message>
        <source>Y</source>
        <extracomment>Yes and no, in the corners of a struktogram&apos;s condition.</extracomment>
        <translation>I</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>try this</source>
        <translation>próbáld meg</translation>
    </message>
    <message>
        <source>no error</source>
        <translation>ha nem volt hiba</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>különben</translation>
    </message>
    <message>
        <source>repeat for ever</source>
        <translation>ismételd mindig</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>amíg nem (%1)</translation>
    </message>
    <message>
        <source>while %1</source>
        <translation>amíg %1</translation>
    </message>
    <message>
        <source>if the loop ran to its end</source>
        <translation>ha a ciklus végigfutott</translation>
    </message>
    <message>
        <source>Main program</source>
        <translation>Főprogram</translation>
    </message>
</context>
<context>
    <name>WorksheetCommand</name>
    <message>
        <source>Make worksheets from a task or a program: one A4 page a copy, each with other values.</source>
        <translation>Feladatlapok készítése feladatból vagy programból: példányonként egy A4-es oldal, mindegyiken más értékekkel.</translation>
    </message>
    <message>
        <source>The kind of exercise. One that suits, if you do not say.</source>
        <translation>A gyakorlat fajtája. Ha nem adod meg, egy hozzá illő.</translation>
    </message>
    <message>
        <source>Show a pseudocode program in this notation.</source>
        <translation>A pszeudokódban írt program ebben a jelölésben jelenjen meg.</translation>
    </message>
    <message>
        <source>How many copies. One, if you do not say.</source>
        <translation>A példányok száma. Ha nem adod meg, egy.</translation>
    </message>
    <message>
        <source>The same seed gives the same sheets again.</source>
        <translation>Ugyanaz a játékkód ugyanazokat a lapokat adja.</translation>
    </message>
    <message>
        <source>The file for the sheets.</source>
        <translation>A feladatlapok fájlja.</translation>
    </message>
    <message>
        <source>The file for the answer key.</source>
        <translation>A megoldókulcs fájlja.</translation>
    </message>
    <message>
        <source>The id of a built-in task, a task file, or a program.</source>
        <translation>Egy beépített feladat azonosítója, egy feladatfájl vagy egy program.</translation>
    </message>
    <message>
        <source>The name must end in .pdf: “%1”</source>
        <translation>A név végződése csak .pdf lehet: „%1”</translation>
    </message>
    <message>
        <source>The program, the sheets and the key each need a file of their own.</source>
        <translation>A programnak, a feladatlapoknak és a megoldókulcsnak külön fájl kell.</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Játékkód: %1</translation>
    </message>
</context>
<context>
    <name>WorksheetPage</name>
    <message>
        <source>Back to the sheet</source>
        <translation>Vissza a laphoz</translation>
    </message>
    <message>
        <source>Another task or program</source>
        <translation>Másik feladat vagy program</translation>
    </message>
    <message>
        <source>Kind of exercise</source>
        <translation>A gyakorlat fajtája</translation>
    </message>
    <message>
        <source>Trace table</source>
        <translation>Nyomkövetés</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Jóslás</translation>
    </message>
    <message>
        <source>Truth table</source>
        <translation>Igazságtábla</translation>
    </message>
    <message>
        <source>Flowchart with gaps</source>
        <translation>Hiányos folyamatábra</translation>
    </message>
    <message>
        <source>Lines to order</source>
        <translation>Sorba rendezés</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Jelölésmód</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pszeudokód</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Példány</translation>
    </message>
    <message>
        <source>Save sheets and key</source>
        <translation>Lapok és kulcs mentése</translation>
    </message>
</context>
<context>
    <name>Workshop</name>
    <message>
        <source>Count down from?</source>
        <translation>Honnan számoljak vissza?</translation>
    </message>
    <message>
        <source>Lift-off!</source>
        <translation>Kilövés!</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Műhely</translation>
    </message>
    <message>
        <source>Write any program, run it, and see its chart.</source>
        <translation>Írj bármilyen programot, futtasd, és nézd meg az ábráját.</translation>
    </message>
</context>
<context>
    <name>WriteFile</name>
    <message>
        <source>Could not save %1 (%2). Try another folder.</source>
        <extracomment>%1 is a file, and %2 the system&apos;s reason.</extracomment>
        <translation>Nem sikerült menteni: %1 (%2). Próbálj másik mappát.</translation>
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
    <message>
        <source>Run mine (F5) lets your answer play in the game, and Step mine (F8) goes through it line by line. The last challenges are whole programs, in pseudocode, Python or C.</source>
        <translation>A Futtatás (F5) játékba küldi a válaszodat, a Léptetés (F8) pedig soronként végigmegy rajta. Az utolsó feladatok teljes programok: pszeudokódban, Pythonban vagy C-ben.</translation>
    </message>
</context>
<context>
    <name>WritePage</name>
    <message>
        <source>How many tries a game takes</source>
        <translation>Hány próbálkozásig tart egy játék</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>A tiéd</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>Felezés</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Véletlen</translation>
    </message>
    <message>
        <source>Tries: %1</source>
        <translation>Próbálkozások: %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Szünet</translation>
    </message>
    <message>
        <source>Watch it go wrong</source>
        <translation>Nézd meg a hibát</translation>
    </message>
    <message>
        <source>Watch its worst secret</source>
        <translation>Nézd meg a legrosszabbat</translation>
    </message>
    <message>
        <source>Guesses so far</source>
        <translation>Eddigi tippek</translation>
    </message>
    <message>
        <source>Teach the robot to guess. I will try it on every secret!</source>
        <translation>Tanítsd meg a robotot tippelni. Minden titkos számmal kipróbálom!</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Szabály</translation>
    </message>
    <message>
        <source>Now you write the game. I will try every way to play it!</source>
        <translation>Most te írod a játékot. Minden lehetséges módon kipróbálom!</translation>
    </message>
</context>
<context>
    <name>YouGuessPanel</name>
    <message>
        <source>Try %1: what is your guess?</source>
        <translation>%1. próbálkozás: mi a tipped?</translation>
    </message>
    <message>
        <source>Your guess, from 1 to %1</source>
        <translation>A tipped, 1 és %1 között</translation>
    </message>
    <message>
        <source>Guess</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Tippelek</translation>
    </message>
    <message>
        <source>Already ruled out</source>
        <translation>Már kiesett</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Feladom</translation>
    </message>
</context>
<context>
    <name>glassbox::AboutBox</name>
    <message>
        <source>Three small games that teach the first ideas of programming.</source>
        <translation>Három kis játék a programozás első lépéseihez.</translation>
    </message>
    <message>
        <source>The art was made for Glassbox. The translations are model-translated. Built with Qt %1.</source>
        <translation>A rajzok ehhez a programhoz készültek. A fordításokat nyelvi modell készítette. A Qt verziója: %1.</translation>
    </message>
    <message>
        <source>About Glassbox</source>
        <translation>A Glassbox névjegye</translation>
    </message>
</context>
<context>
    <name>glassbox::MainWindow</name>
    <message>
        <source>Open a file</source>
        <translation>Fájl megnyitása</translation>
    </message>
    <message>
        <source>Set work, tasks, hand-ins and programs</source>
        <translation>Feladatsorok, feladatok, beadott munkák és programok</translation>
    </message>
</context>
<context>
    <name>glassbox::MenuBar</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Játék</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Kezdőlap</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Beállítások</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Kilépés</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Nézet</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Játék</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Nézz bele</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>Írd meg te</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Nagyobb betűk</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kisebb betűk</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Teljes képernyő</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>N&amp;yelv</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Súgó</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Így játszhatsz</translation>
    </message>
    <message>
        <source>About Glassbox</source>
        <translation>A Glassbox névjegye</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Hang</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Fájl megnyitása…</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Ki játszik?</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Kivetítő</translation>
    </message>
</context>
<context>
    <name>glassbox::Notices</name>
    <message>
        <source>This computer has no font for this language: %1. Install the package fonts-noto-core, then open Glassbox again.</source>
        <extracomment>%1 is the language&apos;s name in English, since its own script cannot be shown.</extracomment>
        <translation>Ezen a gépen nincs betűkészlet ehhez a nyelvhez: %1. Telepítsd a fonts-noto-core csomagot, majd indítsd újra a programot.</translation>
    </message>
    <message>
        <source>The folder of Glassbox is read-only, so your work is saved on this computer instead: %1</source>
        <translation>A Glassbox mappája csak olvasható, ezért a munkádat erre a számítógépre menti: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::OpenDialog</name>
    <message>
        <source>All files</source>
        <translation>Minden fájl</translation>
    </message>
</context>
<context>
    <name>glassbox::Pupils</name>
    <message>
        <source>That pupil is no longer here. If you use a USB stick, put it in.</source>
        <translation>Ez a tanuló már nincs itt. Ha pendrive-ot használsz, dugd be.</translation>
    </message>
</context>
<context>
    <name>glassbox::UnsavedWork</name>
    <message>
        <source>Not saved</source>
        <translation>Nincs elmentve</translation>
    </message>
    <message>
        <source>If you quit now, your newest work will be lost.</source>
        <translation>Ha most kilépsz, a legújabb munkád elvész.</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Mentés máshová…</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Kilépés mentés nélkül</translation>
    </message>
    <message>
        <source>Choose a folder for your work</source>
        <translation>Válassz mappát a munkádnak</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Elmentve</translation>
    </message>
    <message>
        <source>Nothing can be saved in that folder either. Try another.</source>
        <translation>Abba a mappába sem lehet menteni. Próbálj másikat.</translation>
    </message>
    <message>
        <source>If another pupil plays now, your newest work will be lost.</source>
        <translation>Ha most másik tanuló játszik, a legújabb munkád elvész.</translation>
    </message>
    <message>
        <source>Go on without saving</source>
        <translation>Tovább mentés nélkül</translation>
    </message>
</context>
<context>
    <name>glassbox::annalyn::AnnalynInsideModel</name>
    <message>
        <source>Algebra</source>
        <extracomment>A way to write logic: Boolean algebra as schools teach it, with + and overbars.</extracomment>
        <translation>Algebra</translation>
    </message>
    <message>
        <source>bracket</source>
        <translation>zárójel</translation>
    </message>
    <message>
        <source>skipped</source>
        <extracomment>Said of a part of a rule that did not have to be worked out.</extracomment>
        <translation>kimarad</translation>
    </message>
</context>
<context>
    <name>glassbox::annalyn::AnnalynTrial</name>
    <message>
        <source>Here your answer gives true.</source>
        <translation>Itt a válaszod értéke igaz.</translation>
    </message>
    <message>
        <source>Here your answer gives false.</source>
        <translation>Itt a válaszod értéke hamis.</translation>
    </message>
</context>
<context>
    <name>glassbox::annalyn::BenchModel</name>
    <message>
        <source>Type an expression. You choose its names.</source>
        <translation>Írj be egy kifejezést! A neveket te választod.</translation>
    </message>
    <message>
        <source>They are equal: they give the same result in every row.</source>
        <translation>Egyenlők: minden sorban ugyanazt az eredményt adják.</translation>
    </message>
    <message>
        <source>They are not equal.</source>
        <extracomment>%1 is a row, such as &quot;A = 0, B = 1&quot;.</extracomment>
        <translation>Nem egyenlők.</translation>
    </message>
    <message>
        <source>They are not equal. They first differ here: %1.</source>
        <translation>Nem egyenlők. Először itt térnek el: %1.</translation>
    </message>
    <message>
        <source>It is always false.</source>
        <translation>Mindig hamis.</translation>
    </message>
    <message>
        <source>It is always true.</source>
        <translation>Mindig igaz.</translation>
    </message>
    <message>
        <source>It is true in %1 of the %2 rows.</source>
        <translation>%2 sorból %1 sorban igaz.</translation>
    </message>
    <message>
        <source>The first expression gives %1.</source>
        <extracomment>%1 is 0 or 1.</extracomment>
        <translation>Az első kifejezés értéke: %1.</translation>
    </message>
    <message>
        <source>The second expression gives %1.</source>
        <extracomment>%1 is 0 or 1.</extracomment>
        <translation>A második kifejezés értéke: %1.</translation>
    </message>
</context>
<context>
    <name>glassbox::annalyn::QuestModel</name>
    <message>
        <source>not seen yet</source>
        <extracomment>Said of a watch that is still to come.</extracomment>
        <translation>még nem látható</translation>
    </message>
    <message>
        <source>%1 (a noise)</source>
        <extracomment>%1 is the action that failed.</extracomment>
        <translation>%1 (zaj)</translation>
    </message>
    <message>
        <source>%1, won with the badge</source>
        <extracomment>%1 is the title of a night.</extracomment>
        <translation>%1, jelvénnyel megnyerve</translation>
    </message>
    <message>
        <source>%1, won</source>
        <translation>%1, megnyerve</translation>
    </message>
    <message>
        <source>One watch back.</source>
        <translation>Egy őrséggel vissza.</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::DraftTab</name>
    <message>
        <source>A draft with no title was put aside, unsaved.</source>
        <translation>Egy cím nélküli piszkozat mentetlenül félre van téve.</translation>
    </message>
    <message>
        <source>“%1” was put aside, unsaved.</source>
        <translation>Mentetlenül félre van téve: „%1”.</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Elmentve: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::HandInModel</name>
    <message>
        <source>Hand in</source>
        <translation>Beadás</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::HomeworkModel</name>
    <message>
        <source>Open set work</source>
        <translation>Feladatsor megnyitása</translation>
    </message>
    <message>
        <source>The tasks of this set cannot be read from your saves. Open its file again.</source>
        <translation>Ennek a feladatsornak a feladatai nem olvashatók a mentéseidből. Nyisd meg újra a fájlját.</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::LiveStudy</name>
    <message>
        <source>Write the model solution first.</source>
        <translation>Előbb írd meg a mintamegoldást.</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::OwnTaskModel</name>
    <message>
        <source>Own task</source>
        <translation>Saját feladat</translation>
    </message>
    <message>
        <source>Open a task to edit it</source>
        <translation>Feladat megnyitása szerkesztésre</translation>
    </message>
    <message>
        <source>Take the model solution from a file</source>
        <translation>Mintamegoldás betöltése fájlból</translation>
    </message>
    <message>
        <source>Save the task</source>
        <translation>Feladat mentése</translation>
    </message>
    <message>
        <source>Give pupils this file, or put the task into a set under “Set work”.</source>
        <translation>Add oda ezt a fájlt a tanulóknak, vagy tedd a feladatot egy sorba a „Feladatsor” lapon.</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::SetModel</name>
    <message>
        <source>Set work</source>
        <translation>Feladatsor</translation>
    </message>
    <message>
        <source>Open a set to mend it</source>
        <translation>Feladatsor megnyitása javításra</translation>
    </message>
    <message>
        <source>Add a task file…</source>
        <translation>Feladatfájl hozzáadása…</translation>
    </message>
    <message>
        <source>%1 (test)</source>
        <translation>%1 (dolgozat)</translation>
    </message>
    <message>
        <source>Give the set a title first.</source>
        <translation>Előbb adj címet a feladatsornak.</translation>
    </message>
    <message>
        <source>Pick at least one task first.</source>
        <translation>Előbb válassz legalább egy feladatot.</translation>
    </message>
    <message>
        <source>Save the set</source>
        <translation>Feladatsor mentése</translation>
    </message>
    <message>
        <source>Pupils open it with a double click or from the Game menu, or find it on the home screen if it lies beside Glassbox on a USB stick.</source>
        <translation>A tanulók dupla kattintással vagy a Játék menüből nyitják meg; ha pendrive-on a Glassbox mellett van, a kezdőlapon is megtalálják.</translation>
    </message>
</context>
<context>
    <name>glassbox::classroom::Shelf</name>
    <message>
        <source>%1 (older)</source>
        <translation>%1 (régebbi)</translation>
    </message>
</context>
<context>
    <name>glassbox::editor::LiveChart</name>
    <message>
        <source>Save the chart</source>
        <translation>Ábra mentése</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Elmentve: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::editor::LiveProgram</name>
    <message>
        <source>Fix it</source>
        <translation>Javítsd ki</translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <extracomment>A button that puts this word or sign into the program.</extracomment>
        <translation>Legyen „%1”</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::ComputerGuesses</name>
    <message>
        <source>Is it %1?</source>
        <translation>A számod %1?</translation>
    </message>
    <message numerus="yes">
        <source>The computer found your number in %Ln tries.</source>
        <translation>
            <numerusform>A gép %Ln próbálkozásból kitalálta a számodat.</numerusform>
        </translation>
    </message>
    <message>
        <source>This answer leaves no number from 1 to %1. Take it back.</source>
        <translation>E válasz után nem marad szám 1 és %1 között. Vond vissza.</translation>
    </message>
    <message>
        <source>No number fits both of these answers. Take one back.</source>
        <translation>Nincs olyan szám, amelyre mindkét válasz igaz. Vond vissza az egyiket.</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::SampleReplay</name>
    <message>
        <source>%1 is not between low and high.</source>
        <translation>%1 nincs az alsó határ (low) és a felső határ (high) között.</translation>
    </message>
    <message>
        <source>Try %1: %2</source>
        <extracomment>%2 is an answer, such as &quot;50 is too high.&quot;</extracomment>
        <translation>%1. próbálkozás: %2</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::Watch</name>
    <message>
        <source>Random: %1</source>
        <translation>Véletlen: %1</translation>
    </message>
    <message>
        <source>Halving: %1</source>
        <translation>Felezés: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::WatchedGame</name>
    <message numerus="yes">
        <source>Found in %Ln tries!</source>
        <translation>
            <numerusform>Megvan %Ln próbálkozásból!</numerusform>
        </translation>
    </message>
    <message>
        <source>Out of tries.</source>
        <translation>Elfogytak a próbálkozások.</translation>
    </message>
</context>
<context>
    <name>glassbox::hilo::YouGuess</name>
    <message>
        <source>%1 was already ruled out. You knew this: %2</source>
        <extracomment>%1 is the guess; %2 is an earlier answer, such as &quot;50 is too high.&quot;</extracomment>
        <translation>%1 már korábban kiesett. Ezt már tudtad: %2</translation>
    </message>
    <message numerus="yes">
        <source>Found in %Ln tries!</source>
        <translation>
            <numerusform>Megvan %Ln próbálkozásból!</numerusform>
        </translation>
    </message>
    <message>
        <source>The secret was %1.</source>
        <translation>A titkos szám %1 volt.</translation>
    </message>
    <message numerus="yes">
        <source>The best possible plan, halving, never needs more than %Ln tries.</source>
        <translation>
            <numerusform>A lehető legjobb módszernek, a felezésnek mindig elég %Ln próbálkozás.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It finds this secret in %Ln tries.</source>
        <translation>
            <numerusform>Ezt a számot %Ln próbálkozásból találja meg.</numerusform>
        </translation>
    </message>
    <message>
        <source>You had seen this game before, so it sets no record.</source>
        <translation>Ezt a játékot már láttad, ezért nem számít csúcsnak.</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Új egyéni csúcs!</translation>
    </message>
    <message>
        <source>A new secret, from 1 to %1.</source>
        <translation>Új titkos szám 1 és %1 között.</translation>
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
</context>
<context>
    <name>glassbox::inside::Narrator</name>
    <message>
        <source>Start</source>
        <translation>Kezdet</translation>
    </message>
    <message>
        <source>%1 · line %2</source>
        <extracomment>%1 is an event, such as &quot;Update 80&quot;.</extracomment>
        <translation>%1 · %2. sor</translation>
    </message>
    <message>
        <source>History starts at: %1</source>
        <extracomment>%1 is an event, such as &quot;Update 80&quot;. Older events are no longer kept.</extracomment>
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
    <name>glassbox::inside::Recording</name>
    <message>
        <source>Start</source>
        <translation>Kezdet</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>One time round a loop.</extracomment>
        <translation>%1. kör</translation>
    </message>
    <message>
        <source>The program has ended. Go back, or start it again.</source>
        <translation>A program véget ért. Lépj vissza, vagy indítsd újra.</translation>
    </message>
    <message>
        <source>The program waits for input. Type a line, and press Enter.</source>
        <translation>A program bemenetre vár. Írj be egy sort, és nyomj Entert.</translation>
    </message>
    <message>
        <source>Run the program, or go through it line by line.</source>
        <translation>Indítsd el a programot, vagy haladj soronként.</translation>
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
        <extracomment>A narrow column: whether the line&apos;s condition was true or false.</extracomment>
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
<context>
    <name>glassbox::marks::AnswerReview</name>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%2 names a mistake, such as &quot;Off by one&quot;.</extracomment>
        <translation>%1. sor: %2</translation>
    </message>
</context>
<context>
    <name>glassbox::marks::MarkGrid</name>
    <message>
        <source>Solved by %1 of %2</source>
        <translation>Megoldotta: %1 / %2</translation>
    </message>
</context>
<context>
    <name>glassbox::marks::MarksModel</name>
    <message>
        <source>Open a folder of hand-ins</source>
        <translation>Beadott munkák mappájának megnyitása</translation>
    </message>
    <message>
        <source>There are no hand-ins to mark in this folder.</source>
        <translation>Ebben a mappában nincs értékelhető beadott munka.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pupil(s) marked</source>
        <translation>
            <numerusform>%Ln tanuló értékelve</numerusform>
        </translation>
    </message>
    <message>
        <source>marks</source>
        <extracomment>The name of a file, without its ending.</extracomment>
        <translation>eredmények</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Mentés CSV-be</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Elmentve: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::paper::WorksheetModel</name>
    <message>
        <source>Worksheets</source>
        <translation>Feladatlapok</translation>
    </message>
    <message>
        <source>Your own tasks</source>
        <translation>Saját feladataid</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Példák</translation>
    </message>
    <message>
        <source>Open a program or a task</source>
        <translation>Program vagy feladat megnyitása</translation>
    </message>
    <message>
        <source>Save sheets and key</source>
        <translation>Lapok és kulcs mentése</translation>
    </message>
    <message>
        <source>%1 - key</source>
        <extracomment>The name of the file that holds the answer key. %1 is that of the sheets.</extracomment>
        <translation>%1 - megoldókulcs</translation>
    </message>
    <message>
        <source>Sheets: %1
Answer key: %2</source>
        <translation>Feladatlapok: %1
Megoldókulcs: %2</translation>
    </message>
</context>
<context>
    <name>glassbox::path::LearningPath</name>
    <message>
        <source>Stars: %1 of %2.</source>
        <translation>Csillagok: %1 / %2.</translation>
    </message>
    <message>
        <source>Earned: %1.</source>
        <translation>Megszerezted: %1.</translation>
    </message>
    <message>
        <source>To earn: %1.</source>
        <translation>Jutalom: %1.</translation>
    </message>
    <message>
        <source>You are here.</source>
        <translation>Itt tartasz.</translation>
    </message>
</context>
<context>
    <name>glassbox::pet::PetModel</name>
    <message>
        <source>Your pet is waiting for you. Press a key or click to begin.</source>
        <translation>A kisállatod vár rád. A kezdéshez nyomj meg egy billentyűt, vagy kattints!</translation>
    </message>
    <message>
        <source>Paused. Time stands still until you go on.</source>
        <translation>Szünet. Az idő áll, amíg nem folytatod.</translation>
    </message>
</context>
<context>
    <name>glassbox::pet::PetWriteModel</name>
    <message>
        <source>The pet after update %1</source>
        <translation>A kisállat %1 ütem után</translation>
    </message>
    <message>
        <source>The pet starts like this</source>
        <translation>A kisállat így indul</translation>
    </message>
    <message>
        <source>Look inside where it went wrong</source>
        <translation>Nézz bele, hol romlott el</translation>
    </message>
    <message>
        <source>Look inside where the loop begins</source>
        <translation>Nézz bele, hol kezdődik az ismétlődés</translation>
    </message>
    <message>
        <source>Look inside the last update</source>
        <translation>Nézz bele az utolsó ütembe</translation>
    </message>
    <message>
        <source>The pet with your program</source>
        <translation>A kisállat a programoddal</translation>
    </message>
</context>
<context>
    <name>glassbox::workshop::FileCommands</name>
    <message>
        <source>New program</source>
        <translation>Új program</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>Program megnyitása</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programok</translation>
    </message>
    <message>
        <source>“%1” is not saved. Save it first?</source>
        <translation>Ez nincs elmentve: „%1”. Elmented előbb?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Mentés</translation>
    </message>
    <message>
        <source>Do not save</source>
        <translation>Nem mentem</translation>
    </message>
    <message>
        <source>Something else has changed “%1” since you opened it. Saving over it would lose those changes.</source>
        <translation>Amióta megnyitottad, valami más módosította ezt a fájlt: „%1”. Ha felülírod, azok a változások elvesznek.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Mentés másként…</translation>
    </message>
    <message>
        <source>Save over it</source>
        <translation>Felülírom</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Program mentése</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Elmentve: %1</translation>
    </message>
</context>
<context>
    <name>glassbox::workshop::Workpiece</name>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Nincs ilyen fájl: „%1”.</translation>
    </message>
    <message>
        <source>“%1” cannot be read: %2</source>
        <translation>Ez nem olvasható: „%1”. %2</translation>
    </message>
</context>
<context>
    <name>glassbox::write::AnswerPalette</name>
    <message>
        <source>if</source>
        <extracomment>These words go into the answer, so each must be in the language&apos;s word table.</extracomment>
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
    <name>glassbox::write::Draft</name>
    <message>
        <source>Read as %1:</source>
        <extracomment>%1 is a programming language, such as Python.</extracomment>
        <translation>%1 nyelvű kódként olvasva:</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Töröld őket</translation>
    </message>
    <message>
        <source>Split the line</source>
        <translation>Írd külön sorba</translation>
    </message>
    <message>
        <source>Add the line</source>
        <translation>Add hozzá a sort</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>Javítsd ki</translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <extracomment>A button that puts this word or sign into the answer.</extracomment>
        <translation>Legyen „%1”</translation>
    </message>
    <message>
        <source>Glassbox can read this program.</source>
        <translation>A Glassbox el tudja olvasni ezt a programot.</translation>
    </message>
</context>
<context>
    <name>glassbox::write::WriteModel</name>
    <message>
        <source>Auto</source>
        <extracomment>The program chooses the notation by looking at the text.</extracomment>
        <translation>Automatikus</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kód</translation>
    </message>
    <message>
        <source>Algebra</source>
        <translation>Algebra</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pszeudokód</translation>
    </message>
</context>
</TS>
